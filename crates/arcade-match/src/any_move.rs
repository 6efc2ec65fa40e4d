use serde::{Deserialize, Serialize};

/// A move in any of the four games. Their moves have different names, so a file need not say whose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged, expecting = "this is not a move of any game")]
pub enum AnyMove {
    Tetris(tetris::Action),
    Snake(snake::Action),
    Onet(onet_path::Action),
    Match3(match3::Action),
}

macro_rules! moves {
    ($($game:ident($action:ty)),*) => {$(
        impl From<$action> for AnyMove {
            fn from(action: $action) -> Self {
                Self::$game(action)
            }
        }

        impl TryFrom<AnyMove> for $action {
            type Error = AnyMove;

            fn try_from(any: AnyMove) -> Result<Self, AnyMove> {
                if let AnyMove::$game(action) = any { Ok(action) } else { Err(any) }
            }
        }
    )*};
}

moves!(
    Tetris(tetris::Action),
    Snake(snake::Action),
    Onet(onet_path::Action),
    Match3(match3::Action)
);
