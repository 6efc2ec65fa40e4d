//! Faults that other snake games have shipped.

mod common;

use std::{collections::BTreeMap, time::Duration};

use common::{drawn, told, walk, with_food_at};
use snake::{
    Action, Config, Direction, Ending, Game, Illegal, Pos, Size, Snake, Status, TickAccumulator,
};

#[test]
fn two_quick_turns_make_a_u_turn_not_a_reversal() {
    let mut game = with_food_at(&drawn(".....\n..>.."), 4, 1);
    game.apply(Action::Turn(Direction::Up), &mut ()).unwrap();
    assert_eq!(game.apply(Action::Turn(Direction::Down), &mut ()), Err(Illegal::Reversal));
    game.apply(Action::Turn(Direction::Left), &mut ()).unwrap();
    while game.steps() < 2 {
        game.tick(&mut ());
    }
    assert_eq!(game.to_string(), ".<o..\n..o.*");
    assert_eq!(game.status(), Status::Playing);
}

#[test]
fn the_last_food_wins_and_does_not_hang() {
    let mut game = with_food_at(&drawn("..>.."), 3, 0);
    assert_eq!(told(&walk(&mut game, "R")).last().unwrap(), "food at [4, 0]");
    let events = walk(&mut game, "R");
    assert_eq!(told(&events), ["grew right [3, 0] [4, 0]", "ate 1 at [4, 0]", "won"]);
    assert_eq!((game.ending(), game.food()), (Some(Ending::FilledBoard), None));
    assert_eq!((game.status(), game.score()), (Status::Won, 2));
}

#[test]
fn reaching_the_target_is_a_win_not_game_over() {
    let mut game = with_food_at(&drawn("..>...").with_target(1), 3, 0);
    assert_eq!(told(&walk(&mut game, "R"))[2..], ["ate 1 at [3, 0]", "won"]);
    assert_eq!((game.status(), game.ending()), (Status::Won, Some(Ending::ReachedTarget)));
}

#[test]
fn a_snake_of_length_five_does_not_pass_through_itself() {
    let mut game = with_food_at(&drawn("......\n....>.").with_length(5), 0, 0);
    assert_eq!(told(&walk(&mut game, "ULD")), ["hit body at [3, 1]"]);
    assert_eq!(game.status(), Status::Lost);
}

#[test]
fn following_the_tail_does_not_kill() {
    let mut game = with_food_at(&drawn("....\n...>").with_length(4), 0, 0);
    walk(&mut game, &"ULDR".repeat(5));
    assert_eq!(game.to_string(), "*.oo\n..o>");
    assert_eq!(game.status(), Status::Playing);
}

#[test]
fn dying_removes_no_segment() {
    for (letters, crash) in [("RR", "hit wall at [7, 1]"), ("ULD", "hit body at [4, 1]")] {
        let mut game = with_food_at(&drawn(".......\n.....>.").with_length(6), 0, 0);
        let (safe, fatal) = letters.split_at(letters.len() - 1);
        walk(&mut game, safe);
        let before: Vec<Pos> = game.body().collect();
        assert_eq!(told(&walk(&mut game, fatal)), [crash]);
        assert_eq!(game.body().collect::<Vec<_>>(), before);
        assert_eq!(game.vacated(), None);
    }
}

#[test]
fn the_snake_stops_on_the_last_cell_before_each_wall() {
    for (letters, head, crash) in [
        ("R".repeat(15), (29, 15), "hit wall at [30, 15]"),
        ("D".repeat(15), (15, 29), "hit wall at [15, 30]"),
        ("U".repeat(16), (15, 0), "hit wall at [15, -1]"),
        (format!("U{}", "L".repeat(16)), (0, 14), "hit wall at [-1, 14]"),
    ] {
        let mut game = Snake::new(&Config::default(), 1).unwrap();
        assert_eq!(told(&walk(&mut game, &letters)), [crash]);
        assert_eq!(game.head(), head.into());
    }
}

/// Asserts by a chi-squared test that the samples fall evenly on so many cells.
fn assert_uniform(samples: impl Iterator<Item = Pos>, cells: usize) {
    let mut counts = BTreeMap::new();
    samples.for_each(|pos| *counts.entry(pos).or_insert(0.0) += 1.0);
    assert_eq!(counts.len(), cells);
    let expected = counts.values().sum::<f64>() / cells as f64;
    let chi_squared: f64 = counts.values().map(|count| (count - expected).powi(2) / expected).sum();
    let freedom = (cells - 1) as f64;
    assert!(chi_squared < freedom + 4.0 * (2.0 * freedom).sqrt(), "{chi_squared}: {counts:?}");
}

/// Where the next food appears after a step that eats, for many seeds.
fn next_foods(game: &Snake, letter: &str, samples: u64) -> impl Iterator<Item = Pos> {
    (0..samples).map(move |seed| {
        let mut game = game.clone();
        game.reseed(seed);
        walk(&mut game, letter);
        game.food().unwrap()
    })
}

#[test]
fn food_appears_evenly_on_every_free_cell_the_last_row_and_column_included() {
    let game = with_food_at(&Config::default(), 16, 15);
    assert_uniform(next_foods(&game, "R", 30_000), 900 - 4);
}

#[test]
fn food_does_not_favour_the_top_left_of_a_crowded_board() {
    use snake::{BestBot, Bot};

    let mut game = Snake::new(&Config::default().with_size(Size::new(12, 12)), 3).unwrap();
    let mut bot = BestBot::new(3);
    let mut before = game.clone();
    while game.length() < 144 - 10 {
        before.clone_from(&game);
        game.apply(bot.choose(&game).unwrap(), &mut ()).unwrap();
    }
    let letter = ["U", "R", "D", "L"][game.facing() as usize];
    assert_uniform(next_foods(&before, letter, 5_000), 10);
}

#[test]
fn the_speed_does_not_depend_on_the_frame_rate() {
    for frames_per_second in [20, 25, 50, 125, 1000] {
        let mut game = Snake::new(&Config::new(snake::Mode::Wrap), 1).unwrap();
        game.apply(Action::Turn(Direction::Right), &mut ()).unwrap();
        let mut clock = TickAccumulator::new();
        for _ in 0..14 * frames_per_second {
            for _ in 0..clock.advance(Duration::from_secs(1) / frames_per_second) {
                game.tick(&mut ());
            }
        }
        assert_eq!(game.steps(), 100, "14 s of 140 ms moves at {frames_per_second} frames/s");
    }
}
