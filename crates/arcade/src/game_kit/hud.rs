//! The words and figures that stand round a board.

use grid_core::Ticks;

use super::motion::Timed;
use crate::{
    input::Control,
    text::{self, Language, Phrase},
};

/// The last seconds of a clock, which are shown and heard as danger.
pub(super) const URGENT: Ticks = Ticks::from_secs(10);

#[derive(Clone, Debug, Default)]
pub struct Hud {
    /// The first is the one that records are ranked by.
    pub stats: Vec<Stat>,
    pub meter: Option<Meter>,
    /// What to do, in a sentence.
    pub goal: String,
    pub callout: Option<Timed<Callout>>,
    /// The seconds until play starts.
    pub countdown: Option<u32>,
    /// What a person must do before anything happens.
    pub(crate) invitation: Option<Phrase>,
    pub(crate) prompts: Vec<Prompt>,
}

impl Hud {
    /// The figures that are not on a button, with the clock among them. The one to dominate is first.
    pub fn figures(&self, language: Language) -> Vec<Stat> {
        let with_role = |role| self.stats.iter().filter(move |stat| stat.role == role).cloned();
        let clock = self.meter.iter().filter(|meter| meter.is_clock);
        let clock = clock.map(|meter| Stat::new(language.say(Phrase::TimeLeft), &meter.text));
        with_role(StatRole::Lead).chain(clock).chain(with_role(StatRole::Plain)).collect()
    }

    /// The count for a control's button, if its uses are limited.
    pub fn uses_of(&self, control: Control) -> Option<&str> {
        let stat = self.stats.iter().find(|stat| stat.role == StatRole::UsesOf(control))?;
        Some(&stat.value)
    }
}

/// Words that flash up beside the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Callout {
    /// The main one comes first.
    pub lines: Vec<String>,
    pub loudness: Loudness,
}

/// The bigger the deed, the bigger the show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Loudness {
    /// News, and no praise.
    Quiet,
    Good,
    Great,
    /// The best that the game has.
    Superb,
}

impl Callout {
    pub(crate) fn new(loudness: Loudness, lines: impl IntoIterator<Item: Into<String>>) -> Self {
        Self { lines: lines.into_iter().map(Into::into).collect(), loudness }
    }

    pub(crate) fn quiet(lines: impl IntoIterator<Item: Into<String>>) -> Self {
        Self::new(Loudness::Quiet, lines)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stat {
    pub label: String,
    pub value: String,
    /// The goal that this counts down, to draw beside it.
    pub goal: Option<GoalMark>,
    pub role: StatRole,
    /// How much time a passing figure has left, from 1 down to 0.
    pub gauge: Option<f32>,
}

/// Where a figure belongs on a screen that has large type and buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatRole {
    Plain,
    /// It decides the game, so it dominates. Failing one, the clock does, or else the first figure.
    Lead,
    /// How many more times this control can be used.
    UsesOf(Control),
}

/// One of a level's goals. The game's presenter knows what it counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GoalMark {
    pub index: usize,
    pub is_met: bool,
}

impl GoalMark {
    /// Gives a score that is no goal a picture, and a counter for points to fly to.
    pub const SCORE: Self = Self { index: usize::MAX, is_met: false };
}

impl Stat {
    pub fn new(label: impl Into<String>, value: impl ToString) -> Self {
        Self {
            label: label.into(),
            value: value.to_string(),
            goal: None,
            role: StatRole::Plain,
            gauge: None,
        }
    }

    pub(crate) fn role(self, role: StatRole) -> Self {
        Self { role, ..self }
    }
}

/// A bar: the time left, or the way to a goal.
#[derive(Clone, Debug, PartialEq)]
pub struct Meter {
    /// From 0 to 1.
    pub fraction: f32,
    pub text: String,
    pub urgent: bool,
    pub is_clock: bool,
    /// The fractions at which stars are earned, or on a clock lost.
    pub star_marks: Vec<f32>,
}

impl Meter {
    pub(crate) fn clock(left: Option<Ticks>, limit: Option<Ticks>) -> Option<Self> {
        let (left, limit) = left.zip(limit)?;
        let text = text::clock(Ticks::from_secs(left.secs_rounded_up()));
        let fraction = left.0 as f32 / limit.0.max(1) as f32;
        Some(Self {
            fraction,
            text,
            urgent: left <= URGENT,
            is_clock: true,
            star_marks: Vec::new(),
        })
    }

    /// It has no text, since a figure gives the number.
    pub(crate) fn towards(done: u64, target: u64) -> Self {
        Self {
            fraction: (done as f32 / target.max(1) as f32).min(1.0),
            text: String::new(),
            urgent: false,
            is_clock: false,
            star_marks: Vec::new(),
        }
    }
}

/// A line of the key legend, before the bindings are looked up.
#[derive(Clone, Debug)]
pub struct Prompt {
    pub(crate) label: String,
    pub(crate) controls: &'static [Control],
}

impl Prompt {
    pub(crate) fn new(label: &str, controls: &'static [Control]) -> Self {
        Self { label: label.into(), controls }
    }

    /// A prompt that is named after its first control.
    pub(crate) fn of(language: Language, controls: &'static [Control]) -> Self {
        Self::new(language.say(controls[0].label()), controls)
    }
}

/// What the end screen says beside the score and the time.
#[derive(Clone, Debug)]
pub struct Summary {
    pub reason: Option<Phrase>,
    /// How near a loss was to a win, such as "One apple short".
    pub near_miss: Option<String>,
    pub facts: Vec<Stat>,
}
