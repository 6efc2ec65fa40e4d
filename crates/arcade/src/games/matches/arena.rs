//! The arena's presenter, as the one board of its round.

use std::time::Duration;

use arcade_match::{AnyEvent, AnyIllegal, AnyMove, AnyRound};
use grid_core::matches::Seat;
use snake::arena::{Arena, ArenaEvent};

use super::board::MatchBoard;
use crate::{
    game_kit::{Gesture, Hud},
    games::{scene::Scene, snake::ArenaPresenter},
    input::touch::Touch,
    sound::Effect,
    text::Language,
};

pub(super) struct ArenaBoard {
    presenter: ArenaPresenter,
    events: Vec<ArenaEvent>,
}

fn arena(round: &AnyRound) -> &Arena {
    let AnyRound::Arena(arena) = round else {
        unreachable!("every round of a match is of one kind")
    };
    arena
}

impl ArenaBoard {
    pub(super) fn boxed(arena: &Arena, colours: &[u8], local: &[Seat]) -> Box<dyn MatchBoard> {
        Box::new(Self { presenter: ArenaPresenter::new(arena, colours, local), events: Vec::new() })
    }
}

impl MatchBoard for ArenaBoard {
    fn interpret(
        &mut self,
        round: &AnyRound,
        seat: Seat,
        gesture: Gesture,
        _: &mut Vec<Effect>,
    ) -> Option<AnyMove> {
        self.presenter.interpret(arena(round), seat, gesture).map(Into::into)
    }

    fn feel(&mut self, round: &AnyRound, seat: Seat, touch: Touch) -> Vec<Gesture> {
        self.presenter.feel(arena(round), seat, touch)
    }

    fn refuse(&mut self, seat: Seat, _: AnyMove, why: &AnyIllegal, sounds: &mut Vec<Effect>) {
        if let AnyIllegal::Arena(why) = why {
            self.presenter.refuse(seat, why, sounds);
        }
    }

    fn show(&mut self, round: &AnyRound, events: &[AnyEvent], sounds: &mut Vec<Effect>) {
        self.events.clear();
        self.events.extend(events.iter().filter_map(|&event| match event {
            AnyEvent::Arena(event) => Some(event),
            _ => None,
        }));
        self.presenter.show(arena(round), &self.events, sounds);
    }

    fn animate(&mut self, _: &AnyRound, elapsed: Duration, _: &mut Vec<Effect>) {
        self.presenter.animate(elapsed);
    }

    fn is_in_danger(&self, round: &AnyRound) -> bool {
        self.presenter.is_in_danger(arena(round))
    }

    fn scene<'a>(&'a self, round: &'a AnyRound, tick_fraction: f32) -> Scene<'a> {
        Scene::Arena(self.presenter.scene(arena(round), tick_fraction))
    }

    fn hud(&self, round: &AnyRound, seat: Seat, language: Language) -> Hud {
        self.presenter.hud(arena(round), seat, language)
    }
}
