//! All that is known of one command: its words, its parameters, its slash form and its help.

use super::{
    Command, CommandError, Verb,
    form::{Submission, fill_in},
    parameter::Parameters,
    slash::{self, Input, SlashOption},
};
use crate::words::{Text, Word, word};

type Read = dyn Fn(Submission) -> Result<Command, CommandError> + Send + Sync;

pub(crate) struct Declaration {
    pub verb: Verb,
    /// The word that starts it when typed. An admin's command has none.
    pub word: Option<Word>,
    /// Another verb and one more word that also give this command, as in `arena join`.
    pub(super) second_word: Option<(Verb, Word)>,
    pub slash: SlashForm,
    pub options: Vec<SlashOption>,
    /// One line, short enough to describe its slash command.
    pub summary: Text,
    /// Words that may follow the verb. `Text::Nothing` shows the verb alone.
    pub examples: Vec<Text>,
    /// Whatever else its help says.
    pub details: Text,
    pub(super) filler: Vec<Word>,
    pub(super) read: Box<Read>,
}

pub(crate) enum SlashForm {
    Subcommand {
        group: &'static str,
        name: Text,
        english_name: String,
    },
    /// Another command's option, written out.
    OptionOf(&'static str),
    /// The command always comes with a button, and has no slash command.
    Button,
}

/// A declaration that has yet to say what the command takes.
pub(super) struct Heading(Verb, Option<Word>, SlashForm, Text);

/// A command that is typed with this word, and is the subcommand of `/nim` with the same name.
pub(super) fn typed(verb: Verb, word: Word, summary: Text) -> Heading {
    Heading(verb, Some(word), SlashForm::named(slash::NIM, word.into()), summary)
}

/// A command with no word of its own.
pub(super) fn slash_only(verb: Verb, group: &'static str, name: Text, summary: Text) -> Heading {
    Heading(verb, None, SlashForm::named(group, name), summary)
}

impl SlashForm {
    pub(super) fn named(group: &'static str, name: Text) -> Self {
        Self::Subcommand { group, english_name: name.in_english(), name }
    }
}

impl Heading {
    /// Declares a command that takes nothing.
    pub fn means(self, command: Command) -> Declaration {
        self.takes((), move |()| Ok(command.clone()))
    }

    /// `build` gets the value of each parameter, and the compiler objects to any that it leaves unused.
    pub fn takes<P: Parameters>(
        self,
        parameters: P,
        build: impl Fn(P::Values) -> Result<Command, CommandError> + Send + Sync + 'static,
    ) -> Declaration {
        let Self(verb, word, slash, summary) = self;
        let filler = match parameters.takes_rest() {
            Some(_) => Vec::new(),
            None => vec![word::AFTER_VERB, word::ME],
        };
        Declaration {
            verb,
            word,
            second_word: None,
            slash,
            options: parameters.slash_options(),
            summary,
            examples: vec![Text::Nothing],
            details: Text::Nothing,
            filler,
            read: Box::new(move |submission| build(fill_in(&parameters, submission)?)),
        }
    }
}

impl Declaration {
    pub(super) fn examples(self, examples: impl IntoIterator<Item = Text>) -> Self {
        Self { examples: examples.into_iter().collect(), ..self }
    }

    pub(super) fn details(self, details: Text) -> Self {
        Self { details, ..self }
    }

    pub(super) fn slash(self, slash: SlashForm) -> Self {
        Self { slash, ..self }
    }

    pub(super) fn also_after(self, verb: Verb, word: Word) -> Self {
        Self { second_word: Some((verb, word)), ..self }
    }

    pub(super) fn ignoring(mut self, words: impl IntoIterator<Item = Word>) -> Self {
        self.filler.extend(words);
        self
    }

    /// The slash command in English, which Discord accepts in every language.
    pub fn slash_command(&self) -> String {
        match &self.slash {
            SlashForm::Subcommand { group, english_name, .. } => format!("/{group} {english_name}"),
            SlashForm::OptionOf(written) => (*written).to_owned(),
            SlashForm::Button => format!("/{} {}", slash::NIM, self.verb),
        }
    }

    /// The slash option for the words that follow the verb when it is typed.
    pub fn main_option(&self) -> Option<&SlashOption> {
        self.options.iter().find(|option| option.input != Input::Member)
    }

    pub fn member_option(&self) -> Option<&SlashOption> {
        self.options.iter().find(|option| option.input == Input::Member)
    }
}
