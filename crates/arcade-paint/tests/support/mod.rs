//! What the tests, the contact sheet and the benchmark share.
//!
//! `tour` brings an arcade to every screen, and `moments` to each big show, with the help of `driver`. `renderer` draws a frame
//! with no GPU, as a `picture`.

pub mod daily_tour;
pub mod driver;
pub mod editor_tour;
mod levels_tour;
pub mod matches;
#[path = "../../../arcade/tests/arcade/memory_server.rs"]
mod memory_server;
pub mod moments;
mod online_tour;
pub mod picture;
pub mod renderer;
pub mod seats_tour;
pub mod sharing;
pub mod tour;
mod training;
