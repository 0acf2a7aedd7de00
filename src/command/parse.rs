//! Typed text, whether it is said to the bot or only overheard.

use super::{Command, CommandError, Verb, address::split_mention, arguments::Arguments};
use crate::{
    games::TypedMove,
    ids::MemberId,
    rules::{GameChoice, MAX_TEXT_BYTES, ParseError, Presets},
    words::{Cursor, Language, Token, Word, tokens, word},
};

/// No move is spelled out at greater length, so longer chat is not even split into words.
const LONGEST_OVERHEARD: usize = 80;
/// A lone number up to this is likelier to be a move that came too late than a game.
const HIGHEST_CARD: u16 = 10;

/// Who among a message's mentions is no human.
pub(crate) struct Bots<'a> {
    pub me: MemberId,
    /// Every bot that the message mentions.
    pub mentioned: &'a [MemberId],
}

#[derive(Clone, Copy)]
pub(crate) struct Parser<'a> {
    pub bots: &'a Bots<'a>,
    pub presets: &'a Presets,
    /// English is understood as well.
    pub language: Language,
}

impl Parser<'_> {
    /// Reads text that is known to be for the bot.
    pub fn addressed(self, text: &str) -> Command {
        let read = || {
            let (words, mentioned) = split(text)?;
            // A courtesy may also be part of a preset's name.
            match self.command(&words, mentioned) {
                Err(_) | Ok(Command::Welcome) => {
                    self.command(&self.without_courtesies(&words), mentioned)
                }
                understood => understood,
            }
        };
        read().unwrap_or_else(Command::Unclear)
    }

    /// Reads ordinary chat, of which only a few whole messages can be for the bot.
    pub fn overheard(self, text: &str) -> Option<Command> {
        let (words, mentioned) = self.short_message(text)?;
        let is_question = words.last() == Some(&Token::Mark('?'));
        let said = Cursor::new(&words[..words.len() - usize::from(is_question)], self.language);
        // Other spellings, such as `stop` and `show`, are too common in chat.
        let is = |verb: Verb| {
            let mut rest = said;
            rest.entry_of(verb.word()) == Some(0) && rest.is_done()
        };
        Some(match mentioned {
            None if is(Verb::Help) => Command::Help(None),
            None if is(Verb::Hint) => Command::Hint,
            None if is(Verb::Why) || said.is_just(word::HEARD_WHY) => Command::Why,
            None if is(Verb::Rematch) || said.is_just(word::HEARD_REMATCH) => Command::Rematch,
            _ if is_question => return None,
            _ if is(Verb::Accept) => Command::Accept(mentioned),
            _ if is(Verb::Decline) => Command::Decline(mentioned),
            Some(_) => return None,
            None if is(Verb::Cancel) => Command::Cancel,
            None if is(Verb::Board) => Command::Board(None),
            None if is(Verb::Undo) => Command::Undo,
            None if is(Verb::Resign) => Command::Resign,
            None if is(Verb::Rules) => Command::Rules(None),
            None if is(Verb::Record) => Command::Record(None),
            None if is(Verb::Review) => Command::Review(None),
            None if is(Verb::Retry) => Command::Retry,
            None if said.is_just(word::HEARD_GIVE_UP) => Command::AskToResign,
            None => Command::Take(TypedMove::read(said)?, None),
        })
    }

    /// Reads a reply to an offer.
    pub fn answer_to_offer(self, text: &str) -> Option<Command> {
        let (words, _) = self.short_message(text)?;
        let is = |word: Word| Cursor::new(&words, self.language).is_just(word);
        let answers = [
            (word::YES, Command::Accept(None)),
            (word::VERB_ACCEPT, Command::Accept(None)),
            (word::NO, Command::Decline(None)),
            (word::VERB_DECLINE, Command::Decline(None)),
            (word::VERB_CANCEL, Command::Cancel),
        ];
        answers.into_iter().find(|(word, _)| is(*word)).map(|(_, answer)| answer)
    }

    /// Whether a word before a colon is no name, as in `take: 2` and `row1: 2`.
    pub fn begins_a_command(self, word: &str) -> bool {
        let words = tokens(word);
        let mut words = Cursor::new(&words, self.language);
        (Verb::read(&mut words).is_some() && words.is_done())
            || self.overheard(&format!("{word}: 1")).is_some()
    }

    fn short_message(self, text: &str) -> Option<(Vec<Token>, Option<MemberId>)> {
        let (words, mentioned) = (text.len() <= LONGEST_OVERHEARD).then(|| split(text))?.ok()?;
        Some((self.without_courtesies(&words), mentioned))
    }

    fn without_courtesies(self, words: &[Token]) -> Vec<Token> {
        let (mut words, mut kept) = (Cursor::new(words, self.language), Vec::new());
        while !words.is_done() {
            let is_skipped =
                words.skip(word::COURTESY) || (kept.is_empty() && words.skip_mark(','));
            if !is_skipped {
                kept.extend(words.token().cloned());
            }
        }
        while kept.pop_if(|last| *last == Token::Mark(',')).is_some() {}
        kept
    }

    pub(super) fn naming(self, member: Option<MemberId>) -> Result<Arguments, CommandError> {
        let names_me = member == Some(self.bots.me);
        match member.filter(|_| !names_me) {
            Some(member) if self.bots.mentioned.contains(&member) => Err(CommandError::OtherBot),
            member => Ok(Arguments { member, names_me, ..Arguments::default() }),
        }
    }

    fn command(
        self,
        words: &[Token],
        mentioned: Option<MemberId>,
    ) -> Result<Command, CommandError> {
        let all =
            Cursor::new(words.strip_suffix(&[Token::Mark('?')]).unwrap_or(words), self.language);
        let with_verb = |verb, rest| {
            let mut arguments = self.naming(mentioned)?;
            arguments.read(verb, rest, self.presets)?;
            arguments.command(verb)
        };
        let mut rest = all;
        let commanded = match Verb::read(&mut rest).map(|verb| (verb, with_verb(verb, rest))) {
            Some((verb, Ok(command))) if verb != Verb::Take => return Ok(command),
            // Such as `show me how to play`, where `show` only happens to be a word for `board`.
            Some((verb, Err(CommandError::ExtraWords(_))))
                if all.clone().entry_of(verb.word()) != Some(0) =>
            {
                None
            }
            commanded => commanded.map(|(_, command)| command),
        };
        let game = self.presets.resolve(all).ok();
        if let Some(play) = TypedMove::read(all) {
            let is_card = matches!(all.rest, [Token::Number(..=HIGHEST_CARD)]);
            return Ok(Command::Take(play, game.filter(|_| !is_card)));
        }
        match (game, commanded) {
            (Some(GameChoice::Fixed(game)), _) if game.position().is_over() => {
                Ok(Command::ReviewRecord(GameChoice::Fixed(game)))
            }
            (Some(game), _) => Ok(Command::Choose(game)),
            (None, Some(commanded)) => commanded,
            (None, None) if all.is_just(word::HEARD_GIVE_UP) => Ok(Command::AskToResign),
            (None, None) if all.is_just(word::RUSH) => Ok(Command::Rush),
            (None, None) => self
                .likely_mistake(all, |verb, rest| with_verb(verb, rest).is_ok())
                .map_or(Ok(Command::Welcome), Err),
        }
    }

    fn likely_mistake<'w>(
        self,
        all: Cursor<'w>,
        is_command: impl Fn(Verb, Cursor<'w>) -> bool,
    ) -> Option<CommandError> {
        let mut rest = all;
        let near =
            rest.token().and_then(Token::word).and_then(|first| Verb::near(first, self.language));
        let has_number = all.rest.iter().any(|token| matches!(token, Token::Number(_)));
        match near.filter(|verb| is_command(*verb, rest)) {
            Some(nearest) => Some(CommandError::NearVerb { typed: all.rest[0].quoted(), nearest }),
            None if has_number && Word::of_moves().any(|word| all.is_at(word)) => {
                Some(CommandError::BadMove)
            }
            None => None,
        }
    }
}

/// The words, and the one member that they mention.
pub(super) fn split(mut text: &str) -> Result<(Vec<Token>, Option<MemberId>), CommandError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(ParseError::too_long().into());
    }
    let (mut plain, mut mentioned) = (String::new(), None);
    while let Some(at) = text.find("<@") {
        let (member, rest) = split_mention(&text[at..]).ok_or(CommandError::NotAMention)?;
        super::arguments::set(&mut mentioned, member)?;
        plain.extend([&text[..at], " "]);
        text = rest;
    }
    let words = tokens(&(plain + text));
    match words.contains(&Token::Mark('@')) {
        true => Err(CommandError::NotAMention),
        false => Ok((words, mentioned)),
    }
}
