use std::{fmt, sync::Arc, time::Duration};

use grid_core::{Advance, Playback, TickAccumulator, Ticks, level};

use super::{
    live::Live,
    timeline::{Jump, LONGEST_MOTION, Pace, Timeline},
    traits::{OnScreen, Playing, Setup, Snapshot, Watching},
};
use crate::{
    game_kit::{Callout, Hud, Presenter, Timed, is_in_danger},
    games::{HasScene, Scene},
    input::ViewerButton,
    settings::Settings,
    sound::Effect,
    text::Language,
};

pub(super) struct Viewer<G: HasScene> {
    playback: Playback<G>,
    setup: Arc<dyn Setup>,
    presenter: G::Presenter,
    clock: TickAccumulator,
    events: Vec<G::Event>,
    /// How many of the replay's actions have been shown.
    actions_done: usize,
    pace: Pace,
    /// How long the last events may still be in motion.
    motion_left: Duration,
    faults: Vec<f32>,
}

/// The points of a replay, from 0 to 1, at which the count of faults rises.
fn faults_of<G: HasScene>(mut playback: Playback<G>) -> Vec<f32> {
    let (length, mut faults) = (playback.replay().header().ticks, Vec::new());
    playback.seek(length);
    let total = playback.game().faults() as usize;
    playback.seek(Ticks::ZERO);
    while faults.len() < total && playback.advance(&mut ()) != Advance::End {
        let point = playback.now().0 as f32 / length.0.max(1) as f32;
        faults.resize(playback.game().faults() as usize, point);
    }
    faults.dedup();
    faults
}

impl<G: HasScene> Viewer<G> {
    pub(super) fn new(playback: Playback<G>, setup: Arc<dyn Setup>) -> Self {
        Self {
            setup,
            presenter: G::Presenter::for_viewer(playback.game()),
            faults: faults_of(playback.clone()),
            playback,
            // `update` caps real time before it speeds it up.
            clock: TickAccumulator::with_cap(Duration::MAX),
            events: Vec::new(),
            actions_done: 0,
            pace: Pace::PLAYING,
            motion_left: Duration::ZERO,
        }
    }

    fn advance(&mut self, sounds: &mut Vec<Effect>) -> Advance<G::Action> {
        let advance = self.playback.advance(&mut self.events);
        if let Advance::Action(action) = advance {
            self.presenter.echo(action);
            self.actions_done += 1;
        }
        self.presenter.show(self.playback.game(), &self.events, sounds);
        self.events.clear();
        self.motion_left = LONGEST_MOTION;
        self.pace.running &= advance != Advance::End;
        advance
    }

    /// Shows the actions that are due and lets one tick pass, as far as they need not wait.
    fn tick(&mut self, sounds: &mut Vec<Effect>) {
        while self.pace.running
            && !self.must_wait()
            && matches!(self.advance(sounds), Advance::Action(_))
        {}
    }

    /// While a move is being shown, the next one waits, and so do a time limit and the end.
    fn must_wait(&self) -> bool {
        let replay = self.playback.replay();
        let next =
            replay.actions().get(self.actions_done).map_or(replay.header().ticks, |it| it.tick);
        self.presenter.is_busy()
            && (next == self.playback.now() || self.playback.game().clock().is_some())
    }

    fn single_step(&mut self, sounds: &mut Vec<Effect>) {
        self.presenter = G::Presenter::for_viewer(self.playback.game());
        let steps = self.playback.game().steps();
        while self.playback.game().steps() == steps && self.advance(sounds) != Advance::End {}
    }

    fn seek_to(&mut self, tick: Ticks) {
        self.playback.seek(tick);
        let (now, is_at_end) = (self.playback.now(), self.playback.is_at_end());
        let actions = self.playback.replay().actions();
        self.actions_done = actions.partition_point(|action| is_at_end || action.tick < now);
        self.presenter = G::Presenter::for_viewer(self.playback.game());
    }
}

impl<G: HasScene> OnScreen for Viewer<G> {
    fn setup(&self) -> Arc<dyn Setup> {
        self.setup.clone()
    }

    fn scene(&self) -> Scene<'_> {
        self.playback.game().scene(&self.presenter, self.clock.fraction())
    }

    fn is_in_danger(&self) -> bool {
        is_in_danger(self.playback.game(), &self.presenter)
    }

    fn hud(&self, language: Language) -> Hud {
        let game = self.playback.game();
        let mut hud = self.presenter.hud(game, language);
        if game.status().is_over() && !self.presenter.is_busy() {
            let ending = [Some(game.status().into()), G::Presenter::summary(game, language).reason];
            let words = ending.into_iter().flatten().map(|phrase| language.say(phrase));
            hud.callout = Some(Timed::lasting(Callout::quiet(words)));
        }
        hud
    }

    fn update(&mut self, elapsed: Duration, _: &Settings, sounds: &mut Vec<Effect>) {
        let speed = self.pace.of_motion();
        let elapsed = speed.scale(elapsed.min(TickAccumulator::DEFAULT_CAP));
        let heard_before = sounds.len();
        // Once a replay that stands has come to rest, words that are still shown stay to be read.
        if self.is_moving() {
            self.presenter.animate(self.playback.game(), elapsed, sounds);
        }
        if !self.presenter.is_busy() {
            self.motion_left = self.motion_left.saturating_sub(elapsed);
        }
        if self.pace.running {
            (0..self.clock.advance(elapsed)).for_each(|_| self.tick(sounds));
        }
        if speed.is_too_fast_to_hear() {
            sounds.truncate(heard_before);
        }
    }
}

impl<G: HasScene> Watching for Viewer<G> {
    fn operate(&mut self, button: ViewerButton, sounds: &mut Vec<Effect>) {
        match self.pace.operate(button, self.playback.now(), self.playback.is_at_end()) {
            Some(Jump::To(tick)) => self.seek_to(tick),
            Some(Jump::OneStep) => self.single_step(sounds),
            None => {}
        }
    }

    fn seek(&mut self, fraction: f32) {
        self.seek_to(self.timeline().tick_at(fraction));
    }

    fn timeline(&self) -> Timeline {
        self.pace.timeline(self.playback.now(), self.playback.replay().header().ticks)
    }

    fn faults(&self) -> &[f32] {
        &self.faults
    }

    fn is_moving(&self) -> bool {
        self.pace.running || !self.motion_left.is_zero()
    }

    fn snapshot(&self) -> Snapshot {
        let replay = self.playback.replay().clone();
        Box::new(move || replay.to_json())
    }

    fn take_over(&self) -> Option<Box<dyn Playing>> {
        let session = self.playback.take_over().ok()?;
        (!session.game().status().is_over())
            .then(|| Box::new(Live::new(session, self.setup())) as _)
    }

    fn level_text(&self) -> Option<String> {
        let game = Some(self.playback.game()).filter(|game| !game.status().is_over())?;
        level::to_text::<G>(&game.as_level()).ok()
    }
}

impl<G: HasScene> fmt::Debug for Viewer<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Viewer").field("timeline", &self.timeline()).finish_non_exhaustive()
    }
}
