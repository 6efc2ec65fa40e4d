//! A GIF in which each frame holds only the pixels that have changed.

use std::{fmt, ops::Range, time::Duration};

use gif::{DisposalMethod, Encoder, EncodingError, Repeat};

use super::palette::Palette;

/// The index that leaves a pixel as it was. A palette has one colour for each index below it.
const UNCHANGED: u8 = u8::MAX;
/// A smaller change of red, green or blue is not seen, and is left out until it has grown.
const LEAST_CHANGE: u8 = 3;

pub(super) struct GifFile {
    encoder: Encoder<Vec<u8>>,
    width: usize,
    /// In hundredths of a second.
    delay: u16,
    /// The colour that each pixel was last given, or nothing before the first frame.
    shown: Vec<[u8; 3]>,
}

/// The pixels that one frame gives new colours, in order.
#[derive(Debug, Default)]
pub(super) struct Changes {
    /// Across and down.
    places: Vec<[u16; 2]>,
    colours: Vec<[u8; 3]>,
}

impl GifFile {
    pub(super) fn new([width, height]: [u16; 2], frame: Duration) -> Result<Self, EncodingError> {
        let mut encoder = Encoder::new(Vec::new(), width, height, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        let delay = (frame.as_millis() / 10) as u16;
        Ok(Self { encoder, width: width.into(), delay, shown: Vec::new() })
    }

    /// What the next frame must hold to show these pixels.
    pub(super) fn changes(&mut self, pixels: &[[u8; 3]]) -> Changes {
        let (mut changes, is_first) = (Changes::default(), self.shown.is_empty());
        self.shown.resize(pixels.len(), [0; 3]);
        let rows = pixels.chunks(self.width).zip(self.shown.chunks_mut(self.width));
        for (y, (row, shown_row)) in (0..).zip(rows) {
            for (x, (&colour, shown)) in (0..).zip(row.iter().zip(shown_row)) {
                if is_first || (colour != *shown && is_seen(colour, *shown)) {
                    *shown = colour;
                    changes.places.push([x, y]);
                    changes.colours.push(colour);
                }
            }
        }
        if changes.places.is_empty() {
            // A frame cannot be empty.
            return Changes { places: vec![[0, 0]], colours: vec![pixels[0]] };
        }
        changes
    }

    pub(super) fn add(&mut self, frame: gif::Frame<'_>) -> Result<(), EncodingError> {
        self.encoder.write_frame(&gif::Frame { delay: self.delay, ..frame })
    }

    pub(super) fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }
}

impl fmt::Debug for GifFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GifFile").finish_non_exhaustive()
    }
}

impl Changes {
    pub(super) fn palette(&self) -> Palette {
        Palette::of(&self.colours, UNCHANGED)
    }

    /// The smallest frame that holds them all.
    pub(super) fn frame(&self, palette: &Palette) -> gif::Frame<'static> {
        let (columns, rows) = (self.span(0), self.span(1));
        let mut indices = vec![UNCHANGED; columns.len() * rows.len()];
        for (&[x, y], &colour) in self.places.iter().zip(&self.colours) {
            let (x, y) = (usize::from(x - columns.start), usize::from(y - rows.start));
            indices[y * columns.len() + x] = palette.index_of(colour);
        }
        let mut colours = palette.colours.clone();
        colours.resize(usize::from(UNCHANGED) + 1, [0; 3]);
        gif::Frame {
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: columns.start,
            top: rows.start,
            width: columns.len() as u16,
            height: rows.len() as u16,
            palette: Some(colours.into_flattened()),
            buffer: indices.into(),
            ..gif::Frame::default()
        }
    }

    fn span(&self, axis: usize) -> Range<u16> {
        let along = self.places.iter().map(|place| place[axis]);
        along.clone().min().unwrap_or(0)..along.max().map_or(0, |last| last + 1)
    }
}

fn is_seen(new: [u8; 3], old: [u8; 3]) -> bool {
    (0..3).any(|channel| new[channel].abs_diff(old[channel]) >= LEAST_CHANGE)
}
