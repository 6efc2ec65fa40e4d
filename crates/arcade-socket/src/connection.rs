//! One connection, from its handshake to its end.

use std::time::Duration;

use arcade::socket::SocketEvent;
use futures_util::{SinkExt, StreamExt};
use tokio::{
    net::TcpStream,
    runtime::Builder,
    sync::mpsc::UnboundedReceiver,
    time::{sleep, timeout},
};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{Error, Message, protocol::WebSocketConfig},
};

const TIME_TO_CONNECT: Duration = Duration::from_secs(10);
const TIME_TO_SEND: Duration = Duration::from_secs(2);
const TIME_TO_CLOSE: Duration = Duration::from_millis(300);
/// Far more than a room ever says at once.
const MESSAGE_LIMIT: usize = 1 << 20;
const READ_BUFFER: usize = 4 << 10;

type Stream = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// Returns when the connection has ended, or soon after the sender of `outgoing` is dropped.
pub fn run(url: &str, outgoing: UnboundedReceiver<String>, report: impl Fn(SocketEvent)) {
    let runtime = match Builder::new_current_thread().enable_all().build() {
        Ok(runtime) => runtime,
        Err(cause) => return report(SocketEvent::Closed(cause.to_string())),
    };
    if let Err(cause) = runtime.block_on(converse(url, outgoing, &report)) {
        report(SocketEvent::Closed(cause));
    }
    // The look-up of a name cannot be cancelled.
    runtime.shutdown_background();
}

async fn converse(
    url: &str,
    mut outgoing: UnboundedReceiver<String>,
    report: impl Fn(SocketEvent),
) -> Result<(), String> {
    let mut stream = tokio::select! {
        stream = connect(url) => stream?,
        () = async { while outgoing.recv().await.is_some() {} } => return Ok(()),
        () = sleep(TIME_TO_CONNECT) => return Err("no answer".into()),
    };
    report(SocketEvent::Opened);
    loop {
        tokio::select! {
            // A refusal is read before a message to a server that has closed can fail.
            biased;
            incoming = stream.next() => match incoming {
                Some(Ok(Message::Text(text))) => report(SocketEvent::Message(text.to_string())),
                Some(Ok(Message::Close(_))) | None => return Err("the server closed it".into()),
                Some(Ok(_)) => {}
                Some(Err(error)) => return Err(in_words(error)),
            },
            message = outgoing.recv() => match message {
                Some(message) => send(&mut stream, message).await?,
                None => break,
            },
        }
        if outgoing.is_closed() && outgoing.is_empty() {
            break;
        }
    }
    let _ = timeout(TIME_TO_CLOSE, close(stream)).await;
    Ok(())
}

async fn connect(url: &str) -> Result<Stream, String> {
    let config = WebSocketConfig::default()
        .read_buffer_size(READ_BUFFER)
        .max_message_size(Some(MESSAGE_LIMIT))
        .max_frame_size(Some(MESSAGE_LIMIT));
    let no_delay = true;
    Ok(connect_async_with_config(url, Some(config), no_delay).await.map_err(in_words)?.0)
}

async fn send(stream: &mut Stream, message: String) -> Result<(), String> {
    let sent = timeout(TIME_TO_SEND, stream.send(Message::text(message))).await;
    sent.map_err(|_| "the server has stopped reading")?.map_err(in_words)
}

/// It reads to the end, since closing with bytes unread may discard those that were sent.
async fn close(mut stream: Stream) {
    let _ = stream.close(None).await;
    while let Some(Ok(_)) = stream.next().await {}
}

fn in_words(error: Error) -> String {
    match error {
        Error::Io(cause) => cause.to_string(),
        Error::Http(answer) => format!("the answer was {}", answer.status()),
        other => other.to_string(),
    }
}
