//! When the clock runs, and when it stands.

use std::time::Duration;

use arcade::{
    GameId,
    input::{Input, Key},
    text::Phrase,
};
use grid_core::{Game, Ticks};

use crate::{
    cabinet::{Cabinet, mode, say},
    moves::timed_modes,
};

#[test]
fn losing_focus_pauses_each_game_until_the_player_resumes() {
    for setup in timed_modes() {
        let mut cabinet = Cabinet::playing(&setup);
        cabinet.make_moves(1);
        let left = cabinet.position();
        cabinet.app.input(Input::Interrupt);
        cabinet.wait_seconds(1);
        cabinet.app.input(Input::Return);
        cabinet.wait_seconds(1);
        assert_eq!(cabinet.position(), left);
        assert!(!cabinet.app.is_moving());
        assert_eq!(cabinet.stage().veiled, matches!(setup.game(), GameId::Onet | GameId::Match3));

        cabinet.choose(&[Phrase::Resume]);
        cabinet.wait_seconds(2);
        assert_ne!(cabinet.position(), left);
    }
}

#[test]
fn a_stall_counts_for_a_tenth_of_a_second() {
    for setup in timed_modes() {
        let [stalled, smooth] = [Duration::from_secs(600), Duration::from_millis(100)].map(|gap| {
            let mut cabinet = Cabinet::playing(&setup);
            cabinet.make_moves(1);
            cabinet.app.update(gap);
            cabinet.position()
        });
        assert_eq!(stalled, smooth);
    }
}

#[test]
fn speed_does_not_depend_on_the_frame_rate() {
    for setup in timed_modes() {
        let [slow, usual, quick] = [10, 50, 500].map(|frames_a_second| {
            let mut cabinet = Cabinet::playing(&setup);
            cabinet.make_moves(1);
            for _ in 0..2 * frames_a_second {
                cabinet.app.update(Duration::from_secs(1) / frames_a_second);
            }
            cabinet.position()
        });
        assert_eq!([&slow, &quick], [&usual; 2]);
    }
}

#[test]
fn new_game_asks_first_with_the_clock_stopped() {
    let mut cabinet = Cabinet::playing(&mode(GameId::Onet, "classic"));
    cabinet.make_moves(1);
    let left = cabinet.position();
    cabinet.tap(Key::R);
    cabinet.wait_seconds(5);
    assert_eq!(cabinet.page().title, say(Phrase::ConfirmNewGame));
    cabinet.choose(&[Phrase::Cancel]);
    assert!(cabinet.app.page().is_none());
    assert_eq!(cabinet.position(), left);
}

#[test]
fn restart_does_not_keep_the_old_clock() {
    let mut cabinet = Cabinet::playing(&mode(GameId::Onet, "classic"));
    cabinet.make_moves(1);
    cabinet.wait_seconds(10);
    cabinet.tap(Key::R);
    cabinet.choose(&[Phrase::NewGame]);
    let game = cabinet.onet().0;
    assert_eq!((game.time_left(), game.steps()), (Some(Ticks::from_secs(300)), 0));
    assert_eq!(cabinet.app.depth(), 2);
}

#[test]
fn a_race_restarts_on_one_key_and_keeps_a_held_shift() {
    let mut cabinet = Cabinet::playing(&mode(GameId::Tetris, "sprint"));
    cabinet.make_moves(2);
    cabinet.press(Key::Left);
    cabinet.tap(Key::R);
    assert!(cabinet.app.page().is_none());
    assert_eq!(cabinet.tetris().steps(), 0);
    assert!(cabinet.tetris().is_held(tetris::Key::Left));
}

#[test]
fn a_key_released_during_a_pause_does_not_stay_held() {
    let mut cabinet = Cabinet::playing(&mode(GameId::Tetris, "zen"));
    cabinet.press(Key::Left);
    let column = cabinet.tetris().falling().unwrap().column();
    cabinet.tap(Key::P);
    cabinet.release(Key::Left);
    cabinet.tap(Key::P);
    cabinet.wait_seconds(1);
    assert!(cabinet.app.page().is_none());
    assert_eq!(cabinet.tetris().falling().unwrap().column(), column);
}

#[test]
fn the_snake_waits_for_a_countdown_after_a_pause() {
    let mut cabinet = Cabinet::playing(&mode(GameId::Snake, "wrap"));
    cabinet.make_moves(2);
    cabinet.tap(Key::Escape);
    cabinet.tap(Key::Escape);
    assert_eq!(cabinet.stage().lead_in, Some(3));
    cabinet.wait_until(|cabinet| cabinet.stage().lead_in.is_none());
    assert_eq!(cabinet.snake().steps(), 2);
    cabinet.wait_seconds(1);
    assert!(cabinet.snake().steps() > 2);
}
