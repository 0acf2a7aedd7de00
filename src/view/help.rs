//! The list of commands, and each one's help.

use super::{Audience, Reader, Reply, Speech};
use crate::{
    chat::Medium,
    command::Verb,
    words::{Text, say, word},
};

/// Words that may follow a verb, and anything else worth knowing.
fn details(verb: Verb) -> (Vec<Text>, Text) {
    let plain = |examples: &[Text]| (examples.to_vec(), Text::Nothing);
    match verb {
        Verb::Play => {
            (vec![Text::Nothing, say!(example_play), say!(example_own_game)], say!(help_play))
        }
        Verb::Challenge => {
            (vec![say!(example_challenge), word::RATED.into()], say!(help_challenge))
        }
        Verb::Arena => (vec![say!(example_arena)], say!(help_arena)),
        Verb::Keys => (vec!["31".into(), say!(example_keys)], say!(help_keys)),
        Verb::Rules => plain(&[Text::Nothing, "marienbad".into()]),
        Verb::Help => plain(&[Text::Nothing, Verb::Challenge.word().into()]),
        Verb::Solve => plain(&["31".into(), say!(example_position), say!(example_own_game)]),
        Verb::Count => plain(&["13".into()]),
        Verb::List => plain(&["13".into(), Text::spaced(["13".into(), Text::from(word::BEST)])]),
        Verb::Review => plain(&[Text::Nothing, say!(example_position)]),
        Verb::Learn => (vec![Text::Nothing, "13".into()], say!(help_learn)),
        Verb::Puzzle => (vec![Text::Nothing, word::RUSH.into()], say!(help_puzzle)),
        Verb::Leaderboard => plain(&[Text::Nothing, word::VERB_DAILY.into(), word::RUSH.into()]),
        Verb::Forget => plain(&[word::ME.into()]),
        Verb::Take => (Vec::new(), say!(help_take)),
        _ => plain(&[Text::Nothing]),
    }
}

pub(super) fn usage(verb: Verb, reader: &Reader) -> Text {
    let can_name =
        matches!(verb, Verb::Challenge | Verb::Board | Verb::Record | Verb::Stats | Verb::Review);
    let examples = details(verb).0.into_iter().map(|words| reader.example(verb, words));
    match verb {
        _ if verb.answers_an_offer() => reader.answer(verb),
        Verb::Take => Text::one_of(
            [say!(typed_take, amount = 5), say!(typed_take_in_row, row = 1, amount = 2)]
                .map(|it| reader.spelled_move(it)),
        ),
        _ => Text::one_of(examples.chain(can_name.then(|| reader.naming(verb)))),
    }
}

pub(super) fn help(topic: Option<Verb>, reader: &Reader) -> Reply {
    if let Some(verb) = topic {
        let heading = say!(help_heading, verb = verb.word(), summary = verb.summary());
        return Reply::of(
            Audience::Asker,
            [heading, say!(help_usage, examples = usage(verb, reader)), details(verb).1],
        );
    }
    let prefix = Text::of(&reader.house.prefix).code();
    let lead = match (reader.speech, reader.medium) {
        (_, Medium::Terminal) => say!(help_in_terminal),
        (Speech::Bare, _) => Text::Nothing,
        (Speech::Slash, _) => say!(help_after_slash_or_mention),
        (Speech::Taps, _) => say!(help_after_slash),
        (Speech::Prefixed, _) => say!(help_after_prefix, prefix, bare = reader.house.unaddressed),
    };
    let is_in_a_server = reader.place.server.is_some() && reader.medium == Medium::Discord;
    let more = say!(help_more, help = reader.example(Verb::Help, Verb::Challenge.word()));
    let end = [lead, Text::spaced([more, is_in_a_server.then(|| say!(help_for_admins)).into()])];
    Reply::of(Audience::Asker, groups(reader).into_iter().chain(end))
}

fn groups(reader: &Reader) -> [Text; 5] {
    let bare = |verb: Verb| Text::from(verb.word());
    let with = |verb, words: Text| Text::spaced([bare(verb), words]);
    let list = |commands: &[Text]| {
        Text::joined(
            ", ",
            commands.iter().filter(|it| **it != Text::Nothing).cloned().map(Text::code),
        )
    };
    let in_a_server = |verb| reader.place.server.map(|_| bare(verb)).into();
    let play =
        if reader.speech == Speech::Taps { Text::Nothing } else { say!(typed_take, amount = 5) };
    let in_a_game =
        [Verb::Hint, Verb::Why, Verb::Undo, Verb::Board, Verb::Rules, Verb::Record, Verb::Resign]
            .map(bare);
    let start = [
        bare(Verb::Play),
        with(Verb::Play, say!(example_play)),
        with(Verb::Challenge, say!(example_member)),
        in_a_server(Verb::Arena),
        bare(Verb::Games),
    ];
    let learn = [
        bare(Verb::Learn),
        bare(Verb::Puzzle),
        bare(Verb::Daily),
        with(Verb::Solve, "31".into()),
        with(Verb::Keys, "31".into()),
        with(Verb::Count, "13".into()),
    ];
    [
        say!(help_group_start, commands = list(&start)),
        say!(help_group_playing, commands = list(&[&[play][..], &in_a_game].concat())),
        say!(
            help_group_afterwards,
            commands = list(&[Verb::Rematch, Verb::Review, Verb::Retry].map(bare))
        ),
        say!(help_group_learn, commands = list(&learn)),
        say!(
            help_group_you,
            commands = list(&[
                bare(Verb::Stats),
                in_a_server(Verb::Leaderboard),
                with(Verb::Forget, word::ME.into())
            ])
        ),
    ]
}
