//! Chooses the layout of a page, and draws the title, demo and keys round its items.

use arcade::{
    App, Legend,
    input::{Key, Target, Trigger},
    menu::{Layout, Look, Page},
    palette::{MUTED, TEXT},
    text::Phrase,
};

use super::{
    dialog, home,
    list::{self, Scroll},
};
use crate::{
    board, games, legend,
    paint::{Area, Canvas, Ink, text},
};

const LIST_WIDTH: i32 = 78;
const SHOWCASE_WIDTH: i32 = 104;
/// The items beside a demo get this much first.
const MODES_WIDTH: i32 = 48;
/// On a tall terminal, a page keeps to so many rows in the middle.
const TALLEST: i32 = 38;

pub fn draw(canvas: &mut Canvas, app: &App, page: &Page, scroll: &mut Scroll) {
    canvas.theme.accent = page.accent();
    let mut area = canvas.area();
    if page.layout == Layout::Dialog {
        let board = app.play_view().map(|view| games::board_of(view.scene));
        return dialog::draw(canvas, page, board.as_deref());
    }
    draw_keys(canvas, area.take_bottom(1), page);
    area = area.inset(0, (area.height - TALLEST).max(0) / 2);
    if page.layout == Layout::Home {
        return home::draw(canvas, area, app, page);
    }
    let width = if page.layout == Layout::Showcase { SHOWCASE_WIDTH } else { LIST_WIDTH };
    area = area.inset(1, 0).narrowed(width);
    draw_title(canvas, &mut area, page);
    match page.layout {
        Layout::Showcase => draw_demo(canvas, &mut area, app, page),
        Layout::Map => draw_level_name(canvas, area.take_bottom(1), page),
        _ => {}
    }
    list::draw(canvas, area, page, scroll);
}

fn draw_title(canvas: &mut Canvas, area: &mut Area, page: &Page) {
    area.take_top((area.height > 20).into());
    let (row, title) = (area.take_top(1), format!("‹ {}", page.title));
    canvas.write(row, &title, Ink::of(canvas.theme.accent).bold());
    canvas.add_button(Area { width: text::width(&title), ..row }, Target::Back);
    if !page.subtitle.is_empty() {
        canvas.write(area.take_top(1).inset(2, 0), &page.subtitle, Ink::of(MUTED));
    }
    area.take_top(1);
}

/// Takes the right of the area, if the bot's game fits there.
fn draw_demo(canvas: &mut Canvas, area: &mut Area, app: &App, page: &Page) {
    let Some(demo) = page.game.and_then(|game| app.demo(game)).map(games::board_of) else {
        return;
    };
    let mut items = *area;
    let room = items.take_right((area.width - MODES_WIDTH).min(area.width / 2)).inset(2, 1);
    let mut grid = board::demo_grid(&*demo, canvas.theme, room);
    if room.extent().plus(2, 0).holds(grid.area.extent()) {
        grid.area.y = room.y;
        board::draw_frame(canvas, grid);
        demo.draw(canvas, grid);
        *area = items;
    }
}

fn draw_level_name(canvas: &mut Canvas, row: Area, page: &Page) {
    let Some(level) = page.focused() else { return };
    let is_locked = matches!(level.look, Look::Level { locked: true, .. });
    let note = if is_locked { canvas.theme.say(Phrase::Locked) } else { &level.value };
    let name = canvas
        .theme
        .language
        .fill(Phrase::LevelNumbered, &[("level", level.label.as_str().into())]);
    let parts: Vec<&str> =
        [&name, &level.detail, note].into_iter().filter(|part| !part.is_empty()).collect();
    canvas.write_centred(row, &parts.join(" · "), Ink::of(TEXT).bold());
}

fn draw_keys(canvas: &mut Canvas, row: Area, page: &Page) {
    let entry = |label, keys: &[Key], target| Legend {
        language: canvas.theme.language,
        label: canvas.theme.say(label).into(),
        triggers: keys.iter().copied().map(Trigger::Key).collect(),
        target,
    };
    let mut keys = vec![
        entry(Phrase::Move, &[Key::Left, Key::Up, Key::Down, Key::Right], None),
        entry(Phrase::Choose, &[Key::Enter], None),
    ];
    if page.layout != Layout::Home {
        keys.push(entry(Phrase::Back, &[Key::Escape], Some(Target::Back)));
    }
    legend::draw_rows(canvas, row, &keys);
}
