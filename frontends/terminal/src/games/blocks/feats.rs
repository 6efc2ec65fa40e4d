//! The shows of the best clears, which are stars behind the blocks.

use arcade::{
    game_kit::Timed,
    games::blocks::{BlocksFlourish, Deed},
};
use grid_core::Size;

use crate::paint::{Canvas, CellGrid, Ink};

/// A four sends a band up the well, a spin a ring, and a perfect clear fills it with colours.
pub fn draw_feat(canvas: &mut Canvas, grid: CellGrid, size: Size, show: &Timed<BlocksFlourish>) {
    let BlocksFlourish::Cleared { deed, centre } = show.what else { return };
    let reach = show.progress() * f32::from(size.height);
    for pos in size.positions().filter(|_| grid.zoom.has_room_for_symbols()) {
        let (across, up) = (f32::from(pos.x) - centre.x, centre.y - f32::from(pos.y));
        let (symbol, colour) = match deed {
            Deed::Four if (up - reach).abs() < 2.0 => ('^', deed.colour()),
            Deed::Spin if (across.hypot(up) - reach / 2.0).abs() < 0.7 => ('o', deed.colour()),
            Deed::Perfect if (up - 2.0 * reach + 8.0).abs() < 8.0 => {
                ('*', canvas.theme.settings.hue((pos.x + pos.y) as usize))
            }
            _ => continue,
        };
        let (x, y) = grid.cell(pos).middle();
        canvas.put(x + 1, y, symbol, Ink::of(colour).bold());
    }
}
