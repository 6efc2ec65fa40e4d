use anyhow::{Result, anyhow, bail};
use arcade::{
    GameId,
    play::{MatchSetup, Setup},
    text::{Language, Phrase},
};
use arcade_match::{AnyEvent, Contest, ContestEvent, MatchRecord, Who};
use arcade_tbp::{Account, Info};
use grid_core::{
    Game, GameConfig, Named, Session, Sink, Status, limits,
    matches::{Match, RaceEvent, Seat, SeriesEvent, Skill},
};
use serde_json::{Value, json};
use tetris::versus::VersusEvent;

use super::{
    batch::{Batch, Deal, file_prefix},
    program_run::ProgramRun,
    seats::Seats,
    statistics::{Histogram, describe_rate, win_interval},
};
use crate::{
    args::Usage,
    attack::Attack,
    output::{self, Output},
    programs::Programs,
};

/// What is counted of each match.
struct Played {
    seed: u64,
    status: Status,
    winner: Option<Seat>,
    scores: Vec<u64>,
    steps: u64,
    attacks: Attacks,
    accounts: Vec<(Seat, Account)>,
}

/// By seat.
struct Attacks(Vec<Attack>);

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
    /// Only in Blocks.
    attack: Option<Attack>,
    program: Option<ProgramRun>,
}

pub fn run(setup: &MatchSetup, mut batch: Batch, output: Output) -> Result<()> {
    let bots = setup.players().iter().map(|it| bot_name(&it.who)).collect::<Result<Vec<_>>>()?;
    let prefix = file_prefix(setup, setup.contest_config().mode_name(), &bots.join("-"));
    let programs = Programs::of(&batch.args.setup);
    // A program thinks by the clock, so it must not share a core. Our bots all share one.
    let has_best = setup.players().iter().any(|it| it.who == Who::Bot(Skill::Best));
    batch.cores_per_game = (programs.commands.len() + usize::from(has_best)).max(1);
    let mut run = Run::new(&bots, setup.game(), &programs);
    let cpu_seconds =
        batch.play(|deal| play(setup, &programs, &batch, deal, &prefix), |it| run.add(it))?;
    let pace = run.steps.sum() / cpu_seconds;
    output.report(run.json(setup, &batch, pace), |language| {
        let names: Vec<_> = run.seats.iter().map(SeatRun::name).collect();
        let mut rows = batch.rows(setup, names.join(" · "), language);
        rows.extend(run.rows(language));
        rows.push((Phrase::StepsPerSecond, language.number(pace as u64)));
        output::table(language, &rows)
    })
}

fn bot_name(who: &Who) -> Result<&'static str> {
    match who {
        Who::Bot(skill) => Ok(skill.name()),
        Who::Ghost(_) => Ok("ghost"),
        Who::Program => Ok("tbp"),
        Who::Human | Who::Remote => {
            bail!(Usage("a human cannot take a seat in `sim`; use `play`".into()))
        }
    }
}

fn play(
    setup: &MatchSetup,
    programs: &Programs,
    batch: &Batch,
    deal: Deal,
    prefix: &str,
) -> Result<Played> {
    let players = setup.players();
    let mut session = Session::<Contest>::new(setup.contest_config().clone(), deal.seed)
        .map_err(|cause| anyhow!("seed {}: {cause}", deal.seed))?;
    session.mark_bot();
    let mut seats = Seats::take(players, programs, session.game(), deal.bot_seed)?;
    let mut attacks = Attacks(vec![Attack::default(); players.len()]);
    let max_steps = batch.args.max_steps.unwrap_or(setup.mode().max_steps);
    while !session.game().status().is_over()
        && session.game().steps() < max_steps
        && session.now() < limits::TICKS
    {
        (seats.play_tick(&mut session, &mut attacks))
            .map_err(|cause| anyhow!("seed {}: {cause}", deal.seed))?;
    }
    let accounts = seats.leave();
    batch.record(prefix, deal, || {
        let mut record = MatchRecord { replay: session.replay(), players: players.into() };
        for (seat, Account { info, .. }) in &accounts {
            record.players[seat.index()].name = info.as_ref().and_then(Info::player_name);
        }
        record.replay.check_limits().map(|()| record.to_json())
    })?;
    let end = session.game();
    Ok(Played {
        seed: deal.seed,
        status: end.status(),
        winner: end.winner(),
        scores: Seat::all(end.seats()).map(|seat| end.score_of(seat)).collect(),
        steps: end.steps(),
        attacks,
        accounts,
    })
}

impl Sink<ContestEvent> for Attacks {
    fn push(&mut self, event: ContestEvent) {
        if let SeriesEvent::Round(
            AnyEvent::Versus(VersusEvent::Board(seat, event))
            | AnyEvent::TetrisRace(RaceEvent::Board(seat, event)),
        ) = event
        {
            self.0[seat.index()].push(event);
        }
    }
}

impl SeatRun {
    fn name(&self) -> &str {
        self.program.as_ref().and_then(ProgramRun::name).unwrap_or(self.bot)
    }

    fn json(&self, games: usize) -> Value {
        let mut json = json!({
            "bot": self.bot,
            "wins": self.wins,
            "win_rate": self.wins as f64 / games as f64,
            "win_rate_interval": win_interval(self.wins, games),
            "mean_score": self.scores.spread().map(|spread| spread.mean),
        });
        self.attack.inspect(|attack| attack.write_into(&mut json));
        self.program.iter().for_each(|program| json["program"] = program.json());
        json
    }

    fn rows(&self, games: usize, language: Language) -> Vec<(Phrase, String)> {
        let wins = format!("{} · {}", self.wins, describe_rate(self.wins, games, language));
        let mut rows = vec![(Status::Won.into(), wins)];
        rows.extend(self.attack.map(|attack| attack.row(language)));
        rows.extend(self.program.iter().flat_map(|program| program.rows(language)));
        rows
    }
}

impl Run {
    fn new(bots: &[&'static str], game: GameId, programs: &Programs) -> Self {
        let attack = (game == GameId::Tetris).then(Attack::default);
        let mut seats: Vec<_> =
            bots.iter().map(|&bot| SeatRun { bot, attack, ..SeatRun::default() }).collect();
        for (seat, command) in &programs.commands {
            seats[seat.index()].program = Some(ProgramRun::new(command));
        }
        Self { seats, games: 0, draws: 0, unfinished: 0, steps: Histogram::default() }
    }

    fn add(&mut self, played: Played) {
        self.games += 1;
        match played.winner {
            Some(seat) => self.seats[seat.index()].wins += 1,
            None if played.status.is_over() => self.draws += 1,
            None => self.unfinished += 1,
        }
        for (index, seat) in self.seats.iter_mut().enumerate() {
            seat.scores.extend([played.scores[index]]);
            seat.attack.iter_mut().for_each(|attack| attack.add(played.attacks.0[index]));
        }
        for (seat, account) in played.accounts {
            if let Some(program) = &mut self.seats[seat.index()].program {
                program.add(account, played.seed);
            }
        }
        self.steps.extend([played.steps]);
    }

    /// How often a program forfeited; `None` if none played.
    fn forfeits(&self) -> Option<usize> {
        let each = self.seats.iter().filter_map(|seat| Some(seat.program.as_ref()?.forfeits()));
        each.reduce(|sum, more| sum + more)
    }

    fn json(&self, setup: &MatchSetup, batch: &Batch, steps_per_cpu_second: f64) -> Value {
        json!({
            "game": setup.game(),
            "mode": setup.contest_config().mode_name(),
            "seed": batch.first_seed.to_string(),
            "games": self.games,
            "draws": self.draws,
            "unfinished": self.unfinished,
            "forfeits": self.forfeits().unwrap_or(0),
            "seats": self.seats.iter().map(|seat| seat.json(self.games)).collect::<Value>(),
            "mean_steps": self.steps.spread().map(|spread| spread.mean),
            "steps": self.steps.spread(),
            "steps_per_cpu_second": steps_per_cpu_second,
        })
    }

    fn rows(&self, language: Language) -> Vec<(Phrase, String)> {
        let width = self.seats.iter().map(|seat| seat.name().chars().count()).max().unwrap_or(0);
        let mut rows = Vec::new();
        for seat in &self.seats {
            let named = |(label, value)| (label, format!("{:width$}  {value}", seat.name()));
            rows.extend(seat.rows(self.games, language).into_iter().map(named));
        }
        rows.extend(self.forfeits().map(|count| (Phrase::Forfeits, count.to_string())));
        rows.push((Phrase::DrawCount, self.draws.to_string()));
        rows.push((Status::Playing.into(), self.unfinished.to_string()));
        rows.extend(self.steps.spread().map(|spread| (Phrase::Steps, spread.describe(language))));
        rows
    }
}
