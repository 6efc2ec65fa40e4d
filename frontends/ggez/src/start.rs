//! Opens the window and runs its event loop.

use std::{
    mem::ManuallyDrop,
    panic::{self, AssertUnwindSafe},
};

use arcade::{
    App,
    settings::{Settings, WindowSize},
};
use ggez::{
    Context, ContextBuilder, GameResult,
    conf::{Backend, WindowMode, WindowSetup},
    winit::{dpi::LogicalSize, event_loop::EventLoop, window::Icon},
};
use grid_core::Size;

use crate::{error::WindowError, event_loop::EventHandler, last_save, window::Window};

const ICON_SIDE: u32 = 64;

/// Runs the arcade in a window until the player quits.
///
/// It closes the arcade itself, because some endings never return from here:
/// Cmd-Q on macOS, and losing the X server.
pub fn run(app: App, mute: bool) -> Result<(), WindowError> {
    #[cfg(windows)]
    let _ = crate::console::close_if_own();

    let settings = app.settings().clone();
    last_save::hold(app);
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        let (ctx, event_loop) = open(&settings)?;
        let handler = EventHandler::new(Window::new(ctx), mute, event_loop.create_proxy());
        // wgpu aborts if it is dropped by a panic in mid-frame, and that would lose the save.
        let mut handler = ManuallyDrop::new(handler);
        event_loop.run_app(&mut *handler).map_err(WindowError::failed)?;
        Ok(ManuallyDrop::into_inner(handler).outcome?)
    }));
    last_save::close();
    outcome.map_err(WindowError::from_panic)?
}

fn open(settings: &Settings) -> GameResult<(Context, EventLoop<()>)> {
    let logical = |size: Size| LogicalSize::new(f32::from(size.width), f32::from(size.height));
    let (ctx, event_loop) = ContextBuilder::new("grid-arcade", "")
        .with_conf_file(false)
        .backend(Backend::OnlyPrimary)
        .window_setup(WindowSetup::default().title("Grid Arcade"))
        .window_mode(WindowMode {
            logical_size: Some(logical(settings.window.get())),
            resizable: true,
            ..WindowMode::default()
        })
        .build()?;

    let icon = arcade_paint::logo_pixels(ICON_SIDE);
    let window = ctx.gfx.window();
    window.set_window_icon(Icon::from_rgba(icon, ICON_SIDE, ICON_SIDE).ok());
    window.set_min_inner_size(Some(logical(WindowSize::MIN)));
    // An input method would take keys to compose letters: Telex makes one `á` of A and S.
    window.set_ime_allowed(false);
    Ok((ctx, event_loop))
}
