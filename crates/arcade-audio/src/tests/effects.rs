use arcade::sound::{Effect, Streak, Tune};

use super::listening::{fault, listen, listen_dry, listen_to_end, playing, rate};
use crate::{
    Mixer,
    lookup::effect_score,
    synth::{Player, SILENCE, Score, peak},
};

const RISING: [fn(Streak) -> Effect; 6] =
    [Effect::Clear, Effect::Rows, Effect::Feat, Effect::Spin, Effect::StreakGrows, Effect::Swallow];

pub fn every_effect() -> Vec<Effect> {
    use Effect::*;
    let mut effects = vec![
        BombBlast,
        WrappedBlast,
        StripedBlast,
        Crash,
        HardDrop,
        Lock,
        Record,
        Warning,
        Go,
        Count,
    ];
    effects.extend([
        Focus, Confirm, Back, Refuse, Select, Shuffle, Hint, Shift, Turn, Hold, LevelUp, Swap,
    ]);
    effects.extend([
        SpecialMade,
        Crack,
        Prize,
        Portal,
        StreakEnds,
        PerfectClear,
        Combo,
        Spread,
        Collect,
        Star,
    ]);
    effects.extend([Attack, Incoming, Rise, Knockout, RoundWon, RoundLost, YourTurn]);
    effects.extend(
        RISING
            .iter()
            .flat_map(|effect| [0, Streak::MAX].map(|length| effect(Streak::new(length.into())))),
    );
    effects
}

#[test]
fn every_effect_is_heard_cleanly_and_ends() {
    for effect in every_effect() {
        let mut mixer = Mixer::new(rate());
        mixer.play(effect);
        let mut frames = listen_to_end(&mut mixer, 3.0);
        frames.extend(SILENCE);
        assert_eq!(fault(&frames), None, "{effect:?}");
    }
}

#[test]
fn a_pile_of_effects_that_would_clip_is_limited() {
    let mut mixer = playing(Tune::Win);
    let mut unlimited = Vec::new();
    for effect in every_effect() {
        mixer.play(effect);
        unlimited.extend(effect_score(effect).notes);
    }
    let mut player = Player::new(Score { notes: unlimited, period: None }, rate());
    assert_eq!(fault(&listen_dry(&mut player, 0.1)), Some("clips"));

    let frames = listen(&mut mixer, 0.6);
    assert_eq!(fault(&frames), None);
    assert!(peak(&frames) > 0.85, "the limiter was never reached");
}

#[test]
fn an_effect_asked_for_twice_at_once_is_heard_once() {
    let [once, twice] = [1, 2].map(|times| {
        let mut mixer = Mixer::new(rate());
        (0..times).for_each(|_| mixer.play(Effect::Lock));
        listen(&mut mixer, 0.05)
    });
    assert!(once == twice);
}

#[test]
fn effects_rise_with_the_streak() {
    for effect in RISING {
        let pitches = |length| {
            effect_score(effect(Streak::new(length))).notes.into_iter().map(|note| note.pitch)
        };
        for length in 0..u32::from(Streak::MAX) {
            assert!(pitches(length).zip(pitches(length + 1)).all(|(lower, higher)| lower < higher));
        }
    }
}
