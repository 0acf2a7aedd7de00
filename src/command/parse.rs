use super::{Command, CommandError, Take, Verb, address::split_mention, options::Options};
use crate::{
    coach::Course,
    ids::MemberId,
    rules::{
        MAX_TEXT_BYTES, ParseError, Presets,
        words::{Token, tokens},
    },
};

/// No move is spelled out at greater length, so longer chat is not even split into words.
const LONGEST_OVERHEARD: usize = 80;
const COURTESIES: &[&str] = &["please", "pls", "plz", "thanks"];
/// These change nothing after a verb that takes no more: `show the board`, `undo my move`.
const FILLERS: &[&str] = &["me", "my", "the", "game", "board", "move", "last", "now"];

/// The bots that a message may mention.
pub(crate) struct Cast<'a> {
    pub me: MemberId,
    pub bots: &'a [MemberId],
}

/// Reads text that is known to be for the bot.
pub(crate) fn parse(text: &str, cast: &Cast, presets: &Presets) -> Command {
    if text.len() > MAX_TEXT_BYTES {
        return Command::Unclear(ParseError::too_long().into());
    }
    let read = || {
        let (words, mentioned) = split(text)?;
        if mentioned.is_some_and(|member| member != cast.me && cast.bots.contains(&member)) {
            return Err(CommandError::OtherBot);
        }
        command(&words, mentioned, cast.me, presets)
    };
    read().unwrap_or_else(Command::Unclear)
}

/// Reads ordinary chat, of which only a few whole messages can be for the bot.
pub(crate) fn overheard(text: &str) -> Option<Command> {
    if text.len() > LONGEST_OVERHEARD {
        return None;
    }
    let (words, mentioned) = split(text).ok()?;
    let word = match &words[..] {
        [word] => word,
        [word, Token::Mark('?')] if word.is_any(&["help", "hint", "rematch"]) => word,
        _ => return Take::read(&words).filter(|_| mentioned.is_none()).map(Command::Take),
    };
    Some(match (word.word().unwrap_or_default(), mentioned) {
        ("accept", _) => Command::Accept(mentioned),
        ("decline", _) => Command::Decline(mentioned),
        (_, Some(_)) => return None,
        ("cancel", _) => Command::Cancel,
        ("board", _) => Command::Board(None),
        ("hint", _) => Command::Hint,
        ("undo", _) => Command::Undo,
        ("resign", _) => Command::Resign,
        ("rules", _) => Command::Rules(None),
        ("record", _) => Command::Record(None),
        ("help", _) => Command::Help(None),
        ("rematch", _) => Command::Rematch,
        ("review", _) => Command::Review(None),
        _ => Command::Take(Take::read(&words)?),
    })
}

/// The words, less courtesies, and the one member that they mention.
fn split(mut text: &str) -> Result<(Vec<Token>, Option<MemberId>), CommandError> {
    let (mut plain, mut mentioned) = (String::new(), None);
    while let Some(at) = text.find("<@") {
        let (member, rest) = split_mention(&text[at..]).ok_or(CommandError::NotAMention)?;
        if *mentioned.get_or_insert(member) != member {
            return Err(CommandError::Contradiction);
        }
        plain.extend([&text[..at], " "]);
        text = rest;
    }
    let mut words = tokens(&(plain + text));
    words.retain(|word| !word.is_any(COURTESIES));
    while words.pop_if(|last| *last == Token::Mark(',')).is_some() {}
    if words.contains(&Token::Mark('@')) {
        return Err(CommandError::NotAMention);
    }
    Ok((words, mentioned))
}

fn command(
    words: &[Token],
    mentioned: Option<MemberId>,
    me: MemberId,
    presets: &Presets,
) -> Result<Command, CommandError> {
    if let Some(take) = Take::read(words) {
        return Ok(Command::Take(take));
    }
    let Some((first, rest)) =
        words.strip_suffix(&[Token::Mark('?')]).unwrap_or(words).split_first()
    else {
        return Ok(Command::Welcome);
    };
    let Some(verb) = first.word().and_then(|word| word.parse().ok()) else {
        return without_verb(first, words, presets);
    };
    let member = mentioned.filter(|member| *member != me);
    let game = || (!rest.is_empty()).then(|| presets.resolve(rest)).transpose();
    let alone = |command| match rest.iter().all(|word| word.is_any(FILLERS)) {
        true => Ok(command),
        false => Err(CommandError::ExtraWords(verb)),
    };
    match verb {
        Verb::Play if matches!(rest, [word] if word.is("again")) => Ok(Command::Rematch),
        Verb::Play | Verb::Challenge => {
            let options = Options::read(rest, presets)?;
            if member.is_some() || (verb == Verb::Challenge && mentioned.is_none()) {
                options.against(member).map(Command::Challenge)
            } else {
                options.against_the_bot().map(Command::Play)
            }
        }
        Verb::Take => Take::read(rest).map(Command::Take).ok_or(CommandError::BadMove),
        Verb::Accept => alone(Command::Accept(member)),
        Verb::Decline => alone(Command::Decline(member)),
        Verb::Cancel => alone(Command::Cancel),
        Verb::Board => alone(Command::Board(member)),
        Verb::Record => alone(Command::Record(member)),
        Verb::Stats => alone(Command::Stats(member)),
        Verb::Hint => alone(Command::Hint),
        Verb::Undo => alone(Command::Undo),
        Verb::Resign => alone(Command::Resign),
        Verb::Rematch => alone(Command::Rematch),
        Verb::Retry => alone(Command::Retry),
        Verb::Games => alone(Command::Games),
        Verb::Puzzle => alone(Command::Puzzle),
        Verb::Daily => alone(Command::Daily),
        Verb::Leaderboard => alone(Command::Leaderboard),
        Verb::Rules => Ok(Command::Rules(game()?)),
        Verb::Solve => Ok(Command::Solve(game()?)),
        Verb::Count => Ok(Command::Count(game()?)),
        Verb::Review => match alone(Command::Review(member)) {
            Err(_) if member.is_none() => Ok(Command::ReviewRecord(presets.resolve(rest)?)),
            plain => plain,
        },
        Verb::Learn if rest.is_empty() => Ok(Command::Learn(None)),
        Verb::Learn => Course::meant_by(rest)
            .map(|course| Command::Learn(Some(course)))
            .ok_or(CommandError::UnknownCourse),
        Verb::Help => {
            let topic = rest.first().and_then(Token::word);
            Ok(Command::Help(topic.and_then(|word| word.parse().ok().or_else(|| Verb::near(word)))))
        }
        Verb::Forget => match rest {
            [.., last] if last.is_any(&["confirm", "yes"]) => Ok(Command::Forget(member)),
            _ => alone(Command::AskToForget),
        },
    }
}

fn without_verb(
    first: &Token,
    words: &[Token],
    presets: &Presets,
) -> Result<Command, CommandError> {
    if first.is_any(&["hi", "hello", "hey"]) {
        return Ok(Command::Welcome);
    }
    Err(match presets.resolve(words) {
        _ if first.is_any(&["row", "pile", "heap", "remove", "pick"]) => CommandError::BadMove,
        Ok(game) => CommandError::BareGame(game),
        Err(_) => CommandError::UnknownCommand {
            word: first.clone(),
            nearest: first.word().and_then(Verb::near),
        },
    })
}
