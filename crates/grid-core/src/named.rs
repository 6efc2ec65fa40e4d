use alloc::{string::String, vec::Vec};
use core::fmt;

use crate::text;

/// A choice that people write by name, such as a mode.
pub trait Named: Copy + 'static {
    /// What one such choice is called in an error, such as "mode".
    const WHAT: &'static str;
    /// Every choice, in the order to offer them.
    const ALL: &'static [Self];

    /// The name in files and on the command line, with `-` between words.
    fn name(self) -> &'static str;

    /// Finds a choice by its name, in any letter case, with `_` or a space for `-`.
    ///
    /// ```
    /// # use grid_core::{Direction, Named};
    /// assert_eq!(Direction::from_name("UP"), Ok(Direction::Up));
    /// assert_eq!(Direction::from_name("lfet").unwrap_err().suggestion(), Some("left"));
    /// ```
    ///
    /// # Errors
    /// If there is no such name.
    fn from_name(name: &str) -> Result<Self, UnknownName> {
        let wanted = name.trim().to_ascii_lowercase().replace(['_', ' '], "-");
        let choices = Self::ALL.iter().copied();
        choices
            .clone()
            .find(|choice| choice.name().eq_ignore_ascii_case(&wanted))
            .ok_or_else(|| UnknownName::new(Self::WHAT, name, choices.map(Self::name)))
    }
}

/// A name that is none of the choices.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct UnknownName {
    what: &'static str,
    found: String,
    choices: Vec<&'static str>,
}

impl UnknownName {
    /// The error for `found` not being one of `choices`, each of which is a `what`.
    pub fn new(
        what: &'static str,
        found: &str,
        choices: impl IntoIterator<Item = &'static str>,
    ) -> Self {
        Self { what, found: text::excerpt(found), choices: choices.into_iter().collect() }
    }

    /// The choice that was probably meant, if the name is a near miss.
    pub fn suggestion(&self) -> Option<&'static str> {
        let found = self.found.to_ascii_lowercase();
        self.choices
            .iter()
            .map(|&choice| (text::edit_distance(&found, choice), choice))
            .filter(|&(slips, choice)| {
                slips <= choice.len().div_ceil(4)
                    || (found.len() >= 3 && choice.starts_with(&found))
            })
            .min_by_key(|&(slips, _)| slips)
            .map(|(_, choice)| choice)
    }
}

impl fmt::Display for UnknownName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "there is no {} `{}`", self.what, self.found)?;
        if let Some(suggestion) = self.suggestion() {
            write!(f, " (did you mean `{suggestion}`?)")?;
        }
        write!(f, "; use one of: {}", self.choices.join(", "))
    }
}

/// Defines an enum whose variants have names, with [`Named`], `Display` and `FromStr`, and with
/// serde's traits under the `serde` feature. It is for the games of Grid Arcade, and not part of
/// the API: what it implements depends on this crate's features, not on its caller's.
///
/// ```
/// grid_core::named_enum! {
///     /// How fast the game runs.
///     pub enum Pace: "pace" { Calm = "calm", Brisk = "brisk" }
/// }
/// assert_eq!("Brisk".parse(), Ok(Pace::Brisk));
/// assert_eq!(Pace::Calm.to_string(), "calm");
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! named_enum {
    (
        $(#[$meta:meta])*
        $vis:vis enum $enum:ident: $what:literal {
            $($(#[$variant_meta:meta])* $variant:ident = $name:literal),+ $(,)?
        }
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $(#[$meta])*
        $vis enum $enum {
            $($(#[$variant_meta])* $variant),+
        }

        impl $crate::Named for $enum {
            const WHAT: &'static str = $what;
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),+
                }
            }
        }

        impl ::core::fmt::Display for $enum {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                f.pad($crate::Named::name(*self))
            }
        }

        impl ::core::str::FromStr for $enum {
            type Err = $crate::UnknownName;

            fn from_str(name: &str) -> ::core::result::Result<Self, $crate::UnknownName> {
                $crate::Named::from_name(name)
            }
        }

        $crate::__serde_by_name!($enum);
    };
}

#[cfg(feature = "serde")]
#[doc(hidden)]
#[macro_export]
macro_rules! __serde_by_name {
    ($enum:ident) => {
        const _: () = {
            use ::core::result::Result;
            use $crate::__private::serde::{Deserialize, Deserializer, Serialize, Serializer};

            impl Serialize for $enum {
                fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    serializer.serialize_str($crate::Named::name(*self))
                }
            }

            impl<'de> Deserialize<'de> for $enum {
                fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    $crate::__private::deserialize_named(deserializer)
                }
            }
        };
    };
}

#[cfg(not(feature = "serde"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __serde_by_name {
    ($enum:ident) => {};
}

#[cfg(feature = "serde")]
#[doc(hidden)]
pub fn deserialize_named<'de, T: Named, D: serde::Deserializer<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    let name: String = serde::Deserialize::deserialize(deserializer)?;
    T::from_name(&name).map_err(serde::de::Error::custom)
}
