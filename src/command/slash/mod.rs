//! Slash commands: how they are declared, and how they are read.

mod declare;

use strum::VariantArray;

pub(crate) use declare::{ADMIN, ARENA, Entry, Group, Input, NIM, groups};

use super::{
    ArenaCommand, AssignmentTerms, Command, CommandError, Parser, ReportTerms, Verb,
    arguments::{Arguments, set},
    parse::split,
    spans::{clock, span},
};
use crate::{
    ids::{ChannelId, MemberId},
    settings::{BadSetting, Scope, Setting, SettingName, SettingsChange},
    words::{Cursor, word},
};

/// A slash command as it was sent, under its English names.
pub(crate) struct Invocation<'a> {
    pub group: &'a str,
    pub subcommand: &'a str,
    pub options: Vec<(&'a str, Value<'a>)>,
    /// The channel whose settings apply where it was sent.
    pub home: ChannelId,
}

#[derive(Clone, Copy)]
pub(crate) enum Value<'a> {
    Words(&'a str),
    Switch(bool),
    Member(MemberId),
    Number(u16),
}

impl Invocation<'_> {
    fn scope(&self) -> Scope {
        let is_channel =
            self.options.iter().any(|option| matches!(option, ("scope", Value::Words("channel"))));
        if is_channel { Scope::Channel(self.home) } else { Scope::Server }
    }
}

impl Parser<'_> {
    pub fn slash(self, sent: &Invocation) -> Command {
        self.read_slash(sent).unwrap_or_else(Command::Unclear)
    }

    fn read_slash(self, sent: &Invocation) -> Result<Command, CommandError> {
        let arguments = |verb| self.arguments(verb, sent);
        let verb = match (sent.group, sent.subcommand) {
            (ADMIN, "settings") => return self.settings(sent).map_err(CommandError::BadSetting),
            (ADMIN, "end") => {
                return arguments(Verb::Board)?
                    .member
                    .map(Command::End)
                    .ok_or(CommandError::NotAMention);
            }
            (ADMIN, "assign") => {
                let Arguments { game, level, side, .. } = arguments(Verb::Play)?;
                return Ok(Command::Assign(AssignmentTerms { game, level, side }));
            }
            (ADMIN, "report") => {
                let Arguments { game, number, .. } = arguments(Verb::Rules)?;
                return Ok(Command::Report(ReportTerms {
                    scope: sent.scope(),
                    days: number,
                    game,
                }));
            }
            (ADMIN, "reset-ratings") => {
                let named = arguments(Verb::Stats)?;
                return Ok(Command::AskToResetRatings(
                    named.member.or(named.names_me.then_some(self.bots.me)),
                ));
            }
            (ARENA, "start") => return Ok(Command::Arena(ArenaCommand::Start)),
            (ARENA, "end") => return Ok(Command::Arena(ArenaCommand::End)),
            (ARENA, "open") => Verb::Arena,
            (_, "count") if sent.options.iter().any(|(name, _)| *name == "list") => Verb::List,
            (_, name) => match Verb::VARIANTS.iter().find(|verb| verb.name() == name) {
                Some(verb) => *verb,
                None => return Ok(Command::Welcome),
            },
        };
        arguments(verb)?.command(verb)
    }

    fn arguments(self, verb: Verb, sent: &Invocation) -> Result<Arguments, CommandError> {
        let (mut member, mut written) = (None, Vec::new());
        for (name, value) in &sent.options {
            match value {
                Value::Member(named) => set(&mut member, *named)?,
                Value::Words(text) => {
                    let (words, mentioned) = split(text)?;
                    mentioned.map(|named| set(&mut member, named)).transpose()?;
                    written.push((*name, words));
                }
                Value::Switch(_) | Value::Number(_) => {}
            }
        }
        let mut arguments = self.naming(member)?;
        for (name, words) in &written {
            let mut words = Cursor::new(words, self.language);
            match *name {
                "scope" => {}
                "list" => arguments.best = words.skip(word::BEST),
                "clock" => {
                    let limit = clock(&mut words)?;
                    words
                        .is_done()
                        .then_some(())
                        .ok_or(CommandError::BadSetting(BadSetting::Clock))?;
                    set(&mut arguments.clock, limit)?;
                }
                "for" => {
                    let length = span(&mut words).filter(|_| words.is_done());
                    set(&mut arguments.length, length.ok_or(CommandError::BadLength)?)?;
                }
                _ => arguments.read(verb, words, self.presets)?,
            }
        }
        for option in &sent.options {
            match *option {
                ("private", Value::Switch(true)) => arguments.private = true,
                ("rated", Value::Switch(true)) => arguments.rated = true,
                ("nohints", Value::Switch(true)) => arguments.no_hints = true,
                ("rush", Value::Switch(true)) => arguments.rush = true,
                (_, Value::Number(number)) => set(&mut arguments.number, number)?,
                _ => {}
            }
        }
        Ok(arguments)
    }

    fn settings(self, sent: &Invocation) -> Result<Command, BadSetting> {
        let reset =
            sent.options.iter().any(|option| matches!(option, ("reset", Value::Switch(true))));
        let mut settings = Vec::new();
        for (name, value) in &sent.options {
            let Ok(name) = name.parse::<SettingName>() else { continue };
            settings.push(match *value {
                Value::Switch(is_on) => Setting::switch(name, is_on)?,
                Value::Words(text) => Setting::parse_in(self.language, name, text, self.presets)?,
                Value::Member(_) | Value::Number(_) => continue,
            });
        }
        Ok(Command::Settings(SettingsChange { scope: sent.scope(), reset, settings }))
    }
}
