//! How presses, drags and keys become swaps, refusals and skips.

use grid_core::{Direction, Game, Pos};
use match3::{Action, Cell, Illegal, Match3};

use super::{animation::Animation, hand::Hand, travel::Travel};
use crate::{game_kit::CellPicker, sound::Effect};

/// All that one gesture may change.
pub(super) struct Swapping<'a> {
    pub picker: &'a mut CellPicker,
    pub hand: &'a mut Hand,
    pub animation: &'a mut Animation,
    pub sounds: &'a mut Vec<Effect>,
}

impl Swapping<'_> {
    pub(super) fn click(&mut self, game: &Match3, cell: Pos) -> Option<Action> {
        self.picker.click(cell, game.size());
        self.hand.grabbed = self.cell(cell).and_then(|cell| cell.tile).map(|_| cell);
        self.press(game, cell)
    }

    /// A click or the select key.
    pub(super) fn press(&mut self, game: &Match3, cell: Pos) -> Option<Action> {
        if game.status().is_over() {
            (self.picker.selected, self.hand.grabbed) = (None, None);
            self.skip(game);
        } else if self.animation.is_in_long_show() {
            self.pick_and_skip(game, cell);
        } else {
            let action = self.pick(cell);
            self.hand.end_doubt();
            return action;
        }
        None
    }

    pub(super) fn drag(&mut self, to: Pos) -> Option<Action> {
        let from = self.hand.grabbed?;
        // A quick drag may skip cells.
        let neighbour = from.offset((to.x - from.x).signum(), (to.y - from.y).signum());
        (from.distance(neighbour) == 1).then(|| self.swap(from, neighbour))?
    }

    pub(super) fn steer(&mut self, direction: Direction) -> Option<Action> {
        let size = self.animation.view.grid().size();
        match self.picker.selected.map(|from| (from, from.step(direction))) {
            Some((from, to)) if size.contains(to) => {
                self.picker.place_cursor(to);
                return self.swap(from, to);
            }
            Some((from, to)) => self.object(from, Some(Travel::knock(from, to))),
            None => self.picker.move_cursor(direction, size, self.sounds),
        }
        None
    }

    /// Shows why the rules would not have a swap.
    pub(super) fn refuse(&mut self, from: Pos, to: Pos, why: Illegal) {
        let is_on_board = self.cell(to).is_some_and(|cell| !cell.hole);
        match why {
            Illegal::NoChain => self.object(to, Some(Travel::slide_back(from, to))),
            Illegal::Locked(cell) | Illegal::NoTile(cell) if cell == from => {
                self.object(from, None);
            }
            _ => self.object(if is_on_board { to } else { from }, Some(Travel::knock(from, to))),
        }
    }

    /// The cursor stays, and so does a swap that is waiting.
    pub(super) fn skip(&mut self, game: &Match3) {
        for cell in self.animation.changing_cells() {
            self.hand.let_go_of(cell, self.picker);
        }
        *self.animation = Animation::new(game);
    }

    /// The press may be part of a swap too, but only of tiles that the show leaves as they are.
    fn pick_and_skip(&mut self, game: &Match3, cell: Pos) {
        let changing = self.animation.changing_cells();
        let is_free = self.cell(cell).is_some_and(|cell| cell.tile.is_some() && !cell.locked);
        if is_free && !changing.contains(&cell) {
            // A swap that this completes waits, as any does during a cascade.
            self.pick(cell);
            self.hand.doubt(cell, changing);
        } else {
            (self.picker.selected, self.hand.grabbed) = (None, None);
        }
        self.skip(game);
    }

    fn pick(&mut self, cell: Pos) -> Option<Action> {
        let is_fixed = |cell: Cell| cell.locked || cell.wasabi || cell.crate_layers > 0;
        match self.picker.selected.take() {
            Some(first) if first.distance(cell) == 1 => return self.swap(first, cell),
            Some(first) if first == cell => self.sounds.push(Effect::Back),
            _ if is_fixed(self.cell(cell)?) => self.object(cell, None),
            _ if self.cell(cell)?.tile.is_some() => self.picker.select(cell, self.sounds),
            _ => {}
        }
        None
    }

    /// During a cascade a swap waits for its end, and is refused if either tile changes by then.
    fn swap(&mut self, from: Pos, to: Pos) -> Option<Action> {
        (self.picker.selected, self.hand.grabbed) = (None, None);
        let changing = self.animation.changing_cells();
        if changing.contains(&from) || changing.contains(&to) || self.hand.is_misled(from, to) {
            self.object(to, None);
        } else if self.animation.is_busy() {
            self.hand.waiting = Some(Action::Swap(from, to));
        } else {
            self.hand.waiting = None;
            return Some(Action::Swap(from, to));
        }
        None
    }

    /// Says no, at this cell.
    fn object(&mut self, cell: Pos, travel: Option<Travel>) {
        self.animation.refuse(cell, travel);
        self.sounds.push(Effect::Refuse);
    }

    fn cell(&self, pos: Pos) -> Option<Cell> {
        self.animation.view.grid().get(pos).copied()
    }
}
