//! How the menus picture each mode.

use crate::game_kit::Poster;

pub(super) const POSTERS: &[Poster] = &[
    ("classic", "size = '8x7'\ngrid = '''\nOO....S.\nOOJJJ.SS'''", 0),
    ("marathon", "size = '8x7'\ngrid = '''\nL......I\nL..T.OOI\nLLTTTOOI\nZZ.JJJSS'''", 0),
    ("sprint", "size = '8x7'\ngrid = '''\nJJOOLLL.\nJSOOLZZ.\nJSSTTTZ.\nIIIITOO.'''", 0),
    ("ultra", "size = '8x7'\ngrid = '''\nLL...ZZ.\nL...SSZZ\nLJ.SSOOI\nJJJ.TOOI'''", 0),
    ("dig", "size = '8x7'\ngrid = '''\nXX.XXXXX\nXXXXX.XX\nX.XXXXXX\nXXXX.XXX'''", 0),
    ("zen", "size = '8x7'\ngrid = '''\n.T....OO\nTTT.SSOO'''", 0),
];
