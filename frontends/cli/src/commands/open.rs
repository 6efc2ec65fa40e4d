//! The commands that open the arcade.

use std::{
    io::{self, Write},
    path::Path,
};

use anyhow::{Result, anyhow};
use arcade::{
    App,
    input::Surface,
    play::{self, Player},
    share,
    text::Language,
};
use arcade_disk::TEXT_LIMIT;

use crate::{args::SetupArgs, codes, files, input, platform};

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
        let (setup, seed) = input::deal(args)?;
        let player = if bot { Player::Bot } else { Player::Person };
        let mut app = self.app();
        app.start(&*setup, seed, player).map_err(|cause| anyhow!(cause))?;
        self.show(app)
    }

    pub fn watch(self, replay: &Path) -> Result<()> {
        let viewer = codes::replay(replay, play::watch)?;
        let mut app = self.app();
        app.watch(viewer);
        self.show(app)
    }

    /// A code that was wrapped over several lines comes as several words.
    pub fn open(self, words: &[String]) -> Result<()> {
        let text = match words {
            [dash] if dash == "-" => {
                files::read(Path::new(dash), TEXT_LIMIT, |text| anyhow::Ok(text.to_owned()))?
            }
            _ => words.join(" "),
        };
        share::read(&text).map_err(codes::refused)?;
        let mut app = self.app();
        app.open_text(&text);
        self.show(app)
    }

    fn app(self) -> App {
        App::new(platform::open(self.surface()), self.language)
    }

    fn surface(self) -> Surface {
        if cfg!(feature = "gui") && !self.terminal { Surface::Window } else { Surface::Terminal }
    }

    fn show(self, mut app: App) -> Result<()> {
        #[cfg(feature = "gui")]
        if self.surface() == Surface::Window {
            return Ok(arcade_ggez::run(app, self.mute)?);
        }
        let result = arcade_terminal::run(&mut app);
        // Whatever went wrong with the screen, a game in progress is kept.
        for notice in app.close() {
            let _ = writeln!(io::stderr(), "{notice}");
        }
        Ok(result?)
    }
}
