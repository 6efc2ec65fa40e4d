//! Three devices play and swap profiles at random, from fixed seeds.

use arcade::store::{Folder, Imported, Outcome};
use grid_core::{LevelNumber, Rng, Stars, Status};

use super::device::{Device, GAME, name, replay, won};

const MODES: [&str; 3] = ["classic", "race", "campaign"];

/// All that a player could see, but for file names and which suspended games found a place.
#[derive(Debug, PartialEq)]
struct Seen {
    counts: [u64; 4],
    stars: Stars,
    best: [Vec<(u64, u32, u64)>; 3],
    games: Vec<u64>,
}

fn seen(device: &mut Device) -> Seen {
    let mut games = [device.seeds(Folder::Replays), device.seeds(Folder::Saves)].concat();
    games.sort();
    let stars = device.store.records(GAME).progress(LevelNumber::FIRST).stars;
    Seen { counts: device.counts(), stars, best: MODES.map(|mode| device.best(mode)), games }
}

/// The three, and a fourth on which every one of their games was played.
fn history(seed: u64) -> ([Device; 3], Device) {
    let (mut rng, mut whole) = (Rng::new(seed), Device::new());
    let mut devices = [Device::new(), Device::new(), Device::new()];
    let mut profiles: Vec<String> = Vec::new();
    for second in 0..60 {
        let device = &mut devices[rng.index(3)];
        match rng.below(10) {
            0 => profiles.push(device.export()),
            1 | 2 => rng.choose(&profiles).into_iter().for_each(|it| _ = device.import(it)),
            3 => {
                let text = replay(second.into(), 1);
                [device, &mut whole].into_iter().for_each(|it| it.suspend(second, &text));
            }
            _ => {
                // Few different figures, so that there are many ties.
                let outcome = Outcome {
                    status: *rng.choose(&[Status::Won, Status::Won, Status::Lost]).unwrap(),
                    stars: *rng.choose(&[Stars::None, Stars::One, Stars::Two]).unwrap(),
                    ..won(MODES[rng.index(3)], rng.below(4).into(), rng.below(3))
                };
                device.finish(second, outcome.clone());
                whole.finish(second, outcome);
            }
        }
        // Every device has a file of its own under each of these names.
        if second < 6 {
            let (text, file) = (replay(100 + u64::from(second), 1), name(1000 + second / 3));
            devices[second as usize % 3].write(&Folder::Replays.file(&file), &text);
            whole.write(&Folder::Replays.file(&name(2000 + second)), &text);
        }
    }
    (devices, whole)
}

#[test]
fn merging_in_any_order_gives_what_one_device_would_have() {
    for seed in 0..6 {
        let (mut devices, mut whole) = history(seed);
        let (profiles, expected) = (devices.each_mut().map(Device::export), seen(&mut whole));
        for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
            let mut merged = devices[order[0]].copy();
            order[1..].iter().for_each(|&other| _ = merged.import(&profiles[other]));
            assert_eq!(seen(&mut merged), expected, "seed {seed}, order {order:?}");
        }
    }
}

#[test]
fn importing_again_writes_nothing() {
    for seed in 6..12 {
        let (mut devices, _) = history(seed);
        let (profiles, [merged, ..]) = (devices.each_mut().map(Device::export), &mut devices);
        profiles.iter().for_each(|profile| _ = merged.import(profile));
        let (own, writes) = (merged.export(), merged.files.writes());
        for profile in profiles.iter().chain([&own]) {
            assert_eq!(merged.import(profile), Imported::default(), "seed {seed}");
        }
        assert_eq!(merged.files.writes(), writes, "seed {seed}");
    }
}
