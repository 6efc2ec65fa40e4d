//! How a round opens: the count, a race's goal, and the keys of each seat that plays here.

use arcade::{Legend, PlayView, palette::WHITE, play::MatchView};

use super::tokens;
use crate::{
    art::Icon,
    canvas::{Faded, Pose, Rect, TextStyle},
    screens::{
        ornaments::spring,
        painter::{GAP, ScreenPainter},
        play::{SPACE, buttons, callout, key_caps, legend},
        surfaces,
    },
};

const COUNT: f32 = 112.0;
const HEADING: f32 = 28.0;
const LINE: f32 = 23.0;
/// A card of keys is left out of less room than this, and takes no more.
const NARROWEST: f32 = 100.0;
const WIDEST: f32 = 220.0;

/// Takes the upper part of a board's cells. `progress` is that within this number's time.
pub fn count(painter: &mut ScreenPainter<'_>, count: u32, progress: f32, cells: &mut Rect) {
    let place = cells.cut_top(0.42 * cells.h);
    let place = place.narrowed(COUNT.min(0.8 * place.w)).lowered(COUNT.min(0.8 * place.h));
    let (is_still, canvas) = (painter.app.settings().reduced_motion, &mut *painter.canvas);
    canvas.begin_layer();
    if is_still {
        return callout::count(canvas, count, place);
    }
    let ring = Pose::new(place.centre(), place.size().min_element()).zoomed(1.0 + progress);
    canvas.sprite(Icon::Ring, ring, WHITE.faded(1.0 - progress));
    let mark = canvas.mark();
    callout::count(canvas, count, place);
    canvas.zoom_since(mark, place.centre(), 0.5 + 0.5 * spring(3.0 * progress), 0.0);
}

/// Takes the top of `area`, unless that has too little room.
pub fn goal(painter: &mut ScreenPainter<'_>, words: &str, area: &mut Rect) {
    let (canvas, style) = (&mut *painter.canvas, TextStyle::bold(13.0).centred());
    let width = (area.w - 2.0 * SPACE).min(WIDEST);
    let height = canvas.paragraph_height(words, width - 2.0 * GAP, style) + 2.0 * GAP;
    if width >= NARROWEST && height <= area.h {
        let place = area.cut_top(height).narrowed(width);
        surfaces::pill(canvas, place);
        canvas.paragraph(words, place.inset(GAP), style);
    }
}

/// A card for each of these seats that has keys to tell, side by side in `area`.
pub fn keys(
    painter: &mut ScreenPainter<'_>,
    view: &PlayView<'_>,
    contest: &MatchView<'_>,
    seats: &[usize],
    area: Rect,
) {
    let cards = seats.iter().map(|&seat| (seat, keys_of(view, contest, seat)));
    let cards = Vec::from_iter(cards.filter(|(_, keys)| !keys.is_empty()));
    let area = area.inset(SPACE).narrowed(cards.len() as f32 * (WIDEST + GAP) - GAP);
    for ((index, keys), place) in cards.iter().zip(area.columns(cards.len(), GAP)) {
        let lines = keys.len().min(((place.h - HEADING - GAP) / LINE) as usize);
        if lines == 0 || place.w < NARROWEST {
            return;
        }
        let (seat, h) = (&contest.seats[*index], HEADING + lines as f32 * LINE + GAP);
        // A shared board has its players round the edge, and any other its own in the middle.
        let place =
            if contest.shared.is_some() { Rect { h, ..place } } else { { place }.cut_bottom(h) };
        surfaces::pill(painter.canvas, place);
        let mut inside = place.padded(GAP, SPACE);
        let mut heading = inside.cut_top(HEADING);
        tokens::emblem(painter, seat, *index, heading.cut_left(26.0).cut_left(22.0));
        tokens::name(painter.canvas, &seat.name, heading, TextStyle::bold(14.0));
        for line in &keys[..lines] {
            let mut row = inside.cut_top(LINE);
            let caps = row.cut_left(key_caps::width(painter, &line.triggers) + SPACE);
            key_caps::paint(painter, &line.triggers, caps);
            // Arrows need no words, and they are what leaves least room for any.
            if 0.75 * painter.canvas.text_width(&line.label, legend::label_style()) <= row.w {
                painter.canvas.text(&line.label, row, legend::label_style());
            }
        }
    }
}

/// A lone player's keys are those of the legend that no button shows.
fn keys_of<'a>(view: &'a PlayView<'_>, contest: &MatchView<'_>, seat: usize) -> Vec<&'a Legend> {
    let own = view.seat_keys.get(seat).filter(|keys| !keys.is_empty());
    let shared =
        view.legend.iter().filter(|line| seat == contest.main && buttons::icon(line).is_none());
    let mut keys = own.map_or_else(|| Vec::from_iter(shared), Vec::from_iter);
    keys.retain(|line| contest.seats[seat].is_local && !line.triggers.is_empty());
    keys
}
