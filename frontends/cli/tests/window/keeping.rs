//! What outlives the program: suspended games, unlocks, settings and replays.

use std::fs;

use arcade::{GameId, game_kit::ArcadeGame, input::Target, play};
use grid_core::{Direction, Game, LevelNumber, Session, Ticks};
use match3::Match3;
use onet_path::Onet;
use snake::Snake;
use tetris::Tetris;

use crate::{
    playing::{clear_onet, starting},
    sandbox::{Sandbox, USUAL_SIZE, actions},
    waiting::wait_for,
    window::Window,
};

/// Chooses Continue, and waits for the game to be read from the disk.
fn continue_paused(sandbox: &Sandbox) -> Window<'_> {
    let window = sandbox.open("");
    window.keys("Return");
    window.wait_until_still();
    window
}

/// Plays until a step is saved, quits, continues, and plays on in the same game.
/// `play` is called until it has an effect, with the game as it was left, if it has been.
fn suspends_and_continues<G: ArcadeGame>(
    sandbox: &Sandbox,
    args: &str,
    play: impl Fn(&Window<'_>, Option<&G>),
) {
    let window = sandbox.open(args);
    wait_for("a step to be saved", || {
        play(&window, None);
        let save = sandbox.suspended::<G>()?;
        (Session::resume(&save).unwrap().game().steps() > 0).then_some(())
    });
    window.quit_from_game();
    let left = sandbox.suspended::<G>().unwrap();
    let left_game = Session::resume(&left).unwrap();

    // Continue opens it paused, so a second suspension finds it just as it was.
    continue_paused(sandbox).terminate();
    assert_eq!(sandbox.suspended::<G>().unwrap().to_json(), left.to_json());

    let window = continue_paused(sandbox);
    window.keys("Return");
    let later = wait_for("another action", || {
        play(&window, Some(left_game.game()));
        sandbox.suspended::<G>().filter(|save| save.actions().len() > left.actions().len())
    });
    assert!(later.actions().starts_with(left.actions()));
    assert_eq!(later.header().seed, left.header().seed);
}

#[test]
fn onet_suspends_and_continues() {
    let sandbox = Sandbox::new();
    sandbox.write("row.toml", "grid = \"AABBCC\"");
    suspends_and_continues::<Onet>(&sandbox, "play onet --level row.toml", |window, left| {
        window.keys(if left.is_none() { "space Right space Left" } else { "h" });
    });
}

#[test]
fn blocks_suspends_and_continues() {
    suspends_and_continues::<Tetris>(&Sandbox::new(), "play tetris --mode zen", |window, left| {
        window.keys(if left.is_none() { "u space" } else { "Left" });
    });
}

#[test]
fn sushi_suspends_and_continues() {
    let sandbox = Sandbox::new();
    let layout = sandbox.layout(USUAL_SIZE, starting(&*GameId::Match3.preset("zen").unwrap()));
    let fresh = Match3::new(&match3::Config::new(match3::Mode::Zen), 1).unwrap();
    suspends_and_continues::<Match3>(
        &sandbox,
        "play match3 --mode zen --seed 1",
        |window, left| {
            let Some(match3::Action::Swap(a, b)) = left.unwrap_or(&fresh).suggest() else {
                panic!("no swap")
            };
            window.drag(&layout, Target::Cell(a), Target::Cell(b));
        },
    );
}

#[test]
fn snake_suspends_and_continues() {
    suspends_and_continues::<Snake>(
        &Sandbox::new(),
        "play snake --mode wrap --seed 1",
        |window, left| {
            window.keys(if left.is_none() { "Up" } else { "Left" });
        },
    );
}

#[test]
fn a_game_survives_kill_9() {
    let sandbox = Sandbox::new();
    let window = sandbox.open("play onet --seed 1");
    window.keys("h");
    wait_for("an autosave", || {
        sandbox.suspended::<Onet>().filter(|save| save.actions().len() == 1)
    });
    drop(window);

    let window = continue_paused(&sandbox);
    window.keys("Return f");
    let save = wait_for("a shuffle", || {
        sandbox.suspended::<Onet>().filter(|save| save.actions().len() == 2)
    });
    assert!(matches!(
        actions(&save)[..],
        [onet_path::Action::Hint(..), onet_path::Action::Shuffle]
    ));
}

#[test]
fn losing_the_focus_stops_the_clock() {
    let sandbox = Sandbox::new();
    let window = sandbox.open("play tetris --seed 1");
    window.keys("Left");
    wait_for("an autosave", || {
        sandbox.suspended::<Tetris>().filter(|save| !save.actions().is_empty())
    });
    sandbox.x.xdotool("windowfocus 0");
    // A piece falls twice a second, so a running game is never still.
    window.wait_until_still();
    let paused_at = sandbox.suspended::<Tetris>().unwrap().header().ticks;
    window.wait_until_still();
    window.terminate();
    assert_eq!(sandbox.suspended::<Tetris>().unwrap().header().ticks, paused_at);
}

#[test]
fn an_unlock_survives_a_restart() {
    let (sandbox, first) = (Sandbox::new(), LevelNumber::FIRST);
    let window = sandbox.open("play onet --level 1 --seed 1");
    let layout = sandbox.layout(USUAL_SIZE, starting(&*GameId::Onet.level(first).unwrap()));
    clear_onet(&window, &layout, &onet_path::CAMPAIGN.config(first).unwrap());
    wait_for("the replay", || sandbox.finished::<Onet>());
    window.terminate();

    // Onet, Campaign, where the focus is on the last open level. The one after it is refused.
    // A game is saved only once it has an action, hence the hint after its card.
    let window = sandbox.open("");
    window.keys("Return Down Return Right Return Left Return Return h");
    let save = wait_for("the next level", || sandbox.suspended::<Onet>());
    assert_eq!(save.header().level, Some(first.next()));
}

#[test]
fn a_rebound_key_steers_after_a_restart_and_the_old_one_does_not() {
    let sandbox = Sandbox::new();
    let window = sandbox.open("");
    // Settings, Controls, Up, Change.
    window.keys("Down Down Down Right Right Return Up Return Return Return i");
    wait_for("the setting", || {
        fs::read_to_string(sandbox.path("settings.toml"))
            .ok()
            .filter(|s| s.contains("up = [\"i\"]"))
    });
    window.terminate();

    let window = sandbox.open("play snake --seed 1");
    window.keys("Up Down Left i");
    let replay = wait_for("the crash", || sandbox.finished::<Snake>());
    assert_eq!(
        actions(&replay),
        [Direction::Down, Direction::Left, Direction::Up].map(snake::Action::Turn)
    );
}

#[test]
fn the_size_of_the_window_is_remembered() {
    let sandbox = Sandbox::new();
    let window = sandbox.open("");
    sandbox.x.xdotool(&format!("windowsize --sync {} 1000 640", window.id));
    window.terminate();
    let window = sandbox.open("");
    assert!(sandbox.x.xdotool(&format!("getwindowgeometry {}", window.id)).contains("1000x640"));
}

#[test]
fn a_replay_is_sought_along_its_bar_and_taken_over_there() {
    let sandbox = Sandbox::new();
    let recorded =
        sandbox.program("sim tetris --mode marathon --games 1 --seed 1 --record .").output();
    assert!(recorded.unwrap().status.success());
    let json = fs::read_to_string(sandbox.path("tetris-marathon-best-1.json")).unwrap();
    let whole = grid_core::Replay::<Tetris>::from_json(&json).unwrap();

    let window = sandbox.open("watch tetris-marathon-best-1.json");
    let layout = sandbox.layout(USUAL_SIZE, |app| app.watch(play::watch(&json).unwrap()));
    window.keys("space");
    window.click(&layout, Target::Timeline(0.75));
    window.keys("t Return");

    let is_tap = |action: &tetris::Action| matches!(action, tetris::Action::Press(_));
    let taken = wait_for("the player's first key", || {
        window.keys("Left");
        sandbox.suspended::<Tetris>().filter(|save| actions(save).iter().any(is_tap))
    });
    let own = actions(&taken).iter().position(is_tap).expect("the player's key");
    assert!(
        taken.header().assists.takeover && whole.actions().starts_with(&taken.actions()[..own])
    );
    let (Ticks(reached), Ticks(length)) = (taken.actions()[own - 1].tick, whole.header().ticks);
    assert!(
        (0.73..0.77).contains(&(f64::from(reached) / f64::from(length))),
        "{reached} of {length}"
    );
}
