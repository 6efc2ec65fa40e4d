//! The screens of Blocks' training, as a part of the tour.

use arcade::{
    App, GameId,
    input::{Key, Target, ViewerButton},
    play::Player,
    text::{Language, Phrase},
};
use grid_core::LevelNumber;

use super::driver::Driver;

/// More keys than a piece needs to reach the left wall on its side.
const WASTEFUL: &[Key] = &[Key::X, Key::Left, Key::Left, Key::Left, Key::Left, Key::Space];

pub fn tour(language: Language, visit: &mut dyn FnMut(&str, &mut App)) {
    let mut show = |name, driver: &mut Driver| visit(&format!("training-{name}"), &mut driver.app);
    let play = |driver: &mut Driver, keys: &[Key]| {
        for &key in keys {
            driver.key(key);
            driver.wait(20);
        }
    };
    let puzzle = |number| GameId::Tetris.level(LevelNumber::new(number).unwrap()).unwrap();
    let driver = &mut Driver::new(language);

    [Phrase::Settings, Phrase::Handling].into_iter().for_each(|item| driver.choose(item));
    driver.choose(Phrase::FirmDropButton);
    driver.choose(Phrase::Tryout);
    play(driver, WASTEFUL);
    show("tryout", driver);
    driver.click(Target::Back);

    driver.start(&*GameId::Tetris.preset("finesse").unwrap(), Player::Person);
    play(driver, &[Key::Right, Key::Space]);
    play(driver, WASTEFUL);
    show("finesse", driver);
    driver.wait(90);
    play(driver, &[Key::Space, Key::Escape]);
    driver.choose(Phrase::FinishGame);
    show("finesse-ended", driver);
    driver.choose(Phrase::WatchReplay);
    driver.wait_until(|app| app.play_view().is_some_and(|view| view.hud.callout.is_some()));
    driver.wait(40);
    driver.click(Target::Viewer(ViewerButton::PlayPause));
    show("viewer", driver);

    driver.start(&*puzzle(10), Player::Person);
    play(driver, &[Key::Space, Key::U]);
    driver.wait_until(|app| app.play_view().is_some_and(|view| view.hud.callout.is_some()));
    show("hint", driver);

    // The O and the I make a perfect clear, which any bot sees.
    let stack = "JJLLSSZ...\nJZZLISZ...\nJTZZIIIIL.\nTTTSSJJLL.";
    let level = format!("mode = 'zen'\nqueue = 'SOI'\nthen-bags = true\ngrid = '''\n{stack}'''");
    driver.start(&*GameId::Tetris.read_level(&level).unwrap(), Player::Person);
    play(driver, &[Key::H]);
    show("zen-hint", driver);
    play(driver, &[Key::Right, Key::Right, Key::Right, Key::Right, Key::Space, Key::Escape]);
    driver.choose(Phrase::FinishGame);
    driver.choose(Phrase::WatchReplay);
    driver.wait_until(|app| !app.is_moving());
    play(driver, &[Key::Home]);
    show("tip", driver);

    driver.start(&*puzzle(1), Player::Person);
    driver.key(Key::Space);
    driver.wait_until(|app| app.page().is_some());
    show("puzzle-lost", driver);
    driver.choose(Phrase::Undo);
    play(driver, &[[Key::X].as_slice(), &[Key::Down; 20], &[Key::X, Key::Space]].concat());
    driver.wait_until(|app| app.page().is_some());
    show("puzzle-won", driver);
}
