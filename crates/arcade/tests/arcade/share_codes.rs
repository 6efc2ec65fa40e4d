//! Share codes: their size, what they survive, and what is refused.

use std::{fs, path::Path, sync::Arc};

use arcade::{
    GameId,
    play::{self, Setup},
    share::{self, Pasted, Refusal, Shared},
    text::Language,
};
use grid_core::{Bot, Game, Named, ReplayHeader, Rng, Session, Status};
use serde_json::Value;
use tetris::{Action, BestBot, Config, Key, Mode, Tetris};

use crate::test_app::{level, mode};

#[track_caller]
fn opened(text: &str) -> Shared {
    match share::read(text) {
        Ok(Pasted::Shared(shared)) => shared,
        other => panic!("{text}: {other:?}"),
    }
}

fn deal(setup: &Arc<dyn Setup>, seed: u64) -> String {
    Shared::Deal { setup: setup.clone(), seed }.code().unwrap()
}

fn some_code() -> String {
    deal(&mode(GameId::Onet, "classic"), 123_456_789)
}

/// Plays where the bot would, with real keys that are held and spaced unevenly.
struct Person {
    session: Session<Tetris>,
    rng: Rng,
    /// The most ticks that a look at a new piece takes.
    thought: u32,
}

impl Person {
    fn sprint(seed: u64, thought: u32) -> Session<Tetris> {
        let session = Session::new(Config::new(Mode::Sprint), seed).unwrap();
        let (mut person, mut bot) =
            (Self { session, rng: Rng::new(seed), thought }, BestBot::new(0));
        while !person.session.game().status().is_over() {
            match bot.choose(person.session.game()) {
                Some(step) => person.play(step),
                None => person.wait(1, 1),
            }
        }
        person.session
    }

    fn play(&mut self, step: Action) {
        let Some(target) = step.placement() else { return };
        self.wait(2, self.thought);
        if step == Action::HoldAndPlace(target) {
            self.key(Key::Hold, 3);
        }
        if self.rng.below(3) == 0 {
            // A turn by mistake, and back.
            [Key::Anticlockwise, Key::Clockwise].into_iter().for_each(|key| self.key(key, 3));
        }
        match target.rotation().name() {
            "0" => {}
            "R" => self.key(Key::Clockwise, 3),
            "L" => self.key(Key::Anticlockwise, 3),
            _ => (0..2).for_each(|_| self.key(Key::Clockwise, 3)),
        }
        for _ in 0..8 {
            let Some(piece) = self.session.game().falling() else { return };
            let way = target.column() - piece.column();
            if way != 0 {
                let key = if way < 0 { Key::Left } else { Key::Right };
                self.key(key, if way.abs() > 2 { 13 } else { 2 });
            }
        }
        // A tuck or a spin takes more skill than this person has, so the rules make it.
        let game = self.session.game();
        let is_above = game.ghost().is_some_and(|ghost| ghost.cells() == target.cells());
        if is_above || self.session.apply(Action::Place(target), &mut ()).is_err() {
            self.key(Key::HardDrop, 2);
        }
    }

    fn key(&mut self, key: Key, least_ticks: u32) {
        for (action, least, spread) in
            [(Action::Press(key), least_ticks, 7), (Action::Release(key), 0, 14)]
        {
            if !self.session.game().status().is_over() {
                self.session.apply(action, &mut ()).unwrap();
                self.wait(least, spread);
            }
        }
    }

    fn wait(&mut self, least: u32, spread: u32) {
        (0..least + self.rng.below(spread)).for_each(|_| self.session.tick(&mut ()));
    }
}

#[test]
fn every_built_in_level_is_held_whole_in_under_400_characters() {
    for &game in GameId::ALL {
        let mut longest = 0;
        for number in game.levels() {
            let setup = game.offered_level(number).unwrap();
            let code = Shared::Level(setup.clone()).code().unwrap();
            longest = longest.max(code.len()).max(deal(&setup, u64::MAX).len());
            let Shared::Level(back) = opened(&code) else { panic!("{game} {number}") };
            assert_eq!((back.config(), back.level()), (setup.config(), Some(number)));
            let (_, file) = Shared::Level(back).file().unwrap();
            assert_eq!(level(game, &file).config(), setup.config());
        }
        println!("{game}: {longest} characters at most");
        assert!(longest < 400);
    }
}

#[test]
fn a_deal_keeps_its_mode_its_options_and_its_seed() {
    for setup in GameId::ALL.iter().flat_map(|game| game.presets()) {
        let changed = (0..setup.options().len())
            .fold(setup.clone(), |it, option| it.stepped(option, arcade::input::Step::Forward));
        for (setup, seed) in [(setup, 0), (changed, u64::MAX)] {
            let back = opened(&deal(&setup, seed));
            assert_eq!((back.seed(), back.setup().category()), (Some(seed), setup.category()));
            assert_eq!(back.setup().config(), setup.config());
        }
    }
}

#[test]
fn a_persons_sprint_is_under_2000_characters() {
    for (seed, thought) in [(1, 12), (2, 40), (3, 90), (4, 150)] {
        let session = Person::sprint(seed, thought);
        let (json, actions) = (session.replay().to_json(), session.actions().len());
        assert_eq!(session.game().status(), Status::Won);
        let code = Shared::of_replay(&json).unwrap().code().unwrap();
        println!("{actions} actions in {} ticks: {} characters", session.now().0, code.len());
        assert!(actions >= 100 * 3 * 2, "three keys a piece, each pressed and released");
        assert!(code.len() < 2000);
        assert_eq!(opened(&code).file().unwrap().1, json);
    }
}

#[test]
fn every_stored_replay_comes_back_whole() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../frontends/cli/tests/golden");
    let files: Vec<_> = fs::read_dir(folder.join("replays")).unwrap().collect();
    assert!(files.len() > 20);
    for file in files {
        let json = fs::read_to_string(file.unwrap().path()).unwrap();
        let as_saved = format!("\u{feff}{}", json.replace('\n', "\r\n"));
        let (_, back) =
            opened(&Shared::of_replay(&as_saved).unwrap().code().unwrap()).file().unwrap();
        assert_eq!(
            ReplayHeader::from_json(&back).unwrap(),
            ReplayHeader::from_json(&json).unwrap()
        );
        play::watch(&back).unwrap();
    }
}

#[test]
fn a_replay_that_is_too_long_is_left_to_its_file() {
    let mut person = Person {
        session: Session::new(Config::new(Mode::Zen), 1).unwrap(),
        rng: Rng::new(1),
        thought: 1,
    };
    let mut bot = BestBot::new(0);
    for _ in 0..8000 {
        let key = *person.rng.choose(&Key::ALL[..2]).unwrap();
        person.key(key, 0);
        if person.rng.below(20) == 0 {
            let step = bot.choose(person.session.game()).unwrap();
            person.session.apply(step, &mut ()).unwrap();
        }
    }
    let shared = Shared::of_replay(&person.session.replay().to_json()).unwrap();
    assert!(shared.code().unwrap_err().to_string().contains("as a file"));
    assert_eq!(shared.file().unwrap().0, "tetris-zen-seed-1.json");
}

/// Each line is a code that a release wrote, and what it held. Lines are only ever added.
#[test]
fn the_codes_of_every_release_open() {
    let lines: Vec<_> = include_str!("share_codes.txt").lines().collect();
    assert!(lines.len() >= 12);
    for line in lines {
        let (code, held) = line.split_once(' ').unwrap();
        assert_eq!(described(&opened(code)), held);
    }
}

/// Its kind, and how a game of it stands: at the end of a replay, or else at the start.
fn described(shared: &Shared) -> String {
    let (setup, settings) = (shared.setup(), arcade::settings::Settings::default());
    let start = |seed| setup.start(seed, play::Player::Person, &settings).unwrap();
    let (kind, game) = match shared {
        Shared::Deal { seed, .. } => ("deal", start(*seed)),
        Shared::Level(_) => ("level", start(1)),
        Shared::Replay { json, .. } => ("replay", play::resume(json).unwrap()),
    };
    let ReplayHeader { game, mode, seed, score, checksum, .. } = game.header();
    let name = setup.config().get("name").and_then(Value::as_str).map(String::from);
    format!("{kind} {game} {mode} {name:?} {seed} {score} {checksum}")
}

#[test]
fn a_code_survives_chat_programs() {
    let code = some_code();
    assert!(code.chars().all(|c| c.is_ascii_alphanumeric()));
    let broken = |every, with: &str| {
        code.as_bytes().chunks(every).map(String::from_utf8_lossy).collect::<Vec<_>>().join(with)
    };
    for text in [
        format!("{code}."),
        format!("\u{feff}  “{code}”\r\n"),
        format!("Try this one ({code}) and tell me 100% of it"),
        format!("**_{code}_**"),
        format!("```\n{code}\n```"),
        broken(1, " "),
        broken(20, "\r\n> "),
        broken(9, "\u{200b}"),
        broken(9, "\u{ad}-\n"),
        share::link("https://example.org/arcade/?lang=vi", &code),
        format!("<http://example.org/GA12345/#{}>", broken(30, "%0A%20")),
        format!("https://example.org/out?to=https%3A%2F%2Fexample.org%2F%23{code}&from=chat"),
        format!("[{}…](http://localhost:8417/#{code})", &code[..20]),
    ] {
        assert_eq!(opened(&text).seed(), Some(123_456_789));
    }
}

#[test]
fn every_cut_and_every_changed_letter_is_refused_with_its_cause() {
    let code = some_code();
    for end in 3..code.len() {
        assert_eq!(share::read(&code[..end]).unwrap_err(), Refusal::Cut, "{end}");
    }
    for place in 7..code.len() {
        let mut changed = code.clone();
        changed.replace_range(place..=place, if &code[place..=place] == "x" { "y" } else { "x" });
        assert_eq!(share::read(&changed).unwrap_err(), Refusal::Damaged, "{place}");
    }
    assert_eq!(share::read(&code.replacen("GA1", "GA2", 1)).unwrap_err(), Refusal::Newer);
    assert_eq!(share::read("GA10003").unwrap_err(), Refusal::Damaged);
    let [english, vietnamese] =
        [Language::English, Language::Vietnamese].map(|language| Refusal::Cut.message(language));
    assert!(english.contains("missing") && vietnamese.contains("thiếu"));
}

#[test]
fn a_path_or_a_short_word_after_a_link_is_no_code() {
    for text in
        ["", "levels/GAME.toml", "http://localhost/#KMTQ7", "http://localhost/#123456", "ế%ế"]
    {
        assert!(share::read_code(text).is_none(), "{text}");
        assert_eq!(share::read(text).unwrap_err(), Refusal::Unknown, "{text}");
    }
}

#[test]
fn a_seed_is_read_with_or_without_its_label() {
    for text in ["42", " 42.\n", "Seed: 42", "seed 42", "Mã ván 42", "“42”"] {
        assert!(matches!(share::read(text), Ok(Pasted::Seed(42))), "{text}");
    }
    for text in ["-42", "4.2", "4 2", "seed"] {
        assert_eq!(share::read(text).unwrap_err(), Refusal::Unknown, "{text}");
    }
    assert_eq!(share::read("18446744073709551616").unwrap_err(), Refusal::SeedTooLarge);
}

#[test]
fn a_fumen_is_a_board_for_blocks() {
    let Ok(Pasted::Fumen(fumen)) = share::read("see v115@bhzhPeAgH.") else { panic!() };
    let setup = fumen.setup(1).unwrap();
    assert_eq!(setup.config()["grid"].as_str().map(str::trim), Some("IIII......"));
    assert!(matches!(share::read("v115@bhz"), Err(Refusal::BadFumen(_))));
}

#[test]
fn a_name_stays_text_and_is_never_a_path() {
    let name = "../<b>Phở</b> { $x } \\ \"";
    let shared = Shared::Level(level(GameId::Snake, &format!("name = '{name}'")));
    let back = opened(&shared.code().unwrap());
    assert_eq!(back.setup().title(Language::English), name);
    assert_eq!(back.file().unwrap().0, "b-phở-b-x.snake.toml");
}
