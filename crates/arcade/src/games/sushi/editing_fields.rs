//! The goals and limits of a level of Sushi Match, as the editor offers them.

use grid_core::{Grid, Ticks};
use match3::{Config, Content, Goal, Goals, Kind, LevelCell, Limit, Match3, StarScores, Tile};

use crate::{
    edit_kit::{Dial, Field, rungs},
    text::{self, Language, Phrase},
};

const KINDS: [u32; 6] = [3, 4, 5, 6, 7, 8];
const SCORE_STEP: u32 = 500;
const HIGHEST_SCORE: u32 = 500_000;
const USUAL_LIMITS: [Limit; 2] = [Limit::Moves(20), Limit::Seconds(90)];

/// A goal that is about all of something that is painted.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum TaskOnBoard {
    Jelly,
    Rice,
    Wasabi,
}

impl TaskOnBoard {
    pub(super) const ALL: [Self; 3] = [Self::Jelly, Self::Rice, Self::Wasabi];

    fn picture(self) -> LevelCell {
        match self {
            Self::Jelly => LevelCell::new(Content::Empty).with_jelly(1),
            Self::Rice => LevelCell::new(Content::Tile(Tile::Ingredient)),
            Self::Wasabi => LevelCell::new(Content::Wasabi),
        }
    }

    pub(super) fn is_on(self, cells: &Grid<LevelCell>) -> bool {
        cells.cells().iter().any(|cell| match self {
            Self::Jelly => cell.jelly_layers() > 0,
            _ => cell.content() == self.picture().content(),
        })
    }

    pub(super) fn asked(self, goals: Goals, is_asked: bool) -> Goals {
        match (self, is_asked) {
            (Self::Jelly, true) => goals.with_jelly(),
            (Self::Jelly, false) => goals.without(Goal::Jelly),
            (Self::Rice, true) => goals.with_ingredients(),
            (Self::Rice, false) => goals.without(Goal::Ingredients),
            (Self::Wasabi, true) => goals.with_wasabi(),
            (Self::Wasabi, false) => goals.without(Goal::Wasabi),
        }
    }

    fn dial(self, goals: &Goals, language: Language) -> Dial {
        match self {
            Self::Jelly => Dial::switch(Phrase::EditorAllJelly, goals.jelly(), language),
            Self::Rice => Dial::switch(Phrase::EditorAllRice, goals.ingredients(), language),
            Self::Wasabi => Dial::switch(Phrase::EditorAllWasabi, goals.wasabi(), language),
        }
    }
}

pub(super) fn kinds_of(level: &Config) -> impl Iterator<Item = Kind> + use<> {
    (1..=level.kinds()).take(KINDS[KINDS.len() - 1] as usize).filter_map(Kind::new)
}

pub(super) fn all(
    level: &Config,
    cells: &Grid<LevelCell>,
    language: Language,
) -> Vec<Field<'static, Match3>> {
    let (goals, scores) = (level.goals(), rungs(SCORE_STEP, HIGHEST_SCORE));
    let kinds = Dial::number(Phrase::EditorKinds, level.kinds(), &KINDS, language);
    let mut fields = vec![Field::of_board(kinds, |level, kinds| with_kinds(level, kinds as u8))];
    fields.extend(amount_of_limit(level, language));
    fields.push(Field::of_goals(
        Dial::optional(Phrase::Score, goals.score(), &scores, language),
        |level, score| match score {
            0 => with_goals(level, |goals| goals.without(Goal::Score)),
            _ => with_goals(level, |goals| goals.with_score(score)),
        },
    ));
    for task in TaskOnBoard::ALL.into_iter().filter(|task| task.is_on(cells)) {
        let set = move |level, is_on| with_goals(level, |goals| task.asked(goals, is_on == 1));
        fields
            .push(Field::of_goals(task.dial(goals, language), set).pictured(Some(task.picture())));
    }
    fields.extend(stars(level, &scores, language));
    fields.push(kind_of_limit(level, language));
    fields.extend(kinds_of(level).map(|kind| collect(goals, kind, language)));
    fields
}

fn with_goals(level: Config, change: impl FnOnce(Goals) -> Goals) -> Config {
    let goals = change(level.goals().clone());
    level.with_goals(goals)
}

/// A kind that leaves play is no longer asked for.
fn with_kinds(level: Config, kinds: u8) -> Config {
    let gone = kinds_of(&level).skip(kinds.into()).map(Goal::Collect);
    with_goals(level.with_kinds(kinds), |goals| gone.fold(goals, Goals::without))
}

fn amount_of_limit(level: &Config, language: Language) -> Option<Field<'static, Match3>> {
    Some(match level.limit()? {
        Limit::Moves(moves) => Field::of_goals(
            Dial::number(Phrase::EditorMoves, moves, &rungs(1, 999), language),
            |level: Config, moves| level.with_limit(Limit::Moves(moves as u16)),
        ),
        Limit::Seconds(seconds) => Field::of_goals(
            Dial::number(Phrase::Time, seconds, &rungs(10, 3600), language)
                .shown_as(text::clock(Ticks::from_secs(seconds.into()))),
            |level: Config, seconds| level.with_limit(Limit::Seconds(seconds as u16)),
        ),
        _ => return None,
    })
}

fn kind_of_limit(level: &Config, language: Language) -> Field<'static, Match3> {
    let (index, value) = match level.limit() {
        Some(Limit::Moves(_)) => (Some(0), Phrase::EditorMoves),
        Some(_) => (Some(1), Phrase::Time),
        None => (None, Phrase::EditorNone),
    };
    let [label, value] = [Phrase::EditorLimit, value].map(|phrase| language.say(phrase));
    Field::of_goals(
        Dial::choice(label, &[Some(0), Some(1)], index, value),
        |level: Config, index| level.with_limit(USUAL_LIMITS[index as usize]),
    )
}

/// Each of the two scores pushes the other along, so that they stay in order.
fn stars(level: &Config, scores: &[u32], language: Language) -> [Field<'static, Match3>; 2] {
    let stars = level.stars();
    let dial = |label, score| Dial::optional(label, score, scores, language);
    let with = |level: Config, two: u32, three: u32| match two.min(three) {
        0 => level.without_stars(),
        _ => level.with_stars(StarScores { two, three }),
    };
    [
        Field::of_goals(dial(Phrase::EditorTwoStars, stars.map(|it| it.two)), move |level, two| {
            with(level, two, stars.map_or(two, |it| it.three.max(two)))
        }),
        Field::of_goals(
            dial(Phrase::EditorThreeStars, stars.map(|it| it.three)),
            move |level, three| with(level, stars.map_or(three, |it| it.two.min(three)), three),
        ),
    ]
}

fn collect(goals: &Goals, kind: Kind, language: Language) -> Field<'static, Match3> {
    let count = goals.collect().find_map(|(own, count)| (own == kind).then_some(count));
    let mut dial = Dial::optional(Phrase::ToCollect, count, &rungs(5, 500), language);
    dial.label = language.count(Phrase::EditorCollect, kind.get());
    let set = move |level, count| match count {
        0 => with_goals(level, |goals| goals.without(Goal::Collect(kind))),
        _ => with_goals(level, |goals| goals.with_collect(kind, count)),
    };
    Field::of_goals(dial, set).pictured(Some(LevelCell::new(Content::Tile(Tile::Plain(kind)))))
}
