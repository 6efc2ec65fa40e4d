use super::{colour::Colour, fonts::Weight, theme::Ink};

/// Leaves room for Vietnamese, which stacks two marks on a letter.
const LINE_HEIGHT: f32 = 1.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    pub(super) size: f32,
    pub(super) weight: Weight,
    pub(super) colour: Colour,
    pub(super) outline: Option<Colour>,
    pub(super) align: Align,
}

impl TextStyle {
    pub fn regular(size: f32) -> Self {
        let (weight, align) = (Weight::Regular, Align::Left);
        Self { size, weight, colour: Ink::Text.into(), outline: None, align }
    }

    pub fn bold(size: f32) -> Self {
        Self { weight: Weight::Bold, ..Self::regular(size) }
    }

    pub fn colour(self, colour: impl Into<Colour>) -> Self {
        Self { colour: colour.into(), ..self }
    }

    /// For text that must be read against any background.
    pub fn outlined(self, colour: impl Into<Colour>) -> Self {
        Self { outline: Some(colour.into()), ..self }
    }

    pub fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub fn centred(self) -> Self {
        self.align(Align::Centre)
    }

    pub fn line_height(self) -> f32 {
        self.size * LINE_HEIGHT
    }
}
