//! Numbered pairs and observations, against the public view.

use grid_core::{
    conformance::SpaceTwin,
    spaces::{Env, Layout},
};
use onet_path::{Action, CAMPAIGN, Config, Mode, Named, Onet, OnetSpace, Pos, Shift, Size};

fn part(game: &Onet, name: &str) -> Vec<u8> {
    let (board, cells) = (game.board(), game.board().size().positions());
    match name {
        "kinds" => cells.map(|pos| board.get(pos).map_or(0, |kind| kind.get())).collect(),
        "stones" => cells.map(|pos| board.is_stone(pos).into()).collect(),
        "shift" => Shift::ALL.iter().map(|&shift| (shift == game.shift()).into()).collect(),
        "stage" => vec![game.stage()],
        "time_left" => {
            let clock = game.time_left().zip(game.time_limit());
            vec![clock.map_or(255, |(left, limit)| (left.0 * 255).div_ceil(limit.0) as u8)]
        }
        "shuffles_left" => vec![game.shuffles_left().unwrap_or(255) as u8],
        "multiplier" => vec![game.streak().map_or(0, |streak| streak.multiplier() as u8)],
        _ => panic!("no part {name}"),
    }
}

#[test]
fn every_mode_and_level_matches_its_twin() {
    let zen = |width, height| Config::new(Mode::Zen).with_size(Size::new(width, height));
    let unusual = [
        zen(2, 1),
        zen(3, 4).with_later_shifts(&[Shift::Down, Shift::Inward]).with_streak(true),
        zen(6, 6).with_seconds(9).with_margin(false),
        zen(32, 16).with_kinds(255),
    ];
    let twin = SpaceTwin::of_steps(part);
    for config in Mode::ALL.iter().map(|&mode| Config::new(mode)).chain(unusual) {
        twin.check::<OnetSpace>(&config, 40);
    }
    for config in CAMPAIGN.numbers().filter_map(|number| CAMPAIGN.config(number)) {
        twin.check::<OnetSpace>(&config, 10);
    }
}

#[test]
fn a_pair_has_its_documented_number_either_way_round() {
    let config = Config::new(Mode::Zen).with_grid("A B\nB A\nC C");
    let env = Env::<OnetSpace>::new(&config, 1).unwrap();
    let (a, b) = (Pos::new(0, 2), Pos::new(1, 2));
    assert_eq!(env.action_count(), 15);
    assert_eq!([Action::Pair(a, b), Action::Pair(b, a)].map(|it| env.number(it)), [Some(14); 2]);
    let others = [Action::Shuffle, Action::Hint(a, b), Action::Pair(a, Pos::new(-1, 9))];
    assert_eq!(others.map(|it| env.number(it)), [None; 3]);
}

#[test]
fn the_layout_is_as_documented() {
    let config = Config::new(Mode::Marathon).with_size(Size::new(4, 3)).with_kinds(5);
    let expected = Layout::default()
        .codes("kinds", [3, 4], 5)
        .flags("stones", [3, 4])
        .flags("shift", [11])
        .amounts("stage", [1], 11)
        .amounts("time_left", [1], 255)
        .amounts("shuffles_left", [1], 255)
        .amounts("multiplier", [1], 10);
    assert_eq!(Env::<OnetSpace>::new(&config, 1).unwrap().layout(), expected);
}

#[test]
fn no_pair_has_a_number_once_the_time_is_up() {
    let mut env = Env::<OnetSpace>::new(&Config::default().with_grid("AA").with_seconds(1), 1);
    let env = env.as_mut().unwrap();
    let pair = env.action(0).unwrap();
    env.idle();
    let mut numbers = Vec::new();
    env.legal_numbers(&mut numbers);
    assert_eq!((env.action(0), env.number(pair), numbers), (None, None, vec![]));
}
