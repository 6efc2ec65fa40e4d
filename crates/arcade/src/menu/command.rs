//! The pages that there are, and what their items can do.

use std::sync::Arc;

use crate::{
    game_id::GameId,
    input::Control,
    play::Setup,
    settings::{Setting, SettingsPage},
    sound::Effect,
    store::FileId,
};

#[derive(Clone, Debug)]
pub(crate) enum PageId {
    Home,
    Modes(GameId),
    SuspendedGames(GameId),
    Options(Arc<dyn Setup>),
    Levels(GameId),
    Guide(GameId),
    /// With the index of the category that is shown.
    Records(GameId, usize),
    Replays,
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
