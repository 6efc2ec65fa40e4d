//! All that is on the editor's screen whichever tab is open.

use std::f32::consts::PI;

use arcade::{
    editor::{Editor, Mood, Status},
    input::{Tab, Target, Tool},
    palette::WHITE,
};

use super::buttons;
use crate::{
    art::Icon,
    board::effects::shake,
    canvas::{Colour, FINGER, Ink, Pose, Rect, TextStyle},
    screens::{
        painter::{GAP, ScreenPainter},
        surfaces::{self, ButtonState, Enamel, LIP},
    },
};

/// The room for the sign before the status.
const SIGN: f32 = 36.0;
/// A cause in the rules' own words may make the status so high.
const HIGHEST_STATUS: f32 = 96.0;
const LEGEND: f32 = 28.0;

pub fn header(painter: &mut ScreenPainter<'_>, editor: &Editor, mut bar: Rect, gap: f32) {
    let back = bar.cut_left(FINGER);
    let is_lit = buttons::claim(painter, editor, Target::Back, back);
    let face = surfaces::button(painter.canvas, back, ButtonState::lit_if(is_lit));
    painter.canvas.sprite(Icon::Arrow, Pose::new(face.centre(), 18.0).turned(PI), Ink::Text);

    let history = bar.cut_right(2.0 * FINGER + gap);
    let button = editor.button(Tool::Name, painter.language);
    let mut face = buttons::face(painter, editor, &button, bar.padded(gap, 0.0)).padded(8.0, 1.0);
    painter.canvas.sprite(Icon::Pencil, Pose::new(face.cut_right(18.0).centre(), 15.0), Ink::Muted);
    let colour = if editor.name().is_some() { Ink::Text } else { Ink::Muted };
    painter.canvas.text(editor.title(painter.language), face, TextStyle::bold(16.0).colour(colour));

    for (tool, place) in [Tool::Undo, Tool::Redo].into_iter().zip(history.columns(2, gap)) {
        buttons::with_icon(painter, editor, tool, place);
    }
}

fn fault_style() -> TextStyle {
    TextStyle::bold(13.0)
}

/// What painting can cause always fits in a bar, so that the board stays put under a finger.
pub fn status_height(painter: &mut ScreenPainter<'_>, status: &Status<'_>, width: f32) -> f32 {
    if !status.is_long {
        return 0.0;
    }
    let room = width - FINGER - SIGN - 2.0 * GAP;
    (painter.canvas.paragraph_height(status.headline, room, fault_style()) + GAP)
        .min(HIGHEST_STATUS)
}

pub fn status(
    painter: &mut ScreenPainter<'_>,
    editor: &Editor,
    status: &Status<'_>,
    mut bar: Rect,
    gap: f32,
) {
    let share = bar.cut_right(FINGER).lowered(FINGER + LIP);
    bar.cut_right(gap);
    let refusal = editor.refusal().filter(|_| !painter.app.settings().reduced_motion);
    let bar = bar.moved(4.0 * refusal.map_or(0.0, shake), 0.0);
    let canvas = &mut *painter.canvas;
    let (mut face, ink, sign): (_, Colour, _) = match status.mood {
        Mood::Ready => (surfaces::panel(canvas, bar), Ink::Accent.into(), Icon::Check),
        Mood::Doubtful => {
            (surfaces::plaque(canvas, bar, Enamel::GOLD), Enamel::GOLD.ink.into(), Icon::Warning)
        }
        Mood::Unplayable => {
            (surfaces::plaque(canvas, bar, Enamel::ALARM), WHITE.into(), Icon::Warning)
        }
    };
    canvas.sprite(sign, Pose::new(face.cut_left(SIGN).moved(2.0, 0.0).centre(), 19.0), ink);
    face.cut_right(6.0);
    if status.mood == Mood::Ready {
        let mut lines = face.lowered(36.0);
        canvas.text(status.headline, lines.cut_top(19.0), TextStyle::bold(14.0));
        canvas.text(&status.detail, lines, TextStyle::regular(12.0).colour(Ink::Muted));
    } else {
        let height = canvas.paragraph_height(status.headline, face.w, fault_style());
        canvas.paragraph(status.headline, face.lowered(height), fault_style().colour(ink));
    }
    buttons::with_icon(painter, editor, Tool::Share, share);
}

pub fn tabs(painter: &mut ScreenPainter<'_>, editor: &Editor, bar: Rect, gap: f32) {
    for (tab, place) in Tab::ALL.into_iter().zip(bar.columns(Tab::ALL.len(), gap)) {
        buttons::with_label(
            painter,
            editor,
            &editor.button(Tool::Tab(tab), painter.language),
            place,
        );
    }
}

pub fn play(painter: &mut ScreenPainter<'_>, editor: &Editor, place: Rect) {
    let button = editor.button(Tool::Play, painter.language);
    buttons::call_to_action(painter, editor, &button, place, 21.0);
}

/// Takes room under the board for the keys. A finger has none, but the board does not move for that.
pub fn legend(painter: &mut ScreenPainter<'_>, board: &mut Rect) {
    let band = board.cut_bottom(LEGEND);
    board.cut_bottom(GAP);
    let (keys, words) = (TextStyle::bold(12.0), TextStyle::regular(12.0).colour(Ink::Muted));
    let (canvas, mut parts, mut total) = (&mut *painter.canvas, Vec::new(), GAP);
    for (key, action) in Editor::legend(painter.app.device(), painter.language) {
        let widths = [canvas.text_width(&key, keys) + 5.0, canvas.text_width(action, words) + 14.0];
        if total + widths[0] + widths[1] + GAP <= band.w {
            total += widths[0] + widths[1];
            parts.push((key, action, widths));
        }
    }
    if parts.is_empty() {
        return;
    }
    let mut line = band.narrowed(total + GAP / 2.0);
    surfaces::pill(canvas, line);
    line.cut_left(1.5 * GAP);
    for (key, action, [key_width, action_width]) in parts {
        canvas.text(&key, line.cut_left(key_width), keys);
        canvas.text(action, line.cut_left(action_width), words);
    }
}
