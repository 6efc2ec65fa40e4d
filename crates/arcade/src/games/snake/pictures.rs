//! How the menus picture each mode and each level.

use snake::Config;

use crate::game_kit::{Outline, OutlineCell, Poster, read_outline};

pub(super) const POSTERS: &[Poster] = &[
    ("classic", "size = '8x6'\nlength = 4", 14),
    ("wrap", "wrap = 'both'\nsize = '8x6'\nlength = 4", 22),
    ("campaign", "grid = '''\n........\n.###....\n........\n...>..#.\n......#.\n......#.'''", 9),
    ("strict", "size = '8x6'\nlength = 4\ngrowth = 6", 44),
];

pub(super) fn outline(config: &Config) -> Option<Outline> {
    read_outline(config.grid(), config.size(), |symbol| match symbol {
        "." => OutlineCell::Plain,
        "#" => OutlineCell::Obstacle,
        _ => OutlineCell::Feature,
    })
}
