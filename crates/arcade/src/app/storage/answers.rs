use grid_core::Ticks;

use crate::{
    my_levels::MyLevel,
    play::{MatchSetup, Playing, Watching},
    profile::{History, LastPlayed, Replay},
    settings::Settings,
    store::{DatedFile, Exported, FileId, Notice, StoredName},
};

/// An answer that the app must act on.
#[derive(Debug)]
pub(in crate::app) enum Reply {
    /// Something that pages show has been read.
    Reloaded,
    /// With where to save the game from now on.
    Resumed(Option<(Box<dyn Playing>, FileId)>),
    Opened(Result<Box<dyn Watching>, Notice>),
    /// A race against a stored game.
    Ghost(Result<MatchSetup, Notice>),
    /// The player has had the deal of the game with this save before.
    DealSeen(FileId),
    /// Those of the replay with this name.
    Splits(StoredName, Vec<Ticks>),
    LastBoard(FileId, Box<dyn Watching>),
    Levels(Vec<MyLevel>),
    /// With the file that has it, unless it could not be written.
    LevelKept(Option<FileId>),
    LevelDeleted(MyLevel),
    /// With the file that has the editor's draft, unless none would take it.
    DraftSaved(Option<FileId>),
    Exported(Result<Exported, Notice>),
    /// What came of it, and the settings after it.
    Imported(Notice, Box<Settings>),
}

#[derive(Debug)]
pub(super) enum Answer {
    Done,
    /// With the count of changes when it was asked for.
    History(History, u64),
    /// Each is then read by a job of its own, so that a frontend can draw in between.
    ReplayFiles(Vec<DatedFile>),
    Replay(Option<Replay>),
    AllReplays,
    LastPlayed(LastPlayed),
    Reply(Reply),
}
