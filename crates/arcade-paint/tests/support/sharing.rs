//! The part of the tour that shares games and opens them.

use std::time::Duration;

use arcade::{
    App, GameId, Platform, Request,
    input::{Key, Step, Target, ViewerButton},
    play::{self, BotKind, Player},
    store::MemoryFiles,
    text::{Language, Phrase},
};
use arcade_paint::ClipMaker;
use grid_core::Named;

use super::driver::Driver;

pub const PAGE_URL: &str = "https://arcade.example.org/";

pub fn on_the_page(language: Language) -> Driver {
    let mut platform = Platform::repeatable(MemoryFiles::default(), 1);
    platform.page_url = Some(PAGE_URL.into());
    Driver { app: App::new(platform, Some(language)) }
}

/// Opens the page that offers a bot's game of so many steps, from its middle.
pub fn share_replay(driver: &mut Driver, game: GameId, mode: &str, steps: u64) {
    driver.watch(&*game.preset(mode).unwrap(), steps, 0.5);
    driver.click(Target::Viewer(ViewerButton::Share));
}

/// Chooses an item that copies, and returns the text. Its toast has then gone.
pub fn copied(driver: &mut Driver, label: Phrase) -> String {
    driver.choose(label);
    driver.wait(1);
    driver.wait_until(|app| app.toast().is_none());
    let Some(Request::Copy(text)) = driver.app.take_request() else { panic!("nothing was copied") };
    text
}

pub fn tour(language: Language, visit: &mut dyn FnMut(&str, &mut App)) {
    let mut driver = on_the_page(language);
    let last_level = GameId::Match3.level(*GameId::Match3.levels().last().unwrap()).unwrap();
    driver.start(&*last_level, Player::Bot);
    driver.wait(600);
    driver.key(Key::Escape);
    driver.choose(Phrase::Share);
    let mut codes = Vec::new();
    for kind in ["deal", "replay", "level"] {
        visit(&format!("share-{kind}"), &mut driver.app);
        codes.push((kind, copied(&mut driver, Phrase::CopyCode)));
        driver.click(Target::Arrow(0, Step::Forward));
    }
    codes.extend([("seed", u64::MAX.to_string()), ("fumen", "v115@bhzhPeAgHvhAAgH".into())]);
    for (kind, text) in codes {
        driver.app.open_text(&text);
        visit(&format!("share-opened-{kind}"), &mut driver.app);
    }

    for (name, steps) in [("long", 2500), ("too-long", 9000)] {
        let game =
            GameId::Match3.preset("zen").unwrap().simulator().play(1, BotKind::Random, steps);
        driver.app.watch(play::watch(&(game.unwrap().replay)().unwrap()).unwrap());
        driver.key(Key::S);
        visit(&format!("share-{name}"), &mut driver.app);
    }
    for &game in GameId::ALL {
        share_replay(&mut driver, game, "classic", 30);
        driver.choose(Phrase::AnimatedPicture);
        visit(&format!("share-clip-{game}"), &mut driver.app);
    }
    driver.choose(Phrase::MakeClip);
    ClipMaker::default().work(&mut driver.app, || Duration::MAX);
    visit("share-clip-making", &mut driver.app);
}
