//! Numbered actions and observations, alone and in versus, against the public view.

use tetris::{
    Action, BestBot, Board, Bot, CAMPAIGN, Config, Game, Handling, Key, KeySpace, Millis, Mode,
    Named, Piece, Placement, PlacementSpace, Pos, Rotation, Session, Size, SoftDrop, Spin, Tetris,
    Ticks,
    grid_core::{
        conformance::{SpaceTwin, check_seat_space},
        matches::{Match, Seat},
        spaces::{Env, Layout, MatchEnv, Space},
    },
    versus::{Versus, VersusConfig, VersusSpace},
};

use crate::table::{flat, timed};

fn capped(amount: u32, high: u8) -> Vec<u8> {
    vec![amount.min(high.into()) as u8]
}

fn one_of<T: Named + PartialEq>(chosen: Option<T>) -> Vec<u8> {
    T::ALL.iter().map(|&it| (Some(it) == chosen).into()).collect()
}

fn part(game: &Tetris, name: &str) -> Vec<u8> {
    let (width, height) = (game.size().width as i16, game.size().height as i16);
    let cells = (-4..height).flat_map(|y| (0..width).map(move |x| Pos::new(x, y)));
    let is_empty = |x, y| game.block(Pos::new(x, y)).is_none();
    let from_top = |x| (-4..height).skip_while(move |&y| is_empty(x, y));
    let falling = game.falling();
    match name {
        "board" => cells.map(|pos| game.block(pos).is_some().into()).collect(),
        "heights" => (0..width).map(|x| from_top(x).count() as u8).collect(),
        "holes" => {
            (0..width).map(|x| from_top(x).filter(|&y| is_empty(x, y)).count() as u8).collect()
        }
        "piece" => one_of(falling.map(Placement::piece)),
        "hold" => one_of(game.hold()),
        "previews" => {
            (0..5).flat_map(|index| one_of(game.previews().get(index).copied())).collect()
        }
        "combo" => capped(game.combo().map_or(0, |combo| combo + 1), 20),
        "back_to_back" => vec![game.is_back_to_back_ready().into()],
        "level" => capped(game.level(), 20),
        "rows_to_go" => capped(game.rows_to_go().unwrap_or(255), 255),
        "pieces_left" => capped(game.pieces_left().unwrap_or(255), 255),
        "time_left" => capped(game.time_left().map_or(255, |it| (it.0 * 255).div_ceil(7200)), 255),
        "rotation" => one_of(falling.map(Placement::rotation)),
        "room_below" => vec![falling.map_or(0, |piece| {
            let fits = |&by: &i16| {
                game.cells_of(piece)
                    .iter()
                    .all(|it| it.y + by < height && is_empty(it.x, it.y + by))
            };
            (1..).take_while(fits).count() as u8
        })],
        "lock" => vec![(game.lock_progress() * 255.0) as u8],
        "hold_used" => vec![game.is_hold_used().into()],
        "held" => vec![game.is_held(Key::Left).into(), game.is_held(Key::Right).into()],
        _ => panic!("no part {name}"),
    }
}

fn key_part(game: &Tetris, name: &str) -> Vec<u8> {
    let mut bytes = part(game, name);
    if let Some(piece) = game.falling().filter(|_| name == "board") {
        for pos in game.cells_of(piece).into_iter().filter(|pos| pos.y >= -4) {
            bytes[((pos.y + 4) * game.size().width as i16 + pos.x) as usize] = 2;
        }
    }
    bytes
}

fn versus_part(round: &Versus, own: Seat, name: &str) -> Vec<u8> {
    let seats = (0..round.seats()).map(|later| Seat(((own.index() + later) % round.seats()) as u8));
    let incoming = |seat| round.travelling().iter().filter(move |attack| attack.to == seat);
    match name {
        "rival_boards" => {
            seats.skip(1).flat_map(|it| part(round.board(it).unwrap(), "board")).collect()
        }
        "playing" => seats.map(|seat| round.is_playing(seat).into()).collect(),
        "meters" => seats.flat_map(|seat| capped(round.meter(seat), 40)).collect(),
        "incoming" => {
            seats.flat_map(|seat| capped(incoming(seat).map(|it| it.rows).sum(), 40)).collect()
        }
        "target" => seats.map(|seat| (round.target(own) == Some(seat)).into()).collect(),
        "growth" => capped(round.growth(), 40),
        _ => part(round.board(own).unwrap(), name),
    }
}

fn accepted_keys(game: &Tetris, out: &mut Vec<Action>) {
    let mut game = game.clone();
    let presses = Key::ALL.iter().map(|&key| Action::Press(key));
    if game.apply(Action::ReleaseAll, &mut ()).is_ok() {
        let all = presses.chain([Action::ReleaseAll, Action::FirmDrop]);
        out.extend(all.filter(|&action| game.clone().apply(action, &mut ()).is_ok()));
    }
}

fn key_step(session: &mut Session<Tetris>, action: Action) {
    let holds_sides = session.config().mode() == Mode::Finesse;
    // The rules refuse what is not due: to release a key that is up, or press one that is down.
    let mut attempt = |action| _ = session.apply(action, &mut ());
    let sides = [Key::Left, Key::Right];
    for side in sides.into_iter().filter(|&side| action != Action::Press(side)) {
        attempt(Action::Release(side));
    }
    match action {
        Action::ReleaseAll => {}
        Action::Press(key) if !(holds_sides && sides.contains(&key)) => {
            attempt(action);
            attempt(Action::Release(key));
        }
        _ => attempt(action),
    }
    session.tick(&mut ());
}

fn configs() -> impl Iterator<Item = Config> {
    let odd = Handling::new()
        .with_soft_drop(SoftDrop::Instant)
        .with_initial_turn(true)
        .with_initial_hold(true)
        .with_hard_drop_guard(Millis(100))
        .with_firm_drop(true)
        .with_previews(2);
    let caves: Board = ["XX..XX....", "X...X.....", "XX.XX.XX..", "X........."]
        .repeat(4)
        .join("\n")
        .parse()
        .unwrap();
    let unusual = [
        Config::new(Mode::Classic).with_size(Board::MIN_SIZE),
        Config::new(Mode::Marathon).with_start_level(20).with_handling(odd),
        Config::new(Mode::Marathon).with_start_level(9).with_size(Size::new(4, 15)),
        Config::new(Mode::Zen).with_start_level(13).with_size(Size::new(5, 40)).with_handling(odd),
        Config::new(Mode::Dig).with_size(Size::new(4, 7)),
        Config::new(Mode::Zen).with_size(Board::MAX_SIZE).with_can_hold(false),
        Config::new(Mode::Zen).with_board(&caves).with_queue("TTITSZ".parse().unwrap()),
    ];
    Mode::ALL.iter().map(|&mode| Config::new(mode)).chain(unusual)
}

fn puzzles() -> impl Iterator<Item = Config> {
    CAMPAIGN.numbers().filter_map(|number| CAMPAIGN.config(number))
}

#[test]
fn placements_match_their_twin_in_every_mode_and_puzzle() {
    let twin = SpaceTwin::of_steps(part);
    configs().for_each(|config| twin.check::<PlacementSpace>(&config, 60));
    puzzles().for_each(|config| twin.check::<PlacementSpace>(&config, 10));
}

#[test]
fn keys_match_their_twin_in_every_mode_and_puzzle() {
    let mut twin = SpaceTwin::of_steps(key_part);
    (twin.legal, twin.step) = (accepted_keys, key_step);
    configs().for_each(|config| twin.check::<KeySpace>(&config, 300));
    puzzles().for_each(|config| twin.check::<KeySpace>(&config, 30));
}

#[test]
fn versus_matches_its_twin() {
    // Random steps clear rows only in a narrow well.
    let narrow = timed(flat(3, 6).with_size(Size::new(4, 21)), |timings| {
        (timings.step, timings.travel, timings.grow_after) = (Ticks(3), Ticks(7), Ticks(20));
    });
    let slow = timed(VersusConfig::new(4).with_start_level(20), |it| it.step = Ticks(100));
    for (config, steps) in [(VersusConfig::new(2), 20), (narrow, 150), (slow, 15)] {
        check_seat_space::<VersusSpace>(&config, steps, versus_part);
    }
}

/// Random keys seldom let a piece rest, run out of resets or run out the clock.
#[test]
fn waiting_in_one_go_equals_waiting_tick_by_tick() {
    let turn = Action::Press(Key::Clockwise);
    for config in configs().chain([Config::new(Mode::Ultra).with_size(Board::MAX_SIZE)]) {
        let mut keys = Env::<KeySpace>::recorded(&config, 1).unwrap();
        let mut placements = Env::<PlacementSpace>::recorded(&config, 1).unwrap();
        for tick in 0..1500 {
            match keys.number(turn).filter(|_| tick % 7 == 0) {
                Some(number) => keys.step(number).unwrap(),
                None => keys.idle(),
            }
        }
        (0..310).for_each(|_| placements.idle());
        keys.episode().replay().unwrap().verify().unwrap();
        placements.episode().replay().unwrap().verify().unwrap();
    }
}

#[test]
fn drops_come_first_and_tucks_and_spins_have_their_documented_numbers() {
    let board = "XX....\nX...XX\nXX.XXX".parse().unwrap();
    let config = Config::new(Mode::Puzzle).with_board(&board).with_queue("TO".parse().unwrap());
    let env = Env::<PlacementSpace>::new(&config, 1).unwrap();
    let number = |depth: usize, spin: usize, hold: usize, rotation: usize, column: usize| {
        Some((((depth * 3 + spin) * 2 + hold) * 4 + rotation) * 6 + column)
    };
    let double = Placement::new(Piece::T, Rotation::Half, 1, 0).with_spin(Spin::Full);
    let square = Placement::new(Piece::O, Rotation::Left, 4, 2);
    assert_eq!(env.number(Action::Place(double)), number(0, 2, 0, 2, 1));
    assert_eq!(env.number(Action::HoldAndPlace(square)), number(0, 0, 1, 0, 4));
    assert_eq!(env.number(Action::Place(square)), None);

    let roof = "XX....\n......\n......".parse().unwrap();
    let env = Env::<PlacementSpace>::new(&config.with_board(&roof), 1).unwrap();
    let at_row = |row| Action::HoldAndPlace(Placement::new(Piece::O, Rotation::Spawn, 0, row));
    assert_eq!(env.number(at_row(3)), number(0, 0, 1, 0, 0));
    assert_eq!(env.number(at_row(0)), number(1, 0, 1, 0, 0));
}

fn observation<S: Space>(env: &Env<S>) -> Vec<u8> {
    let mut bytes = vec![0; env.layout().len()];
    env.observe(&mut bytes);
    bytes
}

#[test]
fn pieces_that_are_not_shown_are_not_observed() {
    let observe = |queue: &str, previews| {
        let config = Config::new(Mode::Zen)
            .with_queue(queue.parse().unwrap())
            .with_handling(Handling::new().with_previews(previews));
        let keys = Env::<KeySpace>::new(&config, 1).unwrap();
        [observation(&keys), observation(&Env::<PlacementSpace>::new(&config, 1).unwrap())]
    };
    assert_eq!(observe("TIOS", 1), observe("TILJ", 1));
    assert_ne!(observe("TIOS", 2), observe("TILJ", 2));
}

#[test]
fn a_bot_that_gives_placements_teaches_keys() {
    for mode in [Mode::Classic, Mode::Zen, Mode::Finesse] {
        let config = Config::new(mode).with_queue("OIOIOOO".parse().unwrap()).with_can_hold(false);
        let mut env = Env::<KeySpace>::new(&config, 1).unwrap();
        let mut teacher = BestBot::new(1);
        for piece in 0..5 {
            let step = teacher.choose(env.game()).unwrap();
            let mut expected = env.game().clone();
            expected.apply(step, &mut ()).unwrap();
            for _ in 0..100 {
                if env.game().steps() == piece {
                    env.step(env.number(step).unwrap()).unwrap();
                }
            }
            assert_eq!(env.game().board(), expected.board(), "{mode}");
        }
    }
}

#[test]
fn the_layouts_and_the_counts_of_actions_are_as_documented() {
    let after = |board: Layout| {
        board
            .amounts("heights", [10], 24)
            .amounts("holes", [10], 24)
            .flags("piece", [7])
            .flags("hold", [7])
            .flags("previews", [5, 7])
            .amounts("combo", [1], 20)
            .flags("back_to_back", [1])
            .amounts("level", [1], 20)
            .amounts("rows_to_go", [1], 255)
            .amounts("pieces_left", [1], 255)
            .amounts("time_left", [1], 255)
    };
    let shared = after(Layout::default().flags("board", [24, 10]));
    let placements = |mode| Env::<PlacementSpace>::new(&Config::new(mode), 1).unwrap();
    assert_eq!(placements(Mode::Zen).layout(), shared);
    assert_eq!([Mode::Zen, Mode::Dig].map(|mode| placements(mode).action_count()), [2_880, 4_080]);

    let keys = Env::<KeySpace>::new(&Config::new(Mode::Zen), 1).unwrap();
    let expected = after(Layout::default().codes("board", [24, 10], 2))
        .flags("rotation", [4])
        .amounts("room_below", [1], 24)
        .amounts("lock", [1], 255)
        .flags("hold_used", [1])
        .flags("held", [2]);
    assert_eq!((keys.layout(), keys.action_count()), (expected, 10));

    let versus = MatchEnv::<VersusSpace>::new(&VersusConfig::new(3), 1).unwrap();
    let expected = shared
        .flags("rival_boards", [2, 24, 10])
        .flags("playing", [3])
        .amounts("meters", [3], 40)
        .amounts("incoming", [3], 40)
        .flags("target", [3])
        .amounts("growth", [1], 40);
    assert_eq!((versus.layout(), versus.action_count()), (expected, 5_040));
}

#[test]
fn an_episode_starts_when_the_countdown_ends() {
    let config = Config::new(Mode::Sprint);
    assert_eq!(Env::<KeySpace>::new(&config, 1).unwrap().episode().now(), Ticks(120));
    assert_eq!(Env::<PlacementSpace>::new(&config, 1).unwrap().episode().now(), Ticks(120));
}

#[test]
fn a_release_is_no_key_and_a_step_with_hold_begins_with_that_key() {
    let config = Config::new(Mode::Zen).with_queue("TO".parse().unwrap());
    let env = Env::<KeySpace>::new(&config, 1).unwrap();
    let held = |piece| Action::HoldAndPlace(Placement::new(piece, Rotation::Spawn, 0, 0));
    let actions = [Action::Release(Key::Left), held(Piece::O), held(Piece::T), Action::FirmDrop];
    assert_eq!(actions.map(|action| env.number(action)), [Some(0), Some(8), None, None]);
}

#[test]
fn a_turn_of_versus_lasts_a_step_and_a_placement_has_one_number_in_any_rotation() {
    let mut env = MatchEnv::<VersusSpace>::new(&VersusConfig::new(2), 1).unwrap();
    let mut alike = 0;
    for turn in 1..=7 {
        let piece = env.game().board(Seat(0)).unwrap().falling().unwrap().piece();
        let Some(Action::Place(to)) = env.action(Seat(0), 0) else { panic!("no plain drop") };
        if ![Piece::T, Piece::J, Piece::L].contains(&piece) {
            let turned = Placement::new(piece, Rotation::Half, to.column(), to.row());
            assert_eq!(env.number(Seat(0), Action::Place(turned)), Some(0));
            alike += 1;
        }
        env.choose(Seat(0), 0).unwrap();
        env.advance();
        assert_eq!(env.episode().now(), Ticks(24 * turn));
    }
    assert_eq!(alike, 4);
}
