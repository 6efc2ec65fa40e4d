//! Draws frames by the rules that `Frame` gives to every frontend, tile by tile.

use std::{array, hash::Hasher, sync::LazyLock};

use arcade::palette::Rgb;
use foldhash::{SharedSeed, quality::FoldHasher};
use glam::{Vec2, Vec4};

use crate::{
    canvas::to_linear,
    frame::{Frame, Vertex},
};

/// The side of a tile, in pixels.
const TILE: usize = 32;

#[derive(Clone, Debug, Default)]
struct Tile {
    /// Those of the frame's triangles that may touch it, in order.
    triangles: Vec<u32>,
    /// A hash of them. While it stays the same, so does the tile's picture.
    look: u64,
}

/// Like a GPU, it keeps the atlas, and so must be given every frame of one canvas.
#[derive(Debug)]
pub(super) struct Rasteriser {
    size: [usize; 2],
    atlas_side: usize,
    atlas: Vec<[u8; 4]>,
    tiles: Vec<Tile>,
    /// The tiles that are still to be drawn.
    stale: Vec<usize>,
    /// Row by row, in sRGB.
    pixels: Vec<[u8; 3]>,
}

impl Rasteriser {
    pub(super) fn new(size: [usize; 2]) -> Self {
        Self {
            size,
            atlas_side: 0,
            atlas: Vec::new(),
            tiles: vec![Tile::default(); size[0].div_ceil(TILE) * size[1].div_ceil(TILE)],
            stale: Vec::new(),
            pixels: vec![[0; 3]; size[0] * size[1]],
        }
    }

    pub(super) fn pixels(&self) -> &[[u8; 3]] {
        &self.pixels
    }

    /// Finds the tiles in which this frame differs from the one before.
    pub(super) fn begin(&mut self, frame: &Frame) {
        self.update_atlas(frame);
        let columns = self.size[0].div_ceil(TILE);
        let mut tiles = vec![Tile::default(); self.tiles.len()];
        for triangle in 0..frame.indices.len() as u32 / 3 {
            let corners = corners_of(frame, triangle);
            let [a, b, c] = corners.map(|corner| Vec2::from(corner.position));
            let (min, max, look) = (a.min(b).min(c), a.max(b).max(c), look_of(&corners));
            let across = |axis: usize| {
                let end = (max[axis].ceil() as usize).min(self.size[axis]);
                min[axis] as usize / TILE..end.div_ceil(TILE)
            };
            for row in across(1) {
                for column in across(0) {
                    let tile = &mut tiles[row * columns + column];
                    tile.triangles.push(triangle);
                    tile.look = (tile.look.rotate_left(23) ^ look).wrapping_mul(0x100_0000_01b3);
                }
            }
        }
        self.stale = (0..tiles.len()).filter(|&it| tiles[it].look != self.tiles[it].look).collect();
        self.tiles = tiles;
    }

    /// Draws one more tile of the frame that was begun, unless none is left.
    pub(super) fn draw_tile(&mut self, frame: &Frame) -> bool {
        let Some(index) = self.stale.pop() else { return false };
        let ([width, height], Rgb(red, green, blue)) = (self.size, frame.clear_colour);
        let (left, top) =
            (index % width.div_ceil(TILE) * TILE, index / width.div_ceil(TILE) * TILE);
        let mut light = [[linear([red, green, blue, 255], &LINEAR); TILE]; TILE];
        for &triangle in &self.tiles[index].triangles {
            self.fill(corners_of(frame, triangle), Vec2::new(left as f32, top as f32), &mut light);
        }
        let levels = &*SRGB;
        let level = |light: f32| levels[(light.clamp(0.0, 1.0).sqrt() * SHADES as f32) as usize];
        for (y, row) in (top..height).zip(&light) {
            for (pixel, light) in self.pixels[y * width..][left..width].iter_mut().zip(row) {
                *pixel = [level(light.x), level(light.y), level(light.z)];
            }
        }
        true
    }

    fn update_atlas(&mut self, frame: &Frame) {
        if self.atlas_side != frame.atlas_side as usize {
            self.atlas_side = frame.atlas_side as usize;
            self.atlas = vec![[0; 4]; self.atlas_side * self.atlas_side];
        }
        for patch in &frame.atlas_patches {
            let [left, top] = patch.corner.map(|texels| texels as usize);
            for (y, row) in (top..).zip(patch.texels.chunks(patch.size[0] as usize)) {
                self.atlas[y * self.atlas_side + left..][..row.len()].copy_from_slice(row);
            }
        }
    }

    /// Blends a triangle into the tile whose top left is at `origin`.
    fn fill(&self, corners: [Vertex; 3], origin: Vec2, light: &mut [[Vec4; TILE]; TILE]) {
        // From here on, a pixel's centre has whole coordinates.
        let [a, b, c] = corners.map(|corner| Vec2::from(corner.position) - origin - 0.5);
        let area = (b - a).perp_dot(c - a);
        if area == 0.0 {
            return;
        }
        // How the weights of `b` and of `c` grow across and down.
        let (to_b, to_c) = (-(c - a).perp() / area, (b - a).perp() / area);
        let uvs = corners.map(|corner| Vec2::from(corner.uv) * self.atlas_side as f32 - 0.5);
        let colours = corners.map(|corner| Vec4::from(corner.colour));
        let (uv_spans, colour_spans) =
            ([1, 2].map(|it| uvs[it] - uvs[0]), [1, 2].map(|it| colours[it] - colours[0]));
        let table = &*LINEAR;
        let only_texel = (uv_spans == [Vec2::ZERO; 2]).then(|| self.sample(uvs[0], table));

        let inside = |from: f32, to: f32| from.ceil() as usize..(to.ceil() as usize).min(TILE);
        for y in inside(a.y.min(b.y).min(c.y), a.y.max(b.y).max(c.y)) {
            let crossings = [(a, b), (b, c), (c, a)].map(|edge| crossing(edge, y as f32));
            let (left, right) = (crossings.into_iter().flatten())
                .fold((f32::MAX, f32::MIN), |(left, right), x| (left.min(x), right.max(x)));
            for x in inside(left, right) {
                let offset = Vec2::new(x as f32, y as f32) - a;
                let (of_b, of_c) = (offset.dot(to_b), offset.dot(to_c));
                let texel = only_texel.unwrap_or_else(|| {
                    self.sample(uvs[0] + uv_spans[0] * of_b + uv_spans[1] * of_c, table)
                });
                let new = texel * (colours[0] + colour_spans[0] * of_b + colour_spans[1] * of_c);
                light[y][x] = new + light[y][x] * (1.0 - new.w);
            }
        }
    }

    fn sample(&self, point: Vec2, table: &[f32; 256]) -> Vec4 {
        let point = point.clamp(Vec2::ZERO, Vec2::splat(self.atlas_side as f32 - 1.5));
        let (x, y) = (point.x as usize, point.y as usize);
        let row = |y: usize| {
            let at = y * self.atlas_side + x;
            linear(self.atlas[at], table)
                .lerp(linear(self.atlas[at + 1], table), point.x - x as f32)
        };
        row(y).lerp(row(y + 1), point.y - y as f32)
    }
}

fn corners_of(frame: &Frame, triangle: u32) -> [Vertex; 3] {
    array::from_fn(|corner| frame.vertices[frame.indices[3 * triangle as usize + corner] as usize])
}

fn look_of(corners: &[Vertex; 3]) -> u64 {
    let mut hasher = FoldHasher::with_seed(0, SharedSeed::global_fixed());
    for Vertex { position, uv, colour } in corners {
        position.iter().chain(uv).chain(colour).for_each(|it| hasher.write_u32(it.to_bits()));
    }
    hasher.finish()
}

/// Where an edge crosses a row. Two triangles that share the edge get the very same answer, so each
/// pixel belongs to one of them.
fn crossing((from, to): (Vec2, Vec2), y: f32) -> Option<f32> {
    let (top, bottom) = if from.y < to.y { (from, to) } else { (to, from) };
    (top.y <= y && y < bottom.y)
        .then(|| top.x + (bottom.x - top.x) * (y - top.y) / (bottom.y - top.y))
}

static LINEAR: LazyLock<[f32; 256]> = LazyLock::new(|| array::from_fn(|it| to_linear(it as u8)));

const SHADES: usize = 2048;
/// The nearest sRGB level, by the square root of the light, in which the levels are about evenly spaced.
static SRGB: LazyLock<[u8; SHADES + 1]> = LazyLock::new(|| {
    let borders: Vec<f32> = LINEAR.windows(2).map(|pair| pair[0].midpoint(pair[1])).collect();
    let light = |shade: usize| ((shade as f32 + 0.5) / SHADES as f32).powi(2);
    array::from_fn(|shade| borders.partition_point(|&border| border < light(shade)) as u8)
});

fn linear([red, green, blue, alpha]: [u8; 4], table: &[f32; 256]) -> Vec4 {
    let [red, green, blue] = [red, green, blue].map(|level| table[usize::from(level)]);
    Vec4::new(red, green, blue, f32::from(alpha) * (1.0 / 255.0))
}
