//! Games on drawn boards.

pub mod rest;

use match3::{Action, Cell, Config, Event, Game, Match3, Mode, Tile, View};
use rest::check_rest;

/// A level of eight kinds, in which each `_` becomes one of `E` to `H`, laid so that they make
/// neither chains nor moves.
pub fn level(drawing: &str) -> Config {
    let rows = drawing.trim().lines().enumerate().map(|(y, row)| {
        let filler = |x: usize| [["E", "F"], ["G", "H"]][y % 2][x % 2];
        let cells =
            row.split_whitespace().enumerate().map(|(x, cell)| cell.replace('_', filler(x)));
        cells.collect::<Vec<_>>().join(" ") + "\n"
    });
    Config::new(Mode::Classic).with_kinds(8).with_grid(rows.collect::<String>())
}

/// One move, and the game after it.
pub struct Played {
    pub game: Match3,
    pub before: View,
    pub events: Vec<Event>,
}

pub fn swap(from: (i16, i16), to: (i16, i16)) -> Action {
    Action::Swap(from.into(), to.into())
}

pub fn play(config: &Config, action: Action) -> Played {
    let mut game = Match3::new(config, 1).unwrap();
    let (before, mut events) = (game.view(), Vec::new());
    game.apply(action, &mut events).unwrap();
    assert_eq!(check_rest(&game), Ok(()));
    Played { game, before, events }
}

pub const FIRST_WAVE: usize = 1;

impl Played {
    /// The phases: 0 is the swap, 1 the first wave, 2 the first fall.
    pub fn phases(&self) -> Vec<&[Event]> {
        self.events.chunk_by(|_, next| !next.starts_phase()).collect()
    }

    /// Compares the board after a phase with a drawing, where `x` is an empty cell and `_` is any
    /// plain tile.
    #[track_caller]
    pub fn assert_after(&self, phase: usize, drawing: &str) {
        let mut view = self.before.clone();
        self.phases()[..=phase].concat().into_iter().for_each(|event| view.apply(event));
        let fits = |(cell, symbol): (&Cell, &str)| match cell.tile {
            Some(Tile::Plain(kind)) => cell.to_string() == symbol.replace('_', &kind.to_string()),
            _ => cell.to_string().replace('_', "x") == symbol,
        };
        let (cells, symbols) = (view.grid().cells(), drawing.split_whitespace());
        assert_eq!(cells.len(), symbols.clone().count());
        assert!(cells.iter().zip(symbols).all(fits), "the board is\n{view}");
    }
}
