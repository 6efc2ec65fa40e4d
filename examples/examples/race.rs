//! Records a game of Onet, and races its ghost against two bots.

use std::error::Error;

use grid_core::matches::{Ghost, Match, Race, RaceBot, RaceConfig, RaceEvent, SeatBot, Skill};
use onet_path::{BestBot, Config, Game, Onet, Opponent, Session};

const NAMES: [&str; 3] = ["the ghost", "normal", "hard"];
const SEED: u64 = 7;

fn main() -> Result<(), Box<dyn Error>> {
    let mut solo = Session::<Onet>::new(Config::default(), SEED)?;
    solo.play(&mut BestBot::new(1), u64::MAX)?;

    // A ghost needs the config and the seed of its replay.
    let config = RaceConfig::new(solo.config().clone(), NAMES.len());
    let mut session = Session::<Race<Onet>>::new(config, SEED)?;
    let mut bots: [Box<dyn SeatBot<Race<Onet>>>; 3] = [
        Box::new(Ghost::new(&solo.replay())),
        Box::new(RaceBot(Opponent::new(Skill::Normal, 1))),
        Box::new(RaceBot(Opponent::new(Skill::Hard, 2))),
    ];
    let mut events = Vec::new();
    while !session.game().status().is_over() {
        // A person's move would be `session.apply(SeatMove(seat, action), &mut events)`.
        session.tick_with(&mut bots, &mut events)?;
        for event in events.drain(..) {
            if let RaceEvent::Finished(seat) = event {
                let seconds = session.now().secs_rounded_up();
                println!("{} is done after {seconds} s", NAMES[seat.index()]);
            }
        }
    }

    let race = session.game();
    for ((name, board), place) in NAMES.iter().zip(race.boards()).zip(race.standings().places()) {
        println!("{place}. {name}: {} tiles left", board.tiles_left());
    }
    Ok(session.replay().verify()?)
}
