//! A profile file, read and checked to its last member.

use std::collections::BTreeMap;

use grid_core::{Named, ReplayHeader, text};

use super::{
    archive::{self, Member},
    names::{self, Names},
    rules::Rules,
};
use crate::{
    game_id::GameId,
    settings::{Cause, Settings, SettingsFile},
    store::{
        careful_files::{RECORDS_LIMIT, Unusable},
        daily::DailyLog,
        files::{FileId, Folder},
        levels::LEVEL_LIMIT,
        match_records::MatchRecords,
        records::Records,
        transfer_report::ProfileFault,
    },
};

#[derive(Debug, Default)]
pub(super) struct Incoming {
    pub settings: Settings,
    pub records: BTreeMap<GameId, Records>,
    pub daily: Option<DailyLog>,
    pub matches: Option<MatchRecords>,
    /// Replays and suspended games, in the order of the file.
    pub games: Vec<(Member, ReplayHeader)>,
    pub levels: Vec<Member>,
}

impl Incoming {
    pub(super) fn read(bytes: &[u8], rules: &Rules) -> Result<Self, ProfileFault> {
        let (mut incoming, mut names) = (Self::default(), Names::default());
        for member in archive::unpack(bytes)? {
            if !names.take(&format!("{}/{}", member.folder.name(), member.name)) {
                return Err(ProfileFault::BadName(shown(&member)));
            }
            // As it will read once stored, or it would be taken for new at every import.
            let text = text::decode(member.text.as_bytes())
                .map_err(|_| ProfileFault::DamagedMember(shown(&member)))?;
            incoming.add(Member { text, ..member }, rules)?;
        }
        Ok(incoming)
    }

    fn add(&mut self, member: Member, rules: &Rules) -> Result<(), ProfileFault> {
        let file = member.folder.file(&member.name);
        let bad_name = || ProfileFault::BadName(shown(&member));
        let unusable = |why| match why {
            Unusable::Damaged => ProfileFault::DamagedMember(shown(&member)),
            Unusable::Newer => ProfileFault::Newer,
        };
        match member.folder {
            Folder::Settings if file == FileId::settings() => {
                self.settings = settings(&member.text, rules).map_err(unusable)?;
            }
            Folder::Records if file == FileId::daily() => {
                self.daily = Some(DailyLog::parse(&member.text).map_err(unusable)?);
            }
            Folder::Records if file == FileId::matches() => {
                self.matches = Some(MatchRecords::parse(&member.text).map_err(unusable)?);
            }
            Folder::Records if names::is_plain(&member.name, ".json") => {
                let game = GameId::ALL.iter().find(|&&game| FileId::records(game) == file);
                // A later release may have more games.
                let game = game.ok_or(ProfileFault::Newer)?;
                self.records.insert(*game, records(&member.text).map_err(unusable)?);
            }
            Folder::Levels if names::is_plain(&member.name, ".toml") => {
                if member.text.len() > LEVEL_LIMIT {
                    return Err(unusable(Unusable::Damaged));
                }
                self.levels.push(member);
            }
            Folder::Replays | Folder::Saves | Folder::MatchReplays | Folder::MatchSaves
                if names::is_plain(&member.name, ".json") =>
            {
                let header = (rules.verify)(&member.text).map_err(|error| {
                    let cause = text::printable(&error.to_string());
                    match Unusable::from(error) {
                        Unusable::Damaged => {
                            ProfileFault::BadReplay { name: shown(&member), cause }
                        }
                        Unusable::Newer => ProfileFault::Newer,
                    }
                })?;
                self.games.push((member, header));
            }
            _ => return Err(bad_name()),
        }
        Ok(())
    }
}

/// A setting or a value that only a later release knows is passed over, as in the stored file.
fn settings(toml: &str, rules: &Rules) -> Result<Settings, Unusable> {
    if toml.len() > SettingsFile::LIMIT {
        return Err(Unusable::Damaged);
    }
    let file = SettingsFile::parse(rules.settings, toml.as_bytes())?;
    let is_toml = !file.mistakes.iter().any(|mistake| matches!(mistake.cause, Cause::NotToml(_)));
    is_toml.then_some(file.settings).ok_or(Unusable::Damaged)
}

fn records(json: &str) -> Result<Records, Unusable> {
    if json.len() > RECORDS_LIMIT {
        return Err(Unusable::Damaged);
    }
    let mut records = Records::parse(json)?;
    // An export leaves no game outside a tally, but a file that another program made may.
    records.close_tally(0);
    Ok(records)
}

fn shown(member: &Member) -> String {
    const LONGEST_SHOWN: usize = 100;
    let name = &member.name[..member.name.floor_char_boundary(LONGEST_SHOWN)];
    format!("{}/{}", member.folder.name(), text::printable(name))
}
