//! Pictures that are drawn from SVG.

use std::{
    any::TypeId,
    borrow::Cow,
    hash::{BuildHasher, Hash},
};

use foldhash::quality::FixedState;
use glam::Vec2;

use super::{atlas::Key, bitmap::Bitmap, colour::Colour, rect::Rect, state::Canvas};

/// Larger pictures are stretched from this size, to spare the atlas.
const LARGEST_SPRITE: f32 = 512.0;

/// The name of a square picture. Each game has an enum of its own that implements this.
pub trait Sprite: Copy + Hash + 'static {
    /// It is asked for once for each size in pixels that the picture is shown in.
    fn svg(self) -> Cow<'static, str>;
}

/// The SVG of some shapes on a square of 100, with round ends to their strokes.
pub fn svg_of_shapes(shapes: &str) -> Cow<'static, str> {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"
            stroke-linecap="round" stroke-linejoin="round">{shapes}</svg>"#
    )
    .into()
}

/// Where a sprite is drawn. Zooming and turning reuse the picture that was made for `side`.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    pub centre: Vec2,
    pub side: f32,
    pub zoom: f32,
    /// A further zoom across and down, before it is turned.
    pub stretch: Vec2,
    /// Clockwise, in radians.
    pub angle: f32,
}

impl Pose {
    pub fn new(centre: Vec2, side: f32) -> Self {
        Self { centre, side, zoom: 1.0, stretch: Vec2::ONE, angle: 0.0 }
    }

    pub fn zoomed(self, zoom: f32) -> Self {
        Self { zoom: self.zoom * zoom, ..self }
    }

    pub fn stretched(self, across: f32, down: f32) -> Self {
        Self { stretch: self.stretch * Vec2::new(across, down), ..self }
    }

    pub fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    /// A part of this one, with its offset and its side as shares of this one's side.
    pub fn part(self, offset: Vec2, share: f32) -> Self {
        Self {
            centre: self.centre + offset * self.stretch * self.side * self.zoom,
            side: self.side * share,
            ..self
        }
    }
}

impl Canvas {
    /// Draws a sprite, multiplied by `tint`.
    pub fn sprite<S: Sprite>(&mut self, sprite: S, pose: Pose, tint: impl Into<Colour>) {
        // A hash of 64 bits lets the atlas tell apart sprites of types that it does not know.
        let id = FixedState::default().hash_one((TypeId::of::<S>(), sprite));
        self.any_sprite(id, &|| sprite.svg(), pose, tint.into());
    }

    fn any_sprite(
        &mut self,
        id: u64,
        svg: &dyn Fn() -> Cow<'static, str>,
        pose: Pose,
        tint: Colour,
    ) {
        let unzoomed = (pose.side * self.scale).round().max(1.0);
        let side = unzoomed.min(LARGEST_SPRITE) as u16;
        let slot = self.atlas.slot(Key::Sprite { id, side }, || Bitmap::of_svg(&svg(), side));
        let colours = [self.vertex_colour(tint); 2];

        let centre = (pose.centre * self.scale - unzoomed / 2.0).round() + unzoomed / 2.0;
        let pixels = Rect::around(centre, (pose.stretch * pose.zoom).max(Vec2::ZERO) * unzoomed);
        if pose.angle == 0.0 {
            self.upright_quad(pixels, slot.texels, colours);
        } else if self.clip.is_none_or(|clip| clip.contains(centre)) {
            let turn = Vec2::from_angle(pose.angle);
            let corners = pixels.corners().map(|corner| centre + turn.rotate(corner - centre));
            self.quad(corners, slot.texels, colours);
        }
    }
}

/// Checks that each sprite draws something, as resvg would, and that no two draw the same.
#[cfg(test)]
pub fn assert_all_differ(sprites: impl IntoIterator<Item = impl Sprite + std::fmt::Debug>) {
    let mut seen = std::collections::HashSet::new();
    for sprite in sprites {
        let pixels = super::svg::rasterise(&sprite.svg(), 24);
        super::svg::assert_drawn_as_by_resvg(&sprite.svg());
        assert!(pixels.iter().any(|pixel| pixel[3] > 0), "{sprite:?} is blank");
        assert!(seen.insert(pixels), "{sprite:?} looks like another");
    }
}
