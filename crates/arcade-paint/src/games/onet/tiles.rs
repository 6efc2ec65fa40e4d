//! Tiles and stones, and their colours when they are chosen, hinted at or blamed.

use arcade::{
    games::onet::{OnetPresenter, OnetTile},
    palette::{Rgb, WHITE},
};
use glam::{Vec2, vec2};
use grid_core::Pos;
use onet_path::{Kind, Onet};

use super::{
    antics,
    art::{ANIMAL_COUNT, Art, BARK, STONE_COUNT},
    paths::{BLOCKED, HINT},
    timing::{phase, pop},
};
use crate::{
    board::BoardPainter,
    canvas::{Canvas, Faded, Pose, Rect, TextStyle},
};

const SHADOW: Rgb = Rgb::hex(0x1c3a1e);
const CHOSEN: Rgb = Rgb::hex(0xff8a00);
pub const SUNLIT: Rgb = Rgb::hex(0xffe680);
/// The tiles of a lost game fall into shade.
const DUSK: Rgb = Rgb::hex(0xa9a8c4);

/// What a tile is to the player just now.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Chosen,
    /// One of two that no path joins.
    Twin,
    Blocker,
    Hinted,
    Hovered,
    Plain,
}

impl Role {
    fn of(cell: Pos, game: &Onet, presenter: &OnetPresenter) -> Self {
        let (is_in, obstruction) = (|(a, b)| cell == a || cell == b, presenter.obstruction());
        let roles = [
            (Self::Chosen, presenter.picker.selected == Some(cell)),
            (Self::Twin, obstruction.is_some_and(|it| is_in(it.twins))),
            (Self::Blocker, obstruction.is_some_and(|it| it.blockers.contains(&cell))),
            (Self::Hinted, game.hint().is_some_and(|path| is_in(path.ends()))),
            (Self::Hovered, presenter.picker.hovered == Some(cell)),
        ];
        roles.into_iter().find_map(|(role, applies)| applies.then_some(role)).unwrap_or(Self::Plain)
    }
}

pub fn in_play(painter: &mut BoardPainter<'_>, game: &Onet, presenter: &OnetPresenter) {
    for tile in presenter.tiles(game) {
        shadow(painter.canvas, dealt_pose(painter, tile));
    }
    // The chosen animal hops in front of its neighbours.
    let is_chosen = |tile: &OnetTile| presenter.picker.selected == Some(tile.cell);
    let others = presenter.tiles(game).filter(|tile| !is_chosen(tile));
    for tile in others.chain(presenter.tiles(game).filter(is_chosen)) {
        one_in_play(painter, tile, game, presenter);
    }
}

fn dealt_pose(painter: &BoardPainter<'_>, tile: OnetTile) -> Pose {
    painter.layout.pose(tile.spot).zoomed(if painter.allows_motion() {
        pop(tile.dealt)
    } else {
        1.0
    })
}

fn one_in_play(
    painter: &mut BoardPainter<'_>,
    tile: OnetTile,
    game: &Onet,
    presenter: &OnetPresenter,
) {
    let (cell, role) = (tile.cell, Role::of(tile.cell, game, presenter));
    let loss = presenter.finale.as_ref().filter(|it| it.what.is_loss() && role == Role::Plain);
    let light = WHITE.mix(DUSK, loss.map_or(0.0, |loss| phase(loss.progress(), 0.0, 0.4)));
    let (face, rim) = match role {
        Role::Chosen | Role::Twin => (SUNLIT, Some(CHOSEN)),
        Role::Blocker => (WHITE.mix(BLOCKED, 0.25), Some(BLOCKED)),
        Role::Hinted => (WHITE.mix(HINT, 0.1), Some(HINT)),
        Role::Hovered => (WHITE.mix(SUNLIT, 0.5), None),
        Role::Plain => (light, None),
    };
    let mut pose = dealt_pose(painter, tile);
    if role == Role::Chosen {
        pose.centre.y -= pose.side * 0.06;
    }
    let (pose, sitter) = if painter.allows_motion() {
        let pose = antics::rippled(antics::jolted(pose, cell, presenter), cell, presenter);
        let sitter = match role {
            Role::Chosen => antics::hopping(on_face(pose), presenter.selected_for),
            Role::Hinted => antics::waving(on_face(pose), painter.seconds),
            _ => antics::shaking_head(on_face(pose), cell, presenter),
        };
        (pose, sitter)
    } else {
        (pose, on_face(pose))
    };
    painter.canvas.sprite(Art::Tile, pose, face);
    if let Some(colour) = rim {
        painter.canvas.sprite(Art::Rim, pose.zoomed(1.02), colour);
    }
    animal(painter.canvas, tile.kind, sitter, light);
}

/// Neighbours differ in shape, so that a wall looks built of loose rocks.
pub fn stones(painter: &mut BoardPainter<'_>, game: &Onet, presenter: &OnetPresenter) {
    for cell in game.board().stones() {
        let (shape, pose) = ((cell.x + cell.y) as usize % STONE_COUNT, painter.layout.pose(cell));
        let pose =
            if painter.allows_motion() { antics::jolted(pose, cell, presenter) } else { pose };
        painter.canvas.sprite(Art::Stone(shape), pose, WHITE);
    }
}

pub fn face_down(painter: &mut BoardPainter<'_>, game: &Onet) {
    let layout = painter.layout;
    let poses = game.board().tiles().map(|(cell, _)| layout.pose(cell));
    poses.clone().for_each(|pose| shadow(painter.canvas, pose));
    poses.for_each(|pose| painter.canvas.sprite(Art::Back, pose, WHITE));
}

pub fn shadow(canvas: &mut Canvas, tile: Pose) {
    canvas.sprite(Art::Shadow, tile.part(vec2(0.04, 0.07), 1.0).zoomed(1.04), SHADOW.faded(0.3));
}

/// Where the animal sits on a tile.
pub fn on_face(tile: Pose) -> Pose {
    tile.part(vec2(0.0, -0.055), 0.77)
}

pub fn animal(canvas: &mut Canvas, kind: Kind, pose: Pose, light: Rgb) {
    canvas.sprite(Art::Animal(kind.index() % ANIMAL_COUNT), pose, light);
    // Past the last animal they come round again, with a number.
    if kind.index() >= ANIMAL_COUNT && pose.zoom >= 1.0 {
        let badge = pose.part(Vec2::splat(0.36), 0.52);
        let round = (kind.index() / ANIMAL_COUNT + 1).to_string();
        let style = TextStyle::bold(badge.side * 0.8).centred().colour(WHITE);
        canvas.disc(badge.centre, badge.side / 2.0, BARK);
        canvas.text(&round, Rect::square(badge.centre, badge.side), style);
    }
}
