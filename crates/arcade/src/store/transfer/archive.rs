//! The profile file. Its check covers the members and not the JSON round them, so it survives
//! other line ends, encodings and indentation.

use grid_core::{Checksum, text};
use serde::{Deserialize, Serialize};

use crate::store::{
    files::Folder,
    transfer_report::{PROFILE_LIMIT, ProfileFault},
};

pub(crate) const KIND: &str = "grid-arcade-profile";
const FORMAT: u32 = 1;

/// One stored file.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Member {
    pub folder: Folder,
    pub name: String,
    pub text: String,
}

#[derive(Serialize, Deserialize)]
struct Archive {
    kind: String,
    format: u32,
    check: String,
    files: Vec<Member>,
}

#[derive(Deserialize)]
struct Version {
    kind: String,
    format: u32,
}

pub(super) fn pack(files: Vec<Member>) -> String {
    let archive = Archive { kind: KIND.into(), format: FORMAT, check: check(&files), files };
    serde_json::to_string_pretty(&archive).expect("an archive is plain data") + "\n"
}

pub(super) fn unpack(bytes: &[u8]) -> Result<Vec<Member>, ProfileFault> {
    if bytes.len() > PROFILE_LIMIT {
        return Err(ProfileFault::TooLarge);
    }
    // A byte that is no longer text is damage like any other, which the check finds.
    let json = text::decode(bytes).unwrap_or_else(|_| String::from_utf8_lossy(bytes).into());
    if !json.contains(KIND) {
        return Err(ProfileFault::NotAProfile);
    }
    // The version comes first: a newer file may differ in everything else.
    match parse(&json)? {
        Version { kind, .. } if kind != KIND => return Err(ProfileFault::NotAProfile),
        Version { format, .. } if format > FORMAT => return Err(ProfileFault::Newer),
        _ => {}
    }
    let archive: Archive = parse(&json)?;
    if archive.check == check(&archive.files) {
        Ok(archive.files)
    } else {
        Err(ProfileFault::WrongCheck)
    }
}

fn parse<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, ProfileFault> {
    serde_json::from_str(json.trim_end()).map_err(|error| match error.is_eof() {
        true => ProfileFault::Cut,
        false => ProfileFault::Damaged { line: error.line() },
    })
}

fn check(files: &[Member]) -> String {
    let mut sum = Checksum::new();
    for Member { folder, name, text } in files {
        for part in [folder.name(), name, text] {
            sum.bytes(part.as_bytes()).bytes(&[0]);
        }
    }
    format!("{:016x}", sum.finish())
}
