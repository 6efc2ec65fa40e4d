//! Blocks, played by finger.

use arcade::{
    GameId,
    input::{Input, Key, Point},
};
use grid_core::{Named, Rng};

use crate::{
    test_app::{TestApp, mode},
    touch_hand::{Finger, LEFT_BUTTON, screen},
};

/// Beside the board.
const ANYWHERE: Point = [25.0, 10.0];

fn zen() -> TestApp {
    TestApp::playing(&mode(GameId::Tetris, "zen"))
}

/// The falling piece's first column and row.
fn corner(arcade: &TestApp) -> [i16; 2] {
    let cells = arcade.tetris().cells_of(arcade.tetris().falling().unwrap());
    [cells.map(|it| it.x), cells.map(|it| it.y)].map(|all| all.into_iter().min().unwrap())
}

fn locked(arcade: &TestApp) -> u64 {
    arcade.tetris().statistics().pieces()
}

fn is_any_key_held(arcade: &TestApp) -> bool {
    tetris::Key::ALL.iter().any(|&key| arcade.tetris().is_held(key))
}

#[test]
fn the_piece_follows_cell_by_cell_and_comes_straight_back_from_a_wall() {
    let arcade = &mut zen();
    let [x, y] = corner(arcade);
    let finger = Finger::land(arcade, ANYWHERE).go(arcade, [2.0, 0.4], 6);
    assert_eq!(corner(arcade), [x + 2, y]);
    let finger = finger.go(arcade, [-12.0, 0.0], 6).go(arcade, [1.0, 0.0], 6);
    assert_eq!(corner(arcade), [1, y]);
    finger.go(arcade, [0.3, 4.2], 25).lift(arcade);
    assert_eq!((corner(arcade), locked(arcade)), ([1, y + 4], 0));
    assert!(!is_any_key_held(arcade));
}

#[test]
fn a_tap_is_the_turn_key_but_a_rest_a_cancel_or_a_missed_button_is_nothing() {
    let (by_finger, by_key) = (&mut zen(), &mut zen());
    Finger::land(by_finger, ANYWHERE).go(by_finger, [0.1, 0.1], 40).lift(by_finger);
    Finger::land(by_finger, ANYWHERE).cancel(by_finger);
    Finger::land(by_finger, [2.1, 41.0]).lift(by_finger);
    by_key.wait_frames(40);
    assert_eq!(by_finger.position(), by_key.position());
    Finger::land(by_finger, ANYWHERE).go(by_finger, [0.2, 0.1], 0).lift(by_finger);
    assert_ne!(by_finger.position(), by_key.position());
    by_key.tap(Key::Up);
    assert_eq!(by_finger.position(), by_key.position());
}

#[test]
fn a_slanting_flick_drops_in_the_same_column_and_one_upwards_holds() {
    let arcade = &mut zen();
    let [x, _] = corner(arcade);
    Finger::land(arcade, ANYWHERE).go(arcade, [1.5, 4.0], 5).lift(arcade);
    assert_eq!(arcade.tetris().blocks().map(|(pos, _)| pos.x).min(), Some(x));
    Finger::land(arcade, ANYWHERE).go(arcade, [0.5, -3.0], 5).lift(arcade);
    assert_eq!((locked(arcade), arcade.tetris().hold().is_some()), (1, true));
}

#[test]
fn a_flick_that_stops_is_cancelled_or_is_interrupted_drops_nothing() {
    let arcade = &mut zen();
    let flick = |arcade: &mut TestApp| Finger::land(arcade, ANYWHERE).go(arcade, [0.0, 3.0], 4);
    flick(arcade).go(arcade, [0.0; 2], 8).lift(arcade);
    flick(arcade).cancel(arcade);
    let mut rotated = flick(arcade);
    rotated.screen = screen(true);
    rotated.lift(arcade);
    let finger = flick(arcade);
    arcade.app.input(Input::Interrupt);
    arcade.tap(Key::Escape);
    finger.lift(arcade);
    assert_eq!(locked(arcade), 0);
}

#[test]
fn a_gesture_ends_with_its_piece() {
    let arcade = &mut zen();
    let finger = Finger::land(arcade, ANYWHERE).go(arcade, [0.0, 2.0], 2);
    arcade.tap(Key::Space);
    let next = corner(arcade);
    finger.go(arcade, [3.0, 0.0], 2).go(arcade, [0.0, 9.0], 5).lift(arcade);
    assert_eq!((corner(arcade), locked(arcade)), (next, 1));

    for name in ["classic", "marathon"] {
        let arcade = &mut TestApp::playing(&mode(GameId::Tetris, name));
        arcade.wait_until(|arcade| arcade.tetris().falling().is_some());
        let finger = Finger::land(arcade, ANYWHERE).go(arcade, [0.0, 50.0], 0);
        arcade.wait_until(|arcade| locked(arcade) == 1 && arcade.tetris().falling().is_some());
        finger.go(arcade, [0.0, 9.0], 3).lift(arcade);
        assert!(corner(arcade)[1] < 2 && locked(arcade) == 1, "{name}");
    }
}

#[test]
fn a_drag_leaves_a_held_button_alone_and_a_rotation_lets_go_of_it() {
    let arcade = &mut zen();
    let mut thumb = Finger::land_on(screen(false), 1, arcade, LEFT_BUTTON);
    Finger::land(arcade, ANYWHERE).go(arcade, [-2.0, 0.0], 2).lift(arcade);
    assert!(is_any_key_held(arcade));
    thumb.screen.clear();
    thumb.go(arcade, [0.1, 0.0], 1);
    assert!(!is_any_key_held(arcade));
}

/// Each is a few strokes at any speed, and half of them end in a fast hook downwards.
#[test]
fn no_mostly_sideways_drag_hard_drops() {
    let mut rng = Rng::new(17);
    let mut between = |low: f32, high: f32| low + (high - low) * rng.below(1001) as f32 / 1000.0;
    let arcade = &mut zen();
    for case in 0..3000 {
        let mut strokes: Vec<Point> =
            (0..=case % 4).map(|_| [between(-6.0, 6.0), between(-1.0, 3.0)]).collect();
        strokes.extend((case % 8 < 4).then(|| [between(-0.3, 0.3), between(1.0, 4.0)]));
        let across: f32 = strokes.iter().map(|[x, _]| x.abs()).sum();
        let down: f32 = strokes.iter().map(|[_, y]| y).sum();
        if across < 1.01 * down {
            continue;
        }
        arcade.start(&mode(GameId::Tetris, "zen"), 1);
        let mut finger = Finger::land(arcade, ANYWHERE);
        for &stroke in &strokes {
            finger = finger.go(arcade, stroke, between(0.0, 6.0) as u32);
        }
        finger.lift(arcade);
        assert_eq!(locked(arcade), 0, "{strokes:?}");
    }
}

#[test]
fn places_that_are_no_numbers_leave_no_key_held() {
    let arcade = &mut zen();
    for far in [f32::NAN, f32::INFINITY, f32::MIN, 1e9] {
        Finger::land(arcade, ANYWHERE)
            .go(arcade, [far, 0.0], 1)
            .go(arcade, [0.0, far], 1)
            .lift(arcade);
        Finger::land(arcade, [far; 2]).go(arcade, [1.0; 2], 1).lift(arcade);
    }
    let mut finger = Finger::land(arcade, ANYWHERE);
    for way in [60.0, -60.0].repeat(20) {
        finger = finger.go(arcade, [way, 0.0], 0);
    }
    assert!(!is_any_key_held(arcade));
}
