//! Cuts a move's events into beats, and says how long each lasts.

use std::time::Duration;

use grid_core::{Pos, Size};
use match3::{Event, View};

use super::{pairing::Pairing, stages, travel::Travel};
use crate::game_kit::ms;

pub(super) const GATHER: Duration = ms(560);
pub(super) const SPREAD: Duration = ms(480);
const BURST: Duration = ms(280);
const LAST_BLAST: Duration = ms(400);
/// The time from one blast to the next, unless all of a wave's would then take too long.
const NEXT_BLAST: Duration = ms(170);
const ALL_BLASTS: Duration = ms(1300);
/// For a look at the specials that a colour bomb has made.
const CONVERSION: Duration = ms(450);
const FINALE_PAUSE: Duration = ms(870);
const SPARE_MOVE: Duration = ms(140);
/// For a look at what was left, on top of the one that every ending gets.
const LOSS: Duration = ms(700);

/// What is shown at one instant, and the time until the next.
#[derive(Debug, Default)]
pub(super) struct Beat {
    pub events: Vec<Event>,
    pub travel: Option<Travel>,
    /// Two specials that gather their strength, and their cells.
    pub combo: Option<(Pairing, Pos, Pos)>,
    pub length: Duration,
}

impl Beat {
    fn still(events: impl Into<Vec<Event>>, length: Duration) -> Self {
        Self { events: events.into(), length, ..Self::default() }
    }

    pub(super) fn moving(events: &[Event], travel: Travel) -> Self {
        Self { length: travel.length(), travel: Some(travel), events: events.into(), combo: None }
    }
}

/// `before` is the board that the events begin from, and `is_lost` how they leave the game.
pub(super) fn beats(before: &View, events: &[Event], is_lost: bool) -> Vec<Beat> {
    let mut beats = Vec::new();
    for phase in events.chunk_by(|_, next| !next.starts_phase()) {
        match (phase[0], Travel::of(phase)) {
            (Event::Swapped { from, to, .. }, Some(travel)) => {
                beats.push(Beat::moving(phase, travel));
                beats.extend(gathering(before, from, to));
            }
            (_, Some(travel)) => beats.push(Beat::moving(phase, travel)),
            (Event::WaveStarted { .. }, _) => add_wave(phase, before.grid().size(), &mut beats),
            (Event::WasabiSpread { .. }, _) => beats.push(Beat::still(phase, SPREAD)),
            (Event::FinaleStarted { .. }, _) => beats.push(Beat::still(phase, FINALE_PAUSE)),
            (Event::SpareMoveSpent { .. }, _) => beats.push(Beat::still(phase, SPARE_MOVE)),
            (Event::Ended(_), _) if is_lost => beats.push(Beat::still(phase, LOSS)),
            _ => beats.push(Beat::still(phase, Duration::ZERO)),
        }
    }
    beats
}

fn gathering(before: &View, from: Pos, to: Pos) -> Option<Beat> {
    let tile = |cell| before.grid().get(cell)?.tile;
    let pairing = Pairing::of(tile(from)?, tile(to)?)?;
    Some(Beat { combo: Some((pairing, from, to)), length: GATHER, ..Beat::default() })
}

fn add_wave(wave: &[Event], size: Size, beats: &mut Vec<Beat>) {
    // A colour bomb that is swapped with a special begins by making more of them.
    let conversions = wave[1..].iter().take_while(|it| matches!(it, Event::Converted { .. }));
    let rest = match conversions.count() {
        0 => wave,
        count => {
            beats.push(Beat::still(&wave[..=count], CONVERSION));
            &wave[count + 1..]
        }
    };
    let has_blast = rest.iter().any(|event| matches!(event, Event::Blasted { .. }));
    let mut stages = stages::of_wave(rest, size);
    let between = NEXT_BLAST.min(ALL_BLASTS / stages.len() as u32);
    let last = stages.pop().unwrap_or_default();
    beats.extend(stages.into_iter().map(|stage| Beat::still(stage, between)));
    beats.push(Beat::still(last, if has_blast { LAST_BLAST } else { BURST }));
}
