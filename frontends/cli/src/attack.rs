//! How hard a Blocks player attacks.

use arcade::text::{Language, Phrase};
use grid_core::Sink;
use serde_json::{Value, json};
use tetris::{Event, versus::AttackTable};

/// Counts a board's events. Its rows are those of the usual attack table, before any cancels
/// garbage, and without those that a long round adds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Attack {
    pub pieces: u64,
    rows: u64,
}

impl Sink<Event> for Attack {
    fn push(&mut self, event: Event) {
        match event {
            Event::Locked { .. } => self.pieces += 1,
            Event::Cleared(clear) => self.rows += u64::from(AttackTable::default().rows(clear)),
            _ => {}
        }
    }
}

impl Attack {
    pub fn add(&mut self, other: Self) {
        self.pieces += other.pieces;
        self.rows += other.rows;
    }

    fn per_piece(self) -> f64 {
        self.rows as f64 / self.pieces.max(1) as f64
    }

    /// Adds its keys to an object.
    pub fn write_into(self, json: &mut Value) {
        json["pieces"] = json!(self.pieces);
        json["attack"] = json!(self.rows);
        json["attack_per_piece"] = json!(self.per_piece());
    }

    pub fn row(self, language: Language) -> (Phrase, String) {
        let gaps = [
            ("rate", language.decimal(self.per_piece(), 3).into()),
            ("rows", self.rows.into()),
            ("count", self.pieces.into()),
        ];
        (Phrase::AttackPerPiece, language.fill(Phrase::AttackOfPieces, &gaps))
    }
}
