use grid_core::{Advance, Bot, Game, Playback, RandomBot, Session, Status, Ticks};

use crate::toy::{self, Config, Race, Roll};

struct Always(Option<Roll>);

impl Bot<Race> for Always {
    fn choose(&mut self, _: &Race) -> Option<Roll> {
        self.0
    }
}

#[test]
fn only_accepted_actions_are_recorded() {
    let mut session = toy::endless();
    session.step(Roll(1), &mut ()).unwrap();
    session.step(Roll(9), &mut ()).unwrap_err();
    session.apply(Roll(2), &mut ()).unwrap();
    let replay = session.replay();
    let recorded: Vec<_> = replay.actions().iter().map(|done| (done.tick.0, done.action)).collect();
    assert_eq!(recorded, [(0, Roll(1)), (10, Roll(2))]);
    assert_eq!(session.actions(), replay.actions());
    assert!(!session.assists().any());
}

#[test]
fn undo_returns_to_the_end_of_the_step_before() {
    let mut session = toy::endless();
    let start = session.game().checksum();
    assert!(!session.can_undo() && !session.undo() && !session.assists().undo);

    session.step(Roll(0), &mut ()).unwrap();
    session.apply(Roll(1), &mut ()).unwrap();
    let first = session.game().checksum();
    session.step(Roll(0), &mut ()).unwrap();
    session.step(Roll(2), &mut ()).unwrap();

    assert!(session.can_undo() && session.undo());
    assert_eq!((session.game().checksum(), session.now()), (first, Ticks(10)));
    assert!(Session::resume(&session.replay()).unwrap().assists().undo);
    assert!(session.undo());
    assert_eq!((session.game().checksum(), session.now()), (start, Ticks::ZERO));
}

#[test]
fn a_bot_plays_to_the_end_and_time_stops_there() {
    let mut session = Session::<Race>::new(Config::default(), 3).unwrap();
    session.play(&mut Box::new(RandomBot::new(3)), u64::MAX).unwrap();
    assert_eq!(session.game().status(), Status::Won);
    assert_eq!(u64::from(session.now()), 10 * (session.game().steps() - 1));
    assert!(session.assists().bot && session.assists().any());
    assert_eq!(session.seed(), 3);
}

#[test]
fn a_bot_is_stopped_by_the_step_limit_by_idling_and_by_a_refusal() {
    let mut session = toy::endless();
    session.play(&mut Always(Some(Roll(1))), 4_000).unwrap();
    assert_eq!(session.game().steps(), 4_000);

    for idle in [None, Some(Roll(0))] {
        let mut session = toy::endless();
        session.play(&mut Always(idle), 7).unwrap();
        assert_eq!(session.now(), Session::<Race>::BOT_PATIENCE);
    }
    assert!(toy::endless().play(&mut Always(Some(Roll(9))), 7).is_err());
}

#[test]
fn seeking_agrees_with_watching_at_every_tick() {
    let mut session = toy::endless();
    session.play(&mut RandomBot::new(0), 200).unwrap();
    session.apply(Roll(1), &mut ()).unwrap();
    let mut watched = Playback::new(session.replay()).unwrap();
    let mut sought = watched.clone();

    while watched.now() < session.now() {
        assert!(!watched.is_at_end());
        sought.seek(watched.now());
        assert_eq!(sought.game().checksum(), watched.game().checksum(), "{:?}", watched.now());
        while watched.advance(&mut ()) != Advance::Tick {}
    }
    assert!(!watched.is_at_end());
    assert_eq!(watched.advance(&mut ()), Advance::Action(Roll(1)));
    assert_eq!(watched.advance(&mut ()), Advance::End);
    sought.seek(Ticks(u32::MAX));
    assert!(sought.is_at_end());
    assert_eq!(sought.game().checksum(), session.game().checksum());
}

#[test]
fn a_takeover_goes_on_from_the_moment_watched_and_is_marked() {
    let mut session = toy::endless();
    (0..5).for_each(|_| session.step(Roll(2), &mut ()).unwrap());
    let mut playback = Playback::new(session.replay()).unwrap();
    playback.seek(Ticks(25));

    let mut taken = playback.take_over().unwrap();
    assert_eq!(taken.game().checksum(), playback.game().checksum());
    assert_eq!((taken.now(), taken.game().steps()), (Ticks(25), 3));
    taken.step(Roll(1), &mut ()).unwrap();
    assert!(Session::resume(&taken.replay()).unwrap().assists().takeover);
}
