//! How the menus picture each mode and each puzzle.

use grid_core::{Grid, Pos, Size};
use tetris::Config;

use crate::game_kit::{Outline, OutlineCell, Poster};

/// An outline is the foot of the well, and at least this high.
const OUTLINE_ROWS: u16 = 8;

pub(super) const POSTERS: &[Poster] = &[
    ("classic", "size = '8x7'\ngrid = '''\nOO....S.\nOOJJJ.SS'''", 0),
    ("marathon", "size = '8x7'\ngrid = '''\nL......I\nL..T.OOI\nLLTTTOOI\nZZ.JJJSS'''", 0),
    ("sprint", "size = '8x7'\ngrid = '''\nJJOOLLL.\nJSOOLZZ.\nJSSTTTZ.\nIIIITOO.'''", 0),
    ("ultra", "size = '8x7'\ngrid = '''\nLL...ZZ.\nL...SSZZ\nLJ.SSOOI\nJJJ.TOOI'''", 0),
    ("dig", "size = '8x7'\ngrid = '''\nXX.XXXXX\nXXXXX.XX\nX.XXXXXX\nXXXX.XXX'''", 0),
    ("zen", "size = '8x7'\ngrid = '''\n.T....OO\nTTT.SSOO'''", 0),
    ("puzzle", "size = '8x7'\nqueue = 'T'\ngrid = '''\nXXX.....\nXX...XXX\nXXX.XXXX'''", 0),
    ("finesse", "size = '8x7'\nqueue = 'L'\ngrid = '''\nJ.....OO\nJJJ...OO'''", 0),
];

pub(super) fn outline(config: &Config) -> Option<Outline> {
    let board = config.board().ok()?;
    let size = Size::new(board.width(), board.height().max(OUTLINE_ROWS));
    let cell = |Pos { x, y }| match board.block(x as i8, (size.height as i16 - 1 - y) as i8) {
        Some(_) => OutlineCell::Obstacle,
        None => OutlineCell::Plain,
    };
    Grid::from_fn(size, cell).ok()
}
