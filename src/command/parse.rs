//! Finds the command in typed text, whether it is said to the bot or only overheard, and in a slash command.

use super::{
    Attempt, Bare, Bots, Command, CommandError, Subject, Verb,
    declaration::{Declaration, SlashForm},
    declarations,
    form::{Given, Submission},
    mentions::{Named, split},
    parameter::Vocabulary,
    sentence::{HIGHEST_CARD, Sentence},
    slash::Invocation,
};
use crate::{
    games::{MOST_UNPLACED, TypedMove},
    ids::MemberId,
    rules::{GameChoice, Presets},
    words::{Cursor, Language, Token, Word, is_denying, is_doubting, tokens, word},
};

/// No move is spelled out at greater length, so longer chat is not even split into words.
const LONGEST_OVERHEARD: usize = 80;
const MOST_NUMBERS_IN_A_MOVE: usize = 2;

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
        let (words, mentioned) = match split(text) {
            Ok(split) => split,
            Err(error) => return Command::Unclear(error),
        };
        let is_question = words.contains(&Token::Mark('?')) || is_doubting(text);
        let bare = self.without(&[word::COURTESY, word::THANKS], &words);
        // A courtesy may also be part of a preset's name.
        let command = match self.command(&words, &mentioned) {
            Err(_) | Ok(Command::NotUnderstood) => self.command(&bare, &mentioned),
            understood => understood,
        };
        let all = Cursor::new(&words, self.language);
        let bare = Cursor::new(&bare, self.language);
        let command = match command.unwrap_or_else(Command::Unclear) {
            Command::Take(Attempt::Typed(play), otherwise) => {
                return Command::Take(Attempt::Typed(play.found_in(text)), otherwise);
            }
            Command::Rematch(_) if all.has(word::THANKS) => return Command::NotUnderstood,
            Command::NotUnderstood if text.trim().is_empty() => return Command::Welcome,
            command => command,
        };
        let mut in_a_game =
            if mentioned.is_empty() { self.as_said_in_a_game(&command, bare) } else { None };
        if let Some((sentence, request)) = self.request(&command, bare, &mentioned) {
            // In `my turn, 3`, the number says more than the cue.
            let has_number = bare.numbers_in_digits() > 0;
            in_a_game = in_a_game.filter(|_| has_number && !sentence.names_a_game());
            let request = if is_denying(text) { Command::NotUnderstood } else { request };
            return or_a_move(in_a_game, text, request);
        }
        let command = if is_question { command.into_question() } else { command };
        let command = match command {
            Command::Tentative(_) if is_denying(text) => Command::Help(None),
            command => command,
        };
        or_a_move(in_a_game, text, command)
    }

    /// What is asked for in words that have turned out to be no command.
    fn request(
        self,
        failed: &Command,
        words: Cursor,
        mentioned: &[MemberId],
    ) -> Option<(Sentence, Command)> {
        use CommandError::{
            BadGame, BadMove, ExtraWords, MemberWithoutVerb, NearVerb, UnknownCourse, UnknownTopic,
        };
        let sentence = match failed {
            Command::NotUnderstood
            | Command::Unclear(
                BadGame(_)
                | BadMove
                | ExtraWords(_)
                | MemberWithoutVerb
                | NearVerb { .. }
                | UnknownCourse
                | UnknownTopic(_),
            ) => Sentence::read(words, self.presets)?,
            _ => return None,
        };
        // A command with a slip in it is better told of the slip.
        let verb = match failed {
            Command::Unclear(NearVerb { nearest, .. }) => Some(*nearest),
            Command::Unclear(_) => Verb::read(&mut words.clone()),
            _ => None,
        };
        if verb.is_some_and(|verb| sentence.is_a_slip_of(verb)) {
            return None;
        }
        let named: Vec<Named> =
            mentioned.iter().map(|id| self.bots.identify(*id).ok()).collect::<Option<_>>()?;
        let request = match named.into_iter().filter_map(Named::member).collect::<Vec<_>>()[..] {
            [] => sentence.command(None)?,
            [member] => sentence.command(Some(member))?,
            [one, other] => sentence.between(one, other)?,
            _ => return None,
        };
        Some((sentence, request))
    }

    /// The same words, if a player might also mean a move or an answer by them.
    fn as_said_in_a_game(self, command: &Command, words: Cursor) -> Option<TypedMove> {
        use CommandError::{BadMove, ExtraWords, NearVerb};
        let among = TypedMove::among(words)?;
        let is_meant = match command {
            Command::NotUnderstood | Command::Unclear(BadMove | NearVerb { .. }) => true,
            Command::Unclear(ExtraWords(verb)) => *verb == Verb::Leave,
            Command::Choose(_) => among.has_only_words_of_moves(),
            // As in `play a 5`, but not in `play 13`, which is a game's own name.
            Command::Play(_) | Command::Unclear(CommandError::BadGame(_)) => {
                let mut rest = words;
                Verb::read(&mut rest) == Some(Verb::Play)
                    && words.numbers_in_digits() <= MOST_NUMBERS_IN_A_MOVE
                    && self.presets.length_of_name(rest.rest) == 0
                    && TypedMove::among(rest).is_some_and(|rest| {
                        rest.has_only_words_of_moves() || TypedMove::read(rest.words()).is_some()
                    })
            }
            _ => false,
        };
        is_meant.then_some(among)
    }

    /// Reads ordinary chat, of which only a few whole messages can be for the bot.
    pub fn overheard(self, text: &str) -> Option<Command> {
        let (words, mentioned) = self.short_message(text)?;
        let all = Cursor::new(&words, self.language);
        if all.unknown_words() > MOST_UNPLACED {
            return None;
        }
        let said = Cursor { rest: without_question_marks(&words), ..all };
        let is_question = said.rest.len() < words.len() || is_doubting(text);
        let as_move = || {
            let play = TypedMove::read(all).or_else(|| TypedMove::among(all))?;
            Some(Command::Take(Attempt::Typed(play.found_in(text)), None))
        };
        let command = match self.in_one_word(said, &mentioned) {
            Some(command) if command.traits().bare != Bare::Nobody => command,
            _ if !mentioned.is_empty() => return None,
            _ => return as_move(),
        };
        if !is_question {
            return Some(command);
        }
        // These are usually put as questions. Any other question is put to somebody else.
        match command {
            _ if is_denying(text) => None,
            Command::Help(_) | Command::Hint | Command::Why | Command::Rematch(_) => Some(command),
            Command::Resign | Command::AskToResign => Some(Command::AskToResign),
            _ => None,
        }
    }

    /// Other spellings of a verb, such as `stop` and `show`, are too common in chat.
    fn in_one_word(self, said: Cursor, mentioned: &[MemberId]) -> Option<Command> {
        let mut rest = said;
        if let Some(verb) = Verb::read(&mut rest)
            && rest.is_done()
            && verb.read_main_spelling(&mut said.clone())
        {
            let command = self.read(verb.declaration(), Given::Typed(rest, mentioned)).ok()?;
            // Only an answer to an offer says whose it is.
            let may_name = command.traits().subject == Subject::Offer;
            return (mentioned.is_empty() || may_name).then_some(command);
        }
        if !mentioned.is_empty() {
            None
        } else if said.is_just(word::HEARD_WHY) {
            Some(Command::Why)
        } else if said.is_just(word::HEARD_REMATCH) {
            Some(Command::Rematch(None))
        } else if said.is_just(word::HEARD_GIVE_UP) {
            Some(Command::AskToResign)
        } else {
            None
        }
    }

    pub fn slash(self, sent: &Invocation) -> Command {
        let is_sent = |declared: &&Declaration| matches!(&declared.slash, SlashForm::Subcommand { group, english_name, .. } if *group == sent.group && english_name == sent.subcommand);
        match declarations::all().iter().find(is_sent) {
            Some(declared) => {
                self.read(declared, Given::Slash(sent)).unwrap_or_else(Command::Unclear)
            }
            None => Command::Welcome,
        }
    }

    /// Reads a reply to an offer.
    pub fn answer_to_offer(self, text: &str) -> Option<Command> {
        if is_doubting(text) {
            return None;
        }
        let (words, _) = self.short_message(text)?;
        let words = self.without(&[word::THANKS], &words);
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
            || TypedMove::read(Cursor::new(&tokens(&format!("{word}: 1")), self.language)).is_some()
    }

    fn short_message(self, text: &str) -> Option<(Vec<Token>, Vec<MemberId>)> {
        if text.len() > LONGEST_OVERHEARD {
            return None;
        }
        let (words, mentioned) = split(text).ok()?;
        Some((self.without(&[word::COURTESY], &words), mentioned))
    }

    fn without(self, courtesies: &[Word], words: &[Token]) -> Vec<Token> {
        let mut words = Cursor::new(words, self.language);
        let mut kept = Vec::new();
        while !words.is_done() {
            let is_skipped = courtesies.iter().any(|word| words.skip(*word))
                || (kept.is_empty() && words.skip_mark(','));
            if !is_skipped {
                kept.extend(words.token().cloned());
            }
        }
        while kept.pop_if(|last| *last == Token::Mark(',')).is_some() {}
        kept
    }

    fn read(self, declared: &Declaration, given: Given) -> Result<Command, CommandError> {
        let vocabulary = Vocabulary { presets: self.presets, language: self.language };
        let verb = declared.verb;
        let filler = &*declared.filler;
        let bots = self.bots;
        (declared.read)(Submission { verb, given, filler, bots, vocabulary })
    }

    /// The next word may make it another command, as `start` does after `arena`.
    fn after_verb(
        self,
        verb: Verb,
        words: Cursor,
        mentioned: &[MemberId],
    ) -> Result<Command, CommandError> {
        let as_other = declarations::all().iter().find_map(|other| {
            let (first, second) = other.second_word?;
            let mut rest = words;
            if first == verb && rest.skip(second) {
                Some(self.read(other, Given::Typed(rest, mentioned)))
            } else {
                None
            }
        });
        let as_itself = || self.read(verb.declaration(), Given::Typed(words, mentioned));
        match as_other {
            Some(Err(error)) => as_itself().or(Err(error)),
            as_other => as_other.unwrap_or_else(as_itself),
        }
    }

    fn command(self, words: &[Token], mentioned: &[MemberId]) -> Result<Command, CommandError> {
        let all = Cursor::new(without_question_marks(words), self.language);
        if all.is_at(word::HEARD_GIVE_UP) || self.is_a_protest(all) {
            return Ok(Command::AskToResign);
        }
        let with_verb = |verb, rest| self.after_verb(verb, rest, mentioned);
        let mut rest = all;
        let commanded = match Verb::read(&mut rest).map(|verb| (verb, with_verb(verb, rest))) {
            // As in `cancel my move`.
            Some((Verb::Cancel, _)) if all.is_at(word::ASK_UNDO) => None,
            Some((verb, Ok(command))) if verb != Verb::Take => return Ok(command),
            // Such as `show me how to play`, where `show` only happens to be a word for `board`.
            Some((verb, Err(CommandError::ExtraWords(_))))
                if !verb.read_main_spelling(&mut all.clone()) =>
            {
                None
            }
            commanded => commanded.map(|(_, command)| command),
        };
        let game = self.presets.resolve(all).ok();
        if mentioned.iter().any(|member| *member != self.bots.me) {
            // None of the readings below has a use for a member.
            return commanded.unwrap_or(Err(CommandError::MemberWithoutVerb));
        }
        if let Some(play) = TypedMove::read(Cursor { rest: words, ..all }) {
            let is_card = matches!(all.rest, [Token::Number(..=HIGHEST_CARD)]);
            return Ok(Command::Take(
                Attempt::Typed(play),
                if is_card { None } else { game.map(|game| Command::Choose(game).into()) },
            ));
        }
        match (game, commanded) {
            (Some(GameChoice::Fixed(game)), _) if game.position().is_over() => {
                Ok(Command::ReviewRecord(GameChoice::Fixed(game)))
            }
            (Some(game), _) => Ok(Command::Choose(game)),
            // What is left of `take` here is no sure move.
            (None, Some(Ok(_))) => Err(CommandError::BadMove),
            (None, Some(refused)) => refused,
            (None, None) if all.is_just(word::RUSH) => Ok(Command::Rush(None)),
            (None, None) => self
                .likely_mistake(all, |verb, rest| with_verb(verb, rest).is_ok())
                .map_or(Ok(Command::NotUnderstood), Err),
        }
    }

    /// `stop` and `quit` are words for `resign`, but may as well be meant for the bot's talk.
    fn is_a_protest(self, words: Cursor) -> bool {
        let mut rest = words;
        Verb::read(&mut rest) == Some(Verb::Resign)
            && !Verb::Resign.read_main_spelling(&mut words.clone())
            && matches!(self.after_verb(Verb::Resign, rest, &[]), Ok(Command::Resign))
    }

    fn likely_mistake<'w>(
        self,
        all: Cursor<'w>,
        is_command: impl Fn(Verb, Cursor<'w>) -> bool,
    ) -> Option<CommandError> {
        let mut rest = all;
        let near =
            rest.token().and_then(Token::word).and_then(|first| Verb::near(first, self.language));
        let has_number = all.numbers_in_digits() > 0;
        match near.filter(|verb| is_command(*verb, rest)) {
            Some(nearest) => Some(CommandError::NearVerb { typed: all.rest[0].quoted(), nearest }),
            None if has_number && Word::of_moves().any(|word| all.is_at(word)) => {
                Some(CommandError::BadMove)
            }
            None => None,
        }
    }
}

/// The move, if there may be one, with the command as what the words mean otherwise.
fn or_a_move(play: Option<TypedMove>, text: &str, command: Command) -> Command {
    match play {
        Some(play) => Command::Take(Attempt::Typed(play.found_in(text)), Some(command.into())),
        None => command,
    }
}

fn without_question_marks(mut words: &[Token]) -> &[Token] {
    while let [front @ .., Token::Mark('?' | '!')] = words {
        words = front;
    }
    words
}
