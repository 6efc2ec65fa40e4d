use std::{fmt, mem, sync::Arc, time::Duration};

use grid_core::{Bot, ReplayHeader, Session, Stars, TickAccumulator, Ticks, limits};

use super::{
    last_look::{LastLook, StarShow},
    traits::{OnScreen, Player, Playing, Setup, Snapshot, Split},
};
use crate::{
    game_kit::{Gesture, Hud, Lesson, ModeKind, Presenter, Summary, is_in_danger},
    games::{HasScene, Scene},
    input::{Control, Device, Scope, touch::Touch},
    settings::Settings,
    sound::Effect,
    store::Outcome,
    text::Language,
};

const WARNING_SECONDS: u32 = 5;

/// A session in real time: it feeds the rules with ticks and actions, and the presenter with events.
pub(super) struct Live<G: HasScene> {
    session: Session<G>,
    setup: Arc<dyn Setup>,
    presenter: G::Presenter,
    clock: TickAccumulator,
    events: Vec<G::Event>,
    paced_bot: Option<PacedBot<G>>,
    lead_in: Duration,
    last_look: LastLook,
    splits_passed: usize,
    last_split: Option<Split>,
    is_teaching: bool,
    device: Device,
    /// Kept between moves, since finding a move to show takes a search.
    lesson: Option<Lesson>,
}

/// A bot that plays at the pace of a quick person.
struct PacedBot<G: HasScene> {
    bot: G::BestBot,
    rest: Ticks,
}

impl<G: HasScene> Live<G> {
    /// Goes on with a session from where it stands. A bot's game stays the bot's.
    pub(super) fn new(session: Session<G>, setup: Arc<dyn Setup>) -> Self {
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
            Err(why) => {
                self.presenter.refuse(action, &why, sounds);
                self.update_lesson();
            }
        }
    }

    fn feel(&mut self, touch: Touch, sounds: &mut Vec<Effect>) {
        for gesture in self.presenter.feel(self.session.game(), touch) {
            if matches!(gesture, Gesture::Press(_)) && self.presenter.is_touch_spent() {
                break;
            }
            self.handle(gesture, sounds);
        }
        // A release may have found no room, and no finger is on that key to let go of it later.
        if self.is_flooded() {
            self.pause();
        }
    }

    fn tick(&mut self, sounds: &mut Vec<Effect>) {
        if let Some(paced_bot) = self.paced_bot.as_mut().filter(|_| !self.presenter.is_busy()) {
            paced_bot.rest -= Ticks::ONE;
            if paced_bot.rest == Ticks::ZERO
                && let Some(action) = paced_bot.bot.choose(self.session.game())
            {
                paced_bot.rest = self.session.game().step_cost();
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
        self.presenter.show(self.session.game(), &self.events, sounds);
        self.events.clear();
        self.update_lesson();
        let passed = self.session.game().splits_passed();
        if mem::replace(&mut self.splits_passed, passed) < passed {
            self.last_split = Some(Split { index: passed - 1, time: self.time_played() });
        }
    }

    fn update_lesson(&mut self) {
        if self.is_teaching {
            self.lesson = self.session.game().lesson(&self.presenter, self.session.actions());
        }
    }

    /// Time stands in a lesson, but for what a key needs in order to act and to repeat.
    fn waits_for_lesson(&self) -> bool {
        let last = self.session.actions().last();
        self.lesson.is_some()
            && last.is_none_or(|last| last.tick < self.session.now())
            && self.session.game().release_keys().is_none()
    }

    fn time_played(&self) -> Ticks {
        self.session.game().time_played().unwrap_or(self.session.now())
    }

    fn stars_to_show(&self) -> Stars {
        let is_level = self.setup.mode().kind == ModeKind::Campaign;
        if is_level { self.session.game().stars_earned() } else { Stars::None }
    }

    fn seconds_left(&self) -> Option<u32> {
        self.session.game().clock().map(Ticks::secs_rounded_up)
    }

    fn undo(&mut self, sounds: &mut Vec<Effect>) {
        if self.setup.mode().allows_undo && self.session.undo() {
            self.presenter = G::Presenter::new(self.session.game());
            self.last_look = LastLook::default();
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

impl<G: HasScene> OnScreen for Live<G> {
    fn setup(&self) -> Arc<dyn Setup> {
        self.setup.clone()
    }

    fn scene(&self) -> Scene<'_> {
        self.session.game().scene(&self.presenter, self.clock.fraction())
    }

    fn hud(&self, language: Language) -> Hud {
        self.presenter.hud(self.session.game(), language)
    }

    fn is_in_danger(&self) -> bool {
        is_in_danger(self.session.game(), &self.presenter)
    }

    fn update(&mut self, elapsed: Duration, settings: &Settings, sounds: &mut Vec<Effect>) {
        let elapsed = elapsed.min(TickAccumulator::DEFAULT_CAP);
        self.presenter.animate(self.session.game(), elapsed, sounds);
        if self.is_over() {
            if self.is_settled() {
                self.last_look.advance(elapsed, self.stars_to_show(), sounds);
            }
            return;
        }
        if !self.lead_in.is_zero() {
            return self.count_down(elapsed, sounds);
        }
        if self.paced_bot.is_none()
            && let Some(action) = self.presenter.idle(self.session.game(), elapsed, settings)
        {
            self.apply(action, sounds);
        }
        for _ in 0..self.clock.advance(elapsed) {
            let limit_waits = self.presenter.is_busy() && self.session.game().clock().is_some();
            if !limit_waits && !self.waits_for_lesson() && !self.is_over() {
                self.tick(sounds);
            }
        }
    }
}

impl<G: HasScene> Playing for Live<G> {
    fn handle(&mut self, gesture: Gesture, sounds: &mut Vec<Effect>) {
        let skips = match gesture {
            Gesture::Touch(touch) => return self.feel(touch, sounds),
            Gesture::Using(device) => return self.device = device,
            Gesture::Click(_) => self.paced_bot.is_some() || self.is_settled(),
            _ => gesture == Gesture::Press(Control::Select),
        };
        if skips && self.is_over() {
            return if self.is_settled() {
                self.last_look.skip_stars(self.stars_to_show())
            } else {
                self.presenter.skip(self.session.game())
            };
        }
        // While the clock stands, a snake may be aimed, but no piece may be moved.
        let moves_a_piece =
            matches!(gesture, Gesture::Press(control) if control.scope() == Scope::Piece);
        if self.paced_bot.is_some() || (moves_a_piece && !self.lead_in.is_zero()) {
            return;
        }
        if let Gesture::Press(Control::Undo) | Gesture::Repeat(Control::Undo) = gesture {
            return self.undo(sounds);
        }
        if let Some(action) = self.presenter.interpret(self.session.game(), gesture, sounds)
            && !self.is_flooded()
        {
            self.apply(action, sounds);
        } else if !matches!(gesture, Gesture::Hover(_)) {
            self.update_lesson();
        }
    }

    fn teach(&mut self) {
        self.is_teaching = true;
        self.update_lesson();
    }

    fn lesson(&self) -> Option<Lesson> {
        let by_touch = |lesson| G::Presenter::lesson_by_touch(self.session.game(), lesson);
        if self.device == Device::Touch { self.lesson.map(by_touch) } else { self.lesson }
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

    fn is_ready_for_end_card(&self) -> bool {
        self.last_look.is_over(self.stars_to_show())
    }

    fn star_show(&self) -> Option<StarShow> {
        self.last_look.star_show(self.stars_to_show())
    }

    fn is_over(&self) -> bool {
        self.session.game().status().is_over() || self.is_full()
    }

    fn is_settled(&self) -> bool {
        !self.presenter.is_busy()
    }

    fn player(&self) -> Player {
        if self.paced_bot.is_some() { Player::Bot } else { Player::Person }
    }

    fn actions(&self) -> usize {
        self.session.actions().len()
    }

    fn now(&self) -> Ticks {
        self.session.now()
    }

    fn last_split(&self) -> Option<Split> {
        self.last_split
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
            time: self.time_played(),
            stars: game.stars_earned(),
            assisted: self.session.assists().any(),
            deal_seen: false,
        }
    }

    fn summary(&self, language: Language) -> Summary {
        G::Presenter::summary(self.session.game(), language)
    }

    fn drawing(&self) -> String {
        self.session.game().drawing()
    }

    fn snapshot(&self) -> Snapshot {
        let replay = self.session.replay();
        Box::new(move || replay.to_json())
    }
}

impl<G: HasScene> fmt::Debug for Live<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Live").field("header", &self.session.header()).finish_non_exhaustive()
    }
}
