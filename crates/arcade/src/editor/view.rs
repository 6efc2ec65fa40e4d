//! What the editor shows round its board, in words.

use grid_core::Pos;

use super::{change::Symmetry, close_up::CloseUp, report::Report, state::Editor};
use crate::{
    edit_kit::Dial,
    games::Swatch,
    input::{Mirror, Step, Tab, Tool},
    store::FileId,
    text::{Language, Phrase},
};

/// The width and the height come before the buttons that mirror and clear.
const SIZE_FIELDS: usize = 2;

#[derive(Clone, Debug)]
pub struct ToolButton {
    pub tool: Tool,
    pub label: String,
    pub swatch: Option<Swatch>,
    /// It is the brush or the tab in use, or a switch that is on.
    pub is_on: bool,
    pub is_enabled: bool,
}

#[derive(Clone, Debug)]
pub struct FieldView {
    pub dial: Dial,
    pub swatch: Option<Swatch>,
    pub arrows: [ToolButton; 2],
}

#[derive(Clone, Debug)]
pub enum Row {
    Field(FieldView),
    Buttons(Vec<ToolButton>),
}

/// What the open tab holds.
#[derive(Clone, Debug)]
pub enum Panel {
    Palette(Vec<ToolButton>),
    Rows(Vec<Row>),
    Test(Report),
}

/// Whether the draft can be played, in a line or two.
#[derive(Clone, Debug)]
pub struct Status<'a> {
    pub mood: Mood,
    pub headline: &'a str,
    pub detail: String,
    /// Those that the headline is about.
    pub cells: &'a [Pos],
    /// The rules' own words may be much longer than any that are translated.
    pub is_long: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Ready,
    /// It can be played, but may not be what was meant.
    Doubtful,
    Unplayable,
}

impl Row {
    pub fn buttons(&self) -> &[ToolButton] {
        match self {
            Self::Field(field) => &field.arrows,
            Self::Buttons(buttons) => buttons,
        }
    }
}

impl Panel {
    /// Which of its items has this tool.
    pub(super) fn place_of(&self, tool: Tool) -> Option<usize> {
        let has = |button: &ToolButton| button.tool == tool;
        match self {
            Self::Palette(buttons) => buttons.iter().position(has),
            Self::Rows(rows) => rows.iter().position(|row| row.buttons().iter().any(has)),
            Self::Test(_) => None,
        }
    }
}

impl Editor {
    /// The name of the level, or a word for having none.
    pub fn title(&self, language: Language) -> &str {
        self.name().unwrap_or(language.say(Phrase::UnnamedLevel))
    }

    pub fn status(&self, language: Language) -> Status<'_> {
        if let Some(fault) = self.draft.fault() {
            return Status {
                mood: if self.draft.is_playable() { Mood::Doubtful } else { Mood::Unplayable },
                headline: fault.message(language),
                detail: String::new(),
                cells: &fault.cells,
                is_long: !fault.is_translated(),
            };
        }
        // A small screen has no room for names in the palette.
        let detail = match (self.last_tool, self.brush(language)) {
            _ if self.has_failed_to_save => language.say(Phrase::EditorNotKept).into(),
            (Some(Tool::Brush(_)), Some((_, name))) => {
                format!("{}: {name}", language.say(Phrase::EditorBrush))
            }
            (Some(Tool::Symmetry), _) => self.button(Tool::Symmetry, language).label,
            _ if self.file.as_ref().is_some_and(FileId::is_outside) => {
                language.say(Phrase::EditorKeptInFile).into()
            }
            _ if self.file.is_some() => language.say(Phrase::EditorKept).into(),
            _ => language.say(Phrase::EditorNotYetKept).into(),
        };
        let headline = language.say(Phrase::EditorReady);
        Status { mood: Mood::Ready, headline, detail, cells: &[], is_long: false }
    }

    /// The brush in hand, with its name.
    pub fn brush(&self, language: Language) -> Option<(Swatch, String)> {
        self.draft.palette(language).into_iter().nth(self.brush)
    }

    /// Where a cell is, and what it holds.
    pub fn cell_in_words(&self, cell: Pos, language: Language) -> Option<String> {
        let name = self.draft.name_at(cell, language)?;
        let (column, row) = ((cell.x + 1).into(), (cell.y + 1).into());
        let gaps = [("column", column), ("row", row), ("name", name.into())];
        Some(language.fill(Phrase::EditorCellAt, &gaps))
    }

    /// A button that is the same in every game. A brush or a field has its own in the [`panel`](Self::panel).
    pub fn button(&self, tool: Tool, language: Language) -> ToolButton {
        let label = language.say(match tool {
            Tool::Name => Phrase::EditorRename,
            Tool::Undo => Phrase::Undo,
            Tool::Redo => Phrase::EditorRedo,
            Tool::Share => Phrase::EditorShare,
            Tool::Play => Phrase::Play,
            Tool::Tab(Tab::Paint) | Tool::Brush(_) => Phrase::EditorPaint,
            Tool::Tab(Tab::Board) => Phrase::EditorBoard,
            Tool::Tab(Tab::Goals) | Tool::Field(..) => Phrase::EditorGoals,
            Tool::Tab(Tab::Test) => Phrase::EditorTest,
            Tool::Page(Step::Back) => Phrase::EditorPageBefore,
            Tool::Page(Step::Forward) => Phrase::EditorPageAfter,
            Tool::Symmetry => match self.symmetry {
                Symmetry::None => Phrase::EditorSymmetryOff,
                Symmetry::LeftRight => Phrase::EditorSymmetryLeftRight,
                Symmetry::TopBottom => Phrase::EditorSymmetryTopBottom,
                Symmetry::Both => Phrase::EditorSymmetryBoth,
            },
            Tool::Zoom => Phrase::EditorZoom,
            Tool::Flip(Mirror::LeftRight) => Phrase::EditorMirror,
            Tool::Flip(Mirror::TopBottom) => Phrase::EditorFlip,
            Tool::Clear => Phrase::EditorClear,
            Tool::Apply => Phrase::EditorApply,
        });
        let is_on = match tool {
            Tool::Tab(tab) => tab == self.tab,
            Tool::Brush(brush) => brush == self.brush,
            Tool::Symmetry => self.symmetry != Symmetry::None,
            Tool::Zoom => self.close_up.is_some(),
            _ => false,
        };
        let is_enabled = match tool {
            Tool::Undo => self.history.last().is_some(),
            Tool::Redo => self.history.can_redo(),
            Tool::Play | Tool::Share => self.draft.is_playable(),
            _ => true,
        };
        ToolButton { tool, label: label.into(), swatch: None, is_on, is_enabled }
    }

    pub fn panel(&self, language: Language) -> Panel {
        match self.tab {
            Tab::Paint => Panel::Palette(self.palette(language)),
            Tab::Board => {
                let tools = self.mirrors().iter().copied().map(Tool::Flip).chain([Tool::Clear]);
                let mut rows = self.fields(language);
                let buttons = tools.map(|tool| self.button(tool, language)).collect();
                rows.insert(SIZE_FIELDS, Row::Buttons(buttons));
                Panel::Rows(rows)
            }
            Tab::Goals => Panel::Rows(self.fields(language)),
            Tab::Test => {
                let appraisal = self.draft.is_playable().then_some(&self.appraisal);
                Panel::Test(Report::of(appraisal, language))
            }
        }
    }

    /// The ways in which this game's board may be mirrored.
    pub(super) fn mirrors(&self) -> &'static [Mirror] {
        if self.draft.stands_on_floor() { Symmetry::LeftRight } else { Symmetry::Both }.mirrors()
    }

    fn palette(&self, language: Language) -> Vec<ToolButton> {
        let brushes = self.draft.palette(language).into_iter().enumerate();
        let brushes = brushes.map(|(index, (swatch, label))| ToolButton {
            label,
            swatch: Some(swatch),
            ..self.button(Tool::Brush(index), language)
        });
        let zoom = CloseUp::all(self.size()).first().map(|_| Tool::Zoom);
        let aids = zoom.into_iter().chain([Tool::Symmetry]);
        aids.map(|tool| self.button(tool, language)).chain(brushes).collect()
    }

    fn fields(&self, language: Language) -> Vec<Row> {
        let all = self.draft.fields(language).into_iter().enumerate();
        let rows =
            all.filter(|(_, (tab, ..))| *tab == self.tab).map(|(index, (_, dial, swatch))| {
                let steps =
                    [(Step::Back, Phrase::ValueBefore), (Step::Forward, Phrase::ValueAfter)];
                let arrows = steps.map(|(step, phrase)| ToolButton {
                    label: language.fill(phrase, &[("item", dial.label.as_str().into())]),
                    is_enabled: dial.beside(step).is_some(),
                    ..self.button(Tool::Field(index, step), language)
                });
                Row::Field(FieldView { dial, swatch, arrows })
            });
        rows.collect()
    }
}
