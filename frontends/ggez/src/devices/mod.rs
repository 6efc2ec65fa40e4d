//! Keyboards and gamepads, in the arcade's terms.

pub mod gamepad;
pub mod keyboard;
