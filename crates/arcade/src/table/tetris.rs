use std::time::Duration;

use grid_core::{Game, Named, Pos, Ticks};
use tetris::{Action, Clear, ClearKind, Ending, Event, FullRow, Key, Mode, Piece, Spin, Tetris};

use super::{
    Gesture, Hud, Meter, Prompt, Scene, Stat, Summary, Table, Timed,
    motion::{Ageing, CALLOUT, ms},
};
use crate::{
    input::Control,
    sound::{Effect, Streak},
    text::{self, Language, Phrase},
};

#[derive(Debug, Default)]
pub struct TetrisTable {
    pub flourishes: Vec<Timed<TetrisFlourish>>,
    /// The last clear that was worth a name.
    feat: Option<Timed<Clear>>,
    level_up: Option<Timed<u32>>,
}

/// None of these delays play: the next piece is already in the player's hands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TetrisFlourish {
    Dropped { piece: Piece, from: [Pos; 4], to: [Pos; 4] },
    Locked([Pos; 4]),
    RowCleared { y: i16, blocks: FullRow },
}

fn key_of(control: Control) -> Option<Key> {
    Some(match control {
        Control::MoveLeft => Key::Left,
        Control::MoveRight => Key::Right,
        Control::SoftDrop => Key::SoftDrop,
        Control::HardDrop => Key::HardDrop,
        Control::TurnRight => Key::Clockwise,
        Control::TurnLeft => Key::Anticlockwise,
        Control::TurnHalf => Key::HalfTurn,
        Control::Hold => Key::Hold,
        _ => return None,
    })
}

impl TetrisTable {
    /// The words for the last clear, to show beside the well, where they hide nothing.
    pub fn feat(&self, language: Language) -> Option<Timed<Vec<String>>> {
        self.feat.map(|timed| {
            timed.map(|clear| {
                let mut lines = vec![language.word(clear.kind.name())];
                lines.extend(clear.perfect.then(|| language.say(Phrase::PerfectClear).into()));
                lines.extend(clear.back_to_back.then(|| language.say(Phrase::BackToBack).into()));
                lines.extend(
                    (clear.combo > 0).then(|| language.fill(Phrase::ComboOf, &[&clear.combo])),
                );
                lines
            })
        })
    }

    /// The level that was just reached.
    pub fn level_up(&self) -> Option<Timed<u32>> {
        self.level_up
    }

    fn flourish(&mut self, flourish: TetrisFlourish, life: Duration) {
        self.flourishes.push(Timed::new(flourish, life));
    }

    fn announce(&mut self, clear: Clear, sounds: &mut Vec<Effect>) {
        let is_feat = clear.rows == 4 || clear.spin != Spin::None || clear.perfect;
        let streak = Streak::new(clear.combo);
        sounds.push(if is_feat { Effect::Feat(streak) } else { Effect::Rows(streak) });
        if is_feat || clear.rows > 1 || clear.combo > 0 {
            self.feat = Some(Timed::new(clear, CALLOUT + CALLOUT / 2));
        }
    }
}

impl Table<Tetris> for TetrisTable {
    fn new(_: &Tetris) -> Self {
        Self::default()
    }

    fn interpret(&mut self, _: &Tetris, gesture: Gesture, _: &mut Vec<Effect>) -> Option<Action> {
        match gesture {
            Gesture::Press(control) => key_of(control).map(Action::Press),
            Gesture::Release(control) => key_of(control).map(Action::Release),
            _ => None,
        }
    }

    fn show(&mut self, _: &Tetris, events: &[Event], sounds: &mut Vec<Effect>) {
        let mut dropped = false;
        for &event in events {
            match event {
                Event::Countdown { seconds: 0, .. } => sounds.push(Effect::Go),
                Event::Countdown { .. } => sounds.push(Effect::Count),
                Event::Shifted { .. } => sounds.push(Effect::Shift),
                Event::Turned { .. } => sounds.push(Effect::Turn),
                Event::Held { .. } => sounds.push(Effect::Hold),
                Event::HardDropped { piece, from, to, .. } => {
                    dropped = true;
                    self.flourish(TetrisFlourish::Dropped { piece, from, to }, ms(220));
                }
                Event::Locked { cells, .. } => {
                    self.flourish(TetrisFlourish::Locked(cells), ms(180));
                    sounds.push(if dropped { Effect::HardDrop } else { Effect::Lock });
                }
                Event::RowCleared { y, blocks, .. } => {
                    // The piece has moved with its rows, so its flash would be in the wrong place.
                    self.flourishes
                        .retain(|timed| !matches!(timed.what, TetrisFlourish::Locked(_)));
                    self.flourish(TetrisFlourish::RowCleared { y, blocks }, ms(420));
                }
                Event::Cleared(clear) => self.announce(clear, sounds),
                Event::LevelUp { level, .. } => {
                    self.level_up = Some(Timed::new(level, CALLOUT));
                    sounds.push(Effect::LevelUp);
                }
                Event::Ended(Ending::BlockOut | Ending::LockOut) => sounds.push(Effect::Crash),
                _ => {}
            }
        }
    }

    fn animate(&mut self, _: &Tetris, elapsed: Duration, _: &mut Vec<Effect>) {
        self.flourishes.age(elapsed);
        self.feat.age(elapsed);
        self.level_up.age(elapsed);
    }

    fn scene<'a>(&'a self, game: &'a Tetris, _: f32) -> Scene<'a> {
        Scene::Tetris(game, self)
    }

    fn hud(&self, game: &Tetris, language: Language) -> Hud {
        let mode = game.config().mode();
        let stat = |label, value: String| Stat::new(language.say(label), value);
        let score = stat(Phrase::Score, language.number(game.score()));
        let mut stats = if mode.is_race() {
            vec![stat(Phrase::Time, text::stopwatch(game.time_played())), score]
        } else {
            vec![score, stat(Phrase::Time, text::clock(game.time_played()))]
        };
        if mode != Mode::Classic {
            stats.push(stat(Phrase::Rows, game.rows_cleared().to_string()));
            stats.push(stat(Phrase::Level, game.level().to_string()));
        }
        stats.push(pace(game, language));

        let rows = (mode.goal().zip(game.rows_to_go())).map(|(goal, left)| {
            Meter::towards(goal.saturating_sub(left).into(), goal.into(), language)
        });
        let mut prompts = vec![
            Prompt::of(language, &[Control::MoveLeft]),
            Prompt::of(language, &[Control::MoveRight]),
            Prompt::of(language, &[Control::TurnRight]),
            Prompt::of(language, &[Control::TurnLeft]),
            Prompt::of(language, &[Control::TurnHalf]),
            Prompt::of(language, &[Control::SoftDrop]),
            Prompt::of(language, &[Control::HardDrop]),
            Prompt::of(language, &[Control::Hold]),
        ];
        prompts.retain(|prompt| key_of(prompt.controls[0]).is_some_and(|key| mode.has_key(key)));
        Hud {
            stats,
            meter: Meter::clock(game.time_left(), game.time_limit()).or(rows),
            goal: match (mode, mode.goal()) {
                (Mode::Dig, Some(rows)) => language.fill(Phrase::DigGoal, &[&rows]),
                (_, Some(rows)) => language.fill(Phrase::RowsGoal, &[&rows]),
                (Mode::Ultra, _) => language.say(Phrase::UltraGoal).into(),
                _ => language.say(Phrase::BlocksGoal).into(),
            },
            callout: None,
            invitation: None,
            countdown: game.countdown_left().map(Ticks::secs_rounded_up),
            prompts,
        }
    }

    fn summary(game: &Tetris, language: Language) -> Summary {
        let counts = game.statistics();
        let stat = |label, value| Stat::new(language.say(label), value);
        let mut facts = vec![stat(Phrase::Rows, counts.rows()), pace(game, language)];
        facts.push(stat(Phrase::FinesseFaults, counts.finesse_faults()));
        let clears = ClearKind::ALL.iter().filter(|&&kind| counts.clears(kind) > 0);
        facts
            .extend(clears.map(|&kind| Stat::new(language.word(kind.name()), counts.clears(kind))));
        for (label, count) in [
            (Phrase::PerfectClear, counts.perfect_clears()),
            (Phrase::BestCombo, counts.best_combo()),
        ] {
            facts.extend((count > 0).then(|| stat(label, count)));
        }
        let reason = game.ending().map(|ending| match ending {
            Ending::GoalReached => Phrase::GoalReached,
            Ending::OutOfTime => Phrase::OutOfTime,
            _ => Phrase::WellIsFull,
        });
        Summary { reason, facts }
    }
}

fn pace(game: &Tetris, language: Language) -> Stat {
    Stat::new(
        language.say(Phrase::PiecesPerSecond),
        language.decimal(game.pieces_per_second().into(), 2),
    )
}
