//! Random input: nothing panics, and all that is stored is sound.

use std::time::Duration;

use arcade::{
    App, GameId,
    input::{Button, Control, Input, Key, Step, Target, Trigger},
    stage::{self, Transport},
    store::Store,
};
use grid_core::{Named, Pos, Rng};

use crate::cabinet::{Cabinet, files_in, read};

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
        3 => Target::Transport(pick(rng, &Transport::ALL)),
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
        _ => return app.update(Duration::from_millis(rng.below(200).into())),
    };
    app.input(input);
}

#[test]
fn random_input_breaks_nothing() {
    // Games that start from a menu draw their own seeds, so runs differ after the first of those.
    let (mut cabinet, mut rng) = (Cabinet::new(), Rng::new(1));
    for setup in GameId::ALL.iter().flat_map(|game| game.presets()) {
        cabinet.start(&setup, rng.next_u64());
        for _ in 0..1_000 {
            let app = &mut cabinet.app;
            act(app, &mut rng);
            assert!(app.stage().is_some() || app.page().is_some());
            assert!(app.page().is_none_or(|page| page.focused().is_some()));
            assert_eq!(app.toast(), None);
        }
        cabinet = cabinet.reopen();
    }

    let home = &cabinet.home;
    let stored = [files_in(&home.saves()), files_in(&home.replays())].concat();
    assert!(stored.len() >= 10);
    for path in stored {
        stage::resume(&read(&path)).unwrap();
    }
    let mut store = Store::new(home.clone());
    assert_eq!((&store.load_settings(), store.take_notices()), (cabinet.app.settings(), vec![]));
}
