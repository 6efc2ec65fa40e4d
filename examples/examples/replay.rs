//! Records a game, saves it, loads it, verifies it, and catches a forged score.

use std::{error::Error, fs};

use snake::{BestBot, Config, Game, Replay, ReplayError, Session, Size, Snake};

fn main() -> Result<(), Box<dyn Error>> {
    // A session records every action that it is given, by a player or by a bot.
    let mut session = Session::<Snake>::new(Config::default().with_size(Size::new(6, 6)), 7)?;
    session.play(&mut BestBot::new(1), 12)?;

    let folder = tempfile::tempdir()?;
    let path = folder.path().join("snake.json");
    fs::write(&path, session.replay().to_json())?;

    let json = fs::read_to_string(&path)?;
    let replay = Replay::<Snake>::from_json(&json)?;
    assert_eq!(replay, session.replay());
    replay.verify()?;
    println!("{json}");

    // The replay of an unfinished game is also its save.
    let resumed = Session::resume(&replay)?;
    assert_eq!(resumed.game().checksum(), session.game().checksum());
    println!("Verified, and resumed at:\n{}\n", resumed.game());

    let true_score = format!(r#""score": "{}""#, session.game().score());
    let forged = Replay::<Snake>::from_json(&json.replace(&true_score, r#""score": "99""#))?;
    let error = forged.verify().expect_err("the actions do not earn that score");
    assert!(matches!(error, ReplayError::EndsDifferently { .. }));
    println!("With a forged score: {error}");
    Ok(())
}
