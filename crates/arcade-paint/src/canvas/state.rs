//! The frame that is being painted, with the scale, clip and opacity that are in force.

use arcade::input::{Region, Target};
use glam::{UVec2, Vec2};

use super::{
    atlas::Atlas,
    colour::{Colour, Faded},
    fonts::Fonts,
    rect::Rect,
    scale::{FINGER, scale_for},
    theme::Theme,
};
use crate::frame::{Frame, Vertex};

#[derive(Debug)]
pub struct Canvas {
    /// The display's pixels to one of its logical pixels.
    pub density: f32,
    /// What each [`Ink`](super::Ink) stands for.
    pub theme: Theme,
    pub(super) frame: Frame,
    pub(super) atlas: Atlas,
    pub(super) fonts: Fonts,
    /// Pixels to a logical unit.
    pub(super) scale: f32,
    /// In pixels. `None` where nothing but the edge of the screen cuts.
    pub(super) clip: Option<Rect>,
    pub(super) layer: u32,
    outer_clips: Vec<Option<Rect>>,
    opacity: f32,
}

impl Default for Canvas {
    fn default() -> Self {
        Self {
            density: 1.0,
            theme: Theme::ARCADE,
            frame: Frame::default(),
            atlas: Atlas::for_scale(1.0),
            fonts: Fonts::default(),
            scale: 1.0,
            clip: None,
            layer: 0,
            outer_clips: Vec::new(),
            opacity: 1.0,
        }
    }
}

impl Canvas {
    /// Starts a frame of so many pixels.
    pub fn begin(&mut self, size: [u32; 2]) {
        let scale = scale_for(size, self.density);
        if scale != self.scale || self.atlas.is_full {
            self.atlas = Atlas::for_scale(scale);
        }
        (self.scale, self.layer) = (scale, 0);
        self.fonts.forget_old_text();
        (self.frame.size, self.frame.atlas_side) = (size, self.atlas.side);
        self.frame.vertices.clear();
        self.frame.atlas_patches.clear();
        self.frame.targets.clear();
        self.frame.text.clear();
    }

    /// Brings the frame up to date with all that has been drawn.
    pub fn finish(&mut self, is_moving: bool) {
        self.frame.is_moving = is_moving;
        self.frame.atlas_patches.append(&mut self.atlas.patches);
        // Everything is a quad, so the indices of the frame before are still right.
        let (indices, quads) = (&mut self.frame.indices, self.frame.vertices.len() / 4);
        indices.truncate(quads * 6);
        let missing = (indices.len() / 6) as u32..quads as u32;
        indices.extend(missing.flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|corner| quad * 4 + corner)));
    }

    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// If so, pictures are missing, and the frame should be begun and painted again.
    pub fn is_atlas_full(&self) -> bool {
        self.atlas.is_full
    }

    pub fn screen(&self) -> Rect {
        Rect::between(Vec2::ZERO, UVec2::from(self.frame.size).as_vec2() / self.scale)
    }

    /// The part of the screen that can be painted on just now.
    pub fn room(&self) -> Rect {
        let unscaled = |clip: Rect| Rect::between(clip.min() / self.scale, clip.max() / self.scale);
        self.clip.map_or(self.screen(), unscaled).intersection(self.screen())
    }

    /// The longest length within this one that is a whole number of pixels, and at least one.
    pub fn whole_pixels(&self, length: f32) -> f32 {
        (length * self.scale).floor().max(1.0) / self.scale
    }

    /// The nearest corner of a pixel.
    pub fn snapped(&self, point: Vec2) -> Vec2 {
        (point * self.scale).round() / self.scale
    }

    /// Paints only inside `area` until [`unclip`](Self::unclip). Lines and turned sprites are not cut.
    pub fn clip(&mut self, area: Rect) {
        let inner = self.visible_part(self.to_pixels(area));
        self.outer_clips.push(self.clip.replace(inner));
    }

    pub fn unclip(&mut self) {
        self.clip = self.outer_clips.pop().flatten();
    }

    /// Whether a point lies within the clip.
    pub fn shows(&self, point: Vec2) -> bool {
        self.clip.is_none_or(|clip| clip.contains(point * self.scale))
    }

    /// Fades all that is painted from now on.
    pub fn set_opacity(&mut self, opacity: f32) {
        self.opacity = opacity;
    }

    pub fn with_opacity(&mut self, opacity: f32, paint: impl FnOnce(&mut Self)) {
        let outer = self.opacity;
        self.opacity *= opacity;
        paint(self);
        self.opacity = outer;
    }

    /// Says that what follows is meant to cover what has been painted.
    pub fn begin_layer(&mut self) {
        self.layer += 1;
    }

    pub fn add_button(&mut self, area: Rect, target: Target) {
        self.add_region(area, Region::Button(target));
    }

    /// Makes the visible part of `area` answer to a pointer. The region is in logical units too.
    pub fn add_region(&mut self, area: Rect, mut region: Region) {
        let scale = self.scale;
        match &mut region {
            Region::Button(_) => {}
            Region::Board { origin, cell, .. } => {
                origin.iter_mut().chain(cell).for_each(|length| *length *= scale);
            }
            Region::Slider { left: from, right: to, .. }
            | Region::Timeline { left: from, right: to }
            | Region::ScrollBar { top: from, bottom: to, .. } => {
                (*from, *to) = (*from * scale, *to * scale);
            }
        }
        let whole = Rect::between(area.min() * scale, area.max() * scale);
        let shown = self.visible_part(whole);
        // A sliver that is left by scrolling would only be hit by mistake.
        if shown.h + 0.01 >= whole.h.min(FINGER * scale) {
            self.frame.targets.add(shown.into(), region);
        }
    }

    /// The middle of a target that this frame has already.
    pub fn point_of(&self, target: Target) -> Option<Vec2> {
        Some(Vec2::from(self.frame.targets.point_of(target)?) / self.scale)
    }

    pub fn set_depth(&mut self, depth: usize) {
        const ROOM_FOR_BOARD: f32 = 260.0;
        self.frame.targets.depth = depth;
        self.frame.targets.boards_abreast = Some((self.screen().w / ROOM_FOR_BOARD) as usize);
    }

    /// Makes all that has been painted deaf to pointers.
    pub fn clear_targets(&mut self) {
        self.frame.targets.clear();
    }

    pub(super) fn to_pixels(&self, area: Rect) -> Rect {
        Rect::between((area.min() * self.scale).round(), (area.max() * self.scale).round())
    }

    pub(super) fn visible_part(&self, pixels: Rect) -> Rect {
        self.clip.map_or(pixels, |clip| pixels.intersection(clip))
    }

    pub(super) fn vertex_colour(&self, colour: impl Into<Colour>) -> [f32; 4] {
        colour.faded(self.opacity).to_linear(&self.theme)
    }

    /// An upright quad, cut to the clip. `colours` are those of its top and bottom.
    pub(super) fn upright_quad(&mut self, pixels: Rect, texels: Rect, colours: [[f32; 4]; 2]) {
        let shown = self.visible_part(pixels);
        if shown.w > 0.0 && shown.h > 0.0 {
            let texels_to_pixel = texels.size() / pixels.size();
            let to_texels = |point: Vec2| texels.min() + (point - pixels.min()) * texels_to_pixel;
            let texels = Rect::between(to_texels(shown.min()), to_texels(shown.max()));
            self.quad(shown.corners(), texels, colours);
        }
    }

    /// The points go clockwise, from the one that shows the top left of `texels`.
    pub(super) fn quad(&mut self, points: [Vec2; 4], texels: Rect, colours: [[f32; 4]; 2]) {
        let (uvs, to_uv) = (texels.corners(), 1.0 / self.atlas.side as f32);
        let vertex = |corner: usize| Vertex {
            position: points[corner].into(),
            uv: (uvs[corner] * to_uv).into(),
            colour: colours[corner / 2],
        };
        self.frame.vertices.extend_from_slice(&[vertex(0), vertex(1), vertex(2), vertex(3)]);
    }
}
