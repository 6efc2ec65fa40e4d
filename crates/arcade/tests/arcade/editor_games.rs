//! What the editor does that is particular to each game.

use arcade::{
    GameId,
    editor::Mood,
    games::Scene,
    input::{Key, Mirror, Tool},
    text::{Language, Phrase},
};
use grid_core::{Direction, Pos};
use tetris::Piece;

use crate::test_app::{TestApp, say};

#[test]
fn onet_says_what_is_left_over_walled_in_or_mixed() {
    let mut arcade = TestApp::editing(GameId::Onet, None);
    arcade.paint("Any animal", &[(0, 0)]);
    assert_eq!(arcade.fault(), Some((say(Phrase::FaultOddTiles), vec![])));
    arcade.tool(Tool::Undo);

    for stone in [(2, 1), (1, 2), (3, 2), (2, 3)] {
        arcade.paint("Stone", &[stone]);
    }
    assert_eq!(arcade.fault(), Some((say(Phrase::FaultWalledIn), vec![(2, 2)])));
    (0..4).for_each(|_| arcade.tool(Tool::Undo));

    arcade.paint("Animal 3", &[(1, 1), (2, 1)]);
    assert_eq!(arcade.fault(), Some((say(Phrase::FaultMixedTiles), vec![(1, 1), (2, 1)])));
    arcade.tool(Tool::Clear);
    assert_eq!(arcade.fault(), Some((say(Phrase::FaultNoTiles), vec![])));
    arcade.paint("Animal 3", &[(1, 1), (2, 1)]);
    arcade.paint("Animal 1", &[(5, 5)]);
    assert_eq!(arcade.fault(), Some((say(Phrase::FaultNoTwin), vec![(5, 5)])));
    arcade.paint("Empty", &[(5, 5)]);

    arcade.tool(Tool::Play);
    arcade.wait_seconds(1);
    arcade.click(Pos::new(1, 1));
    arcade.click(Pos::new(2, 1));
    arcade.wait_for_page();
    assert_eq!(arcade.page().title, say(Phrase::YouWin));
    arcade.choose(&[Phrase::BackToEditor]);
    assert_eq!(arcade.cell(1, 1), "Animal 3");
}

#[test]
fn onet_turns_a_shape_into_a_deal_and_back() {
    let mut arcade = TestApp::editing(GameId::Onet, None);
    let blank = arcade.draft();
    assert_eq!(arcade.adjust("Animals", 1), "As painted");
    assert!(arcade.cell(1, 1).starts_with("Animal ") && arcade.fault().is_none());
    assert_eq!(arcade.adjust("Animals", 1), "Dealt anew");
    assert_eq!(arcade.draft(), blank);
    assert_eq!(arcade.adjust("Time", -2), "2:40");
    assert_eq!(arcade.adjust("Hints", 4), "Unlimited");
}

#[test]
fn blocks_plays_the_stack_the_queue_and_the_goal_that_were_set() {
    let mut arcade = TestApp::editing(GameId::Tetris, None);
    arcade.paint("Grey block", &[(0, 19), (9, 19)]);
    let status = arcade.editor().status(Language::English);
    assert_eq!((status.mood, status.cells.len()), (Mood::Doubtful, 10));
    arcade.paint("Empty", &[(3, 19), (6, 19)]);
    assert_eq!(arcade.adjust("Goal", 1), "Perfect clear");
    assert_eq!(arcade.adjust("Piece 1", 1), "I");
    assert_eq!(arcade.adjust("Height", -10), "10");
    assert_eq!((arcade.cell(0, 9), arcade.cell(3, 9)), ("Grey block".into(), "Empty".into()));

    arcade.tool(Tool::Play);
    arcade.wait_seconds(1);
    arcade.tap(Key::Space);
    arcade.wait_for_page();
    assert_eq!(arcade.page().title, say(Phrase::YouWin));
}

#[test]
fn blocks_mirrors_its_pieces_with_its_stack_and_is_never_upside_down() {
    let level = "queue = \"JS\"\nhold = \"L\"\ngrid = \"\"\"\nJ...\nJJJ.\n\"\"\"\n";
    let mut arcade = TestApp::editing(GameId::Tetris, Some(level));
    arcade.tool(Tool::Flip(Mirror::TopBottom));
    assert_eq!(arcade.draft(), level);
    arcade.tool(Tool::Flip(Mirror::LeftRight));
    let config = grid_core::level::parse::<tetris::Tetris>(&arcade.draft()).unwrap();
    assert_eq!(config.grid(), Some("...L\n.LLL\n"));
    assert_eq!(config.queue().unwrap().pieces(), [Piece::L, Piece::Z]);
    assert_eq!(config.hold(), Some(Piece::J));
}

#[test]
fn sushi_lays_jelly_and_locks_over_a_tile_and_asks_for_what_is_painted() {
    let mut arcade = TestApp::editing(GameId::Match3, None);
    let blank = arcade.draft();
    for brush in ["Sushi 2", "Striped down", "Jelly ×2", "Lock"] {
        arcade.paint(brush, &[(3, 3)]);
    }
    assert_eq!(arcade.cell(3, 3), "Striped down, Lock, Jelly ×2");
    assert!(arcade.draft().contains("B|!~~") && arcade.draft().contains("jelly = true"));
    arcade.paint("Any sushi", &[(3, 3)]);
    assert_eq!(arcade.draft(), blank);
}

#[test]
fn sushi_marks_a_chain_rice_at_the_bottom_and_a_kind_out_of_play() {
    let mut arcade = TestApp::editing(GameId::Match3, None);
    arcade.paint("Sushi 5", &[(1, 2), (3, 2)]);
    assert_eq!(arcade.fault(), Some((say(Phrase::FaultChain), vec![(1, 2), (2, 2), (3, 2)])));
    arcade.paint("Rice", &[(2, 2)]);
    assert_eq!(arcade.fault(), None);
    arcade.adjust("Collect sushi 5", 2);
    arcade.adjust("Kinds", -1);
    assert_eq!(arcade.fault(), Some((say(Phrase::FaultKindNotInPlay), vec![(1, 2), (3, 2)])));
    arcade.paint("Hole", &[(1, 2), (3, 2)]);
    arcade.paint("Rice", &[(0, 6)]);
    assert_eq!(arcade.fault(), Some((say(Phrase::FaultRiceAtBottom), vec![(0, 6)])));
    arcade.tool(Tool::Flip(Mirror::TopBottom));
    assert_eq!(arcade.fault(), None);
    assert_eq!(arcade.adjust("Score for 2 stars", 3), "1,500");
    assert_eq!(
        arcade.adjust("Score for 3 stars", -1),
        arcade.field("Score for 2 stars").dial.value
    );
}

#[test]
fn snake_has_one_start_and_carries_it_and_portals_along_a_drag() {
    let mut arcade = TestApp::editing(GameId::Snake, None);
    arcade.paint("Hedge", &[(5, 5)]);
    arcade.paint("Start going down", &[(5, 4), (5, 5), (5, 0)]);
    assert_eq!(
        [arcade.cell(4, 7), arcade.cell(5, 4), arcade.cell(5, 5)],
        ["Lawn", "Lawn", "Hedge"]
    );
    assert_eq!(arcade.fault(), Some((say(Phrase::FaultCrampedStart), vec![(5, 0)])));
    arcade.paint("Start going right", &[(3, 3)]);

    arcade.paint("Portal 1", &[(8, 8), (9, 9)]);
    assert_eq!(arcade.fault(), Some((say(Phrase::FaultLonePortal), vec![(9, 9)])));
    arcade.paint("Portal 1", &[(1, 9)]);
    arcade.tool(Tool::Flip(Mirror::LeftRight));
    arcade.tool(Tool::Play);
    let Scene::Snake(game, ..) = arcade.view().scene else { panic!("another game") };
    assert_eq!((game.head(), game.facing()), (Pos::new(10, 3), Direction::Left));
}
