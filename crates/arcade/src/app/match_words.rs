//! What every painter says of a match, and which of its boards they show large.

use crate::{
    game_kit::{Stat, StatRole},
    play::{Hurry, MatchPhase, MatchView, SeatView},
    text::{Language, Phrase},
};

impl MatchPhase {
    /// The seconds for which the deciding blow is left in sight, before a card covers it.
    pub const CARD_DELAY: f32 = 0.45;
}

impl Hurry {
    pub fn phrase(self) -> Phrase {
        match self {
            Self::Offered => Phrase::SkipToResult,
            Self::Running => Phrase::SkippingToResult,
        }
    }
}

impl SeatView<'_> {
    /// Its place, or why it no longer plays.
    pub fn standing(&self, language: Language) -> Option<String> {
        match self.place {
            Some(place) => Some(language.count(Phrase::PlaquePlace, place)),
            None if self.is_out => Some(language.say(Phrase::PlaqueOut).into()),
            None => self.is_finished.then(|| language.say(Phrase::PlaqueFinished).into()),
        }
    }

    /// The figures that its player needs besides the leading one. Those that decide the game come
    /// first, and those that come and go are left out.
    pub fn lesser_figures(&self, language: Language) -> Vec<Stat> {
        let mut figures = self.hud.figures(language);
        figures.retain(|stat| stat.gauge.is_none() && stat.label != self.figure.label);
        let decides = |stat: &Stat| stat.role == StatRole::Lead || stat.goal.is_some();
        let (mut first, rest): (Vec<_>, Vec<_>) = figures.into_iter().partition(decides);
        first.extend(rest);
        first
    }

    /// The rows of garbage that are on their way to it, or wait to rise.
    pub fn rows_waiting(&self) -> u32 {
        self.garbage.iter().map(|garbage| garbage.rows).sum()
    }
}

impl MatchView<'_> {
    /// The round, unless there can be only one.
    pub fn round_in_words(&self, language: Language) -> Option<String> {
        if let Some(turn) = &self.turn {
            let counts = [("round", turn.round.into()), ("count", turn.rounds.into())];
            return Some(language.fill(Phrase::BannerRoundOf, &counts));
        }
        (self.wins_needed > 1 || self.round > 1)
            .then(|| language.count(Phrase::BannerRound, self.round))
    }

    /// A race's goal in a sentence, to be read during the count.
    pub fn goal(&self) -> Option<&str> {
        let seat = &self.seats[self.main];
        seat.progress.map(|_| &*seat.hud.goal)
    }

    /// Whether the outer fifth of the board must stay in sight during the count.
    pub fn has_starts_round_the_edge(&self) -> bool {
        self.shared.is_some() && self.turn.is_none()
    }

    /// The seats whose boards are shown large, and then the others. Those who play here have the
    /// large ones; if nobody does, all have. On a shared board no seat has one.
    pub fn large_and_small(&self) -> (Vec<usize>, Vec<usize>) {
        let is_watched = self.seats.iter().all(|seat| !seat.is_local);
        (0..self.seats.len())
            .partition(|&seat| self.shared.is_none() && (is_watched || self.seats[seat].is_local))
    }
}
