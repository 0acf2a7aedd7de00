//! Shares out a command's words and options among its parameters. Whatever none of them takes is refused.

use super::{
    Bots, CommandError, Verb,
    mentions::{Named, split},
    parameter::{Parameters, Piece, Rest, RestKind, Vocabulary},
    slash::{Invocation, OptionValue},
};
use crate::{
    ids::MemberId,
    words::{Cursor, Token, Word, word},
};

/// What follows a verb.
#[derive(Clone, Copy)]
pub(super) enum Given<'a> {
    Typed(Cursor<'a>, &'a [MemberId]),
    Slash(&'a Invocation<'a>),
}

/// All that a form needs in order to read one command.
#[derive(Clone, Copy)]
pub(super) struct Submission<'a> {
    pub verb: Verb,
    pub given: Given<'a>,
    /// Words that mean nothing to this command, if they are all that is left.
    pub filler: &'a [Word],
    pub bots: &'a Bots<'a>,
    pub vocabulary: Vocabulary<'a>,
}

/// Returns the value of each parameter.
pub(super) fn fill_in<P: Parameters>(
    parameters: &P,
    submission: Submission,
) -> Result<P::Values, CommandError> {
    let mut form = Form { parameters, values: P::Values::default(), submission };
    match submission.given {
        Given::Typed(words, mentioned) => form.read_text(words, mentioned)?,
        Given::Slash(sent) => form.read_options(sent)?,
    }
    Ok(form.values)
}

struct Form<'a, P: Parameters> {
    parameters: &'a P,
    values: P::Values,
    submission: Submission<'a>,
}

impl<P: Parameters> Form<'_, P> {
    fn offer(&mut self, mut piece: Piece) -> Result<bool, CommandError> {
        self.parameters.take(&mut piece, self.submission.vocabulary, &mut self.values)
    }

    fn unwanted(&self) -> CommandError {
        CommandError::ExtraWords(self.submission.verb)
    }

    /// An option's words are read like typed ones, so that `game:13 hard` also gives the level.
    fn read_options(&mut self, sent: &Invocation) -> Result<(), CommandError> {
        for &(name, value) in &sent.options {
            match value {
                OptionValue::Member(id)
                    if let Named::Me(_) = self.submission.bots.identify(id)? =>
                {
                    self.read_mention(id)?;
                }
                _ if self.offer(Piece::Option(name, value, sent.home))? => {}
                OptionValue::Member(member) => self.read_mention(member)?,
                OptionValue::Words(text) => {
                    let (words, mentioned) = split(text)?;
                    self.read_text(
                        Cursor::new(&words, self.submission.vocabulary.language),
                        &mentioned,
                    )?;
                }
                OptionValue::Switch(_) | OptionValue::Number(_) => return Err(self.unwanted()),
            }
        }
        Ok(())
    }

    fn read_mention(&mut self, id: MemberId) -> Result<(), CommandError> {
        let named = self.submission.bots.identify(id)?;
        match (self.offer(Piece::Mention(named))?, named) {
            // In `hint, @nimbot` the mention only says who is being asked.
            (true, _) | (false, Named::Me(_)) => Ok(()),
            (false, Named::Member(_)) => Err(CommandError::UnwantedMember(self.submission.verb)),
        }
    }

    fn read_text(&mut self, mut words: Cursor, mentioned: &[MemberId]) -> Result<(), CommandError> {
        for member in mentioned {
            self.read_mention(*member)?;
        }
        let mut rest = Vec::new();
        let mut bare = Vec::new();
        let mut follows_option = false;
        while !words.is_done() {
            let before = words.rest;
            let name = self.length_of_name(words);
            let is_around_game = if name > 0 {
                words.rest = &before[name..];
                false
            } else if self.offer(Piece::Next(&mut words))? {
                follows_option = true;
                continue;
            } else if words.skip(word::COURTESY) || words.skip(word::THANKS) {
                continue;
            } else {
                skip_word(&mut words, !bare.is_empty())
            };
            let read = &before[..before.len() - words.rest.len()];
            // In `13 clock 1 min 31`, the two numbers are not the rows of one game.
            let joins_numbers =
                matches!((rest.last(), read), (Some(Token::Number(_)), [Token::Number(_), ..]));
            if std::mem::take(&mut follows_option) && joins_numbers {
                return Err(self.unwanted());
            }
            rest.extend_from_slice(read);
            bare.extend_from_slice(if is_around_game { &[] } else { read });
        }
        let words = Cursor::new(&rest, words.language);
        // In `challenge anyone to a game`, nothing is left that could name one.
        let names_no_game = bare.is_empty() && self.parameters.takes_rest() == Some(RestKind::Game);
        if names_no_game
            || self.is_filler(words)
            || self.offer(Piece::Rest(Rest { words, bare: &bare }))?
        {
            Ok(())
        } else {
            Err(self.unwanted())
        }
    }

    /// A preset's name may hold any word, so no parameter reads within it. A bare number is left
    /// open, for the sake of `arena 13 minutes`.
    fn length_of_name(&self, words: Cursor) -> usize {
        if self.parameters.takes_rest() != Some(RestKind::Game) {
            return 0;
        }
        match (self.submission.vocabulary.presets.length_of_name(words.rest), words.rest) {
            (1, [Token::Number(_), ..]) => 0,
            (length, _) => length,
        }
    }

    fn is_filler(&self, mut words: Cursor) -> bool {
        while words.choose(self.submission.filler.iter().map(|word| (*word, ()))).is_some() {}
        words.is_done()
    }
}

/// Reads one word, and returns whether it is one that people put around a game.
fn skip_word(words: &mut Cursor, has_game_begun: bool) -> bool {
    // Inside a description, `to` and `a` have their own meanings.
    let is_detail = has_game_begun && (words.is_at(word::TARGET) || words.is_at(word::ACE_LETTER));
    (!is_detail && words.skip(word::AROUND_GAME))
        || (words.token() == Some(&Token::Mark(',')) && !has_game_begun)
}
