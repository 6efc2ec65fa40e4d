//! What the editor needs to know of a game. Nothing here names one.
//!
//! A game implements [`Editable`]. Its goals and limits are each a [`Field`], whose numbers and words
//! are a [`Dial`]. What is wrong with a draft is a [`Fault`].

mod dial;
mod editable;
mod fault;

pub use dial::Dial;
pub(crate) use dial::{UNLIMITED, rungs};
pub use editable::{Editable, Field};
pub use fault::Fault;
