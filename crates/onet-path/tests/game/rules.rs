use std::collections::BTreeSet;

use onet_path::{
    Action, Config, Ending, Event, Game, Illegal, Mode, Named, Onet, Pos, Shift, ShuffleCause,
    Size, Stars, Status, Ticks,
};

use crate::{act, clear_stage, start, wait};

const TOP_LEFT_PAIR: Action = Action::Pair(Pos::new(0, 0), Pos::new(1, 0));
/// Removing the top left pair leaves no move.
const TRAP: &str = "ZZAB\n..BA";

fn hint(game: &Onet) -> Action {
    game.suggest_pair().map(|(a, b)| Action::Hint(a, b)).unwrap()
}

#[test]
fn classic_is_64_tiles_of_21_kinds_in_five_minutes() {
    let mut game = start(&Config::default());
    let kinds: BTreeSet<_> = game.board().tiles().map(|(_, kind)| kind).collect();
    assert_eq!((game.board().size(), game.tiles_left(), kinds.len()), (Size::new(8, 8), 64, 21));
    assert_eq!((game.stage(), game.stages(), game.shift()), (1, 1, Shift::None));
    assert_eq!((game.time_limit(), game.step_cost()), (Some(Ticks(18_000)), Ticks(120)));
    let events = clear_stage(&mut game);
    assert!(matches!(
        events[1..],
        [Event::StageCleared { stage: 1, points: 0, .. }, Event::Ended(Ending::Cleared)]
    ));
    assert_eq!((game.status(), game.score(), game.steps()), (Status::Won, 320, 32));
    assert_eq!((game.suggest_pair(), game.solution()), (None, None));
    assert_eq!(game.apply(Action::Shuffle, &mut ()), Err(Illegal::GameOver));
}

#[test]
fn a_pair_gives_ten_points_and_a_second_up_to_a_full_clock() {
    for (waited, won) in [(0, 0), (25, 25), (100, 60)] {
        let mut game = start(&Config::default().with_grid("CC\nAA"));
        wait(&mut game, waited);
        let [Event::Removed { path, kind, points, time, .. }] = act(&mut game, TOP_LEFT_PAIR)[..]
        else {
            panic!("one event was expected");
        };
        assert_eq!(path.corners(), [Pos::new(0, 0), Pos::new(1, 0)]);
        assert_eq!((kind.get(), points, time), (3, 10, Ticks(won)));
        assert_eq!((game.score(), game.time_left()), (10, Some(Ticks(18_000 - waited + won))));
    }
}

#[test]
fn slides_follow_the_removal() {
    let mut game = start(&Config::default().with_grid("AABB").with_shift(Shift::Left));
    let [Event::Removed { .. }, Event::Slid(first), Event::Slid(second)] =
        act(&mut game, TOP_LEFT_PAIR)[..]
    else {
        panic!("a removal and two slides were expected");
    };
    assert_eq!([first.from.x, first.to.x, second.from.x, second.to.x], [2, 0, 3, 1]);
}

#[test]
fn the_game_is_lost_on_the_last_tick() {
    let mut game = start(&Config::default());
    let action = hint(&game);
    act(&mut game, action);
    assert_eq!(wait(&mut game, 17_999), []);
    assert_eq!(wait(&mut game, 5), [Event::Ended(Ending::OutOfTime)]);
    assert_eq!((game.status(), game.stars(), game.hint()), (Status::Lost, Stars::None, None));
    assert_eq!(game.suggest_pair(), None);
}

#[test]
fn zen_has_no_clock_and_counts_help_without_limit() {
    let mut game = start(&Config::new(Mode::Zen).with_size(Size::new(2, 2)));
    assert_eq!(wait(&mut game, 100_000), []);
    assert_eq!([game.time_left(), game.time_limit()], [None, None]);
    for _ in 0..Onet::MAX_SHUFFLES {
        let action = hint(&game);
        act(&mut game, action);
        act(&mut game, Action::Shuffle);
    }
    assert_eq!([game.hints_used(), game.shuffles_used()], [1_000; 2]);
    assert_eq!([game.hints_left(), game.shuffles_left()], [None; 2]);
    assert_eq!(game.apply(Action::Shuffle, &mut ()), Err(Illegal::NoShuffles));
}

#[test]
fn a_dead_board_is_free_in_classic_even_with_no_shuffles() {
    let mut game = start(&Config::default().with_grid(TRAP).with_shuffles(Some(0)));
    let events = act(&mut game, TOP_LEFT_PAIR);
    assert!(matches!(
        events[1..],
        [Event::Shuffled { cause: ShuffleCause::DeadBoard, charged: false, .. }]
    ));
    clear_stage(&mut game);
    assert_eq!((game.status(), game.shuffles_used()), (Status::Won, 0));
}

#[test]
fn a_dead_board_costs_a_shuffle_and_with_none_loses() {
    for mode in [Mode::Marathon, Mode::Campaign] {
        let config = Config::new(mode).with_grid(TRAP);
        let mut game = start(&config.clone().with_shuffles(Some(1)));
        let events = act(&mut game, TOP_LEFT_PAIR);
        assert!(matches!(
            events[1..],
            [Event::Shuffled { cause: ShuffleCause::DeadBoard, charged: true, .. }]
        ));
        assert_eq!((game.status(), game.shuffles_left()), (Status::Playing, Some(0)));

        let mut game = start(&config.with_shuffles(Some(0)));
        assert_eq!(act(&mut game, TOP_LEFT_PAIR)[1..], [Event::Ended(Ending::DeadBoard)]);
        assert_eq!(game.status(), Status::Lost);
    }
}

#[test]
fn a_fixed_board_is_played_as_drawn_unless_it_is_dead() {
    let config = Config::new(Mode::Campaign).with_shuffles(Some(0));
    let game = start(&config.clone().with_grid("ABBA"));
    assert_eq!((game.board().to_string().as_str(), game.solution()), ("A B B A", None));
    assert_eq!(start(&config.with_grid("AB\nBA")).board().moves().len(), 2);
}

#[test]
fn shuffles_run_out() {
    let mut game = start(&Config::default());
    for left in [2, 1, 0] {
        let before = game.board().clone();
        let events = act(&mut game, Action::Shuffle);
        assert!(matches!(
            events[..],
            [Event::Shuffled { cause: ShuffleCause::Asked, charged: true, .. }]
        ));
        assert_eq!((game.shuffles_left(), game.steps()), (Some(left), 0));
        assert_ne!(game.board(), &before);
    }
    assert_eq!(game.apply(Action::Shuffle, &mut ()), Err(Illegal::NoShuffles));
    clear_stage(&mut game);
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_hint_is_a_legal_pair_and_a_free_one_shows_nothing_new() {
    let mut game = start(&Config::default().with_grid("AABBCC").with_hints(Some(1)));
    let hint = |a, b| Action::Hint(Pos::new(a, 0), Pos::new(b, 0));
    assert_eq!(game.apply(hint(1, 2), &mut ()), Err(Illegal::DifferentKinds));
    for (asked, costs) in [(hint(4, 5), true), (hint(2, 3), false)] {
        let [Event::Hinted { path, charged, .. }] = act(&mut game, asked)[..] else {
            panic!("no hint")
        };
        assert_eq!((path.ends().0.x, charged), (4, costs));
        assert_eq!((game.hint(), game.suggest_pair()), (Some(path), Some(path.ends())));
    }
    act(&mut game, TOP_LEFT_PAIR);
    assert_eq!(game.apply(hint(4, 5), &mut ()), Err(Illegal::NoHints));
}

#[test]
fn the_solution_lasts_while_it_is_followed() {
    let mut game = start(&Config::default());
    let solution = game.solution().unwrap().to_vec();
    assert_eq!(game.suggest_pair(), Some(solution[0]));
    act(&mut game, Action::Pair(solution[0].1, solution[0].0));
    assert_eq!(game.solution(), Some(&solution[1..]));

    let mut reseeded = game.clone();
    reseeded.reseed(1);
    assert_eq!(reseeded.solution(), None);
    assert_ne!(reseeded.checksum(), game.checksum());

    let is_other = |&(a, b): &(Pos, Pos)| ![(a, b), (b, a)].contains(&solution[1]);
    let (a, b) = game.board().moves().iter().map(onet_path::Path::ends).find(is_other).unwrap();
    act(&mut game, Action::Pair(a, b));
    assert_eq!(game.solution(), None);
}

#[test]
fn the_marathon_has_every_shift_and_carries_score_and_shuffles_over() {
    let mut game = start(&Config::new(Mode::Marathon));
    act(&mut game, Action::Shuffle);
    for (stage, &shift) in (1..).zip(Shift::ALL) {
        assert_eq!((game.stage(), game.stages(), game.shift()), (stage, 11, shift));
        assert_eq!((game.tiles_left(), game.time_left()), (144, Some(Ticks::from_secs(600))));
        wait(&mut game, 61);
        let events = clear_stage(&mut game);
        assert!(
            matches!(events[1], Event::StageCleared { stage: cleared, points: 598, .. } if cleared == stage)
        );
        match events[2] {
            Event::StageStarted { stage: next, shift, .. } => {
                assert_eq!((next, shift), (stage + 1, game.shift()));
            }
            last => assert_eq!((stage, last), (11, Event::Ended(Ending::Cleared))),
        }
        assert_eq!((game.score(), game.shuffles_left()), (u64::from(stage) * (720 + 598), Some(9)));
    }
}

#[test]
fn stars_reward_no_help_and_a_third_of_the_clock() {
    let stars = |config: &Config, ticks, help: Option<fn(&Onet) -> Action>| {
        let mut game = start(config);
        wait(&mut game, ticks);
        if let Some(action) = help.map(|help| help(&game)) {
            act(&mut game, action);
        }
        assert_eq!(game.stars(), Stars::None);
        clear_stage(&mut game);
        game.stars()
    };
    let level = Config::new(Mode::Campaign);
    assert_eq!(stars(&level, 4_800, None), Stars::Three);
    assert_eq!(stars(&level, 4_801, None), Stars::Two);
    assert_eq!(stars(&level, 0, Some(hint)), Stars::Two);
    assert_eq!(stars(&level, 4_801, Some(|_| Action::Shuffle)), Stars::One);
    assert_eq!(stars(&Config::new(Mode::Zen), 99_999, None), Stars::Three);
}

/// If these change, old replays no longer verify.
#[test]
fn checksums_are_pinned() {
    let checksum = |&mode: &Mode| {
        let mut game = start(&Config::new(mode));
        wait(&mut game, 200);
        for _ in 0..5 {
            let (a, b) = game.board().moves()[0].ends();
            act(&mut game, Action::Pair(a, b));
        }
        act(&mut game, Action::Shuffle);
        let action = hint(&game);
        act(&mut game, action);
        game.checksum()
    };
    let sums: Vec<_> = Mode::ALL.iter().map(checksum).collect();
    assert_eq!(
        sums,
        [
            3_481_298_259_432_814_862,
            9_832_518_488_527_462_580,
            9_877_350_580_255_727_329,
            14_720_359_393_085_225_982
        ]
    );
}
