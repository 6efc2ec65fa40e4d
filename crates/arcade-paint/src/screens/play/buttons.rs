//! Hint, shuffle, hold, undo, redo, pause and the viewer's tips, each with its count and its key.

use std::f32::consts::PI;

use arcade::{
    Legend, PlayView,
    input::{Control, Step, Target, ViewerButton},
};
use glam::vec2;

use super::key_caps;
use crate::{
    art::Icon,
    canvas::{Ink, Pose, Rect, TextStyle},
    screens::{
        painter::ScreenPainter,
        surfaces::{self, ButtonState},
    },
};

/// Narrower buttons all take two lines, so that neighbours look alike.
const NARROWEST_ON_ONE_LINE: f32 = 146.0;

/// The icon and its angle, if this line of the legend is shown as a button.
pub fn icon(line: &Legend) -> Option<(Icon, f32)> {
    Some(match line.target? {
        Target::Control(Control::Hint | Control::PieceHint) => (Icon::Bulb, 0.0),
        Target::Control(Control::Shuffle) => (Icon::Shuffle, 0.0),
        Target::Control(Control::Hold) => (Icon::Swap, 0.0),
        Target::Control(Control::Undo) => (Icon::Undo, 0.0),
        Target::Control(Control::Redo) => (Icon::Redo, 0.0),
        Target::Control(Control::Pause) => (Icon::Pause, 0.0),
        Target::Viewer(ViewerButton::Tip(Step::Back)) => (Icon::ToDiamond, PI),
        Target::Viewer(ViewerButton::Tip(Step::Forward)) => (Icon::ToDiamond, 0.0),
        Target::Viewer(ViewerButton::Share) => (Icon::Share, 0.0),
        Target::Viewer(ViewerButton::MakeLevel) => (Icon::Pencil, 0.0),
        Target::Back => (Icon::Arrow, PI),
        _ => return None,
    })
}

/// The shape of any button round a board, which answers to a pointer. Returns its face.
pub fn face(
    painter: &mut ScreenPainter<'_>,
    held: &[Control],
    target: Target,
    place: Rect,
) -> Rect {
    let is_down = held.iter().any(|&control| target == Target::Control(control));
    let state =
        if is_down { ButtonState::Down } else { ButtonState::lit_if(painter.is_hovered(target)) };
    painter.canvas.add_button(place, target);
    surfaces::button(painter.canvas, place, state)
}

pub fn paint(painter: &mut ScreenPainter<'_>, view: &PlayView<'_>, line: &Legend, place: Rect) {
    let Some((target, (icon, angle))) = line.target.zip(icon(line)) else { return };
    let face = face(painter, &view.held, target, place);
    let count = view.count_on(target);
    let count = count.as_deref();
    let style = TextStyle::bold(14.0);
    let label = painter.canvas.text_width(&line.label, style);
    let (caps, mut inside) = (key_caps::width(painter, &line.triggers), face.padded(4.0, 2.0));
    let corner = count.map_or(0.0, |_| 12.0);

    // One line if it is wide. Else the name goes under the icon, or the key does where the name cannot.
    let (sign, side) = if place.w >= NARROWEST_ON_ONE_LINE && 54.0 + label * 0.8 + caps <= inside.w
    {
        inside = inside.narrowed(200.0).padded(3.0, 0.0);
        let sign = inside.cut_left(32.0);
        inside.cut_right(6.0);
        key_caps::paint(painter, &line.triggers, inside.cut_right(caps));
        painter.canvas.text(&line.label, inside.padded(4.0, 0.0), style);
        (sign, 26.0)
    } else if label * 0.68 <= inside.w && 24.0 + caps + corner <= inside.w {
        let style = TextStyle::bold(11.5).centred();
        painter.canvas.text(&line.label, inside.cut_bottom((inside.h * 0.38).max(15.0)), style);
        inside.cut_right(corner);
        let side = inside.h.min(26.0).min(inside.w - caps - 4.0);
        inside = inside.narrowed(side + if caps > 0.0 { caps + 4.0 } else { 0.0 });
        key_caps::paint(painter, &line.triggers, inside.cut_right(caps));
        (inside.cut_left(side), side - 1.0)
    } else {
        if caps > 0.0 && caps <= inside.w {
            key_caps::paint(painter, &line.triggers, inside.cut_bottom(18.0).narrowed(caps));
        }
        (inside, inside.h.min(24.0))
    };
    let (colour, on_it) = match target {
        _ if count == Some("0") => (Ink::Muted, Ink::Panel),
        Target::Viewer(ViewerButton::Tip(_)) => (Ink::Gold, Ink::Panel),
        _ => (Ink::Accent, Ink::OnAccent),
    };
    painter.canvas.sprite(icon, Pose::new(sign.centre(), side).turned(angle), colour);
    if let Some(count) = count {
        let badge = Rect::around(vec2(face.max().x - 8.0, face.y + 4.0), vec2(22.0, 19.0));
        painter.canvas.rounded(badge.inset(-1.5), 11.0, Ink::Panel);
        painter.canvas.rounded(badge, 10.0, colour);
        let style = TextStyle::bold(12.5).centred().colour(on_it);
        painter.canvas.text(count, badge, style);
    }
}
