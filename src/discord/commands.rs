//! `/nim` and `/nim-admin`: how they are declared, and how they are read.

use std::sync::Arc;

use itertools::Itertools;
use serenity::{
    all::{
        ApplicationId, CommandOptionType as Kind, CreateCommand, CreateCommandOption,
        InstallationContext, InteractionContext, Permissions,
    },
    http::{LightMethod, Route},
};
use strum::VariantArray;
use tracing::warn;

use super::{
    Api,
    incoming::{Slash, SlashOption},
};
use crate::{
    coach::Course,
    command::{self, Cast, Command, CommandError, Verb},
    ids::{MemberId, Place},
    lobby::persist,
    rules::Presets,
    settings::{Scope, Setting, SettingsChange},
    solver::Level,
    view,
};

pub(super) const ADMIN: &str = "nim-admin";

pub(super) async fn register(api: Arc<Api>, application_id: ApplicationId) {
    let (route, commands) = (Route::Commands { application_id }, [nim(), admin()]);
    if let Err(error) = persist(|| api.send(LightMethod::Put, route, &commands, None)).await {
        warn!(%error, "the slash commands could not be registered. Restart the bot to try again");
    }
}

fn nim() -> CreateCommand {
    let subcommands = Verb::VARIANTS.iter().filter(|verb| !verb.answers_an_offer()).map(|&verb| {
        CreateCommandOption::new(Kind::SubCommand, verb.name(), view::summary(verb))
            .set_sub_options(options(verb))
    });
    CreateCommand::new("nim")
        .description("Play, referee and learn Nim games")
        .integration_types(vec![InstallationContext::Guild])
        .contexts(vec![InteractionContext::Guild, InteractionContext::BotDm])
        .set_options(subcommands.collect())
}

fn options(verb: Verb) -> Vec<CreateCommandOption> {
    let side = |about| choice("side", about, ["first", "second"]);
    let whose = || member("Whose? You, unless you name somebody");
    match verb {
        Verb::Play => vec![
            game(),
            level("How well I play"),
            side("Whether you move first or second"),
            switch("private", "Show the game to you alone"),
        ],
        Verb::Challenge => vec![
            member("Whom to challenge. Without one, anyone can accept"),
            game(),
            side("Whether you move first or second. Without it, a coin decides"),
            switch("rated", "Play for ratings, with no hints and no undo"),
            switch("nohints", "Turn hints off for both players"),
            clock(),
        ],
        Verb::Take => {
            vec![text("move", "Such as 5, or row 1 take 2").required(true).set_autocomplete(true)]
        }
        Verb::Board | Verb::Record | Verb::Stats => vec![whose()],
        Verb::Rules | Verb::Solve | Verb::Count => vec![game()],
        Verb::Review => {
            vec![whose(), text("record", "A game with its moves, such as 13 after 2 3 1")]
        }
        Verb::Help => vec![choice(
            "command",
            "The command to explain",
            Verb::VARIANTS.iter().map(|verb| verb.name()),
        )],
        Verb::Learn => {
            let add = |option: CreateCommandOption, course: &Course| {
                option.add_string_choice(&course.title, &course.name)
            };
            vec![Course::all().iter().fold(text("course", "The game to learn"), add)]
        }
        _ => Vec::new(),
    }
}

fn admin() -> CreateCommand {
    let scope =
        text("scope", "Where the change applies. The whole server, unless you say otherwise")
            .add_string_choice("the whole server", "server")
            .add_string_choice("this channel and its threads", "channel");
    let settings = [
        scope,
        switch("enabled", "Whether the bot plays"),
        text("prefix", "The word that addresses the bot, such as !nim"),
        switch("unaddressed", "Whether a player's bare move counts"),
        switch("hints", "Whether hints are allowed"),
        game(),
        level("The default level"),
        clock(),
        switch("reset", "First put everything in this scope back to its default"),
    ];
    let subcommand = |name, about| CreateCommandOption::new(Kind::SubCommand, name, about);
    CreateCommand::new(ADMIN)
        .description("Manage nimbot in this server")
        .default_member_permissions(Permissions::MANAGE_CHANNELS)
        .integration_types(vec![InstallationContext::Guild])
        .contexts(vec![InteractionContext::Guild])
        .add_option(subcommand("settings", "Show or change the settings").set_sub_options(settings))
        .add_option(
            subcommand("end", "Void a member's game in this channel")
                .add_sub_option(member("Whose game").required(true)),
        )
}

fn text(name: &str, about: &str) -> CreateCommandOption {
    CreateCommandOption::new(Kind::String, name, about)
}

fn switch(name: &str, about: &str) -> CreateCommandOption {
    CreateCommandOption::new(Kind::Boolean, name, about)
}

fn member(about: &str) -> CreateCommandOption {
    CreateCommandOption::new(Kind::User, "member", about)
}

fn choice(
    name: &str,
    about: &str,
    values: impl IntoIterator<Item = &'static str>,
) -> CreateCommandOption {
    values
        .into_iter()
        .fold(text(name, about), |option, value| option.add_string_choice(value, value))
}

fn game() -> CreateCommandOption {
    text("game", "A name such as 31, or your own, such as rows 4 7 9 misere").set_autocomplete(true)
}

fn level(about: &str) -> CreateCommandOption {
    choice("level", about, Level::VARIANTS.iter().map(Into::into))
}

fn clock() -> CreateCommandOption {
    text("clock", "The time for each move: 30s to 3d, or off")
}

/// `/nim` becomes the text that would be typed, so that it cannot mean anything else.
pub(super) fn read(data: &Slash, place: Place, me: MemberId, presets: &Presets) -> Command {
    let Some(SlashOption { name, options, .. }) = data.subcommand() else {
        return Command::Welcome;
    };
    if data.name == ADMIN {
        return read_admin(name, options, place, presets).unwrap_or_else(Command::Unclear);
    }
    let words = options.iter().filter_map(|option| match (option.name.as_str(), option.text()) {
        ("clock", Some(limit)) => Some(format!("clock {limit}")),
        (_, Some(words)) => Some(words.to_owned()),
        (name, None) if option.switch() == Some(true) => Some(name.to_owned()),
        (_, None) => option.member().map(|member| format!("<@{}>", member.0)),
    });
    let bots = data.bots();
    command::parse(&format!("{name} {}", words.format(" ")), &Cast { me, bots: &bots }, presets)
}

fn read_admin(
    subcommand: &str,
    options: &[SlashOption],
    place: Place,
    presets: &Presets,
) -> Result<Command, CommandError> {
    if subcommand == "end" {
        let member = options.iter().find_map(SlashOption::member);
        return member.map(Command::End).ok_or(CommandError::NotAMention);
    }
    let mut change = SettingsChange { scope: Scope::Server, reset: false, settings: Vec::new() };
    for option in options {
        let value = match option.switch() {
            Some(is_on) => is_on.to_string(),
            None => option.text().unwrap_or_default().to_owned(),
        };
        match (option.name.as_str(), value.as_str()) {
            ("scope", "channel") => change.scope = Scope::Channel(place.home()),
            ("reset", "true") => change.reset = true,
            (name, value) if let Ok(name) = name.parse() => {
                change
                    .settings
                    .push(Setting::parse(name, value, presets).map_err(CommandError::BadSetting)?);
            }
            _ => {}
        }
    }
    Ok(Command::Settings(change))
}
