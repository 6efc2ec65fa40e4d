//! The settings pages, and the credits.

use grid_core::Named;

use super::{Command, Context, Item, Layout, Look, Page, Screen, Surface};
use crate::{
    GameId,
    input::{Control, Trigger},
    settings::{Setting, Shown},
    text::Phrase,
};

impl Context<'_> {
    pub(super) fn settings(&self) -> Page {
        let dials = (Setting::GENERAL.iter().copied())
            .filter(|setting| self.surface == Surface::Window || !setting.needs_window());
        let mut page = self.page_of_dials(Phrase::Settings, None, dials);
        page.add_row([
            self.link(Phrase::Controls, Screen::Controls),
            self.link(Phrase::Handling, Screen::Handling),
            self.link(Phrase::PieceColours, Screen::Colours),
        ]);
        page
    }

    pub(super) fn handling(&self) -> Page {
        let dials = Setting::HANDLING.iter().copied();
        let mut page = self.page_of_dials(Phrase::Handling, Some(GameId::Tetris), dials);
        page.subtitle = self.say(Phrase::HandlingNote).into();
        page
    }

    pub(super) fn colours(&self) -> Page {
        self.page_of_dials(Phrase::PieceColours, Some(GameId::Tetris), Setting::colours())
    }

    pub(super) fn controls(&self) -> Page {
        let mut page = Page::new(Layout::List, self.say(Phrase::Controls), None);
        page.subtitle = self.say(Phrase::ControlsNote).into();
        for group in Control::ALL.chunk_by(|a, b| a.scope() == b.scope()) {
            page.add(self.button(group[0].scope().label(), Command::Nothing).look(Look::Heading));
            group.iter().for_each(|&control| page.add(self.control_item(control)));
        }
        page.add(self.button(Phrase::ResetControls, Command::ResetControls));
        page.focus = 1;
        page
    }

    pub(super) fn capture(&self, control: Control) -> Page {
        let mut page = Page::new(Layout::Dialog, self.say(control.label()), None);
        page.subtitle = self.say(Phrase::PressToBind).into();
        page.add(self.button(Phrase::Cancel, Command::Back));
        page
    }

    pub(super) fn credits(&self) -> Page {
        let mut page = Page::new(Layout::List, self.say(Phrase::Credits), None);
        page.subtitle = format!("Grid Arcade {}", env!("CARGO_PKG_VERSION"));
        for (title, text) in [
            (Phrase::CreditProgram, Phrase::CreditProgramText),
            (Phrase::CreditPictures, Phrase::CreditPicturesText),
            (Phrase::CreditFont, Phrase::CreditFontText),
            (Phrase::CreditSound, Phrase::CreditSoundText),
        ] {
            page.add(Item::note(self.say(title)).detail(self.say(text)));
        }
        page
    }

    fn page_of_dials(
        &self,
        title: Phrase,
        game: Option<GameId>,
        settings: impl Iterator<Item = Setting>,
    ) -> Page {
        let mut page = Page::new(Layout::List, self.say(title), game);
        for setting in settings {
            let Shown { label, value, look } = setting.show(self.settings, self.language);
            page.add(Item::new(label, Command::Adjust(setting)).value(value).look(look));
        }
        page
    }

    fn control_item(&self, control: Control) -> Item {
        let bindings = &self.settings.bindings;
        let keys = bindings.keys(control).iter().map(|&key| Trigger::Key(key));
        let buttons = bindings.buttons(control).iter().map(|&button| Trigger::Button(button));
        let (keys, buttons) = (self.captions(keys), self.captions(buttons));
        let value = match self.surface {
            Surface::Window => self.language.fill(Phrase::KeysAndPad, &[&keys, &buttons]),
            Surface::Terminal => keys,
        };
        let item = self.link(control.label(), Screen::Capture(control)).value(value);
        match bindings.conflict(control) {
            Some((trigger, rival)) => {
                let (key, rival) = (self.language.caption(trigger), self.say(rival.label()));
                item.detail(self.language.fill(Phrase::Conflict, &[&key, &rival]))
                    .look(Look::Warning)
            }
            None => item,
        }
    }

    fn captions(&self, triggers: impl Iterator<Item = Trigger>) -> String {
        let captions: Vec<_> = triggers.map(|trigger| self.language.caption(trigger)).collect();
        if captions.is_empty() { "–".into() } else { captions.join(", ") }
    }
}
