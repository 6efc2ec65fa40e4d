//! A server in a network namespace that has only loopback, so that a program which is put there
//! can reach nothing else.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
};

use serde_json::Value;

pub struct Island {
    server: Child,
    pub url: String,
}

impl Island {
    pub fn new() -> Self {
        let script = r#"ip link set lo up && exec "$0" serve --bind 127.0.0.1:0 --json"#;
        let mut server = Command::new("unshare")
            .args(["--map-root-user", "--net", "sh", "-c", script])
            .arg(env!("CARGO_BIN_EXE_grid-arcade"))
            .stdout(Stdio::piped())
            .spawn()
            .expect("unshare is needed, from util-linux");
        let line = BufReader::new(server.stdout.take().unwrap()).lines().next();
        let line = line.expect("user namespaces and iproute2 are needed").unwrap();
        let url = serde_json::from_str::<Value>(&line).unwrap()["url"].as_str().unwrap().into();
        Self { server, url }
    }

    /// The same program on the island, with its server as the default one.
    pub fn confine(&self, program: &Command) -> Command {
        let mut command = Command::new("nsenter");
        command
            .args(["--user", "--net", "--preserve-credentials", "--target"])
            .arg(self.server.id().to_string())
            .arg(program.get_program())
            .args(program.get_args())
            .current_dir(program.get_current_dir().unwrap())
            .env("GRID_ARCADE_URL", &self.url);
        for (name, value) in program.get_envs() {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        command
    }
}

impl Drop for Island {
    fn drop(&mut self) {
        let _ = self.server.kill();
        let _ = self.server.wait();
    }
}
