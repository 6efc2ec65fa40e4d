//! Plays a move's beats, on a picture of the board that nothing else changes.

use std::{
    collections::{BTreeSet, VecDeque},
    time::Duration,
};

use grid_core::{Game, Pos, Status};
use match3::{Event, Match3, View};

use super::{
    cheer::Cheer,
    flourish::SushiFlourish,
    script::{self, Beat},
    sounds,
    tally::Tally,
    travel::Travel,
};
use crate::{
    game_kit::{Ageing, Timed, ms},
    sound::Effect,
};

/// A show that lasts longer than this can be skipped.
const LONG_SHOW: Duration = ms(1000);
/// The longest that a finale may take, after the pause for its words.
const LONGEST_FINALE: Duration = ms(4000);
const SLOWEST_FINALE: f32 = 1.5;

#[derive(Debug)]
pub(super) struct Animation {
    /// The board as it will be when the present beat ends.
    pub view: View,
    pub tally: Tally,
    pub travel: Option<Travel>,
    pub flourishes: Vec<Timed<SushiFlourish>>,
    pub cheer: Option<Timed<Cheer>>,
    /// Whether the picture has come to the game's end.
    pub has_ended: bool,
    beat_left: Duration,
    unshown: VecDeque<Beat>,
    /// The whole length of the show that is running.
    length: Duration,
    /// How many times as fast as a move the finale runs, once it has begun.
    finale_speed: Option<f32>,
}

impl Animation {
    pub(super) fn new(game: &Match3) -> Self {
        Self {
            view: game.view(),
            tally: Tally::new(game),
            travel: None,
            flourishes: Vec::new(),
            cheer: None,
            has_ended: game.status().is_over(),
            beat_left: Duration::ZERO,
            unshown: VecDeque::new(),
            length: Duration::ZERO,
            finale_speed: None,
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        !self.beat_left.is_zero() || !self.unshown.is_empty()
    }

    pub(super) fn is_in_long_show(&self) -> bool {
        self.is_busy() && self.length > LONG_SHOW
    }

    /// The cells whose tiles are changed by what is still to be shown.
    pub(super) fn changing_cells(&self) -> BTreeSet<Pos> {
        self.unshown_events().flat_map(changed_cells).collect()
    }

    pub(super) fn deal(&mut self) {
        let travel = Travel::deal(self.view.grid().size());
        self.begin(Beat::moving(&[], travel), &mut Vec::new());
    }

    /// It does not make the animation busy, or refusals would buy time to think.
    pub(super) fn refuse(&mut self, cell: Pos, travel: Option<Travel>) {
        self.flourishes.push(SushiFlourish::Refused(cell).timed());
        if !self.is_busy() {
            (self.travel, self.cheer) = (travel, None);
        }
    }

    /// `game` is as the events left it.
    pub(super) fn queue(&mut self, game: &Match3, events: &[Event]) {
        let mut before = self.view.clone();
        self.unshown_events().for_each(|event| before.apply(event));
        self.unshown.extend(script::beats(&before, events, game.status() == Status::Lost));
        self.length = self.beat_left + self.unshown_length();
    }

    /// Lets time pass. Returns the cells whose tiles changed.
    pub(super) fn advance(&mut self, elapsed: Duration, sounds: &mut Vec<Effect>) -> Vec<Pos> {
        let (mut changed, mut heard) = (Vec::new(), Vec::new());
        self.cheer.age(elapsed);
        self.tally.advance(elapsed, &mut heard);
        let mut left = self.finale_speed.map_or(elapsed, |speed| elapsed.mul_f32(speed));
        loop {
            let spent = if self.unshown.is_empty() { left } else { left.min(self.beat_left) };
            self.flourishes.age(spent);
            self.travel.iter_mut().for_each(|travel| travel.advance(spent));
            (self.beat_left, left) = (self.beat_left.saturating_sub(spent), left - spent);
            let is_due = self.beat_left.is_zero();
            let Some(beat) = self.unshown.pop_front_if(|_| is_due) else { break };
            changed.extend(beat.events.iter().copied().flat_map(changed_cells));
            self.begin(beat, &mut heard);
        }
        sounds::add_distinct(&heard, sounds);
        changed
    }

    fn unshown_events(&self) -> impl Iterator<Item = Event> {
        self.unshown.iter().flat_map(|beat| &beat.events).copied()
    }

    fn unshown_length(&self) -> Duration {
        self.unshown.iter().map(|beat| beat.length).sum()
    }

    fn begin(&mut self, beat: Beat, heard: &mut Vec<Effect>) {
        self.beat_left = beat.length;
        self.travel = beat.travel.or(self.travel.take());
        for &event in &beat.events {
            self.show(event, heard);
        }
        let flourishes = SushiFlourish::of_all(&beat.events);
        self.flourishes.extend(flourishes.into_iter().map(SushiFlourish::timed));
        if let Some((pairing, from, to)) = beat.combo {
            self.flourishes.push(SushiFlourish::Gather(from, to).timed());
            self.announce(Cheer::Combo(pairing));
            heard.push(Effect::Combo);
        }
    }

    /// Makes an event part of the picture.
    fn show(&mut self, event: Event, heard: &mut Vec<Effect>) {
        self.view.apply(event);
        self.tally.count(event, heard);
        heard.extend(sounds::sound_of(event));
        if let Some(cheer) = Cheer::of(event) {
            self.announce(cheer);
        }
        match event {
            // No words of the last move stay over this one.
            Event::Swapped { .. } => {
                self.cheer = None;
                self.flourishes.retain(|timed| !matches!(timed.what, SushiFlourish::Points(..)));
            }
            Event::FinaleStarted { .. } => {
                let speed =
                    self.unshown_length().div_duration_f32(LONGEST_FINALE).max(SLOWEST_FINALE);
                (self.finale_speed, self.beat_left) = (Some(speed), self.beat_left.mul_f32(speed));
            }
            Event::Ended(_) => self.has_ended = true,
            _ => {}
        }
    }

    /// A cascade's praise gives way to the name of a combo, and to the finale.
    fn announce(&mut self, cheer: Cheer) {
        let is_taken = self.finale_speed.is_some()
            || self.cheer.is_some_and(|shown| matches!(shown.what, Cheer::Combo(_)));
        if !(is_taken && matches!(cheer, Cheer::Cascade(_))) {
            self.cheer = Some(Timed::new(cheer, cheer.life()));
        }
    }
}

/// The cells in which an event changes the tile.
fn changed_cells(event: Event) -> impl Iterator<Item = Pos> {
    let cells = match event {
        Event::Cleared { at, .. }
        | Event::Made { at, .. }
        | Event::Converted { at, .. }
        | Event::Delivered { at, .. }
        | Event::WasabiSpread { to: at, .. }
        | Event::Entered { to: at, .. } => [Some(at), None],
        Event::Swapped { from, to, .. }
        | Event::Fell { from, to, .. }
        | Event::Shuffled { from, to, .. } => [Some(from), Some(to)],
        _ => [None, None],
    };
    cells.into_iter().flatten()
}
