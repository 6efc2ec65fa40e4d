//! Internal to Grid Arcade: the arcade in a window.
//!
//! `window` owns the event loop, and `devices` turns its events into the arcade's input. Each
//! frame, `screens` and `boards` describe the picture to a `paint::Painter`, which makes one mesh
//! over one atlas; only `renderer` touches the GPU.

mod art;
mod audio;
mod boards;
mod devices;
mod frame_times;
mod paint;
mod renderer;
mod screens;
mod window;

pub use screens::Picture;
pub use window::{WindowError, run};
