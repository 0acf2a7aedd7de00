//! Splits typed text into tokens, evening out the ways that keyboards and people differ.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Token {
    /// Letters, in lower case.
    Word(String),
    /// Saturates, far above every limit.
    Number(u16),
    /// A number with a decimal point.
    Fraction,
    Mark(char),
}

impl Token {
    pub fn word(&self) -> Option<&str> {
        match self {
            Self::Word(word) => Some(word),
            _ => None,
        }
    }

    pub fn is(&self, word: &str) -> bool {
        self.word() == Some(word)
    }

    pub fn is_any(&self, words: &[&str]) -> bool {
        self.word().is_some_and(|word| words.contains(&word))
    }
}

/// Safe to quote back: short, and with nothing that pings, formats or drives a terminal.
impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Word(word) => write!(f, "{word:.24}"),
            Self::Number(u16::MAX) => f.write_str("a huge number"),
            Self::Number(number) => number.fmt(f),
            Self::Fraction => f.write_str("a fraction"),
            Self::Mark(mark) if ",-:;.!?/+=()".contains(*mark) => mark.fmt(f),
            Self::Mark(_) => f.write_str("a symbol"),
        }
    }
}

pub(crate) fn tokens(text: &str) -> Vec<Token> {
    let plain = plain(text);
    let mut rest = plain.trim_end_matches(['.', '!', ' ']);
    let mut found = Vec::new();
    while let Some(first) = rest.chars().next() {
        if first.is_ascii_digit() {
            found.push(number(&mut rest));
        } else if first.is_alphabetic() {
            found.push(Token::Word(split_while(&mut rest, char::is_alphabetic).to_owned()));
        } else {
            rest = &rest[first.len_utf8()..];
            found.extend((first != ' ').then_some(Token::Mark(first)));
        }
    }
    found
}

/// Lower case, without markup, quotes or invisible characters, and with one kind of each sign.
fn plain(text: &str) -> String {
    let times_sign = text.matches('*').count() == 1;
    let evened = text.chars().flat_map(char::to_lowercase).filter_map(|letter| match letter {
        '×' => Some('x'),
        '*' if times_sign => Some('x'),
        'è' | 'é' => Some('e'),
        '\u{2010}'..='\u{2015}' | '−' => Some('-'),
        '０'..='９' => char::from_digit(letter as u32 - '０' as u32, 10),
        '\'' | '’' | '‘' | '\u{300}' | '\u{301}' | '\u{200b}'..='\u{200f}' | '\u{feff}' => None,
        '*' | '_' | '`' | '"' | '“' | '”' => Some(' '),
        _ if letter.is_whitespace() => Some(' '),
        _ => Some(letter),
    });
    evened.collect()
}

fn number(rest: &mut &str) -> Token {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let mut value: u16 = split_while(rest, is_digit).parse().unwrap_or(u16::MAX);
    // No list has an entry that starts with 0, so `1,000` can only be a thousand.
    while let Some(after) = rest.strip_prefix(",000").filter(|after| !after.starts_with(is_digit)) {
        value = value.saturating_mul(1_000);
        *rest = after;
    }
    if let Some(decimals) = rest.strip_prefix('.').filter(|after| after.starts_with(is_digit)) {
        *rest = decimals.trim_start_matches(is_digit);
        return Token::Fraction;
    }
    Token::Number(value)
}

fn split_while<'a>(rest: &mut &'a str, belongs: impl Fn(char) -> bool) -> &'a str {
    let (front, back) = rest.split_at(rest.find(|letter| !belongs(letter)).unwrap_or(rest.len()));
    *rest = back;
    front
}

/// The one of `known` that `word` is most likely a slip for.
pub(crate) fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let slips_allowed = if word.len() > 5 { 2 } else { 1 };
    known
        .into_iter()
        .filter(|candidate| word.len() > 2 && candidate.len().abs_diff(word.len()) <= slips_allowed)
        .map(|candidate| (strsim::osa_distance(word, candidate), candidate))
        .filter(|(slips, _)| *slips <= slips_allowed)
        .min_by_key(|(slips, _)| *slips)
        .map(|(_, candidate)| candidate)
}
