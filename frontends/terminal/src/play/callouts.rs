//! Words that come and go. They stand on the board's frame, where they hide no cell.

use arcade::{
    PlayView,
    game_kit::{Callout, Loudness},
    input::Scope,
    palette::{DANGER, GOLD, MUTED, TEXT},
};
use grid_core::Stars;

use crate::paint::{Area, Canvas, Extent, Ink, text};

pub fn draw(canvas: &mut Canvas, frame: Area, view: &PlayView) {
    let edges = [frame.row(0), frame.last_row()].map(|edge| edge.inset(-8, 0));
    if view.is_in_danger {
        // Not every terminal has a red for the frame.
        for x in [frame.x, frame.right() - 1] {
            canvas.put(x, frame.y, '!', Ink::of(DANGER).bold().marked());
        }
    }
    if let Some(show) = view.star_show {
        let has_come = |star: u8| star < show.earned.count() && f32::from(star) <= show.beats;
        let stars = (0..Stars::Three.count()).map(|star| if has_come(star) { "★" } else { "☆" });
        canvas.pill(edges[0], &Vec::from_iter(stars).join(" "), GOLD);
    } else if let Some(count) = view.lead_in {
        canvas.pill(edges[0], &format!("   {count}   "), GOLD);
    } else if let Some(callout) = &view.hud.callout {
        if view.game.info().scope == Scope::Piece {
            // A new piece shows on the top edge.
            let row = Area { x: canvas.area().x, width: canvas.area().width, ..frame.last_row() };
            let lines = &callout.what.lines;
            let starts = (1..=lines.len()).map(|count| lines[..count].join(" · "));
            let words = starts.rev().find(|words| text::width(words) + 2 <= row.width);
            canvas.pill(row, &words.unwrap_or_default(), TEXT);
        } else {
            draw_words(canvas, edges, &callout.what);
        }
    }
    // The well is empty in its middle while a game counts down to its start.
    if let Some(count) = view.hud.countdown {
        let place = frame.centred(Extent::new(frame.width, Canvas::BIG_ROWS));
        canvas.write_big(place, &count.to_string(), |_| GOLD);
    }
}

fn draw_words(canvas: &mut Canvas, [top, bottom]: [Area; 2], callout: &Callout) {
    let Some((first, others)) = callout.lines.split_first() else { return };
    let (words, ground) = match callout.loudness {
        Loudness::Quiet => (first.clone(), TEXT),
        Loudness::Good => (first.clone(), canvas.theme.accent),
        Loudness::Great => (format!("★ {first} ★"), GOLD),
        Loudness::Superb => (format!("★★ {} ★★", first.to_uppercase()), GOLD),
    };
    canvas.pill(top, &words, ground);
    if !others.is_empty() {
        canvas.pill(bottom, &others.join(" · "), MUTED);
    }
}
