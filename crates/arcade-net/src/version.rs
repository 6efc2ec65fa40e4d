//! What must be the same for two programs to play together.

use std::fmt;

use grid_core::text;
use serde::{Deserialize, Serialize};

/// Raise it with any change to a message.
const PROTOCOL: u32 = 1;

/// Every release writes and reads these three keys, whatever else it changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Version {
    pub release: String,
    pub protocol: u32,
    /// The editions of the four games' rules.
    pub rules: String,
}

impl Version {
    pub fn current() -> Self {
        let rules = format!(
            "{}.{}.{}.{}",
            onet_path::Config::default().rules().0,
            tetris::Config::default().rules().0,
            match3::Config::default().rules().0,
            snake::Config::default().rules().0,
        );
        Self { release: env!("CARGO_PKG_VERSION").into(), protocol: PROTOCOL, rules }
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (release, rules) = (text::excerpt(&self.release), text::excerpt(&self.rules));
        write!(f, "{release} (protocol {}, rules {rules})", self.protocol)
    }
}
