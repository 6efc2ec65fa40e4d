//! Limits, goals, stars and the finale.

use match3::{
    Config, Ending, Event, Game, Goal, Goals, Kind, Limit, Match3, Mode, RandomBot, Session,
    StarScores, Stars, Status, Ticks,
};

use crate::common::{Played, level, play, swap};

fn played_at_random(config: Config, steps: u64) -> Session<Match3> {
    let mut session = Session::new(config, 1).unwrap();
    session.play(&mut RandomBot::new(1), steps).unwrap();
    session
}

/// A move that clears three `A`s and one of two jellies, and is worth 160 points.
fn one_move(goals: Goals, moves: u16, stars: [u32; 2]) -> Played {
    let board = level("A~ A B _ \n _ _ A _ \n C C D C~ \n _ @ _ _ \n _ _ _ _");
    let config = board.with_goals(goals).with_limit(Limit::Moves(moves));
    play(&config.with_stars(StarScores::from(stars)), swap((2, 1), (2, 0)))
}

fn score(points: u32) -> Goals {
    Goals::default().with_score(points)
}

#[test]
fn classic_is_thirty_swaps_on_seven_by_nine_with_six_kinds() {
    let session = played_at_random(Config::default(), 100);
    let game = session.game();
    assert_eq!((game.size().to_string(), game.config().kinds()), ("7x9".into(), 6));
    assert_eq!((game.steps(), game.moves_left(), game.time_left()), (30, Some(0), None));
    assert_eq!((game.status(), game.ending()), (Status::Won, Some(Ending::OutOfMoves)));
    assert_eq!(game.suggest(), None);
}

#[test]
fn timed_ends_on_its_last_tick() {
    let (mut game, mut events) = (Match3::new(&Config::new(Mode::Timed), 1).unwrap(), Vec::new());
    (1..90 * 60).for_each(|_| game.tick(&mut events));
    assert_eq!((game.time_left(), game.time_limit()), (Some(Ticks(1)), Some(Ticks(5_400))));
    assert_eq!((game.status(), game.moves_left()), (Status::Playing, None));
    game.tick(&mut events);
    assert_eq!((game.status(), events), (Status::Won, vec![Event::Ended(Ending::OutOfTime)]));
    assert_eq!(played_at_random(Config::new(Mode::Timed), 100).game().steps(), 60);
}

#[test]
fn zen_goes_on_and_can_be_undone() {
    let mut session = played_at_random(Config::new(Mode::Zen), 300);
    assert_eq!((session.game().steps(), session.game().status()), (300, Status::Playing));
    assert!(session.undo());
    assert_eq!(session.game().view(), played_at_random(Config::new(Mode::Zen), 299).game().view());
}

#[test]
fn each_goal_counts_its_own_thing() {
    let [a, b] = [1, 2].map(|number| Kind::new(number).unwrap());
    let goals = score(100).with_jelly().with_ingredients().with_collect(b, 1).with_collect(a, 9);
    let played = one_move(goals, 5, [0, 0]);
    let standing = played.game.goals().map(|p| (p.goal, p.done, p.target, p.left(), p.is_met()));
    let expected = [
        (Goal::Score, 100, 100, 0, true),
        (Goal::Jelly, 1, 2, 1, false),
        (Goal::Ingredients, 0, 1, 1, false),
        (Goal::Collect(a), 3, 9, 6, false),
        (Goal::Collect(b), 0, 1, 1, false),
    ];
    assert_eq!(Vec::from_iter(standing), expected);
    assert_eq!((played.game.status(), played.game.stars()), (Status::Playing, Stars::None));
}

#[test]
fn a_goal_missed_at_the_limit_loses() {
    let game = one_move(score(161), 1, [0, 0]).game;
    assert_eq!((game.status(), game.ending()), (Status::Lost, Some(Ending::OutOfMoves)));
    assert_eq!(game.stars(), Stars::None);

    let timed = Config::new(Mode::Campaign).with_limit(Limit::Seconds(1));
    let session = played_at_random(timed, 100);
    let game = session.game();
    assert_eq!((game.status(), game.ending()), (Status::Lost, Some(Ending::OutOfTime)));
}

#[test]
fn stars_follow_the_score() {
    let stars = |scores| one_move(score(160), 1, scores).game.stars();
    assert_eq!(stars([161, 161]), Stars::One);
    assert_eq!(stars([160, 161]), Stars::Two);
    assert_eq!(stars([160, 160]), Stars::Three);
}

#[test]
fn spare_moves_become_striped_tiles_and_all_go_off() {
    let played = one_move(score(160), 4, [0, 0]);
    assert_eq!((played.game.spare_moves(), played.game.moves_left()), (3, Some(0)));
    let phases = played.phases();
    assert!(matches!(phases[0], [Event::Swapped { moves_left: Some(3), .. }]));
    assert!(matches!(phases[3], [Event::FinaleStarted { spare_moves: 3, .. }]));
    for (phase, left) in phases[4..7].iter().zip([2, 1, 0]) {
        assert!(matches!(phase, [
            Event::SpareMoveSpent { moves_left, .. },
            Event::Converted { .. },
            Event::Scored { points: 500, .. },
        ] if *moves_left == left));
    }
    assert_eq!(phases[7].iter().filter(|event| matches!(event, Event::Blasted { .. })).count(), 3);
    assert_eq!(played.events.last(), Some(&Event::Ended(Ending::GoalsMet)));
}

#[test]
fn more_spare_moves_than_tiles_all_count() {
    let played = one_move(score(160), 999, [0, 0]);
    let spent = played.events.iter().filter(|e| matches!(e, Event::Scored { points: 500, .. }));
    assert_eq!(spent.count(), 998);
}

#[test]
fn the_hint_prefers_a_combo_and_then_what_hits_most() {
    let hint = |drawing| Match3::new(&level(drawing), 1).unwrap().suggest().unwrap();
    assert_eq!(hint("A A B A \n _ _ A _ \n C- D+ _ _"), swap((0, 2), (1, 2)));
    assert_eq!(hint("A A B A \n _ _ A _"), swap((2, 0), (2, 1)));
    assert_eq!(hint("A A B A \n _ _ _ _ \n C C D C"), swap((2, 0), (3, 0)));
    for last_rows in ["C~ C D C \n _ _ _ _", "C! C D C \n _ _ _ _", "C C D C \n # _ _ _"] {
        let drawing = format!("A A B A \n _ _ _ _ \n {last_rows}");
        assert_eq!(Match3::new(&level(&drawing), 1).unwrap().suggest(), Some(swap((2, 2), (3, 2))));
    }
}
