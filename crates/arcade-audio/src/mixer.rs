//! Music and effects, added together and kept from clipping.

use arcade::sound::{Effect, Tune, Volume};

use crate::{
    effects_channel::EffectsChannel,
    music_channel::MusicChannel,
    synth::{BLOCK_FRAMES, Block, Frame, Limiter, SILENCE, SampleRate},
};

/// All that is sounding. Time passes for it only as it fills buffers.
///
/// ```
/// use arcade::sound::Effect;
/// use arcade_audio::{Mixer, SampleRate};
///
/// let mut mixer = Mixer::new(SampleRate::nearest(44_100));
/// mixer.play(Effect::Confirm);
/// let mut buffer = [[0.0; 2]; 441];
/// mixer.fill(&mut buffer);
/// assert!(buffer.iter().any(|&[left, _right]| left > 0.01));
/// ```
#[derive(Debug)]
pub struct Mixer {
    rate: SampleRate,
    music: MusicChannel,
    effects: EffectsChannel,
    limiter: Limiter,
    /// The last block that was made. A buffer may end in the middle of it.
    block: Block,
    frames_given: usize,
}

impl Mixer {
    /// A silent mixer, with both volumes at full.
    pub fn new(rate: SampleRate) -> Self {
        Self {
            rate,
            music: MusicChannel::new(rate),
            effects: EffectsChannel::new(rate),
            limiter: Limiter::new(rate),
            block: SILENCE,
            frames_given: BLOCK_FRAMES,
        }
    }

    pub fn rate(&self) -> SampleRate {
        self.rate
    }

    /// Says which tune should be playing. Saying it again changes nothing.
    ///
    /// `None` pauses, and the same tune later goes on from where it was. Another tune starts once
    /// the last has faded out.
    pub fn set_tune(&mut self, tune: Option<Tune>) {
        self.music.set_tune(tune);
    }

    /// Glides to these volumes.
    pub fn set_volumes(&mut self, music: Volume, effects: Volume) {
        self.music.set_gain(gain(music));
        self.effects.set_gain(gain(effects));
    }

    /// Plays an effect over the music.
    pub fn play(&mut self, effect: Effect) {
        self.effects.play(effect);
    }

    /// Whether [`Self::fill`] would give only zeros until something more is asked for.
    pub fn is_silent(&self) -> bool {
        self.makes_only_silence() && self.block[self.frames_given..] == SILENCE[self.frames_given..]
    }

    /// Overwrites a buffer of any length with the next frames.
    pub fn fill(&mut self, mut buffer: &mut [Frame]) {
        while !buffer.is_empty() {
            if self.frames_given == BLOCK_FRAMES {
                (self.block, self.frames_given) = (self.next_block(), 0);
            }
            let count = buffer.len().min(BLOCK_FRAMES - self.frames_given);
            let (filled, rest) = buffer.split_at_mut(count);
            filled.copy_from_slice(&self.block[self.frames_given..][..count]);
            self.frames_given += count;
            buffer = rest;
        }
    }

    /// As [`Self::fill`], for a speaker that takes each channel by itself.
    pub fn fill_apart(&mut self, left: &mut [f32], right: &mut [f32]) {
        let mut frames = vec![[0.0; 2]; left.len()];
        self.fill(&mut frames);
        for ((left, right), frame) in left.iter_mut().zip(right).zip(frames) {
            [*left, *right] = frame;
        }
    }

    fn makes_only_silence(&self) -> bool {
        self.music.is_silent() && self.effects.is_silent() && self.limiter.is_empty()
    }

    fn next_block(&mut self) -> Block {
        let mut mix = SILENCE;
        if self.makes_only_silence() {
            return mix;
        }
        self.music.add_to(&mut mix);
        self.effects.add_to(&mut mix);
        self.limiter.process(mix)
    }
}

/// Squared, so that equal steps of a slider sound about equal.
fn gain(volume: Volume) -> f32 {
    (f32::from(volume.percent()) / f32::from(Volume::MAX)).powi(2)
}
