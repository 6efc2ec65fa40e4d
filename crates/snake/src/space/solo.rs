use grid_core::{
    Direction, Game, Sink,
    spaces::{Episode, Layout, Space, Writer},
};

use super::picture::{BODY, Backdrop, FOOD, HEAD, WAYS, food_sides};
use crate::{Action, Bonus, Snake};

const BONUS: u8 = 3;
const LAST_CODE: u8 = 8;

/// Snake for an [`Env`](grid_core::spaces::Env). A step is a move of one cell. An idle snake goes
/// straight on.
///
/// ```
/// use snake::{BestBot, Bot, Config, Game, SnakeSpace, grid_core::spaces::Env};
///
/// let mut env = Env::<SnakeSpace>::recorded(&Config::default(), 7)?;
/// let mut observation = vec![0; env.layout().len()];
/// let (mut teacher, mut lessons) = (BestBot::new(1), Vec::new());
/// while env.game().score() < 3 {
///     let number = teacher.choose(env.game()).and_then(|step| env.number(step)).unwrap();
///     env.observe(&mut observation);
///     lessons.push((observation.clone(), number));
///     env.step(number)?;
/// }
/// assert_eq!(env.episode().replay().unwrap().actions().len(), lessons.len());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Actions
/// 0 is up, 1 right, 2 down and 3 left. All but the way back are legal, also one that crashes.
///
/// # Observation
/// | Part | Shape | Holds |
/// |---|---|---|
/// | `cells` | height, width | the codes below |
/// | `facing` | 4 | a flag for the way of the last move, in the order of the actions |
/// | `safe` | 4 | a flag for each way that [is safe](Snake::is_safe) |
/// | `food` | 4 | a flag for each side of the head that the nearest food lies on |
/// | `growing` | 1 | [`Snake::growing`], up to 255 |
/// | `bonus_moves` | 1 | for how many moves the bonus stays, up to 255; 0 with none |
/// | `points_to_go` | 1 | until the target, up to 255; 255 with none |
///
/// | Code | Cell |
/// |---|---|
/// | 0, 1 | floor, wall |
/// | 2, 3 | food, bonus |
/// | 4 | the head |
/// | 5 to 8 | a segment that goes up, right, down or left next |
/// | 9 to 17 | the portals 1 to 9 |
#[derive(Clone, Debug)]
pub struct SnakeSpace(Backdrop);

impl Space for SnakeSpace {
    type Game = Snake;

    fn new(game: &Snake) -> Self {
        Self(Backdrop::new(game.board(), LAST_CODE))
    }

    #[inline]
    fn action_count(&self, _: &Snake) -> usize {
        WAYS
    }

    #[inline]
    fn action(&self, game: &Snake, number: usize) -> Option<Action> {
        let way = *Direction::CLOCKWISE.get(number)?;
        is_legal(game, way).then_some(Action::Step(way))
    }

    fn number(&self, game: &Snake, action: Action) -> Option<usize> {
        let (Action::Step(way) | Action::Turn(way)) = action;
        is_legal(game, way).then_some(way as usize)
    }

    #[inline]
    fn legal_numbers(&self, game: &Snake, out: &mut impl Sink<usize>) {
        if !game.status().is_over() {
            // Counted on from the way back, so that no branch depends on which way that is.
            let back = game.facing().opposite();
            let ways = if game.is_reversal(back) { 1..WAYS } else { 0..WAYS };
            ways.for_each(|turns| out.push((back as usize + turns) % WAYS));
        }
    }

    fn layout(&self, game: &Snake) -> Layout {
        let layout = self.0.layout(game.board());
        layout.amounts("bonus_moves", [1], u8::MAX).amounts("points_to_go", [1], u8::MAX)
    }

    fn observe(&self, game: &Snake, out: &mut Writer<'_>) {
        let cells = self.0.write(out);
        game.food_cells().as_slice().iter().for_each(|food| cells[food.index()] = FOOD);
        if let Some(bonus) = game.bonus().and_then(|bonus| game.board().floor_at(bonus.pos())) {
            cells[bonus.index()] = BONUS;
        }
        self.0.draw_snake(cells, game.segments(), [HEAD, BODY]);
        out.one_of(WAYS, Some(game.facing() as usize));
        // Each way is tried from the snake's own side, where the answers seldom change.
        let safe = out.take(WAYS);
        for turns in 0..WAYS {
            let way = Direction::CLOCKWISE[(game.facing() as usize + turns) % WAYS];
            safe[way as usize] = game.is_safe(way).into();
        }
        out.flags(food_sides(game.head(), game.foods()));
        out.amount(game.growing(), u8::MAX);
        out.amount(game.bonus().map_or(0, Bonus::moves_left), u8::MAX);
        let target = game.target().map_or(u64::MAX, u64::from);
        out.amount(target.saturating_sub(game.score()), u8::MAX);
    }

    fn step(&mut self, episode: &mut Episode<Snake>, action: Option<Action>) {
        episode.act(action.unwrap_or(Action::Step(episode.game().facing())));
        episode.wait_by(episode.game().step_cost(), Snake::skip_quiet_ticks);
    }
}

#[inline]
fn is_legal(game: &Snake, way: Direction) -> bool {
    !game.status().is_over() && !game.is_reversal(way)
}
