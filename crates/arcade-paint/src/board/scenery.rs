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

/// How many triangles a backdrop has at this size, and how many times they cover the screen.
#[cfg(test)]
pub fn backdrop_cost(
    size: [u32; 2],
    variant: usize,
    paint: impl Fn(&mut crate::canvas::Canvas, Scenery),
) -> (usize, f32) {
    let mut canvas = crate::canvas::Canvas::default();
    canvas.begin(size);
    let area = canvas.screen();
    canvas.clip(area);
    paint(&mut canvas, Scenery { area, variant, seconds: 0.0 });
    let (quads, _) = canvas.frame().vertices.as_chunks::<4>();
    let pixels = quads.iter().map(|quad| {
        let [a, b, c, d] = quad.map(|vertex| glam::Vec2::from(vertex.position));
        (c - a).perp_dot(d - b).abs() / 2.0
    });
    (2 * quads.len(), pixels.sum::<f32>() / (size[0] * size[1]) as f32)
}
