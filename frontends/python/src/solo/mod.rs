//! The five environments for one player.
//!
//! `any_env` hides which game it is, and `run` plays its episodes one after another. Python holds
//! one run in a `Single` and many in a `Batch`, whose `workers` fill its `outputs`.

mod any_env;
mod batch;
mod history;
mod outputs;
mod run;
mod single;
mod teacher;
mod workers;

pub use any_env::solo_config;
pub use batch::Batch;
pub use single::Single;
