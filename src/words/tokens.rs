//! Splits typed text into tokens, evening out the ways that keyboards and people differ.

use std::fmt;

use itertools::Itertools;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::{Text, say};

/// As [`plain`] leaves them. They say as little as an emoji, though some have a digit.
const EMOTICONS: [&str; 14] =
    ["<3", "</3", ":3", ";3", "=3", "8)", "8-)", ":)", ":-)", ";)", ":d", ":p", "xd", "^^"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Token {
    /// Letters, in lower case and without accents.
    Word(String),
    /// Saturates, far above every limit.
    Number(u16),
    /// A number with a decimal point, in hundredths. `None` if it has more places.
    Fraction(Option<u32>),
    /// The sign of a negative number, where any other dash is a mark.
    Minus,
    Mark(char),
}

impl Token {
    pub fn word(&self) -> Option<&str> {
        match self {
            Self::Word(word) => Some(word),
            _ => None,
        }
    }

    /// Safe to quote back: short, and with nothing that pings, formats or drives a terminal.
    pub fn quoted(&self) -> Text {
        match self {
            Self::Word(word) => format!("{word:.24}").into(),
            Self::Number(u16::MAX) => say!(quoted_huge_number),
            Self::Fraction(_) => say!(quoted_fraction),
            Self::Mark(mark) if !",-:;.!?/+=()".contains(*mark) => say!(quoted_symbol),
            Self::Number(_) | Self::Minus | Self::Mark(_) => Text::of(self),
        }
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Word(word) => word.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Fraction(_) => f.write_str("0.5"),
            Self::Minus => f.write_str("-"),
            Self::Mark(mark) => mark.fmt(f),
        }
    }
}

pub(crate) fn tokens(text: &str) -> Vec<Token> {
    let plain = plain(text);
    let plain = plain.split(' ').filter(|word| !EMOTICONS.contains(word)).join(" ");
    let mut rest = plain.trim_end_matches(['.', '!', ' ']);
    let mut found = Vec::new();
    let mut follows_space = true;
    let mut word_follows_space = true;
    while let Some(first) = rest.chars().next() {
        if first.is_ascii_digit() {
            found.push(number(&mut rest));
            // In `c3 h2`, the `h` is a column.
            let is_last =
                !follows_space && !word_follows_space && !rest.starts_with(char::is_alphabetic);
            if is_last {
                found.extend(unit_left_out(&found));
            }
        } else if first.is_alphabetic() {
            word_follows_space = follows_space;
            found.push(Token::Word(split_while(&mut rest, char::is_alphabetic).to_owned()));
        } else {
            rest = &rest[first.len_utf8()..];
            let before_digit = rest.starts_with(|next: char| next.is_ascii_digit());
            found.extend(match (first, found.last()) {
                (' ', _) => None,
                ('-', Some(Token::Number(_))) => Some(Token::Mark('-')),
                ('-', _) if follows_space && before_digit => Some(Token::Minus),
                ('-', Some(Token::Word(_)))
                    if !follows_space && rest.starts_with(char::is_alphabetic) =>
                {
                    None
                }
                _ => Some(Token::Mark(first)),
            });
        }
        follows_space = first == ' ';
    }
    found
}

/// Whether text asks or denies by a sign that [`tokens`] leaves out.
pub(crate) fn is_doubting(text: &str) -> bool {
    has_any("¿❓❔⁉🤔🤨🧐😕🫤🤷", text) || is_denying(text)
}

pub(crate) fn is_denying(text: &str) -> bool {
    has_any("❌❎✖🚫⛔🛑🙅👎", text)
}

fn has_any(signs: &str, text: &str) -> bool {
    !text.is_ascii() && text.contains(|sign| signs.contains(sign))
}

/// The seconds of `1m30` and the minutes of `1h30`. Only here is it known that no space came between.
fn unit_left_out(so_far: &[Token]) -> Option<Token> {
    let [.., Token::Number(_), Token::Word(unit), Token::Number(_)] = so_far else { return None };
    match unit.as_str() {
        "m" | "min" | "mn" => Some(Token::Word("s".into())),
        "h" => Some(Token::Word("m".into())),
        _ => None,
    }
}

/// Lower case, without accents, markup, quotes or emoji, and with one kind of each sign.
fn plain(text: &str) -> String {
    let times_sign = text.matches('*').count() == 1;
    let text = without_server_emoji(text);
    let narrow = text.nfd().map(|sign| match sign {
        '！'..='～' => char::from_u32(sign as u32 - '！' as u32 + '!' as u32).unwrap_or(sign),
        _ => sign,
    });
    let mut plain = String::with_capacity(text.len());
    for sign in narrow.flat_map(char::to_lowercase) {
        match sign {
            'a'..='z' | '0'..='9' => plain.push(sign),
            'ß' => plain += "ss",
            'œ' => plain += "oe",
            'ª' => plain += "a",
            'º' | '°' => plain += "o",
            '🔟' => plain += "10",
            '×' => plain += "x",
            '*' if times_sign => plain += "x",
            '\u{2010}'..='\u{2015}' | '−' => plain += "-",
            '。' | '…' => plain += ". ",
            '、' => plain += ",",
            '\'' | '’' | '‘' | '´' | '\u{200b}'..='\u{200f}' | '\u{feff}' => {}
            '⁉' | '*' | '_' | '`' | '"' | '“' | '”' | '„' | '«' | '»' | '¿' | '¡' => {
                plain += " ";
            }
            '\u{2600}'..='\u{27bf}' | '\u{2b00}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}' => {
                plain += " ";
            }
            _ if sign.is_whitespace() => plain += " ",
            // This also leaves the digit of a keycap emoji.
            _ if is_combining_mark(sign) => {}
            _ => plain.push(sign),
        }
    }
    plain
}

/// A server's own emoji arrive as `<:name:id>`, or `<a:name:id>` if they move.
fn without_server_emoji(text: &str) -> String {
    let mut pieces = text.split('<');
    let mut kept = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let is_emoji = |tag: &str| matches!(tag.split(':').collect_tuple(), Some(("" | "a", _, _)));
        match piece.split_once('>') {
            Some((tag, rest)) if is_emoji(tag) => kept.extend([" ", rest]),
            _ => kept.extend(["<", piece]),
        }
    }
    kept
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
        *rest = decimals;
        let places = format!("{:0<2}", split_while(rest, is_digit).trim_end_matches('0'));
        let hundredths = if places.len() == 2 { places.parse::<u32>().ok() } else { None };
        return Token::Fraction(hundredths.map(|part| u32::from(value) * 100 + part));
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
        .filter(|(slips, _)| (1..=slips_allowed).contains(slips))
        .min_by_key(|(slips, _)| *slips)
        .map(|(_, candidate)| candidate)
}

/// Stricter, for ordinary chat: `tkae` and `tak` are slips for `take`, while `make` is a word.
pub(crate) fn is_slip_for(word: &str, known: &str) -> bool {
    word.len() > 2
        && known.len() > 2
        && word.len().abs_diff(known.len()) <= 1
        && (word.chars().next() == known.chars().next()
            || word.chars().sorted().eq(known.chars().sorted()))
        && strsim::osa_distance(word, known) == 1
}

/// Whether a longer word is the known one with a slip, or with another ending.
pub(crate) fn is_form_of(word: &str, known: &str) -> bool {
    const SHORTEST_STEM: usize = 5;
    const LONGEST_ENDING: usize = 3;
    let stem = word.chars().zip(known.chars()).take_while(|(one, other)| one == other).count();
    let has_stem = stem >= SHORTEST_STEM && word.len().max(known.len()) <= stem + LONGEST_ENDING;
    has_stem || (word.len().min(known.len()) >= SHORTEST_STEM && is_slip_for(word, known))
}
