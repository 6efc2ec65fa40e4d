//! Onet: link pairs of animals. The rules are the crate `onet-path`.
//!
//! The `presenter` keeps the motion of the `tiles`, the `streak`, the `shows` of pairs and endings, and
//! the `news` for a callout. A `refusal` says why a pick failed, with the `obstruction` between twins.

mod editing;
mod game;
mod guide;
mod hud;
mod lesson;
mod news;
mod obstruction;
mod pictures;
mod position;
mod presenter;
mod refusal;
mod shows;
mod streak;
mod tiles;

pub use obstruction::Obstruction;
pub use onet_path::Onet;
pub use presenter::OnetPresenter;
pub use refusal::Refusal;
pub use shows::{Finale, Link};
pub use tiles::OnetTile;
