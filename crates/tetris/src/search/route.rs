//! The keys that reach a placement, by breadth-first search.

use alloc::{collections::BTreeSet, vec, vec::Vec};

use super::Search;
use crate::{
    Key, Placement, Spin,
    kicks::{Turn, Turning},
    stack::Stack,
};

/// A position, with the index of the visit that it came from and the key that brought it here.
struct Visit {
    at: Placement,
    came_by: Option<(usize, Key)>,
}

impl Search {
    pub(crate) fn route_from(
        self,
        stack: &Stack,
        start: Placement,
        target: Placement,
    ) -> Option<Vec<Key>> {
        if !stack.fits(start) {
            return None;
        }
        let hard_drop = (self.turning != Turning::Classic).then_some(Key::HardDrop);
        let mut visits = vec![Visit { at: start, came_by: None }];
        let mut seen = BTreeSet::from([start]);
        let mut index = 0;
        loop {
            let at = visits.get(index)?.at;
            let end = if hard_drop.is_some() { stack.landed(at) } else { at };
            if self.as_listed(end) == target.canonical() && stack.room_below(end) == 0 {
                return Some(keys_to(&visits, index).chain(hard_drop).collect());
            }
            for (key, next) in self.moves(stack, at).filter(|&(_, next)| seen.insert(next)) {
                visits.push(Visit { at: next, came_by: Some((index, key)) });
            }
            index += 1;
        }
    }

    fn as_listed(self, at: Placement) -> Placement {
        at.canonical().with_spin(if self.spins { at.spin } else { Spin::None })
    }

    fn moves(self, stack: &Stack, at: Placement) -> impl Iterator<Item = (Key, Placement)> {
        let turns =
            Turn::ALL.map(|turn| (Key::for_turn(turn), stack.turned(at, turn, self.turning)));
        let steps = [(Key::Left, (-1, 0)), (Key::Right, (1, 0)), (Key::SoftDrop, (0, -1))]
            .map(|(key, by)| (key, stack.moved(at, by)));
        turns.into_iter().chain(steps).filter_map(|(key, next)| Some((key, next?)))
    }
}

fn keys_to(visits: &[Visit], index: usize) -> impl Iterator<Item = Key> {
    let back = core::iter::successors(visits[index].came_by, |&(from, _)| visits[from].came_by);
    back.map(|(_, key)| key).collect::<Vec<_>>().into_iter().rev()
}
