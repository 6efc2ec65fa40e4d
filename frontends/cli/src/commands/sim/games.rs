use std::collections::HashMap;

use anyhow::{Result, anyhow};
use arcade::{
    play::{Setup, Simulated},
    text::{Language, Phrase},
};
use grid_core::{Named, Status};
use serde_json::{Value, json};

use super::{
    batch::{Batch, Deal, file_prefix},
    statistics::{Histogram, describe_rate, win_interval},
};
use crate::output::{self, Output};

/// What is counted of each game.
struct Played {
    status: Status,
    score: u64,
    steps: u64,
    moves_to_spare: Option<u16>,
}

#[derive(Default)]
struct Run {
    statuses: HashMap<Status, usize>,
    scores: Histogram,
    steps: Histogram,
    moves_to_spare: Histogram,
    steps_per_cpu_second: f64,
}

pub fn run(setup: &dyn Setup, batch: &Batch, output: Output) -> Result<()> {
    let run = Run::play(setup, batch)?;
    output.report(run.json(setup, batch), |language| run.lines(setup, batch, language))
}

impl Run {
    fn play(setup: &dyn Setup, batch: &Batch) -> Result<Self> {
        let bot = batch.args.bot;
        let max_steps = batch.args.max_steps.unwrap_or(setup.mode().max_steps);
        let simulator = setup.simulator();
        let prefix = file_prefix(setup, setup.mode().name, bot.name());
        let play = |deal: Deal| {
            let Simulated { status, score, steps, moves_to_spare, replay } = simulator
                .play_deal(deal.seed, bot, deal.bot_seed, max_steps)
                .map_err(|cause| anyhow!("seed {}: {cause}", deal.seed))?;
            batch.record(&prefix, deal, replay)?;
            Ok(Played { status, score, steps, moves_to_spare })
        };
        let mut run = Self::default();
        let cpu_seconds = batch.play(play, |game| run.add(&game))?;
        Ok(Self { steps_per_cpu_second: run.steps.sum() / cpu_seconds, ..run })
    }

    fn add(&mut self, game: &Played) {
        *self.statuses.entry(game.status).or_default() += 1;
        self.scores.extend([game.score]);
        self.steps.extend([game.steps]);
        self.moves_to_spare.extend(game.moves_to_spare.map(u64::from));
    }

    fn games(&self) -> usize {
        self.statuses.values().sum()
    }

    fn count(&self, status: Status) -> usize {
        self.statuses.get(&status).copied().unwrap_or(0)
    }

    fn json(&self, setup: &dyn Setup, batch: &Batch) -> Value {
        let (games, wins) = (self.games(), self.count(Status::Won));
        let (scores, steps) = (self.scores.spread(), self.steps.spread());
        json!({
            "game": setup.game(),
            "mode": setup.mode().name,
            "bot": batch.args.bot,
            "seed": batch.first_seed.to_string(),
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
            "steps_per_cpu_second": self.steps_per_cpu_second,
        })
    }

    fn lines(&self, setup: &dyn Setup, batch: &Batch, language: Language) -> Vec<String> {
        let mut rows = batch.rows(setup, batch.args.bot.to_string(), language);
        rows.extend(
            [Status::Won, Status::Lost, Status::Playing]
                .map(|s| (s.into(), self.count(s).to_string())),
        );
        rows.push((
            Phrase::WinRate,
            describe_rate(self.count(Status::Won), self.games(), language),
        ));
        for (label, spread) in [
            (Phrase::Score, self.scores.spread()),
            (Phrase::Steps, self.steps.spread()),
            (Phrase::MovesLeft, self.moves_to_spare.spread()),
        ] {
            rows.extend(spread.map(|spread| (label, spread.describe(language))));
        }
        rows.push((Phrase::StepsPerSecond, language.number(self.steps_per_cpu_second as u64)));
        output::table(language, &rows)
    }
}
