//! `settings.toml`. People edit it, so a mistake costs only its own line, and a save changes no byte
//! but those of the values that changed.

use std::ops::Range;

use grid_core::{UnknownName, text};
use toml::Value;

use super::{
    mistake::{Cause, Mistake},
    setting::Setting,
    statements::{self, Content, KeyValue},
    values::Settings,
};
use crate::sorting::sort_by_key;

const FORMAT: i64 = 1;
/// A file with more mistakes than this is not a settings file, whatever else is in it.
const MOST_MISTAKES: usize = 100;
/// Nor is one with more than this, in which nothing is recognised.
const MOST_MISTAKES_ALONE: usize = 12;

/// Why no setting is read from a file.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Rejected {
    NotSettings,
    Newer,
}

#[derive(Debug)]
pub(crate) struct SettingsFile {
    known: &'static [Setting],
    bytes: Vec<u8>,
    pub settings: Settings,
    pub mistakes: Vec<Mistake>,
    values: Vec<WrittenValue>,
    /// For each table, the last place found where a key can be added to it.
    table_ends: Vec<(&'static str, usize, Style)>,
}

#[derive(Debug)]
struct WrittenValue {
    setting: &'static Setting,
    line: usize,
    span: Range<usize>,
}

/// The three ways in which TOML puts a key in a table.
#[derive(Clone, Copy, Debug)]
enum Style {
    UnderHeading,
    Dotted,
    Inline,
}

/// The heading that a line stands under.
#[derive(Clone, Copy, PartialEq)]
enum Section {
    Top,
    Table(&'static str),
    Unknown,
}

impl SettingsFile {
    /// The largest file, in bytes: some thirty times one that lists every setting.
    pub(crate) const LIMIT: usize = 64 << 10;

    /// A file that lists every setting.
    pub(crate) fn fresh(known: &'static [Setting], settings: &Settings) -> Self {
        let mut file = Self::unread(known, format!("format = {FORMAT}\n").into());
        known.iter().for_each(|setting| file.put(setting, settings));
        file
    }

    pub(crate) fn parse(known: &'static [Setting], bytes: &[u8]) -> Result<Self, Rejected> {
        let is_utf16 = bytes.contains(&0);
        let mut file = Self::unread(
            known,
            match text::decode(bytes) {
                Ok(text) if is_utf16 => text.replace('\n', line_end(bytes)).into(),
                _ => bytes.into(),
            },
        );
        // Broken UTF-16. With a line added it might decode, and then that line would be lost.
        if file.bytes.iter().take(2).any(|byte| matches!(byte, 0 | 0xfe | 0xff)) {
            return Err(Rejected::NotSettings);
        }
        file.read()?;
        let is_binary = str::from_utf8(&file.bytes).is_err()
            && file.mistakes.iter().any(|mistake| mistake.cause != Cause::NotUtf8);
        if file.table_ends.is_empty() && (is_binary || file.mistakes.len() > MOST_MISTAKES_ALONE) {
            return Err(Rejected::NotSettings);
        }
        Ok(file)
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Writes the settings that differ between `old` and `new`.
    pub(crate) fn update(&mut self, old: &Settings, new: &Settings) {
        for setting in self.known.iter().filter(|it| it.write(old) != it.write(new)) {
            self.put(setting, new);
        }
    }

    fn unread(known: &'static [Setting], bytes: Vec<u8>) -> Self {
        let (settings, mistakes, values, table_ends) = Default::default();
        Self { known, bytes, settings, mistakes, values, table_ends }
    }

    fn read(&mut self) -> Result<(), Rejected> {
        let text = statements::legible(&self.bytes);
        let mut section = Section::Top;
        for statement in statements::statements(&text) {
            let (line, end) = (statement.line, statement.end);
            match statement.content {
                Content::Heading(name) => section = self.enter(&name, line, end),
                Content::Faulty { start, cause } => match self.table(statements::bare(&start)) {
                    Some(table) => {
                        self.note(line, &start, Cause::MistypedHeading { table });
                        section = self.enter(table, line, end);
                    }
                    None if start.starts_with('[') => {
                        section = self.enter(statements::bare(&start), line, end);
                    }
                    None => self.note(line, &start, Cause::NotToml(text::printable(&cause))),
                },
                Content::Values(values) => {
                    for value in values {
                        self.take(value, &text, section, line, end)?;
                    }
                }
            }
            if self.mistakes.len() > MOST_MISTAKES {
                return Err(Rejected::NotSettings);
            }
        }
        if let Err(error) = str::from_utf8(&self.bytes) {
            self.note(text[..error.valid_up_to()].matches('\n').count() + 1, "", Cause::NotUtf8);
        }
        sort_by_key(&mut self.mistakes, |mistake| mistake.line);
        self.mistakes.dedup_by_key(|mistake| mistake.line);
        Ok(())
    }

    fn enter(&mut self, heading: &str, line: usize, end: usize) -> Section {
        let Some(table) = self.table(heading) else {
            let tables = self.known.iter().map(|setting| setting.table);
            let near = UnknownName::new("heading", heading, tables).suggestion();
            self.note(line, &format!("[{heading}]"), Cause::UnknownHeading { near });
            return Section::Unknown;
        };
        self.table_ends.push((table, end, Style::UnderHeading));
        Section::Table(table)
    }

    fn take(
        &mut self,
        written: KeyValue,
        text: &str,
        section: Section,
        line: usize,
        end: usize,
    ) -> Result<(), Rejected> {
        let KeyValue { table, key, span, is_inline } = written;
        let value = text[span.clone()].parse::<Value>();
        let (table, end, style) = match (section, table) {
            // The heading's own mistake covers all that stands under it.
            (Section::Unknown, _) => return Ok(()),
            (Section::Top, None) if key == "format" => {
                let is_newer = value.is_ok_and(|format| format.as_integer() > Some(FORMAT));
                return if is_newer { Err(Rejected::Newer) } else { Ok(()) };
            }
            (Section::Table(table), None) => (Some(table), end, Style::UnderHeading),
            (Section::Top, Some(name)) if is_inline => (self.table(&name), span.end, Style::Inline),
            (Section::Top, Some(name)) => (self.table(&name), end, Style::Dotted),
            _ => (None, end, Style::UnderHeading),
        };
        self.table_ends.extend(table.map(|table| (table, end, style)));
        let setting =
            self.known.iter().find(|it| Some(it.table) == table && same_name(&key, it.key));
        let outcome = match (setting, setting.and_then(|setting| self.value_of(setting))) {
            (None, _) => Err(Cause::UnknownSetting { near: self.nearest(table, &key) }),
            (_, Some(first)) => Err(Cause::SetTwice { first_line: first.line }),
            (Some(setting), None) => {
                self.values.push(WrittenValue { setting, line, span });
                let value = value.map_err(|error| Cause::NotToml(text::printable(error.message())));
                value
                    .and_then(|value| setting.read(&mut self.settings, &value))
                    .and_then(|()| self.settings.line_up.check_handling(self.known))
            }
        };
        if let Err(cause) = outcome {
            self.note(line, &key, cause);
        }
        Ok(())
    }

    fn put(&mut self, setting: &Setting, settings: &Settings) {
        let (Setting { table, key, .. }, value) = (setting, setting.write(settings));
        let comment = setting.comment.as_ref().map(|text| format!(" # {text}")).unwrap_or_default();
        let table_end = self.table_ends.iter().rfind(|(name, ..)| name == table);
        let (span, text) = match (self.value_of(setting), table_end) {
            (Some(old), _) => (old.span.clone(), value.to_string()),
            (_, Some(&(_, end, Style::Inline))) => (end..end, format!(", {key} = {value}")),
            (_, Some(&(_, end, Style::Dotted))) => {
                self.lines(end, format!("{table}.{key} = {value}"))
            }
            (_, Some(&(_, end, _))) => self.lines(end, format!("{key} = {value}{comment}")),
            (_, None) => {
                self.lines(self.bytes.len(), format!("\n[{table}]\n{key} = {value}{comment}"))
            }
        };
        self.bytes.splice(span, text.into_bytes());
        *self = Self::unread(self.known, std::mem::take(&mut self.bytes));
        let read = self.read();
        debug_assert!(read.is_ok(), "a save adds no mistake");
    }

    /// Whole lines to add at an offset, with the file's own line ends.
    fn lines(&self, at: usize, text: String) -> (Range<usize>, String) {
        let is_mid_line = self.bytes[..at].last().is_some_and(|byte| !b"\r\n".contains(byte));
        let lines = format!("{}{text}\n", if is_mid_line { "\n" } else { "" });
        (at..at, lines.replace('\n', line_end(&self.bytes)))
    }

    fn value_of(&self, setting: &Setting) -> Option<&WrittenValue> {
        self.values.iter().find(|value| std::ptr::eq(value.setting, setting))
    }

    fn table(&self, written: &str) -> Option<&'static str> {
        self.known.iter().map(|setting| setting.table).find(|table| same_name(written, table))
    }

    /// The setting that a mistyped or misplaced key most likely means.
    fn nearest(&self, table: Option<&str>, key: &str) -> Option<(&'static str, &'static str)> {
        let near =
            UnknownName::new("setting", key, self.known.iter().map(|it| it.key)).suggestion();
        let homes = self.known.iter().filter(|setting| Some(setting.key) == near);
        homes.min_by_key(|setting| Some(setting.table) != table).map(|it| (it.table, it.key))
    }

    fn note(&mut self, line: usize, name: &str, cause: Cause) {
        self.mistakes.push(Mistake { line, name: text::excerpt(name), cause });
    }
}

fn same_name(written: &str, name: &str) -> bool {
    written.replace('_', "-").eq_ignore_ascii_case(name)
}

fn line_end(bytes: &[u8]) -> &'static str {
    if bytes.contains(&b'\r') { "\r\n" } else { "\n" }
}
