//! A running match with no app round it, and the means to work it.

use arcade::{
    GameId,
    game_kit::Gesture,
    games::Scene,
    input::Control,
    play::{self, MatchPhase, MatchSetup, MatchView, Playing, Setup},
    settings::Settings,
    sound::Effect,
    text::Language,
};
use arcade_match::{AnyRound, Contest, MatchRecord, Player, Who};
use grid_core::{
    Session,
    matches::{Seat, Skill},
};

use crate::test_app::{FRAME, level};

pub const PERSON: Who = Who::Human;
pub const EASY: Who = Who::Bot(Skill::Easy);
pub const HARD: Who = Who::Bot(Skill::Hard);

pub struct Table {
    pub game: Box<dyn Playing>,
    pub sounds: Vec<Effect>,
}

impl Table {
    pub fn new(setup: &dyn Setup) -> Self {
        Self::of(setup.start(1, play::Player::Person, &Settings::default()).unwrap())
    }

    pub fn of(game: Box<dyn Playing>) -> Self {
        Self { game, sounds: Vec::new() }
    }

    /// Just after the countdown.
    pub fn begun(setup: &dyn Setup) -> Self {
        let mut table = Self::new(setup);
        table.wait_until(|table| table.view().phase == MatchPhase::Playing);
        table
    }

    pub fn view(&self) -> MatchView<'_> {
        self.game.match_view(Language::English).unwrap()
    }

    pub fn json(&self) -> String {
        self.game.snapshot()()
    }

    /// The rules as the match's file has them.
    pub fn contest(&self) -> Contest {
        let record = MatchRecord::from_json(&self.json()).unwrap();
        Session::resume(&record.replay).unwrap().game().clone()
    }

    pub fn moves_of(&self, seat: u8) -> usize {
        let record = MatchRecord::from_json(&self.json()).unwrap();
        record.replay.actions().iter().filter(|it| it.action.0 == Seat(seat)).count()
    }

    pub fn wait_frames(&mut self, frames: u32) {
        let settings = Settings::default();
        (0..frames).for_each(|_| self.game.update(FRAME, &settings, &mut self.sounds));
    }

    /// For at most ten minutes of play.
    #[track_caller]
    pub fn wait_until(&mut self, is_so: impl Fn(&Self) -> bool) {
        for _ in 0..60 * 600 {
            if is_so(self) {
                return;
            }
            self.wait_frames(1);
        }
        panic!("it never came to pass");
    }

    pub fn play_out(&mut self) {
        self.wait_until(|table| table.game.is_over());
    }

    pub fn handle(&mut self, gesture: Gesture) {
        self.game.handle(gesture, &mut self.sounds);
    }

    pub fn press(&mut self, seat: u8, control: Control) {
        self.game.handle_seat(Seat(seat), Gesture::Press(control), &mut self.sounds);
    }

    pub fn tap(&mut self, seat: u8, control: Control) {
        self.press(seat, control);
        self.game.handle_seat(Seat(seat), Gesture::Release(control), &mut self.sounds);
    }

    /// Drops a seat's pieces until its round is over.
    pub fn top_out(&mut self, seat: u8) {
        while matches!(self.view().phase, MatchPhase::Countdown { .. } | MatchPhase::Playing) {
            self.tap(seat, Control::HardDrop);
            self.wait_frames(2);
        }
    }

    /// Clicks both tiles of a swap that works, on the board by turns.
    pub fn swap(&mut self) {
        let contest = self.contest();
        let AnyRound::Turns(turns) = contest.round() else { panic!("it is not by turns") };
        let Some(match3::Action::Swap(from, to)) = turns.board().suggest() else { panic!() };
        self.handle(Gesture::Click(from));
        self.handle(Gesture::Click(to));
    }

    pub fn well(&self, seat: usize) -> &tetris::Tetris {
        let Some(Scene::Tetris(game, _)) = self.view().seats[seat].scene else { panic!() };
        game
    }

    pub fn count(&self, effect: Effect) -> usize {
        self.sounds.iter().filter(|&&heard| heard == effect).count()
    }
}

pub fn seated(setup: MatchSetup, whos: &[Who]) -> MatchSetup {
    let players = Seat::all(whos.len()).zip(whos).map(|(seat, who)| Player::at(seat, who.clone()));
    setup.with_players(players.collect())
}

pub fn own_mode(game: GameId, whos: &[Who]) -> MatchSetup {
    seated(MatchSetup::own_mode(game).unwrap(), whos)
}

pub fn race(game: GameId, toml: &str, whos: &[Who]) -> MatchSetup {
    seated(MatchSetup::race(&*level(game, toml)).unwrap(), whos)
}

/// One of each kind, all soon over.
pub fn every_kind(whos: &[Who]) -> [MatchSetup; 7] {
    [
        own_mode(GameId::Tetris, whos),
        own_mode(GameId::Snake, whos),
        own_mode(GameId::Match3, whos),
        race(GameId::Onet, "size = '4x4'", whos),
        seated(MatchSetup::race(&*GameId::Tetris.preset("sprint").unwrap()).unwrap(), whos),
        race(GameId::Match3, "moves = 3", whos),
        race(GameId::Snake, "size = '8x8'\ntarget = 3", whos),
    ]
}
