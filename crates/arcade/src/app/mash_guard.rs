use std::time::Duration;

use super::{layers::Layers, routing};
use crate::{
    input::{Controller, Input, Key, Trigger},
    menu::PageId,
    play::MatchSetup,
};

/// How long the key must rest before it counts on the end card.
const REST: Duration = Duration::from_millis(500);

/// A player who is still hammering the drop or select key when the end card opens has not chosen from it.
#[derive(Debug, Default)]
pub(super) struct MashGuard {
    rest_left: Duration,
}

impl MashGuard {
    pub(super) fn update(&mut self, elapsed: Duration) {
        self.rest_left = self.rest_left.saturating_sub(elapsed);
    }

    /// Notes an input, and returns whether to ignore it.
    pub(super) fn blocks(
        &mut self,
        input: Input,
        layers: &Layers,
        controller: &Controller,
    ) -> bool {
        let is_match =
            || layers.game().is_some_and(|it| MatchSetup::of(&*it.game.setup()).is_some());
        let is_guarded = match input {
            Input::Press(Trigger::Key(Key::Escape)) => false,
            // Several people hammer many keys, some of which would close the card or move its focus.
            Input::Press(_) | Input::Repeat(_) if is_match() => true,
            Input::Press(trigger) => {
                trigger.confirms() && routing::control(trigger, layers, controller).is_some()
            }
            _ => false,
        };
        if !is_guarded {
            return false;
        }
        let is_too_soon =
            matches!(layers.page_id(), Some(PageId::EndCard)) && !self.rest_left.is_zero();
        if is_too_soon || layers.page().is_none() {
            self.rest_left = REST;
        }
        is_too_soon
    }
}
