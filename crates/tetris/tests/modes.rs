//! What each mode deals, scores and ends on.

pub mod common;

use std::collections::BTreeSet;

use common::{Player, board, zen, zen_on};
use tetris::{
    Action, BestBot, Block, Bot, ClearKind, Config, ConfigError, Ending, Event, Game, Illegal,
    Key::*, Mode, Named, Piece, Placement, Pos, Rotation, Size, Spin, Status, Tetris, Ticks,
};

fn classic() -> Config {
    Config::new(Mode::Classic)
}

/// Lets the bot place pieces, as quickly as the countdown allows, until `done`.
fn play_until(player: &mut Player, mut done: impl FnMut(&Player) -> bool) {
    let mut bot = BestBot::new(0);
    while !done(player) {
        match bot.choose(&player.game) {
            Some(step) => player.act(step),
            None if player.game.countdown_left().is_some() => player.wait(1),
            None => panic!("the game ended early: {:?}", player.game.ending()),
        };
    }
}

#[test]
fn modern_pieces_come_in_bags_of_seven() {
    let mut player = Player::seeded(&zen().with_size(Size::new(10, 40)), 3);
    assert_eq!(player.game.previews().len(), 5);
    let mut bags = Vec::new();
    for _ in 0..2 {
        let previewed = player.upcoming();
        let bag: Vec<_> =
            (0..7).map(|_| (player.piece().piece(), player.tap(&[HardDrop])).0).collect();
        assert!(bag.starts_with(&previewed));
        assert_eq!(BTreeSet::from_iter(&bag).len(), 7);
        bags.push(bag);
    }
    assert_ne!(bags[0], bags[1]);
}

#[test]
fn classic_pieces_are_uniform_and_may_repeat() {
    let mut order = Vec::new();
    play_until(&mut Player::seeded(&classic(), 3), |player| {
        order.push(player.piece().piece());
        order.len() == 700
    });
    for piece in Piece::ALL {
        assert!((70..130).contains(&order.iter().filter(|&other| other == piece).count()));
    }
    assert!(order.windows(3).any(|run| run[0] == run[1] && run[1] == run[2]));
}

#[test]
fn reseeding_changes_only_the_hidden_pieces_and_holes() {
    let mut player = Player::seeded(&Config::new(Mode::Dig), 1);
    let mut other = player.clone();
    other.game.reseed(2);
    assert_eq!((other.upcoming(), other.game.board()), (player.upcoming(), player.game.board()));
    let holes = |player: &mut Player| {
        play_until(player, |player| player.game.ending().is_some());
        player.story().into_iter().filter(|event| event.starts_with("garbage")).collect::<Vec<_>>()
    };
    assert_ne!(holes(&mut player), holes(&mut other));
}

#[test]
fn a_classic_piece_starts_in_the_top_rows_and_falls_every_half_second() {
    assert_eq!(Player::new(&classic(), "I").at(), (3, 19));
    let mut player = Player::new(&classic().with_start_level(9), "T");
    assert_eq!(
        (player.game.previews().len(), player.game.ghost(), player.game.level()),
        (1, None, 1)
    );
    assert_eq!([0, 29, 1].map(|ticks| player.wait(ticks).at().1), [18, 18, 17]);
    assert_eq!(player.story(), ["fell [4, 0] to [4, 1]"]);
}

#[test]
fn a_classic_piece_locks_when_it_is_due_to_fall_and_cannot() {
    let mut player = Player::new(&classic(), "O");
    assert_eq!(player.sink().press(SoftDrop).wait(15).game.lock_progress(), 0.5);
    assert_eq!(player.ticks_to_lock(|player, _| _ = player.tap(&[Clockwise])), 15);
    assert_eq!(player.game.score(), 0);
}

#[test]
fn a_soft_dropped_classic_piece_always_rests_half_a_second() {
    for height in 10..14 {
        let mut player = Player::new(&classic().with_size(Size::new(10, height)), "O");
        player.press(SoftDrop);
        while player.at().1 > 0 {
            player.wait(1);
        }
        assert_eq!(player.ticks_to_lock(|_, _| {}), 30, "in a well {height} high");
    }
}

#[test]
fn a_board_that_would_lose_before_the_first_move_is_refused() {
    let tower = |rows| board(&"....X.....\n".repeat(rows));
    let refusal = |config: Config| Tetris::new(&config, 0).err();
    assert_eq!(refusal(classic().with_board(&tower(18))), None);
    assert_eq!(refusal(classic().with_board(&tower(19))), Some(ConfigError::NoRoom));
    assert_eq!(refusal(zen().with_board(&tower(20))), None);
}

#[test]
fn classic_has_no_kicks_and_no_modern_keys() {
    let mut player = Player::new(&classic(), "T");
    let against_the_wall = player.tap(&[Clockwise]).tap(&[Left; 4]).piece();
    assert_eq!(player.tap(&[Clockwise, Anticlockwise, Left]).piece(), against_the_wall);
    for key in [HardDrop, HalfTurn, Hold] {
        assert_eq!(player.game.apply(Action::Press(key), &mut ()), Err(Illegal::NotInMode(key)));
    }
    let step = Action::HoldAndPlace(against_the_wall);
    assert_eq!(player.game.apply(step, &mut ()), Err(Illegal::NotInMode(Hold)));
}

#[test]
fn classic_clears_rows_that_are_apart_for_a_point_each() {
    let config = classic().with_board(&board("XXX.\nS...\nXXX.\n.Z.."));
    let mut player = Player::new(&config, "I");
    player.place(Rotation::Right, 3, 0);
    assert_eq!(player.game.board(), &board("S..I\n.Z.I"));
    assert_eq!((player.game.score(), player.game.rows_cleared()), (2, 2));
}

#[test]
fn no_room_for_a_piece_loses() {
    for config in [classic(), zen()] {
        let config = config.with_board(&board(".X..\n.X..")).with_size(Size::new(4, 4));
        let mut player = Player::new(&config, "JO");
        let rotation = if config.mode() == Mode::Zen { Rotation::Right } else { Rotation::Spawn };
        player.place(rotation, i8::from(config.mode() == Mode::Zen), 2);
        assert_eq!(player.events.last(), Some(&Event::Ended(Ending::BlockOut)));
        assert_eq!((player.game.status(), player.game.falling()), (Status::Lost, None));
        assert_eq!(player.game.apply(Action::ReleaseAll, &mut ()), Err(Illegal::GameOver));
    }
}

#[test]
fn locking_wholly_above_the_well_loses() {
    for (rows, ending) in [(19, None), (20, Some(Ending::LockOut))] {
        let mut player = Player::new(&zen_on(&"XXXXX.....\n".repeat(rows)), "O");
        assert_eq!(player.place(Rotation::Spawn, 0, rows as i8).game.ending(), ending);
    }
}

#[test]
fn events_tell_a_clear_in_screen_cells() {
    let mut player = Player::new(&zen_on("J.........\nXXXXXXX..X\nXXXXXXX..X"), "OT");
    player.tap(&[Right, SoftDrop, Right]).press(Right).wait(1);
    assert_eq!(player.game.ghost().map(Placement::row), Some(0));
    assert_eq!(
        player.tap(&[HardDrop]).story(),
        [
            "shifted [4, -1] to [5, -1]",
            "sank [5, -1] to [5, 0]",
            "shifted [5, 0] to [6, 0]",
            "shifted [6, 0] to [7, 0]",
            "dropped O [7, 0] to [7, 18]",
            "locked O at [7, 18]",
            "3 keys for 2",
            "row 18 of 10",
            "row 19 of 10",
            "double for 300",
            "spawned T at [4, -1]",
        ]
    );
    assert_eq!(player.game.score(), 1 + 2 * 18 + 300);
    assert_eq!(Vec::from_iter(player.game.blocks()), [(Pos::new(0, 19), Block::Piece(Piece::J))]);
    assert_eq!(player.game.block(Pos::new(i16::MIN, i16::MIN)), None);
    assert_eq!(player.tap(&[Clockwise]).story(), ["turned [4, -1] to [4, -1], none"]);
}

#[test]
fn a_step_scores_like_a_hard_drop_and_refuses_what_cannot_be_reached() {
    let mut player = Player::new(&zen_on("XXXX......\n..........\n.........."), "OTI");
    let o = |column, row| Placement::new(Piece::O, Rotation::Half, column, row);
    let wrong_piece = Placement::new(Piece::T, Rotation::Spawn, 6, 0);
    for refused in [
        o(6, 1),
        o(9, 0),
        o(-1, 0),
        o(127, 127),
        o(6, -128),
        o(6, 0).with_spin(Spin::Full),
        wrong_piece,
    ] {
        assert_eq!(player.game.apply(Action::Place(refused), &mut ()), Err(Illegal::Unreachable));
    }
    assert_eq!(player.clone().act(Action::Place(o(6, 0))).game.score(), 38);
    assert_eq!(player.clone().act(Action::Place(o(0, 0))).game.score(), 0);
    assert_eq!(
        player.act(Action::HoldAndPlace(wrong_piece)).story()[..3],
        ["held O", "spawned T at [4, -1]", "dropped T [7, -1] to [7, 18]"]
    );
    let again = player.tap(&[Hold]).game.apply(Action::HoldAndPlace(o(4, 0)), &mut ());
    assert_eq!(again, Err(Illegal::HoldUsed));
}

#[test]
fn a_combo_that_empties_the_well_is_scored_and_counted() {
    let config = zen_on("XXXXXX....\nXXXXXXXX..\nXXXXXXXX..").with_start_level(3);
    let mut player = Player::new(&config, "IO");
    assert_eq!(player.place(Rotation::Spawn, 6, 2).game.combo(), Some(0));
    let clear = player.place(Rotation::Spawn, 8, 0).last_clear().unwrap();
    assert_eq!((clear.combo, clear.perfect, clear.points), (1, true, 3 * (300 + 50 + 1200)));
    let counts = player.game.statistics();
    assert_eq!(
        [ClearKind::Single, ClearKind::Double, ClearKind::Four].map(|kind| counts.clears(kind)),
        [1, 1, 0]
    );
    assert_eq!(
        (counts.pieces(), counts.rows(), counts.perfect_clears(), counts.best_combo()),
        (2, 3, 1, 1)
    );
    assert!(!player.game.is_back_to_back_ready());
    assert_eq!(player.tap(&[HardDrop]).game.combo(), None);
}

#[test]
fn a_t_spin_with_one_front_corner_is_a_mini() {
    let mut player = Player::new(&zen_on(".XXXXXXXXX"), "T");
    player.tap(&[Left; 3]).sink().tap(&[Clockwise, HardDrop]);
    let clear = player.last_clear().unwrap();
    assert_eq!(
        (clear.kind, clear.spin, clear.points),
        (ClearKind::MiniSpinSingle, Spin::Mini, 200)
    );
    assert!(player.game.is_back_to_back_ready());
}

#[test]
fn a_level_comes_every_ten_rows_and_pays_from_the_next_clear() {
    let mut player = Player::seeded(&Config::new(Mode::Marathon).with_start_level(2), 1);
    play_until(&mut player, |player| player.game.rows_cleared() >= 10);
    let story = player.story();
    let level_ups: Vec<_> = story.iter().filter(|event| event.starts_with("level")).collect();
    assert_eq!(level_ups, ["level 3"]);
    assert_eq!(story[story.len() - 3], "four for 2400");
    assert_eq!(player.game.rows_to_go(), Some(150 - player.game.rows_cleared()));
}

#[test]
fn zen_and_the_numbered_sprints_keep_their_pace_as_the_level_rises() {
    let steady =
        [Mode::Zen, Mode::Sprint20, Mode::Sprint40, Mode::Sprint100].map(|mode| (mode, 19));
    for (mode, row) in steady.into_iter().chain([(Mode::Marathon, 18), (Mode::Sprint, 18)]) {
        let mut player = Player::seeded(&Config::new(mode), 1);
        player.wait(player.game.countdown_left().map_or(0, |left| left.0));
        play_until(&mut player, |player| player.game.level() == 2);
        assert_eq!(player.wait(48).at().1, row);
    }
}

#[test]
fn timed_modes_count_down_before_their_clock_starts() {
    for &mode in Mode::ALL {
        let timed = !matches!(
            mode,
            Mode::Classic | Mode::Marathon | Mode::Zen | Mode::Puzzle | Mode::Finesse
        );
        let left = Player::seeded(&Config::new(mode), 0).game.countdown_left();
        assert_eq!(left, timed.then_some(Ticks(120)));
    }
    let mut player = Player::new(&Config::new(Mode::Sprint), "O");
    let step = Action::Place(Placement::new(Piece::O, Rotation::Spawn, 0, 0));
    assert_eq!(player.game.apply(step, &mut ()), Err(Illegal::Countdown));
    assert_eq!(player.tap(&[HardDrop, Hold]).wait(61).story(), ["countdown 2", "countdown 1"]);
    assert_eq!(player.wait(59).story(), ["countdown 0", "spawned O at [4, -1]"]);
    assert_eq!(player.game.pieces_per_second(), 0.0);
    player.act(step).wait(30);
    assert_eq!((player.game.time_played(), player.game.pieces_per_second()), (Ticks(30), 2.0));
}

#[test]
fn ultra_is_won_after_two_minutes() {
    let mut player = Player::seeded(&Config::new(Mode::Ultra), 0);
    assert_eq!(player.game.time_limit(), Some(Ticks(7200)));
    // Left alone, the pieces would fill the well just before the end.
    for pieces in 1..=10 {
        play_until(&mut player, |player| player.game.steps() == pieces);
        player.wait(700);
    }
    assert_eq!(player.wait(199).game.time_left(), Some(Ticks(1)));
    assert_eq!(player.game.status(), Status::Playing);
    assert_eq!(player.wait(1).game.ending(), Some(Ending::OutOfTime));
    assert_eq!(player.game.status(), Status::Won);
}

#[test]
fn a_goal_is_won_by_the_clear_that_reaches_it() {
    for (mode, goal) in [(Mode::Sprint, 40), (Mode::Marathon, 150)] {
        let mut player = Player::seeded(&Config::new(mode), 0);
        play_until(&mut player, |player| player.game.rows_cleared() >= goal);
        assert_eq!(player.game.ending(), Some(Ending::GoalReached));
    }
}

#[test]
fn dig_keeps_ten_rows_of_garbage_in_the_well_until_twenty_are_cleared() {
    let garbage_rows = |player: &Player| {
        player.game.board().to_string().lines().filter(|row| row.contains('X')).count() as u32
    };
    let mut player = Player::seeded(&Config::new(Mode::Dig), 0);
    let start = player.game.board().to_string();
    let rows: Vec<_> = start.lines().collect();
    assert!(
        rows.iter().all(|row| row.matches('.').count() == 1)
            && rows.windows(2).all(|pair| pair[0] != pair[1])
    );
    assert_eq!(player.game.rows_to_go(), Some(20));
    play_until(&mut player, |player| {
        let to_go = player.game.rows_to_go().unwrap();
        assert!(player.game.combo().is_some() || garbage_rows(player) == to_go.min(10));
        to_go == 0
    });
    assert_eq!((player.game.ending(), garbage_rows(&player)), (Some(Ending::GoalReached), 0));
    assert_eq!(player.story().iter().filter(|event| event.starts_with("garbage")).count(), 10);

    let low = Config::new(Mode::Dig).with_size(Size::new(4, 7));
    assert_eq!(garbage_rows(&Player::seeded(&low, 0)), 3);
}

#[test]
fn a_step_costs_two_fifths_of_a_second() {
    assert_eq!(Player::seeded(&classic(), 0).game.step_cost(), Ticks(24));
}
