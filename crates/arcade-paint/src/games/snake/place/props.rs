//! The sprites of the backdrop. None has an apple, which would pass for food.

use std::{borrow::Cow, f32::consts::TAU};

use glam::{Vec2, vec2};

use crate::canvas::{Sprite, svg_of_shapes};

#[derive(Clone, Copy, Debug, Hash)]
pub enum Prop {
    Pond { is_moonlit: bool },
    Bed(Crop),
    Tree(Crop),
    Basket,
    Lantern,
    SteppingStone,
    Daisy,
    Leaf,
    Butterfly,
}

/// What grows in a bed or on a tree.
#[derive(Clone, Copy, Debug, Hash)]
pub enum Crop {
    Flowers,
    Cabbages,
    Oranges,
    Pears,
}

impl Sprite for Prop {
    fn svg(self) -> Cow<'static, str> {
        svg_of_shapes(&match self {
            Self::Pond { is_moonlit } => pond(is_moonlit),
            Self::Bed(crop) => bed(crop),
            Self::Tree(crop) => tree(crop),
            Self::Basket => {
                BASKET.to_owned() + &ring(5, 18.0, |at, index| Crop::Oranges.one(at, 1.4, index))
            }
            Self::Lantern => LANTERN.into(),
            Self::SteppingStone => STEPPING_STONE.into(),
            Self::Daisy => placed(MIDDLE, 5.0, &flower("#fff")),
            Self::Leaf => LEAF.into(),
            Self::Butterfly => BUTTERFLY.into(),
        })
    }
}

const MIDDLE: Vec2 = vec2(50.0, 50.0);
const BASKET: &str = r##"<circle cx="53" cy="55" r="43" opacity=".2"/><circle cx="50" cy="50" r="42" fill="#6b4220"/>
    <circle cx="50" cy="50" r="38" fill="none" stroke="#d8a35c" stroke-width="9"/>
    <circle cx="50" cy="50" r="38" fill="none" stroke="#a8743a" stroke-width="5" stroke-dasharray="1 9"/>"##;
const LANTERN: &str = r##"<radialGradient id="g"><stop stop-color="#ffc866" stop-opacity=".5"/>
    <stop offset=".4" stop-color="#ffb84d" stop-opacity=".12"/><stop offset=".7" stop-color="#ffb84d" stop-opacity=".02"/><stop offset="1" stop-color="#ffb84d" stop-opacity="0"/></radialGradient>
    <circle cx="50" cy="50" r="50" fill="url(#g)"/>
    <path d="M50 35 63 42V58L50 65 37 58V42Z" fill="#ffe29a" stroke="#4a3420" stroke-width="2.5"/>
    <path d="M50 35V65M37 42 63 58M63 42 37 58" stroke="#4a3420" stroke-width="1.5"/><circle cx="50" cy="50" r="4" fill="#4a3420"/>"##;
const STEPPING_STONE: &str = r##"<path d="M6 54Q8 20 44 16 90 12 95 54 94 92 50 94 8 92 6 54Z" opacity=".2"/>
    <path d="M5 46Q8 12 44 8 88 5 93 46 92 84 50 86 8 84 5 46Z" fill="#c9c6ae"/>
    <path d="M20 40Q24 24 42 21" fill="none" stroke="#e0decb" stroke-width="6"/>
    <circle cx="66" cy="60" r="5" fill="#b2af98"/><circle cx="52" cy="70" r="3" fill="#b2af98"/>"##;
const LEAF: &str = r##"<path d="M14 84Q4 18 90 12 92 90 14 84Z" fill="#fff"/><path d="M8 92 62 40" stroke="#b0a090" stroke-width="7"/>"##;
const BUTTERFLY: &str = r##"<path d="M50 48C30 4 0 14 6 38Q10 52 28 54C4 70 28 100 50 60 72 100 96 70 72 54Q90 52 94 38C100 14 70 4 50 48Z"
    fill="#fff" stroke="#6a5a60" stroke-width="4"/><circle cx="24" cy="34" r="7" fill="#d08a70"/><circle cx="76" cy="34" r="7" fill="#d08a70"/>
    <path d="M50 34V70" stroke="#4a3a40" stroke-width="9"/>"##;

impl Crop {
    /// About 20 wide at a scale of 1.
    fn one(self, at: Vec2, scale: f32, index: u8) -> String {
        const PETALS: [&str; 4] = ["#ff9ec7", "#fff6e8", "#c9a2ff", "#ffd95e"];
        let shapes = match self {
            Self::Flowers => flower(PETALS[usize::from(index) % PETALS.len()]),
            Self::Cabbages => r##"<circle r="10" fill="#4f9e62"/><circle r="7" fill="#8fd48a"/>
                <path d="M-4 1Q-3-5 3-3M4 0Q3 5-2 4" fill="none" stroke="#4f9e62" stroke-width="1.2"/>"##.into(),
            Self::Oranges => r##"<circle cy="1" r="8" fill="#c2600f"/><circle r="7.5" fill="#ff9f2a"/>
                <circle cx="-2.5" cy="-2.5" r="2" fill="#ffd08a"/>"##.into(),
            Self::Pears => r##"<path d="M-3.5-6Q0-12 3.5-6 4-3 6 0 9 9 0 9-9 9-6 0-4-3-3.5-6Z" fill="#f5e25e"/>
                <circle cx="-2" cy="2" r="1.8" fill="#fff8c0"/>"##.into(),
        };
        placed(at, scale, &shapes)
    }
}

fn placed(at: Vec2, scale: f32, shapes: &str) -> String {
    let [x, y] = at.to_array();
    format!(r#"<g transform="translate({x} {y}) scale({scale})">{shapes}</g>"#)
}

fn disc(at: Vec2, radius: f32, fill: &str) -> String {
    let [x, y] = at.to_array();
    format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>"#)
}

/// So many shapes round the middle.
fn ring(count: u8, radius: f32, shape: impl Fn(Vec2, u8) -> String) -> String {
    let way = |index| Vec2::from_angle(TAU * f32::from(index) / f32::from(count) + radius);
    (0..count).map(|index| shape(MIDDLE + way(index) * radius, index)).collect()
}

fn flower(petals: &str) -> String {
    ring(5, 5.4, |at, _| disc(at - MIDDLE, 4.0, petals)) + &disc(Vec2::ZERO, 3.0, "#f5a623")
}

fn bed(crop: Crop) -> String {
    let plant = |at: Vec2, index| match crop {
        Crop::Flowers => disc(at + 1.5, 8.5, "#2f7a3c") + &crop.one(at, 0.8, index),
        _ => crop.one(at, 1.1, index),
    };
    let planting = match crop {
        Crop::Flowers => ring(11, 31.0, plant) + &ring(6, 16.0, plant),
        _ => ring(6, 25.0, plant),
    };
    let brick = |at, index| disc(at, 4.6, if index % 2 == 0 { "#c9c6ae" } else { "#b2af98" });
    [disc(MIDDLE, 45.0, "#5e3f28"), ring(32, 45.0, brick), planting, plant(MIDDLE, 3)].concat()
}

fn tree(crop: Crop) -> String {
    let [shade, plain, lit] = match crop {
        Crop::Pears => ["#b8521c", "#e07c28", "#f4a03c"],
        Crop::Oranges => ["#3f6e24", "#58902e", "#78ac3a"],
        Crop::Flowers | Crop::Cabbages => ["#27803a", "#3c9c44", "#58b452"],
    };
    let crown = |offset: f32, radius: f32, fill| {
        let lobe =
            |at, index: u8| disc(at + offset, radius * (0.42 + 0.04 * f32::from(index % 3)), fill);
        disc(MIDDLE + offset, radius, fill) + &ring(11, radius, lobe)
    };
    let fruit = |at, index| crop.one(at - 2.0, 0.45, index % 2);
    let shadow = format!(r#"<g opacity=".22">{}</g>"#, crown(2.5, 31.0, "#000"));
    let leaves = [crown(-1.0, 31.0, shade), crown(-3.0, 26.0, plain), crown(-7.0, 15.0, lit)];
    [shadow, leaves.concat(), ring(8, 29.0, fruit), ring(4, 13.0, fruit)].concat()
}

fn pond(is_moonlit: bool) -> String {
    const SHORE: &str =
        "M10 46C8 20 36 8 56 14 70 18 92 24 91 52 90 80 66 92 46 86 30 82 12 74 10 46Z";
    const FISH: &str = r##"<path d="M38 62Q46 50 58 56 52 66 38 62L31 69 30 59Z" fill="#ff8f3a"/><path d="M46 55 49 61" stroke="#fff" stroke-width="2.5"/>"##;
    const MOON: &str = r##"<circle cx="44" cy="54" r="19" fill="#bcd4ff" opacity=".16"/><circle cx="44" cy="54" r="12" fill="#f4f1d0"/>
        <circle cx="40" cy="51" r="2.6" fill="#dcd9b8"/><circle cx="49" cy="58" r="2" fill="#dcd9b8"/>"##;
    let ([bank, stones, water, deep, pad], sight) = if is_moonlit {
        (["#26364f", "#465a7c", "#24508a", "#1b3f75", "#2c7468"], MOON)
    } else {
        (["#8f9480", "#c9c6ae", "#62c4dc", "#45a9d0", "#3c974a"], FISH)
    };
    let lily = format!(r#"<path d="M0 0 9-3A9.5 9.5 0 1 0 9 3Z" fill="{pad}"/>"#);
    let pads = [(66.0, 36.0, 1.0), (74.0, 56.0, 0.65), (30.0, 32.0, 0.7)]
        .map(|(x, y, scale)| placed(vec2(x, y), scale, &lily));
    format!(
        r##"<path d="{SHORE}" fill="{water}" stroke="{bank}" stroke-width="7"/>
        <path d="M20 48C20 28 38 20 54 24 70 28 82 34 81 54 78 72 62 80 48 76 32 72 20 66 20 48Z" fill="{deep}"/>
        <path d="{SHORE}" fill="none" stroke="{stones}" stroke-width="7" stroke-dasharray="3 8 .5 8 5 8"/>
        {sight}<path d="M52 72H62M24 48H31M44 30H52" stroke="#fff" stroke-width="1.2" opacity=".45"/>{}{}"##,
        pads.concat(),
        Crop::Flowers.one(vec2(64.0, 35.0), 0.5, 0),
    )
}

#[test]
fn every_prop_draws_something_of_its_own() {
    use Prop::*;
    let crops = [Crop::Flowers, Crop::Cabbages, Crop::Oranges, Crop::Pears];
    let ponds = [false, true].map(|is_moonlit| Pond { is_moonlit });
    let others = [Basket, Lantern, SteppingStone, Daisy, Leaf, Butterfly].into_iter();
    crate::canvas::assert_all_differ(
        others.chain(ponds).chain(crops.map(Bed)).chain(crops.map(Tree)),
    );
}
