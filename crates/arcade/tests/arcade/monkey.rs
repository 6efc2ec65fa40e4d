//! Random input: nothing panics, and all that is stored is sound.

use std::{env, time::Duration};

use arcade::{
    App, GameId,
    games::all_settings,
    input::{Button, Control, Input, Key, Step, Target, Trigger, ViewerButton},
    play,
    store::{Folder, MemoryFiles, Store},
    text::{Language, Phrase},
};
use grid_core::{Named, Pos, Rng};

use crate::test_app::TestApp;

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    *rng.choose(choices).unwrap()
}

fn trigger(rng: &mut Rng) -> Trigger {
    const USEFUL: &[Key] =
        &[Key::Up, Key::Down, Key::Left, Key::Right, Key::Space, Key::H, Key::U, Key::T];
    match rng.below(8) {
        0 => Trigger::Button(pick(rng, Button::ALL)),
        1 => Trigger::Key(pick(rng, Key::ALL)),
        _ => Trigger::Key(pick(rng, USEFUL)),
    }
}

fn target(rng: &mut Rng) -> Target {
    match rng.below(12) {
        0 => Target::Item(rng.index(24)),
        1 => Target::Arrow(rng.index(8), pick(rng, &[Step::Back, Step::Forward])),
        2 => Target::Control(pick(rng, Control::ALL)),
        3 => Target::Viewer(pick(rng, &ViewerButton::ALL)),
        4 => Target::Timeline(pick(rng, &[-1.0, 0.0, 0.3, 0.9, 7.0, f32::NAN])),
        _ => Target::Cell(Pos::new(rng.below(10) as i16 - 1, rng.below(10) as i16 - 1)),
    }
}

fn act(app: &mut App, rng: &mut Rng) {
    let input = match rng.below(200) {
        0..50 => Input::Press(trigger(rng)),
        50..90 => Input::Release(trigger(rng)),
        90..100 => Input::Repeat(trigger(rng)),
        100..130 => Input::Click(target(rng)),
        130..140 => Input::Drag(target(rng)),
        140..145 => Input::Hover(Some(target(rng))),
        145 => pick(rng, &[Input::Interrupt, Input::Return, Input::Click(Target::Back)]),
        146 => pick(rng, &[Input::RightClick, Input::Scroll(Step::Back), Input::Hover(None)]),
        147 => pick(rng, &[Input::Hold as fn(_) -> _, Input::LetGo])(pick(rng, Control::ALL)),
        148 => Input::Text(pick(rng, &['?', 'á'])),
        _ => return app.update(Duration::from_millis(rng.below(200).into())),
    };
    app.input(input);
}

/// Plays every mode at random, and closes the arcade after each.
fn run(seed: u64, inputs_per_mode: u32) -> TestApp {
    println!("To repeat this run, set MONKEY_SEED={seed}");
    let (mut arcade, mut rng) = (TestApp::on(MemoryFiles::default(), seed, |_| {}), Rng::new(seed));
    for setup in GameId::ALL.iter().flat_map(|game| game.presets()) {
        arcade.start(&setup, rng.next_u64());
        for _ in 0..inputs_per_mode {
            let app = &mut arcade.app;
            act(app, &mut rng);
            assert!(app.play_view().is_some() || app.page().is_some());
            assert!(app.page().is_none_or(|page| page.focused().is_some()));
            let copied = Language::ALL.iter().map(|language| language.say(Phrase::Copied));
            let is_fault = |toast: &String| copied.clone().all(|copied| copied != toast);
            assert_eq!(app.toast().filter(is_fault), None);
        }
        arcade = arcade.reopen();
    }
    arcade
}

fn seed() -> u64 {
    env::var("MONKEY_SEED").map_or(1, |seed| seed.parse().expect("MONKEY_SEED is a number"))
}

fn stored_games(arcade: &TestApp) -> Vec<String> {
    [arcade.stored(Folder::Saves), arcade.stored(Folder::Replays)].concat()
}

#[test]
fn random_input_breaks_nothing() {
    let arcade = run(seed(), 1_000);
    let stored = stored_games(&arcade);
    assert!(stored.len() >= 10);
    for json in stored {
        play::resume(&json).unwrap();
    }
    let mut store = Store::new(arcade.files.clone());
    let settings = store.load_settings(all_settings());
    assert_eq!((&settings, store.take_notices()), (arcade.app.settings(), vec![]));
}

#[test]
fn a_run_repeats_from_its_seed() {
    let [first, again, other] = [0, 0, 1].map(|more| stored_games(&run(seed() + more, 300)));
    assert!(first == again && first != other);
}
