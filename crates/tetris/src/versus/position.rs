//! What a seat knows, for the bot.

use grid_core::matches::Seat;

use super::Versus;
use crate::think::Position;

impl Position {
    /// What a seat sees: also the garbage that arrives before its next step, and its rival's stack.
    /// There is none for a seat that cannot play on.
    pub fn in_versus(round: &Versus, seat: Seat) -> Option<Self> {
        let incoming = |seat, wait| {
            let due = round.travelling().iter().filter(|attack| attack.to == seat);
            let due = due.filter(|attack| attack.arrives <= round.now() + wait);
            due.fold(round.meter(seat), |rows, attack| rows.saturating_add(attack.rows))
        };
        let rival = round.target(seat)?;
        let well = round.board(rival)?;
        let room = u32::from(well.size().height.saturating_sub(well.board().height()));
        let room = room.saturating_sub(incoming(rival, round.timings().travel));
        let position = Self::of(round.board(seat)?)?.with_waiting(incoming(seat, round.wait(seat)));
        Some(position.with_rival(round.attack_table(), round.growth(), room as u8))
    }
}
