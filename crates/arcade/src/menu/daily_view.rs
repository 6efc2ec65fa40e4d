//! What the daily pages are about.

use std::cmp::Ordering;

use crate::{
    daily::{Challenge, Mark},
    day::Day,
    game_id::GameId,
};

/// What the daily page shows.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct DailyView {
    /// `None` is today, and follows the date past midnight.
    pub day: Option<Day>,
    /// How many times the calendar has been turned back.
    pub turned_back: i32,
    /// The game whose challenge has the focus at first.
    pub game: Option<GameId>,
}

/// The challenge that is being played.
#[derive(Clone, Copy, Debug)]
pub(crate) struct DailyPlay {
    pub challenge: Challenge,
    /// Any other game of it is practice.
    pub is_first_try: bool,
}

/// A day of the calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CalendarDay {
    pub day: Day,
    pub against_today: Ordering,
    /// Whether the page has its challenges.
    pub is_shown: bool,
    /// In the order of the games.
    pub marks: [Mark; 4],
}

impl CalendarDay {
    pub fn wins(self) -> usize {
        self.marks.iter().filter(|mark| mark.is_won()).count()
    }
}
