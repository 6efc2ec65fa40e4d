//! The sprites of the board.

use std::borrow::Cow;

use arcade::palette::Rgb;
use twemoji_assets::{svg::SvgTwemojiAsset, svg_twemoji_asset};

use crate::canvas::{Sprite, svg_of_shapes};

macro_rules! emoji {
    ($($emoji:tt)*) => { [$(svg_twemoji_asset!($emoji)),*] };
}

/// From Twemoji. The most unlike come first, since small boards use only the first few.
const ANIMALS: [&SvgTwemojiAsset; ANIMAL_COUNT] = emoji!(
    "🦊" "🐸" "🐼" "🐙" "🐥" "🐳" "🐷" "🐞" "🦁" "🐧" "🦋" "🐵" "🦄" "🐢"
    "🦀" "🐰" "🐝" "🦉" "🐘" "🐠" "🦩" "🐮" "🐯" "🐌" "🦜" "🐨" "🦒" "🐬"
    "🐔" "🦔" "🐍" "🦓" "🐶" "🦚" "🦇" "🐫" "🐑" "🦕" "🐡" "🦆" "🐴" "🦞"
);
pub const ANIMAL_COUNT: usize = 42;

/// For outlines, which keep things clear on grass, sky and ivory alike.
pub const BARK: Rgb = Rgb::hex(0x4a3018);
/// Of flowers and their petals.
pub const BLOSSOMS: [Rgb; 4] =
    [Rgb::hex(0xff7fae), Rgb::hex(0xffffff), Rgb::hex(0xffd23e), Rgb::hex(0xb996ff)];

const TILE: &str = r##"<linearGradient id="f" x2="0" y2="1"><stop stop-color="#fffef8"/>
    <stop offset="1" stop-color="#fcf0d4"/></linearGradient>
    <rect x="2.5" y="1.5" width="95" height="96" rx="16" fill="#dcb878" stroke="#96703a" stroke-width="2"/>
    <path d="M3.5 76V81A15 15 0 0 0 18.5 96.5H81.5A15 15 0 0 0 96.5 81V76Q94 92 80 92H20Q6 92 3.5 76Z" fill="#c39a58"/>
    <rect x="4.5" y="3.5" width="91" height="82" rx="14" fill="url(#f)" stroke="#fff" stroke-width="2"/>"##;

const BACK: &str = r##"<rect x="11" y="10" width="78" height="69" rx="9" fill="#8fcb6b"/>
    <path d="M34 61Q27 29 68 26 72 64 34 61Z" fill="#e9f8d2"/>
    <path d="M30 66 56 39" stroke="#62a548" stroke-width="3.5"/>"##;

/// Boulders, which differ from tiles in outline as well as in colour: a shadow, the dark side, the
/// lit face, a glint, a crack and some moss.
const STONES: [&str; STONE_COUNT] = [
    r##"<ellipse cx="50" cy="88" rx="49" ry="11" fill="#17300f" opacity=".45"/>
    <path d="M5 66 12 31Q14 23 22 19L44 8Q51 5 59 8L80 19Q87 23 89 32L96 67Q97 88 78 92H24Q3 89 5 66Z" fill="#555d6b" stroke="#343a46" stroke-width="3"/>
    <path d="M8 58 14 31Q16 25 22 21L44 10Q51 7 59 10L78 20Q84 23 84 31L82 58Q80 69 68 72L26 76Q7 74 8 58Z" fill="#858f9e"/>
    <path d="M22 32 46 17 60 19 42 29 26 45Z" fill="#b4bdc8"/>
    <path d="M70 36 59 48 64 57 56 70" fill="none" stroke="#555d6b" stroke-width="3.5"/>
    <path d="M7 80Q10 68 20 73 28 66 34 77 45 77 44 92H24Q11 90 7 80Z" fill="#6fae4c"/>"##,
    r##"<ellipse cx="50" cy="88" rx="49" ry="11" fill="#17300f" opacity=".45"/>
    <path d="M4 70 8 42Q9 35 14 30L29 13Q34 8 42 8L69 11Q77 12 81 20L94 50Q97 57 96 68 95 90 76 92H22Q3 90 4 70Z" fill="#555d6b" stroke="#343a46" stroke-width="3"/>
    <path d="M10 42Q11 35 16 30L30 15Q35 10 42 10L68 13Q76 14 79 21L87 46Q89 57 78 63L52 75Q44 78 35 75L16 68Q7 64 8 54Z" fill="#858f9e"/>
    <path d="M19 39 36 18 56 19 40 28 27 48Z" fill="#b4bdc8"/>
    <path d="M36 73 42 59 54 54 57 43" fill="none" stroke="#555d6b" stroke-width="3.5"/>
    <path d="M94 79Q90 68 81 74 72 68 67 79 57 80 58 92H76Q90 90 94 79Z" fill="#6fae4c"/>"##,
];
pub const STONE_COUNT: usize = 2;

const BUTTERFLY: &str = r##"<path d="M50 48C36 8 2 8 6 36 8 50 20 54 30 54 8 66 24 102 50 64
    76 102 92 66 70 54 80 54 92 50 94 36 98 8 64 8 50 48Z" fill="white" stroke="#6b5a50" stroke-width="5"/>
    <path d="M50 38V72" stroke="#4a3018" stroke-width="9"/>
    <path d="M24 34v.1M76 34v.1" stroke="#a89890" stroke-width="12"/>"##;

const CURSOR: &str = "M7 32V21A14 14 0 0 1 21 7H32M68 7H79A14 14 0 0 1 93 21V32\
    M93 68V79A14 14 0 0 1 79 93H68M32 93H21A14 14 0 0 1 7 79V68";

#[derive(Clone, Copy, Debug, Hash)]
pub enum Art {
    Tile,
    /// A tile that lies face down.
    Back,
    /// White, as are `Rim` and `Petal`, to be tinted.
    Shadow,
    Rim,
    Petal,
    /// The index counts from 0, and goes round.
    Animal(usize),
    /// One of the [`STONE_COUNT`] shapes.
    Stone(usize),
    /// In one of the [`BLOSSOMS`], going round.
    Flower(usize),
    Leaves,
    /// Its wings are white, to be tinted.
    Butterfly,
    /// It stands for points.
    Sunflower,
    Alarm,
    Cursor,
    /// One of a dotted line.
    Bead(Rgb),
    /// It marks an empty cell.
    Dot,
    NoEntry,
    Unequal,
}

impl Art {
    pub fn flower(index: usize) -> Self {
        Self::Flower(index % BLOSSOMS.len())
    }
}

impl Sprite for Art {
    fn svg(self) -> Cow<'static, str> {
        let tile_shape = r#"x="4" y="4" width="92" height="92" rx="17""#;
        svg_of_shapes(&match self {
            Self::Animal(index) => return outlined(ANIMALS[index % ANIMAL_COUNT]).into(),
            Self::Alarm => return outlined(svg_twemoji_asset!("⏰")).into(),
            Self::Tile => TILE.into(),
            Self::Back => [TILE, BACK].concat(),
            Self::Shadow => format!(r#"<rect {tile_shape} fill="white"/>"#),
            Self::Rim => {
                format!(r#"<rect {tile_shape} fill="none" stroke="white" stroke-width="8"/>"#)
            }
            Self::Petal => r##"<path d="M50 94C8 62 18 12 40 8L50 20 60 8C82 12 92 62 50 94Z"
                fill="white" stroke="#c9b8b8" stroke-width="5"/>"##
                .into(),
            Self::Stone(index) => STONES[index % STONE_COUNT].into(),
            Self::Flower(index) => flower(5, 19, BLOSSOMS[index], 13, Rgb::hex(0xff9d1c)),
            Self::Sunflower => flower(11, 10, Rgb::hex(0xffc61a), 19, Rgb::hex(0x8a4a16)),
            Self::Leaves => r##"<path d="M50 50Q30 18 3 42 22 76 50 50 70 82 97 58 78 24 50 50Z"
                fill="#4fae45" stroke="#27702b" stroke-width="4"/>"##
                .into(),
            Self::Butterfly => BUTTERFLY.into(),
            Self::Cursor => format!(
                r##"<g fill="none"><path d="{CURSOR}" stroke="white" stroke-width="14"/>
                <path d="{CURSOR}" stroke="#1747b8" stroke-width="8"/></g>"##
            ),
            Self::Bead(colour) => format!(
                r#"<circle cx="50" cy="50" r="40" fill="{colour}" stroke="white" stroke-width="16"/>"#
            ),
            Self::Dot => format!(r#"<circle cx="50" cy="50" r="48" fill="{BARK}"/>"#),
            Self::NoEntry => badge("#d81e3c", "M34 34 66 66M66 34 34 66", 13),
            Self::Unequal => badge("#7a5230", "M29 40H71M29 60H71M60 25 40 75", 8),
        })
    }
}

/// The picture over a thick stroke of itself, which gives the pale animals an edge.
fn outlined(emoji: &SvgTwemojiAsset) -> String {
    let shapes = emoji.split_once('>').map_or("", |(_, rest)| rest.trim_end());
    let shapes = shapes.trim_end_matches("</svg>");
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 38 38">
        <g stroke="{BARK}" stroke-width="1.5" stroke-linejoin="round">{shapes}</g>{shapes}</svg>"#
    )
}

/// `width` and `heart` are the radii of a petal and of the middle.
fn flower(count: u16, width: u8, colour: Rgb, heart: u8, heart_colour: Rgb) -> String {
    let petal = |index| {
        let angle = 360 * index / count;
        format!(
            r#"<ellipse cx="50" cy="26" rx="{width}" ry="22" transform="rotate({angle} 50 50)"/>"#
        )
    };
    let (petals, edge) = ((0..count).map(petal).collect::<String>(), colour.mix(BARK, 0.45));
    format!(
        r#"<g stroke="{edge}" stroke-width="6">{petals}</g><g fill="{colour}">{petals}</g>
        <circle cx="50" cy="50" r="{heart}" fill="{heart_colour}"/>"#
    )
}

fn badge(colour: &str, sign: &str, width: u8) -> String {
    format!(
        r#"<circle cx="50" cy="50" r="45" fill="{colour}" stroke="white" stroke-width="8"/>
        <path d="{sign}" stroke="white" stroke-width="{width}"/>"#
    )
}

#[test]
fn every_sprite_draws_something_of_its_own() {
    use Art::*;
    let single = [
        Tile,
        Back,
        Shadow,
        Rim,
        Petal,
        Leaves,
        Butterfly,
        Sunflower,
        Alarm,
        Cursor,
        Bead(BARK),
        Dot,
        NoEntry,
        Unequal,
    ];
    let sets = (0..STONE_COUNT).map(Stone).chain((0..BLOSSOMS.len()).map(Flower));
    crate::canvas::assert_all_differ((0..ANIMAL_COUNT).map(Animal).chain(sets).chain(single));
}
