use crate::Contest;

pub(crate) fn contests() -> Vec<Contest> {
    Vec::new()
}
