//! Changing a level file in place, so that what its author wrote stays.

use alloc::{
    format,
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
/// Dotted keys may come out wrong, so the caller reads the result back.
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
    let places = places(&file, document.get_ref());
    let [before, after, needed] = [before, after, needed].map(|it| inlined(it, &places));
    let comments = comment_spans(&file, document.get_ref());
    let mut edits: Vec<(Range<usize>, String)> = Vec::new();
    for statement in needed.iter().filter(|&it| !places.iter().any(|place| place.is_of(it))) {
        let at = room_for(statement, &file, &places);
        edits.push((at..at, statement.to_string()));
    }
    for place in &places {
        let value = place.value_in(&after);
        if value == place.value_in(&before) {
            continue;
        }
        // Comments within the old value move above its key.
        let within = comments.iter().filter(|comment| place.value.contains(&comment.start));
        let above = line_start(&file, place.value.start);
        edits.push((above..above, as_lines(&file, within.cloned())));
        edits.push(match value.map(|whole| place.value_in(&needed).unwrap_or(whole)) {
            Some(value) => (place.value.clone(), value.clone()),
            None => (without_comment(&file, &place.value), String::new()),
        });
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

/// An inline table is one value.
fn places<'a>(file: &str, document: &'a DeTable<'_>) -> Vec<Place<'a>> {
    let mut places = Vec::new();
    for (name, value) in document {
        let name: &str = name.get_ref();
        if let DeValue::Table(pairs) = value.get_ref()
            && !file[value.span()].starts_with('{')
        {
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

/// The statements, with one for each table that the file has as a value.
fn inlined(statements: &[Statement], places: &[Place<'_>]) -> Vec<Statement> {
    let is_inline = |table: &str| places.iter().any(|it| it.table.is_empty() && it.key == table);
    let mut inlined = Vec::new();
    for of_table in statements.chunk_by(|a, b| a.table == b.table) {
        let table = &of_table[0].table;
        if is_inline(table) {
            let pairs = of_table.iter().filter(|it| !it.key.is_empty());
            let pairs: Vec<_> = pairs.map(|it| format!("{} = {}", it.key, it.value)).collect();
            let value = format!("{{ {} }}", pairs.join(", "));
            inlined.push(Statement { table: String::new(), key: table.clone(), value });
        } else {
            inlined.extend_from_slice(of_table);
        }
    }
    inlined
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
    as_lines(file, comment_spans(file, document.get_ref()).into_iter())
}

fn as_lines(file: &str, spans: impl Iterator<Item = Range<usize>>) -> String {
    spans.flat_map(|span| [file[span].trim_end(), "\n"]).collect()
}

fn comment_spans(file: &str, document: &DeTable<'_>) -> Vec<Range<usize>> {
    let mut strings = Vec::new();
    let mut pending: Vec<_> = document.values().collect();
    while let Some(value) = pending.pop() {
        match value.get_ref() {
            DeValue::String(_) => strings.push(value.span()),
            DeValue::Array(items) => pending.extend(items.iter()),
            DeValue::Table(table) => pending.extend(table.values()),
            _ => {}
        }
    }
    let (mut comments, mut copied) = (Vec::new(), 0);
    for (at, _) in file.match_indices('#') {
        if at >= copied && !strings.iter().any(|string| string.contains(&at)) {
            copied = line_end(file, at);
            comments.push(at..copied);
        }
    }
    comments
}
