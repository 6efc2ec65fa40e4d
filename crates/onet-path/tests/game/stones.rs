use grid_core::{Checksum, Rng, level};
use onet_path::{
    Action, BestBot, Board, Bot, Config, Difficulty, Ending, Event, Game, Mode, Named, Onet, Pos,
    RandomBot, Replay, Session, Shift, ShuffleCause, Size, Status,
};

use crate::{act, clear_stage, start};

/// Two rooms that no path joins, once the margin is off.
const TWO_ROOMS: &str = "??#??\n??#??\n??#??";
const MAZE: &str = "??#???#?\n???#????\n#????#??\n??#????#\n????#???\n?#????#?";

fn stony(grid: &str) -> Config {
    Config::new(Mode::Zen).with_grid(grid).with_stones(true)
}

fn kinds(board: &Board) -> Vec<u8> {
    let mut kinds: Vec<_> = board.tiles().map(|(_, kind)| kind.get()).collect();
    kinds.sort_unstable();
    kinds
}

#[test]
fn stones_outlast_pairs_shuffles_and_stages() {
    let mut game = start(&stony(MAZE).with_later_shifts(&[Shift::Down, Shift::Inward]));
    let stones: Vec<_> = game.board().stones().collect();
    assert_eq!(stones.len(), 10);
    for stage in 1..=3 {
        assert_eq!((game.stage(), game.tiles_left()), (stage, 38));
        act(&mut game, Action::Shuffle);
        clear_stage(&mut game);
        assert!(game.board().stones().eq(stones.iter().copied()));
    }
    assert_eq!(game.ending(), Some(Ending::Cleared));
}

#[test]
fn a_shuffle_moves_tiles_only_if_stones_have_cut_them_off() {
    let mut game = start(&stony("AAAB#BCCA").with_margin(false));
    let pair = |a, b| Action::Pair(Pos::new(a, 0), Pos::new(b, 0));
    act(&mut game, pair(0, 1));
    let events = act(&mut game, pair(6, 7));
    assert!(matches!(events[1], Event::Shuffled { cause: ShuffleCause::DeadBoard, .. }));
    // Two tiles are left on each side, so they stay on their cells.
    let cells = |game: &Onet| game.board().tiles().map(|(pos, _)| pos.x).collect::<Vec<_>>();
    assert_eq!(cells(&game), [2, 3, 5, 8]);

    // These two ends are joined to the middle, but not to each other.
    let mut game = start(&stony("AB##\n#.##\n#.B.\n###A").with_margin(false).with_shuffles(0));
    act(&mut game, Action::Pair(Pos::new(1, 0), Pos::new(2, 2)));
    assert_eq!((game.tiles_left(), game.shuffles_used()), (2, 0));
    assert_eq!(kinds(game.board()), [1, 1]);
    clear_stage(&mut game);
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn every_deal_and_reshuffle_can_be_won_however_badly_the_game_is_played() {
    let mut moved = 0;
    for (seed, &shift) in (0..330).zip(Shift::ALL.iter().cycle()) {
        let grid = if seed % 5 == 0 { TWO_ROOMS } else { MAZE };
        let config = stony(grid).with_shift(shift).with_margin(seed % 2 == 0);
        let config = config.with_difficulty(Difficulty::ALL[seed as usize % 3]);
        let (mut game, mut rng) = (Onet::new(&config, seed).unwrap(), Rng::new(!seed));
        while !game.status().is_over() {
            if game.solution().is_some() {
                let mut perfect = game.clone();
                clear_stage(&mut perfect);
                assert_eq!(perfect.status(), Status::Won);
            }
            let (a, b) = rng.choose(&game.board().moves()).unwrap().ends();
            let mut slid = game.board().clone();
            slid.remove_pair(a, b, shift, &mut ()).unwrap();
            let events = act(&mut game, Action::Pair(a, b));
            let is_dealt = matches!(events.last(), Some(Event::Shuffled { .. }));
            assert!(!is_dealt || game.solution().is_some());
            assert_eq!(kinds(game.board()), kinds(&slid));
            let cells = |board: &Board| board.grid().map(Option::is_some);
            moved += u32::from(cells(game.board()) != cells(&slid));
        }
        assert_eq!(game.status(), Status::Won, "{shift}, seed {seed}");
    }
    assert!(moved >= 20, "only {moved} reshuffles had to move tiles");
}

#[test]
fn hints_and_the_best_bot_clear_mazes_that_random_play_does_not() {
    let mut wins = [0; 3];
    for (seed, &shift) in (0..55).zip(Shift::ALL.iter().cycle()) {
        // As a fixed board, the deal comes without its solution.
        let dealt = Onet::new(&stony(MAZE).with_shift(shift), seed).unwrap().board().to_string();
        let config = stony(&dealt).with_shift(shift).with_free_reshuffle(false).with_shuffles(0);
        let mut hinted = start(&config);
        while let Some((a, b)) = hinted.suggest_pair() {
            act(&mut hinted, Action::Pair(a, b));
        }
        let played = |bot: &mut dyn Bot<Onet>| {
            let mut session = Session::<Onet>::new(config.clone(), seed).unwrap();
            session.play(bot, u64::MAX).unwrap();
            session.game().status()
        };
        let ends =
            [hinted.status(), played(&mut BestBot::new(seed)), played(&mut RandomBot::new(seed))];
        wins.iter_mut().zip(ends).for_each(|(wins, end)| *wins += u32::from(end == Status::Won));
    }
    let [hinted, best, random] = wins;
    assert!(hinted >= 50 && best >= 50 && random < 20, "{wins:?} of 55");
}

#[test]
fn the_checksum_tells_a_stone_from_an_empty_cell() {
    assert_ne!(start(&stony("AA#.")).checksum(), start(&stony("AA.#")).checksum());
}

#[test]
fn level_errors_about_stones_name_the_line_and_the_cause() {
    for (file, line, cause) in [
        ("grid = '''\n???\n?#?\n'''", 3, "cell 2, `#`, is a stone; set `stones = true`"),
        ("size = '4x4'\nstones = true", 2, "there are no stones"),
        ("grid = '??'\nstones = true", 2, "there are no stones"),
        ("stones = true\ngrid = '##'", 2, "no tiles"),
        ("stones = true\ngrid = '??#?'", 2, "3 tiles cannot all be paired"),
        ("stones = true\nmargin = false\ngrid = '?#?'", 3, "wall in the tile at [0, 0]"),
        (
            "stones = true\nmargin = false\nlater-shifts = ['up']\ngrid = '''\n.###.##\n?.##?.#\n#.?##.?\n'''",
            4,
            "with the shift `up`",
        ),
    ] {
        let error = level::parse::<Onet>(file).unwrap_err();
        assert_eq!(error.line(), Some(line), "{error}");
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn only_a_replay_with_a_new_rule_has_its_key_and_format_2() {
    let plain = stony(MAZE).with_size(Size::new(4, 4));
    for (config, format, keys) in [
        (plain.clone(), 1, r#""free-reshuffle":true}"#),
        (plain.with_streak(true), 2, r#""free-reshuffle":true,"streak":true}"#),
        (stony(MAZE), 2, r#""free-reshuffle":true,"stones":true}"#),
    ] {
        let mut session = Session::<Onet>::new(config.clone(), 5).unwrap();
        session.play(&mut BestBot::new(5), 3).unwrap();
        let json = session.replay().to_json();
        assert!(json.contains(&format!("\"format\": {format},")) && json.contains(keys), "{json}");
        let replay = Replay::<Onet>::from_json(&json).unwrap();
        assert_eq!(replay.config(), &config);
        replay.verify().unwrap();
    }
}

/// Reshuffles are rules: if this changes, old replays no longer verify.
#[test]
fn games_with_stones_and_a_streak_are_pinned() {
    // Careless deals strand tiles here, so they take many attempts or need the spare solution.
    let cramped = ["??#", "#?#", "??#", "?##", "###"].map(|row| row.repeat(4) + "\n").concat();
    let digests = [MAZE, TWO_ROOMS, &cramped, &cramped.repeat(4)].map(|grid| {
        let mut digest = Checksum::new();
        for (seed, &shift) in (0..).zip(Shift::ALL) {
            let config = stony(grid).with_shift(shift).with_margin(false).with_streak(true);
            let config = config.with_difficulty(Difficulty::ALL[seed as usize % 3]);
            let (game, mut rng) = (Onet::new(&config, seed), Rng::new(seed));
            digest.number(game.is_ok());
            let Ok(mut game) = game else { continue };
            while let Some(path) = rng.choose(&game.board().moves()).filter(|_| game.steps() < 25) {
                digest.number(game.checksum());
                act(&mut game, Action::Pair(path.ends().0, path.ends().1));
                game.tick(&mut ());
            }
        }
        digest.finish()
    });
    assert_eq!(
        digests,
        [
            0xa4b8_3fd7_4a99_45ed,
            0xaae7_fc6c_5887_04b9,
            0xf79c_aa3d_075c_dac4,
            0x5f4b_57f1_7deb_c913
        ]
    );
}
