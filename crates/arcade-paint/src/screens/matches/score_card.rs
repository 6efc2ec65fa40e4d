//! How a round ends: the card with everyone's wins, or after the last the winner's moment.

use arcade::{
    PlayView,
    game_kit::ease_out,
    input::{Control, Target},
    palette::WHITE,
    play::{MatchPhase, MatchView},
    text::Phrase,
};
use glam::vec2;

use super::tokens::{self, Pips};
use crate::{
    art::Icon,
    canvas::{Align, FINGER, Faded, Ink, Pose, Rect, TextStyle},
    match_description::ONWARDS,
    screens::{
        card::frame::{self, Frame},
        confetti,
        ornaments::{self, Ornament, spring},
        painter::{GAP, ScreenPainter},
        play::{SPACE, buttons},
        surfaces::{self, Enamel, LIP},
    },
};

/// In seconds: the card comes in, and then its new star.
const ENTRY: f32 = 0.25;
const STAR: f32 = 0.5;
const CONFETTI: f32 = 2.0;
const WIDTH: f32 = 440.0;
const ROW: f32 = 50.0;
const CAPTION: f32 = 22.0;

/// The end of a round or of the match.
#[derive(Clone, Copy, Debug)]
pub struct Ending {
    pub winner: Option<usize>,
    /// In seconds.
    pub age: f32,
}

impl Ending {
    pub fn is_shown(self) -> bool {
        self.age >= MatchPhase::CARD_DELAY
    }

    /// Of a show that begins so long after the card does. With reduced motion, all are over.
    fn progress(self, painter: &ScreenPainter<'_>, start: f32, length: f32) -> f32 {
        let is_still = painter.app.settings().reduced_motion;
        if is_still {
            1.0
        } else {
            ((self.age - MatchPhase::CARD_DELAY - start) / length).clamp(0.0, 1.0)
        }
    }

    fn enamel(self, painter: &ScreenPainter<'_>, contest: &MatchView<'_>) -> Enamel {
        self.winner.map_or(Enamel::SLATE, |seat| tokens::enamel(painter, &contest.seats[seat]))
    }
}

pub fn between_rounds(
    painter: &mut ScreenPainter<'_>,
    view: &PlayView<'_>,
    contest: &MatchView<'_>,
    (ending, takes_press): (Ending, bool),
    room: Rect,
) {
    let (frame, entry) = (Frame::on(painter.canvas.screen()), ending.progress(painter, 0.0, ENTRY));
    let is_played = view.timeline.is_none() && contest.seats.iter().any(|seat| seat.is_local);
    let foot = if is_played { FINGER + GAP } else { 0.0 };
    let caption = if frame.is_low { 0.0 } else { CAPTION };
    let seats = contest.seats.len() as f32;
    let area = room.narrowed(WIDTH).lowered(frame.height(caption + seats * ROW + foot));
    frame::scrim(painter.canvas, entry);
    painter.canvas.begin_layer();
    let (mark, enamel) = (painter.canvas.mark(), ending.enamel(painter, contest));
    frame.paint(painter.canvas, area, &contest.headline, enamel);

    let mut inside = frame.inside(area);
    if !frame.is_low {
        let words = painter.language.count(Phrase::BannerFirstTo, contest.wins_needed);
        let style = TextStyle::bold(13.0).centred().colour(Ink::Muted);
        if contest.wins_needed > 1 {
            painter.canvas.text(&words, Rect { h: CAPTION - SPACE, ..inside }, style);
        }
        inside.cut_top(CAPTION);
    }
    if is_played {
        actions(painter, view, takes_press, inside.cut_bottom(foot).cut_bottom(FINGER));
    }
    let height = inside.h / seats;
    for seat in 0..contest.seats.len() {
        row(painter, contest, seat, ending, inside.cut_top(height).padded(0.0, 0.05 * height));
    }
    painter.canvas.zoom_since(mark, area.centre(), 0.6 + 0.4 * spring(entry), 0.0);
}

fn row(
    painter: &mut ScreenPainter<'_>,
    contest: &MatchView<'_>,
    index: usize,
    ending: Ending,
    area: Rect,
) {
    let (seat, has_won) = (&contest.seats[index], ending.winner == Some(index));
    painter.canvas.rounded(area, 12.0, if has_won { Ink::Lit } else { Ink::Well });
    if has_won {
        let colour = tokens::enamel(painter, seat).face;
        painter.canvas.outline(area, 12.0, 2.0, colour);
    }
    let mut inside = area.padded(GAP, 0.0);
    let side = (0.8 * area.h).min(32.0);
    let emblem = inside.cut_left(side);
    tokens::emblem(painter, seat, index, emblem);
    inside.cut_left(GAP);
    if seat.is_ready && !seat.is_bot && !seat.is_ghost {
        painter.icon(
            Icon::Check,
            inside.cut_left(22.0).centre() - vec2(3.0, 0.0),
            18.0,
            Ink::Accent,
        );
    }

    // The star that has just been won drops into its ring.
    let landing = if has_won { ending.progress(painter, ENTRY, STAR) } else { 1.0 };
    let wins = seat.wins.saturating_sub((landing < 1.0).into());
    let pips = Pips::new(wins, contest.wins_needed, side.min(26.0), 0.42 * inside.w);
    let place = inside.cut_right(pips.width());
    pips.paint(painter.canvas, place, Ink::Muted.into());
    if 0.0 < landing && landing < 1.0 {
        let pose = Pose::new(pips.centre_of(wins, place), 1.15 * pips.pitch);
        painter.canvas.sprite(
            Icon::Ring,
            pose.zoomed(1.0 + 2.0 * landing),
            Ink::Gold.faded(1.0 - landing),
        );
        let star = pose.zoomed(4.0 - 3.0 * ease_out(1.6 * landing)).turned(1.0 - ease_out(landing));
        painter.canvas.sprite(Ornament::Star, star, WHITE);
    }
    inside.cut_right(GAP);

    let style = TextStyle::regular(12.0).colour(Ink::Muted);
    let figure = format!("{} {}", seat.figure.label, seat.figure.value);
    let place = seat.standing(painter.language).filter(|_| contest.seats.len() > 2);
    let figure = place.map(|place| format!("{place} · {figure}")).unwrap_or(figure);
    if area.h >= 38.0 {
        tokens::name(
            painter.canvas,
            &figure,
            inside.cut_bottom(0.42 * area.h).moved(0.0, -2.0),
            style,
        );
        inside.cut_top(3.0);
    } else {
        let place = inside.cut_right(painter.canvas.text_width(&seat.figure.value, style) + GAP);
        painter.canvas.text(&seat.figure.value, place, style.align(Align::Right));
    }
    tokens::name(painter.canvas, &seat.name, inside, TextStyle::bold(16.0));
}

/// The card may cover the buttons of the match, so it has a Pause of its own.
fn actions(
    painter: &mut ScreenPainter<'_>,
    view: &PlayView<'_>,
    takes_press: bool,
    mut area: Rect,
) {
    painter.canvas.clear_targets();
    let pause = Some(Target::Control(Control::Pause));
    if let Some(line) = view.legend.iter().find(|line| line.target == pause) {
        buttons::paint(
            painter,
            view,
            line,
            area.cut_right(2.0 * FINGER + GAP).cut_right(2.0 * FINGER),
        );
    }
    let style = TextStyle::bold(18.0).centred();
    let mut locals = view.contest.iter().flat_map(|it| &it.seats).filter(|seat| seat.is_local);
    if locals.all(|seat| seat.is_ready) {
        let words = painter.say(Phrase::BannerWaiting);
        return painter.canvas.text(
            words,
            area,
            TextStyle::bold(14.0).centred().colour(Ink::Muted),
        );
    }
    let enamel = if takes_press { Enamel::accent(&painter.canvas.theme) } else { Enamel::SLATE };
    let face = surfaces::plaque(painter.canvas, area, enamel).padded(GAP, 2.0);
    painter.canvas.text(painter.say(Phrase::NextRound), face, style.colour(enamel.ink));
    if takes_press {
        painter.canvas.add_button(area, ONWARDS);
    }
}

/// A crown on the winner's colour. There are rays and confetti unless all who play here have lost.
pub fn winners_moment(
    painter: &mut ScreenPainter<'_>,
    contest: &MatchView<'_>,
    ending: Ending,
    room: Rect,
) {
    let (entry, enamel) =
        (ending.progress(painter, 0.0, 1.6 * ENTRY), ending.enamel(painter, contest));
    let side = (0.3 * room.size().min_element()).min(150.0);
    let emblem = Rect::square(room.centre() - vec2(0.0, 0.3 * side), side);
    let is_watched = contest.seats.iter().all(|seat| !seat.is_local);
    let is_celebrated =
        ending.winner.is_some_and(|seat| is_watched || contest.seats[seat].is_local);
    frame::scrim(painter.canvas, entry);
    painter.canvas.begin_layer();
    if is_celebrated {
        let party = ending.progress(painter, 0.0, CONFETTI);
        ornaments::rays(painter.canvas, emblem.centre(), 460.0, 1.3 * ease_out(entry), party);
        if party < 1.0 {
            confetti::paint(painter.canvas, painter.app.settings(), party);
        }
    }
    let mark = painter.canvas.mark();
    if ending.winner.is_some() {
        let landed = spring(ending.progress(painter, ENTRY, STAR));
        let (canvas, centre) = (&mut *painter.canvas, emblem.centre());
        canvas.disc(centre + vec2(0.0, LIP), 0.5 * side, enamel.shade(0.42));
        canvas.disc(centre, 0.5 * side, enamel.face);
        canvas.disc(centre, 0.42 * side, enamel.face.mix(WHITE, 0.45));
        canvas.sprite(Ornament::Crown, Pose::new(centre, 0.68 * side).zoomed(landed), WHITE);
    }
    let (canvas, size) = (&mut *painter.canvas, (0.26 * side).min(34.0));
    let style = TextStyle::bold(size).centred().colour(enamel.ink);
    let width = (canvas.text_width(&contest.headline, style) + 2.0 * size).min(room.w);
    let ribbon =
        Rect::around(vec2(emblem.centre().x, emblem.max().y + 0.9 * size), vec2(width, 2.3 * size));
    let face = surfaces::plaque(canvas, ribbon, enamel);
    canvas.text(&contest.headline, face.padded(GAP, 2.0), style);
    canvas.zoom_since(mark, room.centre(), spring(entry), 0.0);
}
