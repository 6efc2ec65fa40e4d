//! The page that hands out a code, a link or a file.

use std::sync::Arc;

use grid_core::Ticks;

use crate::{
    input::{Step, Surface},
    menu::{
        command::{Command, PageId},
        context::{Context, chooser},
        page::{Item, Layout, Look, Page},
        sharing_commands::{SharingCommand, SharingPage},
    },
    request::Request,
    share::{Offer, Shared},
    text::Phrase,
};

/// A terminal may not be allowed to copy, so it shows a code that is no longer than this.
const LONGEST_SHOWN: usize = 400;
const LETTERS_IN_WORD: usize = 10;

pub(super) fn page(
    context: &Context,
    offers: &Arc<[Offer]>,
    shown: usize,
    clip_start: Option<Ticks>,
) -> Page {
    let offer = &offers[shown];
    let setup = offer.shared.setup();
    let mut page = Page::new(Layout::List, context.say(Phrase::Share), Some(setup.game()));
    page.subtitle = setup.title(context.language);
    if offers.len() > 1 {
        let other = |step: Step| {
            let (offers, shown) = (offers.clone(), step.wrapping(shown, offers.len()));
            PageId::Sharing(SharingPage::Offers { offers, shown, clip_start })
        };
        page.add(chooser(context.say(Phrase::ShareWhat), context.say(offer.shared.kind()), other));
    }

    let copies = [(Phrase::CopyLink, &offer.link), (Phrase::CopyCode, &offer.code)];
    let copy = |(label, text): (Phrase, &Option<String>)| {
        Some(context.button(label, Command::Request(Request::Copy(text.clone()?))))
    };
    page.add_row(copies.into_iter().filter_map(copy));

    let button = |label, command| context.button(label, Command::Sharing(command));
    let (shared, is_terminal) = (&offer.shared, context.surface == Surface::Terminal);
    let file = (shared.seed().is_none())
        .then(|| button(Phrase::SaveLevelFile, SharingCommand::SaveFile(shared.clone())));
    let clip = clip_start.filter(|_| matches!(shared, Shared::Replay { .. }) && !is_terminal).map(
        |start| button(Phrase::AnimatedPicture, SharingCommand::OpenClip(shared.clone(), start)),
    );
    page.add_row(file.into_iter().chain(clip));
    page.add(note(context, offer));
    page
}

/// What the code holds, or why there is no code or no QR code.
fn note(context: &Context, offer: &Offer) -> Item {
    let Some(code) = &offer.code else {
        return context.note(Phrase::NoCode, Phrase::TooLongForCode);
    };
    let holds = match offer.shared {
        Shared::Deal { .. } => Phrase::DealCodeHolds,
        Shared::Level(_) => Phrase::LevelCodeHolds,
        Shared::Replay { .. } => Phrase::ReplayCodeHolds,
    };
    let text = match context.surface {
        Surface::Terminal if code.len() <= LONGEST_SHOWN => {
            let words = code.as_bytes().chunks(LETTERS_IN_WORD).map(String::from_utf8_lossy);
            words.collect::<Vec<_>>().join(" ")
        }
        Surface::Window | Surface::Page if offer.qr.is_none() => {
            context.say(Phrase::TooLongForQr).into()
        }
        _ => context.say(holds).into(),
    };
    let length = context.language.count(Phrase::CodeLength, code.len());
    Item::new(length, Command::Nothing).detail(text).look(Look::Note)
}
