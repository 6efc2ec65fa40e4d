//! `tetris attack`: a program plays alone, with no gravity and no garbage.

use anyhow::{Result, anyhow};
use arcade::text::Phrase;
use arcade_tbp::{Forfeit, Program};
use grid_core::Game;
use indicatif::ProgressBar;
use serde_json::json;
use tetris::{Config, Mode, Tetris};

use crate::{
    args::AttackArgs,
    attack::Attack,
    output::{self, Output},
    platform, programs,
};

pub fn run(args: &AttackArgs, output: Output) -> Result<()> {
    let seed = args.seed.unwrap_or_else(platform::random_seed);
    let deal = |losses| Tetris::new(&Config::new(Mode::Zen), seed.wrapping_add(losses));
    let failed = |cause| anyhow!("`{}` forfeits: {cause}", args.command);
    let timing = programs::timing(args.think_ms);

    let mut game = deal(0)?;
    let mut program = Program::start(&args.command, timing, &game)?;
    let info = program.greet().map_err(failed)?;
    let (mut attack, mut losses) = (Attack::default(), 0);
    let bar = ProgressBar::new(args.pieces);
    while attack.pieces < args.pieces {
        let has_given_up = match program.step(&game) {
            Ok(step) => game.apply(step, &mut attack).map(|()| false)?,
            Err(Forfeit::GaveUp) if game.steps() > 0 => true,
            Err(cause) => return Err(failed(cause)),
        };
        if has_given_up || game.status().is_over() {
            losses += 1;
            game = deal(losses)?;
        }
        bar.set_position(attack.pieces);
    }
    bar.finish_and_clear();
    drop(program);

    let mut json = json!({
        "name": info.name,
        "version": info.version,
        "seed": seed.to_string(),
        "think_ms": timing.think.as_millis(),
        "losses": losses,
    });
    attack.write_into(&mut json);
    output.report(json, |language| {
        let rows = [
            (Phrase::Bot, format!("{} {}", info.name, info.version)),
            (Phrase::Seeds, format!("{seed} – {}", seed.wrapping_add(losses))),
            attack.row(language),
            (grid_core::Status::Lost.into(), losses.to_string()),
        ];
        output::table(language, &rows)
    })
}
