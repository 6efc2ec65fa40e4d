//! Opening the text of a replay or a suspended game, whichever game or match it is of.

use std::sync::{Arc, LazyLock};

use arcade_match::MatchRecord;
use grid_core::{Advance, Named, Playback, Replay, ReplayError, ReplayHeader, Session, Ticks};

use super::{
    game_setup::GameSetup,
    matches::MatchSetup,
    traits::{Playing, Setup, Watching},
    viewer::Viewer,
};
use crate::{game_id::GameId, game_kit::ArcadeGame, with_game};

/// Whether a file is meant as a replay and not as a level, be it sound or not.
pub fn is_replay_file(name: &str, text: &str) -> bool {
    let first_line =
        text.lines().map(str::trim).find(|it| !it.is_empty() && !it.starts_with("```"));
    name.to_ascii_lowercase().ends_with(".json") || first_line.is_some_and(|it| it.starts_with('{'))
}

/// What a file is the record of.
enum Recording {
    /// The rest of its file is not read yet.
    Game(GameId),
    Match(Box<MatchRecord>),
}

impl Recording {
    fn read(replay_json: &str) -> Result<Self, ReplayError> {
        // The error's message puts the outer backticks round this.
        static GAMES: LazyLock<String> = LazyLock::new(|| {
            let mut names: Vec<_> = GameId::ALL.iter().map(|game| game.name()).collect();
            let last = names.pop().unwrap_or_default();
            format!("{}` or `{last}", names.join("`, `"))
        });
        let header = ReplayHeader::from_json(replay_json)?;
        let record = match GameId::from_name(&header.game) {
            Ok(game) => return Ok(Self::Game(game)),
            Err(_) if MatchRecord::is_match(&header) => MatchRecord::from_json(replay_json),
            Err(_) => MatchRecord::of_lone_round(replay_json)
                .ok_or_else(|| ReplayError::OtherGame { found: header.game, expected: &GAMES })?,
        };
        Ok(Self::Match(Box::new(record?)))
    }
}

pub fn game_of(replay_json: &str) -> Result<GameId, ReplayError> {
    Ok(match Recording::read(replay_json)? {
        Recording::Game(game) => game,
        Recording::Match(record) => MatchSetup::of_record(&record).game(),
    })
}

/// What was played. The moves are not checked.
pub fn setup_of(replay_json: &str) -> Result<Arc<dyn Setup>, ReplayError> {
    match Recording::read(replay_json)? {
        Recording::Game(game) => with_game!(game, G => {
            let replay = Replay::<G>::from_json(replay_json)?;
            Ok(Arc::new(GameSetup::<G>::new(replay.config().clone())))
        }),
        Recording::Match(record) => Ok(Arc::new(MatchSetup::of_record(&record))),
    }
}

/// The file as the arcade writes it, however it was saved. The moves are not checked.
pub(crate) fn rewritten(replay_json: &str) -> Result<String, ReplayError> {
    Ok(match Recording::read(replay_json)? {
        Recording::Game(game) => {
            with_game!(game, G => Replay::<G>::from_json(replay_json)?.to_json())
        }
        Recording::Match(record) => record.to_json(),
    })
}

/// The time at which a race passed each of its splits.
pub fn splits_of(replay_json: &str) -> Result<Vec<Ticks>, ReplayError> {
    with_game!(game_of(replay_json)?, G => {
        let (mut playback, mut splits) = (Playback::new(Replay::<G>::from_json(replay_json)?)?, Vec::new());
        while playback.advance(&mut ()) != Advance::End {
            let game = playback.game();
            splits.resize(game.splits_passed(), ArcadeGame::time_played(game).unwrap_or(playback.now()));
        }
        Ok(splits)
    })
}

/// Opens it in the viewer.
pub fn watch(replay_json: &str) -> Result<Box<dyn Watching>, ReplayError> {
    match Recording::read(replay_json)? {
        Recording::Game(game) => with_game!(game, G => {
            let replay = Replay::<G>::from_json(replay_json)?;
            let setup = Arc::new(GameSetup::<G>::new(replay.config().clone()));
            Ok(Box::new(Viewer::new(Playback::new(replay)?, setup)))
        }),
        Recording::Match(record) => {
            Ok(MatchSetup::of_record(&record).watch(Playback::new(record.replay)?))
        }
    }
}

/// Goes on with the game from where it ends.
pub fn resume(replay_json: &str) -> Result<Box<dyn Playing>, ReplayError> {
    match Recording::read(replay_json)? {
        Recording::Game(game) => with_game!(game, G => {
            Ok(GameSetup::play_on(Session::resume(&Replay::<G>::from_json(replay_json)?)?))
        }),
        Recording::Match(record) => {
            Ok(MatchSetup::of_record(&record).play_on(Session::resume(&record.replay)?))
        }
    }
}
