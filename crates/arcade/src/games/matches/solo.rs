//! A solo game's presenter on one board of a match.

use std::{mem, time::Duration};

use arcade_match::{AnyEvent, AnyIllegal, AnyMove, AnyRound};
use grid_core::{
    level,
    matches::{Match, Seat},
};

use super::{board::MatchBoard, seated::Seated};
use crate::{
    game_kit::{Gesture, GoalMark, Hud, Meter, Presenter, Stat, StatRole, is_in_danger},
    games::scene::Scene,
    input::touch::Touch,
    settings::Settings,
    sound::Effect,
    text::{Language, Phrase},
};

/// How many times as fast a show runs once the rules have gone on without it.
const HURRY: u32 = 3;

pub(super) struct SoloBoard<G: Seated> {
    seat: Seat,
    presenter: G::Presenter,
    events: Vec<G::Event>,
    steps: u64,
    /// How many steps have come since the show that is running began.
    steps_behind: u64,
    is_in_doubt: bool,
}

impl<G: Seated> SoloBoard<G> {
    pub(super) fn boxed(game: &G, seat: Seat) -> Box<dyn MatchBoard> {
        Box::new(Self {
            seat,
            presenter: G::Presenter::new(game),
            events: Vec::new(),
            steps: game.steps(),
            steps_behind: 0,
            is_in_doubt: false,
        })
    }

    fn game<'a>(&self, round: &'a AnyRound) -> &'a G {
        G::board(round, self.seat).expect("every round of a match is of one kind")
    }

    /// The figure that decides the round.
    fn lead(&self, round: &AnyRound, seat: Seat, language: Language) -> Stat {
        let game = self.game(round);
        let score = game.shown_score(&self.presenter);
        let (label, value) = match round {
            AnyRound::Versus(_) => (Phrase::RowsSent, round.score_of(seat)),
            // The figure follows the picture, so that it does not give a cascade away.
            AnyRound::Turns(turns) if turns.turn() == seat => {
                let unshown = game.score().saturating_sub(score);
                (Phrase::Score, round.score_of(seat).saturating_sub(unshown))
            }
            AnyRound::Turns(_) => (Phrase::Score, round.score_of(seat)),
            _ => game.way().and_then(|way| way.left).unwrap_or((Phrase::Score, score)),
        };
        let feat = game.feat(language);
        feat.unwrap_or_else(|| Stat::new(language.say(label), language.number(value)))
    }
}

impl<G: Seated> MatchBoard for SoloBoard<G> {
    fn deal(&mut self) {
        self.presenter.deal();
    }

    fn interpret(
        &mut self,
        round: &AnyRound,
        _: Seat,
        gesture: Gesture,
        sounds: &mut Vec<Effect>,
    ) -> Option<AnyMove> {
        self.presenter.interpret(self.game(round), gesture, sounds).map(Into::into)
    }

    fn feel(&mut self, round: &AnyRound, _: Seat, touch: Touch) -> Vec<Gesture> {
        self.presenter.feel(self.game(round), touch)
    }

    fn is_touch_spent(&self) -> bool {
        self.presenter.is_touch_spent()
    }

    fn idle(
        &mut self,
        round: &AnyRound,
        elapsed: Duration,
        settings: &Settings,
    ) -> Option<AnyMove> {
        self.presenter.idle(self.game(round), elapsed, settings).map(Into::into)
    }

    fn release_keys(&self, round: &AnyRound) -> Option<AnyMove> {
        self.game(round).release_keys().map(Into::into)
    }

    fn refuse(&mut self, _: Seat, own: AnyMove, why: &AnyIllegal, sounds: &mut Vec<Effect>) {
        if let Some((action, why)) = G::refusal(own, why) {
            self.presenter.refuse(action, why, sounds);
        }
    }

    fn show(&mut self, round: &AnyRound, events: &[AnyEvent], sounds: &mut Vec<Effect>) {
        let game = self.game(round);
        let new_steps = game.steps().saturating_sub(mem::replace(&mut self.steps, game.steps()));
        self.steps_behind =
            if self.presenter.is_busy() { self.steps_behind + new_steps } else { 0 };
        if self.steps_behind > 1 {
            self.steps_behind = 0;
            return self.presenter.skip(game);
        }
        self.events.clear();
        self.events.extend(events.iter().filter_map(|&event| G::event(event, self.seat)));
        self.presenter.show(game, &self.events, sounds);
    }

    fn doubt(&mut self) {
        self.is_in_doubt = true;
    }

    fn animate(&mut self, round: &AnyRound, elapsed: Duration, sounds: &mut Vec<Effect>) {
        let game = self.game(round);
        let is_behind = self.steps_behind > 0 && self.presenter.is_busy();
        self.presenter.animate(game, if is_behind { elapsed * HURRY } else { elapsed }, sounds);
        if !self.presenter.is_busy()
            && mem::take(&mut self.is_in_doubt)
            && game.is_misshown(&self.presenter)
        {
            self.presenter.skip(game);
        }
    }

    fn is_busy(&self) -> bool {
        self.presenter.is_busy()
    }

    fn is_in_danger(&self, round: &AnyRound) -> bool {
        is_in_danger(self.game(round), &self.presenter)
    }

    fn scene<'a>(&'a self, round: &'a AnyRound, tick_fraction: f32) -> Scene<'a> {
        self.game(round).scene(&self.presenter, tick_fraction)
    }

    /// Of the solo game's figures, a race keeps the limits, the goals and what buttons show.
    fn hud(&self, round: &AnyRound, seat: Seat, language: Language) -> Hud {
        let mut hud = self.presenter.hud(self.game(round), language);
        let mut lead = self.lead(round, seat, language);
        let own_goal = match round {
            AnyRound::Versus(_) => Some(Phrase::VersusBlurb),
            AnyRound::Turns(_) => Some(Phrase::TurnsBlurb),
            _ => None,
        };
        if let Some(goal) = own_goal {
            (hud.stats, hud.meter, hud.goal) = (Vec::new(), None, language.say(goal).into());
        }
        if let Some(index) = hud.stats.iter().position(|stat| stat.label == lead.label) {
            lead.goal = hud.stats.remove(index).goal;
        }
        hud.stats.retain(|stat| {
            stat.role != StatRole::Plain || stat.goal.is_some_and(|it| it != GoalMark::SCORE)
        });
        hud.stats.insert(0, lead);
        // Stars are not raced for.
        hud.meter = hud.meter.map(|meter| Meter { star_marks: Vec::new(), ..meter });
        Hud {
            meter: hud.meter.filter(|meter| meter.is_clock),
            invitation: None,
            countdown: None,
            ..hud
        }
    }

    fn progress(&self, round: &AnyRound) -> Option<f32> {
        self.game(round).way().map(|way| way.done)
    }

    fn level_text(&self, round: &AnyRound) -> Option<String> {
        let game = Some(self.game(round)).filter(|game| !game.status().is_over())?;
        level::to_text::<G>(&game.as_level()).ok()
    }

    fn facts(&self, round: &AnyRound, language: Language) -> Vec<Stat> {
        let is_own = !matches!(round, AnyRound::Turns(_));
        if is_own { G::Presenter::summary(self.game(round), language).facts } else { Vec::new() }
    }
}
