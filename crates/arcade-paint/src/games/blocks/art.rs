use std::borrow::Cow;

use tetris::Piece;

use crate::canvas::{Sprite, svg_of_shapes};

/// A bright rim, and a hollow in which the light pools at the bottom.
const BLOCK: &str = r##"<linearGradient id="r" x2="0" y2="1">
    <stop stop-color="white"/><stop offset="1" stop-color="#c4c4c4"/></linearGradient>
    <radialGradient id="h" cx=".5" cy=".92" r=".95"><stop offset=".12" stop-color="white"/>
    <stop offset="1" stop-color="#9e9e9e"/></radialGradient>
    <rect x="2" y="2" width="96" height="96" rx="13" fill="url(#r)"/>
    <rect x="11" y="11" width="78" height="78" rx="7" fill="url(#h)"/>"##;
const SHINE: &str = r##"<radialGradient id="l"><stop stop-color="white" stop-opacity=".4"/>
    <stop offset=".5" stop-color="white" stop-opacity=".11"/>
    <stop offset="1" stop-color="white" stop-opacity="0"/></radialGradient>
    <ellipse cx="50" cy="72" rx="42" ry="22" fill="url(#l)"/>
    <path d="M11 18Q11 11 18 11H70L11 58Z" fill="white" opacity=".1"/>
    <path d="M5.5 44V16Q5.5 5.5 16 5.5H70" fill="none" stroke="white" stroke-width="4" opacity=".55"/>
    <path d="M20 30V21H29" fill="none" stroke="white" stroke-width="5" opacity=".75"/>"##;
/// It is opaque, so that it stays clear in front of any show.
const GHOST: &str = r##"<rect x="7" y="7" width="86" height="86" rx="11" fill="#303030"
    stroke="#d0d0d0" stroke-width="7"/>"##;
const GLOW: &str = r#"<radialGradient id="g"><stop stop-color="white"/>
    <stop offset=".25" stop-color="white" stop-opacity=".55"/>
    <stop offset=".5" stop-color="white" stop-opacity=".17"/>
    <stop offset=".75" stop-color="white" stop-opacity=".03"/>
    <stop offset="1" stop-color="white" stop-opacity="0"/></radialGradient>
    <circle cx="50" cy="50" r="50" fill="url(#g)"/>"#;
const VORTEX_ARM: &str = "M58 44C76 42 86 22 70 5 96 22 86 52 58 44Z";

const PATTERNS: [&str; 7] = [
    "M28 45H72",
    "M34 29H66V61H34Z",
    "M50 25V65M30 45H70",
    "M32 63 68 27",
    "M33 28 67 62M67 28 33 62",
    "M50 45v.1M44 45a6 6 0 1 0 12 0a6 6 0 1 0-12 0",
    "M30 58 50 32 70 58",
];

/// White and grey, to be tinted.
#[derive(Clone, Copy, Debug, Hash)]
pub enum Art {
    Block,
    /// The reflections on a block, which stay white.
    Shine,
    Ghost,
    Glow,
    Vortex,
    /// For players who cannot rely on colour.
    Pattern(Piece),
}

impl Sprite for Art {
    fn svg(self) -> Cow<'static, str> {
        match self {
            Self::Block => svg_of_shapes(BLOCK),
            Self::Shine => svg_of_shapes(SHINE),
            Self::Ghost => svg_of_shapes(GHOST),
            Self::Glow => svg_of_shapes(GLOW),
            Self::Vortex => svg_of_shapes(&String::from_iter((0..5).map(|arm| {
                let angle = 72 * arm;
                format!(
                    r#"<path d="{VORTEX_ARM}" fill="white" transform="rotate({angle} 50 50)"/>"#
                )
            }))),
            Self::Pattern(piece) => svg_of_shapes(&format!(
                r#"<path d="{}" fill="none" stroke="white" stroke-width="11" transform="translate(0 6)"/>"#,
                PATTERNS[piece as usize]
            )),
        }
    }
}

#[test]
fn every_sprite_draws_something_of_its_own() {
    let patterns = <Piece as grid_core::Named>::ALL.iter().copied().map(Art::Pattern);
    let others = [Art::Block, Art::Shine, Art::Ghost, Art::Glow, Art::Vortex];
    crate::canvas::assert_all_differ(patterns.chain(others));
}
