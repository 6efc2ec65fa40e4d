//! What leaves the arcade: the page that `offers` it, and that of a `clip`. What comes in: the page
//! of what was `received`, and that of a `seed`.

mod clip;
mod offers;
mod received;
mod seed;

use super::{context::Context, page::Page, sharing_commands::SharingPage};

pub(super) fn build(context: &Context, page: &SharingPage) -> Page {
    match page {
        SharingPage::Offers { offers, shown, clip_start } => {
            offers::page(context, offers, *shown, *clip_start)
        }
        SharingPage::Clip { setup, span, percent_done } => {
            clip::page(context, &**setup, *span, *percent_done)
        }
        SharingPage::Received { shared, goal, outcome } => {
            received::page(context, shared, goal, outcome.as_ref())
        }
        SharingPage::Fumen { fumen, page } => received::fumen(context, fumen, *page),
        SharingPage::Seed { seed, setup } => seed::page(context, *seed, setup),
    }
}
