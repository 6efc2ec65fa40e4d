//! Random numbers, checksums and time: the values that replays depend on.

use std::{array, time::Duration};

use grid_core::{Checksum, Metronome, Millis, Pos, Rng, TickAccumulator, Ticks};

/// The vectors come from a separate implementation of the published algorithms.
#[test]
fn random_numbers_are_pinned() {
    let mut rng = Rng::new(0);
    assert_eq!(array::from_fn(|_| rng.next_u64()), [0x53175d61490b23df, 0x61da6f3dc380d507]);
    let mut rng = Rng::new(1);
    assert_eq!(array::from_fn(|_| rng.below(6)), [4, 4, 0, 4, 1, 3, 5, 3]);
    // So large a bound makes three draws in ten redraws.
    let mut rng = Rng::new(2);
    assert_eq!(
        array::from_fn(|_| rng.below(3_000_000_000)),
        [2295705827, 1611488120, 881190415, 1472791165, 2223495146, 1434513655]
    );
    let mut bag = [0, 1, 2, 3, 4, 5, 6];
    Rng::new(3).shuffle(&mut bag);
    assert_eq!(bag, [2, 6, 1, 5, 4, 3, 0]);
}

#[test]
fn drawing_from_nothing_does_not_panic() {
    assert_eq!(Rng::new(0).below(0), 0);
    assert_eq!(Rng::new(0).choose::<u8>(&[]), None);
}

#[test]
fn checksums_are_fnv_1a_of_little_endian_bytes() {
    let of = |bytes: &[u8]| Checksum::default().bytes(bytes).finish();
    assert_eq!(of(b"foobar"), 0x8594_4171_f739_67e8);
    assert_eq!(Checksum::new().number(0x0102_u16).finish(), of(&[2, 1, 0, 0, 0, 0, 0, 0]));
    assert_eq!(Checksum::new().pos(Pos::new(-1, 2)).finish(), of(&[255, 255, 2, 0]));
    assert_eq!(
        Checksum::new().rng(&Rng::new(0)).finish(),
        of(&Rng::new(0).next_u64().to_le_bytes())
    );
}

#[test]
fn ticks_convert_and_saturate() {
    assert_eq!(Duration::from(Ticks(90)), Duration::from_millis(1500));
    assert_eq!([0, 1, 60, 61].map(|ticks| Ticks(ticks).secs_rounded_up()), [0, 1, 1, 2]);
    let mut left = Ticks::from_secs(1);
    left -= Ticks(59);
    assert_eq!((left, left - Ticks(5)), (Ticks::ONE, Ticks::ZERO));
    assert_eq!(Ticks(u32::MAX) + left, Ticks(u32::MAX));
}

#[test]
fn a_metronome_carries_its_remainder() {
    let mut moves = Metronome::new(Millis(140));
    let beats: Vec<u32> = (1..=42).filter(|_| moves.tick() == 1).collect();
    assert_eq!(beats, [9, 17, 26, 34, 42]);
    assert_eq!(moves.quiet_ticks(), Ticks(8));
    assert_eq!(Metronome::new(Millis(100)).quiet_ticks(), Ticks(5));

    let mut rapid = Metronome::new(Millis(5));
    assert_eq!([rapid.tick(), rapid.tick(), rapid.tick()], [3, 3, 4]);
    assert_eq!(Metronome::new(Millis(0)).tick(), 16);
}

#[test]
fn a_metronome_shows_and_sums_its_phase() {
    let sum = |metronome: Metronome| {
        let mut checksum = Checksum::new();
        metronome.add_to(&mut checksum);
        checksum.finish()
    };
    let fresh = Metronome::new(Millis(100));
    let mut running = fresh;
    running.tick();
    assert_eq!(running.progress(0.5), 0.25);
    assert_ne!(sum(running), sum(fresh));
    running.restart();
    assert_eq!(running, fresh);
}

#[test]
fn the_frame_rate_does_not_change_the_tick_rate() {
    for frames in [10, 25, 125, 1000] {
        let mut clock = TickAccumulator::default();
        let ticks: u32 = (0..frames).map(|_| clock.advance(Duration::from_secs(1) / frames)).sum();
        assert_eq!(ticks, 60, "at {frames} frames a second");
    }
}

#[test]
fn a_frame_leaves_its_part_of_a_tick_for_the_next() {
    let mut clock = TickAccumulator::new();
    let frames = [(); 4].map(|()| (clock.advance(Duration::from_micros(12_500)), clock.fraction()));
    assert_eq!(frames, [(0, 0.75), (1, 0.5), (1, 0.25), (1, 0.0)]);
}

#[test]
fn a_metronome_skips_every_tick_before_its_beat_and_no_more() {
    for period in [1, 17, 50, 100, 140] {
        let mut start = Metronome::new(Millis(period));
        for time in (0..12).cycle().take(100) {
            let (mut quick, mut plain) = (start, start);
            let quiet = (0..time).take_while(|_| start.tick() == 0).count() as u32;
            (0..quiet).for_each(|_| _ = plain.tick());
            assert_eq!((quick.skip_quiet(Ticks(time)), quick), (Ticks(quiet), plain));
        }
    }
}
