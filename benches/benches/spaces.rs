//! Steps a second of 1,024 environments on one thread, with observations, masks and restarts.
//! Random legal actions are drawn outside the time. An argument picks the cases that hold it.

use std::{
    env,
    hint::black_box,
    time::{Duration, Instant},
};

use grid_core::{
    Game, Rng, Size,
    spaces::{Env, Space},
};

const ENVIRONMENTS: usize = 1024;
const ROUND: Duration = Duration::from_millis(20);
const ROUNDS: usize = 25;

struct Batch<S: Space> {
    envs: Vec<Env<S>>,
    observations: Vec<u8>,
    masks: Vec<bool>,
    rng: Rng,
}

impl<S: Space> Batch<S> {
    fn new(config: &<S::Game as Game>::Config) -> Self {
        let (first, mut rng) = (Env::<S>::new(config, 0).unwrap(), Rng::new(1));
        let observations = vec![0; ENVIRONMENTS * first.layout().len()];
        let masks = vec![false; ENVIRONMENTS * first.action_count()];
        let mut envs = vec![first; ENVIRONMENTS];
        envs.iter_mut().for_each(|env| env.restart(rng.next_u64()).unwrap());
        Self { envs, observations, masks, rng }
    }

    /// `None` for an episode that is over, whose next step is its restart.
    fn draw_actions(&mut self) -> Vec<Option<usize>> {
        let mut legal = Vec::new();
        let draw = |env: &Env<S>| {
            legal.clear();
            env.legal_numbers(&mut legal);
            self.rng.choose(&legal).copied()
        };
        self.envs.iter().map(draw).collect()
    }

    fn timed_step(&mut self) -> Duration {
        let actions = self.draw_actions();
        let (bytes, count) = (self.observations.len() / ENVIRONMENTS, self.envs[0].action_count());
        let outs =
            self.observations.chunks_exact_mut(bytes).zip(self.masks.chunks_exact_mut(count));
        let start = Instant::now();
        for ((env, action), (observation, mask)) in self.envs.iter_mut().zip(actions).zip(outs) {
            match action {
                Some(number) => env.step(number).unwrap(),
                None => env.restart(self.rng.next_u64()).unwrap(),
            }
            env.observe(observation);
            env.write_mask(mask);
        }
        black_box((&self.observations, &self.masks));
        start.elapsed()
    }

    fn steps_per_second(&mut self) -> f64 {
        let (mut steps, mut spent) = (0, Duration::ZERO);
        while spent < ROUND {
            spent += self.timed_step();
            steps += ENVIRONMENTS;
        }
        steps as f64 / spent.as_secs_f64()
    }
}

fn report<S: Space>(case: &str, config: &<S::Game as Game>::Config) {
    if !env::args().skip(1).all(|word| word.starts_with('-') || case.contains(&word)) {
        return;
    }
    let mut batch = Batch::<S>::new(config);
    let mut rates: Vec<_> = (0..ROUNDS).map(|_| batch.steps_per_second() / 1e6).collect();
    rates.sort_by(f64::total_cmp);
    let (bytes, actions) = (batch.envs[0].layout().len(), batch.envs[0].action_count());
    let (median, best) = (rates[ROUNDS / 2], rates[ROUNDS - 1]);
    println!("{case:18} {median:6.2} M/s, best {best:6.2}; {bytes} bytes, {actions} actions");
}

fn main() {
    let blocks = tetris::Config::new(tetris::Mode::Marathon);
    let sushi = match3::Config::default().with_size(Size::new(8, 8));
    report::<snake::SnakeSpace>("snake", &snake::Config::default().with_size(Size::new(16, 16)));
    report::<tetris::KeySpace>("tetris-keys", &blocks);
    report::<tetris::PlacementSpace>("tetris-placements", &blocks);
    report::<match3::Match3Space>("match3", &sushi);
    report::<onet_path::OnetSpace>("onet", &onet_path::Config::default());
}
