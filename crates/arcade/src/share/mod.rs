//! Deals, levels and replays as short codes. `docs/sharing.md` gives the format.
//!
//! A [`Shared`] thing becomes a `code` in three steps, and comes back through the same three:
//! `contents` writes it as bytes, `packing` compresses those, and `letters` spells the result.
//! `pasted` reads whatever a player typed, which may be a `fumen`, or gives the `refusal`.
//! An `offer` has the code with its link and its `qr` code. A `clip` is ten seconds of a replay.

mod actions;
mod clip;
mod code;
mod contents;
mod fumen;
mod letters;
mod offer;
mod packing;
mod pasted;
mod qr;
mod refusal;
mod shared;

pub use clip::CLIP_FRAME;
pub(crate) use clip::Clip;
pub use code::{link, read_code};
pub use fumen::Fumen;
pub(crate) use offer::Offer;
pub use pasted::{Pasted, read};
pub use qr::QrCode;
pub use refusal::{Refusal, TooLong};
pub use shared::Shared;
