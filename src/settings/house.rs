//! What a server's admins can change, for the whole server or for one channel and its threads.

use std::{collections::BTreeMap, fmt, sync::Arc};

use strum::{Display, EnumDiscriminants, EnumString, IntoStaticStr, VariantArray};

use super::{BadSetting, Clock, DailyPost, Zone, error::AUTOMATIC};
use crate::{
    ids::ChannelId,
    rules::{Ending, Fresh, GameChoice, Presets},
    solver::Level,
    words::Language,
};

const NO_ZONE: &str = "none";

/// The settings in force in one place.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct HouseRules {
    pub enabled: bool,
    pub prefix: String,
    pub unaddressed: bool,
    pub hints: bool,
    /// Whether every member may ask for `solve`, `keys`, `list` and `count`.
    pub solving: bool,
    pub game: GameChoice,
    pub level: Level,
    pub clock: Clock,
    /// `None` follows Discord: the server's language, or the member's for what only they see.
    pub language: Option<Language>,
    pub board: BoardStyle,
    /// `None` until somebody has said, as Discord tells nobody's.
    pub zone: Option<Zone>,
    /// Only a channel can have this on.
    pub daily: DailyPost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum BoardStyle {
    Emoji,
    /// A code block, for screen readers and projectors.
    Plain,
}

#[derive(Clone, Debug, PartialEq, EnumDiscriminants)]
#[strum_discriminants(name(SettingName), vis(pub(crate)), strum(serialize_all = "lowercase"))]
#[strum_discriminants(derive(Display, EnumString, IntoStaticStr, VariantArray, PartialOrd, Ord))]
pub(crate) enum Setting {
    Enabled(bool),
    Prefix(String),
    Unaddressed(bool),
    Hints(bool),
    Solving(bool),
    Game(GameChoice),
    Level(Level),
    Clock(Clock),
    Language(Option<Language>),
    Board(BoardStyle),
    Zone(Option<Zone>),
    Daily(DailyPost),
}

impl Setting {
    /// Reads what `Display` writes, and what an operator does.
    pub fn parse(name: SettingName, value: &str, presets: &Presets) -> Result<Self, BadSetting> {
        Self::parse_in(Language::ENGLISH, name, value, presets)
    }

    pub fn switch(name: SettingName, is_on: bool) -> Result<Self, BadSetting> {
        match name {
            SettingName::Enabled => Ok(Self::Enabled(is_on)),
            SettingName::Unaddressed => Ok(Self::Unaddressed(is_on)),
            SettingName::Hints => Ok(Self::Hints(is_on)),
            SettingName::Solving => Ok(Self::Solving(is_on)),
            SettingName::Daily => Ok(Self::Daily(is_on.into())),
            _ => Err(BadSetting::Switch),
        }
    }

    pub fn parse_in(
        language: Language,
        name: SettingName,
        value: &str,
        presets: &Presets,
    ) -> Result<Self, BadSetting> {
        let value = value.trim().to_lowercase();
        Ok(match name {
            SettingName::Daily if let Some(stopped) = DailyPost::read_stop(&value) => {
                Self::Daily(stopped)
            }
            SettingName::Enabled
            | SettingName::Unaddressed
            | SettingName::Hints
            | SettingName::Solving
            | SettingName::Daily => match value.as_str() {
                "on" | "true" | "yes" => Self::switch(name, true)?,
                "off" | "false" | "no" => Self::switch(name, false)?,
                _ => return Err(BadSetting::Switch),
            },
            SettingName::Language if value == AUTOMATIC => Self::Language(None),
            SettingName::Language => {
                Self::Language(Some(value.parse().map_err(|()| BadSetting::Language)?))
            }
            SettingName::Prefix if is_prefix(&value) => Self::Prefix(value),
            SettingName::Prefix => return Err(BadSetting::Prefix),
            SettingName::Level => Self::Level(value.parse().map_err(|_| BadSetting::Level)?),
            SettingName::Board => Self::Board(value.parse().map_err(|_| BadSetting::Board)?),
            SettingName::Zone if value == NO_ZONE => Self::Zone(None),
            SettingName::Zone => Self::Zone(Some(value.parse()?)),
            SettingName::Clock => Self::Clock(value.parse()?),
            SettingName::Game => match presets.parse(&value, language).map_err(BadSetting::Game)? {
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
            Self::Enabled(on) | Self::Unaddressed(on) | Self::Hints(on) | Self::Solving(on) => {
                f.write_str(if *on { "on" } else { "off" })
            }
            Self::Daily(daily) => daily.fmt(f),
            Self::Prefix(prefix) => prefix.fmt(f),
            Self::Game(game) => game.fmt(f),
            Self::Level(level) => level.fmt(f),
            Self::Clock(clock) => clock.fmt(f),
            Self::Board(style) => style.fmt(f),
            Self::Zone(Some(zone)) => zone.fmt(f),
            Self::Zone(None) => f.write_str(NO_ZONE),
            Self::Language(language) => f.write_str(language.map_or(AUTOMATIC, Language::code)),
        }
    }
}

impl HouseRules {
    /// Placeholders for `config/defaults.toml`, which sets every field but `zone` and `daily`, to be laid over.
    pub(super) fn blank() -> Self {
        Self {
            enabled: false,
            prefix: String::new(),
            unaddressed: false,
            hints: false,
            solving: false,
            language: None,
            game: GameChoice::Random(Fresh::rows(Ending::Normal)),
            level: Level::Easy,
            clock: Clock::OFF,
            board: BoardStyle::Plain,
            zone: None,
            daily: DailyPost::Off,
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
                Setting::Solving(on) => rules.solving = on,
                Setting::Language(language) => rules.language = language,
                Setting::Game(game) => rules.game = game,
                Setting::Level(level) => rules.level = level,
                Setting::Clock(clock) => rules.clock = clock,
                Setting::Board(style) => rules.board = style,
                Setting::Zone(zone) => rules.zone = zone,
                Setting::Daily(daily) => rules.daily = daily,
            }
        }
        rules
    }

    pub fn settings(&self) -> [Setting; 12] {
        [
            Setting::Enabled(self.enabled),
            Setting::Prefix(self.prefix.clone()),
            Setting::Unaddressed(self.unaddressed),
            Setting::Hints(self.hints),
            Setting::Solving(self.solving),
            Setting::Game(self.game.clone()),
            Setting::Level(self.level),
            Setting::Clock(self.clock),
            Setting::Language(self.language),
            Setting::Board(self.board),
            Setting::Zone(self.zone.clone()),
            Setting::Daily(self.daily),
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

    /// The channel in which this has the daily puzzle posted.
    pub fn starts_daily_in(&self) -> Option<ChannelId> {
        let Scope::Channel(channel) = self.scope else { return None };
        if self.settings.contains(&Setting::Daily(DailyPost::On)) { Some(channel) } else { None }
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
        for setting in &change.settings {
            self.set(change.scope, setting.clone());
        }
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
