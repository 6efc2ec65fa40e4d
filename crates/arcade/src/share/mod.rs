//! Deals, levels and replays as short codes. `docs/sharing.md` gives the format.
//!
//! A [`Shared`] thing becomes a `code` in three steps, and comes back through the same three:
//! `contents` writes it as bytes, `packing` compresses those, and `letters` spells the result.
//! `pasted` reads whatever a player typed, or gives the `refusal`. `qr` is for cameras.

mod actions;
mod code;
mod contents;
mod letters;
mod packing;
mod pasted;
mod qr;
mod refusal;
mod shared;

pub use code::{link, read_code};
pub use pasted::{Pasted, read};
pub use qr::QrCode;
pub use refusal::{Refusal, TooLong};
pub use shared::Shared;
