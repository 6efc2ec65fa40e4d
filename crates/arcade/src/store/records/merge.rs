//! Uniting the records of two devices. Neither the order nor a repeat changes the result.

use std::{collections::BTreeMap, mem};

use grid_core::Checksum;

use super::{
    file::{Category, FORMAT_WITH_TALLIES, Leaderboard, PLACES, Ranking, Record, Records},
    tallies::Tally,
};
use crate::{sorting::sort_by_key, store::name::StoredName};

impl Records {
    /// Makes a tally of the games that are in none yet. Returns whether there were any.
    ///
    /// Its id comes from the records and the `device`, so a copy of a home folder makes the same
    /// tally as the original, and their common past counts once.
    pub(in crate::store) fn close_tally(&mut self, device: u64) -> bool {
        let losses = self.levels.iter().map(|(&level, progress)| (level, progress.losses));
        let all = Tally { totals: self.totals, losses: losses.collect() };
        let mut rest = self.tallies.values().fold(all, Tally::without);
        rest.losses.retain(|_, &mut lost| lost > 0);
        if rest == Tally::default() {
            return false;
        }
        let id = Checksum::new().number(device).bytes(self.to_json().as_bytes()).finish();
        self.keep_tally(format!("{id:016x}"), rest);
        true
    }

    /// Points records at the names that their replays have on another device.
    pub(in crate::store) fn rename_replays(&mut self, names: &BTreeMap<StoredName, StoredName>) {
        for record in self.boards.iter_mut().flat_map(|board| &mut board.best) {
            if let Some(name) = names.get(&record.replay) {
                record.replay = name.clone();
            }
        }
    }

    /// Takes in another device's tallies, stars and results. Returns how many of its results are
    /// new among the best.
    pub(in crate::store) fn merge(
        &mut self,
        other: Self,
        ranking: impl Fn(&Category) -> Ranking,
    ) -> usize {
        for (id, tally) in other.tallies {
            if !self.tallies.contains_key(&id) {
                self.count(&tally);
                self.keep_tally(id, tally);
            }
        }
        for (level, theirs) in other.levels {
            let progress = self.levels.entry(level).or_default();
            progress.stars = progress.stars.max(theirs.stars);
        }

        let mut lists = BTreeMap::<Category, [Vec<Record>; 2]>::new();
        for (side, boards) in [mem::take(&mut self.boards), other.boards].into_iter().enumerate() {
            for Leaderboard { category, best } in boards {
                lists.entry(category).or_default()[side].extend(best);
            }
        }
        let mut new = 0;
        for (category, [ours, theirs]) in lists {
            let best = united(&ours, &theirs, ranking(&category));
            new += best.iter().filter(|record| !ours.contains(record)).count();
            self.boards.push(Leaderboard { category, best });
        }
        new
    }

    fn count(&mut self, tally: &Tally) {
        self.totals = self.totals.plus(tally.totals);
        for (&level, &lost) in &tally.losses {
            let progress = self.levels.entry(level).or_default();
            progress.losses = progress.losses.saturating_add(lost);
        }
    }

    fn keep_tally(&mut self, id: String, tally: Tally) {
        self.tallies.insert(id, tally);
        self.format = FORMAT_WITH_TALLIES;
    }
}

/// Of two equal results the earlier is ahead, as on one device.
fn united(ours: &[Record], theirs: &[Record], ranking: Ranking) -> Vec<Record> {
    let mut best = [ours, theirs].concat();
    sort_by_key(&mut best, |it| (ranking.key(it), it.date, it.score, it.replay.clone()));
    best.dedup();
    best.truncate(PLACES);
    best
}
