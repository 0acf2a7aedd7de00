//! The list of commands, and each one's help.

use super::{Reader, Reply, Speech};
use crate::{
    chat::Medium,
    command::{SlashForm, Verb},
    words::{Text, say, word},
};

pub(super) fn usage(verb: Verb, reader: &Reader) -> Text {
    let declared = verb.declaration();
    let examples = declared.examples.iter().map(|words| reader.example(verb, words));
    match (verb, &declared.slash) {
        (_, SlashForm::Button) => reader.answer(verb),
        (Verb::Take, _) => Text::one_of(
            [say!(typed_take, amount = 5), say!(typed_take_in_row, row = 1, amount = 2)]
                .map(|it| reader.spelled_move(it)),
        ),
        _ => Text::one_of(examples.chain(declared.member_option().map(|_| reader.naming(verb)))),
    }
}

pub(super) fn help(topic: Option<Verb>, reader: &Reader) -> Reply {
    if let Some(verb) = topic {
        let declared = verb.declaration();
        let heading = say!(help_heading, verb = verb.word(), summary = &declared.summary);
        return Reply::of([
            heading,
            say!(help_usage, examples = usage(verb, reader)),
            declared.details.clone(),
        ]);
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
    Reply::of(groups(reader).into_iter().chain(end))
}

fn groups(reader: &Reader) -> [Text; 5] {
    let bare = Verb::word;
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
        reader.can_post().then(|| bare(Verb::Arena)).into(),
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
