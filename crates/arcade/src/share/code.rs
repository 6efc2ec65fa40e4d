//! To a code, and back.

use super::{
    contents, letters, packing,
    refusal::{Refusal, TooLong},
    shared::Shared,
};

impl Shared {
    pub fn code(&self) -> Result<String, TooLong> {
        letters::write(&packing::pack(&contents::write(self)?)?)
    }
}

/// A code, bare or in a link, among any other words. `None` if nothing in the text starts like one.
pub fn read_code(text: &str) -> Option<Result<Shared, Refusal>> {
    Some(letters::find(text)?.and_then(|packed| contents::read(&packing::unpack(&packed)?)))
}

pub fn link(page_url: &str, code: &str) -> String {
    format!("{}#{code}", page_url.split('#').next().unwrap_or_default())
}
