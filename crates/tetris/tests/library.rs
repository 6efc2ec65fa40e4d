//! What the author of a bot, an editor or a trainer builds on.

pub mod common;

use std::{
    collections::{HashMap, HashSet},
    hash::{BuildHasher, RandomState},
};

use common::{Player, board, puzzle, zen};
use tetris::{
    Action, BestBot, Block, Board, BoardBuilder, BoardError, Bot, ClearKind, Config, Event,
    FullRow, Game, Key::*, Mode, Named, Piece, Rotation, Streaks, Tetris, grid_core::Rng,
};

#[test]
fn masks_follow_every_cell_that_is_set_or_emptied() {
    let mut rng = Rng::new(1);
    for width in [4, 10, 16] {
        let mut board = Board::new(width).unwrap();
        for _ in 0..600 {
            let (column, row) = (rng.below(width.into()) as i8, rng.below(40) as i8);
            let block = (rng.below(3) > 0).then_some(Block::Garbage);
            board.set(column, row, block).unwrap();
            assert_eq!(board.block(column, row), block);
        }
        for (column, row) in (0..16).flat_map(|column| (0..64).map(move |row| (column, row))) {
            let is_filled = board.block(column, row).is_some();
            assert_eq!(board.row_mask(row) >> column & 1 == 1, is_filled);
            assert_eq!(board.column_mask(column) >> row & 1 == 1, is_filled);
        }
        let rows = (0..).zip(board.row_masks());
        let fill = |builder: BoardBuilder, (row, mask)| builder.with_row(row, mask, Block::Garbage);
        assert_eq!(rows.fold(BoardBuilder::new(width), fill).build().as_ref(), Ok(&board));
        assert_eq!((board.row_mask(-1), board.column_mask(-1)), (0, 0));
    }
}

#[test]
fn a_cell_off_the_board_is_refused() {
    let mut well = board("X...");
    for (column, row) in [(4, 0), (-1, 0), (0, -1), (0, 40)] {
        let error = well.set(column, row, Some(Block::Garbage)).unwrap_err();
        assert_eq!((error.column, error.row, &well), (column, row, &board("X...")));
    }
    let too_wide = BoardBuilder::new(4).with_row(2, 0b11_0000, Block::Garbage).build();
    assert!(too_wide.unwrap_err().to_string().starts_with("column 4, row 2 is off the board"));
    assert!(matches!(BoardBuilder::new(3).build(), Err(BoardError::Width { found: 3, .. })));
}

#[test]
fn a_mirror_swaps_sides_and_colours() {
    assert_eq!(board("J....\nSZLTX").mirrored(), board("....L\nXTJSZ"));
}

#[test]
fn a_config_gives_its_board_as_drawn() {
    assert_eq!(zen().with_grid("X...\nXXXX").board(), Ok(board("X...\nXXXX")));
    assert_eq!(zen().with_grid("X...").without_grid().board(), Ok(Board::default()));
}

/// Each position of a game by the bot, with the events that led to it.
fn marathon() -> Vec<(Tetris, Vec<Event>)> {
    let (mut game, mut bot) =
        (Tetris::new(&Config::new(Mode::Marathon), 1).unwrap(), BestBot::new(1));
    let step = || {
        let mut events = Vec::new();
        game.apply(bot.choose(&game)?, &mut events).unwrap();
        Some((game.clone(), events))
    };
    std::iter::from_fn(step).collect()
}

#[test]
fn streaks_score_a_clear_from_what_the_game_shows() {
    let (mut streaks, mut level, mut clears) = (Streaks::default(), 1, 0);
    for (game, events) in marathon() {
        for event in events {
            let Event::Cleared(clear) = event else { continue };
            let scored = streaks.score(clear.rows, clear.spin, clear.perfect, level);
            assert_eq!(scored, (Some(clear), game.streaks()));
            clears += 1;
        }
        (streaks, level) = (game.streaks(), game.level());
    }
    assert!(clears >= 38);
}

#[test]
fn events_come_back_from_json() {
    let events: Vec<Event> = marathon().into_iter().flat_map(|(_, events)| events).collect();
    let json = serde_json::to_string(&events).unwrap();
    assert_eq!(serde_json::from_str::<Vec<Event>>(&json).unwrap(), events);
    for written in
        [r#"{"row-cleared":{"y":"#, r#""back-to-back":true"#, r#"{"ended":"goal-reached"}"#]
    {
        assert!(json.contains(written), "{written}");
    }
    let too_long = serde_json::to_string(&[Block::Garbage; 17]).unwrap();
    assert!(serde_json::from_str::<FullRow>(&too_long).is_err());
}

#[test]
fn two_ways_to_a_position_hash_alike() {
    let place = |columns: [i8; 2]| {
        let mut player = Player::seeded(&puzzle("OOT"), 0);
        player.wait(columns[0] as u32).place(Rotation::Spawn, columns[0], 0);
        player.place(Rotation::Spawn, columns[1], 0).game.clone()
    };
    assert_eq!(place([0, 4]).position_hash(), place([4, 0]).position_hash());
    assert_ne!(place([0, 4]).checksum(), place([4, 0]).checksum());
    assert_eq!(board("TT..").shape_hash(), board("XX..").shape_hash());
}

#[test]
fn a_board_as_a_key_is_its_cells_and_their_colours() {
    let hasher = RandomState::new();
    let mut emptied = board("I...\nTT..");
    emptied.set(0, 1, None).unwrap();
    assert_eq!(hasher.hash_one(emptied), hasher.hash_one(board("TT..")));
    for other in ["TX..", "T.T.", "TT..\n....", "I...\nTT.."] {
        assert_ne!(hasher.hash_one(board(other)), hasher.hash_one(board("TT..")), "{other}");
    }
}

#[test]
fn the_hash_tells_apart_the_piece_the_hold_and_the_queue() {
    let hash =
        |config: Config, keys: &[_]| Player::seeded(&config, 0).tap(keys).game.position_hash();
    let mut hashes = vec![
        hash(puzzle("TTI"), &[]),
        hash(puzzle("TTI"), &[Left]),
        hash(puzzle("TTI"), &[Clockwise]),
        hash(puzzle("TTI"), &[Hold]),
        hash(puzzle("TI").with_hold(Piece::T), &[]),
        hash(puzzle("TI"), &[]),
        hash(puzzle("TIT"), &[]),
        hash(puzzle("TTII"), &[]),
        hash(puzzle("TIIIIIIIIIIO"), &[]),
        hash(puzzle("TIIIIIIIIIIS"), &[]),
    ];
    hashes.sort_unstable();
    hashes.dedup();
    assert_eq!(hashes.len(), 10);
}

#[test]
fn no_two_stacks_of_three_pieces_share_a_hash() {
    let mut games = vec![Tetris::new(&puzzle("TJLO").with_can_hold(false), 0).unwrap()];
    for _ in 0..3 {
        let next = |game: &Tetris| {
            let mut steps: Vec<Action> = Vec::new();
            game.legal_steps(&mut steps);
            let mut games = vec![game.clone(); steps.len()];
            games.iter_mut().zip(steps).for_each(|(game, step)| game.apply(step, &mut ()).unwrap());
            games
        };
        games = games.iter().flat_map(next).collect();
    }
    let mut stacks = HashMap::new();
    for board in games.iter().map(Tetris::board) {
        let masks: Vec<u16> = board.row_masks().collect();

        assert_eq!(stacks.entry(board.shape_hash()).or_insert(masks.clone()), &masks);
    }
    assert!(stacks.len() > 30_000);
}

#[test]
fn a_builder_lays_cells_rows_and_pieces_over_one_another() {
    let built = BoardBuilder::from(board(".....I"))
        .with_row(0, 0b00_1101, Block::Garbage)
        .with_piece(tetris::Placement::new(Piece::T, Rotation::Spawn, 0, 1))
        .with_block(3, 0, Block::Piece(Piece::S));
    assert_eq!(built.build(), Ok(board(".T....\nTTT...\nX.XS.I")));
    assert_eq!(board("J...\nXXXX\n.S..").without_full_rows(), board("J...\n.S.."));
}

#[test]
fn cells_are_written_from_the_floor_up_into_as_many_rows_as_fit() {
    let drawing = "X....\nXX.X.\n.XXXX\nX..XX\n..X..";
    let filled = Vec::from_iter(drawing.lines().flat_map(str::chars).map(|it| u8::from(it == 'X')));
    for length in 0..40 {
        let mut cells = vec![9; length];
        board(drawing).write_cells(&mut cells);
        let shown = &filled[25 - (length / 5 * 5).min(25)..];
        assert_eq!(cells, [&vec![0; length - shown.len()], shown].concat(), "{length} bytes");
    }
}

#[test]
fn every_colour_in_every_cell_hashes_apart() {
    let (hasher, symbols) = (RandomState::new(), ".XIOTSZJL".chars());
    let pairs = symbols.clone().flat_map(|a| symbols.clone().map(move |b| format!("..{a}{b}")));
    assert_eq!(HashSet::<u64>::from_iter(pairs.map(|it| hasher.hash_one(board(&it)))).len(), 81);
}

#[test]
fn the_hash_tells_apart_the_streaks() {
    // Each ends with an empty well and a T in play.
    let after = |rows: &str, queue, steps: &[(Rotation, i8)]| {
        let mut player = Player::seeded(&puzzle(queue).with_grid(rows), 0);
        steps.iter().for_each(|&(rotation, column)| _ = player.place(rotation, column, 0));
        assert_eq!((player.game.board().height(), player.upcoming()), (0, vec![Piece::T]));
        player.game.position_hash()
    };
    let (flat, upright) = ((Rotation::Spawn, 0), (Rotation::Right, 0));
    let hashes = [
        after("....", "T", &[]),
        after("....", "IT", &[flat]),
        after("....", "IIT", &[flat, flat]),
        after(&".XXX\n".repeat(4), "IT", &[upright]),
    ];
    assert_eq!(HashSet::from(hashes).len(), 4);
}

#[test]
fn each_kind_of_clear_has_its_rows_and_its_spin() {
    for &kind in ClearKind::ALL {
        let (clear, _) = Streaks::default().score(kind.rows(), kind.spin(), false, 1);
        assert_eq!(clear.map(|clear| clear.kind), Some(kind));
    }
    let (_, after_a_miss) = Streaks::new(3, true).score(0, tetris::Spin::None, false, 1);
    assert_eq!((after_a_miss.clears(), after_a_miss.is_back_to_back_ready()), (0, true));
}

#[test]
fn a_copy_takes_over_a_game_of_any_config() {
    let mut copy = Tetris::new(&zen(), 1).unwrap();
    for config in [puzzle("TIO").with_grid("X..."), puzzle("TIO").with_grid("X..."), zen()] {
        let game = Player::seeded(&config, 2).tap(&[HardDrop]).game.clone();
        copy.clone_from(&game);
        assert_eq!((copy.config(), copy.checksum()), (&config, game.checksum()));
    }
}
