//! The window, and drawing frames in it.

use std::time::{Duration, Instant};

use arcade::{App, input::TargetMap, settings::WindowSize};
use arcade_paint::{AppPainter, ClipMaker, FrameTime, FrameTimes};
use ggez::{
    Context, GameResult,
    winit::{self, dpi::PhysicalSize, event::WindowEvent, window::Fullscreen},
};

use crate::renderer::Renderer;

pub struct Window {
    ctx: Context,
    painter: AppPainter,
    clip_maker: ClipMaker,
    renderer: Renderer,
    frame_times: FrameTimes,
    pub shows_frame_times: bool,
    is_full_screen: bool,
    is_typing: bool,
    drawn_at: Instant,
}

impl Window {
    pub fn new(ctx: Context) -> Self {
        Self {
            ctx,
            painter: AppPainter::default(),
            clip_maker: ClipMaker::default(),
            renderer: Renderer::default(),
            frame_times: FrameTimes::default(),
            shows_frame_times: false,
            is_full_screen: false,
            is_typing: false,
            drawn_at: Instant::now(),
        }
    }

    /// `updating` is the time that the arcade has taken since the last frame.
    pub fn draw(&mut self, app: &mut App, updating: Duration) -> GameResult {
        let start = Instant::now();
        self.clip_maker.work(app, || start.elapsed());
        let elapsed = start - std::mem::replace(&mut self.drawn_at, start);
        self.painter.set_density(self.native().scale_factor() as f32);
        self.painter.paint(app, self.image_size(), elapsed);
        let work = updating + start.elapsed();

        if self.shows_frame_times {
            self.painter.add_frame_times(&self.frame_times);
        }
        let painted = Instant::now();
        self.renderer.present(&mut self.ctx, self.painter.frame())?;
        self.frame_times.record(FrameTime { work, present: painted.elapsed() });
        Ok(())
    }

    /// Whether the next frame will differ even if the arcade stands still.
    pub fn is_moving(&self) -> bool {
        self.painter.frame().is_moving
    }

    /// What could be clicked in the last frame.
    pub fn targets(&self) -> &TargetMap {
        &self.painter.frame().targets
    }

    /// A little sooner than the display's period, so that its sync sets the pace where it has one.
    pub fn next_frame_at(&self) -> Instant {
        let monitor = self.native().current_monitor();
        let millihertz = monitor.and_then(|monitor| monitor.refresh_rate_millihertz());
        self.drawn_at + Duration::from_secs(940) / millihertz.unwrap_or(0).max(60_000)
    }

    pub fn set_full_screen(&mut self, wanted: bool) {
        if std::mem::replace(&mut self.is_full_screen, wanted) != wanted {
            self.native().set_fullscreen(wanted.then_some(Fullscreen::Borderless(None)));
        }
    }

    /// An input method, such as Telex, would hold back the keys of a game.
    pub fn set_typing(&mut self, wanted: bool) {
        if std::mem::replace(&mut self.is_typing, wanted) != wanted {
            self.native().set_ime_allowed(wanted);
        }
    }

    /// Makes ggez fit its images to the window.
    pub fn resize(&mut self, mut event: WindowEvent) {
        let mut id = self.native().id();
        ggez::event::process_window_event(&mut self.ctx, &mut id, &mut event);
    }

    /// Its size, unless it fills the screen.
    pub fn chosen_size(&self) -> Option<WindowSize> {
        // The window itself cannot be asked once it has been destroyed.
        let size = PhysicalSize::<u32>::from(self.image_size());
        let size = size.to_logical::<u32>(self.native().scale_factor());
        (!self.is_full_screen && !self.native().is_maximized())
            .then(|| WindowSize::nearest(size.width, size.height))
    }

    pub fn native(&self) -> &winit::window::Window {
        self.ctx.gfx.window()
    }

    /// The size of what is drawn, which lags the window's during a resize.
    fn image_size(&self) -> [u32; 2] {
        [self.ctx.gfx.frame().width(), self.ctx.gfx.frame().height()]
    }
}
