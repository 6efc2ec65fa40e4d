use std::time::Duration;

use arcade_match::{AnyEvent, AnyIllegal, AnyMove, AnyRound};
use grid_core::matches::Seat;

use crate::{
    game_kit::{Gesture, Hud, Stat},
    games::scene::Scene,
    input::touch::Touch,
    settings::Settings,
    sound::Effect,
    text::Language,
};

/// One board of a round, as a [`Presenter`](crate::game_kit::Presenter) shows it. It is one seat's
/// own, or all share it.
pub(crate) trait MatchBoard: Send {
    fn deal(&mut self) {}

    fn interpret(
        &mut self,
        round: &AnyRound,
        seat: Seat,
        gesture: Gesture,
        sounds: &mut Vec<Effect>,
    ) -> Option<AnyMove>;

    fn feel(&mut self, round: &AnyRound, seat: Seat, touch: Touch) -> Vec<Gesture>;

    fn is_touch_spent(&self) -> bool {
        false
    }

    fn idle(&mut self, _: &AnyRound, _elapsed: Duration, _: &Settings) -> Option<AnyMove> {
        None
    }

    /// The move that lets go of all keys, if any is down.
    fn release_keys(&self, _: &AnyRound) -> Option<AnyMove> {
        None
    }

    fn refuse(&mut self, seat: Seat, own: AnyMove, why: &AnyIllegal, sounds: &mut Vec<Effect>);

    /// Takes the round's events, and shows those that happened on this board.
    fn show(&mut self, round: &AnyRound, events: &[AnyEvent], sounds: &mut Vec<Effect>);

    /// Notes that the rules may no longer stand where their events have led.
    fn doubt(&mut self) {}

    fn animate(&mut self, round: &AnyRound, elapsed: Duration, sounds: &mut Vec<Effect>);

    fn is_busy(&self) -> bool {
        false
    }

    fn is_in_danger(&self, _: &AnyRound) -> bool {
        false
    }

    fn scene<'a>(&'a self, round: &'a AnyRound, tick_fraction: f32) -> Scene<'a>;

    /// A seat's figures, the leading one first.
    fn hud(&self, round: &AnyRound, seat: Seat, language: Language) -> Hud;

    /// How far it has got towards a race's goal, from 0 to 1.
    fn progress(&self, _: &AnyRound) -> Option<f32> {
        None
    }

    /// The board as the text of a level, unless its game is over or has no such levels.
    fn level_text(&self, _: &AnyRound) -> Option<String> {
        None
    }

    /// What a solo game's end card would say of it.
    fn facts(&self, _: &AnyRound, _: Language) -> Vec<Stat> {
        Vec::new()
    }
}
