//! The open tab: a palette or rows of fields, in pages if they are too many.

use std::ops::Range;

use arcade::{
    editor::{Editor, FieldView, Panel, Row, ToolButton},
    input::{Step, Target, Tool},
};
use glam::{Vec2, vec2};

use super::{buttons, report};
use crate::{
    art::Icon,
    canvas::{FINGER, Ink, Pose, Rect, TextStyle},
    games,
    screens::{
        painter::ScreenPainter,
        surfaces::{self, LIP},
    },
};

const PADDING: f32 = 7.0;
const SPACING: f32 = 4.0;
const ROW: f32 = FINGER + 2.0;
/// The sizes that an item may have at least, from the best. The first that needs no pages is taken.
const BRUSHES: [Vec2; 5] =
    [vec2(92.0, 96.0), vec2(76.0, 80.0), vec2(62.0, 68.0), vec2(52.0, 54.0), vec2(FINGER, ROW)];
const FIELDS: [Vec2; 3] = [vec2(300.0, 54.0), vec2(300.0, ROW), vec2(196.0, ROW)];
/// A smaller brush has no room for its name.
const SMALLEST_WITH_NAME: f32 = 62.0;

/// Of a panel with room for so many rows.
pub fn height_of(rows: u8) -> f32 {
    f32::from(rows) * (ROW + SPACING) - SPACING + 2.0 * PADDING + LIP
}

pub fn paint(painter: &mut ScreenPainter<'_>, editor: &Editor, area: Rect) {
    let inside = surfaces::panel(painter.canvas, area).inset(PADDING);
    match editor.panel(painter.language) {
        Panel::Palette(brushes) => {
            let page = Page::of(editor, brushes.len(), &BRUSHES, inside);
            page.places().for_each(|(index, place)| brush(painter, editor, &brushes[index], place));
            page.turners(painter, editor);
        }
        Panel::Rows(rows) => {
            let page = Page::of(editor, rows.len(), &FIELDS, inside);
            page.places().for_each(|(index, place)| row(painter, editor, &rows[index], place));
            page.turners(painter, editor);
        }
        Panel::Test(shown) => report::paint(painter, editor, &shown, inside),
    }
}

/// The items that are in view.
struct Page {
    items: Range<usize>,
    columns: usize,
    first: Rect,
    /// The room for its buttons, its index and the number of pages, if there are several.
    turners: Option<(Rect, usize, usize)>,
}

impl Page {
    fn of(editor: &Editor, count: usize, sizes: &[Vec2], mut area: Rect) -> Self {
        let fit = |area: Rect, least: Vec2| {
            ((area.size() + SPACING + 0.01) / (least + SPACING)).floor().max(Vec2::ONE)
        };
        let all_at_once = sizes.iter().find(|&&it| fit(area, it).element_product() >= count as f32);
        let least = *all_at_once.unwrap_or(&sizes[sizes.len() - 1]);
        let side = all_at_once.is_none().then(|| {
            let side = area.cut_right(FINGER);
            area.cut_right(SPACING);
            side
        });
        let counts = fit(area, least);
        let room = (area.size() + SPACING) / counts - SPACING;
        let size = vec2(room.x, room.y.min(1.25 * least.y));
        let each = counts.element_product() as usize;
        let pages = count.div_ceil(each);
        let index = editor.page(each, pages);
        Self {
            items: index * each..count.min((index + 1) * each),
            columns: counts.x as usize,
            first: Rect::between(area.min(), area.min() + size),
            turners: side.map(|side| (side, index, pages)),
        }
    }

    fn places(&self) -> impl Iterator<Item = (usize, Rect)> {
        self.items.clone().enumerate().map(|(place, index)| {
            let steps = vec2((place % self.columns) as f32, (place / self.columns) as f32);
            let offset = steps * (self.first.size() + SPACING);
            (index, self.first.moved(offset.x, offset.y))
        })
    }

    /// Two arrows, with the page's number between them.
    fn turners(&self, painter: &mut ScreenPainter<'_>, editor: &Editor) {
        let Some((side, index, pages)) = self.turners else { return };
        painter.canvas.rounded(side, 12.0, Ink::Well);
        let mut lower = side;
        let halves = [(Step::Back, lower.cut_top(side.h / 2.0), -6.0), (Step::Forward, lower, 6.0)];
        for (step, half, shift) in halves {
            let tool = Tool::Page(step);
            let is_lit = buttons::claim(painter, editor, Target::Tool(tool), half);
            let colour = if is_lit { Ink::Text } else { Ink::Accent };
            let pose = Pose::new(half.moved(0.0, shift).centre(), 20.0);
            buttons::icon(painter.canvas, editor, tool, pose, colour.into());
        }
        let style = TextStyle::bold(12.0).centred().colour(Ink::Muted);
        painter.canvas.text(&format!("{}/{pages}", index + 1), side.lowered(16.0), style);
    }
}

fn brush(painter: &mut ScreenPainter<'_>, editor: &Editor, button: &ToolButton, place: Rect) {
    let mut face = buttons::face(painter, editor, button, place);
    if button.is_on && button.swatch.is_some() {
        painter.canvas.outline(face, 14.0, 3.0, Ink::Accent);
    }
    if place.size().min_element() >= SMALLEST_WITH_NAME {
        let style = TextStyle::bold(if place.w < 76.0 { 10.0 } else { 11.0 }).centred();
        painter.canvas.text(
            &button.label,
            face.cut_bottom(24.0).padded(4.0, 0.0).moved(0.0, -3.0),
            style,
        );
        face.cut_top(4.0);
    }
    let pose = Pose::new(face.centre(), face.size().min_element() - 7.0);
    match button.swatch {
        Some(swatch) => {
            games::sketcher_of(editor.game()).cell(
                painter.canvas,
                painter.app.settings(),
                swatch,
                pose,
            );
        }
        None => {
            let colour = if button.is_on { Ink::Accent } else { Ink::Muted };
            buttons::icon(
                painter.canvas,
                editor,
                button.tool,
                pose.part(Vec2::ZERO, 0.75),
                colour.into(),
            );
        }
    }
}

fn row(painter: &mut ScreenPainter<'_>, editor: &Editor, row: &Row, place: Rect) {
    match row {
        Row::Field(shown) => field(painter, editor, shown, place),
        Row::Buttons(all) => {
            for (button, place) in all.iter().zip(place.columns(all.len(), SPACING)) {
                buttons::with_label(painter, editor, button, place);
            }
        }
    }
}

fn field(painter: &mut ScreenPainter<'_>, editor: &Editor, field: &FieldView, mut place: Rect) {
    painter.canvas.rounded(place, 14.0, Ink::Well);
    let ends = [(place.cut_left(FINGER), Icon::Minus), (place.cut_right(FINGER), Icon::Plus)];
    for (button, (end, sign)) in field.arrows.iter().zip(ends) {
        let pose = Pose::new(buttons::face(painter, editor, button, end).centre(), 18.0);
        if field.dial.is_number {
            painter.canvas.sprite(sign, pose, buttons::ink_of(button));
        } else {
            buttons::icon(painter.canvas, editor, button.tool, pose, buttons::ink_of(button));
        }
    }
    let mut words = place.padded(3.0, 0.0).lowered(40.0);
    let label = TextStyle::regular(12.0).centred().colour(Ink::Muted);
    painter.canvas.text(&field.dial.label, words.cut_top(17.0), label);
    let style = TextStyle::bold(16.0).centred();
    if let Some(swatch) = field.swatch {
        words = words.narrowed(painter.canvas.text_width(&field.dial.value, style) + 32.0);
        let pose = Pose::new(words.cut_left(28.0).centre(), 24.0);
        games::sketcher_of(editor.game()).cell(
            painter.canvas,
            painter.app.settings(),
            swatch,
            pose,
        );
    }
    painter.canvas.text(&field.dial.value, words, style);
}
