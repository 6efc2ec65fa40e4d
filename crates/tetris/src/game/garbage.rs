//! Rows that come in from below: those of `dig`, and those that a match sends.

use grid_core::Sink;

use super::Tetris;
use crate::{Ending, Event, Garbage, GarbageError};

impl Tetris {
    /// Makes garbage wait. It rises after a piece that clears nothing, the oldest first.
    ///
    /// This is no [`Action`](crate::Action), so a replay of this game alone does not hold it. It is
    /// for a match of your own, whose replay does.
    ///
    /// ```
    /// # use tetris::{Action, Config, Game, Garbage, Key, Mode, Tetris};
    /// let mut game = Tetris::new(&Config::new(Mode::Zen), 1)?;
    /// game.add_garbage(Garbage::new(3).with_hole(0))?;
    /// assert_eq!(game.cancel_garbage(1), 1);
    /// game.apply(Action::Press(Key::HardDrop), &mut ())?;
    /// assert!(game.board().to_string().ends_with("\n.XXXXXXXXX\n.XXXXXXXXX"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game is over, the mode is `dig`, or the hole is outside the well.
    pub fn add_garbage(&mut self, garbage: Garbage) -> Result<(), GarbageError> {
        let width = self.size.width;
        if self.ending.is_some() {
            return Err(GarbageError::GameOver);
        }
        if self.dig.is_some() {
            return Err(GarbageError::Dig);
        }
        if let Some(hole) = garbage.hole().filter(|&hole| u16::from(hole) >= width) {
            return Err(GarbageError::NoSuchColumn { hole, width });
        }
        self.meter.add(garbage);
        Ok(())
    }

    /// Takes back as many as `rows` of those that wait, the oldest first. Returns how many it took.
    pub fn cancel_garbage(&mut self, rows: u32) -> u32 {
        self.meter.take(rows)
    }

    /// Sets how many rows may rise after one piece, in place of [`Garbage::MOST_RISING`].
    pub fn set_most_rising(&mut self, rows: u8) {
        self.meter.most_rising = rows;
    }

    pub(crate) const fn most_rising(&self) -> u8 {
        self.meter.most_rising
    }

    /// The garbage that waits, the oldest first.
    pub fn waiting_garbage(&self) -> &[Garbage] {
        self.meter.lots()
    }

    /// All the rows of [`waiting_garbage`](Self::waiting_garbage).
    pub fn waiting_rows(&self) -> u32 {
        self.waiting_garbage().iter().fold(0, |rows, lot| rows.saturating_add(lot.rows()))
    }

    /// A row that would push the stack out of the hidden rows ends the game, and goes on waiting.
    pub(super) fn raise_garbage(&mut self, events: &mut impl Sink<Event>) {
        while let Some(hole) = self.dig.as_mut().and_then(|dig| dig.raise(&mut self.board)) {
            events.push(Event::GarbageRose { hole: hole.into() });
        }
        for _ in 0..self.meter.most_rising {
            let Some(hole) = self.meter.next_hole(self.size.width) else { return };
            if self.board.height() >= self.size.height + Self::HIDDEN_ROWS {
                return self.end(Ending::BlockOut, events);
            }
            self.meter.take(1);
            self.board.raise(hole as i8);
            events.push(Event::GarbageRose { hole: hole.into() });
        }
    }
}
