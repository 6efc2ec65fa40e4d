//! A match whose ticks come from a source that predicts, as a room's client does.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use arcade::{
    GameId,
    games::Scene,
    input::Control,
    play::{MatchPhase, MatchSetup, MatchSource},
    sound::Effect,
};
use arcade_match::{Contest, ContestEvent, ContestIllegal, ContestMove, Opponent, Who};
use grid_core::{
    Game, Session,
    matches::{Match, Seat, SeatBot, SeatMove, Skill},
};

use crate::match_table::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Word {
    Confirm,
    RollBack,
    /// Twenty seconds pass at once, as after a stall.
    Leap,
}

/// It runs ahead until a test says what becomes of that.
#[derive(Debug)]
struct Predictor {
    predicted: Session<Contest>,
    confirmed: Session<Contest>,
    word: Arc<Mutex<Option<Word>>>,
    /// In the second seat.
    opponent: Option<Opponent>,
    ticks_due: u32,
    is_corrected: bool,
}

impl MatchSource for Predictor {
    fn shown(&self) -> &Contest {
        self.predicted.game()
    }

    fn confirmed(&self) -> &Session<Contest> {
        &self.confirmed
    }

    fn pass(&mut self, _: Duration) {
        let word = self.word.lock().unwrap().take();
        match word {
            Some(Word::Confirm) => self.confirmed = self.predicted.clone(),
            Some(Word::RollBack) => self.predicted = self.confirmed.clone(),
            Some(Word::Leap) | None => {}
        }
        self.ticks_due = if word == Some(Word::Leap) { 1200 } else { 1 };
        self.is_corrected = word == Some(Word::RollBack);
    }

    fn advance(&mut self, events: &mut Vec<ContestEvent>) -> bool {
        let Some(left) = self.ticks_due.checked_sub(1) else { return false };
        let own = self.opponent.as_mut().and_then(|it| it.choose(self.predicted.game(), Seat(1)));
        own.into_iter().for_each(|own| self.play(Seat(1), own, events).unwrap());
        self.predicted.tick(events);
        self.ticks_due = left;
        true
    }

    fn tick_fraction(&self) -> f32 {
        0.0
    }

    fn play(
        &mut self,
        seat: Seat,
        own: ContestMove,
        events: &mut Vec<ContestEvent>,
    ) -> Result<(), ContestIllegal> {
        self.predicted.apply(SeatMove(seat, own), events)
    }

    fn take_correction(&mut self) -> bool {
        std::mem::take(&mut self.is_corrected)
    }

    fn can_wait(&self) -> bool {
        false
    }
}

/// With the countdown over and confirmed, and the means to give the next word.
fn predicted(setup: &MatchSetup) -> (Table, impl Fn(&mut Table, Word) + use<>) {
    let session = Session::<Contest>::new(setup.contest_config().clone(), 1).unwrap();
    let word = Arc::new(Mutex::new(None));
    let mut table = Table::of(setup.play_from(Box::new(Predictor {
        predicted: session.clone(),
        confirmed: session,
        word: word.clone(),
        opponent: setup.players()[1].who.opponent(1, Seat(1)),
        ticks_due: 0,
        is_corrected: false,
    })));
    let say = move |table: &mut Table, said| {
        *word.lock().unwrap() = Some(said);
        table.wait_frames(1);
    };
    table.wait_frames(180);
    say(&mut table, Word::Confirm);
    (table, say)
}

#[test]
fn only_a_confirmed_loss_ends_a_round() {
    for wins in [1, 2] {
        let setup = own_mode(GameId::Tetris, &[PERSON, Who::Remote]).with_wins(wins);
        let (mut table, say) = predicted(&setup);
        let lose = |table: &mut Table| {
            while !table.well(0).status().is_over() {
                table.tap(0, Control::HardDrop);
                table.wait_frames(2);
            }
        };
        lose(&mut table);
        assert_eq!((table.view().phase, table.view().seats[1].wins), (MatchPhase::Playing, 0));
        assert_eq!((table.game.is_over(), table.game.actions()), (false, 0));

        say(&mut table, Word::RollBack);
        assert_eq!(table.well(0).steps(), 0);
        lose(&mut table);
        say(&mut table, Word::Confirm);
        table.wait_frames(10);
        assert_eq!((table.game.is_over(), table.view().seats[1].wins), (wins == 1, 1));
        assert_eq!(table.count(Effect::RoundLost), usize::from(wins == 2));
    }
}

#[test]
fn a_picture_of_a_swap_that_is_rolled_back_returns_to_the_rules() {
    let (mut table, say) = predicted(&own_mode(GameId::Match3, &[PERSON, Who::Remote]));
    let picture = |table: &Table| match table.game.scene() {
        Scene::Match3(presenter) => presenter.view().to_string(),
        _ => panic!(),
    };
    let before = picture(&table);
    table.swap();
    table.wait_until(|table| table.game.is_settled());
    assert_ne!(picture(&table), before);
    say(&mut table, Word::RollBack);
    table.wait_frames(1);
    assert_eq!(picture(&table), before);
}

#[test]
fn a_picture_that_the_rules_have_left_behind_catches_up() {
    let setup = race(GameId::Match3, "moves = 60", &[PERSON, Who::Bot(Skill::Best)]);
    let (mut table, say) = predicted(&setup);
    let shown = |table: &Table| table.view().seats[1].figure.value.replace(',', "").parse::<u64>();
    say(&mut table, Word::Leap);
    say(&mut table, Word::Confirm);
    let contest = table.contest();
    assert!(contest.steps() > 6);
    table.wait_frames(240);
    assert!(shown(&table).unwrap() >= contest.round().score_of(Seat(1)));
}
