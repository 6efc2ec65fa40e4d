use alloc::vec::Vec;

use grid_core::{
    Game, MapSink, Sink,
    spaces::{Episode, Layout, Space, Writer},
};

use super::{
    numbering::{self, as_listed, numbering},
    observation,
};
use crate::{Action, Mode, Tetris, dig};

/// How far above the well an upright I reaches that does not lock out.
const OVERHANG: u16 = 3;

/// Blocks by whole placements, for an [`Env`](grid_core::spaces::Env). A step is a piece, and then
/// 0.4 s in which the next one falls.
///
/// # Actions
/// Every [legal step](Game::legal_steps) has a number of its own:
///
/// `(((depth * 3 + spin) * 2 + hold) * 4 + rotation) * width + column`
///
/// | Index | Is |
/// |---|---|
/// | `column` | that of the piece's leftmost cells |
/// | `rotation` | the first [`Rotation`](crate::Rotation) that covers its cells |
/// | `hold` | 1 to use hold first |
/// | `spin` | the [`Spin`](crate::Spin): none, mini or full |
/// | `depth` | 0 for the highest place that the piece can reach so, 1 for the next below it, and so on |
///
/// That makes 2,880 in a well of 10×20. `dig` has more at the end, since its stack can stand
/// higher. The first `8 * width` have every plain drop, and one of them is always legal, so a
/// learner that needs no tucks or spins can keep to those.
///
/// While hold is empty, its steps are those of the next piece. So the mask tells that piece even
/// where the handling shows no previews.
///
/// # Observation
/// `rows` are those of the well and four above it. Pieces are in the order I, O, T, S, Z, J, L.
///
/// | Part | Shape | Holds |
/// |---|---|---|
/// | `board` | rows, width | a flag for each settled cell |
/// | `heights` | width | each column's rows up to its highest cell |
/// | `holes` | width | its empty cells below that one |
/// | `piece`, `hold` | 7 | a flag for the piece in play, and for the one in hold |
/// | `previews` | 5, 7 | a flag for each piece that is shown, the next one first |
/// | `combo` | 1 | how many pieces in a row have cleared rows, up to 20 |
/// | `back_to_back` | 1 | [`Tetris::is_back_to_back_ready`] |
/// | `level` | 1 | up to 20 |
/// | `rows_to_go`, `pieces_left` | 1 | up to 255; 255 with no such limit |
/// | `time_left` | 1 | in 255ths of the limit; 255 with no clock |
#[derive(Clone, Debug)]
pub struct PlacementSpace {
    /// The legal steps with their numbers, so that one search serves the mask and the step.
    steps: Vec<(u16, Action)>,
}

impl PlacementSpace {
    fn list_steps(&mut self, game: &Tetris) {
        self.steps.clear();
        let steps = MapSink::new(&mut self.steps, |(number, step)| (number as u16, step));
        game.legal_steps(&mut numbering(game.size().width, steps));
    }
}

impl Space for PlacementSpace {
    type Game = Tetris;

    fn new(game: &Tetris) -> Self {
        let mut space = Self { steps: Vec::new() };
        space.list_steps(game);
        space
    }

    #[inline]
    fn action_count(&self, game: &Tetris) -> usize {
        let garbage = if game.config().mode() == Mode::Dig { dig::MOST_SHOWN as u16 } else { 0 };
        numbering::count(game.size(), OVERHANG + garbage)
    }

    fn action(&self, _: &Tetris, number: usize) -> Option<Action> {
        self.steps.iter().find(|&&(found, _)| usize::from(found) == number).map(|&(_, step)| step)
    }

    fn number(&self, _: &Tetris, action: Action) -> Option<usize> {
        let step = as_listed(action);
        self.steps.iter().find(|&&(_, found)| found == step).map(|&(number, _)| number.into())
    }

    #[inline]
    fn legal_numbers(&self, _: &Tetris, out: &mut impl Sink<usize>) {
        self.steps.iter().for_each(|&(number, _)| out.push(number.into()));
    }

    fn layout(&self, game: &Tetris) -> Layout {
        observation::layout(game)
    }

    fn observe(&self, game: &Tetris, out: &mut Writer<'_>) {
        observation::observe(game, out);
    }

    fn start(&mut self, episode: &mut Episode<Tetris>) {
        let countdown = episode.game().countdown_left().unwrap_or_default();
        episode.wait_by(countdown, Tetris::skip_countdown);
        self.list_steps(episode.game());
    }

    fn step(&mut self, episode: &mut Episode<Tetris>, action: Option<Action>) {
        if let Some(step) = action {
            episode.act_by(step, |game| game.place_listed(step));
        }
        episode.wait_by(episode.game().step_cost(), Tetris::skip_quiet_ticks);
        self.list_steps(episode.game());
    }
}
