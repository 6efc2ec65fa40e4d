//! A game with its type hidden, so that the menus and the app are written once for all games.

use std::{any::Any, fmt::Debug, sync::Arc, time::Duration};

use grid_core::{LevelNumber, ReplayHeader, Ticks, matches::Seat};

use super::{
    last_look::StarShow,
    match_view::{MatchResult, MatchView},
    review::Review,
    simulator::Simulator,
    timeline::Timeline,
};
use crate::{
    game_id::GameId,
    game_kit::{Gesture, Hud, Lesson, ModeInfo, StartError, Summary},
    games::Scene,
    input::{Step, ViewerButton},
    settings::Settings,
    sound::Effect,
    store::{Category, MatchOutcome, Outcome},
    text::Language,
};

/// A config of any game, ready to be played.
pub trait Setup: Any + Debug + Send + Sync {
    fn game(&self) -> GameId;
    fn mode(&self) -> ModeInfo;
    /// Its number, if it is a built-in level.
    fn level(&self) -> Option<LevelNumber>;
    /// The mode, or the level's number and name.
    fn title(&self, language: Language) -> String;
    fn level_name(&self, language: Language) -> Option<String>;
    /// The menu's choices, as keys and values.
    fn options(&self) -> Vec<(&'static str, String)>;
    /// This setup with the next or the previous value of one option.
    fn stepped(&self, option: usize, step: Step) -> Arc<dyn Setup>;
    fn category(&self) -> Category;
    /// As a replay's file has it.
    fn config(&self) -> serde_json::Value;
    fn suits_lesson(&self, seed: u64) -> bool;
    fn start(
        &self,
        seed: u64,
        player: Player,
        settings: &Settings,
    ) -> Result<Box<dyn Playing>, StartError>;
    /// The same setup for games that no window shows.
    fn simulator(&self) -> Box<dyn Simulator>;
}

/// What playing and watching have in common.
pub trait OnScreen: Debug + Send {
    fn setup(&self) -> Arc<dyn Setup>;
    fn scene(&self) -> Scene<'_>;
    fn hud(&self, language: Language) -> Hud;
    /// All the seats of a match, of which the scene and the hud show one.
    fn match_view(&self, _language: Language) -> Option<MatchView<'_>> {
        None
    }
    fn is_in_danger(&self) -> bool;
    /// Lets real time pass.
    fn update(&mut self, elapsed: Duration, settings: &Settings, sounds: &mut Vec<Effect>);
}

/// A game that a person or a bot is playing.
pub trait Playing: OnScreen {
    fn handle(&mut self, gesture: Gesture, sounds: &mut Vec<Effect>);
    /// A gesture of one of several people in a match.
    fn handle_seat(&mut self, _seat: Seat, gesture: Gesture, sounds: &mut Vec<Effect>) {
        self.handle(gesture, sounds);
    }
    /// Whether it stands still while it is paused or suspended. A match in a room goes on.
    fn can_wait(&self) -> bool {
        true
    }
    /// Takes in what a program in a seat has done. Returns what the players must be told of it.
    fn take_news(&mut self, _language: Language) -> Option<String> {
        None
    }
    /// Lets go of every key, since the game will not hear when they come up.
    fn pause(&mut self);
    fn resume(&mut self);
    /// Makes play wait for a guided first move.
    fn teach(&mut self);
    fn lesson(&self) -> Option<Lesson>;
    /// The count, from 3, before a resumed game goes on.
    fn lead_in(&self) -> Option<u32>;
    /// Whether the game is over, and the player has had a look at the last position.
    fn is_ready_for_end_card(&self) -> bool;
    /// Once a level is won and its board has settled.
    fn star_show(&self) -> Option<StarShow>;
    fn is_over(&self) -> bool;
    /// Whether all that has happened has been shown.
    fn is_settled(&self) -> bool;
    fn player(&self) -> Player;
    /// How many actions are recorded. A game with none is not worth keeping.
    fn actions(&self) -> usize;
    fn now(&self) -> Ticks;
    /// The last one that was passed since the game was opened.
    fn last_split(&self) -> Option<Split>;
    fn header(&self) -> ReplayHeader;
    fn outcome(&self) -> Outcome;
    /// A match is filed by this, and never by its [`outcome`](Self::outcome).
    fn match_outcome(&self) -> Option<MatchOutcome> {
        None
    }
    fn match_result(&self, _language: Language) -> Option<MatchResult> {
        None
    }
    fn summary(&self, language: Language) -> Summary;
    /// The board as text.
    fn drawing(&self) -> String;
    fn snapshot(&self) -> Snapshot;
}

/// A replay in the viewer.
pub trait Watching: OnScreen {
    fn operate(&mut self, button: ViewerButton, sounds: &mut Vec<Effect>);
    /// Moves to a point between the start, 0, and the end, 1.
    fn seek(&mut self, fraction: f32);
    fn timeline(&self) -> Timeline;
    /// The points at which the player made a fault, as for [`seek`](Self::seek).
    fn faults(&self) -> &[f32];
    /// What a bot has found so far, if it reviews this kind of game.
    fn review(&self) -> Option<Review> {
        None
    }
    /// Lets that bot work for as long as a frame can spare.
    fn review_more(&mut self, _sounds: &mut Vec<Effect>) {}
    /// Whether it runs, or is still showing a single step.
    fn is_moving(&self) -> bool;
    /// The whole replay.
    fn snapshot(&self) -> Snapshot;
    /// The game at this moment, to play on. `None` if it is over.
    fn take_over(&self) -> Option<Box<dyn Playing>>;
    /// The game at this moment, as the text of a level that may need mending. `None` if it is over.
    fn level_text(&self) -> Option<String>;
}

/// A copy of a game's record. Making its text is the slow part, so that is left for whichever
/// thread calls it.
pub type Snapshot = Box<dyn FnOnce() -> String + Send>;

/// The moment at which a race passed one of its marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    pub index: usize,
    pub time: Ticks,
}

/// Who makes the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Person,
    Bot,
}
