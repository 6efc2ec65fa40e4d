//! What every view has: the counter and what is on it, the curtain, and the lanterns.

use arcade::palette::{Rgb, WHITE};
use glam::vec2;

use super::{
    props::Prop,
    stage::{CURTAIN, Stage},
};
use crate::{
    art::Icon,
    board::effects::noise,
    canvas::{Faded, Rect},
};

const BEAM: Rgb = Rgb::hex(0x2a130c);

pub struct Furnishing {
    pub wood: Rgb,
    pub curtain: Rgb,
    /// The sign that is dyed into the curtain.
    pub crest: Prop,
    pub lantern: Rgb,
    /// What the house is known for, which stands on the counter.
    pub dish: Prop,
}

pub fn paint(stage: &mut Stage<'_>, furnishing: &Furnishing) {
    counter(stage, furnishing.wood);
    table_setting(stage, furnishing.dish);
    curtain(stage, furnishing);
    lanterns(stage, furnishing.lantern);
}

fn counter(stage: &mut Stage<'_>, wood: Rgb) {
    const PLANKS: [f32; 3] = [0.26, 0.33, 0.41];
    let (mut rest, unit) = (stage.counter, stage.unit);
    let (depth, seam) = (rest.h, stage.canvas.whole_pixels(unit * 0.025));
    for (number, share) in (0_u8..).zip(PLANKS) {
        let plank = rest.cut_top(depth * share);
        let shade = 0.3 - 0.12 * f32::from(number);
        let (back, front) = (wood.mix(BEAM, shade), wood.mix(BEAM, shade - 0.06));
        stage.canvas.gradient(plank, back.into(), front.into());
        for (index, x) in stage.spaced(1.1) {
            let chance = |salt| noise(vec2(index.into(), number.into()), salt);
            let centre = vec2(x, plank.y + plank.h * (0.15 + 0.7 * chance(0)));
            let grain = Rect::around(centre, vec2(unit * (0.8 + 2.4 * chance(1)), seam));
            stage.canvas.fill(grain, back.mix(BEAM, 0.1));
        }
        stage.canvas.fill(Rect { h: seam, ..plank }, wood.mix(BEAM, 0.55));
        stage.canvas.fill(Rect { y: plank.y + seam, h: seam, ..plank }, wood.mix(WHITE, 0.05));
    }
    let ledge = Rect { y: stage.counter.y - unit * 0.08, h: unit * 0.1, ..stage.counter };
    stage.canvas.gradient(ledge, wood.mix(WHITE, 0.12).into(), wood.mix(BEAM, 0.6).into());
}

/// It keeps to the sides, where the board is not.
fn table_setting(stage: &mut Stage<'_>, dish: Prop) {
    let (counter, unit) = (stage.counter, stage.unit);
    let left =
        |units: f32, depth: f32| vec2(counter.x + units * unit, counter.y + counter.h * depth);
    let right = |units: f32, depth: f32| left(counter.w / unit - units, depth);
    let cup = left(0.75, 0.5);
    stage.stand(Prop::Tea, cup, 1.3);
    for wisp in [0.0, 0.5] {
        let rise = (stage.seconds * 0.18 + wisp + 0.25).fract();
        let foot = cup + vec2(0.25 * wisp - 0.06, -0.85 - 0.6 * rise) * unit;
        stage.stand_tinted(Prop::Steam, foot, 0.8, WHITE.faded(2.4 * rise * (1.0 - rise)));
    }
    let chopsticks = if stage.is_narrow() { left(2.6, 0.72) } else { left(1.35, 1.12) };
    stage.stand(Prop::Chopsticks, chopsticks, 2.1);
    stage.stand(dish, right(1.15, 0.62), 2.0);
    stage.stand(Prop::Soy, right(1.6, 0.98), 1.1);
}

fn curtain(stage: &mut Stage<'_>, furnishing: &Furnishing) {
    const PANEL: f32 = 1.35;
    let (wall, unit, cloth) = (stage.wall, stage.unit, furnishing.curtain);
    let (stride, slit, rail) = (wall.w / stage.count_across(PANEL), unit * 0.05, unit * 0.16);
    for (number, x) in stage.spaced(PANEL) {
        let draught = 0.03 * (1.0 + (stage.seconds * 0.9 - f32::from(number) * 0.9).sin());
        let mut panel = Rect::new(x - stride / 2.0, wall.y, stride, unit * (CURTAIN + draught));
        stage.canvas.fill(panel.cut_top(rail), BEAM);
        stage.canvas.fill(Rect { h: unit * CURTAIN - rail, ..panel.cut_left(slit) }, BEAM);
        let crest = stage.pose(vec2(panel.centre().x, panel.y + panel.h * 0.46), 0.42);
        let hem = panel.cut_bottom(unit * 0.07);
        stage.canvas.gradient(panel, cloth.mix(BEAM, 0.45).into(), cloth.into());
        stage.canvas.fill(hem, cloth.mix(WHITE, 0.4));
        stage.canvas.sprite(furnishing.crest, crest, cloth.mix(WHITE, 0.6));
    }
}

fn lanterns(stage: &mut Stage<'_>, paper: Rgb) {
    let (wall, unit) = (stage.wall, stage.unit);
    // Each is so far in from a side, on a cord so long, and so large. The first has a halo.
    let hung: &[_] = if stage.is_narrow() {
        &[(0.72, 0.6, 1.5)]
    } else {
        &[(0.62, 2.35, 1.35), (1.6, 0.7, 1.0)]
    };
    for (number, &(inward, cord, size)) in hung.iter().enumerate() {
        for x in [wall.x + inward * unit, wall.max().x - inward * unit] {
            let halo = stage.pose(vec2(x, wall.y + (cord + size / 2.0) * unit), 1.0);
            let light = paper.mix(Rgb::hex(0xffd98a), 0.6).faded(0.9);
            if number == 0 {
                stage.canvas.sprite(Icon::Glow, halo.zoomed(size * 1.2), light);
            }
            stage.hang(Prop::Lantern(paper), vec2(x, wall.y), cord, size);
        }
    }
}
