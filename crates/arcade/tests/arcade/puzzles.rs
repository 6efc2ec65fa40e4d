//! Blocks' puzzles, from their card to their end.

use std::sync::Arc;

use arcade::{
    GameId,
    games::blocks::pieces_to_come,
    input::{Input, Key, Step, Target},
    play::{self, Setup},
    store::Folder,
    text::{Language, Phrase},
};
use grid_core::{Game, LevelNumber, Stars};
use tetris::Piece;

use crate::test_app::{TestApp, level, say};

fn puzzle(number: u16) -> Arc<dyn Setup> {
    GameId::Tetris.level(LevelNumber::new(number).unwrap()).unwrap()
}

fn stars(arcade: &TestApp, number: u16) -> Stars {
    arcade.records(GameId::Tetris).progress(LevelNumber::new(number).unwrap()).stars
}

#[test]
fn a_newcomer_solves_all_twelve_by_keys_with_a_handling_of_their_own() {
    let mut arcade = TestApp::new();
    arcade.choose(&[Phrase::Settings, Phrase::Handling, Phrase::RepeatDelay, Phrase::Previews]);
    let mut arcade = arcade.reopen();
    arcade.choose(&[Phrase::Blocks, Phrase::Puzzles]);
    assert_eq!(arcade.page().title, "Blocks · Puzzles");
    arcade.tap(Key::Enter);
    for number in 1..=12 {
        let setup = puzzle(number);
        assert_eq!(arcade.page().title, setup.title(Language::English));
        assert_ne!(setup.level_name(Language::Vietnamese), setup.level_name(Language::English));
        assert!(arcade.page().subtitle.matches('.').count() >= 2, "a goal and a tip");
        arcade.choose(&[Phrase::Play]);
        assert!(arcade.view().lesson.is_none());
        let queue = arcade.tetris().config().queue().unwrap().pieces();
        assert_eq!(pieces_to_come(arcade.tetris()), &queue[1..]);

        arcade.play_to_the_end();
        assert_eq!(arcade.page().title, say(Phrase::YouWin), "{number}");
        assert_eq!(stars(&arcade, number), Stars::Three);
        assert_eq!(arcade.offers(Phrase::NextLevel), number < 12);
        if number < 12 {
            arcade.choose(&[Phrase::NextLevel]);
        }
    }
    assert_eq!(arcade.records(GameId::Tetris).categories().count(), 0);
}

#[test]
fn a_miss_can_be_undone_for_a_hint_and_two_stars() {
    let mut arcade = TestApp::playing(&puzzle(1));
    assert_eq!(arcade.figure(Phrase::PiecesLeft), "1");
    arcade.tap(Key::Space);
    arcade.wait_for_page();
    let page = arcade.page();
    assert_eq!(page.subtitle, "That was the last piece.");
    assert_eq!(page.verdict.as_ref().unwrap().near_miss.as_deref(), Some("T-spin double missed"));
    assert!(!arcade.offers(Phrase::SamePieces) && !arcade.offers(Phrase::NextLevel));

    arcade.choose(&[Phrase::Undo]);
    arcade.wait_frames(2);
    assert_eq!(arcade.callout(), [say(Phrase::HintPlace)]);
    arcade.tap(Key::X);
    arcade.press(Key::Down);
    arcade.wait_seconds(3);
    arcade.release(Key::Down);
    arcade.tap(Key::X);
    assert_eq!(arcade.blocks_presenter().target(arcade.tetris()), arcade.landing());
    arcade.tap(Key::Space);
    arcade.wait_for_page();
    assert_eq!((arcade.page().stars, stars(&arcade, 1)), (Some(Stars::Two), Stars::Two));
    assert_eq!(arcade.page().subtitle, say(Phrase::ThirdStarWithNoUndo));
    assert!(arcade.offers(Phrase::NextLevel));
    let replays = arcade.stored(Folder::Replays);
    let undos = replays.iter().map(|json| play::resume(json).unwrap().header().assists.undo);
    assert_eq!((replays.len(), undos.filter(|&undo| undo).count()), (2, 1));
}

#[test]
fn a_hint_knows_a_dead_end_and_when_to_hold() {
    let mut arcade = TestApp::playing(&puzzle(4));
    arcade.tap_all(&[Key::Space, Key::Space, Key::U]);
    assert_eq!(arcade.callout(), [say(Phrase::HintDeadEnd)]);
    arcade.tap(Key::U);
    arcade.wait_seconds(1);
    assert_eq!(arcade.callout(), [say(Phrase::HintHoldFirst)]);
    arcade.tap(Key::C);
    arcade.wait_seconds(1);
    assert_eq!(arcade.callout(), [say(Phrase::HintPlace)]);
    arcade.drop_piece();
    assert_eq!((arcade.tetris().steps(), arcade.callout()), (1, vec![]));
}

#[test]
fn every_puzzle_has_its_first_hint_within_four_seconds() {
    for number in 2..=12 {
        let mut arcade = TestApp::playing(&puzzle(number));
        arcade.tap_all(&[Key::Space, Key::U]);
        arcade.wait_seconds(4);
        assert!(arcade.blocks_presenter().target(arcade.tetris()).is_some(), "{number}");
    }
}

#[test]
fn fewer_previews_hide_nothing_of_a_set_queue() {
    let mut arcade = TestApp::new();
    arcade.choose(&[Phrase::Settings, Phrase::Handling]);
    let previews = arcade.index_of(say(Phrase::Previews));
    (0..4).for_each(|_| arcade.app.input(Input::Click(Target::Arrow(previews, Step::Back))));
    arcade.start(&GameId::Tetris.preset("marathon").unwrap(), 1);
    assert_eq!(pieces_to_come(arcade.tetris()).len(), 1);
    arcade.start(&level(GameId::Tetris, "queue = 'TIOLJS'\nthen-bags = true"), 1);
    assert_eq!(pieces_to_come(arcade.tetris()), [Piece::I, Piece::O, Piece::L, Piece::J, Piece::S]);
}
