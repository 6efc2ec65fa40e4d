//! The pages of sharing, and what their items can do.

use std::sync::Arc;

use grid_core::Ticks;

use crate::{
    play::Setup,
    share::{Fumen, Offer, Shared},
    store::Outcome,
};

#[derive(Clone, Debug)]
pub(crate) enum SharingPage {
    /// What can be shared of one game, and where in its replay an animated picture would start.
    Offers {
        offers: Arc<[Offer]>,
        shown: usize,
        clip_start: Option<Ticks>,
    },
    /// It has `percent_done` only while the picture is being made.
    Clip {
        setup: Arc<dyn Setup>,
        span: [Ticks; 2],
        percent_done: Option<u32>,
    },
    /// What a code held. Only a replay has an `outcome`.
    Received {
        shared: Shared,
        goal: String,
        outcome: Option<Outcome>,
    },
    /// With one of its pages, from 1.
    Fumen {
        fumen: Fumen,
        page: usize,
    },
    Seed {
        seed: u64,
        setup: Arc<dyn Setup>,
    },
}

#[derive(Clone, Debug)]
pub(crate) enum SharingCommand {
    /// Offers the game that is being played.
    ShareGame,
    SaveFile(Shared),
    Watch(Arc<str>),
    PlayDeal(Arc<dyn Setup>, u64),
    TurnFumen,
    OpenClip(Shared, Ticks),
    ShiftClip,
    MakeClip,
    StopClip,
}
