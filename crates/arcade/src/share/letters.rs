//! Bytes as letters and digits, which no chat program changes, with a version, a length and a check.

use grid_core::Checksum;

use super::refusal::{Refusal, TooLong};

const MARK: &str = "GA";
const VERSION: char = '1';
const LENGTH_DIGITS: usize = 4;
const HEAD: usize = MARK.len() + 1 + LENGTH_DIGITS;
const LONGEST: usize = 9_999;
const ALPHABET: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// How many places that look like the start of a code are tried in one text.
const STARTS_TRIED: usize = 4;

pub(super) fn write(bytes: &[u8]) -> Result<String, TooLong> {
    // The time to change the base grows with the square of the length.
    if bytes.len() > LONGEST {
        return Err(TooLong);
    }
    let body = base_x::encode(ALPHABET, &[&check(bytes), bytes].concat());
    match HEAD + body.len() {
        length @ ..=LONGEST => Ok(format!("{MARK}{VERSION}{length:0LENGTH_DIGITS$}{body}")),
        _ => Err(TooLong),
    }
}

/// The bytes of the first whole code in the text, or else what is wrong with the first that is not.
pub(super) fn find(text: &str) -> Option<Result<Vec<u8>, Refusal>> {
    let letters = letters_of(text);
    let starts = letters.match_indices(MARK).map(|(start, _)| &letters[start..]);
    let mut readings = starts.filter_map(read).take(STARTS_TRIED);
    let first = readings.next()?;
    Some(first.or_else(|refusal| readings.find(Result::is_ok).unwrap_or(Err(refusal))))
}

/// Without the spaces, quotes and marks that chat programs add, or the `%20` that they are in a link.
fn letters_of(text: &str) -> String {
    let is_escape = |digits: &str| digits.bytes().all(|byte| byte.is_ascii_hexdigit());
    let parts = text.split('%').enumerate().map(|(index, part)| match part.split_at_checked(2) {
        Some((digits, rest)) if index > 0 && is_escape(digits) => rest,
        _ => part,
    });
    parts.flat_map(str::chars).filter(char::is_ascii_alphanumeric).collect()
}

/// Reads the code that these letters start with, if they do. Any after its length are other words.
fn read(letters: &str) -> Option<Result<Vec<u8>, Refusal>> {
    let digits = &letters[MARK.len()..HEAD.min(letters.len())];
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    Some(match digits.strip_prefix(VERSION) {
        _ if letters.len() < HEAD => Err(Refusal::Cut),
        Some(length) => read_body(letters, length.parse().ok()?),
        None if digits.starts_with('0') => Err(Refusal::Damaged),
        None => Err(Refusal::Newer),
    })
}

fn read_body(letters: &str, length: usize) -> Result<Vec<u8>, Refusal> {
    let body = letters.get(..length).ok_or(Refusal::Cut)?.get(HEAD..).ok_or(Refusal::Damaged)?;
    let body = base_x::decode(ALPHABET, body).map_err(|_| Refusal::Damaged)?;
    match body.split_first_chunk() {
        Some((&written, bytes)) if written == check(bytes) => Ok(bytes.into()),
        _ => Err(Refusal::Damaged),
    }
}

fn check(bytes: &[u8]) -> [u8; 4] {
    (Checksum::new().bytes(bytes).finish() as u32).to_be_bytes()
}
