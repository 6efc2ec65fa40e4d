//! With the feature `latin-fonts`, writes smaller copies of the two fonts.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "latin-fonts")]
    latin::write_fonts().expect("the fonts can be cut down");
}

#[cfg(feature = "latin-fonts")]
mod latin {
    use std::{env, error::Error, fs, path::PathBuf};

    use read_fonts::{FontRef, collections::IntSet, types::Tag};
    use skera::{Plan, SubsetFlags};

    const LANGUAGES: &str = "../arcade/languages";

    pub fn write_fonts() -> Result<(), Box<dyn Error>> {
        let (folder, characters) = (PathBuf::from(env::var("OUT_DIR")?), characters()?);
        for (name, file) in [("regular", notosans::REGULAR_TTF), ("bold", notosans::BOLD_TTF)] {
            let font = FontRef::new(file)?;
            let plan = Plan::new(
                &IntSet::empty(),
                &characters,
                &font,
                SubsetFlags::SUBSET_FLAGS_NO_HINTING | SubsetFlags::SUBSET_FLAGS_NOTDEF_OUTLINE,
                &IntSet::empty(),
                &IntSet::all(),
                &[Tag::new(b"kern")].into_iter().collect(),
                // The names hold the font's copyright and licence.
                &IntSet::all(),
                &IntSet::all(),
            );
            fs::write(folder.join(format!("{name}.ttf")), skera::subset_font(&font, &plan)?)?;
        }
        Ok(())
    }

    /// Latin letters with their accents, common signs, and whatever else a language's file has.
    fn characters() -> Result<IntSet<u32>, Box<dyn Error>> {
        let ranges = [0x20..=0x1b0, 0x300..=0x323, 0x1ea0..=0x1ef9, 0x2000..=0x22ff];
        let mut characters: IntSet<u32> = ranges.into_iter().flatten().collect();
        characters.insert(char::REPLACEMENT_CHARACTER.into());
        println!("cargo::rerun-if-changed={LANGUAGES}");
        for entry in fs::read_dir(LANGUAGES)? {
            let path = entry?.path();
            if path.extension().is_some_and(|extension| extension == "ftl") {
                characters.extend(fs::read_to_string(path)?.chars().map(u32::from));
            }
        }
        Ok(characters)
    }
}
