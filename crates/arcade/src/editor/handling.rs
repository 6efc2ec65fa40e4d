//! What clicks, drags and the editor's buttons do.

use std::sync::Arc;

use grid_core::LevelName;

use super::{
    change::{Change, Symmetry},
    close_up::CloseUp,
    state::Editor,
};
use crate::{
    input::{Input, Step, Tab, Target, Tool},
    play::Setup,
    sound::Effect,
    text::Language,
};

/// What the editor asks of the app.
#[derive(Debug)]
pub(crate) enum Wish {
    Play(Arc<dyn Setup>),
    Share(Arc<dyn Setup>),
    Rename,
    Leave,
}

impl Editor {
    /// Takes what a mouse or a finger did.
    pub(super) fn point(&mut self, input: Input, sounds: &mut Vec<Effect>) -> Option<Wish> {
        let has_painted = match input {
            Input::Click(Target::Cell(cell)) => {
                (self.focus, self.shows_focus, self.hovered) = (None, false, Some(cell));
                self.begin_stroke(Some(self.brush), cell)
            }
            Input::Drag(Target::Cell(cell)) => {
                self.hovered = Some(cell);
                self.continue_stroke(cell)
            }
            Input::RightClick => self.hovered.is_some_and(|cell| self.begin_stroke(None, cell)),
            Input::Hover(target) => {
                self.hovered =
                    if let Some(Target::Cell(cell)) = target { Some(cell) } else { None };
                false
            }
            Input::Click(target) => {
                (self.focus, self.shows_focus) = (None, false);
                return self.press(target, sounds);
            }
            Input::Scroll(step) if self.tab == Tab::Paint => {
                return self.use_tool(self.brush_beside(step), sounds);
            }
            Input::Scroll(step) => return self.use_tool(Tool::Page(step), sounds),
            _ => false,
        };
        sounds.extend(has_painted.then_some(Effect::Shift));
        None
    }

    pub(super) fn press(&mut self, target: Target, sounds: &mut Vec<Effect>) -> Option<Wish> {
        match target {
            Target::Tool(tool) => self.use_tool(tool, sounds),
            Target::Back => {
                sounds.push(Effect::Back);
                Some(Wish::Leave)
            }
            _ => None,
        }
    }

    pub(super) fn brush_beside(&self, step: Step) -> Tool {
        Tool::Brush(step.wrapping(self.brush, self.draft.palette(Language::English).len()))
    }

    pub(crate) fn rename(&mut self, name: LevelName) {
        self.change(Change::Rename(name));
    }

    pub(super) fn use_tool(&mut self, tool: Tool, sounds: &mut Vec<Effect>) -> Option<Wish> {
        (self.stroke, self.until_repeat, self.last_tool) = (None, None, Some(tool));
        let wish = match tool {
            Tool::Name => Some(Wish::Rename),
            Tool::Play => self.game.read_level(self.text()).ok().map(Wish::Play),
            Tool::Share => self.game.read_level(self.text()).ok().map(Wish::Share),
            _ => None,
        };
        let (is_done, sound) = match tool {
            _ if wish.is_some() => (true, Effect::Confirm),
            Tool::Name | Tool::Play | Tool::Share => {
                self.refuse();
                (false, Effect::Refuse)
            }
            Tool::Undo => (self.undo(), Effect::Turn),
            Tool::Redo => (self.redo(), Effect::Turn),
            Tool::Flip(mirror) => (
                self.mirrors().contains(&mirror) && self.change(Change::Flip(mirror)),
                Effect::Swap,
            ),
            Tool::Clear => (self.change(Change::Clear), Effect::Shuffle),
            Tool::Apply => (self.apply_proposals(), Effect::Star),
            Tool::Field(index, step) => (self.change(Change::Adjust(index, step)), Effect::Select),
            Tool::Tab(_) | Tool::Page(_) | Tool::Brush(_) | Tool::Symmetry | Tool::Zoom => {
                self.choose(tool);
                (true, Effect::Select)
            }
        };
        sounds.push(if is_done { sound } else { Effect::Refuse });
        if let Some(item) = self.panel(Language::English).place_of(tool) {
            self.place_in_panel = (item, 0);
        }
        wish
    }

    /// For the tools that leave the draft as it is.
    fn choose(&mut self, tool: Tool) {
        match tool {
            Tool::Tab(tab) => (self.tab, self.place_in_panel) = (tab, (0, 0)),
            Tool::Page(step) => self.place_in_panel.1 += if step == Step::Back { -1 } else { 1 },
            Tool::Brush(brush) if brush < self.draft.palette(Language::English).len() => {
                (self.tab, self.brush) = (Tab::Paint, brush);
            }
            Tool::Zoom => {
                let parts = CloseUp::all(self.size()).into_iter().map(Some);
                self.close_up =
                    Step::Forward.cycle(&Vec::from_iter(parts.chain([None])), self.close_up);
            }
            Tool::Symmetry => {
                let choices = &Symmetry::ALL[..2 * self.mirrors().len()];
                self.symmetry = Step::Forward.cycle(choices, self.symmetry);
            }
            _ => {}
        }
    }

    fn apply_proposals(&mut self) -> bool {
        let text = self.appraisal.rating().map(|rating| rating.applied_to(self.game, self.text()));
        text.is_some_and(|text| self.step_to(&text))
    }
}
