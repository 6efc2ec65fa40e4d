//! What there is to hear, and when.

use arcade::{
    GameId,
    input::{Input, Key},
    sound::{Effect, Tune},
    text::Phrase,
};

use crate::{
    cabinet::{Cabinet, level},
    moves::two_pairs,
};

#[test]
fn the_tune_follows_the_game() {
    let mut cabinet = Cabinet::new();
    assert_eq!(cabinet.app.tune(), Some(Tune::Menu));
    cabinet.app.input(Input::Interrupt);
    assert_eq!(cabinet.app.tune(), None);
    cabinet.app.input(Input::Return);

    cabinet.start(&two_pairs(), 1);
    assert_eq!(cabinet.app.tune(), Some(Tune::Game(GameId::Onet)));
    cabinet.tap(Key::Escape);
    assert_eq!(cabinet.app.tune(), None);
    cabinet.tap(Key::Escape);
    cabinet.play_to_the_end();
    assert_eq!(cabinet.app.tune(), Some(Tune::Win));
    assert!(cabinet.app.take_sounds().any(|effect| effect == Effect::Record));

    cabinet.choose(&[Phrase::PlayAgain]);
    cabinet.wait_for_page();
    assert_eq!(cabinet.app.tune(), Some(Tune::Lose));
    cabinet.choose(&[Phrase::Menu]);
    assert_eq!(cabinet.app.tune(), Some(Tune::Menu));
}

#[test]
fn each_of_the_last_five_seconds_is_warned_of_once() {
    for setup in [
        level(GameId::Onet, "size = '4x4'\nseconds = 8"),
        level(GameId::Match3, "mode = 'timed'\nseconds = 8"),
    ] {
        let (mut cabinet, mut warned_at) = (Cabinet::playing(&setup), Vec::new());
        while cabinet.app.page().is_none() {
            cabinet.wait_frames(1);
            let clock = cabinet.stage().hud.meter.unwrap().text;
            let warnings = cabinet.app.take_sounds().filter(|&effect| effect == Effect::Warning);
            warned_at.extend(warnings.map(|_| clock.clone()));
        }
        assert_eq!(warned_at, ["0:05", "0:04", "0:03", "0:02", "0:01"]);
    }
}

#[test]
fn effects_rise_with_a_streak() {
    let mut cabinet = Cabinet::playing(&level(GameId::Onet, "size = '4x4'"));
    cabinet.make_moves(3);
    cabinet.wait_seconds(4);
    cabinet.make_moves(1);
    let streaks = cabinet.app.take_sounds().filter_map(|effect| match effect {
        Effect::Clear(streak) => Some(streak.get()),
        _ => None,
    });
    assert_eq!(streaks.collect::<Vec<_>>(), [0, 1, 2, 0]);
}
