//! The whole arcade as a state machine: input and time go in; pages, scenes and sounds come out.
//!
//! [`App`], in `application`, is what a frontend calls, and `shown` what it reads.
//! For each input, `routing` decides on an `AppAction`, after `seat_routing` in a match
//! that people share, and the `navigator` carries it out, with a `_flow` for each kind of thing that it
//! handles, the `opening` of what comes from outside, and the store's `replies`, on these parts:
//!
//! - `layers`: the stack of open pages, with the `current_game` or a replay among them;
//! - `storage`: what is asked of the store, and what it last answered;
//! - `preferences`: the settings and the language;
//! - `previews`: the small games that menus show, and `last_boards` those of past games;
//! - `examples`: those that show an idea;
//! - `tryout`: a board on which to try settings;
//! - `toasts`: notices about files.
//!
//! In one of the `rooms`, `online_news` follows what the others do, and `online_view` shows it in the match.

mod application;
mod clip_flow;
mod current_game;
mod daily_flow;
mod daily_game;
mod daily_pictures;
mod device_flow;
mod editor_flow;
mod entry_flow;
mod examples;
mod exhibits;
mod game_flow;
mod last_boards;
mod layers;
mod level_flow;
mod mash_guard;
mod match_words;
mod music;
mod navigator;
mod online_flow;
mod online_news;
mod online_view;
mod opening;
mod own_levels;
mod page_flow;
mod personal_best;
mod play_view;
mod preferences;
mod previews;
mod replies;
mod rooms;
mod routing;
mod seat_routing;
mod seeds;
mod share_flow;
mod shown;
mod storage;
mod toasts;
mod together_flow;
mod touching;
mod tryout;
mod tryout_flow;

pub use application::App;
pub use exhibits::Exhibit;
pub use play_view::{Legend, LessonView, PlayView};
pub use seeds::Seeds;
