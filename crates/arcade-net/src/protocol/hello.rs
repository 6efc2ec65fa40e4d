//! A connection's first message.

use arcade_match::ContestConfig;
use serde::{Deserialize, Serialize};
use tetris::Handling;

use super::json::json;
use crate::{limits, lobby::Profile, refusal::Refusal, token::Token, version::Version};

/// Asks to make a room, to join one, or to come back to one.
///
/// In every release it is a JSON object whose `version` is a [`Version`], and the answer to another
/// version is `{"goodbye":{"other-version":VERSION}}`.
#[derive(Clone, Debug, PartialEq)]
pub struct Hello {
    pub(crate) profile: Profile,
    pub(crate) token: Option<Token>,
    pub(crate) setup: Option<Box<ContestConfig>>,
    /// That of a new room's first match.
    pub(crate) seed: Option<u64>,
}

#[derive(Deserialize)]
struct OfAnyRelease {
    version: Version,
}

#[derive(Serialize, Deserialize)]
struct Written {
    version: Version,
    name: Option<String>,
    #[serde(default)]
    handling: Handling,
    token: Option<String>,
    setup: Option<Box<ContestConfig>>,
    seed: Option<u64>,
}

impl Hello {
    pub fn read(message: &str) -> Result<Self, Refusal> {
        if message.len() > limits::CLIENT_MESSAGE_BYTES {
            return Err(Refusal::TooLarge);
        }
        if Self::version_in(message)? != Version::current() {
            return Err(Refusal::OtherVersion(Version::current()));
        }
        let Written { name, handling, token, setup, seed, .. } =
            serde_json::from_str(message).or(Err(Refusal::Unreadable))?;
        let name = name.map(|name| name.parse()).transpose().or(Err(Refusal::BadName))?;
        let token = token.map(|token| token.parse()).transpose().or(Err(Refusal::Unreadable))?;
        handling.check().or(Err(Refusal::BadHandling))?;
        Ok(Self { profile: Profile { name, handling }, token, setup, seed })
    }

    /// The sender's version, whichever release wrote the hello.
    pub fn version_in(message: &str) -> Result<Version, Refusal> {
        let hello: OfAnyRelease = serde_json::from_str(message).or(Err(Refusal::Unreadable))?;
        Ok(hello.version)
    }

    pub fn token(&self) -> Option<Token> {
        self.token
    }

    pub fn makes_room(&self) -> bool {
        self.setup.is_some()
    }

    pub(crate) fn write(&self) -> String {
        json(&Written {
            version: Version::current(),
            name: self.profile.name.as_ref().map(ToString::to_string),
            handling: self.profile.handling,
            token: self.token.as_ref().map(ToString::to_string),
            setup: self.setup.clone(),
            seed: self.seed,
        })
    }
}
