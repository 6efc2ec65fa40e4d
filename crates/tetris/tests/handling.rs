//! Keys, repeats, gravity and the lock delay, tick by tick.

pub mod common;

use common::{Player, zen, zen_on, zen_with};
use tetris::{
    Action, Config, Game, Handling, Illegal, Key::*, Millis, Mode, Piece, Rotation, Size,
    SoftDrop as Speed,
};

/// The column of an O, which starts in column 7, after each tick that right is held.
fn columns_while_held(delay: u16, rate: u16, ticks: u32) -> Vec<i8> {
    let handling = Handling::new().with_repeat_delay(Millis(delay)).with_repeat_rate(Millis(rate));
    let mut player = Player::new(&zen_with(handling).with_size(Size::new(16, 20)), "O");
    player.press(Right);
    (0..ticks).map(|_| player.wait(1).at().0).collect()
}

#[test]
fn repeats_keep_their_times_to_the_millisecond() {
    assert_eq!(columns_while_held(50, 25, 9), [8, 8, 9, 9, 10, 11, 11, 12, 13]);
    assert_eq!(columns_while_held(51, 50, 7), [8, 8, 8, 9, 9, 9, 10]);
    assert_eq!(columns_while_held(20, 10, 4), [8, 10, 12, 13]);
    assert_eq!(columns_while_held(50, 0, 3), [8, 8, 14]);
    assert_eq!(columns_while_held(0, 0, 1), [14]);
}

#[test]
fn the_newer_of_two_held_sides_wins() {
    for (first, second, column) in [(Left, Right, 8), (Right, Left, 0)] {
        assert_eq!(Player::new(&zen(), "O").press(first).press(second).wait(30).at().0, column);
    }
}

#[test]
fn a_charged_repeat_carries_over_to_the_next_piece() {
    let mut player = Player::new(&zen_with(Handling::new().with_repeat_rate(Millis(0))), "OT");
    assert_eq!(player.press(Left).wait(9).tap(&[HardDrop]).wait(1).at().0, 0);
}

#[test]
fn repeat_charges_during_the_countdown() {
    let instant = Handling::new().with_repeat_rate(Millis(0));
    let mut player = Player::new(&Config::new(Mode::Sprint).with_handling(instant), "O");
    assert_eq!(player.press(Right).wait(120).at(), (4, 19));
    assert_eq!(player.wait(1).at(), (8, 19));
}

#[test]
fn presses_and_releases_must_alternate() {
    let mut game = Player::new(&zen(), "O").press(Left).game.clone();
    assert_eq!(game.apply(Action::Press(Left), &mut ()), Err(Illegal::AlreadyHeld(Left)));
    assert_eq!(game.apply(Action::Release(Hold), &mut ()), Err(Illegal::NotHeld(Hold)));
    assert!(game.is_held(Left) && !game.is_held(Right));
}

#[test]
fn gravity_follows_the_formula_at_every_level() {
    for level in 1..20 {
        let steps = f64::from(level - 1);
        let ticks_per_row = 60.0 * (0.8 - 0.007 * steps).powf(steps);
        let config = zen().with_size(Size::new(10, 40)).with_start_level(level);
        let mut player = Player::new(&config, "O");
        let ticks = (38.0 * ticks_per_row).floor();
        let fallen = 39 - player.wait(ticks as u32).at().1;
        assert_eq!(fallen, (ticks / ticks_per_row + 1e-9) as i8, "level {level}");
    }
    let instant = zen().with_size(Size::new(10, 40)).with_start_level(20);
    assert_eq!(Player::new(&instant, "O").wait(1).at().1, 0);
}

#[test]
fn a_soft_drop_moves_at_once_and_then_at_its_factor() {
    let mut player = Player::new(&zen(), "O");
    assert_eq!(player.wait(50).press(SoftDrop).at().1, 18);
    assert_eq!([2, 1, 6].map(|ticks| player.wait(ticks).at().1), [18, 17, 15]);
    assert_eq!(player.game.score(), 4);
    assert_eq!(player.release(SoftDrop).wait(60).at().1, 14);
    assert_eq!(player.game.score(), 4, "gravity scores nothing");
}

#[test]
fn an_instant_soft_drop_lands_but_does_not_lock() {
    let mut player = Player::new(&zen_with(Handling::new().with_soft_drop(Speed::Instant)), "O");
    assert_eq!(player.press(SoftDrop).at().1, 0);
    assert_eq!(player.game.score(), 19);
    assert_eq!(player.ticks_to_lock(|_, _| ()), 30);
}

#[test]
fn progress_shows_the_fall_and_then_the_lock_delay() {
    let mut player = Player::new(&zen(), "O");
    let progress =
        |player: &mut Player| (player.game.fall_progress(0.0), player.game.lock_progress());
    assert_eq!(progress(player.wait(15)), (0.25, 0.0));
    assert_eq!(player.wait(7).game.fall_progress(0.5), 0.375);
    assert_eq!(player.press(SoftDrop).game.fall_progress(0.75), 0.25);
    assert_eq!(progress(player.release(SoftDrop).sink().wait(15)), (0.0, 0.5));
}

#[test]
fn fifteen_moves_reset_the_lock_delay() {
    let mut player = Player::new(&zen(), "O");
    player.tap(&[Left, Right, Left, Right]).sink();
    let ticks = player.ticks_to_lock(|player, tick| {
        if tick % 20 == 19 {
            player.tap(&[[Left, Clockwise, Right][tick as usize % 3]]);
        }
    });
    assert_eq!(ticks, 15 * 20 - 1 + 30);
}

#[test]
fn a_blocked_move_does_not_reset_the_lock_delay() {
    let mut player = Player::new(&zen(), "O");
    player.tap(&[Left; 4]).sink();
    assert_eq!(player.ticks_to_lock(|player, _| _ = player.tap(&[Left])), 30);
}

#[test]
fn a_new_lowest_row_restores_the_resets() {
    let mut player = Player::new(&zen_on("XXXXX....."), "O");
    player.sink().tap(&[Clockwise; 15]).wait(29).tap(&[Right]).sink();
    assert_eq!(player.ticks_to_lock(|player, _| _ = player.tap(&[Clockwise])), 44);
}

#[test]
fn hold_swaps_once_for_each_piece() {
    let mut player = Player::new(&zen(), "TOI");
    player.tap(&[Clockwise, SoftDrop]).story();
    assert_eq!(player.tap(&[Hold, Hold]).story(), ["held T", "spawned O at [4, -1]"]);
    assert_eq!((player.game.hold(), player.game.is_hold_used()), (Some(Piece::T), true));
    assert!(!player.tap(&[HardDrop]).game.is_hold_used());
    assert_eq!(player.tap(&[Hold]).game.hold(), Some(Piece::I));
    assert_eq!((player.at(), player.piece().rotation()), ((3, 19), Rotation::Spawn));
}

#[test]
fn a_held_turn_applies_to_the_next_piece_only_if_asked() {
    for (key, turned) in
        [(Clockwise, Rotation::Right), (Anticlockwise, Rotation::Left), (HalfTurn, Rotation::Half)]
    {
        for (on, rotation) in [(true, turned), (false, Rotation::Spawn)] {
            let mut player = Player::new(&zen_with(Handling::new().with_initial_turn(on)), "OT");
            assert_eq!(player.press(key).tap(&[HardDrop]).piece().rotation(), rotation);
        }
    }
}

#[test]
fn a_held_hold_applies_to_the_next_piece_only_if_asked() {
    for (on, piece, hold) in [(true, Piece::T, Piece::I), (false, Piece::I, Piece::T)] {
        let mut player = Player::new(&zen_with(Handling::new().with_initial_hold(on)), "TOI");
        player.press(Hold).tap(&[HardDrop]);
        assert_eq!((player.piece().piece(), player.game.hold()), (piece, Some(hold)));
    }
}

#[test]
fn the_guard_ignores_a_hard_drop_just_after_a_piece_locked_by_itself() {
    let guarded = zen_with(Handling::new().with_hard_drop_guard(Millis(100)));
    let mut player = Player::new(&guarded, "O");
    assert_eq!(player.sink().wait(30 + 5).tap(&[HardDrop]).game.steps(), 1);
    assert_eq!(player.wait(1).tap(&[HardDrop, HardDrop]).game.steps(), 3);
    assert_eq!(Player::new(&zen(), "O").sink().wait(30).tap(&[HardDrop]).game.steps(), 2);
}

#[test]
fn finesse_counts_keys_beyond_the_fewest() {
    let fault = |piece, keys: &[_]| {
        let mut player = Player::new(&zen(), piece);
        let fault = player
            .tap(keys)
            .tap(&[HardDrop])
            .story()
            .into_iter()
            .find(|event| event.contains("keys"));
        assert_eq!(player.game.statistics().finesse_faults(), u32::from(fault.is_some()));
        fault
    };
    assert_eq!(fault("O", &[Left, Left]), None);
    assert_eq!(fault("O", &[Left, SoftDrop]), None);
    assert_eq!(fault("O", &[Left; 3]).unwrap(), "3 keys for 2");
    assert_eq!(fault("O", &[Right; 4]).unwrap(), "4 keys for 1");
    assert_eq!(fault("O", &[Clockwise]).unwrap(), "1 keys for 0");
    assert_eq!(fault("T", &[Clockwise; 3]).unwrap(), "3 keys for 1");
    assert_eq!(fault("T", &[Clockwise; 2]).unwrap(), "2 keys for 1");
    assert_eq!(fault("S", &[Clockwise, Left]).unwrap(), "2 keys for 1");
    assert_eq!(fault("T", &[Left, Right, Hold]), None);
}

#[test]
fn finesse_does_not_judge_tucks() {
    let mut player = Player::new(&zen_on("XXXX......\n..........\n.........."), "O");
    player.tap(&[Right, Left]).sink().tap(&[Left, HardDrop]);
    assert_eq!(player.game.statistics().finesse_faults(), 0);
}
