use std::sync::Arc;

use arcade_net::limits::{CLIENT_MESSAGE_BYTES, ROOM_MESSAGE_BYTES};
use axum::{
    Extension,
    extract::{Path, State, WebSocketUpgrade},
    http::{HeaderMap, StatusCode},
    response::{IntoResponse, Response},
};

use super::{directory::Directory, visit::Visit};
use crate::{listener::Peer, log, stranger};

const READ_BUFFER: usize = 2 << 10;
const OTHER_SITE: &str = "only this server's own page may connect; \
    a server behind a proxy needs --behind-proxy, and the browser's Host header";

/// Any other refusal is sent through the socket, since a page cannot read an HTTP error.
pub(crate) async fn enter(
    State(directory): State<Arc<Directory>>,
    Extension(peer): Extension<Peer>,
    Path(code): Path<String>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let forwarded = stranger::forwarded_for(&headers).filter(|_| directory.options.is_behind_proxy);
    let address = forwarded.unwrap_or(peer.address);
    if stranger::is_other_site(&headers, directory.is_private) {
        log::refusal(address, OTHER_SITE);
        return (StatusCode::FORBIDDEN, OTHER_SITE).into_response();
    }
    upgrade
        .max_message_size(CLIENT_MESSAGE_BYTES)
        .max_frame_size(CLIENT_MESSAGE_BYTES)
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(0)
        .max_write_buffer_size(2 * ROOM_MESSAGE_BYTES)
        .on_upgrade(async move |socket| {
            Visit::new(socket, address, directory).run(code.parse().ok()).await;
            drop(peer);
        })
}
