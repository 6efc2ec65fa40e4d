//! Whatever a player types or pastes: a code, a link, a seed or a fumen.

use grid_core::Named;

use super::{code::read_code, fumen::Fumen, refusal::Refusal, shared::Shared};
use crate::text::{Language, Phrase};

#[derive(Clone, Debug)]
pub enum Pasted {
    Shared(Shared),
    Seed(u64),
    Fumen(Fumen),
}

pub fn read(text: &str) -> Result<Pasted, Refusal> {
    match read_code(text) {
        Some(Ok(shared)) => Ok(Pasted::Shared(shared)),
        // The digits of a fumen can look like the start of a code.
        refused => (Fumen::find(text).map(|fumen| fumen.map(Pasted::Fumen)))
            .or_else(|| read_seed(text).map(|seed| seed.map(Pasted::Seed)))
            .unwrap_or(Err(refused.and_then(Result::err).unwrap_or(Refusal::Unknown))),
    }
}

/// A number, with or without the word that stands beside it on the end card.
fn read_seed(text: &str) -> Option<Result<u64, Refusal>> {
    let is_mark = |c: char| !c.is_alphanumeric() && c != '-';
    let text = text.trim_matches(is_mark).to_lowercase();
    let mut labels = Language::ALL.iter().map(|language| language.say(Phrase::Seed).to_lowercase());
    let digits = labels.find_map(|label| text.strip_prefix(&label)).unwrap_or(&text);
    let digits = digits.trim_matches(is_mark);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().map_err(|_| Refusal::SeedTooLarge))
}
