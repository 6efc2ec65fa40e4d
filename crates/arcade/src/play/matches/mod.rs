//! A match in progress, or its replay being watched. It is written once for all kinds.
//!
//! A `setup` names the rules and the `players`; `racing` makes one of a solo game. A `live`
//! match takes its ticks and moves from a `source`, which is `local` unless a room gives them,
//! and held moves from people's `hands`. It and the `viewer` put the match on a `stage`, of which
//! `view` and `result` tell.

mod hands;
mod live;
mod local;
mod players;
mod racing;
mod result;
mod setup;
mod source;
mod stage;
mod view;
mod viewer;

pub use players::skill_title;
pub use setup::MatchSetup;
pub use source::MatchSource;
