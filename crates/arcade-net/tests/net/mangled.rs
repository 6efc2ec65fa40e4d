//! Real messages, mangled and out of place, to a room and to a client.

use arcade_match::Opponent;
use arcade_net::{ClientState, Emote, Ending, MemberId, Refusal, Request};
use grid_core::{
    Rng, Ticks,
    matches::{Seat, Skill},
};

use crate::{
    hello::refused,
    network::{Network, link, secs},
    script,
    setups::{KINDS, short},
};

const NUMBERS: [&str; 8] =
    ["0", "1", "5", "255", "65535", "4294967295", "9223372036854775808", "18446744073709551615"];

/// Lines of a script, from all that one player said and heard in a room of each kind.
fn real_lines() -> Vec<Vec<String>> {
    let mut groups = vec![Vec::new(); 4];
    for kind in 0..KINDS {
        let mut net = Network::lobby(short(0, 2), 1);
        for request in [
            Request::Setup(short(kind, 3).into()),
            Request::Watch,
            Request::Sit,
            Request::Handling(tetris::Handling::new()),
            Request::Emote(Emote::Hello),
            Request::Remove(MemberId(3)),
            Request::AddBot(Skill::Easy, None),
            Request::AddBot(Skill::Hard, None),
        ] {
            net.ask(0, request);
        }
        net.peers[0].hands = Some((Opponent::new(Skill::Hard, 1, Seat(0)), Ticks::ZERO));
        let mut net = net.started();
        net.run(secs(3));
        let peer = &net.peers[0];
        for (letter, texts, group) in [('u', &peer.sent, 0), ('d', &peer.received, 2)] {
            // Pings and moves are most of the traffic, and would crowd out the rest.
            for text in texts {
                let is_common = !text.starts_with('{') || text.starts_with("{\"p");
                groups[group + usize::from(is_common)].push(format!("{letter}{text}"));
            }
        }
        groups[0].push(format!("h{}", peer.sent[0]));
    }
    groups.push(
        ["c", "cc", "ccc", "r", "rr", "y", "w", &format!("l{}", link())].map(Into::into).into(),
    );
    groups
}

fn mangle(line: &str, rng: &mut Rng) -> Vec<u8> {
    let mut bytes = line.as_bytes().to_vec();
    let at = rng.index(bytes.len());
    match rng.below(12) {
        0 => bytes.truncate(at),
        1 => bytes[at] = rng.below(256) as u8,
        2..8 => {
            let start = (at..bytes.len()).find(|&at| bytes[at].is_ascii_digit());
            if let Some(start) = start {
                let digits = bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
                bytes.splice(start..start + digits, rng.choose(&NUMBERS).unwrap().bytes());
            }
        }
        _ => {}
    }
    bytes
}

fn run_scripts(count: u64) {
    let (groups, mut rng) = (real_lines(), Rng::new(count));
    let (mut sent_away, mut gave_up, mut stayed) = (0, 0, 0);
    for _ in 0..count {
        let mut text = vec![rng.below(256) as u8];
        for _ in 0..12 {
            let group = rng.choose(&groups).unwrap();
            let line = rng.choose(group).unwrap();
            text.extend(mangle(line, &mut rng).into_iter().chain(*b"\n"));
        }
        let mut net = script::run(&text);
        sent_away += u64::from(*net.peers[0].client().state() == refused(Refusal::Unreadable));
        stayed += u64::from(*net.peers[0].client().state() == refused(Refusal::ServerStopping));
        gave_up +=
            u64::from(*net.peers[1].client().state() == ClientState::Ended(Ending::Unreadable));
    }
    assert!([sent_away, gave_up, stayed].iter().all(|&times| times > count / 20));
}

#[test]
fn nothing_panics_and_a_bystander_is_unharmed() {
    run_scripts(300);
}

#[test]
#[ignore = "takes a minute"]
fn nothing_panics_in_many_more() {
    run_scripts(20_000);
}
