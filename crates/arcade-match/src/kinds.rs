//! The kinds of match. Each type here has one variant for each.

use grid_core::{Game, matches::Race};
use match3::{Match3, turns::Turns};
use onet_path::Onet;
use serde::{Deserialize, Serialize};
use snake::{Snake, arena::Arena};
use tetris::{Tetris, versus::Versus};

/// One of the matches that an [`AnyRound`] may be.
pub(crate) trait Kind: Game {
    fn within(round: &AnyRound) -> Option<&Self>;
    fn any_event(event: Self::Event) -> AnyEvent;
    fn any_illegal(why: Self::Illegal) -> AnyIllegal;
}

macro_rules! kinds {
    ($($kind:ident($rules:ty) = $name:literal,)*) => {
        /// One round of any kind.
        #[expect(clippy::large_enum_variant, reason = "there are few, and each is often copied")]
        #[derive(Debug)]
        pub enum AnyRound {
            $($kind($rules),)*
        }

        /// In a file, it stands under the name that its library gives the match.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum RoundConfig {
            $(#[serde(rename = $name)] $kind(<$rules as Game>::Config),)*
        }

        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum AnyEvent {
            $($kind(<$rules as Game>::Event),)*
        }

        #[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
        pub enum AnyIllegal {
            $(#[error(transparent)] $kind(<$rules as Game>::Illegal),)*
            #[error("this is a move of another game")]
            OtherGame,
        }

        impl RoundConfig {
            /// The name of its kind, such as `tetris-versus`.
            pub fn kind(&self) -> &'static str {
                match self {
                    $(Self::$kind(_) => $name,)*
                }
            }
        }

        impl AnyRound {
            pub(crate) fn deal(
                config: &RoundConfig,
                seed: u64,
            ) -> Result<Self, Box<dyn std::error::Error + Send + Sync>> {
                Ok(match config {
                    $(RoundConfig::$kind(own) => Self::$kind(<$rules>::new(own, seed)?),)*
                })
            }
        }

        impl Clone for AnyRound {
            fn clone(&self) -> Self {
                match self {
                    $(Self::$kind(own) => Self::$kind(own.clone()),)*
                }
            }

            /// A rollback reuses the memory that it has.
            fn clone_from(&mut self, source: &Self) {
                match (self, source) {
                    $((Self::$kind(own), Self::$kind(other)) => own.clone_from(other),)*
                    (own, other) => *own = other.clone(),
                }
            }
        }

        $(impl Kind for $rules {
            fn within(round: &AnyRound) -> Option<&Self> {
                if let AnyRound::$kind(own) = round { Some(own) } else { None }
            }

            fn any_event(event: Self::Event) -> AnyEvent {
                AnyEvent::$kind(event)
            }

            fn any_illegal(why: Self::Illegal) -> AnyIllegal {
                AnyIllegal::$kind(why)
            }
        })*
    };
}

kinds! {
    Versus(Versus) = "tetris-versus",
    Arena(Arena) = "snake-arena",
    Turns(Turns) = "match3-turns",
    OnetRace(Race<Onet>) = "onet-race",
    TetrisRace(Race<Tetris>) = "tetris-race",
    Match3Race(Race<Match3>) = "match3-race",
    SnakeRace(Race<Snake>) = "snake-race",
}

/// Evaluates an expression with a name bound to what an [`AnyRound`] or a [`RoundConfig`] holds.
macro_rules! with_kind {
    ($any:expr, $own:ident => $body:expr) => {
        match $any {
            Self::Versus($own) => $body,
            Self::Arena($own) => $body,
            Self::Turns($own) => $body,
            Self::OnetRace($own) => $body,
            Self::TetrisRace($own) => $body,
            Self::Match3Race($own) => $body,
            Self::SnakeRace($own) => $body,
        }
    };
}

pub(crate) use with_kind;
