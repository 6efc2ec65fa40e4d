//! The replay file: JSON with one action a line, so that it reads and diffs well.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::fmt;

use serde::{Deserialize, Serialize, de};
use serde_json::json;

use super::{Assists, Recorded, Replay, ReplayError, ReplayHeader, limits};
use crate::{Game, GameConfig, LevelNumber, ReplayFormat, Status, Ticks, config::RulesOnly, text};

const NEWEST_FORMAT: ReplayFormat = ReplayFormat::V2;

#[derive(Deserialize)]
#[serde(expecting = "a replay")]
struct Version {
    format: u32,
}

#[derive(Deserialize)]
struct Head {
    game: String,
    mode: String,
    level: Option<LevelNumber>,
    seed: Wide,
    assists: Assists,
    status: Status,
    score: Wide,
    ticks: Wide,
    checksum: Wide,
}

#[derive(Deserialize)]
struct Body<Config, Action> {
    config: Config,
    actions: Vec<(Ticks, Action)>,
}

/// A 64-bit value. It is written as a string, since many JSON readers round large numbers.
struct Wide(u64);

impl<'de> Deserialize<'de> for Wide {
    fn deserialize<D: de::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Visitor;

        impl de::Visitor<'_> for Visitor {
            type Value = Wide;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a whole number of at most 64 bits")
            }

            fn visit_u64<E: de::Error>(self, number: u64) -> Result<Wide, E> {
                Ok(Wide(number))
            }

            fn visit_str<E: de::Error>(self, digits: &str) -> Result<Wide, E> {
                let invalid = |_| E::invalid_value(de::Unexpected::Str(digits), &self);
                digits.parse().map(Wide).map_err(invalid)
            }
        }

        deserializer.deserialize_any(Visitor)
    }
}

fn parse<T: de::DeserializeOwned>(json: &str) -> Result<T, ReplayError> {
    serde_json::from_str(&text::unfenced_file(json.trim_start_matches('\u{feff}'))).map_err(
        |error| {
            let message = error.to_string();
            let cause =
                message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
            let cause = text::shortened(&text::in_plain_words(cause), 300);
            ReplayError::Malformed { line: error.line(), cause }
        },
    )
}

/// Reads keys of your own from a replay file, which the other readers pass over.
///
/// # Errors
/// If the text is not JSON, does not hold a `T`, or is past the [`limits`].
pub fn read_replay_keys<T: de::DeserializeOwned>(json: &str) -> Result<T, ReplayError> {
    if json.len() > limits::BYTES {
        return Err(ReplayError::TooLarge);
    }
    parse(json)
}

/// Later rules may have any keys and actions, so the game is asked about the version alone.
fn unknown_rules<G: Game<Config: de::DeserializeOwned>>(json: &str) -> Option<ReplayError> {
    let body: Body<RulesOnly, de::IgnoredAny> = parse(json).ok()?;
    // By way of text, so that no config is compiled for a second deserialiser.
    let config = serde_json::from_str(&json!(body.config).to_string()).ok()?;
    G::new(&config, 0).err().map(|cause| ReplayError::Config(cause.into()))
}

impl ReplayHeader {
    /// Reads what a replay file says of itself, such as which game it is for.
    ///
    /// # Errors
    /// If the text is not a replay, is of a newer format, or is past the [`limits`].
    pub fn from_json(json: &str) -> Result<Self, ReplayError> {
        // The version comes first: a newer file may differ in everything else.
        let Version { format } = read_replay_keys(json)?;
        if format > NEWEST_FORMAT as u32 {
            return Err(ReplayError::NewerFormat { found: format });
        }
        let head: Head = parse(json)?;
        let ticks = u32::try_from(head.ticks.0).map(Ticks).ok();
        Ok(Self {
            game: text::excerpt(&head.game),
            mode: text::excerpt(&head.mode),
            level: head.level,
            seed: head.seed.0,
            assists: head.assists,
            status: head.status,
            score: head.score.0,
            ticks: ticks.filter(|&ticks| ticks <= limits::TICKS).ok_or(ReplayError::TooLong)?,
            checksum: head.checksum.0,
        })
    }
}

impl<G: Game> Replay<G> {
    /// Reads a replay file. It is not yet [verified](Self::verify).
    ///
    /// # Errors
    /// If the text is not a replay of this game, is of a newer format, or is past the [`limits`].
    pub fn from_json(json: &str) -> Result<Self, ReplayError>
    where
        G::Config: de::DeserializeOwned,
        G::Action: de::DeserializeOwned,
    {
        let header = ReplayHeader::from_json(json)?;
        if header.game != G::NAME {
            return Err(ReplayError::OtherGame { found: header.game, expected: G::NAME });
        }
        let body: Body<G::Config, G::Action> =
            parse(json).map_err(|error| unknown_rules::<G>(json).unwrap_or(error))?;
        let actions = body.actions.into_iter().map(|(tick, action)| Recorded { tick, action });
        let replay = Self::new(header, body.config, actions.collect());
        replay.check_limits()?;
        Ok(replay)
    }

    /// The text of the replay's file.
    ///
    /// # Panics
    /// If the game's config or action is not something that JSON can hold, such as a map whose
    /// keys are not text. That is never so for the games of Grid Arcade.
    pub fn to_json(&self) -> String
    where
        G::Config: Serialize,
        G::Action: Serialize,
    {
        fn compact(value: &impl Serialize) -> String {
            serde_json::to_string(value).expect("configs and actions are plain data")
        }

        let header = &self.header;
        let mut file = String::from("{\n");
        for (key, value) in [
            ("format", json!(self.config.replay_format() as u32)),
            ("game", json!(header.game)),
            ("mode", json!(header.mode)),
            ("level", json!(header.level)),
            ("seed", json!(header.seed.to_string())),
            ("assists", json!(header.assists)),
            ("status", json!(header.status)),
            ("score", json!(header.score.to_string())),
            ("ticks", json!(header.ticks)),
            ("checksum", json!(header.checksum.to_string())),
        ] {
            file += &format!("  \"{key}\": {value},\n");
        }
        file += &format!("  \"config\": {},\n  \"actions\": [", compact(&self.config));
        for (index, recorded) in self.actions.iter().enumerate() {
            file += if index == 0 { "\n    " } else { ",\n    " };
            file += &compact(&(recorded.tick, recorded.action));
        }
        file + "\n  ]\n}\n"
    }
}
