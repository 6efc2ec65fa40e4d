use arcade::{
    App, GameId,
    games::Scene,
    input::{Input, Key, Trigger},
    play::Player,
    store::{FileId, Files, MemoryFiles},
};
use grid_core::Game;
use tetris::{Piece, Tetris};

use super::Moment;
use crate::support::driver::Driver;

pub const ALL: &[Moment] = &[
    Moment { name: "blocks-single", begin: single, frames: 25 },
    Moment { name: "blocks-four", begin: four, frames: 50 },
    Moment { name: "blocks-four-with-patterns-and-no-motion", begin: plain_four, frames: 50 },
    Moment { name: "blocks-spin", begin: spin, frames: 50 },
    Moment { name: "blocks-perfect", begin: perfect, frames: 110 },
    Moment { name: "blocks-level-up", begin: level_up, frames: 70 },
    Moment { name: "blocks-combo", begin: combo, frames: 50 },
    Moment { name: "blocks-refused", begin: refused, frames: 10 },
    Moment { name: "blocks-danger", begin: danger, frames: 50 },
    Moment { name: "blocks-top-out", begin: top_out, frames: 60 },
];

/// Four rows that an upright I fills, where it appears.
const SHAFT: &str = "JLLLS.ZZOO\nJLTSS.IZOO\nJJTTS.ILLL\nOOTZZ.ILJJ";

fn game(app: &App) -> &Tetris {
    let Scene::Tetris(game, _) = app.play_view().unwrap().scene else { panic!("not Blocks") };
    game
}

/// Starts a marathon on this stack, with a deal that opens with these pieces.
fn deal(driver: &mut Driver, level: u32, stack: &str, pieces: &[Piece]) {
    let file =
        format!("mode = 'marathon'\nsize = '10x20'\nstart-level = {level}\ngrid = '''\n{stack}'''");
    let setup = GameId::Tetris.read_level(&file).unwrap();
    let found = (0..1000).any(|seed| {
        driver.app.start(&*setup, Some(seed), Player::Person).unwrap();
        let game = game(&driver.app);
        game.falling().unwrap().piece() == pieces[0] && game.previews().starts_with(&pieces[1..])
    });
    assert!(found, "no deal opens with {pieces:?}");
    driver.wait(1);
}

fn drop_upright(driver: &mut Driver) {
    driver.key(Key::Up);
    driver.key(Key::Space);
}

fn single(driver: &mut Driver) {
    deal(driver, 1, "J.......OO\nJJS....LOO\nZZS....LLL\nTZZ....JJJ", &[Piece::I]);
    driver.key(Key::Space);
}

fn four(driver: &mut Driver) {
    deal(driver, 1, &format!("SS......T.\n{SHAFT}\nZZ.LLLJJJI"), &[Piece::I]);
    drop_upright(driver);
}

fn plain_four(driver: &mut Driver) {
    let mut files = MemoryFiles::default();
    files
        .write(&FileId::settings(), b"[display]\ncolour-blind = true\nreduced-motion = true")
        .unwrap();
    *driver = Driver::with_files(files, driver.app.language());
    four(driver);
}

fn spin(driver: &mut Driver) {
    deal(driver, 2, "JJLL....OO\nJSS...ZZOO\nJLLL.IIIIZ\nOO.SSTTTZZ\nOOSS.LTJJZ", &[Piece::T]);
    driver.key(Key::Up);
    driver.app.input(Input::Press(Trigger::Key(Key::Down)));
    driver.wait_until(|app| game(app).falling() == game(app).ghost());
    driver.app.input(Input::Release(Trigger::Key(Key::Down)));
    drop_upright(driver);
}

fn perfect(driver: &mut Driver) {
    deal(driver, 4, SHAFT, &[Piece::I]);
    drop_upright(driver);
}

/// The bot has a long back-to-back by then.
fn level_up(driver: &mut Driver) {
    driver.start(&*GameId::Tetris.preset("marathon").unwrap(), Player::Bot);
    driver.wait_until(|app| game(app).level() == 3);
}

fn combo(driver: &mut Driver) {
    deal(driver, 5, "JJJ....LLL\nSSJZ..TLOO\nISZZ..TTOO\nISZLLLTJJ.", &[Piece::I, Piece::O]);
    driver.key(Key::Space);
    driver.wait(30);
    driver.key(Key::Space);
}

/// A second hold.
fn refused(driver: &mut Driver) {
    deal(driver, 10, SHAFT, &[Piece::T]);
    driver.key(Key::C);
    driver.key(Key::C);
}

fn pile_up_until(driver: &mut Driver, is_so: fn(&App) -> bool) {
    deal(driver, 1, SHAFT, &[Piece::T]);
    while !is_so(&driver.app) {
        driver.wait(20);
        driver.key(Key::Space);
    }
}

fn danger(driver: &mut Driver) {
    pile_up_until(driver, |app| app.play_view().unwrap().is_in_danger);
}

fn top_out(driver: &mut Driver) {
    pile_up_until(driver, |app| game(app).status().is_over());
}
