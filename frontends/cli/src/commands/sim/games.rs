use std::{collections::HashMap, fs, path::Path};

use anyhow::{Result, anyhow};
use arcade::{
    play::{Setup, Simulated},
    text::{Language, Phrase},
};
use arcade_disk::FileError;
use cpu_time::ProcessTime;
use grid_core::Status;
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde_json::{Value, json};

use super::statistics::{Histogram, win_interval};
use crate::{
    args::SimArgs,
    input,
    output::{self, Output},
    platform,
};

/// How many games are played before their results are counted and dropped.
const BATCH: u32 = 1 << 16;

/// What is counted of each game.
struct Played {
    status: Status,
    score: u64,
    steps: u64,
    moves_to_spare: Option<u16>,
}

#[derive(Default)]
struct Run {
    first_seed: u64,
    statuses: HashMap<Status, usize>,
    scores: Histogram,
    steps: Histogram,
    moves_to_spare: Histogram,
    cpu_seconds: f64,
}

pub fn run(args: &SimArgs, output: Output) -> Result<()> {
    let (setup, seed) = input::deal(&args.setup)?;
    let run = Run::play(&*setup, seed.unwrap_or_else(platform::random_seed), args)?;
    output.report(run.json(&*setup, args), |language| run.lines(&*setup, args, language))
}

impl Run {
    fn play(setup: &dyn Setup, first_seed: u64, args: &SimArgs) -> Result<Self> {
        let max_steps = args.max_steps.unwrap_or(setup.mode().max_steps);
        let simulator = setup.simulator();
        let level = setup.category().level.map(|level| format!("-{level}")).unwrap_or_default();
        let prefix = format!("{}-{}{level}-{}", setup.game(), setup.mode().name, args.bot);
        if let Some(folder) = &args.record {
            fs::create_dir_all(folder).map_err(|cause| unwritable(folder, &cause))?;
        }

        // The bar hides itself where standard error is not a terminal.
        let bar = ProgressBar::new(args.games.into());
        let play = |index: u32| {
            let (seed, bot_seed) =
                (seed_of(index, first_seed, args), first_seed.wrapping_add(index.into()));
            let Simulated { status, score, steps, moves_to_spare, replay } = simulator
                .play_deal(seed, args.bot, bot_seed, max_steps)
                .map_err(|cause| anyhow!("seed {seed}: {cause}"))?;
            if let Some(folder) = &args.record {
                let repeat = if seed == bot_seed { String::new() } else { format!("-{index}") };
                let path = folder.join(format!("{prefix}-{seed}{repeat}.json"));
                let advice = |cause| format!("{cause}; lower --max-steps, or leave --record out");
                let json = replay().map_err(|cause| FileError::content(&path, advice(cause)))?;
                fs::write(&path, json).map_err(|cause| unwritable(&path, &cause))?;
            }
            bar.inc(1);
            Ok(Played { status, score, steps, moves_to_spare })
        };

        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(args.threads.unwrap_or(0).into())
            .build()?;
        let start = ProcessTime::try_now()?;
        let mut run = Self { first_seed, ..Self::default() };
        let outcome = (0..args.games).step_by(BATCH as usize).try_for_each(|first| {
            // Games differ much in length, so each is a task of its own.
            let batch = (first..args.games.min(first + BATCH)).into_par_iter().with_max_len(1);
            let games: Result<Vec<_>> = pool.install(|| batch.map(play).collect());
            games.map(|games| run.add(&games))
        });
        bar.finish_and_clear();
        outcome?;
        Ok(Self { cpu_seconds: start.try_elapsed()?.as_secs_f64(), ..run })
    }

    fn add(&mut self, games: &[Played]) {
        games.iter().for_each(|game| *self.statuses.entry(game.status).or_default() += 1);
        self.scores.extend(games.iter().map(|game| game.score));
        self.steps.extend(games.iter().map(|game| game.steps));
        self.moves_to_spare
            .extend(games.iter().filter_map(|game| game.moves_to_spare.map(u64::from)));
    }

    fn games(&self) -> usize {
        self.statuses.values().sum()
    }

    fn count(&self, status: Status) -> usize {
        self.statuses.get(&status).copied().unwrap_or(0)
    }

    fn steps_per_cpu_second(&self) -> f64 {
        self.steps.sum() / self.cpu_seconds.max(1e-6)
    }

    fn json(&self, setup: &dyn Setup, args: &SimArgs) -> Value {
        let (games, wins) = (self.games(), self.count(Status::Won));
        let (scores, steps) = (self.scores.spread(), self.steps.spread());
        json!({
            "game": setup.game(),
            "mode": setup.mode().name,
            "bot": args.bot,
            "seed": self.first_seed.to_string(),
            "games": games,
            "wins": wins,
            "losses": self.count(Status::Lost),
            "unfinished": self.count(Status::Playing),
            "win_rate": wins as f64 / games as f64,
            "win_rate_interval": win_interval(wins, games),
            "mean_score": scores.map(|spread| spread.mean),
            "mean_steps": steps.map(|spread| spread.mean),
            "scores": scores,
            "steps": steps,
            "moves_left": self.moves_to_spare.spread(),
            "steps_per_cpu_second": self.steps_per_cpu_second(),
        })
    }

    fn lines(&self, setup: &dyn Setup, args: &SimArgs, language: Language) -> Vec<String> {
        let (games, wins) = (self.games(), self.count(Status::Won));
        let percent = |share: f64| language.decimal(100.0 * share, 1) + "%";
        let [low, high] = win_interval(wins, games).map(percent);
        let last_seed = seed_of(args.games - 1, self.first_seed, args);
        let mut rows = vec![
            (
                Phrase::Game,
                format!("{} · {}", language.say(setup.game().title()), setup.title(language)),
            ),
            (Phrase::Bot, args.bot.to_string()),
            (Phrase::Games, games.to_string()),
            (Phrase::Seeds, format!("{} – {last_seed}", self.first_seed)),
        ];
        rows.extend(
            [Status::Won, Status::Lost, Status::Playing]
                .map(|s| (s.into(), self.count(s).to_string())),
        );
        rows.push((
            Phrase::WinRate,
            language.fill(
                Phrase::Interval,
                &[
                    ("rate", percent(wins as f64 / games as f64).into()),
                    ("low", low.into()),
                    ("high", high.into()),
                ],
            ),
        ));
        for (label, spread) in [
            (Phrase::Score, self.scores.spread()),
            (Phrase::Steps, self.steps.spread()),
            (Phrase::MovesLeft, self.moves_to_spare.spread()),
        ] {
            rows.extend(spread.map(|spread| (label, spread.describe(language))));
        }
        rows.push((Phrase::StepsPerSecond, language.number(self.steps_per_cpu_second() as u64)));
        output::table(language, &rows)
    }
}

/// Every game of a daily challenge has the day's seed.
fn seed_of(index: u32, first_seed: u64, args: &SimArgs) -> u64 {
    if args.setup.daily.is_some() { first_seed } else { first_seed.wrapping_add(index.into()) }
}

fn unwritable(path: &Path, cause: &std::io::Error) -> FileError {
    FileError::content(path, format!("cannot write it ({cause}); give --record another folder"))
}
