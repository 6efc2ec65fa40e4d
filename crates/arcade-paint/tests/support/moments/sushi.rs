use super::Moment;

pub const ALL: &[Moment] = &[];
