//! Faults that other games of this kind have shipped.

use onet_path::{
    Action, Board, Config, Difficulty, Event, Game, Illegal, Mode, Onet, Pos, Session, Shift, Ticks,
};

fn drawn(grid: &str, shift: Shift) -> Session<Onet> {
    Session::new(Config::default().with_grid(grid).with_shift(shift), 1).unwrap()
}

fn pair(a: (i16, i16), b: (i16, i16)) -> Action {
    Action::Pair(a.into(), b.into())
}

fn ask_for_hint(session: &mut Session<Onet>) {
    let (a, b) = session.game().suggest_pair().unwrap();
    session.apply(Action::Hint(a, b), &mut ()).unwrap();
}

fn assert_board(session: &Session<Onet>, drawing: &str) {
    assert_eq!(session.game().board(), &drawing.parse::<Board>().unwrap());
}

#[test]
fn fast_clicks_never_remove_three_tiles() {
    let mut session = drawn("AAAA", Shift::None);
    session.apply(pair((0, 0), (1, 0)), &mut ()).unwrap();
    assert_eq!(session.apply(pair((1, 0), (2, 0)), &mut ()), Err(Illegal::NoTile(Pos::new(1, 0))));
    assert_board(&session, "..AA");
}

#[test]
fn a_double_click_does_not_pair_a_tile_with_itself() {
    assert_eq!(
        drawn("AA", Shift::None).apply(pair((0, 0), (0, 0)), &mut ()),
        Err(Illegal::SameTile)
    );
}

#[test]
fn two_empty_cells_do_not_pair() {
    let refused = drawn("..AA", Shift::None).apply(pair((0, 0), (1, 0)), &mut ());
    assert_eq!(refused, Err(Illegal::NoTile(Pos::new(0, 0))));
}

#[test]
fn a_click_on_a_vanishing_tile_jams_nothing() {
    let mut session = drawn("AABBCC", Shift::None);
    session.apply(pair((0, 0), (1, 0)), &mut ()).unwrap();
    assert!(session.apply(pair((2, 0), (1, 0)), &mut ()).is_err());
    session.apply(pair((2, 0), (3, 0)), &mut ()).unwrap();
    assert_board(&session, "....CC");
}

#[test]
fn a_hint_straight_after_a_slide_points_at_the_new_cells() {
    let mut session = drawn("BB\nAA", Shift::Down);
    session.apply(Action::Hint(Pos::new(0, 0), Pos::new(1, 0)), &mut ()).unwrap();
    session.apply(pair((0, 1), (1, 1)), &mut ()).unwrap();
    assert_eq!(session.game().hint(), None);
    ask_for_hint(&mut session);
    assert_eq!(session.game().hint().unwrap().ends(), (Pos::new(0, 1), Pos::new(1, 1)));
}

#[test]
fn repeated_hints_are_charged_once() {
    let mut session = Session::new(Config::default().with_hints(Some(1)), 1).unwrap();
    for _ in 0..100 {
        ask_for_hint(&mut session);
        session.tick(&mut ());
    }
    assert_eq!((session.game().hints_used(), session.game().hints_left()), (1, Some(0)));
}

#[test]
fn no_moves_is_judged_after_the_shift() {
    let reshuffles = |grid, shift, action| {
        let mut events = Vec::new();
        drawn(grid, shift).apply(action, &mut events).unwrap();
        events.iter().any(|event| matches!(event, Event::Shuffled { .. }))
    };
    let (opened_by_sliding, action) = ("ZAB\nZBA\nCD.\nDC.", pair((0, 0), (0, 1)));
    assert!(reshuffles(opened_by_sliding, Shift::None, action));
    assert!(!reshuffles(opened_by_sliding, Shift::Down, action));
    let (closed_by_sliding, action) = ("AB\nZZ\nBA", pair((0, 1), (1, 1)));
    assert!(!reshuffles(closed_by_sliding, Shift::None, action));
    assert!(reshuffles(closed_by_sliding, Shift::Down, action));
}

#[test]
fn undo_restores_two_tiles_of_one_column_under_gravity() {
    let grid = "BB\nAC\nDC\nAD";
    let mut session = drawn(grid, Shift::Down);
    session.apply(pair((0, 1), (0, 3)), &mut ()).unwrap();
    assert_board(&session, ".B\n.C\nBC\nDD");
    assert!(session.undo());
    assert_board(&session, grid);
}

#[test]
fn a_restart_has_a_full_clock() {
    let mut old = Onet::new(&Config::default(), 1).unwrap();
    (0..600).for_each(|_| old.tick(&mut ()));
    let new = Onet::new(old.config(), 1).unwrap();
    assert_eq!([old.time_left(), new.time_left()], [290, 300].map(|s| Some(Ticks::from_secs(s))));
}

#[test]
fn the_clock_runs_on_after_a_reshuffle() {
    for action in [Action::Shuffle, pair((0, 0), (1, 0))] {
        let (mut session, mut events) = (drawn("ZZAB\n..BA", Shift::None), Vec::new());
        session.apply(action, &mut events).unwrap();
        assert!(matches!(events.last(), Some(Event::Shuffled { .. })));
        session.tick(&mut ());
        assert_eq!(session.game().time_left(), Some(Ticks(300 * 60 - 1)));
    }
}

#[test]
fn a_change_of_difficulty_deals_a_new_board() {
    let dealt =
        |difficulty| Onet::new(&Config::new(Mode::Zen).with_difficulty(difficulty), 1).unwrap();
    let [easy, hard] = [Difficulty::Easy, Difficulty::Hard].map(dealt);
    assert!(easy.board().moves().len() > hard.board().moves().len());
}
