//! A still picture of each mode: a small real game, which can be read at the size of a card.

use grid_core::{Session, level};

use super::{game_setup::GameSetup, traits::Playing};
use crate::{game_id::GameId, game_kit::ArcadeGame, with_game};

/// The mode's name, a level file, and how many steps the bot makes in it.
type Poster = (&'static str, &'static str, u64);

const ONET: &[Poster] = &[
    ("classic", "size = '4x3'", 0),
    ("marathon", "size = '6x4'\nshift = 'down'", 3),
    ("campaign", "stones = true\ngrid = '''\n.???.\n??#??\n.???.'''", 0),
    ("zen", "size = '4x3'\nkinds = 3", 2),
];

const BLOCKS: &[Poster] = &[
    ("classic", "size = '8x7'\ngrid = '''\nOO....S.\nOOJJJ.SS'''", 0),
    ("marathon", "size = '8x7'\ngrid = '''\nL......I\nL..T.OOI\nLLTTTOOI\nZZ.JJJSS'''", 0),
    ("sprint", "size = '8x7'\ngrid = '''\nJJOOLLL.\nJSOOLZZ.\nJSSTTTZ.\nIIIITOO.'''", 0),
    ("ultra", "size = '8x7'\ngrid = '''\nLL...ZZ.\nL...SSZZ\nLJ.SSOOI\nJJJ.TOOI'''", 0),
    ("dig", "size = '8x7'\ngrid = '''\nXX.XXXXX\nXXXXX.XX\nX.XXXXXX\nXXXX.XXX'''", 0),
    ("zen", "size = '8x7'\ngrid = '''\n.T....OO\nTTT.SSOO'''", 0),
];

const SUSHI: &[Poster] = &[
    ("classic", "grid = '''\nA B C A\nC A D B\nA D B C'''", 0),
    ("timed", "grid = '''\nE B- C E\nC E * B\nE D+ B C'''", 0),
    ("zen", "grid = '''\nD B D B\nB D B D\nD B D B'''", 0),
    ("campaign", "grid = '''\n. B C B .\nC~ A~ B~ D A!\n# D A ## C'''", 0),
];

const SNAKE: &[Poster] = &[
    ("classic", "size = '8x6'\nlength = 4", 14),
    ("wrap", "wrap = 'both'\nsize = '8x6'\nlength = 4", 22),
    ("campaign", "grid = '''\n......1.\n.##.....\n........\n...>..#.\n......#.\n.1......'''", 9),
    ("strict", "size = '8x6'\nlength = 4\ngrowth = 6", 44),
];

const SEED: u64 = 1;

impl GameId {
    pub(crate) fn poster(self, mode: &str) -> Option<Box<dyn Playing>> {
        let posters = match self {
            Self::Onet => ONET,
            Self::Tetris => BLOCKS,
            Self::Match3 => SUSHI,
            Self::Snake => SNAKE,
        };
        let &(_, file, steps) = posters.iter().find(|(name, ..)| *name == mode)?;
        with_game!(self, G => {
            let mut session = Session::<G>::new(level::parse::<G>(file).ok()?, SEED).ok()?;
            session.play(&mut G::best_bot(SEED), steps).ok()?;
            // A game in which no time has passed would be shown being dealt.
            session.tick(&mut ());
            Some(GameSetup::play_on(session))
        })
    }
}
