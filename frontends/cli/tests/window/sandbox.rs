//! A display and a home folder of a test's own.

use std::{fs, path::PathBuf, process::Command, time::Duration};

use arcade::{
    App, Platform,
    game_kit::ArcadeGame,
    input::TargetMap,
    store::{Folder, MemoryFiles},
};
use arcade_disk::Home;
use arcade_paint::AppPainter;
use grid_core::Replay;
use tempfile::TempDir;

use crate::{window::Window, x_server::XServer};

pub const USUAL_SIZE: [u16; 2] = [800, 600];

pub struct Sandbox {
    pub x: XServer,
    folder: TempDir,
}

impl Sandbox {
    pub fn new() -> Self {
        let sandbox = Self { x: XServer::start(), folder: TempDir::new().unwrap() };
        // An empty configuration is a machine with no sound device.
        sandbox.write("alsa.conf", "");
        sandbox.write("settings.toml", "[display]\nwindow = \"800x600\"\n");
        sandbox
    }

    pub fn home(&self) -> Home {
        Home::at(self.folder.path())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    /// The program, to be run in the home folder.
    pub fn program(&self, args: &str) -> Command {
        let mut command = self.x.command(env!("CARGO_BIN_EXE_grid-arcade"));
        command
            .args(args.split_whitespace().chain(["--lang", "en"]))
            .current_dir(self.folder.path())
            .env("GRID_ARCADE_HOME", self.folder.path())
            .env("XDG_RUNTIME_DIR", self.folder.path())
            .env("ALSA_CONFIG_PATH", self.path("alsa.conf"))
            .env("WINIT_X11_SCALE_FACTOR", "1")
            // Lets the driver of a real graphics card draw to Xvfb.
            .env("MESA_VK_WSI_DEBUG", "sw")
            .env_remove("WAYLAND_DISPLAY");
        command
    }

    pub fn open(&self, args: &str) -> Window<'_> {
        self.open_with(&mut self.program(args))
    }

    pub fn open_with(&self, program: &mut Command) -> Window<'_> {
        Window::open(&self.x, program)
    }

    /// The replay of the one finished game, verified.
    pub fn finished<G: ArcadeGame>(&self) -> Option<Replay<G>> {
        only(self.replays(Folder::Replays))
    }

    /// The replay of the one suspended game, verified.
    pub fn suspended<G: ArcadeGame>(&self) -> Option<Replay<G>> {
        only(self.replays(Folder::Saves))
    }

    /// Every game in a folder, verified.
    pub fn replays<G: ArcadeGame>(&self, folder: Folder) -> Vec<Replay<G>> {
        let read = |json: String| {
            let replay = Replay::from_json(&json).unwrap();
            replay.verify().unwrap();
            replay
        };
        self.stored_games(folder).into_iter().map(read).collect()
    }

    /// The text of every game in a folder.
    pub fn stored_games(&self, folder: Folder) -> Vec<String> {
        let entries = fs::read_dir(self.home().folder(folder)).into_iter().flatten();
        let paths = entries.map(|entry| entry.unwrap().path());
        let files = paths.filter(|path| path.extension() == Some("json".as_ref()));
        files.filter_map(|path| fs::read_to_string(path).ok()).collect()
    }

    /// Where things are in the window, worked out from a second arcade that `prepare` brings to the
    /// same screen.
    pub fn layout(&self, pixels: [u16; 2], prepare: impl FnOnce(&mut App)) -> TargetMap {
        self.dense_layout(pixels, 1.0, prepare)
    }

    /// The same, on a display with so many pixels to a logical one.
    pub fn dense_layout(
        &self,
        pixels: [u16; 2],
        density: f32,
        prepare: impl FnOnce(&mut App),
    ) -> TargetMap {
        let mut twin = App::new(Platform::repeatable(MemoryFiles::default(), 0), None);
        prepare(&mut twin);
        let mut painter = AppPainter::default();
        painter.set_density(density);
        // The second frame is after the page has slid in.
        for _ in 0..2 {
            painter.paint(&twin, pixels.map(u32::from), Duration::from_secs(1));
        }
        painter.frame().targets.clone()
    }
}

fn only<T>(mut games: Vec<T>) -> Option<T> {
    assert!(games.len() <= 1, "there are {} games", games.len());
    games.pop()
}

pub fn actions<G: ArcadeGame>(replay: &Replay<G>) -> Vec<G::Action> {
    replay.actions().iter().map(|recorded| recorded.action).collect()
}
