//! Numbered pairs and observations, for learners.

use grid_core::{
    Game, MapSink, Named, Pos, Sink, Size,
    spaces::{Layout, Space, Writer},
};

use crate::{Action, Kind, Onet, Shift, Streak};

/// Onet for an [`Env`](grid_core::spaces::Env). A step is a pair, and two seconds.
///
/// # Actions
/// Count the cells in reading order, from 0. The pair of the cells `a < b` has the number
/// `b * (b - 1) / 2 + a`. That makes 2,016 on 8×8. Hints and shuffles have none.
///
/// # Observation
/// | Part | Shape | Holds |
/// |---|---|---|
/// | `kinds` | height, width | codes: the number of the tile's [`Kind`], or 0 for no tile |
/// | `stones` | height, width | flags |
/// | `shift` | 11 | a flag for the [`Shift`] in force, in their order |
/// | `stage` | 1 | from 1 |
/// | `time_left` | 1 | in 255ths of the limit; 255 with no clock |
/// | `shuffles_left` | 1 | 255 with no limit |
/// | `multiplier` | 1 | that of the [`Streak`], or 0 |
#[derive(Clone, Debug)]
pub struct OnetSpace {
    highest_kind: u8,
}

impl Space for OnetSpace {
    type Game = Onet;

    fn new(game: &Onet) -> Self {
        let kinds = game.undealt_board().tiles().map(|(_, kind)| kind.get());
        Self { highest_kind: kinds.max().unwrap_or(0) }
    }

    fn action_count(&self, game: &Onet) -> usize {
        pairs_among(game.board().size().area())
    }

    fn action(&self, game: &Onet, number: usize) -> Option<Action> {
        if number >= self.action_count(game) {
            return None;
        }
        let later = (8 * number + 1).isqrt().div_ceil(2);
        let width = usize::from(game.board().size().width);
        let pos = |cell| Pos::new((cell % width) as i16, (cell / width) as i16);
        let (a, b) = (pos(number - pairs_among(later)), pos(later));
        is_legal(game, a, b).then_some(Action::Pair(a, b))
    }

    fn number(&self, game: &Onet, action: Action) -> Option<usize> {
        let Action::Pair(a, b) = action else { return None };
        is_legal(game, a, b).then(|| number_of(game.board().size(), a.min(b), a.max(b)))
    }

    fn legal_numbers(&self, game: &Onet, out: &mut impl Sink<usize>) {
        if !game.status().is_over() {
            let size = game.board().size();
            game.board().pairs(&mut MapSink::new(out, |(a, b)| number_of(size, a, b)));
        }
    }

    fn layout(&self, game: &Onet) -> Layout {
        let Size { width, height } = game.board().size();
        let board = [height.into(), width.into()];
        Layout::default()
            .codes("kinds", board, self.highest_kind)
            .flags("stones", board)
            .flags("shift", [Shift::ALL.len()])
            .amounts("stage", [1], game.stages())
            .amounts("time_left", [1], u8::MAX)
            .amounts("shuffles_left", [1], u8::MAX)
            .amounts("multiplier", [1], Streak::MAX_MULTIPLIER as u8)
    }

    fn observe(&self, game: &Onet, out: &mut Writer<'_>) {
        let (board, size) = (game.board(), game.board().size());
        for (code, tile) in out.take(size.area()).iter_mut().zip(board.grid().cells()) {
            *code = tile.map_or(0, Kind::get);
        }
        let stones = out.take(size.area());
        board.stones().filter_map(|pos| size.index_of(pos)).for_each(|cell| stones[cell] = 1);
        out.one_of(Shift::ALL.len(), Some(game.shift() as usize));
        out.amount(game.stage(), u8::MAX);
        out.time_left(game.time_left(), game.time_limit());
        out.amount(game.shuffles_left().unwrap_or(u32::MAX), u8::MAX);
        out.amount(game.streak().map_or(0, Streak::multiplier), u8::MAX);
    }
}

const fn pairs_among(cells: usize) -> usize {
    cells * (cells - 1) / 2
}

fn number_of(size: Size, earlier: Pos, later: Pos) -> usize {
    let cell = |pos: Pos| pos.y as usize * usize::from(size.width) + pos.x as usize;
    pairs_among(cell(later)) + cell(earlier)
}

fn is_legal(game: &Onet, a: Pos, b: Pos) -> bool {
    !game.status().is_over() && game.board().check_pair(a, b).is_ok()
}
