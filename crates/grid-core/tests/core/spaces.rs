//! Layouts, the writer of observations, and an environment of the toy game.

use grid_core::{
    Game, Restart, Sink, Status, Ticks,
    spaces::{Env, Layout, Space, Writer},
};

use crate::toy::{Config, ConfigError, Goal, Race, Roll};

#[test]
fn the_parts_of_a_layout_follow_one_another() {
    let layout = Layout::default().flags("walls", [2, 3]).amounts("lives", [2], 0);
    let layout = layout.codes("tiles", [1], 7);
    let parts = layout.parts().iter().map(|it| (it.name, it.range(), it.high, it.is_code));
    assert_eq!(
        Vec::from_iter(parts),
        [("walls", 0..6, 1, false), ("lives", 6..8, 1, false), ("tiles", 8..9, 7, true)]
    );
    assert_eq!((layout.len(), layout.highs()), (9, vec![1, 1, 1, 1, 1, 1, 1, 1, 7]));
    assert_eq!((layout.part("lives"), layout.part("keys")), (layout.parts().get(1), None));
    assert!(Layout::default().is_empty() && !layout.is_empty());
}

#[test]
fn a_writer_fills_its_bytes_from_the_front_and_clears_the_rest() {
    let mut bytes = [9; 16];
    let mut out = Writer::new(&mut bytes);
    out.flags([true, false]);
    out.one_of(3, Some(1));
    out.one_of(1, None);
    out.amount(3_u8, 5);
    out.amount(300_u32, 5);
    [(0, 9), (1, 1_000), (1, 3), (7, 0)].into_iter().for_each(|(part, all)| out.share(part, all));
    out.time_left(Some(Ticks(30)), Some(Ticks(60)));
    out.time_left(None, None);
    out.take(1)[0] = 4;
    assert_eq!(bytes, [1, 0, 0, 1, 0, 0, 3, 5, 0, 1, 85, 255, 128, 255, 4, 0]);
}

impl Restart for Race {
    fn restart(&mut self, seed: u64) -> Result<(), ConfigError> {
        Self::new(&self.config, seed).map(|game| *self = game)
    }
}

/// The number is the count of dice. No step rolls none.
#[derive(Clone, Debug)]
struct Dice;

impl Space for Dice {
    type Game = Race;

    fn new(_: &Race) -> Self {
        Self
    }

    fn action_count(&self, _: &Race) -> usize {
        3
    }

    fn action(&self, game: &Race, number: usize) -> Option<Roll> {
        (number > 0 && !game.status().is_over()).then_some(Roll(number as u8))
    }

    fn number(&self, game: &Race, Roll(dice): Roll) -> Option<usize> {
        self.action(game, dice.into()).map(|_| dice.into())
    }

    fn legal_numbers(&self, game: &Race, out: &mut impl Sink<usize>) {
        (0..3).filter(|&it| self.action(game, it).is_some()).for_each(|it| out.push(it));
    }

    fn layout(&self, _: &Race) -> Layout {
        Layout::default().amounts("steps", [1], u8::MAX)
    }

    fn observe(&self, game: &Race, out: &mut Writer<'_>) {
        out.amount(game.steps(), u8::MAX);
    }
}

#[test]
fn an_environment_numbers_masks_and_observes() {
    let mut env = Env::<Dice>::new(&Config::default(), 5).unwrap();
    let (mut numbers, mut mask, mut seen) = (Vec::new(), [true; 3], [9]);
    env.step(2).unwrap();
    env.legal_numbers(&mut numbers);
    env.write_mask(&mut mask);
    env.observe(&mut seen);
    assert_eq!((numbers, mask, seen), (vec![1, 2], [false, true, true], [1]));
    assert_eq!([0, 2, 3].map(|number| env.action(number)), [None, Some(Roll(2)), None]);
    assert_eq!([0, 2].map(|dice| env.number(Roll(dice))), [None, Some(2)]);
    assert_eq!(
        [0, 3].map(|number| env.step(number).unwrap_err().to_string()),
        [
            "action 0 is not legal now; choose one that the mask marks",
            "there is no action 3; the numbers run from 0 to 2"
        ]
    );
}

#[test]
fn an_episode_keeps_its_seed_clock_and_actions_until_a_restart() {
    let config = Config { goal: Goal { score: 30 }, ..Config::default() };
    let mut env = Env::<Dice>::recorded(&config, 5).unwrap();
    env.step(2).unwrap();
    env.idle();
    env.step(1).unwrap();
    let (episode, replay) = (env.episode(), env.episode().replay().unwrap());
    assert_eq!((episode.seed(), episode.config(), episode.now()), (5, &config, Ticks(30)));
    assert!(replay.actions().iter().map(|it| (it.tick.0, it.action.0)).eq([(0, 2), (20, 1)]));
    assert!(replay.header().assists.bot && replay.verify().is_ok());

    env.restart(6).unwrap();
    assert_eq!((env.episode().seed(), env.episode().now()), (6, Ticks::ZERO));
    assert_eq!(env.game().checksum(), Race::new(&config, 6).unwrap().checksum());
    let steps = (0..30).take_while(|_| env.step(1).is_ok()).count();
    env.idle();
    assert_eq!((env.game().status(), env.episode().now().0), (Status::Won, 10 * steps as u32 - 10));
    assert_eq!(env.episode().replay().unwrap().actions().len(), steps);
}
