//! One tune at a time: pausing it, going on with it, and replacing it.

use arcade::sound::Tune;

use crate::{
    lookup,
    synth::{Block, Fader, Player, Reverb, SILENCE, SampleRate},
};

const DANGER_TEMPO: f32 = 1.25;

/// Each tune has its own reverb, so that its echo stops and starts with it.
#[derive(Debug)]
struct Playing {
    tune: Tune,
    player: Player,
    reverb: Reverb,
}

impl Playing {
    fn new(tune: Tune, rate: SampleRate) -> Self {
        Self {
            tune,
            player: Player::new(lookup::tune_score(tune), rate),
            reverb: Reverb::large_room(rate),
        }
    }

    fn is_finished(&self) -> bool {
        self.player.is_finished() && self.reverb.is_silent()
    }
}

/// Plays the tune that is wanted, as soon as any other has faded out.
#[derive(Debug)]
pub struct MusicChannel {
    rate: SampleRate,
    current: Option<Playing>,
    /// Its notes are read when it is asked for, so that filling a buffer never has to read them.
    next: Option<Playing>,
    is_paused: bool,
    tempo: f32,
    gain: f32,
    fader: Fader,
}

impl MusicChannel {
    pub fn new(rate: SampleRate) -> Self {
        Self {
            rate,
            current: None,
            next: None,
            is_paused: false,
            tempo: 1.0,
            gain: 1.0,
            fader: Fader::new(0.0, rate),
        }
    }

    pub fn set_tune(&mut self, tune: Option<Tune>) {
        self.is_paused = tune.is_none();
        // Danger hurries the game's music from where it is.
        let (tune, tempo) = match tune {
            Some(Tune::Danger(game)) => (Some(Tune::Game(game)), DANGER_TEMPO),
            other => (other, 1.0),
        };
        self.tempo = tempo;
        let latest = self.next.as_ref().or(self.current.as_ref()).map(|playing| playing.tune);
        if let Some(tune) = tune.filter(|&tune| Some(tune) != latest) {
            self.next = Some(Playing::new(tune, self.rate));
        }
    }

    pub fn set_gain(&mut self, gain: f32) {
        self.gain = gain;
    }

    pub fn is_silent(&self) -> bool {
        let is_over = self.next.is_none() && self.current.as_ref().is_none_or(Playing::is_finished);
        self.fader.is_closed() && (is_over || self.is_paused || self.gain == 0.0)
    }

    pub fn add_to(&mut self, mix: &mut Block) {
        if self.is_silent() {
            return;
        }
        if self.fader.is_closed() && self.next.is_some() {
            self.current = self.next.take();
        }
        let Some(current) = &mut self.current else { return };
        let mut block = SILENCE;
        current.player.set_tempo(self.tempo);
        current.player.add_to(&mut block);
        current.reverb.process(&mut block);
        let is_leaving = self.is_paused || self.next.is_some() || current.is_finished();
        self.fader.add(&block, if is_leaving { 0.0 } else { self.gain }, mix);
    }
}
