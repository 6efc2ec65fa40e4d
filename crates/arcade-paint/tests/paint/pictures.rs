//! A few screens must look as they did. `RENEW_PICTURES=1` writes the references instead.

use std::{env, path::Path};

use arcade::{
    App,
    input::Target,
    menu::{Item, Look},
    text::{Language, Phrase},
};

use crate::support::{
    driver::{Driver, screenshot},
    picture::Picture,
    tour::tour,
};

/// Each is painted at 800×600, and kept at half that size.
const REFERENCES: [(Language, &[&str]); 2] = [
    (
        Language::English,
        &["home", "onet-classic", "tetris-marathon", "snake-last-level", "match-winner"],
    ),
    (
        Language::Vietnamese,
        &[
            "settings",
            "match3-last-level",
            "snake-viewer",
            "level-won",
            "match-match3-turns-crowd",
            "match-tetris-versus-pair",
        ],
    ),
];
/// Floats round differently from one machine to another, which moves a few edges a little.
const LEVELS_OF_TOLERANCE: u8 = 12;
const PIXELS_OF_TOLERANCE: usize = 12;

fn picture_of(app: &App) -> Picture {
    screenshot(app, [800, 600]).shrunk(2)
}

fn look_alike(a: &Picture, b: &Picture) -> bool {
    let differs = |(a, b): &(&[u8; 3], &[u8; 3])| {
        (0..3).any(|channel| a[channel].abs_diff(b[channel]) > LEVELS_OF_TOLERANCE)
    };
    (a.width, a.height()) == (b.width, b.height())
        && a.pixels.iter().zip(&b.pixels).filter(differs).count() <= PIXELS_OF_TOLERANCE
}

#[test]
fn screens_look_like_their_reference_pictures() {
    let references = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pictures");
    let mut changed = Vec::new();
    for (language, names) in REFERENCES {
        let mut unseen = names.to_vec();
        tour(language, &mut |name, app| {
            if unseen.extract_if(.., |own| *own == name).count() == 0 {
                return;
            }
            let (file, picture) = (format!("{name}.png"), picture_of(app));
            if env::var_os("RENEW_PICTURES").is_some() {
                picture.save(&references.join(&file)).unwrap();
            }
            if !Picture::load(&references.join(&file)).is_ok_and(|old| look_alike(&old, &picture)) {
                let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(file);
                picture.save(&path).unwrap();
                changed.push(path);
            }
        });
        assert!(unseen.is_empty(), "the tour has no {unseen:?}");
    }
    assert!(
        changed.is_empty(),
        "these differ from those in {references:?}: {changed:#?}\n\
         If they are right, run `RENEW_PICTURES=1 cargo test -p arcade-paint pictures`"
    );
}

#[test]
fn a_small_change_is_noticed_and_rounding_is_not() {
    let mut driver = Driver::new(Language::English);
    driver.choose(Phrase::Settings);
    let before = picture_of(&driver.app);
    let mut rounded = before.clone();
    rounded.pixels.as_flattened_mut().iter_mut().for_each(|level| *level ^= 3);
    assert!(look_alike(&before, &rounded));

    let is_slider = |item: &Item| matches!(item.look, Look::Slider(_));
    let slider = driver.page().items.iter().position(is_slider).unwrap();
    driver.click(Target::Slider(slider, 0.5));
    let half = picture_of(&driver.app);
    driver.click(Target::Slider(slider, 0.6));
    assert!(!look_alike(&half, &picture_of(&driver.app)), "one notch of a slider");
}
