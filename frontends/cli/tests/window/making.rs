//! A level, from the editor to its file.

use std::fs;

use arcade::{App, GameId, LevelSource, input::Target};
use grid_core::Pos;

use crate::{
    sandbox::{Sandbox, USUAL_SIZE},
    waiting::wait_for,
};

const MAP: &str = "# Mine\ngrid = \"\"\"\n......\n..>...\n......\n......\n\"\"\"\n";

#[test]
fn a_stroke_in_the_editor_reaches_the_file_that_was_named() {
    let sandbox = Sandbox::new();
    sandbox.write("map.toml", MAP);
    let window = sandbox.open("edit snake map.toml");
    let source = LevelSource { text: Some(MAP.into()), file: None };
    let layout =
        sandbox.layout(USUAL_SIZE, |app: &mut App| app.edit(GameId::Snake, source).unwrap());
    window.drag(&layout, Target::Cell(Pos::new(0, 0)), Target::Cell(Pos::new(2, 0)));

    let wanted = MAP.replacen("...", "###", 1);
    wait_for("the wall", || {
        fs::read_to_string(sandbox.path("map.toml")).ok().filter(|it| *it == wanted)
    });
    window.terminate();
}
