use arcade::{
    App, GameId, Platform,
    games::Scene,
    input::{Input, Key, TargetMap, Trigger},
    palette::ACCENT,
    play::Player,
    store::MemoryFiles,
};
use grid_core::Game;
use ratatui::{buffer::Buffer, layout::Rect};
use tetris::Tetris;

use super::well::BlocksPainter;
use crate::{
    board::Board,
    paint::{Canvas, CellGrid, Depth, Theme, Zoom},
};

fn marathon(player: Player) -> App {
    let mut app = App::new(Platform::repeatable(MemoryFiles::default(), 1), None);
    app.start(&*GameId::Tetris.preset("marathon").unwrap(), Some(1), player).unwrap();
    app
}

fn board(app: &App) -> BlocksPainter<'_> {
    let Scene::Tetris(game, presenter) = app.play_view().unwrap().scene else { panic!() };
    BlocksPainter { game, presenter }
}

/// Repeats `step` until something is so, and gives the well and its sides without colour.
fn screen_when(mut app: App, step: fn(&mut App), is_so: fn(&Tetris) -> bool) -> String {
    while !is_so(board(&app).game) {
        step(&mut app);
        app.update(std::time::Duration::from_millis(100));
    }
    let (mut screen, mut targets) = (Buffer::empty(Rect::new(0, 0, 48, 22)), TargetMap::default());
    let (settings, language) = (app.settings(), app.language());
    let theme = Theme { settings, language, accent: ACCENT, depth: Depth::None };
    let (mut canvas, board) = (Canvas::new(&mut screen, &mut targets, theme), board(&app));
    let grid = CellGrid::centred(canvas.area(), board.size(), Zoom::squares(2));
    board.draw(&mut canvas, grid);
    board.draw_sides(&mut canvas, grid);
    let rows = screen.content.chunks(48);
    rows.map(|row| String::from_iter(row.iter().map(|cell| cell.symbol())) + "\n").collect()
}

#[test]
fn a_feat_its_counter_and_a_new_level_are_named_beside_the_well() {
    let screen = screen_when(marathon(Player::Bot), |_| {}, |game| game.level() == 3);
    for words in ["Quad", "Back-to-back", "×4", "Level up!"] {
        assert!(screen.contains(words), "{words} is not in\n{screen}");
    }
}

#[test]
fn danger_and_the_cause_of_a_loss_need_no_colour() {
    let drop_piece = |app: &mut App| {
        app.input(Input::Press(Trigger::Key(Key::Space)));
        app.input(Input::Release(Trigger::Key(Key::Space)));
    };
    let signs = |is_so| {
        let screen = screen_when(marathon(Player::Person), drop_piece, is_so);
        [screen.contains('!'), screen.contains("XX")]
    };
    assert_eq!(signs(|game| game.steps() == 3), [false, false]);
    assert_eq!(signs(|game| game.status().is_over()), [true, true]);
}
