//! Makes a `Language` of each file in `languages/`, and a `Phrase` of each message in the English one.

use std::{env, error::Error, fs, path::Path};

/// These messages are looked up by a name from a config, and need no `Phrase`.
const BY_NAME: &str = "option-";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=languages");
    let mut codes = Vec::new();
    for entry in fs::read_dir("languages")? {
        let name = entry?.file_name();
        codes.extend(name.to_string_lossy().strip_suffix(".ftl").map(String::from));
    }
    codes.sort_by_key(|code| (code != "en", code.clone()));

    let (mut languages, mut files) = (String::new(), String::new());
    for code in &codes {
        let text = fs::read_to_string(format!("languages/{code}.ftl"))?;
        let (_, name) = messages(&text)
            .find(|&(id, _)| id == "language-in-english")
            .ok_or(format!("languages/{code}.ftl needs the message `language-in-english`"))?;
        languages += &format!("{} = {code:?},", camel_case(name));
        files += &format!(
            r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/languages/{code}.ftl")),"#
        );
    }
    let phrases: String = messages(&fs::read_to_string("languages/en.ftl")?)
        .filter(|(id, _)| !id.starts_with(BY_NAME))
        .map(|(id, _)| format!("{} = {id:?},", camel_case(id)))
        .collect();

    let code = format!(
        r#"grid_core::named_enum! {{ pub enum Language: "language" {{ {languages} }} }}
        grid_core::named_enum! {{ pub enum Phrase: "phrase" {{ {phrases} }} }}
        pub(super) const FILES: &[&str] = &[{files}];"#
    );
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("languages.rs"), code)?)
}

/// Each message's id, and the first line of its text.
fn messages(file: &str) -> impl Iterator<Item = (&str, &str)> {
    let starts = file.lines().filter(|line| line.starts_with(|c: char| c.is_ascii_lowercase()));
    starts.filter_map(|line| line.split_once('=')).map(|(id, text)| (id.trim(), text.trim()))
}

fn camel_case(words: &str) -> String {
    let words = words.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.map(|word| word[..1].to_ascii_uppercase() + &word[1..]).collect()
}
