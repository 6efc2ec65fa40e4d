//! The card that follows a match: each seat in the order of its place, above the buttons or, on a
//! low screen, beside them.

use arcade::menu::{Page, ScoreLine};
use glam::vec2;

use super::seat;
use crate::{
    art::{Face, Icon},
    canvas::{Ink, Pose, Rect, TextStyle},
    screens::{
        card::{
            buttons,
            frame::{self, Frame},
        },
        painter::{GAP, ScreenPainter},
        surfaces::{self, Enamel},
    },
};

const WIDTH: f32 = 420.0;
const WIDTH_OF_TWO_PANES: f32 = 680.0;
const SUBTITLE: f32 = 26.0;
const TALLEST_LINE: f32 = 62.0;

pub fn score_card(painter: &mut ScreenPainter<'_>, page: &Page, screen: Rect) {
    frame::scrim(painter.canvas, 1.0);
    let (frame, screen) = (Frame::on(screen), screen.inset(GAP / 2.0));
    let (count, buttons_height) = (page.scores.len() as f32, buttons::height(page));
    let has_two_panes = frame.is_low && screen.w > screen.h;
    let below = if has_two_panes { 0.0 } else { GAP + buttons_height };
    let line = ((screen.h - frame.height(SUBTITLE + below)) / count).min(TALLEST_LINE);

    let mut area = screen.narrowed(if has_two_panes { WIDTH_OF_TWO_PANES } else { WIDTH });
    let side = has_two_panes.then(|| area.cut_right(area.w * 0.48).padded(GAP / 2.0, 0.0));
    let area = area.lowered(frame.height(SUBTITLE + count * line + below));
    let has_person_won = page.scores.iter().any(|it| it.is_winner && it.is_person);
    let enamel = if has_person_won { Enamel::GOLD } else { Enamel::accent(&painter.canvas.theme) };
    frame.paint(painter.canvas, area, &page.title, enamel);

    let mut inside = frame.inside(area);
    let style = TextStyle::bold(14.0).centred().colour(Ink::Muted);
    painter.canvas.text(&page.subtitle, inside.cut_top(SUBTITLE), style);
    for score in &page.scores {
        score_line(painter, score, inside.cut_top(line).padded(0.0, (line * 0.05).floor()));
    }
    let place = match side {
        Some(side) => {
            surfaces::panel(painter.canvas, side.lowered(buttons_height + 28.0)).inset(GAP)
        }
        None => inside.cut_bottom(buttons_height),
    };
    buttons::paint(painter, page, place.lowered(buttons_height));
}

fn score_line(painter: &mut ScreenPainter<'_>, score: &ScoreLine, mut area: Rect) {
    let (hue, canvas) = (painter.app.settings().hue(score.colour.into()), &mut *painter.canvas);
    canvas.rounded(area, 12.0, Ink::Well);
    if score.is_winner {
        canvas.outline(area, 12.0, 2.5, Ink::Gold);
    }
    let face = match score.skill {
        Some(skill) => Face::Bot(skill),
        None if !score.is_person => Face::Ghost,
        None if score.is_winner => Face::Cheering,
        None => Face::Person,
    };
    let picture = area.cut_left(area.h + 22.0).inset(4.0);
    canvas.rounded(picture, 9.0, canvas.theme.well.mix(hue, 0.3));
    canvas.sprite(face, Pose::new(picture.centre() + vec2(10.0, 0.0), picture.h - 4.0), hue);
    seat::number(canvas, vec2(picture.x + 13.0, picture.centre().y), score.number, hue);

    let ink = if score.is_winner { Ink::Gold } else { Ink::Text };
    let style = TextStyle::bold(area.h * 0.55).centred().colour(ink);
    canvas.text(&score.wins.to_string(), area.cut_right(area.h * 0.75), style);
    if score.is_winner && area.w > 200.0 {
        canvas.sprite(Icon::Star, Pose::new(area.cut_right(22.0).centre(), 22.0), Ink::Gold);
    }
    let mut words = area.padded(GAP / 2.0, 2.0).lowered(area.h.min(44.0) - 4.0);
    if !score.detail.is_empty() {
        let style = TextStyle::regular(12.5).colour(Ink::Muted);
        canvas.text(&score.detail, words.cut_bottom(words.h * 0.45), style);
    }
    canvas.text(&score.name, words, TextStyle::bold(17.0));
}
