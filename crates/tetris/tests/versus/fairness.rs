//! No seat has an edge, and none can reach another sooner than the travel time.

use tetris::{
    Action, Game, Handling, Key, Millis, Opponent, Status,
    grid_core::{
        Rng,
        matches::{Match, Seat, SeatMove, Series, SeriesConfig, SeriesMove, Skill},
    },
    versus::{Versus, VersusConfig},
};

use crate::table::{A, B, C, TRAVEL, Table, flat, mixed_bots, moves_of, stormy};

type Script = Vec<Vec<SeatMove<Action>>>;

fn play_tick(round: &mut Versus, moves: impl IntoIterator<Item = SeatMove<Action>>) {
    moves.into_iter().for_each(|action| round.apply(action, &mut ()).unwrap());
    round.tick(&mut ());
}

/// The moves of each tick of a whole round. Two seats often attack in the same tick.
fn script(seats: usize, seed: u64) -> Script {
    let (mut round, mut script) = (Versus::new(&stormy(seats), seed).unwrap(), Vec::new());
    let mut bots = mixed_bots(seats, seed);
    while !round.status().is_over() {
        script.push(moves_of(&mut bots, &round));
        play_tick(&mut round, script[script.len() - 1].clone());
    }
    script
}

fn rounds() -> impl Iterator<Item = (usize, Versus, Script)> {
    let all = VersusConfig::SEATS.flat_map(|seats| (0..6).map(move |seed| (seats, seed)));
    all.map(|(seats, seed)| {
        (seats, Versus::new(&stormy(seats), seed).unwrap(), script(seats, seed))
    })
}

/// A seat's board with its meter, and what it has sent, cancelled and had rise.
fn own_part(round: &Versus, seat: Seat) -> impl PartialEq + std::fmt::Debug + use<> {
    (round.board(seat).unwrap().checksum(), round.tally(seat), round.wait(seat))
}

#[test]
fn the_order_of_moves_within_a_tick_changes_nothing() {
    let mut rng = Rng::new(1);
    for (_, mut round, script) in rounds() {
        let mut shuffled = round.clone();
        for mut moves in script {
            play_tick(&mut round, moves.clone());
            rng.shuffle(&mut moves);
            play_tick(&mut shuffled, moves);
            assert_eq!(round.checksum(), shuffled.checksum());
        }
    }
}

#[test]
fn moving_everyone_round_the_table_changes_nothing() {
    for (seats, start, script) in rounds() {
        for by in 1..seats as u8 {
            let moved = |seat: Seat| Seat((seat.0 + by) % seats as u8);
            let (mut round, mut turned) = (start.clone(), start.clone());
            for moves in &script {
                play_tick(&mut round, moves.clone());
                play_tick(&mut turned, moves.iter().map(|&SeatMove(s, m)| SeatMove(moved(s), m)));
            }
            for seat in Seat::all(seats) {
                assert_eq!(own_part(&round, seat), own_part(&turned, moved(seat)));
                let place = |round: &Versus, seat: Seat| round.standings().places()[seat.index()];
                assert_eq!(place(&round, seat), place(&turned, moved(seat)));
            }
        }
    }
}

#[test]
fn equal_play_in_two_seats_is_a_draw() {
    for seed in 0..4 {
        let mut round = Versus::new(&stormy(2), seed).unwrap();
        let mut bots = [(); 2].map(|()| Opponent::new(Skill::Hard, seed));
        while !round.status().is_over() {
            let moves = moves_of(&mut bots, &round);
            play_tick(&mut round, moves);
            assert_eq!(own_part(&round, A), own_part(&round, B));
        }
        assert_eq!((round.status(), round.winner()), (Status::Lost, None));
    }
}

/// The number of ticks after which others first notice that `rogue` has left the script.
fn ticks_until_noticed(
    start: &Versus,
    script: &[Vec<SeatMove<Action>>],
    rogue: Seat,
    how: u32,
) -> Option<u32> {
    let mut real = start.clone();
    let mut other = Table { round: start.clone(), events: Vec::new() };
    let is_free = start.is_playing(rogue) && start.wait(rogue).0 == 0;
    match how {
        0 => other.round.retire(rogue, &mut ()),
        1 if is_free => {
            other.round.apply(SeatMove(rogue, Action::ReleaseAll), &mut ()).unwrap();
            other.top_out(rogue);
        }
        // It makes no more moves.
        _ => {}
    }
    let others = || Seat::all(start.seats()).filter(|&seat| seat != rogue);
    for (ticks, moves) in (1..=TRAVEL).zip(script) {
        play_tick(&mut real, moves.clone());
        play_tick(&mut other.round, moves.iter().copied().filter(|action| action.0 != rogue));
        if real.status().is_over() || other.round.status().is_over() {
            break;
        }
        if others().any(|seat| own_part(&real, seat) != own_part(&other.round, seat)) {
            return Some(ticks);
        }
    }
    None
}

#[test]
fn nothing_that_a_seat_does_reaches_another_sooner_than_the_travel_time() {
    let (mut rng, mut noticed) = (Rng::new(2), 0);
    for (seats, mut round, script) in rounds() {
        for tick in 0..script.len() {
            let rogue = Seat(rng.index(seats) as u8);
            if let Some(ticks) = ticks_until_noticed(&round, &script[tick..], rogue, rng.below(3)) {
                assert_eq!(ticks, TRAVEL, "seat {rogue} of {seats}, from tick {tick}");
                noticed += 1;
            }
            play_tick(&mut round, script[tick].clone());
        }
    }
    assert!(noticed > 20, "only {noticed} changes were noticed at all");
}

#[test]
fn seats_that_top_out_in_one_tick_draw() {
    for (first, second) in [(A, B), (B, A)] {
        let mut table = Table::new(&VersusConfig::new(2));
        assert_eq!(table.top_out(first).round.status(), Status::Playing);
        assert_eq!(table.top_out(second).wait(1).story(), ["0 is out", "1 is out", "a draw"]);
        assert_eq!(table.round.standings().places(), [1, 1]);
    }
    let mut idle = Table::new(&VersusConfig::new(4).with_start_level(20));
    assert_eq!(idle.wait(3600).story().last().unwrap(), "a draw");
}

#[test]
fn who_lasts_longer_ranks_higher_and_who_leaves_ranks_last() {
    let mut table = Table::new(&VersusConfig::new(4));
    table.top_out(C).wait(1).top_out(A).wait(1).round.retire(B, &mut ());
    assert_eq!(table.wait(1).story(), ["2 is out", "0 is out", "1 is out", "3 wins"]);
    assert_eq!(table.round.standings().places(), [2, 4, 3, 1]);
}

#[test]
fn an_attack_on_a_seat_that_has_just_died_goes_on_to_the_living() {
    for ticks_before in [0, TRAVEL - 1] {
        let mut table = Table::new(&flat(3, 4));
        assert_eq!(table.clear(A).wait(ticks_before).story(), ["0 sends 4 to 1"]);
        assert_eq!(table.top_out(B).wait(1).story(), ["1 is out", "4 for 1 go to 2"]);
        assert!(table.wait(TRAVEL - 1).story().is_empty());
        assert_eq!(table.wait(1).story(), ["4 reach 2"]);
    }
}

#[test]
fn an_attack_on_the_last_rival_does_not_keep_the_round_going() {
    let mut table = Table::new(&flat(2, 4));
    table.top_out(B).clear(A).wait(1);
    assert_eq!(table.story(), ["0 sends 4 to 1", "1 is out", "0 wins"]);
    assert_eq!(table.wait(TRAVEL).round.travelling()[0].rows, 4);
}

#[test]
fn no_garbage_carries_into_the_next_round() {
    let mut series = Series::<Versus>::new(&SeriesConfig::new(stormy(2), 2), 3).unwrap();
    let mut bots = mixed_bots(2, 3);
    while !series.is_between_rounds() {
        if series.countdown().0 == 0 {
            for SeatMove(seat, action) in moves_of(&mut bots, series.round()) {
                series.apply(SeatMove(seat, SeriesMove::Play(action)), &mut ()).unwrap();
            }
        }
        series.tick(&mut ());
    }
    let pending =
        |round: &Versus| round.meter(A) + round.meter(B) + round.travelling().len() as u32;
    assert!(pending(series.round()) > 0);
    for seat in [A, B] {
        series.apply(SeatMove(seat, SeriesMove::Ready), &mut ()).unwrap();
    }
    for _ in 0..Series::<Versus>::COUNTDOWN.0 + 2 * TRAVEL {
        series.tick(&mut ());
    }
    assert_eq!((series.round_number(), pending(series.round())), (1, 0));
    assert_eq!([A, B].map(|seat| series.round().board(seat).unwrap().board().height()), [0, 0]);
}

#[test]
fn all_seats_get_the_same_pieces_and_keep_their_own_handling() {
    let instant = Handling::new().with_repeat_delay(Millis(0)).with_repeat_rate(Millis(0));
    let mut table = Table::new(&VersusConfig::new(3).with_handling(B, instant));
    for seat in [A, B, C] {
        table.tap(seat, Key::HardDrop);
        table.round.apply(SeatMove(seat, Action::Press(Key::Left)), &mut ()).unwrap();
    }
    let boards = table.wait(1).round.clone();
    let at_wall = |seat| boards.board(seat).unwrap().falling().unwrap().column() == 0;
    assert_eq!([A, B, C].map(at_wall), [false, true, false]);
    assert_eq!(
        [B, C].map(|seat| boards.board(seat).unwrap().previews()),
        [boards.board(A).unwrap().previews(); 2]
    );
}
