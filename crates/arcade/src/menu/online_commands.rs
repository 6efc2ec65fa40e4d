//! The pages of a room, and what their items can do.

use std::sync::Arc;

use arcade_match::{ContestConfig, Player, Who};
use arcade_net::{MemberId, Request, RoomCode};
use grid_core::matches::Seat;

use super::together_commands::MatchPlan;
use crate::play::MatchSetup;

#[derive(Clone, Debug)]
pub(crate) enum OnlinePage {
    /// With what a new room would play.
    Start(RoomPlan),
    /// The lobby, or why the player is not in it.
    Room,
    Invitation,
    /// The host's choice of the next match. The room hears of it when the page is closed.
    Match(RoomPlan),
    FreeSeat(Seat),
    Member(MemberId),
    ConfirmLeave,
}

#[derive(Clone, Debug)]
pub(crate) enum OnlineCommand {
    Enter(Entrance),
    /// After the visit has ended.
    TryAgain,
    Ask(Request),
    /// Asks, and closes the dialog.
    Settle(Request),
    ShowMatch,
    Resign,
    Leave,
}

/// A way into a room that needs a server.
#[derive(Clone, Debug)]
pub(crate) enum Entrance {
    Host(RoomPlan),
    Join(RoomCode),
}

/// A match whose players are not yet known.
#[derive(Clone, Debug)]
pub(crate) struct RoomPlan {
    pub plan: Arc<MatchPlan>,
    /// It may be more than the match has.
    pub seats: usize,
    pub wins: u8,
}

impl RoomPlan {
    pub(crate) const FEWEST_SEATS: usize = 2;

    pub(crate) fn new(plan: Arc<MatchPlan>) -> Self {
        Self { seats: plan.setup.players().len(), wins: plan.setup.wins(), plan }
    }

    pub(crate) fn setup(&self) -> MatchSetup {
        let seats = Seat::all(self.seats.min(self.plan.setup.most_seats()));
        let players = seats.map(|seat| Player::at(seat, Who::Remote)).collect();
        self.plan.setup.clone().with_players(players).with_wins(self.wins)
    }

    pub(crate) fn config(&self) -> ContestConfig {
        self.setup().contest_config().clone()
    }
}
