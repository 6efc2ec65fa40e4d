use std::{fmt, process::Command, str::FromStr};

/// A program and its arguments, split as a shell splits a line. No shell runs it, so nothing in it
/// is expanded.
///
/// It has no serde on purpose: only a command line may name a program, and never a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CommandLine {
    line: String,
    pub(super) program: String,
    arguments: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CommandError {
    #[error("the command is empty; name a program")]
    Empty,
    #[error("the command has a quote that is not closed, or ends with a backslash")]
    Unfinished,
}

impl CommandLine {
    pub(super) fn to_command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        command
    }
}

impl FromStr for CommandLine {
    type Err = CommandError;

    fn from_str(line: &str) -> Result<Self, CommandError> {
        let mut words = shlex::split(line).ok_or(CommandError::Unfinished)?.into_iter();
        let program = words.next().filter(|it| !it.is_empty()).ok_or(CommandError::Empty)?;
        Ok(Self { line: line.into(), program, arguments: words.collect() })
    }
}

impl fmt::Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.line)
    }
}
