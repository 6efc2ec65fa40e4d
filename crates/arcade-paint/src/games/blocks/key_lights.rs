//! The keys of a replay's player, beside the well. Each lights up while it is down.

use std::f32::consts::{FRAC_PI_2, PI};

use arcade::input::Control;

use super::{side_boxes::Side, well::Well};
use crate::{
    art::Icon,
    canvas::{Canvas, Colour, Faded, Ink, Pose},
};

const PADDING: f32 = 3.0;
const LARGEST_KEY: f32 = 34.0;

/// Takes its room from the bottom of `side`, in rows of two.
pub fn paint(canvas: &mut Canvas, keys: &[(Control, bool)], well: &Well, side: &mut Side) {
    if keys.is_empty() {
        return;
    }
    let rows = keys.len().div_ceil(2) as f32;
    let inside = side.room.inset(PADDING);
    let size = (inside.w / 2.0).min(inside.h / rows).min(LARGEST_KEY);
    let place = Side { room: side.room.cut_bottom(rows * size + 2.0 * PADDING), ..*side };
    place.tab(canvas, Ink::Well.into(), well.light.faded(0.6));
    let mut inside = place.room.inset(PADDING).narrowed(2.0 * size);
    for pair in keys.chunks(2) {
        for (&(control, is_lit), cap) in pair.iter().zip(inside.cut_top(size).columns(2, 0.0)) {
            let (face, ink): (Colour, _) = match is_lit {
                true => (well.neon.into(), Ink::OnAccent),
                false => (Ink::Panel.into(), Ink::Muted),
            };
            let (icon, angle) = icon_of(control);
            canvas.rounded(cap.inset(1.0), 5.0, face);
            canvas.sprite(icon, Pose::new(cap.centre(), 0.62 * size).turned(angle), ink);
        }
    }
}

fn icon_of(control: Control) -> (Icon, f32) {
    match control {
        Control::MoveLeft => (Icon::Arrow, PI),
        Control::MoveRight => (Icon::Arrow, 0.0),
        Control::SoftDrop => (Icon::Arrow, FRAC_PI_2),
        Control::FirmDrop => (Icon::FirmDrop, 0.0),
        Control::HardDrop => (Icon::Drop, 0.0),
        Control::TurnLeft => (Icon::TurnLeft, 0.0),
        Control::TurnRight => (Icon::TurnRight, 0.0),
        Control::TurnHalf => (Icon::TurnHalf, 0.0),
        _ => (Icon::Swap, 0.0),
    }
}
