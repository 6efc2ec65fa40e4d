//! What the arcade keeps in memory of a player's files, so that no page waits for a disk.

use std::sync::Arc;

use grid_core::{Named, ReplayError, Status, Ticks};
use litemap::LiteMap;

use crate::{
    daily::Challenge,
    game_id::GameId,
    games::{Scene, all_settings},
    play::{self, MatchResult, Setup, Watching},
    settings::Settings,
    store::{DailyLog, DatedFile, FileId, Folder, Listing, MatchRecords, Records, Rules, Store},
    text::Language,
};

/// All that must be read before the first frame.
#[derive(Debug)]
pub struct Profile {
    pub(crate) settings: Settings,
    pub(crate) history: History,
}

impl Profile {
    /// Any fault waits in the store as a notice, for the arcade to show.
    pub fn load(store: &mut Store) -> Self {
        Self { settings: store.load_settings(all_settings()), history: History::load(store) }
    }
}

/// A suspended game. It has no setup if its config cannot be read.
pub(crate) type Suspended = Listing<Option<Arc<dyn Setup>>>;

#[derive(Debug)]
pub(crate) struct History {
    pub records: LiteMap<GameId, Records>,
    /// Newest first.
    pub suspended: Vec<Suspended>,
    pub daily: DailyLog,
    pub matches: MatchRecords,
}

impl History {
    /// Whether the player has neither finished nor suspended a solo game of this kind.
    pub(crate) fn is_new_to(&self, game: GameId) -> bool {
        self.records[&game].totals().games == 0
            && self.suspended_in(game).all(|it| it.file.folder == Folder::MatchSaves)
    }

    pub(crate) fn load(store: &mut Store) -> Self {
        Self {
            records: GameId::ALL.iter().map(|&game| (game, store.records(game))).collect(),
            suspended: store.suspended(|json| play::setup_of(json).ok()),
            daily: store.daily_log(),
            matches: store.match_records(),
        }
    }

    /// The save in which the first try at a challenge waits.
    pub(crate) fn suspended_try(&self, Challenge { game, day }: Challenge) -> Option<&FileId> {
        let first = self.daily.get(day, game)?;
        self.suspended.iter().map(|listing| &listing.file).find(|save| first.goes_on_in(save))
    }

    pub(crate) fn suspended_in(&self, game: GameId) -> impl Iterator<Item = &Suspended> {
        self.suspended.iter().filter(move |listing| listing.game == game)
    }
}

/// What a person last played to its end, in each game.
pub(crate) type LastPlayed = LiteMap<GameId, Arc<dyn Setup>>;

/// Once a game's last replay is found, the others that bear its name are not read.
pub(crate) fn load_last_played(store: &Store) -> LastPlayed {
    let mut last = LastPlayed::new();
    for (file, date) in store.replay_files() {
        let name = file.name.to_string_lossy();
        if file.folder == Folder::Replays
            && last.keys().all(|game| !name.contains(&format!("-{game}-")))
            && let Some(replay) =
                store.replay((file.clone(), date), |json| play::setup_of(json).ok())
            && let Some(setup) = replay.about.filter(|_| !replay.header.assists.bot)
        {
            last.entry(replay.game).or_insert(setup);
        }
    }
    last
}

/// A finished game. Nothing is known of it beyond its header if it cannot be played back.
pub(crate) type Replay = Listing<Option<Played>>;

#[derive(Debug)]
pub(crate) struct Played {
    pub setup: Arc<dyn Setup>,
    /// As its end card gave it: without a countdown, or a wait for the first key.
    pub time: Ticks,
    /// For the people at this machine, which in a match is not what its header says.
    pub status: Status,
    /// Only a match has one, for each language.
    pub results: Vec<MatchResult>,
}

/// This plays it through, so it is done only when it is to be shown.
pub(crate) fn load_replay(store: &Store, file: DatedFile) -> Option<Replay> {
    store.replay(file, |json| {
        let game = play::resume(json).ok()?;
        let results = Language::ALL.iter().filter_map(|&language| game.match_result(language));
        let outcome = game.outcome();
        Some(Played {
            setup: game.setup(),
            time: outcome.time,
            status: outcome.status,
            results: results.collect(),
        })
    })
}

/// A replay, stopped at its end. A board that was cleared has nothing to show there, so it is
/// stopped at its deal.
pub(crate) fn last_board(replay_json: &str) -> Result<Box<dyn Watching>, ReplayError> {
    let mut viewer = play::watch(replay_json)?;
    viewer.seek(1.0);
    if matches!(viewer.scene(), Scene::Onet(game, _) if game.tiles_left() == 0) {
        viewer.seek(0.0);
    }
    Ok(viewer)
}

/// What the store must know of the games, in order to export and import a profile.
pub fn transfer_rules() -> Rules {
    Rules {
        settings: all_settings(),
        ranking: GameId::ranking,
        verify: |json| Ok(play::resume(json)?.header()),
    }
}
