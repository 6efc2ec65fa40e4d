//! The pages that there are, and what their items can do.

use std::sync::Arc;

use super::daily_view::DailyView;
use super::online_commands::{Entrance, OnlineCommand, OnlinePage};
use super::sharing_commands::{SharingCommand, SharingPage};
use super::together_commands::{MatchPlan, TogetherCommand, TogetherPage};
use crate::{
    daily::Challenge,
    game_id::GameId,
    input::{Control, Rebinding, Trigger},
    play::Setup,
    request::Request,
    settings::{LineUp, Setting, SettingsPage},
    share::Shared,
    sound::Effect,
    store::{Category, FileId},
    text::Phrase,
};

#[derive(Clone, Debug)]
pub(crate) enum PageId {
    Home,
    Game(GameId),
    SuspendedGames(GameId),
    Daily(DailyView),
    Options(Arc<dyn Setup>),
    Together(Arc<MatchPlan>, TogetherPage),
    Online(OnlinePage),
    Levels(GameId),
    Guide(GameId),
    /// Of the mode with this name, or of all.
    Records(GameId, Option<String>),
    /// The records of one category.
    Table(GameId, Category),
    /// Of one game, or of all.
    Replays(Option<GameId>, ReplayFilter, ReplayUse),
    MyLevels,
    MyLevel(FileId),
    NewLevel,
    /// The built-in levels, as the start of a new one.
    LevelsToCopy(GameId),
    /// Asks which of these games a level's text is for.
    WhichGame(Vec<GameId>, String),
    Entry(Entry),
    Sharing(SharingPage),
    Settings,
    GameSettings(GameId, SettingsPage),
    Controls,
    Control(Control),
    /// Waits for a key or button to bind.
    Rebind(Control, Rebinding),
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

/// What choosing a replay from the list does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ReplayUse {
    Watch,
    Race,
}

/// A dialog that asks for a text, with what has been typed so far.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub purpose: Purpose,
    pub text: String,
    /// Why the text was refused.
    pub fault: Option<String>,
}

#[derive(Clone, Debug)]
pub(crate) enum Purpose {
    /// A code, a link, a seed or a fumen.
    Code,
    LevelName(FileId),
    /// Of the level in the editor.
    DraftName,
    /// Of the seat with this index.
    PlayerName(LineUp, usize),
    /// The player's own, in rooms.
    OwnName,
    RoomCode,
    /// Its address, with what it is wanted for.
    Server(Option<Entrance>),
}

impl Entry {
    pub(crate) fn new(purpose: Purpose, text: impl Into<String>) -> Self {
        Self { purpose, text: text.into(), fault: None }
    }
}

/// What the editor starts from.
#[derive(Clone, Debug, Default)]
pub struct LevelSource {
    /// With none, the level is blank.
    pub text: Option<String>,
    /// Where changes are saved. With none, the first change makes a new file.
    pub file: Option<FileId>,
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
    Unbind(Control, Trigger),
    /// Opens a board on which to try the settings of this page.
    TryOut(GameId, SettingsPage),
    ExportProfile,
    Request(Request),
    /// Takes the text of the dialog on top.
    Submit,
    Edit(GameId, LevelSource),
    /// Adds a level's text to the player's own.
    KeepLevel(GameId, String),
    CopyLevel(FileId),
    DeleteLevel(FileId),
    /// Brings back the level that was deleted last.
    RestoreLevel,
    /// Opens the page that offers it.
    Share(Shared),
    Sharing(SharingCommand),
    Together(TogetherCommand),
    Online(OnlineCommand),
    Start(Arc<dyn Setup>),
    StartDaily(Challenge),
    /// Replaces the daily page with that of another day.
    ShowDaily(DailyView),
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
            Self::Switch { .. }
            | Self::Adjust(_)
            | Self::Together(TogetherCommand::Step { .. }) => Some(Effect::Select),
            _ => Some(Effect::Confirm),
        }
    }
}
