//! The whole arcade as a state machine: input and time go in; pages, scenes and sounds come out.
//!
//! [`App`], in `application`, is what a frontend calls. For each input, `routing` decides on an
//! `AppAction`, and the `navigator` carries it out on these parts:
//!
//! - `layers`: the stack of open pages, with the `current_game` or a replay among them;
//! - `storage`: what is asked of the store, and what it last answered;
//! - `preferences`: the settings and the language;
//! - `previews`: the games that move behind the menus;
//! - `toasts`: notices about files.

mod application;
mod current_game;
mod examples;
mod layers;
mod mash_guard;
mod music;
mod navigator;
mod personal_best;
mod play_view;
mod preferences;
mod previews;
mod routing;
mod seeds;
mod storage;
mod toasts;

pub use application::App;
pub use play_view::{Legend, LessonView, PlayView};
pub use seeds::Seeds;
