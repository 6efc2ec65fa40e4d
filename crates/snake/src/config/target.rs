//! The `target` key.

/// What the key says. In a file it is a number or `"none"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Target {
    Score(u32),
    /// None, in a mode where leaving the key out would mean the mode's own.
    Lifted,
}

#[cfg(feature = "serde")]
mod in_files {
    use core::fmt;

    use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

    use super::Target;

    const NONE: &str = "none";

    impl Serialize for Target {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            match *self {
                Self::Score(score) => serializer.serialize_u32(score),
                Self::Lifted => serializer.serialize_str(NONE),
            }
        }
    }

    impl<'de> Deserialize<'de> for Target {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            deserializer.deserialize_any(TargetVisitor)
        }
    }

    struct TargetVisitor;

    impl de::Visitor<'_> for TargetVisitor {
        type Value = Target;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            write!(f, "a whole number or \"{NONE}\"")
        }

        fn visit_i64<E: de::Error>(self, number: i64) -> Result<Target, E> {
            u32::deserialize(de::value::I64Deserializer::new(number)).map(Target::Score)
        }

        fn visit_u64<E: de::Error>(self, number: u64) -> Result<Target, E> {
            u32::deserialize(de::value::U64Deserializer::new(number)).map(Target::Score)
        }

        fn visit_str<E: de::Error>(self, word: &str) -> Result<Target, E> {
            if word.trim().eq_ignore_ascii_case(NONE) {
                Ok(Target::Lifted)
            } else {
                Err(E::invalid_value(de::Unexpected::Str(word), &self))
            }
        }
    }
}
