//! The things of the place, on a square of 100 whose bottom they stand on. White ones are tinted.

use std::borrow::Cow;

use arcade::palette::Rgb;

use super::{sights, tableware};
use crate::canvas::{Sprite, svg_of_shapes};

#[derive(Clone, Copy, Debug, Hash)]
pub enum Prop {
    Lantern(Rgb),
    Jar(Rgb),
    Flower,
    CherryTree,
    WaveCrest,
    FishCrest,
    LeafCrest,
    Tea,
    Steam,
    Chopsticks,
    Soy,
    Platter,
    Catch,
    Teapot,
    Dumplings,
    WasabiRoot,
    House,
    Pagoda,
    Boat,
    Gull,
    Bamboo,
    Mountain,
    Steamer,
}

impl Sprite for Prop {
    fn svg(self) -> Cow<'static, str> {
        svg_of_shapes(&match self {
            Self::Lantern(paper) => lantern(paper),
            Self::Jar(glaze) => jar(glaze),
            Self::Flower => flower(),
            Self::CherryTree => sights::CHERRY_TREE.into(),
            Self::WaveCrest => WAVE_CREST.into(),
            Self::FishCrest => FISH_CREST.into(),
            Self::LeafCrest => LEAF_CREST.into(),
            Self::Tea => tableware::TEA.into(),
            Self::Steam => tableware::STEAM.into(),
            Self::Chopsticks => tableware::CHOPSTICKS.into(),
            Self::Soy => tableware::SOY.into(),
            Self::Platter => [tableware::BOARD, tableware::PLATTER].concat(),
            Self::Catch => [tableware::BOARD, tableware::CATCH].concat(),
            Self::Teapot => tableware::TEAPOT.into(),
            Self::Dumplings => dumplings(),
            Self::WasabiRoot => [tableware::BOARD, tableware::WASABI_ROOT].concat(),
            Self::House => sights::HOUSE.into(),
            Self::Pagoda => sights::PAGODA.into(),
            Self::Boat => sights::BOAT.into(),
            Self::Gull => sights::GULL.into(),
            Self::Bamboo => sights::BAMBOO.into(),
            Self::Mountain => sights::MOUNTAIN.into(),
            Self::Steamer => sights::STEAMER.into(),
        })
    }
}

impl Prop {
    /// The shares of its square that are empty at each side and at the top, and need not be painted.
    pub fn blank(self) -> (f32, f32) {
        match self {
            Self::House | Self::Mountain | Self::Chopsticks | Self::Dumplings => (0.0, 0.33),
            Self::Platter => (0.0, 0.46),
            Self::Soy => (0.05, 0.44),
            Self::Catch => (0.0, 0.36),
            Self::Steamer => (0.1, 0.34),
            Self::Tea | Self::Jar(_) => (0.11, 0.2),
            Self::Boat | Self::Teapot | Self::WasabiRoot => (0.0, 0.15),
            Self::Pagoda => (0.11, 0.0),
            Self::Steam => (0.36, 0.0),
            Self::Gull => (0.0, 0.35),
            _ => (0.0, 0.0),
        }
    }
}

fn lantern(paper: Rgb) -> String {
    let (flame, rib) = (paper.mix(Rgb::hex(0xfff3b8), 0.8), paper.mix(Rgb::hex(0x4a1408), 0.4));
    format!(
        r##"<radialGradient id="lit" r=".62"><stop stop-color="{flame}"/><stop offset=".62" stop-color="{paper}"/>
        <stop offset="1" stop-color="{rib}"/></radialGradient>
        <path d="M36 11C8 18 8 70 36 77H64C92 70 92 18 64 11Z" fill="url(#lit)"/>
        <path d="M25 19Q50 23 75 19M19 28Q50 32 81 28M16 38Q50 41 84 38M16 48Q50 52 84 48M18 58Q50 63 82 58M24 67Q50 73 76 67"
            fill="none" stroke="{rib}" stroke-width="1.1" opacity=".6"/>
        <path d="M36 6H64V12H36ZM36 76H64V82H36Z" fill="#22100b" stroke="#22100b" stroke-width="2"/>
        <path d="M50 83V88M47 98 50 88 53 98Z" fill="#e9b949" stroke="#e9b949" stroke-width="2.5"/>"##
    )
}

fn jar(glaze: Rgb) -> String {
    format!(
        r##"<path d="M34 32C8 44 16 88 32 100H68C84 88 92 44 66 32Z" fill="{glaze}"/>
        <path d="M66 32C92 44 84 88 68 100H58C74 84 78 50 60 32Z" opacity=".2"/>
        <rect x="30" y="22" width="40" height="12" rx="4" fill="#4a2814"/>
        <path d="M38 52H60V84H38Z" fill="#fbf3df"/><path d="M44 60H54M49 60V77M44 69H54" stroke="#4a2814" stroke-width="2.5"/>"##
    )
}

fn flower() -> String {
    let petal = |n| {
        format!(
            r#"<path d="M50 44C28 30 36 10 44 4L50 12 56 4C64 10 72 30 50 44Z" fill="white" transform="rotate({} 50 50)"/>"#,
            n * 72
        )
    };
    (0..5).map(petal).collect()
}

fn dumplings() -> String {
    let skewer = |y: u8| {
        format!(
            r##"<g transform="translate(0 {y}) rotate(-12 50 50)"><path d="M14 50H92" stroke="#e3c285" stroke-width="2.5"/>
            <g stroke="#5a2a20" stroke-width="1"><circle cx="62" cy="50" r="9.5" fill="#a5cf6a"/>
            <circle cx="45" cy="50" r="9.5" fill="#fffaf0"/><circle cx="28" cy="50" r="9.5" fill="#ff9fbf"/></g></g>"##
        )
    };
    let dish = r##"<ellipse cx="50" cy="82" rx="47" ry="16" opacity=".3"/>
        <ellipse cx="50" cy="76" rx="46" ry="18" fill="#22100b" stroke="#e9b949" stroke-width="1.5"/>"##;
    [dish, &skewer(12), &skewer(25)].concat()
}

const WAVE_CREST: &str = r#"<g fill="none" stroke="white" stroke-width="8"><circle cx="50" cy="50" r="44"/>
    <path d="M24 42Q37 26 50 40T76 38M24 64Q37 48 50 62T76 60"/></g>"#;

const FISH_CREST: &str = r#"<path d="M2 50C20 18 58 22 74 44L97 26 90 50 97 74 74 56C58 78 20 82 2 50ZM24 41a5 5 0 1 0 .01 0Z" fill="white" fill-rule="evenodd"/>"#;

const LEAF_CREST: &str = r#"<path d="M12 88C2 34 42 8 92 8 92 58 66 98 12 88ZM16 84Q48 60 68 32 40 52 16 84Z" fill="white" fill-rule="evenodd"/>"#;

#[test]
fn every_prop_draws_something_of_its_own_and_nothing_where_it_is_blank() {
    use Prop::*;
    let red = Rgb::hex(0xff0000);
    #[rustfmt::skip]
    let props = [
        Lantern(red), Jar(red), Flower, CherryTree, WaveCrest, FishCrest, LeafCrest, Tea, Steam,
        Chopsticks, Soy, Platter, Catch, Teapot, Dumplings, WasabiRoot, House, Pagoda, Boat, Gull,
        Bamboo, Mountain, Steamer,
    ];
    crate::canvas::assert_all_differ(props);
    for prop in props {
        let (side, top) = prop.blank();
        for (index, pixel) in (0_u16..).zip(crate::canvas::rasterise(&prop.svg(), 100)) {
            let [x, y] = [index % 100, index / 100].map(|at| (f32::from(at) + 0.5) / 100.0);
            assert!(pixel[3] == 0 || (y > top && x.min(1.0 - x) > side), "{prop:?} at {x}, {y}");
        }
    }
}
