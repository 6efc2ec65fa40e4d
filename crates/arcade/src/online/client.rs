use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use arcade_net::Client;

/// The visit feeds it messages, and the match on screen gives it moves.
#[derive(Clone, Debug)]
pub(super) struct SharedClient(Arc<Mutex<Client>>);

impl SharedClient {
    pub(super) fn new(client: Client) -> Self {
        Self(Arc::new(Mutex::new(client)))
    }

    pub(super) fn lock(&self) -> MutexGuard<'_, Client> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn has_match_on_screen(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }
}
