//! A frame in words: what a screen reader needs in place of the picture.

use arcade::{
    App, PlayView,
    game_kit::Stat,
    input::{Bounds, Point, Region, Step, Target, TargetMap},
    menu::{Item, Look, Page},
    text::{Language, Phrase},
};
use grid_core::Stars;
use serde::Serialize;

use crate::match_description::{self, ONWARDS};

/// The page or the game that is on top.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Description {
    pub title: String,
    /// In the order of reading.
    pub elements: Vec<Element>,
    /// What to announce, each when it first appears: results, notices and changed values.
    pub news: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Element {
    #[serde(flatten)]
    pub role: Role,
    pub label: String,
    pub detail: String,
    /// Its top left and its bottom right, in pixels, if it can be pointed at just now.
    pub place: Option<[Point; 2]>,
    /// The arrows of an item share its focus.
    pub focused: bool,
    pub disabled: bool,
    #[serde(skip)]
    pub target: Option<Target>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "role", rename_all = "lowercase")]
pub enum Role {
    Button,
    Heading,
    Text,
    /// A line to type in.
    Field {
        text: String,
    },
    /// With the fields of [`Region::Board`].
    Board {
        origin: Point,
        cell: [f32; 2],
        turned: bool,
    },
}

impl Description {
    /// `targets` are those of the frame that was last painted of this `app`.
    pub fn of(app: &App, targets: &TargetMap) -> Self {
        let language = app.language();
        let mut description = if let Some(page) = app.page() {
            Self::of_page(page, targets, language)
        } else if let Some(editor) = app.editor() {
            Self::of_editor(editor, targets, language)
        } else if let Some(view) = app.play_view() {
            Self::of_play(&view, targets, language)
        } else {
            Self::default()
        };
        let back = Element::button(language.say(Phrase::Back), Target::Back, targets);
        description.elements.splice(..0, back.place.is_some().then_some(back));
        description.news.extend(app.toast());
        description
    }

    fn of_page(page: &Page, targets: &TargetMap, language: Language) -> Self {
        let mut lines: Vec<_> = ([page.subtitle.clone()].into_iter())
            .chain(page.cheer.clone())
            .chain(page.verdict.as_ref().and_then(|verdict| verdict.near_miss.clone()))
            .chain(page.stars.map(|stars| stars_in_words(stars, language)))
            .chain(page.scores.iter().map(|score| score.in_words()))
            .chain(page.facts.iter().map(stat_in_words))
            .chain(page.idea.as_ref().map(|idea| joined([&idea.title, idea.text], ": ")))
            .collect();
        lines.retain(|line| !line.is_empty());

        let mut news = vec![page.title.clone()];
        if page.verdict.is_some() || !page.scores.is_empty() {
            news[0].extend(lines.iter().flat_map(|line| [". ", line.trim_end_matches('.')]));
        }
        news.extend(page.focused().filter(|item| item.look.is_chooser()).map(label_of));
        news.extend(
            page.items.iter().filter(|item| matches!(item.look, Look::Seat(_))).map(label_of),
        );
        let fields = page.items.iter().filter(|item| item.look == Look::Field);
        news.extend(fields.map(|field| field.detail.clone()).filter(|fault| !fault.is_empty()));

        let mut elements: Vec<_> = lines.into_iter().map(Element::text).collect();
        for (index, item) in page.items.iter().enumerate() {
            let own = item_with_arrows(index, item, targets, language);
            elements.extend(own.map(|element| Element { focused: index == page.focus, ..element }));
        }
        Self { title: page.title.clone(), elements, news }
    }

    fn of_play(view: &PlayView<'_>, targets: &TargetMap, language: Language) -> Self {
        let (game, hud) = (language.say(view.game.title()), &view.hud);
        let title = joined([game, &view.title, view.badge.unwrap_or_default()], " · ");
        let mut lines = hud.figures(language).iter().map(stat_in_words).collect::<Vec<_>>();
        lines.extend(view.contest.iter().flat_map(|it| match_description::lines(it, language)));
        let mut elements: Vec<_> = (lines.into_iter().chain([hud.goal.clone()]))
            .filter(|line| !line.is_empty())
            .map(Element::text)
            .collect();
        elements.extend(Element::boards(game, targets));
        let buttons = view.legend.iter().filter(|line| line.target != Some(Target::Back));
        let buttons = buttons.filter_map(|line| {
            let button = Element::button(&line.label, line.target?, targets);
            let detail = view.count_on(line.target?).unwrap_or_default();
            button.place.map(|_| Element { detail, ..button })
        });
        elements.extend(buttons);
        let label = language.say(match view.contest.as_ref().and_then(|it| it.hurry) {
            Some(hurry) => hurry.phrase(),
            None if view.is_over => Phrase::Continue,
            None => Phrase::NextRound,
        });
        let onwards = Element { focused: true, ..Element::button(label, ONWARDS, targets) };
        elements.extend((view.contest.is_some() && onwards.place.is_some()).then_some(onwards));

        let news = ([title.clone()].into_iter())
            .chain(view.lesson.as_ref().map(|lesson| lesson.legend.label.clone()))
            .chain(hud.callout.as_ref().map(|callout| callout.what.lines.join(". ")))
            .chain(view.contest.iter().flat_map(|it| match_description::news(it, language)));
        Self { title, elements, news: news.collect() }
    }
}

impl Element {
    pub(crate) fn text(label: impl Into<String>) -> Self {
        let (detail, place, focused, disabled, target) = Default::default();
        Self { role: Role::Text, label: label.into(), detail, place, focused, disabled, target }
    }

    pub(crate) fn boards(label: &str, targets: &TargetMap) -> impl Iterator<Item = Self> {
        targets.regions().iter().filter_map(move |&(bounds, region)| {
            let Region::Board { origin, cell, is_turned: turned } = region else { return None };
            let (role, place) = (Role::Board { origin, cell, turned }, [bounds.min, bounds.max]);
            Some(Self { role, place: Some(place), ..Self::text(label) })
        })
    }

    pub(crate) fn button(label: impl Into<String>, target: Target, targets: &TargetMap) -> Self {
        // Of several parts that do the same, the last is on top.
        let part = targets.regions().iter().rfind(|(_, it)| *it == Region::Button(target));
        let place = part.map(|&(Bounds { min, max }, _)| [min, max]);
        Self { role: Role::Button, place, target: Some(target), ..Self::text(label) }
    }
}

fn item_with_arrows(
    index: usize,
    item: &Item,
    targets: &TargetMap,
    language: Language,
) -> impl Iterator<Item = Element> {
    let mut own = Element::button(label_of(item), Target::Item(index), targets);
    own.detail.clone_from(&item.detail);
    match item.look {
        Look::Heading | Look::Chapter(_) => own.role = Role::Heading,
        Look::Note | Look::Diagram(_) | Look::Example(_) => own.role = Role::Text,
        Look::Field => {
            (own.role, own.label) = (Role::Field { text: item.value.clone() }, item.label.clone());
        }
        Look::Level { locked: true, .. } => own.disabled = true,
        Look::Day(cell) => own.disabled = cell.against_today.is_gt(),
        Look::Level { stars, .. } => {
            own.detail = joined([&own.detail, &stars_in_words(stars, language)], ". ");
        }
        _ => {}
    }
    let arrows = [(Step::Back, Phrase::ValueBefore), (Step::Forward, Phrase::ValueAfter)];
    let arrows =
        arrows.into_iter().filter(|_| item.look.is_chooser()).map(move |(step, phrase)| {
            let label = language.fill(phrase, &[("item", item.label.clone().into())]);
            Element::button(label, Target::Arrow(index, step), targets)
        });
    [own].into_iter().chain(arrows)
}

fn label_of(item: &Item) -> String {
    joined([&item.label, &item.value], ": ")
}

fn stat_in_words(stat: &Stat) -> String {
    joined([&stat.label, &stat.value], ": ")
}

fn stars_in_words(stars: Stars, language: Language) -> String {
    let counts = [("earned", stars.count().into()), ("count", Stars::Three.count().into())];
    language.fill(Phrase::StarsEarned, &counts)
}

/// Leaves out the parts that are empty.
pub(crate) fn joined<const N: usize>(parts: [&str; N], between: &str) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(between)
}
