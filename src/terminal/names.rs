//! Members in a terminal, who have names where Discord has ids.

use std::collections::HashMap;

use crate::{command::Parser, ids::MemberId};

pub(crate) const BOT: MemberId = MemberId(1);
const PLAYER: MemberId = MemberId(2);
const LONGEST_NAME: usize = 32;

pub(crate) struct Speakers {
    /// As first written, in the order of their ids.
    written: Vec<String>,
    by_lower_case: HashMap<String, MemberId>,
}

impl Default for Speakers {
    fn default() -> Self {
        let mut names = Self { written: Vec::new(), by_lower_case: HashMap::new() };
        assert_eq!(["nimbot", "player"].map(|name| names.id(name)), [BOT, PLAYER]);
        names
    }
}

impl Speakers {
    /// Who speaks in `ann: challenge @bob`, and their words with mentions as Discord writes them.
    pub fn read(&mut self, line: &str, parser: Parser) -> (MemberId, String) {
        let line = line.trim_start_matches(|sign: char| sign.is_whitespace() || sign == '\u{feff}');
        let (speaker, words) = match split_name(line) {
            Some((name, rest))
                if !parser.begins_a_command(name)
                    && let Some(words) = rest.trim_start().strip_prefix(':') =>
            {
                (self.id(name), words)
            }
            _ => (PLAYER, line),
        };
        let mut pieces = words.split('@');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            match split_name(piece) {
                Some((name, rest)) => text += &format!("<@{}>{rest}", self.id(name).0),
                // The space keeps a typed `<@7>` from naming anybody.
                None => text.extend(["@ ", piece]),
            }
        }
        (if speaker == BOT { PLAYER } else { speaker }, text)
    }

    pub fn of(&self, member: MemberId) -> String {
        let name =
            usize::try_from(member.0).ok().and_then(|id| self.written.get(id.checked_sub(1)?));
        format!("@{}", name.map_or("somebody", String::as_str))
    }

    pub fn id(&mut self, name: &str) -> MemberId {
        *self.by_lower_case.entry(name.to_lowercase()).or_insert_with(|| {
            self.written.push(name.to_owned());
            MemberId(self.written.len() as u64)
        })
    }
}

/// A name starts with a letter, and has nothing in it that a terminal would obey.
fn split_name(text: &str) -> Option<(&str, &str)> {
    let end = text.find(|sign: char| !sign.is_alphanumeric() && !"_-".contains(sign));
    let (name, rest) = text.split_at(end.unwrap_or(text.len()));
    if name.starts_with(char::is_alphabetic) && name.chars().count() <= LONGEST_NAME {
        Some((name, rest))
    } else {
        None
    }
}
