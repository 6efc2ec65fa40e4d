//! The meadow as each chapter sees it.

use arcade::palette::{Rgb, WHITE};

use super::props::Prop::{self, *};

pub struct View {
    /// From the top down to the horizon.
    pub sky: [Rgb; 3],
    /// Behind the clouds, with the share of the height under its middle.
    pub sun: Option<(Placed, f32)>,
    /// Between the clouds and the hills, likewise.
    pub far: &'static [(Placed, f32)],
    pub cloud: Rgb,
    /// How fast the clouds drift.
    pub wind: f32,
    /// From the farthest.
    pub hills: [Hill; 4],
    pub flowers: [Rgb; 3],
}

pub struct Hill {
    /// The mean height of its skyline, as a share of the whole.
    pub level: f32,
    /// How far the skyline waves about that, and how much it rises towards the sides.
    pub swell: f32,
    pub bowl: f32,
    /// At the skyline and at the foot.
    pub colours: [Rgb; 2],
    pub props: &'static [Placed],
}

/// A prop, the share of the width to its left, and its size. The board hides the middle, so most
/// stand near the sides.
pub type Placed = (Prop, f32, f32);

const fn hill(level: f32, swell: f32, [top, foot]: [u32; 2], props: &'static [Placed]) -> Hill {
    Hill { level, swell, bowl: 0.0, colours: [Rgb::hex(top), Rgb::hex(foot)], props }
}

const fn colours([a, b, c]: [u32; 3]) -> [Rgb; 3] {
    [Rgb::hex(a), Rgb::hex(b), Rgb::hex(c)]
}

const OAK: Prop = Tree(Rgb::hex(0x58b254));
const FAR_OAK: Prop = Tree(Rgb::hex(0x7cc483));
const CHERRY: Prop = Tree(Rgb::hex(0xffb3cd));
const MAPLE: Prop = Tree(Rgb::hex(0xe8692f));
const FAR_MAPLE: Prop = Tree(Rgb::hex(0xd9795a));

pub const VIEWS: [View; 4] = [MORNING_MEADOW, WINDY_HILLS, GOLDEN_EVENING, STONY_VALLEY];

const MORNING_MEADOW: View = View {
    sky: colours([0x6cc2f5, 0xb2e3fb, 0xfff5d6]),
    sun: Some(((Sun(Rgb::hex(0xffe873)), 0.86, 0.21), 0.82)),
    far: &[],
    cloud: WHITE,
    wind: 1.0,
    hills: [
        hill(0.6, 0.03, [0x9bd5c0, 0x86c9a4], &[(FAR_OAK, 0.3, 0.04), (FAR_OAK, 0.7, 0.04)]),
        hill(
            0.52,
            0.035,
            [0xc0e68c, 0x84c56c],
            &[(Cottage, 0.88, 0.08), (OAK, 0.96, 0.08), (OAK, 0.17, 0.08)],
        ),
        hill(0.38, 0.035, [0xaee06e, 0x6ab850], &[(CHERRY, 0.06, 0.16)]),
        hill(0.2, 0.025, [0x9bd85a, 0x5cb046], &[(OAK, 0.95, 0.2)]),
    ],
    flowers: colours([0xffffff, 0xffe45c, 0xff9ec4]),
};

const WINDY_HILLS: View = View {
    sky: colours([0x2f8fe6, 0x6cc6f2, 0xd2f5f4]),
    sun: None,
    far: &[((Balloon, 0.8, 0.1), 0.76), ((Balloon, 0.2, 0.05), 0.78)],
    cloud: WHITE,
    wind: 3.5,
    hills: [
        hill(0.56, 0.06, [0x6cc0c4, 0x4da9a8], &[(Mill, 0.66, 0.055), (Mill, 0.34, 0.055)]),
        hill(
            0.46,
            0.06,
            [0x9be6ad, 0x43ab80],
            &[(Mill, 0.89, 0.14), (Poplar, 0.15, 0.1), (Poplar, 0.2, 0.08)],
        ),
        hill(0.31, 0.055, [0x8ce08e, 0x359f64], &[(Mill, 0.11, 0.16)]),
        hill(0.15, 0.04, [0x7bd674, 0x339c58], &[(Poplar, 0.91, 0.16), (Poplar, 0.97, 0.2)]),
    ],
    flowers: colours([0xffffff, 0xff6a55, 0xffffff]),
};

const GOLDEN_EVENING: View = View {
    sky: colours([0x8a72c4, 0xff9d8a, 0xffdd8a]),
    sun: Some(((Sun(Rgb::hex(0xfff3b8)), 0.84, 0.3), 0.63)),
    far: &[((Birds, 0.92, 0.08), 0.84)],
    cloud: Rgb::hex(0xffcfc0),
    wind: 0.6,
    hills: [
        hill(0.57, 0.025, [0xd98b8f, 0xf0a884], &[(FAR_MAPLE, 0.3, 0.04), (FAR_MAPLE, 0.34, 0.04)]),
        hill(
            0.49,
            0.03,
            [0xf2b45c, 0xdd9548],
            &[(Cottage, 0.12, 0.08), (Haystack, 0.87, 0.055), (Haystack, 0.93, 0.04)],
        ),
        hill(0.36, 0.03, [0xf3c352, 0xd49a38], &[(MAPLE, 0.05, 0.16)]),
        hill(0.2, 0.025, [0xdfb440, 0xa5892e], &[(MAPLE, 0.96, 0.2), (Haystack, 0.13, 0.1)]),
    ],
    flowers: colours([0xe8452f, 0xfff0c4, 0xffe14a]),
};

const STONY_VALLEY: View = View {
    sky: colours([0x6f9ce0, 0x9cc4f0, 0xd9dcf6]),
    sun: None,
    far: &[((Peak, 0.5, 0.28), 0.62), ((Peak, 0.08, 0.42), 0.655), ((Peak, 0.92, 0.42), 0.66)],
    cloud: WHITE,
    wind: 0.8,
    hills: [
        Hill {
            bowl: 0.045,
            ..hill(
                0.57,
                0.01,
                [0x79b3a6, 0x4f948e],
                &[(Pine, 0.24, 0.04), (Pine, 0.29, 0.03), (Pine, 0.7, 0.03), (Pine, 0.76, 0.04)],
            )
        },
        hill(0.52, 0.0, [0xc2ecf5, 0x6fbde0], &[]),
        Hill {
            bowl: 0.14,
            ..hill(
                0.34,
                0.015,
                [0xb0d492, 0x6aa26e],
                &[(Pine, 0.04, 0.11), (Pine, 0.12, 0.08), (Pine, 0.88, 0.08), (Pine, 0.95, 0.11)],
            )
        },
        hill(0.19, 0.02, [0x98c878, 0x5a975c], &[(Pine, 0.04, 0.15), (Pine, 0.97, 0.15)]),
    ],
    flowers: colours([0xb59bff, 0xffffff, 0x7fb2ff]),
};
