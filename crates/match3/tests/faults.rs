//! Faults that other match-3 games have shipped.

mod common;

use match3::{
    Board, Config, ConfigError, Ending, Event, Game, Goals, Illegal, Kind, Limit, Match3, Mode,
    Size, Status,
};

use crate::common::{FIRST_WAVE, level, play, rest::check_rest, swap};

fn matched(drawing: &str) -> usize {
    drawing.parse::<Board>().unwrap().matched().len()
}

/// Follows the hints, checks the board after each move, and returns all the events.
fn follow_hints(config: &Config, seed: u64, moves: u32) -> Vec<Event> {
    let (mut game, mut events) = (Match3::new(config, seed).unwrap(), Vec::new());
    for _ in 0..moves {
        assert_eq!(check_rest(&game), Ok(()));
        game.apply(game.suggest().expect("the game goes on"), &mut events).unwrap();
    }
    events
}

#[test]
fn both_arms_of_a_crossing_clear() {
    let played = play(&level("_ A _ \n A B A \n _ A _ \n _ A _"), swap((1, 0), (1, 1)));
    played.assert_after(FIRST_WAVE, "_ B _ \n x A+ x \n _ x _ \n _ x _");
}

#[test]
fn a_five_is_not_taken_for_a_three_or_a_crossing() {
    let board = level("_ _ A _ _ \n A A B A A \n _ _ A _ _ \n _ _ A _ _");
    let played = play(&board, swap((2, 0), (2, 1)));
    played.assert_after(FIRST_WAVE, "_ _ B _ _ \n x x * x x \n _ _ x _ _ \n _ _ x _ _");
}

#[test]
fn gravity_after_one_chain_does_not_break_another_of_its_wave() {
    let played = play(&level("B B A _ _ \n _ _ B A A"), swap((2, 0), (2, 1)));
    played.assert_after(FIRST_WAVE, "x x x _ _ \n _ _ x x x");
}

#[test]
fn chains_in_the_last_row_and_column_are_found() {
    for side in [9, 10, 11, 16] {
        let row = |end: &str| format!("{end:.>side$}\n");
        assert_eq!(matched(&(row("").repeat(side - 1) + &row("AAA"))), 3);
        assert_eq!(matched(&(row("").repeat(side - 3) + &row("A").repeat(3))), 3);
    }
}

#[test]
fn no_chain_wraps_from_the_end_of_a_row_to_the_start_of_another() {
    for width in [9, 10, 11, 16] {
        let row = format!("AA{}AA\n", ".".repeat(width - 4));
        let drawing = format!("{row}{row}{}\n", ".".repeat(width)).repeat(3);
        assert_eq!(matched(&drawing), 0);
        assert!(drawing.parse::<Board>().unwrap().swaps().is_empty());
    }
}

#[test]
fn tiles_that_are_not_neighbours_do_not_swap() {
    let mut game = Match3::new(&level("A A B C A \n _ _ A A _"), 1).unwrap();
    for far in [(4, 0), (3, 1), (2, 0), (i16::MIN, i16::MAX)] {
        assert_eq!(game.apply(swap((2, 0), far), &mut ()), Err(Illegal::NotNeighbours));
    }
    assert_eq!(game.score(), 0);
}

#[test]
fn a_refused_swap_costs_no_move() {
    let mut game = Match3::new(&level("A A B A \n _ _ _ _"), 1).unwrap();
    assert_eq!(game.apply(swap((0, 0), (0, 1)), &mut ()), Err(Illegal::NoChain));
    assert_eq!((game.moves_left(), game.steps()), (Some(30), 0));
}

#[test]
fn no_chain_is_left_standing_after_a_bomb() {
    let played = play(&level("B _ _ * \n A B B A"), swap((3, 0), (3, 1)));
    played.assert_after(3, "_ _ _ _ \n x x x _");
}

#[test]
fn tiles_come_to_rest_beside_holes_and_crates() {
    let maze = "? ? ?   ? ?   ? ?
                ? ? ?   ? ?   ? ?
                ? ? ?   ? ?   ? ?
                ? . ### . ### . ?
                . ? .   ? .   ? .
                ? ! ?   ? ?   ! ?
                ? ? .   ? .   ? ?";
    let config = Config::new(Mode::Zen).with_kinds(4).with_grid(maze);
    let slides = follow_hints(&config, 1, 100).into_iter().filter(|event| match *event {
        Event::Fell { from, to, .. } => {
            assert!(to.y > from.y, "a tile went from {from} to {to}");
            from.x != to.x
        }
        _ => false,
    });
    assert!(slides.count() > 0);
}

#[test]
fn a_dead_board_is_reshuffled() {
    let cramped = Config::new(Mode::Zen).with_size(Size::new(5, 5)).with_kinds(8);
    assert!(follow_hints(&cramped, 1, 300).contains(&Event::ReshuffleStarted));
}

#[test]
fn a_board_that_no_reshuffle_can_save_ends_the_game() {
    let played = play(&level("### ### ### ### \n A A B A"), swap((3, 1), (2, 1)));
    assert_eq!(
        (played.game.status(), played.game.ending()),
        (Status::Lost, Some(Ending::DeadBoard))
    );
    assert!(!played.events.contains(&Event::ReshuffleStarted));
}

#[test]
fn a_cascade_ends_even_with_three_kinds_on_the_largest_board() {
    let wild = Config::new(Mode::Zen).with_size(Board::MAX_SIZE).with_kinds(3);
    let events = follow_hints(&wild, 1, 40);
    let (mut wave, mut calm_refills) = (0, 0);
    let phases = Vec::from_iter(events.chunk_by(|_, next| !next.starts_phase()));
    for pair in phases.windows(2) {
        if let Event::WaveStarted { number, .. } = pair[0][0] {
            wave = number;
        }
        let refills = pair[0].iter().any(|event| matches!(event, Event::Entered { .. }));
        if pair[0][0] == Event::FallStarted && wave < Match3::CALM_FROM_WAVE {
            assert!(refills);
        } else if refills {
            assert!(!matches!(pair[1][0], Event::WaveStarted { .. }), "a calm refill made a chain");
            calm_refills += 1;
        }
    }
    assert!(calm_refills > 0);
}

#[test]
fn a_target_that_cannot_be_reached_is_refused() {
    let refusal = |goals| Match3::new(&Config::default().with_goals(goals), 1).unwrap_err();
    let seventh = Kind::new(7).unwrap();
    assert_eq!(refusal(Goals::default().with_jelly()), ConfigError::NoJelly);
    assert_eq!(refusal(Goals::default().with_ingredients()), ConfigError::NoIngredients);
    assert_eq!(
        refusal(Goals::default().with_collect(seventh, 1)),
        ConfigError::CollectedKind(seventh)
    );
}

#[test]
fn a_goal_met_by_the_cascade_of_the_last_move_wins() {
    let board = level("B _ _ * \n A B~ B A").with_goals(Goals::default().with_jelly());
    let played = play(&board.with_limit(Limit::Moves(1)), swap((3, 0), (3, 1)));
    played.assert_after(FIRST_WAVE, "B _ _ x \n x B~ B x");
    assert_eq!((played.game.status(), played.game.ending()), (Status::Won, Some(Ending::GoalsMet)));
    assert!(!played.events.iter().any(|event| matches!(event, Event::FinaleStarted { .. })));
}
