//! A panel over the game: the pause menu, a question, or the result. After a loss it stands beside
//! the board, which shows what went wrong.

use std::ops::Range;

use arcade::{
    game_kit::Stat,
    menu::{Item, Page},
    palette::{DANGER, GOLD, GROUND, MUTED, PANEL, TEXT},
};

use super::{item, seat};
use crate::{
    board::{self, Board},
    paint::{Area, Canvas, Extent, Ink, text},
};

const MENU_WIDTH: i32 = 38;
const RESULT_WIDTH: i32 = 64;
/// Of a panel beside the board.
const NARROWEST_SIDE: i32 = 30;
const WIDEST_SIDE: i32 = 44;
/// From this width on, facts stand in two columns.
const TWO_COLUMNS: i32 = 54;
/// The border and the space inside it, on each side.
const MARGIN: i32 = 2;

/// `board` is the game under the dialog, which has the pictures of its goals.
pub fn draw(canvas: &mut Canvas, page: &Page, board: Option<&dyn Board>) {
    let is_lost = page.verdict.as_ref().is_some_and(|verdict| verdict.is_lost);
    let room = match board.filter(|_| is_lost) {
        Some(board) => draw_board_aside(canvas, board),
        None if page.facts.is_empty() && page.scores.is_empty() => {
            canvas.area().narrowed(MENU_WIDTH)
        }
        None => canvas.area().narrowed(RESULT_WIDTH),
    };
    let width = room.width - 2 * MARGIN;
    let (heading, buttons) = (heading(page, width), button_rows(page, width));
    let (heading_rows, button_count) = (heading.len() as i32, buttons.len() as i32);

    // The buttons and the heading come first, then the facts, and then space between them all.
    let columns = if width >= TWO_COLUMNS { 2 } else { 1 };
    let mut spare = room.height - 2 - heading_rows - button_count;
    let fact_rows = (page.facts.len().div_ceil(columns) as i32).min((spare - 2).max(1));
    spare -= fact_rows;
    let gaps = 1 + i32::from(heading_rows > 0) + i32::from(fact_rows > 0);
    let space = i32::from(spare >= gaps);
    let pitch = if spare >= gaps + button_count { 2 } else { 1 };
    let height = room.height - spare + space * gaps + (pitch - 1) * button_count;
    let panel = room.centred(Extent::new(room.width, height.min(room.height)));

    let colour = if is_lost && page.cheer.is_none() { DANGER } else { canvas.theme.accent };
    canvas.fill(panel, PANEL);
    canvas.titled_border(panel, colour, &page.title, Ink::of(colour).bold());
    let mut inside = panel.inset(MARGIN, 1);
    let mut button_area = inside.take_bottom(button_count * pitch);
    inside.take_top(space);
    for (words, ink) in &heading {
        canvas.write_centred(inside.take_top(1), words, *ink);
    }
    inside.take_top(if heading.is_empty() { 0 } else { space });
    draw_facts(canvas, inside.take_top(fact_rows), &page.facts, columns, board);
    for row in buttons {
        draw_buttons(canvas, button_area.take_top(pitch).row(0), page, row);
    }
}

/// Clears the screen for the board, as large as leaves room for a panel. Returns that room.
fn draw_board_aside(canvas: &mut Canvas, board: &dyn Board) -> Area {
    let mut room = canvas.area();
    canvas.fill(room, GROUND);
    let least = board.miniature().extent(board.size()).plus(2, 2);
    let beside = room.width - least.width - 2;
    let panel = if beside >= NARROWEST_SIDE {
        room = room
            .narrowed(room.width.min(3 * room.height + WIDEST_SIDE).max(least.width + WIDEST_SIDE));
        room.take_right(beside.min(WIDEST_SIDE).min(NARROWEST_SIDE.max(room.width / 2)))
    } else {
        room.take_bottom((room.height - least.height).max(8)).narrowed(RESULT_WIDTH)
    };
    let grid = board::demo_grid(board, canvas.theme, room.inset(2, 1));
    board::draw_frame(canvas, grid);
    board.draw(canvas, grid);
    panel
}

fn heading(page: &Page, width: i32) -> Vec<(String, Ink)> {
    let near_miss = page.verdict.as_ref().and_then(|verdict| verdict.near_miss.clone());
    let parts = [
        (Some(page.subtitle.clone()), Ink::of(MUTED)),
        (page.stars.map(item::stars), Ink::of(GOLD).bold()),
        (near_miss, Ink::of(TEXT).bold()),
        (page.cheer.as_ref().map(|cheer| format!("★ {cheer} ★")), Ink::of(GOLD).bold().marked()),
    ];
    let mut lines = Vec::new();
    for (words, ink) in parts.into_iter().chain(seat::scores(page)) {
        let words = words.filter(|words| !words.is_empty());
        let wrapped = words.iter().flat_map(|words| text::wrap(words, width));
        lines.extend(wrapped.map(|line| (line.to_owned(), ink)));
    }
    lines
}

/// With its label, its detail, and a space on each side and after it.
fn button_width(item: &Item) -> i32 {
    let detail = if item.detail.is_empty() { 0 } else { text::width(&item.detail) + 2 };
    text::width(&item.label) + detail + 3
}

/// The page's rows, broken where they are too wide.
fn button_rows(page: &Page, width: i32) -> Vec<Range<usize>> {
    let mut rows: Vec<Range<usize>> = Vec::new();
    for (index, item) in page.items.iter().enumerate() {
        let has_room = |row: &&mut Range<usize>| {
            page.items[row.start].row == item.row
                && page.items[row.start..=index].iter().map(button_width).sum::<i32>() <= width + 1
        };
        match rows.last_mut().filter(has_room) {
            Some(row) => row.end += 1,
            None => rows.push(index..index + 1),
        }
    }
    rows
}

fn draw_buttons(canvas: &mut Canvas, mut row: Area, page: &Page, indices: Range<usize>) {
    let mut spare =
        row.width + 1 - page.items[indices.clone()].iter().map(button_width).sum::<i32>();
    for index in indices.clone() {
        let more = spare / (indices.end - index) as i32;
        spare -= more;
        let place = row.take_left(button_width(&page.items[index]) + more - 1);
        item::draw_buttons(canvas, place, page, index..index + 1);
        row.take_left(1);
    }
}

/// Those with no room are left out.
fn draw_facts(
    canvas: &mut Canvas,
    mut area: Area,
    facts: &[Stat],
    columns: usize,
    board: Option<&dyn Board>,
) {
    for facts in facts.chunks(columns).take(area.height as usize) {
        let row = area.take_top(1);
        for (index, fact) in facts.iter().enumerate() {
            let place = row.column(index, columns).inset(1, 0);
            let rest = canvas.write_right(place, &fact.value, Ink::of(TEXT).bold());
            let rest = board.map_or(rest, |board| board::draw_goal(canvas, rest, board, fact));
            canvas.write(rest, &fact.label, Ink::of(MUTED));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use arcade::{
        App, GameId, Platform,
        input::{Input, Key, Target, Trigger},
        play::Player,
        store::MemoryFiles,
    };
    use ratatui::layout::Size;

    use crate::{frame::FramePainter, paint::Depth};

    #[test]
    fn the_board_of_a_lost_game_is_whole_beside_its_card() {
        for (board, size) in
            [("17x15", (60, 18)), ("17x15", (80, 24)), ("60x12", (80, 24)), ("17x15", (140, 45))]
        {
            let mut app = App::new(Platform::repeatable(MemoryFiles::default(), 1), None);
            let level = GameId::Snake.read_level(&format!("size = '{board}'")).unwrap();
            app.start(&*level, Some(1), Player::Person).unwrap();
            app.input(Input::Press(Trigger::Key(Key::Up)));
            (0..100).for_each(|_| app.update(Duration::from_millis(90)));

            let mut painter = FramePainter::new(Depth::None);
            let (screen, _) = painter.draw(&app, Size::from(size));
            let text = String::from_iter(screen.content.iter().map(|cell| cell.symbol()));
            assert_eq!(text.matches(['╭', '╮', '╰', '╯']).count(), 2 * 4, "{board} at {size:?}");
            assert!(text.contains("You hit a wall.") && text.contains("Retry: new apples"));
            let mut items = (0..app.page().unwrap().items.len()).map(Target::Item);
            assert!(items.all(|item| painter.targets().point_of(item).is_some()));
        }
    }
}
