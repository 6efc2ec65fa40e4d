//! The draft's board, with its faults, its mirrors and the brush over it.

use std::collections::HashMap;

use arcade::{
    editor::{CloseUp, Editor, Mood, Status},
    game_kit::ease_out,
    input::{Device, Mirror, Tab, Target},
    palette::{WELL, WHITE},
};
use glam::{Vec2, vec2};
use grid_core::Pos;

use crate::{
    art::Icon,
    board::{BoardLayout, BoardPainter, BoardShape, Detail, effects},
    canvas::{Canvas, Faded, Ink, Pose, Rect},
    games,
    screens::{ornaments::spring, painter::ScreenPainter, surfaces::Enamel},
};

/// More cells than this change at once without sparks, and have their faults marked without signs.
const FEW: usize = 12;
const DASH: f32 = 8.0;

pub fn paint(painter: &mut ScreenPainter<'_>, editor: &Editor, status: &Status<'_>, area: Rect) {
    let (app, sketcher) = (painter.app, games::sketcher_of(editor.game()));
    let shape = sketcher.shape(editor.size());
    let (layout, shown) = match editor.close_up() {
        Some(part) => close_up(painter.canvas, shape, part, area),
        None => {
            let layout = BoardLayout::fit(painter.canvas, shape, area);
            (layout, layout)
        }
    };
    painter.canvas.add_region(shown.cells(), layout.region());
    let screen = painter.canvas.screen();
    painter.canvas.clip(editor.close_up().map_or(screen, |_| shown.outer()));
    let board = &mut BoardPainter {
        canvas: painter.canvas,
        settings: app.settings(),
        language: painter.language,
        counters: &painter.counters,
        variant: painter.variant,
        seconds: 0.0,
        layout,
        detail: Detail::Full,
    };
    let pops = if board.allows_motion() { editor.pops() } else { &[] };
    let zooms: HashMap<_, _> = pops.iter().map(|it| (it.what, spring(it.progress()))).collect();
    let pose = |cell| layout.pose(cell).zoomed(zooms.get(&cell).map_or(1.0, |it| 0.5 + 0.5 * it));
    sketcher.sketch(board, editor.sketch(), &pose);

    for pop in pops.iter().rev().take(if pops.len() <= 4 * FEW { FEW } else { 0 }) {
        effects::sparks(board, layout.centre(pop.what), WHITE, 3, pop.progress());
    }
    if editor.tab() == Tab::Paint {
        editor.symmetry().mirrors().iter().for_each(|&it| axis(board.canvas, layout.cells(), it));
    }
    let swell =
        editor.refusal().filter(|_| board.allows_motion()).map_or(0.0, |it| 1.0 - ease_out(it));
    faults(board, status, swell);
    board.canvas.unclip();
    if editor.close_up().is_some() {
        board.canvas.outline(shown.outer().inset(-2.0), 6.0, 3.0, Ink::Accent);
    }

    // A finger leaves no pointer behind.
    let hovered = app.hovered().filter(|_| app.device() != Device::Touch);
    if let Some(Target::Cell(cell)) = editor.focus().or(hovered)
        && shown.cells().contains(layout.centre(cell))
    {
        board.corners(cell);
        if let Some((brush, _)) = editor.brush(board.language) {
            let side = (0.55 * layout.cell).max(20.0);
            let centre = layout.rect(cell).corners()[1] + vec2(0.2, -0.2) * side;
            let badge = Rect::square(centre, 1.3 * side).kept_within(screen);
            board.canvas.disc(badge.centre(), badge.w / 2.0 + 1.5, WHITE);
            board.canvas.disc(badge.centre(), badge.w / 2.0, board.canvas.theme.panel);
            board.canvas.begin_layer();
            sketcher.cell(board.canvas, board.settings, brush, Pose::new(badge.centre(), side));
        }
    }
    painter.canvas.begin_layer();
}

/// The layout of the whole board, which is larger than `area`, and that of the part that fills it.
fn close_up(
    canvas: &Canvas,
    whole: BoardShape,
    part: CloseUp,
    area: Rect,
) -> (BoardLayout, BoardLayout) {
    let shape = BoardShape { side_boxes: None, ..whole };
    let shown = BoardLayout::fit(canvas, BoardShape { size: part.size, ..shape }, area);
    let origin = shown.origin - vec2(part.corner.x.into(), part.corner.y.into()) * shown.cell;
    (BoardLayout { origin, shape, ..shown }, shown)
}

/// A dashed line across the board, in which strokes are mirrored.
fn axis(canvas: &mut Canvas, cells: Rect, mirror: Mirror) {
    let way = if mirror == Mirror::LeftRight { Vec2::Y } else { Vec2::X };
    let length = cells.size().dot(way);
    let dashes = (length / (2.0 * DASH)).ceil();
    for dash in 0..dashes as u16 {
        let centre = cells.centre() + way * length * ((f32::from(dash) + 0.5) / dashes - 0.5);
        let area = Rect::around(centre, way * DASH + way.perp().abs() * 2.0);
        canvas.fill(area.inset(-1.0), WELL.faded(0.7));
        canvas.fill(area, WHITE);
    }
}

/// A frame round each cell that the status is about. `swell` grows them, from 0 to 1.
fn faults(board: &mut BoardPainter<'_>, status: &Status<'_>, swell: f32) {
    let enamel = if status.mood == Mood::Unplayable { Enamel::ALARM } else { Enamel::GOLD };
    let (layout, canvas) = (board.layout, &mut *board.canvas);
    let (radius, width) = (0.2 * layout.cell, (0.07 * layout.cell).max(2.0));
    let frame = |cell: Pos| layout.rect(cell).inset(-0.3 * swell * layout.cell);
    for &cell in status.cells {
        canvas.rounded(frame(cell), radius, enamel.face.faded(0.22));
        canvas.outline(frame(cell).inset(-1.0), radius + 1.0, width + 2.0, WHITE);
        canvas.outline(frame(cell), radius, width, enamel.face);
    }
    // The sign says it without colour.
    for &cell in status.cells.iter().take(if status.cells.len() <= FEW / 2 { FEW } else { 1 }) {
        let (corner, radius) = (frame(cell).min(), (0.2 * layout.cell).clamp(8.0, 14.0));
        canvas.disc(corner, radius + 1.5, WHITE);
        canvas.disc(corner, radius, enamel.face);
        canvas.sprite(Icon::Warning, Pose::new(corner - Vec2::Y, 1.3 * radius), enamel.ink);
    }
}
