//! An overlay that shows how long frames take.

use std::{collections::VecDeque, time::Duration};

use arcade::palette::{GOLD, MUTED, WELL};

use crate::canvas::{Canvas, Faded, Rect, TextStyle, Theme};

/// A minute at 60 frames a second.
const KEPT: usize = 3600;
const CHARTED: usize = 120;
/// The top of the chart: an eighth of a frame at 60 Hz, which is the budget for our own work.
const BUDGET: Duration = Duration::from_micros(2083);

/// The times of recent frames, as the frontend measured them.
#[derive(Debug, Default)]
pub struct FrameTimes {
    frames: VecDeque<FrameTime>,
}

#[derive(Clone, Copy, Debug)]
pub struct FrameTime {
    /// Updating the arcade and painting it.
    pub work: Duration,
    /// Handing it to the GPU, which includes waiting for the display.
    pub present: Duration,
}

impl FrameTimes {
    pub fn record(&mut self, frame: FrameTime) {
        if self.frames.len() == KEPT {
            self.frames.pop_front();
        }
        self.frames.push_back(frame);
    }

    pub(crate) fn paint(&self, canvas: &mut Canvas) {
        canvas.begin_layer();
        canvas.theme = Theme::ARCADE;
        let panel = Rect::new(8.0, 8.0, 300.0, 104.0);
        canvas.rounded(panel, 8.0, WELL.faded(0.9));
        let mut inside = panel.inset(10.0);
        let heading = format!("{} frames: median / 99% / most, in ms", self.frames.len());
        canvas.text(&heading, inside.cut_top(16.0), TextStyle::regular(12.0).colour(MUTED));
        canvas.text(
            &self.row("work", |frame| frame.work),
            inside.cut_top(18.0),
            TextStyle::bold(13.0),
        );
        canvas.text(
            &self.row("present", |frame| frame.present),
            inside.cut_top(18.0),
            TextStyle::bold(13.0),
        );
        let recent = self.frames.iter().skip(self.frames.len().saturating_sub(CHARTED));
        for (frame, mut column) in recent.zip(inside.columns(CHARTED, 0.0)) {
            let share = frame.work.div_duration_f32(BUDGET).min(1.0);
            canvas.fill(column.cut_bottom(column.h * share), GOLD);
        }
    }

    fn row(&self, name: &str, time: fn(&FrameTime) -> Duration) -> String {
        let mut times: Vec<_> = self.frames.iter().map(time).collect();
        times.sort_unstable();
        let [median, high, most] = [50, 99, 100].map(|percent| {
            let rank = (times.len() * percent).div_ceil(100).saturating_sub(1);
            times.get(rank).map_or(0.0, |time| time.as_secs_f64() * 1e3)
        });
        format!("{name}  {median:.2} / {high:.2} / {most:.2}")
    }
}
