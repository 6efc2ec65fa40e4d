//! `grid-arcade`: the window, the terminal and the tools, in one program.

mod args;
mod attack;
mod codes;
mod commands;
mod errors;
mod files;
mod input;
mod matches;
mod output;
mod platform;
mod programs;

use std::{
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

use clap::Parser;

use crate::args::{Args, Usage};

fn main() -> ExitCode {
    let args = Args::try_parse().unwrap_or_else(|error| errors::with_excerpts(error).exit());
    let Err(error) = commands::run(args) else { return ExitCode::SUCCESS };
    if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    // With standard error gone too, the exit code is all that is left to say.
    let _ = writeln!(io::stderr(), "error: {}", errors::printable(&error));
    ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
}
