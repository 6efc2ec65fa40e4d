//! Where the boards of a match go. The players' own are as large as they can be; rivals get pictures
//! if those fit, and else a line each.

use crate::{
    board::Board,
    paint::{Area, CellGrid, Extent, Theme, Zoom},
    play::SMALLEST_TERMINAL,
};

/// The least columns for a seat's line: in a row of such lines, and in a column of them.
const NARROWEST_LINE: [i32; 2] = [13, 24];
const WIDEST_LINE: i32 = 34;
const WIDEST_GAP: i32 = 6;

/// What a board has beside its frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sides {
    Both,
    Right,
    None,
}

/// How the seats without a large board are shown.
#[derive(Clone, Copy, Debug)]
enum Small {
    Pictures(Zoom),
    Column,
    Rows,
}

#[derive(Clone, Copy, Debug)]
pub struct Stall {
    /// One row for the plaque, and any other for figures.
    pub heading: Area,
    pub grid: Option<CellGrid>,
    pub sides: Sides,
    /// All that belongs to it.
    pub whole: Area,
}

#[derive(Debug)]
pub struct Layout {
    /// It has no height if the boards need its row.
    pub header: Area,
    pub timeline: Area,
    pub large: Vec<Stall>,
    pub small: Vec<Stall>,
    /// The rows that are left under the boards.
    pub below: Area,
}

#[derive(Clone, Copy)]
pub struct Planner<'a> {
    pub board: &'a dyn Board,
    pub theme: Theme<'a>,
    pub large: i32,
    pub small: i32,
    /// The rows over a large board.
    pub heading: i32,
    /// The small seats have no boards of their own.
    pub is_shared: bool,
    pub has_meters: bool,
    pub has_timeline: bool,
}

#[derive(Clone, Copy)]
struct Choice {
    zoom: Zoom,
    sides: Sides,
    small: Small,
}

impl Planner<'_> {
    /// The best layout, or else the size of a terminal that would do.
    pub fn plan(&self, area: Area) -> Result<Layout, Extent> {
        let (room, choices) = (area.extent(), self.choices());
        let needs = |choice: &Choice| {
            let needed = self.needs(*choice, room.width);
            // The timeline may have the header's row.
            needed.plus(0, 1).max(SMALLEST_TERMINAL)
        };
        if let Some(&choice) = choices.iter().find(|choice| room.holds(needs(choice))) {
            return Ok(self.lay_out(area, choice));
        }
        let growth = |needed: &Extent| needed.max(room).width + 2 * needed.max(room).height;
        Err(choices.iter().map(needs).min_by_key(growth).unwrap_or(SMALLEST_TERMINAL))
    }

    /// From the best to the worst.
    fn choices(&self) -> Vec<Choice> {
        let (zooms, mut choices) = (self.board.zooms(self.theme), Vec::new());
        for (index, &zoom) in zooms.iter().enumerate() {
            let pictures = zooms[index..].iter().copied().chain([self.board.miniature()]);
            let pictures = pictures.filter(|_| !self.is_shared).map(Small::Pictures);
            for small in pictures.chain([Small::Column, Small::Rows]) {
                choices.extend([Sides::Both, Sides::Right].map(|sides| Choice {
                    zoom,
                    sides,
                    small,
                }));
            }
        }
        choices
    }

    /// The columns at the left and at the right of a frame.
    fn margins(&self, zoom: Zoom, sides: Sides) -> [i32; 2] {
        let (side, meter) = (self.board.side_width(zoom), i32::from(self.has_meters));
        match sides {
            Sides::Both => [side.max(meter), side],
            Sides::Right => [meter, side],
            Sides::None => [meter, 0],
        }
    }

    fn extent(&self, zoom: Zoom, sides: Sides, heading: i32) -> Extent {
        let [left, right] = self.margins(zoom, sides);
        zoom.extent(self.board.size()).plus(2 + left + right, 2 + heading)
    }

    /// The room of the large boards, and of what stands at their right.
    fn parts(&self, Choice { zoom, sides, small }: Choice) -> [Extent; 2] {
        let row = |each: Extent, count: i32| Extent::new((each.width + 1) * count, each.height);
        let right = match small {
            Small::Pictures(zoom) => row(self.extent(zoom, Sides::None, 1), self.small),
            Small::Column => Extent::new(NARROWEST_LINE[1] * self.small.min(1), 2 * self.small),
            Small::Rows => Extent::new(0, 0),
        };
        [row(self.extent(zoom, sides, self.heading), self.large), right]
    }

    /// The rows of lines above the boards, in a terminal of this width.
    fn rows_above(&self, choice: Choice, width: i32) -> i32 {
        let in_a_row = ((width + 1) / NARROWEST_LINE[0]).max(1);
        if matches!(choice.small, Small::Rows) { (self.small + in_a_row - 1) / in_a_row } else { 0 }
    }

    fn needs(&self, choice: Choice, width: i32) -> Extent {
        let [large, right] = self.parts(choice);
        let needed = large.width + right.width - 1;
        let above = self.rows_above(choice, width.max(needed).max(SMALLEST_TERMINAL.width));
        Extent::new(needed, large.height.max(right.height) + above)
    }

    fn lay_out(&self, mut area: Area, choice: Choice) -> Layout {
        let needed = self.needs(choice, area.width);
        let timeline = area.take_bottom(self.has_timeline.into());
        let header = area.take_top((area.height > needed.height).into());
        area.take_top((area.height - needed.height - 2).max(0) / 2);
        let mut boards = area.take_top(needed.height);
        let above = boards.take_top(self.rows_above(choice, area.width));

        let stalls = match choice.small {
            Small::Pictures(_) => self.large + self.small,
            Small::Column => self.large + self.small.min(1),
            Small::Rows => self.large,
        };
        let gap = ((area.width - needed.width) / (stalls + 1)).min(WIDEST_GAP);
        let mut row = boards.narrowed(needed.width + gap * (stalls - 1));
        let mut next = |zoom, sides, heading| {
            let extent = self.extent(zoom, sides, heading);
            let whole = Area { height: extent.height, ..row.take_left(extent.width) };
            row.take_left(1 + gap);
            self.stall(whole, zoom, sides, heading)
        };
        let large =
            (0..self.large).map(|_| next(choice.zoom, choice.sides, self.heading)).collect();
        let small = match choice.small {
            Small::Pictures(zoom) => (0..self.small).map(|_| next(zoom, Sides::None, 1)).collect(),
            Small::Column => (0..self.small).map(|seat| line(row.row(2 * seat + 1))).collect(),
            Small::Rows => self.lines_in_rows(above),
        };
        Layout { header, timeline, large, small, below: area }
    }

    fn stall(&self, whole: Area, zoom: Zoom, sides: Sides, heading: i32) -> Stall {
        let (mut frame, [left, right]) = (whole, self.margins(zoom, sides));
        let heading = frame.take_top(heading);
        frame.take_left(left);
        frame.take_right(right);
        Stall { heading, grid: Some(CellGrid { area: frame.inset(1, 1), zoom }), sides, whole }
    }

    fn lines_in_rows(&self, rows: Area) -> Vec<Stall> {
        let each = (self.small + rows.height - 1) / rows.height.max(1);
        let place = |seat: i32| {
            let row = rows.row(seat / each).narrowed(each * WIDEST_LINE);
            row.column((seat % each) as usize, each as usize)
        };
        (0..self.small).map(place).map(line).collect()
    }
}

fn line(row: Area) -> Stall {
    Stall { heading: row, grid: None, sides: Sides::None, whole: row }
}
