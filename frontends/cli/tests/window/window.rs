//! The running program, as a player handles it.

use std::{
    collections::HashSet,
    process::{Child, Command, ExitStatus},
    thread::sleep,
    time::Duration,
};

use arcade::input::{Target, TargetMap};

use crate::{
    waiting::{signal, wait_for, wait_for_exit},
    x_server::XServer,
};

pub struct Window<'a> {
    x: &'a XServer,
    program: Child,
    pub id: String,
}

impl<'a> Window<'a> {
    /// Returns once the window has drawn its first frame, and has the focus.
    pub fn open(x: &'a XServer, program: &mut Command) -> Self {
        let mut window = Self { x, program: program.spawn().unwrap(), id: String::new() };
        window.id = wait_for("the window", || {
            assert!(window.is_running(), "the program ended before it showed a window");
            let found = x.xdotool("search --onlyvisible --name ^Grid.Arcade");
            found.lines().next().map(String::from)
        });
        wait_for("a picture", || {
            (window.screenshot().chunks(4).collect::<HashSet<_>>().len() > 100).then_some(())
        });
        x.xdotool(&format!("windowfocus --sync {}", window.id));
        window
    }

    /// Taps keys, by their X names.
    pub fn keys(&self, keys: &str) {
        self.x.xdotool(&format!("key {keys}"));
    }

    pub fn click(&self, layout: &TargetMap, target: Target) {
        self.x.xdotool(&format!("{} click 1", self.pointer_to(layout, target)));
    }

    pub fn press(&self, layout: &TargetMap, target: Target) {
        self.x.xdotool(&format!("{} mousedown 1", self.pointer_to(layout, target)));
    }

    pub fn drag(&self, layout: &TargetMap, from: Target, to: Target) {
        let (from, to) = (self.pointer_to(layout, from), self.pointer_to(layout, to));
        self.x.xdotool(&format!("{from} mousedown 1 {to} mouseup 1"));
    }

    pub fn wait_until_still(&self) {
        wait_for("the picture to stand still", || {
            let before = self.screenshot();
            sleep(Duration::from_millis(800));
            (self.screenshot() == before).then_some(())
        });
    }

    pub fn is_running(&mut self) -> bool {
        self.program.try_wait().unwrap().is_none()
    }

    /// Leaves a game by its menu, and then the program by its own.
    pub fn quit_from_game(self) {
        self.keys("Escape Up Return Escape Return");
        assert!(self.wait_for_exit().success());
    }

    /// As logging out does.
    pub fn terminate(mut self) {
        self.signal("TERM");
        assert!(self.wait_for_exit().success(), "the program failed");
    }

    pub fn signal(&mut self, names: &str) {
        signal(&mut self.program, names);
    }

    pub fn wait_for_exit(mut self) -> ExitStatus {
        wait_for_exit(&mut self.program)
    }

    fn pointer_to(&self, layout: &TargetMap, target: Target) -> String {
        let [x, y] =
            layout.point_of(target).unwrap_or_else(|| panic!("{target:?} is not on the screen"));
        format!("mousemove --window {} {x:.0} {y:.0}", self.id)
    }

    /// The pixels, without the header and its colour table.
    pub fn screenshot(&self) -> Vec<u8> {
        const HEADER: usize = 4096;
        self.dump().get(HEADER..).unwrap_or_default().to_vec()
    }

    /// The picture as a file, which `xwud -in` shows.
    pub fn dump(&self) -> Vec<u8> {
        let output = self.x.command("xwd").args(["-silent", "-id", &self.id]).output();
        output.expect("xwd is needed; scripts/test installs it").stdout
    }
}

/// This is `kill -9`.
impl Drop for Window<'_> {
    fn drop(&mut self) {
        let _ = self.program.kill();
        let _ = self.program.wait();
    }
}
