use std::{
    io::{self, Write},
    path::Path,
};

use anyhow::{Result, anyhow, bail};
use arcade::{
    profile::transfer_rules,
    store::{Counts, Exported, Notice, PROFILE_LIMIT, Store},
    text::Language,
};
use arcade_disk::FileError;
use serde_json::{Value, json};

use crate::{
    args::ProfileTool,
    files,
    output::{self, Output},
    platform,
};

pub fn run(tool: &ProfileTool, output: Output) -> Result<()> {
    let mut store = platform::store();
    let result = match tool {
        ProfileTool::Export { file, force } => export(&mut store, file, *force, output),
        ProfileTool::Import { file } => import(&mut store, file, output),
    };
    for notice in store.take_notices() {
        let _ = writeln!(io::stderr(), "{}", notice.message(output.language));
    }
    result
}

fn export(store: &mut Store, file: &Path, force: bool, output: Output) -> Result<()> {
    let mut gather = || {
        store
            .export_profile(&transfer_rules())
            .map_err(|why| anyhow!(why.message(Language::English)))
    };
    if file == Path::new("-") {
        return output::print(gather()?.text);
    }
    // `export` typed for `import` would destroy the very file that was to come in.
    match file.metadata() {
        Ok(found) if !found.is_file() => {
            bail!(FileError::content(file, "it is not a plain file; name a file to make"))
        }
        Ok(_) if !force => {
            bail!(FileError::content(file, "it exists; choose another name, or add --force"))
        }
        _ => {}
    }
    let Exported { text, counts } = gather()?;
    arcade_disk::replace(file, text.as_bytes()).map_err(|cause| {
        FileError::content(file, format!("cannot write it ({}); check its folder", cause.kind()))
    })?;
    output.report(to_json(counts), |language| vec![Notice::Exported(counts).message(language)])
}

fn import(store: &mut Store, file: &Path, output: Output) -> Result<()> {
    let imported = files::read(file, PROFILE_LIMIT, |text| {
        match store.import_profile(&transfer_rules(), text.as_bytes()) {
            Notice::Imported(imported) => Ok(imported),
            why => Err(why.message(Language::English)),
        }
    })?;
    let mut json = to_json(imported.new);
    json["suspended_to_replays"] = imported.suspended_to_replays.into();
    json["settings"] = imported.settings.into();
    output.report(json, |language| vec![Notice::Imported(imported).message(language)])
}

fn to_json(Counts { games, records, replays, suspended, levels }: Counts) -> Value {
    json!({ "games": games, "records": records, "replays": replays, "suspended": suspended, "levels": levels })
}
