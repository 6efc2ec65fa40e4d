//! The level editor.
//!
//! `layout` finds room for the `draft_board`, the `bars` that hold the name, the status and
//! the tabs, and the `panel` of the open tab, which may be the bots' `report`. All press `buttons`.

mod bars;
mod buttons;
mod draft_board;
mod layout;
mod panel;
mod report;

pub use layout::paint;
