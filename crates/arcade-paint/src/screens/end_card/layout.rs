//! Shares the card's room out: the buttons first, then the story, and what is left to small print.

use arcade::{
    game_kit::Stat,
    menu::{Page, Verdict},
    play::StarShow,
};
use glam::vec2;

use super::{small_print, story};
use crate::{
    canvas::{Canvas, Rect},
    screens::{
        card::{buttons, frame::Frame},
        ornaments::{self, ARCH_ASPECT},
        painter::{EDGE, GAP, ScreenPainter},
        surfaces::Enamel,
    },
};

/// The heights of the stars above the ribbon, on a low screen and on any other.
const STARS: [f32; 2] = [58.0, 92.0];
/// The story shrinks to this share of its height at most.
const TIGHTEST: f32 = 0.72;

pub struct EndCard<'a> {
    page: &'a Page,
    verdict: &'a Verdict,
    frame: Frame,
}

/// The heights of a card's parts.
struct Heights {
    story: f32,
    small_print: f32,
    buttons: f32,
}

impl<'a> EndCard<'a> {
    pub fn new(canvas: &Canvas, page: &'a Page, verdict: &'a Verdict) -> Self {
        Self { page, verdict, frame: Frame::on(canvas.screen()) }
    }

    /// Whether the story stands beside the buttons.
    pub fn has_two_panes(&self) -> bool {
        self.frame.is_low && !self.verdict.is_lost
    }

    /// The height that it takes of `room`, with its stars.
    pub fn height(&self, canvas: &mut Canvas, mut room: Rect) -> f32 {
        let stars = room.cut_top(self.stars_height()).h;
        let Heights { story, small_print, buttons } = self.heights(canvas, self.frame.inside(room));
        let actions = small_print + buttons;
        stars
            + self.frame.height(if self.has_two_panes() {
                story.max(actions)
            } else {
                story + actions
            })
    }

    /// Where the stars stand, on a card that has `area`.
    fn crown(&self, area: Rect) -> Rect {
        let height = self.stars_height();
        Rect::around(vec2(area.centre().x, area.y + height / 2.0), vec2(ARCH_ASPECT, 1.0) * height)
    }

    /// The stars fly to the card from where they came in, as `progress` goes from 0 to 1.
    pub fn stars(&self, canvas: &mut Canvas, area: Rect, from: Rect, progress: f32) {
        let Some(earned) = self.page.stars else { return };
        let (mark, crown) = (canvas.mark(), self.crown(area));
        ornaments::star_arch(canvas, crown, StarShow { earned, beats: f32::MAX });
        if progress < 1.0 {
            canvas.carry_since(mark, crown, from.towards(crown, progress));
        }
    }

    pub fn paint(&self, painter: &mut ScreenPainter<'_>, mut area: Rect) {
        area.cut_top(self.stars_height());
        let is_setback = self.verdict.is_lost && !self.verdict.is_celebrated;
        let enamel = if is_setback { Enamel::SLATE } else { Enamel::accent(&painter.canvas.theme) };
        self.frame.paint(painter.canvas, area, &self.page.title, enamel);

        let mut inside = self.frame.inside(area);
        let heights = self.heights(painter.canvas, Rect { h: inside.h + 0.1, ..inside });
        let story = if self.has_two_panes() {
            let left = inside.cut_left(inside.w - self.actions_width(inside.w) - EDGE);
            inside.cut_left(EDGE);
            left.lowered(heights.story)
        } else {
            inside.cut_top(heights.story)
        };
        story::paint(painter, self.page, self.verdict, story);
        buttons::paint(painter, self.page, inside.cut_bottom(heights.buttons));
        small_print::paint(painter.canvas, self.small_print(), inside.lowered(heights.small_print));
    }

    fn heights(&self, canvas: &mut Canvas, inside: Rect) -> Heights {
        let wanted = story::height(self.page, self.verdict);
        let [least, most] = [buttons::least_height, buttons::height].map(|it| it(self.page));
        let above = if self.has_two_panes() { 0.0 } else { wanted };
        let buttons = (inside.h - above * TIGHTEST).clamp(least, most);
        let room = if self.has_two_panes() { inside.h } else { inside.h - buttons };
        let story = room.clamp(wanted * TIGHTEST, wanted);
        let room = vec2(self.actions_width(inside.w), inside.h - above - buttons);
        Heights {
            story,
            small_print: small_print::height(canvas, self.small_print(), room),
            buttons,
        }
    }

    fn actions_width(&self, inside: f32) -> f32 {
        if self.has_two_panes() { inside * 0.56 - GAP } else { inside }
    }

    fn stars_height(&self) -> f32 {
        self.page.stars.map_or(0.0, |_| STARS[usize::from(!self.frame.is_low)])
    }

    fn small_print(&self) -> &'a [Stat] {
        &self.page.facts[self.verdict.leading_facts..]
    }
}
