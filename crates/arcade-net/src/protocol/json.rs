use serde::Serialize;

pub(super) fn json(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("messages are plain data")
}
