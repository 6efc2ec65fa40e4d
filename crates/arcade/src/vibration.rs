use std::time::Duration;

use crate::{settings::Settings, sound::Effect};

/// How long a phone should shake for one frame's effects: as long as the weightiest asks.
pub fn vibration(effects: &[Effect], settings: &Settings) -> Option<Duration> {
    let millis = effects.iter().filter_map(|effect| match effect {
        Effect::HardDrop | Effect::Clear(_) => Some(12),
        Effect::Rows(_) | Effect::StripedBlast | Effect::WrappedBlast => Some(20),
        Effect::Refuse | Effect::Rise | Effect::YourTurn => Some(30),
        Effect::Feat(_) | Effect::Spin(_) | Effect::PerfectClear | Effect::BombBlast => Some(40),
        Effect::Crash => Some(80),
        _ => None,
    });
    millis.max().filter(|_| settings.vibration).map(Duration::from_millis)
}
