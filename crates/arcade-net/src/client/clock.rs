//! The room's time, as a client can tell it.

use std::time::Duration;

/// How many pings are remembered.
const PINGS: usize = 8;
/// A smaller error than this, in milliseconds, is put right by steps too small to see.
const LARGE_ERROR: i64 = 25;
const SMALL_STEP: i64 = 4;

#[derive(Clone, Debug, Default)]
pub(super) struct RoomClock {
    /// For each ping, the room's time when it was sent less the client's when it came.
    leads: Vec<i64>,
    offset: i64,
}

impl RoomClock {
    /// Takes a ping, and the shortest of the recent round trips.
    pub fn hear(&mut self, now: Duration, sent: u64, round_trip: Duration) {
        let is_settled = self.leads.len() == PINGS;
        if is_settled {
            self.leads.remove(0);
        }
        self.leads.push((sent as i64).saturating_sub(millis(now)));
        // The quickest ping met the least jitter, and took half of the quickest round trip.
        let quickest = self.leads.iter().copied().max().unwrap_or_default();
        let best = quickest.saturating_add(millis(round_trip) / 2);
        self.offset = match best.saturating_sub(self.offset) {
            error if is_settled && error.saturating_abs() < LARGE_ERROR => {
                self.offset + error.clamp(-SMALL_STEP, SMALL_STEP)
            }
            _ => best,
        };
    }

    /// How long ago the room's time was `moment`.
    pub fn since(&self, now: Duration, moment: u64) -> Duration {
        let elapsed = millis(now).saturating_add(self.offset).saturating_sub(moment as i64);
        Duration::from_millis(elapsed.max(0) as u64)
    }
}

fn millis(time: Duration) -> i64 {
    time.as_millis() as i64
}
