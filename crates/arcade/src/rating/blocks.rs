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
/// The highest level to start from, likewise.
const START_LEVELS: [u64; 3] = [5, 10, 15];

impl Judge for Tetris {
    async fn rate(level: &Config, meter: &Meter) -> Rating {
        let can_end = |game: Self| game.goal().is_some() || game.pieces_left().is_some();
        if !Self::new(level, 0).is_ok_and(can_end) {
            return Rating::only(Verdict::NoGoal);
        }
        let answer = search(level, meter.stage(0..60, 1_500_000)).await;
        if answer == Some(Answer::Impossible) && !level.then_bags() {
            return Rating::only(Verdict::Impossible);
        }
        let series =
            Series::play::<Self>(level, BotKind::Best, meter.stage(60..100, 1_000_000)).await;
        let (mut verdict, mut difficulty) = (series.verdict(), series.difficulty());
        if let Some(Answer::Solved(steps)) = answer
            && wins_at_a_bots_pace(level, &steps)
        {
            // What the bot stumbles on, a person sees at once.
            let by_length = Difficulty::by_load(steps.len() as u64, SOLUTIONS);
            difficulty = Some(difficulty.map_or(by_length, |by_bot| by_bot.min(by_length)));
            verdict = Verdict::Winnable;
        }
        let by_gravity = Difficulty::by_load(level.start_level().into(), START_LEVELS);
        let has_gravity = level.mode() != Mode::Puzzle;
        let difficulty = difficulty.map(|it| if has_gravity { it.max(by_gravity) } else { it });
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
async fn search(level: &Config, mut stage: Stage<'_>) -> Option<Answer> {
    let mut solver = Solver::new(&Tetris::new(&level.clone().with_then_bags(false), 0).ok()?)?;
    while stage.has_budget() {
        if let Some(answer) = solver.advance(TRIES_AT_A_TIME) {
            return Some(answer);
        }
        stage.spend(TRIES_AT_A_TIME * COST_OF_TRY).await;
    }
    None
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
