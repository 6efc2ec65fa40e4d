use alloc::{vec, vec::Vec};

use grid_core::{
    Game, Named, Sink, Ticks,
    spaces::{Episode, Layout, Space, Writer},
};

use super::observation;
use crate::{Action, Key, Mode, Rotation, Tetris};

const ACTIONS: [Action; 10] = [
    Action::ReleaseAll,
    Action::Press(Key::Left),
    Action::Press(Key::Right),
    Action::Press(Key::SoftDrop),
    Action::Press(Key::HardDrop),
    Action::Press(Key::Clockwise),
    Action::Press(Key::Anticlockwise),
    Action::Press(Key::HalfTurn),
    Action::Press(Key::Hold),
    Action::FirmDrop,
];
const SIDES: [Key; 2] = [Key::Left, Key::Right];
/// The code of the piece in play, in the part `board`.
const FALLING: u8 = 2;

/// Blocks by keys, for an [`Env`](grid_core::spaces::Env). A step is a tap of one key, and a tick.
///
/// # Actions
/// | 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |
/// |---|---|---|---|---|---|---|---|---|---|
/// | none | left | right | soft drop | hard drop | clockwise | anticlockwise | half turn | hold | firm drop |
///
/// All that the config has are legal, also where the piece is blocked. In `finesse`, which asks for
/// slides to the wall, left and right stay down for as long as they are chosen.
///
/// The number of a whole placement is that of the first key on its [route](Tetris::route). So a bot
/// that gives placements can teach keys.
///
/// # Observation
/// The parts of [`PlacementSpace`](super::PlacementSpace), but `board` has codes: 0 for an empty
/// cell, 1 for a settled one and 2 for the piece in play. Then come:
///
/// | Part | Shape | Holds |
/// |---|---|---|
/// | `rotation` | 4 | a flag for the piece's [`Rotation`] |
/// | `room_below` | 1 | how many rows it can fall |
/// | `lock` | 1 | [`Tetris::lock_progress`], in 255ths |
/// | `hold_used` | 1 | [`Tetris::is_hold_used`] |
/// | `held` | 2 | whether left and right are down |
#[derive(Clone, Debug)]
pub struct KeySpace {
    /// For each action, whether the config has it.
    offered: [bool; ACTIONS.len()],
    /// The bytes that the observation begins with, which few keys change.
    still_parts: Vec<u8>,
    /// When they were written.
    turn: Turn,
}

/// The pieces that have locked, and whether hold was used since, if a piece is in play.
type Turn = (u64, Option<bool>);

#[inline]
fn turn(game: &Tetris) -> Turn {
    (game.steps(), game.falling().map(|_| game.is_hold_used()))
}

impl KeySpace {
    fn write_still_parts(&mut self, game: &Tetris, has_new_well: bool) {
        let (well, pieces) = self.still_parts.split_at_mut(observation::well_len(game));
        if has_new_well {
            observation::observe_well(game, &mut Writer::new(well));
        }
        observation::observe_pieces(game, &mut Writer::new(pieces));
        self.turn = turn(game);
    }
}

impl Space for KeySpace {
    type Game = Tetris;

    fn new(game: &Tetris) -> Self {
        let offered = ACTIONS.map(|action| match action {
            Action::Press(key) => game.config().has_key(key),
            Action::FirmDrop => game.config().handling().firm_drop(),
            _ => true,
        });
        let all_but_the_clock = observation::layout(game).len() - 1;
        let mut space = Self { offered, still_parts: vec![0; all_but_the_clock], turn: turn(game) };
        space.write_still_parts(game, true);
        space
    }

    #[inline]
    fn action_count(&self, _: &Tetris) -> usize {
        ACTIONS.len()
    }

    #[inline]
    fn action(&self, game: &Tetris, number: usize) -> Option<Action> {
        (*self.offered.get(number)? && game.ending().is_none()).then(|| ACTIONS[number])
    }

    fn number(&self, game: &Tetris, action: Action) -> Option<usize> {
        let first_key = match action {
            Action::Place(to) => {
                game.route(to)?.first().map_or(Action::ReleaseAll, |&key| Action::Press(key))
            }
            Action::HoldAndPlace(_) => game.is_legal(action).then_some(Action::Press(Key::Hold))?,
            Action::Release(_) => Action::ReleaseAll,
            other => other,
        };
        (0..ACTIONS.len()).find(|&number| self.action(game, number) == Some(first_key))
    }

    #[inline]
    fn legal_numbers(&self, game: &Tetris, out: &mut impl Sink<usize>) {
        if game.ending().is_none() {
            (0..ACTIONS.len()).filter(|&number| self.offered[number]).for_each(|it| out.push(it));
        }
    }

    fn layout(&self, game: &Tetris) -> Layout {
        let [rows, columns] = observation::shape(game);
        let board = Layout::default().codes("board", [rows, columns], FALLING);
        observation::layout_after(board, game)
            .flags("rotation", [Rotation::ALL.len()])
            .amounts("room_below", [1], rows as u8)
            .amounts("lock", [1], u8::MAX)
            .flags("hold_used", [1])
            .flags("held", [SIDES.len()])
    }

    fn observe(&self, game: &Tetris, out: &mut Writer<'_>) {
        let [rows, columns] = observation::shape(game);
        let (falling, cells) = (game.falling(), out.take(self.still_parts.len()));
        cells.copy_from_slice(&self.still_parts);
        if let Some(piece) = falling {
            for (column, row) in piece.cells() {
                if let Some(from_top) = (rows - 1).checked_sub(row as usize) {
                    cells[from_top * columns + column as usize] = FALLING;
                }
            }
        }
        observation::observe_clock(game, out);
        out.one_of(Rotation::ALL.len(), falling.map(|piece| piece.rotation as usize));
        let room = falling.map_or(0, |piece| game.board().stack().room_below(piece));
        out.amount(room as u8, rows as u8);
        let lock = if room == 0 { game.lock_progress() } else { 0.0 };
        out.amount((lock * f32::from(u8::MAX)) as u8, u8::MAX);
        out.flags([game.is_hold_used()]);
        out.flags(SIDES.map(|side| game.is_held(side)));
    }

    fn start(&mut self, episode: &mut Episode<Tetris>) {
        let countdown = episode.game().countdown_left().unwrap_or_default();
        episode.wait_by(countdown, Tetris::skip_countdown);
        self.write_still_parts(episode.game(), true);
    }

    fn step(&mut self, episode: &mut Episode<Tetris>, action: Option<Action>) {
        for side in SIDES {
            if episode.game().is_held(side) && action != Some(Action::Press(side)) {
                episode.act(Action::Release(side));
            }
        }
        match action {
            Some(Action::Press(key)) if !episode.game().is_held(key) => {
                episode.act(Action::Press(key));
                let game = episode.game();
                let stays_down = game.config().mode() == Mode::Finesse && SIDES.contains(&key);
                if !stays_down && game.ending().is_none() {
                    episode.act(Action::Release(key));
                }
            }
            Some(Action::FirmDrop) => episode.act(Action::FirmDrop),
            _ => {}
        }
        episode.wait_by(Ticks::ONE, Tetris::skip_quiet_ticks);
        let game = episode.game();
        if turn(game) != self.turn {
            self.write_still_parts(game, game.steps() != self.turn.0);
        }
    }
}
