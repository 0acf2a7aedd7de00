//! Commands that change settings, or take something away.

use super::parameters::{levels, member, scope, somebody};
use crate::{
    command::{
        Command, CommandError, Verb,
        declaration::{Declaration, slash_only, typed},
        mentions::Named,
        parameter::{Parameter, Parameters, Piece, Switch, Vocabulary},
        slash::{ADMIN, Input, OptionValue, SlashOption},
    },
    settings::{BoardStyle, Scope, Setting, SettingName, SettingsChange},
    words::{Language, Renderer, say, word},
};

pub(super) fn all() -> Vec<Declaration> {
    vec![
        settings(),
        slash_only(Verb::End, ADMIN, say!(name_end), say!(about_end_game))
            .takes(member(say!(about_whose_game)).required(), |whose| {
                whose.map(Command::End).ok_or(CommandError::NotAMention)
            }),
        // Naming the bot must not come to naming nobody, which clears everyone's.
        slash_only(Verb::ResetRatings, ADMIN, say!(name_reset_ratings), say!(about_reset_ratings))
            .takes(somebody(say!(about_whose_rating)), |whose| {
                Ok(Command::AskToResetRatings(whose.map(|(Named::Member(id) | Named::Me(id))| id)))
            }),
        typed(Verb::Forget, word::VERB_FORGET, say!(summary_forget))
            .takes(Switch::typed_only(word::CONFIRM), |is_confirmed| {
                Ok(if is_confirmed { Command::Forget(None) } else { Command::AskToForget })
            })
            .examples([word::ME.into()]),
    ]
}

fn settings() -> Declaration {
    let reset =
        Parameter::new(
            say!(name_reset),
            say!(about_reset),
            Input::Switch,
            |piece, _| match piece {
                Piece::Option(_, OptionValue::Switch(is_on), _) => Ok(Some(*is_on)),
                _ => Ok(None),
            },
        );
    // By itself it needs no scope, as it can have only one.
    let daily =
        Parameter::new(
            say!(name_daily),
            say!(about_daily),
            Input::Switch,
            |piece, _| match piece {
                Piece::Option(_, OptionValue::Switch(is_on), home) => Ok(Some((*home, *is_on))),
                _ => Ok(None),
            },
        );
    slash_only(Verb::Settings, ADMIN, say!(name_settings), say!(about_settings)).takes(
        (scope(say!(about_scope)), daily, EachSetting, reset),
        |(scope, daily, mut settings, reset)| {
            let reset = reset == Some(true);
            let scope = match (scope, daily) {
                (scope, None) => scope.unwrap_or(Scope::Server),
                (Some(channel @ Scope::Channel(_)), _) => channel,
                (None, Some((home, _))) if settings.is_empty() && !reset => Scope::Channel(home),
                _ => return Err(CommandError::DailyNeedsChannel),
            };
            settings.extend(daily.map(|(_, is_on)| Setting::Daily(is_on.into())));
            Ok(Command::Settings(SettingsChange { scope, reset, settings }))
        },
    )
}

/// A slash option for each setting, under the setting's own name.
struct EachSetting;

impl Parameters for EachSetting {
    type Values = Vec<Setting>;

    fn slash_options(&self) -> Vec<SlashOption> {
        let languages = Language::all()
            .map(|it| (Renderer::plain(it).render(&say!(language_name)).into(), it.code().into()));
        let languages = languages.chain([(say!(choice_automatic_language), "auto".into())]);
        vec![
            SlashOption::new(say!(name_enabled), say!(about_enabled), Input::Switch),
            SlashOption::new(say!(name_prefix), say!(about_prefix), Input::Words),
            SlashOption::new(say!(name_unaddressed), say!(about_unaddressed), Input::Switch),
            SlashOption::new(say!(name_hints), say!(about_hints), Input::Switch),
            SlashOption::new(say!(name_solving), say!(about_solving), Input::Switch),
            SlashOption::new(say!(name_game), say!(about_game), Input::Suggested),
            SlashOption::new(say!(name_level), say!(about_default_level), levels()),
            SlashOption::new(say!(name_zone), say!(about_zone), Input::Suggested),
            SlashOption::new(say!(name_clock), say!(about_clock), Input::Words),
            SlashOption::new(
                say!(name_language),
                say!(about_language),
                Input::Choice(languages.collect()),
            ),
            SlashOption::new(
                say!(name_board),
                say!(about_board),
                Input::Choice(vec![
                    (say!(choice_emoji_board), BoardStyle::Emoji.to_string()),
                    (say!(choice_plain_board), BoardStyle::Plain.to_string()),
                ]),
            ),
        ]
    }

    fn take(
        &self,
        piece: &mut Piece,
        Vocabulary { presets, language }: Vocabulary,
        settings: &mut Vec<Setting>,
    ) -> Result<bool, CommandError> {
        let Piece::Option(name, value, _) = piece else { return Ok(false) };
        let setting = match (name.parse::<SettingName>(), *value) {
            (Ok(name), OptionValue::Switch(is_on)) => Setting::switch(name, is_on),
            (Ok(name), OptionValue::Words(text)) => {
                Setting::parse_in(language, name, text, presets)
            }
            _ => return Ok(false),
        };
        settings.push(setting.map_err(CommandError::BadSetting)?);
        Ok(true)
    }
}
