use alloc::vec::Vec;

use crate::{
    Assists, Bot, Game, Recorded, Replay, ReplayError, ReplayHeader, Sink, Ticks,
    snapshots::Snapshots,
};

/// A game together with its history, which gives replays, saves and undo for any [`Game`].
///
/// To save a game, keep its [`replay`](Self::replay); to go on with it, [`resume`](Self::resume).
/// A session plays on past the [`limits`](crate::limits), but its replay then no longer opens. So
/// give a bot's moves to [`step`](Self::step), which lets time pass between them.
#[derive(Clone, Debug)]
pub struct Session<G: Game> {
    config: G::Config,
    seed: u64,
    game: G,
    now: Ticks,
    actions: Vec<Recorded<G::Action>>,
    /// Where each completed step ended; undo returns to these.
    step_ends: Vec<Moment>,
    snapshots: Snapshots<G>,
    assists: Assists,
}

/// A point in the history. Several actions may share a tick, so the tick alone is not enough.
#[derive(Clone, Copy, Debug, Default)]
struct Moment {
    tick: Ticks,
    actions_done: usize,
}

impl<G: Game> Session<G> {
    /// How long [`play`](Self::play) waits for a bot to complete a step before it gives up.
    pub const BOT_PATIENCE: Ticks = Ticks::from_secs(600);

    /// Starts a game and its record.
    ///
    /// # Errors
    /// If the config cannot be played.
    pub fn new(config: G::Config, seed: u64) -> Result<Self, G::ConfigError> {
        let game = G::new(&config, seed)?;
        Ok(Self {
            config,
            seed,
            snapshots: Snapshots::new(game.clone()),
            game,
            now: Ticks::ZERO,
            actions: Vec::new(),
            step_ends: Vec::new(),
            assists: Assists::default(),
        })
    }

    /// Plays a replay through, checks that it ends as it says, and returns the game at its end.
    ///
    /// # Errors
    /// If the replay is past the [`limits`](crate::limits), breaks the rules or ends differently.
    pub fn resume(replay: &Replay<G>) -> Result<Self, ReplayError> {
        replay.check_limits()?;
        let header = replay.header();
        let session = Self::rebuild(replay, replay.actions().len(), header.ticks)?;
        match session.header().first_difference(header) {
            Some(what) => Err(ReplayError::EndsDifferently { what }),
            None => Ok(session),
        }
    }

    /// The game of a replay after its first `actions_done` actions, at `tick`.
    pub(crate) fn rebuild(
        replay: &Replay<G>,
        actions_done: usize,
        tick: Ticks,
    ) -> Result<Self, ReplayError> {
        let mut session = Self::new(replay.config().clone(), replay.header().seed)
            .map_err(|cause| ReplayError::Config(cause.into()))?;
        session.assists = replay.header().assists;
        for (number, recorded) in (1..).zip(&replay.actions()[..actions_done]) {
            session.wait_until(recorded.tick);
            session.apply(recorded.action, &mut ()).map_err(|cause| ReplayError::Refused {
                number,
                tick: recorded.tick,
                cause: cause.into(),
            })?;
        }
        session.wait_until(tick);
        Ok(session)
    }

    /// The game as it stands.
    #[inline]
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The mode or level.
    pub fn config(&self) -> &G::Config {
        &self.config
    }

    /// The seed that the game started from.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The time played.
    pub fn now(&self) -> Ticks {
        self.now
    }

    /// All that has been done, in order.
    pub fn actions(&self) -> &[Recorded<G::Action>] {
        &self.actions
    }

    /// What help the player has had.
    pub fn assists(&self) -> Assists {
        self.assists
    }

    /// Notes for good that a bot plays. [`play`](Self::play) does so by itself.
    pub fn mark_bot(&mut self) {
        self.assists.bot = true;
    }

    pub(crate) fn mark_takeover(&mut self) {
        self.assists.takeover = true;
    }

    /// Does an action and records it.
    ///
    /// # Errors
    /// If the rules refuse it. It is not recorded then.
    pub fn apply(
        &mut self,
        action: G::Action,
        events: &mut impl Sink<G::Event>,
    ) -> Result<(), G::Illegal> {
        let steps_before = self.game.steps();
        self.game.apply(action, events)?;
        self.actions.push(Recorded { tick: self.now, action });
        self.note_step_end(steps_before);
        Ok(())
    }

    /// Lets 1/60 s pass, unless the game is over.
    pub fn tick(&mut self, events: &mut impl Sink<G::Event>) {
        if !self.game.status().is_over() {
            let steps_before = self.game.steps();
            self.game.tick(events);
            self.now += Ticks::ONE;
            self.note_step_end(steps_before);
        }
    }

    /// Does an action, and then lets the [cost of a step](Game::step_cost) pass.
    ///
    /// # Errors
    /// If the rules refuse it. No time passes then.
    pub fn step(
        &mut self,
        action: G::Action,
        events: &mut impl Sink<G::Event>,
    ) -> Result<(), G::Illegal> {
        self.apply(action, events)?;
        for _ in 0..self.game.step_cost().0 {
            self.tick(events);
        }
        Ok(())
    }

    /// Lets a bot play until the game is over, its [`steps`](Game::steps) reach `max_steps`, or the
    /// bot has completed no step for [`BOT_PATIENCE`](Self::BOT_PATIENCE).
    ///
    /// # Errors
    /// If the bot chooses an action that the rules refuse.
    pub fn play(
        &mut self,
        bot: &mut (impl Bot<G> + ?Sized),
        max_steps: u64,
    ) -> Result<(), G::Illegal> {
        self.mark_bot();
        let (mut steps, mut waited) = (self.game.steps(), Ticks::ZERO);
        while !self.game.status().is_over() && steps < max_steps && waited < Self::BOT_PATIENCE {
            match bot.choose(&self.game) {
                Some(action) => {
                    self.step(action, &mut ())?;
                    waited += self.game.step_cost().max(Ticks::ONE);
                }
                None => {
                    self.tick(&mut ());
                    waited += Ticks::ONE;
                }
            }
            if self.game.steps() != steps {
                (steps, waited) = (self.game.steps(), Ticks::ZERO);
            }
        }
        Ok(())
    }

    /// Whether there is a step to take back.
    pub fn can_undo(&self) -> bool {
        !self.step_ends.is_empty()
    }

    /// Takes back the last completed step, and returns whether there was one.
    ///
    /// The game returns to the moment at which the step before it ended. So the clock, and any hint
    /// or shuffle since, are taken back too; and a key that was down at that moment is down again.
    pub fn undo(&mut self) -> bool {
        if self.step_ends.pop().is_none() {
            return false;
        }
        let moment = self.end_of_step(self.step_ends.len());
        self.actions.truncate(moment.actions_done);
        self.assists.undo = true;
        self.now = moment.tick;

        // Playing forward again needs no inverse of any rule, so none can be wrong.
        let (steps, snapshot) = self.snapshots.rewind(self.step_ends.len());
        self.game = snapshot.clone();
        let from = self.end_of_step(steps);
        let mut actions = self.actions[from.actions_done..].iter().peekable();
        for tick in from.tick.0..=moment.tick.0 {
            while let Some(recorded) = actions.next_if(|recorded| recorded.tick.0 == tick) {
                let accepted = self.game.apply(recorded.action, &mut ());
                debug_assert!(accepted.is_ok(), "the rules are not deterministic");
            }
            if tick < moment.tick.0 {
                self.game.tick(&mut ());
            }
        }
        true
    }

    /// The record of the game so far.
    pub fn replay(&self) -> Replay<G> {
        Replay::new(self.header(), self.config.clone(), self.actions.clone())
    }

    /// What a [`replay`](Self::replay) would say of the game so far, without copying its actions.
    pub fn header(&self) -> ReplayHeader {
        ReplayHeader::of(&self.game, &self.config, self.seed, self.assists, self.now)
    }

    fn wait_until(&mut self, tick: Ticks) {
        while self.now < tick && !self.game.status().is_over() {
            self.tick(&mut ());
        }
    }

    /// Steps count from 1; step 0 ends at the start.
    fn end_of_step(&self, step: usize) -> Moment {
        self.step_ends[..step].last().copied().unwrap_or_default()
    }

    #[inline]
    fn note_step_end(&mut self, steps_before: u64) {
        if self.game.steps() != steps_before {
            self.step_ends.push(Moment { tick: self.now, actions_done: self.actions.len() });
            self.snapshots.offer(self.step_ends.len(), &self.game);
        }
    }
}
