mod attack;
mod levels;
mod manual;
mod match3;
mod onet;
mod open;
mod profile;
mod room;
mod serve;
mod share;
mod sim;
mod tetris;
mod verify;

use anyhow::{Result, bail};

use crate::{
    args::{Args, Command, TetrisTool, Usage},
    output::Output,
    platform,
};

pub fn run(args: Args) -> Result<()> {
    if args.json && !args.command.as_ref().is_some_and(has_json) {
        bail!(Usage("this command prints no JSON; leave out --json".into()));
    }
    let frontend = open::Frontend { terminal: args.terminal, mute: args.mute, language: args.lang };
    let output =
        || Output { json: args.json, language: args.lang.unwrap_or_else(platform::language) };
    match &args.command {
        None => frontend.menu(),
        Some(Command::Play { setup, bot }) => frontend.play(setup, *bot),
        Some(Command::Host(host)) => room::host(host, frontend, output()),
        Some(Command::Join(join)) => room::join(join, frontend, output()),
        Some(Command::Watch { replay }) => frontend.watch(replay),
        Some(Command::Edit { game, file }) => frontend.edit(*game, file.as_deref()),
        Some(Command::Open { code }) => frontend.open(code),
        Some(Command::Share(share)) => share::run(share, output()),
        Some(Command::Verify { replay }) => verify::run(replay, output()),
        Some(Command::Sim(sim)) => sim::run(sim, output()),
        Some(Command::Levels { game, show }) => levels::run(*game, *show, output()),
        Some(Command::Onet(tool)) => onet::run(tool, output()),
        Some(Command::Match3(tool)) => match3::run(tool, output()),
        Some(Command::Tetris(tool)) => tetris::run(tool, output()),
        Some(Command::Serve(serve)) => serve::run(serve, output()),
        Some(Command::Profile(tool)) => profile::run(tool, output()),
        Some(Command::Completions { shell }) => manual::completions(*shell),
        Some(Command::Manual) => manual::page(),
    }
}

fn has_json(command: &Command) -> bool {
    use Command::{Completions, Edit, Manual, Open, Play, Tetris, Watch};
    !matches!(
        command,
        Play { .. }
            | Watch { .. }
            | Edit { .. }
            | Open { .. }
            | Completions { .. }
            | Manual
            | Tetris(TetrisTool::Bot)
    )
}
