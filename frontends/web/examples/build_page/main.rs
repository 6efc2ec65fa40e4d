//! Makes the page's static files of `page/` and the compiled arcade. `scripts/web` runs it.
//!
//! Usage: `build_page WASM_FILE OUT_FOLDER TYPES_FILE`. With `KEEP_NAMES` set, a profiler can name the
//! functions.

mod likeness;
mod ordering;
mod spelling;

use std::{
    collections::BTreeMap,
    env, fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use arcade::{
    palette::{ACCENT, GROUND, RAISED, Rgb, TEXT},
    text::{Language, Phrase},
};
use grid_core::Named;
use wasm_bindgen_cli_support::Bindgen;

type Texts = BTreeMap<String, String>;

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [wasm, out, types] = &arguments[..] else {
        bail!("usage: build_page WASM_FILE OUT_FOLDER TYPES_FILE");
    };
    let mut bindings = Bindgen::new()
        .input_path(wasm)
        .out_name("arcade")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_producers_section(true)
        .generate_output()?;
    fs::write(types, bindings.ts().context("wasm-bindgen wrote no types")?)?;
    let mut wasm = bindings.wasm_mut().emit_wasm();
    if env::var_os("KEEP_NAMES").is_none() {
        wasm = ordering::ordered_by_likeness(&spelling::respelled(&wasm)?)?;
    }

    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("page");
    let read = |name: &str| {
        let text = fs::read_to_string(source.join(name))?;
        if name.ends_with(".js") { Ok(text) } else { fill_in(&text).context(name.to_owned()) }
    };
    let mut texts = Texts::from([("arcade.js".into(), bindings.js().into())]);
    for entry in fs::read_dir(&source)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if [".js", ".css", ".html"].iter().any(|ending| name.ends_with(ending)) {
            texts.insert(name.clone(), read(&name)?);
        }
    }
    let preloads: String = (texts.keys().filter(|name| name.ends_with(".js")))
        .map(|name| format!(r#"<link rel="modulepreload" href="{name}">"#))
        .collect();
    let index = texts.get_mut("index.html").context("there is no index.html")?;
    *index = index.replace("<!-- preloads -->", &preloads);

    // Every name carries the one version, so the files of two builds can never be mixed.
    let mut hasher = DefaultHasher::new();
    (&wasm, &texts).hash(&mut hasher);
    let version = format!("{:016x}", hasher.finish());
    let versioned = |name: &str| name.replace('.', &format!("-{version}."));
    let names: Vec<_> = texts.keys().map(String::as_str).chain(["arcade_bg.wasm"]).collect();
    let link =
        |text: &str| names.iter().fold(text.to_owned(), |text, n| text.replace(n, &versioned(n)));

    if out.exists() {
        fs::remove_dir_all(out)?;
    }
    fs::create_dir_all(out)?;
    fs::write(out.join(versioned("arcade_bg.wasm")), wasm)?;
    for (name, text) in &texts {
        fs::write(out.join(versioned(name)), link(text))?;
    }

    // A browser looks for these by name.
    fs::write(out.join("index.html"), link(&texts["index.html"]))?;
    fs::write(out.join("manifest.webmanifest"), read("manifest.webmanifest")?)?;
    let files: Vec<_> = names.iter().map(|name| versioned(name)).collect();
    let worker = read("worker/offline.js")?.replace("$VERSION", &version);
    fs::write(out.join("offline.js"), worker.replace("$FILES", &files.join(" ")))?;
    for side in [192, 512] {
        write_png(&out.join(format!("icon-{side}.png")), side, &arcade_paint::logo_pixels(side))?;
    }
    write_png(&out.join("icon-maskable.png"), 512, &logo_on_ground(512, 328))
}

/// Replaces each `{{colour}}` with its code, and each `{{phrase}}` with its words in every language.
fn fill_in(template: &str) -> Result<String> {
    let mut parts = template.split("{{");
    let mut text = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let (name, rest) = part.split_once("}}").context("a `{{` is not closed")?;
        text += &match name {
            "ground" => GROUND.to_string(),
            "raised" => RAISED.to_string(),
            "text" => TEXT.to_string(),
            "accent" => ACCENT.to_string(),
            _ => in_every_language(Phrase::from_name(name)?),
        };
        text += rest;
    }
    Ok(text)
}

fn in_every_language(phrase: Phrase) -> String {
    let span = |language: &Language| {
        let words = language.say(phrase).replace('&', "&amp;").replace('<', "&lt;");
        format!(r#"<span lang="{}">{words}</span>"#, language.name())
    };
    Language::ALL.iter().map(span).collect()
}

/// For a phone that cuts its icons to a shape of its own.
fn logo_on_ground(side: u32, logo_side: u32) -> Vec<u8> {
    let opaque = |Rgb(red, green, blue)| [red, green, blue, u8::MAX];
    let mut pixels = vec![opaque(GROUND); (side * side) as usize];
    let (logo, margin) = (arcade_paint::logo_pixels(logo_side), (side - logo_side) / 2);
    for (index, &[red, green, blue, alpha]) in (0..).zip(logo.as_chunks().0) {
        let (x, y) = (margin + index % logo_side, margin + index / logo_side);
        let colour = GROUND.mix(Rgb(red, green, blue), f32::from(alpha) / 255.0);
        pixels[(y * side + x) as usize] = opaque(colour);
    }
    pixels.into_flattened()
}

fn write_png(path: &Path, side: u32, rgba: &[u8]) -> Result<()> {
    let mut encoder = png::Encoder::new(fs::File::create(path)?, side, side);
    encoder.set_color(png::ColorType::Rgba);
    Ok(encoder.write_header()?.write_image_data(rgba)?)
}
