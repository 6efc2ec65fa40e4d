//! Where a board's cells are on the screen.

use arcade::{game_kit::Spot, input::Region};
use glam::{Vec2, vec2};
use grid_core::{Direction, Size};

use crate::{
    art::unit_vector,
    canvas::{Canvas, Pose, Rect},
};

/// Cells grow no larger than this, so that a tiny board still looks like one.
const LARGEST_CELL: f32 = 104.0;

/// Side boxes grow into room that the cells cannot use, up to this share of the board's height.
const WIDEST_SIDE_BOX: f32 = 0.185;
/// A board is turned only if its cells grow by this much.
const GAIN_FOR_TURNING: f32 = 1.1;

/// The room that a board needs, in cells.
#[derive(Clone, Copy, Debug)]
pub struct BoardShape {
    pub size: Size,
    /// On each side of the cells.
    pub margin: Vec2,
    /// More room above.
    pub headroom: f32,
    /// More room at the left, between the rim and any side box, for a meter.
    pub gutter: f32,
    /// More room at the left and at the right, for boxes with words. It alone is in logical units.
    pub side_boxes: Option<f32>,
    /// Whether it plays as well with its rows shown as columns.
    pub may_turn: bool,
}

impl BoardShape {
    pub fn new(size: Size, margin: f32) -> Self {
        let margin = Vec2::splat(margin);
        Self { size, margin, headroom: 0.0, gutter: 0.0, side_boxes: None, may_turn: false }
    }

    /// How many cells are shown across and down.
    fn counts(self, is_turned: bool) -> Vec2 {
        turned_if(is_turned, vec2(self.size.width.into(), self.size.height.into()))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct BoardLayout {
    /// The top left of the first cell.
    pub origin: Vec2,
    /// The side of a cell.
    pub cell: f32,
    pub shape: BoardShape,
    /// Its rows are shown as columns. Only what is placed through this layout follows.
    pub is_turned: bool,
}

impl BoardLayout {
    /// The largest layout within an area. Its cells are whole pixels, so that they are crisp.
    pub fn fit(canvas: &Canvas, shape: BoardShape, area: Rect) -> Self {
        let [plain, turned] = [false, true].map(|it| Self::fit_one_way(canvas, shape, area, it));
        let may_turn = shape.may_turn && canvas.screen().h > canvas.screen().w;
        if may_turn && turned.cell > plain.cell * GAIN_FOR_TURNING { turned } else { plain }
    }

    /// As [`fit`](Self::fit), turned or not as the caller says.
    pub fn fit_one_way(
        canvas: &Canvas,
        mut shape: BoardShape,
        area: Rect,
        is_turned: bool,
    ) -> Self {
        let (cells, before) = (shape.counts(is_turned), vec2(shape.gutter, shape.headroom));
        let extent = cells + 2.0 * shape.margin + before;
        let room = area.padded(shape.side_boxes.unwrap_or(0.0), 0.0);
        let cell = canvas.whole_pixels((room.size() / extent).min_element().min(LARGEST_CELL));
        if let Some(least) = shape.side_boxes {
            let spare = (area.w / cell - extent.x) / 2.0;
            shape.margin.x += spare.min(extent.y * WIDEST_SIDE_BOX).max(least / cell);
        }
        let origin = canvas.snapped(area.centre() + (before - cells) * cell / 2.0);
        Self { origin, cell, shape, is_turned }
    }

    /// The cells alone.
    pub fn cells(&self) -> Rect {
        Rect::between(self.origin, self.origin + self.shape.counts(self.is_turned) * self.cell)
    }

    /// The cells, their margin and the gutter.
    pub fn outer(&self) -> Rect {
        let margin = self.shape.margin * self.cell;
        let outer = self.cells().padded(-margin.x, -margin.y);
        Rect::between(outer.min() - vec2(self.shape.gutter * self.cell, 0.0), outer.max())
    }

    /// The room for a meter, as high as the cells. The rim is as wide as it is high.
    pub fn gutter(&self) -> Rect {
        let (cells, BoardShape { gutter, margin, .. }) = (self.cells(), self.shape);
        Rect { x: cells.x - (margin.y + gutter) * self.cell, w: gutter * self.cell, ..cells }
    }

    /// All that is drawn: the cells, their margin, the gutter and the headroom.
    pub fn whole(&self) -> Rect {
        let outer = self.outer();
        Rect::between(outer.min() - vec2(0.0, self.shape.headroom * self.cell), outer.max())
    }

    pub fn centre(&self, spot: impl Into<Spot>) -> Vec2 {
        let spot = spot.into();
        self.origin + (turned_if(self.is_turned, vec2(spot.x, spot.y)) + 0.5) * self.cell
    }

    /// Which way a direction of the rules points on the screen.
    pub fn way(&self, direction: Direction) -> Vec2 {
        turned_if(self.is_turned, unit_vector(direction))
    }

    pub fn rect(&self, spot: impl Into<Spot>) -> Rect {
        Rect::square(self.centre(spot), self.cell)
    }

    pub fn pose(&self, spot: impl Into<Spot>) -> Pose {
        Pose::new(self.centre(spot), self.cell)
    }

    pub fn region(&self) -> Region {
        Region::Board {
            origin: self.origin.into(),
            cell: [self.cell; 2],
            is_turned: self.is_turned,
        }
    }
}

fn turned_if(is_turned: bool, vector: Vec2) -> Vec2 {
    if is_turned { vec2(vector.y, vector.x) } else { vector }
}

#[test]
fn an_arrow_points_at_the_neighbour_that_it_names_on_a_turned_board_too() {
    let shape = BoardShape { may_turn: true, ..BoardShape::new(Size::new(16, 9), 0.4) };
    for (screen, is_turned) in [([844, 390], false), ([390, 844], true)] {
        let mut canvas = Canvas::default();
        canvas.begin(screen);
        let (layout, cell) =
            (BoardLayout::fit(&canvas, shape, canvas.screen()), grid_core::Pos::new(12, 3));
        assert_eq!(layout.is_turned, is_turned);
        for direction in Direction::CLOCKWISE {
            let step = layout.centre(cell.step(direction)) - layout.centre(cell);
            assert_eq!(step, layout.way(direction) * layout.cell);
        }
    }
}
