//! Paints a match by its plan, from the plaques to the card that ends a round.

use arcade::{
    Legend, PlayView,
    input::Device,
    play::{MatchPhase, MatchView},
};
use glam::vec2;

use super::{
    banner, boards, garbage, opening,
    plan::{self, Needs, Plan},
    plaque::{self, FIGURES},
    score_card::{self, Ending},
    stalls::{Group, Stall},
    turn,
};
use crate::{
    board::{Board, BoardShape, Counters, Detail},
    canvas::Rect,
    games,
    match_description::ONWARDS,
    screens::{
        painter::ScreenPainter,
        play::{self, MARGIN, SPACE, buttons, callout, touch_pad, viewer},
    },
};

/// The heights of a plaque, on a phone and on any other screen.
const PLAQUE: [f32; 2] = [46.0, 54.0];
/// Boards whose cells would be smaller than this do without their side boxes.
const SMALLEST_FULL_CELL: f32 = 8.0;

/// `board` is the shared one, or any seat's: all have one shape.
pub fn paint(
    painter: &mut ScreenPainter<'_>,
    view: &PlayView<'_>,
    contest: &MatchView<'_>,
    board: &dyn Board,
) {
    let mut area = painter.canvas.screen().inset(MARGIN);
    let back = viewer::way_back(painter.language);
    let mut lines = Vec::from_iter(view.legend.iter().filter(|line| buttons::icon(line).is_some()));
    if contest.seats.iter().filter(|seat| seat.is_local).count() == 1 && view.is_in_danger {
        play::blush(painter);
    }
    if let Some(timeline) = view.timeline {
        viewer::paint(painter, view, timeline, &mut area);
        area.cut_bottom(SPACE);
        lines.push(&back);
    }
    let screen = MatchScreen::new(painter, view, contest, board, lines.len(), area);
    screen.surroundings(painter, &lines);
    screen.boards(painter, board);
    if painter.app.page().is_none() {
        screen.on_top(painter, area);
    }
}

struct MatchScreen<'a> {
    view: &'a PlayView<'a>,
    contest: &'a MatchView<'a>,
    plan: Plan,
    /// By seat.
    stalls: Vec<Stall>,
    /// The height of a plaque over a large board. Lesser figures have the rest of its heading.
    plaque: f32,
}

impl<'a> MatchScreen<'a> {
    fn new(
        painter: &ScreenPainter<'_>,
        view: &'a PlayView<'a>,
        contest: &'a MatchView<'a>,
        board: &dyn Board,
        buttons: usize,
        area: Rect,
    ) -> Self {
        let (large, small) = contest.large_and_small();
        let is_shared = contest.shared.is_some();
        let gutter = if contest.has_garbage { garbage::METER } else { 0.0 };
        let [full, miniature] =
            [Detail::Full, Detail::Miniature].map(|it| BoardShape { gutter, ..board.shape(it) });
        let plaque = PLAQUE[usize::from(!painter.is_phone())];
        // A board with side boxes has its counters in those.
        let figures = match large.first().filter(|_| full.side_boxes.is_none()) {
            Some(&seat) => contest.seats[seat].lesser_figures(painter.language).len(),
            None => 0,
        };
        let heading =
            |rows: usize| plaque + if rows > 0 { rows as f32 * FIGURES + 2.0 } else { 0.0 };
        let wants_touch = painter.is_phone() || view.device == Device::Touch;
        let mut needs = Needs {
            large: Group {
                count: large.len().max(1),
                shape: Some(full),
                detail: Detail::Full,
                heading: if is_shared && contest.turn.is_none() {
                    0.0
                } else {
                    heading(figures.min(1))
                },
                largest_cell: f32::MAX,
            },
            small: Group {
                count: small.len(),
                shape: (!is_shared).then_some(miniature),
                detail: Detail::Miniature,
                heading: plaque,
                largest_cell: f32::MAX,
            },
            heading_aside: heading(figures.div_ceil(2).min(2)),
            buttons,
            has_touch_pad: wants_touch && large.len() == 1 && touch_pad::is_needed(&view.legend),
        };
        let mut plan = plan::plan(painter.canvas, needs, area);
        let cell = plan.large.first().and_then(|stall| stall.board).map_or(0.0, |it| it.cell);
        if cell < SMALLEST_FULL_CELL && full.side_boxes.is_some() {
            needs.large = Group { count: needs.large.count, ..needs.small };
            plan = plan::plan(painter.canvas, needs, area);
        }

        let (mut larges, mut smalls) = (plan.large.iter(), plan.small.iter());
        let stall =
            |seat| if large.contains(&seat) { larges.next() } else { smalls.next() }.copied();
        let stalls = (0..contest.seats.len()).filter_map(stall).collect();
        Self { view, contest, plan, stalls, plaque }
    }

    /// The stall of the board that all play on.
    fn shared(&self) -> Option<&Stall> {
        self.plan.large.first().filter(|_| self.contest.shared.is_some())
    }

    fn surroundings(&self, painter: &mut ScreenPainter<'_>, lines: &[&Legend]) {
        banner::paint(painter, self.view, self.contest, self.plan.banner);
        for (line, &place) in lines.iter().zip(&self.plan.buttons) {
            buttons::paint(painter, self.view, line, place);
        }
        if let Some(halves) = self.plan.touch_pad {
            touch_pad::paint(painter, self.view, halves);
        }
    }

    /// Each plaque comes before its board, so that what is collected flies to its own seat's figures.
    fn boards(&self, painter: &mut ScreenPainter<'_>, shared: &dyn Board) {
        let Self { view, contest, .. } = *self;
        let mut movers = Counters::default();
        for (index, (seat, stall)) in contest.seats.iter().zip(&self.stalls).enumerate() {
            painter.canvas.begin_layer();
            painter.counters = Counters::default();
            let mut heading = stall.plaque;
            if stall.detail == Detail::Full && heading.h > self.plaque + 1.0 {
                let figures = seat.lesser_figures(painter.language);
                plaque::figures(
                    painter,
                    &figures,
                    heading.cut_bottom(heading.h - self.plaque - 2.0),
                );
                heading.h = self.plaque;
            }
            plaque::paint(painter, contest, index, heading);
            if seat.is_to_move {
                movers = painter.counters.clone();
            }
            if stall.detail == Detail::Miniature {
                painter.counters = Counters::default();
            }
            if let Some(board) = seat.scene.and_then(|it| games::painter_of(view.game).board(it)) {
                boards::paint(painter, view.game, (seat, &*board), stall, view.hidden);
            }
        }
        painter.canvas.begin_layer();
        if let Some((stall, layout)) = self.shared().and_then(|it| Some((it, it.board?))) {
            painter.counters = movers;
            if let Some(turn) = &contest.turn {
                turn::rim(painter, contest, turn, layout.whole());
                turn::plaque(painter, contest, turn, stall.plaque);
            }
            let detail = if view.hidden { Detail::Hidden } else { Detail::Full };
            painter.paint_board(view.game, shared, layout, detail);
        }
        let own = self.shared().or(self.stalls.get(contest.main));
        if let Some(layout) = own.and_then(|stall| stall.board).filter(|_| contest.hurry.is_none())
        {
            painter.canvas.add_region(layout.outer(), layout.region());
        }
        for (seat, stall) in contest.seats.iter().zip(&self.stalls) {
            boards::stamp(painter, contest, seat, stall);
            plaque::tags(painter, seat, stall.plaque);
        }
    }

    /// What comes and goes.
    fn on_top(&self, painter: &mut ScreenPainter<'_>, area: Rect) {
        let Self { view, contest, .. } = *self;
        for attack in &contest.attacks {
            let [from, to] = [attack.from, attack.to].map(|it| self.stalls.get(it)?.board);
            if let Some(ends) = from.zip(to) {
                garbage::attack(painter, attack, &contest.seats[attack.from], ends.into());
            }
        }
        match contest.phase {
            MatchPhase::Countdown { count, progress } => self.opening(painter, count, progress),
            MatchPhase::Playing => match view.lead_in {
                Some(count) => self.opening(painter, count, 1.0),
                None => {
                    self.callouts(painter);
                    let board = self.plan.large.first().and_then(|stall| stall.board);
                    if let Some((hurry, board)) = contest.hurry.zip(board) {
                        boards::hurry(painter, hurry, board.outer(), board.cells());
                    }
                }
            },
            MatchPhase::RoundOver { winner, age, takes_press } => {
                let ending = Ending { winner, age };
                if ending.is_shown() {
                    score_card::between_rounds(painter, view, contest, (ending, takes_press), area);
                }
            }
            MatchPhase::Over { winner, age } => {
                let ending = Ending { winner, age };
                if ending.is_shown() {
                    score_card::winners_moment(painter, contest, ending, area);
                }
            }
        }
        if view.is_over {
            // A tap anywhere skips the show.
            painter.canvas.clear_targets();
            painter.canvas.add_button(painter.canvas.screen().inset(1.0), ONWARDS);
        }
    }

    fn opening(&self, painter: &mut ScreenPainter<'_>, count: u32, progress: f32) {
        let (large, small) = self.contest.large_and_small();
        for (index, stall) in self.plan.large.iter().enumerate() {
            let Some(mut cells) = stall.board.map(|board| board.cells()) else { continue };
            let mut width = stall.mat().map_or(cells.w, |mat| mat.w);
            if self.contest.has_starts_round_the_edge() {
                cells = cells.padded(0.2 * cells.w, 0.2 * cells.h);
                width = cells.w;
            }
            opening::count(painter, count, progress, &mut cells);
            let mut area = Rect::around(cells.centre(), vec2(width, cells.h));
            if let Some(goal) = self.contest.goal() {
                opening::goal(painter, goal, &mut area);
            }
            // The touch pad shows its own keys.
            if self.plan.touch_pad.is_none() && self.view.timeline.is_none() {
                let seats = large.get(index..=index).unwrap_or(&small);
                opening::keys(painter, self.view, self.contest, seats, area);
            }
        }
    }

    /// They cover a large board's heading, or the banner of a shared one, and never a cell.
    fn callouts(&self, painter: &mut ScreenPainter<'_>) {
        let own =
            self.contest.seats.iter().zip(&self.stalls).filter(|(_, it)| it.detail == Detail::Full);
        let own = own.map(|(seat, stall)| (&seat.hud, Rect { h: self.plaque, ..stall.plaque }));
        for (hud, place) in own.chain(self.shared().map(|_| (&self.view.hud, self.plan.banner))) {
            if let Some(words) = &hud.callout {
                painter.canvas.begin_layer();
                callout::words(painter, words, place);
            }
        }
    }
}
