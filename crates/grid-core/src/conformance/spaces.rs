//! The laws of numbered actions and observations.

use alloc::{vec, vec::Vec};
use core::{fmt::Debug, hash::Hash};
use std::collections::HashSet;

use crate::{
    Game, Replay, Rng, Session,
    matches::{Match, Seat},
    spaces::{Env, Layout, MatchEnv, SeatSpace, Space, StepError, Writer},
};

/// Ends the episodes of endless modes.
const STEPS_PER_EPISODE: u32 = 150;

/// What a [`Space`] should do, written plainly on its game's public API. For a space whose actions
/// are not whole steps, change the fields of [`of_steps`](Self::of_steps).
#[derive(Debug)]
#[non_exhaustive]
pub struct SpaceTwin<G: Game> {
    /// The bytes of the part of this name.
    pub part: fn(&G, &str) -> Vec<u8>,
    /// Lists the actions that the mask should mark.
    pub legal: fn(&G, &mut Vec<G::Action>),
    /// What a step should do.
    pub step: fn(&mut Session<G>, G::Action),
}

impl<G: Game> SpaceTwin<G> {
    /// The twin of a space that has [`Game::all_steps`], and takes them as [`Session::step`] does.
    pub fn of_steps(part: fn(&G, &str) -> Vec<u8>) -> Self {
        Self {
            part,
            legal: |game, out| game.all_steps(out),
            step: |session, action| session.step(action, &mut ()).expect("a legal step"),
        }
    }

    /// Plays random episodes in a space beside this twin, until they have had `steps` steps.
    ///
    /// # Panics
    /// If a mask, number, observation, step, restart or replay is not what it should be.
    pub fn check<S: Space<Game = G>>(&self, config: &G::Config, steps: u32) {
        let mut env = Env::<S>::recorded(config, u64::MAX).expect("a playable config");
        let (layout, count) = (env.layout(), env.action_count());
        let (mut rng, mut done) = (Rng::new(steps.into()), 0);
        while done < steps {
            let seed = rng.next_u64();
            env.restart(seed).expect("a playable config");
            let mut session = Session::<G>::new(config.clone(), seed).expect("a playable config");
            (0..env.episode().now().0).for_each(|_| session.tick(&mut ()));
            for _ in 0..STEPS_PER_EPISODE.min(steps - done) {
                done += 1;
                assert_eq!(env.game().checksum(), session.game().checksum(), "{config:?}");
                assert_eq!((&env.layout(), env.action_count()), (&layout, count));
                self.check_observations(&env, &layout, &mut rng);
                let legal = self.check_actions(&env, &mut rng);
                let Some(&(number, action)) = rng.choose(&legal) else { break };
                env.step(number).expect("a legal number");
                (self.step)(&mut session, action);
            }
            session.mark_bot();
            assert!(env.episode().replay() == Some(session.replay()), "{config:?}");
            env.idle();
            check_replay(env.episode().replay());
        }
    }

    fn check_observations<S: Space<Game = G>>(&self, env: &Env<S>, layout: &Layout, rng: &mut Rng) {
        let mut other_future = env.game().clone();
        other_future.reseed(rng.next_u64());
        check_observation(
            layout,
            |out| env.observe(out),
            |out| S::new(&other_future).observe(&other_future, out),
            |name| (self.part)(env.game(), name),
        );
    }

    fn check_actions<S: Space<Game = G>>(
        &self,
        env: &Env<S>,
        rng: &mut Rng,
    ) -> Vec<(usize, G::Action)> {
        let (mut mask, mut expected) = (vec![true; env.action_count()], Vec::new());
        env.write_mask(&mut mask);
        (self.legal)(env.game(), &mut expected);
        assert_eq!(expected.is_empty(), env.game().status().is_over());
        check_refusals(&mask, rng, |number| env.clone().step(number));
        let fresh = S::new(env.game());
        for number in [mask.iter().position(|&it| it).unwrap_or(0), mask.len(), usize::MAX] {
            assert_eq!(fresh.action(env.game(), number), env.action(number), "a new space differs");
        }
        check_numbers(&mask, &expected, |number| env.action(number), |action| env.number(action))
    }
}

/// As [`SpaceTwin::check`], for every seat of a match. `part` gives the bytes of the part of a name.
///
/// # Panics
/// If a mask, number, observation, restart or replay is not what it should be.
pub fn check_seat_space<S: SeatSpace>(
    config: &<S::Match as Game>::Config,
    steps: u32,
    part: fn(&S::Match, Seat, &str) -> Vec<u8>,
) {
    let mut env = MatchEnv::<S>::recorded(config, 0).expect("a playable config");
    let (layout, mut rng) = (env.layout(), Rng::new(steps.into()));
    for _ in 0..steps {
        let mut other_future = env.game().clone();
        other_future.reseed(rng.next_u64());
        let mut choices = Vec::new();
        for seat in Seat::all(env.game().seats()) {
            check_observation(
                &layout,
                |out| env.observe(seat, out),
                |out| S::new(&other_future).observe(&other_future, seat, out),
                |name| part(env.game(), seat, name),
            );
            let (mut mask, mut moves) = (vec![true; env.action_count()], Vec::new());
            env.write_mask(seat, &mut mask);
            env.game().legal_moves(seat, &mut moves);
            let may_move = env.game().is_playing(seat) && !env.game().status().is_over();
            assert_eq!(!moves.is_empty(), may_move, "a seat that plays decides in every turn");
            check_refusals(&mask, &mut rng, |number| env.clone().choose(seat, number));
            let legal =
                check_numbers(&mask, &moves, |it| env.action(seat, it), |it| env.number(seat, it));
            choices.extend(rng.choose(&legal).map(|&(number, _)| (seat, number)));
        }
        if choices.is_empty() {
            check_replay(env.episode().replay());
            env.restart(rng.next_u64()).expect("a playable config");
        } else {
            for (seat, number) in choices {
                env.choose(seat, number).expect("a legal number");
            }
            env.advance();
        }
    }
    check_replay(env.episode().replay());
}

fn check_replay<G: Game>(replay: Option<Replay<G>>) {
    Session::resume(&replay.expect("a recorded episode")).expect("a replay that holds");
}

fn check_observation(
    layout: &Layout,
    observe: impl FnOnce(&mut [u8]),
    observe_other_future: impl FnOnce(&mut Writer<'_>),
    expected: impl Fn(&str) -> Vec<u8>,
) {
    let mut bytes = vec![u8::MAX; layout.len()];
    observe(&mut bytes);
    for part in layout.parts() {
        let found = &bytes[part.range()];
        assert_eq!(found, expected(part.name), "the part `{}`", part.name);
        assert!(found.iter().all(|&byte| byte <= part.high), "`{}` is out of bounds", part.name);
    }
    let mut others = vec![0; layout.len()];
    observe_other_future(&mut Writer::new(&mut others));
    assert_eq!(bytes, others, "the observation shows what is hidden");
}

/// Returns the numbers that the mask marks, with their actions.
fn check_numbers<A: Copy + Debug + Eq + Hash>(
    mask: &[bool],
    expected: &[A],
    action: impl Fn(usize) -> Option<A>,
    number: impl Fn(A) -> Option<usize>,
) -> Vec<(usize, A)> {
    let marked = (0..mask.len()).filter(|&number| mask[number]);
    let legal: Vec<_> = marked.map(|it| (it, action(it).expect("a marked number"))).collect();
    legal.iter().for_each(|&(it, action)| assert_eq!(number(action), Some(it), "{action:?}"));
    let found: HashSet<_> = legal.iter().map(|(_, action)| action).collect();
    assert_eq!(found, expected.iter().collect());
    legal
}

fn check_refusals(mask: &[bool], rng: &mut Rng, step: impl Fn(usize) -> Result<(), StepError>) {
    let count = mask.len();
    assert_eq!(step(count), Err(StepError::OutOfRange { number: count, count }));
    for number in (0..4).map(|_| rng.index(count)).filter(|&number| !mask[number]) {
        assert_eq!(step(number), Err(StepError::Illegal { number }));
    }
}
