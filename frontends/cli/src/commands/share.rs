use std::path::Path;

use anyhow::{Result, bail};
use arcade::{
    GameId, my_levels, play,
    share::{self, Shared},
};
use arcade_server::qr_code;
use grid_core::{Named, limits};
use serde_json::json;

use crate::{
    args::ShareArgs,
    codes::{self, Given},
    output::Output,
    platform,
};

pub fn run(args: &ShareArgs, output: Output) -> Result<()> {
    let read = |text: &str| level_or_replay(&args.file, args.game, text);
    let (Given::File(shared) | Given::Code(shared)) = codes::read(&args.file, limits::BYTES, read)?;
    let code = shared.code()?;
    let link = args.url.clone().or_else(platform::page_url).map(|url| share::link(&url, &code));
    let qr = if args.qr { qr_code(link.as_ref().unwrap_or(&code)) } else { Vec::new() };
    if args.qr && qr.is_empty() {
        bail!("the code is too long for a QR code; leave out --qr");
    }
    let (kind, game) = (codes::kind(&shared), shared.setup().game().name());
    let json = json!({ "code": code, "link": link, "kind": kind, "game": game });
    output.report(json, |_| [code].into_iter().chain(link).chain(qr).collect())
}

fn level_or_replay(path: &Path, game: Option<GameId>, text: &str) -> Result<Shared> {
    if play::is_replay_file(&path.to_string_lossy(), text) {
        play::resume(text)?;
        return Ok(Shared::of_replay(text)?);
    }
    let games = game
        .map_or_else(|| my_levels::games_of_level(&path.to_string_lossy(), text), |it| vec![it]);
    let level = codes::level_file(games[0], text)?;
    if games.len() > 1 {
        let names: Vec<_> = games.iter().map(|game| game.name()).collect();
        bail!("it could be a level of {}; say which with --game", names.join(" or "));
    }
    Ok(Shared::Level(level))
}
