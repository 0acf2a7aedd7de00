//! Help: its topics, each topic's commands, and each command's own.

use strum::VariantArray;

use super::{Control, Reader, Reply, Speech, Tone};
use crate::{
    chat::Medium,
    command::{Action, SlashForm, Topic, Verb},
    words::{Text, say},
};

pub(super) fn usage(verb: Verb, reader: &Reader) -> Text {
    let declared = verb.declaration();
    let examples = declared.examples.iter().map(|words| reader.example(verb, words));
    match (verb, &declared.slash) {
        (_, SlashForm::Button) => reader.answer(verb),
        (Verb::Referee, _) if reader.can_type() => {
            reader.example(verb, Text::spaced([say!(example_member), say!(example_member)]))
        }
        (Verb::Referee, _) => reader.command(verb),
        (Verb::Take, _) => Text::one_of(
            [say!(typed_take, amount = 5), say!(typed_take_in_row, row = 1, amount = 2)]
                .map(|it| reader.spelled_move(it)),
        ),
        _ => Text::one_of(examples.chain(declared.member_option().map(|_| reader.naming(verb)))),
    }
}

pub(super) fn overview(reader: &Reader) -> Reply {
    let is_in_a_server = reader.place.server.is_some() && reader.medium == Medium::Discord;
    let topics =
        Topic::VARIANTS.iter().copied().filter(|topic| is_in_a_server || *topic != Topic::Managing);
    if !reader.has_buttons() {
        let line = |topic| {
            Text::joined(
                ": ",
                [named(topic).1, Text::joined(", ", verbs(topic, reader).map(Verb::word))],
            )
        };
        return Reply::of(topics.map(line).chain([say!(help_in_terminal), more(reader)]));
    }
    let button = |topic| {
        let (emoji, name) = named(topic);
        Control::new(Tone::Quiet, name, Action::HelpOn(topic)).with_emoji(reader.icon(emoji))
    };
    Reply::of([say!(help_lead).bold(), more(reader).small()]).with_rows_of(2, topics.map(button))
}

pub(super) fn topic(topic: Topic, reader: &Reader) -> Reply {
    let line =
        |verb: Verb| Text::joined(": ", [verb.word().bold(), verb.declaration().summary.clone()]);
    let how = match reader.speech {
        _ if topic == Topic::Managing => Text::Nothing,
        Speech::Bare => Text::Nothing,
        Speech::Slash => say!(help_after_slash_or_mention),
        Speech::Taps => say!(help_after_slash),
        Speech::Prefixed => {
            let bare = reader.house.unaddressed && topic == Topic::Playing;
            say!(help_after_prefix, prefix = Text::of(&reader.house.prefix).code(), bare)
        }
    };
    let (emoji, name) = named(topic);
    let lines = [
        reader.adorned(emoji, name).heading(),
        Text::lines(verbs(topic, reader).map(line)),
        how.small(),
    ];
    Reply::of(lines).with_buttons([Control::new(Tone::Quiet, say!(button_back), Action::Help)])
}

pub(super) fn command(verb: Verb, reader: &Reader) -> Reply {
    let declared = verb.declaration();
    // A command that cannot be typed has no examples to show its options.
    let options = if declared.word.is_none() { &declared.options[..] } else { &[] };
    let options = options
        .iter()
        .map(|option| Text::joined(": ", [option.name.clone().bold(), option.about.clone()]));
    Reply::of([
        say!(help_heading, verb = verb.word(), summary = &declared.summary),
        declared.word.map(|_| say!(help_usage, examples = usage(verb, reader))).into(),
        Text::lines(options).small(),
        declared.details.clone(),
    ])
}

fn more(reader: &Reader) -> Text {
    say!(help_more, help = reader.example(Verb::Help, Verb::Challenge.word()))
}

/// Those of a topic's commands that work where the reader is.
fn verbs(topic: Topic, reader: &Reader) -> impl Iterator<Item = Verb> {
    let works = |verb: &Verb| match verb {
        Verb::Arena
        | Verb::Join
        | Verb::Leave
        | Verb::StartArena
        | Verb::EndArena
        | Verb::Kick
        | Verb::Ask => reader.can_post(),
        Verb::Leaderboard => reader.place.server.is_some(),
        Verb::Accept | Verb::Decline | Verb::Cancel => !reader.has_buttons(),
        _ => true,
    };
    Verb::VARIANTS.iter().copied().filter(move |verb| verb.topic() == topic).filter(works)
}

fn named(topic: Topic) -> (&'static str, Text) {
    match topic {
        Topic::Starting => ("🎲", say!(topic_starting)),
        Topic::Playing => ("👆", say!(topic_playing)),
        Topic::Friends => ("⚔️", say!(topic_friends)),
        Topic::Learning => ("🎓", say!(topic_learning)),
        Topic::Exploring => ("🔍", say!(topic_exploring)),
        Topic::Results => ("📊", say!(topic_results)),
        Topic::Managing => ("🔧", say!(topic_managing)),
    }
}
