//! On every screen, at every size and in every language, all text is whole, and targets are large
//! enough for a finger and do not overlap.

use arcade::{
    GameId,
    input::{Bounds, Key, Region, Step, Target},
    play::Player,
    text::{Language, Phrase},
};
use arcade_paint::{AppPainter, Frame};
use grid_core::Named;

use crate::{
    checker::{Checker, faults},
    support::{
        driver::{Driver, busiest_sushi_level_with, settle},
        tour::tour,
    },
};

/// From a small phone to 4K: the usual shapes, and very tall and very wide ones.
pub const SIZES: [[u32; 2]; 14] = [
    [320, 568],
    [568, 320],
    [390, 844],
    [844, 390],
    [568, 568],
    [700, 500],
    [800, 600],
    [800, 1040],
    [800, 2160],
    [1120, 700],
    [1080, 1920],
    [1920, 1080],
    [3440, 600],
    [3840, 2160],
];

#[test]
fn every_screen_fits_at_every_size_in_every_language() {
    let mut checker = Checker::new(&SIZES);
    for &language in Language::ALL {
        tour(language, &mut |name, app| checker.check(name, app));
    }
    checker.assert_no_faults();
}

/// Text has least room on a small phone, so these sizes are enough for the many variants.
#[test]
fn every_level_option_and_setting_fits_on_a_small_phone() {
    let mut checker = Checker::new(&SIZES[..2]);
    for &language in Language::ALL {
        let mut driver = Driver::new(language);
        for &game in GameId::ALL {
            let mut setups: Vec<_> = game.levels().iter().filter_map(|&n| game.level(n)).collect();
            for preset in game.presets() {
                for option in 0..preset.options().len() {
                    let mut setup = preset.stepped(option, Step::Forward);
                    while setup.options()[option] != preset.options()[option] {
                        setups.push(setup.clone());
                        setup = setup.stepped(option, Step::Forward);
                    }
                }
                setups.push(preset);
            }
            for setup in setups {
                driver.start(&*setup, Player::Person);
                let name = format!("{game} {} {:?}", setup.title(language), setup.options());
                checker.check(&name, &mut driver.app);
            }
        }

        let mut driver = Driver::new(language);
        driver.choose(Phrase::Settings);
        step_through_settings(&mut driver, &mut checker);
    }
    checker.assert_no_faults();
}

/// Countdowns, callouts and rising points come and go, so this looks at games as they run.
#[test]
fn what_flashes_up_during_a_game_fits() {
    let mut checker = Checker::new(&SIZES[..2]);
    for &language in Language::ALL {
        for setup in GameId::ALL.iter().flat_map(|game| game.presets()) {
            let mut driver = Driver::new(language);
            driver.start(&*setup, Player::Bot);
            for _ in 0..60 {
                driver.wait(20);
                checker.check(&format!("{} {}", setup.game(), setup.mode().name), &mut driver.app);
            }
        }
    }
    checker.assert_no_faults();
}

/// Marathon has the most figures, and the touch controls leave them the least room.
#[test]
fn the_players_best_stays_in_sight_on_a_small_phone() {
    let mut checker = Checker::new(&SIZES[..4]);
    for &language in Language::ALL {
        let (mut driver, marathon) =
            (Driver::new(language), GameId::Tetris.preset("marathon").unwrap());
        // A deal that was asked for by its seed might not be ranked.
        driver.app.start(&*marathon, None, Player::Person).unwrap();
        while driver.app.page().is_none() {
            driver.key(Key::Space);
            driver.wait(10);
        }
        driver.start(&*marathon, Player::Person);
        checker.check("marathon with a best", &mut driver.app);
        for size in &SIZES[..4] {
            let mut painter = AppPainter::default();
            let lines = &settle(&mut painter, &driver.app, *size, |_| {}).text;
            assert!(lines.iter().any(|line| &*line.text == language.say(Phrase::Best)), "{size:?}");
        }
    }
    checker.assert_no_faults();
}

/// Shows each value of each setting on this page, and on the pages that it leads to.
fn step_through_settings(driver: &mut Driver, checker: &mut Checker) {
    let (items, depth) = (driver.page().items.clone(), driver.app.depth());
    for (index, item) in items.iter().enumerate() {
        if item.look.is_chooser() {
            // As far back as forward, which restores a value that goes round, such as the language.
            for step in [Step::Forward; 12].into_iter().chain([Step::Back; 12]) {
                driver.click(Target::Arrow(index, step));
                checker.check_as_it_is(&item.label, &driver.app);
            }
        } else if items[0].look.is_chooser() {
            driver.click(Target::Item(index));
            if driver.app.depth() > depth {
                step_through_settings(driver, checker);
                driver.click(Target::Back);
            }
            assert_eq!(driver.app.depth(), depth);
        }
    }
}

#[test]
fn each_kind_of_fault_is_noticed() {
    let mut driver = Driver::new(Language::English);
    let mut painter = AppPainter::default();
    let home = settle(&mut painter, &driver.app, [800, 600], |_| {}).clone();
    let after = |spoil: fn(&mut Frame)| {
        let mut frame = home.clone();
        spoil(&mut frame);
        faults(&frame).join("\n")
    };
    assert_eq!(after(|_| {}), "");
    assert!(after(|frame| frame.text[1].bounds = frame.text[0].bounds).contains("` overlaps `"));
    assert!(after(|frame| frame.size[1] = 450).contains("`Quit` is off the screen"));
    assert!(after(|frame| frame.size[1] = 450).contains(") is off the screen"));
    let second_button = |frame: &mut Frame| {
        frame.targets.add(frame.targets.regions()[0].0, Region::Button(Target::Back));
    };
    assert_eq!(after(second_button), "Button(Item(0)) overlaps Button(Back)");

    let small_button = |frame: &mut Frame| {
        frame
            .targets
            .add(Bounds { min: [0.0; 2], max: [90.0, 43.0] }, Region::Button(Target::Back));
    };
    assert_eq!(after(small_button), "Button(Back) is too small for a finger: 43");

    // A name that no layout has room for really is cut, and is reported.
    let level = busiest_sushi_level_with("name", &format!("'{}'", "W".repeat(40)));
    driver.start(&*level, Player::Person);
    let found = faults(settle(&mut painter, &driver.app, SIZES[0], |_| {}));
    assert!(found.iter().any(|fault| fault.ends_with("…` is cut")), "{found:?}");
}
