use std::time::Duration;

use grid_core::Pos;
use match3::{Action, Event, Goal, Illegal, Match3, Tile, View};

use super::{
    animation::Animation, flourish::SushiFlourish, hand::Hand, hud, settings::IDLE_HINTS, summary,
    swapping::Swapping, tally::Flight,
};
use crate::{
    game_kit::{CellPicker, Gesture, GoalMark, Hud, Presenter, Spot, Summary, Timed, ms},
    input::{Control, touch::Touch},
    settings::Settings,
    sound::Effect,
    text::Language,
};

const HINT_AFTER: Duration = ms(5000);
/// With no more moves left than this, the game is in danger.
const LAST_MOVES: u16 = 5;

#[derive(Debug)]
pub struct SushiPresenter {
    pub picker: CellPicker,
    /// The tile to move, and where to. Two specials blast differently the other way round.
    pub hint: Option<(Pos, Pos)>,
    /// The time since the game was opened, for what pulses.
    pub age: Duration,
    animation: Animation,
    hand: Hand,
    /// The cells that hold what the goals still ask for, if the game is lost.
    leftovers: Option<Vec<Pos>>,
    idle_for: Duration,
}

impl SushiPresenter {
    pub fn view(&self) -> &View {
        &self.animation.view
    }

    /// The points that have been shown so far.
    pub(crate) fn score(&self) -> u64 {
        self.animation.tally.score
    }

    /// Each tile, with its cell and the place to draw it.
    pub fn tiles(&self) -> impl Iterator<Item = (Pos, Spot, Tile)> {
        let spot = |pos| self.animation.travel.as_ref().and_then(|travel| travel.spot(pos));
        let cells = self.view().grid().iter();
        cells
            .filter_map(move |(pos, cell)| Some((pos, spot(pos).unwrap_or(pos.into()), cell.tile?)))
    }

    /// How flat a cell's tile is pressed by its landing, from 0 to 1.
    pub fn squash(&self, cell: Pos) -> f32 {
        self.animation.travel.as_ref().and_then(|travel| travel.squash(cell)).unwrap_or(0.0)
    }

    pub fn flourishes(&self) -> &[Timed<SushiFlourish>] {
        &self.animation.flourishes
    }

    pub fn flights(&self) -> &[Timed<Flight>] {
        &self.animation.tally.flights
    }

    /// Whether wasabi is still creeping into a cell, so that its flourish draws it.
    pub fn is_spreading_to(&self, cell: Pos) -> bool {
        let mut flourishes = self.flourishes().iter();
        flourishes.any(|timed| matches!(timed.what, SushiFlourish::Spread { to, .. } if to == cell))
    }

    /// Once a loss is shown, the cells that hold what the goals still ask for.
    pub fn leftovers(&self) -> Option<&[Pos]> {
        self.leftovers.as_deref().filter(|_| self.animation.has_ended)
    }

    /// What a figure of the HUD counts.
    pub fn goal(&self, mark: GoalMark) -> Option<Goal> {
        self.animation.tally.goals().nth(mark.index).map(|progress| progress.goal)
    }

    /// Lets go of any tile that the animation takes away.
    fn advance(&mut self, elapsed: Duration, sounds: &mut Vec<Effect>) {
        self.hand.advance(elapsed, &mut self.picker);
        for cell in self.animation.advance(elapsed, sounds) {
            self.hand.let_go_of(cell, &mut self.picker);
        }
    }

    fn swapping<'a>(&'a mut self, sounds: &'a mut Vec<Effect>) -> Swapping<'a> {
        let Self { picker, hand, animation, .. } = self;
        Swapping { picker, hand, animation, sounds }
    }

    fn suggest(&mut self, game: &Match3) {
        if let (false, Some(Action::Swap(a, b))) = (self.is_busy(), game.suggest()) {
            self.hint = Some((a, b));
        }
    }
}

impl Presenter<Match3> for SushiPresenter {
    fn new(game: &Match3) -> Self {
        Self {
            picker: CellPicker::default(),
            hint: None,
            age: Duration::ZERO,
            animation: Animation::new(game),
            hand: Hand::default(),
            leftovers: summary::leftovers(game),
            idle_for: Duration::ZERO,
        }
    }

    fn deal(&mut self) {
        self.animation.deal();
    }

    fn feel(&mut self, game: &Match3, touch: Touch) -> Vec<Gesture> {
        let is_on_board = game.size().contains(touch.first_cell());
        if is_on_board { self.hand.feel(touch, self.picker.selected) } else { Vec::new() }
    }

    fn interpret(
        &mut self,
        game: &Match3,
        gesture: Gesture,
        sounds: &mut Vec<Effect>,
    ) -> Option<Action> {
        match gesture {
            Gesture::Click(cell) => return self.swapping(sounds).click(game, cell),
            Gesture::Drag(cell) => return self.swapping(sounds).drag(cell),
            Gesture::Press(Control::Select) => {
                let cell = self.picker.press();
                return self.swapping(sounds).press(game, cell);
            }
            Gesture::Press(Control::Hint) => {
                self.suggest(game);
                sounds.push(Effect::Hint);
            }
            Gesture::Press(control) | Gesture::Repeat(control) => {
                return self.swapping(sounds).steer(control.direction()?);
            }
            Gesture::Hover(cell) => (self.picker.hovered, self.hand.grabbed) = (cell, None),
            Gesture::Deselect => self.picker.selected = None,
            Gesture::Release(_) | Gesture::Touch(_) | Gesture::Using(_) => {}
        }
        None
    }

    fn idle(&mut self, game: &Match3, elapsed: Duration, settings: &Settings) -> Option<Action> {
        if self.is_busy() {
            return None;
        }
        self.idle_for += elapsed;
        if IDLE_HINTS.get(settings) && self.idle_for >= HINT_AFTER && self.hint.is_none() {
            self.suggest(game);
        }
        self.hand.waiting.take()
    }

    fn refuse(&mut self, action: Action, why: &Illegal, sounds: &mut Vec<Effect>) {
        if let Action::Swap(from, to) = action {
            self.swapping(sounds).refuse(from, to, *why);
        }
    }

    fn show(&mut self, game: &Match3, events: &[Event], sounds: &mut Vec<Effect>) {
        if !events.is_empty() {
            (self.hint, self.idle_for) = (None, Duration::ZERO);
            self.leftovers = summary::leftovers(game);
            self.animation.queue(game, events);
            self.advance(Duration::ZERO, sounds);
        }
    }

    fn animate(&mut self, _: &Match3, elapsed: Duration, sounds: &mut Vec<Effect>) {
        self.age += elapsed;
        self.advance(elapsed, sounds);
    }

    fn is_busy(&self) -> bool {
        self.animation.is_busy()
    }

    fn skip(&mut self, game: &Match3) {
        self.swapping(&mut Vec::new()).skip(game);
    }

    fn is_in_danger(&self, _: &Match3) -> bool {
        self.animation.tally.moves_left.is_some_and(|moves| moves <= LAST_MOVES)
    }

    fn hud(&self, game: &Match3, language: Language) -> Hud {
        hud::hud(game, &self.animation, language)
    }

    fn summary(game: &Match3, language: Language) -> Summary {
        summary::summary(game, language)
    }
}
