use std::{hint::black_box, ops::Range, rc::Rc};

use snake::{Action, BestBot, Bot, Config, Direction, Game, Mode, Pos, Size, Snake};

use super::{baseline::DequeSnake, starts};
use crate::{Baseline, Contest};

pub(crate) fn contests() -> Vec<Contest> {
    let mut contests = vec![
        contest("snake-step", "length 800 on 30x30", (0..2).map(played_by_bot).collect()),
        contest("snake-scale", "length 800 on 30x30", [played_in_a_coil(30, 800)].into()),
        contest("snake-scale", "length 8,000 on 95x95", [played_in_a_coil(95, 8_000)].into()),
    ];
    contests.extend(starts::contests("16x16", 16));
    contests.extend(starts::contests("256x256", 256));
    contests
}

/// A stretch of a real game.
struct Stretch {
    start: Snake,
    segments: Vec<Pos>,
    /// Each with whether the snake grew.
    moves: Vec<(Direction, bool)>,
}

impl Stretch {
    /// Plays a game, and keeps the part in which the snake's length lies in `lengths`.
    fn record(
        mut game: Snake,
        lengths: Range<usize>,
        mut player: impl FnMut(&Snake) -> Action,
    ) -> Self {
        let mut step = |game: &mut Snake| {
            game.apply(player(game), &mut ()).expect("the player survives");
            (game.facing(), game.vacated().is_none())
        };
        while game.length() < lengths.start {
            step(&mut game);
        }
        let mut stretch =
            Self { start: game.clone(), segments: game.body().collect(), moves: Vec::new() };
        while game.length() < lengths.end {
            stretch.moves.push(step(&mut game));
        }
        stretch
    }

    fn on_product(&self) -> u64 {
        let mut game = self.start.clone();
        for &(way, _) in black_box(&self.moves) {
            assert!(game.apply(Action::Step(way), &mut ()).is_ok());
        }
        digest(game.head(), game.tail(), game.length())
    }

    fn on_baseline(&self, snake: &mut DequeSnake) -> u64 {
        snake.reset(&self.segments);
        for &(way, grows) in black_box(&self.moves) {
            assert!(snake.advance(way, grows));
        }
        let segments = snake.segments();
        digest(segments[0], segments[segments.len() - 1], segments.len())
    }
}

fn digest(head: Pos, tail: Pos, length: usize) -> u64 {
    grid_core::Checksum::new().pos(head).pos(tail).number(length as u64).finish()
}

fn played_by_bot(seed: u64) -> Stretch {
    let game = Snake::new(&Config::default(), seed).expect("the preset is sound");
    let mut bot = BestBot::new(seed);
    Stretch::record(game, 740..860, |game| bot.choose(game).expect("the game goes on"))
}

/// Winds round a wrapping board row by row, which is the quick way to a very long snake.
fn played_in_a_coil(side: u16, length: usize) -> Stretch {
    const FOODS: u16 = 6;
    const GROWTH: u16 = 16;

    let config = Config::new(Mode::Wrap).with_size(Size::new(side, side)).with_growth(GROWTH);
    let game = Snake::new(&config, 0).expect("the config is sound");
    let margin = usize::from(FOODS * GROWTH / 2);
    Stretch::record(game, length - margin..length + margin, |game| {
        let ends_row = (game.steps() + 1).is_multiple_of(side.into());
        Action::Step(if ends_row { Direction::Down } else { Direction::Right })
    })
}

fn contest(name: &'static str, case: &'static str, stretches: Rc<[Stretch]>) -> Contest {
    let mut snake = DequeSnake::on_board_of(&stretches[0].start);
    let for_baseline = Rc::clone(&stretches);
    Contest {
        name,
        case,
        items: stretches.iter().map(|stretch| stretch.moves.len() as u64).sum(),
        product: Box::new(move || {
            stretches.iter().map(Stretch::on_product).fold(0, u64::wrapping_add)
        }),
        baseline: Baseline::Timed(Box::new(move || {
            let digests = for_baseline.iter().map(|stretch| stretch.on_baseline(&mut snake));
            digests.fold(0, u64::wrapping_add)
        })),
    }
}
