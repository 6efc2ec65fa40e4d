//! The pages that there are, and what their items can do.

use std::sync::Arc;

use crate::{
    game_id::GameId,
    input::Control,
    play::Setup,
    settings::{Setting, SettingsPage},
    sound::Effect,
    store::{Category, FileId},
    text::Phrase,
};

#[derive(Clone, Debug)]
pub(crate) enum PageId {
    Home,
    Game(GameId),
    SuspendedGames(GameId),
    Options(Arc<dyn Setup>),
    Levels(GameId),
    Guide(GameId),
    /// Of the mode with this name, or of all.
    Records(GameId, Option<String>),
    /// The records of one category.
    Table(GameId, Category),
    /// Of one game, or of all.
    Replays(Option<GameId>, ReplayFilter),
    Settings,
    GameSettings(GameId, SettingsPage),
    Controls,
    /// Waits for a key or button to bind.
    Rebind(Control),
    Credits,
    LevelCard,
    Paused,
    ConfirmRestart,
    EndCard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ReplayFilter {
    All,
    Won,
    /// Those that have a medal.
    Best,
}

impl ReplayFilter {
    pub(super) const ALL: [Self; 3] = [Self::All, Self::Won, Self::Best];

    pub(super) fn title(self) -> Phrase {
        match self {
            Self::All => Phrase::ReplaysAll,
            Self::Won => Phrase::ReplaysWon,
            Self::Best => Phrase::ReplaysBest,
        }
    }
}

/// What choosing an item does.
#[derive(Clone, Debug)]
pub(crate) enum Command {
    Nothing,
    Refuse,
    Open(PageId),
    /// Replaces this page with the one before or after.
    Switch {
        back: PageId,
        forward: PageId,
    },
    Adjust(&'static Setting),
    ResetControls,
    ExportProfile,
    ImportProfile,
    Start(Arc<dyn Setup>),
    /// Closes the card of a level, and plays.
    Begin,
    /// A new game like the present one.
    Restart,
    RestartSameDeal,
    Continue(FileId),
    Watch(FileId),
    WatchLast,
    Undo,
    /// Ends a game that has no end of its own.
    Finish,
    Leave,
    Back,
    Quit,
}

impl Command {
    pub(crate) fn sound(&self) -> Option<Effect> {
        match self {
            Self::Nothing => None,
            Self::Refuse => Some(Effect::Refuse),
            Self::Back | Self::Leave => Some(Effect::Back),
            Self::Switch { .. } | Self::Adjust(_) => Some(Effect::Select),
            _ => Some(Effect::Confirm),
        }
    }
}
