//! Input devices, in the arcade's terms.
//!
//! [`Devices`] reads the window's events: `keyboard`, and the mouse, its wheel and fingers.
//! [`Gamepads`] are polled.

mod events;
mod gamepad;
mod intent;
mod keyboard;

pub use events::Devices;
pub use gamepad::Gamepads;
pub use intent::Intent;
