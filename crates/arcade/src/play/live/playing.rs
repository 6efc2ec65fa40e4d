use grid_core::{ReplayHeader, Ticks, limits};

use super::state::Live;
use crate::{
    game_kit::{Gesture, Lesson, Presenter, Summary},
    games::HasScene,
    input::{Control, Device, Scope, touch::Touch},
    play::{
        last_look::StarShow,
        lead_in,
        traits::{Player, Playing, Snapshot, Split},
    },
    sound::Effect,
    store::Outcome,
    text::Language,
};

impl<G: HasScene> Live<G> {
    /// Text pasted into a terminal can be more keys than one tick may hold. The last place is
    /// kept for letting go of them.
    fn is_flooded(&self) -> bool {
        let earliest = self.session.actions().iter().nth_back(limits::ACTIONS_PER_TICK - 2);
        earliest.is_some_and(|recorded| recorded.tick == self.session.now())
    }

    fn feel(&mut self, touch: Touch, sounds: &mut Vec<Effect>) {
        for gesture in self.presenter.feel(self.session.game(), touch) {
            if matches!(gesture, Gesture::Press(_)) && self.presenter.is_touch_spent() {
                break;
            }
            self.handle(gesture, sounds);
        }
        // A release may have found no room, and no finger is on that key to let go of it later.
        if self.is_flooded() {
            self.pause();
        }
    }
}

impl<G: HasScene> Playing for Live<G> {
    fn handle(&mut self, gesture: Gesture, sounds: &mut Vec<Effect>) {
        let skips = match gesture {
            Gesture::Touch(touch) => return self.feel(touch, sounds),
            Gesture::Using(device) => return self.device = device,
            Gesture::Click(_) => self.paced_bot.is_some() || self.is_settled(),
            _ => gesture == Gesture::Press(Control::Select),
        };
        if skips && self.is_over() {
            return if self.is_settled() {
                self.last_look.skip_stars(self.stars_to_show())
            } else {
                self.presenter.skip(self.session.game())
            };
        }
        // While the clock stands, a snake may be aimed, but no piece may be moved.
        let moves_a_piece =
            matches!(gesture, Gesture::Press(control) if control.scope() == Scope::Piece);
        if self.paced_bot.is_some() || (moves_a_piece && !self.lead_in.is_zero()) {
            return;
        }
        if let Gesture::Press(control) | Gesture::Repeat(control) = gesture
            && matches!(control, Control::Undo | Control::Redo)
            && self.setup.mode().allows_undo
        {
            let has_moved =
                if control == Control::Undo { self.undo(sounds) } else { self.redo(sounds) };
            let is_refused = !has_moved && gesture == Gesture::Press(control);
            return sounds.extend(is_refused.then_some(Effect::Refuse));
        }
        if gesture == Gesture::Press(Control::PieceHint) && self.setup.mode().has_piece_hint {
            let is_given = self.presenter.hint_piece(self.session.game());
            self.waits_for_move |= is_given;
            return sounds.push(if is_given { Effect::Hint } else { Effect::Refuse });
        }
        if let Some(action) = self.presenter.interpret(self.session.game(), gesture, sounds)
            && !self.is_flooded()
        {
            self.waits_for_move &= matches!(gesture, Gesture::Release(_));
            self.apply(action, sounds);
        } else if !matches!(gesture, Gesture::Hover(_)) {
            self.update_lesson();
        }
    }

    fn teach(&mut self) {
        self.is_teaching = true;
        self.update_lesson();
    }

    fn lesson(&self) -> Option<Lesson> {
        let by_touch = |lesson| G::Presenter::lesson_by_touch(self.session.game(), lesson);
        if self.device == Device::Touch { self.lesson.map(by_touch) } else { self.lesson }
    }

    fn pause(&mut self) {
        if let Some(action) = self.session.game().release_keys() {
            self.apply(action, &mut Vec::new());
        }
    }

    fn resume(&mut self) {
        // A game saved in mid-play may still have keys down.
        self.pause();
        self.lead_in = self.session.game().lead_in();
    }

    fn lead_in(&self) -> Option<u32> {
        lead_in::count(self.lead_in)
    }

    fn is_ready_for_end_card(&self) -> bool {
        self.last_look.is_over(self.stars_to_show())
    }

    fn star_show(&self) -> Option<StarShow> {
        self.last_look.star_show(self.stars_to_show())
    }

    fn is_over(&self) -> bool {
        self.session.game().status().is_over() || self.is_full()
    }

    fn is_settled(&self) -> bool {
        !self.presenter.is_busy()
    }

    fn player(&self) -> Player {
        if self.paced_bot.is_some() { Player::Bot } else { Player::Person }
    }

    fn actions(&self) -> usize {
        self.session.actions().len()
    }

    fn now(&self) -> Ticks {
        self.session.now()
    }

    fn last_split(&self) -> Option<Split> {
        self.last_split
    }

    fn header(&self) -> ReplayHeader {
        self.session.header()
    }

    fn outcome(&self) -> Outcome {
        let (game, is_training) = (self.session.game(), self.setup.mode().is_training);
        let mut assists = self.session.assists();
        assists.undo &= !is_training;
        Outcome {
            game: G::ID,
            category: self.setup.category(),
            ranking: self.setup.mode().ranking(),
            status: game.status(),
            score: game.score(),
            time: self.time_played(),
            stars: self.stars_earned(),
            assisted: assists.any(),
            // This is what earns stars and no place.
            deal_seen: is_training,
        }
    }

    fn summary(&self, language: Language) -> Summary {
        G::Presenter::summary(self.session.game(), language)
    }

    fn drawing(&self) -> String {
        self.session.game().drawing()
    }

    fn snapshot(&self) -> Snapshot {
        let replay = self.session.replay();
        Box::new(move || replay.to_json())
    }
}
