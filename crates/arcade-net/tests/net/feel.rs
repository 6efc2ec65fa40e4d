//! What a player sees over a slow network. `--nocapture` prints the figures.

use std::{collections::BTreeMap, time::Duration};

use arcade_match::{
    AnyEvent, AnyRound, Contest, ContestConfig, ContestEvent, ContestMove, Opponent,
};
use arcade_net::Request;
use grid_core::{
    Game, Pos, Ticks,
    matches::{Seat, Skill},
};
use snake::arena::ArenaConfig;
use tetris::{Event, Key, versus::VersusEvent};

use crate::{
    network::{Network, ms, secs},
    setups::{once, press, short, versus, well},
};

/// A match that has begun, with 50 ms of jitter each way. The room's bots fill the spare seats.
fn played(seed: u64, round_trip: Duration, setup: ContestConfig, people: u8, bots: u8) -> Network {
    let mut net = Network::new(seed, round_trip, ms(50)).with_people(setup, people.into());
    (0..bots).for_each(|_| net.ask(0, Request::AddBot(Skill::Hard, None)));
    for (seat, peer) in (0..).zip(&mut net.peers) {
        peer.hands = Some((Opponent::new(Skill::Hard, seed, Seat(seat)), Ticks::ZERO));
    }
    net.started()
}

/// Stops the match, and plays its replay. `look` sees the game after each tick and its moves.
fn truth(net: &mut Network, mut look: impl FnMut(Ticks, &Contest)) -> Vec<ContestEvent> {
    net.room.as_mut().unwrap().stop(net.now);
    net.run(secs(2));
    let replay = &net.peers[0].records()[0].replay;
    let mut game = Contest::new(replay.config(), replay.header().seed).unwrap();
    let (mut events, mut actions) = (Vec::new(), replay.actions().iter().peekable());
    for tick in (0..replay.header().ticks.0).map(Ticks) {
        while let Some(recorded) = actions.next_if(|recorded| recorded.tick == tick) {
            game.apply(recorded.action, &mut events).unwrap();
        }
        look(tick, &game);
        game.tick(&mut events);
    }
    events
}

fn of_well(events: &[ContestEvent], seat: u8) -> Vec<Event> {
    let own = events.iter().filter_map(|event| match event {
        ContestEvent::Round(AnyEvent::Versus(VersusEvent::Board(of, event))) => {
            (*of == Seat(seat)).then_some(*event)
        }
        _ => None,
    });
    own.collect()
}

/// How many pieces landed, how many rows rose, and how many players were shown anything false.
fn own_wells(round_trip: Duration, seeds: u64) -> (usize, usize, usize) {
    let (mut pieces, mut rows, mut misled) = (0, 0, 0);
    for seed in 0..seeds {
        let (people, bots) = [(2, 0), (4, 0), (2, 1)][seed as usize % 3];
        let mut net = played(seed, round_trip, versus((people + bots).into()), people, bots);
        net.run_until(secs(90), |net| net.log.len() > 1);
        let events = truth(&mut net, |_, _| {});
        for (seat, peer) in (0..).zip(&net.peers) {
            let real = of_well(&events, seat);
            pieces += real.iter().filter(|it| matches!(it, Event::Locked { .. })).count();
            rows += real.iter().filter(|it| matches!(it, Event::GarbageRose { .. })).count();
            // A player sees a little past the end of the replay.
            misled += usize::from(!of_well(&peer.events, seat).starts_with(&real));
        }
    }
    println!("{round_trip:?}: {pieces} pieces, {rows} rows of garbage, {misled} players misled");
    (pieces, rows, misled)
}

#[test]
fn every_piece_lands_where_its_player_saw_it_land() {
    let (pieces, rows, misled) = own_wells(ms(150), 6);
    assert!(pieces > 1000 && rows > 100);
    assert_eq!(misled, 0);
}

#[test]
#[ignore = "takes a minute"]
fn every_piece_lands_where_its_player_saw_it_land_in_many_matches() {
    assert_eq!(own_wells(ms(150), 150).2, 0);
}

#[test]
fn a_round_trip_longer_than_the_garbages_travel_does_mislead() {
    assert!(own_wells(ms(650), 2).2 > 0);
}

#[test]
fn own_input_shows_at_once() {
    let mut net = Network::new(1, ms(300), ms(50)).with_people(versus(2), 2).started();
    assert!(net.peers[0].client().play(press(Key::HardDrop)));
    assert!(!net.peers[0].client().play(press(Key::HardDrop)), "the key is down already");
    assert_eq!(well(net.peers[0].current().game(), 0).steps(), 1);
    let events = of_well(&net.peers[0].client().take_news().events, 0);
    assert!(events.iter().any(|event| matches!(event, Event::Locked { .. })));
    assert_eq!(net.peers[0].current().confirmed().actions(), []);
}

#[test]
fn rollbacks_neither_repeat_nor_lose_an_event() {
    // Nothing here happens by itself, so nothing can be predicted wrongly: only late.
    for kind in [3, 5] {
        let mut net = played(1, ms(150), short(kind, 3), 2, 1);
        assert!(net.run_until(secs(100), |net| net.log.len() > 1));
        let events = truth(&mut net, |_, _| {});
        for peer in &net.peers {
            assert!(peer.corrections > 3 && events.len() > 10);
            for event in &events {
                let count =
                    |events: &[ContestEvent]| events.iter().filter(|it| *it == event).count();
                assert_eq!(count(&peer.events), count(&events), "{event:?}");
            }
        }
    }
}

#[test]
fn clocks_keep_together() {
    let mut net = played(1, ms(150), short(2, 4), 4, 0);
    net.run_until(secs(30), |net| {
        let ticks = || net.peers.iter().map(|peer| peer.current().now());
        assert!(ticks().max().unwrap() - ticks().min().unwrap() <= Ticks(3));
        false
    });
}

fn heads(game: &Contest) -> Vec<Pos> {
    let AnyRound::Arena(arena) = game.round() else { panic!("it is not the arena") };
    arena.snakes().map(|snake| snake.head()).collect()
}

#[test]
fn in_the_arena_it_is_the_others_who_are_corrected() {
    // For the own snake and the other: how many frames showed its head so many cells out.
    let mut errors = [BTreeMap::new(), BTreeMap::new()];
    let mut jumped = 0;
    for seed in 0..6 {
        let mut net = played(seed, ms(150), once(ArenaConfig::new(2)), 2, 0);
        let (mut shown, mut real) = (BTreeMap::new(), Vec::new());
        net.run_until(secs(40), |net| {
            let current = net.peers[0].current();
            shown.entry(current.now()).or_insert_with(|| heads(current.game()));
            net.log.len() > 1
        });
        truth(&mut net, |_, game| real.push(heads(game)));
        let unseen = (200..real.len() as u32).filter(|&tick| !shown.contains_key(&Ticks(tick)));
        jumped += unseen.count();
        for (tick, shown) in shown {
            let pairs = shown.iter().zip(real.get(tick.0 as usize).into_iter().flatten());
            for (errors, (a, b)) in errors.iter_mut().zip(pairs) {
                *errors.entry(a.x.abs_diff(b.x) + a.y.abs_diff(b.y)).or_insert(0) += 1;
            }
        }
    }
    println!("frames by cells of error: own {:?}, other {:?}", errors[0], errors[1]);
    println!("ticks that were jumped over: {jumped}");
    let frames: u32 = errors[0].values().sum();
    // The picture stands while a predicted crash waits to be confirmed.
    assert!(jumped < frames as usize / 20);
    assert!(errors[0][&0] * 1000 >= frames * 995);
    assert!((frames / 2..frames).contains(&errors[1][&0]));
    assert!(errors[1].keys().all(|&cells| cells <= 4));
}

#[test]
fn a_turn_at_the_last_moment_is_not_taken_for_a_crash() {
    let setup = once(ArenaConfig::new(2));
    let mut net = Network::new(1, ms(150), ms(50)).with_people(setup, 2).started();
    let (mut turns, mut still_frames) = (0, 0);
    for _ in 0..600 {
        for (seat, peer) in (0..).zip(&mut net.peers) {
            let AnyRound::Arena(arena) = peer.current().game().round() else { unreachable!() };
            let snake = arena.snake(Seat(seat)).unwrap();
            let is_in_danger = !snake.is_safe(snake.facing()) && snake.queued_turns().is_empty();
            let turn = snake::Action::Turn(snake.facing().turned_right());
            if is_in_danger && arena.progress(0.0) > 0.5 {
                turns += usize::from(peer.client().play(ContestMove::Play(turn.into())));
            }
        }
        let before = net.peers[0].current().now();
        net.run(ms(17));
        still_frames += usize::from(net.peers[0].current().now() == before);
    }
    assert!(turns >= 6 && still_frames <= 3, "{turns} turns, {still_frames} still frames");
}

#[test]
fn a_seat_sends_and_receives_under_two_kilobytes_a_second() {
    // A WebSocket frame has a head of 2 bytes, or 4 if it is long, and a client's has a mask of 4.
    let framed = |texts: &[String], mask: usize| -> usize {
        texts.iter().map(|text| text.len() + mask + if text.len() < 126 { 2 } else { 4 }).sum()
    };
    let matches =
        [(versus(2), 2), (versus(4), 4), (once(ArenaConfig::new(6)), 6), (short(2, 4), 4)];
    for (setup, people) in matches {
        let (kind, mut net) = (setup.round.kind(), played(1, ms(60), setup, people, 0));
        let (began, sent, received) =
            (net.now, net.peers[0].sent.len(), net.peers[0].received.len());
        net.run_until(secs(30), |net| net.log.len() > 1);
        let (sent, received) = (&net.peers[0].sent[sent..], &net.peers[0].received[received..]);
        let rate = |count: usize| count as f64 / (net.now - began).as_secs_f64();
        let (up, down) = (rate(framed(sent, 4)), rate(framed(received, 0)));
        let (ups, downs) = (rate(sent.len()), rate(received.len()));
        println!(
            "{kind}, {people} seats: {up:.0} B/s up in {ups:.0}, {down:.0} down in {downs:.0}"
        );
        assert!(up + down < 2000.0);
    }
}
