//! Any moment of a game as a level.

use arcade::{
    GameId,
    games::{AsLevel, Scene},
    play::{self, BotKind},
};
use grid_core::{Game, GameConfig, Named, RandomBot, Session, level};
use match3::Match3;
use onet_path::Onet;
use snake::{Action, Direction, Snake};
use tetris::Tetris;

/// Compares each of the first moments of a game with the start of the level that is made of it.
fn compare<G: AsLevel>(config: G::Config, is_random: bool, check: impl Fn(&G, &G)) {
    let mut session = Session::<G>::new(config, 1).unwrap();
    let (mut best, mut random) = (G::best_bot(1), RandomBot::new(1));
    for steps in 1..=40 {
        let text = level::to_text::<G>(&session.game().as_level()).unwrap();
        let config = level::parse::<G>(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!(config.level(), None);
        check(session.game(), &G::new(&config, 2).unwrap());
        if is_random { session.play(&mut random, steps) } else { session.play(&mut best, steps) }
            .unwrap();
        if session.game().status().is_over() {
            break;
        }
    }
}

fn campaign<G: AsLevel>() -> impl Iterator<Item = G::Config> {
    G::CAMPAIGN.numbers().filter_map(|number| G::CAMPAIGN.config(number))
}

#[test]
fn onet_keeps_its_tiles_stones_shift_and_clock() {
    let marathon = onet_path::Config::new(onet_path::Mode::Marathon);
    for config in campaign::<Onet>().chain([marathon.with_size(grid_core::Size::new(4, 4))]) {
        compare::<Onet>(config, true, |game, level| {
            assert_eq!((level.board(), level.shift()), (game.board(), game.shift()));
            assert_eq!((level.time_left(), level.stages()), (game.time_left(), 1));
            assert_eq!(level.shuffles_left(), game.shuffles_left());
        });
    }
}

#[test]
fn sushi_match_keeps_its_board_and_what_is_left_to_do() {
    let modes = match3::Mode::ALL.iter().map(|&mode| match3::Config::new(mode));
    for config in campaign::<Match3>().chain(modes) {
        compare::<Match3>(config, true, |game, level| {
            let to_do = |game: &Match3| -> Vec<_> {
                game.goals().filter(|it| !it.is_met()).map(|it| (it.goal, it.left())).collect()
            };
            let seconds = |game: &Match3| game.time_left().map(|left| left.secs_rounded_up());
            assert_eq!(level.view().to_string(), game.view().to_string());
            assert_eq!((to_do(level), level.moves_left()), (to_do(game), game.moves_left()));
            assert_eq!((seconds(level), level.config().stars()), (seconds(game), None));
        });
    }
}

#[test]
fn blocks_keeps_its_stack_its_pieces_and_its_goal() {
    let modes = tetris::Mode::ALL.iter().map(|&mode| tetris::Config::new(mode));
    for config in campaign::<Tetris>().chain(modes) {
        compare::<Tetris>(config, false, |game, level| {
            let pieces = |game: &Tetris| {
                let in_play = game.falling().map(|at| at.piece());
                in_play.iter().chain(game.previews()).copied().collect::<Vec<_>>()
            };
            assert!(pieces(level).iter().zip(pieces(game)).all(|(&a, b)| a == b));
            assert_eq!((level.board(), level.size()), (game.board(), game.size()));
            assert_eq!((level.hold(), level.pieces_left()), (game.hold(), game.pieces_left()));
            assert_eq!((level.rows_to_go(), level.level()), (game.rows_to_go(), game.level()));
        });
    }
}

#[test]
fn snake_keeps_its_map_its_head_and_the_rest_of_its_target() {
    for config in campaign::<Snake>() {
        compare::<Snake>(config, false, |game, level| {
            assert!(level.board().iter().eq(game.board().iter()));
            assert_eq!((level.head(), level.facing()), (game.head(), game.facing()));
            assert_eq!(level.target(), game.target().map(|all| all - game.score() as u32));
        });
    }
}

#[test]
fn a_bent_snake_is_as_long_as_fits_behind_its_head() {
    let config = snake::Config::default().with_length(4).with_grid("...>.\n.....\n.....");
    let mut game = Snake::new(&config, 1).unwrap();
    assert_eq!(game.as_level().length(), 4);
    game.apply(Action::Step(Direction::Down), &mut ()).unwrap();
    let level = game.as_level();
    assert_eq!((level.length(), level.grid()), (2, Some(".....\n...v.\n.....\n")));
}

#[test]
fn the_viewer_gives_the_moment_that_it_shows_until_the_game_is_over() {
    let setup = GameId::Onet.read_level("size = '4x4'").unwrap();
    let replay = (setup.simulator().play(1, BotKind::Best, 8).unwrap().replay)().unwrap();
    let mut viewer = play::watch(&replay).unwrap();
    viewer.seek(0.5);
    let config = level::parse::<Onet>(&viewer.level_text().unwrap()).unwrap();
    let Scene::Onet(shown, _) = viewer.scene() else { panic!("another game") };
    assert!(shown.tiles_left() < 16);
    assert_eq!(Onet::new(&config, 0).unwrap().board(), shown.board());
    viewer.seek(1.0);
    assert_eq!(viewer.level_text(), None);
}
