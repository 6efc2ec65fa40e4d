//! Ten seconds of a replay, played frame by frame for an animated picture.

use std::time::Duration;

use grid_core::{ReplayError, Ticks};

use crate::{
    input::{Step, ViewerButton},
    play::{self, Watching},
    settings::Settings,
};

/// How long each frame of the picture is shown: three ticks.
pub const CLIP_FRAME: Duration = Duration::from_millis(50);
const LENGTH: Ticks = Ticks::from_secs(10);
const STEP: Ticks = Ticks::from_secs(1);
/// A replay's end stays in sight for so many frames, before the picture starts again.
const LAST_LOOK: u32 = 30;
/// A replay waits while a move is shown, so ten seconds of it can take longer.
const MOST_FRAMES: u32 = 400;

#[derive(Debug)]
pub(crate) struct Clip {
    pub viewer: Box<dyn Watching>,
    start: Ticks,
    frames: u32,
    frames_at_end: u32,
}

impl Clip {
    /// From `start`, or the last ten seconds if fewer follow it.
    pub(crate) fn new(replay_json: &str, start: Ticks) -> Result<Self, ReplayError> {
        let mut clip =
            Self { viewer: play::watch(replay_json)?, start, frames: 0, frames_at_end: 0 };
        clip.rewind();
        Ok(clip)
    }

    /// Its first and its last tick.
    pub(crate) fn span(&self) -> [Ticks; 2] {
        [self.start, (self.start + LENGTH).min(self.viewer.timeline().length)]
    }

    pub(crate) fn shift(&mut self, step: Step) {
        self.start = if step == Step::Back { self.start - STEP } else { self.start + STEP };
        self.rewind();
    }

    pub(crate) fn rewind(&mut self) {
        let length = self.viewer.timeline().length;
        (self.start, self.frames, self.frames_at_end) = (self.start.min(length - LENGTH), 0, 0);
        self.viewer.seek(self.start.0 as f32 / length.0.max(1) as f32);
        if !self.viewer.timeline().running {
            self.viewer.operate(ViewerButton::PlayPause, &mut Vec::new());
        }
    }

    /// Goes on to the next frame, if there is one.
    pub(crate) fn advance(&mut self, settings: &Settings) -> bool {
        self.viewer.update(CLIP_FRAME, settings, &mut Vec::new());
        let (timeline, [_, end]) = (self.viewer.timeline(), self.span());
        self.frames += 1;
        self.frames_at_end += u32::from(!timeline.running);
        let goes_on =
            if end < timeline.length { timeline.now < end } else { self.frames_at_end < LAST_LOOK };
        goes_on && self.frames < MOST_FRAMES
    }

    pub(crate) fn percent_done(&self) -> u32 {
        let [start, end] = self.span();
        (100 * (self.viewer.timeline().now - start).0 / (end - start).0.max(1)).min(99)
    }
}
