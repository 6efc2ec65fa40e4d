//! A game on screen: being played, or watched as a replay.
//!
//! The types here are generic over the game. The rest of the arcade holds them as trait objects,
//! so that it is written once.

mod live;
mod viewer;

use std::{fmt::Debug, rc::Rc, time::Duration};

use grid_core::{Named, Playback, Replay, ReplayError, ReplayHeader, Session, Ticks};

pub(crate) use live::Live;
pub use viewer::{Speed, Timeline, Transport};

use crate::{
    GameId,
    catalogue::Setup,
    settings::Settings,
    sound::Effect,
    store::Outcome,
    table::{Gesture, Hud, Scene, Summary},
    text::Language,
    with_game,
};

/// What playing and watching have in common.
pub trait Stage: Debug + Send {
    fn setup(&self) -> Rc<dyn Setup>;
    fn scene(&self) -> Scene<'_>;
    fn hud(&self, language: Language) -> Hud;
    /// Lets real time pass.
    fn update(&mut self, elapsed: Duration, settings: &Settings, sounds: &mut Vec<Effect>);
}

/// A game that a person or a bot is playing.
pub trait Playing: Stage {
    fn handle(&mut self, gesture: Gesture, sounds: &mut Vec<Effect>);
    /// Lets go of every key, since the game will not hear when they come up.
    fn pause(&mut self);
    fn resume(&mut self);
    /// The seconds to wait before a resumed game goes on.
    fn lead_in(&self) -> Option<u32>;
    /// Whether the game is over, and its last move has been shown.
    fn is_shown_out(&self) -> bool;
    fn is_over(&self) -> bool;
    /// Whether all that has happened has been shown.
    fn is_settled(&self) -> bool;
    fn player(&self) -> Player;
    /// Whether nothing has been done that could be missed.
    fn is_untouched(&self) -> bool;
    fn now(&self) -> Ticks;
    fn header(&self) -> ReplayHeader;
    fn outcome(&self) -> Outcome;
    fn summary(&self, language: Language) -> Summary;
    fn snapshot(&self) -> Snapshot;
}

/// A replay in the viewer.
pub trait Watching: Stage {
    fn operate(&mut self, transport: Transport, sounds: &mut Vec<Effect>);
    /// Moves to a point between the start, 0, and the end, 1.
    fn seek(&mut self, fraction: f32);
    fn timeline(&self) -> Timeline;
    /// Whether it runs, or is still showing a single step.
    fn is_moving(&self) -> bool;
    /// The game at this moment, to play on. `None` if it is over.
    fn take_over(&self) -> Option<Box<dyn Playing>>;
}

/// A copy of a game's record. Making its text is the slow part, so that is left for whichever
/// thread calls it.
pub type Snapshot = Box<dyn FnOnce() -> String + Send>;

/// Who makes the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Person,
    Bot,
}

/// Which game a replay file is for.
pub fn game_of(replay_json: &str) -> Result<GameId, ReplayError> {
    let header = ReplayHeader::from_json(replay_json)?;
    let expected = "onet`, `tetris`, `match3` or `snake";
    GameId::from_name(&header.game)
        .map_err(|_| ReplayError::OtherGame { found: header.game, expected })
}

/// Opens a replay file in the viewer.
pub fn watch(replay_json: &str) -> Result<Box<dyn Watching>, ReplayError> {
    with_game!(game_of(replay_json)?, G => {
        let playback = Playback::new(Replay::<G>::from_json(replay_json)?)?;
        Ok(Box::new(viewer::Viewer::new(playback)))
    })
}

/// Goes on with the game in a replay file.
pub fn resume(replay_json: &str) -> Result<Box<dyn Playing>, ReplayError> {
    with_game!(game_of(replay_json)?, G => {
        Ok(Box::new(Live::new(Session::resume(&Replay::<G>::from_json(replay_json)?)?)))
    })
}
