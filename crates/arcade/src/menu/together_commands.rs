//! The pages that lead to a match, and what their items can do.

use std::sync::Arc;

use grid_core::matches::Seat;

use crate::{
    game_id::GameId,
    games::{all_settings, blocks},
    play::MatchSetup,
    settings::{LineUp, Settings},
    store::FileId,
};

/// What is to be played. Who plays it is in the settings.
#[derive(Clone, Debug)]
pub(crate) struct MatchPlan {
    pub setup: MatchSetup,
    /// The player's own level, if it is a race of one.
    pub own_level: Option<FileId>,
}

#[derive(Clone, Debug)]
pub(crate) enum TogetherPage {
    Seats,
    /// Asks who is to take a free seat.
    Add,
    /// With its index.
    Seat(usize),
}

#[derive(Clone, Debug)]
pub(crate) enum TogetherCommand {
    /// With a line-up that fits it.
    Start(Arc<MatchPlan>, LineUp),
    /// Takes the line-up before or after.
    Step {
        back: LineUp,
        forward: LineUp,
    },
    /// Takes the line-up, and closes the page.
    Settle(LineUp),
    /// Leaves the match for its seat page.
    ChangeSeats,
    /// Gives the free half of the keyboard to the seat that waits for a gamepad.
    UseKeyboard,
    RaceFile(FileId),
    RaceText(Arc<str>),
}

impl MatchPlan {
    pub(crate) fn new(setup: MatchSetup) -> Arc<Self> {
        Arc::new(Self { setup, own_level: None })
    }

    /// The game's own match, or else a race.
    pub(crate) fn first_of(game: GameId) -> Option<Arc<Self>> {
        game.match_modes().into_iter().next().map(Self::new)
    }

    pub(crate) fn seated(&self, line_up: &LineUp, general: &Settings) -> MatchSetup {
        let mut setup =
            self.setup.clone().with_players(line_up.players()).with_wins(line_up.wins.count());
        for (seat, choice) in Seat::all(line_up.seats.len()).zip(&line_up.seats) {
            if choice.has_own_handling() {
                let own = choice.settings(general, all_settings());
                setup = setup.with_handling(seat, blocks::handling(&own));
            }
        }
        setup
    }
}
