//! Numbered swaps and observations, against the public view.

use grid_core::{
    conformance::SpaceTwin,
    spaces::{Env, Layout},
};
use match3::{
    Action, Axis, Board, CAMPAIGN, Cell, Config, Game, Limit, Match3, Match3Space, Mode, Named,
    Pos, Size, Tile,
};

fn part(game: &Match3, name: &str) -> Vec<u8> {
    let cells = || game.size().positions().map(|pos| game.cell(pos).unwrap());
    let planes = |count: usize, is_set: &dyn Fn(usize, Cell) -> bool| {
        (0..count).flat_map(|plane| cells().map(move |cell| is_set(plane, cell).into())).collect()
    };
    let share = |part: u32, whole: u32| (u64::from(part) * 255).div_ceil(whole.into()) as u8;
    match (name, game.config().limit()) {
        ("kinds", _) => planes(game.config().kinds().into(), &|plane, cell| {
            cell.tile.and_then(Tile::kind).is_some_and(|kind| kind.index() == plane)
        }),
        ("specials", _) => planes(5, &|plane, cell| {
            matches!(
                (plane, cell.tile),
                (0, Some(Tile::Striped(_, Axis::Row)))
                    | (1, Some(Tile::Striped(_, Axis::Column)))
                    | (2, Some(Tile::Wrapped(_)))
                    | (3, Some(Tile::Bomb))
                    | (4, Some(Tile::Ingredient))
            )
        }),
        ("obstacles", _) => planes(4, &|plane, it| [it.hole, it.locked, it.wasabi, it.exit][plane]),
        ("crates", _) => cells().map(|cell| cell.crate_layers).collect(),
        ("jelly", _) => cells().map(|cell| cell.jelly_layers).collect(),
        ("goals", _) if game.goals().len() == 0 => vec![0],
        ("goals", _) => game.goals().map(|goal| share(goal.left(), goal.target)).collect(),
        ("moves_left", Some(Limit::Moves(limit))) => {
            vec![share(game.moves_left().unwrap().into(), limit.into())]
        }
        ("time_left", Some(Limit::Seconds(limit))) => {
            vec![share(game.time_left().unwrap().0, u32::from(limit) * 60)]
        }
        ("moves_left" | "time_left", _) => vec![255],
        _ => panic!("no part {name}"),
    }
}

#[test]
fn every_mode_and_level_matches_its_twin() {
    let zen = |size, kinds| Config::new(Mode::Zen).with_size(size).with_kinds(kinds);
    let unusual = [
        zen(Size::new(5, 11), 4),
        zen(Board::MAX_SIZE, 8),
        zen(Size::new(4, 4), 5).with_limit(Limit::Seconds(12)),
        zen(Size::new(4, 4), 5).with_limit(Limit::Seconds(10)),
    ];
    let twin = SpaceTwin::of_steps(part);
    for config in Mode::ALL.iter().map(|&mode| Config::new(mode)).chain(unusual) {
        twin.check::<Match3Space>(&config, 60);
    }
    for config in CAMPAIGN.numbers().filter_map(|number| CAMPAIGN.config(number)) {
        twin.check::<Match3Space>(&config, 15);
    }
}

#[test]
fn a_swap_has_a_number_for_each_way_that_has_its_own_outcome() {
    let config = Config::new(Mode::Zen).with_grid("A B A A\nC D B C\nD- C+ D B\nB A B C");
    let mut env = Env::<Match3Space>::new(&config, 1).unwrap();
    let swap = |from, to| Action::Swap(Pos::new(from, 0), Pos::new(to, 0));
    assert_eq!([swap(0, 1), swap(1, 0)].map(|it| env.number(it)), [Some(16); 2]);
    let (striped, wrapped) = (Pos::new(0, 2), Pos::new(1, 2));
    let both_ways = [Action::Swap(striped, wrapped), Action::Swap(wrapped, striped)];
    assert_eq!(both_ways.map(|it| env.number(it)), [Some(16 + 8), Some(48 + 9)]);
    assert_eq!([swap(0, 2), swap(0, -1), swap(i16::MAX, 0)].map(|it| env.number(it)), [None; 3]);
    env.idle();
    assert_eq!((env.episode().now(), env.game().steps()), (env.game().step_cost(), 0));
}

#[test]
fn the_layout_is_as_documented() {
    let config = Config::default().with_size(Size::new(5, 4)).with_kinds(3);
    let expected = Layout::default()
        .flags("kinds", [3, 4, 5])
        .flags("specials", [5, 4, 5])
        .flags("obstacles", [4, 4, 5])
        .amounts("crates", [4, 5], 3)
        .amounts("jelly", [4, 5], 2)
        .amounts("goals", [1], 255)
        .amounts("moves_left", [1], 255)
        .amounts("time_left", [1], 255);
    let env = Env::<Match3Space>::new(&config, 1).unwrap();
    assert_eq!((env.layout(), env.action_count()), (expected, 80));
}
