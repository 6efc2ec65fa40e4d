use std::sync::Arc;

use tokio::sync::{
    OwnedSemaphorePermit, Semaphore,
    mpsc::{self, UnboundedReceiver, UnboundedSender},
};

/// How many bytes may wait for one player.
const CAPACITY: usize = 256 << 10;
/// What a message takes beside its text.
const OVERHEAD: usize = 64;

/// Dropping it closes the connection, after what is in it.
#[derive(Debug)]
pub(super) struct Outbox {
    queue: UnboundedSender<Letter>,
    space: Arc<Semaphore>,
}

#[derive(Debug)]
pub(super) struct Letter {
    pub message: String,
    _space: OwnedSemaphorePermit,
}

impl Outbox {
    pub fn new() -> (Self, UnboundedReceiver<Letter>) {
        let (queue, letters) = mpsc::unbounded_channel();
        (Self { queue, space: Arc::new(Semaphore::new(CAPACITY)) }, letters)
    }

    pub fn is_open(&self) -> bool {
        !self.queue.is_closed()
    }

    /// Returns false if it is full. It never waits.
    pub fn post(&self, message: String) -> bool {
        let size = u32::try_from(message.len() + OVERHEAD).unwrap_or(u32::MAX);
        let Ok(space) = Arc::clone(&self.space).try_acquire_many_owned(size) else { return false };
        // A connection that has ended tells the room so itself.
        let _ = self.queue.send(Letter { message, _space: space });
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_full_until_a_message_has_gone_out() {
        let (outbox, mut letters) = Outbox::new();
        let post = || outbox.post("x".repeat(CAPACITY / 4));
        assert_eq!([(); 4].map(|()| post()), [true, true, true, false]);
        drop(letters.try_recv().unwrap());
        assert_eq!([(); 2].map(|()| post()), [true, false]);
    }
}
