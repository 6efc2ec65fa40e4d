use grid_core::{Stars, Status, Ticks};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{
    day::Day,
    game_id::GameId,
    store::{
        careful_files::{Unusable, parse_up_to},
        files::{FileId, Folder},
        name::StoredName,
    },
};

const FORMAT: u32 = 1;

/// At most one try for each day and game, in that order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DailyLog {
    tries: Vec<FirstTry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FirstTry {
    pub day: Day,
    pub game: GameId,
    pub began: Timestamp,
    /// The names that its suspended game has had. With none, the deal was seen and nothing counts.
    saves: Vec<StoredName>,
    pub result: Option<DailyResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyResult {
    pub ended: Timestamp,
    /// `Playing` if it was given up.
    pub status: Status,
    pub score: u64,
    pub ticks: Ticks,
    pub stars: Stars,
}

/// What befell a game, which is known by its save. A change to any but a first try does nothing,
/// so a program with an old copy of the log cannot undo what another has stored.
#[derive(Clone, Debug)]
pub enum DailyChange {
    /// With no save, the deal is only seen.
    Begun {
        day: Day,
        game: GameId,
        time: Timestamp,
        save: Option<FileId>,
    },
    /// The deal turns out to have been seen before.
    Withdrawn(FileId),
    Resumed {
        save: FileId,
        renamed: FileId,
    },
    Ended(FileId, DailyResult),
}

#[derive(Serialize, Deserialize)]
struct LogFile {
    format: u32,
    tries: Vec<FirstTry>,
}

impl FirstTry {
    pub fn has_save(&self, save: &FileId) -> bool {
        self.saves.iter().any(|name| Folder::Saves.file(name) == *save)
    }

    /// Whether the game with this save is the try, and is still to be finished.
    pub fn goes_on_in(&self, save: &FileId) -> bool {
        self.result.is_none() && self.has_save(save)
    }

    pub fn was_only_seen(&self) -> bool {
        self.saves.is_empty() && self.result.is_none()
    }

    /// Of two tries at one challenge, the one that counts has the lower key: the one begun first,
    /// and of two copies of that, the one finished first.
    fn precedence(&self) -> impl Ord + '_ {
        let end = self.result.map(|result| (result.ended, result.score, result.ticks));
        (self.began, end.is_none(), end, &self.saves)
    }

    fn unite(&mut self, other: Self) {
        if self.began == other.began && self.result.or(other.result).is_none() {
            other.saves.into_iter().for_each(|name| self.add_save(name));
        } else if other.precedence().cmp(&self.precedence()).is_lt() {
            *self = other;
        }
    }

    fn add_save(&mut self, name: StoredName) {
        if let Err(place) = self.saves.binary_search(&name) {
            self.saves.insert(place, name);
        }
    }
}

impl DailyLog {
    pub fn tries(&self) -> &[FirstTry] {
        &self.tries
    }

    pub fn get(&self, day: Day, game: GameId) -> Option<&FirstTry> {
        self.place(day, game).ok().map(|index| &self.tries[index])
    }

    /// Whether this is the save of a game's latest unfinished try, which no other may push out.
    pub(in crate::store) fn protects(&self, game: GameId, save: &FileId) -> bool {
        let is_open =
            |it: &&FirstTry| it.game == game && it.result.is_none() && !it.was_only_seen();
        self.tries.iter().rfind(is_open).is_some_and(|first| first.has_save(save))
    }

    /// Returns whether it changed anything.
    pub(crate) fn apply(&mut self, change: &DailyChange) -> bool {
        match change {
            &DailyChange::Begun { day, game, time, ref save } => {
                let saves = save.iter().filter_map(StoredName::of).collect();
                let first = FirstTry { day, game, began: time, saves, result: None };
                self.place(day, game).map_err(|place| self.tries.insert(place, first)).is_err()
            }
            DailyChange::Withdrawn(save) => self.change_try(save, &|first| first.saves.clear()),
            DailyChange::Resumed { save, renamed } => self.change_try(save, &|first| {
                StoredName::of(renamed).into_iter().for_each(|name| first.add_save(name))
            }),
            DailyChange::Ended(save, result) => self.change_try(save, &|first| {
                first.saves.retain(|name| Folder::Saves.file(name) == *save);
                first.result = Some(*result);
            }),
        }
    }

    /// Takes in another device's tries. Returns how many of them were news. Neither the order nor a
    /// repeat changes the outcome.
    pub(in crate::store) fn merge(&mut self, other: Self) -> usize {
        let mut news = 0;
        for theirs in other.tries {
            let (day, game) = (theirs.day, theirs.game);
            let before = self.get(day, game).cloned();
            match self.place(day, game) {
                Ok(index) => self.tries[index].unite(theirs),
                Err(place) => self.tries.insert(place, theirs),
            }
            news += usize::from(self.get(day, game) != before.as_ref());
        }
        news
    }

    pub(in crate::store) fn parse(json: &str) -> Result<Self, Unusable> {
        let LogFile { tries, .. } = parse_up_to(FORMAT, json)?;
        let is_in_order = tries.is_sorted_by(|a, b| (a.day, a.game) < (b.day, b.game));
        if is_in_order { Ok(Self { tries }) } else { Err(Unusable::Damaged) }
    }

    pub(in crate::store) fn to_json(&self) -> String {
        let file = LogFile { format: FORMAT, tries: self.tries.clone() };
        serde_json::to_string_pretty(&file).expect("a log is plain data") + "\n"
    }

    fn place(&self, day: Day, game: GameId) -> Result<usize, usize> {
        self.tries.binary_search_by_key(&(day, game), |first| (first.day, first.game))
    }

    fn change_try(&mut self, save: &FileId, change: &dyn Fn(&mut FirstTry)) -> bool {
        self.tries.iter_mut().rfind(|first| first.goes_on_in(save)).map(change).is_some()
    }
}
