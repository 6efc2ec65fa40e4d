//! Blocks: a set queue is searched to its end, and chance is left to the bot.

use grid_core::{Game, Status};
use tetris::{Action, Answer, Config, Mode, Solver, Tetris};

use super::{
    judge::Judge,
    meter::{Meter, Stage, Work},
    result::{Difficulty, Rating, Verdict},
    series::{Series, take_turn},
};
use crate::play::BotKind;

const TRIES_AT_A_TIME: u64 = 50;
const COST_OF_TRY: Work = 8;
/// The most pieces in the solution of an easy, a medium and a hard puzzle.
const SOLUTIONS: [u64; 3] = [1, 3, 5];
/// The most tries that finding it takes, likewise. A long solution that is plain to see is easy.
const SEARCHES: [u64; 3] = [50, 1_000, 20_000];
/// The highest level to start from, likewise.
const START_LEVELS: [u64; 3] = [5, 10, 15];

impl Judge for Tetris {
    async fn rate(level: &Config, meter: &Meter) -> Rating {
        let Ok(game) = Self::new(level, 0) else { return Rating::only(Verdict::TooLong) };
        let is_endless = game.pieces_left().is_none();
        if is_endless && game.goal().is_none() {
            return Rating::only(Verdict::NoGoal);
        }
        let stage = meter.stage(0..if is_endless { 50 } else { 100 }, 1_500_000);
        let (mut verdict, mut difficulty) = search(level, stage).await;
        // With no bags the bot would only search again, and in one piece.
        if is_endless {
            let stage = meter.stage(50..100, 1_000_000);
            let series = Series::play::<Self>(level, BotKind::Best, stage).await;
            difficulty = difficulty.into_iter().chain(series.difficulty()).min();
            if verdict != Verdict::Winnable {
                verdict = series.verdict();
            }
        }
        if !matches!(level.mode(), Mode::Puzzle | Mode::Finesse) {
            let by_gravity = Difficulty::by_load(level.start_level().into(), START_LEVELS);
            difficulty = difficulty.map(|so_far| so_far.max(by_gravity));
        }
        Rating { verdict, difficulty, proposals: Vec::new() }
    }

    fn cost_of_start(&self) -> Work {
        20
    }

    fn cost_of_choice(&self, _: u64) -> Work {
        // During the countdown there is nothing to choose.
        if self.falling().is_some() { 30 * Work::from(self.size().width) } else { 1 }
    }

    fn cost_of_chance(&self) -> Work {
        COST_OF_TRY
    }
}

/// Searches the set queue alone, without any bags that follow it.
async fn search(level: &Config, mut stage: Stage<'_>) -> (Verdict, Option<Difficulty>) {
    let game = Tetris::new(&level.clone().with_then_bags(false), 0).ok();
    let Some(mut solver) = game.as_ref().and_then(Solver::new) else {
        return (Verdict::TooLong, None);
    };
    while solver.advance(TRIES_AT_A_TIME).is_none() && stage.has_budget() {
        stage.spend(TRIES_AT_A_TIME * COST_OF_TRY).await;
    }
    match solver.advance(0) {
        Some(Answer::Solved(steps)) if wins_at_a_bots_pace(level, &steps) => {
            let by_length = Difficulty::by_load(steps.len() as u64, SOLUTIONS);
            (Verdict::Winnable, Some(by_length.min(Difficulty::by_load(solver.tries(), SEARCHES))))
        }
        Some(Answer::Solved(_)) => (Verdict::NeverWon { games: 1 }, None),
        Some(Answer::Unsolvable) => (Verdict::Impossible, None),
        None => (Verdict::TooLong, None),
    }
}

/// The solver lets no time pass, so gravity may spoil what it finds.
fn wins_at_a_bots_pace(level: &Config, steps: &[Action]) -> bool {
    Tetris::new(level, 0).is_ok_and(|mut game| {
        while game.countdown_left().is_some() {
            game.tick(&mut ());
        }
        for &step in steps {
            // The last piece leaves hold by itself only where no bag follows.
            let step = match (step, game.falling()) {
                (Action::Place(to), Some(now)) if to.piece() != now.piece() => {
                    Action::HoldAndPlace(to)
                }
                _ => step,
            };
            take_turn(&mut game, Some(step));
        }
        game.status() == Status::Won
    })
}
