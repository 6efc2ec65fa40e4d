use grid_core::matches::{Series, SeriesConfig, SeriesEvent, SeriesIllegal, SeriesMove};

use crate::{
    any_move::AnyMove,
    kinds::{AnyEvent, AnyIllegal, AnyRound, RoundConfig},
};

/// A whole match, of one round or several.
pub type Contest = Series<AnyRound>;
pub type ContestConfig = SeriesConfig<RoundConfig>;
pub type ContestMove = SeriesMove<AnyMove>;
pub type ContestEvent = SeriesEvent<AnyEvent>;
pub type ContestIllegal = SeriesIllegal<AnyIllegal>;
