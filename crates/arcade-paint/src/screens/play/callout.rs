//! Countdowns and words that flash up over the board.

use arcade::{
    PlayView,
    game_kit::{Callout, Timed, ease_out},
};
use glam::{Vec2, vec2};

use crate::{
    canvas::{Canvas, Faded, Ink, Rect, TextStyle},
    screens::painter::ScreenPainter,
};

pub fn paint(painter: &mut ScreenPainter<'_>, view: &PlayView<'_>, centre: Vec2, is_turned: bool) {
    painter.canvas.begin_layer();
    if let Some(count) = view.lead_in.or(view.hud.countdown) {
        let style = TextStyle::bold(58.0).centred().colour(Ink::Accent);
        painter.canvas.disc(centre, 48.0, Ink::Well.faded(0.8));
        painter.canvas.text(&count.to_string(), Rect::square(centre, 96.0), style);
    } else if let Some(callout) = &view.hud.callout {
        // The second line may name a direction, which would be wrong on a turned board.
        words(painter.canvas, callout, if is_turned { 1 } else { 2 }, centre);
    }
}

fn words(canvas: &mut Canvas, callout: &Timed<Callout>, most_lines: usize, centre: Vec2) {
    let styles = [TextStyle::bold(22.0).colour(Ink::Gold), TextStyle::regular(14.0)];
    let lines = || callout.what.lines.iter().zip(styles.map(TextStyle::centred)).take(most_lines);
    let width = lines().map(|(line, style)| canvas.text_width(line, style)).fold(0.0, f32::max);
    let height: f32 = lines().map(|(_, style)| style.line_height()).sum();
    let progress = callout.progress();
    let centre = centre - vec2(0.0, 10.0 * ease_out(progress * 4.0));
    let screen = canvas.screen().inset(4.0);
    let size = vec2((width + 44.0).min(screen.w), height + 18.0);
    let panel = Rect::around(centre, size).kept_within(screen);
    canvas.with_opacity((10.0 * progress).min(4.0 * (1.0 - progress)).min(1.0), |canvas| {
        canvas.rounded(panel, 16.0, Ink::Panel.faded(0.9));
        let mut inside = panel.padded(8.0, 9.0);
        for (line, style) in lines() {
            canvas.text(line, inside.cut_top(style.line_height()), style);
        }
    });
}
