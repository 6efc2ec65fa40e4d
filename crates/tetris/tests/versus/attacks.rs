//! What a clear sends, and where it goes.

use std::collections::VecDeque;

use tetris::{
    Action, Event, Game, Key, Spin, Streaks, Ticks,
    grid_core::matches::{Match, Seat, SeatMove},
    versus::{AttackTable, Versus, VersusConfig, VersusEvent},
};

use crate::table::{
    A, B, C, D, TRAVEL, Table, flat, mixed_bots, moves_of, placements, stormy, timed,
};

#[test]
fn each_clear_sends_its_rows() {
    let sent = |streaks: Streaks, rows, spin, perfect| {
        AttackTable::default().rows(streaks.score(rows, spin, perfect, 1).0.unwrap())
    };
    let alone = |spin| move |rows| sent(Streaks::default(), rows, spin, false);
    assert_eq!([1, 2, 3, 4].map(alone(Spin::None)), [0, 1, 2, 4]);
    assert_eq!([0, 1, 2, 3].map(alone(Spin::Full)), [0, 2, 4, 6]);
    assert_eq!([0, 1, 2].map(alone(Spin::Mini)), [0, 0, 1]);

    let ready = Streaks::new(0, true);
    assert_eq!([3, 4].map(|rows| sent(ready, rows, Spin::None, false)), [2, 5]);
    assert_eq!([0, 1].map(|rows| sent(ready, rows, Spin::Mini, false)), [0, 1]);

    let in_a_row = |before| sent(Streaks::new(before, false), 1, Spin::None, false);
    assert_eq!((0..13).map(in_a_row).collect::<Vec<_>>(), [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5]);
    assert_eq!(in_a_row(u32::MAX), 5);
    assert_eq!(sent(Streaks::new(9, true), 4, Spin::None, true), 10);
}

#[test]
fn an_attack_travels_waits_and_rises() {
    let mut table = Table::new(&flat(2, 10));
    assert_eq!(table.clear(A).story(), ["0 sends 10 to 1"]);
    let attack = table.round.travelling()[0];
    assert_eq!(table.wait(TRAVEL / 2).round.progress(attack, 0.0), 0.5);
    assert!(table.wait(TRAVEL / 2 - 1).miss(B).story().is_empty());
    assert_eq!(table.meters(), [0, 0]);
    assert_eq!(table.wait(1).story(), ["10 reach 1"]);
    assert_eq!((table.meters(), table.round.travelling()), (vec![0, 10], &[][..]));
    assert_eq!(table.wait(60).miss(B).miss(B).story(), ["8 rise at 1", "2 rise at 1"]);
    let row = |row| table.round.board(B).unwrap().board().row_mask(row);
    assert_eq!(row(0).count_ones(), 9);
    assert!((1..10).all(|above| row(above) == row(0)));
    assert_eq!((table.round.score_of(A), table.round.tally(B).risen), (10, 10));
}

#[test]
fn a_clear_cancels_what_waits_but_not_what_travels() {
    let mut table = Table::new(&flat(2, 3));
    table.prepare(B).clear(A).story();
    let mut early = table.clone();
    assert_eq!(early.wait(TRAVEL - 1).clear(B).story(), ["1 sends 3 to 0"]);
    assert_eq!(table.wait(TRAVEL).clear(B).story(), ["3 reach 1", "1 cancels 3"]);
    assert_eq!((table.meters(), table.round.tally(B).sent), (vec![0, 0], 0));
}

#[test]
fn attacks_go_to_the_living_in_turn() {
    let mut table = Table::new(&flat(4, 1));
    let targets = |table: &mut Table| {
        [(); 4].map(|()| {
            let target = table.round.target(B).unwrap();
            assert_eq!(table.clear(B).story().pop().unwrap(), format!("1 sends 1 to {target}"));
            target
        })
    };
    assert_eq!(targets(&mut table), [C, D, A, C]);
    table.top_out(D).wait(TRAVEL + 1);
    assert_eq!(targets(&mut table), [C, A, C, A]);
    assert_eq!(table.round.target(D), None);
}

#[test]
fn attack_grows_after_three_minutes() {
    // In a well so high, idle seats last that long.
    let config = VersusConfig::new(2).with_size(tetris::Size::new(10, 40));
    let mut table = Table::new(&config);
    assert_eq!(table.wait(3 * 3600 - 1).round.growth(), 0);
    assert_eq!(table.wait(1).story(), ["grew to 1"]);
    assert_eq!(table.wait(30 * 60).story(), ["grew to 2"]);

    let mut table = Table::new(&timed(flat(2, 0), |timings| timings.grow_after = Ticks(5)));
    assert!(table.clear(A).story().is_empty());
    assert_eq!(table.wait(5).clear(A).story(), ["grew to 1", "0 sends 1 to 1"]);
}

#[test]
fn a_whole_piece_costs_its_time() {
    let mut table = Table::new(&VersusConfig::new(2));
    let place = |table: &mut Table, seat| {
        let step = Action::Place(placements(table.round.board(seat).unwrap())[0]);
        table.round.apply(SeatMove(seat, step), &mut ()).map_err(|error| error.to_string())
    };
    table.round.apply(SeatMove(A, Action::Press(Key::Clockwise)), &mut ()).unwrap();
    assert_eq!(place(&mut table, A), Ok(()));
    assert_eq!(place(&mut table, A).unwrap_err(), "seat 0 has just placed a piece; wait 24 ticks");
    assert!(table.round.apply(SeatMove(A, Action::Press(Key::HardDrop)), &mut ()).is_err());
    table.round.apply(SeatMove(A, Action::Release(Key::Clockwise)), &mut ()).unwrap();
    assert_eq!(place(&mut table, B), Ok(()));
    assert!(place(table.wait(23), A).is_err());
    assert_eq!(place(table.wait(1), A), Ok(()));
}

/// The garbage of two seats, worked out row by row from their boards' events alone.
#[derive(Default)]
struct PlainGarbage {
    /// For each seat, when each of its rows arrives or has arrived, and the number of its attack.
    rows: [VecDeque<(u32, u32)>; 2],
    attacks: u32,
    /// The attack and the hole of the last row that rose.
    last_risen: [Option<(u32, i16)>; 2],
    cancelled: u32,
}

impl PlainGarbage {
    fn waiting(&self, seat: usize, now: u32) -> usize {
        self.rows[seat].iter().filter(|&&(arrives, _)| arrives <= now).count()
    }

    fn follow(&mut self, events: &[VersusEvent], round: &Versus) {
        let now = round.now().0;
        for &event in events {
            let VersusEvent::Board(Seat(seat), event) = event else { continue };
            let seat = usize::from(seat);
            match event {
                Event::Cleared(clear) if clear.rows > 0 => {
                    self.attacks += 1;
                    for _ in 0..AttackTable::default().rows(clear) + round.growth() {
                        if self.waiting(seat, now) > 0 {
                            self.rows[seat].pop_front();
                            self.cancelled += 1;
                        } else {
                            self.rows[1 - seat].push_back((now + TRAVEL, self.attacks));
                        }
                    }
                }
                Event::GarbageRose { hole, .. } => {
                    let (arrived, attack) = self.rows[seat].pop_front().unwrap();
                    assert!(arrived <= now);
                    let last = self.last_risen[seat].replace((attack, hole));
                    assert!(last.is_none_or(|last| last.0 != attack || last.1 == hole));
                }
                _ => {}
            }
        }
    }
}

#[test]
fn whole_rounds_agree_with_a_plain_count_of_rows() {
    let mut cancelled = 0;
    for seed in 0..30 {
        let (mut round, mut bots) = (Versus::new(&stormy(2), seed).unwrap(), mixed_bots(2, seed));
        let mut plain = PlainGarbage::default();
        while !round.status().is_over() {
            let meters = [0, 1].map(|seat| plain.waiting(seat, round.now().0) as u32);
            assert_eq!([A, B].map(|seat| round.meter(seat)), meters, "seed {seed}");
            let mut events = Vec::new();
            for action in moves_of(&mut bots, &round) {
                round.apply(action, &mut events).unwrap();
            }
            plain.follow(&std::mem::take(&mut events), &round);
            round.tick(&mut events);
            plain.follow(&events, &round);
        }
        cancelled += plain.cancelled;
    }
    assert!(cancelled > 10, "only {cancelled} rows were cancelled");
}

#[test]
fn an_attack_comes_nearer_between_ticks_too() {
    let mut table = Table::new(&flat(2, 1));
    let attack = table.clear(A).round.travelling()[0];
    assert_eq!(table.round.progress(attack, 0.0), 0.0);
    assert_eq!(table.wait(TRAVEL * 3 / 4 - 1).round.progress(attack, 1.0), 0.75);
    assert_eq!(table.wait(TRAVEL).round.progress(attack, 0.5), 1.0);
}

#[test]
fn of_equal_attacks_in_one_tick_the_nearer_arrives_first() {
    let mut table = Table::new(&flat(4, 1));
    [D, A, D, A, C, D].into_iter().for_each(|seat| _ = table.clear(seat));
    let ways = table.round.travelling().iter().map(|attack| (attack.from, attack.to));
    assert_eq!(Vec::from_iter(ways), [(A, B), (C, D), (D, A), (A, C), (D, B), (D, C)]);
}

#[test]
fn a_round_counts_the_steps_of_all_and_reseeds_all_alike() {
    let pieces = |seed| {
        let mut table = Table::new(&VersusConfig::new(2));
        table.round.reseed(seed);
        (0..5).for_each(|_| _ = table.tap(A, Key::HardDrop).tap(B, Key::HardDrop));
        assert_eq!(table.round.steps(), 10);
        [A, B].map(|seat| table.round.board(seat).unwrap().previews().to_vec())
    };
    let ([first, second], [other, _]) = (pieces(2), pieces(3));
    assert!(first == second && first != other);
}
