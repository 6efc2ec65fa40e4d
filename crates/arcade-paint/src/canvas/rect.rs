use arcade::input::Bounds;
use glam::{Vec2, vec2};

/// A rectangle in logical units. The `cut_*` methods lay a screen out by slicing pieces off.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Self {
        Self { x, y, w, h }
    }

    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self::new(centre.x - size.x / 2.0, centre.y - size.y / 2.0, size.x, size.y)
    }

    pub fn square(centre: Vec2, side: f32) -> Self {
        Self::around(centre, Vec2::splat(side))
    }

    pub fn between(min: Vec2, max: Vec2) -> Self {
        Self::new(min.x, min.y, max.x - min.x, max.y - min.y)
    }

    pub fn min(self) -> Vec2 {
        vec2(self.x, self.y)
    }

    pub fn max(self) -> Vec2 {
        self.min() + self.size()
    }

    pub fn size(self) -> Vec2 {
        vec2(self.w, self.h)
    }

    pub fn centre(self) -> Vec2 {
        self.min() + self.size() / 2.0
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [Vec2; 4] {
        let (min, max) = (self.min(), self.max());
        [min, vec2(max.x, min.y), max, vec2(min.x, max.y)]
    }

    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min()).all() && point.cmplt(self.max()).all()
    }

    pub fn intersection(self, other: Self) -> Self {
        let min = self.min().max(other.min());
        let size = (self.max().min(other.max()) - min).max(Vec2::ZERO);
        Self::new(min.x, min.y, size.x, size.y)
    }

    /// The least that holds both.
    pub fn union(self, other: Self) -> Self {
        Self::between(self.min().min(other.min()), self.max().max(other.max()))
    }

    /// So far on the way to `other`, from 0 to 1.
    pub fn towards(self, other: Self, share: f32) -> Self {
        Self::between(self.min().lerp(other.min(), share), self.max().lerp(other.max(), share))
    }

    /// Smaller by so much on each side; larger, if negative.
    pub fn inset(self, by: f32) -> Self {
        self.padded(by, by)
    }

    pub fn padded(self, x: f32, y: f32) -> Self {
        Self::around(self.centre(), (self.size() - 2.0 * vec2(x, y)).max(Vec2::ZERO))
    }

    pub fn moved(self, x: f32, y: f32) -> Self {
        Self { x: self.x + x, y: self.y + y, ..self }
    }

    /// The middle of this, at most `width` wide.
    pub fn narrowed(self, width: f32) -> Self {
        Self::around(self.centre(), vec2(self.w.min(width), self.h))
    }

    pub fn cut_top(&mut self, height: f32) -> Self {
        let piece = Self { h: height, ..*self };
        (self.y, self.h) = (self.y + height, self.h - height);
        piece
    }

    pub fn cut_bottom(&mut self, height: f32) -> Self {
        self.h -= height;
        Self { y: self.y + self.h, h: height, ..*self }
    }

    pub fn cut_left(&mut self, width: f32) -> Self {
        let piece = Self { w: width, ..*self };
        (self.x, self.w) = (self.x + width, self.w - width);
        piece
    }

    pub fn cut_right(&mut self, width: f32) -> Self {
        self.w -= width;
        Self { x: self.x + self.w, w: width, ..*self }
    }

    /// The middle of this, at most `height` high.
    pub fn lowered(self, height: f32) -> Self {
        Self::around(self.centre(), vec2(self.w, self.h.min(height)))
    }

    /// This, moved as little as is needed to lie within `outer`.
    pub fn kept_within(self, outer: Self) -> Self {
        let min = self.min().min(outer.max() - self.size()).max(outer.min());
        Self { x: min.x, y: min.y, ..self }
    }

    /// Columns that share the width by these weights, with a gap between them.
    pub fn shared(mut self, weights: &[f32], gap: f32) -> impl Iterator<Item = Self> {
        let unit = (self.w + gap - gap * weights.len() as f32) / weights.iter().sum::<f32>();
        weights.iter().map(move |weight| self.cut_left(weight * unit + gap).cut_left(weight * unit))
    }

    /// Equal columns with a gap between them.
    pub fn columns(self, count: usize, gap: f32) -> impl Iterator<Item = Self> {
        let stride = (self.w + gap) / count.max(1) as f32;
        (0..count).map(move |index| Self {
            x: self.x + stride * index as f32,
            w: stride - gap,
            ..self
        })
    }
}

impl From<Rect> for Bounds {
    fn from(area: Rect) -> Self {
        Self { min: area.min().into(), max: area.max().into() }
    }
}
