use crate::ids::MemberId;

/// Works whatever a server's prefix is, so that nobody can be locked out.
const FULL_NAME: &str = "!nimbot";

/// What follows the first word, if that word is the prefix, or a mention of the bot or of its role.
///
/// Every message in every channel comes through here, so it allocates nothing.
pub(crate) fn addressed_part<'a>(
    text: &'a str,
    prefix: &str,
    me: MemberId,
    is_my_role: impl Fn(u64) -> bool,
) -> Option<&'a str> {
    // A command copied from one of the bot's messages may keep its backticks.
    let text = text.trim_start_matches(|sign: char| sign.is_whitespace() || sign == '`');
    let after_word = |word: &str| {
        // Phones put a space after a sign.
        let (word, text) = match (word.strip_prefix('!'), text.strip_prefix(['!', '！'])) {
            (Some(name), Some(text)) if !name.is_empty() => (name, text.trim_start_matches(' ')),
            _ => (word, text),
        };
        let (first, rest) = text.split_at_checked(word.len())?;
        let ends = |sign: char| sign.is_whitespace() || "`,:.!?".contains(sign);
        if first.eq_ignore_ascii_case(word) && rest.chars().next().is_none_or(ends) {
            Some(rest)
        } else {
            None
        }
    };
    let rest = match split_mention(text) {
        Some((mentioned, rest)) => (mentioned == me).then_some(rest),
        None if let Some((role, rest)) = text.strip_prefix("<@&").and_then(split_id) => {
            is_my_role(role).then_some(rest)
        }
        None => after_word(prefix).or_else(|| after_word(FULL_NAME)),
    };
    rest.map(|rest| rest.trim_start_matches([',', ':']))
}

/// Reads a member's mention from the front of `text`, and returns the rest.
pub(super) fn split_mention(text: &str) -> Option<(MemberId, &str)> {
    let inside = text.strip_prefix("<@")?;
    split_id(inside.strip_prefix('!').unwrap_or(inside)).map(|(id, rest)| (MemberId(id), rest))
}

fn split_id(inside: &str) -> Option<(u64, &str)> {
    let (digits, rest) = inside.split_at(inside.find(|sign: char| !sign.is_ascii_digit())?);
    let id = digits.parse::<i64>().ok().filter(|id| *id > 0)?;
    Some((id.cast_unsigned(), rest.strip_prefix('>')?))
}
