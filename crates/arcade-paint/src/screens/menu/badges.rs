//! The emblems that tell modes apart, and the medals of the first places.

use std::{borrow::Cow, f32::consts::TAU};

use arcade::palette::{Rgb, WHITE};
use glam::{Vec2, vec2};
use grid_core::named_enum;

use crate::canvas::{Canvas, Ink, Pose, Rect, Sprite, TextStyle, svg_of_shapes};

const ENGRAVING: Rgb = Rgb::hex(0x2b1c08);

named_enum! {
    /// A white shape, to be tinted.
    pub enum Emblem: "emblem" {
        Crown = "crown", Trail = "trail", Mountain = "mountain", Flag = "flag", Clock = "clock",
        Spade = "spade", Leaf = "leaf", Through = "through", Skull = "skull", Bulb = "bulb",
        Target = "target",
    }
}

impl Emblem {
    pub fn of_mode(name: &str) -> Self {
        match name {
            "campaign" => Self::Trail,
            "marathon" => Self::Mountain,
            "sprint" => Self::Flag,
            "timed" | "ultra" => Self::Clock,
            "dig" => Self::Spade,
            "zen" => Self::Leaf,
            "puzzle" => Self::Bulb,
            "finesse" => Self::Target,
            "wrap" => Self::Through,
            "strict" => Self::Skull,
            _ => Self::Crown,
        }
    }

    pub fn paint(self, canvas: &mut Canvas, centre: Vec2, radius: f32) {
        canvas.disc(centre, radius + 3.0, Ink::Panel);
        canvas.disc(centre, radius, Ink::Accent);
        canvas.sprite(self, Pose::new(centre, radius * 1.4), Ink::OnAccent);
    }
}

impl Sprite for Emblem {
    fn svg(self) -> Cow<'static, str> {
        let (solid, lines) = match self {
            Self::Crown => ("M8 24 32 46 50 14 68 46 92 24 82 70H18Z", "M22 83H78"),
            Self::Trail => (
                "M72 52C44 22 58 4 72 4S100 22 72 52ZM72 15a8 8 0 1 0 .1 0Z",
                "M68 62H44C20 62 20 40 40 38M68 62C94 64 90 88 68 88H14",
            ),
            Self::Mountain => ("M2 86 38 14 59 55 71 38 98 86ZM38 32 27 54 38 48 49 54Z", ""),
            Self::Flag => ("M22 10H92V66H22ZM45 16V38H27V60H45V38H66V60H86V38H66V16Z", "M20 12V92"),
            Self::Clock => ("", "M50 22a35 35 0 1 0 .1 0M50 38V58L64 66M38 7H62"),
            Self::Spade => {
                ("M32 42 58 68C44 90 24 94 8 92 6 76 10 56 32 42Z", "M40 60 78 22M67 11 89 33")
            }
            Self::Leaf => ("M90 8C94 62 68 90 28 80L66 36 20 70C8 36 38 12 90 8Z", "M28 72 12 90"),
            Self::Bulb => {
                ("M36 70C36 58 20 55 20 36a30 30 0 0 1 60 0C80 55 64 58 64 70Z", "M40 86H60")
            }
            Self::Target => ("M50 36a14 14 0 1 0 .1 0Z", "M50 13a37 37 0 1 0 .1 0"),
            Self::Through => ("", "M50 10V26M50 74V90M8 50H88M70 31 89 50 70 69"),
            Self::Skull => (
                "M50 6C96 6 102 62 74 72V92H59V80H54V92H46V80H41V92H26V72C-2 62 4 6 50 6Z
                 M33 37a11 11 0 1 0 .1 0ZM67 37a11 11 0 1 0 .1 0Z",
                "",
            ),
        };
        svg_of_shapes(&format!(
            r#"<path d="{solid}" fill="white" fill-rule="evenodd"/>
            <path d="{lines}" fill="none" stroke="white" stroke-width="10"/>"#
        ))
    }
}

named_enum! {
    /// Each has a shape of its own: a sunburst, a hexagon and a coin.
    enum Medal: "medal" { Gold = "gold", Silver = "silver", Bronze = "bronze" }
}

impl Sprite for Medal {
    fn svg(self) -> Cow<'static, str> {
        // The radii are those of every other corner.
        let (corners, radii, [rim, face], ribbon) = match self {
            Self::Gold => (24_u8, [39.0, 31.0], ["#e09a10", "#ffdc5e"], "#e8484f"),
            Self::Silver => (6, [37.0, 37.0], ["#8793ab", "#e6ecf7"], "#4a86e8"),
            Self::Bronze => (32, [32.0, 32.0], ["#a55e2a", "#efac72"], "#3aa568"),
        };
        let corner = |index: u8| {
            let way = Vec2::from_angle(TAU * (f32::from(index) / f32::from(corners) - 0.25));
            let Vec2 { x, y } = vec2(50.0, 58.0) + way * radii[usize::from(index % 2)];
            format!("{x},{y} ")
        };
        let points: String = (0..corners).map(corner).collect();
        svg_of_shapes(&format!(
            r#"<path d="M16 2H40L50 22 60 2H84L62 44H38Z" fill="{ribbon}"/>
            <polygon points="{points}" fill="{rim}" stroke="{rim}" stroke-width="4"/>
            <circle cx="50" cy="58" r="26" fill="{face}"/>"#
        ))
    }
}

/// A place in a table, from 1: its number, on a medal if it has one.
pub fn place(canvas: &mut Canvas, place: u8, centre: Vec2, side: f32) {
    let (number, style) = (place.to_string(), TextStyle::bold(side * 0.38).centred());
    let medal = match place {
        1 => Medal::Gold,
        2 => Medal::Silver,
        3 => Medal::Bronze,
        _ => return canvas.text(&number, Rect::square(centre, side), style.colour(Ink::Muted)),
    };
    canvas.sprite(medal, Pose::new(centre, side), WHITE);
    let face = Rect::square(centre + vec2(0.0, side * 0.08), side * 0.6);
    canvas.text(&number, face, style.colour(ENGRAVING));
}

#[cfg(test)]
mod tests {
    use arcade::GameId;
    use grid_core::Named;

    use super::*;
    use crate::canvas::assert_all_differ;

    #[test]
    fn the_modes_of_a_game_have_emblems_that_differ() {
        for game in GameId::ALL {
            let cards = game.modes().iter().filter(|mode| mode.card == mode.name);
            assert_all_differ(cards.map(|mode| Emblem::of_mode(mode.name)));
        }
    }

    #[test]
    fn there_is_a_medal_of_its_own_for_each_place_that_has_one() {
        assert_eq!(Medal::ALL.len(), usize::from(arcade::menu::MEDALS));
        assert_all_differ(Medal::ALL.iter().copied());
    }
}
