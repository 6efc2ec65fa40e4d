//! What the referee knows of the person in one seat.

use std::time::Duration;

use arcade_match::{AnyMove, AnyRound, Contest, ContestMove};
use grid_core::{
    Ticks,
    matches::{Match, Seat},
};

use crate::{allowance::Allowance, limits, lobby::MemberId, timeline::ticks_in};

/// The ticks from one of the referee's looks at the clock to the next.
pub(super) const BEAT: Ticks = Ticks(6);
/// How far behind the clock a promise may be, and still be waited for.
const GRACE: Ticks = Ticks(ticks_in(limits::LONGEST_HOLD_UP).0 - BEAT.0);
/// How far behind it must be before the others are told.
const NOTICEABLE: Ticks = Ticks(60);
/// How far ahead of the room's clock a client's may be.
const LEAD: Ticks = Ticks(30);
const MOVES: Allowance = Allowance::new(128, Duration::from_millis(10));

#[derive(Clone, Debug)]
pub(super) struct Place {
    pub seat: Seat,
    pub member: MemberId,
    pub allowance: Allowance,
    /// It makes no more moves before this tick.
    promise: Ticks,
    heard_at: Ticks,
    came_back_at: Ticks,
    /// Since when the others have waited for a move of it.
    awaited_since: Ticks,
    may_hold_keys: bool,
}

impl Place {
    pub fn new(seat: Seat, member: MemberId) -> Self {
        Self {
            seat,
            member,
            allowance: MOVES,
            promise: Ticks::ZERO,
            heard_at: Ticks::ZERO,
            came_back_at: Ticks::ZERO,
            awaited_since: Ticks::ZERO,
            may_hold_keys: false,
        }
    }

    pub fn promise(&mut self, tick: Ticks, clock: Ticks) {
        self.promise = self.promise.max(tick.min(clock + LEAD));
        self.heard_at = clock;
    }

    /// The tick of a move: its own, unless that is confirmed, promised away or far in the future.
    pub fn stamp(
        &mut self,
        wanted: Ticks,
        action: ContestMove,
        open: Ticks,
        clock: Ticks,
    ) -> Ticks {
        self.promise(wanted, clock);
        self.may_hold_keys |=
            matches!(action, ContestMove::Play(AnyMove::Tetris(tetris::Action::Press(_))));
        self.promise.max(open)
    }

    /// A tick after all that it has done, so that what the room does for it changes none of that.
    pub fn next_tick(&mut self, open: Ticks) -> Ticks {
        self.promise = (self.promise + Ticks::ONE).max(open);
        self.promise
    }

    /// The tick that it keeps from being confirmed, unless it has fallen too far behind.
    pub fn holds_up(&self, clock: Ticks) -> Option<Ticks> {
        Some(self.promise).filter(|&promise| promise + GRACE >= clock)
    }

    pub fn is_silent(&self, clock: Ticks) -> bool {
        self.heard_at + GRACE < clock
    }

    pub fn is_stalled(&self, clock: Ticks) -> bool {
        self.promise + NOTICEABLE < clock
    }

    /// Returns whether any key may have been down.
    pub fn let_go(&mut self) -> bool {
        std::mem::take(&mut self.may_hold_keys)
    }

    /// Gives it time to catch up.
    pub fn come_back(&mut self, clock: Ticks) {
        self.came_back_at = clock;
    }

    pub fn note_move(&mut self, tick: Ticks) {
        self.awaited_since = self.awaited_since.max(tick);
    }

    /// Whether it has been gone too long, or has kept the others waiting too long.
    pub fn must_resign(&mut self, game: &Contest, clock: Ticks) -> bool {
        if !is_awaited(game, self.seat) {
            self.awaited_since = clock;
        }
        clock > self.promise.max(self.came_back_at) + ticks_in(limits::COMEBACK)
            || clock > self.awaited_since + ticks_in(limits::PATIENCE)
    }
}

fn is_awaited(game: &Contest, seat: Seat) -> bool {
    match game.round() {
        _ if game.is_between_rounds() => !game.is_ready(seat),
        AnyRound::Turns(turns) => turns.turn() == seat,
        round => round.is_playing(seat),
    }
}
