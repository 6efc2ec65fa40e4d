use std::{fmt, mem, sync::Arc, time::Duration};

use arcade_match::{AnyMove, AnyRound, ContestEvent, ContestMove};
use grid_core::{
    Game, Ticks, limits,
    matches::{MOVES_PER_TICK, Match, Seat, SeriesIllegal, SeriesMove},
};

use crate::{
    game_kit::Gesture,
    games::matches,
    input::touch::{Phase, Touch},
    play::{
        match_view::Hurry,
        matches::{
            hands::Hands,
            players::Players,
            source::MatchSource,
            stage::{PRESS_GUARD, Stage},
        },
        traits::Setup,
    },
    settings::Settings,
    sound::Effect,
};

/// It gives a source the moves of the people at this machine, and the stage its events.
pub(in crate::play::matches) struct LiveMatch {
    pub(super) setup: Arc<dyn Setup>,
    pub(super) source: Box<dyn MatchSource>,
    pub(super) stage: Stage,
    pub(super) hands: Hands,
    pub(super) lead_in: Duration,
    /// How long the match has been over, with its boards at rest.
    pub(super) last_look: Duration,
    /// How long the people have had nothing to do but watch the round.
    watched_for: Duration,
    is_hurried: bool,
    events: Vec<ContestEvent>,
}

impl LiveMatch {
    pub(in crate::play::matches) fn new(
        setup: Arc<dyn Setup>,
        players: Players,
        source: Box<dyn MatchSource>,
    ) -> Self {
        let mut stage = Stage::new(players, source.shown(), source.confirmed().game());
        if source.confirmed().now() == Ticks::ZERO {
            stage.deal();
        }
        let (hands, lead_in, last_look, watched_for, is_hurried, events) = Default::default();
        Self { setup, source, stage, hands, lead_in, last_look, watched_for, is_hurried, events }
    }

    /// It also ends where a longer record could not be read back.
    pub(super) fn has_ended(&self) -> bool {
        let session = self.source.confirmed();
        session.game().status().is_over()
            || session.now() >= limits::TICKS
            || session.actions().len() + limits::ACTIONS_PER_TICK >= limits::ACTIONS
    }

    pub(super) fn take(&mut self, seat: Seat, gesture: Gesture, sounds: &mut Vec<Effect>) {
        if self.has_ended() {
            return;
        } else if self.stage.ending.is_some() {
            return self.leave_card(gesture, sounds);
        } else if self.hurry().is_some() {
            self.is_hurried |= goes_on(gesture);
            return;
        } else if !self.may_act(seat) {
            return;
        }
        if let Gesture::Touch(touch) = gesture {
            return self.feel(seat, touch, sounds);
        }
        let round = self.source.shown().round();
        if let Some(own) = self.stage.board_mut(seat).interpret(round, seat, gesture, sounds) {
            self.make_or_hold(seat, own, sounds);
        }
    }

    /// Lets the ticks pass that are due.
    pub(super) fn run(&mut self, elapsed: Duration, settings: &Settings, sounds: &mut Vec<Effect>) {
        for seat in self.stage.players.seats() {
            if self.may_act(seat) && !self.is_standing() {
                let round = self.source.shown().round();
                if let Some(own) = self.stage.board_mut(seat).idle(round, elapsed, settings) {
                    self.make_or_hold(seat, own, sounds);
                }
            }
        }
        let sounds_before = sounds.len();
        if self.is_hurried {
            self.source.hurry();
        } else {
            self.source.pass(elapsed);
        }
        self.make_held(sounds);
        while !self.has_ended() {
            let mover = self.stage.main_seat(self.source.shown());
            if !self.source.advance(&mut self.events) {
                break;
            }
            self.show(sounds);
            self.pass_turn(mover);
            self.make_held(sounds);
        }
        if self.source.take_correction() {
            self.stage.doubt();
        }
        self.show(sounds);
        if self.is_hurried {
            let verdict = sounds
                .drain(sounds_before..)
                .find(|it| matches!(it, Effect::RoundWon | Effect::RoundLost));
            sounds.extend(verdict);
        }
        if self.is_only_watched() {
            self.watched_for += elapsed;
        } else {
            (self.watched_for, self.is_hurried) = (Duration::ZERO, false);
        }
    }

    pub(super) fn hurry(&self) -> Option<Hurry> {
        let hurry = if self.is_hurried { Hurry::Running } else { Hurry::Offered };
        (self.watched_for >= PRESS_GUARD).then_some(hurry)
    }

    /// Whether there are people, and the round goes on without any of them.
    fn is_only_watched(&self) -> bool {
        let (round, players) = (self.source.shown().round(), &self.stage.players);
        self.source.can_wait()
            && !(self.has_ended() || round.status().is_over())
            && players.local().next().is_some()
            && !players.local().any(|seat| round.is_playing(seat))
    }

    pub(super) fn release_keys(&mut self, seat: Seat) {
        self.hands.drop_those_of(seat);
        let release = self.stage.board(seat).release_keys(self.source.shown().round());
        if let Some(own) = release.filter(|_| !self.has_ended()) {
            self.play(seat, SeriesMove::Play(own), &mut Vec::new());
        }
    }

    /// By turns, nobody acts while the last swap of a turn is shown, or it would count for the next.
    fn may_act(&self, seat: Seat) -> bool {
        let round = self.source.shown().round();
        let has_turn = match round {
            AnyRound::Turns(turns) => turns.turn() == seat && turns.swaps_left() > 0,
            _ => true,
        };
        self.stage.players.is_local(seat) && round.is_playing(seat) && has_turn
    }

    fn is_standing(&self) -> bool {
        !self.lead_in.is_zero() || self.source.shown().countdown() > Ticks::ZERO
    }

    fn must_wait(&self, seat: Seat) -> bool {
        self.is_standing() || matches::wait_of(self.source.shown().round(), seat) > Ticks::ZERO
    }

    /// Text pasted into a terminal can be more keys than one tick may hold. All people together
    /// have one bot's share.
    fn is_flooded(&self) -> bool {
        let session = self.source.confirmed();
        let earliest = session.actions().iter().nth_back(MOVES_PER_TICK);
        earliest.is_some_and(|recorded| recorded.tick == session.now())
    }

    fn leave_card(&mut self, gesture: Gesture, sounds: &mut Vec<Effect>) {
        let contest = self.source.shown();
        let awaited: Vec<_> =
            self.stage.players.local().filter(|&it| !contest.is_ready(it)).collect();
        if goes_on(gesture) && self.stage.card_takes_press() && !awaited.is_empty() {
            sounds.push(Effect::Confirm);
            awaited.into_iter().for_each(|seat| self.play(seat, SeriesMove::Ready, sounds));
        }
    }

    fn feel(&mut self, seat: Seat, touch: Touch, sounds: &mut Vec<Effect>) {
        for gesture in self.stage.board_mut(seat).feel(self.source.shown().round(), seat, touch) {
            if matches!(gesture, Gesture::Press(_)) && self.stage.board(seat).is_touch_spent() {
                break;
            }
            self.take(seat, gesture, sounds);
        }
    }

    fn make_or_hold(&mut self, seat: Seat, own: AnyMove, sounds: &mut Vec<Effect>) {
        if self.must_wait(seat) {
            self.hands.hold(seat, own);
        } else if self.is_flooded() {
            // The move that is lost may be a release.
            self.release_keys(seat);
        } else {
            self.play(seat, SeriesMove::Play(own), sounds);
        }
    }

    fn make_held(&mut self, sounds: &mut Vec<Effect>) {
        let mut hands = mem::take(&mut self.hands);
        if self.stage.ending.is_some() {
            hands.clear();
        }
        while let Some((seat, own)) = hands.take(|seat| !self.must_wait(seat)) {
            self.play(seat, SeriesMove::Play(own), sounds);
        }
        self.hands = hands;
    }

    /// The next player starts with empty hands.
    fn pass_turn(&mut self, mover: Seat) {
        let contest = self.source.shown();
        if self.stage.main_seat(contest) != mover {
            self.hands.clear();
            let board = self.stage.board_mut(mover);
            board.interpret(contest.round(), mover, Gesture::Deselect, &mut Vec::new());
        }
    }

    fn play(&mut self, seat: Seat, own: ContestMove, sounds: &mut Vec<Effect>) {
        match (own, self.source.play(seat, own, &mut self.events)) {
            (_, Ok(())) => self.show(sounds),
            (SeriesMove::Play(own), Err(SeriesIllegal::Round(why))) => {
                self.stage.board_mut(seat).refuse(seat, own, &why, sounds);
            }
            _ => {}
        }
    }

    fn show(&mut self, sounds: &mut Vec<Effect>) {
        let confirmed = self.source.confirmed().game();
        self.stage.show(self.source.shown(), confirmed, &mut self.events, sounds);
    }
}

/// Whether it asks for what comes next.
fn goes_on(gesture: Gesture) -> bool {
    match gesture {
        Gesture::Press(control) => control.direction().is_none(),
        Gesture::Touch(touch) => touch.phase == Phase::Land,
        _ => matches!(gesture, Gesture::Click(_)),
    }
}

impl fmt::Debug for LiveMatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LiveMatch")
            .field("header", &self.source.confirmed().header())
            .finish_non_exhaustive()
    }
}
