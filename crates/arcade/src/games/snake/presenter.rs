use std::{collections::VecDeque, time::Duration};

use grid_core::{Direction, Game, Pos, Status};
use snake::{Action, Ending, Event, Illegal, Snake};

use super::{
    figure::{Figure, Mood},
    hud, lesson,
    steering::{Swipes, turn_towards},
};
use crate::{
    game_kit::{Ageing, Gesture, Hud, Lesson, Presenter, Summary, Timed, ms},
    input::touch::Touch,
    sound::{Effect, Streak},
    text::Language,
};

/// Apples that follow each other this quickly make a streak.
pub(super) const STREAK: Duration = ms(3000);
pub(super) const EATING: Duration = ms(700);
pub(super) const APPEARING: Duration = ms(450);
pub(super) const HEAD_SHAKE: Duration = ms(360);
/// It is over before the end card comes.
pub(super) const ENDING: Duration = ms(850);

#[derive(Debug, Default)]
pub struct SnakePresenter {
    pub flourishes: Vec<Timed<SnakeFlourish>>,
    /// The time since the game was opened, for what blinks and spins.
    pub age: Duration,
    /// The move on which each apple that is still in the snake was eaten, oldest first.
    meals: VecDeque<u64>,
    streak: Option<Timed<u32>>,
    swipes: Swipes,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SnakeFlourish {
    Ate {
        food: Food,
        at: Pos,
        points: u32,
    },
    Appeared(Pos),
    /// The bonus ran out.
    Vanished(Pos),
    /// The snake was told to reverse.
    Refused,
    Crashed,
    Won,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Food {
    Apple,
    /// The bonus.
    GoldenApple,
}

impl SnakePresenter {
    /// How far a flourish has got, if it is being shown.
    pub fn progress_of(&self, flourish: SnakeFlourish) -> Option<f32> {
        self.flourishes.iter().rfind(|timed| timed.what == flourish).map(Timed::progress)
    }

    pub fn figure(&self, game: &Snake) -> Figure {
        Figure {
            cells: game.body().collect(),
            vacated: game.vacated(),
            facing: game.facing(),
            next_way: Self::next_way(game),
            mood: self.mood(game),
            craving: Self::nearest_food(game),
            bulges: self.bulges(game).collect(),
            shake: self.progress_of(SnakeFlourish::Refused),
            recoil: self.progress_of(SnakeFlourish::Crashed),
        }
    }

    pub fn mood(&self, game: &Snake) -> Mood {
        match game.status() {
            Status::Lost => Mood::Dazed,
            Status::Won => Mood::Proud,
            Status::Playing if self.progress_of(SnakeFlourish::Refused).is_some() => Mood::Refusing,
            Status::Playing if !game.is_safe(Self::next_way(game)) => Mood::Alarmed,
            Status::Playing => Mood::Calm,
        }
    }

    /// The way of the next move, so that a key is answered before the snake turns.
    pub fn next_way(game: &Snake) -> Direction {
        let turn = game.queued_turns().first().filter(|_| !game.status().is_over());
        turn.copied().unwrap_or(game.facing())
    }

    /// The food that the snake has its eyes on.
    pub fn nearest_food(game: &Snake) -> Option<Pos> {
        let head = game.head();
        let foods = game.foods().chain(game.bonus().map(|bonus| bonus.pos()));
        foods.min_by_key(|food| food.distance(head))
    }

    /// How many segments behind the head each swallowed apple is.
    pub fn bulges(&self, game: &Snake) -> impl Iterator<Item = usize> {
        let now = game.steps();
        self.meals.iter().map(move |&eaten| (now - eaten) as usize)
    }

    /// How far the snake has got into its head's cell, from 0 to 1.
    pub(crate) fn head_progress(game: &Snake, tick_fraction: f32) -> f32 {
        let at_rest = game.steps() == 0 || game.status().is_over();
        if at_rest { 1.0 } else { game.progress(tick_fraction) }
    }

    fn eat(&mut self, game: &Snake, food: Food, at: Pos, points: u32) {
        self.meals.push_back(game.steps());
        self.begin(SnakeFlourish::Ate { food, at, points }, EATING);
    }

    fn begin(&mut self, flourish: SnakeFlourish, life: Duration) {
        self.flourishes.push(Timed::new(flourish, life));
    }
}

impl Presenter<Snake> for SnakePresenter {
    fn new(_: &Snake) -> Self {
        Self::default()
    }

    fn interpret(&mut self, game: &Snake, gesture: Gesture, _: &mut Vec<Effect>) -> Option<Action> {
        match gesture {
            Gesture::Press(control) => control.direction().map(Action::Turn),
            Gesture::Click(cell) => {
                let heading = game.queued_turns().last().copied().unwrap_or(game.facing());
                let start = (!game.has_started()).then_some(heading);
                turn_towards(game.head(), heading, cell).or(start).map(Action::Turn)
            }
            _ => None,
        }
    }

    fn feel(&mut self, game: &Snake, touch: Touch) -> Vec<Gesture> {
        self.swipes.feel(game.board().size(), touch)
    }

    fn lesson_by_touch(game: &Snake, lesson: Lesson) -> Lesson {
        lesson::first_swipe(game).unwrap_or(lesson)
    }

    fn refuse(&mut self, _: Action, why: &Illegal, sounds: &mut Vec<Effect>) {
        if *why == Illegal::Reversal {
            self.begin(SnakeFlourish::Refused, HEAD_SHAKE);
            sounds.push(Effect::Refuse);
        }
    }

    fn show(&mut self, game: &Snake, events: &[Event], sounds: &mut Vec<Effect>) {
        for &event in events {
            match event {
                Event::Ate { at, points, .. } => {
                    let streak = self.streak.map_or(0, |streak| streak.what + 1);
                    self.streak = Some(Timed::new(streak, STREAK));
                    self.eat(game, Food::Apple, at, points);
                    sounds.push(Effect::Swallow(Streak::new(streak)));
                }
                Event::BonusTaken { at, points, .. } => {
                    self.eat(game, Food::GoldenApple, at, points);
                    sounds.push(Effect::Prize);
                }
                Event::FoodAppeared { at, .. } | Event::BonusAppeared { at, .. } => {
                    self.begin(SnakeFlourish::Appeared(at), APPEARING);
                }
                Event::BonusExpired { at, .. } => {
                    self.begin(SnakeFlourish::Vanished(at), APPEARING)
                }
                Event::Teleported { .. } => sounds.push(Effect::Portal),
                Event::Ended(Ending::Crashed { .. }) => {
                    self.begin(SnakeFlourish::Crashed, ENDING);
                    sounds.push(Effect::Crash);
                }
                Event::Ended(_) => self.begin(SnakeFlourish::Won, ENDING),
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

    fn hud(&self, game: &Snake, language: Language) -> Hud {
        hud::hud(game, language)
    }

    fn summary(game: &Snake, language: Language) -> Summary {
        hud::summary(game, language)
    }
}
