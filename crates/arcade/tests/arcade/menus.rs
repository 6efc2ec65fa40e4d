//! Every page, by keys alone and by gamepad alone.

use arcade::{
    GameId,
    input::{Button, Key, Trigger},
    page::{Look, Surface},
    text::{Language, Phrase},
};
use grid_core::Named;

use crate::cabinet::{Cabinet, say};

/// A player with only these to press.
struct Visitor {
    cabinet: Cabinet,
    down: Trigger,
    right: Trigger,
    confirm: Trigger,
    back: Trigger,
    pause: Trigger,
}

impl Visitor {
    fn new([down, right, confirm, back, pause]: [Trigger; 5]) -> Self {
        Self { cabinet: Cabinet::new(), down, right, confirm, back, pause }
    }

    fn focus(&mut self, index: usize) {
        for _ in 0..self.cabinet.page().items.len() * 2 {
            let page = self.cabinet.page();
            if page.focus == index {
                return;
            }
            let in_row = page.items[page.focus].row == page.items[index].row;
            self.cabinet.touch(if in_row { self.right } else { self.down });
        }
        panic!("item {index} of `{}` is out of reach", self.cabinet.page().title);
    }

    fn choose(&mut self, label: Phrase) {
        self.focus(self.cabinet.index_of(say(label)));
        self.cabinet.touch(self.confirm);
    }

    /// Checks that the page is the right one, and that each of its items takes the focus.
    fn inspect(&mut self, title: Phrase) {
        let page = self.cabinet.page().clone();
        assert!(page.title.contains(say(title)), "{} is not {}", page.title, say(title));
        let items = page.items.iter().enumerate().filter(|(_, item)| item.look != Look::Heading);
        items.for_each(|(index, _)| self.focus(index));
    }

    /// Opens a page, does something there, and comes back.
    fn visit(&mut self, link: Phrase, there: impl FnOnce(&mut Self)) {
        let depth = self.cabinet.app.depth();
        self.choose(link);
        self.inspect(link);
        there(self);
        self.cabinet.touch(self.back);
        assert_eq!(self.cabinet.app.depth(), depth);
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
                visitor.glance(&[if game.levels().is_empty() {
                    Phrase::Zen
                } else {
                    Phrase::Campaign
                }]);
            });
        }
        self.visit(Phrase::Snake, |visitor| visitor.visit(Phrase::Classic, Self::lose_at_snake));
        self.choose(Phrase::Quit);
        assert!(self.cabinet.app.is_quitting());
    }

    fn lose_at_snake(&mut self) {
        self.choose(Phrase::Play);
        self.cabinet.touch(self.pause);
        self.inspect(Phrase::Paused);
        self.glance(&[Phrase::HowToPlay, Phrase::Settings]);
        self.choose(Phrase::NewGame);
        self.inspect(Phrase::ConfirmNewGame);
        self.choose(Phrase::NewGame);

        self.cabinet.touch(self.down);
        self.cabinet.touch(self.right);
        self.cabinet.wait_for_page();
        self.inspect(Phrase::GameOver);
        self.choose(Phrase::WatchReplay);
        assert!(self.cabinet.stage().timeline.is_some());
        self.cabinet.touch(self.back);
        self.choose(Phrase::Menu);
    }
}

#[test]
fn keys_alone_reach_every_page() {
    Visitor::new([Key::Down, Key::Right, Key::Enter, Key::Escape, Key::P].map(Trigger::Key)).tour();
}

#[test]
fn a_gamepad_alone_reaches_every_page() {
    let buttons = [Button::Down, Button::Right, Button::South, Button::East, Button::Start];
    Visitor::new(buttons.map(Trigger::Button)).tour();
}

#[test]
fn a_change_of_language_shows_at_once_and_is_kept() {
    let mut cabinet = Cabinet::new();
    cabinet.choose(&[Phrase::Settings]);
    cabinet.tap(Key::Left);
    assert_eq!(cabinet.page().title, "Cài đặt");
    cabinet.tap(Key::Escape);
    assert_eq!(cabinet.page().items[0].label, "Nối thú");
    assert_eq!(cabinet.reopen().home.chosen_language(), Some(Language::Vietnamese));
}

#[test]
fn a_terminal_is_offered_no_sound_or_full_screen() {
    for (surface, has_them) in [(Surface::Window, true), (Surface::Terminal, false)] {
        let mut cabinet = Cabinet::new();
        cabinet.app.show_on(surface);
        cabinet.choose(&[Phrase::Settings]);
        let offered = [Phrase::Music, Phrase::Effects, Phrase::FullScreen, Phrase::Language];
        assert_eq!(
            offered.map(|label| cabinet.offers(label)),
            [has_them, has_them, has_them, true]
        );
        cabinet.choose(&[Phrase::Controls]);
        assert_eq!(cabinet.item(Phrase::Hold).value.contains("Pad"), has_them);
    }
}

#[test]
fn the_guides_show_their_examples() {
    for (game, pictures) in [(Phrase::Onet, 2), (Phrase::Blocks, 2), (Phrase::Snake, 4)] {
        let mut cabinet = Cabinet::new();
        cabinet.choose(&[game, Phrase::HowToPlay]);
        let shown = cabinet.page().items.iter().filter(
            |item| matches!(item.look, Look::Example(topic) if cabinet.app.example(topic).is_some()),
        );
        assert_eq!(shown.count(), pictures, "{}", say(game));
    }
}
