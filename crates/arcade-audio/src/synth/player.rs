//! Plays a score, one block at a time.

use super::{block::Block, rate::SampleRate, score::Score, voice::Voice};

/// Room for the voices of the busiest bar, so that playing does not allocate.
const USUAL_VOICES: usize = 32;

/// Notes ring on when the score starts again, so a loop has no gap.
#[derive(Debug)]
pub struct Player {
    score: Score,
    rate: SampleRate,
    next_note: usize,
    /// How far into the score it is, in blocks at the written tempo.
    position: f32,
    tempo: f32,
    voices: Vec<Voice>,
}

impl Player {
    pub fn new(mut score: Score, rate: SampleRate) -> Self {
        score.notes.sort_by(|a, b| a.start.total_cmp(&b.start));
        let voices = Vec::with_capacity(score.notes.len().min(USUAL_VOICES));
        Self { score, rate, next_note: 0, position: 0.0, tempo: 1.0, voices }
    }

    /// Notes come this many times as fast as written, at their own pitch.
    pub fn set_tempo(&mut self, tempo: f32) {
        self.tempo = tempo;
    }

    /// How far into the score it is.
    pub fn seconds(&self) -> f32 {
        self.position * self.rate.block_seconds()
    }

    pub fn is_finished(&self) -> bool {
        self.score.period.is_none()
            && self.next_note == self.score.notes.len()
            && self.voices.is_empty()
    }

    pub fn add_to(&mut self, block: &mut Block) {
        if self.score.period.is_some_and(|period| self.seconds() >= period) {
            (self.next_note, self.position) = (0, 0.0);
        }
        let now = self.seconds();
        while let Some(&note) =
            self.score.notes.get(self.next_note).filter(|note| note.start <= now)
        {
            self.voices.push(Voice::new(note, self.rate));
            self.next_note += 1;
        }
        for voice in &mut self.voices {
            voice.add_to(block);
        }
        self.voices.retain(|voice| !voice.is_finished());
        self.position += self.tempo;
    }
}
