//! The commands that open the arcade.

use std::{
    io::{self, Write},
    path::Path,
};

use anyhow::{Result, anyhow};
use arcade::{
    App, seed,
    stage::{self, Player},
    store::Home,
    text::Language,
};
use grid_core::limits;

use crate::{args::SetupArgs, input};

#[derive(Clone, Copy, Debug)]
pub struct Frontend {
    pub terminal: bool,
    #[cfg_attr(not(feature = "gui"), expect(dead_code, reason = "the terminal makes no sound"))]
    pub mute: bool,
    pub language: Option<Language>,
}

impl Frontend {
    pub fn menu(self) -> Result<()> {
        self.show(self.app())
    }

    pub fn play(self, args: &SetupArgs, bot: bool) -> Result<()> {
        let setup = input::setup(args)?;
        let player = if bot { Player::Bot } else { Player::Person };
        let mut app = self.app();
        app.start(&*setup, args.seed.unwrap_or_else(seed::random), player)
            .map_err(|cause| anyhow!(cause))?;
        self.show(app)
    }

    pub fn watch(self, replay: &Path) -> Result<()> {
        let viewer = input::read(replay, limits::BYTES, stage::watch)?;
        let mut app = self.app();
        app.watch(viewer);
        self.show(app)
    }

    fn app(self) -> App {
        App::new(Home::locate(), self.language)
    }

    fn show(self, mut app: App) -> Result<()> {
        let result = match self.terminal {
            #[cfg(feature = "gui")]
            false => arcade_ggez::run(&mut app, self.mute).map_err(anyhow::Error::from),
            _ => arcade_terminal::run(&mut app).map_err(anyhow::Error::from),
        };
        if result.is_err() {
            app.forget_unseen_game();
        }
        // Whatever went wrong with the screen, a game in progress is kept.
        for notice in app.close() {
            let _ = writeln!(io::stderr(), "{notice}");
        }
        result
    }
}
