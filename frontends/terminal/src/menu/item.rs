//! The items of a page: lines and buttons.

use std::ops::Range;

use arcade::{
    GameId,
    input::{Step, Target},
    menu::{self, Item, Look, Page},
    palette::{DANGER, GOLD, MUTED, PANEL, RAISED, Rgb, TEXT, WELL},
};
use grid_core::Stars;

use super::seat;
use crate::{
    games,
    paint::{Area, Canvas, Extent, Ink, text},
};

/// Stands before the item in focus, so that colour is not the only sign of it.
pub const FOCUS: &str = "►";
/// The columns on each side of a line's text.
const MARGIN: i32 = 2;
const CHOOSER_WIDTH: i32 = 22;
pub const STOP_HEIGHT: i32 = 3;
/// With a line for the path down to the next row.
pub const LEVEL_HEIGHT: i32 = STOP_HEIGHT + 1;
const PLAY_HEIGHT: i32 = 3;
/// The columns for a place in a table.
const PLACE_WIDTH: i32 = 6;
/// The first places have a shape as well as a colour.
const MEDALS: [(char, Rgb); menu::MEDALS as usize] =
    [('★', GOLD), ('◆', TEXT), ('●', Rgb::hex(0xefac72))];
/// The room for the picture beside a topic of How to play.
const DIAGRAM: Extent = Extent::new(27, 3);

/// An item, with its place on its page.
pub struct PageItem<'a> {
    pub item: &'a Item,
    index: usize,
    game: Option<GameId>,
    pub focused: bool,
}

pub fn is_prose(item: &Item) -> bool {
    matches!(item.look, Look::Note | Look::Diagram(_) | Look::Example(_))
}

/// The rows that a row of items takes in a list of this width.
pub fn height(row: &[Item], width: i32) -> i32 {
    let lines = |item: &Item, width| 1 + text::wrap(&item.detail, width - 2 * MARGIN).len() as i32;
    match row {
        [Item { look: Look::Level { .. }, .. }, ..] => LEVEL_HEIGHT,
        [Item { look: Look::Play, .. }] => PLAY_HEIGHT,
        [item @ Item { look: Look::PastGame { .. }, .. }] => lines(item, width - PLACE_WIDTH) + 1,
        [item @ Item { look: Look::Diagram(_), .. }] => {
            lines(item, width - DIAGRAM.width).max(DIAGRAM.height)
        }
        [item @ Item { look: Look::Seat(_) | Look::FreeSeat, .. }] => {
            lines(item, width - seat::BADGE_WIDTH)
        }
        [item] => lines(item, width),
        _ => 1,
    }
}

pub fn stars(stars: Stars) -> String {
    (0..Stars::Three.count()).map(|star| if star < stars.count() { '★' } else { '☆' }).collect()
}

/// Buttons side by side. They are equally wide, unless a label is too long for that.
pub fn draw_buttons(canvas: &mut Canvas, mut row: Area, page: &Page, indices: Range<usize>) {
    let count = indices.len();
    let needs = |index: usize| text::width(&page.items[index].label) + 2;
    let equal = row.column(0, count).width;
    let spare = row.width + 1 - indices.clone().map(|index| needs(index) + 1).sum::<i32>();
    let all_fit = indices.clone().all(|index| needs(index) <= equal);
    if all_fit {
        row.take_left(row.column(0, count).x - row.x);
    }
    for index in indices {
        let width = if all_fit { equal } else { needs(index) + spare / count as i32 };
        PageItem::new(page, index).draw_button(canvas, row.take_left(width));
        row.take_left(1);
    }
}

fn draw_place(canvas: &mut Canvas, row: Area, place: u8) {
    let medal = (1..).zip(MEDALS).find(|&(own, _)| own == place);
    let (shape, colour) = medal.map_or((' ', MUTED), |(_, medal)| medal);
    canvas.write(row, &format!("{shape}{place:>2}."), Ink::of(colour).bold());
}

impl<'a> PageItem<'a> {
    pub fn new(page: &'a Page, index: usize) -> Self {
        Self { item: &page.items[index], index, game: page.game, focused: index == page.focus }
    }

    pub fn make_clickable(&self, canvas: &mut Canvas, area: Area) {
        canvas.add_button(area, Target::Item(self.index));
    }

    fn draw_button(&self, canvas: &mut Canvas, row: Area) {
        let (item, accent) = (self.item, canvas.theme.accent);
        let ink = match item.look {
            Look::Field => return self.draw_field(canvas, row),
            _ if self.focused => Ink::of(WELL).on(accent).bold().marked(),
            Look::Primary => Ink::of(accent).on(RAISED).bold(),
            _ => Ink::of(TEXT).on(RAISED),
        };
        let separator = if item.detail.is_empty() { "" } else { ": " };
        canvas.pattern(row, ' ', ink);
        canvas.write_centred(
            row.inset(1, 0),
            &[&item.label, separator, &item.detail].concat(),
            ink,
        );
        if self.focused {
            canvas.write(row, FOCUS, ink);
        }
        self.make_clickable(canvas, row);
    }

    /// It shows the end of a text that is too long for it.
    fn draw_field(&self, canvas: &mut Canvas, row: Area) {
        let (typed, ink) = (format!("{}_", self.item.value), Ink::of(TEXT).on(WELL));
        let ends = typed.char_indices().rev().map(|(start, _)| &typed[start..]);
        let shown = ends.take_while(|end| text::width(end) <= row.width - MARGIN).last();
        canvas.pattern(row, ' ', ink);
        canvas.write(row, if self.focused { FOCUS } else { "" }, ink);
        let mut inside = row;
        inside.take_left(MARGIN);
        canvas.write(inside, shown.unwrap_or_default(), ink);
        self.make_clickable(canvas, row);
    }

    /// An item that has its row to itself: label and value, and the detail under them.
    pub fn draw_line(&self, canvas: &mut Canvas, area: Area) {
        let (item, accent) = (self.item, canvas.theme.accent);
        match item.look {
            Look::Heading | Look::Chapter(_) => return self.draw_heading(canvas, area),
            Look::Play => return self.draw_play(canvas, area),
            _ => {}
        }
        if self.focused {
            canvas.fill(area, if is_prose(item) { PANEL } else { RAISED });
            canvas.write(area, FOCUS, Ink::of(accent));
        }
        self.make_clickable(canvas, area);

        let mut inside = area.inset(MARGIN, 0);
        if let (Look::Diagram(topic), Some(game)) = (item.look, self.game) {
            let picture = inside.take_right(DIAGRAM.width).take_top(DIAGRAM.height);
            games::draw_diagram(canvas, picture, game, topic);
        }
        if let Look::PastGame { place, .. } = item.look {
            let column = inside.take_left(PLACE_WIDTH);
            place.into_iter().for_each(|place| draw_place(canvas, column.row(0), place));
            // Beside the title, the date would cut it short.
            canvas.write(inside.take_bottom(1), &item.value, Ink::of(MUTED));
        }
        if let Look::Seat(_) | Look::FreeSeat = item.look {
            let card = if let Look::Seat(card) = item.look { Some(card) } else { None };
            seat::draw_badge(canvas, inside.take_left(seat::BADGE_WIDTH).row(0), card);
        }
        let mut row = match item.look {
            Look::PastGame { .. } => inside.take_top(1),
            _ => self.draw_value(canvas, inside.take_top(1)),
        };
        row.take_right(1);
        let ink = match item.look {
            Look::Primary => Ink::of(accent).bold(),
            _ if self.focused || !item.detail.is_empty() => Ink::of(TEXT).bold(),
            _ => Ink::of(TEXT),
        };
        canvas.write(row, &item.label, ink);
        let detail = if item.look == Look::Warning { DANGER } else { MUTED };
        canvas.paragraph(&mut inside, &item.detail, Ink::of(detail));
    }

    fn draw_heading(&self, canvas: &mut Canvas, row: Area) {
        let ink = Ink::of(canvas.theme.accent).bold();
        let mut rest = canvas.write(row, &format!("{} ", self.item.label), ink);
        if let Look::Chapter(_) = self.item.look {
            rest = canvas.write_right(rest, &format!(" ★ {}", self.item.value), Ink::of(GOLD));
        }
        canvas.pattern(rest, '─', Ink::of(RAISED));
    }

    /// A box that says what it will start.
    fn draw_play(&self, canvas: &mut Canvas, area: Area) {
        let accent = canvas.theme.accent;
        canvas.border(area, Ink::of(accent));
        let parts = [self.item.label.as_str(), &self.item.detail];
        let words = if self.item.detail.is_empty() { parts[0].into() } else { parts.join(" · ") };
        let row = area.inset(1, 1);
        if self.focused {
            let ink = Ink::of(WELL).on(accent).bold().marked();
            canvas.pattern(row, ' ', ink);
            canvas.write_centred(row, &format!("{FOCUS} {words}"), ink);
        } else {
            canvas.write_centred(row, &words, Ink::of(accent).bold());
        }
        self.make_clickable(canvas, area);
    }

    /// Draws at the right of the row, and returns the rest of it.
    fn draw_value(&self, canvas: &mut Canvas, mut row: Area) -> Area {
        let (item, accent) = (self.item, canvas.theme.accent);
        let colour = if self.focused { accent } else { MUTED };
        if !item.look.is_chooser() {
            return canvas.write_right(row, &item.value, Ink::of(colour));
        }
        let room = row.width - text::width(&item.label) - 1;
        let mut chooser = row.take_right(CHOOSER_WIDTH.min(room).max(text::width(&item.value) + 4));
        let arrows = [
            (chooser.take_left(2), "‹ ", Step::Back),
            (chooser.take_right(2), " ›", Step::Forward),
        ];
        for (place, arrow, step) in arrows {
            canvas.write(place, arrow, Ink::of(colour).bold());
            canvas.add_button(place.inset(-1, 0), Target::Arrow(self.index, step));
        }
        match item.look {
            Look::Slider(fraction) => {
                canvas.bar(chooser.take_left(chooser.width - 8), fraction, accent)
            }
            Look::Swatch(key) => {
                let settings = canvas.theme.settings;
                if let Some(colour) =
                    self.game.and_then(|it| games::swatch_colour(it, settings, key))
                {
                    canvas.pattern(chooser.take_left(4), '█', Ink::of(colour));
                }
            }
            _ => {}
        }
        canvas.write_centred(chooser, &item.value, Ink::of(TEXT));
        row
    }
}
