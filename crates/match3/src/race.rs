//! Match-3 in a race, and the time that a swap takes to show.

use grid_core::{
    Game, Sink, Ticks,
    matches::{Finish, Racer},
};

use crate::{Action, Config, Event, Illegal, Match3, Tile};

/// How long each part of a move is shown, in ticks.
mod time {
    pub const SWAP: u32 = 9;
    /// Two specials gather their strength.
    pub const COMBO: u32 = 34;
    /// A colour bomb makes specials.
    pub const CONVERSION: u32 = 27;
    pub const WAVE: u32 = 17;
    pub const WAVE_WITH_BLAST: u32 = 24;
    pub const FURTHER_BLAST: u32 = 10;
    pub const ALL_FURTHER_BLASTS: u32 = 70;
    /// By one cell; four cells take twice as long.
    pub const FALL: u32 = 9;
    pub const RESHUFFLE: u32 = 42;
    pub const WASABI: u32 = 29;
}

/// With goals, the first to meet them wins, and otherwise the best score. A seat's clock stops
/// while it waits for a cascade.
impl Racer for Match3 {
    const RACE_NAME: &'static str = "match3-race";

    type Handling = ();

    fn finish(config: &Config) -> Finish {
        match config.limit() {
            _ if !config.goals().is_empty() => Finish::Goal,
            Some(_) => Finish::Score,
            None => Finish::Endless,
        }
    }

    fn apply_in_race(
        &mut self,
        action: Action,
        events: &mut impl Sink<Event>,
    ) -> Result<Ticks, Illegal> {
        let mut stopwatch = Stopwatch::before(self, action, events);
        self.apply(action, &mut stopwatch)?;
        Ok(stopwatch.total())
    }

    fn time_in_wait(&self) -> Ticks {
        if self.time_left().is_some() { Ticks::ZERO } else { Ticks(u32::MAX) }
    }
}

/// Adds up the time to show a move's events, as it passes them on. It leaves out the finale's
/// spare moves, since nobody waits to move after those.
pub(crate) struct Stopwatch<S> {
    events: S,
    earlier_phases: u32,
    phase: Phase,
}

#[derive(Clone, Copy)]
enum Phase {
    Fixed(u32),
    /// It has only begun, so a conversion is a colour bomb's.
    FreshWave,
    Wave {
        blasts: u32,
    },
    Fall {
        cells: u32,
    },
}

impl<S> Stopwatch<S> {
    pub(crate) fn before(game: &Match3, Action::Swap(a, b): Action, events: S) -> Self {
        let tile = |pos| game.cell(pos).and_then(|cell| cell.tile);
        let is_special =
            |pos| matches!(tile(pos), Some(Tile::Striped(..) | Tile::Wrapped(_) | Tile::Bomb));
        let combo = if is_special(a) && is_special(b) { time::COMBO } else { 0 };
        Self { events, earlier_phases: 0, phase: Phase::Fixed(combo) }
    }

    pub(crate) fn total(&self) -> Ticks {
        let present = match self.phase {
            Phase::Fixed(ticks) => ticks,
            Phase::FreshWave | Phase::Wave { blasts: 0 } => time::WAVE,
            Phase::Wave { blasts } => {
                let further = (blasts - 1) * time::FURTHER_BLAST;
                time::WAVE_WITH_BLAST + further.min(time::ALL_FURTHER_BLASTS)
            }
            Phase::Fall { cells } => (time::FALL * time::FALL * cells).isqrt(),
        };
        Ticks(self.earlier_phases + present)
    }
}

impl<S: Sink<Event>> Sink<Event> for Stopwatch<S> {
    fn push(&mut self, event: Event) {
        if event.starts_phase() {
            self.earlier_phases = self.total().0;
        }
        self.phase = match (event, self.phase) {
            (Event::Swapped { .. }, _) => Phase::Fixed(time::SWAP),
            (Event::WaveStarted { .. }, _) => Phase::FreshWave,
            (Event::FallStarted, _) => Phase::Fall { cells: 0 },
            (Event::ReshuffleStarted, _) => Phase::Fixed(time::RESHUFFLE),
            (Event::WasabiSpread { .. }, _) => Phase::Fixed(time::WASABI),
            _ if event.starts_phase() => Phase::Fixed(0),
            (Event::Converted { .. }, Phase::FreshWave) => {
                self.earlier_phases += time::CONVERSION;
                Phase::Wave { blasts: 0 }
            }
            (Event::Blasted { .. }, Phase::FreshWave) => Phase::Wave { blasts: 1 },
            (Event::Blasted { .. }, Phase::Wave { blasts }) => Phase::Wave { blasts: blasts + 1 },
            (_, Phase::FreshWave) => Phase::Wave { blasts: 0 },
            (
                Event::Fell { from, to, .. } | Event::Entered { from, to, .. },
                Phase::Fall { cells },
            ) => Phase::Fall { cells: cells.max(to.y.abs_diff(from.y).into()) },
            (_, phase) => phase,
        };
        self.events.push(event);
    }
}
