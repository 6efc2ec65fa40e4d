//! The two fonts: text is shaped into glyphs, and glyphs are drawn as bitmaps.

use std::{collections::HashMap, fmt, iter, sync::Arc};

use foldhash::fast::FixedState;
use ttf_parser::{Face, GlyphId};
use unicode_normalization::char::compose;

use super::{bitmap::Bitmap, kerning::Kerning, outline::Outline};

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
    /// Each with its distance from the start of the line.
    pub glyphs: Vec<(GlyphId, f32)>,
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
    faces: [Face<'static>; 2],
    kerning: [Kerning; 2],
    shaped: [HashMap<Arc<str>, Arc<ShapedText>, FixedState>; 2],
}

impl Default for Fonts {
    fn default() -> Self {
        const SOUND: &str = "the embedded fonts are sound";
        let faces = FILES.map(|file| Face::parse(file, 0).expect(SOUND));
        let kerning = faces.each_ref().map(|face| Kerning::of(face).expect(SOUND));
        Self { faces, kerning, shaped: Default::default() }
    }
}

impl Fonts {
    /// The result is kept for later frames.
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
        let font = &self.faces[weight as usize];
        let Some(outline) = Outline::of(font, id) else { return Bitmap::clear(0, 0) };
        let scale = f32::from(size) / f32::from(font.units_per_em());
        let (corner, pixels) = outline.filled(scale, f32::from(subpixel) / SUBPIXELS);
        let (width, height) = pixels.dimensions();
        let mut bitmap = Bitmap::clear(width as u32, height as u32);
        bitmap.offset = corner;
        // Blended in linear light, light text swells and dark text thins.
        let correction = if is_light { 1.3 } else { 0.55 };
        pixels.for_each_pixel_2d(|x, y, coverage| match coverage {
            ..0.0001 => {}
            0.999.. => bitmap.cover(x, y, 1.0),
            _ => bitmap.cover(x, y, coverage.powf(correction)),
        });
        bitmap
    }

    /// Latin, Greek and Cyrillic need no more than kerning. A script that joins its letters would
    /// need a real shaper, which is a twelfth of the web page's download.
    fn shape(&self, text: &str, weight: Weight) -> ShapedText {
        let (font, kerning) = (&self.faces[weight as usize], &self.kerning[weight as usize]);
        let em = f32::from(font.units_per_em());
        let (mut glyphs, mut pen) = (Vec::with_capacity(text.len()), 0.0);
        for id in whole_letters(text).map(|letter| font.glyph_index(letter).unwrap_or_default()) {
            if let Some(&(last, _)) = glyphs.last() {
                pen += kerning.between(last, id);
            }
            glyphs.push((id, pen / em));
            pen += f32::from(font.glyph_hor_advance(id).unwrap_or_default());
        }
        ShapedText { text: text.into(), glyphs, width: pen / em }
    }
}

/// Joins each letter with the loose marks after it, as some keyboards type them.
fn whole_letters(text: &str) -> impl Iterator<Item = char> {
    let mut characters = text.chars().peekable();
    iter::from_fn(move || {
        let mut letter = characters.next()?;
        while let Some(whole) = characters.peek().and_then(|&mark| compose(letter, mark)) {
            letter = whole;
            characters.next();
        }
        Some(letter)
    })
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
        let has =
            |c| fonts.faces.iter().all(|font| font.glyph_index(c).is_some_and(|id| id.0 != 0));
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
    fn every_text_is_set_as_by_a_real_shaper_without_ligatures() {
        let (fonts, mut context) = (Fonts::default(), swash::shape::ShapeContext::new());
        let texts = Language::ALL.iter().flat_map(|language| language.all_text());
        for line in texts.flat_map(str::lines) {
            for weight in [Weight::Regular, Weight::Bold] {
                let font = swash::FontRef::from_index(FILES[weight as usize], 0).unwrap();
                let mut shaper = context.builder(font).size(1.0).features(&[("liga", 0)]).build();
                shaper.add_str(line);
                let mut theirs = Vec::new();
                shaper.shape_with(|cluster| theirs.extend_from_slice(cluster.glyphs));

                let (ours, mut pen) = (fonts.shape(line, weight), 0.0);
                assert_eq!(ours.glyphs.len(), theirs.len(), "{line}");
                for (&(id, x), glyph) in ours.glyphs.iter().zip(theirs) {
                    assert!(id.0 == glyph.id && (x - pen - glyph.x).abs() < 0.001, "{line}");
                    pen += glyph.advance;
                }
            }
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
