//! The server, in a process of its own, so that its memory and its time can be read.

use std::{
    env, fs,
    io::{self, BufRead, BufReader},
    process::{self, Child, Command, Stdio},
    thread,
    time::Duration,
};

use arcade_server::{Options, Server};

/// Makes this program the server.
pub const ARGUMENT: &str = "server";

pub fn run() {
    let server = Server::bind(([127, 0, 0, 1], 0).into()).unwrap();
    println!("{}", server.local_url());
    // It ends with the benchmark, however that ends.
    thread::spawn(|| {
        let _ = io::stdin().read_line(&mut String::new());
        process::exit(0)
    });
    let most = 2 * crate::MOST_ROOMS as usize;
    let (rooms, rooms_per_address, players_per_address) = (most, most, most);
    server.run(None, Options { rooms, rooms_per_address, players_per_address, ..Options::DEFAULT });
}

pub struct ServerProcess {
    child: Child,
    pub url: String,
}

impl ServerProcess {
    pub fn start() -> Self {
        arcade_server::allow_many_files();
        let mut command = Command::new("taskset");
        command.args(["--cpu-list", "0"]).arg(env::current_exe().unwrap()).arg(ARGUMENT);
        let spawned = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = spawned.expect("taskset, of util-linux, is installed");
        let url = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { child, url }
    }

    pub fn peak_bytes(&self) -> u64 {
        let status = self.read("status");
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        1024 * peak.trim_end_matches("kB").trim().parse::<u64>().unwrap()
    }

    /// Its own and the kernel's, which `stat` gives in hundredths of a second.
    pub fn cpu_time(&self) -> Duration {
        let stat = self.read("stat");
        let times = stat.rsplit_once(')').unwrap().1.split_whitespace().skip(11).take(2);
        times.map(|time| Duration::from_millis(10 * time.parse::<u64>().unwrap())).sum()
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(format!("/proc/{}/{file}", self.child.id())).unwrap()
    }
}

impl Drop for ServerProcess {
    fn drop(&mut self) {
        // This closes its standard input first.
        let _ = self.child.wait();
    }
}
