//! How the player has fared against the bots.

use std::collections::BTreeMap;

use grid_core::{Named, matches::Skill};
use serde::{Deserialize, Serialize};

use super::{
    careful_files::{CarefulFiles, RECORDS_LIMIT, Untouchable, Unusable, parse_up_to},
    files::FileId,
    name::StoredName,
};
use crate::{
    sorting::sort_by_key,
    text::{Language, Phrase},
};

const FORMAT: u32 = 1;

/// How a match ended for the player, beside one opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fate {
    Lost,
    Drawn,
    Won,
}

/// How a match ended, as far as the tally cares.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchOutcome {
    /// Such as `tetris-versus`.
    pub kind: String,
    /// By the name of a bot's level. It is empty if the match does not count.
    pub against: BTreeMap<String, Fate>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Tally {
    pub fn words(self, language: Language) -> String {
        let Self { wins, losses, draws } = self;
        let gaps = [("wins", wins.into()), ("losses", losses.into()), ("draws", draws.into())];
        language.fill(Phrase::MatchTally, &gaps)
    }

    fn count(&mut self, fate: Fate) {
        match fate {
            Fate::Won => self.wins += 1,
            Fate::Lost => self.losses += 1,
            Fate::Drawn => self.draws += 1,
        }
    }
}

/// Each match is kept under the name that its replay was given. No other has that name, so two
/// devices' matches can be united any number of times, in any order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchRecords {
    format: u32,
    matches: BTreeMap<StoredName, MatchOutcome>,
}

impl Default for MatchRecords {
    fn default() -> Self {
        Self { format: FORMAT, matches: BTreeMap::new() }
    }
}

impl MatchRecords {
    pub fn against(&self, kind: &str, skill: Skill) -> Tally {
        let mut tally = Tally::default();
        let of_kind = self.matches.values().filter(|outcome| outcome.kind == kind);
        of_kind.filter_map(|it| it.against.get(skill.name())).for_each(|&fate| tally.count(fate));
        tally
    }

    /// Each kind of match and each bot that has been met in it, the weakest first.
    pub fn all(&self) -> Vec<(&str, Skill, Tally)> {
        let mut kinds: Vec<_> = self.matches.values().map(|it| it.kind.as_str()).collect();
        sort_by_key(&mut kinds, |&kind| kind);
        kinds.dedup();
        let pairs = kinds.into_iter().flat_map(|kind| Skill::ALL.iter().map(move |&it| (kind, it)));
        (pairs.map(|(kind, skill)| (kind, skill, self.against(kind, skill))))
            .filter(|(.., tally)| *tally != Tally::default())
            .collect()
    }

    pub(crate) fn add(&mut self, outcome: &MatchOutcome, replay: &StoredName) {
        if !outcome.against.is_empty() {
            self.matches.insert(replay.clone(), outcome.clone());
        }
    }

    pub(super) fn count(&self) -> u64 {
        self.matches.len() as u64
    }

    /// Returns how many of the other's matches were new.
    pub(super) fn merge(&mut self, other: Self) -> u64 {
        let before = self.count();
        for (replay, outcome) in other.matches {
            self.matches.entry(replay).or_insert(outcome);
        }
        self.count() - before
    }

    pub(super) fn parse(json: &str) -> Result<Self, Unusable> {
        parse_up_to(FORMAT, json)
    }

    pub(super) fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("records are plain data") + "\n"
    }

    pub(super) fn stored(files: &mut CarefulFiles) -> Result<Self, Untouchable> {
        Ok(files.load_text(&FileId::matches(), RECORDS_LIMIT, Self::parse)?.unwrap_or_default())
    }
}
