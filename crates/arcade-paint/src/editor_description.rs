//! The editor in words.

use arcade::{
    editor::{Editor, Outlook, Panel, Report, Row, ToolButton},
    input::{Step, Tab, Target, TargetMap, Tool},
    text::{Language, Phrase},
};

use crate::description::{Description, Element, joined};

impl Description {
    /// It has all that the open tab holds, also what is on a page that is not shown.
    pub(crate) fn of_editor(editor: &Editor, targets: &TargetMap, language: Language) -> Self {
        let game = language.say(editor.game().title());
        let title =
            joined([language.say(Phrase::EditorTitle), game, editor.title(language)], " · ");
        let button = |button: &ToolButton| {
            let target = Target::Tool(button.tool);
            let is_choice = button.is_on && button.tool != Tool::Symmetry;
            Element {
                detail: if is_choice { language.say(Phrase::EditorChosen) } else { "" }.into(),
                disabled: !button.is_enabled,
                focused: editor.focus() == Some(target),
                ..Element::button(&button.label, target, targets)
            }
        };
        let plain = |tool| button(&editor.button(tool, language));
        let cell = |cell| editor.cell_in_words(cell, language);

        let status = editor.status(language);
        let place = status.cells.first().and_then(|&first| cell(first)).unwrap_or_default();
        let status = joined([status.headline, &place], " ");
        let mut news = vec![title.clone(), status.clone()];
        let cursor = match editor.focus() {
            Some(Target::Cell(cursor)) => cell(cursor),
            _ => None,
        };
        news.extend(cursor.clone());

        let mut elements = vec![Element::text(status)];
        elements.extend([Tool::Name, Tool::Undo, Tool::Redo, Tool::Share].map(plain));
        elements.extend(
            Element::boards(game, targets)
                .map(|board| Element { focused: cursor.is_some(), ..board }),
        );
        elements.extend(Tab::ALL.map(Tool::Tab).map(plain));
        match editor.panel(language) {
            Panel::Palette(brushes) => {
                elements.extend(brushes.iter().map(button));
                news.extend(brushes.iter().filter(|it| it.is_on).map(|it| it.label.clone()));
            }
            Panel::Rows(rows) => {
                for row in &rows {
                    if let Row::Field(field) = row {
                        let line = joined([&field.dial.label, &field.dial.value], ": ");
                        let is_in_use =
                            field.arrows.iter().any(|it| editor.last_tool() == Some(it.tool));
                        news.extend(is_in_use.then(|| line.clone()));
                        elements.push(Element::text(line));
                    }
                    elements.extend(row.buttons().iter().map(button));
                }
            }
            Panel::Test(report) => {
                let line = report_in_words(&report, language);
                news.extend((!matches!(report.outlook, Outlook::Working(_))).then(|| line.clone()));
                elements.push(Element::text(line));
                elements
                    .extend(report.proposal.map(|detail| Element { detail, ..plain(Tool::Apply) }));
            }
        }
        let turners = [Step::Back, Step::Forward].map(Tool::Page).map(plain);
        elements.extend(turners.into_iter().filter(|turner| turner.place.is_some()));
        elements.push(plain(Tool::Play));
        Self { title, elements, news }
    }
}

fn report_in_words(report: &Report, language: Language) -> String {
    let difficulty =
        report.difficulty.map(|(_, name)| joined([&language.option("difficulty"), name], ": "));
    joined([report.headline, &report.detail, &difficulty.unwrap_or_default()], " ")
}
