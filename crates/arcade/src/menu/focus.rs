//! Where the arrow keys lead on a page.

use std::ops::Range;

use grid_core::Direction;
use litemap::LiteMap;

use super::page::{Layout, Look, Page};
use crate::input::{Region, Step, Target, TargetMap};

/// How a painter has broken a page's rows into lines. By default it has broken none.
#[derive(Debug, Default)]
pub(crate) struct ShownLines {
    /// The top of each item in view.
    tops: LiteMap<usize, f32>,
}

impl ShownLines {
    pub(crate) fn of(targets: &TargetMap) -> Self {
        let tops = targets.regions().iter().filter_map(|&(bounds, region)| match region {
            Region::Button(Target::Item(index)) => Some((index, bounds.min[1])),
            _ => None,
        });
        Self { tops: tops.collect() }
    }

    /// Some of a row may be out of view, but all its lines except the last are equally long.
    fn line_length(&self, row: Range<usize>) -> usize {
        let tops: Vec<f32> = row.clone().filter_map(|item| self.tops.get(&item).copied()).collect();
        tops.chunk_by(|a, b| a == b).map(<[f32]>::len).max().unwrap_or(row.len())
    }
}

impl Page {
    /// Moves the focus to an item, if it can take it. Returns whether the focus moved.
    pub(crate) fn focus_on(&mut self, index: usize) -> bool {
        let takes_focus = self.items.get(index).is_some_and(|item| item.look.takes_focus());
        takes_focus && std::mem::replace(&mut self.focus, index) != index
    }

    /// The item that lies one step from the focus, going round at the edges.
    pub(crate) fn neighbour(&self, direction: Direction, shown: &ShownLines) -> usize {
        let step = match direction {
            Direction::Up | Direction::Left => Step::Back,
            Direction::Down | Direction::Right => Step::Forward,
        };
        let next = if direction.is_horizontal() {
            self.along_row(step)
        } else {
            self.across_lines(step, shown)
        };
        next.unwrap_or(self.focus)
    }

    fn along_row(&self, step: Step) -> Option<usize> {
        let row = self.focusable_rows().find(|row| row.contains(&self.focus))?;
        let next = row.start + step.wrapping(self.focus - row.start, row.len());
        let goes_round = (next > self.focus) != (step == Step::Forward);
        match self.focused()?.look {
            // A path does not go round. Where it bends, the key follows it into the next row.
            Look::Level { number, .. } if goes_round => {
                self.index_of_level(number.next()).filter(|next| !row.contains(next))
            }
            _ => Some(next),
        }
    }

    fn across_lines(&self, step: Step, shown: &ShownLines) -> Option<usize> {
        let lines = self.focusable_rows().flat_map(|row| {
            // The stops of a path rise and fall, but its rows are never broken.
            let is_path = self.layout == Layout::Map;
            let length = if is_path { row.len() } else { shown.line_length(row.clone()) };
            row.clone().step_by(length).map(move |start| start..row.end.min(start + length))
        });
        let lines: Vec<_> = lines.collect();
        let here = lines.iter().position(|line| line.contains(&self.focus))?;
        let (line, next) = (&lines[here], &lines[step.wrapping(here, lines.len())]);
        Some(next.start + (self.focus - line.start) * next.len() / line.len())
    }

    fn focusable_rows(&self) -> impl Iterator<Item = Range<usize>> {
        (self.rows().filter(|(_, row)| row[0].look.takes_focus()))
            .map(|(first, row)| first..first + row.len())
    }
}
