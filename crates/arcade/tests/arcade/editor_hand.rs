//! The means to work the editor.

use arcade::{
    GameId, LevelSource,
    editor::{Editor, FieldView, Mood, Panel, Report, Row},
    input::{Input, Step, Tab, Target, Tool},
    text::Language,
};
use grid_core::Pos;

use crate::test_app::TestApp;

const ENGLISH: Language = Language::English;

impl TestApp {
    /// With no text, the level is blank.
    pub fn editing(game: GameId, text: Option<&str>) -> Self {
        let mut arcade = Self::new();
        arcade.app.edit(game, LevelSource { text: text.map(String::from), file: None }).unwrap();
        arcade
    }

    #[track_caller]
    pub fn editor(&self) -> &Editor {
        self.app.editor().expect("the editor is on screen")
    }

    pub fn draft(&self) -> String {
        self.editor().text().into()
    }

    pub fn tool(&mut self, tool: Tool) {
        self.app.input(Input::Click(Target::Tool(tool)));
    }

    #[track_caller]
    pub fn take_brush(&mut self, name: &str) {
        self.tool(Tool::Tab(Tab::Paint));
        let Panel::Palette(brushes) = self.editor().panel(ENGLISH) else { panic!("no palette") };
        self.tool(brushes.iter().find(|brush| brush.label == name).expect(name).tool);
    }

    /// One drag through these cells.
    #[track_caller]
    pub fn paint(&mut self, brush: &str, cells: &[(i16, i16)]) {
        self.take_brush(brush);
        self.click(Pos::new(cells[0].0, cells[0].1));
        for &(x, y) in &cells[1..] {
            self.app.input(Input::Drag(Target::Cell(Pos::new(x, y))));
        }
    }

    /// The name of what a cell holds.
    #[track_caller]
    pub fn cell(&self, x: i16, y: i16) -> String {
        let words = self.editor().cell_in_words(Pos::new(x, y), ENGLISH).unwrap();
        words.split_once(": ").unwrap().1.into()
    }

    /// Opens the tab that has it.
    #[track_caller]
    pub fn field(&mut self, label: &str) -> FieldView {
        for tab in [Tab::Board, Tab::Goals] {
            self.tool(Tool::Tab(tab));
            let Panel::Rows(rows) = self.editor().panel(ENGLISH) else { panic!("no rows") };
            for row in rows {
                match row {
                    Row::Field(field) if field.dial.label == label => return field,
                    _ => {}
                }
            }
        }
        panic!("there is no field `{label}`");
    }

    /// Presses a field's arrow so many times, back if they are negative. Returns its value.
    #[track_caller]
    pub fn adjust(&mut self, label: &str, times: i8) -> String {
        let arrow = self.field(label).arrows[usize::from(times > 0)].tool;
        assert!(matches!(arrow, Tool::Field(_, step) if (step == Step::Forward) == (times > 0)));
        (0..times.abs()).for_each(|_| self.tool(arrow));
        self.field(label).dial.value
    }

    /// Why the draft cannot be played, and the cells that are marked.
    pub fn fault(&self) -> Option<(&str, Vec<(i16, i16)>)> {
        let status = self.editor().status(ENGLISH);
        let cells = status.cells.iter().map(|cell| (cell.x, cell.y)).collect();
        (status.mood == Mood::Unplayable).then_some((status.headline, cells))
    }

    #[track_caller]
    pub fn report(&self) -> Report {
        let Panel::Test(report) = self.editor().panel(ENGLISH) else { panic!("no report") };
        report
    }
}
