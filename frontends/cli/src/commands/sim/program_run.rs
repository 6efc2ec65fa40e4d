//! What is counted of one program over all its matches.

use std::{collections::BTreeMap, time::Duration};

use arcade::text::{Language, Phrase};
use arcade_tbp::{Account, CommandLine, Info};
use serde::Serialize;
use serde_json::{Value, json};

pub struct ProgramRun {
    command: String,
    info: Option<Info>,
    answers: u64,
    time: Duration,
    missed_moves: u64,
    by_cause: BTreeMap<&'static str, Forfeits>,
}

/// Those of one cause, with the first as an example.
#[derive(Serialize)]
struct Forfeits {
    cause: &'static str,
    rounds: usize,
    seed: String,
    message: String,
}

impl ProgramRun {
    pub fn new(command: &CommandLine) -> Self {
        let (info, answers, time, missed_moves, by_cause) = Default::default();
        Self { command: command.to_string(), info, answers, time, missed_moves, by_cause }
    }

    pub fn add(&mut self, account: Account, seed: u64) {
        self.info = self.info.take().or(account.info);
        self.answers += account.answers;
        self.time += account.time;
        self.missed_moves += account.missed_moves;
        for forfeit in account.forfeits {
            let (cause, seed, message) = (forfeit.kind(), seed.to_string(), forfeit.to_string());
            let first = Forfeits { cause, rounds: 0, seed, message };
            self.by_cause.entry(cause).or_insert(first).rounds += 1;
        }
    }

    /// What it calls itself.
    pub fn name(&self) -> Option<&str> {
        self.info.as_ref().map(|info| info.name.trim()).filter(|name| !name.is_empty())
    }

    pub fn forfeits(&self) -> usize {
        self.by_cause.values().map(|it| it.rounds).sum()
    }

    fn ms_per_move(&self) -> Option<f64> {
        (self.answers > 0).then(|| self.time.as_secs_f64() * 1000.0 / self.answers as f64)
    }

    pub fn json(&self) -> Value {
        json!({
            "command": self.command,
            "name": self.name(),
            "version": self.info.as_ref().map(|info| &info.version),
            "ms_per_move": self.ms_per_move(),
            "missed_moves": self.missed_moves,
            "forfeits": Vec::from_iter(self.by_cause.values()),
        })
    }

    pub fn rows(&self, language: Language) -> Vec<(Phrase, String)> {
        let time = self.ms_per_move().map(|ms| (Phrase::MsPerMove, language.decimal(ms, 1)));
        let missed = (self.missed_moves > 0).then(|| self.missed_moves.to_string());
        let forfeits = self.by_cause.values().map(|Forfeits { rounds, seed, message, .. }| {
            let gaps = [
                ("count", (*rounds).into()),
                ("seed", seed.as_str().into()),
                ("cause", message.as_str().into()),
            ];
            (Phrase::Forfeits, language.fill(Phrase::ForfeitsLike, &gaps))
        });
        time.into_iter().chain(missed.map(|it| (Phrase::MissedMoves, it))).chain(forfeits).collect()
    }
}
