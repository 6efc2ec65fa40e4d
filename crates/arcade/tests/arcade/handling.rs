//! Blocks' handling, and the place in Settings to try it.

use arcade::{
    GameId,
    games::blocks::ghost,
    input::{Button, Input, Key, Target, Trigger},
    store::Folder,
    text::Phrase,
};
use grid_core::Game;

use crate::test_app::{TestApp, mode, say};

fn on_handling_page() -> TestApp {
    let mut arcade = TestApp::new();
    arcade.choose(&[Phrase::Settings, Phrase::Handling]);
    arcade
}

/// The frames from a turn until a side that is held moves the piece again.
fn pause_after_turn(arcade: &mut TestApp) -> usize {
    let column = |arcade: &TestApp| arcade.tetris().falling().unwrap().column();
    arcade.choose(&[Phrase::Tryout]);
    arcade.tap_all(&[Key::Right; 3]);
    arcade.press(Key::Left);
    arcade.wait_frames(9);
    arcade.tap(Key::X);
    let (turned_at, mut frames) = (column(arcade), 0);
    while column(arcade) == turned_at && frames < 60 {
        arcade.wait_frames(1);
        frames += 1;
    }
    arcade.release(Key::Left);
    arcade.tap(Key::Escape);
    frames
}

#[test]
fn a_change_is_felt_at_once_in_the_tryout() {
    let mut arcade = on_handling_page();
    assert!(pause_after_turn(&mut arcade) <= 2);
    arcade.choose(&[Phrase::RepeatCut; 20]);
    assert_eq!(arcade.item(Phrase::RepeatCut).value, "200 ms");
    assert_eq!(pause_after_turn(&mut arcade), 12);
}

#[test]
fn the_tryout_never_ends_keeps_nothing_and_spares_a_paused_game() {
    let mut arcade = TestApp::playing(&mode(GameId::Tetris, "marathon"));
    arcade.make_moves(3);
    arcade.tap(Key::Escape);
    let (position, saves) = (arcade.position(), arcade.stored(Folder::Saves));
    arcade.choose(&[Phrase::Settings, Phrase::Handling]);

    let ways_back = [
        Input::Press(Trigger::Key(Key::Escape)),
        Input::Press(Trigger::Button(Button::Start)),
        Input::Click(Target::Back),
        Input::Interrupt,
    ];
    for way_back in ways_back {
        arcade.choose(&[Phrase::Tryout]);
        arcade.tap_all(&[Key::Space, Key::R]);
        assert_eq!(arcade.tetris().steps(), 0);
        (0..20).for_each(|_| arcade.tap(Key::Space));
        assert!(arcade.tetris().status().is_over());
        arcade.wait_seconds(5);
        assert!(arcade.app.page().is_none() && !arcade.tetris().status().is_over());
        arcade.app.input(way_back);
        assert_eq!(arcade.page().title, say(Phrase::Handling));
    }
    arcade.tap_all(&[Key::Escape; 2]);
    assert_eq!((arcade.position(), arcade.stored(Folder::Saves)), (position, saves));
    assert_eq!(arcade.stored(Folder::Replays), [""; 0]);
}

#[test]
fn a_firm_drop_lands_a_piece_without_locking_it_once_it_has_a_key() {
    let mut arcade = TestApp::playing(&mode(GameId::Tetris, "zen"));
    assert!(!arcade.tetris().config().handling().firm_drop());
    arcade.tap(Key::Escape);
    arcade.choose(&[Phrase::Settings, Phrase::Controls, Phrase::FirmDrop, Phrase::AddKey]);
    arcade.tap(Key::V);
    let mut arcade = arcade.reopen();
    arcade.start(&mode(GameId::Tetris, "zen"), 1);
    let landing = arcade.tetris().ghost();
    arcade.tap(Key::V);
    assert_eq!((arcade.tetris().falling(), arcade.tetris().steps()), (landing, 0));
}

#[test]
fn the_ghost_can_be_turned_off() {
    let mut arcade = on_handling_page();
    for is_shown in [false, true] {
        arcade.choose(&[Phrase::Ghost, Phrase::Tryout]);
        assert_eq!(ghost(arcade.app.settings(), arcade.tetris()).is_some(), is_shown);
        arcade.tap(Key::Escape);
    }
}
