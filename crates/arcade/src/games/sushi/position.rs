use match3::{Config, Goal, Goals, LevelCell, Limit, Match3, Progress};

use crate::games::as_level::AsLevel;

impl AsLevel for Match3 {
    fn as_level(&self) -> Config {
        let cells = self.view().grid().map(|&cell| LevelCell::from(cell));
        let goals = self.goals().filter(|goal| !goal.is_met()).fold(Goals::default(), with_rest_of);
        let level = self.config().clone().with_level(None).without_stars();
        let level = level.with_cells(&cells).with_goals(goals);
        let seconds = self.time_left().map(|left| Limit::Seconds(left.secs_rounded_up() as u16));
        match self.moves_left().map(Limit::Moves).or(seconds) {
            Some(limit) => level.with_limit(limit),
            None => level,
        }
    }
}

fn with_rest_of(goals: Goals, progress: Progress) -> Goals {
    match progress.goal {
        Goal::Score => goals.with_score(progress.left()),
        Goal::Collect(kind) => goals.with_collect(kind, progress.left()),
        Goal::Jelly => goals.with_jelly(),
        Goal::Ingredients => goals.with_ingredients(),
        Goal::Wasabi => goals.with_wasabi(),
        _ => goals,
    }
}
