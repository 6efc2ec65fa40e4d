//! A value that two arrows change.

use crate::{
    input::Step,
    text::{Language, Phrase},
};

/// The number that stands for no limit, after all others.
pub(crate) const UNLIMITED: u32 = u32::MAX;

/// Any value is a number here: a choice is its index, and a switch 0 or 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dial {
    pub label: String,
    pub value: String,
    /// Whether it has a less and a more, and not just a before and an after.
    pub is_number: bool,
    before: Option<u32>,
    after: Option<u32>,
}

impl Dial {
    /// `rungs` rise. A number from a file may lie between them.
    pub(crate) fn number(
        label: Phrase,
        number: impl Into<u32>,
        rungs: &[u32],
        language: Language,
    ) -> Self {
        let number = number.into();
        Self {
            label: language.say(label).into(),
            value: match number {
                UNLIMITED => language.say(Phrase::EditorUnlimited).into(),
                _ => language.number(number.into()),
            },
            is_number: true,
            before: rungs.iter().copied().rfind(|&rung| rung < number),
            after: rungs.iter().copied().find(|&rung| rung > number),
        }
    }

    /// As [`number`](Self::number), with 0 for none at all.
    pub(crate) fn optional(
        label: Phrase,
        number: Option<u32>,
        rungs: &[u32],
        language: Language,
    ) -> Self {
        let dial = Self::number(label, number.unwrap_or(0), &[&[0], rungs].concat(), language);
        if number.is_some() { dial } else { dial.shown_as(language.say(Phrase::EditorNone)) }
    }

    /// It goes round. A value from a file may be none of the `choices`.
    pub(crate) fn choice<T: PartialEq>(
        label: impl Into<String>,
        choices: &[T],
        chosen: T,
        value: impl Into<String>,
    ) -> Self {
        let index = choices.iter().position(|choice| *choice == chosen);
        let beside = |step: Step| index.map_or(0, |it| step.wrapping(it, choices.len()) as u32);
        let (before, after) = (Some(beside(Step::Back)), Some(beside(Step::Forward)));
        Self { label: label.into(), value: value.into(), is_number: false, before, after }
    }

    pub(crate) fn switch(label: Phrase, is_on: bool, language: Language) -> Self {
        let value = language.say(if is_on { Phrase::On } else { Phrase::Off });
        Self::choice(language.say(label), &[false, true], is_on, value)
    }

    pub(crate) fn shown_as(self, value: impl Into<String>) -> Self {
        Self { value: value.into(), ..self }
    }

    /// The number that an arrow leads to.
    pub fn beside(&self, step: Step) -> Option<u32> {
        match step {
            Step::Back => self.before,
            Step::Forward => self.after,
        }
    }
}

/// Multiples of `unit` up to `most`, further apart as they grow.
pub(crate) fn rungs(unit: u32, most: u32) -> Vec<u32> {
    let units = (1..40).chain((40..100).step_by(5)).chain((100..200).step_by(10));
    let all = units.chain((200..).step_by(50)).map(|units| units * unit);
    all.take_while(|&rung| rung <= most).collect()
}

#[test]
fn a_number_between_rungs_steps_to_the_nearest_and_stops_at_the_ends() {
    let beside = |number: u32| {
        let dial = Dial::number(Phrase::Score, number, &rungs(10, 500), Language::English);
        [Step::Back, Step::Forward].map(|step| dial.beside(step))
    };
    assert_eq!(beside(25), [Some(20), Some(30)]);
    assert_eq!(beside(400), [Some(390), Some(450)]);
    assert_eq!((beside(10), beside(9000)), ([None, Some(20)], [Some(500), None]));
}
