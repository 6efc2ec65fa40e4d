//! Brings a piece to a chosen place with keys, one action a tick, as a person does.

use alloc::vec::Vec;

use grid_core::{Game, Millis, Named, Rng, Ticks};

use super::habits::Dexterity;
use crate::{Action, Key, Mode, Placement, Stroke, Tetris};

/// How long a piece is thought to be in the air while it is steered.
const STEERING_TIME: Ticks = Ticks::from_secs(2);
/// A key stays down for a tick at least.
const SHORTEST_TAP: Millis = Millis(17);

#[derive(Clone, Debug)]
pub(crate) struct Hands {
    dexterity: Dexterity,
    rng: Rng,
    /// The number of the piece that all below is about.
    piece: Option<u64>,
    /// The time until the next key.
    pause: Ticks,
    target: Option<Placement>,
    must_hold: bool,
    /// The practised keys that are still to press, the next one last.
    strokes: Vec<Stroke>,
    grip: Grip,
}

/// How long the key that is down stays down.
#[derive(Clone, Copy, Debug)]
enum Grip {
    Tap,
    ToWall { dx: i8 },
    ToRow(i8),
}

impl Hands {
    pub(super) fn new(dexterity: Dexterity, rng: Rng) -> Self {
        Self {
            dexterity,
            rng,
            piece: None,
            pause: Ticks::ZERO,
            target: None,
            must_hold: false,
            strokes: Vec::new(),
            grip: Grip::Tap,
        }
    }

    /// Lets a tick pass. `plan` is asked for a step whenever the piece has no place to go to.
    pub fn act(&mut self, game: &Tetris, plan: impl FnOnce() -> Option<Action>) -> Option<Action> {
        let at = game.falling()?;
        if self.piece.replace(game.steps()) != Some(game.steps()) {
            self.pause = self.about(self.dexterity.reaction);
            (self.target, self.grip) = (None, Grip::Tap);
        }
        if let Some(&key) = Key::ALL.iter().find(|&&key| game.is_held(key)) {
            return self.grip.is_done(game, at).then_some(Action::Release(key));
        }
        if game.is_urgent() {
            self.pause = self.pause.min(self.dexterity.key_gap);
        }
        if self.target.is_none() {
            self.take_on(game, plan()?);
        }
        self.pause -= Ticks::ONE;
        if self.pause > Ticks::ZERO {
            return None;
        }
        if !self.must_hold && game.config().handling().repeat_delay() < SHORTEST_TAP {
            // No key can move a piece by just one column then.
            return self.target.take().filter(|&to| game.route(to).is_some()).map(Action::Place);
        }
        let key;
        (key, self.grip) = self.next_key(game, at)?;
        self.pause = self.about(self.dexterity.key_gap);
        Some(Action::Press(key))
    }

    /// From half the usual time to one and a half.
    fn about(&mut self, usual: Ticks) -> Ticks {
        Ticks(usual.0 / 2 + self.rng.below(usual.0 + 1))
    }

    fn take_on(&mut self, game: &Tetris, step: Action) {
        let Some(mut target) = step.placement() else { return };
        if self.dexterity.misdrops.comes_up(&mut self.rng) {
            target = self.one_column_off(game, target).unwrap_or(target);
        }
        self.target = Some(target);
        self.must_hold = matches!(step, Action::HoldAndPlace(_));
        self.strokes = practised_strokes(game, target, self.must_hold).unwrap_or_default();
        self.strokes.reverse();
    }

    fn one_column_off(&mut self, game: &Tetris, target: Placement) -> Option<Placement> {
        let (stack, dx) = (game.board().stack(), *self.rng.choose(&[-1, 1])?);
        let above = stack.moved(target, (dx, stack.height() - target.row))?;
        Some(stack.landed(above))
    }

    fn next_key(&mut self, game: &Tetris, at: Placement) -> Option<(Key, Grip)> {
        if core::mem::take(&mut self.must_hold) {
            return Some((Key::Hold, Grip::Tap));
        }
        match self.strokes.pop() {
            Some(Stroke::Tap(key)) => return Some((key, Grip::Tap)),
            Some(Stroke::ToWall(key)) => {
                return Some((key, Grip::ToWall { dx: if key == Key::Left { -1 } else { 1 } }));
            }
            None => {}
        }
        // Gravity moves the piece between keys, so the way is found afresh for each.
        let target = self.target.take()?;
        let route = game.route(target)?;
        // A piece that `finesse` gives again needs a new plan.
        self.target = Some(target).filter(|_| route != [Key::HardDrop]);
        let rows_down = route.iter().take_while(|&&key| key == Key::SoftDrop).count() as i8;
        let grip = if rows_down > 0 { Grip::ToRow(at.row - rows_down) } else { Grip::Tap };
        Some((*route.first()?, grip))
    }
}

impl Grip {
    fn is_done(self, game: &Tetris, at: Placement) -> bool {
        let stack = game.board().stack();
        match self {
            Self::Tap => true,
            Self::ToWall { dx } => stack.moved(at, (dx, 0)).is_none(),
            Self::ToRow(row) => at.row <= row || stack.room_below(at) == 0,
        }
    }
}

/// The fewest strokes to a place, for a piece that is not yet steered and has open air below it.
fn practised_strokes(game: &Tetris, target: Placement, after_hold: bool) -> Option<Vec<Stroke>> {
    let stack = game.board().stack();
    let at = if after_hold { game.start_after_hold().ok()? } else { game.falling()? };
    let is_new = at == Placement::centred(at.piece, stack.width(), at.row);
    let has_air = at.row - game.rows_fallen_in(STEERING_TIME) > stack.height();
    let is_judged = game.config().mode() == Mode::Finesse;
    (is_new && (has_air || is_judged)).then(|| game.shortest_keys(target))?
}
