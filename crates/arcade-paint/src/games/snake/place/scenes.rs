//! What stands where in each view.

use std::f32::consts::TAU;

use arcade::palette::{Rgb, WHITE};
use glam::{Vec2, vec2};

use super::{
    plot::Plot,
    props::{Crop, Prop},
};
use crate::{
    art::Icon,
    board::{Scenery, effects::noise},
    canvas::{Canvas, Faded, Pose},
    games::snake::{
        art::Art,
        view::{DARK, View},
    },
};

const CREAM: Rgb = Rgb::hex(0xb8ccb0);
const MOSS: Rgb = Rgb::hex(0x9cb8a4);
const CLAY: Rgb = Rgb::hex(0xc8a482);
const PINK: Rgb = Rgb::hex(0xffb3d4);
const BUTTER: Rgb = Rgb::hex(0xffe27a);
const RUSSET: Rgb = Rgb::hex(0xd9772a);
const FIREFLY: Rgb = Rgb::hex(0xeaff8a);
const MAZE: Rgb = Rgb::hex(0x5a6e8c);

pub fn backdrop(canvas: &mut Canvas, scenery: Scenery) {
    let (mut plot, view) = (Plot::new(canvas, scenery), View::of(scenery.variant));
    let ground = view.colours().ground;
    plot.mow(ground);
    plot.strew(Art::Tuft, 0.022, 50, 1, ground[1].mix(DARK, 0.16));
    match view {
        View::BackGarden => back_garden(&mut plot),
        View::Orchard => orchard(&mut plot),
        View::MoonlitMaze => moonlit_maze(&mut plot),
    }
}

fn back_garden(plot: &mut Plot<'_>) {
    plot.strew(Prop::Daisy, 0.02, 22, 2, CREAM);
    plot.strew(Prop::Daisy, 0.02, 10, 3, PINK.mix(DARK, 0.2));
    path(plot, MOSS);
    plot.put(Prop::Pond { is_moonlit: false }, 0.29, &[(0.915, 0.8)]);
    plot.put(Prop::Bed(Crop::Flowers), 0.19, &[(0.06, 0.82), (0.945, 0.17)]);
    plot.put(Prop::Bed(Crop::Cabbages), 0.15, &[(0.045, 0.2)]);
    plot.put(Prop::Tree(Crop::Flowers), 0.17, &[(0.17, 0.0), (0.76, 1.02), (0.8, -0.02)]);
    butterflies(plot, [(vec2(0.09, 0.66), BUTTER), (vec2(0.9, 0.33), PINK)]);
}

fn orchard(plot: &mut Plot<'_>) {
    plot.strew(Prop::Leaf, 0.026, 24, 4, RUSSET);
    plot.strew(Prop::Leaf, 0.026, 20, 5, BUTTER.mix(RUSSET, 0.4).mix(DARK, 0.15));
    path(plot, CLAY);
    plot.put(Prop::Basket, 0.1, &[(0.125, 0.7), (0.89, 0.33)]);
    plot.put(Prop::Tree(Crop::Oranges), 0.24, &[(0.04, 0.13), (0.955, 0.86), (0.24, 1.03)]);
    plot.put(Prop::Tree(Crop::Pears), 0.24, &[(0.025, 0.9), (0.98, 0.1), (0.77, -0.03)]);
    butterflies(plot, [(vec2(0.1, 0.36), WHITE), (vec2(0.88, 0.66), WHITE)]);
}

fn moonlit_maze(plot: &mut Plot<'_>) {
    maze(plot);
    plot.put(Prop::Pond { is_moonlit: true }, 0.25, &[(0.925, 0.8)]);
    plot.put(Prop::Lantern, 0.11, &[(0.06, 0.22), (0.08, 0.8), (0.94, 0.25)]);
    for index in 0..16 {
        let along = 0.22 * noise(Vec2::X, index) + if index % 2 == 0 { 0.02 } else { 0.76 };
        let home = vec2(along, (f32::from(index) + 0.5) / 16.0);
        let pose = plot.wandering(home, 0.034, index);
        let glow = 0.7 + 0.3 * (plot.seconds * 1.6 + f32::from(index) * 2.4).sin();
        plot.canvas.sprite(Icon::Glow, pose.zoomed(glow), FIREFLY.faded(glow));
    }
}

/// Stepping stones, from one end to the other.
fn path(plot: &mut Plot<'_>, tint: Rgb) {
    let stones = (plot.area.size().max_element() / plot.unit / 0.066).clamp(1.0, 40.0) as u16;
    for index in 0..=stones {
        let along = f32::from(index) / f32::from(stones);
        let across = 0.5 + 0.07 * (along * 1.5 * TAU).sin() + 0.03 * f32::from(index % 2);
        let pose = plot.pose(vec2(along, across), 0.058).zoomed(0.8 + 0.2 * noise(Vec2::Y, index));
        plot.canvas.sprite(Prop::SteppingStone, pose, tint);
    }
}

fn butterflies(plot: &mut Plot<'_>, butterflies: [(Vec2, Rgb); 2]) {
    for (index, (home, colour)) in (0..).zip(butterflies) {
        let wings = 0.7 + 0.3 * (plot.seconds * 9.0 + f32::from(index)).cos();
        let pose = plot.wandering(home, 0.04, index).stretched(wings, 1.0);
        plot.canvas.sprite(Prop::Butterfly, pose, colour);
    }
}

/// From each point of a grid, a hedge runs either right or down, which always makes a maze.
/// The middle is a clearing.
fn maze(plot: &mut Plot<'_>) {
    const CLUMPS: u8 = 3;
    let area = plot.area;
    let (longer, long_way) = if area.h > area.w { (area.h, Vec2::Y) } else { (area.w, Vec2::X) };
    let pitch = (plot.unit * 0.1).max(longer / 24.0);
    let counts = (area.size() / pitch).ceil();
    let points = (0..=counts.x as u16).flat_map(|x| (0..=counts.y as u16).map(move |y| (x, y)));
    for grid in points.map(|(x, y)| vec2(x.into(), y.into())) {
        let from = area.min() + (grid - 0.6) * pitch;
        if (from - area.centre()).dot(long_way).abs() < 0.22 * longer {
            continue;
        }
        let way = if noise(grid, 7) < 0.5 { Vec2::X } else { Vec2::Y };
        for clump in 0..CLUMPS {
            let centre = from + way * pitch * f32::from(clump) / f32::from(CLUMPS);
            plot.canvas.sprite(
                Art::Hedge(View::MoonlitMaze),
                Pose::new(centre, pitch * 0.39),
                MAZE,
            );
        }
    }
}
