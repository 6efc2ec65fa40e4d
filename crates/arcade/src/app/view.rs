//! What a frontend is to draw and play.

use grid_core::Status;

use super::{App, Layer};
use crate::{
    GameId,
    input::{Control, Target, Trigger},
    page::{Layout, Page, Screen},
    sound::Tune,
    stage::{Player, Playing, Stage, Timeline, Transport, Watching},
    table::{Hud, Prompt, Scene, Timed},
    text::Phrase,
};

/// A game on screen, with all that stands round its board.
#[derive(Debug)]
pub struct StageView<'a> {
    pub game: GameId,
    /// The mode or level.
    pub title: String,
    /// Says that this is a replay, or that a bot plays.
    pub badge: Option<&'static str>,
    pub scene: Scene<'a>,
    pub hud: Hud,
    pub legend: Vec<Legend>,
    /// The board must not be shown: the clock is stopped, and looking would be an advantage.
    pub veiled: bool,
    /// The count before a resumed game goes on.
    pub lead_in: Option<u32>,
    /// Only in the replay viewer.
    pub timeline: Option<Timeline>,
}

/// Something that can be done, and the keys or buttons for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Legend {
    pub label: String,
    pub triggers: Vec<Trigger>,
    /// What a click on it does, where one click is enough to tell.
    pub target: Option<Target>,
}

impl App {
    /// The menu or dialog on top, if there is one.
    pub fn page(&self) -> Option<&Page> {
        match self.layers.last()? {
            Layer::Page(_, page) => Some(page),
            _ => None,
        }
    }

    /// The game or replay, unless a whole page covers it.
    pub fn stage(&self) -> Option<StageView<'_>> {
        let is_dialog =
            |layer: &&Layer| matches!(layer, Layer::Page(_, page) if page.layout == Layout::Dialog);
        match self.layers.iter().rev().find(|layer| !is_dialog(layer))? {
            Layer::Game => Some(self.game_view(&*self.current.as_ref()?.game)),
            Layer::Replay(viewer) => Some(self.replay_view(&**viewer)),
            Layer::Page(..) => None,
        }
    }

    /// A bot's game, for a card or beside a list of modes.
    pub fn demo(&self, game: GameId) -> Option<Scene<'_>> {
        self.demo.scene(game)
    }

    /// The position that illustrates a topic of the open guide.
    pub fn example(&self, topic: Phrase) -> Option<Scene<'_>> {
        self.shelf.examples.iter().find(|(own, _)| *own == topic).map(|(_, game)| game.scene())
    }

    /// A notice to show over everything.
    pub fn toast(&self) -> Option<String> {
        self.toasts.current().map(|notice| notice.message(self.language()))
    }

    /// How many pages and games are open. A change tells a frontend to begin a transition.
    pub fn depth(&self) -> usize {
        self.layers.len()
    }

    /// Whether the picture changes by itself. If not, a frontend need only draw after input, or
    /// when the [`toast`](Self::toast) changes.
    pub fn is_moving(&self) -> bool {
        match self.layers.last() {
            Some(Layer::Game) => true,
            Some(Layer::Replay(viewer)) => viewer.is_moving(),
            _ => self.demo_runs(),
        }
    }

    /// The music that should be playing.
    pub fn tune(&self) -> Option<Tune> {
        if self.away {
            return None;
        }
        if let Some(Layer::Replay(viewer)) = self.layers.last() {
            return viewer.timeline().running.then(|| Tune::Game(viewer.setup().game()));
        }
        let Some(current) = &self.current else { return Some(Tune::Menu) };
        match (&current.finished, self.screen()) {
            (Some(finished), _) if current.game.is_settled() => {
                Some(if finished.outcome.status == Status::Lost { Tune::Lose } else { Tune::Win })
            }
            (_, Some(Screen::Paused | Screen::ConfirmRestart)) => None,
            _ => Some(Tune::Game(current.game.setup().game())),
        }
    }

    fn plain_view<'a>(&self, stage: &'a dyn Stage) -> StageView<'a> {
        let setup = stage.setup();
        StageView {
            game: setup.game(),
            title: setup.title(self.language()),
            badge: None,
            scene: stage.scene(),
            hud: stage.hud(self.language()),
            legend: Vec::new(),
            veiled: false,
            lead_in: None,
            timeline: None,
        }
    }

    fn game_view<'a>(&self, game: &'a dyn Playing) -> StageView<'a> {
        let (mut view, language) = (self.plain_view(game), self.language());
        let mut prompts = std::mem::take(&mut view.hud.prompts);
        if game.player() == Player::Bot {
            prompts.clear();
            view.badge = Some(language.say(Phrase::Bot));
        } else {
            prompts.extend(
                game.setup().mode().allows_undo.then(|| Prompt::of(language, &[Control::Undo])),
            );
            let invitation = view.hud.invitation.map(|phrase| vec![language.say(phrase).into()]);
            view.hud.callout = invitation.map(Timed::lasting).or(view.hud.callout);
        }
        prompts.push(Prompt::of(language, &[Control::Restart]));
        prompts.push(Prompt::of(language, &[Control::Pause]));
        view.legend = prompts.into_iter().map(|prompt| self.legend(prompt)).collect();
        let paused = self.page().is_some();
        view.veiled = paused && !game.is_over() && view.game.hides_when_paused();
        view.lead_in = game.lead_in().filter(|_| !paused);
        view
    }

    fn replay_view<'a>(&self, viewer: &'a dyn Watching) -> StageView<'a> {
        let language = self.language();
        let legend = Transport::ALL.map(|transport| {
            let (label, key, button) = transport.spec();
            Legend {
                label: language.say(label).into(),
                triggers: vec![if self.on_gamepad {
                    Trigger::Button(button)
                } else {
                    Trigger::Key(key)
                }],
                target: Some(Target::Transport(transport)),
            }
        });
        StageView {
            badge: Some(language.say(Phrase::Replay)),
            legend: legend.into(),
            timeline: Some(viewer.timeline()),
            ..self.plain_view(viewer)
        }
    }

    fn legend(&self, prompt: Prompt) -> Legend {
        let first_trigger = |&control: &Control| {
            let mut triggers = self.settings.bindings.triggers(control);
            triggers.find(|trigger| matches!(trigger, Trigger::Button(_)) == self.on_gamepad)
        };
        Legend {
            label: prompt.label,
            triggers: prompt.controls.iter().filter_map(first_trigger).collect(),
            target: match *prompt.controls {
                [control] => Some(Target::Control(control)),
                _ => None,
            },
        }
    }
}
