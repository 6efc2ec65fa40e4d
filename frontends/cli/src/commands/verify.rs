use std::path::Path;

use anyhow::Result;
use arcade::{
    play::{self, MatchResult},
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
    let mut json = json!({
        "game": header.game,
        "mode": header.mode,
        "level": header.level,
        "seed": header.seed.to_string(),
        "assists": header.assists,
        "status": header.status,
        "score": header.score,
        "ticks": header.ticks,
    });
    let contest = game.match_result(output.language);
    if let Some(result) = &contest {
        json["seats"] = result.seats.len().into();
        json["winner"] = json!(result.winner);
        json["wins"] = result.seats.iter().map(|seat| seat.wins).collect();
        json["checksum"] = header.checksum.to_string().into();
    }
    output.report(json, |language| {
        let board = output::drawing(game.drawing());
        let status = || language.say(header.status.into()).to_owned();
        let mut rows = vec![
            (Phrase::Game, language.say(setup.game().title()).into()),
            (Phrase::Mode, setup.title(language)),
            (Phrase::Seed, header.seed.to_string()),
        ];
        rows.extend(match contest {
            Some(MatchResult { seats, headline, score_line, .. }) => vec![
                (
                    Phrase::SeatList,
                    seats.iter().map(|seat| &*seat.name).collect::<Vec<_>>().join(" · "),
                ),
                (Phrase::Result, if header.status.is_over() { headline } else { status() }),
                (Phrase::Score, score_line),
            ],
            None => {
                vec![(Phrase::Result, status()), (Phrase::Score, language.number(header.score))]
            }
        });
        rows.push((Phrase::Time, text::stopwatch(game.outcome().time)));
        let facts = output::table(language, &rows);
        [vec![board], facts, vec![language.say(Phrase::ReplaySound).into()]].concat()
    })
}
