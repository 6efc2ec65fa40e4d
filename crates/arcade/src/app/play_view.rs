//! What a painter is to draw of a game or a replay.

use grid_core::matches::Seat;

use super::current_game::CurrentGame;
use crate::{
    daily,
    game_id::GameId,
    game_kit::{Callout, Cue, Hud, Prompt, Stat, Timed},
    games::Scene,
    input::{Control, Controller, Device, Scope, Target, Trigger, ViewerButton},
    play::{MatchView, OnScreen, Player, Review, StarShow, Timeline, Watching},
    store::Ranking,
    text::{Language, Phrase},
};

/// A game on screen, with all that stands round its board.
#[derive(Debug)]
pub struct PlayView<'a> {
    pub game: GameId,
    /// The mode or level.
    pub title: String,
    /// The index of the level's chapter. Outside a campaign it is the first.
    pub chapter: usize,
    /// It is one of a row of levels, whose boards may differ in size.
    pub is_level: bool,
    /// Says that this is a replay or practice, or that a bot plays.
    pub badge: Option<&'static str>,
    /// The game is about to be lost.
    pub is_in_danger: bool,
    pub scene: Scene<'a>,
    pub hud: Hud,
    pub legend: Vec<Legend>,
    /// The controls of the legend that a key or a finger is holding down.
    pub held: Vec<Control>,
    pub device: Device,
    /// The player has made few moves so far, and may want to be told the keys.
    pub is_beginning: bool,
    /// The board must not be shown: the clock is stopped, and looking would be an advantage.
    pub hidden: bool,
    /// The count before a resumed game goes on.
    pub lead_in: Option<u32>,
    pub lesson: Option<LessonView>,
    /// The game is over. What is left to show before its end card, Select skips.
    pub is_over: bool,
    pub star_show: Option<StarShow>,
    /// Only in the replay viewer.
    pub timeline: Option<Timeline>,
    /// The points of the timeline, from 0 to 1, at which the player made a fault.
    pub faults: &'a [f32],
    /// Of a replay that a bot reviews.
    pub review: Option<Review>,
    /// All the seats of a match. The rest is then of its main seat.
    pub contest: Option<MatchView<'a>>,
    /// By seat, the keys of each person where several play.
    pub seat_keys: Vec<Vec<Legend>>,
}

/// Something that can be done, and the keys or buttons for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Legend {
    pub label: String,
    pub triggers: Vec<Trigger>,
    /// In which the keys are named.
    pub language: Language,
    /// What a click on it does, where one click is enough to tell.
    pub target: Option<Target>,
}

/// A step of the guided first move.
#[derive(Clone, Debug)]
pub struct LessonView {
    pub cue: Cue,
    pub controls: &'static [Control],
    /// The words, and the keys of those controls.
    pub legend: Legend,
}

impl<'a> PlayView<'a> {
    pub(super) fn of_game(
        current: &'a CurrentGame,
        paused: bool,
        controller: &Controller,
        language: Language,
    ) -> Self {
        let game = &*current.game;
        let mut view = Self::plain(game, controller, language);
        // A level that counts only what is left to do has no score to set a best beside.
        let has_score = view.hud.stats.iter().any(|stat| stat.label == language.say(Phrase::Score));
        if let Some(best) =
            current.best.as_ref().filter(|best| has_score || best.ranking == Ranking::Time)
        {
            view.hud.stats.insert(1, best.stat(game.last_split(), language));
        } else if has_score && view.hud.stats.len() == 1 && view.contest.is_none() {
            view.hud.stats.push(Stat::new(language.say(Phrase::Best), "–"));
        }
        let prompts = &mut view.hud.prompts;
        let is_bots_match =
            view.contest.as_ref().is_some_and(|it| it.seats.iter().all(|it| it.is_bot));
        if game.player() == Player::Bot || is_bots_match {
            prompts.clear();
            view.badge = Some(language.say(Phrase::Bot));
        } else {
            if game.setup().mode().has_piece_hint {
                prompts.push(Prompt::of(language, &[Control::PieceHint]));
            }
            if game.setup().mode().allows_undo {
                prompts.push(Prompt::of(language, &[Control::Undo]));
                prompts.push(Prompt::of(language, &[Control::Redo]));
            }
            let invitation =
                view.hud.invitation.map(|phrase| Callout::quiet([language.say(phrase)]));
            view.hud.callout = invitation.map(Timed::lasting).or(view.hud.callout);
        }
        if !controller.seating.is_shared() {
            prompts.push(Prompt::of(language, &[Control::Restart]));
        }
        prompts.push(Prompt::of(language, &[Control::Pause]));
        view.show_keys(controller, language);
        view.show_seat_keys(controller, language);
        view.held.retain(|_| !paused);
        view.is_beginning = game.actions() < first_actions(view.game);
        view.hidden = paused && !game.is_over() && view.game.info().hides_when_paused;
        view.lesson = game.lesson().filter(|_| !paused).map(|lesson| LessonView {
            cue: lesson.cue,
            controls: lesson.controls,
            legend: legend(
                Prompt::new(language.say(lesson.words), lesson.controls),
                controller,
                language,
            ),
        });
        view.hud.callout.take_if(|_| view.lesson.is_some());
        view.lead_in = game.lead_in().filter(|_| !paused);
        (view.is_over, view.star_show) = (game.is_over(), game.star_show());
        view
    }

    pub(super) fn of_replay(
        viewer: &'a dyn Watching,
        controller: &Controller,
        language: Language,
    ) -> Self {
        let review = viewer.review();
        let works =
            |button: &ViewerButton| review.is_some() || !matches!(button, ViewerButton::Tip(_));
        let legend = ViewerButton::ALL.into_iter().filter(works).map(|own| {
            let (label, key, button) = own.spec();
            let mut triggers = vec![Trigger::Key(key), Trigger::Button(button)];
            triggers.retain(|&trigger| Device::of(trigger) == controller.device);
            Legend {
                label: language.say(label).into(),
                triggers,
                language,
                target: Some(Target::Viewer(own)),
            }
        });
        Self {
            badge: Some(language.say(Phrase::Replay)),
            legend: legend.collect(),
            timeline: Some(viewer.timeline()),
            faults: viewer.faults(),
            review,
            ..Self::plain(viewer, controller, language)
        }
    }

    /// How many more times a button can be used, if that is limited.
    pub fn count_on(&self, button: Target) -> Option<String> {
        match button {
            Target::Control(control) => self.hud.uses_of(control).map(String::from),
            Target::Viewer(ViewerButton::Tip(step)) => {
                Some(self.review.as_ref()?.towards(step).len().to_string())
            }
            _ => None,
        }
    }

    /// Makes the legend of the hud's prompts.
    pub(super) fn show_keys(&mut self, controller: &Controller, language: Language) {
        let prompts = std::mem::take(&mut self.hud.prompts);
        let controls = prompts.iter().flat_map(|prompt| prompt.controls).copied();
        self.held = controls.filter(|&control| controller.is_held(control)).collect();
        self.legend =
            prompts.into_iter().map(|prompt| legend(prompt, controller, language)).collect();
    }

    /// Where several people play, each has keys of their own, and the legend has the main seat's.
    fn show_seat_keys(&mut self, controller: &Controller, language: Language) {
        let Some(MatchView { seats, main, .. }) = &self.contest else { return };
        if seats.iter().filter(|seat| seat.is_local).count() < 2 {
            return;
        }
        let own_legend = |seat, prompt: &Prompt| Legend {
            triggers: prompt
                .controls
                .iter()
                .filter_map(|&it| controller.seat_trigger(seat, it))
                .collect(),
            ..legend(prompt.clone(), controller, language)
        };
        for (seat, view) in Seat::all(seats.len()).zip(seats) {
            let prompts = view.hud.prompts.iter().filter(|_| view.is_local);
            self.seat_keys.push(prompts.map(|prompt| own_legend(seat, prompt)).collect());
        }
        self.legend
            .iter_mut()
            .zip(&self.seat_keys[*main])
            .for_each(|(line, own)| *line = own.clone());
        let controls = seats[*main].hud.prompts.iter().flat_map(|prompt| prompt.controls).copied();
        self.held = controls.filter(|&it| controller.seat_holds(Seat(*main as u8), it)).collect();
    }

    pub(super) fn plain(
        shown: &'a dyn OnScreen,
        controller: &Controller,
        language: Language,
    ) -> Self {
        let setup = shown.setup();
        Self {
            game: setup.game(),
            title: daily::title_of(&*setup, language),
            chapter: setup.level().map_or(0, |level| setup.game().chapter_of(level)),
            is_level: setup.level().is_some(),
            badge: None,
            is_in_danger: shown.is_in_danger(),
            scene: shown.scene(),
            hud: shown.hud(language),
            legend: Vec::new(),
            held: Vec::new(),
            device: controller.device,
            is_beginning: false,
            hidden: false,
            lead_in: None,
            lesson: None,
            is_over: false,
            star_show: None,
            timeline: None,
            faults: &[],
            review: None,
            contest: shown.match_view(language),
            seat_keys: Vec::new(),
        }
    }
}

/// How many actions make a game's first moves. A piece takes several presses and releases.
fn first_actions(game: GameId) -> usize {
    if game.info().scope == Scope::Piece { 60 } else { 5 }
}

pub(super) fn legend(
    Prompt { label, controls }: Prompt,
    controller: &Controller,
    language: Language,
) -> Legend {
    Legend {
        language,
        label,
        triggers: controls
            .iter()
            .filter_map(|&control| controller.trigger_to_show(control))
            .collect(),
        target: match *controls {
            [control] => Some(Target::Control(control)),
            _ => None,
        },
    }
}
