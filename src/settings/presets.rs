//! The built-in presets, and the operator's own.

use anyhow::{Context, bail, ensure};
use config::{Config, File, FileFormat};
use serde::Deserialize;

use crate::{
    rules::{GameChoice, Origin, Preset, Presets},
    words::{Language, Text},
};

const BUILT_IN: &str = include_str!("../../config/presets.toml");
const IN_FIRST_RELEASE: usize = 5;
/// What Discord would read as formatting or a mention.
const MARKUP: &str = r"*_`~|<>@[]\";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WrittenPreset {
    name: String,
    #[serde(default)]
    aliases: Vec<String>,
    title: Option<String>,
    game: String,
}

pub(super) fn presets(own: Vec<WrittenPreset>) -> anyhow::Result<Presets> {
    let file = Config::builder().add_source(File::from_str(BUILT_IN, FileFormat::Toml)).build()?;
    let mut presets = Presets::default();
    for (place, written) in file.get::<Vec<WrittenPreset>>("presets")?.into_iter().enumerate() {
        let origin = if place < IN_FIRST_RELEASE { Origin::Classic } else { Origin::Later };
        let title = Text::keyed(&format!("preset-{}", written.name));
        presets.add(written.read(title.context("a preset has no title")?, origin, &presets)?);
    }
    for written in own {
        let context = format!("the preset {:?}", written.name);
        presets.add(written.read_as_operators(&presets).context(context)?);
    }
    Ok(presets)
}

impl WrittenPreset {
    fn read(self, title: Text, origin: Origin, known: &Presets) -> anyhow::Result<Preset> {
        let GameChoice::Fixed(game) = known.parse(&self.game, Language::ENGLISH)? else {
            bail!("a preset cannot be random");
        };
        ensure!(!game.position().is_over(), "its game is already over");
        Ok(Preset { name: self.name, aliases: self.aliases, title, game: *game, origin })
    }

    /// Checks an operator's preset, whose names and title end up in messages, labels and buttons' ids.
    fn read_as_operators(self, known: &Presets) -> anyhow::Result<Preset> {
        let title = self.title.as_ref().unwrap_or(&self.name).trim().to_owned();
        let preset = self.read(title.clone().into(), Origin::Operator, known)?;
        let is_name = |text: &str| {
            (1..=32).contains(&text.trim().len())
                && text.chars().all(|sign| sign.is_alphanumeric() || " -".contains(sign))
        };
        ensure!(
            preset.names().all(is_name),
            "a name is 1 to 32 letters, digits, spaces and hyphens"
        );
        ensure!(
            (1..=32).contains(&title.chars().count())
                && !title.contains(|sign: char| sign.is_control() || MARKUP.contains(sign)),
            "a title is 1 to 32 characters on one line, with none of {MARKUP}"
        );
        if let Some(name) = preset.names().find(|name| known.is_taken(name)) {
            bail!("{name:?} already means something in a command");
        }
        Ok(preset)
    }
}
