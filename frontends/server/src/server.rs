use std::{
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
    time::Duration,
};

use tokio::{
    net::TcpListener,
    runtime::{Builder, Runtime},
    sync::{oneshot, watch},
    time,
};

use crate::{
    error::ServeError,
    gate::Gate,
    lan,
    listener::Listener,
    options::Options,
    page::Page,
    rooms::{self, Directory},
    routes,
    signals::{self, Stop},
};

/// A browser keeps a player's files by address and port, so this must not change.
const PORT: u16 = 8417;
pub const LOOPBACK: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), PORT);
pub const EVERY_INTERFACE: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), PORT);

/// How long downloads and goodbyes may go on after a signal.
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
        let runtime = Builder::new_current_thread()
            .on_thread_start(rooms::lower_priority)
            .enable_all()
            .build()?;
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

    /// Answers until SIGINT or SIGTERM, and then tells the players.
    pub fn run(self, page: Option<&Page>, options: Options) {
        allow_many_files();
        let (stopper, stop) = watch::channel(false);
        let (stop, gate) = (Stop(stop), Gate::new(options));
        let is_on_loopback = self.address.ip().is_loopback();
        let rooms = Directory::new(options, gate.clone(), stop.clone(), is_on_loopback);
        let router = routes::router(page, rooms);
        let listener = Listener { router, gate, patience: options.patience, stop };
        self.runtime.block_on(async {
            tokio::spawn(listener.run(self.listener));
            let _ = self.stop.await;
            stopper.send_replace(true);
            // A browser that has stopped reading must not keep the program alive.
            let _ = time::timeout(GRACE, stopper.closed()).await;
        });
        self.runtime.shutdown_background();
    }

    fn url(&self, ip: IpAddr) -> String {
        format!("http://{}/", SocketAddr::new(ip, self.address.port()))
    }
}

/// Each player takes a file descriptor, and a process starts with as few as 256.
pub fn allow_many_files() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource::Nofile, Rlimit, getrlimit, setrlimit};

        // macOS names no maximum, and refuses more than this.
        const PLENTY: u64 = 10_240;
        let maximum = getrlimit(Nofile).maximum;
        let _ = setrlimit(Nofile, Rlimit { current: maximum.or(Some(PLENTY)), maximum });
    }
}
