use grid_core::Pos;

use crate::{Axis, Ending, Kind, Progress, Tile};

/// Something that happened.
///
/// The events of a move come in phases, each opened by an event for which
/// [`starts_phase`](Self::starts_phase) holds. All that is in one phase may be shown at once.
///
/// | Phase | Holds |
/// |---|---|
/// | `Swapped` | |
/// | `WaveStarted` | `Converted`, `Blasted`, `Targeted`, `Cleared`, `Made`, `Unlocked`, `CrateHit`, `JellyHit`, `WasabiCleared`, `Delivered`, `Scored`, `GoalAdvanced` |
/// | `FallStarted`, after every wave | `Fell`, then `Entered` |
/// | `ReshuffleStarted` | `Shuffled` |
/// | `WasabiSpread` | `GoalRaised` |
/// | `FinaleStarted` | |
/// | `SpareMoveSpent`; after the last come more waves | `Converted`, `Scored` |
/// | `Ended` | |
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case", rename_all_fields = "kebab-case"))]
#[non_exhaustive]
pub enum Event {
    /// Two tiles changed places.
    #[non_exhaustive]
    Swapped {
        /// The first cell of the action.
        from: Pos,
        /// The second cell of the action.
        to: Pos,
        /// The moves left after this one, if they are limited.
        moves_left: Option<u16>,
    },
    /// All chains on the board, and all that they set off, clear together.
    #[non_exhaustive]
    WaveStarted {
        /// Its place in the cascade, from 1. The points for tiles are multiplied by it.
        number: u16,
    },
    /// A special went off.
    #[non_exhaustive]
    Blasted {
        /// Where it stands.
        at: Pos,
        /// What it hits.
        blast: Blast,
    },
    /// A colour bomb picked out a tile. These follow its [`Blast::Kind`].
    #[non_exhaustive]
    Targeted {
        /// The bomb.
        from: Pos,
        /// The tile.
        to: Pos,
    },
    /// A tile left the board.
    #[non_exhaustive]
    Cleared {
        /// Where it stood.
        at: Pos,
        /// What it was.
        tile: Tile,
    },
    /// A chain left a special in one of the cells that it cleared.
    #[non_exhaustive]
    Made {
        /// The cell.
        at: Pos,
        /// The special.
        tile: Tile,
    },
    /// A tile turned into another: by a colour bomb, in the finale, or by being lit.
    #[non_exhaustive]
    Converted {
        /// The cell.
        at: Pos,
        /// What it is now.
        tile: Tile,
    },
    /// A lock broke. Its tile stays.
    #[non_exhaustive]
    Unlocked {
        /// The cell.
        at: Pos,
    },
    /// A crate lost a layer.
    #[non_exhaustive]
    CrateHit {
        /// The cell.
        at: Pos,
        /// With none left, the crate is gone.
        layers_left: u8,
    },
    /// Jelly lost a layer.
    #[non_exhaustive]
    JellyHit {
        /// The cell.
        at: Pos,
        /// With none left, the jelly is gone.
        layers_left: u8,
    },
    /// An ingredient left the board.
    #[non_exhaustive]
    Delivered {
        /// The exit.
        at: Pos,
    },
    /// The score grew.
    #[non_exhaustive]
    Scored {
        /// Where to show the points.
        at: Pos,
        /// By how much.
        points: u32,
    },
    /// A goal came nearer.
    #[non_exhaustive]
    GoalAdvanced {
        /// Its place among [`Match3::goals`](crate::Match3::goals).
        index: usize,
        /// How it stands now.
        progress: Progress,
    },
    /// Tiles fall into the gaps that a wave left, if there are any.
    FallStarted,
    /// A tile came to rest lower down; in another column, if it slid round an obstacle.
    /// The lowest come first, so each finds its cell empty.
    #[non_exhaustive]
    Fell {
        /// Where it stood.
        from: Pos,
        /// Where it rests.
        to: Pos,
        /// What it is.
        tile: Tile,
    },
    /// A new tile dropped in.
    #[non_exhaustive]
    Entered {
        /// Its place in the queue above the top cell of the column that it came in by.
        from: Pos,
        /// Where it rests.
        to: Pos,
        /// What it is.
        tile: Tile,
    },
    /// There was no move, so the tiles are rearranged.
    ReshuffleStarted,
    /// A tile moved in a reshuffle. They all move at once.
    #[non_exhaustive]
    Shuffled {
        /// Where it stood before the reshuffle.
        from: Pos,
        /// Where it stands after it.
        to: Pos,
        /// What it is.
        tile: Tile,
    },
    /// The goals are met with moves to spare.
    #[non_exhaustive]
    FinaleStarted {
        /// How many.
        spare_moves: u16,
    },
    /// A spare move turns into points and a striped tile.
    #[non_exhaustive]
    SpareMoveSpent {
        /// How many are still to be spent.
        moves_left: u16,
    },
    /// The game is over.
    Ended(Ending),
    /// A chain or a blast cleared a cell of wasabi.
    #[non_exhaustive]
    WasabiCleared {
        /// The cell.
        at: Pos,
    },
    /// The move cleared no wasabi, so it took one more cell. Nothing falls after this.
    #[non_exhaustive]
    WasabiSpread {
        /// The wasabi that it grew from.
        from: Pos,
        /// The neighbour that it took.
        to: Pos,
        /// The tile that it swallowed, unless the cell was empty. That counts for no goal.
        tile: Option<Tile>,
    },
    /// A goal's target grew, because there is more wasabi to clear.
    #[non_exhaustive]
    GoalRaised {
        /// Its place among [`Match3::goals`](crate::Match3::goals).
        index: usize,
        /// How it stands now.
        progress: Progress,
    },
}

impl Event {
    /// Whether this event opens a phase.
    ///
    /// ```
    /// # use match3::{Config, Event, Game, Match3};
    /// # let mut game = Match3::new(&Config::default(), 1)?;
    /// let mut events = Vec::new();
    /// game.apply(game.suggest().unwrap(), &mut events)?;
    /// let mut phases = events.chunk_by(|_, next| !next.starts_phase());
    /// assert!(matches!(phases.next(), Some([Event::Swapped { .. }])));
    /// assert!(matches!(phases.next(), Some([Event::WaveStarted { number: 1, .. }, ..])));
    /// assert!(matches!(phases.next(), Some([Event::FallStarted, ..])));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn starts_phase(&self) -> bool {
        matches!(
            self,
            Self::Swapped { .. }
                | Self::WaveStarted { .. }
                | Self::FallStarted
                | Self::ReshuffleStarted
                | Self::WasabiSpread { .. }
                | Self::FinaleStarted { .. }
                | Self::SpareMoveSpent { .. }
                | Self::Ended(_)
        )
    }
}

/// What a special hits, counted from the cell where it goes off. Nothing stops a blast.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Blast {
    /// Its row or its column: a striped tile.
    Line(Axis),
    /// Rows and columns: a striped tile swapped with a striped or a wrapped one.
    Cross {
        /// How many more lines it takes on each side: 0 or 1.
        radius: u8,
    },
    /// A square: a wrapped tile, or two of them swapped.
    Square {
        /// 1 is 3×3, and 2 is 5×5.
        radius: u8,
    },
    /// Every tile of a kind: a colour bomb.
    Kind(Kind),
    /// Every cell: two colour bombs swapped.
    Board,
}
