use std::{
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
    time::Duration,
};

use axum::serve::ListenerExt;
use tokio::{
    net::TcpListener,
    runtime::{Builder, Runtime},
    sync::oneshot,
    time,
};

use crate::{error::ServeError, lan, page::Page, routes, signals};

/// A browser keeps a player's files by address and port, so this must not change.
const PORT: u16 = 8417;
pub const LOOPBACK: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), PORT);
pub const EVERY_INTERFACE: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), PORT);

/// How long downloads may go on after a signal.
const GRACE: Duration = Duration::from_secs(2);

/// A port that is open, and not yet answered.
#[derive(Debug)]
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    stop: oneshot::Receiver<()>,
    runtime: Runtime,
}

impl Server {
    pub fn bind(address: SocketAddr) -> Result<Self, ServeError> {
        let runtime = Builder::new_current_thread().enable_all().build()?;
        let listener = (runtime.block_on(TcpListener::bind(address)))
            .map_err(|cause| ServeError::Listen { address, cause })?;
        let signal = runtime.block_on(async { signals::stop_requested() })?;
        let (stopper, stop) = oneshot::channel();
        runtime.spawn(async {
            signal.await;
            stopper.send(())
        });
        Ok(Self { address: listener.local_addr()?, listener, stop, runtime })
    }

    /// Where a browser on this machine finds the page.
    pub fn local_url(&self) -> String {
        self.url(match self.address.ip() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
            own => own,
        })
    }

    /// Where other devices may find it, the likeliest first.
    pub fn lan_urls(&self) -> Vec<String> {
        lan::addresses(self.address.ip()).into_iter().map(|ip| self.url(ip)).collect()
    }

    /// Answers until SIGINT or SIGTERM.
    pub fn run(self, page: Option<&Page>) {
        let listener = self.listener.tap_io(|connection| {
            // Without it a small answer only comes later, so a failure is not worth a word.
            let _ = connection.set_nodelay(true);
        });
        let (closer, close) = oneshot::channel::<()>();
        let serving = axum::serve(listener, routes::router(page))
            .with_graceful_shutdown(async { close.await.unwrap_or_default() });
        self.runtime.block_on(async {
            let serving = tokio::spawn(serving.into_future());
            let _ = self.stop.await;
            drop(closer);
            // A browser that has stopped reading must not keep the program alive.
            let _ = time::timeout(GRACE, serving).await;
        });
        self.runtime.shutdown_background();
    }

    fn url(&self, ip: IpAddr) -> String {
        format!("http://{}/", SocketAddr::new(ip, self.address.port()))
    }
}
