//! How a match stands, for its last score card and for the tally.

use std::{cmp::Ordering, collections::BTreeMap};

use arcade_match::Contest;
use grid_core::{
    Game, Named, Status,
    matches::{Match, Seat},
};

use super::{players::Players, stage::Stage};
use crate::{
    games::matches,
    play::match_view::{MatchResult, SeatResult},
    store::{Fate, MatchOutcome},
    text::{Language, Phrase},
};

impl Stage {
    pub(super) fn result(&self, contest: &Contest, language: Language) -> MatchResult {
        let (round, standings) = (contest.round(), contest.standings());
        let seat_result = |seat: Seat| {
            let board = self.board(seat);
            let lead = board.hud(round, seat, language).stats.into_iter().next();
            let first = matches::finishing_time(round, seat, language).or(lead);
            SeatResult {
                seat,
                name: self.players.name(seat, language),
                colour: self.players.0[seat.index()].colour,
                is_local: self.players.is_local(seat),
                skill: self.players.skill(seat),
                wins: contest.wins(seat),
                place: standings.places()[seat.index()],
                facts: first.into_iter().chain(board.facts(round, language)).collect(),
            }
        };
        let seats: Vec<_> = self.players.seats().map(seat_result).collect();
        let wins: Vec<_> = seats.iter().map(|seat| seat.wins.to_string()).collect();
        let headline = match contest.status() {
            Status::Playing => language.say(Phrase::Unfinished).into(),
            _ => self.players.verdict(Phrase::WinsMatch, contest.winner(), language),
        };
        MatchResult { winner: contest.winner(), headline, score_line: wins.join(" – "), seats }
    }
}

/// How it went for the people at this machine, if there are any.
pub(super) fn status(contest: &Contest, players: &Players) -> Status {
    let is_others = |winner| !players.is_local(winner) && players.local().next().is_some();
    if contest.winner().is_some_and(is_others) { Status::Lost } else { contest.status() }
}

/// A match counts if one person has played it out. Of several bots of one level, the best placed
/// is the one to beat.
pub(super) fn outcome(contest: &Contest, players: &Players, is_assisted: bool) -> MatchOutcome {
    let (standings, mut against) = (contest.standings(), BTreeMap::new());
    let place = |seat: Seat| standings.places()[seat.index()];
    let people: Vec<_> = players.local().collect();
    if let [own] = people[..]
        && contest.status().is_over()
        && !is_assisted
    {
        for (seat, skill) in players.seats().filter_map(|seat| Some((seat, players.skill(seat)?))) {
            let fate = match place(own).cmp(&place(seat)) {
                Ordering::Less => Fate::Won,
                Ordering::Equal => Fate::Drawn,
                Ordering::Greater => Fate::Lost,
            };
            let worst = against.entry(skill.name().to_owned()).or_insert(fate);
            *worst = fate.min(*worst);
        }
    }
    MatchOutcome { kind: contest.config().round.kind().into(), against }
}
