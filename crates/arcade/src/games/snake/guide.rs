//! How to play.

use grid_core::{Direction, Game, Pos};
use snake::{Action, BonusRule, Config, Millis, Snake, Wrap};

use crate::{game_kit::Example, input::Control, text::Phrase};

/// Enough seeds for the food to lie where an example wants it in one of them.
const SEEDS: u64 = 10_000;
/// Two moves to each gesture of a script.
const MOVE_TIME: Millis = Millis(340);

/// The title and the text of each topic.
pub(super) const TOPICS: &[(Phrase, Phrase)] = &[
    (Phrase::GuideEat, Phrase::GuideEatText),
    (Phrase::GuideTurns, Phrase::GuideTurnsText),
    (Phrase::GuideOpenEdges, Phrase::GuideOpenEdgesText),
    (Phrase::GuidePortals, Phrase::GuidePortalsText),
    (Phrase::GuideBonus, Phrase::GuideBonusText),
    (Phrase::GuideStars, Phrase::GuideSnakeStarsText),
];

pub(super) const IDEAS: &[(u16, Phrase)] = &[
    (1, Phrase::GuideEat),
    (5, Phrase::GuideOpenEdges),
    (6, Phrase::GuideBonus),
    (7, Phrase::GuidePortals),
];

pub(super) fn example(topic: Phrase) -> Option<Example<Snake>> {
    use Control::{Left, Right, Up};

    let drawn = |grid: &str| Config::default().with_move_time(MOVE_TIME).with_grid(grid);
    let open = drawn("..........\n..>.......\n..........");
    let (config, food, script): (_, _, &[_]) = match topic {
        Phrase::GuideEat => (open, (5, 1), &[Right]),
        Phrase::GuideTurns => (drawn("........\n........\n....>..."), (3, 0), &[Right, Up, Left]),
        Phrase::GuideOpenEdges => {
            (drawn("########\n.....>..\n########").with_wrap(Wrap::Horizontal), (1, 1), &[Right])
        }
        Phrase::GuidePortals => (drawn(".....#.....\n..>.1#1....\n.....#....."), (8, 1), &[Right]),
        Phrase::GuideBonus => return bonus_ahead(&open.with_bonus(BonusRule::new().with_every(1))),
        _ => return None,
    };
    let seed = (0..SEEDS).find(|&seed| first_food(&config, seed) == Some(food.into()))?;
    Some(Example::after(config, seed, [])?.pressing(script))
}

fn first_food(config: &Config, seed: u64) -> Option<Pos> {
    Snake::new(config, seed).ok()?.food()
}

/// The snake has just eaten the apple that brings a bonus, and is heading for that.
fn bonus_ahead(config: &Config) -> Option<Example<Snake>> {
    let seeds = (0..SEEDS).filter(|&seed| first_food(config, seed) == Some(Pos::new(3, 1)));
    let fed =
        |seed| Example::<Snake>::after(config.clone(), seed, [Action::Step(Direction::Right)]);
    seeds.filter_map(fed).find(|example| {
        example.session.game().bonus().is_some_and(|bonus| bonus.pos() == Pos::new(7, 1))
    })
}
