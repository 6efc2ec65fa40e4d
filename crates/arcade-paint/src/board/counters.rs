use glam::Vec2;

/// Where the figures stand on the screen, so that what is collected can fly to its own.
#[derive(Clone, Debug, Default)]
pub struct Counters {
    /// The figure that dominates.
    pub lead: Option<Vec2>,
    /// Each with the index of its goal.
    pub goals: Vec<(usize, Vec2)>,
}

impl Counters {
    pub fn of_goal(&self, index: usize) -> Option<Vec2> {
        self.goals.iter().find(|&&(goal, _)| goal == index).map(|&(_, place)| place)
    }
}
