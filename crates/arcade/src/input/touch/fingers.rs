//! Follows the fingers that are on a page, or that play a game.

use std::time::Duration;

use litemap::LiteMap;

use super::{
    on_board::{Phase, Touch},
    trail::Trail,
};
use crate::input::{
    event::Input,
    list::{Glide, List},
    target::Target,
    target_map::{Bounds, Point, Region, TargetMap},
};

/// How many logical units a finger may stray on a list and still choose.
const SLOP: f32 = 10.0;
/// A finger within so many cells of a button has only missed it.
const NEAR_MISS: f32 = 0.3;

/// What is on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    Page,
    Game,
}

/// What a finger did.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Felt {
    Input(Input),
    Touch(Touch),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Role {
    Playing(Region),
    /// On a page, where it may yet choose what it landed on, or scroll.
    Undecided(Option<(Bounds, Region)>),
    Sliding(Bounds, Region),
    /// The list of this height.
    Scrolling(f32),
}

#[derive(Debug, Default)]
pub(crate) struct Fingers {
    down: LiteMap<u64, (Role, Trail)>,
    glide: Option<Glide>,
}

impl Fingers {
    /// The page's list, once a finger has put it somewhere.
    pub(crate) fn list(&self) -> Option<List> {
        self.glide.as_ref().map(|glide| glide.list)
    }

    /// Lets the page follow its focus again.
    pub(crate) fn leave_list(&mut self) {
        self.glide = None;
    }

    /// What would be chosen if a finger lifted now.
    pub(crate) fn pressed(&self) -> Option<Target> {
        self.down.values().find_map(|(role, trail)| match role {
            Role::Undecided(Some((bounds, region))) if bounds.contains(trail.at) => {
                Some(region.target_at(trail.at))
            }
            _ => None,
        })
    }

    /// A finger that is down needs time to pass, or its speed would not be known.
    pub(crate) fn is_moving(&self) -> bool {
        !self.down.is_empty() || self.glide.as_ref().is_some_and(Glide::is_moving)
    }

    pub(crate) fn update(&mut self, elapsed: Duration) {
        self.down.iter_mut().for_each(|(_, (_, trail))| trail.update(elapsed));
        self.glide.iter_mut().for_each(|glide| glide.update(elapsed));
    }

    pub(crate) fn land(
        &mut self,
        finger: u64,
        point: Point,
        ground: Ground,
        targets: &TargetMap,
    ) -> Option<Felt> {
        let role = match ground {
            Ground::Game => Role::Playing(board_to_play(point, targets)?),
            // A page is worked by one finger: the last.
            Ground::Page => {
                self.down.clear();
                let was_fast = self.glide.as_mut().is_some_and(Glide::stop);
                // A thumb rests where the scroll bar is, and means the list.
                let under = (targets.under(point))
                    .filter(|(_, region)| !was_fast && !matches!(region, Region::ScrollBar { .. }));
                Role::Undecided(under)
            }
        };
        let trail = Trail::new(point);
        let felt = touch(role, finger, Phase::Land, &trail);
        self.down.insert(finger, (role, trail));
        felt
    }

    pub(crate) fn move_to(&mut self, finger: u64, to: Point, targets: &TargetMap) -> Option<Felt> {
        let (role, trail) = self.down.get_mut(&finger)?;
        let rise = trail.at[1] - to[1];
        trail.move_to(to);
        let (list, [x, y]) = (targets.list(), trail.offset().map(f32::abs));
        let slop = list.map_or(0.0, |list| SLOP * list.scale);
        match (*role, list) {
            (Role::Undecided(_), Some(list)) if y > slop && y >= x => {
                let mut glide = Glide::at_rest(list);
                // It starts from the edge of the slop, so that it does not jump.
                glide.scroll_by((y - slop).copysign(-trail.offset()[1]) / list.scale);
                (*role, self.glide) = (Role::Scrolling(list.height), Some(glide));
            }
            (Role::Undecided(Some((bounds, slider @ Region::Slider { .. }))), _) if x > slop => {
                (*role, self.glide) = (Role::Sliding(bounds, slider), list.map(Glide::at_rest));
            }
            (Role::Scrolling(_), Some(list)) => {
                self.glide.get_or_insert(Glide::at_rest(list)).scroll_by(rise / list.scale)
            }
            _ => {}
        }
        match *role {
            Role::Sliding(_, slider) => Some(Felt::Input(Input::Drag(slider.target_at(to)))),
            role => touch(role, finger, Phase::Move, trail),
        }
    }

    pub(crate) fn lift(&mut self, finger: u64, targets: &TargetMap) -> Option<Felt> {
        let (role, trail) = self.down.remove(&finger)?;
        match role {
            Role::Undecided(Some((bounds, region))) if bounds.contains(trail.at) => {
                // The list stays, so that a second tap finds the same thing.
                self.glide = targets.list().map(Glide::at_rest);
                Some(Felt::Input(Input::Click(region.target_at(trail.at))))
            }
            Role::Scrolling(_) => {
                let glide = self.glide.as_mut()?;
                glide.fling(-trail.velocity()[1] / glide.list.scale);
                None
            }
            _ => touch(role, finger, Phase::Lift, &trail),
        }
    }

    pub(crate) fn cancel(&mut self, finger: u64) -> Option<Felt> {
        let (role, trail) = self.down.remove(&finger)?;
        touch(role, finger, Phase::Cancel, &trail)
    }

    pub(crate) fn ids(&self) -> Vec<u64> {
        self.down.keys().copied().collect()
    }

    /// The fingers whose board, list or button is not where it was, as after a rotation.
    pub(crate) fn adrift(&self, targets: &TargetMap) -> Vec<u64> {
        let is_adrift = |role: Role| match role {
            Role::Playing(board) => targets.board() != Some(board),
            Role::Undecided(None) => false,
            Role::Undecided(Some((bounds, region))) | Role::Sliding(bounds, region) => {
                !targets.still_has(bounds, region)
            }
            Role::Scrolling(height) => {
                targets.list().is_none_or(|list| (list.height - height).abs() > 1.0)
            }
        };
        self.down.iter().filter(|(_, (role, _))| is_adrift(*role)).map(|(&id, _)| id).collect()
    }
}

fn touch(role: Role, finger: u64, phase: Phase, trail: &Trail) -> Option<Felt> {
    let Role::Playing(board) = role else { return None };
    Touch::on(board, finger, phase, trail).map(Felt::Touch)
}

fn board_to_play(point: Point, targets: &TargetMap) -> Option<Region> {
    let board @ Region::Board { cell, .. } = targets.board()? else { return None };
    let is_near_button = targets.regions().iter().any(|&(bounds, region)| {
        matches!(region, Region::Button(_)) && bounds.grown(NEAR_MISS * cell[0]).contains(point)
    });
    (targets.region_at(point).is_some() || !is_near_button).then_some(board)
}
