//! Blocks training: undo and redo, the finesse trainer, sprints, and what the viewer shows.

use arcade::{
    GameId,
    games::{Scene, blocks::BlocksPresenter},
    input::{Button, Control, Input, Key, Step, Target, Trigger, ViewerButton},
    play,
    store::Folder,
    text::Phrase,
};
use grid_core::{Game, Pos};

use crate::test_app::{TestApp, level, mode, say};

impl TestApp {
    pub fn blocks_presenter(&self) -> &BlocksPresenter {
        let Scene::Tetris(_, presenter) = self.view().scene else { panic!("not Blocks") };
        presenter
    }

    pub fn tap_all(&mut self, keys: &[Key]) {
        for &key in keys {
            self.tap(key);
            self.wait_frames(2);
        }
    }

    pub fn callout(&self) -> Vec<String> {
        self.view().hud.callout.map(|callout| callout.what.lines).unwrap_or_default()
    }

    #[track_caller]
    pub fn figure(&self, label: Phrase) -> String {
        let mut stats = self.view().hud.stats.into_iter();
        stats.find(|stat| stat.label == say(label)).expect("the figure is shown").value
    }

    /// The cells on which the falling piece would land.
    pub fn landing(&self) -> Option<[Pos; 4]> {
        Some(self.tetris().cells_of(self.tetris().ghost()?))
    }

    /// The stack, and the pieces in play, in hold and to come.
    fn stack_and_pieces(&self) -> String {
        let game = self.tetris();
        format!(
            "{}{:?}",
            game.board(),
            (game.falling().map(|at| at.piece()), game.hold(), game.previews(), game.score())
        )
    }
}

const FOUR_TAPS_LEFT: [Key; 5] = [Key::Left, Key::Left, Key::Left, Key::Left, Key::Space];

fn squares_in(mode: &str) -> TestApp {
    TestApp::playing(&level(
        GameId::Tetris,
        &format!("mode = '{mode}'\nqueue = 'OOO'\nthen-bags = true"),
    ))
}

#[test]
fn redo_retraces_every_undo_and_the_save_verifies() {
    let mut arcade = TestApp::playing(&mode(GameId::Tetris, "zen"));
    let mut positions = vec![arcade.stack_and_pieces()];
    for piece in 0..12 {
        // One piece is left to fall and lock by itself.
        match piece {
            5 => arcade.wait_until(|it| it.tetris().steps() == 6),
            _ => arcade.drop_piece(),
        }
        positions.push(arcade.stack_and_pieces());
        arcade.wait_frames(7);
    }
    for position in positions.iter().rev().skip(1) {
        arcade.tap(Key::U);
        assert_eq!(arcade.stack_and_pieces(), *position);
    }
    for (index, position) in positions.iter().enumerate().skip(1) {
        // What the player tries meanwhile is forgotten.
        arcade.tap_all(&[Key::Left, Key::C]);
        match index % 3 {
            0 => arcade.tap(Key::Y),
            1 => arcade.touch(Trigger::Button(Button::RightTrigger)),
            _ => arcade.app.input(Input::Click(Target::Control(Control::Redo))),
        }
        assert_eq!(arcade.stack_and_pieces(), *position);
    }
    arcade.tap(Key::Y);
    assert_eq!(arcade.stack_and_pieces(), positions[12]);

    let arcade = arcade.reopen();
    let saved = play::resume(&arcade.stored(Folder::Saves)[0]).unwrap();
    assert!(saved.header().assists.undo && saved.outcome().assisted);
    assert!(positions[12].starts_with(&saved.drawing()));
}

#[test]
fn a_piece_waits_after_an_undo_and_a_new_drop_ends_redo() {
    let mut arcade = TestApp::playing(&mode(GameId::Tetris, "zen"));
    arcade.make_moves(3);
    arcade.tap_all(&[Key::U, Key::U]);
    let waiting = arcade.tetris().falling();
    arcade.wait_seconds(60);
    assert_eq!(arcade.tetris().falling(), waiting);

    arcade.tap(Key::Space);
    let position = arcade.stack_and_pieces();
    arcade.tap(Key::Y);
    assert_eq!(arcade.stack_and_pieces(), position);
    arcade.wait_until(|it| it.tetris().steps() == 3);
}

#[test]
fn a_ranked_game_has_neither_undo_nor_redo() {
    for name in ["marathon", "sprint", "sprint-20", "sprint-40", "sprint-100", "ultra", "dig"] {
        let mut arcade = TestApp::playing(&mode(GameId::Tetris, name));
        arcade.make_moves(2);
        arcade.tap(Key::U);
        assert_eq!(arcade.tetris().steps(), 2, "{name}");
        let labels = Vec::from_iter(arcade.view().legend.into_iter().map(|line| line.label));
        assert!(!labels.iter().any(|it| it == say(Phrase::Undo) || it == say(Phrase::Redo)));
    }
}

#[test]
fn the_trainer_shows_the_shortest_keys_and_offers_the_piece_again() {
    let mut arcade = squares_in("finesse");
    let start = arcade.tetris().falling();
    arcade.tap_all(&FOUR_TAPS_LEFT);
    arcade.wait_seconds(30);
    assert_eq!((arcade.tetris().falling(), arcade.tetris().steps()), (start, 0));
    assert_eq!(arcade.callout(), ["One key would do, not 4", "To left wall"]);
    assert_eq!(arcade.figure(Phrase::FinesseAccuracy), "0%");

    arcade.press(Key::Left);
    arcade.wait_seconds(1);
    arcade.release(Key::Left);
    assert_eq!(arcade.blocks_presenter().target(arcade.tetris()), arcade.landing());
    arcade.tap(Key::Space);
    assert_eq!((arcade.tetris().steps(), arcade.callout()), (1, vec![]));
    assert_eq!(arcade.blocks_presenter().target(arcade.tetris()), None);
    assert_eq!(arcade.figure(Phrase::FinesseAccuracy), "50%");

    arcade.tap_all(&[Key::Left, Key::Right, Key::Space]);
    assert_eq!(arcade.callout(), ["No key was needed, and you used 2", "Just drop it"]);
    arcade.tap(Key::Escape);
    arcade.choose(&[Phrase::FinishGame]);
    assert_eq!(arcade.fact(Phrase::FinesseFaults), Some("2"));
    assert_eq!(arcade.page().facts[0].value, "33%");
    assert_eq!(arcade.records(GameId::Tetris).categories().count(), 0);
    play::resume(&arcade.stored(Folder::Replays)[0]).unwrap();
}

#[test]
fn a_sprint_counts_pieces_keys_and_faults_and_does_not_lecture() {
    let mut arcade = squares_in("sprint-20");
    arcade.wait_seconds(3);
    arcade.tap_all(&FOUR_TAPS_LEFT);
    arcade.tap_all(&[Key::Right, Key::Space]);
    let figures = [Phrase::Pieces, Phrase::KeysPerPiece, Phrase::FinesseFaults];
    assert_eq!(figures.map(|label| arcade.figure(label)), ["2", "3.50", "1"]);
    assert_eq!(arcade.callout(), [""; 0]);
}

#[test]
fn the_sprint_card_offers_each_length_with_a_table_of_its_own() {
    let mut arcade = TestApp::new();
    arcade.choose(&[Phrase::Blocks]);
    assert!(!arcade.offers(Phrase::Sprint20));
    arcade.choose(&[Phrase::Sprint]);
    let races = [(); 5].map(|()| {
        arcade.app.input(Input::Click(Target::Arrow(1, Step::Forward)));
        arcade.page().items[1].value.clone()
    });
    assert_eq!(races, ["20 rows", "40 rows", "100 rows", "40 rows, speeding up", "20 rows"]);
    arcade.choose(&[Phrase::Play]);
    assert_eq!(arcade.figure(Phrase::BlocksRowsLeft), "20");
    arcade.play_to_the_end();
    assert_eq!(arcade.page().title, say(Phrase::YouWin));

    let records = arcade.records(GameId::Tetris);
    let tables = Vec::from_iter(records.categories().map(|it| (&*it.mode, it.options.len())));
    assert_eq!(tables, [("sprint-20", 0)]);
    assert!(mode(GameId::Tetris, "sprint").category().options.is_empty());
    let mut arcade = arcade.reopen();
    arcade.choose(&[Phrase::Blocks]);
    assert_eq!(arcade.item(Phrase::Play).detail, "Sprint 20");
}

#[test]
fn the_viewer_lights_the_keys_marks_each_fault_and_gives_its_cure() {
    let mut arcade = squares_in("zen");
    assert_eq!(arcade.blocks_presenter().keys_shown(arcade.tetris()), []);
    arcade.wait_seconds(1);
    arcade.tap_all(&FOUR_TAPS_LEFT);
    arcade.wait_frames(50);
    arcade.tap_all(&[Key::Right, Key::Space]);
    arcade.wait_frames(116);
    arcade.tap(Key::Escape);
    arcade.choose(&[Phrase::FinishGame, Phrase::WatchReplay]);
    assert_eq!(arcade.view().faults, [68.0 / 240.0]);

    let lit = |arcade: &TestApp| {
        let keys = arcade.blocks_presenter().keys_shown(arcade.tetris());
        Vec::from_iter(keys.into_iter().filter_map(|(control, is_lit)| is_lit.then_some(control)))
    };
    assert_eq!(lit(&arcade), []);
    arcade.wait_frames(62);
    assert_eq!(lit(&arcade), [Control::MoveLeft]);
    arcade.wait_frames(30);
    assert_eq!(lit(&arcade), []);
    assert_eq!(arcade.callout(), ["One key would do, not 4", "To left wall"]);

    arcade.tap(Key::Home);
    assert_eq!(arcade.callout(), [""; 0]);
    arcade.app.input(Input::Click(Target::Viewer(ViewerButton::SingleStep)));
    arcade.wait_seconds(10);
    assert_eq!(arcade.callout().len(), 2, "it stays while the replay stands");
}
