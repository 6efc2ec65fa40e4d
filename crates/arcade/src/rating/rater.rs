use std::{
    fmt,
    pin::Pin,
    sync::Arc,
    task::{Context, Poll, Waker},
};

use grid_core::level::{self, LevelError};

use super::{judge::Judge, meter::Meter, result::Rating};
use crate::{game_id::GameId, with_game};

/// The job of rating one level. Dropping it gives the job up.
pub struct Rater {
    meter: Arc<Meter>,
    job: Pin<Box<dyn Future<Output = Rating> + Send>>,
    rating: Option<Rating>,
}

impl Rater {
    pub fn new(game: GameId, level_text: &str) -> Result<Self, LevelError> {
        let meter = Arc::new(Meter::default());
        let judges_meter = meter.clone();
        let job: Pin<Box<dyn Future<Output = Rating> + Send>> = with_game!(game, G => {
            let level = level::parse::<G>(level_text)?;
            Box::pin(async move { G::rate(&level, &judges_meter).await })
        });
        Ok(Self { meter, job, rating: None })
    }

    /// Does a millisecond or two of work. A deal or a bot's choice is never split, so on the
    /// largest boards a slice is longer.
    pub fn advance(&mut self) {
        if self.rating.is_none()
            && let Poll::Ready(rating) =
                self.job.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        {
            self.rating = Some(rating);
        }
    }

    /// From 0 to 1. It never falls.
    pub fn progress(&self) -> f32 {
        if self.rating.is_some() { 1.0 } else { self.meter.progress() }
    }

    /// Once the job is done.
    pub fn rating(&self) -> Option<&Rating> {
        self.rating.as_ref()
    }
}

impl fmt::Debug for Rater {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rater").field("rating", &self.rating).finish_non_exhaustive()
    }
}

impl Rating {
    /// The level with every proposal taken and its comments kept. A text that is no level of the
    /// game comes back as it is.
    pub fn applied_to(&self, game: GameId, level_text: &str) -> String {
        let applied = with_game!(game, G => level::parse_draft::<G>(level_text).ok().and_then(|level| {
            let level = self.proposals.iter().copied().fold(level, G::accept);
            level::rewrite::<G>(level_text, &level).ok()
        }));
        applied.unwrap_or_else(|| level_text.into())
    }
}
