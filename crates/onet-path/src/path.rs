use core::fmt;

use grid_core::Pos;

use crate::{
    Pair,
    lines::places,
    occupancy::{Axis, Occupancy, Spot},
};

/// The way from one cell to another, in one, two or three straight segments.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Path {
    /// Entries past the end are the default, so that equal paths compare equal.
    corners: [Pos; 4],
    count: u8,
}

impl Path {
    /// Two to four cells: the start, each turn, and the end. A turn may lie on the margin, where
    /// `x` or `y` is -1, the width or the height.
    pub fn corners(&self) -> &[Pos] {
        &self.corners[..self.count.into()]
    }

    /// The start and the end.
    pub fn ends(&self) -> Pair {
        (self.corners[0], self.corners[usize::from(self.count) - 1])
    }

    /// The number of steps from cell to cell.
    pub fn length(&self) -> u32 {
        self.corners().windows(2).map(|segment| segment[0].distance(segment[1])).sum()
    }

    /// The path with the fewest segments and then the fewest steps. Of equals it is the one that
    /// crosses in the topmost row, or else in the leftmost column, whichever end it starts from.
    pub(crate) fn best(occupancy: &Occupancy, a: Spot, b: Spot) -> Option<Self> {
        [Axis::Columns, Axis::Rows]
            .into_iter()
            // Two cells on one line have nothing to cross; the other axis finds their paths.
            .filter(|axis| axis.locate(a).0 != axis.locate(b).0)
            .flat_map(|axis| {
                places(occupancy.lanes(axis, a, b).bits()).map(move |lane| {
                    let turn = |end| axis.spot(axis.locate(end).0, lane);
                    Self::through([a, turn(a), turn(b), b])
                })
            })
            .min_by_key(|path| (path.count, path.length()))
    }

    /// Drops the legs that have no length.
    fn through(spots: [Spot; 4]) -> Self {
        let mut path = Self { corners: [Pos::default(); 4], count: 0 };
        for corner in spots.map(Spot::pos) {
            if path.corners().last() != Some(&corner) {
                path.corners[usize::from(path.count)] = corner;
                path.count += 1;
            }
        }
        path
    }
}

impl fmt::Debug for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Path").field(&self.corners()).finish()
    }
}

/// As its [`corners`](Self::corners).
#[cfg(feature = "serde")]
impl serde::Serialize for Path {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.corners().serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Path {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let read = alloc::vec::Vec::<Pos>::deserialize(deserializer)?;
        let mut corners = [Pos::default(); 4];
        if !(2..=corners.len()).contains(&read.len()) {
            return Err(serde::de::Error::invalid_length(read.len(), &"two to four corners"));
        }
        corners[..read.len()].copy_from_slice(&read);
        Ok(Self { corners, count: read.len() as u8 })
    }
}
