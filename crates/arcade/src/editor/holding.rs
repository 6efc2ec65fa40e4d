//! A number runs on while a mouse or a finger holds its arrow down, all as one step to undo.

use std::time::Duration;

use super::{change::Change, state::Editor};
use crate::{
    game_kit::ms,
    input::{Target, Tool},
    sound::Effect,
    text::Language,
};

const DELAY: Duration = ms(400);
const INTERVAL: Duration = ms(90);

impl Editor {
    /// `held` is what a pointer is down on.
    pub(crate) fn hold(
        &mut self,
        held: Option<Target>,
        elapsed: Duration,
        sounds: &mut Vec<Effect>,
    ) {
        let still_held = self.last_tool.filter(|&tool| held == Some(Target::Tool(tool)));
        let Some(Tool::Field(index, step)) = still_held.filter(|_| self.stroke.is_none()) else {
            self.until_repeat = None;
            return;
        };
        // The first frame may follow a long sleep, which is no part of the press.
        let left = self.until_repeat.map_or(DELAY, |left| left.saturating_sub(elapsed));
        self.until_repeat = Some(if left.is_zero() { INTERVAL } else { left });
        let is_number =
            || self.draft.fields(Language::English).get(index).is_some_and(|it| it.1.is_number);
        if left.is_zero() && is_number() {
            let text = self.draft.changed(Change::Adjust(index, step));
            sounds.extend(text.and_then(|text| self.replace(&text)).map(|_| Effect::Focus));
        }
    }
}
