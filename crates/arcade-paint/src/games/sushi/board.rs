use std::f32::consts::TAU;

use arcade::{
    game_kit::GoalMark,
    games::{
        Scene,
        sushi::{Diagram, SushiPresenter},
    },
    palette::{GOLD, PANEL, WELL, WHITE},
    settings::Settings,
    text::Phrase,
};

use super::{effects, pictures, tiles};
use crate::{
    art::Icon,
    board::{Board, BoardPainter, BoardShape, Detail, GamePainter},
    canvas::{Canvas, Pose, Rect},
};

pub struct SushiPainter;

impl GamePainter for SushiPainter {
    fn theme(&self) -> crate::canvas::Theme {
        super::place::THEME
    }

    fn backdrop(&self, canvas: &mut Canvas, scenery: crate::board::Scenery) {
        super::place::backdrop(canvas, scenery);
    }

    fn board<'a>(&self, scene: Scene<'a>) -> Option<Box<dyn Board + 'a>> {
        let Scene::Match3(presenter) = scene else { return None };
        Some(Box::new(SushiBoard { presenter }))
    }

    fn diagram(&self, canvas: &mut Canvas, settings: &Settings, topic: Phrase, area: Rect) {
        if let Some(diagram) = Diagram::of(topic) {
            pictures::diagram(canvas, settings, diagram, area);
        }
    }
}

/// The rules are ahead of the picture during a cascade, so the presenter alone is shown.
struct SushiBoard<'a> {
    presenter: &'a SushiPresenter,
}

impl Board for SushiBoard<'_> {
    fn shape(&self, _: Detail) -> BoardShape {
        BoardShape::new(self.presenter.view().grid().size(), 0.2)
    }

    fn paint(&self, painter: &mut BoardPainter<'_>) {
        painter.background(painter.layout.outer());
        self.cells(painter);
        if painter.detail == Detail::Hidden {
            return;
        }
        self.tiles(painter);
        self.marks(painter);
        for effect in self.presenter.flourishes() {
            effects::paint(painter, self.presenter.view(), effect);
        }
    }

    fn goal_picture(&self, canvas: &mut Canvas, settings: &Settings, mark: GoalMark, pose: Pose) {
        if let Some(goal) = self.presenter.goal(mark) {
            pictures::goal(canvas, settings, goal, pose);
        }
    }
}

impl SushiBoard<'_> {
    fn cells(&self, painter: &mut BoardPainter<'_>) {
        let layout = painter.layout;
        for (pos, cell) in self.presenter.view().grid().iter().filter(|(_, cell)| !cell.hole) {
            let colour = if self.presenter.picker.hovered == Some(pos) {
                PANEL.mix(WHITE, 0.14)
            } else {
                WELL.mix(PANEL, if (pos.x + pos.y) % 2 == 0 { 1.0 } else { 0.7 })
            };
            let area = layout.rect(pos).inset(layout.cell * 0.02);
            painter.canvas.rounded(area, layout.cell * 0.16, colour);
            tiles::underlay(painter.canvas, cell, layout.pose(pos));
        }
    }

    fn tiles(&self, painter: &mut BoardPainter<'_>) {
        let (presenter, layout) = (self.presenter, painter.layout);
        let seconds = presenter.age.as_secs_f32();
        let sway =
            if painter.allows_motion() { 0.5 - 0.5 * (seconds * TAU * 1.2).cos() } else { 0.0 };
        painter.canvas.clip(layout.cells().inset(-layout.cell * 0.05));
        for (pos, spot, tile) in presenter.tiles() {
            let mut pose = layout.pose(spot);
            if let Some((_, to)) = presenter.hint.filter(|&(from, _)| pos == from) {
                pose.centre = pose.centre.lerp(layout.centre(to), 0.12 * sway);
            }
            pose.zoom = if presenter.picker.selected == Some(pos) { 1.1 } else { 1.0 };
            tiles::tile(painter.canvas, painter.settings, tile, pose, seconds);
        }
        painter.canvas.unclip();
        for (pos, cell) in presenter.view().grid().iter() {
            let mut cell = *cell;
            cell.wasabi = cell.wasabi && !presenter.is_spreading_to(pos);
            tiles::overlay(painter.canvas, &cell, layout.pose(pos));
        }
    }

    /// The hint, the chosen tile and the cursor.
    fn marks(&self, painter: &mut BoardPainter<'_>) {
        let (layout, cell) = (painter.layout, painter.layout.cell);
        if let Some((from, to)) = self.presenter.hint {
            let (from, to) = (layout.centre(from), layout.centre(to));
            let both = Rect::around(from.midpoint(to), (from - to).abs() + cell);
            painter.canvas.outline(both, cell * 0.2, cell * 0.05, GOLD);
            // Two specials go off differently, depending on which of them is moved.
            let arrow = Pose::new(both.centre(), cell * 0.26).turned((to - from).to_angle());
            painter.canvas.disc(arrow.centre, cell * 0.17, GOLD);
            painter.canvas.sprite(Icon::Arrow, arrow, WELL);
        }
        if let Some(pos) = self.presenter.picker.selected {
            painter.canvas.outline(layout.rect(pos), cell * 0.2, cell * 0.06, WHITE);
        }
        painter.cursor(&self.presenter.picker);
    }
}
