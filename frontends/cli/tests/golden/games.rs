//! Replays of every mode and kind of match, and levels.

use std::{collections::BTreeSet, fs};

use arcade::{GameId, play};
use grid_core::Named;

use crate::samples::{files_in, golden};

#[test]
fn every_mode_has_a_replay_and_every_replay_verifies() {
    let mut covered = BTreeSet::new();
    for path in files_in(&golden("replays")) {
        let game = play::resume(&fs::read_to_string(&path).unwrap());
        let setup = game.unwrap_or_else(|error| panic!("{}: {error}", path.display())).setup();
        covered.insert((setup.game(), setup.mode().name));
    }
    let modes =
        GameId::ALL.iter().flat_map(|&game| game.modes().iter().map(move |mode| (game, mode.name)));
    for (game, mode) in modes {
        let command = format!("sim {game} --mode {mode} --seed 1 --games 1 --record DIR");
        assert!(covered.contains(&(game, mode)), "add a replay, from `grid-arcade {command}`");
    }
}

#[test]
fn every_kind_of_match_has_a_replay_that_verifies() {
    let mut covered = BTreeSet::new();
    for path in files_in(&golden("matches")) {
        let game = play::resume(&fs::read_to_string(&path).unwrap());
        let setup = game.unwrap_or_else(|error| panic!("{}: {error}", path.display())).setup();
        covered.insert(play::MatchSetup::of(&*setup).unwrap().kind());
    }
    for kind in GameId::ALL.iter().flat_map(|game| game.match_modes()).map(|it| it.kind()) {
        assert!(covered.contains(kind), "add a replay of {kind}, from `grid-arcade sim --record`");
    }
}

/// A level file of a game, and the checksum of its config, by which records name it.
const LEVELS: &[(GameId, &str, &str)] = &[
    (GameId::Onet, "onet-1", "35a414f337b89477"),
    (GameId::Tetris, "tetris-1", "1f3099ee83bfdace"),
    (GameId::Match3, "match3-1", "374f9547bd98dcc2"),
    (GameId::Snake, "snake-1", "0f48c11d46207869"),
    (GameId::Onet, "onet-2", "ce1019d8d05575fe"),
    (GameId::Tetris, "tetris-2", "d0e5018bf97b56da"),
    (GameId::Match3, "match3-2", "f43dde7b224baa17"),
    (GameId::Snake, "snake-2", "aec9ca2406e380ce"),
];

/// Each level has a replay beside it, whose config is what the level meant when it was written.
#[test]
fn levels_mean_what_they_meant() {
    for game in GameId::ALL {
        assert!(
            LEVELS.iter().any(|level| level.0 == *game),
            "add a level file of {game} to LEVELS"
        );
    }
    for &(game, name, _) in LEVELS {
        let read = |ending| fs::read_to_string(golden(&format!("levels/{name}.{ending}"))).unwrap();
        let (level, recorded) =
            (game.read_level(&read("toml")).unwrap(), play::resume(&read("json")).unwrap());
        assert_eq!(format!("{level:?}"), format!("{:?}", recorded.setup()));
    }
}

#[test]
fn levels_keep_their_tables_of_records() {
    for &(game, name, checksum) in LEVELS {
        let toml = fs::read_to_string(golden(&format!("levels/{name}.toml"))).unwrap();
        assert_eq!(game.read_level(&toml).unwrap().category().options["custom"], checksum);
    }
}
