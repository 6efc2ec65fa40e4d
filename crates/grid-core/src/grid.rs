use alloc::{vec, vec::Vec};
use core::ops::{Index, IndexMut};

use crate::{Pos, Size, SizeError};

/// A rectangle of values, one for each cell.
///
/// ```
/// # use grid_core::{Grid, Pos, Size};
/// let mut grid = Grid::filled(Size::new(3, 2), '.')?;
/// grid[Pos::new(2, 1)] = '#';
/// let rows: Vec<String> = grid.rows().map(String::from_iter).collect();
/// assert_eq!(rows, ["...", "..#"]);
/// assert_eq!(grid.get(Pos::new(3, 0)), None);
/// # Ok::<(), grid_core::SizeError>(())
/// ```
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T: Clone> Clone for Grid<T> {
    fn clone(&self) -> Self {
        Self { size: self.size, cells: self.cells.clone() }
    }

    fn clone_from(&mut self, source: &Self) {
        self.size = source.size;
        self.cells.clone_from(&source.cells);
    }
}

impl<T> Grid<T> {
    /// A grid whose cells are made by `cell`, in reading order.
    ///
    /// # Errors
    /// If `size` is not between [`Size::MIN`] and [`Size::MAX`].
    pub fn from_fn(size: Size, cell: impl FnMut(Pos) -> T) -> Result<Self, SizeError> {
        let size = size.within(Size::MIN, Size::MAX)?;
        Ok(Self::from_cells(size, size.positions().map(cell).collect()))
    }

    /// A grid with the same value in every cell.
    ///
    /// # Errors
    /// If `size` is not between [`Size::MIN`] and [`Size::MAX`].
    pub fn filled(size: Size, value: T) -> Result<Self, SizeError>
    where
        T: Clone,
    {
        let size = size.within(Size::MIN, Size::MAX)?;
        Ok(Self::from_cells(size, vec![value; size.area()]))
    }

    pub(crate) fn from_cells(size: Size, cells: Vec<T>) -> Self {
        debug_assert_eq!(size.area(), cells.len());
        Self { size, cells }
    }

    /// The width and height.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value of a cell, or `None` off the board.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.cells.get(self.size.index_of(pos)?)
    }

    /// The value of a cell, to change, or `None` off the board.
    #[inline]
    pub fn get_mut(&mut self, pos: Pos) -> Option<&mut T> {
        self.cells.get_mut(self.size.index_of(pos)?)
    }

    /// Every value, in reading order.
    #[inline]
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// Every value, in reading order, to change.
    #[inline]
    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator {
        self.cells.chunks_exact(usize::from(self.size.width))
    }

    /// Every cell with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> + Clone {
        self.size.positions().zip(&self.cells)
    }

    /// A grid of the same size, with each value passed through `convert`.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid::from_cells(self.size, self.cells.iter().map(convert).collect())
    }
}

impl<T: Clone> Grid<T> {
    /// The grid cut or grown at its right and bottom edges. New cells hold `fill`.
    ///
    /// ```
    /// # use grid_core::{Grid, Size};
    /// let grid = Grid::from_fn(Size::new(3, 1), |pos| pos.x + 1)?.resized(Size::new(2, 2), 0)?;
    /// assert_eq!(grid.cells(), [1, 2, 0, 0]);
    /// assert_eq!(grid.mirrored().cells(), [2, 1, 0, 0]);
    /// assert_eq!(grid.flipped().cells(), [0, 0, 1, 2]);
    /// # Ok::<(), grid_core::SizeError>(())
    /// ```
    ///
    /// # Errors
    /// If `size` is not between [`Size::MIN`] and [`Size::MAX`].
    pub fn resized(&self, size: Size, fill: T) -> Result<Self, SizeError> {
        Self::from_fn(size, |pos| self.get(pos).unwrap_or(&fill).clone())
    }

    /// The grid with left and right exchanged.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        Self::from_cells(self.size, self.rows().flat_map(|row| row.iter().rev()).cloned().collect())
    }

    /// The grid with top and bottom exchanged.
    #[must_use]
    pub fn flipped(&self) -> Self {
        Self::from_cells(self.size, self.rows().rev().flatten().cloned().collect())
    }
}

/// Like a slice, this panics off the board; [`Grid::get`] does not.
impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, pos: Pos) -> &T {
        self.get(pos).expect("the cell is on the board")
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        self.get_mut(pos).expect("the cell is on the board")
    }
}
