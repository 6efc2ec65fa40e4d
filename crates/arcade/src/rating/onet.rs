//! Onet: the solver proves, and the clock and careless play tell how hard it is.

use grid_core::{Game, Status};
use onet_path::{Action, Config, Onet, Solver, Verdict as Found};

use super::{
    judge::Judge,
    meter::{Meter, Stage, Work},
    result::{Difficulty, Proposal, Proposed, Rating, Verdict},
    series::{Series, take_turn},
};
use crate::play::BotKind;

const NODES_AT_A_TIME: Work = 500;
/// The seconds for a pair that make a level easy, medium and hard. The campaign goes from ten down
/// to four.
const PACES: [u64; 3] = [8, 6, 4];
const PROPOSED_PACE: u64 = 6;
const SHORTEST_PROPOSED_CLOCK: u64 = 20;
/// The share of games that random pairs win, in percent, likewise.
const CARELESS_WINS: [u64; 3] = [80, 50, 20];

impl Judge for Onet {
    async fn rate(level: &Config, meter: &Meter) -> Rating {
        let Ok(game) = Self::new(level, 0) else { return Rating::only(Verdict::TooLong) };
        let pairs = u64::from(game.tiles_left() / 2);
        let verdict = match prove(game, meter.stage(0..40, 400_000)).await {
            Some(Verdict::Impossible) => return Rating::only(Verdict::Impossible),
            Some(proved) => proved,
            None => {
                let stage = meter.stage(40..80, 1_000_000);
                Series::play::<Self>(level, BotKind::Best, stage).await.verdict()
            }
        };
        let mut difficulty = None;
        if matches!(verdict, Verdict::Winnable | Verdict::Won { .. }) {
            let stage = meter.stage(80..100, 300_000);
            let careless = Series::play::<Self>(level, BotKind::Random, stage).await.percent_won();
            let by_care = careless.map(|won| Difficulty::by_slack(won, CARELESS_WINS));
            difficulty = by_care.max(Some(by_clock(level, pairs)));
        }
        let seconds = Some(proposed_clock(level, pairs)).filter(|&it| Some(it) != level.seconds());
        let proposals = seconds.map(|seconds| Proposal::number("seconds", seconds));
        Rating { verdict, difficulty, proposals: proposals.into_iter().collect() }
    }

    fn cost_of_start(&self) -> Work {
        let per_cell = if self.board().has_stones() { 10 } else { 2 };
        per_cell * self.board().size().area() as Work
    }

    /// Until it has a solution it searches for every pair, and a full board seldom gives one.
    fn cost_of_choice(&self, _: u64) -> Work {
        20 + 5 * Work::from(self.tiles_left()).min(300)
    }

    fn cost_of_chance(&self) -> Work {
        5 + self.board().size().area() as Work / 10
    }

    fn accept(level: Config, proposal: Proposal) -> Config {
        match proposal.value {
            Proposed::Number(seconds) => level.with_seconds(u16::try_from(seconds).ok()),
            Proposed::Stars(_) => level,
        }
    }
}

/// Plays the solution of each stage. Every deal comes with one, so no seed could do worse.
async fn prove(mut game: Onet, mut stage: Stage<'_>) -> Option<Verdict> {
    while !game.status().is_over() {
        stage.spend(game.cost_of_start()).await;
        let solution = match game.solution() {
            Some(of_deal) => of_deal.to_vec(),
            None => {
                let mut solver = Solver::new(game.board(), game.shift());
                while solver.run(NODES_AT_A_TIME) == Found::Unknown && stage.has_budget() {
                    stage.spend(NODES_AT_A_TIME).await;
                }
                let can_shuffle = game.config().free_reshuffle() || game.shuffles_left() != Some(0);
                match solver.run(0) {
                    Found::Solved => solver.solution().to_vec(),
                    Found::Unsolvable if !can_shuffle => return Some(Verdict::Impossible),
                    Found::Unsolvable | Found::Unknown => return None,
                }
            }
        };
        for (a, b) in solution {
            take_turn(&mut game, Some(Action::Pair(a, b)));
            stage.spend(game.cost_of_chance()).await;
        }
    }
    (game.status() == Status::Won).then_some(Verdict::Winnable)
}

fn by_clock(level: &Config, pairs: u64) -> Difficulty {
    level.seconds().map_or(Difficulty::Easy, |seconds| {
        let pace = u64::from(seconds) / pairs + u64::from(level.seconds_per_pair());
        Difficulty::by_slack(pace, PACES)
    })
}

fn proposed_clock(level: &Config, pairs: u64) -> u16 {
    let per_pair = PROPOSED_PACE.saturating_sub(level.seconds_per_pair().into());
    let seconds = (pairs * per_pair).next_multiple_of(5).max(SHORTEST_PROPOSED_CLOCK);
    u16::try_from(seconds).unwrap_or(u16::MAX)
}
