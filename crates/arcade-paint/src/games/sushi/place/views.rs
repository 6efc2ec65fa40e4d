//! What is seen behind the counter in each chapter.

use arcade::palette::{Rgb, WHITE};
use glam::vec2;

use super::{props::Prop, stage::Stage, stall::Furnishing};
use crate::{
    board::effects::noise,
    canvas::{Faded, Rect},
};

pub struct View {
    pub paint: fn(&mut Stage<'_>),
    pub furnishing: Furnishing,
}

const fn view(paint: fn(&mut Stage<'_>), colours: [u32; 3], crest: Prop, dish: Prop) -> View {
    let [wood, curtain, lantern] =
        [Rgb::hex(colours[0]), Rgb::hex(colours[1]), Rgb::hex(colours[2])];
    View { paint, furnishing: Furnishing { wood, curtain, crest, lantern, dish } }
}

/// In the order of the chapters. The colours are those of the wood, the curtain and the lanterns.
pub const ALL: [View; 5] = [
    view(street, [0xb9733a, 0x27366e, 0xe5392b], Prop::WaveCrest, Prop::Platter),
    view(harbour, [0x9c8266, 0x14568c, 0xfff0d0], Prop::FishCrest, Prop::Catch),
    view(tea_house, [0x7d4426, 0x4a6b2a, 0xf29a2e], Prop::LeafCrest, Prop::Teapot),
    view(blossom, [0x8c2f26, 0xb0356e, 0xff8fb5], Prop::Flower, Prop::Dumplings),
    view(kitchen, [0xa87a44, 0x232a28, 0x9ccf3f], Prop::LeafCrest, Prop::WasabiRoot),
];

/// Low roofs against the sunset.
fn street(stage: &mut Stage<'_>) {
    stage.sky([0x35173c, 0x93353f, 0xf0903f].map(Rgb::hex), 0.0);
    let foot = stage.wall.max().y;
    for (number, x) in stage.spaced(2.0) {
        let (prop, size) = match number {
            0 => (Prop::Pagoda, 2.2),
            _ => (Prop::House, if number % 2 == 1 { 1.8 } else { 1.45 }),
        };
        stage.stand(prop, vec2(x, foot), size);
    }
    if stage.may_slant {
        string_of_lights(stage);
    }
}

fn string_of_lights(stage: &mut Stage<'_>) {
    const LIGHT: Rgb = Rgb::hex(0xffd98a);
    let (unit, top) = (stage.unit, vec2(stage.wall.x, stage.eaves() - 0.2 * stage.unit));
    let wire = |x: f32| vec2(x, top.y + 0.35 * unit * ((x - top.x) / unit * 0.75).sin().abs());
    let mut last = top;
    for (number, x) in stage.spaced(0.45).chain([(1, stage.wall.max().x)]) {
        stage.canvas.line(last, wire(x), unit * 0.02, Rgb::hex(0x2a1020));
        last = wire(x);
        if number % 2 == 0 {
            let flicker = 0.9 + 0.1 * (stage.seconds * 1.3 + f32::from(number)).sin();
            stage.canvas.disc(last + vec2(0.0, unit * 0.07), unit * 0.065, LIGHT.faded(flicker));
        }
    }
}

/// The boats come in at dawn.
fn harbour(stage: &mut Stage<'_>) {
    const SEA: f32 = 1.3;
    stage.sky([0x1d4470, 0x5c9cba, 0xffd3a0].map(Rgb::hex), SEA);
    let (mut wall, unit, seconds) = (stage.wall, stage.unit, stage.seconds);
    let sea = wall.cut_bottom(unit * SEA);
    stage.canvas.disc(vec2(sea.max().x - 1.3 * unit, sea.y), unit * 0.6, Rgb::hex(0xfff0c8));
    let far = Rect { h: sea.h - 0.4 * unit, ..sea };
    stage.canvas.gradient(far, Rgb::hex(0x4f96ad).into(), Rgb::hex(0x1f628a).into());
    for (number, x) in stage.spaced(3.6) {
        let bob = 0.04 * (seconds * 0.9 + f32::from(number) * 2.0).sin();
        let size = if number % 2 == 0 { 1.5 } else { 0.9 };
        stage.stand(Prop::Boat, vec2(x - 0.6 * unit, sea.y + (size * 0.35 + bob) * unit), size);
    }
    let swell = |x: f32| unit * (0.48 + 0.07 * (x / unit * 3.2 + seconds * 0.7).sin());
    stage.canvas.hills(sea, swell, Rgb::hex(0x3b8bb0).into(), Rgb::hex(0x123f66).into());
    for (number, x) in stage.spaced(1.4) {
        let y = stage.eaves() + unit * (0.3 + 1.2 * noise(vec2(number.into(), 1.0), 0));
        let glide = 0.1 * unit * (seconds * 0.4 + f32::from(number)).sin();
        stage.stand(Prop::Gull, vec2(x, y + glide), 0.5);
    }
}

/// Paper screens, with the shadows of the bamboo outside.
fn tea_house(stage: &mut Stage<'_>) {
    const FRAME: Rgb = Rgb::hex(0x3d1f10);
    stage.sky([0x5c3418, 0xa8682c, 0xc98a40].map(Rgb::hex), 0.0);
    let (wall, unit) = (stage.opening(), stage.unit);
    for (number, x) in stage.spaced(2.1) {
        let shadow = Rgb::hex(0x3d3414).faded(0.4);
        let stalk = Rect::new(x - unit * 0.035, wall.y, unit * 0.07, wall.h);
        stage.canvas.fill(stalk, shadow);
        let height = if number % 2 == 0 { 0.8 } else { 0.24 };
        let leaves = stage.pose(vec2(x, stage.on_wall(0.0, height).y), 0.95);
        let breeze = 0.08 * (stage.seconds * 0.7 + f32::from(number)).sin();
        stage.canvas.sprite(Prop::Bamboo, stage.turned(leaves, breeze), shadow);
    }
    lattice(stage, [0.95, 1.2], 0.03, FRAME);
}

/// Lines across and down the wall, so many units apart and so thick.
fn lattice(stage: &mut Stage<'_>, [across, down]: [f32; 2], thickness: f32, colour: Rgb) {
    const MOST_ROWS: u8 = 40;
    let (wall, thickness) = (stage.opening(), stage.canvas.whole_pixels(thickness * stage.unit));
    for (_, x) in stage.spaced(across) {
        stage.canvas.fill(Rect { x, w: thickness, ..wall }, colour);
    }
    let rows = (1..MOST_ROWS).map(|row| wall.max().y - f32::from(row) * down * stage.unit);
    for y in Vec::from_iter(rows.take_while(|&y| y > wall.y)) {
        stage.canvas.fill(Rect { y, h: thickness, ..wall }, colour);
    }
}

/// Cherry trees under the mountain, and their petals on the air.
fn blossom(stage: &mut Stage<'_>) {
    const PETALS: u16 = 22;
    stage.sky([0x2c2160, 0x6f4a9c, 0xdf8fa8].map(Rgb::hex), 0.0);
    let (wall, unit) = (stage.wall, stage.unit);
    stage.stand(Prop::Mountain, vec2(wall.max().x - 1.5 * unit, wall.max().y), 2.7);
    for (number, x) in stage.spaced(2.6) {
        let size = if number == 0 { 1.95 } else { 1.05 };
        stage.stand(Prop::CherryTree, vec2(x, wall.max().y), size);
    }
    let moon = vec2(wall.centre().x + 0.9 * unit, stage.eaves() + 0.2 * unit);
    stage.canvas.disc(moon, 0.45 * unit, Rgb::hex(0xfff0d8));
    for petal in 0..PETALS {
        let chance = |salt| noise(vec2(petal.into(), 3.0), salt);
        let fallen = (chance(0) + stage.seconds * (0.025 + 0.02 * chance(1))).fract();
        let centre = stage.on_wall((chance(2) + 0.1 * fallen).fract(), fallen);
        let pose = stage.turned(stage.pose(centre, 0.2), 6.0 * chance(3) + stage.seconds * 0.6);
        stage.canvas.sprite(Prop::Flower, pose, Rgb::hex(0xffe3ee));
    }
}

/// Green tiles, a shelf of jars, and pots on the boil.
fn kitchen(stage: &mut Stage<'_>) {
    stage.sky([0x12332a, 0x2c6b4c, 0x4f9463].map(Rgb::hex), 0.0);
    lattice(stage, [0.7, 0.7], 0.02, Rgb::hex(0x1c4a37));
    let (wall, unit) = (stage.wall, stage.unit);
    let y =
        if stage.is_narrow() { stage.eaves() + 0.55 * unit } else { stage.on_wall(0.0, 0.74).y };
    let shelf = Rect { y, h: unit * 0.13, ..wall };
    for (number, x) in stage.spaced(1.05) {
        let glaze = [0xe8dcc0, 0xb8623a, 0xa9cf62][usize::from(number) % 3];
        let size = if number % 2 == 0 { 0.85 } else { 0.65 };
        stage.stand(Prop::Jar(Rgb::hex(glaze)), vec2(x, shelf.y), size);
    }
    stage.canvas.gradient(shelf, Rgb::hex(0xa8743c).into(), Rgb::hex(0x4a2814).into());
    for (number, x) in stage.spaced(4.2) {
        let rise = (stage.seconds * 0.2 + f32::from(number) * 0.37 + 0.4).fract();
        let foot = vec2(x, wall.max().y - unit * (0.7 + 0.4 * rise));
        stage.stand_tinted(Prop::Steam, foot, 0.8, WHITE.faded(2.4 * rise * (1.0 - rise)));
        stage.stand(Prop::Steamer, vec2(x, wall.max().y), 0.95);
    }
}
