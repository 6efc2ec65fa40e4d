//! Rectangles, discs and lines. All are stretched from round pictures in the atlas.

use std::f32::consts::TAU;

use glam::Vec2;

use super::{atlas::Key, bitmap::Bitmap, colour::Colour, rect::Rect, state::Canvas};

/// Larger discs are stretched from this radius, to spare the atlas.
const LARGEST_DISC: f32 = 96.0;

impl Canvas {
    pub fn fill(&mut self, area: Rect, colour: impl Into<Colour>) {
        let colour = colour.into();
        self.gradient(area, colour, colour);
    }

    pub fn gradient(&mut self, area: Rect, top: Colour, bottom: Colour) {
        let solid = Rect::square(self.round(4, None).centre(), 0.0);
        self.upright_quad(
            self.to_pixels(area),
            solid,
            [self.vertex_colour(top), self.vertex_colour(bottom)],
        );
    }

    /// Fills `area` below a smooth skyline. `height` takes a distance from the left, and gives the
    /// skyline's height there. `top` is the colour at the skyline, and `bottom` that at the foot.
    pub fn hills(&mut self, area: Rect, height: impl Fn(f32) -> f32, top: Colour, bottom: Colour) {
        const STRIP: f32 = 12.0;
        let (whole, shown) = (self.to_pixels(area), self.visible_part(self.to_pixels(area)));
        if shown.w <= 0.0 || shown.h <= 0.0 {
            return;
        }
        let solid = Rect::square(self.round(4, None).centre(), 0.0);
        let (clear, top, bottom) = ([0.0; 4], self.vertex_colour(top), self.vertex_colour(bottom));
        let (scale, strips) = (self.scale, (shown.w / (STRIP * self.scale)).ceil());
        let skyline = |strip: u16| {
            let x = shown.x + shown.w * f32::from(strip) / strips;
            let y = whole.max().y - height((x - whole.x) / scale) * scale;
            Vec2::new(x, y.clamp(shown.y, shown.max().y))
        };
        for strip in 0..strips as u16 {
            let (left, right) = (skyline(strip), skyline(strip + 1));
            // A pixel that fades out above it smooths the edge.
            let above = |point: Vec2| point.with_y((point.y - 1.0).max(shown.y));
            self.quad([above(left), above(right), right, left], solid, [clear, top]);
            let foot = |point: Vec2| point.with_y(shown.max().y);
            self.quad([left, right, foot(right), foot(left)], solid, [top, bottom]);
        }
    }

    /// A colour along the inside of an area's edges, which fades out over `width`.
    pub fn vignette(&mut self, area: Rect, width: f32, colour: Colour) {
        let solid = Rect::square(self.round(4, None).centre(), 0.0);
        let [outer, inner] = [area, area.inset(width)].map(|it| self.to_pixels(it).corners());
        for (from, to) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
            let points = [outer[from], outer[to], inner[to], inner[from]];
            self.quad(points, solid, [self.vertex_colour(colour), [0.0; 4]]);
        }
    }

    pub fn rounded(&mut self, area: Rect, radius: f32, colour: impl Into<Colour>) {
        self.nine_slices(area, radius, None, colour.into());
    }

    pub fn outline(&mut self, area: Rect, radius: f32, width: f32, colour: impl Into<Colour>) {
        self.nine_slices(
            area,
            radius,
            Some((width * self.scale).round().max(1.0) as u16),
            colour.into(),
        );
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: impl Into<Colour>) {
        let (texels, colour) = (self.disc_texels(radius), self.vertex_colour(colour));
        self.upright_quad(
            Rect::square(centre * self.scale, 2.0 * radius * self.scale + 1.0),
            texels,
            [colour; 2],
        );
    }

    /// A line with square ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: impl Into<Colour>) {
        let Some(along) = (to - from).try_normalize() else { return };
        let across = along.perp() * (width * self.scale + 1.0) / 2.0;
        let (from, to) = (from * self.scale, to * self.scale);
        // A slice through the middle of a disc has smooth edges.
        let disc = self.disc_texels(width / 2.0);
        let slice = Rect { x: disc.centre().x, w: 0.0, ..disc };
        self.quad(
            [from - across, to - across, to + across, from + across],
            slice,
            [self.vertex_colour(colour); 2],
        );
    }

    /// Lines through the points, with round ends and joints.
    pub fn path(&mut self, points: &[Vec2], width: f32, colour: impl Into<Colour>) {
        let colour = colour.into();
        points.windows(2).for_each(|ends| self.line(ends[0], ends[1], width, colour));
        points.iter().for_each(|&point| self.disc(point, width / 2.0, colour));
    }

    /// A share of a circle, clockwise from the top.
    pub fn arc(
        &mut self,
        centre: Vec2,
        radius: f32,
        share: f32,
        width: f32,
        colour: impl Into<Colour>,
    ) {
        const SEGMENTS: u8 = 24;
        let point =
            |n: u8| Vec2::from_angle(TAU * (share * f32::from(n) / f32::from(SEGMENTS) - 0.25));
        let points: Vec<_> = (0..=SEGMENTS).map(|n| centre + radius * point(n)).collect();
        self.path(&points, width, colour);
    }

    fn round(&mut self, radius: u16, stroke: Option<u16>) -> Rect {
        self.atlas.slot(Key::Round { radius, stroke }, || Bitmap::round(radius, stroke)).texels
    }

    /// A disc that is near this size, with half a clear texel round it.
    fn disc_texels(&mut self, radius: f32) -> Rect {
        let pixels = (radius * self.scale).clamp(1.0, LARGEST_DISC) as u16;
        let radius = if pixels > 16 { pixels.next_multiple_of(8) } else { pixels };
        self.round(radius, None).inset(-0.5)
    }

    /// Stretches the cross in a round picture, and leaves its four corners as they are.
    fn nine_slices(&mut self, area: Rect, radius: f32, stroke: Option<u16>, colour: Colour) {
        let pixels = self.to_pixels(area);
        let radius =
            (radius * self.scale).round().min((pixels.w.min(pixels.h) / 2.0).floor()).max(0.0);
        let (texels, colours) =
            (self.round(radius as u16, stroke), [self.vertex_colour(colour); 2]);
        // Each band is a start and a length on the screen, and then the same in the atlas.
        let bands = |start: f32, length: f32, texel: f32| {
            [
                (start, radius, texel, radius),
                (start + radius, length - 2.0 * radius, texel + radius + 1.0, 0.0),
                (start + length - radius, radius, texel + radius + 2.0, radius),
            ]
        };
        for (row, (y, h, v, v_length)) in
            bands(pixels.y, pixels.h, texels.y).into_iter().enumerate()
        {
            for (column, (x, w, u, u_length)) in
                bands(pixels.x, pixels.w, texels.x).into_iter().enumerate()
            {
                if stroke.is_none() || (row, column) != (1, 1) {
                    self.upright_quad(
                        Rect::new(x, y, w, h),
                        Rect::new(u, v, u_length, v_length),
                        colours,
                    );
                }
            }
        }
    }
}
