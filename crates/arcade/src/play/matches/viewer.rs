use std::{fmt, sync::Arc, time::Duration};

use arcade_match::{Contest, ContestEvent, MatchRecord};
use grid_core::{Advance, Game, Playback, Ticks};

use super::{
    live::LiveMatch,
    local::LocalSource,
    players::Players,
    stage::{CARD_SHOWN, Stage},
};
use crate::{
    game_kit::Hud,
    games::Scene,
    input::ViewerButton,
    play::{
        match_view::{MatchPhase, MatchView},
        timeline::{self, Jump, Pace, Paced, Timeline},
        traits::{OnScreen, Playing, Setup, Snapshot, Watching},
    },
    settings::Settings,
    sound::Effect,
    text::Language,
};

pub(super) struct MatchViewer {
    playback: Playback<Contest>,
    setup: Arc<dyn Setup>,
    stage: Stage,
    events: Vec<ContestEvent>,
    pace: Pace,
}

impl MatchViewer {
    pub(super) fn new(
        playback: Playback<Contest>,
        setup: Arc<dyn Setup>,
        players: Players,
    ) -> Self {
        Self {
            stage: Stage::new(players, playback.game(), playback.game()),
            playback,
            setup,
            events: Vec::new(),
            pace: Pace::playing(),
        }
    }

    /// Returns whether it was a move, and `None` at the end.
    fn advance(&mut self, sounds: &mut Vec<Effect>) -> Option<bool> {
        let advance = self.playback.advance(&mut self.events);
        let contest = self.playback.game();
        self.stage.show(contest, contest, &mut self.events, sounds);
        self.pace.note_advance(advance == Advance::End);
        (advance != Advance::End).then_some(advance != Advance::Tick)
    }

    /// No time is recorded while a score card is read, so the viewer makes its own.
    fn shows_card(&self) -> bool {
        self.playback.game().is_between_rounds()
            && self.stage.ending.is_none_or(|ending| ending.age < CARD_SHOWN)
    }

    fn single_step(&mut self, sounds: &mut Vec<Effect>) {
        self.reset_stage();
        let steps = self.playback.game().steps();
        while self.playback.game().steps() == steps && self.advance(sounds).is_some() {}
    }

    fn seek_to(&mut self, tick: Ticks) {
        self.playback.seek(tick);
        self.reset_stage();
        // A card that is sought is there at once, since a replay that stands would never raise it.
        self.stage.ending.iter_mut().for_each(|ending| ending.age = CARD_SHOWN);
    }

    fn reset_stage(&mut self) {
        let contest = self.playback.game();
        self.stage = Stage::new(self.stage.players.clone(), contest, contest);
    }
}

impl Paced for MatchViewer {
    fn pace(&mut self) -> &mut Pace {
        &mut self.pace
    }

    fn animate(&mut self, elapsed: Duration, sounds: &mut Vec<Effect>) -> bool {
        let contest = self.playback.game();
        self.stage.animate(contest, contest, elapsed, sounds);
        self.stage.is_busy()
    }

    fn tick(&mut self, sounds: &mut Vec<Effect>) {
        while !self.shows_card() && self.advance(sounds) == Some(true) {}
    }
}

impl OnScreen for MatchViewer {
    fn setup(&self) -> Arc<dyn Setup> {
        self.setup.clone()
    }

    fn scene(&self) -> Scene<'_> {
        let contest = self.playback.game();
        self.stage.scene(contest, self.stage.main_seat(contest), self.pace.tick_fraction())
    }

    fn hud(&self, language: Language) -> Hud {
        self.stage.hud(self.playback.game(), language)
    }

    fn match_view(&self, language: Language) -> Option<MatchView<'_>> {
        let mut view = self.stage.view(self.playback.game(), self.pace.tick_fraction(), language);
        if let MatchPhase::RoundOver { takes_press, .. } = &mut view.phase {
            *takes_press = false;
        }
        Some(view)
    }

    fn is_in_danger(&self) -> bool {
        self.stage.is_in_danger(self.playback.game())
    }

    fn update(&mut self, elapsed: Duration, _: &Settings, sounds: &mut Vec<Effect>) {
        timeline::run(self, elapsed, sounds);
    }
}

impl Watching for MatchViewer {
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
        &[]
    }

    fn is_moving(&self) -> bool {
        self.pace.is_moving()
    }

    fn snapshot(&self) -> Snapshot {
        let (replay, players) = (self.playback.replay().clone(), self.stage.players.0.to_vec());
        Box::new(move || MatchRecord { replay, players }.to_json())
    }

    /// A match of a room cannot go on without those who sat elsewhere.
    fn take_over(&self) -> Option<Box<dyn Playing>> {
        let players = self.stage.players.with_stand_ins();
        if players.has_remote() || self.playback.game().status().is_over() {
            return None;
        }
        let source = LocalSource::new(self.playback.take_over().ok()?, players.clone(), Vec::new());
        Some(Box::new(LiveMatch::new(self.setup(), players, Box::new(source))))
    }

    fn level_text(&self) -> Option<String> {
        let contest = self.playback.game();
        self.stage.board(self.stage.main_seat(contest)).level_text(contest.round())
    }
}

impl fmt::Debug for MatchViewer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MatchViewer").field("timeline", &self.timeline()).finish_non_exhaustive()
    }
}
