//! What a package installs beside the program, made from the same definitions as `--help`.

use anyhow::Result;
use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

use crate::{args::Args, output};

pub fn completions(shell: Shell) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Args::command(), "grid-arcade", &mut script);
    output::print(String::from_utf8_lossy(&script))
}

/// One page holds every command, so that there is only one to install and to search.
pub fn page() -> Result<()> {
    let program = Args::command().disable_help_subcommand(true);
    let man = Man::new(program.clone()).section("6");
    let mut roff = Vec::new();
    man.render_title(&mut roff)?;
    man.render_name_section(&mut roff)?;
    man.render_synopsis_section(&mut roff)?;
    man.render_description_section(&mut roff)?;
    man.render_options_section(&mut roff)?;
    let mut roff = String::from_utf8(roff)? + ".SH COMMANDS\n";
    describe_commands(&program, "grid-arcade", &mut roff);
    output::print(roff)
}

fn describe_commands(parent: &Command, path: &str, roff: &mut String) {
    for command in parent.get_subcommands() {
        let path = format!("{path} {}", command.get_name());
        if command.has_subcommands() {
            describe_commands(command, &path, roff);
        } else {
            let mut command =
                command.clone().bin_name(&path).disable_help_flag(true).disable_version_flag(true);
            let help =
                command.render_long_help().to_string().replace('\\', "\\e").replace('-', "\\-");
            *roff += &format!(".SS {path}\n.nf\n{help}.fi\n");
        }
    }
}
