//! Whole numbers, each with a limit.

use grid_core::Millis;
use toml::Value;

use super::kind::{Kind, Shown};
use crate::{
    input::Step,
    settings::mistake::Cause,
    sound::Volume,
    text::{Language, Phrase},
};

#[derive(Clone, Copy, Debug)]
pub struct Percent;

impl Kind for Percent {
    type Value = Volume;

    fn read(&self, written: &Value) -> Result<Volume, Cause> {
        number(written, Volume::MAX.into()).map(|percent| Volume::new(percent as u8))
    }

    fn write(&self, volume: &Volume) -> Value {
        volume.percent().into()
    }

    fn comment(&self) -> Option<String> {
        Some("0 to 100".into())
    }

    fn step(&self, volume: Volume, step: Step) -> Volume {
        Volume::new(next_multiple(volume.percent().into(), Volume::NOTCH.into(), step) as u8)
    }

    fn show(&self, volume: &Volume, _: Language) -> Shown {
        let percent = volume.percent();
        Shown::Slider(format!("{percent}%"), f32::from(percent) / f32::from(Volume::MAX))
    }
}

/// A short time, in milliseconds.
#[derive(Clone, Copy, Debug)]
pub struct Time {
    pub most: Millis,
    /// How far one press moves it.
    pub stride: u16,
    /// What to call no time at all.
    pub zero: Phrase,
}

impl Kind for Time {
    type Value = Millis;

    fn read(&self, written: &Value) -> Result<Millis, Cause> {
        number(written, self.most.0).map(Millis)
    }

    fn write(&self, time: &Millis) -> Value {
        i64::from(time.0).into()
    }

    fn step(&self, time: Millis, step: Step) -> Millis {
        Millis(next_multiple(time.0, self.stride, step).min(self.most.0))
    }

    fn show(&self, &Millis(ms): &Millis, language: Language) -> Shown {
        Shown::Text(if ms == 0 { language.say(self.zero).into() } else { format!("{ms} ms") })
    }
}

/// So many times as fast, where 0 is instant.
#[derive(Clone, Copy, Debug)]
pub struct Factor {
    pub most: u16,
    /// The values that the menu offers. The file takes any.
    pub offered: &'static [u16],
}

impl Kind for Factor {
    type Value = u16;

    fn read(&self, written: &Value) -> Result<u16, Cause> {
        number(written, self.most)
    }

    fn write(&self, &factor: &u16) -> Value {
        i64::from(factor).into()
    }

    fn step(&self, factor: u16, step: Step) -> u16 {
        step.cycle(self.offered, factor)
    }

    fn show(&self, &factor: &u16, language: Language) -> Shown {
        Shown::Text(match factor {
            0 => language.say(Phrase::Instant).into(),
            _ => format!("{factor}×"),
        })
    }
}

/// How many of something, from none.
#[derive(Clone, Copy, Debug)]
pub struct Count {
    pub most: u8,
}

impl Kind for Count {
    type Value = u8;

    fn read(&self, written: &Value) -> Result<u8, Cause> {
        number(written, self.most.into()).map(|count| count as u8)
    }

    fn write(&self, &count: &u8) -> Value {
        count.into()
    }

    fn comment(&self) -> Option<String> {
        Some(format!("0 to {}", self.most))
    }

    fn step(&self, count: u8, step: Step) -> u8 {
        step.wrapping(count.into(), usize::from(self.most) + 1) as u8
    }
}

fn number(written: &Value, most: u16) -> Result<u16, Cause> {
    (written.as_integer().and_then(|number| u16::try_from(number).ok()))
        .filter(|&number| number <= most)
        .ok_or(Cause::NotANumber { most })
}

fn next_multiple(value: u16, stride: u16, step: Step) -> u16 {
    match step {
        Step::Back => value.div_ceil(stride).saturating_sub(1) * stride,
        Step::Forward => (value / stride + 1) * stride,
    }
}
