use arcade::{GameId, play::Player};

use super::Moment;
use crate::support::{
    driver::Driver,
    matches::{own_mode, seated, shows, top_out},
};

pub const ALL: &[Moment] = &[
    Moment { name: "match-attack", begin: attack, frames: 25 },
    Moment { name: "match-rising", begin: rising, frames: 20 },
    Moment { name: "match-turn", begin: turn, frames: 30 },
    Moment { name: "match-round", begin: |driver| ending(driver, 3), frames: 80 },
    Moment { name: "match-winner", begin: |driver| ending(driver, 1), frames: 100 },
];

fn attack(driver: &mut Driver) {
    driver.start(&seated(own_mode(GameId::Tetris), 0, 2), Player::Person);
    driver.wait_until(|app| shows(app, |it| it.attacks.iter().any(|attack| attack.rows >= 4)));
}

fn rising(driver: &mut Driver) {
    attack(driver);
    driver.wait_until(|app| shows(app, |it| it.seats.iter().any(|seat| seat.risen.is_some())));
}

fn turn(driver: &mut Driver) {
    driver.start(&seated(own_mode(GameId::Match3), 0, 3), Player::Person);
    driver.wait(150);
    driver
        .wait_until(|app| shows(app, |it| it.turn.as_ref().is_some_and(|turn| turn.change < 0.1)));
}

fn ending(driver: &mut Driver, wins: u8) {
    driver.start(&seated(own_mode(GameId::Tetris), 2, 2).with_wins(wins), Player::Person);
    top_out(driver);
}
