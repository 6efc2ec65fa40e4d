//! Finds the notes of each tune and effect that the arcade can ask for.

use arcade::sound::{Effect, Tune};

use crate::{
    common::{effects, endings, matches, menu},
    games::{self, blocks, onet, snake, sushi},
    synth::Score,
};

pub fn tune_score(tune: Tune) -> Score {
    let piece = match tune {
        Tune::Menu => &menu::MUSIC,
        Tune::Game(game) | Tune::Danger(game) => games::music(game),
        Tune::Win => &endings::WIN,
        Tune::Lose => &endings::LOSE,
    };
    piece.score()
}

pub fn effect_score(effect: Effect) -> Score {
    let clip = match effect {
        Effect::Focus => effects::FOCUS,
        Effect::Confirm => effects::CONFIRM,
        Effect::Back => effects::BACK,
        Effect::Refuse => effects::REFUSE,
        Effect::Select => effects::SELECT,
        Effect::Clear(streak) => effects::CLEAR.raised_by(streak),
        Effect::StreakGrows(streak) => onet::STREAK_GROWS.raised_by(streak),
        Effect::StreakEnds => onet::STREAK_ENDS,
        Effect::Spin(streak) => blocks::SPIN.raised_by(streak),
        Effect::PerfectClear => blocks::PERFECT_CLEAR,
        Effect::Combo => sushi::COMBO,
        Effect::Spread => sushi::SPREAD,
        Effect::Collect => effects::COLLECT,
        Effect::Star => effects::STAR,
        Effect::Shuffle => effects::SHUFFLE,
        Effect::Hint => effects::HINT,
        Effect::LevelUp => effects::LEVEL_UP,
        Effect::Prize => effects::PRIZE,
        Effect::Crash => effects::CRASH,
        Effect::Count => effects::COUNT,
        Effect::Go => effects::GO,
        Effect::Warning => effects::WARNING,
        Effect::Record => effects::RECORD,
        Effect::Shift => blocks::SHIFT,
        Effect::Turn => blocks::TURN,
        Effect::Hold => blocks::HOLD,
        Effect::Lock => blocks::LOCK,
        Effect::HardDrop => blocks::HARD_DROP,
        Effect::Rows(streak) => blocks::ROWS.raised_by(streak),
        Effect::Feat(streak) => blocks::FEAT.raised_by(streak),
        Effect::Swap => sushi::SWAP,
        Effect::SpecialMade => sushi::SPECIAL_MADE,
        Effect::StripedBlast => sushi::STRIPED_BLAST,
        Effect::WrappedBlast => sushi::WRAPPED_BLAST,
        Effect::BombBlast => sushi::BOMB_BLAST,
        Effect::Crack => sushi::CRACK,
        Effect::Swallow(streak) => snake::SWALLOW.raised_by(streak),
        Effect::Portal => snake::PORTAL,
        Effect::Attack => matches::ATTACK,
        Effect::Incoming => matches::INCOMING,
        Effect::Rise => matches::RISE,
        Effect::Knockout => matches::KNOCKOUT,
        Effect::RoundWon => matches::ROUND_WON,
        Effect::RoundLost => matches::ROUND_LOST,
        Effect::YourTurn => matches::YOUR_TURN,
    };
    clip.score()
}
