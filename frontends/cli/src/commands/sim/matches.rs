use anyhow::{Result, anyhow, bail};
use arcade::{
    play::{MatchSetup, Setup},
    text::{Language, Phrase},
};
use arcade_match::{Contest, MatchRecord, Opponent, Who};
use grid_core::{
    Game, GameConfig, Named, Session, Status, limits,
    matches::{Match, Seat},
};
use serde_json::{Value, json};

use super::{
    batch::{Batch, Deal, file_prefix},
    statistics::{Histogram, describe_rate, win_interval},
};
use crate::{
    args::Usage,
    output::{self, Output},
};

/// What is counted of each match.
struct Played {
    status: Status,
    winner: Option<Seat>,
    scores: Vec<u64>,
    steps: u64,
}

struct Run {
    seats: Vec<SeatRun>,
    games: usize,
    draws: usize,
    unfinished: usize,
    steps: Histogram,
}

#[derive(Default)]
struct SeatRun {
    bot: &'static str,
    wins: usize,
    scores: Histogram,
}

pub fn run(setup: &MatchSetup, batch: &Batch, output: Output) -> Result<()> {
    let bots = setup.players().iter().map(|it| bot_name(&it.who)).collect::<Result<Vec<_>>>()?;
    let prefix = file_prefix(setup, setup.contest_config().mode_name(), &bots.join("-"));
    let mut run = Run::new(&bots);
    let cpu_seconds = batch.play(|deal| play(setup, batch, deal, &prefix), |it| run.add(&it))?;
    let pace = run.steps.sum() / cpu_seconds;
    output.report(run.json(setup, batch, pace), |language| {
        let mut rows = batch.rows(setup, bots.join(" · "), language);
        rows.extend(run.rows(language));
        rows.push((Phrase::StepsPerSecond, language.number(pace as u64)));
        output::table(language, &rows)
    })
}

fn bot_name(who: &Who) -> Result<&'static str> {
    match who {
        Who::Bot(skill) => Ok(skill.name()),
        Who::Ghost(_) => Ok("ghost"),
        Who::Human | Who::Remote => {
            bail!(Usage("a human cannot take a seat in `sim`; use `play`".into()))
        }
    }
}

fn play(setup: &MatchSetup, batch: &Batch, deal: Deal, prefix: &str) -> Result<Played> {
    let players = setup.players();
    let mut opponents: Vec<Opponent> = (Seat::all(players.len()).zip(players))
        .filter_map(|(seat, player)| player.who.opponent(deal.bot_seed, seat))
        .collect();
    let mut session = Session::<Contest>::new(setup.contest_config().clone(), deal.seed)
        .map_err(|cause| anyhow!("seed {}: {cause}", deal.seed))?;
    session.mark_bot();
    let max_steps = batch.args.max_steps.unwrap_or(setup.mode().max_steps);
    while !session.game().status().is_over()
        && session.game().steps() < max_steps
        && session.now() < limits::TICKS
    {
        (session.tick_with(&mut opponents, &mut ()))
            .map_err(|cause| anyhow!("seed {}: {cause}", deal.seed))?;
    }
    batch.record(prefix, deal, || {
        let record = MatchRecord { replay: session.replay(), players: players.into() };
        record.replay.check_limits().map(|()| record.to_json())
    })?;
    let end = session.game();
    Ok(Played {
        status: end.status(),
        winner: end.winner(),
        scores: Seat::all(end.seats()).map(|seat| end.score_of(seat)).collect(),
        steps: end.steps(),
    })
}

impl Run {
    fn new(bots: &[&'static str]) -> Self {
        let seats = bots.iter().map(|&bot| SeatRun { bot, ..SeatRun::default() }).collect();
        Self { seats, games: 0, draws: 0, unfinished: 0, steps: Histogram::default() }
    }

    fn add(&mut self, played: &Played) {
        self.games += 1;
        match played.winner {
            Some(seat) => self.seats[seat.index()].wins += 1,
            None if played.status.is_over() => self.draws += 1,
            None => self.unfinished += 1,
        }
        self.seats.iter_mut().zip(&played.scores).for_each(|(seat, &it)| seat.scores.extend([it]));
        self.steps.extend([played.steps]);
    }

    fn json(&self, setup: &MatchSetup, batch: &Batch, steps_per_cpu_second: f64) -> Value {
        let seat = |seat: &SeatRun| {
            json!({
                "bot": seat.bot,
                "wins": seat.wins,
                "win_rate": seat.wins as f64 / self.games as f64,
                "win_rate_interval": win_interval(seat.wins, self.games),
                "mean_score": seat.scores.spread().map(|spread| spread.mean),
            })
        };
        json!({
            "game": setup.game(),
            "mode": setup.contest_config().mode_name(),
            "seed": batch.first_seed.to_string(),
            "games": self.games,
            "draws": self.draws,
            "unfinished": self.unfinished,
            "seats": self.seats.iter().map(seat).collect::<Value>(),
            "mean_steps": self.steps.spread().map(|spread| spread.mean),
            "steps": self.steps.spread(),
            "steps_per_cpu_second": steps_per_cpu_second,
        })
    }

    fn rows(&self, language: Language) -> Vec<(Phrase, String)> {
        let width = self.seats.iter().map(|seat| seat.bot.len()).max().unwrap_or(0);
        let wins = |SeatRun { bot, wins, .. }: &SeatRun| {
            let rate = describe_rate(*wins, self.games, language);
            (Status::Won.into(), format!("{bot:width$}  {wins} · {rate}"))
        };
        let mut rows: Vec<_> = self.seats.iter().map(wins).collect();
        rows.push((Phrase::DrawCount, self.draws.to_string()));
        rows.push((Status::Playing.into(), self.unfinished.to_string()));
        rows.extend(self.steps.spread().map(|spread| (Phrase::Steps, spread.describe(language))));
        rows
    }
}
