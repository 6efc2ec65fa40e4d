//! The board's size, and what stands round it.

use arcade::{
    GameId,
    games::Scene,
    input::{
        Bounds, Button, Control, Input, Key, PointerAction, PointerId, Region, Target, Trigger,
    },
    play::{Player, Setup},
    text::Language,
};
use arcade_paint::{AppPainter, Frame};
use grid_core::{Named, Pos, Size};

use crate::{
    checker::overlap,
    support::driver::{Driver, FRAME, screenshot, settle},
};

const DESKTOP: [u32; 2] = [1120, 700];
const PHONE: [u32; 2] = [390, 844];
const SHAPES: [[u32; 2]; 7] =
    [[320, 568], [568, 320], [568, 568], PHONE, [844, 390], DESKTOP, [3440, 600]];

fn playing(setup: &dyn Setup, language: Language) -> Driver {
    let mut driver = Driver::new(language);
    driver.start(setup, Player::Person);
    driver.wait(240);
    driver
}

fn mode(game: GameId, name: &str) -> Driver {
    playing(&*game.preset(name).unwrap(), Language::English)
}

fn frame(driver: &Driver, size: [u32; 2]) -> Frame {
    settle(&mut AppPainter::default(), &driver.app, size, |_| {}).clone()
}

fn board(frame: &Frame) -> Region {
    let mut regions = frame.targets.regions().iter().map(|&(_, region)| region);
    regions.find(|region| matches!(region, Region::Board { .. })).unwrap()
}

fn board_bounds(frame: &Frame) -> Bounds {
    frame.targets.regions().iter().find(|&&(_, region)| region == board(frame)).unwrap().0
}

fn cell(frame: &Frame) -> f32 {
    let Region::Board { cell, .. } = board(frame) else { unreachable!() };
    cell[0].round()
}

fn times_shown(frame: &Frame, text: &str) -> usize {
    frame.text.iter().filter(|line| &*line.text == text).count()
}

fn touch(driver: &mut Driver, frame: &Frame, target: Target) {
    let point = frame.targets.point_of(target).unwrap();
    driver.app.point(PointerId::Finger(0), PointerAction::Press(point), &frame.targets);
}

fn lift(driver: &mut Driver, frame: &Frame) {
    driver.app.point(PointerId::Finger(0), PointerAction::Release, &frame.targets);
}

#[test]
fn cells_are_large_on_a_desktop_and_on_a_phone() {
    let sushi = GameId::Match3.read_level("mode = 'classic'\nsize = '7x9'").unwrap();
    let cases = [
        (GameId::Onet.preset("marathon").unwrap(), Size::new(16, 9), [58.0, 38.0]),
        (GameId::Tetris.preset("marathon").unwrap(), Size::new(10, 20), [30.0, 26.0]),
        (sushi, Size::new(7, 9), [70.0, 50.0]),
    ];
    for (setup, size, least) in cases {
        for &language in Language::ALL {
            let driver = playing(&*setup, language);
            let shown = match driver.app.play_view().unwrap().scene {
                Scene::Onet(game, _) => game.board().size(),
                Scene::Tetris(game, _) => game.size(),
                Scene::Match3(presenter) => presenter.view().grid().size(),
                Scene::Snake(..) | Scene::Arena(_) => unreachable!(),
            };
            assert_eq!(shown, size);
            let cells = [DESKTOP, PHONE].map(|screen| cell(&frame(&driver, screen)));
            assert!(cells[0] >= least[0] && cells[1] >= least[1], "{cells:?} for {least:?}");
        }
    }
}

#[test]
fn a_dense_display_has_the_layout_of_its_logical_size() {
    let (driver, mut painter) = (mode(GameId::Tetris, "marathon"), AppPainter::default());
    painter.set_density(3.0);
    let dense = settle(&mut painter, &driver.app, PHONE.map(|side| side * 3), |_| {});
    let pause = |frame: &Frame| frame.targets.point_of(Target::Control(Control::Pause)).unwrap();
    let (dense, plain) = (pause(dense), pause(&frame(&driver, PHONE)));
    assert!(
        (0..2).all(|axis| (dense[axis] / 3.0 - plain[axis]).abs() < 8.0),
        "{dense:?} {plain:?}"
    );
}

#[test]
fn the_figure_that_decides_the_game_is_the_largest_and_is_shown_once() {
    let first = grid_core::LevelNumber::FIRST;
    for (setup, label) in [
        (GameId::Onet.preset("classic").ok(), "Time left"),
        (GameId::Match3.preset("classic").ok(), "Moves left"),
        (GameId::Tetris.preset("sprint").ok(), "Time"),
        (GameId::Snake.level(first), "to go"),
    ] {
        let driver = playing(&*setup.unwrap(), Language::English);
        let lead = driver.app.play_view().unwrap().hud.figures(Language::English).remove(0);
        assert!(lead.label.ends_with(label), "{}", lead.label);
        for frame in [DESKTOP, PHONE].map(|size| frame(&driver, size)) {
            let height =
                |line: &&arcade_paint::TextLine| (line.bounds.max[1] - line.bounds.min[1]) as u32;
            assert_eq!(*frame.text.iter().max_by_key(height).unwrap().text, lead.value);
            assert_eq!(times_shown(&frame, &lead.value), 1, "{label}");
        }
    }
}

#[test]
fn a_button_shows_its_count_and_names_only_what_the_device_has() {
    let mut driver = mode(GameId::Onet, "marathon");
    let shown = |driver: &Driver| {
        ["10", "9", "H", "(Y)"].map(|it| times_shown(&frame(driver, DESKTOP), it))
    };
    assert_eq!(shown(&driver), [2, 0, 1, 0]);
    let before = frame(&driver, DESKTOP);
    touch(&mut driver, &before, Target::Control(Control::Hint));
    assert_eq!(shown(&driver), [1, 1, 0, 0]);
    driver.tap(Trigger::Button(Button::Up));
    assert_eq!(shown(&driver), [1, 1, 0, 1]);
    assert_eq!(board(&frame(&driver, DESKTOP)), board(&before));
}

#[test]
fn the_legend_leaves_after_the_first_moves_and_the_board_stays() {
    let mut driver = mode(GameId::Onet, "marathon");
    let before = frame(&driver, DESKTOP);
    let Scene::Onet(game, _) = driver.app.play_view().unwrap().scene else { panic!() };
    let pairs = game.solution().unwrap()[..5].to_vec();
    for (a, b) in pairs {
        driver.click(Target::Cell(a));
        driver.click(Target::Cell(b));
        driver.wait(60);
    }
    let after = frame(&driver, DESKTOP);
    assert_eq!([&before, &after].map(|frame| times_shown(frame, "Select")), [1, 0]);
    assert_eq!(board(&before), board(&after));
}

#[test]
fn a_touch_control_of_blocks_is_held_while_a_finger_is_on_it() {
    let mut driver = mode(GameId::Tetris, "marathon");
    let left = Target::Control(Control::MoveLeft);
    assert_eq!(frame(&driver, DESKTOP).targets.point_of(left), None);
    let phone = frame(&driver, PHONE);
    touch(&mut driver, &phone, left);
    driver.wait(40);
    let Scene::Tetris(game, _) = driver.app.play_view().unwrap().scene else { panic!() };
    assert_eq!(game.cells_of(game.falling().unwrap()).into_iter().map(|pos| pos.x).min(), Some(0));
    lift(&mut driver, &phone);
    assert!(frame(&driver, DESKTOP).targets.point_of(left).is_some(), "a tablet has them too");
}

#[test]
fn clicks_and_the_cursor_follow_a_turned_board() {
    for (size, is_turned) in [(DESKTOP, false), (PHONE, true)] {
        let mut driver = mode(GameId::Onet, "marathon");
        let frame = frame(&driver, size);
        assert_eq!(frame.targets.has_turned_board(), is_turned);
        let picker = |driver: &Driver| match driver.app.play_view().unwrap().scene {
            Scene::Onet(_, presenter) => presenter.picker,
            _ => unreachable!(),
        };
        let start = Pos::new(14, 2);
        touch(&mut driver, &frame, Target::Cell(start));
        lift(&mut driver, &frame);
        assert_eq!(picker(&driver).selected, Some(start));

        let place = |pos| frame.targets.point_of(Target::Cell(pos)).unwrap();
        let mut from = place(start);
        for (key, way) in [
            (Key::Right, [1.0, 0.0]),
            (Key::Down, [0.0, 1.0]),
            (Key::Left, [-1.0, 0.0]),
            (Key::Up, [0.0, -1.0]),
        ] {
            driver.app.input_over(Input::Press(Trigger::Key(key)), &frame.targets);
            let to = place(picker(&driver).cursor().unwrap());
            assert_eq!([0, 1].map(|axis| ((to[axis] - from[axis]) / cell(&frame)).round()), way);
            from = to;
        }
    }
}

#[test]
fn the_figures_stay_where_they_are_from_level_to_level() {
    let game = GameId::Match3;
    for size in [DESKTOP, PHONE] {
        let mut places = Vec::new();
        for setup in game.levels().into_iter().filter_map(|level| game.level(level)) {
            let frame = frame(&playing(&*setup, Language::English), size);
            let label = frame.text.iter().find(|line| &*line.text == "Moves left");
            places.extend(label.map(|line| line.bounds));
        }
        places.dedup();
        assert_eq!(places.len(), 1, "{places:?} at {size:?}");
    }
}

#[test]
fn no_callout_stands_over_the_board() {
    let mut painters = SHAPES.map(|size| (size, AppPainter::default()));
    let mut check = |driver: &Driver| {
        let view = driver.app.play_view().unwrap();
        if view.is_over || view.hud.callout.is_none() {
            return 0;
        }
        for (size, painter) in &mut painters {
            let frame = painter.paint(&driver.app, *size, FRAME);
            let top = frame.text.last().unwrap().layer;
            for line in frame.text.iter().filter(|line| line.layer == top) {
                assert!(!overlap(line.bounds, board_bounds(frame)), "`{}` at {size:?}", line.text);
            }
        }
        1
    };
    for (game, name, player) in
        [(GameId::Snake, "classic", Player::Person), (GameId::Match3, "classic", Player::Bot)]
    {
        let (mut driver, mut seen) = (Driver::new(Language::Vietnamese), 0);
        driver.start(&*game.preset(name).unwrap(), player);
        for _ in 0..60 {
            driver.wait(30);
            seen += check(&driver);
        }
        assert!(seen > 0, "{game} had nothing to say");
    }
}

#[test]
fn the_card_of_a_loss_leaves_the_board_in_sight_and_has_retry_at_its_foot() {
    for (game, name) in [(GameId::Snake, "campaign"), (GameId::Onet, "marathon")] {
        let mut driver = mode(game, name);
        driver.key(Key::Up);
        driver.wait_until(|app| app.page().is_some());
        for size in SHAPES {
            let frame = frame(&driver, size);
            let (board, card) = (board_bounds(&frame), frame.text.last().unwrap().layer);
            assert!((0..2).all(|it| board.min[it] >= 0.0 && board.max[it] <= size[it] as f32));
            let words = || frame.text.iter().filter(|line| line.layer == card);
            assert!(words().all(|line| !overlap(line.bounds, board)), "{game} at {size:?}");
            let lowest = words().max_by_key(|line| line.bounds.max[1] as u32).unwrap();
            let retry = Some(Target::Item(driver.page().focus));
            assert_eq!(frame.targets.target_at(lowest.bounds.min), retry);
        }
    }
}

#[test]
fn a_tap_anywhere_skips_the_stars_and_a_second_one_chooses_nothing() {
    let (mut driver, mut painter) = (Driver::new(Language::English), AppPainter::default());
    driver.start(&*GameId::Onet.preset("campaign").unwrap(), Player::Bot);
    driver.wait_until(|app| app.play_view().unwrap().star_show.is_some());
    let targets = &painter.paint(&driver.app, PHONE, FRAME).targets;
    driver.app.point(PointerId::Finger(0), PointerAction::Press([2.0, 2.0]), targets);
    driver.wait(1);
    assert!(driver.page().stars.is_some());
    assert!(painter.paint(&driver.app, PHONE, FRAME).targets.regions().is_empty());
}

#[test]
fn the_edges_of_the_screen_redden_in_the_last_seconds() {
    let mut driver = mode(GameId::Onet, "classic");
    let redness = |driver: &Driver| {
        let picture = screenshot(&driver.app, PHONE);
        let [red, green, _] = picture.pixels[picture.width * 420 + 1];
        i32::from(red) - i32::from(green)
    };
    let calm = redness(&driver);
    driver.wait_until(|app| app.play_view().unwrap().is_in_danger);
    assert!(redness(&driver) > calm + 40);
}

#[test]
fn a_button_sinks_while_it_is_held() {
    let mut driver = mode(GameId::Onet, "marathon");
    let height = |driver: &Driver| {
        let frame = frame(driver, PHONE);
        frame.text.iter().find(|line| &*line.text == "Hint").unwrap().bounds.min[1]
    };
    let (up, phone) = (height(&driver), frame(&driver, PHONE));
    touch(&mut driver, &phone, Target::Control(Control::Hint));
    let down = height(&driver);
    lift(&mut driver, &phone);
    assert_eq!((down - height(&driver), (down - up).signum()), (4.0, 1.0));
}
