//! Where each solo game is found within a match.

use arcade_match::{AnyEvent, AnyIllegal, AnyMove, AnyRound};
use grid_core::{
    Game, Status,
    matches::{RaceEvent, RaceIllegal, Seat},
};
use match3::{
    Match3,
    turns::{TurnsEvent, TurnsIllegal},
};
use onet_path::Onet;
use snake::Snake;
use tetris::{
    Goal, Tetris,
    versus::{VersusEvent, VersusIllegal},
};

use crate::{
    game_kit::{Meter, Stat},
    games::{blocks, scene::HasScene, sushi::SushiPresenter},
    text::{Language, Phrase},
};

/// A game whose boards are played on in matches. Each `None` means that the thing is another's.
pub(super) trait Seated: HasScene<Action: Into<AnyMove>> {
    fn board(round: &AnyRound, seat: Seat) -> Option<&Self>;
    fn event(event: AnyEvent, seat: Seat) -> Option<Self::Event>;
    fn refusal(own: AnyMove, why: &AnyIllegal) -> Option<(Self::Action, &Self::Illegal)>;

    /// The way to its goal, if it has one.
    fn way(&self) -> Option<Way>;

    /// The one deed that is its goal, and whether it is done.
    fn feat(&self, _: Language) -> Option<Stat> {
        None
    }

    /// The points that the picture has come to.
    fn shown_score(&self, _: &Self::Presenter) -> u64 {
        self.score()
    }

    /// Whether a picture at rest differs from the rules.
    fn is_misshown(&self, _: &Self::Presenter) -> bool {
        false
    }
}

pub(super) struct Way {
    /// From 0 to 1.
    pub done: f32,
    /// What is left, where one figure tells it.
    pub left: Option<(Phrase, u64)>,
}

impl Way {
    fn counted(label: Phrase, left: u64, whole: u64) -> Self {
        let done = Meter::towards(whole.saturating_sub(left), whole).fraction;
        Self { done, left: Some((label, left)) }
    }
}

fn raced<E>(event: RaceEvent<E>, seat: Seat) -> Option<E> {
    match event {
        RaceEvent::Board(own, event) if own == seat => Some(event),
        _ => None,
    }
}

impl Seated for Onet {
    fn board(round: &AnyRound, seat: Seat) -> Option<&Self> {
        if let AnyRound::OnetRace(race) = round { race.board(seat) } else { None }
    }

    fn event(event: AnyEvent, seat: Seat) -> Option<Self::Event> {
        if let AnyEvent::OnetRace(event) = event { raced(event, seat) } else { None }
    }

    fn refusal(own: AnyMove, why: &AnyIllegal) -> Option<(Self::Action, &Self::Illegal)> {
        match (own, why) {
            (AnyMove::Onet(own), AnyIllegal::OnetRace(RaceIllegal::Board(why))) => Some((own, why)),
            _ => None,
        }
    }

    /// A stage to come is taken to be as large as those so far.
    fn way(&self) -> Option<Way> {
        let left = self.tiles_left() as u64;
        let way = Way::counted(Phrase::TilesLeft, left, left + 2 * self.steps());
        Some(Way { done: way.done * self.stage() as f32 / self.stages() as f32, ..way })
    }
}

impl Seated for Tetris {
    fn board(round: &AnyRound, seat: Seat) -> Option<&Self> {
        match round {
            AnyRound::Versus(versus) => versus.board(seat),
            AnyRound::TetrisRace(race) => race.board(seat),
            _ => None,
        }
    }

    fn event(event: AnyEvent, seat: Seat) -> Option<Self::Event> {
        match event {
            AnyEvent::Versus(VersusEvent::Board(own, event)) if own == seat => Some(event),
            AnyEvent::TetrisRace(event) => raced(event, seat),
            _ => None,
        }
    }

    fn refusal(own: AnyMove, why: &AnyIllegal) -> Option<(Self::Action, &Self::Illegal)> {
        match (own, why) {
            (
                AnyMove::Tetris(own),
                AnyIllegal::Versus(VersusIllegal::Board(why))
                | AnyIllegal::TetrisRace(RaceIllegal::Board(why)),
            ) => Some((own, why)),
            _ => None,
        }
    }

    fn feat(&self, language: Language) -> Option<Stat> {
        blocks::feat(self, language)
    }

    fn way(&self) -> Option<Way> {
        let Goal::Rows(rows) = self.goal()? else {
            return Some(Way { done: f32::from(self.status() == Status::Won), left: None });
        };
        Some(Way::counted(Phrase::BlocksRowsLeft, self.rows_to_go()?.into(), rows.into()))
    }
}

impl Seated for Match3 {
    fn board(round: &AnyRound, seat: Seat) -> Option<&Self> {
        match round {
            AnyRound::Turns(turns) => Some(turns.board()),
            AnyRound::Match3Race(race) => race.board(seat),
            _ => None,
        }
    }

    fn event(event: AnyEvent, seat: Seat) -> Option<Self::Event> {
        match event {
            AnyEvent::Turns(TurnsEvent::Board(_, event)) => Some(event),
            AnyEvent::Match3Race(event) => raced(event, seat),
            _ => None,
        }
    }

    fn refusal(own: AnyMove, why: &AnyIllegal) -> Option<(Self::Action, &Self::Illegal)> {
        match (own, why) {
            (
                AnyMove::Match3(own),
                AnyIllegal::Turns(TurnsIllegal::Board(why))
                | AnyIllegal::Match3Race(RaceIllegal::Board(why)),
            ) => Some((own, why)),
            _ => None,
        }
    }

    fn way(&self) -> Option<Way> {
        let goals = self.goals().len();
        let shares = self.goals().map(|it| Meter::towards(it.done.into(), it.target.into()));
        let done: f32 = shares.map(|meter| meter.fraction).sum();
        (goals > 0).then(|| Way { done: done / goals as f32, left: None })
    }

    fn shown_score(&self, presenter: &SushiPresenter) -> u64 {
        presenter.score()
    }

    fn is_misshown(&self, presenter: &SushiPresenter) -> bool {
        presenter.score() != self.score() || presenter.view().grid() != self.view().grid()
    }
}

impl Seated for Snake {
    fn board(round: &AnyRound, seat: Seat) -> Option<&Self> {
        if let AnyRound::SnakeRace(race) = round { race.board(seat) } else { None }
    }

    fn event(event: AnyEvent, seat: Seat) -> Option<Self::Event> {
        if let AnyEvent::SnakeRace(event) = event { raced(event, seat) } else { None }
    }

    fn refusal(own: AnyMove, why: &AnyIllegal) -> Option<(Self::Action, &Self::Illegal)> {
        match (own, why) {
            (AnyMove::Snake(own), AnyIllegal::SnakeRace(RaceIllegal::Board(why))) => {
                Some((own, why))
            }
            _ => None,
        }
    }

    fn way(&self) -> Option<Way> {
        let target = u64::from(self.target()?);
        Some(Way::counted(Phrase::SnakeApplesToGo, target.saturating_sub(self.score()), target))
    }
}
