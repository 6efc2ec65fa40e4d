use std::cmp::Reverse;

use grid_core::{Checksum, Named, limits};

use super::{
    archive::{self, Member},
    names::Names,
    rules::Rules,
};
use crate::{
    game_id::GameId,
    settings::{Settings, SettingsFile},
    sorting::sort_by,
    store::{
        careful_files::CarefulFiles,
        daily::DailyLog,
        files::{FileFault, FileId, Folder},
        levels::{self, LevelFile},
        notice::Notice,
        records::Records,
        replays_and_saves::{json_files, json_files_in},
        results::{self, PendingResults},
        transfer_report::{Counts, PROFILE_LIMIT},
    },
};

/// A profile as one file.
#[derive(Debug)]
pub struct Exported {
    pub text: String,
    /// For [`Notice::Exported`], once the text is safe in a file.
    pub counts: Counts,
}

/// Holds only what an import accepts, so that one bad file does not spoil the rest.
pub(in crate::store) fn export(
    files: &mut CarefulFiles,
    pending: &PendingResults,
    daily: &DailyLog,
    rules: &Rules,
) -> Result<Exported, Notice> {
    let settings = SettingsFile::fresh(rules.settings, &readable_settings(files, rules));
    let mut members =
        vec![member(&FileId::settings(), String::from_utf8_lossy(settings.bytes()).into())];
    let (mut counts, device) = (Counts::default(), device_mark(files));

    for &game in GameId::ALL {
        let mut records = pending.added_to(tallied_records(files, game, device), game);
        records.close_tally(device);
        if records != Records::default() {
            counts.games = counts.games.saturating_add(records.totals().games);
            counts.records += records.replays().count();
            members.push(member(&FileId::records(game), records.to_json()));
        }
    }
    if !daily.tries().is_empty() {
        counts.records += daily.tries().len();
        members.push(member(&FileId::daily(), daily.to_json()));
    }
    let matches = pending.match_records(files);
    if matches.count() > 0 {
        counts.games = counts.games.saturating_add(matches.count());
        members.push(member(&FileId::matches(), matches.to_json()));
    }

    let mut names = Names::default();
    for (file, text) in stored_games(files, pending) {
        let Some(text) = text.filter(|text| (rules.verify)(text).is_ok()) else {
            files.notices.push(Notice::LeftOut(file));
            continue;
        };
        match file.folder.holds_saves() {
            true => counts.suspended += 1,
            false => counts.replays += 1,
        }
        let name = names.claim(&file.name.to_string_lossy(), &text);
        members.push(Member { folder: file.folder, name, text });
    }

    for LevelFile { file, text, .. } in levels::levels(files) {
        counts.levels += 1;
        let name = names.claim(&file.name.to_string_lossy(), &text);
        members.push(Member { folder: file.folder, name, text });
    }

    let text = archive::pack(members);
    if text.len() > PROFILE_LIMIT {
        Err(Notice::NotExported)
    } else {
        Ok(Exported { text, counts })
    }
}

/// The player is told of those that cannot be read, which go out as their defaults.
fn readable_settings(files: &mut CarefulFiles, rules: &Rules) -> Settings {
    let file = match files.raw.read(&FileId::settings(), SettingsFile::LIMIT) {
        Err(FileFault::Missing) => return Settings::default(),
        read => read.ok().and_then(|bytes| SettingsFile::parse(rules.settings, &bytes).ok()),
    };
    let Some(SettingsFile { settings, mistakes, .. }) = file else {
        files.notices.push(Notice::LeftOut(FileId::settings()));
        return Settings::default();
    };
    files.notices.extend(Notice::bad_settings(&mistakes));
    settings
}

/// Tells apart two devices whose records happen to be the same: replays have random names.
pub(super) fn device_mark(files: &CarefulFiles) -> u64 {
    let marks = json_files(files, Folder::Replays)
        .map(|file| Checksum::new().bytes(file.name.as_encoded_bytes()).finish());
    marks.fold(0, u64::wrapping_add)
}

/// The device keeps the tally that it sends, so that it knows those games when they come back.
fn tallied_records(files: &mut CarefulFiles, game: GameId, device: u64) -> Records {
    let file = FileId::records(game);
    let Ok(mut records) = results::stored_records(files, game) else {
        files.notices.push(Notice::LeftOut(file));
        return Records::default();
    };
    if records.close_tally(device) {
        files.write(&file, records.to_json().as_bytes());
    }
    records
}

/// The replays by name, and then the suspended games, newest first.
fn stored_games(files: &CarefulFiles, pending: &PendingResults) -> Vec<(FileId, Option<String>)> {
    let read = |file| {
        let text = files.peek(&file, limits::BYTES);
        (file, text)
    };
    let unwritten = pending.replays().map(|(file, text)| (file, Some(text.clone())));
    let stored = json_files_in(files, Folder::OF_REPLAYS);
    let mut games: Vec<_> = stored.into_iter().map(read).chain(unwritten).collect();
    sort_by(&mut games, Ord::cmp);
    let mut saves = json_files_in(files, Folder::OF_SAVES);
    saves.sort_by_cached_key(|file| Reverse((files.raw.modified(file), file.clone())));
    games.extend(saves.into_iter().map(read));
    games
}

fn member(file: &FileId, text: String) -> Member {
    Member { folder: file.folder, name: file.to_string(), text }
}
