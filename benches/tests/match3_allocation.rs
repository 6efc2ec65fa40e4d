//! A move of match-3 allocates nothing, whatever it sets off, and nor does a restart.

use allocation_counter::measure;
use match3::{Board, CAMPAIGN, Config, Event, Game, Match3, Mode, Restart, Size, Ticks};

/// More events than any one move of these games has.
const ROOM_FOR_EVENTS: usize = 1 << 16;

/// Plays on a fresh clone, asserts that nothing is allocated, and returns whether `wanted` came up.
fn plays_without_allocating(config: &Config, moves: u32, wanted: fn(&Event) -> bool) -> bool {
    let start = Match3::new(config, 1).unwrap();
    let (mut swaps, mut events) = (Vec::with_capacity(480), Vec::with_capacity(ROOM_FOR_EVENTS));
    let mut seen = false;
    let allocations = measure(|| {
        let mut game = start.clone();
        for _ in 0..moves {
            game.legal_steps(&mut swaps);
            let Some(swap) = game.suggest() else { break };
            game.apply(swap, &mut events).unwrap();
            (0..Ticks::PER_SECOND).for_each(|_| game.tick(&mut events));
            seen |= events.iter().any(wanted);
            swaps.clear();
            events.clear();
        }
        game.restart(2).unwrap();
    });
    assert_eq!(allocations.count_total, 0, "{config:?}");
    seen
}

#[test]
fn reshuffles_do_not_allocate() {
    let cramped = Config::new(Mode::Zen).with_size(Size::new(5, 5)).with_kinds(8);
    assert!(plays_without_allocating(&cramped, 200, |event| *event == Event::ReshuffleStarted));
}

#[test]
fn the_longest_cascades_do_not_allocate() {
    let wild = Config::new(Mode::Zen).with_size(Board::MAX_SIZE).with_kinds(3);
    assert!(plays_without_allocating(&wild, 10, |event| {
        matches!(event, Event::WaveStarted { number, .. } if *number > Match3::CALM_FROM_WAVE)
    }));
}

#[test]
fn no_mode_or_level_allocates_from_start_to_end() {
    let modes = [Mode::Classic, Mode::Timed, Mode::Campaign].map(Config::new);
    for config in CAMPAIGN.numbers().filter_map(|level| CAMPAIGN.config(level)).chain(modes) {
        assert!(plays_without_allocating(&config, 200, |event| matches!(event, Event::Ended(_))));
    }
}
