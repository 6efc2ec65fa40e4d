//! The screens of the daily challenge.

use arcade::{
    App, GameId,
    day::Day,
    input::{Key, Target},
    store::{FileId, Files, MemoryFiles},
    text::{Language, Phrase},
};
use grid_core::Named;

use super::driver::Driver;

pub fn tour(language: Language, visit: &mut dyn FnMut(&str, &mut App)) {
    let mut driver = Driver::new(language);
    driver.choose(Phrase::Daily);
    visit("daily-new", &mut driver.app);

    let mut driver = Driver::with_files(a_month_of_tries(), language);
    visit("daily-home", &mut driver.app);
    driver.choose(Phrase::Daily);
    driver.choose(Phrase::Snake);
    visit("daily-card", &mut driver.app);
    driver.choose(Phrase::Play);
    driver.wait(2);
    driver.key(Key::R);
    visit("daily-give-up", &mut driver.app);
    driver.choose(Phrase::Cancel);
    driver.key(Key::Up);
    driver.wait_until(|app| app.page().is_some());
    visit("daily-ended", &mut driver.app);
    driver.choose(Phrase::Practise);
    driver.wait(60);
    visit("daily-practice", &mut driver.app);
    driver.key(Key::Escape);
    driver.choose(Phrase::Leave);
    visit("daily-played", &mut driver.app);
    // The last four days of the calendar are Thursday to Sunday, and today is Friday.
    driver.click(Target::Item(driver.page().items.len() - 4));
    visit("daily-past", &mut driver.app);
}

/// Wins and losses, with a gap. Today only Onet has been played.
fn a_month_of_tries() -> MemoryFiles {
    let mut tries = Vec::new();
    for ago in (0..26).rev().filter(|ago| ![12, 13, 20].contains(ago)) {
        let day = Day::of(MemoryFiles::EPOCH).plus(-ago).unwrap();
        for (nth, game) in (0..).zip(GameId::ALL).take(1 + ago as usize * 7 % 4) {
            let status = if (ago + nth) % 5 == 4 { "lost" } else { "won" };
            let stars = if status == "won" && *game != GameId::Tetris { "two" } else { "none" };
            let time = MemoryFiles::EPOCH;
            tries.push(format!(
                r#"{{"day": "{day}", "game": "{game}", "began": "{time}", "saves": [], "result":
                {{"ended": "{time}", "status": "{status}", "score": 12480, "ticks": 7391, "stars": "{stars}"}}}}"#
            ));
        }
    }
    let (mut files, tries) = (MemoryFiles::default(), tries.join(","));
    files
        .write(&FileId::daily(), format!(r#"{{"format": 1, "tries": [{tries}]}}"#).as_bytes())
        .unwrap();
    files
}
