use arcade::{
    App, GameId,
    games::Scene,
    input::Step,
    play::{MatchSetup, Player},
};
use grid_core::Game;
use grid_core::Named;
use snake::arena::{Arena, Map};

use super::Moment;
use crate::support::{
    driver::Driver,
    matches::{own_mode, seated},
};

pub const ALL: &[Moment] = &[
    Moment { name: "arena-start", begin: |driver| start(driver, Map::Burrows, 1, 6), frames: 150 },
    Moment { name: "arena-death", begin: death, frames: 55 },
    Moment { name: "arena-closing", begin: closing, frames: 230 },
    Moment { name: "arena-end", begin: end, frames: 50 },
];

fn start(driver: &mut Driver, map: Map, people: usize, seats: usize) {
    let earlier = Map::ALL.iter().take_while(|&&other| other != map);
    let step = |setup: MatchSetup, _| setup.with_step(0, Step::Forward);
    let setup = earlier.fold(own_mode(GameId::Snake), step);
    driver.start(&seated(setup, people, seats).with_wins(3), Player::Person);
}

fn wait_until(driver: &mut Driver, is_so: impl Fn(&Arena) -> bool) {
    driver.wait_until(|app: &App| match app.play_view().map(|view| view.scene) {
        Some(Scene::Arena(scene)) => is_so(scene.arena),
        _ => false,
    });
}

fn death(driver: &mut Driver) {
    start(driver, Map::Stones, 1, 6);
    wait_until(driver, |arena| arena.snakes().any(|snake| snake.death().is_some()));
}

fn closing(driver: &mut Driver) {
    start(driver, Map::Windmill, 0, 5);
    wait_until(driver, |arena| arena.closed_rings() == 1 && arena.warning().is_some());
}

fn end(driver: &mut Driver) {
    start(driver, Map::Lawn, 0, 4);
    wait_until(driver, |arena| arena.status().is_over());
}
