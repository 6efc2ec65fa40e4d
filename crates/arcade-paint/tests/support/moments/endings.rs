use arcade::{GameId, input::Key, play::Player};
use grid_core::LevelNumber;

use super::Moment;
use crate::support::driver::Driver;

pub const ALL: &[Moment] = &[
    Moment { name: "end-stars", begin: win_a_level, frames: 150 },
    Moment { name: "end-crash", begin: crash, frames: 100 },
    Moment { name: "end-danger", begin: run_out_of_time, frames: 100 },
];

fn win_a_level(driver: &mut Driver) {
    driver.start(&*GameId::Onet.level(LevelNumber::FIRST).unwrap(), Player::Bot);
    driver.wait_until(|app| app.play_view().is_some_and(|view| view.star_show.is_some()));
}

fn crash(driver: &mut Driver) {
    driver.start(&*GameId::Snake.level(LevelNumber::FIRST).unwrap(), Player::Person);
    driver.key(Key::Up);
    driver.wait_until(|app| app.play_view().is_some_and(|view| view.is_over));
}

fn run_out_of_time(driver: &mut Driver) {
    driver.start(&*GameId::Onet.preset("classic").unwrap(), Player::Person);
    driver.wait_until(|app| app.play_view().is_some_and(|view| view.is_in_danger));
}
