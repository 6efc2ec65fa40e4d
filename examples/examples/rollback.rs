//! Rollback: two machines run the same two-player match, and hear each other's keys late.
//!
//! Neither waits. Each guesses that the other player did nothing, and when it hears otherwise,
//! goes back to a clone of the match at that tick and plays forward again.

use std::{collections::VecDeque, error::Error};

use grid_core::Rng;
use tetris::{Action, Config, Game, Key, Mode, Tetris};

const TICKS: usize = 900;
/// How many ticks an input takes to reach the other machine.
const DELAY: usize = 6;

/// The key that a player tapped in one tick, if any.
type Input = Option<Key>;
/// A well for each player.
type Match = [Tetris; 2];

fn main() -> Result<(), Box<dyn Error>> {
    let well = Tetris::new(&Config::new(Mode::Zen), 7)?;
    let mut undelayed = [well.clone(), well];
    let mut machines = [0, 1].map(|player| Machine::new(player, undelayed.clone()));
    let (mut rng, mut network) = (Rng::new(1), VecDeque::new());
    let mut ticks_apart = 0;

    for tick in 0..TICKS + DELAY {
        if tick < TICKS {
            let inputs = [random_input(&mut rng), random_input(&mut rng)];
            advance(&mut undelayed, inputs);
            machines.iter_mut().for_each(|machine| machine.tick(inputs[machine.player]));
            network.push_back((tick, inputs));
        }
        if let Some((_, inputs)) = network.pop_front_if(|(sent, _)| *sent + DELAY == tick) {
            machines.iter_mut().for_each(|machine| machine.hear(inputs[1 - machine.player]));
        }
        ticks_apart += u32::from(checksums(&machines[0].now) != checksums(&machines[1].now));
    }

    println!("The machines disagreed on {ticks_apart} of {TICKS} ticks.");
    assert!(ticks_apart > 0, "no guess was ever wrong");
    for machine in &machines {
        let sums = checksums(&machine.now);
        println!("After {} rollbacks, one ends with {sums:016x?}", machine.rollbacks);
        assert_eq!(sums, checksums(&undelayed));
    }
    Ok(())
}

struct Machine {
    player: usize,
    /// What is on the screen, guesses included.
    now: Match,
    /// Each tick whose other input is still a guess: the match before it, and the local input.
    unconfirmed: VecDeque<(Match, Input)>,
    rollbacks: u32,
}

impl Machine {
    fn new(player: usize, now: Match) -> Self {
        Self { player, now, unconfirmed: VecDeque::new(), rollbacks: 0 }
    }

    fn tick(&mut self, local: Input) {
        self.unconfirmed.push_back((self.now.clone(), local));
        self.play(local, None);
    }

    /// Takes the other player's input for the oldest unconfirmed tick.
    fn hear(&mut self, remote: Input) {
        let (before, local) = self.unconfirmed.pop_front().expect("that tick was played");
        if remote.is_some() {
            self.rollbacks += 1;
            self.now = before;
            self.play(local, remote);
            for (_, local) in std::mem::take(&mut self.unconfirmed) {
                self.tick(local);
            }
        }
    }

    fn play(&mut self, local: Input, remote: Input) {
        let mut inputs = [remote; 2];
        inputs[self.player] = local;
        advance(&mut self.now, inputs);
    }
}

fn advance(wells: &mut Match, inputs: [Input; 2]) {
    for (well, input) in wells.iter_mut().zip(inputs) {
        for action in input.into_iter().flat_map(|key| [Action::Press(key), Action::Release(key)]) {
            // A refused action changes nothing, on either machine.
            let _ = well.apply(action, &mut ());
        }
        well.tick(&mut ());
    }
}

fn random_input(rng: &mut Rng) -> Input {
    let keys = [Key::Left, Key::Right, Key::Clockwise, Key::SoftDrop];
    keys.get(rng.index(10 * keys.len())).copied()
}

fn checksums(wells: &Match) -> [u64; 2] {
    wells.each_ref().map(Game::checksum)
}
