//! The Blocks bot as a coach: its hint in zen, and its tips in the replay viewer. The positions are
//! so plain that any sensible bot agrees.

use arcade::{
    GameId,
    input::{Button, Control, Input, Key, Step, Target, Trigger, ViewerButton},
    play::{self, BotKind, Review},
    sound::Effect,
    text::Phrase,
};
use grid_core::{Game, Pos, Session, Ticks};
use tetris::{Action, Config, Mode, Tetris};

use crate::test_app::{TestApp, level, mode, say};

/// An O at column 7 and an I at the wall leave nothing of it.
const STACK: &str = "XXXXXXX...\nXXXXXXX...\nXXXXXXXXX.\nXXXXXXXXX.";
const O_INTO_PLACE: [Key; 4] = [Key::Right, Key::Right, Key::Right, Key::Space];

fn dealt(mode: &str, queue: &str) -> TestApp {
    let text =
        format!("mode = '{mode}'\nqueue = '{queue}'\nthen-bags = true\ngrid = '''\n{STACK}'''");
    TestApp::playing(&level(GameId::Tetris, &text))
}

/// The columns that a piece covers, in order.
fn columns(cells: Option<[Pos; 4]>) -> Vec<i16> {
    let mut columns = Vec::from_iter(cells.into_iter().flatten().map(|cell| cell.x));
    columns.sort_unstable();
    columns
}

impl TestApp {
    fn target_columns(&self) -> Vec<i16> {
        columns(self.blocks_presenter().target(self.tetris()))
    }

    fn ask_for_hint(&mut self) {
        self.tap(Key::H);
        self.wait_until(|it| !it.target_columns().is_empty());
    }

    fn review(&self) -> Review {
        self.view().review.expect("the replay is reviewed")
    }

    fn wait_for_review(&mut self) {
        self.wait_until(|it| it.review().progress().is_none());
    }

    fn finish_and_watch(&mut self) {
        self.wait_seconds(1);
        self.tap(Key::Escape);
        self.choose(&[Phrase::FinishGame, Phrase::WatchReplay]);
    }

    fn has_button(&self, target: Target) -> bool {
        self.view().legend.iter().any(|line| line.target == Some(target))
    }
}

fn watching(replay_json: &str) -> TestApp {
    let mut arcade = TestApp::new();
    arcade.app.watch(play::watch(replay_json).unwrap());
    arcade
}

#[test]
fn a_hint_shows_the_place_says_why_and_stops_time_until_the_next_move() {
    let mut arcade = dealt("zen", "OISSZZ");
    arcade.tap_all(&O_INTO_PLACE);
    arcade.touch(Trigger::Button(Button::West));
    assert_eq!(arcade.callout(), [say(Phrase::HintSearching)]);
    let waiting = arcade.tetris().falling();
    arcade.wait_seconds(5);
    assert_eq!(arcade.tetris().falling(), waiting);
    assert_eq!(arcade.target_columns(), [9; 4]);
    assert_eq!(arcade.callout(), ["Makes a perfect clear"]);

    arcade.tap(Key::X);
    arcade.wait_seconds(2);
    assert_eq!(arcade.target_columns(), [9; 4]);
    arcade.tap(Key::Space);
    assert_eq!((arcade.target_columns(), arcade.callout()), (vec![], vec![]));
}

#[test]
fn a_hint_says_to_hold_until_that_is_done_and_thinks_again_after_a_needless_hold() {
    let mut arcade = dealt("zen", "OSISZZ");
    arcade.tap_all(&O_INTO_PLACE);
    arcade.ask_for_hint();
    assert_eq!(arcade.callout(), ["Makes a perfect clear", "Hold first"]);
    assert!(arcade.blocks_presenter().needs_hold(arcade.tetris()));
    arcade.tap(Key::C);
    assert_eq!(arcade.callout(), ["Makes a perfect clear"]);
    assert_eq!(arcade.target_columns(), [9; 4]);

    let mut arcade = dealt("zen", "OISSZZ");
    arcade.tap_all(&O_INTO_PLACE);
    arcade.ask_for_hint();
    arcade.tap(Key::C);
    arcade.wait_seconds(1);
    let for_an_s = arcade.target_columns();
    assert!(for_an_s.len() == 4 && for_an_s[0] != for_an_s[3], "{for_an_s:?}");
}

#[test]
fn only_zen_has_hints_and_they_cost_no_record() {
    let hint = Target::Control(Control::PieceHint);
    for setup in GameId::Tetris.presets() {
        let (mut arcade, is_zen) = (TestApp::playing(&setup), setup.mode().name == "zen");
        arcade.wait_seconds(3);
        arcade.tap(Key::H);
        assert_eq!([arcade.has_button(hint), !arcade.callout().is_empty()], [is_zen; 2]);
    }
    let mut arcade = TestApp::playing(&mode(GameId::Tetris, "zen"));
    arcade.ask_for_hint();
    arcade.tap_all(&[Key::Space, Key::Escape]);
    arcade.choose(&[Phrase::FinishGame]);
    assert_eq!(arcade.records(GameId::Tetris).categories().count(), 1);
}

#[test]
fn the_viewer_stops_at_a_tip_shows_both_places_and_hands_over() {
    let mut arcade = dealt("zen", "OISSZZ");
    arcade.wait_seconds(1);
    // What is undone is in no replay.
    arcade.tap_all(&[Key::Space, Key::U]);
    arcade.tap_all(&O_INTO_PLACE);
    arcade.tap_all(&[Key::Right, Key::Right, Key::Right, Key::Space]);
    arcade.finish_and_watch();
    assert_eq!(arcade.view().hud.goal, say(Phrase::Reviewing));

    // It is asked for before it has been found.
    arcade.tap(Key::N);
    arcade.wait_until(|it| !it.app.is_moving());
    assert_eq!(arcade.tetris().steps(), 1);
    assert_eq!(arcade.callout(), ["Makes a perfect clear", "The move at × left a hole"]);
    assert_eq!(arcade.view().hud.goal, "Tip 1 of 1: the bot's move is in gold.");
    assert_eq!(arcade.target_columns(), [9; 4]);
    assert_eq!(columns(arcade.blocks_presenter().misplaced()), [6, 7, 8, 9]);

    arcade.app.take_sounds().for_each(drop);
    arcade.tap(Key::N);
    assert_eq!(Vec::from_iter(arcade.app.take_sounds()), [Effect::Refuse]);
    arcade.tap(Key::End);
    assert_eq!(
        (arcade.target_columns(), &*arcade.view().hud.goal),
        (vec![], "The bot has one tip.")
    );
    arcade.touch(Trigger::Button(Button::LeftBumper));
    assert_eq!(arcade.review().shown(), Some(0));
    let point = arcade.review().points().next().unwrap();
    arcade.tap(Key::Home);
    arcade.app.input(Input::Click(Target::Timeline(point - 0.008)));
    assert_eq!(arcade.review().shown(), Some(0));

    arcade.tap(Key::T);
    arcade.tap(Key::Escape);
    assert_eq!(arcade.target_columns(), [9; 4]);
    arcade.tap_all(&[Key::X, Key::Right, Key::Right, Key::Right, Key::Right, Key::Space]);
    assert_eq!(arcade.tetris().statistics().perfect_clears(), 1);
    assert_eq!(arcade.target_columns(), [0; 0]);
}

#[test]
fn a_step_with_hold_is_judged_as_one() {
    let tips_after = |keys: &[Key]| {
        let mut arcade = dealt("zen", "OSISZZ");
        arcade.tap_all(&O_INTO_PLACE);
        arcade.tap_all(keys);
        arcade.finish_and_watch();
        arcade.wait_for_review();
        arcade.tap_all(&[Key::End, Key::P]);
        arcade.callout()
    };
    let good = [Key::C, Key::X, Key::Right, Key::Right, Key::Right, Key::Right, Key::Space];
    assert!(!tips_after(&good).contains(&"Makes a perfect clear".into()));
    let bad = [Key::C, Key::Right, Key::Right, Key::Right, Key::Space];
    assert_eq!(tips_after(&bad)[..2], ["Makes a perfect clear", "Hold first"]);
}

#[test]
fn a_reckless_game_has_tips_that_stand_apart_and_the_bot_rests_when_away_or_done() {
    let mut session = Session::<Tetris>::new(Config::new(Mode::Marathon), 1).unwrap();
    while let Some(landing) = session.game().ghost() {
        session.apply(Action::Place(landing), &mut ()).unwrap();
        (0..30).for_each(|_| session.tick(&mut ()));
    }
    let mut arcade = watching(&session.replay().to_json());
    arcade.app.input(Input::Interrupt);
    arcade.wait_seconds(3);
    assert!(!arcade.app.is_moving() && arcade.review().progress() == Some(0.0));
    arcade.app.input(Input::Return);
    assert!(arcade.app.is_moving());
    arcade.wait_until(|it| !it.app.is_moving());

    let review = arcade.review();
    assert_eq!((review.progress(), arcade.view().timeline.unwrap().now), (None, Ticks::ZERO));
    let tips = review.towards(Step::Forward);
    assert!(!tips.is_empty() && tips.windows(2).all(|pair| pair[0].steps + 4 <= pair[1].steps));
}

#[test]
fn only_modes_that_are_played_for_points_are_reviewed() {
    let next_tip = Target::Viewer(ViewerButton::Tip(Step::Forward));
    let presets = GameId::Tetris.presets().into_iter().chain([mode(GameId::Snake, "classic")]);
    let reviewed = presets.filter(|setup| {
        let game = setup.simulator().play(1, BotKind::Random, 3).unwrap();
        watching(&(game.replay)().unwrap()).has_button(next_tip)
    });
    assert_eq!(Vec::from_iter(reviewed.map(|it| it.mode().name)), ["marathon", "ultra", "zen"]);
}
