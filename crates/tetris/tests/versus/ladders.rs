//! Each skill beats the one below. The opponents were tuned on seeds below 1,000.

use std::ops::Range;

use tetris::{
    Config, Game, Mode, Opponent, Tetris, Ticks,
    grid_core::{
        conformance::{Duel, duel},
        matches::{Race, RaceBot, RaceConfig, Skill},
    },
    versus::{Versus, VersusBot, VersusConfig},
};

use crate::opponents::{PEOPLE, play};

const RUNGS: [(Skill, Skill); 4] = [
    (Skill::Easy, Skill::Random),
    (Skill::Normal, Skill::Easy),
    (Skill::Hard, Skill::Normal),
    (Skill::Best, Skill::Hard),
];
const SEEDS: Range<u64> = 5_000..5_200;
const LIMIT: Ticks = Ticks::from_secs(15 * 60);

fn versus(upper: Skill, lower: Skill, seeds: Range<u64>) -> Duel {
    let bot = |skill| move |seed| VersusBot::new(skill, seed);
    duel::<Versus, _, _>(&VersusConfig::new(2), seeds, LIMIT, bot(upper), bot(lower)).unwrap()
}

fn race(mode: Mode) -> impl Fn(Skill, Skill, Range<u64>) -> Duel {
    move |upper, lower, seeds| {
        let bot = |skill| move |seed| RaceBot(Opponent::new(skill, seed));
        let config = RaceConfig::<Tetris>::new(Config::new(mode), 2);
        duel::<Race<Tetris>, _, _>(&config, seeds, LIMIT, bot(upper), bot(lower)).unwrap()
    }
}

fn climb(name: &str, seeds: Range<u64>, play: impl Fn(Skill, Skill, Range<u64>) -> Duel) {
    for (upper, lower) in RUNGS {
        let duel = play(upper, lower, seeds.clone());
        println!("{name}, {upper} against {lower}: {duel}");
        assert!(duel.share_won() >= 0.65, "{name}, {upper} against {lower}: {duel}");
    }
}

#[test]
fn a_short_ladder() {
    climb("versus", 0..2, versus);
    climb("sprint-20", 0..3, race(Mode::Sprint20));
}

#[test]
#[ignore = "plays 1,000 rounds"]
fn the_ladder_of_versus() {
    climb("versus", SEEDS, versus);
    let duel = versus(Skill::Best, Skill::Random, SEEDS);
    println!("versus, best against random: {duel}");
    assert!(duel.share_won() >= 0.95);
}

#[test]
#[ignore = "plays 1,600 races"]
fn the_ladders_of_races() {
    climb("sprint", SEEDS, race(Mode::Sprint));
    climb("ultra", SEEDS, race(Mode::Ultra));
}

/// A newcomer sends few rows, so `easy` must lose by its own mistakes, and not too soon.
#[test]
#[ignore = "plays 300 games"]
fn left_alone_easy_tops_out_within_minutes() {
    for skill in PEOPLE {
        let games = SEEDS.take(100).map(|seed| play(&Config::new(Mode::Zen), skill, seed, 600));
        let mut games: Vec<_> = games.collect();
        games.sort_by_key(Tetris::time_played);
        let seconds = games[50].time_played().secs_rounded_up();
        let lost = games.iter().filter(|game| game.status().is_over()).count();
        let pace = games.iter().map(Tetris::pieces_per_second).sum::<f32>() / 100.0;
        println!("{skill}: {pace:.2} pieces a second, {lost} of 100 lost, median {seconds} s");
        assert_eq!((120..300).contains(&seconds), skill == Skill::Easy);
    }
}
