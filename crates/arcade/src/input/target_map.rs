//! Where each target lies. A painter fills the map as it paints, so a click lands where it looks.

use grid_core::Pos;

use super::{list::List, target::Target};

/// A place in a painter's own units, such as pixels or a terminal's columns and rows.
pub type Point = [f32; 2];

/// An upright rectangle, in the same units. Its right and bottom edges lie outside it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub min: Point,
    pub max: Point,
}

impl Bounds {
    pub fn contains(self, point: Point) -> bool {
        (0..2).all(|axis| (self.min[axis]..self.max[axis]).contains(&point[axis]))
    }

    pub(super) fn grown(self, margin: f32) -> Self {
        Self { min: self.min.map(|it| it - margin), max: self.max.map(|it| it + margin) }
    }

    fn is_empty(self) -> bool {
        !self.contains(self.min)
    }

    fn centre(self) -> Point {
        [0, 1].map(|axis| self.min[axis].midpoint(self.max[axis]))
    }
}

/// A part of the picture that answers to a pointer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Region {
    Button(Target),
    /// `origin` is the top left corner of the first cell, and `cell` the size of each.
    Board {
        origin: Point,
        cell: [f32; 2],
        /// Its rows are shown as columns.
        is_turned: bool,
    },
    /// The slider of a page's item, whose track runs from `left` to `right`.
    Slider {
        item: usize,
        left: f32,
        right: f32,
    },
    Timeline {
        left: f32,
        right: f32,
    },
    /// The scroll bar of a page with so many `items`.
    ScrollBar {
        items: usize,
        top: f32,
        bottom: f32,
        list: List,
    },
}

impl Region {
    /// The point may lie outside the region, where a drag has taken it.
    pub fn target_at(self, [x, y]: Point) -> Target {
        let share =
            |at: f32, from: f32, to: f32| ((at - from) / (to - from).max(1.0)).clamp(0.0, 1.0);
        match self {
            Self::Button(target) => target,
            Self::Board { origin, cell, is_turned } => {
                let shown = Pos::new(
                    ((x - origin[0]) / cell[0]).floor() as i16,
                    ((y - origin[1]) / cell[1]).floor() as i16,
                );
                Target::Cell(turned_if(is_turned, shown))
            }
            Self::Slider { item, left, right } => Target::Slider(item, share(x, left, right)),
            Self::Timeline { left, right } => Target::Timeline(share(x, left, right)),
            Self::ScrollBar { items, top, bottom, .. } => {
                let item = (share(y, top, bottom) * items as f32) as usize;
                Target::ScrollBar(item.min(items.saturating_sub(1)))
            }
        }
    }

    fn point_of(self, target: Target, bounds: Bounds) -> Option<Point> {
        let [x, y] = bounds.centre();
        let along = |share: f32, from: f32, to: f32| from + (to - from) * share;
        match (self, target) {
            (Self::Button(own), _) if own == target => Some([x, y]),
            (Self::Board { origin, cell, is_turned }, Target::Cell(pos)) => {
                let shown = turned_if(is_turned, pos);
                Some([
                    origin[0] + (f32::from(shown.x) + 0.5) * cell[0],
                    origin[1] + (f32::from(shown.y) + 0.5) * cell[1],
                ])
            }
            (Self::Slider { item, left, right }, Target::Slider(index, share)) if item == index => {
                Some([along(share, left, right), y])
            }
            (Self::Timeline { left, right }, Target::Timeline(share)) => {
                Some([along(share, left, right), y])
            }
            (Self::ScrollBar { items, top, bottom, .. }, Target::ScrollBar(item)) => {
                Some([x, along((item as f32 + 0.5) / items as f32, top, bottom)])
            }
            _ => None,
        }
    }
}

fn turned_if(is_turned: bool, pos: Pos) -> Pos {
    if is_turned { Pos::new(pos.y, pos.x) } else { pos }
}

/// The regions of one frame. Later ones lie on top.
#[derive(Clone, Debug, Default)]
pub struct TargetMap {
    regions: Vec<(Bounds, Region)>,
    /// The app's depth when it was painted. Quick keys may have opened another page since.
    pub depth: usize,
    /// How many people can each have a board large enough to play on, if the painter has said.
    pub boards_abreast: Option<usize>,
}

impl TargetMap {
    pub fn clear(&mut self) {
        self.regions.clear();
    }

    /// `bounds` is the part that can be seen; a region that is scrolled out of sight is left out.
    pub fn add(&mut self, bounds: Bounds, region: Region) {
        if !bounds.is_empty() {
            self.regions.push((bounds, region));
        }
    }

    pub fn regions(&self) -> &[(Bounds, Region)] {
        &self.regions
    }

    pub fn region_at(&self, point: Point) -> Option<Region> {
        self.under(point).map(|(_, region)| region)
    }

    pub(super) fn under(&self, point: Point) -> Option<(Bounds, Region)> {
        self.regions.iter().rfind(|(bounds, _)| bounds.contains(point)).copied()
    }

    /// Whether a region of an earlier frame is still there. It may have slid up or down.
    pub(super) fn still_has(&self, bounds: Bounds, region: Region) -> bool {
        let sides = |it: Bounds| [it.min[0], it.max[0]];
        self.regions.iter().any(|&(now, own)| own == region && sides(now) == sides(bounds))
    }

    pub(super) fn board(&self) -> Option<Region> {
        self.regions.iter().map(|&(_, it)| it).find(|it| matches!(it, Region::Board { .. }))
    }

    /// The page, if it is long enough to scroll.
    pub fn list(&self) -> Option<List> {
        self.regions.iter().find_map(|&(_, region)| match region {
            Region::ScrollBar { list, .. } => Some(list),
            _ => None,
        })
    }

    pub fn target_at(&self, point: Point) -> Option<Target> {
        self.region_at(point).map(|region| region.target_at(point))
    }

    pub fn has_turned_board(&self) -> bool {
        self.regions.iter().any(|(_, it)| matches!(it, Region::Board { is_turned: true, .. }))
    }

    /// Where to point at a target.
    pub fn point_of(&self, target: Target) -> Option<Point> {
        self.regions.iter().find_map(|&(bounds, region)| region.point_of(target, bounds))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn map() -> TargetMap {
        let mut map = TargetMap::default();
        let mut add = |min, max, region| map.add(Bounds { min, max }, region);
        add(
            [0.0, 0.0],
            [100.0, 60.0],
            Region::Board { origin: [10.0, 10.0], cell: [20.0, 10.0], is_turned: false },
        );
        add([0.0, 0.0], [8.0, 8.0], Region::Button(Target::Back));
        add([0.0, 70.0], [100.0, 70.0], Region::Button(Target::Item(9)));
        add([0.0, 80.0], [100.0, 90.0], Region::Slider { item: 2, left: 10.0, right: 90.0 });
        add([0.0, 90.0], [100.0, 99.0], Region::Timeline { left: 10.0, right: 90.0 });
        add(
            [100.0, 0.0],
            [110.0, 99.0],
            Region::ScrollBar { items: 4, top: 0.0, bottom: 99.0, list: List::default() },
        );
        map
    }

    #[test]
    fn a_target_is_found_where_it_is_said_to_be() {
        let (map, cell) = (map(), Target::Cell(Pos::new(3, 4)));
        assert_eq!(map.point_of(cell), Some([80.0, 55.0]));
        for target in [
            cell,
            Target::Back,
            Target::Slider(2, 0.25),
            Target::Timeline(1.0),
            Target::ScrollBar(3),
        ] {
            assert_eq!(map.target_at(map.point_of(target).unwrap()), Some(target));
        }
    }

    #[test]
    fn the_later_region_is_on_top_and_an_unseen_one_is_nowhere() {
        assert_eq!(map().target_at([4.0, 4.0]), Some(Target::Back));
        assert_eq!(map().target_at([9.0, 9.0]), Some(Target::Cell(Pos::new(-1, -1))));
        assert_eq!(map().point_of(Target::Item(9)), None);
    }
}
