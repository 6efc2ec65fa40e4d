//! Which seeds are played, on which threads, and where their replays go.

use std::{fs, thread};

use anyhow::Result;
use arcade::{
    play::Setup,
    text::{Language, Phrase},
};
use arcade_disk::FileError;
use cpu_time::ProcessTime;
use grid_core::ReplayError;
use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::{args::SimArgs, files::unwritable, platform};

/// How many games are played before their results are counted and dropped.
const AT_A_TIME: u32 = 1 << 16;

pub struct Batch<'a> {
    pub args: &'a SimArgs,
    pub first_seed: u64,
    /// A challenge or a ghost fixes the deal, so only the bots' seeds differ.
    has_one_deal: bool,
    /// How many cores one game keeps busy.
    pub cores_per_game: usize,
}

/// One game of a batch.
#[derive(Clone, Copy)]
pub struct Deal {
    index: u32,
    pub seed: u64,
    pub bot_seed: u64,
}

impl<'a> Batch<'a> {
    pub fn new(args: &'a SimArgs, seed: Option<u64>, has_one_deal: bool) -> Self {
        let first_seed = seed.unwrap_or_else(platform::random_seed);
        Self { args, first_seed, has_one_deal, cores_per_game: 1 }
    }

    /// Plays every deal, has the results counted in order, and returns the CPU-seconds taken.
    pub fn play<T: Send>(
        &self,
        play: impl Fn(Deal) -> Result<T> + Sync,
        mut count: impl FnMut(T),
    ) -> Result<f64> {
        let SimArgs { games, threads, record, .. } = self.args;
        if let Some(folder) = record {
            fs::create_dir_all(folder).map_err(|cause| unwritable(folder, &cause))?;
        }
        // The bar hides itself where standard error is not a terminal.
        let bar = ProgressBar::new((*games).into());
        let play = |index| play(self.deal(index)).inspect(|_| bar.inc(1));
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let threads = threads.map_or((cores / self.cores_per_game).max(1), usize::from);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;

        let start = ProcessTime::try_now()?;
        let outcome = (0..*games).step_by(AT_A_TIME as usize).try_for_each(|first| {
            // Games differ much in length, so each is a task of its own.
            let part = (first..(first + AT_A_TIME).min(*games)).into_par_iter().with_max_len(1);
            let results: Result<Vec<_>> = pool.install(|| part.map(play).collect());
            results.map(|results| results.into_iter().for_each(&mut count))
        });
        bar.finish_and_clear();
        outcome?;
        Ok(start.try_elapsed()?.as_secs_f64().max(1e-6))
    }

    /// Writes a game's replay, if replays are wanted.
    pub fn record(
        &self,
        prefix: &str,
        Deal { index, seed, bot_seed }: Deal,
        replay: impl FnOnce() -> Result<String, ReplayError>,
    ) -> Result<(), FileError> {
        let Some(folder) = &self.args.record else { return Ok(()) };
        let repeat = if seed == bot_seed { String::new() } else { format!("-{index}") };
        let path = folder.join(format!("{prefix}-{seed}{repeat}.json"));
        let advice = |cause| format!("{cause}; lower --max-steps, or leave --record out");
        let json = replay().map_err(|cause| FileError::content(&path, advice(cause)))?;
        fs::write(&path, json).map_err(|cause| unwritable(&path, &cause))
    }

    /// The rows of a report that say what was played.
    pub fn rows(
        &self,
        setup: &dyn Setup,
        bots: String,
        language: Language,
    ) -> Vec<(Phrase, String)> {
        let game = language.say(setup.game().title());
        let last_seed = self.deal(self.args.games - 1).seed;
        vec![
            (Phrase::Game, format!("{game} · {}", setup.title(language))),
            (Phrase::Bot, bots),
            (Phrase::Games, self.args.games.to_string()),
            (Phrase::Seeds, format!("{} – {last_seed}", self.first_seed)),
        ]
    }

    fn deal(&self, index: u32) -> Deal {
        let bot_seed = self.first_seed.wrapping_add(index.into());
        Deal { index, seed: if self.has_one_deal { self.first_seed } else { bot_seed }, bot_seed }
    }
}

/// How the names of a batch's replays begin.
pub fn file_prefix(setup: &dyn Setup, mode: &str, bots: &str) -> String {
    let level = setup.level().map(|level| format!("-{level}")).unwrap_or_default();
    format!("{}-{mode}{level}-{bots}", setup.game())
}
