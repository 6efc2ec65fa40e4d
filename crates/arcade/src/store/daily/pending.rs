use super::log::{DailyChange, DailyLog};
use crate::store::{
    careful_files::{CarefulFiles, RECORDS_LIMIT, Untouchable},
    files::FileId,
};

/// Changes that the disk has not taken yet. They still count, and are offered to it again.
#[derive(Debug, Default)]
pub(in crate::store) struct PendingDaily(Vec<DailyChange>);

impl PendingDaily {
    pub(in crate::store) fn add(&mut self, change: DailyChange) {
        self.0.push(change);
    }

    /// What is stored, and what is still waiting to be.
    pub(in crate::store) fn log(&self, files: &mut CarefulFiles) -> DailyLog {
        let mut log = stored_log(files).unwrap_or_default();
        self.apply_to(&mut log);
        log
    }

    pub(in crate::store) fn write(&mut self, files: &mut CarefulFiles) {
        if self.0.is_empty() {
            return;
        }
        files.locked(|files| {
            let Ok(mut log) = stored_log(files) else { return };
            if !self.apply_to(&mut log) || files.write(&FileId::daily(), log.to_json().as_bytes()) {
                self.0.clear();
            }
        });
    }

    /// Returns whether the log changed.
    fn apply_to(&self, log: &mut DailyLog) -> bool {
        self.0.iter().filter(|change| log.apply(change)).count() > 0
    }
}

pub(in crate::store) fn stored_log(files: &mut CarefulFiles) -> Result<DailyLog, Untouchable> {
    Ok(files.load_text(&FileId::daily(), RECORDS_LIMIT, DailyLog::parse)?.unwrap_or_default())
}
