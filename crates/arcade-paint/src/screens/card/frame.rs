//! A panel with its title on a ribbon across its top edge.

use std::f32::consts::PI;

use glam::vec2;

use crate::{
    canvas::{Canvas, Faded, Pose, Rect, TextStyle},
    screens::{
        ornaments::Ornament,
        surfaces::{self, Enamel, LIP, SHADOW},
    },
};

/// On a lower screen a card is compact, and may have two panes.
const LOWEST_ROOMY: f32 = 500.0;

/// The measures of a card on this screen.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub is_low: bool,
    ribbon: f32,
    padding: f32,
}

impl Frame {
    pub fn on(screen: Rect) -> Self {
        let is_low = screen.h < LOWEST_ROOMY;
        let is_small = is_low || screen.w < 360.0;
        let (ribbon, padding) = if is_small { (42.0, 10.0) } else { (56.0, 18.0) };
        Self { is_low, ribbon, padding }
    }

    /// The room for what a card holds, if the whole of it has `area`.
    pub fn inside(self, mut area: Rect) -> Rect {
        area.cut_top(self.ribbon + self.padding / 3.0);
        area.cut_bottom(self.padding + LIP);
        area.padded(self.padding, 0.0)
    }

    /// The height of a card that holds so much.
    pub fn height(self, contents: f32) -> f32 {
        self.ribbon + self.padding / 3.0 + contents + self.padding + LIP
    }

    /// Paints the card in `area`. Its ribbon has ends that fly, unless it is of slate, for bad news.
    pub fn paint(self, canvas: &mut Canvas, area: Rect, title: &str, enamel: Enamel) {
        let mut panel = area;
        panel.cut_top(self.ribbon / 2.0);
        surfaces::panel(canvas, panel);

        let style = TextStyle::bold(self.ribbon / 2.0).centred().colour(enamel.ink);
        let width = (canvas.text_width(title, style) + 56.0).max(area.w * 0.55);
        let ribbon =
            Rect { h: self.ribbon, ..area }.narrowed(width.min(area.w - self.ribbon * 1.1));
        if enamel != Enamel::SLATE {
            for (side, angle) in [(-1.0, 0.0), (1.0, PI)] {
                let offset = vec2(side * (ribbon.w / 2.0 + 0.16 * ribbon.h), 0.1 * ribbon.h);
                let pose = Pose::new(ribbon.centre() + offset, 0.76 * ribbon.h).turned(angle);
                canvas.sprite(Ornament::RibbonEnd, pose, enamel.shade(0.25));
            }
        }
        let face = surfaces::plaque(canvas, ribbon, enamel);
        canvas.text(title, face.padded(10.0, 2.0), style);
    }
}

/// Dims what lies behind a card, from 0 to 1, and leaves the place in view.
pub fn scrim(canvas: &mut Canvas, strength: f32) {
    canvas.fill(canvas.screen(), SHADOW.faded(0.28 * strength));
}
