use grid_core::{Size, board_text};

use crate::{
    Board, Config, ConfigError, DealError, Kind,
    deal::{check_pairable, spread_kinds},
};

const DEFAULT_SIZE: Size = Size::new(8, 8);
const DEFAULT_TILES_PER_KIND: u32 = 4;
const MOST_DEFAULT_KINDS: u32 = 42;
/// The symbol of a tile whose kind is left to the deal.
const BLANK: &str = "?";

/// The tiles that a stage starts with.
#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub(crate) board: Board,
    /// Whether they are played as drawn, and not dealt.
    pub(crate) is_fixed: bool,
}

impl Layout {
    pub(super) fn of(config: &Config) -> Result<Self, ConfigError> {
        let layout = match (config.size, &config.grid) {
            (Some(_), Some(_)) => return Err(ConfigError::SizeAndGrid),
            (None, Some(drawing)) => Self::drawn(drawing)?,
            (size, None) => {
                let board = Board::from_fn(size.unwrap_or(DEFAULT_SIZE), |_| Some(Kind::FIRST));
                Self {
                    board: board.map_err(|error| ConfigError::Size(error.into()))?,
                    is_fixed: false,
                }
            }
        };
        let mut board = layout.board.with_margin(config.margin);
        let blame = |error| match error {
            DealError::NoKinds => ConfigError::Kinds(error),
            _ if config.grid.is_some() => ConfigError::Layout(error),
            _ => ConfigError::Size(error),
        };
        if !layout.is_fixed {
            let kinds = config.kinds.unwrap_or_else(|| default_kinds(board.tiles_left()));
            spread_kinds(&mut board, kinds).map_err(blame)?;
        } else if config.kinds.is_some() {
            return Err(ConfigError::KindsAndFixedGrid);
        }
        check_pairable(&board).map_err(blame)?;
        Ok(Self { board, ..layout })
    }

    fn drawn(drawing: &str) -> Result<Self, ConfigError> {
        let (mut has_blanks, mut is_fixed) = (false, false);
        let cells = board_text::read(drawing, |symbol| {
            if symbol == BLANK {
                has_blanks = true;
                return Some(Some(Kind::FIRST));
            }
            Board::read_cell(symbol).inspect(|tile| is_fixed |= tile.is_some())
        })?;
        if has_blanks && is_fixed {
            return Err(ConfigError::MixedGrid);
        }
        let board = Board::from_fn(cells.size(), |pos| cells[pos]);
        Ok(Self { board: board.map_err(|error| ConfigError::Layout(error.into()))?, is_fixed })
    }
}

fn default_kinds(tiles: u32) -> u8 {
    (tiles / DEFAULT_TILES_PER_KIND).clamp(1, MOST_DEFAULT_KINDS) as u8
}
