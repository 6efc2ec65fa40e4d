//! What a player knows, and what follows from each step.

use grid_core::Game;

use super::state::State;
use crate::{
    Action, Board, Clear, Garbage, Key, Piece, Placement, Search, Streaks, Tetris,
    attack_table::AttackTable, stack::Stack,
};

const LONGEST_QUEUE: usize = 16;

/// All that a player knows when a piece is in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) now: State,
    /// The piece in play, and those that show after it.
    queue: [Piece; LONGEST_QUEUE],
    known: u8,
    /// Where the piece in play is, if it is not new.
    falling: Option<Placement>,
    can_hold: bool,
    is_hold_used: bool,
    pub(super) search: Search,
    pub(super) visible_rows: i8,
    /// The row in which a piece appears, and how far it falls before it can be placed.
    entry_row: i8,
    fall: i8,
    table: AttackTable,
    growth: u32,
    most_rising: u8,
    /// The rows that the seat which is attacked has to spare.
    pub(super) rival_room: Option<u8>,
}

/// A whole placement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Step {
    pub to: Placement,
    pub holds: bool,
}

impl From<Step> for Action {
    fn from(Step { to, holds }: Step) -> Self {
        if holds { Self::HoldAndPlace(to) } else { Self::Place(to) }
    }
}

/// What a step leads to.
pub(super) struct Outcome {
    pub state: State,
    pub clear: Option<Clear>,
    pub sent: u32,
    pub cancelled: u32,
    pub is_lost: bool,
}

impl Position {
    /// A position in another program's game: a well of 20 rows, SRS with no half turn, and hold.
    ///
    /// The first piece of `queue` is in play, and 16 are looked at. There is none if it is empty.
    pub fn new(board: &Board, queue: &[Piece]) -> Option<Self> {
        let visible_rows = Board::USUAL_SIZE.height as i8;
        let stack = *board.stack();
        let position = Self {
            now: State { stack, hold: None, dealt: 0, streaks: Streaks::default(), waiting: 0 },
            queue: [*queue.first()?; _],
            known: 1,
            falling: None,
            can_hold: true,
            is_hold_used: false,
            search: Search::new().with_spins(true),
            visible_rows,
            entry_row: visible_rows,
            fall: 1,
            table: AttackTable::default(),
            growth: 0,
            most_rising: Garbage::MOST_RISING,
            rival_room: None,
        };
        Some(position.with_previews(&queue[1..]))
    }

    /// What the player of a game sees, if a piece is in play.
    pub fn of(game: &Tetris) -> Option<Self> {
        let falling = game.falling()?;
        let (sunk, drop) = if game.config().mode().is_modern() { (0, 1) } else { (2, 0) };
        let position = Self {
            falling: Some(falling),
            can_hold: game.config().has_key(Key::Hold),
            is_hold_used: game.start_after_hold().is_err(),
            search: game.search(),
            most_rising: game.most_rising(),
            visible_rows: game.visible_rows(),
            entry_row: game.visible_rows() - sunk,
            fall: game.rows_fallen_in(game.step_cost()).saturating_add(drop),
            ..Self::new(game.board(), &[falling.piece])?
        };
        let position = position.with_previews(game.previews()).with_waiting(game.waiting_rows());
        Some(position.with_hold(game.hold()).with_streaks(game.streaks()))
    }

    /// The same, in a match: what clears send, and the rows that the rival has to spare.
    pub(crate) fn with_rival(self, table: AttackTable, growth: u32, room: u8) -> Self {
        Self { table, growth, rival_room: Some(room), ..self }
    }

    /// The same, with this piece in hold.
    #[must_use]
    pub fn with_hold(mut self, hold: Option<Piece>) -> Self {
        self.now.hold = hold;
        self
    }

    /// The same, after these clears.
    #[must_use]
    pub fn with_streaks(mut self, streaks: Streaks) -> Self {
        self.now.streaks = streaks;
        self
    }

    pub(crate) fn with_waiting(mut self, rows: u32) -> Self {
        self.now.waiting = rows.min(Board::MAX_SIZE.height.into()) as u8;
        self
    }

    fn with_previews(mut self, previews: &[Piece]) -> Self {
        let previews = &previews[..previews.len().min(LONGEST_QUEUE - 1)];
        self.queue[1..=previews.len()].copy_from_slice(previews);
        self.known = 1 + previews.len() as u8;
        self
    }

    /// As a player sees it who looks at so many pieces, and who may not think of hold.
    pub(crate) fn narrowed(self, pieces: u8, uses_hold: bool) -> Self {
        Self { known: self.known.min(pieces), can_hold: self.can_hold && uses_hold, ..self }
    }

    /// The rows of garbage that the next step must answer.
    pub(crate) const fn waiting(&self) -> u8 {
        self.now.waiting
    }

    /// The known pieces that are still to come in a state.
    #[inline]
    pub(super) fn upcoming(&self, state: &State) -> &[Piece] {
        self.queue[..self.known.into()].get(state.dealt.into()..).unwrap_or_default()
    }

    fn entry(&self, stack: &Stack, piece: Piece, fall: i8) -> Option<Placement> {
        let start = Placement::centred(piece, stack.width(), self.entry_row);
        stack.fits(start).then(|| stack.dropped(start, fall))
    }

    /// Where the piece starts without hold, and with it. Once the queue has run out, only the
    /// piece in hold is known.
    pub(super) fn starts(&self, state: &State) -> [Option<Placement>; 2] {
        let (stack, upcoming, is_first) = (&state.stack, self.upcoming(state), state.dealt == 0);
        let next = upcoming.first().copied();
        let falling = self.falling.filter(|_| is_first);
        let may_hold = self.can_hold && !(is_first && self.is_hold_used) && state.hold != next;
        let swapped = state.hold.or(upcoming.get(1).copied()).filter(|_| may_hold);
        [
            falling.or_else(|| self.entry(stack, next?, self.fall)),
            swapped.and_then(|piece| self.entry(stack, piece, 1)),
        ]
    }

    /// `step` must be one of the state's.
    #[inline(always)]
    pub(super) fn after(&self, before: &State, step: Step) -> Outcome {
        let mut state = State { dealt: before.dealt + 1, ..*before };
        let placement = step.to;
        if step.holds {
            state.hold = self.upcoming(before).first().copied();
            state.dealt += u8::from(before.hold.is_none());
        }
        let cleared = state.stack.place(placement);
        let (mut clear, mut attack) = (None, 0);
        if cleared == 0 {
            state.streaks = Streaks::new(0, state.streaks.is_back_to_back_ready());
            state.raise_garbage(self.most_rising);
        } else {
            let is_perfect = state.stack.height() == 0;
            (clear, state.streaks) =
                state.streaks.score(cleared.count_ones(), placement.spin, is_perfect, 1);
            attack = clear.map_or(0, |clear| self.table.rows(clear) + self.growth);
        }
        let cancelled = attack.min(state.waiting.into());
        state.waiting -= cancelled as u8;
        let is_lost = placement.row >= self.visible_rows || self.is_blocked(&state);
        Outcome { state, clear, sent: attack - cancelled, cancelled, is_lost }
    }

    /// Whether the next piece cannot appear. One that is not known may be the widest.
    #[inline]
    fn is_blocked(&self, state: &State) -> bool {
        let next = || self.upcoming(state).first().copied().unwrap_or(Piece::I);
        state.stack.height() > self.entry_row && self.entry(&state.stack, next(), 0).is_none()
    }

    /// The same, seen in a mirror.
    #[cfg(feature = "tuning")]
    pub(super) fn mirrored(&self) -> Self {
        let (columns, width) = (self.now.stack.columns(), self.now.stack.width());
        let stack = Stack::from_columns(width, |x| columns[columns.len() - 1 - x]);
        let now = State { stack, hold: self.now.hold.map(Piece::mirrored), ..self.now };
        Self { now, queue: self.queue.map(Piece::mirrored), falling: None, ..*self }
    }
}
