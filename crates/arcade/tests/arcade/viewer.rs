//! Watching a replay.

use arcade::{
    GameId,
    catalogue::BotKind,
    input::{Input, Key, Target},
    stage::{self, Timeline},
    text::Phrase,
};
use grid_core::{Game, Ticks};

use crate::{
    cabinet::{Cabinet, mode, say},
    filing::snake_replay,
    moves::{timed_modes, two_pairs},
};

fn watching(replay: &str) -> Cabinet {
    let mut cabinet = Cabinet::new();
    cabinet.app.watch(stage::watch(replay).unwrap());
    cabinet
}

fn timeline(cabinet: &Cabinet) -> Timeline {
    cabinet.stage().timeline.unwrap()
}

fn seek(cabinet: &mut Cabinet, fraction: f32) {
    cabinet.app.input(Input::Click(Target::Timeline(fraction)));
}

#[test]
fn watching_and_seeking_reach_the_same_end_as_the_game() {
    for setup in timed_modes() {
        let replay = (setup.simulator().play(1, BotKind::Best, 8).unwrap().replay)().unwrap();
        let mut cabinet = watching(&replay);
        let start = cabinet.position();
        cabinet.wait_until(|cabinet| !cabinet.app.is_moving());
        let end = cabinet.position();
        assert_eq!(
            cabinet.stage().hud.stats,
            stage::resume(&replay).unwrap().hud(cabinet.app.language()).stats
        );

        cabinet.tap(Key::Home);
        assert_eq!(cabinet.position(), start);
        cabinet.tap(Key::End);
        assert_eq!(cabinet.position(), end);
    }
}

#[test]
fn a_paused_replay_stands_and_steps_one_move_at_a_time() {
    let mut cabinet = watching(&snake_replay(50));
    cabinet.tap(Key::Space);
    cabinet.wait_seconds(1);
    assert_eq!(timeline(&cabinet).now, Ticks::ZERO);
    for steps in 1..=3 {
        cabinet.tap(Key::Period);
        cabinet.wait_seconds(1);
        assert_eq!(cabinet.snake().steps(), steps);
    }
}

#[test]
fn speeds_run_from_a_quarter_to_sixteen_times() {
    let mut cabinet = watching(&snake_replay(500));
    (0..9).for_each(|_| cabinet.tap(Key::Down));
    let speeds = [("¼×", 15), ("½×", 30), ("1×", 60), ("2×", 120), ("4×", 240), ("8×", 480)];
    for (label, ticks) in speeds.into_iter().chain([("16×", 960); 2]) {
        cabinet.tap(Key::Home);
        cabinet.wait_seconds(1);
        let Timeline { speed, now, .. } = timeline(&cabinet);
        assert_eq!(speed.to_string(), label);
        assert!(now.0.abs_diff(ticks) <= 1, "{label}: {now:?}");
        cabinet.tap(Key::Up);
    }
}

#[test]
fn seeking_shows_what_playing_up_to_there_does() {
    let mut cabinet = watching(&snake_replay(500));
    cabinet.wait_seconds(20);
    let (played, Timeline { now, length, .. }) = (cabinet.position(), timeline(&cabinet));
    for from in [0.0, 1.0] {
        seek(&mut cabinet, from);
        seek(&mut cabinet, now.0 as f32 / length.0 as f32);
        assert_eq!(cabinet.position(), played);
    }
    cabinet.tap(Key::Left);
    assert_eq!(timeline(&cabinet).now, now - Ticks::from_secs(5));
    cabinet.tap(Key::Right);
    assert_eq!(cabinet.position(), played);
}

#[test]
fn taking_over_goes_on_from_the_moment_shown() {
    let simulator = mode(GameId::Onet, "classic").simulator();
    let mut cabinet = watching(&(simulator.play(1, BotKind::Best, 999).unwrap().replay)().unwrap());
    cabinet.tap(Key::End);
    assert_eq!(
        cabinet.stage().hud.callout.unwrap().what,
        [Phrase::Won, Phrase::BoardCleared].map(say)
    );
    cabinet.tap(Key::T);
    assert!(cabinet.stage().timeline.is_some(), "a finished game cannot be taken over");

    seek(&mut cabinet, 0.5);
    let (moment, steps) = (cabinet.position(), cabinet.onet().0.steps());
    cabinet.tap(Key::T);
    assert_eq!(cabinet.page().title, say(Phrase::Paused));
    assert_eq!(cabinet.position(), moment);
    cabinet.choose(&[Phrase::Resume]);
    cabinet.wait_seconds(5);
    cabinet.make_moves(1);
    assert_eq!(cabinet.onet().0.steps(), steps + 1, "the bot has left the game");
}

#[test]
fn a_finished_game_can_be_watched_from_the_list_and_from_its_record() {
    let mut cabinet = Cabinet::playing(&two_pairs());
    let deal = cabinet.position();
    cabinet.play_to_the_end();
    let mut cabinet = cabinet.reopen();
    for list in [Phrase::Replays, Phrase::Records] {
        cabinet.choose(&[list]);
        cabinet.app.input(Input::Click(Target::Item(cabinet.page().items.len() - 1)));
        assert_eq!(cabinet.position(), deal);
        cabinet.tap(Key::Escape);
        cabinet.tap(Key::Escape);
    }
}
