//! A tick of a four-seat series, with the clone that rollback takes before it.

use std::hint::black_box;

use grid_core::{
    Bot, Game, Session, Ticks,
    matches::{
        Match, Race, RaceBot, RaceConfig, Racer, SeatBot, SeatMove, Series, SeriesConfig,
        SeriesMove, Skill,
    },
};
use match3::turns::{Turns, TurnsBot, TurnsConfig};
use snake::arena::{Arena, ArenaBot, ArenaConfig, Map};
use tetris::versus::{Versus, VersusBot, VersusConfig};

use crate::{Baseline, Contest};

const SKILLS: [Skill; 4] = [Skill::Hard, Skill::Hard, Skill::Hard, Skill::Normal];
const LENGTH: Ticks = Ticks::from_secs(30);

/// One contest for each kind of match.
pub fn match_ticks() -> Vec<Contest> {
    let large = onet_path::Config::new(onet_path::Mode::Marathon);
    let seats = SKILLS.len();
    vec![
        contest::<Versus, _>("versus", VersusConfig::new(seats), VersusBot::new),
        contest::<Arena, _>("arena", ArenaConfig::new(seats).with_map(Map::Burrows), ArenaBot::new),
        contest::<Turns, _>("turns", TurnsConfig::new(seats), TurnsBot::new),
        race::<onet_path::Onet, _>("onet race 16x9", large, onet_path::Opponent::new),
        race::<tetris::Tetris, _>("tetris race", tetris::Config::default(), tetris::Opponent::new),
        race::<match3::Match3, _>("match3 race", match3::Config::default(), match3::Opponent::new),
        race::<snake::Snake, _>("snake race", snake::Config::default(), snake::Opponent::new),
    ]
}

fn race<G: Racer, B: Bot<G>>(
    case: &'static str,
    game: G::Config,
    bot: fn(Skill, u64) -> B,
) -> Contest {
    let config = RaceConfig::new(game, SKILLS.len());
    contest::<Race<G>, _>(case, config, |skill, seed| RaceBot(bot(skill, seed)))
}

/// Bots play a round alone; the product makes their moves again, within a series.
fn contest<M: Match, B: SeatBot<M>>(
    case: &'static str,
    round: M::Config,
    bot: impl Fn(Skill, u64) -> B,
) -> Contest {
    let mut played = Session::<M>::new(round.clone(), 1).expect("the config is sound");
    let mut bots =
        Vec::from_iter(SKILLS.into_iter().zip(0..).map(|(skill, seed)| bot(skill, seed)));
    played.play_match(&mut bots, LENGTH).expect("bots play legal moves");
    assert!(played.game().steps() > 0);

    let mut start = Series::<M>::new(&SeriesConfig::new(round, 3), 1).expect("it is sound");
    (0..start.countdown().0).for_each(|_| start.tick(&mut ()));
    let (mut series, mut saved, mut events) = (start.clone(), start.clone(), Vec::new());
    Contest {
        name: "match-tick",
        case,
        items: played.now().into(),
        baseline: Baseline::Answer(played.game().checksum()),
        product: Box::new(move || {
            series.clone_from(&start);
            let mut moves = played.actions().iter().peekable();
            for tick in (0..played.now().0).map(Ticks) {
                black_box(&mut saved).clone_from(&series);
                events.clear();
                while let Some(recorded) = moves.next_if(|recorded| recorded.tick == tick) {
                    let SeatMove(seat, chosen) = recorded.action;
                    let action = SeatMove(seat, SeriesMove::Play(chosen));
                    series.apply(action, &mut events).expect("the move was legal before");
                }
                series.tick(&mut events);
            }
            series.round().checksum()
        }),
    }
}
