//! A bot's games of one level, on the seeds from 0.

use grid_core::{Bot, Game, RandomBot, Status};

use super::{
    judge::Judge,
    meter::{Stage, Work},
    result::{Difficulty, Verdict},
};
use crate::{play::BotKind, sorting::sort_by_key};

const GAMES: u64 = 20;

/// The games that ended within the budget.
pub(super) struct Series {
    games: u32,
    pub wins: Vec<Win>,
}

#[derive(Clone, Copy)]
pub(super) struct Win {
    pub steps: u64,
    pub score: u64,
}

impl Series {
    pub async fn play<G: Judge>(level: &G::Config, kind: BotKind, mut stage: Stage<'_>) -> Self {
        let mut series = Self { games: 0, wins: Vec::new() };
        for seed in 0..GAMES {
            let Ok(mut game) = G::new(level, seed) else { break };
            stage.spend(game.cost_of_start()).await;
            let mut bot: Box<dyn Bot<G> + Send> = match kind {
                BotKind::Best => Box::new(G::best_bot(seed)),
                BotKind::Random => Box::new(RandomBot::with_all_steps(seed)),
            };
            let mut last_points = 0;
            while !game.status().is_over() && stage.has_budget() {
                let cost: Work = match kind {
                    BotKind::Best => game.cost_of_choice(game.steps() - last_points),
                    BotKind::Random => game.cost_of_chance(),
                };
                let (score, choice) = (game.score(), bot.choose(&game));
                take_turn(&mut game, choice);
                if game.score() > score {
                    last_points = game.steps();
                }
                stage.spend(cost).await;
            }
            match game.status() {
                Status::Playing => break,
                Status::Won => series.wins.push(Win { steps: game.steps(), score: game.score() }),
                Status::Lost => {}
            }
            series.games += 1;
            stage.report(seed + 1, GAMES);
        }
        series
    }

    pub fn verdict(&self) -> Verdict {
        match (self.wins.len() as u32, self.games) {
            (_, 0) => Verdict::TooLong,
            (0, games) => Verdict::NeverWon { games },
            (wins, games) => Verdict::Won { wins, games },
        }
    }

    /// `None` if no game ended.
    pub fn percent_won(&self) -> Option<u64> {
        (100 * self.wins.len() as u64).checked_div(self.games.into())
    }

    /// The least that `percent` of the wins stay within, of some measure.
    pub fn percentile(&self, percent: usize, measure: fn(&Win) -> u64) -> Option<u64> {
        let mut values: Vec<u64> = self.wins.iter().map(measure).collect();
        sort_by_key(&mut values, |&value| value);
        values.get((values.len() * percent).div_ceil(100).saturating_sub(1)).copied()
    }

    /// For the best bot's series, if it has a win. It is easy only where the bot never loses.
    pub fn difficulty(&self) -> Option<Difficulty> {
        let percent = self.percent_won().filter(|_| !self.wins.is_empty())?;
        Some(Difficulty::by_slack(percent, [100, 90, 55]))
    }
}

/// Takes a step and the time that it costs a bot, or with none to take, lets a tick pass.
pub(super) fn take_turn<G: Game>(game: &mut G, step: Option<G::Action>) {
    let is_taken = step.is_some_and(|step| game.apply(step, &mut ()).is_ok());
    let ticks = if is_taken { game.step_cost().0 } else { 1 };
    (0..ticks).for_each(|_| game.tick(&mut ()));
}
