//! The means to take seats and to play in them, as people would.

use arcade::{
    GameId,
    games::Scene,
    input::{Button, Input, Key, PadEvent, PadId, Step, Target},
    menu::{Item, Look},
    play::MatchPhase,
    text::Phrase,
};
use tetris::Tetris;

use crate::test_app::{TestApp, say};

impl TestApp {
    pub fn at_seats(game: GameId) -> Self {
        let mut arcade = Self::new();
        arcade.open_seats(game);
        arcade
    }

    pub fn open_seats(&mut self, game: GameId) {
        self.choose(&[game.title(), Phrase::PlayTogether]);
    }

    pub fn pad(&mut self, pad: u32, event: PadEvent) {
        self.app.input(Input::Pad(PadId(pad), event));
    }

    pub fn tap_pad(&mut self, pad: u32, button: Button) {
        self.pad(pad, PadEvent::Press(button));
        self.pad(pad, PadEvent::Release(button));
    }

    pub fn seat_cards(&self) -> impl Iterator<Item = &Item> {
        self.page().items.iter().filter(|item| matches!(item.look, Look::Seat(_)))
    }

    /// What each plays with. A bot has its name instead.
    pub fn seated(&self) -> Vec<&str> {
        self.seat_cards()
            .map(|it| if it.value.is_empty() { &*it.label } else { &*it.value })
            .collect()
    }

    pub fn open_seat(&mut self, seat: usize) {
        self.app.input(Input::Click(Target::Item(1 + seat)));
    }

    pub fn step(&mut self, label: Phrase, step: Step) {
        self.app.input(Input::Click(Target::Arrow(self.index_of(say(label)), step)));
    }

    pub fn rename_seat(&mut self, seat: usize, name: &str) {
        self.open_seat(seat);
        self.choose(&[Phrase::SeatName]);
        self.app.set_text(name);
        self.tap(Key::Enter);
        self.tap(Key::Escape);
    }

    /// Until the counts are over, and the first piece is there.
    pub fn wait_for_play(&mut self) {
        self.wait_until(|arcade| {
            let view = arcade.view();
            view.lead_in.is_none()
                && view.contest.is_some_and(|it| matches!(it.phase, MatchPhase::Playing))
        });
        self.wait_frames(2);
    }

    pub fn names(&self) -> Vec<String> {
        self.view()
            .contest
            .expect("it is a match")
            .seats
            .into_iter()
            .map(|seat| seat.name)
            .collect()
    }

    /// Something about each seat's well.
    pub fn of_wells<T>(&self, read: impl Fn(&Tetris) -> T) -> Vec<T> {
        let seats = self.view().contest.expect("it is a match").seats;
        let read = |scene| match scene {
            Some(Scene::Tetris(game, ..)) => read(game),
            _ => panic!("it is not Blocks"),
        };
        seats.iter().map(|seat| read(seat.scene)).collect()
    }

    pub fn holds(&self) -> Vec<bool> {
        self.of_wells(|game| game.hold().is_some())
    }
}
