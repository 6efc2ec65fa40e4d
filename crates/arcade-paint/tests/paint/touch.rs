//! Fingers on the frames that a phone really shows.

use arcade::{
    GameId,
    games::Scene,
    input::{Control, Input, Key, Point, PointerAction, PointerId, Target, TargetMap},
    menu::Look,
    play::{BotKind, Player},
    store::{Files, Folder, MemoryFiles},
    text::{Language, Phrase},
};
use arcade_paint::AppPainter;
use grid_core::Direction;

use crate::support::driver::{Driver, FRAME};

/// Its lengths are in logical pixels.
struct Phone {
    driver: Driver,
    painter: AppPainter,
    density: f32,
    size: [u32; 2],
    finger: Point,
}

impl Phone {
    fn new(driver: Driver, density: f32) -> Self {
        let (mut painter, size) = (AppPainter::default(), [390, 844]);
        painter.set_density(density);
        let mut phone = Self { driver, painter, density, size, finger: [0.0; 2] };
        phone.frames(12);
        phone
    }

    fn at(path: &[Phrase], density: f32) -> Self {
        let mut driver = Driver::new(Language::English);
        path.iter().for_each(|&label| driver.choose(label));
        Self::new(driver, density)
    }

    fn playing(game: GameId, mode: &str) -> Self {
        let mut driver = Driver::new(Language::English);
        driver.start(&*game.preset(mode).unwrap(), Player::Person);
        driver.wait(240);
        Self::new(driver, 3.0)
    }

    fn frames(&mut self, count: u32) {
        let size = self.size.map(|side| (side as f32 * self.density) as u32);
        for _ in 0..count {
            self.driver.wait(1);
            self.painter.paint(&self.driver.app, size, FRAME);
        }
    }

    #[track_caller]
    fn run_until_asleep(&mut self) {
        let sleeps = (0..300).any(|_| {
            self.frames(1);
            !self.driver.app.is_moving() && !self.painter.frame().is_moving
        });
        assert!(sleeps);
    }

    fn targets(&self) -> &TargetMap {
        &self.painter.frame().targets
    }

    fn place_of(&self, target: Target) -> Option<Point> {
        Some(self.targets().point_of(target)?.map(|it| it / self.density))
    }

    fn scroll(&self) -> f32 {
        let list = self.targets().list().expect("the page scrolls");
        list.scroll * list.scale / self.density
    }

    fn item(&self, label: Phrase) -> usize {
        let label = Language::English.say(label);
        self.driver.page().items.iter().position(|item| item.label == label).unwrap()
    }

    fn report(&mut self, action: PointerAction) {
        self.driver.app.point(PointerId::Finger(0), action, &self.painter.frame().targets);
    }

    fn land(&mut self, at: Point) -> &mut Self {
        self.finger = at;
        self.report(PointerAction::Press(at.map(|it| it * self.density)));
        self
    }

    #[track_caller]
    fn land_on(&mut self, target: Target) -> &mut Self {
        self.land(self.place_of(target).expect("it is in view"))
    }

    fn go(&mut self, by: Point, frames: u32) -> &mut Self {
        for _ in 0..frames {
            self.finger = [0, 1].map(|axis| self.finger[axis] + by[axis] / frames as f32);
            self.report(PointerAction::Move(self.finger.map(|it| it * self.density)));
            self.frames(1);
        }
        self
    }

    fn lift(&mut self) {
        self.report(PointerAction::Release);
        self.frames(1);
    }
}

const CONTROLS: &[Phrase] = &[Phrase::Settings, Phrase::Controls];

#[test]
fn a_list_follows_the_finger_and_chooses_nothing_at_any_density() {
    for density in [1.0, 3.0] {
        let mut phone = Phone::at(CONTROLS, density);
        let depth = phone.driver.app.depth();
        phone.land([200.0, 600.0]).go([0.0, -20.0], 2);
        let start = phone.scroll();
        phone.go([15.0, -200.0], 5).go([0.0; 2], 6).lift();
        phone.run_until_asleep();
        assert!((phone.scroll() - start - 200.0).abs() < 0.5 && start <= 20.0, "{start}");
        assert_eq!(phone.driver.app.depth(), depth);
    }
}

#[test]
fn a_fling_slows_down_and_sleeps_and_a_key_brings_the_focus_back() {
    let mut phone = Phone::at(CONTROLS, 3.0);
    phone.land([200.0, 600.0]).go([0.0, -60.0], 5).lift();
    let [first, second, third] = [0; 3].map(|_| {
        phone.frames(5);
        phone.scroll()
    });
    assert!(second - first > third - second && third > second);
    phone.run_until_asleep();
    assert_eq!(phone.place_of(Target::Item(phone.driver.page().focus)), None);
    phone.driver.key(Key::Down);
    phone.run_until_asleep();
    assert!(phone.place_of(Target::Item(phone.driver.page().focus)).is_some());
}

#[test]
fn a_tap_stops_a_fling_and_only_the_next_one_chooses() {
    let mut phone = Phone::at(CONTROLS, 3.0);
    let depth = phone.driver.app.depth();
    phone.land([200.0, 600.0]).go([0.0, -60.0], 4).lift();
    let (item, stopped) = (Target::Item(6), phone.scroll());
    phone.land_on(item).go([2.0, 3.0], 3).lift();
    assert_eq!((phone.scroll(), phone.driver.app.depth()), (stopped, depth));
    phone.land_on(item).go([2.0, 6.0], 3);
    assert_eq!(phone.driver.app.depth(), depth);
    phone.lift();
    assert_eq!(phone.driver.app.depth(), depth + 1);
}

#[test]
fn a_cancel_a_rotation_or_a_new_page_leaves_nothing_chosen() {
    let mishaps: [fn(&mut Phone); 4] = [
        |phone| phone.report(PointerAction::Cancel),
        |phone| phone.size.reverse(),
        |phone| phone.driver.app.input(Input::Interrupt),
        |phone| {
            phone.driver.click(Target::Back);
            phone.driver.choose(Phrase::Controls);
        },
    ];
    for (index, mishap) in mishaps.into_iter().enumerate() {
        let mut phone = Phone::at(CONTROLS, 3.0);
        let depth = phone.driver.app.depth();
        mishap(phone.land_on(Target::Item(1)));
        phone.frames(12);
        phone.lift();
        assert_eq!(phone.driver.app.depth(), depth, "{index}");
        phone.run_until_asleep();
    }
}

#[test]
fn a_slider_takes_a_sideways_drag_and_leaves_an_upright_one_to_its_list() {
    let mut phone = Phone::at(&[Phrase::Settings], 3.0);
    let music = phone.item(Phrase::Music);
    phone.land_on(Target::Slider(music, 0.6)).go([300.0, -40.0], 5).lift();
    assert_eq!(phone.driver.app.settings().music.percent(), 100);
    phone.size.reverse();
    phone.frames(12);
    let before = phone.scroll();
    phone.land_on(Target::Slider(music, 0.2)).go([-8.0, -50.0], 5).lift();
    assert!(phone.scroll() > before + 30.0);
    assert_eq!(phone.driver.app.settings().music.percent(), 100);
}

#[test]
fn the_campaigns_path_follows_the_finger() {
    let mut phone = Phone::at(&[GameId::Match3.title(), Phrase::Campaign], 3.0);
    phone.land([200.0, 600.0]).go([0.0, -150.0], 5);
    assert!((130.0..150.0).contains(&phone.scroll()));
}

#[test]
fn last_boards_are_read_for_what_is_scrolled_into_view() {
    let (mut files, snake) = (MemoryFiles::default(), GameId::Snake.preset("classic").unwrap());
    let replay = (snake.simulator().play(1, BotKind::Best, 3).unwrap().replay)().unwrap();
    for second in 0..59 {
        let name = format!("20260101-0000{second:02}-snake-classic-{second:08x}.json");
        files.write(&Folder::Replays.file(&name), replay.as_bytes()).unwrap();
    }
    let mut driver = Driver::with_files(files, Language::English);
    driver.choose(Phrase::Replays);
    let mut phone = Phone::new(driver, 3.0);
    let last = Target::Item(phone.driver.page().items.len() - 1);
    assert_eq!(phone.place_of(last), None);
    for _ in 0..12 {
        phone.land([200.0, 800.0]).go([0.0, -650.0], 2).go([0.0; 2], 5).lift();
        for (index, item) in phone.driver.page().items.iter().enumerate() {
            let is_shown = matches!(item.look, Look::PastGame { .. })
                && phone.place_of(Target::Item(index)).is_some();
            assert!(!is_shown || phone.driver.app.last_board(item).is_some(), "{index}");
        }
    }
    assert!(phone.place_of(last).is_some());
}

#[test]
fn onet_pairs_by_a_drag_on_its_turned_board() {
    let mut phone = Phone::playing(GameId::Onet, "marathon");
    let state = |phone: &Phone| match phone.driver.app.play_view().unwrap().scene {
        Scene::Onet(game, _) => (game.tiles_left(), game.suggest_pair().unwrap()),
        _ => unreachable!(),
    };
    let (tiles, (a, b)) = state(&phone);
    let [from, to] = [a, b].map(|cell| phone.place_of(Target::Cell(cell)).unwrap());
    phone.land(from).go([to[0] - from[0], to[1] - from[1]], 6).lift();
    assert_eq!(state(&phone).0, tiles - 2);
}

#[test]
fn the_snake_takes_a_thumbs_short_swipe_below_its_board() {
    let mut phone = Phone::playing(GameId::Snake, "classic");
    let is_turned = phone.targets().has_turned_board();
    let below = [200.0, 740.0];
    assert_eq!(phone.targets().region_at(below.map(|it| it * phone.density)), None);
    phone.land(below).go(if is_turned { [-30.0, 0.0] } else { [0.0, -30.0] }, 4);
    phone.frames(20);
    let Scene::Snake(game, ..) = phone.driver.app.play_view().unwrap().scene else { panic!() };
    assert_eq!(game.facing(), Direction::Up);
}

#[test]
fn a_piece_is_dragged_and_flicked() {
    let mut phone = Phone::playing(GameId::Tetris, "marathon");
    phone.land([300.0, 400.0]).go([-200.0, 25.0], 8).lift();
    phone.land([200.0, 400.0]).go([15.0, 90.0], 5).lift();
    let Scene::Tetris(game, _) = phone.driver.app.play_view().unwrap().scene else { panic!() };
    assert_eq!(game.blocks().map(|(pos, _)| pos.x).min(), Some(0));
}

#[test]
fn mirrored_buttons_change_sides_but_left_stays_left_of_right() {
    use Control::{HardDrop, MoveLeft, MoveRight, TurnLeft, TurnRight};
    let mut phone = Phone::playing(GameId::Tetris, "marathon");
    let is_in_order = |phone: &Phone, controls: [Control; 5]| {
        controls.map(|it| phone.place_of(Target::Control(it)).unwrap()[0]).is_sorted()
    };
    assert!(is_in_order(&phone, [MoveLeft, MoveRight, HardDrop, TurnLeft, TurnRight]));
    phone.driver = Phone::at(&[Phrase::Settings, Phrase::MirroredButtons], 1.0).driver;
    phone.driver.start(&*GameId::Tetris.preset("marathon").unwrap(), Player::Person);
    phone.frames(1);
    assert!(is_in_order(&phone, [TurnLeft, TurnRight, HardDrop, MoveLeft, MoveRight]));
}

#[test]
fn fingers_try_the_firm_drop_in_settings_and_solve_a_puzzle_with_it() {
    use Control::{FirmDrop, HardDrop, Redo, TurnRight, Undo};
    let mut phone = Phone::at(&[Phrase::Settings, Phrase::Handling, Phrase::FirmDropButton], 2.0);
    phone.driver.choose(Phrase::Tryout);
    phone.frames(30);
    phone.land([300.0, 400.0]).go([-200.0, 25.0], 8).lift();
    phone.land_on(Target::Control(FirmDrop)).lift();
    let Scene::Tetris(game, _) = phone.driver.app.play_view().unwrap().scene else { panic!() };
    assert_eq!((game.falling(), game.ghost().unwrap().column()), (game.ghost(), 0));
    phone.land_on(Target::Back).lift();
    assert_eq!(phone.driver.page().title, "Blocks handling");

    let second = GameId::Tetris.level(GameId::Tetris.levels()[1]).unwrap();
    phone.driver.start(&*second, Player::Person);
    phone.frames(30);
    let pieces = [HardDrop, Undo, Redo].map(|control| {
        phone.land_on(Target::Control(control)).lift();
        phone.driver.app.play_view().unwrap().hud.figures(Language::English).remove(0).value
    });
    assert_eq!(pieces, ["1", "2", "1"]);

    phone.driver.start(&*GameId::Tetris.preset("puzzle").unwrap(), Player::Person);
    phone.frames(30);
    for control in [TurnRight, FirmDrop, TurnRight, HardDrop] {
        phone.land_on(Target::Control(control)).lift();
    }
    phone.driver.wait_until(|app| app.page().is_some());
    assert_eq!(phone.driver.page().title, "You win!");
}
