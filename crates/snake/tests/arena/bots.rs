//! The arena's opponents.

use std::ops::Range;

use snake::{
    Action, Config, Direction, Game, Millis, Mode, Named, Session, Size, Ticks,
    arena::{Arena, ArenaBot, ArenaConfig, Map},
    grid_core::{
        Rng,
        conformance::{Duel, duel},
        matches::{Seat, SeatBot, SeatMove, Skill},
    },
};

use crate::staging::{place, run, staged, start, turn};

/// Each skill, and the one below it.
pub const LADDER: [(Skill, Skill); 4] = [
    (Skill::Easy, Skill::Random),
    (Skill::Normal, Skill::Easy),
    (Skill::Hard, Skill::Normal),
    (Skill::Best, Skill::Hard),
];
/// No bot was tuned on these.
pub const FRESH_SEEDS: Range<u64> = 2_000_000..2_000_200;

const LIMIT: Ticks = Ticks::from_secs(600);

fn against(config: &ArenaConfig, skill: Skill, rival: Skill, seeds: Range<u64>) -> Duel {
    let bot = |skill| move |seed| ArenaBot::new(skill, seed);
    duel::<Arena, _, _>(config, seeds, LIMIT, bot(skill), bot(rival)).unwrap()
}

#[test]
fn no_skill_makes_a_refused_move() {
    let tiny =
        ArenaConfig::new(5).with_own_level(Config::new(Mode::Wrap).with_size(Size::new(8, 8)));
    let odd = [tiny.clone().with_length(1), tiny.with_move_time(Millis(20)).with_growth(32)];
    for config in Map::ALL.iter().map(|&map| ArenaConfig::new(5).with_map(map)).chain(odd) {
        let mut session = Session::<Arena>::new(config, 1).unwrap();
        let mut bots = Vec::from_iter(Skill::ALL.iter().map(|&skill| ArenaBot::new(skill, 1)));
        session.play_match(&mut bots, LIMIT).unwrap();
        assert!(session.game().status().is_over());
    }
}

#[test]
fn a_rivals_queued_turn_changes_no_choice() {
    for &skill in Skill::ALL {
        let mut arena = Arena::new(&ArenaConfig::new(2), 3).unwrap();
        let mut bots = [ArenaBot::new(skill, 1), ArenaBot::new(Skill::Best, 2)];
        while !arena.status().is_over() && arena.moves() < 150 {
            let mut unaware = bots[0].clone();
            let before = unaware.choose(&arena, Seat(0));
            for seat in [Seat(1), Seat(0)] {
                let chosen = bots[seat.index()].choose(&arena, seat);
                assert!(seat == Seat(1) || chosen == before, "{skill}\n{arena}");
                chosen.into_iter().for_each(|it| arena.apply(SeatMove(seat, it), &mut ()).unwrap());
            }
            run(&mut arena, 1);
        }
    }
}

#[test]
fn only_best_can_answer_a_cut_made_in_the_last_move() {
    let dodges = |skill, seed| {
        let mut arena =
            start(&staged(&[place(2, 5, Direction::Right, 3), place(4, 4, Direction::Right, 2)]));
        let mut bot = ArenaBot::new(skill, seed);
        // It watches the first two moves, and steers only for the third.
        bot.choose(&arena, Seat(0));
        run(&mut arena, 1);
        bot.choose(&arena, Seat(0));
        turn(&mut arena, 1, Direction::Down);
        run(&mut arena, 1);
        bot.choose(&arena, Seat(0)).is_some()
    };
    for (skill, expected) in [(Skill::Easy, 0), (Skill::Normal, 0), (Skill::Best, 10)] {
        assert_eq!((0..10).filter(|&seed| dodges(skill, seed)).count(), expected, "{skill}");
    }
}

/// Has no plan. It turns only when something is right ahead, and one time in ten is too late.
struct Newcomer {
    rng: Rng,
    steered_at: Option<u32>,
}

impl SeatBot<Arena> for Newcomer {
    fn choose(&mut self, arena: &Arena, seat: Seat) -> Option<Action> {
        let snake = arena.snake(seat).filter(|snake| snake.death().is_none())?;
        let is_new_move = self.steered_at.replace(arena.moves()) != Some(arena.moves());
        if !is_new_move || snake.is_safe(snake.facing()) || self.rng.below(10) == 0 {
            return None;
        }
        let mut ways = Direction::CLOCKWISE;
        self.rng.shuffle(&mut ways);
        ways.into_iter().find(|&way| snake.is_safe(way)).map(Action::Turn)
    }
}

fn newcomer_against(skill: Skill, seeds: Range<u64>) -> Duel {
    let newcomer = |seed| Newcomer { rng: Rng::new(seed), steered_at: None };
    let bot = |seed| ArenaBot::new(skill, seed);
    duel::<Arena, _, _>(&ArenaConfig::new(2), seeds, LIMIT, newcomer, bot).unwrap()
}

#[test]
fn a_clumsy_player_with_no_plan_often_beats_easy() {
    let result = newcomer_against(Skill::Easy, 0..100);
    assert!(result.share_won() > 0.25, "{result}");
}

fn climb_the_ladder(maps: &[Map]) {
    let rungs = LADDER.map(|rung| (rung, 0.65)).into_iter();
    let mut shortfalls = 0;
    for &map in maps {
        for ((skill, rival), least) in rungs.clone().chain([((Skill::Best, Skill::Random), 0.95)]) {
            let result = against(&ArenaConfig::new(2).with_map(map), skill, rival, FRESH_SEEDS);
            println!("arena, {map}: {skill} against {rival}: {result}");
            shortfalls += usize::from(result.share_won() < least);
        }
    }
    assert_eq!(shortfalls, 0);
}

#[test]
#[ignore = "plays 1,200 rounds"]
fn each_skill_beats_the_one_below_in_the_open() {
    println!(
        "arena, lawn: a newcomer against easy: {}",
        newcomer_against(Skill::Easy, FRESH_SEEDS)
    );
    climb_the_ladder(&Map::ALL[..1]);
}

#[test]
#[ignore = "plays 3,000 rounds"]
fn each_skill_beats_the_one_below_among_walls() {
    climb_the_ladder(&Map::ALL[1..]);
}
