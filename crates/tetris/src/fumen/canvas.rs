//! A fumen's field, as it changes from page to page.

use alloc::{vec, vec::Vec};
use core::iter;

use super::{
    BLOCKS, Field, FumenError, UNCHANGED, WIDTH,
    reader::{Record, Run},
    value_of,
};
use crate::{Block, Board, piece::Offset};

type Row = [Option<Block>; WIDTH as usize];

const EMPTY_ROW: Row = [None; _];

pub(super) struct Canvas {
    field: Field,
    /// From the floor up.
    rows: Vec<Row>,
    below_floor: Row,
}

impl Canvas {
    pub fn new(field: Field) -> Self {
        Self { field, rows: vec![EMPTY_ROW; field.height.into()], below_floor: EMPTY_ROW }
    }

    pub fn paint(&mut self, runs: &[Run]) -> Result<(), FumenError> {
        let changes = runs.iter().flat_map(|run| iter::repeat_n(run.change, run.cells as usize));
        for (place, change) in self.field.cells().zip(changes) {
            let cell = self.cell(place)?;
            let value = (value_of(*cell) + change).checked_sub(UNCHANGED);
            *cell =
                *value.and_then(|value| BLOCKS.get(value as usize)).ok_or(FumenError::Damaged)?;
        }
        Ok(())
    }

    /// Does what the page says is to happen before the next one.
    pub fn turn_page(&mut self, record: &Record) -> Result<(), FumenError> {
        if !record.locks {
            return Ok(());
        }
        if let Some(placement) = record.piece {
            for place in placement.cells() {
                *self.cell(place)? = Some(Block::Piece(placement.piece));
            }
        }
        self.rows.retain(|row| row.contains(&None));
        if record.rises {
            self.rows.insert(0, self.below_floor);
            self.below_floor = EMPTY_ROW;
        }
        self.rows.resize(self.field.height.into(), EMPTY_ROW);
        if record.mirrors {
            self.rows.iter_mut().for_each(|row| row.reverse());
        }
        Ok(())
    }

    pub fn board(&self) -> Board {
        let mut board = Board::default();
        for (row, blocks) in (0..).zip(&self.rows) {
            for (column, &block) in (0..).zip(blocks) {
                if let Some(block) = block {
                    board.fill((column, row), block);
                }
            }
        }
        board
    }

    fn cell(&mut self, (column, row): Offset) -> Result<&mut Option<Block>, FumenError> {
        let blocks = match row {
            -1 => Some(&mut self.below_floor),
            _ => usize::try_from(row).ok().and_then(|row| self.rows.get_mut(row)),
        };
        let cell =
            blocks.zip(usize::try_from(column).ok()).and_then(|(blocks, x)| blocks.get_mut(x));
        cell.ok_or(FumenError::Damaged)
    }
}
