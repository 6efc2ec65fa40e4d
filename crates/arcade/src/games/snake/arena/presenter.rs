use std::time::Duration;

use grid_core::{Pos, matches::Seat};
use snake::{
    Action, Event, Illegal,
    arena::{Arena, ArenaEvent, ArenaIllegal, ArenaSnake, Cause},
};

use super::super::{
    presenter::{APPEARING, EATING, ENDING, HEAD_SHAKE, STREAK},
    steering::{Swipes, turn_towards},
};
use crate::{
    game_kit::{Ageing, CALLOUT, Callout, Gesture, Hud, Prompt, Stat, StatRole, Timed},
    input::{Control, touch::Touch},
    sound::{Effect, Streak},
    text::{Language, Phrase},
};

/// One round, for all its seats.
///
/// Online, the arena may be replaced by a corrected one at any time. So this holds only passing
/// flourishes: who lies where, and who is dead, is always read from the arena.
#[derive(Debug)]
pub struct ArenaPresenter {
    pub flourishes: Vec<Timed<ArenaFlourish>>,
    /// The time since the round was opened, for what blinks and spins.
    pub age: Duration,
    /// Each seat's hue.
    pub(super) colours: Vec<u8>,
    /// The seats of the people at this machine.
    pub(super) local: Vec<Seat>,
    /// Where each apple that is still in a snake was eaten.
    pub(super) meals: Vec<(Seat, Pos)>,
    streak: Option<Timed<u32>>,
    swipes: Swipes,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ArenaFlourish {
    Ate(Pos),
    Appeared(Pos),
    /// The snake was told to reverse.
    Refused(Seat),
    Died(Seat),
    /// The walls are about to close for the first time.
    Warned,
    Closed,
    Ended,
}

impl ArenaPresenter {
    pub fn new(_: &Arena, colours: &[u8], local: &[Seat]) -> Self {
        Self {
            flourishes: Vec::new(),
            age: Duration::ZERO,
            colours: colours.into(),
            local: local.into(),
            meals: Vec::new(),
            streak: None,
            swipes: Swipes::default(),
        }
    }

    /// How far a flourish has got, if it is being shown.
    pub fn progress_of(&self, flourish: ArenaFlourish) -> Option<f32> {
        self.shown(flourish).map(Timed::progress)
    }

    pub fn interpret(&mut self, arena: &Arena, seat: Seat, gesture: Gesture) -> Option<Action> {
        let snake = arena.snake(seat).filter(|snake| snake.death().is_none())?;
        let heading = snake.queued_turns().last().copied().unwrap_or(snake.facing());
        match gesture {
            Gesture::Press(control) => control.direction().map(Action::Turn),
            Gesture::Click(cell) => turn_towards(snake.head(), heading, cell).map(Action::Turn),
            _ => None,
        }
    }

    pub fn feel(&mut self, arena: &Arena, _: Seat, touch: Touch) -> Vec<Gesture> {
        self.swipes.feel(arena.board().size(), touch)
    }

    pub fn refuse(&mut self, seat: Seat, why: &ArenaIllegal, sounds: &mut Vec<Effect>) {
        if *why == ArenaIllegal::Board(Illegal::Reversal) {
            self.begin(ArenaFlourish::Refused(seat), HEAD_SHAKE);
            sounds.push(Effect::Refuse);
        }
    }

    /// Takes the events of one tick or more. `arena` is as they left it.
    pub fn show(&mut self, arena: &Arena, events: &[ArenaEvent], sounds: &mut Vec<Effect>) {
        let first_sound = sounds.len();
        for &event in events {
            let sound = self.take(arena, event);
            // Six snakes that crash together are no louder than one.
            sounds.extend(sound.filter(|sound| !sounds[first_sound..].contains(sound)));
        }
        let lies_on = |snake: ArenaSnake, at| snake.body().any(|cell| cell == at);
        self.meals.retain(|&(seat, at)| arena.snake(seat).is_some_and(|it| lies_on(it, at)));
    }

    pub fn animate(&mut self, elapsed: Duration) {
        self.age += elapsed;
        self.flourishes.age(elapsed);
        self.streak.age(elapsed);
    }

    /// Whether the walls are about to close on a person's snake.
    pub fn is_in_danger(&self, arena: &Arena) -> bool {
        let mut own = self.local.iter().filter_map(|&seat| arena.snake(seat));
        own.any(|snake| snake.death().is_none() && arena.is_closing(snake.head()))
    }

    pub fn hud(&self, arena: &Arena, seat: Seat, language: Language) -> Hud {
        let snake = arena.snake(seat);
        let length = language.number(snake.map_or(0, ArenaSnake::length) as u64);
        let news = snake.and_then(|snake| self.news(arena, snake));
        Hud {
            stats: vec![Stat::new(language.say(Phrase::ArenaLength), length).role(StatRole::Lead)],
            goal: language.say(Phrase::ArenaGoal).into(),
            callout: news.map(|news| news.map(|&phrase| Callout::quiet([language.say(phrase)]))),
            prompts: vec![Prompt::new(language.say(Phrase::Steer), Control::ARROWS)],
            ..Hud::default()
        }
    }

    /// What a person has just died of, or else that the walls are coming, which is told once.
    fn news(&self, arena: &Arena, snake: ArenaSnake) -> Option<Timed<Phrase>> {
        let seat = snake.seat();
        let died = self.shown(ArenaFlourish::Died(seat)).filter(|_| self.local.contains(&seat));
        if let Some((timed, death)) = died.zip(snake.death()) {
            let phrase = match death.cause {
                Cause::Wall => Phrase::HitWall,
                Cause::Closing => Phrase::ArenaClosedOn,
                Cause::Body(owner) if owner == seat => Phrase::HitBody,
                Cause::Body(_) => Phrase::ArenaHitRival,
                Cause::HeadOn => Phrase::ArenaHeadOn,
                _ => return None,
            };
            return Some(timed.map(|_| phrase));
        }
        let is_told = seat == self.local.first().copied().unwrap_or(Seat(0));
        let warned = self.shown(ArenaFlourish::Warned).filter(|_| arena.warning().is_some());
        warned.filter(|_| is_told).map(|timed| timed.map(|_| Phrase::ArenaClosing))
    }

    /// Begins what an event shows, and returns its sound.
    fn take(&mut self, arena: &Arena, event: ArenaEvent) -> Option<Effect> {
        match event {
            ArenaEvent::Board(seat, Event::Ate { at, .. }) => {
                self.meals.push((seat, at));
                self.begin(ArenaFlourish::Ate(at), EATING);
                self.is_heard(seat).then(|| {
                    let streak = self.streak.map_or(0, |streak| streak.what + 1);
                    self.streak = Some(Timed::new(streak, STREAK));
                    Effect::Swallow(Streak::new(streak))
                })
            }
            ArenaEvent::Board(seat, Event::Teleported { .. }) => {
                self.is_heard(seat).then_some(Effect::Portal)
            }
            ArenaEvent::FoodAppeared(at) => {
                self.begin(ArenaFlourish::Appeared(at), APPEARING);
                None
            }
            ArenaEvent::Died(seat, _) => {
                self.begin(ArenaFlourish::Died(seat), CALLOUT);
                Some(if self.is_heard(seat) { Effect::Crash } else { Effect::Knockout })
            }
            ArenaEvent::WallsWarned => {
                if arena.closed_rings() == 0 {
                    self.begin(ArenaFlourish::Warned, 2 * CALLOUT);
                }
                Some(Effect::Warning)
            }
            ArenaEvent::WallsClosed => {
                self.begin(ArenaFlourish::Closed, APPEARING);
                Some(Effect::HardDrop)
            }
            ArenaEvent::Ended { .. } => {
                self.begin(ArenaFlourish::Ended, ENDING);
                None
            }
            _ => None,
        }
    }

    /// Players hear their own snakes, and those who only watch hear all.
    fn is_heard(&self, seat: Seat) -> bool {
        self.local.is_empty() || self.local.contains(&seat)
    }

    fn shown(&self, flourish: ArenaFlourish) -> Option<&Timed<ArenaFlourish>> {
        self.flourishes.iter().rfind(|timed| timed.what == flourish)
    }

    fn begin(&mut self, flourish: ArenaFlourish, life: Duration) {
        self.flourishes.push(Timed::new(flourish, life));
    }
}
