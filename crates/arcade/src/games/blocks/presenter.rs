use std::{mem, time::Duration};

use grid_core::Pos;
use litemap::LiteMap;
use tetris::{Action, Clear, Ending, Event, Illegal, Key, Mode, Placement, Tetris};

use super::{
    advice::Advice,
    danger::Danger,
    flourish::{BlocksFlourish, Deed, Refusal},
    hint::Hint,
    hud,
    keys::{self, KeyLights, action_of, key_of},
    settings::ghost,
    streaks::{StreakCounter, Streaks},
    tip::Tip,
};
use crate::{
    game_kit::{Ageing, Gesture, Hud, Presenter, Spot, Summary, Timed, ms},
    input::{
        Control,
        touch::{Phase, PieceDrag, Touch},
    },
    settings::Settings,
    sound::{Effect, Streak},
    text::Language,
};

const FEAT_NAMED: Duration = ms(2000);
/// It outlasts the motion of a single step in the viewer, so that it stays after one.
const ADVICE: Duration = ms(3000);
const TOP_OUT: Duration = ms(950);
/// The share of a top-out in which only its cause is shown.
const CAUSE_ALONE: f32 = 0.45;

#[derive(Debug, Default)]
pub struct BlocksPresenter {
    pub flourishes: Vec<Timed<BlocksFlourish>>,
    /// The last clear that was worth a name. That belongs beside the well, where it hides nothing.
    pub feat: Option<Timed<Clear>>,
    top_out: Option<Timed<()>>,
    streaks: Streaks,
    danger: Danger,
    /// The key whose events are still to come.
    pressed: Option<Key>,
    /// By finger. They end with their piece.
    drags: LiteMap<u64, PieceDrag>,
    /// Whether a piece has locked or gone into hold since the last touch.
    has_piece_gone: bool,
    /// In the trainer it stands until the piece is placed. In the viewer it passes.
    advice: Option<Timed<Advice>>,
    /// It lasts until the piece is placed.
    hint: Option<Hint>,
    /// In the viewer, and for the first piece of a game that is taken over at one.
    pub(super) tip: Option<Tip>,
    /// Only in the viewer.
    key_lights: Option<KeyLights>,
}

fn middle_of(cells: [Pos; 4]) -> Spot {
    let [a, b, c, d] = cells.map(Spot::from);
    a.towards(b, 0.5).towards(c.towards(d, 0.5), 0.5)
}

fn is_trainer(game: &Tetris) -> bool {
    game.config().mode() == Mode::Finesse
}

impl BlocksPresenter {
    pub fn counters(&self, game: &Tetris) -> impl Iterator<Item = StreakCounter> + use<> {
        self.streaks.counters(game)
    }

    /// Where the falling piece is meant to go, if the player is being shown that.
    pub fn target(&self, game: &Tetris) -> Option<[Pos; 4]> {
        let advice = self.advice.as_ref().filter(|_| is_trainer(game));
        let tip = self.tip.map(|tip| game.cells_of(tip.better.to));
        advice.map(|advice| advice.what.cells).or(tip).or_else(|| self.hint.as_ref()?.cells(game))
    }

    /// Whether the target is for the piece that hold would give.
    pub fn needs_hold(&self, game: &Tetris) -> bool {
        self.tip.is_some_and(|tip| tip.better.needs_hold(game))
            || self.hint.as_ref().is_some_and(|hint| hint.needs_hold(game))
    }

    /// Where a replay's player put the piece instead of the target.
    pub fn misplaced(&self) -> Option<[Pos; 4]> {
        self.tip.map(|tip| tip.played)
    }

    /// Beside a tip's two places, a third would only confuse, until the piece is in someone's hands.
    pub fn ghost(&self, settings: &Settings, game: &Tetris) -> Option<Placement> {
        ghost(settings, game).filter(|_| self.tip.is_none() || self.key_lights.is_none())
    }

    /// In the viewer, each control of the game, and whether the replay's player has it down.
    pub fn keys_shown(&self, game: &Tetris) -> Vec<(Control, bool)> {
        let Some(lights) = &self.key_lights else { return Vec::new() };
        keys::controls(game).map(|&control| (control, lights.is_lit(game, control))).collect()
    }

    /// How red the well is, from 0 to 1.
    pub fn alarm(&self) -> f32 {
        self.danger.alarm
    }

    /// The progress of the answer to this refusal, if it is being given.
    pub fn refused(&self, refusal: Refusal) -> Option<f32> {
        self.progress_of(|flourish| flourish == BlocksFlourish::Refused(refusal))
    }

    /// The progress of the show of the last clear, if it still goes on.
    pub fn clearing(&self) -> Option<f32> {
        self.progress_of(|flourish| matches!(flourish, BlocksFlourish::Cleared { .. }))
    }

    /// The progress of the show of a new level, if there is one.
    pub fn level_up(&self) -> Option<f32> {
        self.progress_of(|flourish| matches!(flourish, BlocksFlourish::LevelUp(_)))
    }

    /// How far the show of a loss has got, from 0 to 1.
    pub fn top_out(&self) -> f32 {
        self.top_out.map_or(1.0, |show| show.progress())
    }

    /// Whether a block's light is out. A full well goes dark from the top down. A missed puzzle
    /// stays lit, to show where its pieces went.
    pub fn is_dark(&self, game: &Tetris, pos: Pos) -> bool {
        let reach = (self.top_out() - CAUSE_ALONE) / (1.0 - CAUSE_ALONE);
        let depth = f32::from(pos.y.max(0)) / f32::from(game.size().height);
        matches!(game.ending(), Some(Ending::BlockOut | Ending::LockOut)) && depth < reach
    }

    fn progress_of(&self, is_wanted: impl Fn(BlocksFlourish) -> bool) -> Option<f32> {
        self.flourishes.iter().rfind(|timed| is_wanted(timed.what)).map(Timed::progress)
    }

    fn flourish(&mut self, flourish: BlocksFlourish) {
        self.flourishes.push(Timed::new(flourish, flourish.life()));
    }

    /// Shows a piece that settled, and what it cleared. `events` are those that came with it.
    fn settle(&mut self, cells: [Pos; 4], events: &[Event], sounds: &mut Vec<Effect>) {
        let was_dropped = events.iter().any(|event| matches!(event, Event::HardDropped { .. }));
        sounds.push(if was_dropped { Effect::HardDrop } else { Effect::Lock });
        let clear = events.iter().find_map(|&event| match event {
            Event::Cleared(clear) => Some(clear),
            _ => None,
        });
        let Some(clear) = clear else { return self.flourish(BlocksFlourish::Locked(cells)) };

        let deed = Deed::of(clear);
        for &event in events {
            if let Event::RowCleared { y, blocks, .. } = event {
                self.flourish(BlocksFlourish::RowCleared { y, blocks, deed });
            }
        }
        self.flourish(BlocksFlourish::Cleared { deed, centre: middle_of(cells) });
        sounds.push(deed.sound(Streak::new(clear.combo)));
        self.streaks.count(clear);
        if deed != Deed::Rows || clear.rows > 1 {
            self.feat = Some(Timed::new(clear, FEAT_NAMED));
        }
    }

    /// Other games only count a fault while they are played, since nobody reads in a race.
    fn advise(&mut self, game: &Tetris, sounds: &mut Vec<Effect>) {
        let advice = game.last_finesse().and_then(|finesse| {
            let cells = game.cells_of(finesse.placement());
            Some(Advice { cells, pressed: finesse.pressed(), shortest: finesse.shortest_keys()? })
        });
        if is_trainer(game) {
            self.advice = advice.map(Timed::lasting);
            self.has_piece_gone = true;
            sounds.push(Effect::Refuse);
        } else if self.key_lights.is_some() {
            self.advice = advice.map(|advice| Timed::new(advice, ADVICE));
        }
    }

    /// A hint and a tip are for one step. A hint keeps up with what is done meanwhile.
    fn follow_step(&mut self, game: &Tetris, events: &[Event]) {
        if events.iter().any(|event| matches!(event, Event::Locked { .. })) {
            (self.hint, self.tip) = (None, None);
        } else if !events.is_empty() {
            let has_held = events.iter().any(|event| matches!(event, Event::Held { .. }));
            self.hint = self.hint.take().and_then(|hint| hint.after_move(game, has_held));
        }
    }

    fn nudge(&mut self, refusal: Refusal, sounds: &mut Vec<Effect>) {
        self.flourish(BlocksFlourish::Refused(refusal));
        // Walls are met all the time, and a buzz for each would nag.
        sounds.extend((refusal == Refusal::Hold).then_some(Effect::Refuse));
    }
}

impl Presenter<Tetris> for BlocksPresenter {
    fn new(game: &Tetris) -> Self {
        Self { danger: Danger::new(game), ..Self::default() }
    }

    fn for_viewer(game: &Tetris) -> Self {
        Self { key_lights: Some(KeyLights::default()), ..Self::new(game) }
    }

    fn after_undo(game: &Tetris) -> Self {
        Self { hint: Hint::search(game), ..Self::new(game) }
    }

    fn interpret(
        &mut self,
        game: &Tetris,
        gesture: Gesture,
        _: &mut Vec<Effect>,
    ) -> Option<Action> {
        match gesture {
            Gesture::Press(control) => {
                self.pressed = key_of(control).filter(|_| game.falling().is_some());
                action_of(control)
            }
            Gesture::Release(control) => key_of(control).map(Action::Release),
            _ => None,
        }
    }

    fn hint_piece(&mut self, game: &Tetris) -> bool {
        (self.hint, self.tip) = (self.hint.take().or_else(|| Hint::ask(game)), None);
        self.hint.is_some()
    }

    fn feel(&mut self, game: &Tetris, touch: Touch) -> Vec<Gesture> {
        if mem::take(&mut self.has_piece_gone) {
            self.drags.clear();
        }
        if touch.phase == Phase::Land {
            self.drags.insert(touch.finger, PieceDrag::new(touch));
        }
        let taps = self.drags.get_mut(&touch.finger).and_then(|drag| drag.follow(touch));
        if touch.is_over() {
            self.drags.remove(&touch.finger);
        }
        // A tap would let go of a key that a button is holding.
        let is_free = |key| game.config().has_key(key) && !game.is_held(key);
        match taps {
            Some((control, times)) if key_of(control).is_some_and(is_free) => {
                [Gesture::Press(control), Gesture::Release(control)].repeat(times)
            }
            _ => Vec::new(),
        }
    }

    fn is_touch_spent(&self) -> bool {
        self.has_piece_gone
    }

    fn refuse(&mut self, _: Action, why: &Illegal, sounds: &mut Vec<Effect>) {
        if self.pressed.take().is_some() && !matches!(why, Illegal::AlreadyHeld(_)) {
            self.nudge(Refusal::Other, sounds);
        }
    }

    fn echo(&mut self, action: Action) {
        self.key_lights.iter_mut().for_each(|lights| lights.note(action));
    }

    fn show(&mut self, game: &Tetris, events: &[Event], sounds: &mut Vec<Effect>) {
        if let Some(refusal) = self.pressed.take().and_then(|key| Refusal::of(key, events)) {
            self.nudge(refusal, sounds);
        }
        self.danger.follow(game);
        self.follow_step(game, events);
        for &event in events {
            if let Event::Locked { .. } | Event::Held { .. } = event {
                self.has_piece_gone = true;
                self.advice.take_if(|_| is_trainer(game));
            }
            match event {
                Event::Countdown { seconds: 0, .. } => sounds.push(Effect::Go),
                Event::Countdown { .. } => sounds.push(Effect::Count),
                Event::Shifted { .. } => sounds.push(Effect::Shift),
                Event::Turned { .. } => sounds.push(Effect::Turn),
                Event::Held { .. } => sounds.push(Effect::Hold),
                Event::HardDropped { piece, from, to, .. } => {
                    self.flourish(BlocksFlourish::Dropped { piece, from, to });
                }
                Event::Locked { cells, .. } => self.settle(cells, events, sounds),
                Event::FinesseFault { .. } => self.advise(game, sounds),
                Event::LevelUp { level, .. } => {
                    self.flourish(BlocksFlourish::LevelUp(level));
                    sounds.push(Effect::LevelUp);
                }
                Event::Ended(Ending::BlockOut | Ending::LockOut) => {
                    self.top_out = Some(Timed::new((), TOP_OUT));
                    sounds.push(Effect::Crash);
                }
                _ => {}
            }
        }
    }

    fn animate(&mut self, game: &Tetris, elapsed: Duration, _: &mut Vec<Effect>) {
        self.flourishes.age(elapsed);
        self.feat.age(elapsed);
        self.top_out.age(elapsed);
        self.danger.animate(elapsed);
        self.key_lights.iter_mut().for_each(|lights| lights.animate(elapsed));
        self.hint.iter_mut().for_each(|hint| hint.think(game));
        if !is_trainer(game) {
            self.advice.age(elapsed);
        }
    }

    /// Only the end card ever waits for a show.
    fn is_busy(&self) -> bool {
        self.top_out.is_some()
    }

    fn is_in_danger(&self, _: &Tetris) -> bool {
        self.danger.is_near
    }

    fn hud(&self, game: &Tetris, language: Language) -> Hud {
        let advice = self.advice.as_ref().map(|timed| timed.map(|advice| advice.words(language)));
        let tip = self.tip.map(|tip| tip.words(game, language));
        let hint = tip.or_else(|| self.hint.as_ref()?.words(game, language));
        Hud { callout: hint.map(Timed::lasting).or(advice), ..hud::hud(game, language) }
    }

    fn summary(game: &Tetris, language: Language) -> Summary {
        hud::summary(game, language)
    }
}
