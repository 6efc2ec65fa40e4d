//! The animations of a page. Those of a board are kept by `arcade`.

use std::time::Duration;

use arcade::{App, menu::Layout};

const ONE_FRAME: Duration = Duration::from_millis(16);
/// Clouds do not leap after a sleep.
const LONGEST_FRAME: Duration = Duration::from_millis(100);
const SCROLL_EASING_PER_SECOND: f32 = 18.0;

#[derive(Debug, Default)]
pub struct PageMotion {
    /// Its depth and layout tell one page from the next.
    page: Option<(usize, Layout)>,
    age: Duration,
    /// The time that scrolling has had since the last frame.
    elapsed: Duration,
    /// `None` until the page has been laid out, so that it opens at its focus.
    scroll: Option<f32>,
    /// It goes on from page to page.
    scenery_time: Duration,
    is_reduced: bool,
    is_moving: bool,
}

impl PageMotion {
    pub fn advance(&mut self, app: &App, elapsed: Duration) {
        let page = app.page().map(|page| (app.depth(), page.layout));
        if page == self.page {
            // A still screen is not redrawn, so the time since its last frame does not count.
            self.elapsed = if self.is_moving { elapsed } else { elapsed.min(ONE_FRAME) };
            self.age = self.age.saturating_add(elapsed);
        } else {
            *self =
                Self { page, age: ONE_FRAME, scenery_time: self.scenery_time, ..Self::default() };
        }
        if app.is_moving() && !app.settings().reduced_motion {
            self.scenery_time += elapsed.min(LONGEST_FRAME);
        }
        (self.is_reduced, self.is_moving) = (app.settings().reduced_motion, false);
    }

    /// Whether anything that this frame asked for is still under way.
    pub fn is_moving(&self) -> bool {
        self.is_moving
    }

    /// How far the page is through an animation that began when it opened, from 0 to 1.
    pub fn progress(&mut self, length: Duration) -> f32 {
        let running = self.age < length && !self.is_reduced;
        self.is_moving |= running;
        if running { self.age.div_duration_f32(length) } else { 1.0 }
    }

    pub fn scenery_seconds(&self) -> f32 {
        self.scenery_time.as_secs_f32()
    }

    pub fn scroll(&self) -> f32 {
        self.scroll.unwrap_or(0.0)
    }

    /// Puts the scroll where a finger has it.
    pub fn scroll_to(&mut self, scroll: f32) -> f32 {
        *self.scroll.insert(scroll)
    }

    /// Eases the scroll towards `wanted`, and returns where it has got to.
    pub fn scroll_towards(&mut self, wanted: f32) -> f32 {
        let behind = self.scroll.map_or(0.0, |scroll| scroll - wanted)
            * (-SCROLL_EASING_PER_SECOND * self.elapsed.as_secs_f32()).exp();
        let gliding = behind.abs() > 0.5 && !self.is_reduced;
        self.is_moving |= gliding;
        *self.scroll.insert(if gliding { wanted + behind } else { wanted })
    }
}
