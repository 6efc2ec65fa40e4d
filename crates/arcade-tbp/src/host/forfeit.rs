use std::{io, time::Duration};

use crate::message::BadMessage;

/// Why a program loses without being beaten.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Forfeit {
    /// With how it ended, and the last that it wrote to standard error.
    #[error("it {0}")]
    Crashed(String),
    #[error("it sent no `{awaited}` within {} s", .patience.as_secs_f32())]
    Hung { awaited: &'static str, patience: Duration },
    #[error("it does not read its input")]
    Deaf,
    #[error("it wrote more than {} MiB to standard {stream} for one move", .limit >> 20)]
    Flooded { stream: &'static str, limit: usize },
    #[error(transparent)]
    BadMessage(#[from] BadMessage),
    #[error("it cannot play: `{0}`")]
    Refused(String),
    /// With the move that it liked best.
    #[error("it suggested only illegal moves; the first was {0}")]
    IllegalMove(String),
    /// The only one that is no fault, and so costs just the round.
    #[error("it gave up, suggesting no move")]
    GaveUp,
}

impl Forfeit {
    /// Its name in JSON.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Crashed(_) => "crashed",
            Self::Hung { .. } | Self::Deaf => "hung",
            Self::Flooded { .. } | Self::BadMessage(BadMessage::TooLong) => "flooded",
            Self::BadMessage(_) => "bad-message",
            Self::Refused(_) => "refused",
            Self::IllegalMove(_) => "illegal-move",
            Self::GaveUp => "gave-up",
        }
    }
}

/// Why a program does not even begin.
#[derive(Debug, thiserror::Error)]
pub enum CannotSeat {
    #[error("only Blocks has a seat for `tbp:`")]
    OtherGame,
    #[error("a `tbp:` bot knows only {0}; choose another mode or level")]
    OtherRules(&'static str),
    #[error("cannot start `{program}`: {cause}")]
    Start { program: String, cause: io::Error },
}
