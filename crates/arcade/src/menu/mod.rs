//! Menus as data. A painter lays a [`Page`] out; what its items say and do is decided here.
//!
//! `build` makes the page of a `PageId` from a `Context`. Choosing an item gives a `Command`,
//! which the app carries out. `focus` says where the arrow keys lead.
//!
//! - The way to a game: `home`, a `game_page` whose Play follows `suggestion`, the `campaign`, the
//!   `suspended` games and the `guide`.
//! - The `daily` challenges, and the `daily_view` that says which are shown.
//! - Playing `together`: the pages round a match, and the `seat_parts` that they show.
//! - Playing `online`: the way into a room, its lobby, and the dialogs over its match.
//! - Past games: `records` and `replays`.
//! - The player's own: `my_levels`, a `new_level`, and the `entry` of a name or a code.
//! - Over a game: `dialogs`, and the `end_card` with its `verdict`.

mod build;
mod campaign;
mod command;
mod context;
mod controls;
mod daily;
mod daily_view;
mod dialogs;
mod end_card;
mod entry;
mod focus;
mod game_page;
mod guide;
mod home;
mod level_card;
mod my_levels;
mod new_level;
mod online;
mod online_commands;
mod page;
mod records;
mod replays;
mod seat_parts;
mod settings_pages;
mod sharing;
mod sharing_commands;
mod suggestion;
mod suspended;
mod together;
mod together_commands;
mod verdict;

pub(crate) use build::build;
pub(crate) use campaign::focus_level_after;
pub use command::LevelSource;
pub(crate) use command::{Command, Entry, PageId, Purpose};
pub(crate) use context::{Context, Finished};
pub use daily_view::CalendarDay;
pub(crate) use daily_view::{DailyPlay, DailyView};
pub(crate) use focus::ShownLines;
pub(crate) use online_commands::{Entrance, OnlineCommand, OnlinePage};
pub use page::{Idea, Item, Layout, Look, MEDALS, Page};
pub use seat_parts::{KeyHint, ScoreLine, SeatCard};
pub(crate) use sharing_commands::{SharingCommand, SharingPage};
pub(crate) use together::Capacity;
pub(crate) use together_commands::{MatchPlan, TogetherCommand, TogetherPage};
pub use verdict::Verdict;
