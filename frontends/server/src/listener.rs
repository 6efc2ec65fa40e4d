//! Takes connections. This is not `axum::serve`, which waits for a request for ever.

use std::{io::Write, net::IpAddr, sync::Arc, time::Duration};

use axum::{Router, http::Request};
use hyper::{
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use socket2::SockRef;
use tokio::{
    net::{TcpListener, TcpStream},
    time,
};

use crate::{
    gate::{Gate, Held, Permit},
    log,
    signals::Stop,
};

/// The system would otherwise keep megabytes for a client that does not read.
const SEND_BUFFER: usize = 128 << 10;
const LONGEST_REQUEST: usize = 32 << 10;
/// For a connection that does not lead to a room.
const LONGEST_VISIT: Duration = Duration::from_secs(300);
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(100);

/// The other end of a connection. Each request has it, and the connection counts while one does.
#[derive(Clone, Debug)]
pub(crate) struct Peer {
    pub address: IpAddr,
    _permit: Arc<Permit>,
}

#[derive(Clone, Debug)]
pub(crate) struct Listener {
    pub router: Router,
    pub gate: Gate,
    pub patience: Duration,
    pub stop: Stop,
}

impl Listener {
    pub async fn run(mut self, port: TcpListener) {
        loop {
            let accepted = tokio::select! {
                accepted = port.accept() => accepted,
                () = self.stop.requested() => return,
            };
            match accepted {
                Ok((stream, from)) => self.admit(stream, from.ip()),
                Err(cause) => {
                    tracing::warn!("cannot take a connection: {cause}");
                    time::sleep(PAUSE_AFTER_ERROR).await;
                }
            }
        }
    }

    fn admit(&self, stream: TcpStream, address: IpAddr) {
        match self.gate.admit(address, Held::Connection) {
            Ok(permit) => {
                let peer = Peer { address, _permit: Arc::new(permit) };
                tokio::spawn(self.clone().answer(stream, peer));
            }
            Err(refusal) => {
                log::refusal(address, &refusal);
                let answer = format!("HTTP/1.1 503 Service Unavailable\r\n\r\n{refusal}\n");
                let _ = stream.into_std().and_then(|mut it| it.write_all(answer.as_bytes()));
            }
        }
    }

    async fn answer(mut self, stream: TcpStream, peer: Peer) {
        // Without these an answer only comes later, so a failure is not worth a word.
        let _ = stream.set_nodelay(true);
        let _ = SockRef::from(&stream).set_send_buffer_size(SEND_BUFFER);
        let router = TowerToHyperService::new(self.router);
        let service = service_fn(move |mut request: Request<_>| {
            request.extensions_mut().insert(peer.clone());
            router.call(request)
        });
        let connection = (http1::Builder::new().timer(TokioTimer::new()))
            .header_read_timeout(self.patience)
            .max_buf_size(LONGEST_REQUEST)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades();
        tokio::pin!(connection);
        tokio::select! {
            _ = time::timeout(LONGEST_VISIT, &mut connection) => return,
            () = self.stop.requested() => connection.as_mut().graceful_shutdown(),
        }
        let _ = connection.await;
    }
}
