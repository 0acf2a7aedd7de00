use crate::ids::MemberId;

/// Works whatever a server's prefix is, so that nobody can be locked out.
const FULL_NAME: &str = "!nimbot";

/// What follows the first word, if that word is the prefix or the bot's mention.
///
/// Every message in every channel comes through here, so it allocates nothing.
pub(crate) fn addressed_part<'a>(text: &'a str, prefix: &str, me: MemberId) -> Option<&'a str> {
    // A command copied from one of the bot's messages may keep its backticks.
    let text = text.trim_start_matches(|sign: char| sign.is_whitespace() || sign == '`');
    let after_word = |word: &str| {
        let (first, rest) = text.split_at_checked(word.len())?;
        let ends = |sign: char| sign.is_whitespace() || "`,:.!?".contains(sign);
        (first.eq_ignore_ascii_case(word) && rest.chars().next().is_none_or(ends)).then_some(rest)
    };
    let rest = match split_mention(text) {
        Some((mentioned, rest)) => (mentioned == me).then_some(rest),
        None => after_word(prefix).or_else(|| after_word(FULL_NAME)),
    };
    rest.map(|rest| rest.trim_start_matches([',', ':']))
}

/// Reads a member's mention from the front of `text`, and returns the rest.
pub(super) fn split_mention(text: &str) -> Option<(MemberId, &str)> {
    let inside = text.strip_prefix("<@")?;
    let inside = inside.strip_prefix('!').unwrap_or(inside);
    let (digits, rest) = inside.split_at(inside.find(|sign: char| !sign.is_ascii_digit())?);
    let id = digits.parse::<i64>().ok().filter(|id| *id > 0)?;
    Some((MemberId(id.cast_unsigned()), rest.strip_prefix('>')?))
}
