//! The city's colours, which follow the level.

use arcade::palette::Rgb;

/// The top of the sky, its middle, the horizon, and the neon. None is red, which means danger.
pub(super) const HUES: [[u32; 4]; 5] = [
    [0x090a2c, 0x2c1d6c, 0xc2519c, 0x54e6ff],
    [0x040f2a, 0x0b3a6c, 0x2fb5b8, 0x6dffb8],
    [0x120828, 0x4a1a62, 0xee8452, 0xb0bcff],
    [0x050a30, 0x16309a, 0x5aa2f2, 0xffdfb0],
    [0x0c0626, 0x35158a, 0x9c62f5, 0xc8f56a],
];
/// The share of windows that are lit at first, and what each level adds to that until the last.
const FIRST_LIT: f32 = 0.26;
const MORE_LIT: f32 = 0.026;
const BRIGHTEST: usize = 14;

#[derive(Clone, Copy, Debug)]
pub struct Lights {
    pub zenith: Rgb,
    pub sky: Rgb,
    pub horizon: Rgb,
    /// The well's own colour.
    pub neon: Rgb,
    /// The share of windows that are lit.
    pub lit: f32,
}

impl Lights {
    pub fn of(variant: usize) -> Self {
        let [zenith, sky, horizon, neon] = HUES[variant % HUES.len()].map(Rgb::hex);
        let lit = FIRST_LIT + MORE_LIT * variant.min(BRIGHTEST) as f32;
        Self { zenith, sky, horizon, neon, lit }
    }
}
