//! The well: dark glass between rails of neon, open at the top.

use std::f32::consts::TAU;

use arcade::{
    games::blocks::{BlocksFlourish, BlocksPresenter, Deed, Refusal},
    palette::{Rgb, WHITE},
};
use glam::{Vec2, vec2};
use tetris::Tetris;

use super::{
    glow,
    place::{Lights, THEME},
};
use crate::{
    art::Icon,
    board::{BoardPainter, Detail, effects::shake},
    canvas::{Canvas, Colour, Faded, Ink, Pose, Rect},
};

/// The hidden rows that are shown above the well, where pieces appear.
pub const HEADROOM: f32 = 2.0;
pub const RIM: f32 = 0.25;
/// The thickness of a rail and the reach of its light, in cells.
const RAIL: f32 = 0.14;
const HALO: f32 = 0.95;
pub const ALARM: Rgb = Rgb::hex(0xff4d63);
const PULSES_A_SECOND: f32 = 1.3;
/// The well moves no further than this, which keeps it on the screen.
const FURTHEST_JOLT: f32 = 5.0;

pub struct Well {
    /// The cells and their rim.
    pub area: Rect,
    /// The colour of the level.
    pub neon: Rgb,
    /// The colour of the rails now, which danger and feats change.
    pub light: Rgb,
    /// What the glass reflects.
    sky: Rgb,
    /// How strongly danger shows at this instant, and a feat, each from 0 to 1.
    alarm: f32,
    flare: f32,
}

pub fn variant_of(game: &Tetris) -> usize {
    game.level().saturating_sub(1) as usize
}

/// How far the well is from its place: it dips under a drop, and gives way to a blocked move.
pub fn jolt(painter: &BoardPainter<'_>, presenter: &BlocksPresenter) -> Vec2 {
    if !painter.allows_motion() {
        return Vec2::ZERO;
    }
    let pushes = presenter.flourishes.iter().map(|timed| {
        let (progress, spring) = (timed.progress(), (1.0 - timed.progress()).powi(2));
        match timed.what {
            BlocksFlourish::Dropped { .. } => vec2(0.0, spring),
            BlocksFlourish::Refused(Refusal::Left) => vec2(-0.8 * spring, 0.0),
            BlocksFlourish::Refused(Refusal::Right) => vec2(0.8 * spring, 0.0),
            BlocksFlourish::Refused(Refusal::Other) => vec2(0.6 * shake(progress), 0.0),
            BlocksFlourish::Cleared { deed: Deed::Four, .. } => {
                vec2(0.0, shake((2.0 * progress).min(1.0)))
            }
            _ => Vec2::ZERO,
        }
    });
    let reach = (0.2 * painter.layout.cell).min(FURTHEST_JOLT);
    painter.canvas.snapped(pushes.sum::<Vec2>().clamp_length_max(1.0) * reach)
}

impl Well {
    pub fn at_rest(painter: &BoardPainter<'_>, variant: usize) -> Self {
        let Lights { neon, sky, .. } = Lights::of(variant);
        let area = painter.layout.cells().inset(-RIM * painter.layout.cell);
        Self { area, neon, sky, light: neon, alarm: 0.0, flare: 0.0 }
    }

    pub fn new(painter: &BoardPainter<'_>, game: &Tetris, presenter: &BlocksPresenter) -> Self {
        // The shallow wells of the menus are always nearly full.
        let danger = if painter.detail == Detail::Miniature { 0.0 } else { presenter.alarm() };
        let pulse = 0.75 + 0.25 * (TAU * PULSES_A_SECOND * painter.seconds).cos();
        let mut well = Self::at_rest(painter, variant_of(game));
        (well.light, well.alarm) = (well.neon.mix(ALARM, danger), danger * pulse);
        for timed in &presenter.flourishes {
            if let BlocksFlourish::Cleared { deed, .. } = timed.what {
                let strength = if deed == Deed::Rows { 0.35 } else { 1.0 };
                well.flare = strength * (1.0 - timed.progress().powi(4));
                well.light = well.light.mix(deed.colour(), well.flare);
            }
        }
        well
    }

    pub fn paint_back(&self, painter: &mut BoardPainter<'_>) {
        let (layout, canvas) = (painter.layout, &mut *painter.canvas);
        let (area, cells, cell) = (self.area, layout.cells(), layout.cell);
        let headroom = layout.shape.headroom * cell;
        let mouth = Rect { y: area.y - headroom, h: headroom, ..area };
        canvas.gradient(mouth, Ink::Well.faded(0.0), Ink::Well.faded(0.8));

        let mut glass = area;
        let (clear, tint) = (THEME.well, THEME.well.mix(self.sky, 0.4));
        let top = clear.mix(ALARM, 0.36 * self.alarm);
        canvas.gradient(glass.cut_top(0.5 * area.h), top.into(), clear.into());
        canvas.gradient(glass, clear.into(), tint.into());

        let (width, colour) = (canvas.whole_pixels(1.0), self.light.faded(0.13));
        for x in (1..layout.shape.size.width).map(|x| cells.x + f32::from(x) * cell) {
            canvas.fill(Rect { x, w: width, ..cells }, colour);
        }
        for y in (0..layout.shape.size.height).map(|y| cells.y + f32::from(y) * cell) {
            canvas.fill(Rect { y, h: width, ..cells }, colour);
        }
        self.halo(painter);
        if self.alarm > 0.0 {
            self.warning(painter);
        }
    }

    fn halo(&self, painter: &mut BoardPainter<'_>) {
        let cell = painter.layout.cell;
        self.without_top(painter.canvas, cell, |canvas, taller| {
            glow::halo(canvas, taller.inset(RAIL * cell), HALO * cell, self.glow());
        });
    }

    fn glow(&self) -> Colour {
        self.light.faded(0.6 + 0.35 * self.flare.max(self.alarm))
    }

    /// Lets `paint` go round a taller well, and cuts off the top of that.
    fn without_top(&self, canvas: &mut Canvas, cell: f32, paint: impl FnOnce(&mut Canvas, Rect)) {
        canvas.clip(self.area.inset(-cell).moved(0.0, cell));
        paint(canvas, self.area.padded(0.0, -cell).moved(0.0, -cell));
        canvas.unclip();
    }

    /// A dashed line along the top, and a sign in each corner, so that red is not the only cue.
    fn warning(&self, painter: &mut BoardPainter<'_>) {
        let (layout, colour) = (painter.layout, ALARM.mix(WHITE, 0.2).faded(self.alarm));
        let (cells, cell) = (layout.cells(), layout.cell);
        let line = Rect { y: cells.y - 0.1 * cell, h: 0.1 * cell, ..cells };
        for dash in line.columns(2 * usize::from(layout.shape.size.width), 0.2 * cell) {
            painter.canvas.fill(dash, colour);
        }
        for x in [cells.x + 0.7 * cell, cells.max().x - 0.7 * cell] {
            let pose = Pose::new(vec2(x, cells.y - cell), cell);
            painter.canvas.sprite(Icon::Warning, pose, colour);
        }
    }

    /// `refused` gives the progress of the answer to a move that was not allowed.
    pub fn paint_rails(
        &self,
        painter: &mut BoardPainter<'_>,
        refused: impl Fn(Refusal) -> Option<f32>,
    ) {
        let (area, cell, canvas) = (self.area, painter.layout.cell, &mut *painter.canvas);
        let width = canvas.whole_pixels(RAIL * cell);
        self.without_top(canvas, cell, |canvas, taller| {
            canvas.outline(taller, RIM * cell, width, self.light.mix(WHITE, 0.25));
        });
        for (x, side) in [(area.x, Refusal::Left), (area.max().x - width, Refusal::Right)] {
            let lamp = vec2(x + width / 2.0, area.y);
            glow::spot(canvas, Rect::square(lamp, 1.6 * cell), self.glow());
            canvas.disc(lamp, 1.4 * width, self.light.mix(WHITE, 0.7));
            // It lights up when it is hit, which also answers where nothing may move.
            let hit = refused(side).or(refused(Refusal::Other));
            if let Some(progress) = hit {
                let rail = Rect { x, w: width, ..area }.padded(-width / 2.0, 0.0);
                canvas.fill(rail, WHITE.faded(1.0 - progress));
            }
        }
    }
}
