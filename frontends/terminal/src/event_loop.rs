//! The loop: wait, let time pass, hand on what the player did, draw.

use std::{
    io, thread,
    time::{Duration, Instant},
};

use arcade::{App, Request, input::Input};
use arcade_disk::Home;
use arcade_socket::DesktopSocket;

use crate::{
    console::{
        self, Console, Signals,
        job_control::{self, Stop},
    },
    error::Error,
    events::{Event, EventReader},
    frame::{Fit, FramePainter},
    input::{Chord, Keyboard, send_mouse},
    paint::Depth,
};

const GAME_FRAME: Duration = Duration::from_micros(16_667);
const DEMO_FRAME: Duration = Duration::from_millis(50);
/// How often a still picture wakes to look for signals and notices.
const IDLE_WAKE: Duration = Duration::from_millis(200);
/// The longest that a slow disk can hold up Ctrl-Z.
const TIME_TO_SAVE: Duration = Duration::from_secs(3);

/// Runs the arcade until the player quits, a signal asks it to end, or the terminal goes away.
/// The terminal is left as it was found. The caller closes the app, which suspends the game.
///
/// # Errors
///
/// If there is no usable terminal, or it fails.
pub fn run(app: &mut App) -> Result<(), Error> {
    // Signals are caught first, so that none can strike while the terminal is half set up.
    let signals = Signals::catch()?;
    let events = EventReader::new()?;
    let console = Console::open()?;
    match EventLoop::new(app, console, signals, events).run() {
        Err(_) if !console::is_attached() => Ok(()),
        result => Ok(result?),
    }
}

/// How the player asked to leave the terminal.
enum Leave {
    Quit,
    Suspend,
}

struct EventLoop<'a> {
    app: &'a mut App,
    console: Console,
    signals: Signals,
    events: EventReader,
    socket: DesktopSocket,
    painter: FramePainter,
    keyboard: Keyboard,
    fit: Fit,
    /// Whether something has happened since the last frame.
    stale: bool,
    /// The moment up to which the app has been told of the time.
    updated: Instant,
}

impl<'a> EventLoop<'a> {
    fn new(app: &'a mut App, console: Console, signals: Signals, events: EventReader) -> Self {
        Self {
            app,
            console,
            signals,
            socket: DesktopSocket::new(events.wake_function()),
            events,
            painter: FramePainter::new(Depth::of_terminal()),
            keyboard: Keyboard::default(),
            fit: Fit::All,
            stale: true,
            updated: Instant::now(),
        }
    }

    fn run(mut self) -> io::Result<()> {
        while !self.app.is_quitting() && !self.must_end() {
            if self.signals.resized.take() {
                self.redraw();
            }
            self.take_requests()?;
            if self.stale {
                self.draw()?;
            }
            let wake_at = self.next_wake();
            let events = self.events.read(wake_at - Instant::now())?;
            let now = Instant::now();
            if self.signals.continued.take() {
                self.come_back()?;
            } else if self.signals.stop.take() {
                self.suspend(Stop::Process)?;
            } else {
                // Time passes first, so that a game is not charged for the wait before it resumed.
                self.update(now);
                if events.is_empty() {
                    self.keyboard.expire(now).into_iter().for_each(|input| self.send(input));
                }
                match events.into_iter().find_map(|event| self.handle(event)) {
                    Some(Leave::Quit) => break,
                    Some(Leave::Suspend) => self.suspend(Stop::Job)?,
                    None => {}
                }
            }
        }
        self.app.leave_room();
        self.socket.send_requests(self.app.socket());
        Ok(())
    }

    fn take_requests(&mut self) -> io::Result<()> {
        self.socket.send_requests(self.app.socket());
        while let Some(request) = self.app.take_request() {
            match request {
                Request::Copy(text) => self.console.copy(&text)?,
                Request::Save { name, bytes } => {
                    arcade_disk::download(self.app, &Home::locate(), &name, &bytes);
                }
                // The terminal's menus do not offer these.
                Request::Paste | Request::PickFile => {}
            }
            self.stale = true;
        }
        Ok(())
    }

    fn must_end(&self) -> bool {
        self.signals.end.is_raised() || !console::is_attached()
    }

    fn next_wake(&mut self) -> Instant {
        let is_in_room = self.app.socket().is_in_use();
        let frame_time = match self.app.page() {
            _ if is_in_room => GAME_FRAME,
            _ if !self.app.is_moving() => IDLE_WAKE,
            Some(_) => DEMO_FRAME,
            None => GAME_FRAME,
        };
        let next_frame = self.updated + frame_time;
        self.keyboard.deadline().map_or(next_frame, |deadline| deadline.min(next_frame))
    }

    fn update(&mut self, now: Instant) {
        let (was_moving, toast) = (self.app.is_moving(), self.app.toast());
        self.stale |= self.socket.follow(self.app.socket());
        self.app.update(now - self.updated);
        self.updated = now;
        // A terminal has no speaker.
        self.app.take_sounds().for_each(drop);
        self.stale |= was_moving || self.app.is_moving() || toast != self.app.toast();
    }

    fn handle(&mut self, event: Event) -> Option<Leave> {
        match event {
            Event::Key(key) => match Chord::of(key) {
                Some(Chord::Quit) => return Some(Leave::Quit),
                Some(Chord::Suspend) if job_control::has_shell() => return Some(Leave::Suspend),
                Some(Chord::Suspend) => self.pause(),
                Some(Chord::Redraw) => self.redraw(),
                None => {
                    let inputs = match self.app.is_typing() {
                        true => self.keyboard.read_text(key),
                        false => self.keyboard.read(key, self.updated),
                    };
                    inputs.into_iter().for_each(|input| self.send(input));
                }
            },
            Event::Mouse(_) if self.fit == Fit::Nothing => {}
            Event::Mouse(mouse) => {
                send_mouse(self.app, mouse, self.painter.targets());
                self.stale = true;
            }
            Event::FocusLost => self.interrupt(),
            Event::FocusGained => self.send(Input::Return),
            Event::Resize => self.redraw(),
        }
        None
    }

    /// Pauses, gives the terminal to the shell, and stops until the shell gives it back.
    fn suspend(&mut self, what: Stop) -> io::Result<()> {
        self.console.hand_over();
        self.interrupt();
        self.wait_for_store();
        // Whoever asked for the stop may have called it off by now.
        if !self.signals.continued.take() {
            job_control::stop(what)?;
        }
        self.come_back()
    }

    /// A stopped process may never be continued, and must not keep other copies from the files.
    fn wait_for_store(&mut self) {
        let deadline = Instant::now() + TIME_TO_SAVE;
        // Once the app is interrupted, only the store's work keeps it moving.
        while self.app.is_moving() && Instant::now() < deadline {
            thread::sleep(GAME_FRAME);
            self.app.update(Duration::ZERO);
        }
    }

    /// After a stop of any kind. The game is paused, and is not charged for the time.
    fn come_back(&mut self) -> io::Result<()> {
        self.pause();
        // After SIGSTOP the terminal's modes are still on, even if the shell has it now.
        self.console.hand_over();
        while !job_control::is_in_foreground() {
            if self.must_end() {
                return Ok(());
            }
            thread::sleep(IDLE_WAKE);
        }
        self.signals.stop.take();
        self.signals.continued.take();
        self.updated = Instant::now();
        self.console.take_back()
    }

    /// Pauses a game or a replay. The menus' demos go on.
    fn pause(&mut self) {
        self.interrupt();
        self.send(Input::Return);
    }

    /// Nothing is chosen in a menu that cannot be seen.
    fn send(&mut self, input: Input) {
        if self.fit != Fit::Nothing || matches!(input, Input::Release(_)) {
            self.app.input(input);
            self.stale = true;
        }
    }

    fn interrupt(&mut self) {
        self.keyboard.let_go();
        self.app.input(Input::Interrupt);
        self.stale = true;
    }

    fn redraw(&mut self) {
        self.console.forget();
        self.stale = true;
    }

    fn draw(&mut self) -> io::Result<()> {
        let size = self.console.size()?;
        let (mut frame, fit) = self.painter.draw(self.app, size);
        if fit != Fit::All && self.app.is_moving() {
            self.interrupt();
            (frame, _) = self.painter.draw(self.app, size);
        } else if fit == Fit::All && self.fit != Fit::All {
            self.app.input(Input::Return);
        }
        (self.fit, self.stale) = (fit, false);
        self.console.show(frame)
    }
}
