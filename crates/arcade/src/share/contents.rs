//! What a code holds: one line of JSON, and for a replay its actions.
//!
//! The JSON has the keys of level and replay files, which every later release reads.

use std::sync::Arc;

use arcade_match::Contest;
use grid_core::{Game, Named};
use serde_json::{Map, Value, json};

use super::{
    actions::{self, Columns},
    refusal::{Refusal, TooLong},
    shared::Shared,
};
use crate::{
    game_id::GameId,
    play::{self, GameSetup, Setup},
    with_game,
};

/// The bytes, in parts that are best compressed apart.
pub(super) fn write(shared: &Shared) -> Result<Vec<Vec<u8>>, TooLong> {
    let head = match shared {
        Shared::Deal { setup, seed } => json!({
            "deal": { "config": setup.config(), "game": setup.game().name(), "seed": seed.to_string() }
        }),
        Shared::Level(setup) => {
            json!({ "level": { "config": setup.config(), "game": setup.game().name() } })
        }
        Shared::Replay { json, .. } => return write_replay(json).ok_or(TooLong),
    };
    Ok(vec![head.to_string().into()])
}

fn write_replay(json: &str) -> Option<Vec<Vec<u8>>> {
    if json.len() > actions::MOST_TEXT {
        return None;
    }
    let mut file: Map<String, Value> = serde_json::from_str(json).ok()?;
    let rows = serde_json::from_value(file.remove("actions")?).ok()?;
    let Columns { distinct, choices, gaps } = actions::columns(rows);
    file.insert("actions".into(), distinct.into());
    Some(vec![format!("{}\n", json!({ "replay": file })).into(), choices, gaps])
}

pub(super) fn read(bytes: &[u8]) -> Result<Shared, Refusal> {
    let mut lines = bytes.splitn(2, |&byte| byte == b'\n');
    let head = str::from_utf8(lines.next().unwrap_or_default()).map_err(|_| Refusal::Damaged)?;
    let head: Map<String, Value> = serde_json::from_str(head).map_err(|_| Refusal::Damaged)?;
    let Some((kind, Value::Object(keys))) = head.into_iter().next() else {
        return Err(Refusal::Damaged);
    };
    match kind.as_str() {
        "deal" => {
            let seed = text(&keys, "seed")?.parse().map_err(|_| Refusal::Damaged)?;
            Ok(Shared::Deal { setup: setup(&keys)?, seed })
        }
        "level" => Ok(Shared::Level(setup(&keys)?)),
        "replay" => read_replay(keys, lines.next().unwrap_or_default()),
        _ => Err(Refusal::Newer),
    }
}

fn read_replay(mut keys: Map<String, Value>, numbers: &[u8]) -> Result<Shared, Refusal> {
    let solo = (text(&keys, "game")? != Contest::NAME).then(|| setup(&keys)).transpose()?;
    let Some(Value::Array(distinct)) = keys.remove("actions") else { return Err(Refusal::Damaged) };
    let (rows, others) = (actions::rows(&distinct, numbers)?, Value::from(keys).to_string());
    let file = others.replacen('{', &format!("{{\"actions\":{rows},"), 1);
    let json = play::rewritten(&file).map_err(Refusal::unplayable)?;
    let setup = solo.map_or_else(|| play::setup_of(&json), Ok).map_err(Refusal::unplayable)?;
    Ok(Shared::Replay { setup, json: json.into() })
}

fn setup(keys: &Map<String, Value>) -> Result<Arc<dyn Setup>, Refusal> {
    let game = GameId::from_name(text(keys, "game")?).map_err(|_| Refusal::Newer)?;
    let config = keys.get("config").ok_or(Refusal::Damaged)?.to_string();
    with_game!(game, G => {
        let config = serde_json::from_str(&config).map_err(Refusal::unplayable)?;
        G::new(&config, 0).map_err(Refusal::unplayable)?;
        Ok(Arc::new(GameSetup::<G>::of_file(config)))
    })
}

fn text<'a>(keys: &'a Map<String, Value>, key: &str) -> Result<&'a str, Refusal> {
    keys.get(key).and_then(Value::as_str).ok_or(Refusal::Damaged)
}
