//! The first tries at the daily challenges. `log` is their file, and `pending` writes it.

mod log;
mod pending;

pub use log::{DailyChange, DailyLog, DailyResult, FirstTry};
pub(super) use pending::{PendingDaily, stored_log};
