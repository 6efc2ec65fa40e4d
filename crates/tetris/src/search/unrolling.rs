//! Ways to make the piece and its rotation constants. Every shape and kick is then one too, and
//! every move of a plane is a few shifts.

use grid_core::Named;

use crate::Piece;

/// A `for` loop that may be written out, which makes its variable a constant.
///
/// That happens if the constant after `if` says so, or else if the caller's plane `P` does.
macro_rules! unrolled {
    (for $($rest:tt)+) => {
        unrolled!(if P::IS_UNROLLED, for $($rest)+)
    };
    (if $is_on:expr, for $item:ident in ROTATIONS[..$count:expr] $body:block) => {
        unrolled!(if $is_on, for $item in ROTATIONS {
            if ($item as usize) < $count $body
        })
    };
    (if $is_on:expr, for $item:ident in ROTATIONS $body:block) => {{
        use $crate::Rotation::{Half, Left, Right, Spawn};
        unrolled!(if $is_on, for $item in [Spawn, Right, Half, Left] $body)
    }};
    (if $is_on:expr, for $item:ident in [$($value:expr),+] $body:block) => {
        if const { $is_on } {
            $({ let $item = $value; $body })+
        } else {
            for $item in [$($value),+] $body
        }
    };
}

/// Evaluates an expression of a [`WhichPiece`]. If the caller's plane `P` says so, it is compiled
/// once for each piece.
macro_rules! for_piece {
    ($which:ident = $piece:expr => $body:expr) => {
        for_piece!($which = $piece => $body, I O T S Z J L)
    };
    ($which:ident = $piece:expr => $body:expr, $($name:ident)+) => {
        if const { P::IS_UNROLLED } {
            use $crate::{Piece, search::unrolling::Known};
            match $piece {
                $(Piece::$name => {
                    let $which = Known::<{ Piece::$name as usize }>;
                    $body
                })+
            }
        } else {
            let $which = $piece;
            $body
        }
    };
}

pub(super) use {for_piece, unrolled};

/// A piece that may be known when the code is compiled.
pub(super) trait WhichPiece: Copy {
    /// Spares the other pieces a copy of the code for spins.
    const MAY_BE_T: bool;

    fn get(self) -> Piece;
}

impl WhichPiece for Piece {
    const MAY_BE_T: bool = true;

    #[inline(always)]
    fn get(self) -> Piece {
        self
    }
}

/// The piece of this index.
#[derive(Clone, Copy)]
pub(super) struct Known<const INDEX: usize>;

impl<const INDEX: usize> WhichPiece for Known<INDEX> {
    const MAY_BE_T: bool = INDEX == Piece::T as usize;

    #[inline(always)]
    fn get(self) -> Piece {
        const { Piece::ALL[INDEX] }
    }
}
