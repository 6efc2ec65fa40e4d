use std::ops::Range;

use grid_core::{
    conformance::{Duel, duel},
    matches::{Match, Race, RaceBot, RaceConfig, Seat, SeatBot, Skill, Skill::*},
};
use match3::{
    Bot, Config, Game, Match3, Mode, Named, Opponent, Session, Size, Ticks,
    turns::{Turns, TurnsBot, TurnsConfig, TurnsEvent},
};

const HOUR: Ticks = Ticks::from_secs(3600);
/// The bots were tuned on seeds below these.
const LADDER_SEEDS: Range<u64> = 1_000..1_200;
const LADDER: [(Skill, Skill); 3] = [(Normal, Easy), (Hard, Normal), (Best, Hard)];

fn by_turns(skill: Skill, rival: Skill, seeds: Range<u64>) -> Duel {
    let bot = |skill| move |seed| TurnsBot::new(skill, seed);
    duel::<Turns, _, _>(&TurnsConfig::new(2), seeds, HOUR, bot(skill), bot(rival)).unwrap()
}

fn in_a_race(config: Config, skill: Skill, rival: Skill, seeds: Range<u64>) -> Duel {
    let bot = |skill| move |seed| RaceBot(Opponent::new(skill, seed));
    let config = RaceConfig::new(config, 2);
    duel::<Race<Match3>, _, _>(&config, seeds, HOUR, bot(skill), bot(rival)).unwrap()
}

#[test]
fn every_skill_plays_each_mode_to_its_end() {
    for (&skill, &mode) in Skill::ALL.iter().zip(Mode::ALL.iter().cycle()) {
        in_a_race(Config::new(mode), skill, Easy, 0..1);
    }
    assert!(in_a_race(Config::default(), Hard, Easy, 0..6).wins >= 5);
    assert!(by_turns(Hard, Random, 0..10).wins >= 7);
}

#[test]
fn no_bot_runs_out_of_time_in_the_shortest_turns() {
    let config = TurnsConfig::new(4).with_turn_seconds(*TurnsConfig::TURN_SECONDS.start());
    let (mut session, mut events) = (Session::<Turns>::new(config, 1).unwrap(), Vec::new());
    let mut bots = [Easy, Normal, Hard, Best].map(|skill| TurnsBot::new(skill, 1));
    while !session.game().status().is_over() {
        session.tick_with(&mut bots, &mut events).unwrap();
    }
    assert!(!events.iter().any(|event| matches!(event, TurnsEvent::OutOfTime(_))));
    assert!(Seat::all(4).all(|seat| session.game().score_of(seat) > 0));
}

/// How many times a bot is asked before it moves, and its move.
fn first_move<A>(mut ask: impl FnMut() -> Option<A>) -> (u32, A) {
    (1..10_000).find_map(|ticks| Some((ticks, ask()?))).unwrap()
}

#[test]
fn no_bot_sees_the_refills() {
    for (seed, &skill) in (0..15).zip(Skill::ALL.iter().cycle()) {
        let choices = |refills| {
            let mut game = Turns::new(&TurnsConfig::new(2), seed).unwrap();
            game.reseed(refills);
            let (mut racer, mut bot) = (Opponent::new(skill, seed), TurnsBot::new(skill, seed));
            (first_move(|| racer.choose(game.board())), first_move(|| bot.choose(&game, Seat(0))))
        };
        assert_eq!(choices(1), choices(2));
    }
}

#[test]
fn a_swap_takes_one_to_six_seconds_however_long_the_cascades() {
    let wild = Config::new(Mode::Zen).with_size(Size::new(16, 16)).with_kinds(3);
    for config in [Config::default(), wild] {
        let game = Match3::new(&config, 1).unwrap();
        for skill in [Easy, Normal, Hard, Best] {
            let mut bot = Opponent::new(skill, 1);
            let (ticks, _) = first_move(|| bot.choose(&game));
            assert!((60..=360).contains(&ticks), "{skill} takes {ticks} ticks");
        }
    }
}

fn climb(name: &str, play: impl Fn(Skill, Skill) -> Duel) {
    let duels = LADDER.map(|(skill, rival)| {
        let duel = play(skill, rival);
        println!("{name}: {skill} against {rival}: {duel}");
        duel
    });
    assert!(duels.iter().all(|duel| duel.share_won() >= 0.6));
}

#[test]
#[ignore = "plays 600 matches"]
fn ladder_by_turns() {
    climb("turns", |skill, rival| by_turns(skill, rival, LADDER_SEEDS));
}

#[test]
#[ignore = "plays 200 matches"]
fn ladder_from_random_to_best() {
    let duel = by_turns(Best, Random, LADDER_SEEDS);
    println!("turns: best against random: {duel}");
    assert!(duel.share_won() >= 0.85);
}

fn climb_in_races(mode: Mode) {
    climb(mode.name(), |skill, rival| in_a_race(Config::new(mode), skill, rival, LADDER_SEEDS));
}

#[test]
#[ignore = "plays 1,200 races"]
fn ladder_in_races_with_counted_swaps() {
    [Mode::Classic, Mode::Campaign].into_iter().for_each(climb_in_races);
}

#[test]
#[ignore = "plays 600 races"]
fn ladder_in_races_against_the_clock() {
    climb_in_races(Mode::Timed);
}
