//! A restart, held against a new game.

use proptest::{
    collection::vec,
    prelude::*,
    sample::select,
    test_runner::{Config as Trials, RngSeed},
};
use snake::{
    Action, BonusRule, CAMPAIGN, Config, Direction, Game, Mode, Named, Pos, Restart, Size, Snake,
    Wrap, grid_core::Rng,
};

/// Open boards, the campaign's maps, and random walls, which make dead ends and closed rooms.
fn boards() -> impl Strategy<Value = (Option<String>, Size)> {
    let maps =
        CAMPAIGN.numbers().filter_map(|number| Some(CAMPAIGN.config(number)?.grid()?.into()));
    let walls = vec(vec(select(&['.', '.', '#'][..]), 7), 1..7)
        .prop_map(|rows| rows.iter().map(String::from_iter).collect::<Vec<_>>().join("\n"));
    let grid = prop_oneof![
        Just(None),
        select(maps.collect::<Vec<_>>()).prop_map(Some),
        walls.prop_map(Some)
    ];
    (grid, (1..12_u16, 1..12_u16).prop_map(|(width, height)| Size::new(width, height)))
}

/// Steps, key presses, ticks and changes of walls, which between them touch all of a game's state.
fn play(game: &mut Snake, rng: &mut Rng) {
    for _ in 0..rng.below(150) {
        let way = Direction::CLOCKWISE[rng.index(4)];
        match rng.below(100) {
            0 => {
                let pos = Pos::new(rng.below(8) as i16, rng.below(8) as i16);
                game.set_wall(pos, rng.below(2) == 0).ok();
            }
            1..10 => drop(game.apply(Action::Turn(way), &mut ())),
            10..30 => game.tick(&mut ()),
            30..32 => drop(game.apply(Action::Step(way), &mut ())),
            _ if game.is_safe(way) => drop(game.apply(Action::Step(way), &mut ())),
            _ => {}
        }
    }
}

proptest! {
    #![proptest_config(Trials {
        cases: 300, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Trials::default()
    })]

    #[test]
    fn a_restart_is_a_new_game(
        (grid, size) in boards(),
        (mode, wrap) in (select(Mode::ALL), select(Wrap::ALL)),
        (length, growth, foods) in (1..4_u16, 1..4_u16, 1..9_u16),
        seeds in any::<[u64; 4]>(),
    ) {
        let config = Config::new(mode)
            .with_wrap(wrap)
            .with_length(length)
            .with_growth(growth)
            .with_foods(foods)
            .with_bonus(BonusRule::new().with_every(1));
        let config = match grid {
            Some(grid) => config.with_grid(grid),
            None => config.with_size(size),
        };
        let game = Snake::new(&config, seeds[0]);
        prop_assume!(game.is_ok());
        let mut game = game.unwrap();
        play(&mut game, &mut Rng::new(seeds[0]));

        for &seed in &seeds[1..] {
            let mut new = Snake::new(&config, seed).unwrap();
            game.restart(seed).unwrap();
            // `Debug` shows every field, also those that the checksum leaves out.
            prop_assert_eq!(format!("{game:?}"), format!("{new:?}"));
            play(&mut game, &mut Rng::new(seed));
            play(&mut new, &mut Rng::new(seed));
            prop_assert_eq!((game.checksum(), game.to_string()), (new.checksum(), new.to_string()));
        }
    }
}
