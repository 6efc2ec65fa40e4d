//! A slip of the hand costs nothing.

use arcade::{
    GameId,
    input::{Input, Key, Target},
    text::Phrase,
};
use grid_core::Game;

use crate::cabinet::{Cabinet, mode, say};

#[test]
fn hammering_the_drop_key_does_not_dismiss_the_end_screen() {
    let mut cabinet = Cabinet::playing(&mode(GameId::Tetris, "marathon"));
    for _ in 0..100 {
        cabinet.tap(Key::Space);
        cabinet.wait_frames(10);
    }
    assert_eq!(cabinet.page().title, say(Phrase::GameOver));

    cabinet.wait_seconds(1);
    cabinet.tap(Key::Space);
    assert!(cabinet.app.page().is_none());
}

#[test]
fn the_restart_key_asks_before_it_ends_an_endless_game() {
    let mut cabinet = Cabinet::playing(&mode(GameId::Tetris, "zen"));
    cabinet.tap(Key::R);
    assert_eq!(cabinet.page().title, say(Phrase::ConfirmNewGame));
}

#[test]
fn no_piece_can_be_placed_while_a_resumed_race_counts_in() {
    let mut cabinet = Cabinet::playing(&mode(GameId::Tetris, "sprint"));
    cabinet.wait_until(|cabinet| cabinet.tetris().falling().is_some());
    [Key::Escape, Key::Escape, Key::Space].into_iter().for_each(|key| cabinet.tap(key));
    assert_eq!((cabinet.stage().lead_in, cabinet.tetris().steps()), (Some(3), 0));

    cabinet.wait_until(|cabinet| cabinet.stage().lead_in.is_none());
    cabinet.tap(Key::Space);
    assert_eq!(cabinet.tetris().steps(), 1);
}

#[test]
fn a_volume_follows_the_pointer() {
    let mut cabinet = Cabinet::new();
    cabinet.choose(&[Phrase::Settings]);
    let music = cabinet.index_of(say(Phrase::Music));
    for (point, percent) in [(0.0, 0), (0.88, 90), (0.31, 30)] {
        cabinet.app.input(Input::Drag(Target::Slider(music, point)));
        assert_eq!(cabinet.app.settings().music.percent(), percent);
    }
}
