//! Each game, from its first move to the replay that it leaves.

use arcade::{
    App, GameId,
    input::{Control, Target, TargetMap},
    play::{Player, Setup},
    store::Folder,
};
use grid_core::{Direction, Game, Size, Status};
use match3::Match3;
use onet_path::Onet;
use snake::Snake;
use tetris::{Key, Tetris};

use crate::{
    sandbox::{Sandbox, USUAL_SIZE, actions},
    waiting::wait_for,
    window::Window,
};

pub fn starting(setup: &dyn Setup) -> impl FnOnce(&mut App) {
    |app| app.start(setup, Some(1), Player::Person).unwrap()
}

/// Clears a board that was dealt from seed 1, and returns the pairs that it clicked.
pub fn clear_onet(
    window: &Window<'_>,
    layout: &TargetMap,
    config: &onet_path::Config,
) -> Vec<onet_path::Action> {
    let pairs = Onet::new(config, 1).unwrap().solution().unwrap().to_vec();
    for &(a, b) in &pairs {
        window.click(layout, Target::Cell(a));
        window.click(layout, Target::Cell(b));
    }
    pairs.into_iter().map(|(a, b)| onet_path::Action::Pair(a, b)).collect()
}

#[test]
fn onet_is_won_by_clicks_that_land_where_they_look_at_another_size_and_scale() {
    let sandbox = Sandbox::new();
    sandbox.write("settings.toml", "[display]\nwindow = \"900x600\"\n");
    let window = sandbox
        .open_with(sandbox.program("play onet --seed 1").env("WINIT_X11_SCALE_FACTOR", "1.5"));
    let layout =
        sandbox.dense_layout([1350, 900], 1.5, starting(&*GameId::Onet.preset("classic").unwrap()));
    let clicked = clear_onet(&window, &layout, &onet_path::Config::default());

    let replay = wait_for("the replay", || sandbox.finished::<Onet>());
    assert_eq!(actions(&replay), clicked);
    assert_eq!((replay.header().status, replay.header().score), (Status::Won, 320));
}

#[test]
fn blocks_takes_every_fast_tap_in_order_until_the_well_is_full() {
    let sandbox = Sandbox::new();
    let window = sandbox.open("play tetris --seed 1");
    window.keys("Left Left Right Up z");
    let replay = wait_for("the well to fill", || {
        window.keys("--repeat 30 Down");
        sandbox.finished::<Tetris>()
    });

    let keys =
        [Key::Left, Key::Left, Key::Right, Key::Clockwise, Key::Anticlockwise, Key::SoftDrop];
    let taps = keys.map(|key| [tetris::Action::Press(key), tetris::Action::Release(key)]);
    assert_eq!(actions(&replay)[..12], *taps.as_flattened());
    assert_eq!(replay.header().status, Status::Lost);
}

#[test]
fn a_touch_control_in_a_phone_sized_window_is_held_for_as_long_as_the_mouse_is_down() {
    let sandbox = Sandbox::new();
    sandbox.write("settings.toml", "[display]\nwindow = \"320x568\"\n");
    let window = sandbox.open("play tetris --mode zen --seed 1");
    let layout = sandbox.layout([320, 568], starting(&*GameId::Tetris.preset("zen").unwrap()));
    let saved = |wanted: &[tetris::Action]| {
        wait_for("an autosave", || sandbox.suspended::<Tetris>().filter(|s| actions(s) == wanted));
    };
    let tap = [tetris::Action::Press(Key::Left), tetris::Action::Release(Key::Left)];
    window.press(&layout, Target::Control(Control::MoveLeft));
    saved(&tap[..1]);
    sandbox.x.xdotool("mousemove 0 0 mouseup 1");
    saved(&tap);
}

#[test]
fn sushi_is_swapped_by_a_drag_and_by_two_clicks() {
    const LEVEL: &str = "mode = \"classic\"\nmoves = 2\n";
    let sandbox = Sandbox::new();
    sandbox.write("short.toml", LEVEL);
    sandbox.write("settings.toml", "[display]\nwindow = \"800x600\"\nreduced-motion = true\n");
    let window = sandbox.open("play match3 --level short.toml --seed 1");
    let layout = sandbox.layout(USUAL_SIZE, starting(&*GameId::Match3.read_level(LEVEL).unwrap()));

    let mut game = Match3::new(&grid_core::level::parse::<Match3>(LEVEL).unwrap(), 1).unwrap();
    let mut swaps = Vec::new();
    for by_drag in [true, false] {
        let Some(swap @ match3::Action::Swap(a, b)) = game.suggest() else { panic!("no swap") };
        if !swaps.is_empty() {
            // An autosave shows that the game has run for longer than the last cascade.
            wait_for("an autosave", || {
                sandbox.suspended::<Match3>().filter(|save| actions(save) == swaps)
            });
        }
        window.wait_until_still();
        if by_drag {
            window.drag(&layout, Target::Cell(a), Target::Cell(b));
        } else {
            window.click(&layout, Target::Cell(a));
            window.click(&layout, Target::Cell(b));
        }
        game.apply(swap, &mut ()).unwrap();
        swaps.push(swap);
    }

    let replay = wait_for("the replay", || sandbox.finished::<Match3>());
    assert_eq!(actions(&replay), swaps);
    assert_eq!((replay.header().status, replay.header().score), (Status::Won, game.score()));
}

#[test]
fn snake_is_picked_from_the_menu_and_makes_a_u_turn() {
    const SNAKE_CARD: Target = Target::Item(3);
    let sandbox = Sandbox::new();
    let window = sandbox.open("");
    window.click(&sandbox.layout(USUAL_SIZE, |_| ()), SNAKE_CARD);
    // Classic, Play; then a reversal, which is ignored, and the U-turn.
    window.keys("Down Right Return Return Left w a");

    let replay = wait_for("the crash", || sandbox.finished::<Snake>());
    assert_eq!(actions(&replay), [Direction::Up, Direction::Left].map(snake::Action::Turn));
    let game = grid_core::Session::resume(&replay).unwrap().game().clone();
    assert_eq!(
        (game.status(), game.head().x, game.board().size()),
        (Status::Lost, 0, Size::new(17, 15))
    );

    // Play again, once the end screen is there to take the key.
    window.wait_until_still();
    window.keys("Return Up");
    wait_for("a second game", || {
        let games = sandbox.replays::<Snake>(Folder::Replays);
        games.into_iter().find(|game| game.header().seed != replay.header().seed)
    });
}
