//! Every page, by keys alone and by gamepad alone.

use arcade::{
    GameId,
    game_kit::ModeKind,
    input::{Button, Input, Key, Surface, Target, Trigger},
    menu::Look,
    store::MemoryFiles,
    text::{Language, Phrase},
};
use grid_core::Named;

use crate::test_app::{TestApp, say};

/// A player with only these to press.
struct Visitor {
    arcade: TestApp,
    down: Trigger,
    left: Trigger,
    right: Trigger,
    confirm: Trigger,
    back: Trigger,
    pause: Trigger,
    steer: Trigger,
}

impl Visitor {
    fn new([down, left, right, confirm, back, pause, steer]: [Trigger; 7]) -> Self {
        Self { arcade: TestApp::new(), down, left, right, confirm, back, pause, steer }
    }

    fn focus(&mut self, index: usize) {
        for _ in 0..self.arcade.page().items.len() * 2 {
            let page = self.arcade.page();
            if page.focus == index {
                return;
            }
            let in_row = page.items[page.focus].row == page.items[index].row;
            let across = if index < page.focus { self.left } else { self.right };
            self.arcade.touch(if in_row { across } else { self.down });
        }
        panic!("item {index} of `{}` is out of reach", self.arcade.page().title);
    }

    fn choose(&mut self, label: Phrase) {
        self.focus(self.arcade.index_of(say(label)));
        self.arcade.touch(self.confirm);
    }

    /// Checks that the page is the right one, and that each of its items takes the focus.
    fn inspect(&mut self, title: Phrase) {
        let page = self.arcade.page().clone();
        assert!(page.title.contains(say(title)), "{} is not {}", page.title, say(title));
        let items = page.items.iter().enumerate().filter(|(_, item)| item.look.takes_focus());
        items.for_each(|(index, _)| self.focus(index));
    }

    /// Opens a page, does something there, and comes back.
    fn visit(&mut self, link: Phrase, there: impl FnOnce(&mut Self)) {
        let depth = self.arcade.app.depth();
        self.choose(link);
        self.inspect(link);
        there(self);
        self.arcade.touch(self.back);
        assert_eq!(self.arcade.app.depth(), depth);
    }

    fn glance(&mut self, links: &[Phrase]) {
        links.iter().for_each(|&link| self.visit(link, |_| {}));
    }

    fn tour(mut self) {
        self.glance(&[Phrase::Records, Phrase::Replays, Phrase::Credits]);
        self.visit(Phrase::Settings, |visitor| {
            visitor.glance(&[Phrase::Handling, Phrase::PieceColours]);
            visitor.visit(Phrase::Controls, |visitor| visitor.glance(&[Phrase::Hint]));
        });
        for &game in GameId::ALL {
            self.visit(game.title(), |visitor| {
                visitor.glance(&[Phrase::HowToPlay, Phrase::Records]);
                let campaign = game.modes().iter().find(|mode| mode.kind == ModeKind::Campaign);
                visitor.glance(&[campaign.unwrap().title]);
            });
        }
        self.visit(Phrase::Snake, |visitor| visitor.visit(Phrase::Classic, Self::lose_at_snake));
        self.choose(Phrase::Quit);
        assert!(self.arcade.app.is_quitting());
    }

    fn lose_at_snake(&mut self) {
        self.choose(Phrase::Play);
        self.arcade.touch(self.steer);
        self.arcade.touch(self.pause);
        self.inspect(Phrase::Paused);
        self.glance(&[Phrase::HowToPlay, Phrase::Settings]);
        self.choose(Phrase::NewGame);
        self.inspect(Phrase::ConfirmNewGame);
        self.choose(Phrase::NewGame);

        self.arcade.touch(self.steer);
        self.arcade.wait_for_page();
        self.inspect(Phrase::GameOver);
        self.choose(Phrase::WatchReplay);
        assert!(self.arcade.view().timeline.is_some());
        self.arcade.touch(self.back);
        self.choose(Phrase::Menu);
    }
}

#[test]
fn keys_alone_reach_every_page() {
    Visitor::new(
        [Key::Down, Key::Left, Key::Right, Key::Enter, Key::Escape, Key::P, Key::Down]
            .map(Trigger::Key),
    )
    .tour();
}

#[test]
fn a_gamepad_alone_reaches_every_page() {
    let buttons = [
        Button::Down,
        Button::Left,
        Button::Right,
        Button::South,
        Button::East,
        Button::Start,
        Button::Down,
    ];
    Visitor::new(buttons.map(Trigger::Button)).tour();
}

#[test]
fn a_change_of_language_shows_at_once_and_is_kept() {
    let mut arcade = TestApp::new();
    arcade.choose(&[Phrase::Settings]);
    arcade.tap(Key::Left);
    assert_eq!(arcade.page().title, "Cài đặt");
    arcade.tap(Key::Escape);
    assert_eq!(arcade.page().items[0].label, "Nối thú");
    assert_eq!(arcade.reopen().app.settings().language, Some(Language::Vietnamese));
}

#[test]
fn a_terminal_is_offered_no_sound_or_full_screen() {
    for (surface, has_them) in [(Surface::Window, true), (Surface::Terminal, false)] {
        let mut arcade = TestApp::on(MemoryFiles::default(), 1, |it| it.surface = surface);
        arcade.choose(&[Phrase::Settings]);
        let offered = [Phrase::Music, Phrase::Effects, Phrase::FullScreen, Phrase::Language];
        assert_eq!(offered.map(|label| arcade.offers(label)), [has_them, has_them, has_them, true]);
        arcade.choose(&[Phrase::Controls]);
        assert_eq!(arcade.item(Phrase::Hold).value.contains("Pad"), has_them);
    }
}

#[test]
fn the_guides_show_their_examples() {
    for (game, pictures) in [(Phrase::Onet, 4), (Phrase::Blocks, 5), (Phrase::Snake, 5)] {
        let mut arcade = TestApp::new();
        arcade.choose(&[game, Phrase::HowToPlay]);
        let shown = arcade.page().items.iter().filter(
            |item| matches!(item.look, Look::Example(topic) if arcade.app.example(topic).is_some()),
        );
        assert_eq!(shown.count(), pictures, "{}", say(game));
    }
}

#[test]
fn hjkl_and_q_reach_every_page() {
    Visitor::new([Key::J, Key::H, Key::L, Key::Enter, Key::Q, Key::P, Key::Down].map(Trigger::Key))
        .tour();
}

#[test]
fn q_at_the_home_page_quits_a_terminal_alone() {
    for (surface, quits) in [(Surface::Terminal, true), (Surface::Window, false)] {
        let mut arcade = TestApp::on(MemoryFiles::default(), 1, |it| it.surface = surface);
        arcade.tap(Key::Q);
        assert_eq!(arcade.app.is_quitting(), quits);
    }
}

#[test]
fn a_question_mark_opens_the_help_that_fits_the_page() {
    let ways: [(&[Phrase], _, _); 4] = [
        (&[], Phrase::HowToPlay, Some(GameId::Onet)),
        (&[Phrase::Snake], Phrase::HowToPlay, Some(GameId::Snake)),
        (&[Phrase::Replays], Phrase::Controls, None),
        (&[Phrase::Snake, Phrase::HowToPlay], Phrase::Controls, None),
    ];
    for (way, title, game) in ways {
        let mut arcade = TestApp::new();
        arcade.choose(way);
        arcade.app.input(Input::Text('?'));
        assert_eq!((arcade.page().title.as_str(), arcade.page().game), (say(title), game));
    }
}

#[test]
fn the_language_is_the_systems_until_one_is_chosen() {
    let locales = vec!["fr-FR".into(), "vi-VN".into()];
    let mut arcade = TestApp::on(MemoryFiles::default(), 1, |it| it.locales = locales);
    assert_eq!(arcade.app.language(), Language::Vietnamese);
    let settings = arcade.index_of("Cài đặt");
    arcade.app.input(Input::Click(Target::Item(settings)));
    arcade.tap(Key::Right);
    assert_eq!(arcade.page().title, "Settings");
}
