//! Lets another thread end the wait for the terminal.

use std::{
    io::{self, Read, Write},
    os::{
        fd::{AsRawFd, RawFd},
        unix::net::UnixStream,
    },
    sync::Arc,
};

/// Two connected sockets. A byte in one makes the other ready to read.
#[derive(Debug)]
pub struct Waker {
    reader: UnixStream,
    writer: Arc<UnixStream>,
}

impl Waker {
    pub fn new() -> io::Result<Self> {
        let (reader, writer) = UnixStream::pair()?;
        reader.set_nonblocking(true)?;
        writer.set_nonblocking(true)?;
        Ok(Self { reader, writer: Arc::new(writer) })
    }

    pub fn wake_function(&self) -> impl Fn() + Send + Sync + use<> {
        let writer = Arc::clone(&self.writer);
        // If it is full, the wait ends anyway.
        move || _ = (&*writer).write(&[0])
    }

    pub fn descriptor(&self) -> RawFd {
        self.reader.as_raw_fd()
    }

    pub fn reset(&self) {
        let _ = (&self.reader).read(&mut [0; 256]);
    }
}
