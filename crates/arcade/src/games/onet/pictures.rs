//! How the menus picture each mode and each level.

use onet_path::Config;

use crate::game_kit::{Outline, OutlineCell, Poster, read_outline};

pub(super) const POSTERS: &[Poster] = &[
    ("classic", "size = '4x3'", 0),
    ("marathon", "size = '6x4'\nshift = 'down'", 3),
    ("campaign", "stones = true\ngrid = '''\n.???.\n??#??\n.???.'''", 0),
    ("zen", "size = '4x3'\nkinds = 3", 2),
];

pub(super) fn outline(config: &Config) -> Option<Outline> {
    read_outline(config.grid(), config.size(), |symbol| match symbol {
        "." => OutlineCell::Gap,
        "#" => OutlineCell::Obstacle,
        _ => OutlineCell::Plain,
    })
}
