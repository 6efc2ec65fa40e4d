use arcade_match::{Contest, ContestConfig, Opponent, OutsideBot, OutsideNews, RoundConfig};
use arcade_tbp::{Forfeit, ProgramSeat};
use grid_core::{
    Game,
    matches::{Match, Seat, SeatBot, SeatMove, Skill},
};

use crate::mock::{GREETING, Mock, TIMING, suggesting};

fn seated(mock: &Mock) -> (Contest, ProgramSeat) {
    let game = Contest::new(&ContestConfig::new(RoundConfig::default(), 2), 1).unwrap();
    let program = ProgramSeat::start(&mock.command(), TIMING, &game, Seat(0)).unwrap();
    (game, program)
}

fn play_out(game: &mut Contest, program: &mut ProgramSeat) {
    let mut opponent = Opponent::new(Skill::Easy, 1, Seat(1));
    while !game.status().is_over() {
        program.wait(game, Seat(0));
        let moves = [program.choose(game, Seat(0)), opponent.choose(game, Seat(1))];
        for (seat, own) in Seat::all(2).zip(moves) {
            own.inspect(|&own| game.apply(SeatMove(seat, own), &mut ()).unwrap());
        }
        game.tick(&mut ());
    }
}

#[test]
fn giving_up_costs_a_round() {
    let mock = Mock::answering(&vec![suggesting(&[]); 12]);
    let (mut game, mut program) = seated(&mock);
    play_out(&mut game, &mut program);
    assert_eq!((game.wins(Seat(1)), game.has_resigned(Seat(0))), (2, false));
    assert_eq!(program.leave().forfeits, [Forfeit::GaveUp, Forfeit::GaveUp]);
}

#[test]
fn a_fault_costs_the_match_and_is_told_once() {
    let mock = Mock::answering(&["exit 9".into()]);
    let (mut game, mut program) = seated(&mock);
    play_out(&mut game, &mut program);
    assert_eq!((game.winner(), game.round_number()), (Some(Seat(1)), 0));
    let news = Vec::from_iter(std::iter::from_fn(|| program.take_news()));
    let cause = OutsideNews::Forfeit("it ended (exit status: 9)".into());
    assert_eq!(news, [OutsideNews::Name("Mock".parse().unwrap()), cause]);
}

#[test]
fn a_match_on_screen_goes_on_while_the_bot_is_silent() {
    let mock = Mock::of(&format!("{GREETING}; sleep 600"));
    let (mut game, mut program) = seated(&mock);
    for _ in 0..300 {
        program.listen();
        assert_eq!(program.choose(&game, Seat(0)), None);
        game.tick(&mut ());
    }
    assert!(program.is_thinking());
    assert_eq!(program.leave().forfeits, []);
}
