use crate::canvas::Rect;

/// Which view of a game's place to paint, and where.
#[derive(Clone, Copy, Debug)]
pub struct Scenery {
    /// Of any shape, from a menu's card to the whole screen. The canvas is clipped to it.
    pub area: Rect,
    /// The index of the chapter, unless [`Board::scenery_variant`](super::Board::scenery_variant) says otherwise.
    pub variant: usize,
    /// The time for slow motion. It stands still in a pause, and with reduced motion.
    pub seconds: f32,
}
