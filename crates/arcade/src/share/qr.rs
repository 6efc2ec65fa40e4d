//! A text as squares for a camera.

use qrcode::{Color, EcLevel};

/// The light border that a reader needs, in squares.
const QUIET_ZONE: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QrCode {
    width: usize,
    squares: Vec<Color>,
}

impl QrCode {
    /// `None` if the text is too long for one.
    pub fn new(text: &str) -> Option<Self> {
        // A screen has no smudges, and the least correction gives the largest squares.
        let code = qrcode::QrCode::with_error_correction_level(text, EcLevel::L).ok()?;
        Some(Self { width: code.width(), squares: code.into_colors() })
    }

    /// How many squares it has each way, with its quiet zone.
    pub fn side(&self) -> usize {
        self.width + 2 * QUIET_ZONE
    }

    /// From the top left of the quiet zone. All beyond that is light too.
    pub fn is_dark(&self, x: usize, y: usize) -> bool {
        let inside = QUIET_ZONE..QUIET_ZONE + self.width;
        inside.contains(&x)
            && inside.contains(&y)
            && self.squares[(y - QUIET_ZONE) * self.width + x - QUIET_ZONE] == Color::Dark
    }
}
