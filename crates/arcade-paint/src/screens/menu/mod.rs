//! Pages, and the dialogs over a game.
//!
//! - `pages` lays a page out under its `header`: as `home`; as the
//!   `path` of a campaign, with a `stop` for each level; or as rows, which `wrapping` fits to the
//!   screen. `scrolling` keeps the focus in view.
//! - `item` paints one item on its `plate`: a `card`, the `play_button`, a `past_game`, a `chooser`
//!   of a value, a `note` to read, a `wide_button`, or a plain one.
//! - `daily` is the page of the day's challenges, and `streak` the item with its flame.
//! - `picture` shows a board in its place, and `badges` has the emblems of modes and the medals.
//! - `dialog` is a panel over a game, and `level_card` the one that opens a level.
//! - `seat` is the card of one who is to play a match, and `score_card` the dialog that follows it.
//! - `room_code` heads a lobby, with the `qr` code that an `exhibit` may show too.

mod badges;
mod card;
mod chooser;
mod daily;
mod dialog;
mod exhibit;
mod header;
mod home;
mod item;
mod level_card;
mod note;
mod pages;
mod past_game;
mod path;
mod picture;
mod plate;
mod play_button;
mod qr;
mod room_code;
mod score_card;
mod scrolling;
mod seat;
mod stop;
mod streak;
mod wide_button;
mod wrapping;

pub use dialog::dialog;
pub use level_card::level_card;
pub use pages::page;
pub use score_card::score_card;
