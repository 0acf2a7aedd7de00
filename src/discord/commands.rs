//! Registers the slash commands, in every language.

use std::sync::Arc;

use serde_json::{Value, json};
use serenity::{
    all::{
        ApplicationId, CommandOptionType as Kind, CreateCommand, CreateCommandOption,
        InstallationContext, InteractionContext, Permissions,
    },
    http::{LightMethod, Route},
};
use tracing::warn;

use super::{Api, api::Body};
use crate::{
    command::{
        slash::{self, Group, Input, SlashOption, Subcommand},
        slash_groups,
    },
    lobby::persist,
    words::{Language, Renderer, Text},
};

/// The type of the command that launches an Activity.
const ENTRY_POINT: u8 = 4;

/// `goes_anywhere` is whether members may install the application to their own accounts.
pub(super) async fn register(api: Arc<Api>, application_id: ApplicationId, goes_anywhere: bool) {
    let route = Route::Commands { application_id };
    let own = slash_groups().map(|group| json!(command(&group, goes_anywhere)));
    // An Activity's Entry Point command is Discord's own, and an overwrite has to keep it.
    let known: Vec<Value> = api.fetch(route).await.unwrap_or_else(|error| {
warn!(%error, "the present commands could not be read, so an Entry Point among them cannot be kept");
Vec::new()
});
    let entry_points = known.into_iter().filter(|command| command["type"] == ENTRY_POINT);
    let commands: Vec<Value> = own.into_iter().chain(entry_points).collect();
    let send = || async { api.send(LightMethod::Put, route, Body::new(&commands, &[])?).await };
    match persist(send).await {
        Ok(()) => {}
        Err(error) if error.may_pass() => {
            warn!(%error, "Discord did not answer for the slash commands. Restart the bot to try again");
        }
        Err(error) => warn!(%error, "Discord refused the slash commands, so any earlier ones stay"),
    }
}

fn command(group: &Group, goes_anywhere: bool) -> CreateCommand {
    use InstallationContext as Installed;
    use InteractionContext::{BotDm, Guild, PrivateChannel};
    let (installations, contexts) = match group.name {
        slash::NIM if goes_anywhere => {
            (vec![Installed::Guild, Installed::User], vec![Guild, BotDm, PrivateChannel])
        }
        slash::NIM => (vec![Installed::Guild], vec![Guild, BotDm]),
        _ => (vec![Installed::Guild], vec![Guild]),
    };
    let mut command = CreateCommand::new(group.name)
        .description(group.about.in_english())
        .integration_types(installations)
        .contexts(contexts)
        .set_options(group.subcommands.iter().map(subcommand).collect());
    for (locale, about) in translations(&group.about) {
        command = command.description_localized(locale, about);
    }
    match group.name {
        slash::ADMIN => command.default_member_permissions(Permissions::MANAGE_CHANNELS),
        _ => command,
    }
}

fn subcommand(declared: &Subcommand) -> CreateCommandOption {
    localised(Kind::SubCommand, &declared.name, &declared.about)
        .set_sub_options(declared.options.iter().map(option))
}

fn option(declared: &SlashOption) -> CreateCommandOption {
    let new =
        |kind| localised(kind, &declared.name, &declared.about).required(declared.is_required);
    match &declared.input {
        Input::Words => new(Kind::String),
        Input::Suggested => new(Kind::String).set_autocomplete(true),
        Input::Switch => new(Kind::Boolean),
        Input::Member => new(Kind::User),
        Input::Number { least } => new(Kind::Integer).min_int_value((*least).into()),
        Input::Choice(choices) => {
            choices.iter().fold(new(Kind::String), |option, (label, value)| {
                option.add_string_choice_localized(label.in_english(), value, translations(label))
            })
        }
    }
}

fn localised(kind: Kind, name: &Text, about: &Text) -> CreateCommandOption {
    let mut built = CreateCommandOption::new(kind, name.in_english(), about.in_english());
    for (locale, name) in translations(name) {
        built = built.name_localized(locale, name.to_lowercase().replace(' ', "-"));
    }
    for (locale, about) in translations(about) {
        built = built.description_localized(locale, about);
    }
    built
}

fn translations(text: &Text) -> impl Iterator<Item = (&'static str, String)> {
    Language::all().filter(|language| *language != Language::ENGLISH).flat_map(|language| {
        let spelled = Renderer::plain(language).render(text);
        language.discord_locales().iter().map(move |locale| (locale.as_str(), spelled.clone()))
    })
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use serde_json::{Value, json, to_value};

    use super::*;

    /// A field in English and in each translation.
    fn spellings<'a>(item: &'a Value, field: &str) -> Vec<&'a str> {
        let translated = item[format!("{field}_localizations")]
            .as_object()
            .into_iter()
            .flat_map(|all| all.values());
        translated.chain([&item[field]]).filter_map(Value::as_str).collect()
    }

    fn list<'a>(item: &'a Value, field: &str) -> &'a [Value] {
        item[field].as_array().map_or(&[], Vec::as_slice)
    }

    /// The characters that Discord counts, once every limit below the command has been found to hold.
    fn checked_size(item: &Value, is_choice: bool) -> usize {
        let longest = |field| {
            spellings(item, field).iter().map(|text| text.chars().count()).max().unwrap_or(0)
        };
        assert!(
            longest("name") <= if is_choice { 100 } else { 32 } && longest("description") <= 100,
            "{item}"
        );
        for name in spellings(item, "name").into_iter().filter(|_| !is_choice) {
            let is_allowed = |sign: char| sign == '-' || sign.is_numeric() || sign.is_lowercase();
            assert!(!name.is_empty() && name.chars().all(is_allowed), "{name}");
        }
        let options = list(item, "options");
        let choices = list(item, "choices");
        assert!(options.len() <= 25 && choices.len() <= 25, "{}", item["name"]);
        assert!(options.is_sorted_by_key(|option| option["required"] != true));
        // A name may not be another option's either, in its own language or in English.
        for locale in Language::all().flat_map(Language::discord_locales) {
            let names = options.iter().flat_map(|it| {
                [&it["name"], &it["name_localizations"][locale]]
                    .into_iter()
                    .filter_map(Value::as_str)
                    .dedup()
            });
            assert_eq!(names.duplicates().collect_vec(), [""; 0], "in {locale}");
        }
        let parts = options
            .iter()
            .map(|it| checked_size(it, false))
            .chain(choices.iter().map(|it| checked_size(it, true)));
        longest("name") + longest("description") + longest("value") + parts.sum::<usize>()
    }

    #[test]
    fn every_registration_is_within_discords_limits_in_every_language() {
        for group in slash_groups() {
            let size = checked_size(&to_value(command(&group, true)).unwrap(), false);
            assert!(size <= 8_000, "{} has {size} characters", group.name);
        }
    }

    #[test]
    fn only_an_application_that_members_can_install_registers_for_any_chat() {
        let reach = |goes_anywhere| {
            slash_groups()
                .map(|group| to_value(command(&group, goes_anywhere)).unwrap())
                .map(|it| json!([it["integration_types"], it["contexts"]]))
        };
        assert_eq!(reach(false), [json!([[0], [0, 1]]), json!([[0], [0]]), json!([[0], [0]])]);
        assert_eq!(reach(true), [json!([[0, 1], [0, 1, 2]]), json!([[0], [0]]), json!([[0], [0]])]);
    }
}
