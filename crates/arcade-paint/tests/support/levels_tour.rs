//! The part of the tour that shows the player's own levels, and the dialogs that ask for a text.

use arcade::{
    App, GameId,
    input::Key,
    text::{Language, Phrase},
};
use grid_core::{LevelName, LevelNumber};

use super::driver::Driver;

pub fn tour(language: Language, visit: &mut dyn FnMut(&str, &mut App)) {
    let mut driver = Driver::new(language);
    driver.choose(Phrase::EnterCode);
    driver.app.paste(&"GA1 is no code ".repeat(20));
    driver.key(Key::Enter);
    visit("levels-code-refused", &mut driver.app);
    driver.key(Key::Escape);
    driver.choose(Phrase::MyLevels);
    visit("levels-none", &mut driver.app);
    driver.choose(Phrase::NewLevel);
    visit("levels-new", &mut driver.app);
    driver.key(Key::Escape);

    driver.app.open_file("any.toml", "name = 'Any'".into());
    visit("levels-which-game", &mut driver.app);
    driver.choose(GameId::Snake.title());
    driver.choose(Phrase::DeleteLevel);
    driver.app.open_file("half.onet.toml", "grid = 'AAB'".into());
    visit("levels-unplayable", &mut driver.app);
    driver.key(Key::Escape);
    let level = GameId::Match3.level_file(LevelNumber::FIRST).unwrap();
    driver.app.open_file("first.toml", level.into());
    visit("levels-one", &mut driver.app);
    driver.choose(Phrase::RenameLevel);
    driver.app.set_text(&"Tên dài ".repeat(LevelName::MAX_CHARS / 8));
    visit("levels-rename", &mut driver.app);
    driver.key(Key::Enter);
    visit("levels-long-name", &mut driver.app);
    driver.key(Key::Escape);
    visit("levels-list", &mut driver.app);
}
