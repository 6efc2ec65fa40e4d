//! The checksums that stored races and series depend on.

use grid_core::{
    Checksum, Game, Rng, Ticks,
    matches::{Match, Race, RaceConfig, Seat, Series, SeriesConfig},
};

use crate::counter::{Config, Counter, to_goal};

/// Every checksum along a match of random steps, in which the last seat leaves.
fn digest<M: Match>(mut game: M) -> u64 {
    let (mut digest, mut rng) = (Checksum::new(), Rng::new(1));
    for tick in 0..600 {
        let mut steps = Vec::new();
        game.legal_steps(&mut steps);
        if let Some(&step) = rng.choose(&steps) {
            game.apply(step, &mut ()).unwrap();
        }
        if tick == 130 {
            game.retire(Seat(2), &mut ());
        }
        game.tick(&mut ());
        digest.number(game.checksum()).number(game.steps());
    }
    assert!(game.status().is_over());
    digest.finish()
}

fn races(goal: u64) -> RaceConfig<Counter> {
    RaceConfig::new(Config { wait: (Ticks(7), Ticks(3)), ..to_goal(goal) }, 3)
}

fn series() -> Series<Race<Counter>> {
    Series::new(&SeriesConfig::new(races(6), 3), 7).unwrap()
}

#[test]
fn checksums_are_pinned() {
    let race = Race::<Counter>::new(&races(60), 7).unwrap();
    assert_eq!([digest(race), digest(series())], [0xb730_d4f8_7ac9_555c, 0x4df7_d40d_8a13_fb40]);
}

#[test]
fn reseeding_a_series_changes_the_deals_to_come() {
    let reseeded = |seed| {
        let mut series = series();
        series.reseed(seed);
        digest(series)
    };
    assert_eq!(reseeded(7), digest(series()));
    assert_ne!(reseeded(8), digest(series()));
}
