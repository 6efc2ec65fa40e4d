use arcade::{
    App, GameId,
    games::{
        Scene,
        snake::{SnakeFlourish, SnakePresenter},
    },
    input::Key,
    play::Player,
};
use grid_core::{Game, LevelNumber};
use snake::Snake;

use super::{super::driver::Driver, Moment};

const SMALL: &str = "size = '10x9'\n";

pub const ALL: &[Moment] = &[
    Moment { name: "snake-eats", begin: eats, frames: 50 },
    Moment { name: "snake-turns", begin: |driver| steer(driver, Key::Up), frames: 20 },
    Moment { name: "snake-refuses", begin: |driver| steer(driver, Key::Left), frames: 10 },
    Moment { name: "snake-wraps", begin: wraps, frames: 25 },
    Moment { name: "snake-portal", begin: portal, frames: 40 },
    Moment { name: "snake-bonus", begin: bonus, frames: 100 },
    Moment { name: "snake-crashes", begin: crashes, frames: 50 },
    Moment { name: "snake-wins", begin: wins, frames: 50 },
];

fn start(driver: &mut Driver, toml: &str, player: Player) {
    driver.start(&*GameId::Snake.read_level(toml).unwrap(), player);
}

fn level(driver: &mut Driver, number: u16) {
    driver.start(&*GameId::Snake.level(LevelNumber::new(number).unwrap()).unwrap(), Player::Bot);
}

fn wait_until(driver: &mut Driver, is_so: impl Fn(&Snake, &SnakePresenter) -> bool) {
    driver.wait_until(|app: &App| match app.play_view().map(|view| view.scene) {
        Some(Scene::Snake(game, presenter, _)) => is_so(game, presenter),
        _ => false,
    });
}

fn eats(driver: &mut Driver) {
    start(driver, "mode = 'classic'\nsize = '17x15'\nfoods = 3\nlength = 6", Player::Bot);
    wait_until(driver, |game, _| {
        let (head, food) = (game.head(), SnakePresenter::nearest_food(game));
        game.score() >= 8 && food == Some(head.step(game.facing()))
    });
}

fn steer(driver: &mut Driver, key: Key) {
    start(driver, SMALL, Player::Person);
    driver.key(Key::Right);
    wait_until(driver, |game, _| game.steps() == 1);
    driver.key(key);
}

fn wraps(driver: &mut Driver) {
    start(driver, &format!("{SMALL}wrap = 'both'"), Player::Person);
    driver.key(Key::Up);
    wait_until(driver, |game, _| game.head().y == 0);
}

fn portal(driver: &mut Driver) {
    level(driver, 7);
    wait_until(driver, |game, _| {
        let ahead = game.board().get(game.head().step(game.facing()));
        game.score() >= 5 && matches!(ahead, Some(snake::Cell::Portal(_)))
    });
}

fn bonus(driver: &mut Driver) {
    level(driver, 11);
    wait_until(driver, |game, _| game.bonus().is_some());
}

fn crashes(driver: &mut Driver) {
    steer(driver, Key::Down);
    wait_until(driver, |_, presenter| presenter.progress_of(SnakeFlourish::Crashed).is_some());
}

fn wins(driver: &mut Driver) {
    start(driver, &format!("{SMALL}target = 9"), Player::Bot);
    wait_until(driver, |game, _| game.status().is_over());
}
