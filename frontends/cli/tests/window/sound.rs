//! What reaches the sound card, recorded through ALSA's file plugin.

use std::fs;

use snake::Snake;

use crate::desk::{Desk, wait_for};

const BYTES_PER_SECOND: usize = 48_000 * 2 * 2;

/// `pv` takes the samples at the pace of a real card.
fn record(desk: &Desk) {
    let pipe = format!("|pv -qL {BYTES_PER_SECOND} -B 4096 > '{}'", desk.path("capture").display());
    let file = format!("type file; slave.pcm {{ type null }}; file \"{pipe}\"; format \"raw\"");
    let slave = format!("pcm {{ {file} }}; format S16_LE; rate 48000; channels 2");
    desk.write("alsa.conf", &format!("pcm.!default {{ type plug; slave {{ {slave} }} }}"));
}

fn samples(desk: &Desk) -> Vec<i16> {
    let bytes = fs::read(desk.path("capture")).unwrap_or_default();
    bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect()
}

fn peak(samples: &[i16]) -> u16 {
    samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap_or(0)
}

fn crash_a_snake(args: &str) -> Desk {
    let desk = Desk::new();
    record(&desk);
    let window = desk.open(args);
    window.keys("Up");
    wait_for("the crash", || desk.finished::<Snake>());
    window.wait_until_still();
    window.terminate();
    desk
}

#[test]
fn a_game_is_heard_and_does_not_clip() {
    let heard = samples(&crash_a_snake("play snake --seed 1"));
    assert!(heard.len() * 2 > BYTES_PER_SECOND, "only {} samples", heard.len());
    assert!((2_000..32_000).contains(&peak(&heard)), "the peak is {}", peak(&heard));
}

#[test]
fn mute_is_silent() {
    assert_eq!(peak(&samples(&crash_a_snake("play snake --seed 1 --mute"))), 0);
}

#[test]
fn the_game_goes_on_when_the_sound_device_is_lost() {
    let desk = Desk::new();
    record(&desk);
    let config = fs::read_to_string(desk.path("alsa.conf")).unwrap();
    desk.write("alsa.conf", &config.replace(" > ", &format!(" | head -c {BYTES_PER_SECOND} > ")));
    let window = desk.open("play snake --seed 1");
    wait_for("the device to die", || (samples(&desk).len() * 2 == BYTES_PER_SECOND).then_some(()));
    window.keys("Up");
    assert_eq!(wait_for("the crash", || desk.finished::<Snake>()).actions().len(), 1);
    window.terminate();
}
