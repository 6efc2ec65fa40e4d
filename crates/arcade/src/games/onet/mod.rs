//! Onet: link pairs of animals. The rules are the crate `onet-path`.
//!
//! The `presenter` keeps the `shows` that are under way and the `news` for a callout. A `refusal`
//! says why a pick failed, with the `obstruction` between twins that no path joins.

mod game;
mod guide;
mod hud;
mod news;
mod obstruction;
mod presenter;
mod refusal;
mod shows;

pub use hud::SCORE_MARK;
pub use obstruction::Obstruction;
pub use onet_path::Onet;
pub use presenter::{OnetPresenter, OnetTile};
pub use refusal::Refusal;
pub use shows::{Finale, Link};
