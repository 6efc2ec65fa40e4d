use std::io;

use tokio::sync::watch;

/// Tells a task that the server is stopping. The server waits a moment for all who hold one.
#[derive(Clone, Debug)]
pub(crate) struct Stop(pub watch::Receiver<bool>);

impl Stop {
    pub async fn requested(&mut self) {
        let _ = self.0.wait_for(|&is_requested| is_requested).await;
    }
}

/// Ends at the first request to stop. It listens from this call on, so that none is missed.
#[cfg(unix)]
pub(crate) fn stop_requested() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
pub(crate) fn stop_requested() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
