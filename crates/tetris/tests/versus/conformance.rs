//! The laws of every match, and the checksums that later releases must keep.

use tetris::{
    Action, Game, Handling, Key, Millis, Named, Size, SoftDrop, Tetris, Ticks,
    grid_core::{
        Checksum, Rng,
        conformance::Suite,
        matches::{Match, Seat, SeatMove},
    },
    versus::{Versus, VersusConfig},
};

use crate::table::{B, flat, timed};

/// Random steps clear rows only in a narrow well.
fn configs() -> Vec<VersusConfig> {
    let eager = Handling::new().with_repeat_rate(Millis(0)).with_soft_drop(SoftDrop::Instant);
    let narrow = |config: VersusConfig, step, travel| {
        timed(config.with_size(Size::new(4, 30)), |timings| {
            (timings.step, timings.travel) = (Ticks(step), Ticks(travel));
            (timings.grow_after, timings.grow_every) = (Ticks(40), Ticks(40));
        })
    };
    vec![
        narrow(flat(2, 2), 2, 20),
        VersusConfig::new(2),
        narrow(flat(3, 5), 1, 1).with_most_rising(1),
        narrow(VersusConfig::new(4), 3, 20).with_handling(B, eager),
        VersusConfig::new(4).with_start_level(20),
    ]
}

fn stray_action(round: &Versus, rng: &mut Rng) -> SeatMove<Action> {
    let seat = Seat(rng.index(round.seats() + 1) as u8);
    let key = Key::ALL[rng.index(Key::ALL.len())];
    let is_held = round.is_playing(seat) && round.board(seat).unwrap().is_held(key);
    SeatMove(seat, if is_held { Action::Release(key) } else { Action::Press(key) })
}

fn invariant(round: &Versus) -> Result<(), String> {
    let require = |holds: bool, law: &str| if holds { Ok(()) } else { Err(law.to_owned()) };
    let (mut sent, mut accounted) = (0, 0);
    for seat in Seat::all(round.seats()) {
        let (tally, game) = (round.tally(seat), round.board(seat).unwrap());
        sent += tally.sent;
        accounted += tally.cancelled + tally.risen + u64::from(round.meter(seat));

        let (board, Size { width, height }) = (game.board(), game.size());
        let cells = board.row_masks().map(|row| u64::from(row.count_ones())).sum::<u64>();
        let cleared = u64::from(game.rows_cleared()) * u64::from(width);
        let added = 4 * game.steps() + tally.risen * u64::from(width - 1);
        require(cells + cleared == added, "the cells are not those of the pieces and garbage")?;
        require(board.height() <= height + Tetris::HIDDEN_ROWS, "the stack is too high")?;
    }
    for attack in round.travelling() {
        accounted += u64::from(attack.rows);
        require(attack.rows > 0 && attack.from != attack.to, "an attack is empty or comes home")?;
        require(attack.arrives > round.now() || round.status().is_over(), "an attack is late")?;
    }
    require(sent == accounted, "rows sent are not those cancelled, risen, waiting and travelling")
}

fn suite(configs: impl IntoIterator<Item = VersusConfig>) -> Suite<Versus> {
    Suite::new(configs).with_stray_actions(stray_action).with_invariant(invariant)
}

#[test]
fn versus_obeys_the_laws_of_a_match() {
    suite(configs()).with_cases(3).run_match().unwrap();
}

#[test]
fn two_seats_are_equal() {
    suite(configs().into_iter().take(2)).with_cases(3).with_equal_seats().run_match().unwrap();
}

#[test]
fn a_short_soak() {
    suite(configs()).soak(3_000).unwrap();
}

#[test]
#[ignore = "plays 10 million steps"]
fn soak() {
    suite(configs()).soak(10_000_000).unwrap();
}

/// Every checksum along some rounds of random steps and keys.
fn digest_of_random_play(config: &VersusConfig) -> u64 {
    let (mut digest, mut steps) = (Checksum::new(), Vec::new());
    for seed in 0..8 {
        let (mut round, mut rng) = (Versus::new(config, seed).unwrap(), Rng::new(seed));
        while !round.status().is_over() {
            digest.number(round.apply(stray_action(&round, &mut rng), &mut ()).is_ok());
            steps.clear();
            round.legal_steps(&mut steps);
            if let Some(&step) = rng.choose(&steps) {
                round.apply(step, &mut ()).unwrap();
            }
            round.tick(&mut ());
            digest.number(round.checksum());
        }
    }
    digest.finish()
}

#[test]
fn checksums_are_pinned() {
    let pinned: [u64; 5] = [
        0xa2e1_d9d5_6746_ddb5,
        0x4325_87f7_0c4d_30b6,
        0x7455_17a2_fbc5_74d5,
        0x8968_77c5_7bf1_3446,
        0x1568_81ab_804a_84f5,
    ];
    assert_eq!(configs().iter().map(digest_of_random_play).collect::<Vec<_>>(), pinned);
}
