//! Writes every screen at one size and in one language to a folder: each by itself, and all
//! together in `sheet.png`, in the order that is printed. Each big moment gets a strip of frames,
//! `moment-NAME.png`. A fourth argument keeps only the names that begin with it.
//!
//! `cargo run -p arcade-paint --example contact_sheet -- 1120x700 vi target/sheet [moment-snake]`

#[path = "../tests/support/mod.rs"]
pub mod support;

use std::{env, error::Error, path::Path, process::ExitCode};

use arcade::text::Language;
use arcade_paint::AppPainter;
use grid_core::Named;
use support::{
    driver::{Driver, FRAME, screenshot},
    matches,
    moments::{self, Moment},
    picture::Picture,
    renderer::Renderer,
    tour::tour,
};

const COLUMNS: usize = 8;
const WIDEST_THUMBNAIL: usize = 640;
const MOMENT: &str = "moment-";
const FRAMES_IN_STRIP: u32 = 6;

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let outcome = match &arguments[..] {
        [size, language, folder] => write(size, language, Path::new(folder), ""),
        [size, language, folder, prefix] => write(size, language, Path::new(folder), prefix),
        _ => Err("give a size, a language and a folder, such as `1120x700 vi target/sheet`".into()),
    };
    outcome.map_or_else(
        |cause| {
            eprintln!("{cause}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn write(size: &str, language: &str, folder: &Path, prefix: &str) -> Result<(), Box<dyn Error>> {
    let side = |text: &str| text.parse().ok().filter(|side| (100..=7680).contains(side));
    let size =
        (size.split_once('x').and_then(|(width, height)| Some([side(width)?, side(height)?])))
            .ok_or("a size is like 1120x700, with sides from 100 to 7680")?;
    let language = Language::from_name(language)?;
    let save = |picture: &Picture, name: &str| {
        let path = folder.join(name).with_extension("png");
        picture.save(&path).map_err(|cause| format!("cannot write {}: {cause}", path.display()))
    };

    for moment in moments::all() {
        let name = format!("{MOMENT}{}", moment.name);
        if name.starts_with(prefix) {
            save(&strip(moment, size, language), &name)?;
        }
    }
    if prefix.starts_with(MOMENT) {
        return Ok(());
    }

    let (mut thumbnails, mut saved) = (Vec::new(), Ok(()));
    // The whole tour takes long.
    let tour = if prefix.starts_with(matches::PREFIX) { matches::tour } else { tour };
    tour(language, &mut |name, app| {
        if saved.is_ok() && name.starts_with(prefix) {
            let picture = screenshot(app, size);
            saved = save(&picture, name);
            thumbnails.push(thumbnail(&picture));
            print!("{name}{}", if thumbnails.len() % COLUMNS == 0 { "\n" } else { "  " });
        }
    });
    println!();
    saved?;
    if thumbnails.is_empty() {
        return Err(format!("no screen's name begins with `{prefix}`").into());
    }
    Ok(save(&Picture::grid(&thumbnails, COLUMNS.min(thumbnails.len())), "sheet")?)
}

fn thumbnail(picture: &Picture) -> Picture {
    picture.shrunk(picture.width.div_ceil(WIDEST_THUMBNAIL))
}

/// Frames at even steps, from the first of the show to the last.
fn strip(moment: Moment, size: [u32; 2], language: Language) -> Picture {
    let mut driver = Driver::new(language);
    (moment.begin)(&mut driver);
    let (mut painter, mut renderer) = (AppPainter::default(), Renderer::default());
    let (step, mut frames) = (moment.frames.div_ceil(FRAMES_IN_STRIP - 1), Vec::new());
    for frame in 0..=step * (FRAMES_IN_STRIP - 1) {
        driver.wait(1);
        let painted = painter.paint(&driver.app, size, FRAME);
        if frame % step == 0 {
            frames.push(thumbnail(&renderer.render(painted)));
        } else {
            renderer.update_atlas(painted);
        }
    }
    Picture::grid(&frames, if size[0] > size[1] { 3 } else { 6 })
}
