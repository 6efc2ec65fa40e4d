//! The editor's buttons, with their icons.

use std::f32::consts::{FRAC_PI_2, PI};

use arcade::{
    editor::{Editor, Symmetry, ToolButton},
    input::{Mirror, Step, Tab, Target, Tool},
    palette::WHITE,
};

use crate::{
    art::{Icon, ToolIcon},
    canvas::{Canvas, Colour, Faded, Ink, Pose, Rect, TextStyle},
    screens::{
        painter::ScreenPainter,
        surfaces::{self, ButtonState, Enamel},
    },
};

const ICON: f32 = 22.0;
/// A narrower button has its label under its icon.
const NARROWEST_ON_ONE_LINE: f32 = 104.0;

/// Makes a place answer to a pointer, and rings it if it has the keys. Returns whether it is lit.
pub fn claim(
    painter: &mut ScreenPainter<'_>,
    editor: &Editor,
    target: Target,
    place: Rect,
) -> bool {
    painter.canvas.add_button(place, target);
    let has_focus = editor.focus() == Some(target);
    if has_focus {
        surfaces::focus_ring(painter.canvas, place.inset(1.5));
    }
    has_focus || painter.is_hovered(target)
}

/// A button with nothing on it yet. Returns its face.
pub fn face(
    painter: &mut ScreenPainter<'_>,
    editor: &Editor,
    button: &ToolButton,
    place: Rect,
) -> Rect {
    let is_lit = claim(painter, editor, Target::Tool(button.tool), place) && button.is_enabled;
    let state = if button.is_on { ButtonState::Down } else { ButtonState::lit_if(is_lit) };
    surfaces::button(painter.canvas, place, state)
}

pub fn with_icon(painter: &mut ScreenPainter<'_>, editor: &Editor, tool: Tool, place: Rect) {
    let button = editor.button(tool, painter.language);
    let face = face(painter, editor, &button, place);
    icon(painter.canvas, editor, tool, Pose::new(face.centre(), ICON), ink_of(&button));
}

pub fn with_label(
    painter: &mut ScreenPainter<'_>,
    editor: &Editor,
    button: &ToolButton,
    place: Rect,
) {
    let face = face(painter, editor, button, place);
    let text = if button.is_on { Ink::Accent } else { Ink::Text };
    icon_and_label(painter.canvas, editor, button, face, [ink_of(button), text.into()], 15.0);
}

/// A button in the accent's colour, with a label of this size.
pub fn call_to_action(
    painter: &mut ScreenPainter<'_>,
    editor: &Editor,
    button: &ToolButton,
    place: Rect,
    size: f32,
) {
    let is_lit = claim(painter, editor, Target::Tool(button.tool), place);
    let mut enamel =
        if button.is_enabled { Enamel::accent(&painter.canvas.theme) } else { Enamel::SLATE };
    if is_lit && button.is_enabled {
        enamel.face = enamel.face.mix(WHITE, 0.2);
    }
    let face = surfaces::plaque(painter.canvas, place, enamel);
    icon_and_label(painter.canvas, editor, button, face, [enamel.ink.into(); 2], size);
}

/// The colours are those of the icon and of the label, whose `size` is for one line.
fn icon_and_label(
    canvas: &mut Canvas,
    editor: &Editor,
    button: &ToolButton,
    face: Rect,
    [sign, words]: [Colour; 2],
    size: f32,
) {
    let mut inside = face.padded(3.0, 2.0);
    let (place, style) = if face.w >= NARROWEST_ON_ONE_LINE {
        let style = TextStyle::bold(size);
        inside = inside.narrowed(canvas.text_width(&button.label, style) + ICON + 12.0);
        (inside.cut_left(ICON + 10.0).moved(-3.0, 0.0), style)
    } else {
        (inside.cut_top(inside.h - 17.0).moved(0.0, 1.0), TextStyle::bold(12.0).centred())
    };
    icon(canvas, editor, button.tool, Pose::new(place.centre(), ICON.min(place.h - 2.0)), sign);
    canvas.text(&button.label, inside, style.colour(words));
}

pub fn ink_of(button: &ToolButton) -> Colour {
    if button.is_enabled { Ink::Accent.into() } else { Ink::Muted.faded(0.45) }
}

pub fn icon(canvas: &mut Canvas, editor: &Editor, tool: Tool, pose: Pose, colour: Colour) {
    let mut shared = |icon, angle| canvas.sprite::<Icon>(icon, pose.turned(angle), colour);
    let (icon, angle) = match tool {
        Tool::Undo => return shared(Icon::Undo, 0.0),
        Tool::Play => return shared(Icon::Play, 0.0),
        Tool::Apply => return shared(Icon::Check, 0.0),
        Tool::Page(Step::Back) => return shared(Icon::Chevron, -FRAC_PI_2),
        Tool::Page(Step::Forward) => return shared(Icon::Chevron, FRAC_PI_2),
        Tool::Field(_, Step::Back) => return shared(Icon::Chevron, PI),
        Tool::Field(_, Step::Forward) => return shared(Icon::Chevron, 0.0),
        Tool::Name => return shared(Icon::Pencil, 0.0),
        Tool::Redo => return shared(Icon::Redo, 0.0),
        Tool::Share => (ToolIcon::Share, 0.0),
        Tool::Tab(Tab::Paint) | Tool::Brush(_) => (ToolIcon::Brush, 0.0),
        Tool::Tab(Tab::Board) => (ToolIcon::Grid, 0.0),
        Tool::Tab(Tab::Goals) => (ToolIcon::Flag, 0.0),
        Tool::Tab(Tab::Test) => (ToolIcon::Flask, 0.0),
        Tool::Zoom => (ToolIcon::Lens, 0.0),
        Tool::Clear => (ToolIcon::Bin, 0.0),
        Tool::Flip(Mirror::LeftRight) => (ToolIcon::Mirror, 0.0),
        Tool::Flip(Mirror::TopBottom) => (ToolIcon::Mirror, FRAC_PI_2),
        Tool::Symmetry => match editor.symmetry() {
            Symmetry::None | Symmetry::LeftRight => (ToolIcon::Mirror, 0.0),
            Symmetry::TopBottom => (ToolIcon::Mirror, FRAC_PI_2),
            Symmetry::Both => (ToolIcon::Corners, 0.0),
        },
    };
    canvas.sprite(icon, pose.turned(angle), colour);
}
