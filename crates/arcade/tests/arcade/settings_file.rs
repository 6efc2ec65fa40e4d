//! `settings.toml` as people edit and save it.

use arcade::{
    GameId,
    games::{
        all_settings, blocks,
        snake::{SKIN, Skin},
        sushi::IDLE_HINTS,
    },
    input::{Control, Input, Key, Step, Target},
    palette::Rgb,
    settings::Settings,
    sound::Volume,
    store::{FileId, Files, Folder, MemoryFiles, Notice, Store},
    text::{Language, Phrase},
};
use grid_core::{Millis, Rng, Stars, Status};
use tetris::Piece;

use crate::{
    results::{file, name_at, snake_outcome},
    test_app::{TestApp, read, write},
};

fn store_with(contents: impl AsRef<[u8]>) -> (MemoryFiles, Store) {
    let files = MemoryFiles::default();
    write(&files, &FileId::settings(), contents);
    (files.clone(), Store::new(files))
}

/// The settings, and the lines that the one notice names. The file must be left as it is.
#[track_caller]
fn load(contents: impl AsRef<[u8]>) -> (Settings, Vec<usize>) {
    let (files, mut store) = store_with(contents);
    let settings = store.load_settings(all_settings());
    assert_eq!((files.writes(), files.list(Folder::Settings)), (1, vec![FileId::settings()]));
    match &store.take_notices()[..] {
        [] => (settings, Vec::new()),
        [Notice::BadSettings { first, other_lines }] => {
            (settings, [&[first.line], &other_lines[..]].concat())
        }
        others => panic!("{others:?}"),
    }
}

/// The file after a save that changes what `change` does.
fn saved(contents: impl AsRef<[u8]>, change: impl Fn(&mut Settings)) -> Vec<u8> {
    let (files, mut store) = store_with(contents);
    let old = store.load_settings(all_settings());
    let mut new = old.clone();
    change(&mut new);
    store.save_settings(all_settings(), &old, &new);
    assert_eq!(store.load_settings(all_settings()), new);
    files.read(&FileId::settings(), usize::MAX).unwrap()
}

/// A whole file in which every setting of the menus is changed, and those settings.
fn all_changed() -> (String, Settings) {
    let mut arcade = TestApp::new();
    arcade.choose(&[Phrase::Settings, Phrase::Controls, Phrase::Hold, Phrase::ChangeKey]);
    arcade.tap(Key::LeftShift);
    arcade.tap(Key::Escape);
    arcade.tap(Key::Escape);
    let step_all = |arcade: &mut TestApp| {
        for item in 0..arcade.page().items.len() {
            if arcade.page().items[item].look.is_chooser() {
                let before = arcade.app.settings().clone();
                arcade.app.input(Input::Click(Target::Arrow(item, Step::Forward)));
                assert_ne!(*arcade.app.settings(), before);
            }
        }
    };
    step_all(&mut arcade);
    for page in [Phrase::Handling, Phrase::PieceColours] {
        arcade.choose(&[page]);
        step_all(&mut arcade);
        arcade.tap(Key::Escape);
    }
    (read(&arcade.files, &FileId::settings()), arcade.app.settings().clone())
}

#[test]
fn every_setting_survives_the_file_however_it_is_saved() {
    let (text, settings) = all_changed();
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    for bytes in [
        text.clone().into_bytes(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        format!("\u{feff}{}", text.trim_end()).into(),
        utf16(&format!("\u{feff}{text}")),
    ] {
        assert_eq!(load(bytes), (settings.clone(), vec![]));
    }
}

#[test]
fn a_heading_with_a_slip_is_one_notice_and_costs_no_setting() {
    let (text, settings) = all_changed();
    for (line, heading) in (1..).zip(text.lines()).filter(|(_, line)| line.starts_with('[')) {
        for slip in [&heading[1..], &heading[..heading.len() - 1], &format!("{heading}]")] {
            assert_eq!(load(text.replace(heading, slip)), (settings.clone(), vec![line]), "{slip}");
        }
    }
}

#[test]
fn a_letter_in_another_encoding_is_one_notice_and_costs_no_setting() {
    let (text, settings) = all_changed();
    let written = [b"\n# caf\xe9\n", text.as_bytes()].concat();
    assert_eq!(load(&written), (settings, vec![2]));
    assert!(saved(&written, |it| it.music = Volume::new(1)).starts_with(b"\n# caf\xe9\n"));
}

#[test]
fn a_mistake_is_named_and_falls_back_alone() {
    let (settings, lines) = load(
        "music = 5\n\
         [general]\nlanguage = vi\nidle-hints = false\n\
         [Sound]\nmusic = 500\nEffects\u{a0}= 10\nefects = 20\n\
         [keys]\nhint = [\"h\"\nhold = \"Left_Shift\"\nundo = [\"spcae\"]\n\
         [piece-colours]\nt = \"#102030\"\nO = \"red\"",
    );
    assert_eq!(lines, [1, 3, 6, 8, 10, 12, 15]);
    assert_eq!(settings.bindings.keys(Control::Hold), [Key::LeftShift]);
    let mut expected = load("keys.hold = 'left-shift'").0;
    expected.effects = Volume::new(10);
    IDLE_HINTS.set(&mut expected, false);
    blocks::chosen_colour(Piece::T).set(&mut expected, Some(Rgb(16, 32, 48)));
    assert_eq!(settings, expected);
}

#[test]
fn the_notice_gives_the_line_and_the_cause_in_the_players_language() {
    let (_, mut store) = store_with("[sound]\nefects = 1\nmusic = 101\n");
    store.load_settings(all_settings());
    let notice = store.take_notices().remove(0);
    assert_eq!(
        notice.message(Language::English),
        "settings.toml, line 2: “efects” is ignored (did you mean “effects”, under [sound]?). \
         One more line is faulty: 3"
    );
    assert!(notice.message(Language::Vietnamese).starts_with("settings.toml, dòng 2"));
}

#[test]
fn a_save_changes_no_byte_but_its_own() {
    let change = |settings: &mut Settings| {
        blocks::REPEAT_DELAY.set(settings, Millis(80));
        settings.colour_blind = true;
    };
    for (written, expected) in [
        (
            "# mine\n[Handling]\nrepeat_delay_ms = 99 # quick\nrepeat-rate-ms = fast\nmine = 1",
            "# mine\n[Handling]\nrepeat_delay_ms = 80 # quick\nrepeat-rate-ms = fast\nmine = 1\n\
             \n[display]\ncolour-blind = true\n",
        ),
        (
            "[display]\r\n[handling]\r\nrepeat-delay-ms = 9\r\n",
            "[display]\r\ncolour-blind = true\r\n[handling]\r\nrepeat-delay-ms = 80\r\n",
        ),
        (
            "handling.repeat-delay-ms = 9\ndisplay = { full-screen = true }\n",
            "handling.repeat-delay-ms = 80\ndisplay = { full-screen = true, colour-blind = true }\n",
        ),
    ] {
        assert_eq!(String::from_utf8(saved(written, change)).unwrap(), expected);
    }
}

#[test]
fn a_newer_file_a_foreign_one_and_an_empty_one_are_told_apart() {
    let notices = |contents: &str| {
        let (_, mut store) = store_with(contents);
        store.load_settings(all_settings());
        store.take_notices()
    };
    assert!(matches!(notices("format = 2")[..], [Notice::Newer(_)]));
    assert!(matches!(notices(&"not toml\n".repeat(20))[..], [Notice::Damaged { .. }]));
    assert_eq!(load(""), (Settings::default(), vec![]));
}

#[test]
fn broken_utf16_is_set_aside_and_a_change_is_kept() {
    for start in [&b"N\0"[..], b"\0N", b"\xff\xfe", b"\xfe\xff", b"N\0\0\0"] {
        let broken = [start, b"\n[sound]\nmusic = 5\n"].concat();
        let (_, mut store) = store_with(&broken);
        store.load_settings(all_settings());
        assert!(matches!(store.take_notices()[..], [Notice::Damaged { .. }]), "{start:?}");
        saved(&broken, |settings| settings.music = Volume::new(70));
    }
}

#[test]
fn whatever_was_typed_a_change_is_kept_and_no_other_setting_moves() {
    const SCRAPS: &[&str] = &[
        "[",
        "]",
        "\n",
        "\r",
        "\"",
        "'''",
        "=",
        "#",
        ".",
        "{",
        "}",
        ",",
        " ",
        "é",
        "\\",
        "[sound]\n",
        "[[sound]]\n",
        "music = 1\n",
        "sound.music = 2\n",
        "sound = {}\n",
        "display = { window = 1 }\n",
        "sound = 3\n",
        "[display.x]\n",
        "music.x = 4\n",
        "music = [\n",
        "format = 1\n",
    ];
    let (whole, mut rng) = (all_changed().0, Rng::new(1));
    for _ in 0..300 {
        let mut bytes = whole.as_bytes()[..rng.index(400)].to_vec();
        for _ in 0..rng.below(5) {
            let at = rng.index(bytes.len() + 1);
            let at = [at, 0, bytes.len()][rng.index(3)];
            let end = bytes.len().min(at + rng.index(2) * rng.index(30));
            bytes.splice(at..end, rng.choose(SCRAPS).unwrap().bytes());
        }
        println!("{:?}", String::from_utf8_lossy(&bytes));
        saved(bytes, |settings| {
            (settings.music, settings.reduced_motion) = (Volume::new(7), !settings.reduced_motion)
        });
    }
}

/// The page of skins, for a player who has won Snake's first levels with these stars.
fn skins_page(stars: &[Stars]) -> TestApp {
    let mut arcade = TestApp::prepared(|files| {
        for (level, &stars) in GameId::Snake.levels().into_iter().zip(stars) {
            let mut outcome = snake_outcome(10);
            outcome.category = GameId::Snake.level(level).unwrap().category();
            (outcome.status, outcome.stars) = (Status::Won, stars);
            file(files, outcome, name_at(level.get().into()), "{}");
        }
    });
    arcade.choose(&[Phrase::Settings, Phrase::SnakeSkins]);
    arcade
}

#[test]
fn the_menu_offers_only_the_skins_that_stars_have_earned() {
    use {Skin::*, Stars::*};
    for (stars, key, worn) in [
        (&[Three, One][..], Key::Right, [Bluebell; 3]),
        (&[Three, Two], Key::Right, [Tiger, Bluebell, Tiger]),
        (&[Three; 4], Key::Left, [Candy, Tiger, Bluebell]),
        (&[Three; 12], Key::Left, [Frost, Royal, Candy]),
    ] {
        let mut arcade = skins_page(stars);
        for skin in worn {
            arcade.tap(key);
            assert_eq!(SKIN.get(arcade.app.settings()), skin, "{stars:?}");
        }
        assert_eq!(SKIN.get(arcade.reopen().app.settings()), worn[2]);
    }
}

#[test]
fn a_locked_skin_says_what_it_takes_and_cannot_be_picked() {
    let mut arcade = skins_page(&[Stars::Three; 2]);
    assert!(!arcade.offers(Phrase::SnakeSkinTiger));
    assert_eq!(arcade.item(Phrase::SnakeSkinCandy).detail, "Takes 12 campaign stars: 6 to go.");
    arcade.choose(&[Phrase::SnakeSkinCandy]);
    assert_eq!(SKIN.get(arcade.app.settings()), Skin::Bluebell);
}

#[test]
fn the_file_takes_any_skin_and_names_one_that_is_unknown() {
    let skin = |text| {
        let (settings, lines) = load(text);
        (SKIN.get(&settings), lines)
    };
    assert_eq!(skin("[snake]\nskin = 'frost'"), (Skin::Frost, vec![]));
    assert_eq!(skin("[snake]\nskin = 'zebra'"), (Skin::Bluebell, vec![2]));
}
