//! Equal boards in rows, each with its plaque.

use glam::{Vec2, vec2};

use crate::{
    board::{BoardLayout, BoardShape, Detail},
    canvas::{Canvas, Rect},
    screens::{painter::GAP, play::SPACE},
};

/// The border round a miniature.
pub const MAT: f32 = 3.0;
/// Plaques with no board: the least that can be read, one with room for all, and the largest.
const SMALLEST_PLAQUE: Vec2 = vec2(92.0, 42.0);
const ROOMY_PLAQUE: Vec2 = vec2(150.0, 52.0);
const LARGEST_PLAQUE: Vec2 = vec2(230.0, 62.0);
/// The least widths at which a plaque can be read: over a board, and beside one.
const NARROWEST_PLAQUE: [f32; 2] = [92.0, 54.0];
const WIDEST_PLAQUE: f32 = 520.0;
/// A narrow plaque beside a board has its parts one under another.
const TALL_PLAQUE: f32 = 92.0;

/// So many seats that are shown alike.
#[derive(Clone, Copy, Debug)]
pub struct Group {
    pub count: usize,
    /// `None` if they have plaques alone.
    pub shape: Option<BoardShape>,
    pub detail: Detail,
    /// The height of what stands over each board.
    pub heading: f32,
    pub largest_cell: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Stall {
    pub plaque: Rect,
    pub board: Option<BoardLayout>,
    pub detail: Detail,
}

impl Stall {
    /// The board, with the mat of a miniature.
    pub fn mat(&self) -> Option<Rect> {
        Some(self.board?.whole().inset(-mat_of(self.detail)))
    }

    pub fn whole(&self) -> Rect {
        self.mat().map_or(self.plaque, |mat| mat.union(self.plaque))
    }
}

fn mat_of(detail: Detail) -> f32 {
    if detail == Detail::Miniature { MAT } else { 0.0 }
}

/// A group that has been fitted to some room, but not yet put in its place.
#[derive(Clone, Copy, Debug)]
pub struct Stalls {
    count: usize,
    pub columns: usize,
    each: Stall,
    /// How well they can be seen. It grows with their cells.
    pub merit: f32,
}

impl Stalls {
    /// In as many columns as suits them best, with their plaques above or, for miniatures, beside.
    pub fn fit(canvas: &Canvas, group: Group, room: Vec2) -> Self {
        let each = Stall { plaque: Rect::default(), board: None, detail: group.detail };
        let merit = if group.count == 0 { 1.0 } else { -1.0 };
        let mut best = Self { count: group.count, columns: 1, each, merit };
        for columns in 1..=group.count {
            let counts = vec2(columns as f32, group.count.div_ceil(columns) as f32);
            let room = ((room + GAP) / counts - GAP).max(Vec2::ONE);
            for is_beside in [false, true] {
                if is_beside && group.detail != Detail::Miniature {
                    continue;
                }
                let (each, merit) = one(canvas, group, room, is_beside);
                if merit > best.merit {
                    best = Self { columns, each, merit, ..best };
                }
            }
        }
        best
    }

    pub fn cell(&self) -> f32 {
        self.each.board.map_or(0.0, |board| board.cell)
    }

    pub fn size(&self) -> Vec2 {
        let counts = vec2(self.columns as f32, self.count.div_ceil(self.columns) as f32);
        if self.count == 0 { Vec2::ZERO } else { counts * self.pitch() - GAP }
    }

    fn pitch(&self) -> Vec2 {
        self.each.whole().size() + GAP
    }

    /// Round `centre`, with an aisle of this width down the middle. A short last row is centred.
    pub fn place(&self, canvas: &Canvas, centre: Vec2, aisle: f32) -> Vec<Stall> {
        let first = centre - (self.size() + vec2(aisle, 0.0)) / 2.0 - self.each.whole().min();
        let stall = |index: usize| {
            let (column, row) = (index % self.columns, index / self.columns);
            let missing = (self.columns * (row + 1)).saturating_sub(self.count);
            let indent = if aisle > 0.0 { 0.0 } else { missing as f32 / 2.0 };
            let across = if 2 * column >= self.columns { aisle } else { 0.0 };
            let place = vec2(column as f32 + indent, row as f32) * self.pitch();
            let by = canvas.snapped(first + place + vec2(across, 0.0));
            Stall {
                plaque: self.each.plaque.moved(by.x, by.y),
                board: self.each.board.map(|it| BoardLayout { origin: it.origin + by, ..it }),
                ..self.each
            }
        };
        (0..self.count).map(stall).collect()
    }
}

/// One stall in so much room, and its merit.
fn one(canvas: &Canvas, group: Group, room: Vec2, is_beside: bool) -> (Stall, f32) {
    let Group { detail, heading, .. } = group;
    let Some(shape) = group.shape else {
        let plaque = Rect::between(Vec2::ZERO, room.min(LARGEST_PLAQUE));
        let share_of = |size: Vec2| (plaque.size() / size).min(Vec2::ONE).element_product();
        // Up to a size that can be read it matters more than any cell, and beyond a roomy one hardly at all.
        let merit = share_of(SMALLEST_PLAQUE).powi(12)
            * share_of(ROOMY_PLAQUE).powi(2)
            * share_of(LARGEST_PLAQUE).powf(0.1);
        return (Stall { plaque, board: None, detail }, merit);
    };
    let above = if heading > 0.0 { heading + SPACE } else { 0.0 };
    let taken = if is_beside { vec2(NARROWEST_PLAQUE[1] + SPACE, 0.0) } else { vec2(0.0, above) };
    let area = Rect::between(Vec2::ZERO, room - taken).inset(mat_of(detail));
    let mut board = BoardLayout::fit(canvas, shape, area);
    if board.cell > group.largest_cell {
        board.cell = canvas.whole_pixels(group.largest_cell);
    }
    let mat = board.whole().inset(-mat_of(detail));
    let (plaque, legibility) = if is_beside {
        let w = (room.x - mat.w - SPACE).min(ROOMY_PLAQUE.x + 20.0);
        let h = if w < NARROWEST_PLAQUE[0] + 20.0 { TALL_PLAQUE } else { ROOMY_PLAQUE.y };
        let plaque = Rect::new(mat.max().x + SPACE, mat.y, w, h.min(room.y));
        // It is the second choice, as a plaque over its board is plainly that board's.
        (plaque, 0.8 * (plaque.h / h).powi(2))
    } else {
        let w = mat.w.clamp(ROOMY_PLAQUE.x, WIDEST_PLAQUE).min(room.x);
        let plaque = Rect::new(mat.centre().x - w / 2.0, mat.y - above, w, heading);
        (plaque, (w / NARROWEST_PLAQUE[0]).min(1.0).powi(6))
    };
    let stall = Stall { plaque, board: Some(board), detail };
    let has_room = stall.whole().size().cmple(room + 1.0).all();
    (stall, if has_room { board.cell * legibility } else { 0.0 })
}
