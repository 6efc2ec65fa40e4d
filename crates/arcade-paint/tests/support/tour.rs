//! A walk through every screen. It finds games, modes and settings pages by itself, so that new
//! ones are shown and checked too.

use std::sync::Arc;

use arcade::{
    App, GameId,
    game_kit::ModeKind,
    games::Scene,
    input::{Button, Control, Key, Step, Target, Trigger, ViewerButton},
    play::{Player, Setup},
    store::{FileId, Files, MemoryFiles},
    text::{Language, Phrase},
};
use grid_core::{LevelNumber, Named};

use super::{
    daily_tour,
    driver::{Driver, busiest_sushi_level_with},
    editor_tour, training,
};

/// Calls `visit` at each screen, with a name that is the same in every language.
pub fn tour(language: Language, visit: &mut dyn FnMut(&str, &mut App)) {
    let mut tour = Tour { driver: Driver::new(language), files: MemoryFiles::default(), visit };
    tour.empty_menus();
    tour.settings();
    tour.notice();
    for (card, &game) in GameId::ALL.iter().enumerate() {
        cards(game).for_each(|setup| tour.mode(&*setup));
        tour.ending(game);
        tour.dialogs(game);
        tour.game_menus(card, game);
        tour.teaching(game);
    }
    tour.wins();
    tour.loss();
    tour.history();
    tour.progress();
    training::tour(language, tour.visit);
    super::sharing::tour(language, tour.visit);
    daily_tour::tour(language, tour.visit);
    editor_tour::tour(language, tour.visit);
    super::matches::tour(language, tour.visit);
    super::levels_tour::tour(language, tour.visit);
    super::seats_tour::tour(language, tour.visit);
    super::online_tour::tour(language, tour.visit);
}

/// The modes that have a card of their own. The others are options of these, and look the same.
fn cards(game: GameId) -> impl Iterator<Item = Arc<dyn Setup>> {
    game.presets().into_iter().filter(|setup| setup.mode().card == setup.mode().name)
}

struct Tour<'a> {
    driver: Driver,
    /// Gathers the records, replays and suspended games that later screens show.
    files: MemoryFiles,
    visit: &'a mut dyn FnMut(&str, &mut App),
}

impl Tour<'_> {
    fn show(&mut self, name: impl AsRef<str>) {
        (self.visit)(name.as_ref(), &mut self.driver.app);
    }

    /// Starts again at the home page, on these files.
    fn reopen(&mut self, files: MemoryFiles) {
        self.driver = Driver::with_files(files, self.driver.app.language());
    }

    /// Shows the page behind an item, and comes back.
    fn look_into(&mut self, label: Phrase, name: impl AsRef<str>) {
        self.driver.choose(label);
        self.show(name);
        self.driver.click(Target::Back);
    }

    fn empty_menus(&mut self) {
        self.show("home");
        self.look_into(Phrase::Records, "records-empty");
        self.look_into(Phrase::Replays, "replays-empty");
        self.look_into(Phrase::Credits, "credits");
    }

    fn settings(&mut self) {
        self.driver.choose(Phrase::Settings);
        self.show("settings");
        let (first, links) = self.driver.page().rows().last().expect("there are rows");
        for (number, index) in (1..).zip(first..first + links.len()) {
            self.driver.click(Target::Item(index));
            self.show(format!("settings-{number}"));
            self.driver.click(Target::Back);
        }
        self.driver.choose(Phrase::Controls);
        self.driver.click(Target::Item(self.driver.page().focus));
        self.driver.choose(Phrase::AddKey);
        self.show("rebind");
        self.driver.key(Key::P);
        self.show("control");
        self.driver.click(Target::Back);
        self.show("controls-conflict");
    }

    fn notice(&mut self) {
        let mut files = MemoryFiles::default();
        files.write(&FileId::settings(), b"[buttons\n").unwrap();
        self.reopen(files);
        self.driver.wait_until(|app| app.toast().is_some());
        self.show("notice");
    }

    /// A game that a person has taken over from a bot, so that it is well under way.
    fn take_over(&mut self, setup: &dyn Setup) {
        self.driver.watch(setup, 30, 0.6);
        self.driver.click(Target::Viewer(ViewerButton::TakeOver));
        if self.driver.app.page().is_some() {
            self.driver.choose(Phrase::Resume);
        }
        self.driver.wait_until(|app| app.play_view().is_some_and(|view| view.lead_in.is_none()));
        self.driver.wait(10);
    }

    fn mode(&mut self, setup: &dyn Setup) {
        self.reopen(MemoryFiles::default());
        self.take_over(setup);
        self.show(format!("{}-{}", setup.game(), setup.mode().name));
    }

    fn dialogs(&mut self, game: GameId) {
        let last_level = game.levels().last().and_then(|&level| game.level(level));
        self.reopen(MemoryFiles::default());
        self.driver
            .start(&*last_level.unwrap_or_else(|| game.presets()[0].clone()), Player::Person);
        self.driver.wait(90);
        self.show(format!("{game}-last-level"));

        let setup = &*game.presets()[0];
        self.reopen(MemoryFiles::default());
        self.driver.watch(setup, 30, 0.6);
        self.show(format!("{game}-viewer"));

        self.reopen(self.files.clone());
        self.take_over(setup);
        let hint = Target::Control(Control::Hint);
        if self.driver.app.play_view().unwrap().legend.iter().any(|line| line.target == Some(hint))
        {
            self.driver.click(hint);
            self.driver.wait(1);
            self.show(format!("{game}-hint"));
        }
        self.driver.tap(Trigger::Button(Button::Up));
        self.show(format!("{game}-gamepad"));
        self.driver.key(Key::Escape);
        self.show(format!("{game}-paused"));
        self.look_into(Phrase::NewGame, format!("{game}-confirm"));
        self.driver.choose(Phrase::Resume);
        self.show(format!("{game}-resumed"));
        self.driver.key(Key::Escape);
        self.driver.choose(Phrase::SaveAndLeave);
    }

    /// A game that is left alone until it ends, and a race that the bot wins.
    fn ending(&mut self, game: GameId) {
        let presets = game.presets();
        let has_clock = |setup: &&Arc<dyn Setup>| setup.mode().name == "timed";
        let setup = &**presets.iter().find(has_clock).unwrap_or(&presets[0]);
        self.reopen(self.files.clone());
        self.driver.start(setup, Player::Person);
        self.driver.wait(120);
        self.driver.key(Key::Up);
        // A puzzle with no clock does not end by itself.
        if !self.driver.comes_to_pass(|app| app.page().is_some()) {
            self.driver.start(setup, Player::Bot);
            self.driver.wait_until(|app| app.page().is_some());
        }
        self.show(format!("{game}-ended"));

        if let Some(race) = presets.iter().find(|setup| setup.mode().kind == ModeKind::Race) {
            self.reopen(self.files.clone());
            self.driver.start(&**race, Player::Bot);
            self.driver.wait_until(|app| app.page().is_some());
            self.show(format!("{game}-race-ended"));
        }
    }

    fn game_menus(&mut self, card: usize, game: GameId) {
        self.reopen(MemoryFiles::default());
        self.driver.click(Target::Item(card));
        self.show(format!("{game}-modes-new"));
        self.reopen(self.files.clone());
        self.driver.click(Target::Item(card));
        self.show(format!("{game}-modes"));
        self.look_into(Phrase::HowToPlay, format!("{game}-guide"));
        self.look_into(Phrase::Records, format!("{game}-records"));
        for setup in cards(game) {
            let mode = setup.mode();
            if mode.kind == ModeKind::Campaign || !setup.options().is_empty() {
                self.look_into(mode.title, format!("{game}-{}-menu", mode.name));
            }
        }
    }

    /// The guided move, and the card of each level with a new idea, and of the last.
    fn teaching(&mut self, game: GameId) {
        self.reopen(MemoryFiles::default());
        self.driver.begin_lesson(game);
        self.show(format!("{game}-lesson"));

        let levels = game.levels();
        let won =
            levels.iter().map(|level| format!(r#""{level}": {{"stars": "one", "losses": 0}}"#));
        let records = format!(
            r#"{{"format": 1, "totals": {{"games": 1, "wins": 1, "ticks": 1}}, "boards": [], "levels": {{{}}}}}"#,
            Vec::from_iter(won).join(",")
        );
        let mut files = MemoryFiles::default();
        files.write(&FileId::records(game), records.as_bytes()).unwrap();
        let with_ideas = game.info().ideas.iter().map(|&(level, _)| level);
        for level in with_ideas.chain(levels.last().map(|last| last.get())) {
            self.reopen(files.clone());
            self.driver.choose(game.title());
            let campaign = game.modes().iter().find(|mode| mode.kind == ModeKind::Campaign);
            self.driver.choose(campaign.expect("its levels have a mode").title);
            let stop = self.driver.page().items.iter().position(|it| it.label == level.to_string());
            self.driver.click(Target::Item(stop.expect("the path has every level")));
            self.show(format!("{game}-card-{level}"));
        }
    }

    /// The end card at its fullest, and records of a level and of a mode with several options.
    fn wins(&mut self) {
        self.reopen(self.files.clone());
        self.win_onet(&*GameId::Onet.level(LevelNumber::FIRST).unwrap());
        self.show("level-won");
        self.driver.start(&*GameId::Onet.level(LevelNumber::FIRST).unwrap(), Player::Person);
        self.driver.wait(90);
        self.show("level-with-best");
        self.win_onet(&*GameId::Onet.preset("zen").unwrap().stepped(1, Step::Back));

        self.reopen(self.files.clone());
        self.driver.choose(Phrase::Records);
        self.show("records-of-game");
        self.driver.click(Target::Arrow(1, Step::Back));
        self.show("records-of-options");
    }

    /// A campaign that is well under way, and a table with every medal.
    fn progress(&mut self) {
        self.reopen(self.files.clone());
        let levels = GameId::Onet.levels();
        for &level in [levels[0]; 3].iter().chain(&levels[1..8]) {
            self.win_onet(&*GameId::Onet.level(level).unwrap());
        }
        self.reopen(self.files.clone());
        self.driver.choose(Phrase::Onet);
        self.look_into(Phrase::Campaign, "progress-path");
        self.driver.choose(Phrase::Records);
        self.driver.click(Target::Arrow(1, Step::Forward));
        self.show("progress-records");
        let first_level =
            self.driver.app.language().fill(Phrase::LevelNumbered, &[("level", 1.into())]);
        self.driver.click(Target::Arrow(1, Step::Back));
        let table = self.driver.page().items.iter().position(|item| item.label == first_level);
        self.driver.click(Target::Item(table.expect("the level has a table")));
        self.show("progress-table");
    }

    fn win_onet(&mut self, setup: &dyn Setup) {
        self.driver.app.start(setup, None, Player::Person).unwrap();
        let Scene::Onet(game, _) = self.driver.app.play_view().unwrap().scene else { panic!() };
        for (a, b) in game.solution().unwrap().to_vec() {
            self.driver.wait(60);
            self.driver.click(Target::Cell(a));
            self.driver.click(Target::Cell(b));
        }
        self.driver.wait_until(|app| app.page().is_some());
    }

    /// An end card that lists the goals that are left, with their pictures.
    fn loss(&mut self) {
        let level = busiest_sushi_level_with("moves", "2");
        self.reopen(self.files.clone());
        self.driver.start(&*level, Player::Bot);
        self.driver.wait_until(|app| app.page().is_some());
        self.show("level-lost");
    }

    fn history(&mut self) {
        self.reopen(self.files.clone());
        self.show("home-continue");
        self.driver.choose(Phrase::Replays);
        self.show("replays");
        self.driver.click(Target::Arrow(0, Step::Back));
        self.driver.click(Target::Arrow(1, Step::Forward));
        self.show("replays-filtered");
    }
}
