use std::{fmt, mem, sync::Arc, time::Duration};

use grid_core::{Advance, Playback, Ticks, level};

use super::{
    live::Live,
    review::Review,
    timeline::{self, Jump, Pace, Paced, Timeline},
    traits::{OnScreen, Playing, Setup, Snapshot, Watching},
};
use crate::{
    game_kit::{Callout, Hud, Moment, Presenter, Reviewer, Timed, is_in_danger},
    games::{HasScene, Scene},
    input::{Step, ViewerButton},
    settings::Settings,
    sound::Effect,
    text::Language,
};

pub(super) struct Viewer<G: HasScene> {
    playback: Playback<G>,
    setup: Arc<dyn Setup>,
    presenter: G::Presenter,
    events: Vec<G::Event>,
    /// How many of the replay's actions have been shown.
    actions_done: usize,
    pace: Pace,
    faults: Vec<f32>,
    reviewer: Option<Box<dyn Reviewer<G::Presenter>>>,
    /// The next tip was asked for before the review had found it.
    awaits_tip: bool,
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
            // Seeking cannot reach the start of a replay in which no time passes.
            reviewer: G::reviewer(&playback).filter(|_| playback.replay().header().ticks.0 > 0),
            awaits_tip: false,
            playback,
            events: Vec::new(),
            actions_done: 0,
            pace: Pace::playing(),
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
        self.show_tip();
        self.pace.note_advance(advance == Advance::End);
        advance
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
        self.show_tip();
    }

    fn show_tip(&mut self) {
        if let Some(reviewer) = &self.reviewer {
            reviewer.show(self.playback.game().steps(), &mut self.presenter);
        }
    }

    /// A step may begin between two actions of one tick, which seeking alone does not reach.
    fn seek_moment(&mut self, moment: Moment) {
        self.seek_to(moment.tick - Ticks::ONE);
        while self.here() < moment && self.advance(&mut Vec::new()) != Advance::End {}
        self.presenter = G::Presenter::for_viewer(self.playback.game());
        self.show_tip();
    }

    fn here(&self) -> Moment {
        Moment { tick: self.playback.now(), steps: self.playback.game().steps() }
    }

    fn stop_at_tip(&mut self, step: Step, sounds: &mut Vec<Effect>) {
        let Some(review) = self.review() else { return };
        if let Some(tip) = review.next(step) {
            self.pace.running = false;
            self.seek_moment(tip);
            sounds.push(Effect::Hint);
        } else if step == Step::Forward && review.progress().is_some() {
            (self.awaits_tip, self.pace.running) = (true, false);
        } else {
            sounds.push(Effect::Refuse);
        }
    }
}

impl<G: HasScene> Paced for Viewer<G> {
    fn pace(&mut self) -> &mut Pace {
        &mut self.pace
    }

    fn animate(&mut self, elapsed: Duration, sounds: &mut Vec<Effect>) -> bool {
        self.presenter.animate(self.playback.game(), elapsed, sounds);
        self.presenter.is_busy()
    }

    fn tick(&mut self, sounds: &mut Vec<Effect>) {
        while self.pace.running
            && !self.must_wait()
            && matches!(self.advance(sounds), Advance::Action(_))
        {}
    }
}

impl<G: HasScene> OnScreen for Viewer<G> {
    fn setup(&self) -> Arc<dyn Setup> {
        self.setup.clone()
    }

    fn scene(&self) -> Scene<'_> {
        self.playback.game().scene(&self.presenter, self.pace.tick_fraction())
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
        if let Some(review) = self.review() {
            hud.goal = review.words(language);
        }
        hud
    }

    fn update(&mut self, elapsed: Duration, _: &Settings, sounds: &mut Vec<Effect>) {
        timeline::run(self, elapsed, sounds);
    }
}

impl<G: HasScene> Watching for Viewer<G> {
    fn operate(&mut self, button: ViewerButton, sounds: &mut Vec<Effect>) {
        self.awaits_tip = false;
        if let ViewerButton::Tip(step) = button {
            self.stop_at_tip(step, sounds);
        }
        match self.pace.operate(button, self.playback.now(), self.playback.is_at_end()) {
            Some(Jump::To(tick)) => self.seek_to(tick),
            Some(Jump::OneStep) => self.single_step(sounds),
            None => {}
        }
    }

    fn seek(&mut self, fraction: f32) {
        self.awaits_tip = false;
        match self.review().and_then(|review| review.near(fraction)) {
            Some(tip) => self.seek_moment(tip),
            None => self.seek_to(self.timeline().tick_at(fraction)),
        }
    }

    fn timeline(&self) -> Timeline {
        self.pace.timeline(self.playback.now(), self.playback.replay().header().ticks)
    }

    fn faults(&self) -> &[f32] {
        &self.faults
    }

    fn review(&self) -> Option<Review> {
        let (reviewer, length) = (self.reviewer.as_ref()?, self.timeline().length);
        Some(Review {
            tips: reviewer.tips(),
            here: self.here(),
            reached: reviewer.reached(),
            length,
        })
    }

    fn review_more(&mut self, sounds: &mut Vec<Effect>) {
        let steps = self.playback.game().steps();
        self.reviewer.iter_mut().for_each(|reviewer| reviewer.work(steps));
        self.show_tip();
        if mem::take(&mut self.awaits_tip) {
            self.stop_at_tip(Step::Forward, sounds);
        }
    }

    fn is_moving(&self) -> bool {
        self.pace.is_moving()
    }

    fn snapshot(&self) -> Snapshot {
        let replay = self.playback.replay().clone();
        Box::new(move || replay.to_json())
    }

    fn take_over(&self) -> Option<Box<dyn Playing>> {
        let session = self.playback.take_over().ok()?;
        let mut live = Live::new(session, self.setup());
        if let Some(reviewer) = &self.reviewer {
            reviewer.show(self.playback.game().steps(), &mut live.presenter);
        }
        (!self.playback.game().status().is_over()).then(|| Box::new(live) as _)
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
