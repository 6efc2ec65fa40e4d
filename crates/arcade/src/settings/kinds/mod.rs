//! The kinds of value that a setting can have.
//!
//! `kind` says what each must do. There are `numbers`, `choices` among names, and values that are
//! `written` as text of some form. `earned` is a choice that grows with a campaign's stars.
//! `seats` is the list of who plays a match.

mod choices;
mod earned;
mod kind;
mod numbers;
mod seats;
mod written;

pub use choices::{LanguageChoice, Names, OneOf, Switch};
pub use earned::{Earned, Prize};
pub use kind::{Kind, Shown};
pub use numbers::{Count, Factor, Percent, Time};
pub use seats::Seats;
pub use written::{Address, Colour, Size};
