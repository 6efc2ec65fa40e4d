//! An [`App`] with a home of its own, and the means to work it.

use std::{
    fs,
    path::{Path, PathBuf},
    rc::Rc,
    thread,
    time::{Duration, Instant},
};

use arcade::{
    App, GameId, StageView,
    catalogue::Setup,
    input::{Input, Key, Target, Trigger},
    page::{Item, Page},
    stage::Player,
    store::{Home, Records, Store},
    text::{Language, Phrase},
};
use grid_core::Pos;
use tempfile::TempDir;

/// Just over a tick, so that each frame holds one.
pub const FRAME: Duration = Duration::from_nanos(16_666_667);

pub struct Cabinet {
    pub app: App,
    pub home: Home,
    /// Deletes the home when the last cabinet that uses it is gone.
    folder: Option<Rc<TempDir>>,
}

impl Cabinet {
    pub fn new() -> Self {
        Self::prepared(|_| {})
    }

    /// Opens once `prepare` has put files in the home.
    pub fn prepared(prepare: impl FnOnce(&Home)) -> Self {
        let folder = TempDir::new().unwrap();
        let home = Home::at(folder.path());
        prepare(&home);
        Self { folder: Some(Rc::new(folder)), ..Self::at(home) }
    }

    pub fn at(home: Home) -> Self {
        Self { app: App::new(home.clone(), Some(Language::English)), home, folder: None }
    }

    pub fn playing(setup: &Rc<dyn Setup>) -> Self {
        let mut cabinet = Self::new();
        cabinet.start(setup, 1);
        cabinet
    }

    /// Another copy of the program, on the same home.
    pub fn second_copy(&self) -> Self {
        Self { folder: self.folder.clone(), ..Self::at(self.home.clone()) }
    }

    /// Closes the program and opens it again.
    pub fn reopen(self) -> Self {
        self.app.close();
        Self { folder: self.folder, ..Self::at(self.home) }
    }

    pub fn start(&mut self, setup: &Rc<dyn Setup>, seed: u64) {
        self.app.start(&**setup, seed, Player::Person).unwrap();
    }

    pub fn press(&mut self, key: Key) {
        self.app.input(Input::Press(Trigger::Key(key)));
    }

    pub fn release(&mut self, key: Key) {
        self.app.input(Input::Release(Trigger::Key(key)));
    }

    pub fn tap(&mut self, key: Key) {
        self.touch(Trigger::Key(key));
    }

    pub fn touch(&mut self, trigger: Trigger) {
        self.app.input(Input::Press(trigger));
        self.app.input(Input::Release(trigger));
    }

    pub fn click(&mut self, cell: Pos) {
        self.app.input(Input::Click(Target::Cell(cell)));
    }

    pub fn wait_frames(&mut self, frames: u32) {
        (0..frames).for_each(|_| self.app.update(FRAME));
    }

    pub fn wait_seconds(&mut self, seconds: u32) {
        self.wait_frames(60 * seconds);
    }

    /// Lets frames pass until something is so, for at most ten minutes of play.
    #[track_caller]
    pub fn wait_until(&mut self, is_so: impl Fn(&Self) -> bool) {
        for _ in 0..60 * 600 {
            if is_so(self) {
                return;
            }
            self.app.update(FRAME);
        }
        panic!("it never came to pass");
    }

    pub fn wait_for_page(&mut self) {
        self.wait_until(|cabinet| cabinet.app.page().is_some());
    }

    /// Waits for the thread that writes files, with no time passing in the game.
    #[track_caller]
    pub fn wait_for_disk<T>(&mut self, found: impl Fn(&Self) -> Option<T>) -> T {
        let start = Instant::now();
        loop {
            self.app.update(Duration::ZERO);
            if let Some(found) = found(self) {
                return found;
            }
            assert!(start.elapsed() < Duration::from_secs(60), "it never came to pass");
            thread::sleep(Duration::from_millis(2));
        }
    }

    #[track_caller]
    pub fn toast(&mut self) -> String {
        self.wait_for_disk(|cabinet| cabinet.app.toast())
    }

    #[track_caller]
    pub fn page(&self) -> &Page {
        self.app.page().expect("a page is open")
    }

    #[track_caller]
    pub fn stage(&self) -> StageView<'_> {
        self.app.stage().expect("a game is on screen")
    }

    pub fn offers(&self, label: Phrase) -> bool {
        self.page().items.iter().any(|item| item.label == say(label))
    }

    #[track_caller]
    pub fn index_of(&self, label: &str) -> usize {
        let Page { items, title, .. } = self.page();
        let index = items.iter().position(|item| item.label == label);
        index.unwrap_or_else(|| panic!("the page `{title}` has no `{label}`"))
    }

    #[track_caller]
    pub fn item(&self, label: Phrase) -> &Item {
        &self.page().items[self.index_of(say(label))]
    }

    /// Clicks these items, one after another.
    #[track_caller]
    pub fn choose(&mut self, labels: &[Phrase]) {
        for &label in labels {
            self.app.input(Input::Click(Target::Item(self.index_of(say(label)))));
        }
    }

    /// The records that are on the disk.
    pub fn records(&self, game: GameId) -> Records {
        Store::new(self.home.clone()).records(game)
    }
}

pub fn say(phrase: Phrase) -> &'static str {
    Language::English.say(phrase)
}

pub fn mode(game: GameId, name: &str) -> Rc<dyn Setup> {
    game.preset(name).unwrap()
}

pub fn level(game: GameId, toml: &str) -> Rc<dyn Setup> {
    game.read_level(toml).unwrap()
}

/// The files of a folder in order, without locks and drafts.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().map(Result::unwrap);
    let shown = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut paths: Vec<_> = shown.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
    paths.sort();
    paths
}

pub fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

pub fn write(path: &Path, text: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}
