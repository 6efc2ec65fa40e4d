use std::{fmt, rc::Rc, time::Duration};

use grid_core::{Advance, Playback, TickAccumulator, Ticks};

use super::{Live, Playing, Stage, Watching};
use crate::{
    catalogue::{Entry, Prepared, Setup},
    input::{Button, Key, Step, Trigger},
    settings::Settings,
    sound::Effect,
    table::{Hud, Scene, Table, Timed},
    text::{Language, Phrase},
};

const SKIP: Ticks = Ticks::from_secs(5);
const AFTERGLOW: Duration = Duration::from_secs(2);

/// A button of the replay viewer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transport {
    Rewind,
    PlayPause,
    /// Plays up to the end of the next pair, piece, swap or move.
    SingleStep,
    Skip,
    Slower,
    Faster,
    TakeOver,
}

impl Transport {
    /// In the order shown.
    pub const ALL: [Self; 7] = [
        Self::Rewind,
        Self::PlayPause,
        Self::SingleStep,
        Self::Skip,
        Self::Slower,
        Self::Faster,
        Self::TakeOver,
    ];

    pub(crate) fn spec(self) -> (Phrase, Key, Button) {
        match self {
            Self::Rewind => (Phrase::Rewind, Key::Left, Button::Left),
            Self::PlayPause => (Phrase::PlayPause, Key::Space, Button::South),
            Self::SingleStep => (Phrase::SingleStep, Key::Period, Button::West),
            Self::Skip => (Phrase::Skip, Key::Right, Button::Right),
            Self::Slower => (Phrase::Slower, Key::Down, Button::Down),
            Self::Faster => (Phrase::Faster, Key::Up, Button::Up),
            Self::TakeOver => (Phrase::TakeOver, Key::T, Button::North),
        }
    }

    pub(crate) fn of(trigger: Trigger) -> Option<Self> {
        Self::ALL.into_iter().find(|transport| {
            let (_, key, button) = transport.spec();
            trigger == Trigger::Key(key) || trigger == Trigger::Button(button)
        })
    }
}

/// How fast a replay runs, from ¼× to 16×.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed {
    quarters: u32,
}

impl Speed {
    const NORMAL: Self = Self { quarters: 4 };
    const FASTEST: Self = Self { quarters: 64 };

    fn stepped(self, step: Step) -> Self {
        let quarters = if step == Step::Forward { self.quarters * 2 } else { self.quarters / 2 };
        Self { quarters: quarters.clamp(1, Self::FASTEST.quarters) }
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.quarters {
            1 => f.write_str("¼×"),
            2 => f.write_str("½×"),
            quarters => write!(f, "{}×", quarters / 4),
        }
    }
}

/// Where a replay stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timeline {
    pub now: Ticks,
    pub length: Ticks,
    pub speed: Speed,
    pub running: bool,
}

impl Timeline {
    pub fn fraction(&self) -> f32 {
        self.now.0 as f32 / self.length.0.max(1) as f32
    }
}

pub(super) struct Viewer<G: Entry> {
    playback: Playback<G>,
    setup: Prepared<G>,
    table: G::Table,
    clock: TickAccumulator,
    events: Vec<G::Event>,
    speed: Speed,
    running: bool,
    /// How long the last events may still be in motion.
    afterglow: Duration,
}

impl<G: Entry> Viewer<G> {
    pub(super) fn new(playback: Playback<G>) -> Self {
        Self {
            setup: Prepared::new(playback.replay().config().clone()),
            table: G::Table::new(playback.game()),
            playback,
            // `update` caps real time before it speeds it up.
            clock: TickAccumulator::with_cap(Duration::MAX),
            events: Vec::new(),
            speed: Speed::NORMAL,
            running: true,
            afterglow: Duration::ZERO,
        }
    }

    fn advance(&mut self, sounds: &mut Vec<Effect>) -> Advance<G::Action> {
        let advance = self.playback.advance(&mut self.events);
        self.table.show(self.playback.game(), &self.events, sounds);
        self.events.clear();
        self.afterglow = AFTERGLOW;
        self.running &= advance != Advance::End;
        advance
    }

    /// Shows the actions that are due and lets one tick pass, unless an animation holds the clock.
    fn tick(&mut self, sounds: &mut Vec<Effect>) {
        while self.running
            && !self.table.holds_clock()
            && matches!(self.advance(sounds), Advance::Action(_))
        {}
    }

    fn single_step(&mut self, sounds: &mut Vec<Effect>) {
        self.running = false;
        self.table = G::Table::new(self.playback.game());
        let steps = self.playback.game().steps();
        while self.playback.game().steps() == steps && self.advance(sounds) != Advance::End {}
    }

    fn seek_to(&mut self, tick: Ticks) {
        self.playback.seek(tick);
        self.table = G::Table::new(self.playback.game());
    }
}

impl<G: Entry> Stage for Viewer<G> {
    fn setup(&self) -> Rc<dyn Setup> {
        Rc::new(self.setup.clone())
    }

    fn scene(&self) -> Scene<'_> {
        self.table.scene(self.playback.game(), self.clock.fraction())
    }

    fn hud(&self, language: Language) -> Hud {
        let game = self.playback.game();
        let mut hud = self.table.hud(game, language);
        if game.status().is_over() && !self.table.holds_clock() {
            let ending = [Some(game.status().into()), G::Table::summary(game, language).reason];
            let words = ending.into_iter().flatten().map(|phrase| language.say(phrase).into());
            hud.callout = Some(Timed::lasting(words.collect()));
        }
        hud
    }

    fn update(&mut self, elapsed: Duration, _: &Settings, sounds: &mut Vec<Effect>) {
        let speed = if self.running { self.speed } else { Speed::NORMAL };
        let elapsed = elapsed.min(TickAccumulator::DEFAULT_CAP) * speed.quarters / 4;
        let heard_before = sounds.len();
        self.table.animate(self.playback.game(), elapsed, sounds);
        if !self.table.holds_clock() {
            self.afterglow = self.afterglow.saturating_sub(elapsed);
        }
        if self.running {
            (0..self.clock.advance(elapsed)).for_each(|_| self.tick(sounds));
        }
        if speed.quarters > 2 * Speed::NORMAL.quarters {
            // At such a pace the effects are only noise.
            sounds.truncate(heard_before);
        }
    }
}

impl<G: Entry> Watching for Viewer<G> {
    fn operate(&mut self, transport: Transport, sounds: &mut Vec<Effect>) {
        match transport {
            Transport::PlayPause => {
                self.running = !self.running;
                if self.running && self.playback.is_at_end() {
                    self.seek_to(Ticks::ZERO);
                }
            }
            Transport::SingleStep => self.single_step(sounds),
            Transport::Rewind => self.seek_to(self.playback.now() - SKIP),
            Transport::Skip => self.seek_to(self.playback.now() + SKIP),
            Transport::Slower => self.speed = self.speed.stepped(Step::Back),
            Transport::Faster => self.speed = self.speed.stepped(Step::Forward),
            Transport::TakeOver => self.running = false,
        }
    }

    fn seek(&mut self, fraction: f32) {
        let length = f64::from(self.timeline().length.0);
        self.seek_to(Ticks((f64::from(fraction) * length).round() as u32));
    }

    fn timeline(&self) -> Timeline {
        Timeline {
            now: self.playback.now(),
            length: self.playback.replay().header().ticks,
            speed: self.speed,
            running: self.running,
        }
    }

    fn is_moving(&self) -> bool {
        self.running || !self.afterglow.is_zero()
    }

    fn take_over(&self) -> Option<Box<dyn Playing>> {
        let session = self.playback.take_over().ok()?;
        (!session.game().status().is_over()).then(|| Box::new(Live::new(session)) as _)
    }
}

impl<G: Entry> fmt::Debug for Viewer<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Viewer").field("timeline", &self.timeline()).finish_non_exhaustive()
    }
}
