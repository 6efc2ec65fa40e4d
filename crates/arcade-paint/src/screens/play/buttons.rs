//! Hint, shuffle, hold, undo and pause, each with its count and its key.

use std::f32::consts::PI;

use arcade::{
    Legend,
    game_kit::Hud,
    input::{Control, Target},
};
use glam::vec2;

use super::key_caps;
use crate::{
    art::Icon,
    canvas::{Ink, Pose, Rect, TextStyle},
    screens::painter::ScreenPainter,
};

const ICON: f32 = 22.0;
/// Narrower buttons all take two lines, so that neighbours look alike.
const NARROWEST_ON_ONE_LINE: f32 = 170.0;

/// The icon and its angle, if this line of the legend is shown as a button.
pub fn icon(line: &Legend) -> Option<(Icon, f32)> {
    Some(match line.target? {
        Target::Control(Control::Hint) => (Icon::Bulb, 0.0),
        Target::Control(Control::Shuffle) => (Icon::Shuffle, 0.0),
        Target::Control(Control::Hold) => (Icon::Swap, 0.0),
        Target::Control(Control::Undo) => (Icon::Undo, 0.0),
        Target::Control(Control::Pause) => (Icon::Pause, 0.0),
        Target::Back => (Icon::Arrow, PI),
        _ => return None,
    })
}

/// The raised shape of any button round a board, which answers to a pointer.
pub fn face(painter: &mut ScreenPainter<'_>, target: Target, place: Rect) {
    let colour = if painter.is_hovered(target) { Ink::Lit } else { Ink::Raised };
    painter.canvas.rounded(place, 12.0, colour);
    painter.canvas.add_button(place, target);
}

pub fn paint(painter: &mut ScreenPainter<'_>, hud: &Hud, line: &Legend, place: Rect) {
    let Some((target, (icon, angle))) = line.target.zip(icon(line)) else { return };
    face(painter, target, place);
    let count = match target {
        Target::Control(control) => hud.uses_of(control),
        _ => None,
    };
    let colour = if count == Some("0") { Ink::Muted } else { Ink::Accent };
    let style = TextStyle::bold(13.0).colour(Ink::Text);
    let label = painter.canvas.text_width(&line.label, style) + 6.0;
    let (caps, mut inside) = (key_caps::width(painter, &line.triggers), place.inset(3.0));
    let sign_width = ICON + count.map_or(0.0, |_| 18.0);

    // One line if all fits. Else the name goes under the icon, or the key does where the name cannot.
    let mut sign =
        if place.w >= NARROWEST_ON_ONE_LINE && sign_width + label + caps + 6.0 <= inside.w {
            inside = inside
                .narrowed((sign_width + label + caps + 6.0).max((inside.w - 14.0).min(206.0)));
            let sign = inside.cut_left(sign_width);
            key_caps::paint(painter, &line.triggers, inside.cut_right(caps));
            inside.cut_left(6.0);
            painter.canvas.text(&line.label, inside, style);
            sign
        } else if label * 0.8 <= inside.w && sign_width + caps + 4.0 <= inside.w {
            let style = TextStyle::bold(11.5).centred();
            painter.canvas.text(&line.label, inside.cut_bottom(15.0), style);
            inside = inside.narrowed(sign_width + if caps > 0.0 { caps + 4.0 } else { 0.0 });
            key_caps::paint(painter, &line.triggers, inside.cut_right(caps));
            inside
        } else {
            if caps > 0.0 && caps <= inside.w {
                key_caps::paint(painter, &line.triggers, inside.cut_bottom(18.0).narrowed(caps));
            }
            inside.narrowed(sign_width)
        };
    let pose = Pose::new(sign.cut_left(ICON - 1.0).centre(), ICON - 2.0).turned(angle);
    painter.canvas.sprite(icon, pose, colour);
    if let Some(count) = count {
        let badge = Rect::around(sign.cut_left(19.0).centre(), vec2(18.0, 17.0));
        painter.canvas.rounded(badge, 8.0, colour);
        painter.canvas.text(count, badge, TextStyle::bold(12.0).centred().colour(Ink::OnAccent));
    }
}
