//! Turns a move's events into motion, one phase after another.

use std::time::Duration;

use grid_core::Pos;
use match3::{Blast, Event, Tile};

use super::{Match3Flourish as Flourish, Match3Table, words::Callout};
use crate::{
    sound::{Effect, Streak},
    table::{
        Spot, Timed, ease_out,
        motion::{CALLOUT, ms},
    },
};

const SWAP: Duration = ms(150);
const BURST: Duration = ms(300);
const BLAST: Duration = ms(420);
/// The time to fall one cell; four cells take twice as long.
const FALL: Duration = ms(150);
/// From this wave on, a cascade is cheered.
const CHEERED_WAVE: u16 = 3;

#[derive(Clone, Copy, Debug)]
pub(super) enum Phase {
    Slide,
    /// There and back again.
    Bounce,
    /// With the longest drop, in cells.
    Fall(f32),
    Still,
}

impl Phase {
    /// Where a tile is on its way from `origin` to `cell`.
    pub(super) fn spot(self, origin: Pos, cell: Pos, progress: f32) -> Spot {
        let share = match self {
            Self::Slide => ease_out(progress),
            Self::Bounce => 1.0 - 0.8 * (progress * std::f32::consts::PI).sin(),
            // All tiles gather speed alike, so those with less far to go land sooner.
            Self::Fall(longest) => {
                longest * progress * progress / f32::from((cell.y - origin.y).max(1))
            }
            Self::Still => 1.0,
        };
        Spot::from(origin).towards(cell, share.min(1.0))
    }
}

/// Whether an event changes which tile is in a cell.
pub(super) fn changes(event: &Event, cell: Pos) -> bool {
    match *event {
        Event::Cleared { at, .. }
        | Event::Made { at, .. }
        | Event::Converted { at, .. }
        | Event::Delivered { at, .. }
        | Event::Entered { to: at, .. } => at == cell,
        Event::Swapped { from, to, .. }
        | Event::Fell { from, to, .. }
        | Event::Shuffled { from, to, .. } => from == cell || to == cell,
        _ => false,
    }
}

impl Match3Table {
    pub(super) fn drop_everything_in(&mut self) {
        let size = self.view.grid().size();
        let above = |cell: Pos| cell.offset(0, -(size.height as i16) - cell.x % 3);
        self.origins = size.positions().map(|cell| (cell, above(cell))).collect();
        self.phase = Some(self.fall());
    }

    pub(super) fn slide_back(&mut self, a: Pos, b: Pos) {
        self.origins = [(a, b), (b, a)].into();
        self.phase = Some(Timed::new(Phase::Bounce, SWAP * 2));
    }

    pub(super) fn begin_phase_if_due(&mut self, sounds: &mut Vec<Effect>) {
        if self.phase.is_some() {
            return;
        }
        let Some(opening) = self.unshown.pop_front() else { return };
        self.origins.clear();
        let (mut heard, mut blasts) = (Vec::new(), false);
        let mut next = Some(opening);
        while let Some(event) = next {
            blasts |= matches!(event, Event::Blasted { .. });
            self.stage(event);
            heard.extend(sound_of(event).filter(|effect| !heard.contains(effect)));
            next = self.unshown.pop_front_if(|event| !event.starts_phase());
        }
        sounds.append(&mut heard);

        let still = |life| Timed::new(Phase::Still, life);
        self.phase = Some(match opening {
            Event::Swapped { .. } => Timed::new(Phase::Slide, SWAP),
            Event::WaveStarted { .. } => still(if blasts { BLAST } else { BURST }),
            Event::FallStarted => self.fall(),
            Event::ReshuffleStarted => Timed::new(Phase::Slide, ms(700)),
            Event::FinaleStarted { .. } => still(CALLOUT),
            Event::SpareMoveSpent { .. } => still(ms(140)),
            _ => still(Duration::ZERO),
        });
    }

    fn fall(&self) -> Timed<Phase> {
        let longest = self.origins.iter().map(|(to, from)| to.y - from.y).max().unwrap_or(0);
        let longest = f32::from(longest.max(0));
        Timed::new(Phase::Fall(longest), FALL.mul_f32(longest.sqrt()))
    }

    /// Makes an event part of the picture.
    fn stage(&mut self, event: Event) {
        self.view.apply(event);
        self.picker.selected.take_if(|&mut cell| changes(&event, cell));
        self.grabbed.take_if(|&mut cell| changes(&event, cell));
        let mut flourish = |what, life| self.flourishes.push(Timed::new(what, life));
        match event {
            Event::Swapped { from, to, moves_left, .. } => {
                self.origins.extend([(from, to), (to, from)]);
                self.moves_left = moves_left;
            }
            Event::Fell { from, to, .. }
            | Event::Entered { from, to, .. }
            | Event::Shuffled { from, to, .. } => {
                self.origins.insert(to, from);
            }
            Event::Cleared { at, tile, .. } => flourish(Flourish::Burst(at, tile), BURST),
            Event::Delivered { at, .. } => flourish(Flourish::Burst(at, Tile::Ingredient), BURST),
            Event::Blasted { at, blast, .. } => flourish(Flourish::Blast(at, blast), BLAST),
            Event::Targeted { from, to, .. } => flourish(Flourish::Ray(from, to), BLAST),
            Event::Made { at, .. } | Event::Converted { at, .. } => {
                flourish(Flourish::Made(at), BURST);
            }
            Event::Unlocked { at, .. }
            | Event::CrateHit { at, .. }
            | Event::JellyHit { at, .. } => {
                flourish(Flourish::Crack(at), BLAST);
            }
            Event::Scored { at, points, .. } => {
                flourish(Flourish::Points(at, points), ms(800));
                self.score += u64::from(points);
            }
            Event::GoalAdvanced { index, progress, .. } => {
                if let Some(goal) = self.goals.get_mut(index) {
                    *goal = progress;
                }
            }
            Event::WaveStarted { number, .. } if number >= CHEERED_WAVE && !self.in_finale => {
                self.callout = Some(Timed::new(Callout::Cascade(number), CALLOUT));
            }
            Event::ReshuffleStarted => self.callout = Some(Timed::new(Callout::NoMoves, CALLOUT)),
            Event::FinaleStarted { .. } => {
                self.in_finale = true;
                self.callout = Some(Timed::new(Callout::Finale, CALLOUT * 2));
            }
            Event::SpareMoveSpent { moves_left, .. } => self.moves_left = Some(moves_left),
            _ => {}
        }
    }
}

fn sound_of(event: Event) -> Option<Effect> {
    Some(match event {
        Event::Swapped { .. } => Effect::Swap,
        Event::WaveStarted { number, .. } => {
            Effect::Clear(Streak::new(number.saturating_sub(1).into()))
        }
        Event::Blasted { blast: Blast::Line(_) | Blast::Cross { .. }, .. } => Effect::StripedBlast,
        Event::Blasted { blast: Blast::Square { .. }, .. } => Effect::WrappedBlast,
        Event::Blasted { .. } => Effect::BombBlast,
        Event::Made { .. } | Event::SpareMoveSpent { .. } => Effect::SpecialMade,
        Event::Unlocked { .. } | Event::CrateHit { .. } | Event::JellyHit { .. } => Effect::Crack,
        Event::Delivered { .. } => Effect::Prize,
        Event::ReshuffleStarted => Effect::Shuffle,
        Event::FinaleStarted { .. } => Effect::LevelUp,
        _ => return None,
    })
}
