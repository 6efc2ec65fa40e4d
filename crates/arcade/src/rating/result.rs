use std::fmt;

/// What was found out about a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rating {
    pub verdict: Verdict,
    /// `None` unless the level was won. It ranks levels, and has not been compared with people.
    pub difficulty: Option<Difficulty>,
    /// They go together: the stars are for the proposed limit. None repeats what the level has.
    pub proposals: Vec<Proposal>,
}

impl Rating {
    pub(super) fn only(verdict: Verdict) -> Self {
        Self { verdict, difficulty: None, proposals: Vec::new() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Proved: a solution was played through at a bot's pace, and needs no luck.
    Winnable,
    /// The best bot won at least one of the games that it finished.
    Won { wins: u32, games: u32 },
    /// It won none, which proves nothing.
    NeverWon { games: u32 },
    /// Proved: no way of playing wins.
    Impossible,
    /// The level is played for points alone.
    NoGoal,
    /// Neither a game nor a search ended within the work that a rating may take.
    TooLong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
    VeryHard,
}

impl Difficulty {
    const RISING: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::VeryHard];

    /// From something that makes a level easier, and the least of it for easy, medium and hard.
    pub(super) fn by_slack(slack: u64, least: [u64; 3]) -> Self {
        Self::RISING[least.into_iter().filter(|&least| slack < least).count()]
    }

    /// From something that makes a level harder, and the most of it for easy, medium and hard.
    pub(super) fn by_load(load: u64, most: [u64; 3]) -> Self {
        Self::RISING[most.into_iter().filter(|&most| load > most).count()]
    }
}

/// A value for a key of the level's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proposal {
    pub key: &'static str,
    pub value: Proposed,
}

impl Proposal {
    pub(super) fn number(key: &'static str, number: impl Into<u32>) -> Self {
        Self { key, value: Proposed::Number(number.into()) }
    }
}

/// `Display` writes it as TOML.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proposed {
    Number(u32),
    /// The scores for two and for three.
    Stars([u32; 2]),
}

impl fmt::Display for Proposed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Stars([two, three]) => write!(f, "[{two}, {three}]"),
        }
    }
}
