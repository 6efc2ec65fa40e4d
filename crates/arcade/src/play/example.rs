use std::{time::Duration, vec};

use super::{game_setup::GameSetup, traits::Playing};
use crate::{
    game_kit::{Example, Gesture, ms},
    games::{HasScene, Scene},
    settings::Settings,
};

/// The time before each gesture.
const BEAT: Duration = ms(700);
/// The time to see what came of the last one.
const REST: Duration = ms(1700);

/// An [`Example`] of any game, following its script.
#[derive(Debug)]
pub(crate) struct PlayingExample {
    game: Box<dyn Playing>,
    script: vec::IntoIter<Gesture>,
    /// Since the last gesture, and whatever show it began.
    quiet_for: Duration,
}

impl PlayingExample {
    pub(super) fn new<G: HasScene>(Example { session, script }: Example<G>) -> Self {
        let (game, script) = (GameSetup::play_on(session), script.into_iter());
        Self { game, script, quiet_for: Duration::ZERO }
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        self.game.scene()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.quiet_for >= REST
    }

    pub(crate) fn update(&mut self, elapsed: Duration, settings: &Settings) {
        let unheard = &mut Vec::new();
        self.game.update(elapsed, settings, unheard);
        if self.game.is_settled() {
            self.quiet_for += elapsed.min(BEAT);
        }
        if self.quiet_for >= BEAT
            && let Some(gesture) = self.script.next()
        {
            self.quiet_for = Duration::ZERO;
            self.game.handle(gesture, unheard);
            if let Gesture::Press(control) = gesture {
                self.game.handle(Gesture::Release(control), unheard);
            }
        }
    }
}

#[test]
fn every_example_scores_and_none_is_lost() {
    use grid_core::{Named, Status};

    use crate::game_id::GameId;

    let mut count = 0;
    for &game in GameId::ALL {
        let info = game.info();
        for &(level, idea) in info.ideas {
            assert!(info.guide.iter().any(|&(topic, _)| topic == idea), "{idea:?}");
            assert!(game.example(idea).is_some(), "{game} {level}");
        }
        for &(topic, _) in info.guide {
            let Some(mut example) = game.example(topic) else { continue };
            let before = example.game.outcome().score;
            while !example.is_over() {
                example.update(ms(16), &Settings::default());
            }
            let outcome = example.game.outcome();
            assert_ne!(outcome.status, Status::Lost, "{topic:?}");
            assert!(outcome.score > before, "{topic:?}:\n{}", example.game.drawing());
            count += 1;
        }
    }
    assert!(count >= 20, "{count}");
}
