//! A server that is running, and the least of HTTP that it takes to ask it something.

use std::{
    collections::BTreeMap,
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::{Child, ChildStdout, Command},
};

use crate::program::{PROGRAM, WorkFolder};

pub struct Running {
    pub child: Child,
    pub first_line: String,
    pub address: String,
    stdout: BufReader<ChildStdout>,
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    headers: BTreeMap<String, String>,
    pub body: Vec<u8>,
}

impl Running {
    /// Serves the folder `web`.
    pub fn in_folder(folder: &WorkFolder, flags: &str) -> Self {
        Self::start(folder.command(PROGRAM), &format!("--web web {flags}"))
    }

    pub fn start(mut command: Command, flags: &str) -> Self {
        command.args(["serve", "--bind", "127.0.0.1:0"]).args(flags.split_whitespace());
        let mut child = command.spawn().unwrap();
        let (mut stdout, mut line) = (BufReader::new(child.stdout.take().unwrap()), String::new());
        stdout.read_line(&mut line).unwrap();
        let (_, url) = line.split_once("http://").expect("the first line holds the URL");
        Self { child, address: url.split('/').next().unwrap().into(), first_line: line, stdout }
    }

    pub fn next_line(&mut self) -> String {
        let mut line = String::new();
        self.stdout.read_line(&mut line).unwrap();
        line
    }

    pub fn get(&self, path: &str) -> Answer {
        self.ask(&format!("GET {path}"), "")
    }

    /// HTTP 1.0 has no chunks: the body is all that comes before the connection closes.
    pub fn ask(&self, request: &str, header: &str) -> Answer {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let header = if header.is_empty() { String::new() } else { format!("{header}\r\n") };
        stream.write_all(format!("{request} HTTP/1.0\r\n{header}\r\n").as_bytes()).unwrap();
        let mut stream = BufReader::new(stream);
        let mut lines = (&mut stream).lines().map(Result::unwrap).take_while(|it| !it.is_empty());
        let status = lines.next().unwrap().split(' ').nth(1).unwrap().parse().unwrap();
        let pair = |line: String| line.split_once(": ").map(|(a, b)| (a.to_lowercase(), b.into()));
        let (headers, mut body) = (lines.filter_map(pair).collect(), Vec::new());
        stream.read_to_end(&mut body).unwrap();
        Answer { status, headers, body }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Answer {
    /// Empty if there is none.
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", String::as_str)
    }

    pub fn text(&self) -> &str {
        str::from_utf8(&self.body).unwrap()
    }
}
