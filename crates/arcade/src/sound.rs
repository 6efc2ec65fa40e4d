//! What there is to hear. A frontend with a speaker decides how each of these sounds.

use crate::game_id::GameId;

/// The music. Only one tune plays at a time: a new one replaces the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tune {
    /// Loops under the menus.
    Menu,
    /// Loops under a game.
    Game(GameId),
    /// The same music, faster: the game is about to be lost.
    Danger(GameId),
    /// Plays once.
    Win,
    /// Plays once.
    Lose,
}

/// How far a run of successes has got, from 0. Effects rise in pitch with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Streak(u8);

impl Streak {
    pub const MAX: u8 = 9;

    pub fn new(length: u32) -> Self {
        Self(length.min(Self::MAX.into()) as u8)
    }

    pub fn get(self) -> u8 {
        self.0
    }
}

/// A short sound, played over the music.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effect {
    /// The focus of a menu, or a cursor, moves.
    Focus,
    Confirm,
    Back,
    /// A buzz: the move is not allowed.
    Refuse,
    /// A tile is picked up.
    Select,
    /// A pair or a wave of chains vanishes.
    Clear(Streak),
    /// A streak's multiplier grows to this step.
    StreakGrows(Streak),
    StreakEnds,
    Shuffle,
    Hint,
    /// A piece moves one column.
    Shift,
    Turn,
    Hold,
    Lock,
    HardDrop,
    /// One to three rows vanish.
    Rows(Streak),
    /// Four rows vanish.
    Feat(Streak),
    /// A piece that was turned into its place clears rows.
    Spin(Streak),
    PerfectClear,
    LevelUp,
    Swap,
    SpecialMade,
    StripedBlast,
    WrappedBlast,
    BombBlast,
    /// Two special tiles meet, and gather their strength.
    Combo,
    /// Wasabi takes a cell.
    Spread,
    /// Something reaches its counter.
    Collect,
    /// A star is earned.
    Star,
    /// A crate, a lock or jelly gives way.
    Crack,
    /// An ingredient arrives, or the snake takes a bonus.
    Prize,
    Swallow(Streak),
    Portal,
    Crash,
    /// One second of a countdown.
    Count,
    /// The countdown is over.
    Go,
    /// One of the last five seconds.
    Warning,
    Record,
    /// Rows leave for another well.
    Attack,
    /// Rows are on their way to the player's own.
    Incoming,
    /// They come up.
    Rise,
    /// An opponent is out.
    Knockout,
    RoundWon,
    RoundLost,
    YourTurn,
}

/// A loudness from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Volume(u8);

impl Volume {
    pub const MAX: u8 = 100;
    /// One step of the slider.
    pub(crate) const NOTCH: u8 = 10;

    pub const fn new(percent: u8) -> Self {
        Self(if percent > Self::MAX { Self::MAX } else { percent })
    }

    pub fn percent(self) -> u8 {
        self.0
    }
}
