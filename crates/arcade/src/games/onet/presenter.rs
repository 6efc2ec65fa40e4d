use std::time::Duration;

use grid_core::Pos;
use litemap::LiteMap;
use onet_path::{Action, Event, Illegal, Onet, ShuffleCause};

use super::{
    hud,
    news::News,
    obstruction::Obstruction,
    refusal::Refusal,
    shows::{Finale, Link},
    streak::{StreakShow, sound_growth},
    tiles::{OnetTile, TileMotion},
};
use crate::{
    game_kit::{Ageing, CALLOUT, CellPicker, Gesture, Hud, Presenter, Summary, Timed},
    input::{
        Control,
        touch::{Phase, Touch},
    },
    sound::Effect,
    text::{Language, Phrase},
};

/// A finger that strays so many cells is dragging.
const TAP_SLOP: f32 = 0.5;

/// The tile that a finger landed on.
#[derive(Clone, Copy, Debug)]
struct Grip {
    tile: Pos,
    /// While another tile is selected, this one waits to see whether it is tapped or dragged.
    is_picked: bool,
}

#[derive(Debug, Default)]
pub struct OnetPresenter {
    pub picker: CellPicker,
    /// How long the selected tile has been so.
    pub selected_for: Duration,
    pub links: Vec<Timed<Link>>,
    pub refused: Option<Timed<Refusal>>,
    pub finale: Option<Timed<Finale>>,
    motion: TileMotion,
    streak: StreakShow,
    news: Option<Timed<News>>,
    /// By finger.
    grips: LiteMap<u64, Grip>,
}

impl OnetPresenter {
    /// A new stage's tiles wait until the last one has had its finale.
    pub fn tiles<'a>(&'a self, game: &'a Onet) -> impl Iterator<Item = OnetTile> + 'a {
        self.motion.tiles(game.board()).filter(|_| !self.is_between_stages())
    }

    /// How far the streak has grown, from 0 to 1. It follows the multiplier smoothly.
    pub fn bloom(&self) -> f32 {
        self.streak.bloom
    }

    pub fn is_between_stages(&self) -> bool {
        self.finale.as_ref().is_some_and(|finale| finale.what == Finale::StageCleared)
    }

    /// What blocks the twins that were just refused, or those that show why the game is lost.
    pub fn obstruction(&self) -> Option<&Obstruction> {
        match self.finale.as_ref().map(|finale| &finale.what) {
            Some(Finale::Stuck(example)) => example.as_ref(),
            _ => self.refused.as_ref()?.what.obstruction(),
        }
    }

    /// A click means the stone or tile that is seen there, wherever the rules have already moved it.
    fn seen_at(&self, game: &Onet, cell: Pos) -> Option<Pos> {
        if game.board().is_stone(cell) {
            return Some(cell);
        }
        self.tiles(game).find(|tile| tile.spot.cell() == cell).map(|tile| tile.cell)
    }

    fn pick(&mut self, game: &Onet, cell: Pos, sounds: &mut Vec<Effect>) -> Option<Action> {
        if game.board().is_stone(cell) {
            self.refused = Some(Refusal::Stone(cell).timed());
            sounds.push(Effect::Refuse);
        }
        game.board().get(cell)?;
        match self.picker.selected.take() {
            Some(first) if first == cell => sounds.push(Effect::Back),
            Some(first) => {
                // `refuse` is not shown the board, so the reason is found here.
                self.refused = Refusal::of_pair(game.board(), (first, cell)).map(Refusal::timed);
                // After one stray tap, every quick pair would otherwise be off by one.
                if game.board().get(first) != game.board().get(cell) {
                    (self.picker.selected, self.selected_for) = (Some(cell), Duration::ZERO);
                }
                return Some(Action::Pair(first, cell));
            }
            None => {
                self.picker.select(cell, sounds);
                self.selected_for = Duration::ZERO;
            }
        }
        None
    }

    fn grip(&mut self, game: &Onet, touch: Touch) -> Vec<Gesture> {
        let tile = self.seen_at(game, touch.cell()).filter(|&it| game.board().get(it).is_some());
        let is_picked = self.picker.selected.is_none();
        if let Some(tile) = tile {
            self.grips.insert(touch.finger, Grip { tile, is_picked });
        }
        Vec::from_iter((is_picked || tile.is_none()).then(|| Gesture::Click(touch.cell())))
    }

    /// A drag that ends on no twin only puts its tile down.
    fn end_drag(&self, game: &Onet, tile: Pos, touch: Touch) -> Option<Gesture> {
        let end = self.seen_at(game, touch.cell()).filter(|_| touch.phase == Phase::Lift);
        match end {
            _ if self.picker.selected != Some(tile) => None,
            Some(end) if end == tile => None,
            Some(end) if game.board().get(end) == game.board().get(tile) => {
                Some(Gesture::Click(touch.cell()))
            }
            _ => Some(Gesture::Deselect),
        }
    }

    fn announce(&mut self, news: News) {
        self.news = Some(Timed::new(news, CALLOUT));
    }

    fn redeal(&mut self) {
        (self.picker.selected, self.refused) = (None, None);
        self.grips.clear();
        self.deal();
    }

    fn show_ending(&mut self, game: &Onet) {
        let finale = Finale::of(game);
        match finale {
            Some(Finale::OutOfTime) => self.announce(News::Plain(Phrase::OnetTimeUp)),
            Some(Finale::Stuck(_)) => self.announce(News::Plain(Phrase::OnetStuck)),
            _ => {}
        }
        (self.picker, self.refused) = (CellPicker::default(), None);
        self.finale = finale.map(Finale::timed);
    }

    fn end_finale(&mut self, game: &Onet, sounds: &mut Vec<Effect>) {
        if self.is_between_stages() {
            self.redeal();
            self.announce(News::Stage(game.stage(), game.shift()));
            sounds.push(Effect::Shuffle);
        }
        self.finale = Finale::of(game).map(Finale::settled);
    }
}

impl Presenter<Onet> for OnetPresenter {
    fn new(game: &Onet) -> Self {
        let finale = Finale::of(game).map(Finale::settled);
        Self { finale, streak: StreakShow::new(game), ..Self::default() }
    }

    fn deal(&mut self) {
        self.motion.deal();
    }

    fn interpret(
        &mut self,
        game: &Onet,
        gesture: Gesture,
        sounds: &mut Vec<Effect>,
    ) -> Option<Action> {
        let size = game.board().size();
        match gesture {
            Gesture::Click(_) | Gesture::Press(_) if self.is_busy() => {
                self.end_finale(game, sounds)
            }
            _ if game.ending().is_some() => {}
            Gesture::Click(cell) => {
                self.picker.click(cell, size);
                return self.pick(game, self.seen_at(game, cell)?, sounds);
            }
            Gesture::Press(Control::Select) => {
                let cell = self.picker.press();
                return self.pick(game, cell, sounds);
            }
            Gesture::Press(Control::Hint) => {
                return game.suggest_pair().map(|(a, b)| Action::Hint(a, b));
            }
            Gesture::Press(Control::Shuffle) => return Some(Action::Shuffle),
            Gesture::Press(control) | Gesture::Repeat(control) => {
                self.picker.move_cursor(control.direction()?, size, sounds);
            }
            Gesture::Hover(cell) => self.picker.hovered = cell,
            Gesture::Deselect => self.picker.selected = None,
            _ => {}
        }
        None
    }

    fn feel(&mut self, game: &Onet, touch: Touch) -> Vec<Gesture> {
        if touch.phase == Phase::Land {
            return self.grip(game, touch);
        }
        let Some(Grip { tile, is_picked }) = self.grips.remove(&touch.finger) else {
            return Vec::new();
        };
        let (is_drag, first) = (touch.reach >= TAP_SLOP, Gesture::Click(touch.first_cell()));
        let mut gestures =
            vec![Gesture::Hover((is_drag && !touch.is_over()).then(|| touch.cell()))];
        match touch.phase {
            Phase::Land | Phase::Move => {
                if is_drag && !is_picked && self.picker.selected != Some(tile) {
                    gestures.extend([Gesture::Deselect, first]);
                }
                self.grips.insert(touch.finger, Grip { tile, is_picked: is_picked || is_drag });
            }
            Phase::Lift if !is_drag => gestures.extend((!is_picked).then_some(first)),
            Phase::Lift | Phase::Cancel => {
                gestures.extend(self.end_drag(game, tile, touch).filter(|_| is_picked));
            }
        }
        gestures
    }

    fn refuse(&mut self, _: Action, why: &Illegal, sounds: &mut Vec<Effect>) {
        sounds.push(Effect::Refuse);
        match why {
            Illegal::NoHints => self.announce(News::Plain(Phrase::OnetNoHints)),
            Illegal::NoShuffles => self.announce(News::Plain(Phrase::OnetNoShuffles)),
            _ => {}
        }
    }

    fn show(&mut self, game: &Onet, events: &[Event], sounds: &mut Vec<Effect>) {
        for &event in events {
            match event {
                Event::Removed { path, kind, points, .. } => {
                    self.motion.remove(path.ends());
                    self.links.push(Link::timed(game, path, kind, points));
                    if !game.config().streak() {
                        self.streak.plain_pair(sounds);
                    }
                }
                Event::StreakGrew(streak) => {
                    sound_growth(streak, sounds);
                    if let Some(news) = News::of_streak(streak) {
                        self.announce(news);
                    }
                }
                Event::StreakEnded { pairs: 2.., .. } => sounds.push(Effect::StreakEnds),
                Event::Slid(slide) => self.motion.slide(slide),
                Event::Hinted { .. } => sounds.push(Effect::Hint),
                Event::Shuffled { cause, .. } => {
                    self.redeal();
                    if cause == ShuffleCause::DeadBoard {
                        self.announce(News::Plain(Phrase::Reshuffled));
                    }
                    sounds.push(Effect::Shuffle);
                }
                Event::StageCleared { points, .. } => {
                    self.announce(News::Cleared { bonus: points })
                }
                Event::StageStarted { .. } => {
                    self.finale = Some(Finale::StageCleared.timed());
                    sounds.push(Effect::LevelUp);
                }
                Event::Ended(_) => self.show_ending(game),
                _ => {}
            }
        }
    }

    fn animate(&mut self, game: &Onet, elapsed: Duration, sounds: &mut Vec<Effect>) {
        self.motion.animate(elapsed);
        self.streak.animate(game, elapsed);
        self.links.age(elapsed);
        self.refused.age(elapsed);
        self.news.age(elapsed);
        self.selected_for += elapsed;
        if self.is_busy() && self.finale.as_mut().is_some_and(|finale| !finale.advance(elapsed)) {
            self.end_finale(game, sounds);
        }
    }

    fn is_busy(&self) -> bool {
        self.finale.as_ref().is_some_and(|finale| !finale.time_left().is_zero())
    }

    fn hud(&self, game: &Onet, language: Language) -> Hud {
        hud::hud(game, self.news, self.is_between_stages(), language)
    }

    fn summary(game: &Onet, language: Language) -> Summary {
        hud::summary(game, language)
    }
}
