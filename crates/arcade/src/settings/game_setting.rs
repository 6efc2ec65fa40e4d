use super::{
    kinds::{Earned, Kind, Prize},
    setting::{Reward, Setting},
    values::Settings,
};

/// A setting that one game declares, and reads with [`get`](Self::get).
#[derive(Clone, Copy, Debug)]
pub struct GameSetting<K: Kind> {
    table: &'static str,
    key: &'static str,
    kind: K,
    default: K::Value,
}

impl<K: Kind<Value: Copy> + Copy> GameSetting<K> {
    /// `table` and `key` are its place in `settings.toml`.
    pub(crate) const fn new(
        table: &'static str,
        key: &'static str,
        kind: K,
        default: K::Value,
    ) -> Self {
        Self { table, key, kind, default }
    }

    pub fn get(self, settings: &Settings) -> K::Value {
        let changed = settings.of_games.get(&(self.table, self.key));
        changed.and_then(|value| self.kind.read(value).ok()).unwrap_or(self.default)
    }

    pub fn set(self, settings: &mut Settings, value: K::Value) {
        if value == self.default {
            settings.of_games.remove(&(self.table, self.key));
        } else {
            settings.of_games.insert((self.table, self.key), self.kind.write(&value));
        }
    }

    /// As the file and the menus need it.
    pub(crate) fn listed(self) -> Setting {
        let (get, set) = (move |all: &_| self.get(all), move |all: &mut _, new| self.set(all, new));
        Setting::new(self.table, self.key, self.kind, get, set)
    }
}

impl<T: Prize> GameSetting<Earned<T>> {
    /// As [`listed`](Self::listed), with a reward for each prize that is not free.
    pub(crate) fn listed_with_rewards(self) -> Setting {
        let reward = |prize: &T| Reward {
            title: prize.title(),
            stars: prize.stars(),
            opens: Self::new(self.table, self.key, Earned::with_stars(prize.stars()), self.default)
                .listed(),
        };
        let mut setting = self.listed();
        setting.rewards = T::ALL.iter().filter(|prize| prize.stars() > 0).map(reward).collect();
        setting
    }
}
