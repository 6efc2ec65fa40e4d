//! Where tiles are on their way between cells.

use std::{f32::consts::PI, time::Duration};

use grid_core::{Pos, Size};
use litemap::LiteMap;
use match3::Event;

use crate::game_kit::{Spot, ease_out, ms};

const SWAP: Duration = ms(150);
const BOUNCE: Duration = ms(300);
const SHUFFLE: Duration = ms(700);
/// The time to fall one cell; four cells take twice as long.
const FALL: Duration = ms(150);
const SQUASH: Duration = ms(200);

/// Tiles that set out together. It outlasts their way, for the squash as they land.
#[derive(Clone, Debug)]
pub(super) struct Travel {
    gait: Gait,
    /// Where each set out from, by the cell that it is going to.
    origins: LiteMap<Pos, Pos>,
    age: Duration,
}

#[derive(Clone, Copy, Debug)]
enum Gait {
    Slide(Duration),
    /// So far towards the origin, as a share of the way, and back again.
    Bounce(f32),
    Fall,
}

impl Travel {
    fn new(gait: Gait, origins: impl IntoIterator<Item = (Pos, Pos)>) -> Self {
        // Through a list, the map's sort is compiled once for all callers.
        Self { gait, origins: LiteMap::from_iter(Vec::from_iter(origins)), age: Duration::ZERO }
    }

    /// That of a phase of a move, if its tiles go anywhere.
    pub(super) fn of(phase: &[Event]) -> Option<Self> {
        let origins = phase.iter().filter_map(|event| match *event {
            Event::Fell { from, to, .. }
            | Event::Entered { from, to, .. }
            | Event::Shuffled { from, to, .. } => Some((to, from)),
            _ => None,
        });
        Some(match *phase.first()? {
            Event::Swapped { from, to, .. } => {
                Self::new(Gait::Slide(SWAP), [(from, to), (to, from)])
            }
            Event::FallStarted => Self::new(Gait::Fall, origins),
            Event::ReshuffleStarted => Self::new(Gait::Slide(SHUFFLE), origins),
            _ => return None,
        })
    }

    /// A whole board drops in.
    pub(super) fn deal(size: Size) -> Self {
        let above = |cell: Pos| cell.offset(0, -(size.height as i16) - cell.x % 3);
        Self::new(Gait::Fall, size.positions().map(|cell| (cell, above(cell))))
    }

    /// Two tiles nearly change places.
    pub(super) fn slide_back(a: Pos, b: Pos) -> Self {
        Self::new(Gait::Bounce(0.8), [(a, b), (b, a)])
    }

    /// A tile knocks against what will not move.
    pub(super) fn knock(tile: Pos, against: Pos) -> Self {
        Self::new(Gait::Bounce(0.25), [(tile, against)])
    }

    pub(super) fn advance(&mut self, elapsed: Duration) {
        self.age += elapsed;
    }

    /// The time until the last tile is there.
    pub(super) fn length(&self) -> Duration {
        let times = self.origins.iter().map(|(&cell, &origin)| self.time_for(origin, cell));
        times.max().unwrap_or_default()
    }

    /// Where the tile of a cell is, if it is still on its way.
    pub(super) fn spot(&self, cell: Pos) -> Option<Spot> {
        let origin = *self.origins.get(&cell)?;
        let time = self.time_for(origin, cell);
        let progress = (self.age < time).then(|| self.age.div_duration_f32(time))?;
        let share = match self.gait {
            Gait::Slide(_) => ease_out(progress),
            Gait::Bounce(reach) => 1.0 - reach * (progress * PI).sin(),
            Gait::Fall => progress * progress,
        };
        Some(Spot::from(origin).towards(cell, share))
    }

    /// How flat the tile of a cell is pressed by its landing, from 0 to 1.
    pub(super) fn squash(&self, cell: Pos) -> Option<f32> {
        let origin = *self.origins.get(&cell).filter(|_| matches!(self.gait, Gait::Fall))?;
        let since = self.age.checked_sub(self.time_for(origin, cell))?;
        (since < SQUASH).then(|| (since.div_duration_f32(SQUASH).sqrt() * PI).sin())
    }

    fn time_for(&self, origin: Pos, cell: Pos) -> Duration {
        match self.gait {
            Gait::Slide(time) => time,
            Gait::Bounce(_) => BOUNCE,
            // All tiles gather speed alike, so those with less far to go land sooner.
            Gait::Fall => FALL.mul_f32(f32::from((cell.y - origin.y).max(1)).sqrt()),
        }
    }
}
