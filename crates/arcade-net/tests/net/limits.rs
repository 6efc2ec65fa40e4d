//! What a room refuses to spend.

use arcade_match::{ContestConfig, ContestMove};
use arcade_net::{ClientState, ConnectionId, LogLine, Output, Refusal, Request, Room, limits};
use grid_core::{
    Game, Millis, Named, Size,
    matches::{Match, RaceConfig, Seat, Skill},
};
use match3::Match3;
use onet_path::{Onet, Shift};
use snake::{Snake, arena::ArenaConfig};
use tetris::{Key, Tetris};

use crate::{
    hello::refused,
    network::{Network, ms, secs},
    setups::{once, press, release, versus},
};

fn refusal(setup: ContestConfig) -> Option<Refusal> {
    let mut net = Network::lobby(versus(2), 1);
    net.ask(0, Request::Setup(setup.clone().into()));
    let refusal = net.peers[0].refusals().pop();
    let kept = if refusal.is_some() { versus(2) } else { setup.clone() };
    assert_eq!(net.peers[0].client().setup(), Some(&kept));
    let state = refusal.clone().map_or(ClientState::Joined, refused);
    assert_eq!(*Network::lobby(setup, 1).peers[0].client().state(), state);
    refusal
}

#[test]
fn a_costly_level_is_refused() {
    let onet = |level| once(RaceConfig::<Onet>::new(level, 2));
    let snake = |level| once(RaceConfig::<Snake>::new(level, 2));
    let stones = |rows: usize| {
        let grid = format!("# # ? ?\n{}", "? ? ? ?\n".repeat(rows));
        onet_path::Config::default().with_grid(grid).with_stones(true)
    };
    assert_eq!(refusal(onet(stones(10))), None);
    for setup in [
        onet(onet_path::Config::default().with_size(Size::new(62, 62))),
        onet(stones(60)),
        onet(stones(10).with_later_shifts(Shift::ALL)),
        snake(snake::Config::default().with_size(Size::new(256, 256))),
        snake(snake::Config::default().with_grid(format!("{}\n", ".".repeat(200)).repeat(200))),
    ] {
        assert_eq!(refusal(setup), Some(Refusal::LevelTooCostly));
    }
}

#[test]
fn every_level_of_the_campaigns_is_affordable() {
    macro_rules! races {
        ($campaign:expr, $game:ty) => {
            ($campaign.numbers())
                .map(|level| once(RaceConfig::<$game>::new($campaign.config(level).unwrap(), 4)))
        };
    }
    let setups = races!(onet_path::CAMPAIGN, Onet)
        .chain(races!(tetris::CAMPAIGN, Tetris))
        .chain(races!(match3::CAMPAIGN, Match3))
        .chain(races!(snake::CAMPAIGN, Snake));
    for setup in setups {
        let mut net = Network::lobby(setup.clone(), 1);
        net.ask(0, Request::AddBot(Skill::Hard, None));
        assert_eq!(net.room.map(|room| room.bots()), Some(1), "{setup:?}");
    }
}

#[test]
fn bots_do_not_play_levels_that_cost_them_too_much() {
    let sushi = |level| once(RaceConfig::<Match3>::new(level, 2));
    for setup in [
        sushi(match3::Config::default().with_size(Size::new(16, 16))),
        sushi(match3::Config::default().with_kinds(3)),
        once(RaceConfig::<Snake>::new(snake::Config::default().with_size(Size::new(64, 64)), 2)),
        once(ArenaConfig::new(2).with_move_time(Millis(20))),
    ] {
        let mut net = Network::lobby(setup.clone(), 1);
        net.ask(0, Request::AddBot(Skill::Easy, None));
        net.ask(0, Request::Setup(versus(2).into()));
        net.ask(0, Request::AddBot(Skill::Easy, None));
        net.ask(0, Request::Setup(setup.into()));
        assert_eq!(net.peers[0].refusals(), vec![Refusal::LevelTooCostly; 2]);
    }
}

#[test]
fn levels_whose_deal_is_a_search_can_be_brought_less_often() {
    let drawn = match3::Config::default().with_grid("? ? ? ? ?\n".repeat(5));
    for (setup, granted) in [(versus(2), 40), (once(RaceConfig::<Match3>::new(drawn, 2)), 8)] {
        let mut net = Network::lobby(versus(2), 1);
        (0..50).for_each(|_| net.peers[0].client().ask(Request::Setup(setup.clone().into())));
        net.run(ms(100));
        assert_eq!(net.peers[0].refusals(), vec![Refusal::TooFast; 50 - granted]);
    }
}

#[test]
fn a_match_that_cannot_be_played_is_refused_with_the_cause() {
    assert!(refusal(versus(9)).unwrap().to_string().ends_with("2 to 4 seats, not 9"));
    assert!(refusal(ContestConfig::new(versus(2).round, 0)).unwrap().to_string().contains("wins"));
}

#[test]
fn bots_are_few_and_cheap() {
    let mut net = Network::lobby(once(ArenaConfig::new(6)), 1);
    net.ask(0, Request::AddBot(Skill::Best, None));
    net.room.as_mut().unwrap().allow_bots(0);
    net.ask(0, Request::AddBot(Skill::Hard, None));
    net.room.as_mut().unwrap().allow_bots(100);
    (0..=limits::BOTS).for_each(|_| net.ask(0, Request::AddBot(Skill::Hard, None)));
    let refusals = [Refusal::BotTooCostly, Refusal::TooManyBots, Refusal::TooManyBots];
    assert_eq!(net.peers[0].refusals(), refusals);
    assert_eq!(net.room.unwrap().bots(), limits::BOTS);
}

#[test]
fn a_flood_or_a_huge_message_costs_its_sender_the_match() {
    let flood = format!("p130{}", " 0:0 0:1".repeat(500));
    let huge = " ".repeat(limits::CLIENT_MESSAGE_BYTES + 1);
    for (text, cause) in [(flood, Refusal::TooFast), (huge, Refusal::TooLarge)] {
        let mut net = Network::lobby(versus(2), 2).started();
        net.inject(0, true, &text);
        net.run(secs(1));
        assert_eq!(*net.peers[0].client().state(), refused(cause));
        assert_eq!(net.peers[1].confirmed().winner(), Some(Seat(1)));
        net.peers[1].records()[0].replay.verify().unwrap();
    }
}

#[test]
fn a_client_keeps_the_wildest_player_within_the_limits() {
    let mut net = Network::lobby(versus(2), 2).started();
    let sent = net.peers[0].sent.len();
    for frame in 0..600 {
        if frame % 200 == 100 {
            net.peers[0].stalled_until = net.now + secs(2);
        }
        for _ in 0..20 {
            net.peers[0].client().play(press(Key::Left));
            net.peers[0].client().play(release(Key::Left));
        }
        net.run(ms(17));
    }
    assert_eq!(*net.peers[0].client().state(), ClientState::Joined);
    assert!(net.peers[1].current().confirmed().actions().len() > 200);
    assert!(net.peers[0].sent.len() - sent < 10 * limits::MESSAGES_PER_SECOND as usize);
}

#[test]
fn the_moves_of_a_match_are_sent_once_however_often_they_are_asked_for() {
    let mut net = Network::lobby(versus(2), 2).started();
    net.peers[1].client().play(press(Key::Left));
    net.run(ms(500));
    (0..50).for_each(|_| net.inject(0, true, r#"{"fetch":[1,0]}"#));
    net.run(ms(500));
    assert_eq!(net.peers[0].received.iter().filter(|text| text.ends_with(":1:0")).count(), 1);
}

#[test]
fn only_requests_may_be_slow() {
    let mut net = Network::lobby(versus(2), 2).started();
    net.run(secs(3));
    let slow = net.peers[1].sent.iter().filter(|text| Room::may_be_slow(text));
    assert_eq!(slow.count(), 3, "the hello, Ready and the first fetch");
}

/// A race in which snakes can go round and round for an hour.
fn long_race(seats: usize) -> Network {
    let level = snake::Config::new(snake::Mode::Wrap).with_target(500);
    let setup = ContestConfig::new(once(RaceConfig::<Snake>::new(level, seats)).round, 9);
    Network::lobby(setup, seats).started()
}

#[test]
#[ignore = "plays two hours"]
fn a_match_that_never_ends_is_stopped() {
    let mut net = long_race(2);
    for turn in 0..800 {
        let way = [snake::Direction::Up, snake::Direction::Right][turn % 2];
        for peer in &mut net.peers {
            peer.client().play(ContestMove::Play(snake::Action::Turn(way).into()));
            peer.client().play(ContestMove::Ready);
        }
        net.run(secs(10));
    }
    assert!(!net.peers[0].confirmed().status().is_over());
    assert_eq!(net.peers[0].records()[0].replay.header().ticks, limits::MATCH_TICKS);
    assert_eq!(net.peers[0].records(), net.peers[1].records());
}

#[test]
fn a_match_of_too_many_moves_is_stopped() {
    const EACH_SECOND: usize = 90;
    let Network { room: Some(mut room), now, .. } = long_race(4) else { panic!("it has no room") };
    let is_end = |output: &Output| *output == Output::Log(LogLine::MatchEnded { winner: None });
    let seconds = (1..2000).find(|&second| {
        let turn = ["up", "right"][second as usize / 10 % 2];
        let moves = format!(r#" 0:{{"play":{{"turn":"{turn}"}}}} 0:"ready""#);
        let line = format!("p{}{moves}{}", 120 + second * 60, " 0:1".repeat(EACH_SECOND - 2));
        (1..=4).for_each(|id| room.receive(now + secs(second), ConnectionId(id), &line));
        room.take_output().iter().any(is_end)
    });
    assert_eq!(seconds, Some(limits::MATCH_MOVES.div_ceil(4 * EACH_SECOND) as u64));
}
