//! The things that stand in the meadow, or drift over it.

use std::borrow::Cow;

use arcade::palette::{Rgb, WHITE};

use crate::canvas::{Sprite, svg_of_shapes};

/// The green of a shadow on grass.
const SHADE: Rgb = Rgb::hex(0x1f5a3c);

/// Those that stand have their foot at the bottom of the square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Prop {
    /// It is drawn twice as tall as it is shown, as is `Peak`, so that little of the square is empty.
    Cloud,
    Peak,
    Sun(Rgb),
    Tree(Rgb),
    /// A tall tree that leans with the wind.
    Poplar,
    Pine,
    Cottage,
    Mill,
    Sails,
    Haystack,
    Balloon,
    Birds,
    Flower(Rgb),
    Tuft(Rgb),
}

impl Prop {
    /// Its height as a share of its width.
    pub fn height(self) -> f32 {
        if matches!(self, Self::Cloud | Self::Peak) { 0.5 } else { 1.0 }
    }
}

impl Sprite for Prop {
    fn svg(self) -> Cow<'static, str> {
        svg_of_shapes(&match self {
            Self::Cloud => CLOUD.into(),
            Self::Peak => PEAK.into(),
            Self::Pine => PINE.into(),
            Self::Poplar => POPLAR.into(),
            Self::Cottage => COTTAGE.into(),
            Self::Mill => MILL.into(),
            Self::Haystack => HAYSTACK.into(),
            Self::Balloon => BALLOON.into(),
            Self::Birds => BIRDS.into(),
            Self::Sails => [0, 90, 180, 270]
                .map(|turn| format!(r#"<g transform="rotate({turn} 50 50)">{SAIL}</g>"#))
                .concat(),
            Self::Sun(colour) => format!(
                r##"<g fill="#fffbe0"><circle cx="50" cy="50" r="49" opacity=".2"/>
                <circle cx="50" cy="50" r="39" opacity=".35"/></g><circle cx="50" cy="50" r="29" fill="{colour}"/>"##
            ),
            Self::Tree(leaf) => tree(leaf),
            Self::Flower(colour) => format!(
                r##"<path d="M50 97Q46 70 50 44M49 86Q60 70 72 72 66 88 49 88" fill="#3f8f3c" stroke="#3f8f3c" stroke-width="5"/>
                <path d="M50 15v.1M68 28v.1M61 49v.1M39 49v.1M32 28v.1" stroke="{colour}" stroke-width="25"/>
                <circle cx="50" cy="34" r="10" fill="#f59e1b"/>"##
            ),
            Self::Tuft(colour) => format!(
                r#"<path d="M30 98Q26 70 10 56 34 64 43 86 42 56 54 34 56 62 58 86 68 64 90 58 72 74 70 98Z" fill="{colour}"/>"#
            ),
        })
    }
}

fn tree(leaf: Rgb) -> String {
    let (dark, light) = (leaf.mix(deepened(leaf), 0.4), leaf.mix(WHITE, 0.28));
    format!(
        r##"<ellipse cx="52" cy="95" rx="30" ry="4.5" fill="{SHADE}" opacity=".25"/>
        <path d="M43 96Q47 80 45 60H56Q54 80 58 96Z" fill="#8a5c38"/>
        <g fill="{dark}"><circle cx="28" cy="52" r="19"/><circle cx="72" cy="52" r="19"/><circle cx="50" cy="54" r="21"/></g>
        <g fill="{leaf}"><circle cx="27" cy="44" r="18"/><circle cx="71" cy="42" r="18"/>
        <circle cx="49" cy="27" r="23"/><circle cx="49" cy="46" r="19"/></g>
        <g fill="{light}"><circle cx="42" cy="19" r="9"/><circle cx="24" cy="38" r="6"/><circle cx="55" cy="14" r="4"/></g>"##
    )
}

/// Darker and richer, with the same hue.
fn deepened(Rgb(red, green, blue): Rgb) -> Rgb {
    let [red, green, blue] = [red, green, blue].map(|level| (u16::from(level).pow(2) / 290) as u8);
    Rgb(red, green, blue)
}

const CLOUD: &str = r##"<g transform="scale(1 2)">
    <path d="M14 48A12 12 0 0 1 15 24 15 15 0 0 1 34 15 19 19 0 0 1 69 19 13 13 0 0 1 85 27 10.5 10.5 0 0 1 87 48Z" fill="white"/>
    <path d="M4 42Q16 45 28 41 44 46 60 41 78 46 97 40 95 47 87 48H14Q7 48 4 42Z" fill="#e2eefa"/></g>"##;

const PEAK: &str = r##"<path d="M0 100 22 52 29 58 49 3Q50 1 51 3L68 48 74 42 100 100Z" fill="#9aa9cc"/>
    <path d="M50 2 68 48 74 42 100 100H58L48 62 54 40Z" fill="#8190ba"/>
    <path d="M49 3Q50 1 51 3L64 38 58 32 54 44 48 32 42 42 40 28Z" fill="#fff"/>
    <path d="M50 2 64 38 58 32 54 44Z" fill="#dbe4f6"/>"##;

const PINE: &str = r##"<path d="M46 84h8V98h-8Z" fill="#75523a"/>
    <path d="M50 3 68 33H61L76 60H67L83 87H17L33 60H24L39 33H32Z" fill="#37866a"/>
    <path d="M50 3 68 33H61L76 60H67L83 87H52Z" fill="#296e5a"/>"##;

const POPLAR: &str = r##"<path d="M43 97Q43 84 47 70" fill="none" stroke="#8a5c38" stroke-width="5"/>
    <path d="M44 85C18 76 32 24 72 3 62 26 78 82 44 85Z" fill="#3d9d62"/>
    <path d="M44 85C58 66 54 28 72 3 62 26 78 82 44 85Z" fill="#2e8457"/>"##;

const COTTAGE: &str = r##"<path d="M66 32h9V54h-9Z" fill="#b9805c"/><path d="M17 62H83V97H17Z" fill="#fff3da"/>
    <path d="M8 66 26 40H74L92 66Z" fill="#e2674a" stroke="#e2674a" stroke-width="3"/>
    <path d="M28 97V80a7 7 0 0 1 14 0V97Z" fill="#9a6238"/><path d="M55 74H72V87H55Z" fill="#8fd0ee"/>"##;

const MILL: &str = r##"<path d="M28 98 38 32H62L72 98Z" fill="#fff3da"/><path d="M56 32h6L72 98H61Z" fill="#e6d2ae"/>
    <path d="M34 34Q36 12 50 9 64 12 66 34Z" fill="#d9573f"/>
    <path d="M43 98V85a6 6 0 0 1 12 0V98ZM46 56h7v9h-7Z" fill="#9a6238"/>"##;

const SAIL: &str = r##"<path d="M50 4H63V40H50Z" fill="#fffaf0" stroke="#a87a4e" stroke-width="1.2"/>
    <path d="M50 16H63M50 28H63" stroke="#a87a4e"/><path d="M50 3V50" stroke="#80542f" stroke-width="3"/>"##;

const HAYSTACK: &str = r##"<path d="M10 97C8 50 32 30 50 28 68 30 92 50 90 97Z" fill="#f6cb5e"/>
    <path d="M50 28C68 30 92 50 90 97H62Q72 58 50 28Z" fill="#d9a03c"/>
    <path d="M28 66l-3 12M44 50l-2 11M48 76v11" stroke="#c68b30" stroke-width="3"/>"##;

const BALLOON: &str = r##"<path d="M42 74 45 88M58 74 55 88" stroke="#80542f" stroke-width="1.5"/>
    <path d="M41 75C2 46 16 3 50 3S98 46 59 75Z" fill="#ff7d6b"/>
    <path d="M45 75C26 44 32 3 50 3S74 44 55 75Z" fill="#fff3da"/>
    <path d="M48 75C41 44 43 3 50 3S59 44 52 75Z" fill="#ffc53d"/>
    <rect x="43" y="86" width="14" height="11" rx="2" fill="#9a6238"/>"##;

const BIRDS: &str = r##"<path d="M6 46Q16 38 24 50 32 38 42 44M52 24Q60 17 66 27 72 17 80 22M62 66Q68 60 74 69 80 60 86 64"
    fill="none" stroke="#7d4468" stroke-width="3.5"/>"##;

#[test]
fn every_prop_draws_something_of_its_own() {
    use Prop::*;
    let coloured = [Sun, Tree, Flower, Tuft].map(|prop| prop(SHADE));
    let plain = [Cloud, Peak, Poplar, Pine, Cottage, Mill, Sails, Haystack, Balloon, Birds];
    crate::canvas::assert_all_differ(plain.into_iter().chain(coloured));
}
