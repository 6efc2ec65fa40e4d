//! Prints what updating and painting a frame costs at 1920×1080, in busy scenes and in every big moment.
//! An argument keeps only the
//! scenes whose names contain it.
//!
//! Under `valgrind --tool=callgrind --toggle-collect='*timed_frame*'` it counts the instructions
//! of the same frames.

#[path = "../tests/support/mod.rs"]
pub mod support;

use std::{
    env,
    time::{Duration, Instant},
};

use arcade::{
    GameId,
    play::Player,
    text::{Language, Phrase},
};
use arcade_paint::AppPainter;
use support::{
    driver::{Driver, FRAME},
    moments,
};

const SIZE: [u32; 2] = [1920, 1080];
const FRAMES: u32 = 300;

type Scene = (&'static str, fn(&mut Driver));

const SCENES: [Scene; 7] = [
    ("home", |_| {}),
    ("controls", |driver| {
        [Phrase::Settings, Phrase::Controls].into_iter().for_each(|item| driver.choose(item))
    }),
    ("onet", |driver| play(driver, GameId::Onet, "classic", Player::Bot, 1)),
    ("blocks", |driver| play(driver, GameId::Tetris, "dig", Player::Bot, 4)),
    ("stopwatch", |driver| play(driver, GameId::Tetris, "sprint", Player::Person, 4)),
    ("sushi", |driver| play(driver, GameId::Match3, "zen", Player::Bot, 3)),
    ("snake", |driver| play(driver, GameId::Snake, "classic", Player::Bot, 60)),
];

fn play(driver: &mut Driver, game: GameId, mode: &str, player: Player, seconds: u32) {
    driver.start(&*game.preset(mode).expect("the game has this mode"), player);
    driver.wait(60 * seconds);
}

fn main() {
    let filter = env::args().skip(1).find(|arg| !arg.starts_with('-')).unwrap_or_default();
    let scenes = SCENES.into_iter().map(|(name, prepare)| (name, prepare, FRAMES));
    let shows = moments::all().map(|moment| (moment.name, moment.begin, moment.frames));
    let mut all = Vec::new();
    println!("{:28} {:>6} {:>7} {:>7} {:>7}  in ms", "scene", "first", "median", "99%", "most");
    for (name, prepare, frames) in scenes.chain(shows).filter(|(name, ..)| name.contains(&filter)) {
        let (mut driver, mut painter) = (Driver::new(Language::Vietnamese), AppPainter::default());
        prepare(&mut driver);
        // The first frame fills the atlas.
        let start = Instant::now();
        painter.paint(&driver.app, SIZE, FRAME);
        let first = start.elapsed();

        let times = Vec::from_iter((0..frames).map(|_| timed_frame(&mut painter, &mut driver)));
        all.extend(&times);
        println!("{name:28} {:6.1} {}", first.as_secs_f64() * 1e3, spread(times));
    }
    println!("{:35} {}", format!("all {} frames", all.len()), spread(all));
}

fn spread(mut times: Vec<Duration>) -> String {
    times.sort_unstable();
    let at = |percent: usize| times.get(times.len().saturating_sub(1) * percent / 100);
    let ms = [50, 99, 100].map(|percent| at(percent).map_or(0.0, |time| time.as_secs_f64() * 1e3));
    ms.map(|ms| format!("{ms:7.3}")).join(" ")
}

#[inline(never)]
fn timed_frame(painter: &mut AppPainter, driver: &mut Driver) -> Duration {
    let start = Instant::now();
    driver.wait(1);
    assert!(!painter.paint(&driver.app, SIZE, FRAME).vertices.is_empty());
    start.elapsed()
}
