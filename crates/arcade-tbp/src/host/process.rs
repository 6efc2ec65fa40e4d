//! A bot's process, with all that it starts. None of them outlives this.

use std::{
    io,
    process::{Child, ExitStatus, Stdio},
    thread,
    time::{Duration, Instant},
};

use super::command::CommandLine;
use group::Group;

#[derive(Debug)]
pub(super) struct Process {
    pub child: Child,
    /// `None` once it has been ended.
    group: Option<Group>,
}

impl Process {
    /// Whether [`freeze`](Self::freeze) works on this system.
    pub const CAN_FREEZE: bool = cfg!(unix);

    pub fn start(command: &CommandLine) -> io::Result<Self> {
        let mut command = command.to_command();
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (child, group) = Group::start(&mut command)?;
        Ok(Self { child, group: Some(group) })
    }

    /// Takes the processor from it until it is thawed. It keeps all that it has worked out.
    pub fn freeze(&self) {
        self.group.iter().for_each(Group::freeze);
    }

    pub fn thaw(&self) {
        self.group.iter().for_each(Group::thaw);
    }

    /// Gives it so long to exit by itself, and returns its status if it did.
    pub fn end(&mut self, grace: Duration) -> Option<ExitStatus> {
        let (group, start) = (self.group.take()?, Instant::now());
        let status = loop {
            match self.child.try_wait() {
                Ok(None) if start.elapsed() < grace => thread::sleep(Duration::from_millis(1)),
                status => break status.ok().flatten(),
            }
        };
        drop(group);
        // These fail only if it is gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
        status
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end(Duration::ZERO);
    }
}

#[cfg(unix)]
mod group {
    use std::{
        io,
        os::unix::process::CommandExt,
        process::{Child, Command, Stdio},
    };

    use rustix::process::{Pid, Signal, kill_process_group};

    /// Waits for a group's number, and then for the end of its input, which comes however we end:
    /// also by `SIGKILL`, when no code of ours runs.
    const WATCHDOG: &str = r#"read -r group || exit; read -r rest; kill -s KILL -- "-$group""#;

    /// A process group, which is killed when this is dropped.
    #[derive(Debug)]
    pub struct Group {
        leader: Pid,
        watchdog: Child,
    }

    impl Group {
        pub fn start(command: &mut Command) -> io::Result<(Child, Self)> {
            // In a group of its own, Ctrl-C does not reach it.
            let mut watchdog = (Command::new("/bin/sh").args(["-c", WATCHDOG]).process_group(0))
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()?;
            let child = command.process_group(0).spawn().inspect_err(|_| drop(watchdog.wait()))?;
            let mut group = Self { leader: Pid::from_child(&child), watchdog };
            if let Some(input) = &mut group.watchdog.stdin {
                io::Write::write_all(input, format!("{}\n", child.id()).as_bytes())?;
            }
            Ok((child, group))
        }

        pub fn freeze(&self) {
            self.signal(Signal::STOP);
        }

        pub fn thaw(&self) {
            self.signal(Signal::CONT);
        }

        fn signal(&self, signal: Signal) {
            // If the group is gone, its pipes say so.
            let _ = kill_process_group(self.leader, signal);
        }
    }

    impl Drop for Group {
        fn drop(&mut self) {
            self.signal(Signal::KILL);
            let _ = self.watchdog.kill();
            let _ = self.watchdog.wait();
        }
    }
}

/// Without process groups, only the bot's own process is ended.
#[cfg(not(unix))]
mod group {
    use std::{
        io,
        process::{Child, Command},
    };

    #[derive(Debug)]
    pub struct Group;

    impl Group {
        pub fn start(command: &mut Command) -> io::Result<(Child, Self)> {
            Ok((command.spawn()?, Self))
        }

        pub fn freeze(&self) {}

        pub fn thaw(&self) {}
    }
}
