//! The loop: wait, let time pass, hand on what the player did, draw.

use std::{
    io,
    ops::ControlFlow,
    time::{Duration, Instant},
};

use arcade::{App, input::Input};
use ratatui::crossterm::event::Event;

use crate::{
    console::Console,
    inbox::Inbox,
    input::{Chord, Keyboard, Pointer},
    paint::Depth,
    screen::{Fit, Screen},
};

const GAME_FRAME: Duration = Duration::from_micros(16_667);
const DEMO_FRAME: Duration = Duration::from_millis(50);
/// How often a still picture wakes to look for signals and notices.
const DOZE: Duration = Duration::from_millis(200);

pub struct Frontend<'a> {
    app: &'a mut App,
    console: Console,
    screen: Screen,
    keyboard: Keyboard,
    pointer: Pointer,
    fit: Fit,
    /// Whether something has happened since the last frame.
    stale: bool,
}

impl<'a> Frontend<'a> {
    pub fn new(app: &'a mut App, console: Console) -> Self {
        Self {
            app,
            console,
            screen: Screen::new(Depth::of_terminal()),
            keyboard: Keyboard::default(),
            pointer: Pointer::default(),
            fit: Fit::All,
            stale: true,
        }
    }

    pub fn run(mut self, inbox: &Inbox) -> io::Result<()> {
        let mut woke = Instant::now();
        while !self.app.is_quitting() && !inbox.is_closed() {
            if self.stale {
                self.draw()?;
            }
            let events = inbox.wait(self.frame_time().saturating_sub(woke.elapsed()))?;
            // Time passes first, so that a game is not charged for the wait before it resumed.
            let now = Instant::now();
            self.pass(now - woke);
            woke = now;
            if events.into_iter().try_for_each(|event| self.handle(event)).is_break() {
                break;
            }
        }
        Ok(())
    }

    fn frame_time(&self) -> Duration {
        match self.app.page() {
            _ if !self.app.is_moving() => DOZE,
            Some(_) => DEMO_FRAME,
            None => GAME_FRAME,
        }
    }

    fn pass(&mut self, elapsed: Duration) {
        let (was_moving, toast) = (self.app.is_moving(), self.app.toast());
        self.app.update(elapsed);
        // A terminal has no speaker.
        self.app.take_sounds().for_each(drop);
        self.stale |= was_moving || toast != self.app.toast();
    }

    fn handle(&mut self, event: Event) -> ControlFlow<()> {
        match event {
            Event::Key(key) => match Chord::of(key) {
                Some(Chord::Quit) => return ControlFlow::Break(()),
                Some(Chord::Redraw) => self.redraw(),
                None => self.keyboard.read(key).into_iter().for_each(|input| self.send(input)),
            },
            Event::Mouse(mouse) => {
                if let Some(input) = self.pointer.read(mouse, self.screen.regions()) {
                    self.send(input);
                }
            }
            Event::FocusLost => self.interrupt(),
            Event::FocusGained => self.send(Input::Return),
            Event::Resize(..) => self.redraw(),
            _ => {}
        }
        ControlFlow::Continue(())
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
        let (mut frame, fit) = self.screen.draw(self.app, size);
        if fit != Fit::All && self.app.is_moving() {
            self.interrupt();
            (frame, _) = self.screen.draw(self.app, size);
        } else if fit == Fit::All && self.fit != Fit::All {
            self.app.input(Input::Return);
        }
        (self.fit, self.stale) = (fit, false);
        self.console.show(frame)
    }
}
