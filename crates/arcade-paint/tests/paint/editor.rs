//! The editor as it is painted: all of it fits, and a finger, the keys and a screen reader reach it.

use std::time::Duration;

use arcade::{
    GameId,
    editor::Panel,
    input::{
        Button, Input, Key, PointerAction, PointerId, Region, Step, Tab, Target, TargetMap, Tool,
        Trigger,
    },
    text::Language,
};
use arcade_paint::{AppPainter, Description, Role};
use grid_core::{Named, Pos, Rng};

use crate::{
    checker::Checker,
    support::{driver::Driver, editor_tour},
};

const SIZES: [[u32; 2]; 7] =
    [[320, 568], [568, 320], [390, 844], [844, 390], [568, 568], [800, 1040], [1120, 700]];
/// No tab has more pages than this in the levels that are tried here.
const MOST_PAGES: usize = 9;

fn targets(painter: &mut AppPainter, driver: &Driver, size: [u32; 2]) -> TargetMap {
    painter.paint(&driver.app, size, Duration::ZERO).targets.clone()
}

fn last_level(game: GameId) -> Option<&'static str> {
    game.level_file(*game.levels().last()?)
}

#[test]
fn every_page_of_every_tab_fits_and_each_tool_is_on_one() {
    let mut checker = Checker::new(&SIZES);
    for &language in Language::ALL {
        editor_tour::tour(language, &mut |name, app| checker.check(name, app));
        for &game in GameId::ALL {
            let mut driver = Driver::editing(game, last_level(game), language);
            for tab in [Tab::Paint, Tab::Board, Tab::Goals] {
                driver.tool(Tool::Tab(tab));
                let mut unseen: Vec<_> = match driver.app.editor().unwrap().panel(language) {
                    Panel::Palette(brushes) => brushes,
                    Panel::Rows(rows) => {
                        rows.iter().flat_map(|row| row.buttons().to_vec()).collect()
                    }
                    Panel::Test(_) => unreachable!(),
                };
                let mut painter = AppPainter::default();
                for _ in 0..MOST_PAGES {
                    checker.check(&format!("{game} {tab:?}"), &mut driver.app);
                    let shown = targets(&mut painter, &driver, SIZES[0]);
                    unseen.retain(|it| shown.point_of(Target::Tool(it.tool)).is_none());
                    driver.tool(Tool::Page(Step::Forward));
                }
                assert!(unseen.is_empty(), "{game}: {unseen:?}");
            }
        }
    }
    checker.assert_no_faults();
}

#[test]
fn a_finger_paints_on_while_faults_come_and_go_and_undoes_it_with_a_tap() {
    let (mut driver, mut painter) =
        (Driver::editing(GameId::Onet, None, Language::English), AppPainter::default());
    let blank = driver.app.editor().unwrap().text().to_owned();
    let mut touch = |driver: &mut Driver, target, action: fn([f32; 2]) -> PointerAction| {
        let shown = targets(&mut painter, driver, SIZES[0]);
        driver.app.point(PointerId::Finger(1), action(shown.point_of(target).unwrap()), &shown);
        driver.wait(2);
    };
    touch(&mut driver, Target::Cell(Pos::new(0, 0)), PointerAction::Press);
    (1..6).for_each(|x| touch(&mut driver, Target::Cell(Pos::new(x, 0)), PointerAction::Move));
    touch(&mut driver, Target::Back, |_| PointerAction::Release);
    assert!(driver.app.editor().unwrap().text().contains("\n??????..\n"));
    touch(&mut driver, Target::Tool(Tool::Undo), PointerAction::Press);
    assert_eq!(driver.app.editor().unwrap().text(), blank);
}

#[test]
fn a_held_arrow_runs_on_as_one_step_and_a_tap_does_not() {
    let mut driver = Driver::editing(GameId::Snake, None, Language::English);
    driver.tool(Tool::Tab(Tab::Board));
    let shown = targets(&mut AppPainter::default(), &driver, SIZES[0]);
    let wider = shown.point_of(Target::Tool(Tool::Field(0, Step::Forward))).unwrap();
    let width = |driver: &Driver| driver.app.editor().unwrap().size().width;
    for (frames, expected) in [(10, 15), (60, 22)] {
        driver.app.point(PointerId::Finger(1), PointerAction::Press(wider), &shown);
        driver.wait(frames);
        driver.app.point(PointerId::Finger(1), PointerAction::Release, &shown);
        driver.wait(60);
        assert_eq!(width(&driver), expected);
    }
    assert!(!driver.app.is_moving());
    driver.tool(Tool::Undo);
    assert_eq!(width(&driver), 15);
}

/// The buttons that the focus never comes to in a long random walk by these keys.
fn out_of_reach(keys: &[Trigger], tab: Tab, size: [u32; 2]) -> Vec<Region> {
    let mut driver = Driver::editing(GameId::Match3, Some("size = '3x3'"), Language::English);
    driver.tool(Tool::Tab(tab));
    let (shown, mut rng) = (targets(&mut AppPainter::default(), &driver, size), Rng::new(1));
    let mut left = Vec::from_iter(shown.regions().iter().map(|&(_, region)| region));
    for _ in 0..20_000 {
        let key = *rng.choose(keys).unwrap();
        driver.app.input_over(Input::Press(key), &shown);
        driver.app.input(Input::Release(key));
        left.retain(|region| match (region, driver.app.editor().unwrap().focus()) {
            (Region::Button(target), focus) => focus != Some(*target),
            (_, focus) => !matches!(focus, Some(Target::Cell(_))),
        });
        if left.is_empty() {
            break;
        }
    }
    left
}

#[test]
fn the_arrows_of_a_gamepad_and_the_tab_key_reach_every_button() {
    let arrows = [Button::Up, Button::Down, Button::Left, Button::Right].map(Trigger::Button);
    for keys in [&arrows[..], &[Trigger::Key(Key::Tab)]] {
        for (size, tab) in SIZES.into_iter().flat_map(|size| Tab::ALL.map(|tab| (size, tab))) {
            assert_eq!(out_of_reach(keys, tab, size), [], "{tab:?} at {size:?} by {keys:?}");
        }
    }
}

#[test]
fn a_screen_reader_hears_the_cell_the_fault_and_the_changed_value() {
    let (mut driver, mut painter) =
        (Driver::editing(GameId::Snake, None, Language::English), AppPainter::default());
    let mut describe =
        |driver: &Driver| Description::of(&driver.app, &targets(&mut painter, driver, SIZES[0]));
    let press = |driver: &mut Driver, heard: Description, label: &str| {
        let element = heard.elements.into_iter().find(|it| it.label == label).expect(label);
        driver.click(element.target.unwrap());
    };
    let heard = describe(&driver);
    assert_eq!(heard.title, "Level editor · Snake · Unnamed level");
    assert!(heard.elements.iter().any(|it| matches!(it.role, Role::Board { .. })));
    press(&mut driver, heard, "Portal 3");
    driver.key(Key::Space);
    let heard = describe(&driver);
    assert_eq!(heard.news[1], "This portal needs a twin. Paint another. Column 8, row 8: Portal 3");
    assert!(heard.elements.iter().any(|it| it.label == "Play" && it.disabled));
    press(&mut driver, heard, "Board");
    let heard = describe(&driver);
    press(&mut driver, heard, "Width: next");
    assert_eq!(describe(&driver).news.last().unwrap(), "Width: 15");
}
