use arcade::{
    GameId,
    sound::{Effect, Tune, Volume},
};
use grid_core::Named;

use super::listening::{blocks, fault, listen, listen_dry, listen_to_end, playing, rate};
use crate::{
    lookup::tune_score,
    synth::{Player, SILENCE, peak},
};

fn loops() -> impl Iterator<Item = Tune> {
    GameId::ALL.iter().copied().map(Tune::Game).chain([Tune::Menu])
}

#[test]
fn each_loop_lasts_half_a_minute_and_comes_round_without_a_click() {
    const LEAD_IN: f32 = 1.5;
    for tune in loops() {
        let mut score = tune_score(tune);
        let period = score.period.unwrap();
        assert!(period >= 30.0, "{tune:?}");
        // Only the notes on either side of the seam are played.
        score.notes.retain(|note| note.start < 0.1 || note.start + note.length > period - LEAD_IN);
        let mut player = Player::new(score, rate());
        let opening = listen_dry(&mut player, 0.1);
        let mut ignored = SILENCE;
        (0..blocks(period - 0.1 - LEAD_IN)).for_each(|_| player.add_to(&mut ignored));
        let seam = listen_dry(&mut player, LEAD_IN + 0.1);
        assert_eq!(fault(&opening), None, "{tune:?}");
        // The first few frames are left out, as the listening began in mid-note.
        let faded_in: Vec<_> = (0..)
            .zip(seam)
            .map(|(i, frame)| frame.map(|x| x * (i as f32 / 500.0).min(1.0)))
            .collect();
        assert_eq!(fault(&faded_in), None, "{tune:?}");
        assert!(player.seconds() < 0.2, "{tune:?} did not start again");
        assert!(
            peak(&faded_in[faded_in.len() - opening.len()..]) > peak(&opening) / 2.0,
            "{tune:?}"
        );
    }
}

#[test]
#[ignore = "plays six minutes of music"]
fn every_loop_is_clean_from_end_to_end() {
    for tune in loops() {
        let period = tune_score(tune).period.unwrap();
        assert_eq!(fault(&listen(&mut playing(tune), period + 2.0)), None, "{tune:?}");
    }
}

#[test]
fn winning_and_losing_play_once() {
    for tune in [Tune::Win, Tune::Lose] {
        let mut mixer = playing(tune);
        assert_eq!(fault(&listen_to_end(&mut mixer, 8.0)), None, "{tune:?}");
        mixer.set_tune(None);
        mixer.set_tune(Some(tune));
        assert!(mixer.is_silent());
    }
}

#[test]
fn a_pause_falls_silent_and_the_tune_goes_on_where_it_was() {
    let mut mixer = playing(Tune::Menu);
    let mut frames = listen(&mut mixer, 0.3);
    mixer.set_tune(None);
    frames.extend(listen_to_end(&mut mixer, 0.25));
    let paused_at = frames.len();
    assert_eq!(peak(&listen(&mut mixer, 0.2)), 0.0);
    mixer.set_tune(Some(Tune::Menu));
    frames.extend(listen(&mut mixer, 0.2));
    assert_eq!(fault(&frames), None);

    // The limiter gave up one more block as it emptied.
    let unbroken = listen(&mut playing(Tune::Menu), 1.0);
    let faded_in = paused_at + rate().hertz() as usize / 10;
    assert!(frames[faded_in..][..1000] == unbroken[faded_in - SILENCE.len()..][..1000]);
}

#[test]
fn a_new_tune_starts_only_when_the_old_one_has_gone() {
    let mut mixer = playing(Tune::Menu);
    let mut frames = listen(&mut mixer, 0.3);
    mixer.set_tune(Some(Tune::Win));
    frames.extend(listen(&mut mixer, 0.5));
    assert_eq!(fault(&frames), None);
    let alone = listen(&mut playing(Tune::Win), 0.25);
    let from_first_sound = &alone[SILENCE.len()..];
    assert!(frames.windows(from_first_sound.len()).any(|window| window == from_first_sound));
}

#[test]
fn volumes_glide_and_zero_is_silence() {
    let mut mixer = playing(Tune::Game(GameId::Snake));
    let mut frames = Vec::new();
    for percent in [100, 10, 100, 55, 0, 100, 0] {
        mixer.play(Effect::Record);
        frames.extend(listen(&mut mixer, 0.07));
        mixer.set_volumes(Volume::new(percent), Volume::new(percent));
    }
    frames.extend(listen(&mut mixer, 0.25));
    assert_eq!(fault(&frames), None);
    assert_eq!(peak(&listen(&mut mixer, 0.1)), 0.0);

    let mut muted = playing(Tune::Menu);
    muted.set_volumes(Volume::new(0), Volume::new(0));
    muted.play(Effect::Crash);
    assert!(muted.is_silent());
}

#[test]
fn danger_hurries_the_music_without_starting_it_again() {
    let calm = Tune::Game(GameId::ALL[0]);
    let after = |next| {
        let mut mixer = playing(calm);
        listen(&mut mixer, 1.05);
        mixer.set_tune(Some(next));
        [0.005, 1.0].map(|seconds| listen(&mut mixer, seconds))
    };
    let ([calm_now, calm_later], [now, later]) = (after(calm), after(Tune::Danger(GameId::ALL[0])));
    assert!(now == calm_now, "it did not go on from where it was");
    assert!(later != calm_later, "it did not change");
}
