//! "Can it be won, and how hard is it?", answered in words.

use grid_core::Ticks;

use super::appraisal::Appraisal;
use crate::{
    rating::{Difficulty, Proposal, Proposed, Rating, Verdict},
    text::{self, Language, Phrase},
};

#[derive(Clone, Debug)]
pub struct Report {
    pub outlook: Outlook,
    pub headline: &'static str,
    pub detail: String,
    /// From 1 to [`HARDEST`](Self::HARDEST), with its name.
    pub difficulty: Option<(u8, &'static str)>,
    /// The limits and the stars that [`Tool::Apply`](crate::input::Tool::Apply) would set.
    pub proposal: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outlook {
    /// The bots are so far, from 0 to 1.
    Working(f32),
    Good,
    Unknown,
    Bad,
}

impl Report {
    pub const HARDEST: u8 = 4;

    /// A draft that cannot be played has no appraisal.
    pub(super) fn of(appraisal: Option<&Appraisal>, language: Language) -> Self {
        let asking = |outlook, detail| Self {
            outlook,
            headline: language.say(Phrase::TestQuestion),
            detail: language.say(detail).into(),
            difficulty: None,
            proposal: None,
        };
        match appraisal.map(|appraisal| (appraisal.rating(), appraisal.progress())) {
            None => asking(Outlook::Unknown, Phrase::TestMendFirst),
            Some((None, progress)) => asking(Outlook::Working(progress), Phrase::TestWorking),
            Some((Some(rating), _)) => Self::of_rating(rating, language),
        }
    }

    fn of_rating(rating: &Rating, language: Language) -> Self {
        let say = |phrase| language.say(phrase).into();
        let (outlook, headline, detail) = match rating.verdict {
            Verdict::Winnable => (Outlook::Good, Phrase::TestWinnable, say(Phrase::TestProved)),
            Verdict::Won { wins, games } => {
                let gaps = [("wins", wins.into()), ("count", games.into())];
                (Outlook::Good, Phrase::TestWinnable, language.fill(Phrase::TestWins, &gaps))
            }
            Verdict::NeverWon { games } => {
                (Outlook::Unknown, Phrase::TestNeverWon, language.count(Phrase::TestLosses, games))
            }
            Verdict::Impossible => (Outlook::Bad, Phrase::TestImpossible, say(Phrase::TestNoWay)),
            Verdict::TooLong => (Outlook::Unknown, Phrase::TestNeverWon, say(Phrase::TestTooLong)),
            Verdict::NoGoal => (Outlook::Unknown, Phrase::TestNoGoal, say(Phrase::TestSetAGoal)),
        };
        let difficulty = rating.difficulty.map(|difficulty| match difficulty {
            Difficulty::Easy => (1, language.say(Phrase::TestEasy)),
            Difficulty::Medium => (2, language.say(Phrase::TestMedium)),
            Difficulty::Hard => (3, language.say(Phrase::TestHard)),
            Difficulty::VeryHard => (Self::HARDEST, language.say(Phrase::TestVeryHard)),
        });
        let parts = Vec::from_iter(rating.proposals.iter().map(|it| in_words(it, language)));
        let proposal = (!parts.is_empty()).then(|| parts.join(" · "));
        Self { outlook, headline: language.say(headline), detail, difficulty, proposal }
    }
}

fn in_words(proposal: &Proposal, language: Language) -> String {
    let number = |number: u32| language.number(number.into());
    let (label, value) = match (proposal.key, &proposal.value) {
        (_, Proposed::Stars(scores)) => (Phrase::GuideStars, scores.map(number).join(" / ")),
        ("seconds", &Proposed::Number(it)) => (Phrase::Time, text::clock(Ticks::from_secs(it))),
        ("par", &Proposed::Number(moves)) => (Phrase::EditorPar, number(moves)),
        (_, &Proposed::Number(moves)) => (Phrase::EditorMoves, number(moves)),
    };
    format!("{}: {value}", language.say(label))
}
