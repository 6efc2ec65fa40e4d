//! A config as the lines of a level file.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::fmt;

use toml::{
    Spanned,
    de::{DeString, DeTable, DeValue},
};

/// A key with its value, or the header of a table.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Statement {
    /// Empty at the top level.
    pub table: String,
    /// Empty for a header.
    pub key: String,
    pub value: String,
}

impl Statement {
    /// All that a TOML text says, in the order of a level that is written by hand: short values,
    /// then drawings, then tables.
    pub fn all_in(toml: &str) -> Result<Vec<Self>, toml::de::Error> {
        let document = DeTable::parse(toml)?;
        let pair = |table: &str, (key, value): Pair<'_, '_>| Self {
            table: table.into(),
            key: toml[key.span()].into(),
            value: inline(toml, value),
        };
        let (mut top, mut tables) = (Vec::new(), Vec::new());
        for (key, value) in in_written_order(document.get_ref()) {
            if let DeValue::Table(pairs) = value.get_ref() {
                let table = &toml[key.span()];
                tables.push(Self { table: table.into(), key: String::new(), value: String::new() });
                tables.extend(in_written_order(pairs).map(|inner| pair(table, inner)));
            } else {
                top.push(pair("", (key, value)));
            }
        }
        let (drawings, short): (Vec<_>, Vec<_>) = top.into_iter().partition(Self::is_drawing);
        Ok([short, drawings, tables].concat())
    }

    pub fn is_header(&self) -> bool {
        self.key.is_empty()
    }

    pub fn is_drawing(&self) -> bool {
        self.value.contains('\n')
    }

    /// The text of a file that holds these.
    pub fn joined<'a>(statements: impl IntoIterator<Item = &'a Self>) -> String {
        statements.into_iter().map(Self::to_string).collect::<String>().trim_start().into()
    }
}

impl fmt::Display for Statement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_header() {
            writeln!(f, "\n[{}]", self.table)
        } else {
            writeln!(f, "{} = {}", self.key, self.value)
        }
    }
}

type Pair<'a, 'i> = (&'a Spanned<DeString<'i>>, &'a Spanned<DeValue<'i>>);

fn in_written_order<'a, 'i>(table: &'a DeTable<'i>) -> impl Iterator<Item = Pair<'a, 'i>> {
    let mut pairs: Vec<_> = table.iter().collect();
    pairs.sort_unstable_by_key(|(key, _)| key.span().start);
    pairs.into_iter()
}

/// A value as it can stand after `=`.
fn inline(toml: &str, value: &Spanned<DeValue<'_>>) -> String {
    match value.get_ref() {
        DeValue::Table(table) => {
            let pairs = in_written_order(table)
                .map(|(key, value)| format!("{} = {}", &toml[key.span()], inline(toml, value)));
            format!("{{ {} }}", pairs.collect::<Vec<_>>().join(", "))
        }
        DeValue::Array(items) => {
            let items = items.iter().map(|item| inline(toml, item));
            format!("[{}]", items.collect::<Vec<_>>().join(", "))
        }
        _ => toml[value.span()].into(),
    }
}
