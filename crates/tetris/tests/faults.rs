//! Faults that other falling-block games have shipped.

pub mod common;

use common::{Player, zen, zen_on, zen_with};
use tetris::{
    Action, BestBot, ClearKind, Config, Game, Handling,
    Key::*,
    Mode, Named, Session, Size, SoftDrop as Speed, Spin, Status, Tetris,
    grid_core::{Replay, Rng},
};

const DOUBLE_SLOT: &str = "XXXX......
                           XXX...XXXX
                           XXXX.XXXXX";

#[test]
fn a_held_repeat_resumes_after_a_tap_of_the_opposite_key() {
    let mut player = Player::new(&zen().with_size(Size::new(16, 20)), "O");
    assert_eq!(player.press(Left).wait(9).at().0, 5);
    assert_eq!(player.press(Right).wait(3).at().0, 6);
    assert_eq!(player.release(Right).wait(2).at().0, 5, "with no new delay");
}

#[test]
fn a_shift_just_after_a_hard_drop_moves_the_next_piece() {
    let mut player = Player::new(&zen(), "OT");
    player.press(HardDrop).press(Left);
    assert_eq!(player.game.board().to_string(), "....OO....\n....OO....");
    assert_eq!(player.at(), (2, 19));
}

/// A piece that a turn has just kicked out of a shaft, and left in the air.
fn kicked_up(config: Config, hold_soft_drop: bool) -> Player {
    let mut player = Player::new(&config.with_board(&common::board("XXXXX.XXXX\nXXXXX.XXXX")), "I");
    assert_eq!(player.tap(&[Clockwise]).sink().at(), (5, 0));
    if hold_soft_drop {
        player.press(SoftDrop);
    }
    player.tap(&[Clockwise]);
    player
}

#[test]
fn a_piece_kicked_upward_does_not_fall_back_in_the_same_tick() {
    let mut player = kicked_up(zen().with_start_level(20), false);
    assert_eq!(player.wait(1).at(), (2, 3));
    assert_eq!(player.wait(1).at(), (2, 2));
}

#[test]
fn holding_soft_drop_does_not_defeat_a_floor_kick() {
    let instant = Handling::new().with_soft_drop(Speed::Instant);
    let mut player = kicked_up(zen_with(instant), true);
    assert_eq!(player.wait(6).at(), (2, 3));
    assert_eq!(player.wait(1).at(), (2, 2));
}

#[test]
fn spinning_against_a_wall_does_not_stop_gravity() {
    let mut player = Player::new(&zen(), "T");
    player.press(Left).wait(20);
    for _ in 0..280 {
        player.tap(&[Clockwise]).wait(1);
    }
    assert_eq!(player.at(), (0, 14));
}

#[test]
fn sliding_back_and_forth_over_a_gap_cannot_stall() {
    let mut player = Player::new(&zen_on("XXXXX..XXX"), "O");
    player.sink();
    let ticks = player.ticks_to_lock(|player, tick| {
        player.tap(&[if tick % 2 == 0 { Right } else { Left }]);
    });
    assert_eq!(ticks, 44, "15 resets, and then half a second");
}

#[test]
fn hopping_on_floor_kicks_cannot_stall() {
    let mut player = Player::new(&zen(), "I");
    let ticks = player.ticks_to_lock(|player, _| {
        if player.game.steps() == 0 {
            player.sink();
        }
        if player.game.steps() == 0 {
            player.tap(&[Clockwise, Anticlockwise]);
        }
    });
    assert!(ticks < 60, "{ticks}");
}

fn t_in_double_slot() -> Player {
    let mut player = Player::new(&zen_on(DOUBLE_SLOT), "T");
    player.tap(&[Clockwise]).sink().tap(&[Clockwise]);
    player
}

#[test]
fn a_hard_drop_of_zero_rows_keeps_a_t_spin() {
    let clear = t_in_double_slot().tap(&[HardDrop]).last_clear().unwrap();
    assert_eq!((clear.kind, clear.points), (ClearKind::SpinDouble, 1200));
}

#[test]
fn blocked_moves_and_waiting_keep_a_t_spin() {
    let mut player = t_in_double_slot();
    player.tap(&[Left, Right]).press(SoftDrop).wait(30);
    assert_eq!(player.last_clear().unwrap().kind, ClearKind::SpinDouble);
}

#[test]
fn a_t_spin_by_the_fifth_kick_is_full_with_one_front_corner() {
    let slot = "XX........
                X.........
                X.XXXXXXXX
                X..XXXXXXX
                X..XXXXXXX";
    let mut player = Player::new(&zen_on(slot), "T");
    player.sink().tap(&[Left, Left, Clockwise]);
    assert_eq!((player.at(), player.piece().spin()), ((1, 0), Spin::Full));
    assert_eq!(player.tap(&[HardDrop]).last_clear().unwrap().kind, ClearKind::SpinDouble);
}

#[test]
fn turning_a_fresh_i_in_the_hidden_rows_does_not_end_the_game() {
    for mode in [Mode::Classic, Mode::Marathon] {
        for key in [Clockwise, Anticlockwise] {
            let mut player = Player::new(&Config::new(mode), "I");
            player.tap(&[key]).wait(1);
            assert!(player.game.cells_of(player.piece()).iter().any(|cell| cell.y < 0));
            assert_eq!(player.wait(200).game.status(), Status::Playing);
        }
    }
}

#[test]
fn no_key_stays_held_after_a_pause() {
    let mut player = Player::new(&zen(), "O");
    player.press(Left).press(SoftDrop).act(Action::ReleaseAll).wait(30);
    assert_eq!(player.at(), (3, 18));
    assert!(!player.game.is_held(Left));
}

#[test]
fn a_replay_gives_the_same_result_every_time() {
    let mut session = Session::<Tetris>::new(Config::new(Mode::Dig), 5).unwrap();
    session.play(&mut BestBot::new(5), 10).unwrap();
    let mut rng = Rng::new(5);
    while !session.game().status().is_over() {
        let key = *rng.choose(tetris::Key::ALL).unwrap();
        let held = session.game().is_held(key);
        session
            .apply(if held { Action::Release(key) } else { Action::Press(key) }, &mut ())
            .unwrap();
        session.tick(&mut ());
    }
    let replay = Replay::<Tetris>::from_json(&session.replay().to_json()).unwrap();
    for _ in 0..2 {
        assert_eq!(Session::resume(&replay).unwrap().header(), session.header());
    }
}
