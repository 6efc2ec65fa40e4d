//! Goes through a replay step by step, has each judged, and keeps the tips that matter most.

use grid_core::{Advance, Game, Playback, Status, Ticks};
use tetris::{
    Action, Event, Goal, Mode, Tetris,
    think::{Nodes, Worth},
};

use super::{
    hint::NODES_IN_A_FRAME,
    judge::{Judge, Played, Verdict},
    presenter::BlocksPresenter,
    tip::Tip,
};
use crate::game_kit::{Moment, Reviewer};

const SLICES_IN_A_FRAME: u64 = 4;
/// In nodes, or in actions and ticks of the replay, which cost about as much.
const SLICE: u64 = NODES_IN_A_FRAME / SLICES_IN_A_FRAME;
/// A chance is often missed with several pieces in a row, and is one lesson.
const FEWEST_STEPS_APART: u64 = 4;
/// More would be a wall of marks, so a long game keeps its worst.
const MOST_TIPS: usize = 30;

pub(super) struct BlocksReviewer {
    /// It goes, with all its memory, at the end of the replay.
    walk: Option<Walk>,
    /// It is no tip yet, so that none is shown and then gives way to its neighbour.
    run: Option<Run>,
    found: Vec<Found>,
}

/// The few steps from a poor one on.
#[derive(Clone, Copy)]
struct Run {
    last_step: u64,
    worst: Found,
}

#[derive(Clone, Copy)]
struct Found {
    moment: Moment,
    loss: Worth,
    tip: Tip,
}

struct Walk {
    playback: Playback<Tetris>,
    /// The step that is under way, with the game as it began.
    turn: Option<(Moment, Tetris)>,
    has_held: bool,
    on_trial: Option<(Moment, Played)>,
    judge: Judge,
}

/// The bot plays for spins, streaks and safety, which is no way to win a race or a puzzle.
fn shares_the_bots_aim(game: &Tetris) -> bool {
    matches!(game.config().mode(), Mode::Marathon | Mode::Ultra | Mode::Zen)
        && matches!(game.goal(), None | Some(Goal::Rows(_)))
        && game.pieces_left().is_none()
}

impl BlocksReviewer {
    /// From the start of a replay.
    pub fn new(playback: &Playback<Tetris>) -> Option<Self> {
        shares_the_bots_aim(playback.game()).then(|| {
            let (playback, judge) = (playback.clone(), Judge::new());
            let walk = Walk { playback, turn: None, has_held: false, on_trial: None, judge };
            Self { walk: Some(walk), run: None, found: Vec::new() }
        })
    }

    fn slice(&mut self, on_screen: u64) {
        let Some(walk) = &mut self.walk else { return };
        let Some((moment, played)) = &walk.on_trial else {
            if walk.go_on() == Advance::End {
                self.walk = None;
                self.end_run(on_screen);
            }
            return;
        };
        let moment = *moment;
        let found = match walk.judge.think(played, Nodes(SLICE)) {
            None => return,
            Some(Verdict::GoodEnough) => None,
            Some(Verdict::MuchWorse { by, tip }) => Some(Found { moment, loss: by, tip }),
        };
        walk.on_trial = None;
        self.note(moment.steps, found, on_screen);
    }

    fn note(&mut self, step: u64, found: Option<Found>, on_screen: u64) {
        let is_apart = |last: &Found| last.moment.steps + FEWEST_STEPS_APART <= step;
        if let Some(new) = found.filter(|_| self.found.last().is_none_or(is_apart)) {
            let last_step = step + FEWEST_STEPS_APART - 1;
            let run = self.run.get_or_insert(Run { last_step, worst: new });
            if new.loss > run.worst.loss {
                run.worst = new;
            }
        }
        if self.run.is_some_and(|run| run.last_step <= step) {
            self.end_run(on_screen);
        }
    }

    fn end_run(&mut self, on_screen: u64) {
        self.found.extend(self.run.take().map(|run| run.worst));
        let others = self.found.iter().enumerate().filter(|(_, it)| it.moment.steps != on_screen);
        let least = others.min_by_key(|(_, it)| it.loss).map(|(index, _)| index);
        if let Some(least) = least.filter(|_| self.found.len() > MOST_TIPS) {
            self.found.remove(least);
        }
    }
}

impl Walk {
    /// Plays on for one slice, or until there is a step to judge.
    fn go_on(&mut self) -> Advance<Action> {
        let mut events = Vec::new();
        for _ in 0..SLICE {
            let game = self.playback.game();
            if self.turn.is_none() && game.falling().is_some() {
                let moment = Moment { tick: self.playback.now(), steps: game.steps() };
                (self.turn, self.has_held) = (Some((moment, game.clone())), false);
            }
            let advance = self.playback.advance(&mut events);
            for event in events.drain(..) {
                match event {
                    Event::Held { .. } => self.has_held = true,
                    Event::Locked { .. } => self.on_trial = self.end_turn(),
                    _ => {}
                }
            }
            if advance == Advance::End || self.on_trial.is_some() {
                return advance;
            }
        }
        Advance::Tick
    }

    /// The step that has just ended, unless it won the game.
    fn end_turn(&mut self) -> Option<(Moment, Played)> {
        let ((moment, before), after) = (self.turn.take()?, self.playback.game());
        let to = after.last_finesse().filter(|_| after.status() != Status::Won)?.placement();
        let step = if self.has_held { Action::HoldAndPlace(to) } else { Action::Place(to) };
        let played = Played { before, step, after: after.clone() };
        self.judge.start(&played)?;
        Some((moment, played))
    }
}

impl Reviewer<BlocksPresenter> for BlocksReviewer {
    fn work(&mut self, on_screen: u64) {
        (0..SLICES_IN_A_FRAME).for_each(|_| self.slice(on_screen));
    }

    fn reached(&self) -> Option<Ticks> {
        self.walk.as_ref().map(|walk| walk.playback.now())
    }

    fn tips(&self) -> Vec<Moment> {
        self.found.iter().map(|found| found.moment).collect()
    }

    fn show(&self, steps: u64, presenter: &mut BlocksPresenter) {
        presenter.tip = self.found.iter().find(|it| it.moment.steps == steps).map(|it| it.tip);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::blocks::suggestion::Suggestion;

    /// The steps that are tips after so many, each of which loses this much or nothing.
    fn tips(steps: i32, on_screen: u64, loss: fn(i32) -> Option<i32>) -> Vec<u64> {
        let game = Tetris::new(&tetris::Config::new(Mode::Zen), 1).unwrap();
        let step = Action::Place(game.ghost().unwrap());
        let better = Suggestion::of(&game, &[(step, None)]).unwrap();
        let tip = Tip::new(&game, better, better.to, &game);
        let mut reviewer = BlocksReviewer { walk: None, run: None, found: Vec::new() };
        for step in 0..steps {
            let moment = Moment { tick: Ticks::ZERO, steps: step as u64 };
            let found = loss(step).map(|loss| Found { moment, loss: Worth(loss), tip });
            reviewer.note(moment.steps, found, on_screen);
        }
        reviewer.tips().into_iter().map(|moment| moment.steps).collect()
    }

    #[test]
    fn a_tip_stays_when_worse_steps_follow_it() {
        assert!(tips(3, 0, Some).is_empty());
        assert_eq!(tips(4, 0, Some), [3]);
        assert_eq!(tips(16, 0, Some), [3, 10]);
    }

    #[test]
    fn a_long_game_keeps_its_worst_steps_and_the_one_on_screen() {
        let loss = |step: i32| match step % 10 {
            1 => Some(10_000 - (step - 5_002).abs()),
            0 | 2 => Some(1),
            _ => None,
        };
        assert_eq!(tips(10_000, 0, loss), Vec::from_iter((4_861..=5_151).step_by(10)));
        assert_eq!(tips(10_000, 11, loss)[..2], [11, 4_861]);
    }
}
