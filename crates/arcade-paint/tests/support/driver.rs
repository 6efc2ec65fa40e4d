//! Works an arcade that does the same in every run.

use std::{sync::Arc, time::Duration};

use arcade::{
    App, GameId, Platform,
    input::{Input, Key, Target, Trigger},
    menu::Page,
    play::{self, BotKind, Player, Setup},
    store::MemoryFiles,
    text::{Language, Phrase},
};
use arcade_paint::{AppPainter, Frame};
use grid_core::LevelNumber;

use super::{picture::Picture, renderer::Renderer};

/// Just over a tick, so that each frame holds one.
pub const FRAME: Duration = Duration::from_nanos(16_666_667);

#[derive(Debug)]
pub struct Driver {
    pub app: App,
}

impl Driver {
    pub fn new(language: Language) -> Self {
        Self::with_files(MemoryFiles::default(), language)
    }

    pub fn with_files(files: MemoryFiles, language: Language) -> Self {
        let mut driver = Self { app: App::new(Platform::repeatable(files, 1), Some(language)) };
        driver.wait(1);
        driver
    }

    pub fn wait(&mut self, frames: u32) {
        for _ in 0..frames {
            self.app.update(FRAME);
            self.app.take_sounds().for_each(drop);
        }
    }

    /// Waits for at most half an hour of play.
    #[track_caller]
    pub fn wait_until(&mut self, is_so: impl Fn(&App) -> bool) {
        assert!(self.comes_to_pass(is_so), "it never happened");
    }

    pub fn comes_to_pass(&mut self, is_so: impl Fn(&App) -> bool) -> bool {
        for _ in 0..30 * 3600 {
            if is_so(&self.app) {
                return true;
            }
            self.wait(1);
        }
        false
    }

    pub fn tap(&mut self, trigger: Trigger) {
        self.app.input(Input::Press(trigger));
        self.app.input(Input::Release(trigger));
    }

    pub fn key(&mut self, key: Key) {
        self.tap(Trigger::Key(key));
    }

    pub fn click(&mut self, target: Target) {
        self.app.input(Input::Click(target));
    }

    /// Clicks the item that has this label.
    #[track_caller]
    pub fn choose(&mut self, label: Phrase) {
        let label = self.app.language().say(label);
        let index = self.page().items.iter().position(|item| item.label == label);
        self.click(Target::Item(index.unwrap_or_else(|| panic!("the page has no `{label}`"))));
    }

    #[track_caller]
    pub fn page(&self) -> &Page {
        self.app.page().expect("a page is open")
    }

    pub fn start(&mut self, setup: &dyn Setup, player: Player) {
        self.app.start(setup, Some(1), player).expect("the game starts");
    }

    /// From the home page, as a newcomer would.
    pub fn play_first_game(&mut self, game: GameId) {
        self.choose(game.title());
        self.choose(Phrase::Play);
    }

    pub fn begin_lesson(&mut self, game: GameId) {
        self.play_first_game(game);
        if self.app.page().is_some() {
            self.choose(Phrase::Play);
        }
        self.wait_until(|app| app.play_view().is_some_and(|view| view.lesson.is_some()));
        self.wait(60);
    }

    /// Opens a replay of so many steps by the best bot, at a share of its length.
    pub fn watch(&mut self, setup: &dyn Setup, steps: u64, share: f32) {
        let game = setup.simulator().play(1, BotKind::Best, steps).expect("the game starts");
        self.app.watch(play::watch(&(game.replay)().unwrap()).unwrap());
        self.click(Target::Timeline(share));
    }
}

/// Paints until the page has stopped moving. `each` is given every frame on the way.
pub fn settle<'a>(
    painter: &'a mut AppPainter,
    app: &App,
    size: [u32; 2],
    mut each: impl FnMut(&Frame),
) -> &'a Frame {
    for _ in 0..10 {
        each(painter.paint(app, size, Duration::from_secs(10)));
        if !painter.frame().is_moving {
            return painter.frame();
        }
    }
    panic!("the page never stops moving");
}

/// What a player sees once the page has stopped moving.
pub fn screenshot(app: &App, size: [u32; 2]) -> Picture {
    let (mut painter, mut renderer) = (AppPainter::default(), Renderer::default());
    let frame = settle(&mut painter, app, size, |frame| renderer.update_atlas(frame));
    renderer.render(frame)
}

/// The level that has the most goals, with one value of its file replaced.
pub fn busiest_sushi_level_with(key: &str, value: &str) -> Arc<dyn Setup> {
    let game = GameId::Match3;
    let file = game.level_file(LevelNumber::new(32).unwrap()).unwrap();
    let line = file.lines().find(|line| line.starts_with(key)).expect("the level has this key");
    game.read_level(&file.replace(line, &format!("{key} = {value}"))).unwrap()
}
