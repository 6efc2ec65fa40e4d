//! A day in UTC, which begins at the same moment for everyone.

use std::{fmt, str::FromStr};

use jiff::{Span, Timestamp, civil::Date, tz::TimeZone};
use serde::{Deserialize, Serialize};

use crate::text::{Language, Phrase};

/// A day from 1970 to 9999. As text it is `2027-01-05`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Day(Date);

/// Why a text is not a [`Day`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DayError {
    #[error("write a date as year-month-day, such as 2027-01-05")]
    Form,
    #[error("the calendar has no such day")]
    NoSuchDay,
    #[error("there is no challenge before {}", Day::FIRST)]
    TooEarly,
}

impl Day {
    pub const FIRST: Self = Self(Date::constant(1970, 1, 1));
    pub const IN_WEEK: usize = 7;

    pub fn of(time: Timestamp) -> Self {
        Self(TimeZone::UTC.to_datetime(time).date()).max(Self::FIRST)
    }

    /// So many days later, or earlier if negative. `None` past either end.
    pub fn plus(self, days: i32) -> Option<Self> {
        let date = self.0.checked_add(Span::new().try_days(days).ok()?).ok()?;
        Some(Self(date)).filter(|&day| day >= Self::FIRST)
    }

    /// From 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> usize {
        self.0.weekday().to_monday_zero_offset() as usize
    }

    /// The short name of its day of the week.
    pub fn weekday_name(self, language: Language) -> &'static str {
        language.say(Phrase::Weekdays).split(' ').nth(self.weekday()).unwrap_or_default()
    }

    /// Its number in its month.
    pub fn number(self) -> i8 {
        self.0.day()
    }

    /// What the clocks of a zone show when it ends.
    pub(crate) fn ends_at(self, zone: &TimeZone) -> Option<String> {
        let end = TimeZone::UTC.to_timestamp(self.plus(1)?.0.into()).ok()?;
        Some(zone.to_datetime(end).strftime("%H:%M").to_string())
    }

    /// As a calendar has it: the number alone, but with the month on the first of each.
    pub fn in_calendar(self, language: Language) -> String {
        if self.number() == 1 { self.short(language) } else { self.number().to_string() }
    }

    /// With no year.
    pub fn short(self, language: Language) -> String {
        self.0.strftime(language.say(Phrase::ShortDayFormat)).to_string()
    }

    pub fn long(self, language: Language) -> String {
        self.0.strftime(language.say(Phrase::DayFormat)).to_string()
    }
}

impl FromStr for Day {
    type Err = DayError;

    fn from_str(text: &str) -> Result<Self, DayError> {
        let numbers: Vec<_> = text.trim().split('-').collect();
        let [year, month, day] = numbers[..] else { return Err(DayError::Form) };
        let is_plain = numbers.iter().all(|part| part.bytes().all(|byte| byte.is_ascii_digit()));
        // A shorter first number may be a day or a month, as many countries write dates.
        let (true, 4, Ok(year), Ok(month), Ok(day)) =
            (is_plain, year.len(), year.parse(), month.parse(), day.parse())
        else {
            return Err(DayError::Form);
        };
        let day = Self(Date::new(year, month, day).map_err(|_| DayError::NoSuchDay)?);
        if day < Self::FIRST { Err(DayError::TooEarly) } else { Ok(day) }
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl TryFrom<String> for Day {
    type Error = DayError;

    fn try_from(text: String) -> Result<Self, DayError> {
        text.parse()
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}
