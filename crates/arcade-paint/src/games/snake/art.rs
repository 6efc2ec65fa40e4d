//! The sprites of the board. Those that belong to the snake point to the right.

use std::borrow::Cow;

use arcade::{
    games::snake::{Food, Skin},
    palette::{Rgb, WHITE},
};

use super::view::View;
use crate::canvas::{Sprite, svg_of_shapes};

#[derive(Clone, Copy, Debug, Hash)]
pub enum Art {
    Food(Food),
    /// A clump that joins up with those beside it.
    Hedge(View),
    Stone,
    /// This and the next are white, to be tinted.
    Tuft,
    Vortex,
    /// One repeat of a skin's pattern.
    Pattern(Skin),
    /// The same in white, to be tinted.
    Marking(Skin),
    Mouth,
    Tongue,
    Crown,
    /// The flash of a crash.
    Bump,
}

impl Sprite for Art {
    fn svg(self) -> Cow<'static, str> {
        svg_of_shapes(&match self {
            Self::Food(Food::Apple) => apple("#ec3a34", "#c21f2c", "#7c1220"),
            Self::Food(Food::GoldenApple) => apple("#ffcf2e", "#f09c14", "#8a4d08") + GLINT,
            Self::Hedge(view) => hedge(view),
            Self::Stone => STONE.into(),
            Self::Tuft => TUFT.into(),
            Self::Vortex => vortex(),
            Self::Pattern(skin) => pattern(skin, skin.pattern_colour()),
            Self::Marking(skin) => pattern(skin, WHITE),
            Self::Mouth => MOUTH.into(),
            Self::Tongue => TONGUE.into(),
            Self::Crown => CROWN.into(),
            Self::Bump => BUMP.into(),
        })
    }
}

const GLINT: &str =
    r##"<path d="M60 40Q62 56 78 58 62 60 60 76 58 60 42 58 58 56 60 40Z" fill="#fff"/>"##;
const STONE: &str = r##"<ellipse cx="52" cy="60" rx="47" ry="38" opacity=".25"/>
    <path d="M9 44Q12 16 38 9L66 10Q90 20 92 48L89 70Q80 90 52 90 16 90 9 68Z" fill="#7c8591" stroke="#434b59" stroke-width="5"/>
    <path d="M13 44Q16 20 39 13L65 14Q86 23 88 47 76 70 50 70 22 68 13 44Z" fill="#aeb6be"/>
    <path d="M26 36Q31 25 44 23" fill="none" stroke="#dfe4e6" stroke-width="7"/>
    <path d="M68 36 60 47 65 56" fill="none" stroke="#8b949f" stroke-width="4"/>"##;
const TUFT: &str = r#"<path d="M32 80Q30 56 14 42M50 80Q52 48 46 20M68 80Q70 56 86 40" fill="none" stroke="white" stroke-width="12"/>"#;
const MOUTH: &str = r##"<ellipse cx="50" cy="50" rx="46" ry="48" fill="#5c0f2a"/>
    <ellipse cx="56" cy="50" rx="28" ry="19" fill="#f0607c"/>
    <path d="M10 24 56 27 8 43ZM10 76 56 73 8 57Z" fill="#fff"/>"##;
const TONGUE: &str =
    r##"<path d="M6 50H62L90 32M62 50 90 68" fill="none" stroke="#e82f55" stroke-width="13"/>"##;
const CROWN: &str = r##"<path d="M18 80 9 28 32 48 50 16 68 48 91 28 82 80Z" fill="#ffd23e" stroke="#8a4d08" stroke-width="6"/>
    <path d="M23 70H77" stroke="#f09c14" stroke-width="7"/><circle cx="50" cy="52" r="7" fill="#ec3a64"/>"##;
const BUMP: &str = r##"<path d="M50 5 60 29 83 16 73 41 96 50 72 60 82 84 59 73 49 96 40 72 16 83 27 59 4 49 28 40 18 16 41 28Z"
    fill="#ffe14d" stroke="#d92b2b" stroke-width="6"/><circle cx="50" cy="50" r="12" fill="#fff"/>"##;

fn apple(peel: &str, shade: &str, outline: &str) -> String {
    const SHAPE: &str =
        "M50 28C72 14 91 30 89 54 87 78 68 95 50 88 32 95 13 78 11 54 9 30 28 14 50 28Z";
    format!(
        r##"<ellipse cx="52" cy="86" rx="36" ry="12" opacity=".22"/>
        <path d="{SHAPE}" fill="{shade}" stroke="{outline}" stroke-width="5"/>
        <path d="M50 31C68 19 83 30 81 50 78 70 62 80 46 79 28 78 15 68 14 52 13 32 30 18 50 31Z" fill="{peel}"/>
        <path d="M24 50Q24 38 34 35" fill="none" stroke="#fff" stroke-width="7" opacity=".8"/>
        <path d="M50 30Q50 17 44 9" fill="none" stroke="#5d3517" stroke-width="6"/>
        <path d="M53 21Q58 2 80 6 75 26 53 21Z" fill="#4fc04a" stroke="#1c6434" stroke-width="3"/>"##
    )
}

fn hedge(view: View) -> String {
    let [shade, plain, lit] = view.colours().leaves;
    format!(
        r#"<g fill="{plain}"><circle cx="29" cy="30" r="26"/><circle cx="70" cy="28" r="25"/>
        <circle cx="71" cy="70" r="26"/><circle cx="29" cy="72" r="24"/><circle cx="50" cy="50" r="20"/></g>
        <path d="M46 70Q60 82 73 66" fill="none" stroke="{shade}" stroke-width="7"/>
        <path d="M20 46Q22 22 47 24 45 47 20 46ZM60 34Q74 32 78 48 62 50 60 34Z" fill="{lit}"/>"#
    )
}

/// Arms that wind in to the middle.
fn vortex() -> String {
    let arm = |turn| {
        format!(
            r#"<path d="M50 3C84 6 92 50 62 68 78 44 68 22 36 16Z" fill="white" transform="rotate({turn} 50 50)"/>"#
        )
    };
    [0, 120, 240].map(arm).concat()
}

fn pattern(skin: Skin, colour: Rgb) -> String {
    let shapes = match skin {
        Skin::Bluebell => r#"<circle cx="28" cy="37" r="15"/><circle cx="76" cy="65" r="11"/>"#,
        Skin::Tiger => {
            r#"<path d="M18 4H42Q42 40 26 66 28 34 18 4ZM60 96H84Q84 60 68 34 70 66 60 96Z"/>"#
        }
        Skin::Candy => r#"<path d="M18 3H50Q72 50 72 97H40Q40 50 18 3Z"/>"#,
        Skin::Royal => r#"<path d="M10 50 50 20 90 50 50 80Z"/>"#,
        Skin::Frost => {
            r#"<path d="M22 50H78M36 26 64 74M64 26 36 74" stroke="currentColor" stroke-width="10"/>"#
        }
    };
    format!(r#"<g fill="{colour}" color="{colour}">{shapes}</g>"#)
}

#[test]
fn every_sprite_draws_something_of_its_own() {
    use Art::{Bump, Crown, Hedge, Mouth, Pattern, Stone, Tongue, Tuft, Vortex};
    let foods = [Food::Apple, Food::GoldenApple].map(Art::Food);
    let patterns = <Skin as grid_core::Named>::ALL.iter().copied().map(Pattern);
    let others = [Stone, Tuft, Vortex, Mouth, Tongue, Crown, Bump].into_iter();
    crate::canvas::assert_all_differ(
        others.chain(foods).chain(View::ALL.map(Hedge)).chain(patterns),
    );
}
