//! What words stand on, so that they can be read in any place. Each has a lip, as a toy has, and
//! returns its face.

use arcade::palette::{Rgb, WHITE};

use crate::canvas::{Canvas, Faded, Ink, Rect, Theme};

/// The thickness that shows under a face.
pub const LIP: f32 = 4.0;
pub const SHADOW: Rgb = Rgb::hex(0x0a0612);
const RADIUS: f32 = 14.0;

/// The colour of a plaque, and of the words on it. Those that are signals are the same in every place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Enamel {
    pub face: Rgb,
    pub ink: Rgb,
}

impl Enamel {
    pub const GOLD: Self = Self { face: Rgb::hex(0xffc629), ink: Rgb::hex(0x4a2400) };
    pub const ALARM: Self = Self { face: Rgb::hex(0xdc1f33), ink: WHITE };
    pub const SLATE: Self = Self { face: Rgb::hex(0x5d6480), ink: WHITE };

    /// A light theme has a dark accent, for the sake of its text. Its plaques are as bright as any.
    pub fn accent(theme: &Theme) -> Self {
        let Theme { accent: Rgb(red, green, blue), on_accent, .. } = *theme;
        if on_accent.1 < green {
            return Self { face: theme.accent, ink: on_accent };
        }
        let most = f32::from(red.max(green).max(blue).max(1));
        let bright = |level: u8| (255.0 * (f32::from(level) / most).sqrt()) as u8;
        let face = Rgb(bright(red), bright(green), bright(blue)).mix(WHITE, 0.1);
        Self { face, ink: theme.accent.mix(SHADOW, 0.62) }
    }

    /// For a seat's colour. The darkest of those needs a little white under its words.
    pub fn of_seat(colour: Rgb) -> Self {
        Self { face: colour.mix(WHITE, 0.12), ink: SHADOW }
    }

    /// Its face in shadow, from 0 to 1.
    pub fn shade(self, share: f32) -> Rgb {
        self.face.mix(SHADOW, share)
    }

    /// The upper and the lower half of its face. One is moved away from the ink, to keep the contrast.
    fn halves(self) -> [Rgb; 2] {
        if self.ink.1 < self.face.1 {
            [self.face.mix(WHITE, 0.2), self.face]
        } else {
            [self.face, self.shade(0.1)]
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ButtonState {
    Up,
    /// It is pointed at, or has the focus.
    Lit,
    Down,
}

impl ButtonState {
    pub fn lit_if(is_lit: bool) -> Self {
        if is_lit { Self::Lit } else { Self::Up }
    }
}

pub fn panel(canvas: &mut Canvas, area: Rect) -> Rect {
    let radius = if area.size().min_element() > 200.0 { 1.6 * RADIUS } else { RADIUS };
    let face = slab(canvas, area, radius, canvas.theme.panel, edge_in_shadow(canvas));
    canvas.outline(face, radius, 2.0, Ink::Edge);
    face
}

/// A flat panel, for a line or two of small print.
pub fn pill(canvas: &mut Canvas, area: Rect) {
    canvas.rounded(area, RADIUS, Ink::Panel);
    canvas.outline(area, RADIUS, 1.0, Ink::Edge);
}

/// A glossy block of one strong colour.
pub fn plaque(canvas: &mut Canvas, area: Rect, enamel: Enamel) -> Rect {
    let [upper, lower] = enamel.halves();
    let face = slab(canvas, area, RADIUS, lower, enamel.shade(0.42));
    canvas.rounded(Rect { h: face.h * 0.52, ..face }, RADIUS, upper);
    canvas.outline(face, RADIUS, 2.0, enamel.face.mix(WHITE, 0.4));
    face
}

/// When it is down, its face sinks onto its lip.
pub fn button(canvas: &mut Canvas, area: Rect, state: ButtonState) -> Rect {
    if state == ButtonState::Down {
        let face = Rect { y: area.y + LIP, h: area.h - LIP, ..area };
        canvas.rounded(face, RADIUS, Ink::Lit);
        canvas.outline(face, RADIUS, 2.0, Ink::Accent);
        return face;
    }
    let ink = if state == ButtonState::Lit { Ink::Lit } else { Ink::Raised };
    let face = slab(canvas, area, RADIUS, canvas.theme.rgb(ink), edge_in_shadow(canvas));
    canvas.outline(face, RADIUS, 1.5, Ink::Edge);
    face
}

/// Shows that the keys would choose this button.
pub fn focus_ring(canvas: &mut Canvas, area: Rect) {
    canvas.outline(area.inset(-4.0), RADIUS + 4.0, 2.5, Ink::Text);
}

fn edge_in_shadow(canvas: &Canvas) -> Rgb {
    canvas.theme.edge.mix(SHADOW, 0.3)
}

fn slab(canvas: &mut Canvas, area: Rect, radius: f32, top: Rgb, lip: Rgb) -> Rect {
    // Only the foot of the lip and of the shadow would show, so no more is painted.
    let foot = { area }.cut_bottom(area.h.min(2.0 * radius + LIP));
    canvas.rounded(foot.moved(0.0, 2.0), radius, SHADOW.faded(0.2));
    canvas.rounded(foot, radius, lip);
    let face = Rect { h: area.h - LIP, ..area };
    canvas.rounded(face, radius, top);
    face
}

#[test]
fn words_on_every_plaque_are_readable() {
    let games = <arcade::GameId as grid_core::Named>::ALL.iter();
    let accents = games.map(|&game| Enamel::accent(&crate::games::painter_of(game).theme()));
    let seats = [false, true].into_iter().flat_map(|colour_blind| {
        let mut settings = arcade::settings::Settings::default();
        settings.colour_blind = colour_blind;
        (0..8).map(move |hue| Enamel::of_seat(settings.hue(hue)))
    });
    for enamel in accents.chain(seats).chain([Enamel::GOLD, Enamel::ALARM, Enamel::SLATE]) {
        let contrasts = enamel.halves().map(|half| crate::canvas::contrast(half, enamel.ink));
        assert!(contrasts.iter().all(|&it| it >= 4.5), "{enamel:?}: {contrasts:?}");
    }
}
