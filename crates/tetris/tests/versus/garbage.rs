//! Garbage given to a single game.

use tetris::{
    Action, Config, Ending, Event, Game, Garbage, GarbageError, Key, Mode, Piece, Placement,
    Rotation, Size, Tetris,
};

fn game_of(config: &Config) -> Tetris {
    Tetris::new(config, 1).unwrap()
}

fn zen_with(lots: &[Garbage]) -> Tetris {
    let mut game = game_of(&Config::new(Mode::Zen));
    lots.iter().for_each(|&lot| game.add_garbage(lot).unwrap());
    game
}

fn lot(rows: u32, hole: u8) -> Garbage {
    Garbage::new(rows).with_hole(hole)
}

/// The holes of the rows that rise after an action.
fn holes_after(game: &mut Tetris, action: Action) -> Vec<i16> {
    let mut events = Vec::new();
    game.apply(Action::ReleaseAll, &mut ()).unwrap();
    game.apply(action, &mut events).unwrap();
    let hole = |event| if let Event::GarbageRose { hole, .. } = event { Some(hole) } else { None };
    events.into_iter().filter_map(hole).collect()
}

fn drop_piece(game: &mut Tetris) -> Vec<i16> {
    holes_after(game, Action::Press(Key::HardDrop))
}

#[test]
fn eight_rows_rise_at_a_time_and_the_oldest_first() {
    let mut game = zen_with(&[lot(3, 1), lot(0, 5), lot(7, 9)]);
    assert_eq!((game.waiting_rows(), game.board().height()), (10, 0));
    assert_eq!(drop_piece(&mut game), [1, 1, 1, 9, 9, 9, 9, 9]);
    assert_eq!(game.waiting_garbage(), [lot(2, 9)]);
    assert_eq!([0, 7].map(|row| game.board().row_mask(row)), [0b01_1111_1111, 0b11_1111_1101]);
    game.set_most_rising(1);
    assert_eq!(drop_piece(&mut game), [9]);
}

#[test]
fn cancelling_takes_the_oldest_first_and_no_more_than_waits() {
    let mut game = zen_with(&[lot(2, 0), lot(3, 1), lot(1, 2)]);
    assert_eq!(game.cancel_garbage(3), 3);
    assert_eq!(game.waiting_garbage(), [lot(2, 1), lot(1, 2)]);
    assert_eq!(game.cancel_garbage(u32::MAX), 3);
    assert_eq!(game.waiting_garbage(), []);
}

#[test]
fn nothing_rises_after_a_piece_that_clears() {
    let config = Config::new(Mode::Zen).with_grid("XXXX....").with_queue("IO".parse().unwrap());
    let mut game = game_of(&config);
    game.add_garbage(lot(2, 3)).unwrap();
    let single = Action::Place(Placement::new(Piece::I, Rotation::Spawn, 4, 0));
    assert!(holes_after(&mut game, single).is_empty());
    assert_eq!(drop_piece(&mut game), [3, 3]);
}

#[test]
fn a_drawn_hole_is_unknown_until_it_rises_and_then_holds_for_its_whole_lot() {
    let game = zen_with(&[Garbage::new(10)]);
    assert_eq!(game.waiting_garbage()[0].hole(), None);
    let mut seen = [false; 10];
    for seed in 0..100 {
        let mut game = game.clone();
        game.reseed(seed);
        let first = drop_piece(&mut game);
        game.reseed(!seed);
        assert_eq!([first.clone(), drop_piece(&mut game)].concat(), [first[0]; 10]);
        seen[first[0] as usize] = true;
    }
    assert_eq!(seen, [true; 10]);
}

#[test]
fn a_full_meter_loses_no_row() {
    let game = zen_with(&[lot(2, 0); Garbage::MOST_WAITING + 5]);
    assert_eq!(game.waiting_garbage().len(), Garbage::MOST_WAITING);
    assert_eq!(game.waiting_rows() as usize, 2 * (Garbage::MOST_WAITING + 5));
    assert_eq!(zen_with(&[Garbage::new(u32::MAX); 30]).waiting_rows(), u32::MAX);
}

#[test]
fn garbage_never_pushes_a_cell_out_of_the_hidden_rows() {
    for height in [4, 20, 40] {
        let config = Config::new(Mode::Zen).with_size(Size::new(10, height));
        let mut game = game_of(&config.with_queue("OO".parse().unwrap()));
        game.set_most_rising(u8::MAX);
        game.add_garbage(Garbage::new(200)).unwrap();
        let risen = drop_piece(&mut game).len() as u32;
        assert_eq!(game.ending(), Some(Ending::BlockOut));
        assert_eq!(game.board().height(), height + Tetris::HIDDEN_ROWS);
        assert_eq!(game.blocks().count() as u32, 4 + 9 * risen);
        assert_eq!(risen + game.waiting_rows(), 200);
        assert_eq!(game.add_garbage(Garbage::new(1)), Err(GarbageError::GameOver));
    }
}

#[test]
fn garbage_that_does_not_fit_is_refused() {
    let refusal = |mode, lot| game_of(&Config::new(mode)).add_garbage(lot).unwrap_err().to_string();
    assert_eq!(refusal(Mode::Zen, lot(1, 10)), "a well 10 wide has no column 10; the first is 0");
    assert_eq!(refusal(Mode::Dig, lot(1, 0)), "dig makes its own garbage; choose another mode");
}

#[test]
fn the_checksum_and_the_hash_see_what_waits() {
    let games = [&[][..], &[lot(2, 0)], &[lot(2, 1)], &[lot(1, 0), lot(1, 0)]].map(zen_with);
    for (index, game) in games.iter().enumerate() {
        for other in &games[..index] {
            assert_ne!(game.checksum(), other.checksum());
            assert_ne!(game.position_hash(), other.position_hash());
        }
    }
}

#[test]
fn lots_beyond_the_most_join_the_last_and_share_its_hole() {
    let lots = Vec::from_iter((1..=26).map(|rows| lot(rows, rows as u8 % 10)));
    let expected = [&lots[..23], &[lot(24 + 25 + 26, 4)]].concat();
    assert_eq!(zen_with(&lots).waiting_garbage(), expected);
}

#[test]
fn a_hole_that_is_yet_to_be_drawn_sums_up_unlike_any_column() {
    let lots = [Garbage::new(1), Garbage::new(2), lot(1, 0), lot(1, 1), lot(2, 0)];
    let sums = std::collections::BTreeSet::from(lots.map(|lot| zen_with(&[lot]).checksum()));
    assert_eq!(sums.len(), lots.len());
}
