//! Whole matches of every kind, through delay, jitter, stalls, hidden tabs, cuts and reloads.

use std::ops::Range;

use arcade_match::ContestMove;
use arcade_net::{Client, ClientState, LogLine, Profile, Request};
use grid_core::{
    Game, Named, Recorded,
    matches::{Match, SeatMove, Skill},
};

use crate::{
    network::{Network, link, ms, secs},
    setups::short,
};

#[derive(Debug, Default)]
struct Mishaps {
    stalls: u32,
    hidden_tabs: u32,
    cuts: u32,
    reloads: u32,
}

#[test]
fn everyone_ends_with_the_same_replay() {
    simulate(0..35);
}

#[test]
#[ignore = "takes a minute"]
fn everyone_ends_with_the_same_replay_in_a_thousand_matches() {
    simulate(1000..2000);
}

fn simulate(seeds: Range<u64>) {
    let mut mishaps = Mishaps::default();
    seeds.for_each(|seed| play(seed, &mut mishaps));
    println!("{mishaps:?}");
    let Mishaps { stalls, hidden_tabs, cuts, reloads } = mishaps;
    assert!([stalls, hidden_tabs, cuts, reloads].iter().all(|&count| count >= 10));
}

fn play(seed: u64, mishaps: &mut Mishaps) {
    let mut net = Network::new(seed, ms(seed * 37 % 300), ms(seed * 11 % 80));
    let (seats, has_bot) = (2 + net.rng.index(3), net.rng.below(3) == 0);
    let mut setup = short(seed as usize, seats);
    setup.wins = if net.rng.below(4) == 0 { 2 } else { 1 };
    let skill = *net.rng.choose(&Skill::ALL[..3]).unwrap();
    net.add(Some(skill), |now| Client::host(now, link(), Profile::default(), setup));
    if has_bot {
        net.ask(0, Request::AddBot(Skill::Normal, None));
    }
    while net.peers.len() + usize::from(has_bot) < seats {
        net.join(Some(skill));
    }
    assert!(net.run_until(secs(5), |net| !net.log.is_empty()), "seed {seed}: no match began");
    net.join(None);

    let began = net.now;
    while net.log.len() == 1 {
        assert!(net.now < began + secs(1200), "seed {seed}: the match does not end");
        suffer(&mut net, skill, mishaps);
        let calm = ms(net.rng.below(6000).into());
        net.run_until(calm, |net| net.log.len() > 1);
    }
    let is_known = |net: &Network| net.peers.iter().all(|peer| !peer.records().is_empty());
    assert!(net.run_until(secs(40), is_known), "seed {seed}: someone never saw the end");

    let record = net.peers[0].records()[0];
    record.replay.verify().unwrap();
    for peer in &net.peers {
        assert!(!matches!(peer.bot.client.state(), ClientState::Ended(_)), "seed {seed}");
        assert_eq!(peer.records().len(), 1, "seed {seed}");
        assert!(peer.records()[0].to_json() == record.to_json(), "seed {seed}: replays differ");
        assert!(peer.confirmed().status().is_over(), "seed {seed}");
        assert_eq!(peer.current().game().checksum(), record.replay.header().checksum);
    }
    let winner = net.peers[0].confirmed().winner();
    assert_eq!(net.log[1], LogLine::MatchEnded { winner }, "seed {seed}");
    let resigns = |recorded: &Recorded<SeatMove<_>>| recorded.action.1 == ContestMove::Resign;
    assert!(!record.replay.actions().iter().any(resigns), "seed {seed}: a seat was given up");
}

fn suffer(net: &mut Network, skill: Skill, mishaps: &mut Mishaps) {
    let victim = net.rng.index(net.peers.len());
    let longest = if net.rng.below(4) == 0 { 9000 } else { 900 };
    let length = ms(net.rng.below(longest).into());
    match net.rng.below(4) {
        0 => {
            net.peers[victim].stalled_until = net.now + length;
            mishaps.stalls += 1;
        }
        1 => {
            net.peers[victim].hidden_until = net.now + length;
            mishaps.hidden_tabs += 1;
        }
        2 => {
            net.cut(victim, length);
            mishaps.cuts += 1;
        }
        // A page that is offline does not load.
        _ if net.now < net.peers[victim].offline_until.max(net.peers[victim].stalled_until) => {}
        _ if *net.peers[victim].client().state() != ClientState::Joined => {}
        _ => {
            net.reload(victim, skill);
            mishaps.reloads += 1;
            net.run_until(secs(2), |net| {
                *net.peers[victim].bot.client.state() == ClientState::Joined
            });
        }
    }
}
