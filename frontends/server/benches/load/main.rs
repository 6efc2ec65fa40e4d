//! Fills a server on loopback with two-seat Blocks rooms, and measures it. It needs Linux.
//!
//! `cargo bench --bench load -- [ROOMS [SECONDS]]`
//!
//! The server is a process of its own on one core. The players are `normal` bots, whose pace is a
//! person's. Ten rooms are timed, from a thread that the others do not delay.

mod player;
mod server;

use std::{env, process::ExitCode, thread, time::Duration};

use crate::{
    player::{Plan, Tally},
    server::ServerProcess,
};

const MOST_ROOMS: u64 = 2000;
const MOST_SECONDS: u64 = 600;
const TIMED_ROOMS: u64 = 10;
/// For all to join, and for the first countdown.
const WARM_UP: Duration = Duration::from_secs(10);

fn main() -> ExitCode {
    let words: Vec<_> = env::args().skip(1).filter(|word| word != "--bench").collect();
    let numbers: Result<Vec<u64>, _> = words.iter().map(|word| word.parse()).collect();
    match numbers.as_deref() {
        _ if words == [server::ARGUMENT] => server::run(),
        Ok([]) => measure(500, 60),
        Ok(&[rooms @ 1..=MOST_ROOMS]) => measure(rooms, 60),
        Ok(&[rooms @ 1..=MOST_ROOMS, seconds @ 1..=MOST_SECONDS]) => measure(rooms, seconds),
        _ => {
            eprintln!("give up to {MOST_ROOMS} rooms, and then up to {MOST_SECONDS} seconds");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn measure(rooms: u64, seconds: u64) {
    let server = ServerProcess::start();
    let plan = Plan::new(&server.url, WARM_UP, Duration::from_secs(seconds));
    let timed_rooms = rooms.min(TIMED_ROOMS);
    let (timed, crowd, cpu) = thread::scope(|scope| {
        let timed = scope.spawn(|| plan.play(0..timed_rooms));
        let crowd = scope.spawn(|| plan.play(timed_rooms..rooms));
        thread::sleep(WARM_UP);
        let before = server.cpu_time();
        thread::sleep(Duration::from_secs(seconds));
        let cpu = server.cpu_time() - before;
        (timed.join().unwrap(), crowd.join().unwrap(), cpu)
    });

    let mut delays: Vec<_> = timed.iter().flat_map(|seat| seat.delays.clone()).collect();
    delays.sort();
    assert!(!delays.is_empty(), "no move was passed on");
    let delay = |percent: usize| delays[(delays.len() - 1) * percent / 100];
    let seats: Vec<_> = timed.iter().chain(&crowd).collect();
    let rate = |count: u64| count as f64 / seconds as f64;
    let mean = |seats: &[&Tally], of: fn(&Tally) -> u64| {
        rate(seats.iter().copied().map(of).sum()) / seats.len() as f64
    };
    let busiest = seats.iter().map(|seat| seat.bytes_sent + seat.bytes_received).max();

    println!("{rooms} rooms for {seconds} s");
    println!("server's memory at its peak  {:.1} MB", server.peak_bytes() as f64 / 1e6);
    println!("server's share of its core   {:.0}%", 100.0 * cpu.as_secs_f64() / seconds as f64);
    println!(
        "from seat to seat            median {:.2?}, 99th percentile {:.2?}, of {} moves",
        delay(50),
        delay(99),
        delays.len(),
    );
    println!(
        "a seat's bytes a second      {:.0} sent, {:.0} received; both for the busiest {:.0}",
        mean(&seats, |seat| seat.bytes_sent),
        mean(&seats, |seat| seat.bytes_received),
        rate(busiest.unwrap_or(0)),
    );
    // If these two differ, the machine could not make the whole load.
    println!(
        "a seat's moves a second      {:.1}, and {:.1} in the timed rooms",
        mean(&seats, |seat| seat.moves),
        mean(&timed.iter().collect::<Vec<_>>(), |seat| seat.moves),
    );
}
