//! Onet: link pairs of animals. The rules are the crate `onet-path`.

mod game;
mod guide;
mod hud;
mod lesson;
mod presenter;

pub use onet_path::Onet;
pub use presenter::{Link, OnetPresenter, OnetTile};
