use std::{collections::VecDeque, time::Duration};

use grid_core::{Direction, Game, Pos};
use snake::{Action, Ending, Event, Mode, Obstacle, Snake};

use super::{
    Gesture, Hud, Meter, Prompt, Scene, Stat, Summary, Table, Timed,
    motion::{Ageing, ms},
};
use crate::{
    input::Control,
    sound::{Effect, Streak},
    text::{Language, Phrase},
};

/// Apples that follow each other this quickly make a streak.
const STREAK: Duration = ms(3000);

#[derive(Debug, Default)]
pub struct SnakeTable {
    pub flourishes: Vec<Timed<SnakeFlourish>>,
    /// Runs on and on, for what blinks and spins.
    pub age: Duration,
    /// The move on which each apple that is still in the snake was eaten, oldest first.
    meals: VecDeque<u64>,
    streak: Option<Timed<u32>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SnakeFlourish {
    Ate { at: Pos, points: u32 },
    Appeared(Pos),
    Crashed(Pos),
}

impl SnakeTable {
    /// How many segments behind the head each swallowed apple is.
    pub fn bulges(&self, game: &Snake) -> impl Iterator<Item = usize> {
        let now = game.steps();
        self.meals.iter().map(move |&eaten| (now - eaten) as usize)
    }

    fn eat(&mut self, game: &Snake, at: Pos, points: u32) {
        self.meals.push_back(game.steps());
        self.flourishes.push(Timed::new(SnakeFlourish::Ate { at, points }, ms(600)));
    }
}

/// The turn that takes the snake towards a cell.
fn turn_towards(game: &Snake, cell: Pos) -> Option<Direction> {
    let (head, heading) =
        (game.head(), game.queued_turns().last().copied().unwrap_or(game.facing()));
    let (offset, less, more) = if heading.is_horizontal() {
        (cell.y - head.y, Direction::Up, Direction::Down)
    } else {
        (cell.x - head.x, Direction::Left, Direction::Right)
    };
    match offset {
        ..0 => Some(less),
        0 => (!game.has_started()).then_some(heading),
        _ => Some(more),
    }
}

impl Table<Snake> for SnakeTable {
    fn new(_: &Snake) -> Self {
        Self::default()
    }

    fn interpret(&mut self, game: &Snake, gesture: Gesture, _: &mut Vec<Effect>) -> Option<Action> {
        match gesture {
            Gesture::Press(control) => control.direction().map(Action::Turn),
            Gesture::Click(cell) => turn_towards(game, cell).map(Action::Turn),
            _ => None,
        }
    }

    fn show(&mut self, game: &Snake, events: &[Event], sounds: &mut Vec<Effect>) {
        for &event in events {
            match event {
                Event::Ate { at, points, .. } => {
                    let streak = self.streak.map_or(0, |streak| streak.what + 1);
                    self.streak = Some(Timed::new(streak, STREAK));
                    self.eat(game, at, points);
                    sounds.push(Effect::Swallow(Streak::new(streak)));
                }
                Event::BonusTaken { at, points, .. } => {
                    self.eat(game, at, points);
                    sounds.push(Effect::Prize);
                }
                Event::FoodAppeared { at, .. } | Event::BonusAppeared { at, .. } => {
                    self.flourishes.push(Timed::new(SnakeFlourish::Appeared(at), ms(450)));
                }
                Event::Teleported { .. } => sounds.push(Effect::Portal),
                Event::Ended(Ending::Crashed { at, .. }) => {
                    self.flourishes.push(Timed::new(SnakeFlourish::Crashed(at), ms(600)));
                    sounds.push(Effect::Crash);
                }
                _ => {}
            }
        }
        while self.bulges(game).next().is_some_and(|behind| behind >= game.length()) {
            self.meals.pop_front();
        }
    }

    fn animate(&mut self, _: &Snake, elapsed: Duration, _: &mut Vec<Effect>) {
        self.age += elapsed;
        self.flourishes.age(elapsed);
        self.streak.age(elapsed);
    }

    fn scene<'a>(&'a self, game: &'a Snake, tick_fraction: f32) -> Scene<'a> {
        let at_rest = game.steps() == 0 || game.status().is_over();
        Scene::Snake(game, self, if at_rest { 1.0 } else { game.progress(tick_fraction) })
    }

    fn hud(&self, game: &Snake, language: Language) -> Hud {
        let meter =
            game.target().map(|target| Meter::towards(game.score(), target.into(), language));
        let score =
            meter.as_ref().map_or_else(|| language.number(game.score()), |m| m.text.clone());
        let goal = match (game.target(), game.config().mode()) {
            (Some(target), _) => language.fill(Phrase::SnakeTargetGoal, &[&target]),
            (_, Mode::Wrap) => language.say(Phrase::WrapGoal).into(),
            (_, Mode::Strict) => language.say(Phrase::StrictGoal).into(),
            _ => language.say(Phrase::SnakeGoal).into(),
        };
        let mut stats = vec![Stat::new(language.say(Phrase::Score), score)];
        stats.extend(Self::summary(game, language).facts);
        Hud {
            stats,
            meter,
            goal,
            invitation: (!game.has_started()).then_some(Phrase::SteerToStart),
            prompts: vec![Prompt::new(language.say(Phrase::Steer), Control::ARROWS)],
            ..Hud::default()
        }
    }

    fn summary(game: &Snake, language: Language) -> Summary {
        let reason = game.ending().map(|ending| match ending {
            Ending::Crashed { obstacle: Obstacle::Wall, .. } => Phrase::HitWall,
            Ending::Crashed { obstacle: Obstacle::Tail, .. } => Phrase::HitTail,
            Ending::Crashed { .. } => Phrase::HitBody,
            Ending::FilledBoard => Phrase::BoardFilled,
            _ => Phrase::GoalReached,
        });
        let moves = match game.config().par() {
            Some(par) => {
                format!("{} / {}", language.number(game.steps()), language.number(par.into()))
            }
            None => language.number(game.steps()),
        };
        let label = game.config().par().map_or(Phrase::Moves, |_| Phrase::MovesAndPar);
        let facts = vec![
            Stat::new(language.say(Phrase::Length), game.length()),
            Stat::new(language.say(label), moves),
        ];
        Summary { reason, facts }
    }
}
