//! The editor's part of the tour.

use arcade::{
    App, GameId, LevelSource,
    editor::Mood,
    input::{Input, Key, Step, Tab, Target, Tool},
    text::Language,
};
use grid_core::{Named, Pos};

use super::driver::Driver;

impl Driver {
    /// With no text, the level is blank.
    pub fn editing(game: GameId, text: Option<&str>, language: Language) -> Self {
        let mut driver = Self::new(language);
        driver.app.edit(game, LevelSource { text: text.map(String::from), file: None }).unwrap();
        driver
    }

    pub fn tool(&mut self, tool: Tool) {
        self.click(Target::Tool(tool));
    }
}

pub fn tour(language: Language, visit: &mut dyn FnMut(&str, &mut App)) {
    for &game in GameId::ALL {
        let mut show = |name: &str, driver: &mut Driver| {
            driver.wait_until(|app| !app.is_moving());
            visit(&format!("editor-{game}-{name}"), &mut driver.app);
        };
        let mut driver = Driver::editing(game, None, language);
        show("blank", &mut driver);
        spoil(game, &mut driver);
        assert_ne!(driver.app.editor().unwrap().status(language).mood, Mood::Ready);
        show("fault", &mut driver);

        let levels = game.levels();
        let late_level = levels.get(levels.len() * 4 / 5).and_then(|&level| game.level_file(level));
        let mut driver = Driver::editing(game, late_level, language);
        driver.tool(Tool::Symmetry);
        driver.key(Key::Left);
        show("paint", &mut driver);
        driver.tool(Tool::Zoom);
        show("zoom", &mut driver);
        for (tab, name) in [(Tab::Board, "board"), (Tab::Goals, "goals")] {
            driver.tool(Tool::Tab(tab));
            show(name, &mut driver);
        }

        let mut driver = Driver::editing(game, None, language);
        driver.tool(Tool::Tab(Tab::Test));
        show("test", &mut driver);
    }
    let mut driver = Driver::editing(GameId::Match3, None, language);
    driver.tool(Tool::Tab(Tab::Test));
    driver.wait(4);
    visit("editor-testing", &mut driver.app);
    driver.tool(Tool::Name);
    visit("editor-naming", &mut driver.app);
    let mut driver = Driver::editing(GameId::Snake, Some("grid = '>...>'"), language);
    driver.tool(Tool::Page(Step::Forward));
    visit("editor-by-hand", &mut driver.app);
}

/// Paints what the editor must object to.
fn spoil(game: GameId, driver: &mut Driver) {
    let (brush, cells): (_, &[_]) = match game {
        GameId::Onet => (3, &[(2, 2), (3, 2)]),
        GameId::Tetris => (3, &[(0, 19), (9, 19), (7, 17)]),
        GameId::Match3 => (11, &[(2, 2), (4, 2)]),
        GameId::Snake => (6, &[(9, 3)]),
    };
    driver.tool(Tool::Brush(brush));
    driver.click(Target::Cell(Pos::new(cells[0].0, cells[0].1)));
    for &(x, y) in cells {
        driver.app.input(Input::Drag(Target::Cell(Pos::new(x, y))));
    }
}
