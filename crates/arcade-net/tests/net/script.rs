//! Any text as what goes on in a room. The fuzz target `rooms` runs it too.

use arcade_net::{ClientState, Ending, Hello, Request, RoomLink};
use grid_core::{matches::Skill, text};

use crate::{
    network::{Network, ms, secs},
    setups::short,
};

const MOST_LINES: usize = 40;

/// The first byte picks a match. Then each line is a letter for what happens, and a message.
///
/// Peer 0 is the host, and sends what it is told to. Peer 1 is told lies. Peer 2 is a bystander.
pub fn run(script: &[u8]) -> Network {
    let (&first, rest) = script.split_first().unwrap_or((&0, &[]));
    let mut net = Network::lobby(short(first.into(), 3), 3);
    if first & 8 == 0 {
        net = net.started();
    }
    for line in String::from_utf8_lossy(rest).lines().take(MOST_LINES) {
        let Some((letter, message)) = line.split_at_checked(1) else { continue };
        match letter {
            "u" => net.inject(0, true, message),
            "d" => net.inject(1, false, message),
            "c" => net.cut(message.len() % 3, ms(0)),
            "r" => net.reload(message.len() % 2, Skill::Easy),
            "y" => net.peers.iter_mut().for_each(|peer| peer.client().ask(Request::Ready(true))),
            "w" => net.run(secs(1)),
            "h" => Hello::read(message).err().iter().for_each(assert_plain),
            _ => match RoomLink::read(message, None) {
                Ok(link) => assert_eq!(RoomLink::read(&link.to_string(), None), Ok(link)),
                Err(error) => assert_plain(&error),
            },
        }
        net.run(ms(40));
    }
    net.run(ms(500));
    net.room.iter_mut().for_each(|room| room.stop(net.now));
    net.run(ms(100));

    net.log.iter().for_each(assert_plain);
    for (index, peer) in net.peers.iter().enumerate() {
        peer.refusals().iter().for_each(assert_plain);
        if let ClientState::Ended(ending) = peer.bot.client.state() {
            assert_plain(ending);
            assert!(index != 2 || matches!(ending, Ending::Refused(_)), "{ending}");
        }
    }
    net.peers[2].records().iter().for_each(|record| record.replay.verify().unwrap());
    net
}

fn assert_plain(words: &impl ToString) {
    let words = words.to_string();
    assert!(!words.is_empty() && words == text::printable(&words), "{words:?}");
}
