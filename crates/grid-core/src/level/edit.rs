//! Changing a level file in place, so that what its author wrote stays.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::ops::Range;

use toml::de::{DeTable, DeValue};

use super::statement::Statement;

/// Where a file has a key or the header of a table.
struct Place<'a> {
    table: &'a str,
    /// Empty for a header.
    key: &'a str,
    /// For a header, the header.
    value: Range<usize>,
}

impl Place<'_> {
    fn is_of(&self, statement: &Statement) -> bool {
        (self.table, self.key) == (statement.table.as_str(), statement.key.as_str())
    }

    fn value_in<'s>(&self, statements: &'s [Statement]) -> Option<&'s String> {
        statements.iter().find(|statement| self.is_of(statement)).map(|found| &found.value)
    }
}

/// The file that says `before`, changed to say `after`, of which `needed` cannot be left out.
///
/// Dotted keys and inline tables may come out wrong, so the caller reads the result back.
pub(super) fn applied(
    file: &str,
    before: &[Statement],
    after: &[Statement],
    needed: &[Statement],
) -> Option<String> {
    let mut file = String::from(file);
    if !file.is_empty() && !file.ends_with('\n') {
        file.push('\n');
    }
    let document = DeTable::parse(&file).ok()?;
    let places = places(document.get_ref());
    let mut edits: Vec<(Range<usize>, String)> = Vec::new();
    for statement in needed.iter().filter(|&it| !places.iter().any(|place| place.is_of(it))) {
        let at = room_for(statement, &file, &places);
        edits.push((at..at, statement.to_string()));
    }
    for place in &places {
        match place.value_in(after) {
            value if value == place.value_in(before) => {}
            Some(value) => edits.push((place.value.clone(), value.clone())),
            None => edits.push((without_comment(&file, &place.value), String::new())),
        }
    }
    edits.sort_by_key(|(range, _)| range.start);

    let (mut edited, mut copied) = (String::new(), 0);
    for (range, text) in edits {
        edited += file.get(copied..range.start)?;
        edited += &text;
        copied = range.end;
    }
    edited += &file[copied..];
    Some(edited.trim_matches('\n').to_string() + "\n")
}

fn places<'a>(document: &'a DeTable<'_>) -> Vec<Place<'a>> {
    let mut places = Vec::new();
    for (name, value) in document {
        let name: &str = name.get_ref();
        if let DeValue::Table(pairs) = value.get_ref() {
            places.push(Place { table: name, key: "", value: value.span() });
            for (key, value) in pairs {
                places.push(Place { table: name, key: key.get_ref(), value: value.span() });
            }
        } else {
            places.push(Place { table: "", key: name, value: value.span() });
        }
    }
    places
}

/// A new key goes below the others of its table, and above a drawing.
fn room_for(statement: &Statement, file: &str, places: &[Place<'_>]) -> usize {
    let goes_above = |place: &&Place<'_>| {
        place.table == statement.table
            && (statement.is_drawing() || !file[place.value.clone()].contains('\n'))
    };
    let last_above = places.iter().filter(goes_above).map(|place| place.value.end).max();
    let first = places.iter().map(|place| place.value.start).min();
    match (last_above, first) {
        (Some(end), _) => line_end(file, end),
        (None, Some(start)) if statement.table.is_empty() => line_start(file, start),
        _ => file.len(),
    }
}

/// The whole of the lines that a value stands on, but for a comment after it.
fn without_comment(file: &str, value: &Range<usize>) -> Range<usize> {
    let end = line_end(file, value.end);
    line_start(file, value.start)..file[value.end..end].find('#').map_or(end, |at| value.end + at)
}

fn line_start(file: &str, within: usize) -> usize {
    file[..within].rfind('\n').map_or(0, |at| at + 1)
}

fn line_end(file: &str, within: usize) -> usize {
    file[within..].find('\n').map_or(file.len(), |at| within + at + 1)
}

/// Every comment of a file, each on a line. Text that is not TOML has none.
pub(super) fn comments(file: &str) -> String {
    let Ok(document) = DeTable::parse(file) else { return String::new() };
    let mut strings = Vec::new();
    let mut pending: Vec<_> = document.get_ref().values().collect();
    while let Some(value) = pending.pop() {
        match value.get_ref() {
            DeValue::String(_) => strings.push(value.span()),
            DeValue::Array(items) => pending.extend(items.iter()),
            DeValue::Table(table) => pending.extend(table.values()),
            _ => {}
        }
    }
    let (mut comments, mut copied) = (String::new(), 0);
    for (at, _) in file.match_indices('#') {
        if at >= copied && !strings.iter().any(|string| string.contains(&at)) {
            copied = line_end(file, at);
            comments = comments + file[at..copied].trim_end() + "\n";
        }
    }
    comments
}
