//! Internal to Grid Arcade: the arcade in a window. It gives `arcade`, `arcade-paint` and
//! `arcade-audio` a surface, a speaker and input devices, and nothing else.
//!
//! | Module | Job |
//! |---|---|
//! | `start` | [`run`], which opens all of these |
//! | `event_loop` | passes events and time to the arcade, and decides when to draw and to sleep |
//! | `devices` | keys, mouse, fingers, wheel and gamepads, as the arcade's input |
//! | `exchange` | the clipboard, and files that are saved |
//! | `presence` | whether the window is seen, and has the focus |
//! | `window`, `renderer` | a painted frame, on the GPU |
//! | `speaker` | the mixer's samples, on the sound device |
//! | `signals`, `last_save` | keeping the game however the program ends |
//! | `error` | why there is no window |
//! | `console` | no console beside the window, on Windows |

#[cfg(windows)]
mod console;
mod devices;
mod error;
mod event_loop;
mod exchange;
mod last_save;
mod presence;
mod renderer;
mod signals;
mod speaker;
mod start;
mod window;

pub use error::WindowError;
pub use start::run;
