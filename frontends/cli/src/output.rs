use std::{
    fmt::Display,
    io::{self, Write},
};

use arcade::text::{Language, Phrase};
use serde_json::Value;

/// Prints a command's result, for programs or for people.
#[derive(Clone, Copy, Debug)]
pub struct Output {
    pub json: bool,
    pub language: Language,
}

impl Output {
    pub fn report(
        self,
        json: Value,
        lines: impl FnOnce(Language) -> Vec<String>,
    ) -> anyhow::Result<()> {
        print(if self.json { json.to_string() } else { lines(self.language).join("\n") })
    }
}

/// Unlike `println!`, this does not panic when the reader has gone.
pub fn print(text: impl Display) -> anyhow::Result<()> {
    let mut stdout = io::stdout().lock();
    writeln!(stdout, "{}", text.to_string().trim_end())?;
    Ok(stdout.flush()?)
}

/// Labels and values in two columns.
pub fn table(language: Language, rows: &[(Phrase, String)]) -> Vec<String> {
    let width =
        rows.iter().map(|(label, _)| language.say(*label).chars().count()).max().unwrap_or(0);
    rows.iter().map(|(label, value)| format!("{:width$}  {value}", language.say(*label))).collect()
}

/// A board's drawing, with one blank line after it.
pub fn drawing(board: impl Display) -> String {
    format!("{}\n", board.to_string().trim_end())
}
