use std::{collections::BTreeMap, time::Duration};

use grid_core::Pos;
use onet_path::{Action, Event, Illegal, Kind, Onet, ShuffleCause};

use super::{
    hud,
    news::News,
    obstruction::Obstruction,
    refusal::Refusal,
    shows::{Finale, Link},
};
use crate::{
    game_kit::{
        Ageing, CALLOUT, CellPicker, Gesture, Hud, Presenter, Spot, Summary, Timed, ease_out, ms,
    },
    input::Control,
    sound::{Effect, Streak},
    text::{Language, Phrase},
};

/// The first part of a slide is a wait, so that the pair is seen to go before others take its place.
const SLIDE: Duration = ms(320);
const SLIDE_WAIT: f32 = 0.4;
const DEAL: Duration = ms(550);
/// Where the rules have no streak, pairs that follow each other this quickly still rise in pitch.
const QUICK_PAIR: Duration = ms(3000);
/// The time that the bloom takes to go from nothing to full, or back.
const BLOOMING: Duration = ms(1200);

#[derive(Debug, Default)]
pub struct OnetPresenter {
    pub picker: CellPicker,
    /// How long the selected tile has been so.
    pub selected_for: Duration,
    pub links: Vec<Timed<Link>>,
    pub refused: Option<Timed<Refusal>>,
    pub finale: Option<Timed<Finale>>,
    /// How far the streak has grown, from 0 to 1. It follows the multiplier smoothly.
    pub bloom: f32,
    /// New or reshuffled tiles are appearing.
    dealing: Option<Timed<()>>,
    /// Where each sliding tile set out from, by the cell that the rules have it in.
    slides: BTreeMap<Pos, Timed<Spot>>,
    quick_pairs: Option<Timed<u32>>,
    news: Option<Timed<News>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OnetTile {
    /// Where the rules have it.
    pub cell: Pos,
    /// Where to draw it.
    pub spot: Spot,
    pub kind: Kind,
    /// How far it has appeared in a deal, from 0 to 1. The deal sweeps from the top left corner.
    pub dealt: f32,
}

impl OnetPresenter {
    /// A new stage's tiles wait until the last one has had its finale.
    pub fn tiles<'a>(&'a self, game: &'a Onet) -> impl Iterator<Item = OnetTile> + 'a {
        let (size, are_dealt) = (game.board().size(), !self.is_between_stages());
        game.board().tiles().filter(move |_| are_dealt).map(move |(cell, kind)| {
            let delay = f32::from(cell.x + cell.y) / f32::from(size.width + size.height);
            let dealt = self.dealing.map_or(1.0, |deal| ease_out(deal.progress() * 2.0 - delay));
            OnetTile { cell, spot: self.spot(cell), kind, dealt }
        })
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

    fn spot(&self, cell: Pos) -> Spot {
        self.slides.get(&cell).map_or(cell.into(), |slide| {
            slide.what.towards(cell, ease_out((slide.progress() - SLIDE_WAIT) / (1.0 - SLIDE_WAIT)))
        })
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
                return Some(Action::Pair(first, cell));
            }
            None => {
                self.picker.select(cell, sounds);
                self.selected_for = Duration::ZERO;
            }
        }
        None
    }

    fn announce(&mut self, news: News) {
        self.news = Some(Timed::new(news, CALLOUT));
    }

    fn redeal(&mut self) {
        self.slides.clear();
        (self.picker.selected, self.refused) = (None, None);
        self.deal();
    }

    fn show_streak(&mut self, streak: onet_path::Streak, sounds: &mut Vec<Effect>) {
        let step = Streak::new(streak.multiplier() - 1);
        sounds.push(Effect::Clear(step));
        if (2..=onet_path::Streak::MAX_MULTIPLIER).contains(&streak.pairs()) {
            sounds.push(Effect::StreakGrows(step));
        }
        if let Some(news) = News::of_streak(streak) {
            self.announce(news);
        }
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

fn bloom_of(game: &Onet) -> f32 {
    let steps = game.streak().map_or(0, |streak| streak.multiplier() - 1);
    steps as f32 / (onet_path::Streak::MAX_MULTIPLIER - 1) as f32
}

impl Presenter<Onet> for OnetPresenter {
    fn new(game: &Onet) -> Self {
        let finale = Finale::of(game).map(Finale::settled);
        Self { finale, bloom: bloom_of(game), ..Self::default() }
    }

    fn deal(&mut self) {
        self.dealing = Some(Timed::new((), DEAL));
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
            Gesture::Release(_) | Gesture::Drag(_) => {}
        }
        None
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
                    self.slides.retain(|&cell, _| cell != path.ends().0 && cell != path.ends().1);
                    self.links.push(Link::timed(game, path, kind, points));
                    if !game.config().streak() {
                        let count = self.quick_pairs.map_or(0, |pairs| pairs.what + 1);
                        self.quick_pairs = Some(Timed::new(count, QUICK_PAIR));
                        sounds.push(Effect::Clear(Streak::new(count)));
                    }
                }
                Event::StreakGrew(streak) => self.show_streak(streak, sounds),
                Event::StreakEnded { pairs: 2.., .. } => sounds.push(Effect::StreakEnds),
                Event::Slid(slide) => {
                    let from = self.spot(slide.from);
                    self.slides.remove(&slide.from);
                    self.slides.insert(slide.to, Timed::new(from, SLIDE));
                }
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
        self.slides.retain(|_, slide| slide.advance(elapsed));
        self.links.age(elapsed);
        self.refused.age(elapsed);
        self.dealing.age(elapsed);
        self.quick_pairs.age(elapsed);
        self.news.age(elapsed);
        self.selected_for += elapsed;
        let most = elapsed.div_duration_f32(BLOOMING);
        self.bloom = bloom_of(game).clamp(self.bloom - most, self.bloom + most);
        if self.is_busy() && self.finale.as_mut().is_some_and(|finale| !finale.advance(elapsed)) {
            self.end_finale(game, sounds);
        }
    }

    fn is_busy(&self) -> bool {
        self.finale.as_ref().is_some_and(|finale| !finale.time_left().is_zero())
    }

    fn hud(&self, game: &Onet, language: Language) -> Hud {
        hud::hud(game, self.news, language)
    }

    fn summary(game: &Onet, language: Language) -> Summary {
        hud::summary(game, language)
    }
}
