//! How the menus picture each mode and each level.

use match3::Config;

use crate::game_kit::{Outline, OutlineCell, Poster, read_outline};

pub(super) const POSTERS: &[Poster] = &[
    ("classic", "grid = '''\nA B C A\nC A D B\nA D B C'''", 0),
    ("timed", "grid = '''\nE B- C E\nC E * B\nE D+ B C'''", 0),
    ("zen", "grid = '''\nD B D B\nB D B D\nD B D B'''", 0),
    ("campaign", "grid = '''\n. B C B .\nC~ A~ B~ D A!\n# D A ## C'''", 0),
];

pub(super) fn outline(config: &Config) -> Option<Outline> {
    read_outline(config.grid(), config.size(), |symbol| match symbol {
        "." => OutlineCell::Gap,
        _ if symbol.contains(['#', '!', 'W']) => OutlineCell::Obstacle,
        _ if symbol.contains(['~', '@']) => OutlineCell::Feature,
        _ => OutlineCell::Plain,
    })
}
