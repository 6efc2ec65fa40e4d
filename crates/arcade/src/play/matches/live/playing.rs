use std::{sync::Arc, time::Duration};

use arcade_match::{MatchRecord, OutsideNews};
use grid_core::{Game, ReplayHeader, Stars, TickAccumulator, Ticks, matches::Seat};

use super::state::LiveMatch;
use crate::{
    game_kit::{Gesture, Hud, LEAD_IN, Lesson, Summary, ms},
    games::Scene,
    play::{
        last_look::StarShow,
        lead_in,
        match_view::{MatchResult, MatchView},
        matches::result,
        traits::{OnScreen, Player, Playing, Setup, Snapshot, Split},
    },
    settings::Settings,
    sound::Effect,
    store::{MatchOutcome, Outcome, Ranking},
    text::{Language, Phrase},
};

/// How long the winner is shown before the last score card.
const LAST_LOOK: Duration = ms(2000);

impl OnScreen for LiveMatch {
    fn setup(&self) -> Arc<dyn Setup> {
        self.setup.clone()
    }

    fn scene(&self) -> Scene<'_> {
        let contest = self.source.shown();
        self.stage.scene(contest, self.stage.main_seat(contest), self.source.tick_fraction())
    }

    fn hud(&self, language: Language) -> Hud {
        self.stage.hud(self.source.shown(), language)
    }

    fn match_view(&self, language: Language) -> Option<MatchView<'_>> {
        let view = self.stage.view(self.source.shown(), self.source.tick_fraction(), language);
        Some(MatchView { hurry: self.hurry(), ..view })
    }

    fn is_in_danger(&self) -> bool {
        self.stage.is_in_danger(self.source.shown())
    }

    fn update(&mut self, elapsed: Duration, settings: &Settings, sounds: &mut Vec<Effect>) {
        let elapsed = elapsed.min(TickAccumulator::DEFAULT_CAP);
        self.stage.animate(self.source.shown(), self.source.confirmed().game(), elapsed, sounds);
        if self.is_over() && self.is_settled() {
            self.last_look += elapsed;
        }
        if self.lead_in.is_zero() {
            self.run(elapsed, settings, sounds);
        } else {
            lead_in::count_down(&mut self.lead_in, elapsed, sounds);
        }
    }
}

impl Playing for LiveMatch {
    fn handle(&mut self, gesture: Gesture, sounds: &mut Vec<Effect>) {
        self.take(self.stage.main_seat(self.source.shown()), gesture, sounds);
    }

    fn handle_seat(&mut self, seat: Seat, gesture: Gesture, sounds: &mut Vec<Effect>) {
        self.take(seat, gesture, sounds);
    }

    fn pause(&mut self) {
        let players = self.stage.players.clone();
        players.local().for_each(|seat| self.release_keys(seat));
    }

    fn resume(&mut self) {
        self.pause();
        let contest = self.source.shown();
        let is_running = self.stage.ending.is_none() && contest.countdown() == Ticks::ZERO;
        // The games that hide when they are paused are those in which nothing moves by itself.
        let is_calm = self.setup.game().info().hides_when_paused;
        let needs_lead_in = is_running && !is_calm && self.can_wait();
        self.lead_in = if needs_lead_in { LEAD_IN } else { Duration::ZERO };
    }

    fn can_wait(&self) -> bool {
        self.source.can_wait()
    }

    fn take_news(&mut self, language: Language) -> Option<String> {
        let players = &mut self.stage.players;
        match self.source.take_news()? {
            (seat, OutsideNews::Name(name)) => {
                Arc::make_mut(&mut players.0)[seat.index()].name = Some(name);
                None
            }
            (seat, OutsideNews::Forfeit(cause)) => {
                let gaps = [("name", players.name(seat, language).into()), ("cause", cause.into())];
                Some(language.fill(Phrase::SeatForfeits, &gaps))
            }
        }
    }

    fn teach(&mut self) {}

    fn lesson(&self) -> Option<Lesson> {
        None
    }

    fn lead_in(&self) -> Option<u32> {
        lead_in::count(self.lead_in)
    }

    fn is_ready_for_end_card(&self) -> bool {
        self.last_look >= LAST_LOOK
    }

    fn star_show(&self) -> Option<StarShow> {
        None
    }

    fn is_over(&self) -> bool {
        self.has_ended()
    }

    fn is_settled(&self) -> bool {
        !self.stage.is_busy()
    }

    /// Bots have seats of their own, so a match is never theirs as a solo game is.
    fn player(&self) -> Player {
        Player::Person
    }

    fn actions(&self) -> usize {
        self.source.confirmed().actions().len()
    }

    fn now(&self) -> Ticks {
        self.source.confirmed().now()
    }

    fn last_split(&self) -> Option<Split> {
        None
    }

    fn header(&self) -> ReplayHeader {
        self.source.confirmed().header()
    }

    fn outcome(&self) -> Outcome {
        let session = self.source.confirmed();
        Outcome {
            game: self.setup.game(),
            category: self.setup.category(),
            ranking: Ranking::Score,
            status: result::status(session.game(), &self.stage.players),
            score: session.game().score(),
            time: session.now(),
            stars: Stars::None,
            assisted: session.assists().takeover,
            deal_seen: true,
        }
    }

    fn match_outcome(&self) -> Option<MatchOutcome> {
        let session = self.source.confirmed();
        Some(result::outcome(session.game(), &self.stage.players, session.assists().any()))
    }

    fn match_result(&self, language: Language) -> Option<MatchResult> {
        Some(self.stage.result(self.source.confirmed().game(), language))
    }

    fn summary(&self, _: Language) -> Summary {
        Summary { reason: None, near_miss: None, facts: Vec::new() }
    }

    fn drawing(&self) -> String {
        String::new()
    }

    fn snapshot(&self) -> Snapshot {
        let (replay, players) = (self.source.confirmed().replay(), self.stage.players.0.to_vec());
        Box::new(move || MatchRecord { replay, players }.to_json())
    }
}
