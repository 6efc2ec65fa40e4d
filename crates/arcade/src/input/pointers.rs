//! Turns what a mouse does, or a finger on a game's buttons, into clicks, drags and held buttons.

use std::time::Duration;

use litemap::LiteMap;

use super::{
    event::Input,
    target::Target,
    target_map::{Bounds, Point, Region, TargetMap},
};

const DOUBLE_CLICK: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PointerId {
    Mouse,
    /// With any number that no other finger on the screen has.
    Finger(u64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PointerAction {
    Move(Point),
    /// The main button went down, or the finger landed.
    Press(Point),
    Release,
    /// The system took the touch away, so it ends with nothing chosen.
    Cancel,
    /// The mouse left the picture.
    Leave,
}

/// A pointer that is down.
#[derive(Debug)]
struct Grab {
    /// Where it went down. A drag stays with that, however far it goes.
    region: Region,
    bounds: Bounds,
    target: Target,
}

#[derive(Debug, Default)]
pub(crate) struct Pointers {
    grabs: LiteMap<PointerId, Grab>,
    hovered: Option<Target>,
    /// Where a click led to another page, and for how much longer a second one there is ignored.
    ignored: Option<(Point, Duration)>,
}

impl Pointers {
    /// What the mouse rests on.
    pub(crate) fn hovered(&self) -> Option<Target> {
        self.hovered
    }

    /// What a pointer is down on.
    pub(crate) fn held(&self) -> Option<Target> {
        self.grabs.values().next().map(|grab| grab.target)
    }

    pub(crate) fn read(
        &mut self,
        id: PointerId,
        action: PointerAction,
        targets: &TargetMap,
    ) -> Option<Input> {
        match action {
            PointerAction::Press(point) => self.press(id, point, targets),
            PointerAction::Release | PointerAction::Cancel => {
                match self.grabs.remove(&id)?.target {
                    Target::Control(control) => Some(Input::LetGo(control)),
                    _ => None,
                }
            }
            PointerAction::Move(point) => match self.grabs.get_mut(&id) {
                Some(grab) => {
                    let target = grab.region.target_at(point);
                    (std::mem::replace(&mut grab.target, target) != target)
                        .then_some(Input::Drag(target))
                }
                None if id == PointerId::Mouse => self.hover(targets.target_at(point)),
                None => None,
            },
            PointerAction::Leave if self.grabs.contains_key(&id) => None,
            PointerAction::Leave => self.hover(None),
        }
    }

    /// Notes that a click opened or closed a page. The rest of a double click is not for the new one.
    pub(crate) fn page_changed_at(&mut self, point: Point) {
        self.ignored = Some((point, DOUBLE_CLICK));
    }

    pub(crate) fn update(&mut self, elapsed: Duration) {
        self.ignored = self.ignored.and_then(|(at, left)| Some((at, left.checked_sub(elapsed)?)));
    }

    /// Forgets all presses, whose releases may never be reported.
    pub(crate) fn let_go(&mut self) {
        self.grabs.clear();
    }

    pub(crate) fn finger_ids(&self) -> Vec<u64> {
        self.fingers().map(|(finger, _)| finger).collect()
    }

    /// The fingers whose button is not where it was, as after a rotation.
    pub(crate) fn adrift(&self, targets: &TargetMap) -> Vec<u64> {
        let adrift =
            self.fingers().filter(|(_, grab)| !targets.still_has(grab.bounds, grab.region));
        adrift.map(|(finger, _)| finger).collect()
    }

    fn fingers(&self) -> impl Iterator<Item = (u64, &Grab)> {
        self.grabs.iter().filter_map(|(id, grab)| match *id {
            PointerId::Finger(finger) => Some((finger, grab)),
            PointerId::Mouse => None,
        })
    }

    fn press(&mut self, id: PointerId, point: Point, targets: &TargetMap) -> Option<Input> {
        self.grabs.remove(&id);
        if self.ignored.take().is_some_and(|(at, _)| at == point) {
            return None;
        }
        let (bounds, region) = targets.under(point)?;
        let target = region.target_at(point);
        self.grabs.insert(id, Grab { region, bounds, target });
        Some(match target {
            Target::Control(control) => Input::Hold(control),
            _ => Input::Click(target),
        })
    }

    fn hover(&mut self, target: Option<Target>) -> Option<Input> {
        (std::mem::replace(&mut self.hovered, target) != target).then_some(Input::Hover(target))
    }
}
