//! The rules clear a wave at one stroke. Here it is cut up, so that its blasts go off in turn.

use grid_core::{Pos, Size};
use litemap::LiteMap;
use match3::{Axis, Blast, Event};

/// One stage for each blast, with all that it is the first to reach. Chains go with the first stage.
/// The events of one cell stay together and in order, so the picture ends as the rules' does.
pub(super) fn of_wave(wave: &[Event], size: Size) -> Vec<Vec<Event>> {
    let (mut stage_of, mut blasts) = (LiteMap::new_vec(), 0);
    for event in wave {
        match *event {
            Event::Blasted { at, blast, .. } => {
                for cell in size.positions().filter(|&cell| reaches(blast, at, cell)) {
                    stage_of.entry(cell).or_insert(blasts);
                }
                // A special that is hit stays until its own turn.
                stage_of.insert(at, blasts);
                blasts += 1;
            }
            Event::Targeted { to, .. } => {
                stage_of.entry(to).or_insert(blasts - 1);
            }
            _ => {}
        }
    }
    let mut stages = vec![Vec::new(); blasts.max(1)];
    for &event in wave {
        let stage = match event {
            Event::GoalAdvanced { .. } => stages.len() - 1,
            _ => cell_of(event).and_then(|cell| stage_of.get(&cell).copied()).unwrap_or(0),
        };
        stages[stage].push(event);
    }
    stages
}

/// A colour bomb names its targets instead.
fn reaches(blast: Blast, centre: Pos, cell: Pos) -> bool {
    let (across, down) = (cell.x.abs_diff(centre.x), cell.y.abs_diff(centre.y));
    match blast {
        Blast::Line(Axis::Row) => down == 0,
        Blast::Line(Axis::Column) => across == 0,
        Blast::Cross { radius } => across.min(down) <= radius.into(),
        Blast::Square { radius } => across.max(down) <= radius.into(),
        Blast::Board => true,
        _ => false,
    }
}

fn cell_of(event: Event) -> Option<Pos> {
    match event {
        Event::Blasted { at, .. }
        | Event::Targeted { from: at, .. }
        | Event::Cleared { at, .. }
        | Event::Made { at, .. }
        | Event::Converted { at, .. }
        | Event::Unlocked { at, .. }
        | Event::CrateHit { at, .. }
        | Event::JellyHit { at, .. }
        | Event::WasabiCleared { at, .. }
        | Event::Delivered { at, .. }
        | Event::Scored { at, .. } => Some(at),
        _ => None,
    }
}
