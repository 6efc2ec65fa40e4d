//! The editor, in what all games share: strokes, undo, storage, trying a draft, and the bots' test.

use arcade::{
    GameId, LevelSource,
    editor::{Outlook, Panel},
    input::{Button, Input, Key, Mirror, Step, Tab, Target, Tool, Trigger},
    store::{Files, Folder},
    text::{Language, Phrase},
};
use grid_core::{LevelNumber, Named, Pos, Rng, Size};

use crate::test_app::{TestApp, say};

const BY_HAND: &str = "# My garden
name = \"Lanes\"   # not final

target   = 12 # a dozen
grid = \"\"\"
    // the north
    . . . . . .
    . . . > . .
    // the south
    . . . . . .
    . . . . . .
\"\"\"

[bonus] # rare
every = 9
";

#[test]
fn a_drag_is_one_step_to_undo_and_to_redo_in_every_game() {
    for &game in GameId::ALL {
        let mut arcade = TestApp::editing(game, None);
        let (blank, before) = (arcade.draft(), arcade.cell(2, 0));
        assert_eq!(arcade.fault(), None, "{game}");
        arcade.click(Pos::new(0, 0));
        for (x, y) in [(3, 0), (3, -5), (i16::MIN, i16::MAX)] {
            arcade.app.input(Input::Drag(Target::Cell(Pos::new(x, y))));
        }
        let painted = arcade.draft();
        assert_ne!(arcade.cell(2, 0), before, "{game}: a quick hand leaves no gap");
        arcade.tool(Tool::Undo);
        assert_eq!(arcade.draft(), blank, "{game}");
        assert!(!arcade.editor().button(Tool::Undo, Language::English).is_enabled);
        arcade.tool(Tool::Redo);
        assert_eq!(arcade.draft(), painted, "{game}");
    }
}

#[test]
fn keys_and_a_gamepad_paint_erase_undo_and_play() {
    let keys = [Key::Space, Key::Right, Key::X, Key::Z, Key::Y, Key::E, Key::P].map(Trigger::Key);
    let buttons = {
        use Button::*;
        [South, Right, West, LeftTrigger, RightTrigger, RightBumper, Start].map(Trigger::Button)
    };
    for [paint, right, erase, undo, redo, next_brush, play] in [keys, buttons] {
        let mut arcade = TestApp::editing(GameId::Snake, None);
        let row = |arcade: &TestApp| [7, 8, 9, 10].map(|x| arcade.cell(x, 7) == "Hedge");
        arcade.app.input(Input::Press(paint));
        (0..2).for_each(|_| arcade.touch(right));
        arcade.app.input(Input::Release(paint));
        arcade.touch(erase);
        arcade.touch(right);
        assert_eq!(row(&arcade), [true, true, false, false]);
        arcade.touch(undo);
        assert_eq!(row(&arcade), [true, true, true, false]);
        arcade.touch(undo);
        assert_eq!(row(&arcade), [false; 4]);
        arcade.touch(redo);
        arcade.touch(next_brush);
        assert_eq!(arcade.editor().brush(Language::English).unwrap().1, "Lawn");
        arcade.touch(play);
        assert!(arcade.app.editor().is_none() && arcade.view().game == GameId::Snake);
    }
}

#[test]
fn symmetry_paints_the_images_of_a_stroke_and_the_right_button_erases() {
    let mut arcade = TestApp::editing(GameId::Snake, None);
    (0..3).for_each(|_| arcade.tool(Tool::Symmetry));
    arcade.paint("Hedge", &[(1, 2)]);
    let corners = |it: &TestApp| [(1, 2), (12, 2), (1, 11), (12, 11)].map(|(x, y)| it.cell(x, y));
    assert_eq!(corners(&arcade), ["Hedge"; 4]);
    arcade.tool(Tool::Symmetry);
    arcade.app.input(Input::Hover(Some(Target::Cell(Pos::new(12, 2)))));
    arcade.app.input(Input::RightClick);
    assert_eq!(corners(&arcade), ["Hedge", "Lawn", "Hedge", "Hedge"]);
}

#[test]
fn a_close_up_paints_only_what_it_shows_and_follows_the_keys() {
    let mut arcade = TestApp::editing(GameId::Tetris, None);
    let top_row = |arcade: &TestApp| arcade.editor().close_up().map(|part| part.corner.y);
    arcade.tool(Tool::Zoom);
    assert_eq!(top_row(&arcade), Some(9));
    arcade.paint("Grey block", &[(0, 19), (0, 5)]);
    assert_eq!([arcade.cell(0, 9), arcade.cell(0, 8)], ["Grey block", "Empty"]);
    arcade.tap(Key::Up);
    assert_eq!(top_row(&arcade), Some(0));
    arcade.tool(Tool::Zoom);
    assert_eq!(top_row(&arcade), None);
}

#[test]
fn a_level_written_by_hand_keeps_its_comments_and_its_layout() {
    let saved_on_windows = format!("\u{feff}{}", BY_HAND.replace('\n', "\r\n"));
    for text in [BY_HAND, &saved_on_windows] {
        let mut arcade = TestApp::editing(GameId::Snake, Some(text));
        arcade.paint("Hedge", &[(0, 3), (1, 3)]);
        arcade.adjust("Apples to eat", 1);
        arcade.tool(Tool::Name);
        arcade.app.set_text("Hẻm \"nhỏ\"");
        arcade.tap(Key::Enter);
        assert_eq!(arcade.editor().name(), Some("Hẻm \"nhỏ\""));
        let expected = (BY_HAND.replace("= 12", "= 13").replace("\"Lanes\"", "'Hẻm \"nhỏ\"'"))
            .replace(". . . . . .\n\"", "# # . . . .\n\"");
        assert_eq!(arcade.stored(Folder::Levels), [expected]);
    }
}

#[test]
fn a_draft_that_cannot_be_played_survives_a_crash_and_reopens_whole() {
    let mut arcade = TestApp::editing(GameId::Snake, None);
    arcade.wait_seconds(1);
    assert!(arcade.stored(Folder::Levels).is_empty(), "looking at a level keeps no copy");
    arcade.paint("Portal 2", &[(1, 1), (2, 2)]);
    arcade.wait_until(|arcade| !arcade.app.is_moving());
    arcade.tool(Tool::Play);
    assert!(arcade.editor().refusal().is_some());

    let mut after_crash = arcade.second_copy();
    let [text] = &after_crash.stored(Folder::Levels)[..] else { panic!("not one level") };
    assert_eq!(*text, arcade.draft());
    let source =
        LevelSource { text: Some(text.clone()), file: arcade.files.list(Folder::Levels).pop() };
    after_crash.app.edit(GameId::Snake, source).unwrap();
    assert_eq!(after_crash.fault(), Some((say(Phrase::FaultLonePortal), vec![(2, 2)])));
    after_crash.paint("Portal 2", &[(5, 5)]);
    assert_eq!(after_crash.stored(Folder::Levels), [after_crash.draft()]);
}

#[test]
fn the_end_of_a_drag_is_stored_however_the_editor_is_left() {
    let ways: [fn(TestApp); 3] = [
        |mut arcade| arcade.tap(Key::Escape),
        |mut arcade| arcade.app.input(Input::Interrupt),
        |arcade| _ = arcade.app.close(),
    ];
    for leave in ways {
        let mut arcade = TestApp::editing(GameId::Match3, None);
        arcade.paint("Jelly", &[(0, 0), (1, 0), (2, 0)]);
        let (draft, other) = (arcade.draft(), arcade.second_copy());
        leave(arcade);
        assert_eq!(other.stored(Folder::Levels), [draft]);
    }
}

#[test]
fn a_try_of_the_draft_comes_back_to_it_and_leaves_no_saved_game() {
    let mut arcade = TestApp::editing(GameId::Tetris, None);
    arcade.paint("Grey block", &[(0, 19)]);
    let draft = arcade.draft();
    arcade.tool(Tool::Play);
    arcade.tap(Key::Space);
    arcade.wait_seconds(4);
    arcade.tap(Key::Escape);
    arcade.choose(&[Phrase::BackToEditor]);
    assert_eq!(arcade.draft(), draft);
    assert!(arcade.stored(Folder::Saves).is_empty());
    arcade.tool(Tool::Undo);
    assert_eq!(arcade.cell(0, 19), "Empty");
}

#[test]
fn every_built_in_level_opens_as_a_copy_and_comes_back_from_a_mirror() {
    for &game in GameId::ALL {
        for level in game.levels() {
            let mut arcade = TestApp::editing(game, game.level_file(level));
            assert_eq!(arcade.fault(), None, "{game} {level}");
            assert_eq!(game.read_level(&arcade.draft()).unwrap().level(), None);
            assert!(!arcade.draft().lines().any(|line| line.starts_with("level =")));
            let cells = |it: &TestApp| {
                Vec::from_iter(it.editor().size().positions().map(|pos| it.cell(pos.x, pos.y)))
            };
            let before = cells(&arcade);
            (0..2).for_each(|_| arcade.tool(Tool::Flip(Mirror::LeftRight)));
            assert_eq!((cells(&arcade), arcade.fault()), (before, None), "{game} {level}");
        }
    }
}

#[test]
fn a_text_that_is_no_level_is_refused_with_its_line() {
    let mut arcade = TestApp::new();
    for (text, line) in [("target = 3\ntarget = 4", 2), ("\n\ngrid = '..Q.'", 3), ("moves = 3", 1)]
    {
        let source = LevelSource { text: Some(text.into()), file: None };
        assert_eq!(arcade.app.edit(GameId::Snake, source).unwrap_err().line(), Some(line));
    }
    assert!(arcade.app.editor().is_none());
    let mut arcade = TestApp::editing(GameId::Snake, Some("length = 99"));
    assert!(arcade.fault().unwrap().0.contains("`length` is 99"));
    assert_eq!(arcade.adjust("Length at the start", -1), "32");
}

#[test]
fn the_bots_test_a_draft_with_progress_and_their_proposal_is_one_step() {
    let mut arcade =
        TestApp::editing(GameId::Match3, GameId::Match3.level_file(LevelNumber::FIRST));
    arcade.adjust("Moves", 15);
    let before = arcade.draft();
    arcade.tool(Tool::Tab(Tab::Test));
    let mut shares = vec![];
    while let Outlook::Working(share) = arcade.report().outlook {
        assert!(arcade.app.is_moving());
        shares.push(share);
        arcade.wait_frames(1);
    }
    assert!(shares.is_sorted() && shares.last() > shares.first(), "{shares:?}");
    let report = arcade.report();
    assert_eq!((report.outlook, report.difficulty), (Outlook::Good, Some((1, "Easy"))));

    arcade.tool(Tool::Apply);
    assert!(matches!(arcade.report().outlook, Outlook::Working(_)), "it is tested anew");
    let moves = arcade.field("Moves").dial.value;
    assert!(report.proposal.unwrap().contains(&format!("Moves: {moves}")) && moves != "33");
    arcade.tool(Tool::Undo);
    assert_eq!(arcade.draft(), before);
}

#[test]
fn every_blank_level_can_be_won_and_a_deadlock_cannot() {
    let deadlock = "shuffles = 0\ngrid = \"ABCC\\nBADD\"";
    let blanks = GameId::ALL.iter().map(|&game| (game, None, Outlook::Good));
    for (game, text, outlook) in blanks.chain([(GameId::Onet, Some(deadlock), Outlook::Bad)]) {
        let mut arcade = TestApp::editing(game, text);
        arcade.tool(Tool::Tab(Tab::Test));
        arcade.wait_until(|arcade| !arcade.app.is_moving());
        assert_eq!(arcade.report().outlook, outlook, "{game}: {:?}", arcade.report());
    }
}

/// Whatever is pressed, each fault is in the player's language, and undo leads all the way back.
#[test]
fn any_run_of_tools_and_strokes_can_be_undone() {
    for (seed, &game) in (0..8).zip(GameId::ALL.iter().cycle()) {
        let (mut arcade, mut rng) = (TestApp::editing(game, None), Rng::new(seed));
        let blank = arcade.draft();
        for _ in 0..150 {
            arcade.tool(Tool::Tab(*rng.choose(&[Tab::Paint, Tab::Board, Tab::Goals]).unwrap()));
            let mut tools =
                vec![Tool::Undo, Tool::Redo, Tool::Brush(99), Tool::Field(99, Step::Back)];
            match arcade.editor().panel(Language::English) {
                Panel::Palette(brushes) => tools.extend(brushes.iter().map(|it| it.tool)),
                Panel::Rows(rows) => {
                    tools.extend(rows.iter().flat_map(|it| it.buttons()).map(|it| it.tool))
                }
                Panel::Test(_) => {}
            }
            arcade.tool(*rng.choose(&tools).unwrap());
            let Size { width, height } = arcade.editor().size();
            let cells = Vec::from_iter(Size::new(width + 1, height + 1).positions());
            arcade.click(*rng.choose(&cells).unwrap());
            arcade.app.input(Input::Drag(Target::Cell(*rng.choose(&cells).unwrap())));
            let status = arcade.editor().status(Language::English);
            assert!(!status.is_long, "{game}: {}\n{}", status.headline, arcade.draft());
        }
        while arcade.editor().button(Tool::Undo, Language::English).is_enabled {
            arcade.tool(Tool::Undo);
        }
        assert_eq!(arcade.draft(), blank, "{game}");
    }
}
