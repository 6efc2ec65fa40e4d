use alloc::{collections::BTreeSet, vec::Vec};

use grid_core::{Pos, board_text};

use crate::{
    Board, Config, ConfigError, DealError, Kind, LevelCell,
    deal::{SpareSolution, check_pairable, spread_kinds},
};

const DEFAULT_TILES_PER_KIND: u32 = 4;
const MOST_DEFAULT_KINDS: u32 = 42;

/// The tiles that a stage starts with.
#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub(crate) board: Board,
    /// Whether they are played as drawn, and not dealt.
    pub(crate) is_fixed: bool,
    /// With stones, one for each shift of the game.
    pub(crate) spares: Vec<SpareSolution>,
}

impl Layout {
    pub(super) fn of(config: &Config) -> Result<Self, ConfigError> {
        let layout = match (config.size, &config.grid) {
            (Some(_), Some(_)) => return Err(ConfigError::SizeAndGrid),
            (None, Some(drawing)) => Self::drawn(drawing, config)?,
            (size, None) => {
                let board =
                    Board::from_fn(size.unwrap_or(Config::DEFAULT_SIZE), |_| Some(Kind::FIRST));
                Self {
                    board: board.map_err(|error| ConfigError::Size(error.into()))?,
                    is_fixed: false,
                    spares: Vec::new(),
                }
            }
        };
        if config.stones && !layout.board.has_stones() {
            return Err(ConfigError::NoStones);
        }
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
        let mut spares = Vec::new();
        if config.stones {
            let shifts: BTreeSet<_> = config.later_shifts.iter().chain([&config.shift]).collect();
            for &shift in shifts {
                spares.push(SpareSolution::find(&board, shift).map_err(blame)?);
            }
        }
        Ok(Self { board, spares, ..layout })
    }

    fn drawn(drawing: &str, config: &Config) -> Result<Self, ConfigError> {
        let cells = config.cells()?;
        let line_of = |at| board_text::line_of(drawing, at).unwrap_or(1);
        let (dealt, fixed): (Vec<Pos>, Vec<Pos>) = (cells.size().positions())
            .filter(|&pos| matches!(cells[pos], LevelCell::Dealt | LevelCell::Tile(_)))
            .partition(|&pos| cells[pos] == LevelCell::Dealt);
        let rarer = if dealt.len() < fixed.len() { &dealt } else { &fixed };
        if let Some(&at) = rarer.first() {
            return Err(ConfigError::MixedGrid { line: line_of(at), at });
        }
        let board = Board::from_cells(&cells.map(|cell| cell.before_the_deal()))
            .map_err(|error| ConfigError::Layout(error.into()))?;
        if let Some(at) = board.stones().next().filter(|_| !config.stones) {
            let (line, column) = (line_of(at), at.x as usize + 1);
            return Err(ConfigError::StonesAreOff { line, column, at });
        }
        Ok(Self { board, is_fixed: !fixed.is_empty(), spares: Vec::new() })
    }
}

fn default_kinds(tiles: u32) -> u8 {
    (tiles / DEFAULT_TILES_PER_KIND).clamp(1, MOST_DEFAULT_KINDS) as u8
}
