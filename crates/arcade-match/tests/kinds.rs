//! Every kind of match, through the one type that stands for them all.

use std::sync::Arc;

use arcade_match::{
    AnyMove, AnyRound, Contest, ContestConfig, GhostReplay, MatchRecord, Opponent, Player,
    PlayerName, PlayerNameError, RoundConfig, Who,
};
use grid_core::{
    Direction, Game, Named, RandomBot, Session, Ticks,
    conformance::Suite,
    matches::{Match, RaceConfig, Seat, SeatMove, Skill},
};
use match3::{Match3, turns::TurnsConfig};
use onet_path::Onet;
use snake::{
    Snake,
    arena::{Arena, ArenaBot, ArenaConfig},
};
use tetris::{Tetris, versus::VersusConfig};

const AN_HOUR: Ticks = Ticks::from_secs(3600);

fn kinds() -> [RoundConfig; 7] {
    [
        VersusConfig::new(3).into(),
        ArenaConfig::new(3).into(),
        TurnsConfig::new(3).into(),
        RaceConfig::<Onet>::new(Default::default(), 3).into(),
        RaceConfig::<Tetris>::new(tetris::Config::new(tetris::Mode::Sprint), 3).into(),
        RaceConfig::<Match3>::new(Default::default(), 3).into(),
        RaceConfig::<Snake>::new(Default::default(), 3).into(),
    ]
}

fn played(round: RoundConfig, wins: u8, players: Vec<Player>, seed: u64) -> MatchRecord {
    let mut session = Session::<Contest>::new(ContestConfig::new(round, wins), seed).unwrap();
    let mut opponents: Vec<Opponent> = (Seat::all(players.len()).zip(&players))
        .map(|(seat, player)| player.who.opponent(seed, seat).unwrap())
        .collect();
    session.play_match(&mut opponents, AN_HOUR).unwrap();
    MatchRecord { replay: session.replay(), players }
}

fn bots(skills: &[Skill]) -> Vec<Player> {
    Seat::all(skills.len()).zip(skills).map(|(seat, &it)| Player::at(seat, Who::Bot(it))).collect()
}

#[test]
fn each_kind_keeps_the_laws_of_a_match() {
    let (by_turns, at_once): (Vec<_>, Vec<_>) =
        kinds().into_iter().partition(|round| matches!(round, RoundConfig::Turns(_)));
    let suite = |rounds: Vec<_>| {
        let configs = rounds.into_iter().map(|round| ContestConfig::new(round, 2));
        Suite::<Contest>::new(configs).with_cases(1).with_ticks(Ticks(360))
    };
    suite(at_once).run_match().unwrap();
    suite(by_turns).by_turns().run_match().unwrap();
}

#[test]
fn bots_finish_each_kind_and_its_file_reads_back() {
    for round in kinds() {
        let kind = round.kind();
        let mut players = bots(&[Skill::Easy, Skill::Random, Skill::Random]);
        players[0].name = Some("Ánh \"config\": ".parse().unwrap());
        let record = played(round, 2, players, 5);
        assert!(record.replay.header().status.is_over(), "{kind}");
        let json = record.to_json();
        assert!(json.contains(&format!("{{\"round\":{{\"{kind}\":")), "{kind}");
        let read = MatchRecord::from_json(&format!("\u{feff}{}", json.replace('\n', "\r\n")));
        assert_eq!(read.unwrap(), record, "{kind}");
        record.replay.verify().unwrap();
    }
}

#[test]
fn a_move_of_another_game_is_refused() {
    let mut round = AnyRound::new(&VersusConfig::new(2).into(), 1).unwrap();
    let turn = AnyMove::from(snake::Action::Turn(Direction::Up));
    let why = round.apply(SeatMove(Seat(0), turn), &mut ()).unwrap_err();
    assert_eq!(why.to_string(), "this is a move of another game");
}

#[test]
fn a_ghost_makes_its_recorded_score_and_stays_in_the_file() {
    let mut solo = Session::<Match3>::new(Default::default(), 9).unwrap();
    solo.play(&mut RandomBot::new(9), 1000).unwrap();
    let ghost = Arc::new(GhostReplay::from_json(&solo.replay().to_json()).unwrap());
    let mut players = bots(&[Skill::Easy]);
    players.push(Player::at(Seat(1), Who::Ghost(ghost.clone())));

    let record = played(ghost.race_config(2, Seat(1)), 1, players, ghost.seed());
    let end = Session::resume(&record.replay).unwrap();
    assert_eq!(end.game().score_of(Seat(1)), solo.game().score());
    assert_eq!(MatchRecord::from_json(&record.to_json()).unwrap(), record);

    let why = GhostReplay::from_json(&record.to_json()).unwrap_err().to_string();
    assert_eq!(why, "this is a replay of `match`, not of `onet`, `tetris`, `match3` or `snake`");
}

#[test]
fn a_file_with_too_few_players_is_refused() {
    let mut record = played(ArenaConfig::new(2).into(), 1, bots(&[Skill::Random; 2]), 1);
    assert_eq!(MatchRecord::from_json(&record.replay.to_json()).unwrap().players.len(), 2);
    record.players.pop();
    let why = MatchRecord::from_json(&record.to_json()).unwrap_err().to_string();
    assert!(why.ends_with("it has 2 seats, and players for 1"), "{why}");
}

#[test]
fn a_librarys_replay_of_one_round_becomes_a_match() {
    let mut round = Session::<Arena>::new(ArenaConfig::new(2), 3).unwrap();
    let mut bots = [Skill::Random, Skill::Hard].map(|skill| ArenaBot::new(skill, 3));
    round.play_match(&mut bots, AN_HOUR).unwrap();

    let record = MatchRecord::of_lone_round(&round.replay().to_json()).unwrap().unwrap();
    let end = Session::resume(&record.replay).unwrap();
    assert_eq!(end.game().round().checksum(), round.game().checksum());
    assert_eq!(end.game().winner(), Some(Seat(1)));
    assert!(MatchRecord::of_lone_round(&record.to_json()).is_none());
}

#[test]
fn every_skill_plays_every_kind_without_a_refused_move() {
    for round in kinds() {
        for &skill in Skill::ALL {
            let config = ContestConfig::new(round.with_seats(2), 1);
            let mut session = Session::<Contest>::new(config, 2).unwrap();
            let mut bots = [0, 1].map(|seat| Opponent::new(skill, 2, Seat(seat)));
            session.play_match(&mut bots, Ticks::from_secs(30)).unwrap();
            assert!(session.game().steps() > 0, "{skill} in {}", round.kind());
        }
    }
}

#[test]
fn a_name_is_one_short_line() {
    let read = |name: &str| name.parse::<PlayerName>().map(|name| name.to_string());
    assert_eq!(read("  <b>An</b> "), Ok("<b>An</b>".into()));
    for blank in ["", " ", "\u{200b}", "\u{3164}", "\u{2800} \u{fe0f}\u{e0041}"] {
        assert_eq!(read(blank), Err(PlayerNameError::Empty), "{blank:?}");
    }
    assert_eq!(read("❤\u{fe0f}").as_deref(), Ok("❤\u{fe0f}"));
    assert_eq!(read("a\u{1b}[2J"), Err(PlayerNameError::ControlCode));
    assert_eq!(read(&"ế".repeat(25)), Err(PlayerNameError::TooLong));
}

#[test]
fn no_handling_hides_a_puzzles_queue() {
    let puzzle = tetris::CAMPAIGN.config(grid_core::LevelNumber::FIRST).unwrap();
    let blind = tetris::Handling::new().with_previews(0);
    let previews = |config| {
        let race = RoundConfig::from(RaceConfig::<Tetris>::new(config, 2));
        let RoundConfig::TetrisRace(race) = race.with_handling(Seat(0), blind) else { panic!() };
        race.handling(Seat(0)).previews()
    };
    assert_eq!(previews(tetris::Config::new(tetris::Mode::Sprint)), 0);
    assert_eq!(previews(puzzle), tetris::Handling::new().previews());
}
