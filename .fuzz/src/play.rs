//! Plays any game by the fuzzer's bytes.

use arbitrary::{Result, Unstructured};
use arcade::game_kit::ArcadeGame;
use grid_core::{Bot, Game, Replay, Session};
use serde::{Serialize, de::DeserializeOwned};

use crate::{checked, config::Form};

/// Keeps each run short, and each tick within a replay's limit on actions.
const MOST_INPUTS: usize = 400;
/// On the largest boards one search costs as much as a thousand moves.
const MOST_BOT_TURNS: usize = 1;

/// Starts a game with a config of that form, and gives it legal steps, `stray` actions, ticks and
/// undo. Nothing may panic, a refusal may change nothing, and the replay must verify.
pub fn play<G>(
    data: &[u8],
    form: &Form,
    stray: impl Fn(&G, &mut Unstructured<'_>) -> Result<G::Action>,
    bot: impl Fn(&G) -> Option<G::Action>,
) -> Result<()>
where
    G: Game<Config: Serialize + DeserializeOwned, Action: Serialize + DeserializeOwned>,
{
    let bytes = &mut Unstructured::new(data);
    let (seed, config) = (bytes.arbitrary::<u16>()?.into(), form.fill(bytes)?);
    let Ok(config) = serde_json::from_value::<G::Config>(config) else { return Ok(()) };
    let Some(mut session) = checked(Session::<G>::new(config, seed)) else { return Ok(()) };

    let (mut steps, mut events, mut bot_turns) = (Vec::new(), Vec::new(), 0);
    for _ in 0..MOST_INPUTS {
        if bytes.is_empty() {
            break;
        }
        steps.clear();
        events.clear();
        match bytes.int_in_range(0..=31)? {
            0..=13 => {
                session.game().all_steps(&mut steps);
                if let Ok(&step) = bytes.choose(&steps) {
                    session.step(step, &mut events).expect("a listed step is legal");
                }
            }
            14..=23 => {
                let (action, before) = (stray(session.game(), bytes)?, session.game().checksum());
                if checked(session.apply(action, &mut events)).is_none() {
                    assert!(events.is_empty() && session.game().checksum() == before);
                }
            }
            24..=29 => (0..bytes.int_in_range(1..=200)?).for_each(|_| session.tick(&mut events)),
            30 if bot_turns < MOST_BOT_TURNS => {
                bot_turns += 1;
                if let Some(action) = bot(session.game()) {
                    session.step(action, &mut events).expect("the bot's choice is legal");
                }
            }
            _ => drop(session.undo()),
        }
    }

    let replay = Replay::<G>::from_json(&session.replay().to_json()).expect("the replay reads");
    assert_eq!(replay.config(), session.config());
    replay.verify().expect("the replay verifies");
    Ok(())
}

/// The same for a solo game, with its best bot.
pub fn play_solo<G: ArcadeGame>(
    data: &[u8],
    form: &Form,
    stray: impl Fn(&G, &mut Unstructured<'_>) -> Result<G::Action>,
) {
    let _ = play(data, form, stray, |game| G::best_bot(1).choose(game));
}
