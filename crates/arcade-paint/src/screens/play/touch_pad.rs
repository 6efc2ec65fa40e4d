//! Buttons that move and turn a falling piece. Each acts as a key, held while a finger is on it.

use std::f32::consts::{FRAC_PI_2, PI};

use arcade::{
    Legend, PlayView,
    games::blocks::FIRM_DROP_BUTTON,
    input::{Control, Target},
};

use super::{buttons, key_caps, plan::SPACE};
use crate::{
    art::Icon,
    canvas::{Ink, Pose, Rect},
    screens::painter::ScreenPainter,
};

/// The controls of each thumb, with their icons and the angles of those.
const THUMBS: [[(Control, Icon, f32); 3]; 2] = [
    [
        (Control::MoveLeft, Icon::Arrow, PI),
        (Control::SoftDrop, Icon::Arrow, FRAC_PI_2),
        (Control::MoveRight, Icon::Arrow, 0.0),
    ],
    [
        (Control::HardDrop, Icon::Drop, 0.0),
        (Control::TurnLeft, Icon::TurnLeft, 0.0),
        (Control::TurnRight, Icon::TurnRight, 0.0),
    ],
];

pub fn has(line: &Legend) -> bool {
    THUMBS.as_flattened().iter().any(|&(control, ..)| line.target == Some(Target::Control(control)))
}

pub fn is_needed(legend: &[Legend]) -> bool {
    legend.iter().any(has)
}

/// Only the controls that the legend has are shown.
pub fn paint(painter: &mut ScreenPainter<'_>, view: &PlayView<'_>, halves: [Rect; 2]) {
    let [mut moves, mut turns] = THUMBS;
    // A game keeps the handling that it began with.
    let firm_drop = Some(Target::Control(Control::FirmDrop));
    if FIRM_DROP_BUTTON.get(painter.app.settings())
        && view.legend.iter().any(|line| line.target == firm_drop)
    {
        moves[1] = (Control::FirmDrop, Icon::FirmDrop, 0.0);
    }
    let thumbs = if painter.app.settings().mirrored_buttons {
        // The drop stays on the inside, and each arrow on the side that it points to.
        turns.rotate_left(1);
        [turns, moves]
    } else {
        [moves, turns]
    };
    for (thumb, half) in thumbs.iter().zip(halves) {
        let shown = thumb.iter().filter_map(|&(control, icon, angle)| {
            let target = Target::Control(control);
            Some((
                view.legend.iter().find(|line| line.target == Some(target))?,
                target,
                icon,
                angle,
            ))
        });
        let places = half.columns(shown.clone().count(), SPACE);
        for ((line, target, icon, angle), place) in shown.zip(places) {
            let mut place = buttons::face(painter, &view.held, target, place);
            let caps = key_caps::width(painter, &line.triggers);
            // An arrow key under an arrow would say nothing.
            let is_plain =
                icon == Icon::Arrow && line.triggers.iter().all(|it| it.arrow().is_some());
            if caps > 0.0 && caps <= place.w && !is_plain {
                let below = place.cut_bottom(place.h * 0.44).moved(0.0, -1.0);
                key_caps::paint(painter, &line.triggers, below.narrowed(caps));
                place.cut_top(3.0);
            }
            let pose = Pose::new(place.centre(), (place.h - 3.0).min(30.0)).turned(angle);
            painter.canvas.sprite(icon, pose, Ink::Accent);
        }
    }
}
