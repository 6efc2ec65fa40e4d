//! How near the stack is to the top, and where it got there.

use std::time::Duration;

use grid_core::{Game, Pos, Status};
use tetris::{Mode, Tetris};

use crate::game_kit::ms;

/// Shares of the well's height. They lie apart, so that the music does not change with every row.
const BEGINS_AT: f32 = 0.75;
const ENDS_AT: f32 = 0.6;
const FADE: Duration = ms(400);

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Danger {
    pub is_near: bool,
    /// It follows `is_near` smoothly, from 0 to 1.
    pub alarm: f32,
}

impl Danger {
    pub fn new(game: &Tetris) -> Self {
        let is_near = fullness(game) >= BEGINS_AT;
        Self { is_near, alarm: is_near.into() }
    }

    pub fn follow(&mut self, game: &Tetris) {
        let fullness = fullness(game);
        self.is_near = if self.is_near { fullness > ENDS_AT } else { fullness >= BEGINS_AT };
    }

    pub fn animate(&mut self, elapsed: Duration) {
        let step = elapsed.div_duration_f32(FADE);
        self.alarm = (self.alarm + if self.is_near { step } else { -step }).clamp(0.0, 1.0);
    }
}

fn fullness(game: &Tetris) -> f32 {
    f32::from(game.board().height()) / f32::from(game.size().height)
}

/// The blocks that lost the game: those above the well, or in `classic` those where pieces appear.
pub fn fatal_cells(game: &Tetris) -> Vec<Pos> {
    if game.status() != Status::Lost {
        return Vec::new();
    }
    let left = (game.size().width as i16 - 4) / 2;
    let is_fatal = |pos: &Pos| match game.config().mode() {
        Mode::Classic => pos.y < 2 && (left..left + 4).contains(&pos.x),
        _ => pos.y < 0,
    };
    game.blocks().map(|(pos, _)| pos).filter(is_fatal).collect()
}

#[cfg(test)]
mod tests {
    use grid_core::Size;
    use tetris::{Action, Config, Key};

    use super::*;

    fn stacked(rows: usize) -> Tetris {
        let config = Config::new(Mode::Zen).with_grid("X.........\n".repeat(rows));
        Tetris::new(&config.with_size(Size::new(10, 20)), 1).unwrap()
    }

    #[test]
    fn danger_ends_lower_than_it_begins() {
        let mut danger = Danger::new(&stacked(14));
        let is_near = [14, 15, 14, 13, 12, 14].map(|rows| {
            danger.follow(&stacked(rows));
            danger.is_near
        });
        assert_eq!(is_near, [false, true, true, true, false, false]);
    }

    #[test]
    fn only_a_lost_game_has_fatal_cells_and_they_are_at_the_top() {
        for mode in [Mode::Classic, Mode::Marathon] {
            for seed in 0..20 {
                let mut game = Tetris::new(&Config::new(mode), seed).unwrap();
                game.apply(Action::Press(Key::SoftDrop), &mut ()).unwrap();
                while !game.status().is_over() {
                    assert_eq!(fatal_cells(&game), []);
                    game.tick(&mut ());
                }
                let cells = fatal_cells(&game);
                assert!(!cells.is_empty() && cells.iter().all(|pos| pos.y < 2), "{cells:?}");
            }
        }
    }
}
