//! Guided first moves, and the cards of levels.

use arcade::{
    GameId,
    game_kit::Cue,
    input::{Input, Key, Target},
    text::Phrase,
};
use grid_core::Named;

use crate::test_app::{TestApp, mode, say};

/// As far as the menus take a newcomer who presses only Enter.
fn first_game(game: GameId) -> TestApp {
    let mut arcade = TestApp::new();
    arcade.choose(&[game.title()]);
    while arcade.app.play_view().is_none() {
        arcade.tap(Key::Enter);
    }
    arcade
}

fn first_lesson(game: GameId) -> TestApp {
    let mut arcade = first_game(game);
    if arcade.app.page().is_some() {
        arcade.choose(&[Phrase::Play]);
    }
    arcade.wait_until(|arcade| arcade.view().lesson.is_some());
    arcade.wait_seconds(2);
    arcade
}

/// Does as the hand does, and returns the words of each step.
fn follow(arcade: &mut TestApp) -> Vec<String> {
    let mut words = Vec::new();
    while let Some(lesson) = arcade.view().lesson {
        assert!(words.len() < 5, "the lesson never ends: {words:?}");
        words.push(lesson.legend.label);
        match lesson.cue {
            Cue::Tap(cell) | Cue::TapBoth(cell, _) => arcade.click(cell),
            Cue::Drag(from, to) | Cue::Swap { from, to, .. } => {
                arcade.click(from);
                arcade.app.input(Input::Drag(Target::Cell(to)));
            }
            Cue::Press => arcade.app.input(Input::Click(Target::Control(lesson.controls[0]))),
        }
        arcade.wait_frames(2);
    }
    words
}

#[test]
fn doing_as_the_hand_does_makes_a_first_move() {
    use Phrase::*;
    for (game, steps) in [
        (GameId::Onet, &[LessonPair, LessonTwin][..]),
        (GameId::Tetris, &[LessonMove, LessonTurn, LessonDrop]),
        (GameId::Match3, &[LessonSwap]),
        (GameId::Snake, &[LessonSteer]),
    ] {
        let expected: Vec<_> = steps.iter().copied().map(say).collect();
        assert_eq!(follow(&mut first_lesson(game)), expected);
    }
}

#[test]
fn play_waits_for_the_lesson_and_then_goes_on() {
    for game in [GameId::Onet, GameId::Tetris] {
        let mut arcade = first_lesson(game);
        let figures = |arcade: &TestApp| arcade.view().hud.figures(arcade.app.language());
        let before = figures(&arcade);
        arcade.wait_seconds(600);
        assert_eq!(figures(&arcade), before, "{game}");
        follow(&mut arcade);
        arcade.wait_for_page();
    }
}

#[test]
fn any_number_of_tries_is_heard_while_play_waits() {
    let mut arcade = first_lesson(GameId::Tetris);
    for key in [Key::Left, Key::Right].repeat(300) {
        arcade.tap(key);
        arcade.wait_frames(1);
    }
    arcade.tap(Key::Space);
    assert!(arcade.view().lesson.is_none());
}

#[test]
fn only_the_first_game_from_the_menus_has_a_lesson() {
    for &game in GameId::ALL {
        let mut direct = TestApp::playing(&mode(game, "classic"));
        direct.wait_seconds(4);
        assert!(direct.app.page().is_none() && direct.view().lesson.is_none(), "{game}");
    }
    let mut arcade = first_lesson(GameId::Onet);
    arcade.tap(Key::R);
    assert!(arcade.view().lesson.is_some(), "a new deal before any move lost the lesson");
    follow(&mut arcade);
    arcade.wait_for_page();
    arcade.choose(&[Phrase::Menu]);
    while arcade.app.page().is_some() {
        arcade.tap(Key::Enter);
    }
    assert!(arcade.view().lesson.is_none());
}

#[test]
fn a_level_opens_with_its_goal_and_a_moving_example_of_its_new_idea() {
    let mut arcade = first_game(GameId::Match3);
    assert_eq!(arcade.page().subtitle, "Score 2,500 points.");
    assert_eq!(arcade.page().idea.as_ref().unwrap().title, "New: Swap");
    let example =
        |arcade: &TestApp| format!("{:?}", arcade.app.example(Phrase::GuideSwap).unwrap());
    let still = example(&arcade);
    arcade.wait_seconds(1);
    assert!(arcade.app.is_moving() && example(&arcade) != still);

    arcade.tap(Key::Escape);
    assert!(arcade.app.play_view().is_none());
    assert_eq!(arcade.records(GameId::Match3).totals().games, 0);
}

#[test]
fn the_first_apple_lies_straight_ahead() {
    let arcade = first_lesson(GameId::Snake);
    let (head, apple) = (arcade.snake().head(), arcade.snake().food().unwrap());
    assert!(apple.y == head.y && (4..8).contains(&(apple.x - head.x)), "{head} {apple}");
}

#[test]
fn a_stray_tap_before_the_shown_pair_does_not_spoil_it() {
    let mut arcade = first_lesson(GameId::Onet);
    let Cue::TapBoth(first, second) = arcade.view().lesson.unwrap().cue else { panic!() };
    let board = arcade.onet().0.board();
    let (stray, _) = board.tiles().find(|&(_, kind)| Some(kind) != board.get(first)).unwrap();
    [stray, first, second].into_iter().for_each(|cell| arcade.click(cell));
    assert!(arcade.view().lesson.is_none());
}
