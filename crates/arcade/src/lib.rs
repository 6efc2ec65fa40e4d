//! Internal to Grid Arcade: all that every frontend needs and none should own.

pub mod sound;

grid_core::named_enum! {
    /// One of the games in the catalogue.
    pub enum GameId: "game" { Onet = "onet", Tetris = "tetris", Match3 = "match3", Snake = "snake" }
}
