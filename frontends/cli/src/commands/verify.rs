use std::path::Path;

use anyhow::Result;
use arcade::{
    stage,
    table::Scene,
    text::{self, Phrase},
};
use grid_core::limits;
use serde_json::json;

use crate::{
    input,
    output::{self, Output},
};

pub fn run(replay: &Path, output: Output) -> Result<()> {
    let game = input::read(replay, limits::BYTES, stage::resume)?;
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
        let board = match game.scene() {
            Scene::Onet(game, _) => output::drawing(game.board()),
            Scene::Tetris(game, _) => output::drawing(game.board()),
            Scene::Match3(table) => output::drawing(table.view()),
            Scene::Snake(game, ..) => output::drawing(game),
        };
        let facts = output::table(
            language,
            &[
                (Phrase::Game, language.say(setup.game().title()).into()),
                (Phrase::Mode, setup.title(language)),
                (Phrase::Seed, header.seed.to_string()),
                (Phrase::Result, language.say(header.status.into()).into()),
                (Phrase::Score, language.number(header.score)),
                (Phrase::Time, text::stopwatch(header.ticks)),
            ],
        );
        [vec![board], facts, vec![language.say(Phrase::ReplaySound).into()]].concat()
    })
}
