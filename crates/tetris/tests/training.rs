//! The options and figures of a player who practises.

pub mod common;

use common::{Player, puzzle, zen, zen_with};
use tetris::{
    Action, BestBot, Config, Game, Handling, Illegal, Key::*, Millis, Mode, Named, Piece,
    Placement, Rotation, Session, Size, Status, Stroke, Tetris,
};

#[test]
fn each_sprint_ends_at_its_rows() {
    for (mode, rows) in [(Mode::Sprint20, 20), (Mode::Sprint40, 40), (Mode::Sprint100, 100)] {
        let mut session = Session::<Tetris>::new(Config::new(mode), 1).unwrap();
        session.play(&mut BestBot::new(1), 1_000).unwrap();
        assert_eq!(session.game().status(), Status::Won);
        assert!(mode.is_race() && (rows..rows + 4).contains(&session.game().rows_cleared()));
    }
}

#[test]
fn a_turn_or_a_new_piece_holds_back_a_charged_repeat() {
    let ticks_to_shift = |cut, key| {
        let handling = Handling::new().with_repeat_rate(Millis(0)).with_repeat_cut(Millis(cut));
        let mut player = Player::seeded(&puzzle("III").with_handling(handling), 0);
        player.tap(&[Clockwise, SoftDrop]).press(Left).wait(30).tap(&[Anticlockwise]).wait(30);
        let column = player.tap(&[key]).at().0;
        (1..60).find(|_| player.wait(1).at().0 != column)
    };
    for key in [Clockwise, HardDrop, Hold] {
        assert_eq!([0, 100].map(|cut| ticks_to_shift(cut, key)), [Some(1), Some(6)], "{key}");
    }
}

#[test]
fn the_cut_never_shortens_the_delay() {
    let mut player = Player::new(&zen_with(Handling::new().with_repeat_cut(Millis(20))), "O");
    assert_eq!(player.press(Left).tap(&[Clockwise]).wait(8).at().0, 3);
    assert_eq!(player.wait(1).at().0, 2);
}

#[test]
fn a_firm_drop_lands_the_piece_and_leaves_it_its_lock_delay() {
    let mut player = Player::new(&zen_with(Handling::new().with_firm_drop(true)), "O");
    assert_eq!(player.act(Action::FirmDrop).story(), ["sank [4, -1] to [4, 18]"]);
    assert_eq!((player.game.score(), player.ticks_to_lock(|_, _| ())), (19, 30));

    let refused = Player::seeded(&zen(), 0).game.apply(Action::FirmDrop, &mut ());
    assert_eq!(refused, Err(Illegal::FirmDropOff));
}

#[test]
fn fewer_previews_hide_pieces_and_change_none() {
    let mut all = Player::seeded(&zen(), 5);
    all.tap(&[Hold, HardDrop, HardDrop]);
    for shown in Handling::PREVIEWS {
        let mut player = Player::seeded(&zen_with(Handling::new().with_previews(shown)), 5);
        player.tap(&[Hold, HardDrop, HardDrop]);
        assert_eq!(player.game.previews(), &all.game.previews()[..shown.into()]);
        assert_eq!(player.game.checksum(), all.game.checksum());
    }
}

#[test]
fn the_shortest_keys_bring_every_piece_to_every_place_without_a_fault() {
    for (&piece, width) in Piece::ALL.iter().flat_map(|piece| [4, 10, 16].map(|w| (piece, w))) {
        let config = puzzle(&piece.name().repeat(2)).with_size(Size::new(width, 20));
        let start = Player::seeded(&config, 0);
        for target in start.game.search().placements(start.game.board(), piece) {
            let (mut player, keys) = (start.clone(), start.game.shortest_keys(target).unwrap());
            for &stroke in &keys {
                match stroke {
                    Stroke::ToWall(key) => player.press(key).wait(60).release(key),
                    Stroke::Tap(key) => player.tap(&[key]),
                    _ => panic!("{stroke:?}"),
                };
            }
            let mut boards = [start.game.board().clone(), start.game.board().clone()];
            let finesse = player.tap(&[HardDrop]).game.last_finesse().unwrap();
            boards[0].place(target).unwrap();
            boards[1].place(finesse.placement()).unwrap();
            assert_eq!(boards[0], boards[1]);
            assert_eq!((finesse.fewest(), finesse.is_fault()), (Some(keys.len() as u32), false));
            assert!(width != 10 || keys.len() <= 3, "{target:?} takes {keys:?}");
        }
    }
}

#[test]
fn a_fault_tells_what_would_have_done() {
    let mut player = Player::seeded(&puzzle("TT"), 0);
    assert_eq!((player.game.last_finesse(), player.game.keys_per_piece()), (None, 0.0));
    let finesse = player.tap(&[Clockwise; 3]).tap(&[HardDrop]).game.last_finesse().unwrap();
    assert_eq!((finesse.pressed(), finesse.is_fault()), (3, true));
    assert_eq!(finesse.shortest_keys(), Some(vec![Stroke::Tap(Anticlockwise)]));
    assert_eq!(player.tap(&[HardDrop]).game.keys_per_piece(), 2.5);
}

#[test]
fn the_finesse_mode_gives_a_piece_again_until_it_is_placed_well() {
    let mut player = Player::seeded(&puzzle("OT").with_mode(Mode::Finesse), 0);
    player.tap(&[Left; 4]).wait(600).story();
    assert_eq!(player.tap(&[HardDrop]).story(), ["4 keys for 1", "spawned O at [4, -1]"]);
    assert_eq!((player.game.steps(), player.game.score(), player.game.board().height()), (0, 0, 0));
    player.press(Left).wait(60).release(Left).tap(&[HardDrop]);
    assert_eq!((player.game.steps(), player.game.statistics().finesse_faults()), (1, 1));
    assert_eq!(player.piece().piece(), Piece::T);
}

#[test]
fn a_tuck_or_a_place_off_the_board_has_no_shortest_keys() {
    let game = Tetris::new(&puzzle("I").with_grid("X.....\n......"), 0).unwrap();
    for (column, row) in [(0, 0), (-1, 5), (3, 5), (i8::MAX, i8::MIN)] {
        assert_eq!(
            game.shortest_keys(Placement::new(Piece::I, Rotation::Spawn, column, row)),
            None
        );
    }
}

#[test]
fn only_the_sprints_and_dig_go_by_time() {
    let races = Mode::ALL.iter().filter(|mode| mode.is_race()).map(|mode| mode.goal().unwrap());
    assert_eq!(Vec::from_iter(races), [40, 20, 20, 40, 100]);
}

#[test]
fn every_key_counts_while_a_piece_is_in_play() {
    let handling = Handling::new().with_firm_drop(true).with_repeat_cut(Millis(7)).with_previews(3);
    assert_eq!((handling.repeat_cut(), handling.previews()), (Millis(7), 3));
    let mut player = Player::seeded(&Config::new(Mode::Sprint).with_handling(handling), 0);
    assert_eq!(player.tap(&[Left]).act(Action::FirmDrop).game.statistics().keys(), 0);
    player.wait(120).tap(&[Hold, Left, SoftDrop]).act(Action::FirmDrop).tap(&[HardDrop; 2]);
    assert_eq!((player.game.statistics().keys(), player.game.keys_per_piece()), (6, 3.0));
}

#[test]
fn a_piece_is_judged_if_it_lies_on_top_of_the_stack_with_no_spin() {
    let game = Tetris::new(&puzzle("T").with_grid("XXXXX....."), 0).unwrap();
    let place = Placement::new(Piece::T, Rotation::Spawn, 2, 1);
    assert_eq!(game.shortest_keys(place), Some(vec![Stroke::Tap(Left)]));
    assert_eq!(game.shortest_keys(place.with_spin(tetris::Spin::Mini)), None);
}
