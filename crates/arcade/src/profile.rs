//! What the arcade keeps in memory of a player's files, so that no page waits for a disk.

use std::{collections::BTreeMap, sync::Arc};

use grid_core::{Named, ReplayError, Ticks};

use crate::{
    daily::Challenge,
    game_id::GameId,
    games::{Scene, all_settings},
    play::{self, Setup, Watching},
    settings::Settings,
    store::{DailyLog, DatedFile, FileId, Listing, Records, Rules, Store},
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
    pub records: BTreeMap<GameId, Records>,
    /// Newest first.
    pub suspended: Vec<Suspended>,
    pub daily: DailyLog,
}

impl History {
    /// Whether the player has neither finished nor suspended a game of this kind.
    pub(crate) fn is_new_to(&self, game: GameId) -> bool {
        self.records[&game].totals().games == 0 && self.suspended.iter().all(|it| it.game != game)
    }

    pub(crate) fn load(store: &mut Store) -> Self {
        Self {
            records: GameId::ALL.iter().map(|&game| (game, store.records(game))).collect(),
            suspended: store.suspended(|json| play::setup_of(json).ok()),
            daily: store.daily_log(),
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
pub(crate) type LastPlayed = BTreeMap<GameId, Arc<dyn Setup>>;

/// Once a game's last replay is found, the others that bear its name are not read.
pub(crate) fn load_last_played(store: &Store) -> LastPlayed {
    let mut last = LastPlayed::new();
    for (file, date) in store.replay_files() {
        let name = file.name.to_string_lossy();
        if last.keys().all(|game| !name.contains(&format!("-{game}-")))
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
}

/// This plays it through, so it is done only when it is to be shown.
pub(crate) fn load_replay(store: &Store, file: DatedFile) -> Option<Replay> {
    store.replay(file, |json| {
        let game = play::resume(json).ok()?;
        Some(Played { setup: game.setup(), time: game.outcome().time })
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
