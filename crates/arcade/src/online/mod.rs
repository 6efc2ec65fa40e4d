//! A player's stay in a room.
//!
//! A `visit` passes messages between the room's `client` and the socket, and keeps the `view` that
//! pages are made from. The `source` gives its match to the stage. A `ticket` gets the seat back
//! after a reload. `words` has what the room's answers mean, and `link` finds a room in a text.

mod client;
mod link;
mod source;
mod ticket;
mod view;
mod visit;
mod words;

pub use link::names_a_room;
pub(crate) use link::{is_for_this_machine, page_of, read_link};
pub(crate) use ticket::Ticket;
pub(crate) use view::RoomView;
pub(crate) use visit::{Founding, Visit};
pub(crate) use words::{emote_on, emote_title, ending_in_words, refusal_in_words};
