//! The commands that open the arcade.

use std::{
    io::{self, Write},
    path::{self, Path},
    sync::Arc,
};

use anyhow::{Result, anyhow, bail};
use arcade::{
    App, GameId, LevelSource, editor,
    input::Surface,
    online,
    play::{self, Player, Setup},
    share,
    store::Folder,
    text::Language,
};
use arcade_disk::{FileError, TEXT_LIMIT};

use crate::{
    args::{SetupArgs, Usage},
    codes::{self, Given},
    files, input, matches, platform,
    programs::Programs,
};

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
        let (setup, seed): (Arc<dyn Setup>, _) = match matches::deal(args)? {
            Some((setup, seed)) => (Arc::new(Programs::of(args).seated_in(setup)), seed),
            None => input::solo_deal(args)?,
        };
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

    pub fn edit(self, game: GameId, file: Option<&Path>) -> Result<()> {
        if self.surface() == Surface::Terminal {
            bail!(Usage(
                "the editor needs a window or the web page; in a terminal, change a level's file \
                 with a text editor, and try it with `play GAME --level FILE`"
                    .into()
            ));
        }
        let source = file.map(|file| level_source(game, file)).transpose()?.unwrap_or_default();
        let mut app = self.app();
        app.edit(game, source)?;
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
        if !online::names_a_room(&text) {
            share::read(&text).map_err(codes::refused)?;
        }
        let mut app = self.app();
        app.open_text(&text);
        self.show(app)
    }

    /// Opens the arcade wherever `prepare` takes it.
    pub fn start(self, prepare: impl FnOnce(&mut App)) -> Result<()> {
        let mut app = self.app();
        prepare(&mut app);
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

/// A level that comes as a code, or on standard input, is saved among the player's own.
fn level_source(game: GameId, argument: &Path) -> Result<LevelSource> {
    let (path, is_piped) = (path::absolute(argument)?, argument == Path::new("-"));
    let is_code = argument.to_str().and_then(share::read_code).is_some();
    let file = (!is_piped).then(|| Folder::Levels.file(&path));
    if !path.exists() && !is_piped && !is_code {
        if !path.parent().is_some_and(Path::is_dir) {
            bail!(FileError::content(argument, "its folder does not exist"));
        }
        return Ok(LevelSource { text: None, file });
    }
    let draft = |text: &str| editor::check_draft(game, text).map(|()| text.to_owned());
    Ok(match codes::read(argument, TEXT_LIMIT, draft)? {
        Given::File(text) => {
            LevelSource { text: Some(text).filter(|it| !it.trim().is_empty()), file }
        }
        Given::Code(shared) => {
            codes::level_of(game, &shared)?;
            LevelSource { text: shared.file().map(|(_, text)| text), file: None }
        }
    })
}
