//! A slip of the hand costs nothing.

use arcade::{
    GameId,
    input::{Input, Key, Target},
    text::Phrase,
};
use grid_core::Game;

use crate::test_app::{TestApp, level, mode, say};

#[test]
fn hammering_the_drop_key_does_not_dismiss_the_end_card() {
    let mut arcade = TestApp::playing(&mode(GameId::Tetris, "marathon"));
    for _ in 0..100 {
        arcade.tap(Key::Space);
        arcade.wait_frames(10);
    }
    assert_eq!(arcade.page().title, say(Phrase::GameOver));

    arcade.wait_seconds(1);
    arcade.tap(Key::Space);
    assert!(arcade.app.page().is_none());
}

#[test]
fn nor_does_hammering_the_select_key() {
    let mut arcade = TestApp::playing(&level(GameId::Onet, "size = '2x2'\nseconds = 1"));
    for _ in 0..30 {
        arcade.tap(Key::Enter);
        arcade.wait_frames(10);
    }
    assert_eq!(arcade.records(GameId::Onet).totals().games, 1);
    assert!(arcade.offers(Phrase::Retry));
}

#[test]
fn the_restart_key_asks_before_it_ends_an_endless_game() {
    let mut arcade = TestApp::playing(&mode(GameId::Tetris, "zen"));
    arcade.make_moves(1);
    arcade.tap(Key::R);
    assert_eq!(arcade.page().title, say(Phrase::ConfirmNewGame));
}

#[test]
fn no_piece_can_be_placed_while_a_resumed_race_counts_in() {
    let mut arcade = TestApp::playing(&mode(GameId::Tetris, "sprint"));
    arcade.wait_until(|arcade| arcade.tetris().falling().is_some());
    [Key::Escape, Key::Escape, Key::Space].into_iter().for_each(|key| arcade.tap(key));
    assert_eq!((arcade.view().lead_in, arcade.tetris().steps()), (Some(3), 0));

    arcade.wait_until(|arcade| arcade.view().lead_in.is_none());
    arcade.tap(Key::Space);
    assert_eq!(arcade.tetris().steps(), 1);
}

#[test]
fn a_volume_follows_the_pointer() {
    let mut arcade = TestApp::new();
    arcade.choose(&[Phrase::Settings]);
    let music = arcade.index_of(say(Phrase::Music));
    for (point, percent) in [(0.0, 0), (0.88, 90), (0.31, 30)] {
        arcade.app.input(Input::Drag(Target::Slider(music, point)));
        assert_eq!(arcade.app.settings().music.percent(), percent);
    }
}

#[test]
fn a_game_with_no_move_restarts_without_a_question() {
    let mut arcade = TestApp::playing(&mode(GameId::Onet, "classic"));
    let ways: [fn(&mut TestApp); 2] = [
        |arcade| arcade.tap(Key::R),
        |arcade| {
            arcade.tap(Key::Escape);
            arcade.choose(&[Phrase::NewGame]);
        },
    ];
    for restart in ways {
        let deal = arcade.onet().0.board().clone();
        arcade.wait_seconds(1);
        restart(&mut arcade);
        assert!(arcade.app.page().is_none());
        assert_ne!(*arcade.onet().0.board(), deal);
    }
}

#[test]
fn the_undo_key_takes_back_a_top_out_from_the_end_card() {
    for (name, is_taken_back) in [("zen", true), ("marathon", false)] {
        let mut arcade = TestApp::playing(&mode(GameId::Tetris, name));
        while arcade.app.page().is_none() {
            arcade.tap(Key::Space);
            arcade.wait_frames(10);
        }
        arcade.tap(Key::U);
        assert_eq!(arcade.app.page().is_none(), is_taken_back);
        assert_eq!(arcade.tetris().status().is_over(), !is_taken_back);
    }
}
