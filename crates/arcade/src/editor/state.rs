use std::time::Duration;

use grid_core::{Pos, Size, level::LevelError};

use super::{
    appraisal::Appraisal,
    change::{Change, Symmetry},
    close_up::CloseUp,
    draft::{self, Draft},
    focus,
    history::History,
    stroke::{self, Stroke},
};
use crate::{
    game_id::GameId,
    game_kit::{Ageing, Timed, ms},
    games::Sketch,
    input::{Tab, Target, TargetMap, Tool, Trigger},
    sound::Effect,
    store::FileId,
    text::Language,
};

/// A change is stored at once, but those of a drag or a held arrow no more often than this.
const BETWEEN_SAVES: Duration = ms(300);
const POP: Duration = ms(320);
const REFUSAL: Duration = ms(450);
/// More cells than this change without a show.
const MOST_POPS: usize = 300;

/// A level that is being made.
#[derive(Debug)]
pub struct Editor {
    pub(super) game: GameId,
    pub(super) draft: Box<dyn Draft>,
    pub(super) history: History,
    pub(super) appraisal: Appraisal,
    pub(super) tab: Tab,
    pub(super) brush: usize,
    pub(super) symmetry: Symmetry,
    pub(super) close_up: Option<CloseUp>,
    pub(super) stroke: Option<Stroke>,
    /// The cell of the keys, or the one that was last pointed at.
    pub(super) cursor: Pos,
    /// The button that has the keys. With none, the board has them.
    pub(super) focus: Option<Target>,
    /// Whether the keys have been used since the last click.
    pub(super) shows_focus: bool,
    pub(super) hovered: Option<Pos>,
    pub(super) held: Vec<Trigger>,
    /// The item of the panel that was last used, and the pages turned since.
    pub(super) place_in_panel: (usize, i32),
    pub(super) last_tool: Option<Tool>,
    /// While a pointer holds the arrow of a field down.
    pub(super) until_repeat: Option<Duration>,
    /// The last frame, by which the focus moves.
    pub(super) shown: TargetMap,
    pops: Vec<Timed<Pos>>,
    refusal: Option<Timed<()>>,
    /// Its file among My levels, once it has one.
    pub(crate) file: Option<FileId>,
    pub(crate) has_failed_to_save: bool,
    is_unsaved: bool,
    since_save: Duration,
    /// Whether the game that lies over it is a try of the draft.
    pub(crate) is_on_trial: bool,
}

impl Editor {
    /// With no text, the level is a blank one. With no file, it is a copy that is not yet kept.
    pub(crate) fn open(
        game: GameId,
        text: Option<&str>,
        file: Option<FileId>,
        language: Language,
    ) -> Result<Self, LevelError> {
        let mut draft = draft::open(game, text.unwrap_or(draft::blank(game)))?;
        if let Some(copy) = draft.unnumbered(language).filter(|_| file.is_none()) {
            draft = draft::open(game, &copy)?;
        }
        let Size { width, height } = draft.size();
        let row = if draft.stands_on_floor() { height - 1 } else { height / 2 };
        Ok(Self {
            game,
            draft,
            history: History::default(),
            appraisal: Appraisal::default(),
            tab: Tab::Paint,
            brush: 0,
            symmetry: Symmetry::None,
            close_up: None,
            stroke: None,
            cursor: Pos::new(width as i16 / 2, row as i16),
            focus: None,
            shows_focus: false,
            hovered: None,
            held: Vec::new(),
            place_in_panel: (0, 0),
            last_tool: None,
            until_repeat: None,
            shown: TargetMap::default(),
            pops: Vec::new(),
            refusal: None,
            file,
            has_failed_to_save: false,
            is_unsaved: false,
            since_save: BETWEEN_SAVES,
            is_on_trial: false,
        })
    }

    pub fn game(&self) -> GameId {
        self.game
    }

    /// The level file as it stands.
    pub fn text(&self) -> &str {
        self.draft.text()
    }

    pub fn name(&self) -> Option<&str> {
        self.draft.name().filter(|name| !name.is_empty())
    }

    pub fn size(&self) -> Size {
        self.draft.size()
    }

    pub fn sketch(&self) -> Sketch<'_> {
        self.draft.sketch()
    }

    pub fn tab(&self) -> Tab {
        self.tab
    }

    pub fn symmetry(&self) -> Symmetry {
        self.symmetry
    }

    /// The part of the board to show, if not the whole.
    pub fn close_up(&self) -> Option<CloseUp> {
        self.close_up.filter(|_| self.tab == Tab::Paint)
    }

    /// The button that was last pressed.
    pub fn last_tool(&self) -> Option<Tool> {
        self.last_tool
    }

    /// The cells that have just changed.
    pub fn pops(&self) -> &[Timed<Pos>] {
        &self.pops
    }

    /// How far it is through shaking its head, if a draft that cannot be played was just asked for.
    pub fn refusal(&self) -> Option<f32> {
        self.refusal.as_ref().map(Timed::progress)
    }

    /// The cell or the button that has the keys, while they are in use.
    pub fn focus(&self) -> Option<Target> {
        self.shows_focus.then(|| self.focused())
    }

    /// Which page of the panel to show, of those that hold so many of its items each.
    pub fn page(&self, items_a_page: usize, pages: usize) -> usize {
        let (item, turned) = self.place_in_panel;
        let pages = pages.max(1) as i32;
        (((item / items_a_page.max(1)) as i32).min(pages - 1) + turned).rem_euclid(pages) as usize
    }

    /// Lets real time pass.
    pub(crate) fn update(&mut self, elapsed: Duration, sounds: &mut Vec<Effect>) {
        self.pops.age(elapsed);
        self.refusal.age(elapsed);
        self.since_save = self.since_save.saturating_add(elapsed);
        if self.is_appraising() && self.appraisal.advance(self.game, self.draft.text()) {
            sounds.push(Effect::Hint);
        }
    }

    pub(crate) fn is_moving(&self) -> bool {
        !self.pops.is_empty()
            || self.until_repeat.is_some()
            || self.refusal.is_some()
            || self.is_unsaved
            || self.is_appraising()
    }

    /// Whether it is time to store the draft.
    pub(crate) fn is_due_to_be_saved(&self) -> bool {
        let is_step_over = self.stroke.is_none() && self.until_repeat.is_none();
        self.is_unsaved && (is_step_over || self.since_save >= BETWEEN_SAVES)
    }

    /// The text to store, if it has changed since this was last called.
    pub(crate) fn take_unsaved(&mut self) -> Option<String> {
        std::mem::take(&mut self.is_unsaved).then(|| {
            self.since_save = Duration::ZERO;
            self.text().into()
        })
    }

    pub(super) fn focused(&self) -> Target {
        self.focus.unwrap_or(Target::Cell(self.cursor))
    }

    pub(super) fn refuse(&mut self) {
        self.refusal = Some(Timed::new((), REFUSAL));
    }

    /// Makes a change as one step, and returns whether it changed anything.
    pub(super) fn change(&mut self, change: Change<'_>) -> bool {
        self.draft.changed(change).is_some_and(|text| self.step_to(&text))
    }

    pub(super) fn step_to(&mut self, text: &str) -> bool {
        self.replace(text).map(|before| self.history.record(before.text())).is_some()
    }

    pub(super) fn undo(&mut self) -> bool {
        self.history.undo(self.draft.text()).and_then(|text| self.replace(&text)).is_some()
    }

    pub(super) fn redo(&mut self) -> bool {
        self.history.redo(self.draft.text()).and_then(|text| self.replace(&text)).is_some()
    }

    /// `brush` is one of the palette, or else the eraser.
    pub(super) fn begin_stroke(&mut self, brush: Option<usize>, at: Pos) -> bool {
        self.stroke = Some(Stroke { brush, last: at, is_recorded: false });
        self.since_save = BETWEEN_SAVES;
        self.continue_stroke(at)
    }

    pub(super) fn continue_stroke(&mut self, to: Pos) -> bool {
        let Some(mut stroke) = self.stroke else { return false };
        let (brush, symmetry, size) = (stroke.brush, self.symmetry, self.size());
        let is_stamp = brush.is_some_and(|brush| self.draft.is_stamp(brush));
        let mut cells = stroke::line(if is_stamp { to } else { stroke.last }, to, size);
        cells.retain(|&cell| self.close_up().is_none_or(|shown| shown.contains(cell)));
        let paint = Change::Paint { brush, cells: &cells, symmetry };
        let text = match self.history.last().filter(|_| is_stamp && stroke.is_recorded) {
            _ if cells.is_empty() => None,
            // A stamp is lifted from where it was, by painting it on the draft that it began from.
            Some(first) => (draft::open(self.game, first).ok())
                .map(|first| first.changed(paint).unwrap_or_else(|| first.text().into())),
            None => self.draft.changed(paint),
        };
        let before = text.and_then(|text| self.replace(&text));
        if let Some(before) = before.as_ref().filter(|_| !stroke.is_recorded) {
            self.history.record(before.text());
            stroke.is_recorded = true;
        }
        (self.stroke, self.cursor) = (Some(Stroke { last: to, ..stroke }), focus::within(to, size));
        before.is_some()
    }

    fn is_appraising(&self) -> bool {
        self.tab == Tab::Test && self.draft.is_playable() && self.appraisal.rating().is_none()
    }

    /// Returns the draft that was there, unless the text is the same.
    pub(super) fn replace(&mut self, text: &str) -> Option<Box<dyn Draft>> {
        let draft = draft::open(self.game, text).ok().filter(|_| text != self.text())?;
        let (before, size) = (std::mem::replace(&mut self.draft, draft), self.size());
        let differs = |&cell: &Pos| before.swatch_at(cell) != self.draft.swatch_at(cell);
        let changed = Vec::from_iter(size.positions().filter(differs).take(MOST_POPS + 1));
        self.pops.retain(|pop| size.contains(pop.what) && !changed.contains(&pop.what));
        if changed.len() <= MOST_POPS {
            self.pops.extend(changed.into_iter().map(|cell| Timed::new(cell, POP)));
        }
        self.cursor = focus::within(self.cursor, size);
        self.close_up.take_if(|_| size != before.size());
        // The palette may have grown or shrunk round the brush.
        let brush = before.palette(Language::English).into_iter().nth(self.brush);
        let palette = self.draft.palette(Language::English);
        self.brush = palette.iter().position(|it| Some(it) == brush.as_ref()).unwrap_or(0);
        (self.appraisal, self.is_unsaved) = (Appraisal::default(), true);
        Some(before)
    }
}
