use std::borrow::Cow;

use crate::canvas::{Sprite, svg_of_shapes};

/// A heart, a bowl of noodles, a note, a cat, a drink and a bolt.
pub const SIGNS: [&str; 6] = [
    "M50 76C10 50 28 16 50 38 72 16 90 50 50 76Z",
    "M22 52H78Q76 70 60 76H40Q24 70 22 52ZM38 42q-7-6 0-10t0-10M54 42q-7-6 0-10t0-10M66 42 80 24",
    "M42 68V30L72 23V62M42 42 72 35M42 68a8 7 0 1 1 0-.1M72 62a8 7 0 1 1 0-.1",
    "M26 48V24L41 35H59L74 24V48Q80 76 50 76T26 48ZM40 52v2M60 52v2M46 63H54",
    "M26 30H70L48 55ZM48 55V78M36 78H60M54 40 68 18H78",
    "M56 20 30 55H48L43 80 70 44H52Z",
];

const MOON: &str = r##"<radialGradient id="m" cx=".38" cy=".34" r=".75">
    <stop offset=".3" stop-color="white"/><stop offset="1" stop-color="#dccbdc"/></radialGradient>
    <circle cx="50" cy="50" r="49" fill="url(#m)"/><g fill="#8a74ad" opacity=".2">
    <circle cx="33" cy="36" r="10"/><circle cx="62" cy="62" r="13"/><circle cx="66" cy="27" r="6"/>
    <circle cx="34" cy="70" r="5"/><circle cx="83" cy="46" r="3.5"/><circle cx="48" cy="18" r="3"/></g>"##;
/// It is shown much flatter than this.
const CLOUD: &str = "M0 58Q14 54 20 42 27 18 36 32 44 0 55 26 63 14 70 40 80 54 92 58Q46 68 0 58Z\
    M38 88Q56 70 68 76 82 80 100 88 70 96 38 88Z";

/// White, to be tinted.
#[derive(Clone, Copy, Debug, Hash)]
pub enum CityArt {
    Moon,
    Cloud,
    /// Roofs stand on the foot of their square.
    Spire,
    Dome,
    Slope,
    WaterTank,
    /// A neon tube, by its index in [`SIGNS`].
    Sign(usize),
    Wheel,
}

impl CityArt {
    /// The share of its square that it reaches up to. The rest need not be painted.
    pub fn height(self) -> f32 {
        match self {
            Self::WaterTank => 0.5,
            Self::Slope => 0.62,
            Self::Dome => 0.76,
            _ => 1.0,
        }
    }
}

impl Sprite for CityArt {
    fn svg(self) -> Cow<'static, str> {
        let solid = |path: &str| format!(r#"<path d="{path}" fill="white"/>"#);
        let stroke = |path: &str, width: f32, opacity: f32| {
            format!(
                r#"<path d="{path}" fill="none" stroke="white" stroke-width="{width}" opacity="{opacity}"/>"#
            )
        };
        svg_of_shapes(&match self {
            Self::Moon => MOON.into(),
            Self::Cloud => solid(CLOUD),
            Self::Spire => solid("M8 100V84H22V70H34L47 38 50 0 53 38 66 70H78V84H92V100Z"),
            Self::Dome => solid("M10 100V90H16Q18 58 48 54L50 26 52 54Q82 58 84 90H90V100Z"),
            Self::Slope => solid("M0 100V96L100 40V100Z"),
            Self::WaterTank => solid(
                "M20 100 23 84H19V64L35 54 51 64V84H47L50 100H46L43 84H27L24 100ZM62 100V88H86V100Z",
            ),
            Self::Sign(index) => stroke(SIGNS[index], 15.0, 0.1) + &stroke(SIGNS[index], 6.0, 1.0),
            Self::Wheel => {
                let rims = "M50 5a45 45 0 1 0 .01 0M50 14a36 36 0 1 0 .01 0M50 48a2 2 0 1 0 .01 0";
                let spokes = (0..6).map(|index| {
                    let spoke = stroke("M50 5V95", 0.7, 0.55);
                    format!(r#"<g transform="rotate({} 50 50)">{spoke}</g>"#, 30 * index)
                });
                stroke(rims, 1.2, 1.0) + &spokes.collect::<String>()
            }
        })
    }
}

#[test]
fn every_sprite_draws_something_of_its_own() {
    use CityArt::*;
    let others = [Moon, Cloud, Spire, Dome, Slope, WaterTank, Wheel];
    crate::canvas::assert_all_differ((0..SIGNS.len()).map(Sign).chain(others));
}
