//! The pages on a small screen, where rows wrap and text has least room.

use arcade::{
    input::{Input, Key, Target, Trigger},
    menu::Layout,
    text::{Language, Phrase},
};
use arcade_paint::AppPainter;
use grid_core::Named;

use crate::support::{
    driver::{Driver, settle},
    tour::tour,
};

const PHONE: [u32; 2] = [320, 568];

/// The labels that the focus visits, with a frame drawn before each key.
fn visits<const N: usize>(driver: &mut Driver, size: [u32; 2], keys: [Key; N]) -> [String; N] {
    let mut painter = AppPainter::default();
    keys.map(|key| {
        driver.wait(1);
        let targets = &settle(&mut painter, &driver.app, size, |_| {}).targets;
        driver.app.input_over(Input::Press(Trigger::Key(key)), targets);
        driver.app.input(Input::Release(Trigger::Key(key)));
        driver.page().focused().unwrap().label.clone()
    })
}

#[test]
fn up_and_down_visit_each_line_of_a_wrapped_row() {
    use Key::{Down, Up};
    let home = || Driver::new(Language::English);
    assert_eq!(
        visits(&mut home(), PHONE, [Up, Down, Down, Down, Down, Down]),
        ["Records", "Credits", "Onet", "Sushi Match", "Daily challenge", "Play together"]
    );
    assert_eq!(
        visits(&mut home(), [1120, 700], [Down, Down, Down, Down]),
        ["Daily challenge", "Play together", "Records", "Onet"]
    );

    let mut driver = home();
    driver.choose(Phrase::Blocks);
    assert_eq!(
        visits(&mut driver, PHONE, [Down, Down, Down, Down, Down, Up, Up]),
        ["Marathon", "Sprint", "Dig", "Puzzles", "Play together", "Puzzles", "Dig"]
    );
}

#[test]
fn no_text_on_a_page_is_too_small_to_read() {
    // That of the capitals of a font of 11 pixels.
    const LEAST_HEIGHT: f32 = 7.8;
    let (mut painter, mut faults) = (AppPainter::default(), Vec::new());
    for &language in Language::ALL {
        tour(language, &mut |name, app| {
            let Some(page) = app.page().filter(|page| page.layout != Layout::Dialog) else {
                return;
            };
            let (focus, items) = (page.focus, page.items.len());
            for index in (0..items).chain([focus]) {
                app.input(Input::Hover(Some(Target::Item(index))));
                let frame = settle(&mut painter, app, PHONE, |_| {});
                let Some((item, _)) = (frame.targets.regions().iter())
                    .find(|(bounds, it)| it.target_at(bounds.min) == Target::Item(index))
                else {
                    continue;
                };
                // The text of other items may be cut off by scrolling.
                let lines = frame.text.iter().filter(|line| item.contains(line.bounds.min));
                let small = lines.filter(|it| it.bounds.max[1] - it.bounds.min[1] < LEAST_HEIGHT);
                faults.extend(small.map(|line| format!("{name}: `{}`", line.text)));
            }
        });
    }
    faults.dedup();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn keys_that_outrun_the_frames_do_not_follow_the_lines_of_the_page_before() {
    let (mut driver, mut painter) = (Driver::new(Language::English), AppPainter::default());
    let home = &settle(&mut painter, &driver.app, [800, 600], |_| {}).targets;
    driver.choose(Phrase::Settings);
    driver.wait(1);
    driver.app.input_over(Input::Press(Trigger::Key(Key::Up)), home);
    assert_eq!(driver.page().focused().unwrap().label, "Controls");
}
