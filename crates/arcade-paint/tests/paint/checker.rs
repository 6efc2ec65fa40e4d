//! Finds text that is cut, targets too small for a finger, and text or targets that overlap or lie off the screen.

use arcade::{
    App,
    input::{Bounds, Input, Region, Target},
};
use arcade_paint::{AppPainter, Frame};
use grid_core::Named;

use crate::support::driver::settle;

/// The least side of a target, in pixels.
const FINGER: f32 = 44.0;

pub fn overlap(a: Bounds, b: Bounds) -> bool {
    (0..2).all(|axis| a.max[axis].min(b.max[axis]) - a.min[axis].max(b.min[axis]) > 0.01)
}

fn pairs<T>(all: &[T]) -> impl Iterator<Item = (&T, &T)> {
    all.iter().enumerate().flat_map(|(index, a)| all[..index].iter().map(move |b| (b, a)))
}

pub fn faults(frame: &Frame) -> Vec<String> {
    let is_off = |Bounds { min, max }: Bounds| {
        (0..2).any(|axis| min[axis] < 0.0 || max[axis] > frame.size[axis] as f32)
    };
    let (lines, regions, mut faults) = (&frame.text, frame.targets.regions(), Vec::new());
    for line in lines {
        faults.extend(line.is_cut.then(|| format!("`{}` is cut", line.text)));
        faults.extend(is_off(line.bounds).then(|| format!("`{}` is off the screen", line.text)));
    }
    for (a, b) in pairs(lines).filter(|(a, b)| a.layer == b.layer && overlap(a.bounds, b.bounds)) {
        faults.push(format!("`{}` overlaps `{}`", a.text, b.text));
    }
    for (_, region) in regions.iter().filter(|&&(bounds, _)| is_off(bounds)) {
        faults.push(format!("{region:?} is off the screen"));
    }
    for (Bounds { min, max }, region) in regions {
        let side = (max[0] - min[0]).min(max[1] - min[1]);
        if side < FINGER - 0.02 && !matches!(region, Region::Board { .. }) {
            faults.push(format!("{region:?} is too small for a finger: {side}"));
        }
    }
    for ((_, a), (_, b)) in pairs(regions).filter(|(a, b)| overlap(a.0, b.0)) {
        faults.push(format!("{a:?} overlaps {b:?}"));
    }
    faults
}

/// Gathers the faults of screens at several sizes.
pub struct Checker {
    /// One for each size, so that each keeps its atlas.
    painters: Vec<([u32; 2], AppPainter)>,
    faults: Vec<String>,
}

impl Checker {
    pub fn new(sizes: &[[u32; 2]]) -> Self {
        let painters = sizes.iter().map(|&size| (size, AppPainter::default())).collect();
        Self { painters, faults: Vec::new() }
    }

    /// A page is checked with each item in focus, which scrolls through all of it.
    pub fn check(&mut self, name: &str, app: &mut App) {
        let Some((focus, items)) = app.page().map(|page| (page.focus, page.items.len())) else {
            return self.check_as_it_is(name, app);
        };
        for index in (0..items).chain([focus]) {
            app.input(Input::Hover(Some(Target::Item(index))));
            self.check_as_it_is(name, app);
        }
    }

    pub fn check_as_it_is(&mut self, name: &str, app: &App) {
        for (size, painter) in &mut self.painters {
            let frame = settle(painter, app, *size, |_| {});
            let mut found = faults(frame);
            let focus = app.page().map(|page| Target::Item(page.focus));
            if frame.text.is_empty() || focus.is_some_and(|it| frame.targets.point_of(it).is_none())
            {
                found.push("the focus or the text cannot be seen".into());
            }
            let place = || format!("{name} at {size:?} in {}", app.language().name());
            self.faults.extend(found.iter().map(|fault| format!("{}: {fault}", place())));
        }
    }

    #[track_caller]
    pub fn assert_no_faults(mut self) {
        self.faults.sort();
        self.faults.dedup();
        assert!(self.faults.is_empty(), "{}", self.faults.join("\n"));
    }
}
