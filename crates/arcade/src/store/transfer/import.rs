//! Merging a profile into the store. All of it is worked out before the first file is written.

use std::collections::BTreeMap;

use grid_core::ReplayHeader;

use super::{
    archive::Member,
    export::device_mark,
    incoming::Incoming,
    names::Names,
    rules::Rules,
    shelf::{Place, Shelf},
};
use crate::{
    game_id::GameId,
    settings::{Settings, SettingsFile},
    store::{
        careful_files::{CarefulFiles, RECORDS_LIMIT, Untouchable},
        daily::{self, DailyLog},
        files::{FileId, Folder},
        levels::LEVEL_LIMIT,
        match_records::MatchRecords,
        name::StoredName,
        notice::Notice,
        records::Records,
        results,
        transfer_report::Imported,
    },
};

#[derive(Debug, Default)]
struct Plan {
    /// Replays come before the records that point at them.
    writes: Vec<(FileId, Vec<u8>)>,
    /// The name here of each incoming replay.
    names: BTreeMap<StoredName, StoredName>,
    imported: Imported,
}

pub(in crate::store) fn import(
    files: &mut CarefulFiles,
    bytes: &[u8],
    rules: &Rules,
) -> Result<Imported, Notice> {
    let incoming = Incoming::read(bytes, rules).map_err(Notice::NotImported)?;
    files.locked(|files| merge(files, incoming, rules)).map_err(|Untouchable| {
        Notice::ImportStopped(Box::new(files.notices.pop().unwrap_or(Notice::CannotSave)))
    })
}

/// On an error, the last notice says why.
fn merge(
    files: &mut CarefulFiles,
    incoming: Incoming,
    rules: &Rules,
) -> Result<Imported, Untouchable> {
    let (mut plan, device) = (Plan::default(), device_mark(files));
    plan.add_games(Shelf::read(files), incoming.games);
    for (game, records) in incoming.records {
        plan.add_records(files, game, records, device, rules)?;
    }
    plan.add_levels(files, incoming.levels);
    incoming.daily.map_or(Ok(()), |theirs| plan.add_daily(files, theirs))?;
    incoming.matches.map_or(Ok(()), |theirs| plan.add_matches(files, theirs))?;
    plan.add_settings(files, &incoming.settings, rules);
    let is_written = plan.writes.iter().all(|(file, bytes)| files.write(file, bytes));
    is_written.then_some(plan.imported).ok_or(Untouchable)
}

impl Plan {
    fn add_games(&mut self, mut shelf: Shelf, games: Vec<(Member, ReplayHeader)>) {
        for (member, header) in games {
            let place = shelf.place(&member, &header);
            if let (Folder::Replays, Place::Known(file) | Place::Free(file)) =
                (member.folder, &place)
            {
                self.names.extend(StoredName::try_from(member.name).ok().zip(StoredName::of(file)));
            }
            let Place::Free(file) = place else { continue };
            match (member.folder.holds_saves(), file.folder.holds_saves()) {
                (true, true) => self.imported.new.suspended += 1,
                (true, false) => self.imported.suspended_to_replays += 1,
                _ => self.imported.new.replays += 1,
            }
            self.writes.push((file, member.text.into()));
        }
        // Suspended games come newest first, and are dated by when they are written.
        self.writes.reverse();
    }

    fn add_records(
        &mut self,
        files: &mut CarefulFiles,
        game: GameId,
        mut theirs: Records,
        device: u64,
        rules: &Rules,
    ) -> Result<(), Untouchable> {
        let (file, before) = (FileId::records(game), results::stored_records(files, game)?);
        let (mut merged, new) = (before.clone(), &mut self.imported.new);
        merged.close_tally(device);
        theirs.rename_replays(&self.names);
        new.records += merged.merge(theirs, |category| (rules.ranking)(game, &category.mode));
        new.games = new.games.saturating_add(merged.totals().games - before.totals().games);

        if merged == before { Ok(()) } else { self.write_records(files, file, merged.to_json()) }
    }

    fn add_daily(&mut self, files: &mut CarefulFiles, theirs: DailyLog) -> Result<(), Untouchable> {
        let mut log = daily::stored_log(files)?;
        let news = log.merge(theirs);
        self.imported.new.records += news;
        if news == 0 { Ok(()) } else { self.write_records(files, FileId::daily(), log.to_json()) }
    }

    fn add_matches(
        &mut self,
        files: &mut CarefulFiles,
        theirs: MatchRecords,
    ) -> Result<(), Untouchable> {
        let mut ours = MatchRecords::stored(files)?;
        let news = ours.merge(theirs);
        self.imported.new.games = self.imported.new.games.saturating_add(news);
        if news == 0 {
            Ok(())
        } else {
            self.write_records(files, FileId::matches(), ours.to_json())
        }
    }

    fn write_records(
        &mut self,
        files: &mut CarefulFiles,
        file: FileId,
        json: String,
    ) -> Result<(), Untouchable> {
        // The next start would take a larger file for damaged.
        if json.len() > RECORDS_LIMIT {
            files.notices.push(Notice::TooLarge { file, limit: RECORDS_LIMIT });
            return Err(Untouchable);
        }
        self.writes.push((file, json.into()));
        Ok(())
    }

    /// A level that was changed on either device is kept in both forms.
    fn add_levels(&mut self, files: &CarefulFiles, theirs: Vec<Member>) {
        let (ours, mut names) = (files.raw.list(Folder::Levels), Names::default());
        ours.iter().for_each(|file| _ = names.take(&file.name.to_string_lossy()));
        let texts: Vec<_> = ours.iter().filter_map(|file| files.peek(file, LEVEL_LIMIT)).collect();
        for Member { folder, name, text } in theirs {
            if !texts.contains(&text) {
                self.imported.new.levels += 1;
                self.writes.push((folder.file(names.claim(&name, &text)), text.into()));
            }
        }
    }

    /// Settings that must be left alone are no reason to go without the rest.
    fn add_settings(&mut self, files: &mut CarefulFiles, theirs: &Settings, rules: &Rules) {
        let Ok(file) = files.load_settings(rules.settings) else { return };
        let mut file =
            file.unwrap_or_else(|| SettingsFile::fresh(rules.settings, &Settings::default()));
        let ours = file.settings.clone();
        file.update(&ours, &merged_settings(&ours, theirs, rules));
        if file.settings != ours {
            self.imported.settings = true;
            self.writes.push((FileId::settings(), file.bytes().into()));
        }
    }
}

/// What was chosen on this device stays. What is still at its default follows the other.
fn merged_settings(ours: &Settings, theirs: &Settings, rules: &Rules) -> Settings {
    let default = Settings::default();
    let mut overlaid = SettingsFile::fresh(rules.settings, theirs);
    overlaid.update(&default, ours);
    let mut merged = overlaid.settings;
    (merged.window, merged.full_screen) = (ours.window, ours.full_screen);
    // Half of one layout and half of another could give a key two meanings.
    if ours.bindings != default.bindings {
        merged.bindings = ours.bindings.clone();
    }
    merged
}
