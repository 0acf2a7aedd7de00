//! The slash commands and their options. A name's English form is what Discord sends back.

use strum::VariantArray;

use crate::{
    coach::Course,
    command::{Leaderboard, Verb},
    solver::Level,
    words::{Language, Renderer, Text, Word, say, word},
};

pub(crate) const NIM: &str = "nim";
pub(crate) const ARENA: &str = "nim-arena";
pub(crate) const ADMIN: &str = "nim-admin";

pub(crate) struct Group {
    pub name: &'static str,
    pub about: Text,
    pub subcommands: Vec<Entry>,
}

/// A subcommand, or one of its options.
pub(crate) struct Entry {
    pub name: Text,
    pub about: Text,
    pub input: Input,
    pub is_required: bool,
}

pub(crate) enum Input {
    Subcommand(Vec<Entry>),
    Words,
    /// Words, with suggestions as they are typed.
    Suggested,
    Switch,
    Member,
    Number {
        least: u16,
    },
    /// Each label, and the English words that it stands for.
    Choice(Vec<(Text, String)>),
}

macro_rules! entry {
    ($name:ident, $about:ident, $input:expr) => {
        Entry::new(say!($name), say!($about), $input)
    };
}

impl Entry {
    fn new(name: Text, about: Text, input: Input) -> Self {
        Self { name, about, input, is_required: false }
    }

    fn of(verb: Verb, options: Vec<Self>) -> Self {
        Self::new(verb.word().into(), verb.summary(), Input::Subcommand(options))
    }

    fn required(self) -> Self {
        Self { is_required: true, ..self }
    }
}

pub(crate) fn groups() -> [Group; 3] {
    let is_elsewhere = |verb: &Verb| {
        verb.answers_an_offer()
            || matches!(verb, Verb::List | Verb::Arena | Verb::Join | Verb::Leave)
    };
    let verbs = Verb::VARIANTS.iter().filter(|verb| !is_elsewhere(verb));
    [
        Group {
            name: NIM,
            about: say!(about_nim),
            subcommands: verbs.map(|verb| Entry::of(*verb, options(*verb))).collect(),
        },
        Group { name: ARENA, about: say!(about_arenas), subcommands: arena() },
        Group { name: ADMIN, about: say!(about_admin), subcommands: admin() },
    ]
}

fn options(verb: Verb) -> Vec<Entry> {
    let whose = || entry!(name_member, about_whose, Input::Member);
    match verb {
        Verb::Play => vec![
            game(),
            entry!(name_level, about_level, levels()),
            entry!(name_side, about_side, sides()),
            entry!(name_private, about_private, Input::Switch),
        ],
        Verb::Challenge => vec![
            entry!(name_member, about_opponent, Input::Member),
            game(),
            entry!(name_side, about_side_or_coin, sides()),
            entry!(name_rated, about_rated, Input::Switch),
            entry!(name_no_hints, about_no_hints, Input::Switch),
            clock(),
        ],
        Verb::Take => vec![entry!(name_move, about_move, Input::Suggested).required()],
        Verb::Board | Verb::Record | Verb::Stats => vec![whose()],
        Verb::Games => vec![entry!(name_page, about_page, Input::Number { least: 1 })],
        Verb::Rules | Verb::Solve => vec![game()],
        Verb::Count => {
            let kinds = vec![
                (say!(choice_every_game), "all".into()),
                (say!(choice_best_play), "best".into()),
            ];
            vec![game(), entry!(name_list, about_list, Input::Choice(kinds))]
        }
        Verb::Keys => vec![game(), entry!(name_at, about_at, Input::Number { least: 0 })],
        Verb::Review => vec![whose(), entry!(name_record, about_record, Input::Words)],
        Verb::Help => vec![entry!(name_command, about_command, Input::Suggested)],
        Verb::Learn => {
            let courses =
                Course::all().iter().map(|course| (course.title.clone(), course.name.into()));
            vec![
                entry!(name_course, about_course, Input::Choice(courses.collect())),
                entry!(name_lesson, about_lesson, Input::Number { least: 1 }),
            ]
        }
        Verb::Puzzle => vec![entry!(name_rush, about_rush, Input::Switch)],
        Verb::Leaderboard => vec![entry!(
            name_ranking,
            about_ranking,
            one_of(Leaderboard::VARIANTS.iter().map(|it| it.word()))
        )],
        _ => Vec::new(),
    }
}

fn arena() -> Vec<Entry> {
    let terms = vec![game(), entry!(name_length, about_length, Input::Words), clock()];
    vec![
        Entry::new(say!(name_open), Verb::Arena.summary(), Input::Subcommand(terms)),
        entry!(name_start, about_start, Input::Subcommand(Vec::new())),
        entry!(name_end, about_end_arena, Input::Subcommand(Vec::new())),
        Entry::of(Verb::Join, Vec::new()),
        Entry::of(Verb::Leave, Vec::new()),
    ]
}

fn admin() -> Vec<Entry> {
    let scopes = || {
        Input::Choice(vec![
            (say!(choice_server), "server".into()),
            (say!(choice_channel), "channel".into()),
        ])
    };
    let languages = Language::all()
        .map(|it| (Renderer::plain(it).render(&say!(language_name)).into(), it.code().into()));
    let automatic = (say!(choice_automatic_language), "auto".into());
    let settings = vec![
        entry!(name_scope, about_scope, scopes()),
        entry!(name_enabled, about_enabled, Input::Switch),
        entry!(name_prefix, about_prefix, Input::Words),
        entry!(name_unaddressed, about_unaddressed, Input::Switch),
        entry!(name_hints, about_hints, Input::Switch),
        entry!(name_solving, about_solving, Input::Switch),
        game(),
        entry!(name_level, about_default_level, levels()),
        clock(),
        entry!(
            name_language,
            about_language,
            Input::Choice(languages.chain([automatic]).collect())
        ),
        entry!(name_reset, about_reset, Input::Switch),
    ];
    let end = vec![entry!(name_member, about_whose_game, Input::Member).required()];
    let assign = vec![
        game(),
        entry!(name_level, about_level, levels()),
        entry!(name_side, about_side_of_members, sides()),
    ];
    let report = vec![
        entry!(name_scope, about_report_scope, scopes()),
        entry!(name_days, about_days, Input::Number { least: 1 }),
        entry!(name_game, about_report_game, Input::Suggested),
    ];
    let reset = vec![entry!(name_member, about_whose_rating, Input::Member)];
    vec![
        entry!(name_settings, about_settings, Input::Subcommand(settings)),
        entry!(name_end, about_end_game, Input::Subcommand(end)),
        entry!(name_assign, about_assign, Input::Subcommand(assign)),
        entry!(name_report, about_report, Input::Subcommand(report)),
        entry!(name_reset_ratings, about_reset_ratings, Input::Subcommand(reset)),
    ]
}

fn game() -> Entry {
    entry!(name_game, about_game, Input::Suggested)
}

fn clock() -> Entry {
    entry!(name_clock, about_clock, Input::Words)
}

fn levels() -> Input {
    one_of(Level::VARIANTS.iter().map(|level| level.word()))
}

fn sides() -> Input {
    one_of([word::SIDE_FIRST, word::SIDE_SECOND])
}

fn one_of(words: impl IntoIterator<Item = Word>) -> Input {
    let english = Renderer::plain(Language::ENGLISH);
    Input::Choice(
        words.into_iter().map(|word| (word.into(), english.render(&word.into()))).collect(),
    )
}
