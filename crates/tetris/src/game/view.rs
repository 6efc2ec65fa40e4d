//! All that a screen shows.

use grid_core::{Pos, Size, Ticks};

use super::Tetris;
use crate::{Block, Board, Config, Ending, Finesse, Key, Piece, Placement, Statistics, Streaks};

const ROWS_PER_LEVEL: u32 = 10;

impl Tetris {
    /// How many rows there are above the visible well.
    pub const HIDDEN_ROWS: u16 = 20;

    /// The settings that the game started with.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// The size of the visible well.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The settled cells, for searching or for writing as text or as a fumen.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// What has settled in a cell of the screen.
    pub fn block(&self, pos: Pos) -> Option<Block> {
        let row = i32::from(self.size.height) - 1 - i32::from(pos.y);
        self.board.block(pos.x.try_into().ok()?, row.try_into().ok()?)
    }

    /// Every settled cell, the hidden ones included, in reading order.
    pub fn blocks(&self) -> impl Iterator<Item = (Pos, Block)> {
        let stack = Size::new(self.size.width, self.board.height());
        let top = self.screen_row(self.board.stack().height() - 1);
        let cells = stack.positions().map(move |pos| pos.offset(0, top));
        cells.filter_map(|pos| Some((pos, self.block(pos)?)))
    }

    /// The piece in play, where it is now. There is none during the countdown or after the end.
    pub fn falling(&self) -> Option<Placement> {
        self.falling.map(|falling| falling.at)
    }

    /// Where a hard drop would put the piece. `classic` shows no ghost.
    pub fn ghost(&self) -> Option<Placement> {
        self.falling().filter(|_| self.mode().is_modern()).map(|at| self.board.stack().landed(at))
    }

    /// A placement's cells on the screen.
    ///
    /// ```
    /// # use tetris::{Config, Game, Mode, Tetris};
    /// let game = Tetris::new(&Config::new(Mode::Zen), 1)?;
    /// let ghost = game.ghost().map(|ghost| game.cells_of(ghost));
    /// assert!(ghost.is_some_and(|cells| cells.iter().any(|cell| cell.y == 19)));
    /// # Ok::<(), tetris::ConfigError>(())
    /// ```
    pub fn cells_of(&self, placement: Placement) -> [Pos; 4] {
        placement.cells().map(|(column, row)| Pos::new(column.into(), self.screen_row(row)))
    }

    /// How far the piece is towards the next row, from 0 to 1, for smooth drawing; 0 if it rests.
    ///
    /// `tick_fraction` is [`TickAccumulator::fraction`](crate::TickAccumulator::fraction), or 0.
    pub fn fall_progress(&self, tick_fraction: f32) -> f32 {
        let (gravity, ticks) = self.pull();
        let airborne = self.falling.filter(|_| !self.is_resting());
        airborne.map_or(0.0, |piece| piece.fall.progress(gravity, tick_fraction * ticks as f32))
    }

    /// How near a resting piece is to locking, from 0 to 1; 0 if it is in the air.
    pub fn lock_progress(&self) -> f32 {
        match self.falling.filter(|_| self.is_resting()) {
            Some(piece) if self.mode().is_modern() => piece.lock_delay.progress(),
            Some(piece) => piece.fall.progress(self.gravity(), 0.0),
            None => 0.0,
        }
    }

    /// The piece in hold.
    pub fn hold(&self) -> Option<Piece> {
        self.hold
    }

    /// Whether hold has been used since the last piece locked.
    pub fn is_hold_used(&self) -> bool {
        self.hold_used
    }

    /// The pieces to come, the next one first: five, or one in `classic`. There are fewer if the
    /// [handling](crate::Handling::previews) says so, or near the end of a set queue.
    pub fn previews(&self) -> &[Piece] {
        self.dealer.previews()
    }

    /// Whether a key is down.
    pub fn is_held(&self, key: Key) -> bool {
        self.keyboard.is_held(key)
    }

    /// The rows cleared so far.
    pub fn rows_cleared(&self) -> u32 {
        self.statistics.rows()
    }

    /// The level, which rises every ten rows. In `classic` it is always 1.
    pub fn level(&self) -> u32 {
        let gained = self.rows_cleared() / ROWS_PER_LEVEL;
        if self.mode().is_modern() { self.config.start_level() + gained } else { 1 }
    }

    /// The [`combo`](crate::Clear::combo) of the last piece, if it cleared rows.
    pub fn combo(&self) -> Option<u32> {
        self.streaks.clears().checked_sub(1)
    }

    /// Whether a four or a spin clear would now be back to back.
    pub fn is_back_to_back_ready(&self) -> bool {
        self.streaks.is_back_to_back_ready()
    }

    /// What the next clear is [scored](Streaks::score) from.
    pub fn streaks(&self) -> Streaks {
        self.streaks
    }

    /// The time until play starts, while there is a countdown.
    pub fn countdown_left(&self) -> Option<Ticks> {
        Some(self.mode().countdown() - self.clock).filter(|&left| left > Ticks::ZERO)
    }

    /// The time since the countdown ended.
    pub fn time_played(&self) -> Ticks {
        self.clock - self.mode().countdown()
    }

    /// How long the game lasts, in `ultra`.
    pub fn time_limit(&self) -> Option<Ticks> {
        self.mode().time_limit()
    }

    /// What is left of the [`time_limit`](Self::time_limit).
    pub fn time_left(&self) -> Option<Ticks> {
        self.time_limit().map(|limit| limit - self.time_played())
    }

    /// The pace so far; 0 at the start.
    pub fn pieces_per_second(&self) -> f32 {
        match self.time_played().0 {
            0 => 0.0,
            ticks => self.statistics.pieces() as f32 * Ticks::PER_SECOND as f32 / ticks as f32,
        }
    }

    /// The [keys](Statistics::keys) pressed for each piece that has locked; 0 before the first.
    pub fn keys_per_piece(&self) -> f32 {
        match self.statistics.pieces() {
            0 => 0.0,
            pieces => self.statistics.keys() as f32 / pieces as f32,
        }
    }

    /// How the last piece was steered: the one that locked, or that `finesse` gave again.
    pub fn last_finesse(&self) -> Option<Finesse> {
        self.last_finesse
    }

    /// The counts so far.
    pub fn statistics(&self) -> &Statistics {
        &self.statistics
    }

    /// Why the game ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The pieces that are settled and yet to be placed: in play, in hold, and to come.
    pub(crate) fn known_pieces(&self) -> impl Iterator<Item = Piece> {
        let at_hand = self.falling().map(Placement::piece).into_iter().chain(self.hold);
        at_hand.chain(self.dealer.upcoming().iter().copied())
    }

    pub(crate) fn visible_rows(&self) -> i8 {
        self.size.height as i8
    }

    pub(super) fn screen_row(&self, row: i8) -> i16 {
        i16::from(self.visible_rows()) - 1 - i16::from(row)
    }
}
