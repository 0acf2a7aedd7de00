//! What a server's admins can change, for the whole server or for one channel and its threads.

use std::{collections::BTreeMap, fmt, sync::Arc};

use strum::{Display, EnumDiscriminants, EnumString, IntoStaticStr, VariantArray};
use thiserror::Error;

use super::Clock;
use crate::{
    ids::ChannelId,
    rules::{Ending, GameChoice, ParseError, Presets},
    solver::Level,
};

/// The settings in force in one place.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct HouseRules {
    pub enabled: bool,
    pub prefix: String,
    pub unaddressed: bool,
    pub hints: bool,
    pub game: GameChoice,
    pub level: Level,
    pub clock: Clock,
}

#[derive(Clone, Debug, PartialEq, EnumDiscriminants)]
#[strum_discriminants(name(SettingName), vis(pub(crate)), strum(serialize_all = "lowercase"))]
#[strum_discriminants(derive(Display, EnumString, IntoStaticStr, VariantArray, PartialOrd, Ord))]
pub(crate) enum Setting {
    Enabled(bool),
    Prefix(String),
    Unaddressed(bool),
    Hints(bool),
    Game(GameChoice),
    Level(Level),
    Clock(Clock),
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(crate) enum BadSetting {
    #[error("a switch is `on` or `off`")]
    Switch,
    #[error(
        "a prefix is 1 to 16 letters, digits or signs from `!?.,;$%&+=-`, with a sign or a letter first"
    )]
    Prefix,
    #[error(transparent)]
    Game(#[from] ParseError),
    #[error("that game is already over")]
    FinishedGame,
    #[error("the levels are `easy`, `medium`, `hard` and `perfect`")]
    Level,
    #[error("a clock goes from `30s` to `3d` and needs its unit, as in `clock 2m`, or is `off`")]
    Clock,
}

impl Setting {
    pub fn parse(name: SettingName, value: &str, presets: &Presets) -> Result<Self, BadSetting> {
        let value = value.trim().to_lowercase();
        let switch = || match value.as_str() {
            "on" | "true" | "yes" => Ok(true),
            "off" | "false" | "no" => Ok(false),
            _ => Err(BadSetting::Switch),
        };
        Ok(match name {
            SettingName::Enabled => Self::Enabled(switch()?),
            SettingName::Unaddressed => Self::Unaddressed(switch()?),
            SettingName::Hints => Self::Hints(switch()?),
            SettingName::Prefix if is_prefix(&value) => Self::Prefix(value),
            SettingName::Prefix => return Err(BadSetting::Prefix),
            SettingName::Level => Self::Level(value.parse().map_err(|_| BadSetting::Level)?),
            SettingName::Clock => Self::Clock(value.parse()?),
            SettingName::Game => match presets.parse(&value)? {
                GameChoice::Fixed(game) if game.position().is_over() => {
                    return Err(BadSetting::FinishedGame);
                }
                game => Self::Game(game),
            },
        })
    }
}

/// The prefix is quoted in messages, so nothing in it may ping or format.
fn is_prefix(text: &str) -> bool {
    (1..=16).contains(&text.len())
        && !text.starts_with(|sign: char| sign.is_ascii_digit())
        && text.chars().all(|sign| sign.is_ascii_alphanumeric() || "!?.,;$%&+=-".contains(sign))
}

/// The value alone, as [`Setting::parse`] reads it.
impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Enabled(on) | Self::Unaddressed(on) | Self::Hints(on) => {
                f.write_str(if *on { "on" } else { "off" })
            }
            Self::Prefix(prefix) => prefix.fmt(f),
            Self::Game(game) => game.fmt(f),
            Self::Level(level) => level.fmt(f),
            Self::Clock(clock) => clock.fmt(f),
        }
    }
}

impl HouseRules {
    /// Placeholders for `config/defaults.toml`, which sets every field, to be laid over.
    pub(super) fn blank() -> Self {
        Self {
            enabled: false,
            prefix: String::new(),
            unaddressed: false,
            hints: false,
            game: GameChoice::Random(Ending::Normal),
            level: Level::Easy,
            clock: Clock::OFF,
        }
    }

    pub(super) fn with<'a>(&self, changes: impl IntoIterator<Item = &'a Setting>) -> Self {
        let mut rules = self.clone();
        for change in changes.into_iter().cloned() {
            match change {
                Setting::Enabled(on) => rules.enabled = on,
                Setting::Prefix(prefix) => rules.prefix = prefix,
                Setting::Unaddressed(on) => rules.unaddressed = on,
                Setting::Hints(on) => rules.hints = on,
                Setting::Game(game) => rules.game = game,
                Setting::Level(level) => rules.level = level,
                Setting::Clock(clock) => rules.clock = clock,
            }
        }
        rules
    }

    pub fn settings(&self) -> [Setting; 7] {
        [
            Setting::Enabled(self.enabled),
            Setting::Prefix(self.prefix.clone()),
            Setting::Unaddressed(self.unaddressed),
            Setting::Hints(self.hints),
            Setting::Game(self.game.clone()),
            Setting::Level(self.level),
            Setting::Clock(self.clock),
        ]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Scope {
    Server,
    Channel(ChannelId),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SettingsChange {
    pub scope: Scope,
    /// Everything in the scope goes back to its default first.
    pub reset: bool,
    pub settings: Vec<Setting>,
}

impl SettingsChange {
    pub fn changes_the_server(&self) -> bool {
        self.scope == Scope::Server && (self.reset || !self.settings.is_empty())
    }

    pub fn reset_of(channel: ChannelId) -> Self {
        Self { scope: Scope::Channel(channel), reset: true, settings: Vec::new() }
    }
}

/// What one server has changed from the operator's defaults.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ServerSettings(BTreeMap<Scope, BTreeMap<SettingName, Setting>>);

impl ServerSettings {
    pub fn set(&mut self, scope: Scope, setting: Setting) {
        self.0.entry(scope).or_default().insert(SettingName::from(&setting), setting);
    }

    pub fn apply(&mut self, change: &SettingsChange) {
        if change.reset {
            self.0.remove(&change.scope);
        }
        change.settings.iter().for_each(|setting| self.set(change.scope, setting.clone()));
    }

    /// The narrowest scope that decides this setting in a channel, unless it is the default.
    pub fn source(&self, name: SettingName, channel: ChannelId) -> Option<Scope> {
        let sets_it = |scope: &Scope| self.0.get(scope).is_some_and(|set| set.contains_key(&name));
        [Scope::Channel(channel), Scope::Server].into_iter().find(sets_it)
    }

    pub fn in_channel(&self, channel: ChannelId, defaults: &Arc<HouseRules>) -> Arc<HouseRules> {
        let scopes = [Scope::Server, Scope::Channel(channel)].map(|scope| self.0.get(&scope));
        if scopes == [None, None] {
            return Arc::clone(defaults);
        }
        Arc::new(defaults.with(scopes.into_iter().flatten().flat_map(BTreeMap::values)))
    }
}
