//! What a painter is to draw of a match, and what its last score card says.

use grid_core::matches::{Seat, Skill};

use crate::{
    game_kit::{Hud, Meter, Stat, Timed},
    games::Scene,
    palette::Rgb,
    settings::Settings,
};

/// A match on screen. Every `usize` in it is an index into `seats`.
#[derive(Debug)]
pub struct MatchView<'a> {
    pub seats: Vec<SeatView<'a>>,
    /// The one board, where all play on the same.
    pub shared: Option<Scene<'a>>,
    /// The seat whose board the mouse and fingers work.
    pub main: usize,
    pub wins_needed: u8,
    /// From 1.
    pub round: u32,
    /// The time left of a race, or of a turn.
    pub clock: Option<Meter>,
    /// Whether rows are sent, so that each well has a meter.
    pub has_garbage: bool,
    pub attacks: Vec<Attack>,
    pub turn: Option<TurnView>,
    pub phase: MatchPhase,
    pub hurry: Option<Hurry>,
    /// Who has won, or whose turn it is. It may be empty.
    pub headline: String,
}

/// An `age` is in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MatchPhase {
    Countdown {
        count: u32,
        /// From 0 to 1 within the count.
        progress: f32,
    },
    Playing,
    RoundOver {
        winner: Option<usize>,
        age: f32,
        /// Whether Select now goes on to the next round.
        takes_press: bool,
    },
    Over {
        winner: Option<usize>,
        age: f32,
    },
}

/// The way to a round's result, once only bots and ghosts still play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hurry {
    /// Select starts it.
    Offered,
    Running,
}

/// Rows in flight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attack {
    pub from: usize,
    pub to: usize,
    pub rows: u32,
    /// From 0 to 1.
    pub progress: f32,
}

/// One attack in a well's meter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Garbage {
    pub rows: u32,
    /// It has arrived, and the next lock may raise it.
    pub is_ready: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TurnView {
    pub seat: usize,
    pub swaps_left: u32,
    /// From 1.
    pub round: u32,
    pub rounds: u32,
    /// From 0 as the turn passes to 1, where it stays.
    pub change: f32,
}

#[derive(Debug)]
pub struct SeatView<'a> {
    pub name: String,
    pub colour: u8,
    /// A person at this machine has it.
    pub is_local: bool,
    pub is_bot: bool,
    pub is_ghost: bool,
    pub wins: u8,
    /// `None` where the board is shared.
    pub scene: Option<Scene<'a>>,
    pub hud: Hud,
    /// The one that decides the round.
    pub figure: Stat,
    /// The way to a race's goal, from 0 to 1.
    pub progress: Option<f32>,
    pub is_ahead: bool,
    pub is_in_danger: bool,
    pub is_to_move: bool,
    /// It has lost its game, or left.
    pub is_out: bool,
    /// It has run its race to the end.
    pub is_finished: bool,
    /// In this round, once that is certain.
    pub place: Option<u8>,
    pub is_ready: bool,
    /// Oldest first.
    pub garbage: Vec<Garbage>,
    pub risen: Option<Timed<u32>>,
    pub cancelled: Option<Timed<u32>>,
    /// A word on its player's link to a room.
    pub state: Option<String>,
    pub emote: Option<Timed<String>>,
}

impl SeatView<'_> {
    pub fn rgb(&self, settings: &Settings) -> Rgb {
        settings.hue(self.colour.into())
    }
}

/// How a match stands, or how it ended.
#[derive(Clone, Debug)]
pub struct MatchResult {
    /// `None` after a draw, and until the end.
    pub winner: Option<Seat>,
    pub headline: String,
    /// The rounds that each seat has won, such as "3 – 1".
    pub score_line: String,
    pub seats: Vec<SeatResult>,
}

impl MatchResult {
    /// In one line, such as "An wins · 3 – 1".
    pub fn words(&self) -> String {
        format!("{} · {}", self.headline, self.score_line)
    }
}

#[derive(Clone, Debug)]
pub struct SeatResult {
    pub seat: Seat,
    pub name: String,
    pub colour: u8,
    pub is_local: bool,
    /// Only a bot has one.
    pub skill: Option<Skill>,
    pub wins: u8,
    pub place: u8,
    /// Of the last round, the most telling first.
    pub facts: Vec<Stat>,
}
