//! On random levels, events alone tell the whole of every move.

use match3::{Config, Event, Game, Goals, Kind, Limit, Match3, Mode, Pos, Progress, Tile, View};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

use crate::{
    common::rest::{check_rest, is_blocked},
    plain::plain_legal_steps,
};

/// All that a frontend shows.
#[derive(Clone, Debug, PartialEq)]
struct Screen {
    view: View,
    score: u64,
    moves_left: Option<u16>,
    goals: Vec<Progress>,
}

impl Screen {
    fn of(game: &Match3) -> Self {
        let (view, score, moves_left) = (game.view(), game.score(), game.moves_left());
        Self { view, score, moves_left, goals: game.goals().collect() }
    }

    fn show_phase(&mut self, phase: &[Event]) {
        let at_start = self.view.clone();
        for &event in phase {
            self.assert_fits(event, &at_start);
            self.view.apply(event);
            match event {
                Event::Scored { points, .. } => self.score += u64::from(points),
                Event::GoalAdvanced { index, progress, .. }
                | Event::GoalRaised { index, progress, .. } => self.goals[index] = progress,
                Event::Swapped { moves_left, .. } => self.moves_left = moves_left,
                Event::SpareMoveSpent { moves_left, .. } => self.moves_left = Some(moves_left),
                _ => {}
            }
        }
    }

    /// A sprite that an event moves or removes is there, and the cell that it goes to is free.
    fn assert_fits(&self, event: Event, at_start: &View) {
        let cell = |pos: Pos| self.view.grid()[pos];
        let is_free = |pos| cell(pos).tile.is_none() && !cell(pos).hole && !is_blocked(&cell(pos));
        let fits = match event {
            Event::Cleared { at, tile, .. } => cell(at).tile == Some(tile) && !cell(at).locked,
            Event::Made { at, .. } => is_free(at),
            Event::Fell { from, to, tile, .. } => {
                cell(from).tile == Some(tile) && !cell(from).locked && is_free(to) && to.y > from.y
            }
            Event::Entered { from, to, .. } => {
                is_free(to) && self.view.grid().get(from).is_none_or(|cell| cell.hole)
            }
            Event::Shuffled { from, to, tile, .. } => {
                at_start.grid()[from].tile == Some(tile) && !cell(to).locked && from != to
            }
            Event::CrateHit { at, layers_left, .. } => cell(at).crate_layers == layers_left + 1,
            Event::JellyHit { at, layers_left, .. } => cell(at).jelly_layers == layers_left + 1,
            Event::Delivered { at, .. } => cell(at).exit && cell(at).tile == Some(Tile::Ingredient),
            Event::GoalAdvanced { index, progress, .. } => progress.done > self.goals[index].done,
            Event::WasabiCleared { at, .. } => cell(at).wasabi,
            Event::WasabiSpread { from, to, tile, .. } => {
                cell(from).wasabi && from.distance(to) == 1 && cell(to).tile == tile
            }
            Event::GoalRaised { index, progress, .. } => {
                progress.left() == self.goals[index].left() + 1
            }
            _ => true,
        };
        assert!(fits, "{event:?} on\n{}", self.view);
    }
}

fn levels() -> impl Strategy<Value = Config> {
    const RARE: &[&str] = &[
        ".", ".", "~", "~~", "#", "##~", "###", "!", "!~", "A-", "B|", "C+", "A+!", "*", "*!", "@",
    ];
    let symbol = prop_oneof![3 => Just("?"), 1 => select(RARE)];
    let rows = (4..=16_usize).prop_flat_map(move |width| vec(vec(symbol.clone(), width), 3..=15));
    (rows, 3..=8_u8, 1..80_u32, any::<bool>()).prop_map(|(mut rows, kinds, count, wasabi)| {
        let floor = "? ".repeat(rows[0].len());
        if wasabi {
            (rows[0][0], rows[2][3]) = ("W", "W~");
        }
        let grid = String::from_iter(rows.iter().map(|row| row.join(" ") + "\n")) + &floor;
        let goals = Goals::default().with_score(3_000).with_collect(Kind::new(1).unwrap(), count);
        let goals = if wasabi { goals.with_wasabi() } else { goals };
        let level = Config::new(Mode::Campaign).with_limit(Limit::Moves(25));
        level.with_wasabi(wasabi).with_kinds(kinds).with_goals(goals).with_grid(grid)
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        failure_persistence: None,
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn applying_the_events_of_a_move_to_the_old_screen_gives_the_new_one(
        config in levels(),
        seed: u64,
        choices: [u16; 25],
    ) {
        let mut game = Match3::new(&config, seed).map_err(|why| TestCaseError::reject(why.to_string()))?;
        let mut screen = Screen::of(&game);
        for choice in choices.map(usize::from) {
            let (mut steps, mut events) = (Vec::new(), Vec::new());
            game.legal_steps(&mut steps);
            if choice % 8 == 0 {
                let expected = plain_legal_steps(screen.view.grid());
                grid_core::simd::on_each_path(|path| {
                    let mut found = Vec::new();
                    game.legal_steps(&mut found);
                    assert_eq!(found, expected, "{path:?}");
                });
            }
            game.apply(steps[choice % steps.len()], &mut events)?;
            for phase in events.chunk_by(|_, next| !next.starts_phase()) {
                screen.show_phase(phase);
            }
            prop_assert_eq!(&screen, &Screen::of(&game));
            prop_assert_eq!(check_rest(&game), Ok(()));
            if let Some(ending) = game.ending() {
                prop_assert_eq!(events.last(), Some(&Event::Ended(ending)));
                break;
            }
        }
    }
}
