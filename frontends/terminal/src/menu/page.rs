//! Chooses the layout of a page, and draws the title, demo and keys round its items.

use arcade::{
    App, Legend,
    games::Scene,
    input::{Key, Target, Trigger},
    menu::{Layout, Look, Page},
    palette::{MUTED, TEXT},
    text::Phrase,
};

use super::{
    dialog, home, idea,
    list::{self, Scroll},
};
use crate::{
    board, games, legend,
    paint::{Area, Canvas, Ink, text},
};

const LIST_WIDTH: i32 = 78;
const WIDTH_WITH_BOARD: i32 = 104;
/// The items beside a board get this much first.
const ITEMS_WIDTH: i32 = 48;
const NARROWEST_WITH_LAST_BOARD: i32 = 76;
/// On a tall terminal, a page keeps to so many rows in the middle.
const TALLEST: i32 = 38;

pub fn draw(canvas: &mut Canvas, app: &App, page: &Page, scroll: &mut Scroll) {
    canvas.theme.accent = page.accent();
    let mut area = canvas.area();
    if page.layout == Layout::Dialog {
        let board = app.play_view().map(|view| games::board_of(view.scene));
        if let Some(idea) = &page.idea {
            area = idea::draw_aside(canvas, idea, app.example(idea.topic));
        }
        return dialog::draw(&mut canvas.clipped(area), page, board.as_deref());
    }
    draw_keys(canvas, area.take_bottom(1), page);
    area = area.inset(0, (area.height - TALLEST).max(0) / 2);
    if page.layout == Layout::Home {
        return home::draw(canvas, area, app, page);
    }
    let has_board = matches!(page.layout, Layout::Showcase | Layout::Gallery);
    let width = if has_board { WIDTH_WITH_BOARD } else { LIST_WIDTH };
    area = area.inset(1, 0).narrowed(width);
    draw_title(canvas, &mut area, page);
    match page.layout {
        Layout::Showcase => {
            let demo = page.game.and_then(|game| app.demo(game));
            demo.into_iter().for_each(|scene| draw_beside(canvas, &mut area, scene));
        }
        Layout::Gallery => draw_last_board(canvas, &mut area, app, page),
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

/// Takes the right of the area, if the board fits there.
fn draw_beside(canvas: &mut Canvas, area: &mut Area, scene: Scene) {
    let (shown, mut items) = (games::board_of(scene), *area);
    let room = items.take_right(side_width(*area)).inset(2, 1);
    let mut grid = board::demo_grid(&*shown, canvas.theme, room);
    if room.extent().plus(2, 0).holds(grid.area.extent()) {
        grid.area.y = room.y;
        board::draw_frame(canvas, grid);
        shown.draw(canvas, grid);
        *area = items;
    }
}

/// The last board of the past game in focus, or else of the first. Its room is kept whether or not
/// it fits, so that the list stays still as the focus moves.
fn draw_last_board(canvas: &mut Canvas, area: &mut Area, app: &App, page: &Page) {
    let mut from_focus = page.items.iter().skip(page.focus);
    let Some(game) = from_focus.find(|item| matches!(item.look, Look::PastGame { .. })) else {
        return;
    };
    if area.width >= NARROWEST_WITH_LAST_BOARD {
        let mut whole = *area;
        area.take_right(side_width(whole));
        app.last_board(game).into_iter().for_each(|scene| draw_beside(canvas, &mut whole, scene));
    }
}

/// The columns that a board may have beside a list.
fn side_width(area: Area) -> i32 {
    (area.width - ITEMS_WIDTH).min(area.width / 2)
}

fn draw_level_name(canvas: &mut Canvas, row: Area, page: &Page) {
    let Some(level) = page.focused() else { return };
    let parts = [level.detail.as_str(), &level.value];
    let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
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
