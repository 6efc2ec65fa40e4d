//! A level file as it stands, whether or not it can be played.

use std::fmt;

use grid_core::{
    ConfigFault, GameConfig, Grid, Pos, Size,
    level::{self, LevelError},
};

use super::{
    change::{Change, Symmetry, flipped, mirrored},
    grid_style,
};
use crate::{
    edit_kit::{Dial, Editable, Fault, Field},
    game_id::GameId,
    games::{HasSketch, Sketch, Swatch},
    input::Tab,
    text::{Language, Phrase},
    with_game,
};

/// A draft of any game. It never changes: a change gives another.
pub(super) trait Draft: fmt::Debug + Send {
    fn text(&self) -> &str;
    fn name(&self) -> Option<&str>;
    fn size(&self) -> Size;
    fn stands_on_floor(&self) -> bool;
    fn sketch(&self) -> Sketch<'_>;
    fn swatch_at(&self, cell: Pos) -> Option<Swatch>;
    fn name_at(&self, cell: Pos, language: Language) -> Option<String>;
    /// Each brush, with its name.
    fn palette(&self, language: Language) -> Vec<(Swatch, String)>;
    fn is_stamp(&self, brush: usize) -> bool;
    fn fields(&self, language: Language) -> Vec<(Tab, Dial, Option<Swatch>)>;
    fn is_playable(&self) -> bool;
    /// Why it cannot be played; or, if it can, what may surprise its maker.
    fn fault(&self) -> Option<&Fault>;
    /// The text after a change, unless that changes nothing.
    fn changed(&self, change: Change<'_>) -> Option<String>;
    /// The text of a copy of it that takes no place in a campaign.
    fn unnumbered(&self, language: Language) -> Option<String>;
}

/// Says why the editor cannot open a text, if it cannot. A level need not be playable for that.
pub fn check_draft(game: GameId, text: &str) -> Result<(), LevelError> {
    open(game, text).map(drop)
}

pub(super) fn open(game: GameId, text: &str) -> Result<Box<dyn Draft>, LevelError> {
    with_game!(game, G => Ok(Box::new(GameDraft::<G>::open(text)?)))
}

pub(super) fn blank(game: GameId) -> &'static str {
    with_game!(game, G => G::BLANK)
}

struct GameDraft<G: HasSketch> {
    text: String,
    level: G::Config,
    cells: Grid<G::Cell>,
    /// As it begins, if it can.
    game: Option<G>,
    fault: Option<Fault>,
}

impl<G: HasSketch> GameDraft<G> {
    fn open(text: &str) -> Result<Self, LevelError> {
        let level = level::parse_draft::<G>(text)?;
        let cells = match G::cells(&level) {
            Some(cells) => cells,
            // The rules refuse a grid that is no drawing, and name its line.
            None => G::cells(&level::parse::<G>(text)?).expect("a playable level has cells"),
        };
        let (game, fault) = match G::new(&level, 0) {
            Ok(game) => (Some(game), G::remark(&level, &cells)),
            Err(error) => {
                let as_rules_say = || {
                    Fault::of_rules(error.to_string())
                        .at_each(&cells, |pos, _| Some(pos) == error.cell())
                };
                (None, Some(G::explain(&error, &cells).unwrap_or_else(as_rules_say)))
            }
        };
        Ok(Self { text: text.into(), level, cells, game, fault })
    }

    fn all_fields(&self, language: Language) -> Vec<Field<'_, G>> {
        let ([least, most], size) = (G::SIZES, self.cells.size());
        let side = |label, length: u16, least: u16, most: u16| {
            Dial::number(label, length, &Vec::from_iter(least.into()..=most.into()), language)
        };
        let mut fields = vec![
            Field::of_board(
                side(Phrase::EditorWidth, size.width, least.width, most.width),
                move |level, width| self.resized(level, Size::new(width as u16, size.height)),
            ),
            Field::of_board(
                side(Phrase::EditorHeight, size.height, least.height, most.height),
                move |level, height| self.resized(level, Size::new(size.width, height as u16)),
            ),
        ];
        fields.extend(G::fields(&self.level, &self.cells, language));
        fields
    }

    fn resized(&self, level: G::Config, size: Size) -> G::Config {
        let top_first =
            |cells: Grid<G::Cell>| if G::STANDS_ON_FLOOR { cells.flipped() } else { cells };
        match top_first(self.cells.clone()).resized(size, G::new_cell(&self.cells)) {
            Ok(cells) => G::with_cells(level, &top_first(cells)),
            Err(_) => level,
        }
    }

    fn painted(&self, brush: G::Cell, places: &[Pos], symmetry: Symmetry) -> Grid<G::Cell> {
        let (mut cells, size) = (self.cells.clone(), self.cells.size());
        for &place in places.iter().filter(|&&place| size.contains(place)) {
            let mut dabs = vec![(place, brush)];
            for &mirror in symmetry.mirrors() {
                let image =
                    |&(at, brush)| (mirrored(at, size, mirror), G::mirrored_cell(brush, mirror));
                dabs.extend(Vec::from_iter(dabs.iter().map(image)));
            }
            // The cell that was pointed at comes last, so that it wins over its images.
            dabs.into_iter().rev().for_each(|(at, brush)| G::paint(&mut cells, at, brush));
        }
        cells
    }

    fn with_cells(&self, cells: &Grid<G::Cell>) -> G::Config {
        let level = self.level.clone();
        if *cells == self.cells { level } else { G::with_cells(level, cells) }
    }

    fn text_of(&self, mut level: G::Config) -> Option<String> {
        if let Some((old, new)) = G::grid_text(&self.level).zip(G::grid_text(&level))
            && old != new
        {
            let styled = grid_style::in_style_of(old, new);
            level = G::with_grid_text(level, styled);
        }
        (level != self.level).then(|| level::rewrite::<G>(&self.text, &level).ok())?
    }
}

impl<G: HasSketch> Draft for GameDraft<G> {
    fn text(&self) -> &str {
        &self.text
    }

    fn name(&self) -> Option<&str> {
        self.level.name().map(|name| name.as_str())
    }

    fn size(&self) -> Size {
        self.cells.size()
    }

    fn stands_on_floor(&self) -> bool {
        G::STANDS_ON_FLOOR
    }

    fn sketch(&self) -> Sketch<'_> {
        G::sketch(&self.cells, &self.level, self.game.as_ref())
    }

    fn swatch_at(&self, cell: Pos) -> Option<Swatch> {
        self.cells.get(cell).copied().map(G::swatch)
    }

    fn name_at(&self, cell: Pos, language: Language) -> Option<String> {
        Some(G::cell_name(*self.cells.get(cell)?, language))
    }

    fn palette(&self, language: Language) -> Vec<(Swatch, String)> {
        let brushes = G::palette(&self.level, &self.cells).into_iter();
        brushes.map(|brush| (G::swatch(brush), G::cell_name(brush, language))).collect()
    }

    fn is_stamp(&self, brush: usize) -> bool {
        G::palette(&self.level, &self.cells).get(brush).is_some_and(|&brush| G::is_stamp(brush))
    }

    fn fields(&self, language: Language) -> Vec<(Tab, Dial, Option<Swatch>)> {
        let fields = self.all_fields(language).into_iter();
        fields.map(|field| (field.tab, field.dial, field.picture.map(G::swatch))).collect()
    }

    fn is_playable(&self) -> bool {
        self.game.is_some()
    }

    fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    fn changed(&self, change: Change<'_>) -> Option<String> {
        self.text_of(match change {
            Change::Paint { brush, cells, symmetry } => {
                let brush = match brush {
                    Some(index) => *G::palette(&self.level, &self.cells).get(index)?,
                    None => G::eraser(),
                };
                self.with_cells(&self.painted(brush, cells, symmetry))
            }
            Change::Flip(mirror) => {
                let cells = flipped(&self.cells, mirror).map(|&it| G::mirrored_cell(it, mirror));
                G::mirrored_rules(self.with_cells(&cells))
            }
            Change::Clear => self.with_cells(&self.cells.map(|_| G::eraser())),
            Change::Adjust(index, step) => {
                let field = self.all_fields(Language::English).into_iter().nth(index)?;
                (field.set)(self.level.clone(), field.dial.beside(step)?)
            }
            Change::Rename(name) => G::with_name(self.level.clone(), name),
        })
    }

    fn unnumbered(&self, language: Language) -> Option<String> {
        self.level.level()?;
        // Only a built-in level's name is looked up in the player's language, so the copy takes it along.
        let translated = self.name().and_then(|name| language.level_name(name)?.parse().ok());
        self.text_of(translated.into_iter().fold(G::unnumbered(self.level.clone()), G::with_name))
    }
}

impl<G: HasSketch> fmt::Debug for GameDraft<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(f)
    }
}
