use std::path::Path;

use anyhow::Result;
use arcade::{
    play,
    text::{self, Phrase},
};
use serde_json::json;

use crate::{
    codes,
    output::{self, Output},
};

pub fn run(replay: &Path, output: Output) -> Result<()> {
    let game = codes::replay(replay, play::resume)?;
    let (header, setup) = (game.header(), game.setup());
    let json = json!({
        "game": header.game,
        "mode": header.mode,
        "level": header.level,
        "seed": header.seed.to_string(),
        "assists": header.assists,
        "status": header.status,
        "score": header.score,
        "ticks": header.ticks,
    });
    output.report(json, |language| {
        let board = output::drawing(game.drawing());
        let facts = output::table(
            language,
            &[
                (Phrase::Game, language.say(setup.game().title()).into()),
                (Phrase::Mode, setup.title(language)),
                (Phrase::Seed, header.seed.to_string()),
                (Phrase::Result, language.say(header.status.into()).into()),
                (Phrase::Score, language.number(header.score)),
                (Phrase::Time, text::stopwatch(game.outcome().time)),
            ],
        );
        [vec![board], facts, vec![language.say(Phrase::ReplaySound).into()]].concat()
    })
}
