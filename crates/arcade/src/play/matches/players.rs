//! Who sits where, and what they are called.

use std::sync::Arc;

use arcade_match::{Player, Who};
use grid_core::matches::{Seat, Skill};

use crate::text::{Language, Phrase};

pub fn skill_title(skill: Skill) -> Phrase {
    match skill {
        Skill::Easy => Phrase::EasyBot,
        Skill::Normal => Phrase::NormalBot,
        Skill::Hard => Phrase::HardBot,
        Skill::Best => Phrase::BestBot,
        Skill::Random => Phrase::RandomBot,
        _ => Phrase::Bot,
    }
}

/// One for each seat of a match.
#[derive(Clone, Debug)]
pub(super) struct Players(pub Arc<[Player]>);

impl Players {
    pub(super) fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.0.len())
    }

    pub(super) fn who(&self, seat: Seat) -> Option<&Who> {
        self.0.get(seat.index()).map(|player| &player.who)
    }

    pub(super) fn is_local(&self, seat: Seat) -> bool {
        matches!(self.who(seat), Some(Who::Human))
    }

    pub(super) fn skill(&self, seat: Seat) -> Option<Skill> {
        if let Who::Bot(skill) = self.who(seat)? { Some(*skill) } else { None }
    }

    /// Whether anyone plays from another machine.
    pub(super) fn has_remote(&self) -> bool {
        self.0.iter().any(|player| player.who == Who::Remote)
    }

    /// The same, with our best bot in the seat of each program.
    pub(super) fn with_stand_ins(&self) -> Self {
        let seated = |player: &Player| match player.who {
            Who::Program => Player { name: None, who: Who::Bot(Skill::Best), ..*player },
            _ => player.clone(),
        };
        Self(self.0.iter().map(seated).collect())
    }

    /// The seats of the people at this machine.
    pub(super) fn local(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|&seat| self.is_local(seat))
    }

    /// A phrase whose one gap is a seat's name.
    pub(super) fn say_of(&self, seat: Seat, phrase: Phrase, language: Language) -> String {
        language.fill(phrase, &[("name", self.name(seat, language).into())])
    }

    /// That phrase of the winner, or that it is a draw.
    pub(super) fn verdict(&self, wins: Phrase, winner: Option<Seat>, language: Language) -> String {
        match winner {
            Some(seat) => self.say_of(seat, wins, language),
            None => language.say(Phrase::MatchDrawn).into(),
        }
    }

    /// Bots of one level are told apart by the numbers of their seats.
    pub(super) fn name(&self, seat: Seat, language: Language) -> String {
        let (number, skill) = (seat.index() + 1, self.skill(seat));
        match self.0.get(seat.index()) {
            Some(Player { name: Some(name), .. }) => name.to_string(),
            Some(Player { who: Who::Ghost(_), .. }) => language.say(Phrase::GhostSeat).into(),
            Some(Player { who: Who::Program, .. }) => language.say(Phrase::Bot).into(),
            Some(Player { who: Who::Bot(own), .. }) => {
                let title = language.say(skill_title(*own));
                let has_twin = self.seats().any(|it| it != seat && self.skill(it) == skill);
                if has_twin { format!("{title} {number}") } else { title.into() }
            }
            _ => language.count(Phrase::PlayerNumbered, number),
        }
    }
}
