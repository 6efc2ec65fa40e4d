use arcade::{
    GameId,
    games::Scene,
    input::{Control, Key, Target},
    play::Player,
};
use grid_core::{LevelNumber, Pos};
use onet_path::Onet;

use super::{super::driver::Driver, Moment};

pub const ALL: &[Moment] = &[
    Moment { name: "onet-chosen", begin: chosen, frames: 30 },
    Moment { name: "onet-pair", begin: |driver| streak(driver, 1), frames: 40 },
    Moment { name: "onet-streak-6", begin: |driver| streak(driver, 6), frames: 40 },
    Moment { name: "onet-streak-10", begin: |driver| streak(driver, 10), frames: 40 },
    Moment { name: "onet-blocked", begin: |driver| refused(driver, (1, 1), (4, 3)), frames: 50 },
    Moment { name: "onet-unlike", begin: |driver| refused(driver, (1, 1), (2, 1)), frames: 20 },
    Moment { name: "onet-cleared", begin: |driver| cleared(driver, ""), frames: 80 },
    Moment {
        name: "onet-stage",
        begin: |driver| cleared(driver, "later-shifts = ['down']"),
        frames: 110,
    },
    Moment { name: "onet-time-up", begin: time_up, frames: 70 },
    Moment { name: "onet-stuck", begin: stuck, frames: 70 },
    Moment { name: "onet-chapter-2", begin: |driver| chapter(driver, 8), frames: 300 },
    Moment { name: "onet-chapter-3", begin: |driver| chapter(driver, 13), frames: 300 },
    Moment { name: "onet-chapter-4", begin: |driver| chapter(driver, 19), frames: 300 },
];

fn start(driver: &mut Driver, toml: &str) {
    let level = GameId::Onet.read_level(&format!("streak = true\n{toml}")).unwrap();
    driver.start(&*level, Player::Person);
    driver.wait(60);
}

fn game(driver: &Driver) -> &Onet {
    let Scene::Onet(game, _) = driver.app.play_view().unwrap().scene else { panic!("not Onet") };
    game
}

fn pick(driver: &mut Driver, a: impl Into<Pos>, b: impl Into<Pos>) {
    driver.click(Target::Cell(a.into()));
    driver.click(Target::Cell(b.into()));
}

fn make_pairs(driver: &mut Driver, count: u32) {
    for _ in 0..count {
        driver.wait(90);
        let (a, b) = game(driver).suggest_pair().unwrap();
        pick(driver, a, b);
    }
}

/// With a hint and the cursor in sight.
fn chosen(driver: &mut Driver) {
    streak(driver, 8);
    driver.click(Target::Control(Control::Hint));
    driver.wait(90);
    [Key::Down, Key::Down, Key::Space, Key::Right].into_iter().for_each(|key| driver.key(key));
}

fn streak(driver: &mut Driver, pairs: u32) {
    start(driver, "mode = 'classic'");
    make_pairs(driver, pairs);
}

fn refused(driver: &mut Driver, a: (i16, i16), b: (i16, i16)) {
    start(driver, "stones = true\ngrid = '''\nBBDEFG\nHAI#.C\nC.#.DE\nFG.HAI'''");
    pick(driver, a, b);
}

fn cleared(driver: &mut Driver, more: &str) {
    start(driver, &format!("size = '8x6'\nseconds = 200\npoints-per-second = 1\n{more}"));
    make_pairs(driver, 24);
}

fn time_up(driver: &mut Driver) {
    start(driver, "size = '8x6'\nseconds = 8");
    make_pairs(driver, 4);
    driver.wait(58);
}

fn stuck(driver: &mut Driver) {
    start(driver, "shuffles = 0\ngrid = '''\nC..C\n.AB.\n.BA.'''");
    pick(driver, (0, 0), (3, 0));
}

fn chapter(driver: &mut Driver, level: u16) {
    let level = GameId::Onet.level(LevelNumber::new(level).unwrap()).unwrap();
    driver.start(&*level, Player::Bot);
    driver.wait(1530);
}
