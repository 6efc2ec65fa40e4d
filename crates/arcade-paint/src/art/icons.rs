//! White shapes on a square of 100, to be tinted when they are drawn.

use std::borrow::Cow;

use glam::{Vec2, vec2};
use grid_core::{Direction, named_enum};

use crate::canvas::{Sprite, svg_of_shapes};

named_enum! {
    pub enum Icon: "icon" {
        Star = "star", Sparkle = "sparkle", Ring = "ring", Glow = "glow", Swirl = "swirl",
        Chevron = "chevron", Arrow = "arrow", Check = "check", Cross = "cross", Padlock = "padlock",
        Play = "play", Pause = "pause", Step = "step", Skip = "skip", Minus = "minus", Plus = "plus",
        Joystick = "joystick", Warning = "warning", Bulb = "bulb", Shuffle = "shuffle",
        Undo = "undo", Redo = "redo", Swap = "swap", TurnLeft = "turn-left", TurnRight = "turn-right",
        TurnHalf = "turn-half", Drop = "drop", FirmDrop = "firm-drop", Share = "share",
        Pencil = "pencil", Diamond = "diamond", ToDiamond = "to-diamond",
    }
}

pub fn unit_vector(direction: Direction) -> Vec2 {
    let (x, y) = direction.delta();
    vec2(x.into(), y.into())
}

/// The turn that makes an arrow point this way.
pub fn angle_of(direction: Direction) -> f32 {
    unit_vector(direction).to_angle()
}

impl Sprite for Icon {
    fn svg(self) -> Cow<'static, str> {
        svg_of_shapes(&self.shapes())
    }
}

impl Icon {
    /// Arrows point to the right.
    fn shapes(self) -> String {
        let stroke = |path: &str, width: u8| {
            format!(r#"<path d="{path}" fill="none" stroke="white" stroke-width="{width}"/>"#)
        };
        let solid = |path: &str| {
            format!(r#"<path d="{path}" fill="white" stroke="white" stroke-width="10"/>"#)
        };
        match self {
            Self::Star => solid("M50 10 62 37 91 40 69 59 75 88 50 73 25 88 31 59 9 40 38 37Z"),
            Self::Sparkle => {
                r#"<path d="M50 2Q55 45 98 50 55 55 50 98 45 55 2 50 45 45 50 2Z" fill="white"/>"#
                    .into()
            }
            Self::Ring => {
                r#"<circle cx="50" cy="50" r="45" fill="none" stroke="white" stroke-width="7"/>"#
                    .into()
            }
            Self::Glow => r#"<radialGradient id="g"><stop offset=".2" stop-color="white"/>
                <stop offset=".6" stop-color="white" stop-opacity=".22"/>
                <stop offset="1" stop-color="white" stop-opacity="0"/></radialGradient>
                <circle cx="50" cy="50" r="50" fill="url(#g)"/>"#
                .into(),
            Self::Swirl => {
                r#"<circle cx="50" cy="50" r="41" fill="none" stroke="white" stroke-width="14"
                stroke-dasharray="40 24.4"/>"#
                    .into()
            }
            Self::Chevron => stroke("M37 20 67 50 37 80", 14),
            Self::Arrow => stroke("M16 50H82M55 22 83 50 55 78", 13),
            Self::Check => stroke("M17 53 40 76 84 27", 15),
            Self::Cross => stroke("M20 20 80 80M80 20 20 80", 20),
            Self::Padlock => {
                stroke("M32 48V32a18 18 0 0 1 36 0V48", 11) + &solid("M23 50H77V86H23Z")
            }
            Self::Play => solid("M29 18 81 50 29 82Z"),
            Self::Pause => stroke("M34 22V78M66 22V78", 18),
            Self::Step => solid("M22 22 62 50 22 78Z") + &stroke("M79 22V78", 12),
            Self::Skip => solid("M13 26 46 50 13 74ZM55 26 88 50 55 74Z"),
            Self::Minus => stroke("M20 50H80", 14),
            Self::Plus => stroke("M20 50H80M50 20V80", 14),
            Self::Joystick => {
                stroke("M50 36V72", 10) + &stroke("M50 26v.1", 34) + &solid("M20 74H80V86H20Z")
            }
            Self::Bulb => {
                stroke("M39 68C39 57 25 54 25 37a25 25 0 0 1 50 0C75 54 61 57 61 68ZM41 86H59", 10)
            }
            Self::Shuffle => stroke(
                "M10 30H26L60 70H86M10 70H26L60 30H86M76 17 89 30 76 43M76 57 89 70 76 83",
                10,
            ),
            Self::Undo => stroke("M18 36H60a23 23 0 0 1 0 46H36M36 17 17 36 36 55", 11),
            Self::Redo => stroke("M82 36H40a23 23 0 0 0 0 46H64M64 17 83 36 64 55", 11),
            Self::Swap => stroke("M16 32H82M66 15 83 32 66 49M84 68H18M34 51 17 68 34 85", 10),
            Self::TurnLeft => stroke("M20 36A33 33 0 1 1 20 66M16 13V38H41", 11),
            Self::TurnRight => stroke("M80 36A33 33 0 1 0 80 66M84 13V38H59", 11),
            Self::TurnHalf => stroke("M22 84V44a26 26 0 0 1 52 0V80M56 63 74 82 92 63", 11),
            Self::FirmDrop => stroke("M25 18 50 43 75 18M25 54 50 79 75 54", 13),
            Self::Drop => stroke("M50 12V64M27 43 50 66 73 43M20 87H80", 12),
            Self::Share => {
                stroke("M74 21 26 50 74 79", 9) + &stroke("M74 21v.1M26 50v.1M74 79v.1", 30)
            }
            Self::Pencil => stroke("M16 84 21 63 68 16 84 32 37 79ZM58 27 73 42", 9),
            Self::Diamond => solid("M50 8 88 50 50 92 12 50Z"),
            Self::ToDiamond => {
                stroke("M70 26 92 50 70 74", 12) + &solid("M30 25 53 50 30 75 7 50Z")
            }
            Self::Warning => stroke("M50 12 92 86H8Z", 9) + &stroke("M50 40V58M50 73v.1", 10),
        }
    }
}

#[test]
fn every_icon_draws_something_of_its_own() {
    crate::canvas::assert_all_differ(<Icon as grid_core::Named>::ALL.iter().copied());
}
