//! grid-core through its public API, on a toy game.

mod board_text;
mod conformance;
mod geometry;
mod level;
mod level_text;
mod numbers;
mod pasted;
mod replay;
mod session;
mod snapshots;
mod spaces;
mod toy;
mod undo;
