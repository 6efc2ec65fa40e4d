//! A match: its boards, and all that stands round them.

use arcade::{
    Legend, PlayView,
    palette::{DANGER, GOLD, MUTED, TEXT},
    play::{MatchPhase, MatchView, SeatView},
};

use super::{
    cards, garbage,
    layout::{Layout, Planner, Sides, Stall},
    plaque,
};
use crate::{
    board::{self, Board},
    games, legend,
    paint::{Canvas, Extent, Ink},
    play,
};

/// Draws nothing if there is too little room, and returns the size that it needs.
pub fn draw(canvas: &mut Canvas, view: &PlayView, contest: &MatchView) -> Result<(), Extent> {
    canvas.theme.accent = view.game.accent();
    let board = games::board_of(view.scene);
    let (mut large, _) = contest.large_and_small();
    let mut layout = plan(canvas, view, contest, &*board, &large);
    if layout.is_err() && view.timeline.is_some() && large.len() > 1 {
        // Nobody has to play on a replay's boards.
        large = vec![contest.main];
        layout = plan(canvas, view, contest, &*board, &large);
    }
    let layout = layout?;
    let (mut larges, mut smalls) = (layout.large.iter(), layout.small.iter());
    let stall = |seat| if large.contains(&seat) { larges.next() } else { smalls.next() }.copied();
    let stalls = Vec::from_iter((0..contest.seats.len()).filter_map(stall));

    let shared = layout.large.first().filter(|_| contest.shared.is_some());
    if let Some(grid) = shared.or(stalls.get(contest.main)).and_then(|stall| stall.grid) {
        canvas.add_region(canvas.area(), grid.region());
    }
    if let Some(stall) = shared {
        let mover = contest.turn.as_ref().map(|turn| &contest.seats[turn.seat]);
        draw_board(canvas, view, &*board, mover, stall);
        plaque::draw_turn(canvas, stall.heading, contest);
        draw_callout(canvas, view.hud.callout.as_ref().map(|it| &it.what.lines[..]), stall);
    }
    for (index, stall) in stalls.iter().enumerate() {
        draw_seat(&mut canvas.clipped(stall.whole), view, contest, index, stall);
    }
    draw_surroundings(canvas, view, contest, &layout);
    for attack in &contest.attacks {
        if let Some((from, to)) = stalls.get(attack.from).zip(stalls.get(attack.to)) {
            let colour = plaque::colour(canvas, &contest.seats[attack.from]);
            garbage::draw_attack(canvas, attack, colour, [from.whole, to.whole]);
        }
    }
    if let Some((hurry, stall)) = contest.hurry.zip(layout.large.first()) {
        cards::draw_hurry(canvas, stall.whole.last_row(), hurry);
    }
    match (&contest.phase, view.lead_in) {
        (&MatchPhase::Countdown { count, .. }, _) | (MatchPhase::Playing, Some(count)) => {
            draw_opening(canvas, view, contest, count, &layout, &large);
        }
        _ => cards::draw_score(canvas, contest),
    }
    Ok(())
}

fn plan(
    canvas: &Canvas,
    view: &PlayView,
    contest: &MatchView,
    board: &dyn Board,
    large: &[usize],
) -> Result<Layout, Extent> {
    let has_figures = large.first().is_some_and(|&seat| {
        // A board with sides has its counters there.
        board.side_width(board.miniature()) == 0
            && !contest.seats[seat].lesser_figures(canvas.theme.language).is_empty()
    });
    let planner = Planner {
        board,
        theme: canvas.theme,
        large: large.len().max(1) as i32,
        small: (contest.seats.len() - large.len()) as i32,
        heading: i32::from(!large.is_empty() || contest.turn.is_some()) + i32::from(has_figures),
        is_shared: contest.shared.is_some(),
        has_meters: contest.has_garbage,
        has_timeline: view.timeline.is_some(),
    };
    planner.plan(canvas.area())
}

fn draw_seat(
    canvas: &mut Canvas,
    view: &PlayView,
    contest: &MatchView,
    index: usize,
    stall: &Stall,
) {
    let seat = &contest.seats[index];
    if let Some((scene, grid)) = seat.scene.zip(stall.grid) {
        let board = games::board_of(scene);
        draw_board(canvas, view, &*board, Some(seat), stall);
        if stall.heading.height > 1 {
            plaque::draw_figures(canvas, stall.heading.last_row(), seat, &*board);
        }
        let callout = seat.hud.callout.as_ref().filter(|_| stall.sides != Sides::None);
        draw_callout(canvas, callout.map(|it| &it.what.lines[..]), stall);
        if contest.has_garbage {
            garbage::draw_meter(canvas, grid, seat);
        }
        if let Some(words) = seat.standing(canvas.theme.language) {
            let ground = if seat.is_out { MUTED } else { GOLD };
            canvas.pill(grid.frame().row(grid.frame().height / 2), &words, ground);
        }
    }
    plaque::draw(canvas, stall.heading.row(0), contest, index, stall.grid.is_some());
}

/// Its frame has the colour of the seat that plays on it. A ghost's is dotted.
fn draw_board(
    canvas: &mut Canvas,
    view: &PlayView,
    board: &dyn Board,
    seat: Option<&SeatView>,
    stall: &Stall,
) {
    let Some(grid) = stall.grid else { return };
    let frame = grid.frame();
    board::draw_frame(canvas, grid);
    if let Some(seat) = seat {
        let is_alarmed = seat.is_in_danger && !seat.is_out;
        let ink = Ink::of(if is_alarmed { DANGER } else { plaque::colour(canvas, seat) });
        canvas.border(frame, ink);
        for edge in [frame.row(0), frame.last_row()].into_iter().filter(|_| seat.is_ghost) {
            canvas.pattern(edge.inset(1, 0), '┄', ink);
        }
        if is_alarmed {
            canvas.put(frame.right() - 1, frame.y, '!', ink.bold().marked());
        }
    }
    if view.hidden {
        return board::draw_cover(canvas, grid);
    }
    board.draw(canvas, grid);
    match stall.sides {
        Sides::Both => board.draw_sides(canvas, grid),
        Sides::Right => board.draw_right_side(canvas, grid),
        Sides::None => {}
    }
}

/// On the foot of the frame, where it hides no cell.
fn draw_callout(canvas: &mut Canvas, lines: Option<&[String]>, stall: &Stall) {
    if let Some(lines) = lines {
        canvas.pill(stall.whole.last_row(), &lines.join(" · "), TEXT);
    }
}

fn draw_surroundings(canvas: &mut Canvas, view: &PlayView, contest: &MatchView, layout: &Layout) {
    let round = contest.round_in_words(canvas.theme.language);
    let title = Vec::from_iter([view.title.clone()].into_iter().chain(round)).join(" · ");
    if layout.header.height > 0 {
        play::draw_header(canvas, layout.header.inset(1, 0), view, &title, contest.clock.as_ref());
    }
    if legend::rows(&view.legend, layout.below.width).len() as i32 <= layout.below.height {
        legend::draw_rows(canvas, layout.below, &view.legend);
    }
    if let Some(timeline) = view.timeline {
        play::draw_timeline(canvas, layout.timeline.inset(1, 0), view, timeline);
    }
}

/// `large` are the seats of the large boards. A shared one has the keys of all who play here.
fn draw_opening(
    canvas: &mut Canvas,
    view: &PlayView,
    contest: &MatchView,
    count: u32,
    layout: &Layout,
    large: &[usize],
) {
    let keys_of = |seat: usize| -> &[Legend] {
        let own = view.seat_keys.get(seat).filter(|keys| !keys.is_empty());
        own.map_or(if seat == contest.main { &view.legend } else { &[] }, Vec::as_slice)
    };
    for (index, grid) in layout.large.iter().filter_map(|stall| stall.grid).enumerate() {
        let mut cells = grid.area;
        if contest.has_starts_round_the_edge() {
            cells = cells.inset(cells.width / 5, cells.height / 5);
        }
        cards::draw_count(canvas, &mut cells, count);
        if let Some(goal) = contest.goal() {
            cards::draw_goal(canvas, &mut cells, goal);
        }
        let seats = Vec::from_iter((0..contest.seats.len()).filter(|&seat| {
            let is_here = large.get(index).is_none_or(|&own| own == seat);
            is_here
                && contest.seats[seat].is_local
                && view.timeline.is_none()
                && !keys_of(seat).is_empty()
        }));
        for (column, &seat) in seats.iter().enumerate() {
            cards::draw_keys(
                canvas,
                cells.column(column, seats.len()),
                contest,
                seat,
                keys_of(seat),
            );
        }
    }
}
