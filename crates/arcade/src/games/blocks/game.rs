use std::time::Duration;

use grid_core::{Game, Named, Playback, Recorded, Size, Stars, Status, Ticks, level::Campaign};
use tetris::{Action, BestBot, Config, Handling, Key, Mode, Tetris};

use super::{
    guide, lesson, modes, pictures, presenter::BlocksPresenter, puzzles, review::BlocksReviewer,
    settings,
};
use crate::{
    game_id::GameId,
    game_kit::{
        ArcadeGame, Example, GameInfo, LEAD_IN, Lesson, MenuOption, ModeInfo, Outline, Poster,
        Reviewer,
    },
    input::Scope,
    palette::Rgb,
    settings::{Setting, Settings, SettingsPage},
    text::Phrase as P,
};

impl ArcadeGame for Tetris {
    const ID: GameId = GameId::Tetris;
    const INFO: GameInfo = GameInfo {
        title: P::Blocks,
        blurb: P::BlocksBlurb,
        accent: Rgb::hex(0x5ccfe6),
        first_mode: "marathon",
        scope: Scope::Piece,
        hides_when_paused: false,
        losses_to_pass: Some(3),
        guide: guide::TOPICS,
        ideas: puzzles::IDEAS,
        chapters: puzzles::CHAPTERS,
    };
    const MODES: &[ModeInfo] = modes::MODES;
    const CAMPAIGN: Campaign<Self> = tetris::CAMPAIGN;
    const POSTERS: &[Poster] = pictures::POSTERS;
    const DEMO_STEPS: u64 = 1;

    type Mode = Mode;
    type Presenter = BlocksPresenter;
    type BestBot = BestBot;

    fn preset(mode: Mode) -> Config {
        Config::new(mode)
    }

    fn best_bot(seed: u64) -> BestBot {
        BestBot::new(seed)
    }

    fn drawing(&self) -> String {
        self.board().to_string()
    }

    fn demo() -> Config {
        let stack = "I.......OO\nIL....T.OO\nILZZ.TTTJJ\nILLZZ.SSJ.\nOOJJJSS.JI\nOO.IJLLLTI";
        Config::new(Mode::Zen)
            .with_board(&stack.parse().unwrap_or_default())
            .with_size(Size::new(10, 13))
    }

    fn outline(config: &Config) -> Option<Outline> {
        pictures::outline(config)
    }

    fn example(topic: P) -> Option<Example<Self>> {
        guide::example(topic)
    }

    fn suits_lesson(&self) -> bool {
        lesson::opens_with_turnable_piece(self)
    }

    fn lesson(&self, _: &BlocksPresenter, done: &[Recorded<Self::Action>]) -> Option<Lesson> {
        lesson::first_piece(self, done)
    }

    fn options(config: &Config) -> &'static [MenuOption<Config>] {
        modes::options(config.mode())
    }

    fn settings() -> Vec<Setting> {
        settings::list()
    }

    fn tryout(page: SettingsPage) -> Option<Config> {
        (page == settings::HANDLING).then(|| Config::new(Mode::Zen))
    }

    fn with_settings(config: Config, chosen: &Settings) -> Config {
        let handling = settings::handling(chosen);
        // A set queue is part of its puzzle, so it is never hidden.
        let previews = if config.queue().is_some() { Handling::new() } else { handling }.previews();
        config.with_handling(handling.with_previews(previews))
    }

    fn unnumbered(config: Config) -> Config {
        config.with_level(None)
    }

    fn clock(&self) -> Option<Ticks> {
        self.time_left()
    }

    fn time_played(&self) -> Option<Ticks> {
        Some(Tetris::time_played(self))
    }

    fn splits_passed(&self) -> usize {
        const ROWS: u32 = 10;
        let rows = if modes::is_sprint(self.config().mode()) { self.rows_cleared() } else { 0 };
        (rows / ROWS) as usize
    }

    fn faults(&self) -> u32 {
        self.statistics().finesse_faults()
    }

    fn reviewer(playback: &Playback<Self>) -> Option<Box<dyn Reviewer<BlocksPresenter>>> {
        Some(Box::new(BlocksReviewer::new(playback)?))
    }

    fn stars_earned(&self) -> Stars {
        let is_solved = self.config().mode() == Mode::Puzzle && self.status() == Status::Won;
        if is_solved { Stars::Three } else { Stars::None }
    }

    fn lead_in(&self) -> Duration {
        let is_calm = self.countdown_left().is_some()
            || matches!(self.config().mode(), Mode::Zen | Mode::Puzzle | Mode::Finesse);
        if is_calm { Duration::ZERO } else { LEAD_IN }
    }

    fn release_keys(&self) -> Option<Action> {
        Key::ALL.iter().any(|&key| self.is_held(key)).then_some(Action::ReleaseAll)
    }
}
