//! What the solver and the bots make of the draft.

use arcade::{
    editor::{Editor, Outlook, Report},
    input::Tool,
    text::Phrase,
};
use glam::Vec2;

use super::buttons;
use crate::{
    art::{Icon, ToolIcon},
    canvas::{Canvas, FINGER, Ink, Pose, Rect, TextStyle},
    screens::{
        painter::{GAP, ScreenPainter},
        widgets,
    },
};

/// A higher panel shows the verdict large, under its sign.
const ROOMY: f32 = 300.0;
const ROW: f32 = FINGER + 2.0;
const METER: f32 = 64.0;

pub fn paint(painter: &mut ScreenPainter<'_>, editor: &Editor, report: &Report, mut area: Rect) {
    let is_roomy = area.h >= ROOMY;
    let foot = area.cut_bottom(if is_roomy { 2.0 * ROW + GAP } else { ROW });
    if is_roomy {
        large_verdict(painter.canvas, report, area.inset(GAP).lowered(240.0));
    } else {
        small_verdict(painter.canvas, report, area.lowered(72.0));
    }
    match (report.outlook, &report.proposal) {
        (Outlook::Working(progress), _) => {
            widgets::bar(
                painter.canvas,
                foot.padded(GAP, 0.0).lowered(14.0),
                progress,
                Ink::Accent,
            );
        }
        (_, Some(words)) => proposal(painter, editor, words, foot),
        _ => {}
    }
}

fn large_verdict(canvas: &mut Canvas, report: &Report, mut area: Rect) {
    let meter = area.cut_bottom(56.0).narrowed(2.0 * METER);
    let detail = area.cut_bottom(44.0);
    canvas.text(report.headline, area.cut_bottom(36.0), TextStyle::bold(23.0).centred());
    canvas.text(&report.detail, detail, TextStyle::regular(15.0).centred().colour(Ink::Muted));
    sign(canvas, report.outlook, Pose::new(area.centre(), (area.h - GAP).min(84.0)));
    difficulty(canvas, report, meter);
}

fn small_verdict(canvas: &mut Canvas, report: &Report, mut area: Rect) {
    sign(canvas, report.outlook, Pose::new(area.cut_left(FINGER).centre(), 34.0));
    if report.difficulty.is_some() {
        difficulty(canvas, report, area.cut_right(METER).lowered(42.0));
    }
    let mut words = area.padded(4.0, 0.0).lowered(52.0);
    canvas.text(report.headline, words.cut_top(22.0), TextStyle::bold(16.0));
    canvas.text(&report.detail, words, TextStyle::regular(12.0).colour(Ink::Muted));
}

fn sign(canvas: &mut Canvas, outlook: Outlook, pose: Pose) {
    let colour = match outlook {
        Outlook::Good | Outlook::Working(_) => Ink::Accent,
        Outlook::Unknown => Ink::Gold,
        Outlook::Bad => Ink::Danger,
    };
    canvas.disc(pose.centre, pose.side / 2.0, colour);
    let pose = pose.part(Vec2::ZERO, 0.58);
    match outlook {
        Outlook::Working(progress) => {
            canvas.sprite(ToolIcon::Flask, pose.turned(0.2 * (40.0 * progress).sin()), Ink::Panel);
        }
        Outlook::Good => canvas.sprite(Icon::Check, pose, Ink::Panel),
        Outlook::Unknown => canvas.sprite(ToolIcon::Flask, pose, Ink::Panel),
        Outlook::Bad => canvas.sprite(Icon::Cross, pose, Ink::Panel),
    }
}

/// Bars that rise, as many lit as it is hard, over its name.
fn difficulty(canvas: &mut Canvas, report: &Report, mut area: Rect) {
    let Some((level, name)) = report.difficulty else { return };
    let words = area.cut_bottom(0.42 * area.h);
    canvas.text(name, words, TextStyle::bold(0.7 * words.h).centred().colour(Ink::Accent));
    let bars = area.narrowed(1.9 * area.h).columns(Report::HARDEST.into(), 3.0);
    for (step, mut bar) in (1..).zip(bars) {
        let bar = bar.cut_bottom(bar.h * f32::from(step + 1) / f32::from(Report::HARDEST + 1));
        canvas.rounded(bar, 3.0, if step <= level { Ink::Accent } else { Ink::Edge });
    }
}

fn proposal(painter: &mut ScreenPainter<'_>, editor: &Editor, words: &str, mut area: Rect) {
    painter.canvas.rounded(area, 14.0, Ink::Well);
    let is_stacked = area.h > 2.0 * ROW;
    let place = if is_stacked { area.cut_bottom(ROW + 4.0) } else { area.cut_right(72.0) };
    let mut text = area.padded(GAP, 2.0);
    if is_stacked {
        let style = TextStyle::regular(12.0).centred().colour(Ink::Muted);
        painter.canvas.text(painter.say(Phrase::TestProposal), text.cut_top(20.0), style);
    }
    painter.canvas.text(
        words,
        text,
        TextStyle::bold(if is_stacked { 15.0 } else { 13.0 }).centred(),
    );
    let button = editor.button(Tool::Apply, painter.language);
    buttons::call_to_action(painter, editor, &button, place, 17.0);
}
