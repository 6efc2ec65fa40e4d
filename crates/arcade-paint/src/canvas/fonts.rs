//! The two fonts: text is shaped into glyphs, and glyphs are drawn as bitmaps.

use std::{collections::HashMap, fmt, sync::Arc};

use ab_glyph::{Font, FontRef, GlyphId, point};
use foldhash::fast::FixedState;
use glam::{Vec2, vec2};
use swash::shape::ShapeContext;

use super::bitmap::Bitmap;

/// A glyph is drawn at so many offsets within a pixel, which keeps small text evenly spaced.
pub(super) const SUBPIXELS: f32 = 3.0;
/// The height of a capital, as a share of the font size.
pub(super) const CAP_HEIGHT: f32 = 0.714;
/// Several times what the fullest page needs. A clock adds a new text with every frame.
const MOST_TEXTS: usize = 4096;

#[cfg(not(feature = "latin-fonts"))]
const FILES: [&[u8]; 2] = [notosans::REGULAR_TTF, notosans::BOLD_TTF];
#[cfg(feature = "latin-fonts")]
const FILES: [&[u8]; 2] = [
    include_bytes!(concat!(env!("OUT_DIR"), "/regular.ttf")),
    include_bytes!(concat!(env!("OUT_DIR"), "/bold.ttf")),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Weight {
    Regular,
    Bold,
}

/// A line of text as glyphs. Its measures are shares of the font size, so it serves every size.
#[derive(Debug)]
pub(super) struct ShapedText {
    pub text: Arc<str>,
    /// Each with its offset from the start of the baseline.
    pub glyphs: Vec<(GlyphId, Vec2)>,
    pub width: f32,
}

/// All that decides a glyph's picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct GlyphPicture {
    pub weight: Weight,
    pub id: GlyphId,
    /// In pixels.
    pub size: u16,
    pub subpixel: u8,
    pub is_light: bool,
}

pub(super) struct Fonts {
    outlines: [FontRef<'static>; 2],
    /// The same fonts, as the shaper reads them.
    shaping: [swash::FontRef<'static>; 2],
    shaper: ShapeContext,
    shaped: [HashMap<Arc<str>, Arc<ShapedText>, FixedState>; 2],
}

impl Default for Fonts {
    fn default() -> Self {
        const SOUND: &str = "the embedded fonts are sound";
        Self {
            outlines: FILES.map(|file| FontRef::try_from_slice(file).expect(SOUND)),
            shaping: FILES.map(|file| swash::FontRef::from_index(file, 0).expect(SOUND)),
            shaper: ShapeContext::new(),
            shaped: Default::default(),
        }
    }
}

impl Fonts {
    /// Shaping is slow, so the result is kept for later frames.
    pub(super) fn shaped(&mut self, text: &str, weight: Weight) -> Arc<ShapedText> {
        if let Some(shaped) = self.shaped[weight as usize].get(text) {
            return shaped.clone();
        }
        let shaped = Arc::new(self.shape(text, weight));
        self.shaped[weight as usize].insert(shaped.text.clone(), shaped.clone());
        shaped
    }

    pub(super) fn forget_old_text(&mut self) {
        self.shaped.iter_mut().filter(|texts| texts.len() > MOST_TEXTS).for_each(HashMap::clear);
    }

    pub(super) fn draw(&self, picture: GlyphPicture) -> Bitmap {
        let GlyphPicture { weight, id, size, subpixel, is_light } = picture;
        let font = &self.outlines[weight as usize];
        let scale = f32::from(size) * font.height_unscaled() / font.units_per_em().unwrap_or(1.0);
        let glyph = id.with_scale_and_position(scale, point(f32::from(subpixel) / SUBPIXELS, 0.0));
        let Some(outline) = font.outline_glyph(glyph) else { return Bitmap::clear(0, 0) };
        let bounds = outline.px_bounds();
        let mut bitmap = Bitmap::clear(bounds.width() as u32, bounds.height() as u32);
        bitmap.offset = vec2(bounds.min.x, bounds.min.y);
        // Blended in linear light, light text swells and dark text thins.
        let correction = if is_light { 1.3 } else { 0.55 };
        outline.draw(|x, y, coverage| bitmap.cover(x, y, coverage.powf(correction)));
        bitmap
    }

    fn shape(&mut self, text: &str, weight: Weight) -> ShapedText {
        let mut shaper = self.shaper.builder(self.shaping[weight as usize]).size(1.0).build();
        shaper.add_str(text);
        let (mut glyphs, mut width) = (Vec::with_capacity(text.len()), 0.0);
        shaper.shape_with(|cluster| {
            for glyph in cluster.glyphs {
                glyphs.push((GlyphId(glyph.id), vec2(width + glyph.x, -glyph.y)));
                width += glyph.advance;
            }
        });
        ShapedText { text: text.into(), glyphs, width }
    }
}

impl fmt::Debug for Fonts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Fonts with {:?} shaped texts", self.shaped.each_ref().map(HashMap::len))
    }
}

#[cfg(test)]
mod tests {
    use arcade::text::Language;
    use grid_core::Named;

    use super::*;

    #[test]
    fn the_fonts_have_every_character_of_every_language() {
        let fonts = Fonts::default();
        let has = |c| fonts.outlines.iter().all(|font| font.glyph_id(c) != GlyphId(0));
        let texts =
            Language::ALL.iter().flat_map(|language| language.all_text()).chain(["¼½×·–…#"]);
        let missing: String = texts.flat_map(str::chars).filter(|&c| !has(c)).collect();
        assert_eq!(missing, "");
        assert!(!has('★'), "the check can fail");
    }

    #[test]
    fn letters_are_kerned_but_the_digits_of_a_clock_stand_still() {
        let mut fonts = Fonts::default();
        for weight in [Weight::Regular, Weight::Bold] {
            let mut width = |text| fonts.shaped(text, weight).width;
            assert!(width("To") < width("T") + width("o") - 0.03);
            assert_eq!(width("1:11.11"), width("0:47.28"));
        }
    }

    #[test]
    fn a_letter_with_loose_marks_looks_like_the_whole_letter() {
        let mut fonts = Fonts::default();
        let [loose, whole] =
            ["Vie\u{323}\u{302}t", "Việt"].map(|text| fonts.shaped(text, Weight::Bold));
        assert_eq!(loose.glyphs, whole.glyphs);
    }

    #[test]
    fn a_text_is_shaped_once_and_old_ones_do_not_pile_up() {
        let mut fonts = Fonts::default();
        let first = fonts.shaped("Score", Weight::Bold);
        fonts.forget_old_text();
        assert!(Arc::ptr_eq(&first, &fonts.shaped("Score", Weight::Bold)));
        assert!(fonts.shaped("Score", Weight::Regular).width < first.width);

        for number in 0..2 * MOST_TEXTS {
            fonts.shaped(&number.to_string(), Weight::Bold);
            fonts.forget_old_text();
        }
        assert!(fonts.shaped[Weight::Bold as usize].len() <= MOST_TEXTS);
    }
}
