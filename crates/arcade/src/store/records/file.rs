//! The records as they are stored, and how a finished game changes them.

use std::{cmp::Reverse, collections::BTreeMap};

use grid_core::{LevelNumber, Stars, Status, Ticks};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::tallies::{Progress, Tally, Totals};
use crate::{
    game_id::GameId,
    sorting::sort_by_key,
    store::{
        careful_files::{Unusable, parse_up_to},
        name::StoredName,
    },
    text::{self, Language},
};

const FIRST_FORMAT: u32 = 1;
/// Only records that have been exported or imported need this, the newest.
pub(super) const FORMAT_WITH_TALLIES: u32 = 2;
pub(super) const PLACES: usize = 10;

/// Games that are compared with each other.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Category {
    pub mode: String,
    /// Only for a level of the built-in campaign.
    pub level: Option<LevelNumber>,
    /// The choices made in the menu, by name. A config that no menu makes has `custom` alone.
    pub options: BTreeMap<String, String>,
}

/// What makes one result better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    /// More points, and then less time.
    Score,
    /// Less time. A race that is not won has no place.
    Time,
}

impl Ranking {
    /// The figure that a game is ranked by.
    pub(crate) fn result(self, score: u64, time: Ticks, language: Language) -> String {
        match self {
            Self::Score => language.number(score),
            Self::Time => text::stopwatch(time),
        }
    }

    /// The better result has the lower key.
    pub(super) fn key(self, record: &Record) -> (Reverse<u64>, Ticks) {
        (Reverse(if self == Self::Score { record.score } else { 0 }), record.ticks)
    }
}

/// How a game ended, as far as records care.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub game: GameId,
    pub category: Category,
    pub ranking: Ranking,
    pub status: Status,
    pub score: u64,
    pub time: Ticks,
    pub stars: Stars,
    /// With a bot, undo or a takeover, a game counts for nothing.
    pub assisted: bool,
    /// A deal that the player has had before earns stars, but no place among the best.
    pub deal_seen: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub score: u64,
    pub ticks: Ticks,
    pub date: Timestamp,
    pub replay: StoredName,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Leaderboard {
    pub category: Category,
    pub best: Vec<Record>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    pub(super) format: u32,
    pub(super) totals: Totals,
    pub(super) levels: BTreeMap<LevelNumber, Progress>,
    pub(super) boards: Vec<Leaderboard>,
    /// The parts of the totals and the losses that other devices may know of, by id.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) tallies: BTreeMap<String, Tally>,
}

impl Default for Records {
    fn default() -> Self {
        Self {
            format: FIRST_FORMAT,
            totals: Totals::default(),
            levels: BTreeMap::new(),
            boards: Vec::new(),
            tallies: BTreeMap::new(),
        }
    }
}

impl Records {
    pub(in crate::store) fn parse(json: &str) -> Result<Self, Unusable> {
        parse_up_to(FORMAT_WITH_TALLIES, json)
    }

    pub(in crate::store) fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("records are plain data") + "\n"
    }

    pub fn totals(&self) -> Totals {
        self.totals
    }

    pub fn progress(&self, level: LevelNumber) -> Progress {
        self.levels.get(&level).copied().unwrap_or_default()
    }

    /// The best results of a category, best first.
    pub fn best(&self, category: &Category) -> &[Record] {
        self.boards
            .iter()
            .find(|board| &board.category == category)
            .map_or(&[], |board| &board.best)
    }

    /// Every category that has a result.
    pub fn categories(&self) -> impl Iterator<Item = &Category> {
        self.boards.iter().map(|board| &board.category)
    }

    pub(in crate::store) fn replays(&self) -> impl Iterator<Item = &StoredName> {
        self.boards.iter().flat_map(|board| &board.best).map(|record| &record.replay)
    }

    pub(crate) fn add(&mut self, outcome: &Outcome, replay: &StoredName) {
        let won = outcome.status == Status::Won;
        self.totals =
            self.totals.plus(Totals { games: 1, wins: won.into(), ticks: outcome.time.into() });

        if let Some(level) = outcome.category.level {
            let progress = self.levels.entry(level).or_default();
            progress.stars = progress.stars.max(outcome.stars);
            progress.losses =
                progress.losses.saturating_add((outcome.status == Status::Lost).into());
        }

        let places = match outcome.ranking {
            Ranking::Score => outcome.score > 0,
            Ranking::Time => won,
        };
        if places && !outcome.deal_seen {
            let best = self.board_mut(&outcome.category);
            let date = replay.time().unwrap_or_default();
            best.push(Record {
                score: outcome.score,
                ticks: outcome.time,
                date,
                replay: replay.clone(),
            });
            // The sort is stable, so of two equal results the earlier stays ahead.
            sort_by_key(best, |record| outcome.ranking.key(record));
            best.truncate(PLACES);
        }
    }

    /// Returns whether anything moved. Results that `to` has are never replaced.
    pub(in crate::store) fn move_board(&mut self, from: &Category, to: Category) -> bool {
        let is_free = self.best(&to).is_empty();
        let board = self.boards.iter_mut().find(|board| is_free && board.category == *from);
        board.map(|board| board.category = to).is_some()
    }

    fn board_mut(&mut self, category: &Category) -> &mut Vec<Record> {
        let known = self.boards.iter().position(|board| &board.category == category);
        let index = known.unwrap_or_else(|| {
            self.boards.push(Leaderboard { category: category.clone(), best: Vec::new() });
            self.boards.len() - 1
        });
        &mut self.boards[index].best
    }
}
