use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::{ast::Entry, parser::parse};

use super::{catalogue::LOCALES, *};
use crate::{ids::MemberId, time::Timestamp};

/// Each message's id, and its arguments.
fn messages(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let resource = parse(source).unwrap_or_else(|(_, errors)| {
        panic!("bad Fluent: {}", &source[errors[0].slice.clone().unwrap()])
    });
    let mut found = BTreeMap::new();
    for entry in resource.body {
        if let Entry::Message(message) = entry {
            let arguments = arguments::of(&message.value.unwrap());
            assert!(
                found.insert(message.id.name, arguments).is_none(),
                "{} twice",
                message.id.name
            );
        }
    }
    found
}

/// Each message in its default variant, with the names of its arguments in their places.
pub fn written_messages(language: Language) -> BTreeMap<&'static str, String> {
    let (_, source) = LOCALES.iter().find(|(code, _)| *code == language.code()).unwrap();
    let written = |id| {
        let mut text = String::new();
        if language.write(id, None, true, &mut text) { Some((id, text)) } else { None }
    };
    messages(source).into_keys().filter_map(written).collect()
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    let english = messages(LOCALES[0].1);
    for (code, source) in LOCALES {
        let own = messages(source);
        let ids: BTreeSet<_> = english.keys().chain(own.keys()).collect();
        let differing: Vec<_> =
            ids.into_iter().filter(|id| english.get(**id) != own.get(**id)).collect();
        assert!(differing.is_empty(), "{code}: {differing:?}");
    }
}

#[test]
fn every_language_loads_and_is_found_by_its_codes() {
    for language in Language::all() {
        assert_eq!(language.code().to_uppercase().parse(), Ok(language));
        assert_eq!(Language::on_discord(&language.discord_locales()[0]), Some(language));
        let list = Renderer::plain(language).render(&Text::one_of([1, 2, 3]));
        assert!(list.starts_with("1, 2 ") && list.ends_with(" 3"), "{list}");
    }
    assert_eq!(Language::on_discord("tlh"), None);
}

#[test]
fn one_text_serves_discord_and_a_terminal() {
    let deadline = Timestamp(90_000);
    let text = Text::lines([
        Text::spaced([Text::from(MemberId(7)).bold(), Text::Nothing, Text::Quantity(53_288_020)]),
        Grid::new(&[Align::Left(0), Align::Right(1)], [["a", "1"], ["bcd", "23"]]).into(),
        Text::percent(0.049_46, 2),
        Text::Countdown(deadline).until(deadline),
    ]);
    let shown = |markup, now| Renderer { language: Language::ENGLISH, markup, now }.render(&text);
    assert_eq!(
        shown(Markup::Discord, Timestamp(0)),
        "**<@7>** 53,288,020\n```\na    1\nbcd 23\n```\n4.95%\n<t:90:R>"
    );
    let named = Markup::Plain(&|_| Some("@ann".to_owned()));
    assert_eq!(
        shown(named, Timestamp(0)),
        "@ann 53,288,020\na    1\nbcd 23\n4.95%\nin 1 minute 30 seconds"
    );
    assert!(shown(named, deadline).ends_with('%'), "a deadline that has passed is left out");
}

#[test]
fn a_name_stays_text() {
    let discord =
        Renderer { language: Language::ENGLISH, markup: Markup::Discord, now: Timestamp(0) };
    for (name, shown) in [
        ("Zoë O'Neil", r"Zoë O\'Neil"),
        ("||x|| @everyone", r"\|\|x\|\| \@everyone"),
        ("<@7> `a`", r"\<\@7\> \`a\`"),
        ("https://a.b", r"https\:\/\/a\.b"),
        ("a\n# b\u{202e}\u{1b}", r"a\# b"),
        ("********************************", &(r"\*".repeat(19) + "…")),
        ("Maximilian von Schneider-Meyer", r"Maximilian von Schneider\-Meyer"),
    ] {
        assert_eq!(discord.render(&Text::Name(name.into())), shown);
    }
}

#[test]
fn keyboards_and_emoji_change_no_token() {
    for untidy in [
        "ＴＡＫＥ　２。",
        "take 2…",
        "táke 2\u{fe0f}\u{20e3}",
        "🎉take 2 👍🏽",
        "take 2 <:nim:123>",
        "¡take 2!",
    ] {
        assert_eq!(tokens(untidy), tokens("take 2"), "{untidy}");
    }
}
