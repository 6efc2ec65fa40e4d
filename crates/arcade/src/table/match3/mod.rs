mod lesson;
mod phases;
mod words;

use std::{
    collections::{BTreeMap, VecDeque},
    time::Duration,
};

use grid_core::{Game, Pos};
use match3::{Action, Blast, Cell, Event, Illegal, Match3, Progress, Tile, View};

pub use lesson::Lesson;

use super::{
    Gesture, Hud, Picker, Scene, Spot, Summary, Table, Timed,
    motion::{Ageing, ms},
};
use crate::{input::Control, settings::Settings, sound::Effect, text::Language};
use phases::Phase;
use words::Callout;

const HINT_AFTER: Duration = ms(5000);

/// The rules resolve a whole move at once. This shows its events a phase at a time, on a picture
/// of the board that nothing but events changes.
#[derive(Debug)]
pub struct Match3Table {
    pub picker: Picker,
    pub flourishes: Vec<Timed<Match3Flourish>>,
    pub hint: Option<(Pos, Pos)>,
    /// Runs on and on, for what pulses.
    pub age: Duration,
    /// The board as it will be when the present phase ends.
    view: View,
    phase: Option<Timed<Phase>>,
    /// Where each tile that moves in this phase set out from, by the cell that it is going to.
    origins: BTreeMap<Pos, Pos>,
    unshown: VecDeque<Event>,
    score: u64,
    moves_left: Option<u16>,
    goals: Vec<Progress>,
    in_finale: bool,
    callout: Option<Timed<Callout>>,
    /// The cell on which the mouse button went down.
    grabbed: Option<Pos>,
    /// A swap that was made during a cascade.
    waiting: Option<Action>,
    idle_for: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Match3Flourish {
    Burst(Pos, Tile),
    Blast(Pos, Blast),
    /// A colour bomb reaches out to a tile.
    Ray(Pos, Pos),
    /// A special appears.
    Made(Pos),
    /// An obstacle gives way.
    Crack(Pos),
    Points(Pos, u32),
}

impl Match3Table {
    pub fn view(&self) -> &View {
        &self.view
    }

    /// Each tile, with its cell and the place to draw it.
    pub fn tiles(&self) -> impl Iterator<Item = (Pos, Spot, Tile)> {
        self.view.grid().iter().filter_map(|(pos, cell)| Some((pos, self.spot(pos), cell.tile?)))
    }

    fn spot(&self, cell: Pos) -> Spot {
        match (self.phase, self.origins.get(&cell)) {
            (Some(phase), Some(&origin)) => phase.what.spot(origin, cell, phase.progress()),
            _ => cell.into(),
        }
    }

    fn cell(&self, pos: Pos) -> Option<&Cell> {
        self.view.grid().get(pos)
    }

    fn pick(&mut self, cell: Pos, sounds: &mut Vec<Effect>) -> Option<Action> {
        match self.picker.selected.take() {
            Some(first) if first.distance(cell) == 1 => return self.swap(first, cell),
            Some(first) if first == cell => sounds.push(Effect::Back),
            _ if self.cell(cell)?.locked => sounds.push(Effect::Refuse),
            _ if self.cell(cell)?.tile.is_some() => self.picker.select(cell, sounds),
            _ => {}
        }
        None
    }

    /// During a cascade a swap waits for its end, and is dropped if either tile changes by then.
    fn swap(&mut self, from: Pos, to: Pos) -> Option<Action> {
        (self.picker.selected, self.grabbed) = (None, None);
        if !self.holds_clock() {
            return Some(Action::Swap(from, to));
        }
        let changes = |cell| self.unshown.iter().any(|event| phases::changes(event, cell));
        self.waiting = (!changes(from) && !changes(to)).then_some(Action::Swap(from, to));
        None
    }

    fn drag(&mut self, to: Pos) -> Option<Action> {
        let from = self.grabbed?;
        // A quick drag may skip cells.
        let neighbour = from.offset((to.x - from.x).signum(), (to.y - from.y).signum());
        (from.distance(neighbour) == 1).then(|| self.swap(from, neighbour))?
    }

    fn steer(&mut self, control: Control, sounds: &mut Vec<Effect>) -> Option<Action> {
        let (direction, size) = (control.direction()?, self.view.grid().size());
        match self.picker.selected.map(|from| (from, from.step(direction))) {
            Some((from, to)) if size.contains(to) => {
                self.picker.place_cursor(to);
                return self.swap(from, to);
            }
            Some(_) => {}
            None => self.picker.move_cursor(direction, size, sounds),
        }
        None
    }

    fn suggest(&mut self, game: &Match3) {
        if let (false, Some(Action::Swap(a, b))) = (self.holds_clock(), game.suggest()) {
            self.hint = Some((a, b));
        }
    }
}

impl Table<Match3> for Match3Table {
    fn new(game: &Match3) -> Self {
        Self {
            picker: Picker::default(),
            flourishes: Vec::new(),
            hint: None,
            age: Duration::ZERO,
            view: game.view(),
            phase: None,
            origins: BTreeMap::new(),
            unshown: VecDeque::new(),
            score: game.score(),
            moves_left: game.moves_left(),
            goals: game.goals().collect(),
            in_finale: false,
            callout: None,
            grabbed: None,
            waiting: None,
            idle_for: Duration::ZERO,
        }
    }

    fn deal(&mut self) {
        self.drop_everything_in();
    }

    fn interpret(
        &mut self,
        game: &Match3,
        gesture: Gesture,
        sounds: &mut Vec<Effect>,
    ) -> Option<Action> {
        match gesture {
            Gesture::Click(_) | Gesture::Press(Control::Select) if self.in_finale => {
                *self = Self::new(game);
            }
            Gesture::Click(cell) => {
                self.picker.click(cell, game.size());
                self.grabbed = self.cell(cell).and_then(|cell| cell.tile).map(|_| cell);
                return self.pick(cell, sounds);
            }
            Gesture::Drag(cell) => return self.drag(cell),
            Gesture::Press(Control::Select) => {
                let cell = self.picker.press();
                return self.pick(cell, sounds);
            }
            Gesture::Press(Control::Hint) => {
                self.suggest(game);
                sounds.push(Effect::Hint);
            }
            Gesture::Press(control) | Gesture::Repeat(control) => {
                return self.steer(control, sounds);
            }
            Gesture::Hover(cell) => (self.picker.hovered, self.grabbed) = (cell, None),
            Gesture::Deselect => self.picker.selected = None,
            Gesture::Release(_) => {}
        }
        None
    }

    fn idle(&mut self, game: &Match3, elapsed: Duration, settings: &Settings) -> Option<Action> {
        if self.holds_clock() {
            return None;
        }
        self.idle_for += elapsed;
        if settings.idle_hints && self.idle_for >= HINT_AFTER && self.hint.is_none() {
            self.suggest(game);
        }
        self.waiting.take()
    }

    fn refuse(&mut self, action: Action, why: &Illegal, sounds: &mut Vec<Effect>) {
        sounds.push(Effect::Refuse);
        if let (Action::Swap(a, b), Illegal::NoChain) = (action, why) {
            self.slide_back(a, b);
        }
    }

    fn show(&mut self, _: &Match3, events: &[Event], sounds: &mut Vec<Effect>) {
        if !events.is_empty() {
            (self.hint, self.idle_for) = (None, Duration::ZERO);
            self.unshown.extend(events);
            self.begin_phase_if_due(sounds);
        }
    }

    fn animate(&mut self, _: &Match3, elapsed: Duration, sounds: &mut Vec<Effect>) {
        // The finale is a reward, but a long one.
        let elapsed = if self.in_finale { elapsed * 3 / 2 } else { elapsed };
        self.age += elapsed;
        self.flourishes.age(elapsed);
        self.callout.age(elapsed);
        self.phase.age(elapsed);
        self.begin_phase_if_due(sounds);
    }

    fn holds_clock(&self) -> bool {
        // A refused swap stops nothing, or refusals would buy time to think.
        self.phase.is_some_and(|phase| !matches!(phase.what, Phase::Bounce))
            || !self.unshown.is_empty()
    }

    fn scene<'a>(&'a self, _: &'a Match3, _: f32) -> Scene<'a> {
        Scene::Match3(self)
    }

    fn hud(&self, game: &Match3, language: Language) -> Hud {
        self.describe(game, language)
    }

    fn summary(game: &Match3, language: Language) -> Summary {
        words::summary(game, language)
    }
}
