use std::{fmt, mem, sync::Arc, time::Duration};

use grid_core::{Session, Stars, TickAccumulator, Ticks, limits};

use super::undone::Undone;
use crate::{
    game_kit::{Lesson, ModeKind, Presenter},
    games::HasScene,
    input::Device,
    play::{
        last_look::LastLook,
        traits::{Playing, Setup, Split},
    },
    sound::Effect,
};

/// A session in real time: it feeds the rules with ticks and actions, and the presenter with events.
pub struct Live<G: HasScene> {
    pub(super) session: Session<G>,
    pub(super) setup: Arc<dyn Setup>,
    pub(in crate::play) presenter: G::Presenter,
    pub(super) clock: TickAccumulator,
    pub(super) events: Vec<G::Event>,
    pub(super) paced_bot: Option<PacedBot<G>>,
    pub(super) lead_in: Duration,
    pub(super) last_look: LastLook,
    pub(super) splits_passed: usize,
    pub(super) last_split: Option<Split>,
    pub(super) is_teaching: bool,
    pub(super) device: Device,
    /// Kept between moves, since finding a move to show takes a search.
    pub(super) lesson: Option<Lesson>,
    pub(super) undone: Option<Undone<G>>,
    /// Time stands after an undo or a hint, or a piece would fall and lock while the player thinks.
    pub(super) waits_for_move: bool,
}

/// A bot that plays at the pace of a quick person.
pub(super) struct PacedBot<G: HasScene> {
    pub(super) bot: G::BestBot,
    pub(super) rest: Ticks,
}

impl<G: HasScene> Live<G> {
    /// Goes on with a session from where it stands. A bot's game stays the bot's.
    pub fn new(session: Session<G>, setup: Arc<dyn Setup>) -> Self {
        let assists = session.assists();
        let paced_bot = (assists.bot && !assists.takeover)
            .then(|| PacedBot { bot: G::best_bot(session.seed()), rest: Ticks::ZERO });
        let mut presenter = G::Presenter::new(session.game());
        if session.now() == Ticks::ZERO {
            presenter.deal();
        }
        Self {
            setup,
            splits_passed: session.game().splits_passed(),
            last_split: None,
            is_teaching: false,
            device: Device::default(),
            lesson: None,
            undone: None,
            waits_for_move: false,
            session,
            presenter,
            clock: TickAccumulator::new(),
            events: Vec::new(),
            paced_bot,
            lead_in: Duration::ZERO,
            last_look: LastLook::default(),
        }
    }

    /// Whether the game must end here, since a longer record could not be read back.
    pub(super) fn is_full(&self) -> bool {
        self.session.now() >= limits::TICKS || self.session.actions().len() >= limits::ACTIONS
    }

    pub(super) fn apply(&mut self, action: G::Action, sounds: &mut Vec<Effect>) {
        if self.is_over() {
            return;
        }
        match self.session.apply(action, &mut self.events) {
            Ok(()) => self.show_events(sounds),
            Err(why) => {
                self.presenter.refuse(action, &why, sounds);
                self.update_lesson();
            }
        }
    }

    pub(super) fn show_events(&mut self, sounds: &mut Vec<Effect>) {
        self.presenter.show(self.session.game(), &self.events, sounds);
        self.events.clear();
        self.undone.take_if(|undone| undone.is_left_behind_by(self.session.game()));
        self.update_lesson();
        let passed = self.session.game().splits_passed();
        if mem::replace(&mut self.splits_passed, passed) < passed {
            self.last_split = Some(Split { index: passed - 1, time: self.time_played() });
        }
    }

    pub(super) fn update_lesson(&mut self) {
        if self.is_teaching {
            self.lesson = self.session.game().lesson(&self.presenter, self.session.actions());
        }
    }

    pub(super) fn time_played(&self) -> Ticks {
        self.session.game().time_played().unwrap_or(self.session.now())
    }

    /// An undo costs the third star.
    pub(super) fn stars_earned(&self) -> Stars {
        let most = if self.session.assists().undo { Stars::Two } else { Stars::Three };
        self.session.game().stars_earned().min(most)
    }

    pub(super) fn stars_to_show(&self) -> Stars {
        let is_level = self.setup.mode().kind == ModeKind::Campaign;
        if is_level { self.stars_earned() } else { Stars::None }
    }
}

impl<G: HasScene> fmt::Debug for Live<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Live").field("header", &self.session.header()).finish_non_exhaustive()
    }
}
