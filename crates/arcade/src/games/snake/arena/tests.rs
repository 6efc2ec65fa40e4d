use grid_core::{
    Direction::{self, *},
    Game, Pos,
    matches::{Seat, SeatMove},
};
use snake::{
    Action,
    arena::{Arena, ArenaConfig, Place},
};

use super::{super::Mood, ArenaPresenter, Entrant};
use crate::{
    game_kit::{Gesture, ms},
    input::Control,
    sound::{Effect, Streak},
    text::Language::English,
};

/// A round in which seat 0 is a person at this machine.
struct Round {
    arena: Arena,
    presenter: ArenaPresenter,
    sounds: Vec<Effect>,
}

impl Round {
    fn new(config: &ArenaConfig) -> Self {
        let arena = Arena::new(config, 1).unwrap();
        let presenter = ArenaPresenter::new(&arena, &[4, 5, 6], &[Seat(0)]);
        Self { arena, presenter, sounds: Vec::new() }
    }

    /// Snakes that go to the right, each on a row of its own, with their heads in these columns.
    fn from_columns(columns: &[i16]) -> Self {
        let places = columns.iter().zip(5..).map(|(&x, y)| Place::new(Pos::new(x, y), Right, 3));
        Self::new(&ArenaConfig::new(columns.len()).with_foods(0).with_places(places))
    }

    fn pass(&mut self, ticks: u32) {
        for _ in 0..ticks {
            let mut events = Vec::new();
            self.arena.tick(&mut events);
            self.presenter.show(&self.arena, &events, &mut self.sounds);
            self.presenter.animate(ms(17));
        }
    }

    fn turn(&mut self, seat: u8, way: Direction) {
        if let Err(why) = self.arena.apply(SeatMove(Seat(seat), Action::Turn(way)), &mut ()) {
            self.presenter.refuse(Seat(seat), &why, &mut self.sounds);
        }
    }

    fn seen(&self, seat: u8) -> Option<Entrant> {
        let scene = self.presenter.scene(&self.arena, 0.0);
        scene.entrants().into_iter().find(|entrant| entrant.seat == Seat(seat))
    }

    fn callout(&self, seat: u8) -> Option<String> {
        let callout = self.presenter.hud(&self.arena, Seat(seat), English).callout?;
        Some(callout.what.lines.concat())
    }
}

#[test]
fn keys_and_clicks_steer_the_seats_own_snake_while_it_lives() {
    let mut round = Round::from_columns(&[5, 5, 19]);
    round.pass(9);
    let mut asked = |seat, gesture| round.presenter.interpret(&round.arena, Seat(seat), gesture);
    let click = Gesture::Click(Pos::new(9, 5));
    assert_eq!([asked(0, click), asked(1, click)], [None, Some(Action::Turn(Up))]);
    let down = Gesture::Press(Control::Down);
    assert_eq!([asked(0, down), asked(2, down)], [Some(Action::Turn(Down)), None]);
}

#[test]
fn only_ones_own_snake_is_pointed_out_and_shows_its_next_turn() {
    let mut round = Round::from_columns(&[5, 5]);
    round.turn(0, Up);
    round.turn(1, Down);
    let shown = |round: &Round| {
        [0, 1]
            .map(|seat| round.seen(seat).map(|it| (it.is_introduced, it.figure.next_way)).unwrap())
    };
    assert_eq!(shown(&round), [(true, Up), (false, Right)]);
    round.pass(45);
    assert_eq!(shown(&round), [(false, Up), (false, Down)]);
}

#[test]
fn a_reverse_shakes_the_head_and_a_repeated_key_does_not() {
    let mut round = Round::from_columns(&[5, 5]);
    round.turn(0, Right);
    assert_eq!(round.seen(0).unwrap().figure.mood, Mood::Calm);
    round.turn(0, Left);
    let moods = [0, 1].map(|seat| round.seen(seat).unwrap().figure.mood);
    assert_eq!((moods, &round.sounds[..]), ([Mood::Refusing, Mood::Calm], &[Effect::Refuse][..]));
}

#[test]
fn only_ones_own_meal_is_heard() {
    let mut round = Round::new(&ArenaConfig::new(3));
    round.pass(36);
    assert_eq!(round.sounds, [Effect::Swallow(Streak::new(0))]);
    assert_eq!([0, 1, 2].map(|seat| round.seen(seat).unwrap().figure.bulges), [[0]; 3]);
}

#[test]
fn the_dead_melt_away_but_the_crash_that_ends_the_round_stays() {
    let mut round = Round::from_columns(&[19, 17, 5]);
    round.pass(20);
    assert!((0.1..0.5).contains(&round.seen(0).unwrap().melted));
    assert_eq!((round.callout(0).unwrap(), round.callout(1)), ("You hit a wall.".into(), None));
    round.pass(200);
    assert_eq!(round.seen(0), None);
    let last = round.seen(1).unwrap();
    assert_eq!(
        (last.melted, last.hit, last.figure.mood),
        (0.0, Some(Pos::new(20, 6)), Mood::Dazed)
    );
    assert_eq!(round.seen(2).unwrap().figure.mood, Mood::Proud);
}

#[test]
fn a_rollback_takes_back_a_death_and_a_meal_with_no_event() {
    for mut round in [Round::from_columns(&[16, 5]), Round::new(&ArenaConfig::new(2))] {
        let before = round.arena.clone();
        round.pass(35);
        let guessed = round.seen(0).unwrap().figure;
        assert!(guessed.mood == Mood::Dazed || !guessed.bulges.is_empty());

        let mut corrected = Round { arena: before, ..Round::from_columns(&[5, 5]) };
        corrected.turn(0, Down);
        corrected.pass(35);
        round.arena.clone_from(&corrected.arena);
        assert_eq!((round.seen(0), round.callout(0)), (corrected.seen(0), None));
    }
}

#[test]
fn a_death_that_a_rollback_brings_is_shown_with_no_event() {
    let mut round = Round::from_columns(&[19, 5, 5]);
    (0..12).for_each(|_| round.arena.tick(&mut ()));
    let dead = round.seen(0).unwrap();
    assert_eq!((dead.figure.mood, dead.hit), (Mood::Dazed, Some(Pos::new(20, 5))));
}

#[test]
fn the_walls_are_announced_once_and_felt_by_a_snake_in_their_way() {
    let places = [0, 5].map(|y| Place::new(Pos::new(3, y), Right, 3));
    let config = ArenaConfig::new(2).with_foods(0).with_places(places).with_closing(23, 50);
    let mut round = Round::new(&config);
    assert!(!round.presenter.is_in_danger(&round.arena));
    round.pass(20);
    assert_eq!((round.callout(0).unwrap(), round.callout(1)), ("The walls close in!".into(), None));
    assert!(round.presenter.is_in_danger(&round.arena));
    assert_eq!(round.sounds, [Effect::Warning]);
}
