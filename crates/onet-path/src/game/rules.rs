//! What each action and each tick does.

use alloc::sync::Arc;
use core::ops::ControlFlow;

use grid_core::{Checksum, Game, Named, Pos, Rng, Sink, Status, Ticks};

use crate::{
    Action, Config, ConfigError, Ending, Event, Illegal, Kind, Onet, ShuffleCause, Streak,
    StreakEnd, deal::Dealer,
};

const PAIR_POINTS: u32 = 10;
/// About what a quick person takes to find and click a pair.
const STEP_COST: Ticks = Ticks::from_secs(2);

impl Game for Onet {
    const NAME: &'static str = "onet";

    type Config = Config;
    type Action = Action;
    type Event = Event;
    type ConfigError = ConfigError;
    type Illegal = Illegal;

    fn new(config: &Config, seed: u64) -> Result<Self, ConfigError> {
        let layout = config.check()?;
        let mut game = Self {
            config: Arc::new(config.clone()),
            board: layout.board.clone(),
            dealer: Dealer::for_board(&layout.board),
            layout: Arc::new(layout),
            rng: Rng::new(seed),
            stage: 1,
            time_left: None,
            score: 0,
            pairs_removed: 0,
            streak: None,
            longest_streak: 0,
            hint: None,
            hints_used: 0,
            shuffles_used: 0,
            ending: None,
        };
        game.start_stage();
        Ok(game)
    }

    fn apply(&mut self, action: Action, events: &mut impl Sink<Event>) -> Result<(), Illegal> {
        if self.ending.is_some() {
            return Err(Illegal::GameOver);
        }
        match action {
            Action::Pair(a, b) => self.remove_pair(a, b, events),
            Action::Hint(a, b) => self.show_hint(a, b, events),
            Action::Shuffle => self.shuffle_on_request(events),
        }
    }

    fn tick(&mut self, events: &mut impl Sink<Event>) {
        if let (None, Some(left)) = (self.ending, &mut self.time_left) {
            left.0 -= 1; // The game ends at zero, so this cannot pass it.
            if *left == Ticks::ZERO {
                self.end(Ending::OutOfTime, events);
            }
        }
        if let Some(streak) = &mut self.streak {
            core::hint::cold_path();
            if !streak.tick() {
                self.end_streak(StreakEnd::RanOut, events);
            }
        }
    }

    fn legal_steps(&self, out: &mut impl Sink<Action>) {
        if self.ending.is_none() {
            let _ = self.board.visit_pairs(|(a, b)| {
                out.push(Action::Pair(a, b));
                ControlFlow::<()>::Continue(())
            });
        }
    }

    fn steps(&self) -> u64 {
        self.pairs_removed
    }

    fn step_cost(&self) -> Ticks {
        STEP_COST
    }

    /// A clone costs as much as several pairs.
    fn steps_per_snapshot(&self) -> usize {
        128
    }

    fn reseed(&mut self, seed: u64) {
        self.rng = Rng::new(seed);
        self.dealer.forget();
    }

    fn status(&self) -> Status {
        match self.ending {
            None => Status::Playing,
            Some(Ending::Cleared) => Status::Won,
            Some(Ending::OutOfTime | Ending::DeadBoard) => Status::Lost,
        }
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn checksum(&self) -> u64 {
        let mut sum = Checksum::new();
        sum.number(self.board.size().width).number(self.board.margin());
        for tile in self.board.grid().cells() {
            sum.bytes(&[tile.map_or(0, Kind::get)]);
        }
        sum.bytes(self.shift().name().as_bytes()).number(self.stage).rng(&self.rng);
        sum.number(self.time_left.unwrap_or_default()).number(self.score);
        sum.number(self.pairs_removed).number(self.hints_used).number(self.shuffles_used);
        if let Some((a, b)) = self.hint.map(|path| path.ends()) {
            sum.pos(a).pos(b);
        }
        for stone in self.board.stones() {
            sum.pos(stone);
        }
        if self.config.streak() {
            let (pairs, time_left) = self.streak.map(|run| (run.pairs(), run.time_left())).unzip();
            sum.number(pairs.unwrap_or(0)).number(time_left.unwrap_or_default());
            sum.number(self.longest_streak);
        }
        sum.bytes(self.status().name().as_bytes()).finish()
    }
}

impl Onet {
    fn remove_pair<S: Sink<Event>>(
        &mut self,
        a: Pos,
        b: Pos,
        events: &mut S,
    ) -> Result<(), Illegal> {
        let path = self.board.check_pair(a, b)?;
        let kind = self.board.get(a).ok_or(Illegal::NoTile(a))?;
        let streak = self.config.streak().then(|| self.grow_streak());
        let points = PAIR_POINTS * streak.map_or(1, Streak::multiplier);
        self.score += u64::from(points);
        self.pairs_removed += 1;
        self.hint = None;
        self.dealer.follow((a, b));
        let time = self.win_back_time();
        events.push(Event::Removed { path, kind, points, time });
        if let Some(streak) = streak {
            events.push(Event::StreakGrew(streak));
        }

        let report = (!S::DISCARDS).then_some(|slide| events.push(Event::Slid(slide)));
        self.board.take_reporting((a, b), self.shift(), report);
        if self.board.tiles_left() == 0 {
            self.finish_stage(events);
        } else if self.board.any_pair().is_none() {
            self.rescue_dead_board(events);
        }
        Ok(())
    }

    fn grow_streak(&mut self) -> Streak {
        let streak = Streak::after_pair(self.streak);
        self.streak = Some(streak);
        self.longest_streak = self.longest_streak.max(streak.pairs());
        streak
    }

    fn end_streak(&mut self, cause: StreakEnd, events: &mut impl Sink<Event>) {
        if let Some(streak) = self.streak.take() {
            events.push(Event::StreakEnded { pairs: streak.pairs(), cause });
        }
    }

    fn win_back_time(&mut self) -> Ticks {
        let Some((left, limit)) = self.time_left.zip(self.time_limit()) else { return Ticks::ZERO };
        let won = Ticks::from_secs(self.config.seconds_per_pair().into()).min(limit - left);
        self.time_left = Some(left + won);
        won
    }

    fn show_hint(&mut self, a: Pos, b: Pos, events: &mut impl Sink<Event>) -> Result<(), Illegal> {
        let asked = self.board.check_pair(a, b)?;
        let charged = self.hint.is_none();
        if charged && self.hints_left() == Some(0) {
            return Err(Illegal::NoHints);
        }
        self.hints_used += u32::from(charged);
        events.push(Event::Hinted { path: *self.hint.get_or_insert(asked), charged });
        self.end_streak(StreakEnd::Helped, events);
        Ok(())
    }

    fn shuffle_on_request(&mut self, events: &mut impl Sink<Event>) -> Result<(), Illegal> {
        if self.shuffles_left() == Some(0) || self.shuffles_used >= Self::MAX_SHUFFLES {
            return Err(Illegal::NoShuffles);
        }
        self.shuffle(ShuffleCause::Asked, true, events);
        self.end_streak(StreakEnd::Helped, events);
        Ok(())
    }

    fn rescue_dead_board(&mut self, events: &mut impl Sink<Event>) {
        let charged = !self.config.free_reshuffle();
        if charged && self.shuffles_left() == Some(0) {
            self.end(Ending::DeadBoard, events);
        } else {
            self.shuffle(ShuffleCause::DeadBoard, charged, events);
        }
    }

    fn shuffle(&mut self, cause: ShuffleCause, charged: bool, events: &mut impl Sink<Event>) {
        self.shuffles_used += u32::from(charged);
        self.hint = None;
        self.deal();
        events.push(Event::Shuffled { cause, charged });
    }

    fn finish_stage(&mut self, events: &mut impl Sink<Event>) {
        let seconds_left = self.time_left.unwrap_or_default().0 / Ticks::PER_SECOND;
        let points = seconds_left * u32::from(self.config.points_per_second());
        self.score += u64::from(points);
        events.push(Event::StageCleared { stage: self.stage, points });
        if self.stage == self.stages() {
            self.end(Ending::Cleared, events);
        } else {
            self.stage += 1;
            self.board.put(self.layout.board.tiles());
            self.start_stage();
            events.push(Event::StageStarted { stage: self.stage, shift: self.shift() });
        }
    }

    /// Expects the layout's tiles on the board.
    pub(super) fn start_stage(&mut self) {
        self.time_left = self.time_limit();
        // A fixed board that is drawn dead is no fault of the player's, so it is dealt for free.
        if !self.layout.is_fixed || self.board.any_pair().is_none() {
            self.deal();
        }
    }

    fn deal(&mut self) {
        let (shift, difficulty) = (self.shift(), self.config.difficulty());
        let Self { layout, board, dealer, rng, .. } = self;
        if dealer.shuffle(board, shift, difficulty, rng).is_err()
            && let Some(spare) = layout.spares.iter().find(|spare| spare.shift() == shift)
        {
            spare.deal(&layout.board, board, dealer, difficulty, rng);
        }
    }

    fn end(&mut self, ending: Ending, events: &mut impl Sink<Event>) {
        self.ending = Some(ending);
        self.hint = None;
        self.streak = None;
        events.push(Event::Ended(ending));
    }
}
