//! The event loop. It is ours and not ggez's, so that it can sleep while nothing moves.

use std::{
    mem,
    sync::Arc,
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use arcade::{
    App, Request,
    input::{Input, PadEvent},
};
use arcade_socket::DesktopSocket;
use ggez::{
    GameResult,
    winit::{
        application::ApplicationHandler,
        event::{StartCause, WindowEvent},
        event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy},
        window::WindowId,
    },
};

use crate::{
    devices::{Devices, Gamepads, Intent},
    exchange::Exchange,
    last_save,
    presence::Presence,
    signals,
    speaker::Speaker,
    window::Window,
};

/// How often a still window looks for notices, signals and new gamepads.
const IDLE_POLL: Duration = Duration::from_millis(200);
/// How often it looks with a gamepad, or in a room.
const BUSY_POLL: Duration = Duration::from_millis(16);

pub struct EventHandler {
    window: Window,
    speaker: Speaker,
    devices: Devices,
    gamepads: Gamepads,
    exchange: Exchange,
    socket: DesktopSocket,
    presence: Presence,
    /// Whether something has changed since the last frame.
    needs_frame: bool,
    toast: Option<String>,
    updated_at: Instant,
    /// The time spent on updates since the last frame.
    updating: Duration,
    asked_to_end: Arc<AtomicBool>,
    pub outcome: GameResult,
}

impl EventHandler {
    pub fn new(window: Window, mute: bool, waker: EventLoopProxy<()>) -> Self {
        let asked_to_end = Arc::default();
        // Without a handler, a signal costs only what was played since the last autosave.
        let _ = signals::watch(&asked_to_end);
        Self {
            window,
            speaker: Speaker::new(mute),
            devices: Devices::default(),
            gamepads: Gamepads::open(),
            exchange: Exchange::default(),
            socket: DesktopSocket::new(move || _ = waker.send_event(())),
            presence: Presence::new(cfg!(target_os = "macos")),
            needs_frame: true,
            toast: None,
            updated_at: Instant::now(),
            updating: Duration::ZERO,
            asked_to_end,
            outcome: Ok(()),
        }
    }

    /// Brings the arcade up to the present.
    fn update(&mut self, app: &mut App) {
        let now = Instant::now();
        let elapsed = now - mem::replace(&mut self.updated_at, now);
        self.needs_frame |= self.socket.follow(app.socket()) || app.is_moving();
        app.update(elapsed);
        for input in self.gamepads.poll(elapsed) {
            // Every program hears a gamepad, also those in the background.
            let is_plugging = matches!(input, Input::Pad(_, PadEvent::Found | PadEvent::Lost));
            if is_plugging || self.presence.is_attended() {
                app.input_over(input, self.window.targets());
                self.needs_frame = true;
            }
        }
        self.needs_frame |= app.is_moving();
        self.updating += now.elapsed();
    }

    fn handle(&mut self, app: &mut App, event: WindowEvent) {
        let coming_or_going = self.presence.read(&event).map(Intent::Input);
        let intents = self.devices.read(&event, self.window.native().scale_factor());
        for intent in coming_or_going.into_iter().chain(intents) {
            // Time that passed before a key press must not be charged to what follows it.
            self.update(app);
            self.act(app, intent);
        }
        match event {
            WindowEvent::Resized(size) if size.width > 0 && size.height > 0 => {
                self.window.resize(event);
                self.needs_frame = true;
            }
            WindowEvent::DroppedFile(path) => {
                arcade_disk::open_dropped(app, &path);
                self.needs_frame = true;
            }
            WindowEvent::Occluded(false) => self.needs_frame = true,
            WindowEvent::RedrawRequested if self.presence.is_visible() && self.outcome.is_ok() => {
                self.update(app);
                self.outcome = self.window.draw(app, mem::take(&mut self.updating));
                self.needs_frame = self.window.is_moving() || app.is_moving();
            }
            _ => {}
        }
    }

    fn act(&mut self, app: &mut App, intent: Intent) {
        match intent {
            Intent::Input(input) => app.input_over(input, self.window.targets()),
            Intent::Point(id, action) => {
                let hovered = app.hovered();
                app.point(id, action, self.window.targets());
                // A still picture need not be drawn for every pixel that the mouse passes.
                if self.devices.is_hovering(id, action) && app.hovered() == hovered {
                    return;
                }
            }
            Intent::Paste if app.takes_paste() => self.exchange.carry_out(app, Request::Paste),
            Intent::Paste => {}
            Intent::ToggleFrameTimes => self.window.shows_frame_times ^= true,
            Intent::ToggleFullScreen => {
                self.remember_size(app);
                app.toggle_full_screen();
            }
        }
        self.needs_frame = true;
    }

    /// Makes the speaker and the window follow the arcade, and says when to wake.
    fn follow(&mut self, app: &mut App) -> Instant {
        self.update(app);
        self.socket.send_requests(app.socket());
        self.speaker.follow(app);
        self.needs_frame |= self.exchange.follow(app);
        self.window.set_typing(app.is_typing());
        self.window.set_full_screen(app.settings().full_screen);
        self.needs_frame |= mem::replace(&mut self.toast, app.toast()) != self.toast;

        let now = Instant::now();
        if self.needs_frame && self.presence.is_visible() {
            match self.window.next_frame_at() {
                later if later > now => return later,
                // Wayland does not say that a window is hidden, but it holds this request back.
                _ => self.window.native().request_redraw(),
            }
        }
        let is_busy = self.gamepads.any_connected() || app.socket().is_in_use();
        now + if is_busy { BUSY_POLL } else { IDLE_POLL }
    }

    fn remember_size(&self, app: &mut App) {
        if let Some(size) = self.window.chosen_size().filter(|_| self.presence.is_visible()) {
            app.remember_window_size(size);
        }
    }
}

impl ApplicationHandler for EventHandler {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    /// Signals are looked at here, so that the events that came before one are still read.
    fn new_events(&mut self, event_loop: &ActiveEventLoop, _: StartCause) {
        if self.asked_to_end.load(Ordering::Relaxed) {
            event_loop.exit();
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::RedrawRequested if event_loop.exiting() => {}
            _ => last_save::with_app(|app| self.handle(app, event)),
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        last_save::with_app(|app| {
            if event_loop.exiting() || app.is_quitting() || self.outcome.is_err() {
                event_loop.exit();
            } else {
                event_loop.set_control_flow(ControlFlow::WaitUntil(self.follow(app)));
            }
        });
    }

    /// After Cmd-Q, macOS ends the process as soon as this returns.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        last_save::with_app(|app| {
            self.remember_size(app);
            app.leave_room();
            self.socket.send_requests(app.socket());
        });
        last_save::close();
    }
}
