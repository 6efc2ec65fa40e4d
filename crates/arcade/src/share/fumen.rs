//! A pasted fumen, as games of Blocks.

use std::{fmt::Display, sync::Arc};

use grid_core::Game;
use tetris::Tetris;

use super::refusal::Refusal;
use crate::play::{GameSetup, Setup};

#[derive(Clone, Debug)]
pub struct Fumen(Arc<tetris::Fumen>);

impl Fumen {
    /// `None` if the text has none.
    pub(super) fn find(text: &str) -> Option<Result<Self, Refusal>> {
        Some(tetris::Fumen::from_pasted(text)?.map(|fumen| Self(fumen.into())).map_err(refusal))
    }

    pub fn page_count(&self) -> usize {
        self.0.page_count()
    }

    /// The board, the piece and the queue of a page, from 1.
    pub fn setup(&self, page: usize) -> Result<Arc<dyn Setup>, Refusal> {
        let config = self.0.page(page).map_err(refusal)?.to_config().map_err(refusal)?;
        Tetris::new(&config, 0).map_err(refusal)?;
        Ok(Arc::new(GameSetup::<Tetris>::new(config)))
    }
}

fn refusal(cause: impl Display) -> Refusal {
    Refusal::BadFumen(cause.to_string())
}
