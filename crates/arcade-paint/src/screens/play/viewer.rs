//! The replay viewer's bar and buttons.

use std::f32::consts::PI;

use arcade::{
    Legend, PlayView,
    input::{Region, Target, ViewerButton},
    play::{Review, Timeline},
    text::{self, Language, Phrase},
};
use glam::vec2;

use super::{buttons, key_caps, legend, plan::SPACE};
use crate::{
    art::Icon,
    canvas::{Align, Canvas, FINGER, Ink, Pose, Rect, TextStyle},
    screens::{
        painter::{GAP, ScreenPainter},
        surfaces::{self, ButtonState},
        widgets,
    },
};

/// On a lower screen the bar and the buttons share one row.
const LOWEST_FOR_TWO_ROWS: f32 = 460.0;
const NARROWEST_WITH_LABEL: f32 = 80.0;
/// The room that a fault takes on the bar.
const NOTCH: f32 = 3.0;

/// The line of the button that leaves the viewer.
pub fn way_back(language: Language) -> Legend {
    let label = language.say(Phrase::Back).into();
    Legend { label, triggers: Vec::new(), language, target: Some(Target::Back) }
}

/// Takes its room from the bottom of `area`.
pub fn paint(
    painter: &mut ScreenPainter<'_>,
    view: &PlayView<'_>,
    timeline: Timeline,
    area: &mut Rect,
) {
    let is_here = |line: &&Legend| buttons::icon(line).is_none();
    let buttons: Vec<_> = view.legend.iter().filter(is_here).collect();
    let is_low = area.h < LOWEST_FOR_TWO_ROWS;
    let mut row = area.cut_bottom(FINGER).narrowed(860.0);
    let band = if is_low {
        row.cut_left(row.w - buttons.len() as f32 * FINGER)
    } else {
        area.cut_bottom(FINGER).narrowed(860.0)
    };
    surfaces::pill(painter.canvas, band.padded(SPACE / 2.0, SPACE));
    bar(painter, view, timeline, band.padded(12.0, 0.0));
    // Seven targets just fit across the narrowest screen, so they touch.
    for (line, place) in buttons.iter().zip(row.columns(buttons.len(), 0.0)) {
        button(painter, line, timeline.running, place);
    }
}

fn bar(painter: &mut ScreenPainter<'_>, view: &PlayView<'_>, timeline: Timeline, mut band: Rect) {
    let (canvas, share) = (&mut *painter.canvas, timeline.fraction());
    let time = format!("{} / {}", text::clock(timeline.now), text::clock(timeline.length));
    canvas.text(&time, band.cut_left(92.0), TextStyle::bold(13.0));
    band.cut_left(GAP);
    let style = TextStyle::bold(14.0).align(Align::Right);
    canvas.text(&timeline.speed.to_string(), band.cut_right(40.0), style);
    band.cut_right(GAP);
    widgets::bar(canvas, band.lowered(6.0), share, Ink::Accent);
    // Faults that would overlap share a notch, so that their number costs nothing.
    let mut notches =
        Vec::from_iter(view.faults.iter().map(|point| (point * band.w / NOTCH).round()));
    notches.dedup();
    for notch in notches {
        let centre = vec2(band.x + notch * NOTCH, band.centre().y);
        canvas.fill(Rect::around(centre, vec2(NOTCH - 1.0, 16.0)), Ink::Danger);
    }
    canvas.disc(vec2(band.x + band.w * share, band.centre().y), 8.0, Ink::Text);
    view.review.iter().for_each(|review| tips(canvas, review, band));
    // It answers a little beyond its ends, so that they are easy to reach.
    let region = Region::Timeline { left: band.x, right: band.max().x };
    canvas.add_region(band.padded(-12.0, 0.0), region);
}

/// A diamond over the bar for each tip, and under it a line as far as the review has got.
fn tips(canvas: &mut Canvas, review: &Review, band: Rect) {
    let middle = band.centre().y;
    if let Some(share) = review.progress() {
        canvas.fill(Rect { y: middle + 9.0, w: band.w * share, h: 2.0, ..band }, Ink::Gold);
    }
    for (index, point) in review.points().enumerate() {
        let side = if review.shown() == Some(index) { 18.0 } else { 10.0 };
        let centre = vec2(band.x + band.w * point, middle - 11.0);
        canvas.sprite(Icon::Diamond, Pose::new(centre, side + 3.0), Ink::Panel);
        canvas.sprite(Icon::Diamond, Pose::new(centre, side), Ink::Gold);
    }
}

fn button(painter: &mut ScreenPainter<'_>, line: &Legend, is_running: bool, place: Rect) {
    let Some(target @ Target::Viewer(button)) = line.target else { return };
    let state = ButtonState::lit_if(painter.is_hovered(target));
    painter.canvas.add_button(place, target);
    let place = surfaces::button(painter.canvas, place.padded(SPACE / 2.0, 0.0), state);
    let (icon, angle) = match button {
        ViewerButton::Rewind => (Icon::Skip, PI),
        ViewerButton::PlayPause => (if is_running { Icon::Pause } else { Icon::Play }, 0.0),
        ViewerButton::SingleStep => (Icon::Step, 0.0),
        ViewerButton::Skip => (Icon::Skip, 0.0),
        ViewerButton::Slower => (Icon::Minus, 0.0),
        ViewerButton::Faster => (Icon::Plus, 0.0),
        ViewerButton::TakeOver => (Icon::Joystick, 0.0),
        // These stand beside the board.
        ViewerButton::Tip(_) | ViewerButton::Share | ViewerButton::MakeLevel => return,
    };
    if place.w < NARROWEST_WITH_LABEL {
        let pose = Pose::new(place.centre(), 20.0).turned(angle);
        return painter.canvas.sprite(icon, pose, Ink::Accent);
    }
    let mut inside = place.padded(3.0, 2.0);
    painter.canvas.text(&line.label, inside.cut_bottom(17.0), legend::label_style().centred());
    let mut top = inside.narrowed(26.0 + key_caps::width(painter, &line.triggers));
    let pose = Pose::new(top.cut_left(18.0).centre(), 18.0).turned(angle);
    painter.canvas.sprite(icon, pose, Ink::Accent);
    top.cut_left(GAP);
    key_caps::paint(painter, &line.triggers, top);
}
