//! All that is in motion or heard in a match, whether it is played or watched.

use std::{mem, time::Duration};

use arcade_match::{AnyEvent, AnyRound, Contest, ContestEvent};
use grid_core::{
    Game, Ticks,
    matches::{Match, Seat, SeriesEvent},
};
use match3::turns::TurnsEvent;
use tetris::versus::VersusEvent;

use super::players::Players;
use crate::{
    game_kit::{Ageing, Timed, ms},
    games::{
        Scene,
        matches::{self, MatchBoard},
    },
    sound::Effect,
};

/// How long a score card stays when nobody is there to leave it.
pub(super) const CARD_SHOWN: Duration = ms(2500);
/// Keys that were meant for play must not skip the rest of the round, or its score card.
pub(super) const PRESS_GUARD: Duration = ms(700);
const ROWS_NOTED: Duration = ms(600);
const TURN_CHANGE: Duration = ms(700);
const COUNTS: u32 = 3;
const WARNING_SECONDS: u32 = 5;

pub(super) struct Stage {
    pub players: Players,
    boards: Vec<Box<dyn MatchBoard>>,
    round_number: u32,
    events: Vec<AnyEvent>,
    /// By seat.
    pub notes: Vec<SeatNotes>,
    pub turn_change: Option<Timed<()>>,
    /// Only once it is confirmed.
    pub ending: Option<Ending>,
    /// The most time that the round's clock has been seen to have.
    pub whole_clock: Ticks,
    /// The countdown's figure and the clock's seconds, as they were last heard.
    heard: (u32, Option<u32>),
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct SeatNotes {
    pub wins: u8,
    pub risen: Option<Timed<u32>>,
    pub cancelled: Option<Timed<u32>>,
    was_playing: bool,
}

/// The end of a round.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ending {
    pub is_last: bool,
    /// Of the match, if this round is its last.
    pub winner: Option<Seat>,
    pub age: Duration,
}

/// A countdown's figure, and how far that has got, from 0 to 1. The figure is 0 once it is over.
pub(super) fn count_in(left: Ticks, beat: Ticks) -> (u32, f32) {
    let counts = left.0 as f32 / beat.0 as f32;
    (counts.ceil() as u32, counts.ceil() - counts)
}

pub(super) fn count_of(contest: &Contest) -> (u32, f32) {
    count_in(contest.countdown(), Ticks(Contest::COUNTDOWN.0 / COUNTS))
}

impl Stage {
    /// Shows the match as it stands, with nothing in motion.
    pub(super) fn new(players: Players, shown: &Contest, confirmed: &Contest) -> Self {
        let colours: Vec<_> = players.0.iter().map(|player| player.colour).collect();
        let local: Vec<_> = players.local().collect();
        let mut stage = Self {
            boards: matches::boards_of(shown.round(), &colours, &local),
            round_number: shown.round_number(),
            events: Vec::new(),
            notes: vec![SeatNotes::default(); colours.len()],
            turn_change: None,
            ending: None,
            whole_clock: Ticks::ZERO,
            heard: (0, None),
            players,
        };
        stage.follow(shown, confirmed, &mut Vec::new());
        stage.heard.0 = 0;
        stage
    }

    pub(super) fn deal(&mut self) {
        self.boards.iter_mut().for_each(|board| board.deal());
    }

    pub(super) fn has_shared_board(&self) -> bool {
        self.boards.len() == 1
    }

    pub(super) fn board(&self, seat: Seat) -> &dyn MatchBoard {
        &*self.boards[seat.index().min(self.boards.len() - 1)]
    }

    pub(super) fn board_mut(&mut self, seat: Seat) -> &mut dyn MatchBoard {
        let index = seat.index().min(self.boards.len() - 1);
        &mut *self.boards[index]
    }

    /// The seat that is to move, or else the first person's.
    pub(super) fn main_seat(&self, contest: &Contest) -> Seat {
        match contest.round() {
            AnyRound::Turns(turns) => turns.turn(),
            _ => self.players.local().next().unwrap_or(Seat(0)),
        }
    }

    pub(super) fn scene<'a>(
        &'a self,
        contest: &'a Contest,
        seat: Seat,
        tick_fraction: f32,
    ) -> Scene<'a> {
        // A board that does not tick would tremble between two ticks.
        let is_still = contest.countdown() > Ticks::ZERO || contest.round().status().is_over();
        self.board(seat).scene(contest.round(), if is_still { 0.0 } else { tick_fraction })
    }

    pub(super) fn is_busy(&self) -> bool {
        self.boards.iter().any(|board| board.is_busy())
    }

    pub(super) fn is_in_danger(&self, contest: &Contest) -> bool {
        self.players
            .seats()
            .any(|seat| self.is_heard(seat) && self.is_seat_in_danger(contest, seat))
    }

    pub(super) fn is_seat_in_danger(&self, contest: &Contest, seat: Seat) -> bool {
        let round = contest.round();
        self.ending.is_none() && round.is_playing(seat) && self.board(seat).is_in_danger(round)
    }

    /// Whether the score card has been up for long enough to be left.
    pub(super) fn card_takes_press(&self) -> bool {
        self.ending.is_some_and(|ending| !ending.is_last && ending.age >= PRESS_GUARD)
    }

    /// Takes the events of a move or a tick, and leaves none.
    pub(super) fn show(
        &mut self,
        shown: &Contest,
        confirmed: &Contest,
        events: &mut Vec<ContestEvent>,
        sounds: &mut Vec<Effect>,
    ) {
        if shown.round_number() != self.round_number {
            events.clear();
            *self = Self::new(self.players.clone(), shown, confirmed);
            return self.deal();
        }
        let mut own = mem::take(&mut self.events);
        own.extend(events.drain(..).filter_map(|event| match event {
            SeriesEvent::Round(event) => Some(event),
            _ => None,
        }));
        self.on_boards(sounds, &mut |board, sounds| board.show(shown.round(), &own, sounds));
        own.drain(..).for_each(|event| sounds.extend(self.note(event)));
        self.events = own;
        self.follow(shown, confirmed, sounds);
    }

    pub(super) fn doubt(&mut self) {
        self.boards.iter_mut().for_each(|board| board.doubt());
    }

    pub(super) fn animate(
        &mut self,
        shown: &Contest,
        confirmed: &Contest,
        elapsed: Duration,
        sounds: &mut Vec<Effect>,
    ) {
        self.on_boards(sounds, &mut |board, sounds| board.animate(shown.round(), elapsed, sounds));
        for notes in &mut self.notes {
            notes.risen.age(elapsed);
            notes.cancelled.age(elapsed);
        }
        self.turn_change.age(elapsed);
        self.ending.iter_mut().for_each(|ending| ending.age += elapsed);
        self.follow_ending(confirmed, sounds);
    }

    /// Only people hear their boards. With nobody there, the first seat stands in.
    fn is_heard(&self, seat: Seat) -> bool {
        self.players.is_local(seat) || (seat == Seat(0) && self.players.local().next().is_none())
    }

    fn on_boards(
        &mut self,
        sounds: &mut Vec<Effect>,
        act: &mut dyn FnMut(&mut dyn MatchBoard, &mut Vec<Effect>),
    ) {
        for seat in Seat::all(self.boards.len()) {
            let before = sounds.len();
            act(self.board_mut(seat), sounds);
            if !self.has_shared_board() && !self.is_heard(seat) {
                sounds.truncate(before);
            }
        }
    }

    /// Shows what happened between the boards. Returns its sound, if it concerns a listener.
    fn note(&mut self, event: AnyEvent) -> Option<Effect> {
        let (seat, effect) = match event {
            AnyEvent::Versus(VersusEvent::Sent(attack)) if self.is_heard(attack.from) => {
                (attack.from, Effect::Attack)
            }
            AnyEvent::Versus(
                VersusEvent::Sent(attack) | VersusEvent::Redirected { attack, .. },
            ) => (attack.to, Effect::Incoming),
            AnyEvent::Versus(VersusEvent::Cancelled { seat, rows, .. }) => {
                self.notes.get_mut(seat.index())?.cancelled = Some(Timed::new(rows, ROWS_NOTED));
                (seat, Effect::Crack)
            }
            AnyEvent::Versus(VersusEvent::Risen { seat, rows, .. }) => {
                self.notes.get_mut(seat.index())?.risen = Some(Timed::new(rows, ROWS_NOTED));
                (seat, Effect::Rise)
            }
            AnyEvent::Turns(TurnsEvent::ExtraSwap(seat)) => (seat, Effect::Prize),
            AnyEvent::Turns(TurnsEvent::OutOfTime(seat)) => (seat, Effect::Refuse),
            AnyEvent::Turns(TurnsEvent::TurnBegan { seat, .. }) => {
                self.turn_change = Some(Timed::new((), TURN_CHANGE));
                (seat, Effect::YourTurn)
            }
            _ => return None,
        };
        self.is_heard(seat).then_some(effect)
    }

    /// This is read from the state and not from events, so that it holds through a rollback.
    fn follow(&mut self, shown: &Contest, confirmed: &Contest, sounds: &mut Vec<Effect>) {
        let round = shown.round();
        let clock = matches::clock_of(round, self.main_seat(shown));
        self.whole_clock = self.whole_clock.max(clock.unwrap_or_default());
        let now = (count_of(shown).0, clock.map(Ticks::secs_rounded_up));
        let before = mem::replace(&mut self.heard, now);
        if now.0 != before.0 {
            sounds.push(if now.0 == 0 { Effect::Go } else { Effect::Count });
        } else if now.1 < before.1 && matches!(now.1, Some(1..=WARNING_SECONDS)) {
            sounds.push(Effect::Warning);
        }

        for seat in self.players.seats() {
            let is_other = !self.is_heard(seat) && !self.has_shared_board();
            let notes = &mut self.notes[seat.index()];
            let was_playing = mem::replace(&mut notes.was_playing, round.is_playing(seat));
            if was_playing && !notes.was_playing && is_other && !round.status().is_over() {
                sounds.push(Effect::Knockout);
            }
        }
        self.follow_ending(confirmed, sounds);
    }

    /// A cascade is shown to its end before anything says what it has decided.
    fn follow_ending(&mut self, confirmed: &Contest, sounds: &mut Vec<Effect>) {
        let has_cascades =
            matches!(confirmed.round(), AnyRound::Turns(_) | AnyRound::Match3Race(_));
        if has_cascades && self.is_busy() {
            return;
        }
        for (seat, notes) in self.players.seats().zip(&mut self.notes) {
            notes.wins = confirmed.wins(seat);
        }
        let is_last = confirmed.status().is_over();
        let is_over =
            confirmed.is_between_rounds() && confirmed.round_number() == self.round_number;
        if (is_last || is_over) && self.ending.is_none_or(|ending| ending.is_last != is_last) {
            let winner = if is_last { confirmed.winner() } else { confirmed.round().winner() };
            self.ending = Some(Ending { is_last, winner, age: Duration::ZERO });
            // The match's end has a tune of its own.
            let is_won = winner.is_some_and(|seat| self.is_heard(seat));
            sounds.extend((!is_last).then_some(if is_won {
                Effect::RoundWon
            } else {
                Effect::RoundLost
            }));
        }
    }
}
