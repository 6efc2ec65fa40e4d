//! The stage as a painter is given it.

use arcade_match::{AnyRound, Contest, Who};
use grid_core::{
    Game, Ticks,
    matches::{Match, Seat, Standings},
};

use super::stage::{Ending, Stage, count_in, count_of};
use crate::{
    game_kit::{Hud, Meter, Stat},
    games::matches,
    play::match_view::{Attack, Garbage, MatchPhase, MatchView, SeatView, TurnView},
    text::{Language, Phrase},
};

impl Stage {
    pub(super) fn view<'a>(
        &'a self,
        contest: &'a Contest,
        tick_fraction: f32,
        language: Language,
    ) -> MatchView<'a> {
        let (round, main) = (contest.round(), self.main_seat(contest));
        let seat_view = |seat| self.seat_view(contest, seat, tick_fraction, language);
        let mut seats: Vec<_> = self.players.seats().map(seat_view).collect();
        let ahead = if self.ending.is_some() { round.winner() } else { leader(round, &seats) };
        if let Some(seat) = ahead {
            seats[seat.index()].is_ahead = true;
        }
        MatchView {
            seats,
            shared: self.has_shared_board().then(|| self.scene(contest, main, tick_fraction)),
            main: main.index(),
            wins_needed: contest.config().wins,
            round: contest.round_number() + 1,
            clock: Meter::clock(matches::clock_of(round, main), Some(self.whole_clock)),
            has_garbage: matches!(round, AnyRound::Versus(_)),
            attacks: attacks(round, tick_fraction),
            turn: self.turn(round),
            phase: self.phase(contest),
            hurry: None,
            headline: self.headline(round, language),
        }
    }

    pub(super) fn hud(&self, contest: &Contest, language: Language) -> Hud {
        let seat = self.main_seat(contest);
        self.board(seat).hud(contest.round(), seat, language)
    }

    fn headline(&self, round: &AnyRound, language: Language) -> String {
        match (self.ending, round) {
            (Some(Ending { is_last, winner, .. }), _) => {
                let phrase = if is_last { Phrase::WinsMatch } else { Phrase::WinsRound };
                self.players.verdict(phrase, winner, language)
            }
            (None, AnyRound::Turns(turns)) if !round.status().is_over() => {
                self.players.say_of(turns.turn(), Phrase::WhoseTurn, language)
            }
            (None, _) => String::new(),
        }
    }

    fn phase(&self, contest: &Contest) -> MatchPhase {
        let Some(Ending { is_last, winner, age }) = self.ending else {
            let (count, progress) = match matches::own_countdown(contest.round()) {
                Some(left) => count_in(left, Ticks::from_secs(1)),
                None => count_of(contest),
            };
            return if count > 0 {
                MatchPhase::Countdown { count, progress }
            } else {
                MatchPhase::Playing
            };
        };
        let (winner, age) = (winner.map(Seat::index), age.as_secs_f32());
        if is_last {
            return MatchPhase::Over { winner, age };
        }
        let is_awaited = self.players.local().any(|seat| !contest.is_ready(seat));
        MatchPhase::RoundOver { winner, age, takes_press: is_awaited && self.card_takes_press() }
    }

    fn turn(&self, round: &AnyRound) -> Option<TurnView> {
        let AnyRound::Turns(turns) = round else { return None };
        Some(TurnView {
            seat: turns.turn().index(),
            swaps_left: turns.swaps_left().into(),
            round: turns.round().into(),
            rounds: turns.rounds().into(),
            change: self.turn_change.map_or(1.0, |change| change.progress()),
        })
    }

    fn seat_view<'a>(
        &'a self,
        contest: &'a Contest,
        seat: Seat,
        tick_fraction: f32,
        language: Language,
    ) -> SeatView<'a> {
        let (round, board) = (contest.round(), self.board(seat));
        let (player, notes) = (&self.players.0[seat.index()], self.notes[seat.index()]);
        let hud = board.hud(round, seat, language);
        let is_finished = matches::has_reached_end(round, seat);
        let is_out = matches::is_out(round, seat) || contest.has_resigned(seat);
        // A racer who has stopped may yet be passed, or stay ahead.
        let is_placed = self.ending.is_some() || (is_out && !contest.config().round.is_race());
        let is_person = matches!(player.who, Who::Human | Who::Remote);
        SeatView {
            name: self.players.name(seat, language),
            colour: player.colour,
            is_local: self.players.is_local(seat),
            is_bot: matches!(player.who, Who::Bot(_) | Who::Program),
            is_ghost: matches!(player.who, Who::Ghost(_)),
            wins: notes.wins,
            scene: (!self.has_shared_board()).then(|| self.scene(contest, seat, tick_fraction)),
            figure: hud.stats.first().cloned().unwrap_or_else(|| Stat::new("", "")),
            hud,
            progress: board.progress(round),
            is_ahead: false,
            is_in_danger: self.is_seat_in_danger(contest, seat),
            is_to_move: matches!(round, AnyRound::Turns(turns) if turns.turn() == seat)
                && self.ending.is_none(),
            is_out,
            is_finished,
            place: is_placed.then(|| round.standings().places()[seat.index()]),
            is_ready: self.ending.is_some_and(|it| !it.is_last)
                && (!is_person || contest.is_ready(seat)),
            garbage: garbage(round, seat),
            risen: notes.risen,
            cancelled: notes.cancelled,
            state: None,
            emote: None,
        }
    }
}

/// On the way to a goal it is whoever is furthest. Where the last alive wins, nobody leads.
fn leader(round: &AnyRound, seats: &[SeatView]) -> Option<Seat> {
    let way = |seat: Seat| seats[seat.index()].progress.map(f32::to_bits);
    match round {
        _ if round.status().is_over() => None,
        AnyRound::Versus(_) | AnyRound::Arena(_) => None,
        _ if way(Seat(0)).is_some() => Standings::by_merit(seats.len(), way).leader(),
        _ => round.standings().leader(),
    }
}

fn attacks(round: &AnyRound, tick_fraction: f32) -> Vec<Attack> {
    let AnyRound::Versus(versus) = round else { return Vec::new() };
    let flying = versus.travelling().iter().filter(|_| !versus.status().is_over());
    let shown = flying.map(|&attack| Attack {
        from: attack.from.index(),
        to: attack.to.index(),
        rows: attack.rows,
        progress: versus.progress(attack, tick_fraction),
    });
    shown.collect()
}

fn garbage(round: &AnyRound, seat: Seat) -> Vec<Garbage> {
    let AnyRound::Versus(versus) = round else { return Vec::new() };
    let waiting = versus.board(seat).map_or(&[][..], |game| game.waiting_garbage()).iter();
    let coming = versus.travelling().iter().filter(|attack| attack.to == seat);
    (waiting.map(|garbage| Garbage { rows: garbage.rows(), is_ready: true }))
        .chain(coming.map(|attack| Garbage { rows: attack.rows, is_ready: false }))
        .collect()
}
