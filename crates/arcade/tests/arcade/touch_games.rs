//! Onet, Sushi Match and Snake by finger, and what a finger feels.

use std::time::Duration;

use arcade::{
    GameId,
    game_kit::Cue,
    input::{Key, Surface},
    settings::Settings,
    sound::Effect,
    store::{FileId, MemoryFiles},
    text::Phrase,
    vibration,
};
use grid_core::{Direction, Pos};

use crate::{
    test_app::{TestApp, mode, say, write},
    touch_hand::{Finger, middle, screen},
};

fn dealt(game: GameId, name: &str) -> TestApp {
    let mut arcade = TestApp::playing(&mode(game, name));
    arcade.wait_seconds(3);
    arcade
}

fn tap(arcade: &mut TestApp, cell: Pos) {
    Finger::land(arcade, middle(cell)).go(arcade, [0.1, 0.1], 3).lift(arcade);
}

fn drag(arcade: &mut TestApp, from: Pos, to: Pos) -> Finger {
    Finger::land(arcade, middle(from)).go_to(arcade, to)
}

fn has_buzzed(arcade: &mut TestApp) -> bool {
    arcade.app.take_sounds().any(|effect| effect == Effect::Refuse)
}

/// A pair that can be made, and a tile of another kind.
fn twins_and_stranger(arcade: &TestApp) -> [Pos; 3] {
    let (game, shown) = arcade.onet();
    let (a, b) = game.suggest_pair().unwrap();
    let mut cells = shown.tiles(game).map(|tile| tile.cell);
    [a, b, cells.find(|&cell| game.board().get(cell) != game.board().get(a)).unwrap()]
}

#[test]
fn onet_pairs_by_two_taps_or_where_a_drag_lifts_whatever_was_selected() {
    let arcade = &mut dealt(GameId::Onet, "marathon");
    let tiles = arcade.onet().0.tiles_left();
    let [a, b, _] = twins_and_stranger(arcade);
    [a, b].into_iter().for_each(|cell| tap(arcade, cell));
    for (pairs, selected) in (1..).zip([None, Some(0), Some(1), Some(2)]) {
        let cells @ [a, b, _] = twins_and_stranger(arcade);
        selected.into_iter().for_each(|index| tap(arcade, cells[index]));
        let finger = drag(arcade, a, b);
        assert_eq!(arcade.onet().0.tiles_left(), tiles - 2 * pairs);
        finger.lift(arcade);
        assert_eq!(arcade.onet().0.tiles_left(), tiles - 2 * pairs - 2);
    }
    assert!(!has_buzzed(arcade));
}

#[test]
fn an_onet_drag_that_ends_elsewhere_or_is_cancelled_costs_nothing() {
    let arcade = &mut dealt(GameId::Onet, "marathon");
    let (tiles, [a, b, stranger]) = (arcade.onet().0.tiles_left(), twins_and_stranger(arcade));
    drag(arcade, a, b).go_to(arcade, stranger).lift(arcade);
    drag(arcade, a, Pos::new(-5, 30)).lift(arcade);
    drag(arcade, a, b).cancel(arcade);
    assert!(!has_buzzed(arcade));
    let (game, shown) = arcade.onet();
    assert_eq!(
        (game.tiles_left(), shown.picker.selected, shown.picker.hovered),
        (tiles, None, None)
    );
}

#[test]
fn sushi_swaps_alike_by_taps_and_by_a_short_slanting_flick_even_beside_a_selected_tile() {
    let hinted = &mut dealt(GameId::Match3, "timed");
    hinted.tap(Key::H);
    let (from, to) = hinted.match3().hint.unwrap();
    let [x, y] = [to.x - from.x, to.y - from.y].map(f32::from);
    let after = |play: &dyn Fn(&mut TestApp)| {
        let arcade = &mut dealt(GameId::Match3, "timed");
        play(arcade);
        arcade.wait_seconds(10);
        assert!(!has_buzzed(arcade));
        arcade.match3().view().to_string()
    };
    let flick = |arcade: &mut TestApp| {
        let by = [0.35 * x + 0.25 * y, 0.35 * y + 0.25 * x];
        Finger::land(arcade, middle(from)).go(arcade, by, 2).lift(arcade);
    };
    let swapped = after(&|arcade| [from, to].into_iter().for_each(|cell| arcade.click(cell)));
    assert_ne!(swapped, after(&|_| {}));
    assert_eq!(swapped, after(&|arcade| [from, to].into_iter().for_each(|it| tap(arcade, it))));
    assert_eq!(swapped, after(&flick));
    let aside =
        if from.x == to.x { Pos::new(from.x ^ 1, from.y) } else { Pos::new(from.x, from.y ^ 1) };
    let flick_beside_selected = |arcade: &mut TestApp| {
        tap(arcade, aside);
        flick(arcade);
    };
    assert_eq!(swapped, after(&flick_beside_selected));
}

fn heading(arcade: &TestApp) -> Direction {
    arcade.snake().queued_turns().last().copied().unwrap_or(arcade.snake().facing())
}

#[test]
fn the_snake_turns_with_a_finger_that_never_lifts_and_not_as_it_lands() {
    for is_turned in [false, true] {
        let arcade = &mut dealt(GameId::Snake, "wrap");
        let mut finger = Finger::land_on(screen(is_turned), 0, arcade, [1.0, 1.0]);
        assert!(!arcade.snake().has_started());
        for (mut by, way) in [
            ([0.4, 3.0], Direction::Down),
            ([-2.0, 0.3], Direction::Left),
            ([-3.0, -3.0], Direction::Left),
            ([0.0, -3.0], Direction::Up),
        ] {
            by.rotate_left(is_turned.into());
            finger = finger.go(arcade, by, 12);
            assert_eq!(heading(arcade), way, "{by:?}");
        }
        finger.lift(arcade);
        assert_eq!((heading(arcade), has_buzzed(arcade)), (Direction::Up, false));
    }
}

#[test]
fn snakes_lesson_shows_a_finger_a_swipe_that_works() {
    let arcade = &mut TestApp::new();
    arcade.choose(&[Phrase::Snake, Phrase::Play, Phrase::Play]);
    arcade.wait_frames(1);
    assert_eq!(arcade.view().lesson.unwrap().legend.label, say(Phrase::LessonSteer));
    Finger::land(arcade, [30.0, 30.0]).lift(arcade);
    arcade.wait_frames(1);
    let Cue::Drag(from, to) = arcade.view().lesson.unwrap().cue else { panic!("no swipe") };
    drag(arcade, from, to).lift(arcade);
    assert!(arcade.snake().has_started() && arcade.view().lesson.is_none());
}

#[test]
fn the_weightiest_effect_vibrates_unless_that_is_turned_off() {
    let felt = |effects: &[Effect]| vibration(effects, &Settings::default());
    assert_eq!(felt(&[Effect::Shift, Effect::Focus]), None);
    assert_eq!(felt(&[Effect::HardDrop, Effect::Crash]), felt(&[Effect::Crash]));
    assert!(felt(&[Effect::HardDrop]) > Some(Duration::ZERO));

    let old_file = "[sound]\nmusic = 30\n";
    let files = MemoryFiles::default();
    write(&files, &FileId::settings(), old_file);
    let mut arcade = TestApp::on(files, 1, |it| it.surface = Surface::Page);
    assert!(arcade.app.settings().vibration);
    arcade.choose(&[Phrase::Settings, Phrase::Vibration]);
    let arcade = arcade.reopen();
    assert_eq!(vibration(&[Effect::Crash], arcade.app.settings()), None);
    assert_eq!((arcade.app.settings().music.percent(), arcade.app.toast()), (30, None));
}
