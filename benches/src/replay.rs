//! Reading and verifying a replay file, at one length and at ten times that.

use grid_core::{Game, Replay, Session};
use tetris::{BestBot, Config, Mode, Tetris};

use crate::{Baseline, Contest};

pub(crate) fn contests() -> Vec<Contest> {
    vec![contest("500 pieces", 500), contest("5,000 pieces", 5_000)]
}

/// An endless game of Blocks, as the best bot plays it.
pub fn long_game(pieces: u64) -> Session<Tetris> {
    let mut session = Session::new(Config::new(Mode::Zen), 1).expect("the preset is sound");
    session.play(&mut BestBot::new(1), pieces).expect("the bot plays legal steps");
    session
}

fn contest(case: &'static str, pieces: u64) -> Contest {
    let session = long_game(pieces);
    let json = session.replay().to_json();
    Contest {
        name: "replay-verify",
        case,
        items: pieces,
        product: Box::new(move || {
            let replay = Replay::<Tetris>::from_json(&json).expect("the file is whole");
            Session::resume(&replay).expect("the replay is sound").game().checksum()
        }),
        baseline: Baseline::Answer(session.game().checksum()),
    }
}
