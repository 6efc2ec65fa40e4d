//! Tiles and stones, and how each moves when it is chosen, hinted at or blamed.

use std::f32::consts::TAU;

use arcade::{
    game_kit::{Loudness, Timed},
    games::onet::{Link, OnetPresenter, OnetTile, Refusal},
    palette::{Rgb, WHITE},
};
use glam::{Vec2, vec2};
use grid_core::Pos;
use onet_path::{Kind, Onet};

use super::{
    art::{ANIMAL_COUNT, Art, BARK, STONE_COUNT},
    paths::{BLOCKED, HINT},
    timing::{arch, phase, pop},
};
use crate::{
    board::{BoardPainter, effects},
    canvas::{Canvas, Faded, Pose, Rect, TextStyle},
};

const SHADOW: Rgb = Rgb::hex(0x1c3a1e);
const CHOSEN: Rgb = Rgb::hex(0xff8a00);
pub const SUNLIT: Rgb = Rgb::hex(0xffe680);
/// The tiles of a lost game fall into shade.
const DUSK: Rgb = Rgb::hex(0xa9a8c4);
const HOP_SECONDS: f32 = 0.55;
/// The share of a hop that is spent in the air.
const AIRBORNE: f32 = 0.7;

/// How one tile is shown in this frame.
struct Look {
    kind: Kind,
    tile: Pose,
    animal: Pose,
    face: Rgb,
    light: Rgb,
    rim: Option<Rgb>,
}

pub fn in_play(painter: &mut BoardPainter<'_>, game: &Onet, presenter: &OnetPresenter) {
    for tile in presenter.tiles(game) {
        shadow(painter.canvas, dealt_pose(painter, tile));
    }
    // The chosen animal hops in front of its neighbours.
    let is_chosen = |tile: &OnetTile| presenter.picker.selected == Some(tile.cell);
    let others = presenter.tiles(game).filter(|tile| !is_chosen(tile));
    for tile in others.chain(presenter.tiles(game).filter(is_chosen)) {
        let look = look_of(painter, tile, game, presenter);
        painter.canvas.sprite(Art::Tile, look.tile, look.face);
        if let Some(colour) = look.rim {
            painter.canvas.sprite(Art::Rim, look.tile.zoomed(1.02), colour);
        }
        animal(painter.canvas, look.kind, look.animal, look.light);
    }
}

fn dealt_pose(painter: &BoardPainter<'_>, tile: OnetTile) -> Pose {
    painter.layout.pose(tile.spot).zoomed(if painter.allows_motion() {
        pop(tile.dealt)
    } else {
        1.0
    })
}

fn look_of(
    painter: &BoardPainter<'_>,
    tile: OnetTile,
    game: &Onet,
    presenter: &OnetPresenter,
) -> Look {
    let is_chosen = presenter.picker.selected == Some(tile.cell);
    let is_hinted =
        game.hint().is_some_and(|path| <[Pos; 2]>::from(path.ends()).contains(&tile.cell));
    let refusal = presenter.refused.as_ref().filter(|refused| refused.what.was_picked(tile.cell));
    let obstruction = presenter.obstruction();
    let is_blocker = obstruction.is_some_and(|it| it.blockers.contains(&tile.cell));
    let is_twin = obstruction.is_some_and(|it| <[Pos; 2]>::from(it.twins).contains(&tile.cell));
    let loss = presenter.finale.as_ref().filter(|finale| finale.what.is_loss());
    let dusk =
        loss.filter(|_| !is_twin && !is_blocker).map_or(0.0, |it| phase(it.progress(), 0.0, 0.4));
    let light = WHITE.mix(DUSK, dusk);
    let (face, rim) = match () {
        () if is_chosen || is_twin => (SUNLIT, Some(CHOSEN)),
        () if is_blocker => (WHITE.mix(BLOCKED, 0.3), Some(BLOCKED)),
        () if is_hinted => (WHITE.mix(HINT, 0.25), Some(HINT)),
        () if presenter.picker.hovered == Some(tile.cell) => (WHITE.mix(SUNLIT, 0.5), None),
        () => (light, None),
    };

    let mut pose = dealt_pose(painter, tile);
    if is_chosen {
        pose.centre.y -= pose.side * 0.06;
    }
    if !painter.allows_motion() {
        return Look { kind: tile.kind, tile: pose, animal: on_face(pose), face, light, rim };
    }
    pose = jolted(pose, tile.cell, presenter);
    pose.centre.y -=
        pose.side * presenter.links.iter().map(|it| ripple(it, tile.cell)).sum::<f32>();
    let mut animal = on_face(pose);
    if is_chosen {
        animal = hopping(animal, presenter.selected_for.as_secs_f32() / HOP_SECONDS);
    } else if let Some(refusal) = refusal {
        animal = animal.turned(0.3 * effects::shake(refusal.progress()));
    } else if is_hinted {
        animal = animal.turned(0.16 * (painter.seconds * TAU * 1.2).sin());
    }
    Look { kind: tile.kind, tile: pose, animal, face, light, rim }
}

/// What was picked in vain shakes from side to side, and what is in the way puffs itself up.
fn jolted(mut pose: Pose, cell: Pos, presenter: &OnetPresenter) -> Pose {
    let Some(refused) = &presenter.refused else { return pose };
    match &refused.what {
        Refusal::Blocked(way) if way.blockers.contains(&cell) => {
            pose.zoom *= 1.0 + 0.16 * effects::shake(refused.progress()).abs();
        }
        Refusal::Blocked(_) => {}
        refusal if refusal.was_picked(cell) => {
            pose.centre.x += 0.08 * pose.side * effects::shake(refused.progress());
        }
        _ => {}
    }
    pose
}

/// It is stretched in the air, and squashed as it lands.
fn hopping(mut pose: Pose, hops: f32) -> Pose {
    let height = arch(phase(hops.fract(), 0.0, AIRBORNE));
    let squash = arch(phase(hops.fract(), AIRBORNE, 1.0));
    pose.centre.y += pose.side * (0.08 * squash - 0.26 * height);
    pose.stretched(1.0 + 0.14 * squash, 1.0 + 0.08 * height - 0.16 * squash)
}

/// How high a wave from a pair lifts a tile, in cells. Only a long streak makes waves.
fn ripple(link: &Timed<Link>, cell: Pos) -> f32 {
    let (height, reach) = match link.what.loudness {
        Loudness::Quiet | Loudness::Good => return 0.0,
        Loudness::Great => (0.1, 4.0),
        Loudness::Superb => (0.16, 10.0),
    };
    let (a, b) = link.what.path.ends();
    let far = (cell.distance(a).min(cell.distance(b)) as f32 / reach).min(1.0);
    let start = 0.1 + 0.6 * far;
    height * (1.0 - far) * arch(phase(link.progress(), start, start + 0.3))
}

/// Neighbours differ in shape, so that a wall looks built of loose rocks.
pub fn stones(painter: &mut BoardPainter<'_>, game: &Onet, presenter: &OnetPresenter) {
    for cell in game.board().stones() {
        let (shape, pose) = ((cell.x + cell.y) as usize % STONE_COUNT, painter.layout.pose(cell));
        let pose = if painter.allows_motion() { jolted(pose, cell, presenter) } else { pose };
        painter.canvas.sprite(Art::Stone(shape), pose, WHITE);
    }
}

pub fn face_down(painter: &mut BoardPainter<'_>, game: &Onet) {
    let layout = painter.layout;
    let poses = game.board().tiles().map(|(cell, _)| layout.pose(cell));
    poses.clone().for_each(|pose| shadow(painter.canvas, pose));
    poses.for_each(|pose| painter.canvas.sprite(Art::Back, pose, WHITE));
}

fn shadow(canvas: &mut Canvas, tile: Pose) {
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
