//! `settings.toml`. People edit it, so a mistake costs one setting, and comments survive a save.

use std::fmt;

use grid_core::{UnknownName, text};
use toml_edit::{Document, DocumentMut, Item, Key};

use super::{Setting, Settings};
use crate::store::Unusable;

const FORMAT: i64 = 1;
/// With more lines than this that are not TOML, it is not a settings file.
const MOST_BROKEN_LINES: usize = 12;

/// A line of the file that was passed over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub line: usize,
    pub name: String,
    pub cause: String,
}

#[derive(Debug)]
pub(crate) struct SettingsFile {
    document: DocumentMut,
    settings: Settings,
    mistakes: Vec<Mistake>,
}

impl SettingsFile {
    /// The largest file, in bytes: some thirty times one that lists every setting.
    pub(crate) const LIMIT: usize = 64 << 10;

    /// A file that lists every setting.
    pub(crate) fn fresh(settings: &Settings) -> Self {
        let mut file =
            Self { document: DocumentMut::new(), settings: settings.clone(), mistakes: Vec::new() };
        file.document["format"] = FORMAT.into();
        Setting::all().for_each(|setting| file.put(setting, settings));
        file
    }

    pub(crate) fn parse(toml: &str) -> Result<Self, Unusable> {
        let mut mistakes = Vec::new();
        let document = parse_leniently(toml, &mut mistakes)?;
        if document.get("format").and_then(Item::as_integer).is_some_and(|format| format > FORMAT) {
            return Err(Unusable::Newer);
        }

        let mut settings = Settings::default();
        let mut note = |key: Option<&Key>, name: &str, cause: String| {
            let line =
                line_at(document.raw(), key.and_then(Key::span).map_or(0, |span| span.start));
            mistakes.push(Mistake { line, name: text::excerpt(name), cause });
        };
        for (table_name, item) in document.iter().filter(|&(name, _)| name != "format") {
            let Some(table) = item.as_table_like() else {
                note(document.key(table_name), table_name, unknown("", table_name));
                continue;
            };
            for (name, item) in table.iter() {
                let outcome = match (find(table_name, name), item.as_value()) {
                    (Some(setting), Some(value)) => setting.set(&mut settings, value),
                    _ => Err(unknown(table_name, name)),
                };
                if let Err(cause) = outcome {
                    note(table.key(name), name, cause);
                }
            }
        }
        mistakes.sort_by_key(|mistake| mistake.line);
        Ok(Self { document: document.into_mut(), settings, mistakes })
    }

    pub(crate) fn read(self) -> (Settings, Vec<Mistake>) {
        (self.settings, self.mistakes)
    }

    /// Writes the settings that differ between `old` and `new`.
    pub(crate) fn update(&mut self, old: &Settings, new: &Settings) {
        for setting in Setting::all() {
            if setting.get(old).to_string() != setting.get(new).to_string() {
                self.put(setting, new);
            }
        }
    }

    fn put(&mut self, setting: Setting, settings: &Settings) {
        let (table_name, name) = setting.place();
        let table_name = spelling(self.document.iter(), table_name);
        let table = self.document.entry(&table_name).or_insert_with(toml_edit::table);
        if !table.is_table_like() {
            *table = toml_edit::table();
        }
        let takes_comments = table.is_table();
        let Some(table) = table.as_table_like_mut() else { return };

        let name = spelling(table.iter(), name);
        let slot = table.entry(&name).or_insert(Item::None);
        let mut value = setting.get(settings);
        match (slot.as_value(), setting.comment()) {
            (Some(old), _) => *value.decor_mut() = old.decor().clone(),
            (None, Some(comment)) if takes_comments => {
                value.decor_mut().set_suffix(format!(" # {comment}"));
            }
            _ => {}
        }
        *slot = value.into();
    }
}

impl fmt::Display for SettingsFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.document.fmt(f)
    }
}

/// Turns each line that is not TOML into a comment, so that the rest loads and the line is kept.
fn parse_leniently(toml: &str, mistakes: &mut Vec<Mistake>) -> Result<Document<String>, Unusable> {
    // Text copied from a web page has no-break spaces, which TOML refuses and nobody can see.
    let mut lines: Vec<String> = toml.lines().map(|line| line.replace('\u{a0}', " ")).collect();
    for _ in 0..=MOST_BROKEN_LINES {
        let mended = lines.join("\n") + "\n";
        let error = match Document::parse(mended.clone()) {
            Ok(document) => return Ok(document),
            Err(error) => error,
        };
        let noticed = line_at(&mended, error.span().map_or(0, |span| span.start)).min(lines.len());
        // An unclosed bracket is noticed only further down, so look for where the fault begins.
        let is_sound = |count: usize| Document::parse(lines[..count].join("\n")).is_ok();
        let sound = (0..noticed).rev().take(MOST_BROKEN_LINES).find(|&count| is_sound(count));
        let index = sound.ok_or(Unusable::Damaged)?;
        let name = lines[index].split('=').next().unwrap_or_default().trim();
        let cause = text::printable(error.message());
        mistakes.push(Mistake { line: index + 1, name: text::excerpt(name), cause });
        lines[index].insert_str(0, "# ");
    }
    Err(Unusable::Damaged)
}

fn line_at(toml: &str, offset: usize) -> usize {
    toml.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

fn same_name(written: &str, name: &str) -> bool {
    written.replace('_', "-").eq_ignore_ascii_case(name)
}

/// How the file spells a name, so that a save does not add it a second time.
fn spelling<'a>(mut entries: impl Iterator<Item = (&'a str, &'a Item)>, name: &'a str) -> String {
    entries
        .find(|(written, _)| same_name(written, name))
        .map_or(name, |(written, _)| written)
        .into()
}

fn find(table: &str, name: &str) -> Option<Setting> {
    Setting::all()
        .find(|setting| same_name(table, setting.place().0) && same_name(name, setting.place().1))
}

fn unknown(table: &str, name: &str) -> String {
    let places = || Setting::all().map(Setting::place);
    let near = UnknownName::new("setting", name, places().map(|(_, name)| name)).suggestion();
    let homes = || places().filter(|&(_, name)| Some(name) == near);
    match homes().find(|&(home, _)| same_name(table, home)).or_else(|| homes().next()) {
        Some((home, near)) => format!("did you mean `{near}`, under [{home}]?"),
        None => "there is no such setting".into(),
    }
}

#[cfg(test)]
mod tests {
    use grid_core::Millis;
    use tetris::Piece;

    use super::*;
    use crate::{
        input::{Control, Key, Step},
        palette::Rgb,
        sound::Volume,
        text::Language,
    };

    fn read(toml: &str) -> (Settings, Vec<(usize, String)>) {
        let (settings, mistakes) = SettingsFile::parse(toml).unwrap().read();
        (settings, mistakes.into_iter().map(|mistake| (mistake.line, mistake.name)).collect())
    }

    #[test]
    fn every_setting_survives_the_file() {
        let mut changed = Settings::default();
        Setting::all().for_each(|setting| setting.adjust(&mut changed, Step::Forward));
        changed.bindings.set_keys(Control::Hold, vec![Key::LeftShift, Key::Digit1]);
        changed.bindings.set_buttons(Control::Hint, Vec::new());

        let mut file = SettingsFile::fresh(&Settings::default());
        assert_eq!(read(&file.to_string()), (Settings::default(), vec![]));
        file.update(&Settings::default(), &changed);
        assert_eq!(read(&file.to_string()), (changed, vec![]));
    }

    #[test]
    fn a_mistake_is_named_and_falls_back_alone() {
        let (settings, mistakes) = read(
            "music = 5\n\
             [general]\nlanguage = vi\nidle-hints = false\n\
             [Sound]\nmusic = 500\nEffects\u{a0}= 10\nefects = 20\n\
             [keys]\nhint = [\"h\"\nhold = \"Left_Shift\"\nundo = [\"spcae\"]\n\
             [piece-colours]\nt = \"#102030\"\nO = \"red\"",
        );
        let lines = [
            (1, "music"),
            (3, "language"),
            (6, "music"),
            (8, "efects"),
            (10, "hint"),
            (12, "undo"),
            (15, "O"),
        ];
        assert_eq!(mistakes, lines.map(|(line, name)| (line, name.to_owned())));

        let mut expected =
            Settings { idle_hints: false, effects: Volume::new(10), ..Settings::default() };
        expected.bindings.set_keys(Control::Hold, vec![Key::LeftShift]);
        expected.piece_colours.insert(Piece::T, Rgb(16, 32, 48));
        assert_eq!(settings, expected);
    }

    #[test]
    fn a_save_keeps_all_that_it_did_not_change() {
        let written =
            "# mine\n[Handling]\nrepeat_delay_ms = 99 # quick\nrepeat-rate-ms = fast\nmine = 1\n";
        let old = Settings::default();
        let mut new = Settings { language: Some(Language::Vietnamese), ..old.clone() };
        new.handling = new.handling.with_repeat_delay(Millis(80));

        let mut file = SettingsFile::parse(written).unwrap();
        file.update(&old, &new);
        let kept =
            "# mine\n[Handling]\nrepeat_delay_ms = 80 # quick\n# repeat-rate-ms = fast\nmine = 1\n";
        assert!(file.to_string().starts_with(kept), "{file}");
        assert_eq!(read(&file.to_string()).0, new);
    }

    #[test]
    fn a_newer_file_and_a_foreign_one_are_told_apart() {
        assert!(matches!(SettingsFile::parse("format = 2"), Err(Unusable::Newer)));
        assert!(matches!(SettingsFile::parse(&"not toml\n".repeat(20)), Err(Unusable::Damaged)));
        assert_eq!(read(""), (Settings::default(), vec![]));
    }
}
