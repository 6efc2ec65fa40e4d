//! Measures and draws text.

use glam::{Vec2, vec2};

use super::{
    atlas::Key,
    colour::Colour,
    fitting::{Fitted, Fitting},
    fonts::{CAP_HEIGHT, GlyphPicture, SUBPIXELS, ShapedText, Weight},
    rect::Rect,
    state::Canvas,
    text_style::{Align, TextStyle},
};
use crate::frame::TextLine;

/// A label that has to wrap keeps its lines closer than a paragraph does.
const LABEL_SPACING: f32 = 1.2;
const OUTLINE: [Vec2; 4] = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.5), vec2(1.0, 1.5)];

impl Canvas {
    pub fn text_width(&mut self, text: &str, style: TextStyle) -> f32 {
        self.fonts.shaped(text, style.weight).width * self.font_pixels(style) / self.scale
    }

    pub fn paragraph_height(&mut self, text: &str, width: f32, style: TextStyle) -> f32 {
        let mut fitting = self.fitting(text, vec2(width, f32::INFINITY), style);
        fitting.wrap(fitting.size).len() as f32 * style.line_height()
    }

    /// A label, in the middle of the area's height. It takes one line if it can.
    pub fn text(&mut self, text: &str, area: Rect, style: TextStyle) {
        let fitted = self.fitting(text, area.size(), style).label(LABEL_SPACING);
        let spacing = fitted.size * LABEL_SPACING / self.scale;
        let lines = Rect::around(area.centre(), vec2(area.w, spacing * fitted.lines.len() as f32));
        self.lines(&fitted, lines, spacing, style);
    }

    /// Wrapped text from the top of the area. Returns the height that it took.
    pub fn paragraph(&mut self, text: &str, area: Rect, style: TextStyle) -> f32 {
        let wanted = self.font_pixels(style);
        let spacing = style.line_height() * self.scale / wanted;
        let fitted = self.fitting(text, area.size(), style).paragraph(spacing);
        let spacing = style.line_height() * fitted.size / wanted;
        self.lines(&fitted, area, spacing, style);
        fitted.lines.len() as f32 * spacing
    }

    fn font_pixels(&self, style: TextStyle) -> f32 {
        (style.size * self.scale).round().max(1.0)
    }

    fn fitting<'a>(&'a mut self, text: &'a str, room: Vec2, style: TextStyle) -> Fitting<'a> {
        let (size, room) = (self.font_pixels(style), room * self.scale);
        Fitting { fonts: &mut self.fonts, text, weight: style.weight, size, room }
    }

    fn lines(&mut self, fitted: &Fitted, mut area: Rect, spacing: f32, style: TextStyle) {
        for line in fitted.lines.iter().filter(|line| !line.text.is_empty()) {
            let (band, size) = (area.cut_top(spacing), vec2(line.width, CAP_HEIGHT) * fitted.size);
            let left = match style.align {
                Align::Left => band.x * self.scale,
                Align::Centre => band.centre().x * self.scale - size.x / 2.0,
                Align::Right => band.max().x * self.scale - size.x,
            };
            let pen = vec2(left, band.centre().y * self.scale + size.y / 2.0);
            if let Some(colour) = style.outline {
                for offset in OUTLINE {
                    self.glyphs(line, pen + offset * self.scale, style.weight, fitted.size, colour);
                }
            }
            self.glyphs(line, pen, style.weight, fitted.size, style.colour);

            let shown = self.visible_part(Rect::new(pen.x, pen.y - size.y, size.x, size.y));
            if shown.w > 0.0 && shown.h > 0.0 {
                let (text, is_cut, layer) = (line.text.clone(), fitted.is_cut, self.layer);
                self.frame.text.push(TextLine { text, bounds: shown.into(), is_cut, layer });
            }
        }
    }

    /// `pen` is the start of the baseline. It and the font's `size` are in pixels.
    fn glyphs(&mut self, line: &ShapedText, pen: Vec2, weight: Weight, size: f32, colour: Colour) {
        let (pen, is_light) = (pen.round(), colour.is_light(&self.theme));
        let colours = [self.vertex_colour(colour); 2];
        for &(id, offset) in &line.glyphs {
            let place = pen + vec2(offset * size, 0.0);
            let pixel = place.floor();
            let subpixel = ((place.x - pixel.x) * SUBPIXELS) as u8;
            let picture = GlyphPicture { weight, id, size: size as u16, subpixel, is_light };
            let slot = self.atlas.slot(Key::Glyph(picture), || self.fonts.draw(picture));
            let corner = pixel + slot.offset;
            self.upright_quad(
                Rect { x: corner.x, y: corner.y, ..slot.texels },
                slot.texels,
                colours,
            );
        }
    }
}
