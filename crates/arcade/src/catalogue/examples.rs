//! The pictures of the How to play pages. Each is a tiny real game, stopped at a telling moment, so
//! none can show what the rules would not allow.

use grid_core::{Direction, Game, Session, Size};
use onet_path::{Onet, Shift};
use snake::{BonusRule, Snake};
use tetris::{Handling, Key, Piece, SoftDrop, Tetris};

use crate::text::Phrase;

/// Enough seeds for every piece to come first in one of them.
const SEEDS: u64 = 100;

pub(super) fn onet(topic: Phrase) -> Option<Session<Onet>> {
    let drawn = |grid| onet_path::Config::new(onet_path::Mode::Zen).with_grid(grid);
    match topic {
        Phrase::GuidePairs => {
            let hint = onet_path::Action::Hint((0, 0).into(), (5, 1).into());
            played(drawn("A..BBC\nC....A"), 0, [hint])
        }
        Phrase::GuideSlides => played(drawn("ABBC..\nAC....").with_shift(Shift::Left), 0, []),
        _ => None,
    }
}

pub(super) fn tetris(topic: Phrase) -> Option<Session<Tetris>> {
    let (piece, stack, keys): (_, _, &[Key]) = match topic {
        Phrase::GuideRows => (Piece::I, "J........L\nJJJ....LLL", &[]),
        Phrase::Spin => (
            Piece::T,
            "XXXX....XX\nXXX...XXXX\nXXXX.XXXXX",
            &[Key::Clockwise, Key::SoftDrop, Key::Clockwise],
        ),
        _ => return None,
    };
    let config = (tetris::Config::new(tetris::Mode::Zen).with_grid(stack))
        .with_size(Size::new(10, 4))
        .with_handling(Handling::new().with_soft_drop(SoftDrop::Instant));
    let opens_with_piece = |&seed: &u64| {
        let falling = Tetris::new(&config, seed).ok().and_then(|game| game.falling());
        falling.is_some_and(|falling| falling.piece() == piece)
    };
    let seed = (0..SEEDS).find(opens_with_piece)?;
    let taps = keys.iter().flat_map(|&k| [tetris::Action::Press(k), tetris::Action::Release(k)]);
    played(config, seed, taps)
}

pub(super) fn snake(topic: Phrase) -> Option<Session<Snake>> {
    use Direction::{Left, Right, Up};

    let drawn = |grid: &str| snake::Config::default().with_length(4).with_grid(grid);
    let open = drawn("..........\n...>......\n..........");
    let (config, ways): (_, &[Direction]) = match topic {
        Phrase::GuideEat => (open, &[]),
        Phrase::GuideTurns => (open, &[Right, Right, Up, Left, Left]),
        Phrase::GuidePortals => (drawn(".....#....\n...>1#1...\n.....#...."), &[Right; 3]),
        Phrase::GuideBonus => {
            let mut session =
                played::<Snake>(open.with_bonus(BonusRule::new().with_every(1)), 0, [])?;
            let mut bot = snake::BestBot::new(0);
            while session.game().bonus().is_none() && !session.game().status().is_over() {
                session.play(&mut bot, session.game().steps() + 1).ok()?;
            }
            return Some(session);
        }
        _ => return None,
    };
    played(config, 0, ways.iter().copied().map(snake::Action::Step))
}

fn played<G: Game>(
    config: G::Config,
    seed: u64,
    actions: impl IntoIterator<Item = G::Action>,
) -> Option<Session<G>> {
    let mut session = Session::new(config, seed).ok()?;
    for action in actions {
        session.apply(action, &mut ()).ok()?;
    }
    // A game in which no time has passed is shown being dealt.
    session.tick(&mut ());
    Some(session)
}
