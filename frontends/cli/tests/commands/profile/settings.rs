//! What becomes of settings.

use arcade::{
    games::{all_settings, blocks},
    input::{Control, Key},
    settings::Settings,
    store::{FileId, Imported, Notice},
    text::Language,
};
use grid_core::Millis;

use super::device::{Device, lost_level};

const THEIRS: &str = r#"
general.language = "vi"
sound = { music = 10, effects = 20 }
display = { window = "390x844", full-screen = true, colour-blind = true }
handling.repeat-delay-ms = 95
keys.hold = ["q"]
"#;

fn with_settings(toml: &str) -> Device {
    let mut device = Device::new();
    device.write(&FileId::settings(), toml);
    device
}

#[test]
fn a_new_device_takes_all_but_the_window() {
    let mut device = Device::new();
    assert!(device.import(&with_settings(THEIRS).export()).settings);
    let settings = device.store.peek_settings(all_settings());
    assert_eq!((settings.language, settings.colour_blind), (Some(Language::Vietnamese), true));
    assert_eq!(blocks::handling(&settings).repeat_delay(), Millis(95));
    assert_eq!(settings.bindings.keys(Control::Hold), [Key::Q]);
    assert_eq!((settings.window, settings.full_screen), (Settings::default().window, false));
}

#[test]
fn what_was_chosen_here_stays_with_its_comments() {
    let ours = "[sound]\nmusic = 35 # for the baby\n[keys]\nundo = [\"q\"]\n";
    let (mut device, profile) = (with_settings(ours), with_settings(THEIRS).export());
    let before = device.store.peek_settings(all_settings());
    device.import(&profile);
    let after = device.store.peek_settings(all_settings());
    assert_eq!((after.music.percent(), after.effects.percent()), (35, 20));
    assert_eq!(after.bindings, before.bindings);
    assert!(device.contents()[&FileId::settings()].contains("music = 35 # for the baby\n"));
    assert_eq!(device.import(&profile), Imported::default());
}

#[test]
fn newer_settings_are_left_alone_and_the_rest_comes_in() {
    let (mut device, mut other) = (with_settings("format = 99"), with_settings(THEIRS));
    other.finish(1, lost_level());
    assert_eq!(device.import(&other.export()).new.games, 1);
    assert_eq!(device.store.take_notices(), [Notice::Newer(FileId::settings())]);
    assert_eq!(device.contents()[&FileId::settings()], "format = 99");
}

#[test]
fn an_export_tells_of_settings_that_it_cannot_carry() {
    let notices = |mut device: Device| {
        device.export();
        device.store.take_notices()
    };
    assert_eq!(notices(Device::new()), []);
    assert_eq!(notices(with_settings(THEIRS)), []);
    assert_eq!(notices(with_settings("format = 99")), [Notice::LeftOut(FileId::settings())]);
    let faulty = notices(with_settings("[sound]\nmusic = \"loud\"\neffects = 20\n"));
    assert!(matches!(&faulty[..], [Notice::BadSettings { first, .. }] if first.line == 2));
}
