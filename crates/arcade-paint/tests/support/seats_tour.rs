//! The part of the tour that shows the pages round a match.

use arcade::{
    App, GameId,
    input::{Button, Input, Key, PadEvent, PadId, Step, Target, Trigger},
    menu::Look,
    text::{Language, Phrase},
};
use grid_core::Named;

use super::driver::Driver;

pub fn tour(language: Language, visit: &mut dyn FnMut(&str, &mut App)) {
    for &game in GameId::ALL {
        visit(&format!("seats-{game}"), &mut seat_page(language, game).app);
    }

    let mut driver = seat_page(language, GameId::Tetris);
    driver.key(Key::W);
    driver.choose(Phrase::AddPlayer);
    visit("seats-add", &mut driver.app);
    driver.key(Key::Escape);
    join_by_pad(&mut driver, 0);
    driver.click(Target::Item(1));
    driver.choose(Phrase::SeatName);
    driver.app.set_text("Nguyễn Thị Phương Hường");
    driver.key(Key::Enter);
    visit("seats-one", &mut driver.app);
    driver.key(Key::Escape);
    driver.app.input(Input::Press(Trigger::Key(Key::E)));
    visit("seats-three", &mut driver.app);
    driver.choose(Phrase::Play);
    driver.wait(120);
    driver.key(Key::Escape);
    visit("seats-paused", &mut driver.app);
    driver.app.input(Input::Pad(PadId(0), PadEvent::Lost));
    visit("seats-unplugged", &mut driver.app);
    driver.choose(Phrase::ChangeSeats);
    visit("seats-waiting", &mut driver.app);

    let mut driver = seat_page(language, GameId::Snake);
    driver.choose(Phrase::Play);
    driver.wait_until(|app| app.page().is_some());
    visit("seats-score-two", &mut driver.app);
    driver.choose(Phrase::ChangeSeats);
    for bot in 2..6 {
        driver.choose(Phrase::AddPlayer);
        driver.click(Target::Item(bot));
    }
    visit("seats-six", &mut driver.app);
    driver.choose(Phrase::Play);
    driver.wait_until(|app| app.page().is_some());
    visit("seats-score-six", &mut driver.app);
    driver.choose(Phrase::Menu);
    let kind =
        driver.page().items.iter().position(|it| it.label == language.say(Phrase::MatchKind));
    driver.click(Target::Arrow(kind.expect("there is a chooser"), Step::Forward));
    visit("seats-race", &mut driver.app);
    driver.key(Key::Escape);
    driver.choose(Phrase::Records);
    visit("seats-tallies", &mut driver.app);
}

fn seat_page(language: Language, game: GameId) -> Driver {
    let mut driver = Driver::new(language);
    driver.choose(game.title());
    driver.choose(Phrase::PlayTogether);
    assert!(matches!(driver.page().items[1].look, Look::Seat(_)));
    driver
}

fn join_by_pad(driver: &mut Driver, pad: u32) {
    for event in [PadEvent::Press(Button::South), PadEvent::Release(Button::South)] {
        driver.app.input(Input::Pad(PadId(pad), event));
    }
}
