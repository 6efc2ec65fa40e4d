//! The desktop's socket, against small servers on loopback.

use std::{
    io::{Read, Write},
    net::{TcpListener, TcpStream},
    sync::mpsc,
    thread::{self, JoinHandle},
    time::Duration,
};

use arcade::socket::{Socket, SocketEvent, SocketRequest};
use arcade_socket::DesktopSocket;
use tokio_tungstenite::tungstenite::{Message, accept};

const PATIENCE: Duration = Duration::from_secs(30);

/// Answers one connection.
fn serve<T: Send + 'static>(answer: fn(TcpStream) -> T) -> (String, JoinHandle<T>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("ws://{}/", listener.local_addr().unwrap());
    (url, thread::spawn(move || answer(listener.accept().unwrap().0)))
}

/// Returns all that it heard.
fn echo(stream: TcpStream) -> Vec<String> {
    let (mut socket, mut heard) = (accept(stream).unwrap(), Vec::new());
    while let Ok(Message::Text(text)) = socket.read() {
        heard.push(text.to_string());
        let _ = socket.send(Message::Text(text));
    }
    heard
}

fn opening(url: String) -> DesktopSocket {
    let mut socket = DesktopSocket::new(|| {});
    socket.carry_out(SocketRequest::Open(url));
    socket
}

#[track_caller]
fn cause_of_end(socket: &DesktopSocket) -> String {
    match socket.wait(PATIENCE) {
        Some(SocketEvent::Closed(cause)) => cause,
        other => panic!("{other:?}"),
    }
}

#[test]
fn each_event_wakes_the_frontend_and_reaches_the_app() {
    let (url, _) = serve(echo);
    let (waker, woken) = mpsc::channel();
    let (mut desktop, mut app) =
        (DesktopSocket::new(move || _ = waker.send(())), Socket::default());
    let mut next_event = |app: &mut Socket| {
        desktop.send_requests(app);
        woken.recv_timeout(PATIENCE).unwrap();
        assert!(desktop.follow(app));
        app.take_event().unwrap()
    };
    app.open(url);
    assert_eq!(next_event(&mut app), SocketEvent::Opened);
    app.send("xin chào".into());
    assert_eq!(next_event(&mut app), SocketEvent::Message("xin chào".into()));
}

#[test]
fn the_last_messages_go_out_before_it_closes() {
    let (url, server) = serve(echo);
    let mut socket = opening(url);
    assert_eq!(socket.wait(PATIENCE), Some(SocketEvent::Opened));
    let messages: Vec<_> = (0..200).map(|number| number.to_string()).collect();
    messages.iter().for_each(|message| socket.carry_out(SocketRequest::Send(message.clone())));
    drop(socket);
    assert_eq!(server.join().unwrap(), messages);
}

#[test]
fn a_server_that_goes_is_reported_after_its_last_message() {
    let (url, _) = serve(|stream| accept(stream).unwrap().send(Message::text("bye")).unwrap());
    let socket = opening(url);
    assert_eq!(socket.wait(PATIENCE), Some(SocketEvent::Opened));
    assert_eq!(socket.wait(PATIENCE), Some(SocketEvent::Message("bye".into())));
    assert!(cause_of_end(&socket).contains("reset"));
}

#[test]
fn a_connection_that_never_opens_has_a_cause() {
    let (url, _) = serve(|mut stream| {
        assert!(stream.read(&mut [0; 1024]).unwrap() > 0);
        stream.write_all(b"HTTP/1.1 404 Not Found\r\n\r\n").unwrap();
    });
    assert_eq!(cause_of_end(&opening(url)), "the answer was 404 Not Found");
    assert!(cause_of_end(&opening("no address".into())).contains("invalid uri"));
}

#[test]
fn a_server_that_never_answers_does_not_hold_up_the_end() {
    let (url, server) = serve(|mut stream| {
        assert!(stream.read(&mut [0; 1024]).unwrap() > 0);
        stream
    });
    let socket = opening(url);
    let mut stream = server.join().unwrap();
    drop(socket);
    assert_eq!(stream.read(&mut [0]).unwrap(), 0);
}
