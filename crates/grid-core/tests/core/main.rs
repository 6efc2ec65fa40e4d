//! grid-core through its public API, on a toy game.

mod board_text;
mod conformance;
mod geometry;
mod level;
mod level_text;
mod numbers;
mod replay;
mod session;
mod toy;
mod undo;
