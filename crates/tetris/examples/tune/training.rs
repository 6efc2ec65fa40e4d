//! Teaches the network to say at once what its own search finds, over and over.

use std::collections::VecDeque;

use tetris::{
    grid_core::Rng,
    think::{
        Nodes,
        tuning::{self, Tastes, Weights},
    },
};

use crate::{
    network::Network,
    self_play::{Lesson, SelfPlay},
};

/// The search takes up the new weights after so many lessons.
const GENERATION: usize = 4_000;
const BATCH: usize = 512;
const BATCHES: usize = 80;

pub struct Course {
    pub tastes: Tastes,
    pub generations: usize,
    pub nodes: Nodes,
    /// The rate of learning falls from this to a tenth of it.
    pub rate: f32,
}

pub fn train(network: &mut Network, course: &Course, rng: &mut Rng) {
    let mut self_play = SelfPlay::new(Rng::new(rng.next_u64()));
    let mut memory = VecDeque::new();
    for generation in 0..course.generations {
        let weights = Weights::new(course.tastes, &network.to_bytes());
        let mut thinker = tuning::thinker(Box::leak(Box::new(weights)));
        let mut lessons = Vec::new();
        while lessons.len() < GENERATION {
            self_play.play(&mut thinker, course.nodes, &mut lessons);
        }
        // Only differences matter, so the worths are kept about zero.
        let mean = lessons.iter().map(|lesson| lesson.worth).sum::<f32>() / lessons.len() as f32;
        lessons.iter_mut().for_each(|lesson| lesson.worth -= mean);
        memory.extend(lessons);
        // Old lessons came from worse weights, but the later ones age more slowly.
        memory.drain(..memory.len().saturating_sub(GENERATION * (4 + generation / 5)));

        let rate = course.rate * 0.1_f32.powf(generation as f32 / course.generations as f32);
        let error = (0..BATCHES).map(|_| study(network, &memory, rate, rng)).sum::<f32>();
        if generation % 20 == 0 {
            let error = (error / BATCHES as f32).sqrt();
            println!("generation {generation}: gain {mean:.0}, error {error:.0}");
        }
    }
}

/// Learns from one batch. Returns the mean square of the error.
fn study(network: &mut Network, memory: &VecDeque<Lesson>, rate: f32, rng: &mut Rng) -> f32 {
    let mut squares = 0.0;
    for _ in 0..BATCH {
        let lesson = &memory[rng.index(memory.len())];
        let facts = tuning::describe(&lesson.position, lesson.known, rng.below(2) == 0);
        squares += network.compare(&facts, lesson.worth).powi(2);
    }
    network.learn(rate);
    squares / BATCH as f32
}
