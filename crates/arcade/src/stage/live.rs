use std::{fmt, rc::Rc, time::Duration};

use grid_core::{Bot, ReplayHeader, Session, TickAccumulator, Ticks, limits};

use super::{Player, Playing, Snapshot, Stage};
use crate::{
    catalogue::{Entry, Prepared, Setup},
    input::{Control, Scope},
    settings::Settings,
    sound::Effect,
    store::Outcome,
    table::{Gesture, Hud, Scene, Summary, Table},
    text::Language,
};

/// How long the last position stays in view before the end screen covers it.
const CURTAIN: Duration = Duration::from_millis(900);
const WARNING_SECONDS: u32 = 5;

/// A session in real time: it feeds the rules with ticks and actions, and the table with events.
pub(crate) struct Live<G: Entry> {
    session: Session<G>,
    setup: Prepared<G>,
    table: G::Table,
    clock: TickAccumulator,
    events: Vec<G::Event>,
    pilot: Option<Pilot<G>>,
    lead_in: Duration,
    curtain: Duration,
}

/// A bot that plays at the pace of a quick person.
struct Pilot<G: Entry> {
    bot: G::BestBot,
    rest: Ticks,
}

impl<G: Entry> Live<G> {
    /// Goes on with a session from where it stands. A bot's game stays the bot's.
    pub(crate) fn new(session: Session<G>) -> Self {
        let assists = session.assists();
        let pilot = (assists.bot && !assists.takeover)
            .then(|| Pilot { bot: G::best_bot(session.seed()), rest: Ticks::ZERO });
        let mut table = G::Table::new(session.game());
        if session.now() == Ticks::ZERO {
            table.deal();
        }
        Self {
            setup: Prepared::new(session.config().clone()),
            session,
            table,
            clock: TickAccumulator::new(),
            events: Vec::new(),
            pilot,
            lead_in: Duration::ZERO,
            curtain: CURTAIN,
        }
    }

    /// Whether the game must end here, since a longer record could not be read back.
    fn is_full(&self) -> bool {
        self.session.now() >= limits::TICKS || self.session.actions().len() >= limits::ACTIONS
    }

    /// Text pasted into a terminal can be more keys than one tick may hold. The last place is
    /// kept for letting go of them.
    fn is_flooded(&self) -> bool {
        let earliest = self.session.actions().iter().nth_back(limits::ACTIONS_PER_TICK - 2);
        earliest.is_some_and(|recorded| recorded.tick == self.session.now())
    }

    fn apply(&mut self, action: G::Action, sounds: &mut Vec<Effect>) {
        if self.is_over() {
            return;
        }
        match self.session.apply(action, &mut self.events) {
            Ok(()) => self.show_events(sounds),
            Err(why) => self.table.refuse(action, &why, sounds),
        }
    }

    fn tick(&mut self, sounds: &mut Vec<Effect>) {
        if let Some(pilot) = &mut self.pilot {
            pilot.rest -= Ticks::ONE;
            if pilot.rest == Ticks::ZERO
                && let Some(action) = pilot.bot.choose(self.session.game())
            {
                pilot.rest = self.session.game().step_cost();
                self.apply(action, sounds);
            }
        }
        let seconds_before = self.seconds_left();
        self.session.tick(&mut self.events);
        self.show_events(sounds);
        let seconds = self.seconds_left();
        if seconds < seconds_before && matches!(seconds, Some(1..=WARNING_SECONDS)) {
            sounds.push(Effect::Warning);
        }
    }

    fn show_events(&mut self, sounds: &mut Vec<Effect>) {
        self.table.show(self.session.game(), &self.events, sounds);
        self.events.clear();
    }

    fn seconds_left(&self) -> Option<u32> {
        self.session.game().clock().map(Ticks::secs_rounded_up)
    }

    fn undo(&mut self, sounds: &mut Vec<Effect>) {
        if self.setup.mode().allows_undo && self.session.undo() {
            self.table = G::Table::new(self.session.game());
            self.curtain = CURTAIN;
            self.pause();
            sounds.push(Effect::Back);
        }
    }

    fn count_down(&mut self, elapsed: Duration, sounds: &mut Vec<Effect>) {
        let before = self.lead_in();
        self.lead_in = self.lead_in.saturating_sub(elapsed);
        if self.lead_in() != before {
            sounds.push(if self.lead_in.is_zero() { Effect::Go } else { Effect::Count });
        }
    }
}

impl<G: Entry> Stage for Live<G> {
    fn setup(&self) -> Rc<dyn Setup> {
        Rc::new(self.setup.clone())
    }

    fn scene(&self) -> Scene<'_> {
        self.table.scene(self.session.game(), self.clock.fraction())
    }

    fn hud(&self, language: Language) -> Hud {
        self.table.hud(self.session.game(), language)
    }

    fn update(&mut self, elapsed: Duration, settings: &Settings, sounds: &mut Vec<Effect>) {
        let elapsed = elapsed.min(TickAccumulator::DEFAULT_CAP);
        self.table.animate(self.session.game(), elapsed, sounds);
        if self.is_over() {
            if self.is_settled() {
                self.curtain = self.curtain.saturating_sub(elapsed);
            }
            return;
        }
        if !self.lead_in.is_zero() {
            return self.count_down(elapsed, sounds);
        }
        if self.pilot.is_none()
            && let Some(action) = self.table.idle(self.session.game(), elapsed, settings)
        {
            self.apply(action, sounds);
        }
        for _ in 0..self.clock.advance(elapsed) {
            if !self.table.holds_clock() && !self.is_over() {
                self.tick(sounds);
            }
        }
    }
}

impl<G: Entry> Playing for Live<G> {
    fn handle(&mut self, gesture: Gesture, sounds: &mut Vec<Effect>) {
        // While the clock stands, a snake may be aimed, but no piece may be moved.
        let moves_a_piece =
            matches!(gesture, Gesture::Press(control) if control.scope() == Scope::Blocks);
        if self.pilot.is_some() || (moves_a_piece && !self.lead_in.is_zero()) {
            return;
        }
        if let Gesture::Press(Control::Undo) | Gesture::Repeat(Control::Undo) = gesture {
            return self.undo(sounds);
        }
        if let Some(action) = self.table.interpret(self.session.game(), gesture, sounds)
            && !self.is_flooded()
        {
            self.apply(action, sounds);
        }
    }

    fn pause(&mut self) {
        if let Some(action) = self.session.game().release_keys() {
            self.apply(action, &mut Vec::new());
        }
    }

    fn resume(&mut self) {
        // A game saved in mid-play may still have keys down.
        self.pause();
        self.lead_in = self.session.game().lead_in();
    }

    fn lead_in(&self) -> Option<u32> {
        const BEAT: Duration = Duration::from_millis(500);
        (!self.lead_in.is_zero()).then(|| self.lead_in.div_duration_f32(BEAT).ceil() as u32)
    }

    fn is_shown_out(&self) -> bool {
        self.curtain.is_zero()
    }

    fn is_over(&self) -> bool {
        self.session.game().status().is_over() || self.is_full()
    }

    fn is_settled(&self) -> bool {
        !self.table.holds_clock()
    }

    fn player(&self) -> Player {
        if self.pilot.is_some() { Player::Bot } else { Player::Person }
    }

    fn is_untouched(&self) -> bool {
        self.session.game().steps() == 0 && self.session.actions().is_empty()
    }

    fn now(&self) -> Ticks {
        self.session.now()
    }

    fn header(&self) -> ReplayHeader {
        self.session.header()
    }

    fn outcome(&self) -> Outcome {
        let game = self.session.game();
        Outcome {
            game: G::ID,
            category: self.setup.category(),
            ranking: self.setup.mode().ranking(),
            status: game.status(),
            score: game.score(),
            time: game.time_played().unwrap_or(self.session.now()),
            stars: game.stars_earned(),
            assisted: self.session.assists().any(),
        }
    }

    fn summary(&self, language: Language) -> Summary {
        G::Table::summary(self.session.game(), language)
    }

    fn snapshot(&self) -> Snapshot {
        let replay = self.session.replay();
        Box::new(move || replay.to_json())
    }
}

impl<G: Entry> fmt::Debug for Live<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Live").field("header", &self.session.header()).finish_non_exhaustive()
    }
}
