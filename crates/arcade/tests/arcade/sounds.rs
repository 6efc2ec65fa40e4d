//! What there is to hear, and when.

use arcade::{
    GameId,
    games::{
        Scene,
        blocks::{BlocksPresenter, Refusal, StreakKind},
    },
    input::{Input, Key},
    play::Player,
    sound::{Effect, Streak, Tune},
    text::Phrase,
};
use grid_core::{Game, Pos};
use tetris::Piece;

use crate::{
    moves::two_pairs,
    test_app::{TestApp, level, mode},
};

#[test]
fn the_tune_follows_the_game() {
    let mut arcade = TestApp::new();
    assert_eq!(arcade.app.tune(), Some(Tune::Menu));
    arcade.app.input(Input::Interrupt);
    assert_eq!(arcade.app.tune(), None);
    arcade.app.input(Input::Return);

    arcade.start(&two_pairs(), 1);
    assert_eq!(arcade.app.tune(), Some(Tune::Game(GameId::Onet)));
    arcade.tap(Key::Escape);
    assert_eq!(arcade.app.tune(), None);
    arcade.tap(Key::Escape);
    arcade.play_to_the_end();
    assert_eq!(arcade.app.tune(), Some(Tune::Win));
    assert!(arcade.app.take_sounds().any(|effect| effect == Effect::Record));

    arcade.choose(&[Phrase::PlayAgain]);
    arcade.wait_for_page();
    assert_eq!(arcade.app.tune(), Some(Tune::Lose));
    arcade.choose(&[Phrase::Menu]);
    assert_eq!(arcade.app.tune(), Some(Tune::Menu));
}

#[test]
fn each_of_the_last_five_seconds_is_warned_of_once() {
    for setup in [
        level(GameId::Onet, "size = '4x4'\nseconds = 8"),
        level(GameId::Match3, "mode = 'timed'\nseconds = 8"),
    ] {
        let (mut arcade, mut warned_at) = (TestApp::playing(&setup), Vec::new());
        while arcade.app.page().is_none() {
            arcade.wait_frames(1);
            let clock = arcade.view().hud.meter.unwrap().text;
            let warnings = arcade.app.take_sounds().filter(|&effect| effect == Effect::Warning);
            warned_at.extend(warnings.map(|_| clock.clone()));
        }
        assert_eq!(warned_at, ["0:05", "0:04", "0:03", "0:02", "0:01"]);
    }
}

#[test]
fn effects_rise_with_a_streak() {
    let mut arcade = TestApp::playing(&level(GameId::Onet, "size = '4x4'"));
    arcade.make_moves(3);
    arcade.wait_seconds(4);
    arcade.make_moves(1);
    let streaks = arcade.app.take_sounds().filter_map(|effect| match effect {
        Effect::Clear(streak) => Some(streak.get()),
        _ => None,
    });
    assert_eq!(streaks.collect::<Vec<_>>(), [0, 1, 2, 0]);
}

/// Blocks on this stack, with a deal that opens with these pieces.
fn blocks_on(stack: &str, pieces: &[Piece]) -> TestApp {
    let setup = level(GameId::Tetris, &format!("size = '10x20'\ngrid = '''\n{stack}'''"));
    let mut arcade = TestApp::new();
    let found = (0..1000).any(|seed| {
        arcade.start(&setup, seed);
        let game = arcade.tetris();
        game.falling().unwrap().piece() == pieces[0] && game.previews().starts_with(&pieces[1..])
    });
    assert!(found);
    arcade
}

fn blocks_presenter(arcade: &TestApp) -> &BlocksPresenter {
    let Scene::Tetris(_, presenter) = arcade.view().scene else { panic!("not Blocks") };
    presenter
}

/// Rows that an upright I fills, where it appears.
const SHAFT: &str = "XXXXX.XXXX\n";

#[test]
fn each_kind_of_clear_in_blocks_has_its_own_sound() {
    let first = Streak::new(0);
    for (stack, piece, sound) in [
        (SHAFT.into(), Piece::I, Effect::Rows(first)),
        (SHAFT.repeat(5), Piece::I, Effect::Feat(first)),
        (SHAFT.repeat(4), Piece::I, Effect::PerfectClear),
        ("XXXX....XX\nXXX...XXXX\nXXXX.XXXXX".into(), Piece::T, Effect::Spin(first)),
    ] {
        let mut arcade = blocks_on(&stack, &[piece]);
        arcade.tap(Key::Up);
        if piece == Piece::T {
            arcade.wait_until(|arcade| arcade.tetris().falling() == arcade.tetris().ghost());
            arcade.tap(Key::Up);
        }
        arcade.app.take_sounds().for_each(drop);
        arcade.tap(Key::Space);
        assert_eq!(Vec::from_iter(arcade.app.take_sounds()), [Effect::HardDrop, sound]);
    }
}

fn counter(arcade: &TestApp, kind: StreakKind) -> Option<u32> {
    let mut counters = blocks_presenter(arcade).counters(arcade.tetris());
    counters.find(|counter| counter.kind == kind).map(|counter| counter.count)
}

#[test]
fn a_combo_is_counted_until_a_piece_clears_nothing() {
    let stack = "XXX....XXX\nXXXX..XXXX\nXXXX..XXXX\nXXXXXXX...";
    let mut arcade = blocks_on(stack, &[Piece::I, Piece::O]);
    let counts = [(); 3].map(|()| {
        arcade.tap(Key::Space);
        arcade.wait_seconds(3);
        counter(&arcade, StreakKind::Combo)
    });
    assert_eq!(counts, [None, Some(1), None]);
}

#[test]
fn back_to_back_is_counted_from_the_second_feat() {
    let (mut arcade, mut counts) = (TestApp::new(), Vec::new());
    arcade.app.start(&*mode(GameId::Tetris, "marathon"), Some(1), Player::Bot).unwrap();
    while arcade.tetris().level() < 3 {
        arcade.wait_frames(1);
        counts.push(counter(&arcade, StreakKind::BackToBack));
    }
    counts.dedup();
    assert_eq!(counts, [None, Some(0), Some(1), Some(2), Some(3), Some(4)]);
}

#[test]
fn a_wall_and_a_second_hold_are_answered_at_once() {
    let mut arcade = blocks_on(SHAFT, &[Piece::I]);
    let mut is_refused = |key, refusal| {
        arcade.tap(key);
        let buzzes = arcade.app.take_sounds().any(|sound| sound == Effect::Refuse);
        (blocks_presenter(&arcade).refused(refusal).is_some(), buzzes)
    };
    let left = [(); 4].map(|()| is_refused(Key::Left, Refusal::Left));
    assert_eq!(left, [(false, false), (false, false), (false, false), (true, false)]);
    let hold = [(); 2].map(|()| is_refused(Key::C, Refusal::Hold));
    assert_eq!(hold, [(false, false), (true, true)]);
}

#[test]
fn a_high_stack_hurries_the_music_and_a_top_out_can_be_skipped() {
    let mut arcade = blocks_on(&"X.........\n".repeat(14), &[Piece::T]);
    assert_eq!(arcade.app.tune(), Some(Tune::Game(GameId::Tetris)));
    while arcade.tetris().board().height() < 15 {
        arcade.tap(Key::Space);
    }
    assert_eq!(arcade.app.tune(), Some(Tune::Danger(GameId::Tetris)));
    while !arcade.tetris().status().is_over() {
        arcade.tap(Key::Space);
    }
    let floor = Pos::new(0, 19);
    assert!(!blocks_presenter(&arcade).is_dark(arcade.tetris(), floor));
    arcade.tap(Key::Enter);
    assert!(blocks_presenter(&arcade).is_dark(arcade.tetris(), floor));
}
