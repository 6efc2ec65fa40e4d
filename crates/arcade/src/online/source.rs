use std::{mem, time::Duration};

use arcade_match::{Contest, ContestEvent, ContestIllegal, ContestMove, Who};
use grid_core::{
    Game, Session,
    matches::{Seat, SeatMove},
};

use super::client::SharedClient;
use crate::play::{MatchSetup, MatchSource, Playing};

/// The room's match, as the client last had it. It holds copies, since the client is shared.
#[derive(Debug)]
struct RoomSource {
    client: SharedClient,
    shown: Contest,
    confirmed: Session<Contest>,
    tick_fraction: f32,
    /// Whether a frame has begun since the copies were made.
    is_due: bool,
    is_corrected: bool,
}

/// The client's match from where it stands. It must be closed before the next one begins.
pub(super) fn play(shared: &SharedClient) -> Option<Box<dyn Playing>> {
    let mut client = shared.lock();
    client.take_news();
    let current = client.current_match()?;
    let mut players = current.players().to_vec();
    if let Some(own) = current.seat().and_then(|seat| players.get_mut(seat.index())) {
        own.who = Who::Human;
    }
    let setup = MatchSetup::new(current.confirmed().config().clone(), players);
    Some(setup.play_from(Box::new(RoomSource {
        client: shared.clone(),
        shown: current.game().clone(),
        confirmed: current.confirmed().clone(),
        tick_fraction: current.tick_fraction(),
        is_due: false,
        is_corrected: false,
    })))
}

impl RoomSource {
    fn copy(&mut self, events: &mut Vec<ContestEvent>) {
        let mut client = self.client.lock();
        let mut news = client.take_news();
        events.append(&mut news.events);
        self.is_corrected |= news.corrected || news.skipped;
        let Some(current) = client.current_match() else { return };
        self.shown.clone_from(current.game());
        self.tick_fraction = current.tick_fraction();
        let extent = |session: &Session<Contest>| (session.now(), session.actions().len());
        if extent(&self.confirmed) != extent(current.confirmed()) {
            self.confirmed.clone_from(current.confirmed());
        }
    }
}

impl MatchSource for RoomSource {
    fn shown(&self) -> &Contest {
        &self.shown
    }

    fn confirmed(&self) -> &Session<Contest> {
        &self.confirmed
    }

    /// The room's clock sets the pace.
    fn pass(&mut self, _: Duration) {
        self.is_due = true;
    }

    fn advance(&mut self, events: &mut Vec<ContestEvent>) -> bool {
        if self.is_due {
            self.copy(events);
        }
        mem::take(&mut self.is_due)
    }

    fn tick_fraction(&self) -> f32 {
        self.tick_fraction
    }

    fn play(
        &mut self,
        seat: Seat,
        own: ContestMove,
        events: &mut Vec<ContestEvent>,
    ) -> Result<(), ContestIllegal> {
        if self.client.lock().play(own) {
            self.copy(events);
            return Ok(());
        }
        // The board shows why the rules refuse a move, which the client does not say.
        self.shown.clone().apply(SeatMove(seat, own), &mut ())
    }

    fn take_correction(&mut self) -> bool {
        mem::take(&mut self.is_corrected)
    }

    fn can_wait(&self) -> bool {
        false
    }
}
