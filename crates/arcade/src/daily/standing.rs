//! How the player has fared.

use grid_core::{Stars, Status};

use super::challenge::Challenge;
use crate::{
    day::Day,
    store::{DailyLog, FirstTry},
};

/// How the first try at a challenge stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Untried,
    /// It is suspended, or was given up, or the deal was seen before it could be tried.
    Unfinished,
    Lost,
    /// Blocks gives no stars.
    Won(Stars),
}

impl Mark {
    pub fn of(challenge: Challenge, log: &DailyLog) -> Self {
        let Some(first) = log.get(challenge.day, challenge.game) else { return Self::Untried };
        match first.result.map(|result| (result.status, result.stars)) {
            Some((Status::Won, stars)) => Self::Won(stars),
            Some((Status::Lost, _)) => Self::Lost,
            _ => Self::Unfinished,
        }
    }

    pub fn is_won(self) -> bool {
        matches!(self, Self::Won(_))
    }
}

/// Days in a row on each of which some first try was won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// It is not broken until a whole day has passed with no win.
    pub present: u32,
    pub longest: u32,
}

impl Streak {
    pub fn on(today: Day, log: &DailyLog) -> Self {
        let is_won = |it: &&FirstTry| it.result.is_some_and(|end| end.status == Status::Won);
        let mut days: Vec<_> = log.tries().iter().filter(is_won).map(|it| it.day).collect();
        days.dedup();
        days.retain(|&day| day <= today);
        let runs = days.chunk_by(|&day, &next| day.plus(1) == Some(next));
        let is_alive = days.last().is_some_and(|&last| last.plus(1).is_none_or(|it| it >= today));
        let lengths = runs.map(|run| run.len() as u32);
        Self {
            present: lengths.clone().next_back().filter(|_| is_alive).unwrap_or(0),
            longest: lengths.max().unwrap_or(0),
        }
    }
}
