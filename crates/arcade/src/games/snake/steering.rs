//! Steering by finger and mouse, alone and in the arena.

use grid_core::{Direction, Pos, Size};
use litemap::LiteMap;

use crate::{
    game_kit::Gesture,
    input::touch::{Phase, Swipe, Touch},
};

/// In cells. It is small, so that a swipe which fell short is not taken for a tap.
const TAP_SLOP: f32 = 0.25;

/// The swipes under way, by finger.
#[derive(Debug, Default)]
pub(super) struct Swipes(LiteMap<u64, Swipe>);

impl Swipes {
    /// A swipe stands for an arrow key, and a tap on the board for a click.
    pub(super) fn feel(&mut self, board: Size, touch: Touch) -> Vec<Gesture> {
        if touch.phase == Phase::Land {
            self.0.insert(touch.finger, Swipe::new(touch));
        }
        let gesture = if touch.is_over() {
            let is_tap = touch.is_tap(TAP_SLOP) && board.contains(touch.cell());
            self.0.remove(&touch.finger).filter(|_| is_tap).map(|_| Gesture::Click(touch.cell()))
        } else {
            self.0.get_mut(&touch.finger).and_then(|swipe| swipe.follow(touch)).map(Gesture::Press)
        };
        Vec::from_iter(gesture)
    }
}

/// The turn that takes a snake towards a cell, unless it is in line with that cell.
pub(super) fn turn_towards(head: Pos, heading: Direction, cell: Pos) -> Option<Direction> {
    let (offset, less, more) = if heading.is_horizontal() {
        (cell.y - head.y, Direction::Up, Direction::Down)
    } else {
        (cell.x - head.x, Direction::Left, Direction::Right)
    };
    (offset != 0).then_some(if offset < 0 { less } else { more })
}
