//! Watching a replay.

use arcade::{
    GameId,
    input::{Input, Key, Target},
    menu::Look,
    play::{self, BotKind, Timeline},
    text::Phrase,
};
use grid_core::{Game, Ticks};

use crate::{
    moves::{timed_modes, two_pairs},
    results::snake_replay,
    test_app::{TestApp, mode, say},
};

fn watching(replay: &str) -> TestApp {
    let mut arcade = TestApp::new();
    arcade.app.watch(play::watch(replay).unwrap());
    arcade
}

fn timeline(arcade: &TestApp) -> Timeline {
    arcade.view().timeline.unwrap()
}

fn seek(arcade: &mut TestApp, fraction: f32) {
    arcade.app.input(Input::Click(Target::Timeline(fraction)));
}

#[test]
fn watching_and_seeking_reach_the_same_end_as_the_game() {
    for setup in timed_modes() {
        let replay = (setup.simulator().play(1, BotKind::Best, 8).unwrap().replay)().unwrap();
        let mut arcade = watching(&replay);
        let start = arcade.position();
        arcade.wait_until(|arcade| !arcade.app.is_moving());
        let end = arcade.position();
        assert_eq!(
            arcade.view().hud.stats,
            play::resume(&replay).unwrap().hud(arcade.app.language()).stats
        );

        arcade.tap(Key::Home);
        assert_eq!(arcade.position(), start);
        arcade.tap(Key::End);
        assert_eq!(arcade.position(), end);
    }
}

#[test]
fn a_paused_replay_stands_and_steps_one_move_at_a_time() {
    let mut arcade = watching(&snake_replay(50));
    arcade.tap(Key::Space);
    arcade.wait_seconds(1);
    assert_eq!(timeline(&arcade).now, Ticks::ZERO);
    for steps in 1..=3 {
        arcade.tap(Key::Period);
        arcade.wait_seconds(1);
        assert_eq!(arcade.snake().steps(), steps);
    }
}

#[test]
fn speeds_run_from_a_quarter_to_sixteen_times() {
    let mut arcade = watching(&snake_replay(500));
    (0..9).for_each(|_| arcade.tap(Key::Down));
    let speeds = [("¼×", 15), ("½×", 30), ("1×", 60), ("2×", 120), ("4×", 240), ("8×", 480)];
    for (label, ticks) in speeds.into_iter().chain([("16×", 960); 2]) {
        arcade.tap(Key::Home);
        arcade.wait_seconds(1);
        let Timeline { speed, now, .. } = timeline(&arcade);
        assert_eq!(speed.to_string(), label);
        assert!(now.0.abs_diff(ticks) <= 1, "{label}: {now:?}");
        arcade.tap(Key::Up);
    }
}

#[test]
fn seeking_shows_what_playing_up_to_there_does() {
    let mut arcade = watching(&snake_replay(500));
    arcade.wait_seconds(20);
    let (played, Timeline { now, length, .. }) = (arcade.position(), timeline(&arcade));
    for from in [0.0, 1.0] {
        seek(&mut arcade, from);
        seek(&mut arcade, now.0 as f32 / length.0 as f32);
        assert_eq!(arcade.position(), played);
    }
    arcade.tap(Key::Left);
    assert_eq!(timeline(&arcade).now, now - Ticks::from_secs(5));
    arcade.tap(Key::Right);
    assert_eq!(arcade.position(), played);
}

#[test]
fn taking_over_goes_on_from_the_moment_shown() {
    let simulator = mode(GameId::Onet, "classic").simulator();
    let mut arcade = watching(&(simulator.play(1, BotKind::Best, 999).unwrap().replay)().unwrap());
    arcade.tap(Key::End);
    assert_eq!(
        arcade.view().hud.callout.unwrap().what.lines,
        [Phrase::Won, Phrase::BoardCleared].map(say)
    );
    arcade.tap(Key::T);
    assert!(arcade.view().timeline.is_some(), "a finished game cannot be taken over");

    seek(&mut arcade, 0.5);
    let (moment, steps) = (arcade.position(), arcade.onet().0.steps());
    arcade.tap(Key::T);
    assert_eq!(arcade.page().title, say(Phrase::Paused));
    assert_eq!(arcade.position(), moment);
    arcade.choose(&[Phrase::Resume]);
    arcade.wait_seconds(5);
    arcade.make_moves(1);
    assert_eq!(arcade.onet().0.steps(), steps + 1, "the bot has left the game");
}

#[test]
fn a_finished_game_can_be_watched_from_the_list_and_from_its_record() {
    let mut arcade = TestApp::playing(&two_pairs());
    let deal = arcade.position();
    arcade.play_to_the_end();
    let mut arcade = arcade.reopen();
    for list in [Phrase::Replays, Phrase::Records] {
        arcade.choose(&[list]);
        let game =
            arcade.page().items.iter().position(|it| matches!(it.look, Look::PastGame { .. }));
        arcade.app.input(Input::Click(Target::Item(game.unwrap())));
        assert_eq!(arcade.position(), deal);
        arcade.tap(Key::Escape);
        arcade.tap(Key::Escape);
    }
}
