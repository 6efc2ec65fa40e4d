//! What the room decides in a match, and what a client cannot.

use arcade_match::{ContestConfig, ContestEvent, ContestMove};
use arcade_net::{Client, ClientState, Ending, LogLine, Notice, Profile, Refusal, Request};
use grid_core::{
    Game, Ticks,
    matches::{Match, Seat, Skill},
};
use tetris::Key;

use crate::{
    hello::refused,
    network::{Network, link, ms, secs},
    setups::{press, release, short, versus, well},
};

/// Drops pieces until the player's own picture stops, just short of the round's end.
pub fn top_out(net: &mut Network, peer: usize) {
    loop {
        let before = net.peers[peer].current().now();
        net.peers[peer].client().play(press(Key::HardDrop));
        net.peers[peer].client().play(release(Key::HardDrop));
        net.run(ms(50));
        let current = net.peers[peer].current();
        if current.now() == before || current.game().round().status().is_over() {
            return;
        }
    }
}

#[test]
fn the_next_round_waits_for_everyone() {
    let mut net = Network::lobby(ContestConfig::new(versus(2).round, 2), 2).started();
    top_out(&mut net, 0);
    net.run(secs(1));
    assert!(net.peers[0].client().play(ContestMove::Ready));
    net.run(secs(10));
    assert!(
        net.peers[1].confirmed().is_between_rounds() && net.peers[1].confirmed().is_ready(Seat(0))
    );
    assert!(net.peers[1].client().play(ContestMove::Ready));
    net.run(ms(500));
    for peer in &net.peers {
        assert_eq!(peer.current().game().round_number(), 1);
        let began =
            peer.events.iter().filter(|event| matches!(event, ContestEvent::RoundBegan { .. }));
        assert_eq!(began.count(), 1);
    }
}

#[test]
fn a_watcher_cannot_move_and_a_player_cannot_name_a_seat_or_a_result() {
    for forgery in ["p200 0:1:6", "e200,0,1", r#"p200 0:[1,"resign"]"#] {
        let mut net = Network::lobby(versus(2), 3).started();
        assert!(!net.peers[2].client().play(ContestMove::Resign));
        net.inject(2, true, r#"p120 0:6 0:"resign""#);
        net.run(ms(500));
        assert_eq!(net.peers[1].current().confirmed().actions(), []);
        net.inject(0, true, forgery);
        net.run(secs(1));
        assert_eq!(*net.peers[0].client().state(), refused(Refusal::Unreadable));
        assert_eq!(net.peers[1].confirmed().winner(), Some(Seat(1)));
    }
}

#[test]
fn a_move_cannot_change_the_past_and_promises_cannot_hurry_the_clock() {
    let mut net = Network::lobby(versus(2), 2).started();
    net.run(secs(2));
    let (confirmed, now) = (net.peers[1].current().confirmed().now(), net.peers[1].current().now());
    net.peers[0].hidden_until = net.now + secs(5);
    net.inject(0, true, "p100 0:0");
    (0..2).for_each(|peer| net.inject(peer, true, "p400000"));
    net.run(secs(1));
    let session = net.peers[1].current().confirmed();
    assert!(session.actions()[0].tick >= confirmed);
    assert!(session.now() <= now + Ticks(62));
}

#[test]
fn a_mismatch_is_reported_and_not_played_through() {
    let mut net = Network::lobby(versus(2), 2).started();
    net.run(ms(300));
    // One client alone hears of a move, as if its rules were different.
    let last = net.peers[0].received.iter().rfind(|text| text.starts_with('t')).unwrap();
    let head = last.split(',').next().unwrap().to_owned();
    let lie = format!("{head},0 20:1:6");
    let now = net.now + net.peers[0].skew;
    net.peers[0].client().received(now, &lie);
    net.run(secs(2));
    let ClientState::Ended(Ending::Mismatch { tick }) = *net.peers[0].client().state() else {
        panic!("it played on")
    };
    let member = net.peers[0].me().id;
    assert_eq!(net.peers[0].records()[0].replay.header().ticks, tick);
    assert!(net.log.contains(&LogLine::Mismatch { member, tick }));
    assert!(
        net.peers[1].notices.iter().any(|it| matches!(it, Notice::OutOfStep(id) if *id == member))
    );
    assert_eq!(net.peers[1].confirmed().winner(), Some(Seat(1)));
}

#[test]
fn a_round_ends_only_when_the_room_says_so() {
    let mut net = Network::new(1, ms(300), ms(0)).with_people(versus(2), 2).started();
    top_out(&mut net, 0);
    let is_end = |event: &&ContestEvent| matches!(event, ContestEvent::RoundOver { .. });
    assert!(!net.peers[0].current().game().status().is_over());
    assert_eq!(net.peers[0].events.iter().filter(is_end).count(), 0);
    net.run(secs(1));
    assert_eq!(net.peers[0].current().game().winner(), Some(Seat(1)));
    assert_eq!(net.peers[0].events.iter().filter(is_end).count(), 1);
}

#[test]
fn everyone_keeps_the_same_replay_so_far_when_the_server_stops() {
    let mut net = Network::lobby(versus(2), 3).started();
    net.peers[0].client().play(press(Key::HardDrop));
    net.run(ms(500));
    net.room.as_mut().unwrap().stop(net.now);
    net.run(ms(100));
    assert!(net.room.is_none());
    for peer in &net.peers {
        assert_eq!(*peer.bot.client.state(), refused(Refusal::ServerStopping));
        assert_eq!(peer.records(), net.peers[0].records());
        assert_eq!(well(peer.confirmed(), 0).steps(), 1);
        peer.records()[0].replay.verify().unwrap();
    }
}

#[test]
fn the_replay_so_far_outlasts_a_server_that_vanishes() {
    let mut net = Network::lobby(versus(2), 2).started();
    net.room = None;
    net.cut(0, secs(1000));
    net.run(secs(59));
    assert_eq!(*net.peers[0].client().state(), ClientState::Reconnecting);
    assert_eq!(*net.peers[1].client().state(), refused(Refusal::NoSuchRoom));
    net.run(secs(5));
    assert_eq!(*net.peers[0].client().state(), ClientState::Ended(Ending::ConnectionLost));
    assert!(net.peers.iter().all(|peer| peer.records()[0].replay.header().ticks > Ticks(90)));
}

#[test]
fn a_headless_bot_plays_so_many_matches_against_the_rooms_bot() {
    let mut net = Network::new(1, ms(60), ms(10));
    net.add(Some(Skill::Random), |now| Client::host(now, link(), Profile::default(), short(3, 2)));
    let peer = net.peers.pop().unwrap();
    net.peers.push(crate::peer::Peer { bot: peer.bot.with_matches(3), ..peer });
    net.ask(0, Request::AddBot(Skill::Hard, None));
    assert!(net.run_until(secs(300), |net| net.peers[0].bot.is_done()));
    net.run(secs(5));
    assert_eq!((net.peers[0].records().len(), net.log.len()), (3, 6));
    let movers: Vec<_> =
        net.peers[0].records()[2].replay.actions().iter().map(|it| it.action.0).collect();
    assert!(movers.contains(&Seat(0)) && movers.contains(&Seat(1)));
}
