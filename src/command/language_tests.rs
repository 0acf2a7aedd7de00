//! What is typed in each language, held against `tests/languages` and against English.

use std::{collections::BTreeMap, fs, path::Path};

use itertools::Itertools;

use super::*;
use crate::{
    coach::Course,
    games::{MoveError, Overheard},
    ids::MemberId,
    rules::{GameChoice, Presets, samples::record},
    settings::Settings,
    words::{Language, Renderer, Text, tests::written_messages},
};

fn parser(presets: &Presets, language: Language) -> Parser<'_> {
    Parser { bots: &Bots { me: MemberId(9), mentioned: &[] }, presets, language }
}

/// What comes of a player typing this on their turn, without addressing the bot.
fn heard(parser: Parser, game: &str, text: &str) -> String {
    let game = record(game);
    match parser.overheard(text) {
        Some(Command::Take(Attempt::Typed(take), _))
            if take.overheard(&game, true) != Overheard::Chat =>
        {
            match take.fit(game.position()) {
                Ok(made) => made.to_string(),
                Err(MoveError::DidYouMean(offered)) => format!("{offered}?"),
                Err(_) => "refused".to_owned(),
            }
        }
        Some(Command::Take(..)) | None => "chat".to_owned(),
        Some(other) => other.name().to_owned(),
    }
}

/// What some words mean as a command, as a verb's words or as a game's detail, if anything.
fn meaning(parser: Parser, lead: &str, words: &str) -> Option<String> {
    let command = match parser.addressed(&format!("{lead} {words}")) {
        Command::Take(_, Some(outside_a_game)) => *outside_a_game,
        command => command,
    };
    match command {
        Command::Unclear(_)
        | Command::Welcome
        | Command::NotUnderstood
        | Command::Tentative(_)
        | Command::Unsure(_) => None,
        Command::Take(take, _) => {
            let games = ["31", "13", "3 4 5", "wythoff 9 14", "kayles 12", "chomp 4x7"];
            let on =
                |game: &str| take.fit(game.parse::<crate::rules::Record>().ok()?.position()).ok();
            Some(format!("{:?}", games.map(on)))
        }
        command => Some(format!("{command:?}")),
    }
}

/// What a sentence asks for, and whether that is only offered.
fn requested(parser: Parser, text: &str) -> String {
    let command = match parser.addressed(&text.replace("@bob", "<@5>")) {
        Command::Take(_, Some(outside_a_game)) => *outside_a_game,
        command => command,
    };
    match command {
        Command::Tentative(meant) | Command::Unsure(meant) => format!("{meant:?}"),
        command => format!("{command:?}"),
    }
}

#[test]
fn a_request_that_changes_a_game_is_sure_only_when_every_word_has_its_place() {
    let presets = Settings::with("").presets;
    let read = |text| parser(&presets, Language::ENGLISH).addressed(text);
    assert_eq!(read("can i take that back?"), Command::Undo);
    assert_eq!(read("give me a hint"), Command::Hint);
    assert_eq!(read("maybe take that back or something"), Command::Unsure(Command::Undo.into()));
    for text in
        ["i won't take that back", "no hint for me", "never give up", "good game", "you are losing"]
    {
        assert_eq!(read(text), Command::NotUnderstood, "{text}");
    }
    assert!(matches!(read("play me at nim"), Command::Tentative(_)));
    assert!(matches!(read("i always play nim on mondays"), Command::Unsure(_)));
    assert_eq!(read("give me a hint 🚫"), Command::NotUnderstood);
    assert!(matches!(read("play 13 eazy"), Command::Unclear(_)));
}

#[test]
fn talk_that_only_suggests_a_request_changes_nothing() {
    let presets = Settings::with("").presets;
    let talk = [
        (
            "en",
            "you made a mistake|I meant to do that|is that the wrong card?|good move|is that a hint?",
        ),
        ("en", "is <@5> in a game?|<@5> is a friend|does <@5> play chomp?|I have a problem"),
        ("en", "let's play at 11|can we play in 15|can we play 13 in 20?|this is not too easy"),
        ("de", "hast du dich vertippt?|ist das ein falscher Zug?|guter Zug"),
        ("es", "uy|voy a regresar"),
        ("fr", "bon coup|j'ai une idée"),
        ("pt-BR", "opa, olá|eu errei?"),
    ];
    for (code, texts) in talk {
        let language = Language::all().find(|language| language.to_string() == code).unwrap();
        for text in texts.split('|') {
            let read = match parser(&presets, language).addressed(text) {
                Command::Take(_, Some(outside_a_game)) => *outside_a_game,
                command => command,
            };
            assert!(
                matches!(read, Command::Unsure(_) | Command::NotUnderstood),
                "{text}: {read:?}"
            );
        }
    }
}

#[test]
fn each_language_hears_its_own_moves_and_leaves_its_chat_alone() {
    let presets = Settings::with("").presets;
    let mut wrong = Vec::new();
    for language in Language::all() {
        let path =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/languages/{language}.tsv"));
        let table = fs::read_to_string(path).unwrap();
        let own = parser(&presets, language);
        for line in table.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            let (game, expected, texts) = line.split('\t').collect_tuple().expect(line);
            for text in texts.split('|') {
                let (found, expected) = match game {
                    "command" => (
                        meaning(own, "", text).unwrap_or_default(),
                        meaning(parser(&presets, Language::ENGLISH), "", expected).expect(line),
                    ),
                    "request" => (
                        requested(own, text),
                        requested(parser(&presets, Language::ENGLISH), expected),
                    ),
                    game => (heard(own, game, text), expected.to_owned()),
                };
                if found != expected {
                    wrong.push(format!("{language}, {game}: {text:?} gives {found:.80}"));
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn english_works_in_every_language_and_no_verb_hides_another() {
    let presets = Settings::with("").presets;
    for (language, (word, verb)) in Language::all().cartesian_product(Verb::typed()) {
        let own = parser(&presets, language);
        let english = parser(&presets, Language::ENGLISH);
        for spelling in [Renderer::plain(language).render(&word.into()), verb.to_string()] {
            assert_eq!(
                own.addressed(&spelling),
                english.addressed(&verb.to_string()),
                "{language}: {spelling}"
            );
            assert_eq!(
                own.addressed(&format!("help {spelling}")),
                Command::Help(Some(verb)),
                "{language}"
            );
        }
    }
}

#[test]
fn help_knows_an_admins_commands_by_their_slash_names() {
    let presets = Settings::with("").presets;
    let help = |language, name: &str| parser(&presets, language).addressed(&format!("help {name}"));
    for (language, &verb) in
        Language::all().cartesian_product(<Verb as strum::VariantArray>::VARIANTS)
    {
        assert_eq!(help(language, &verb.to_string()), Command::Help(Some(verb)), "{language}");
        let shown = Renderer::plain(language).render(&verb.word());
        assert_eq!(help(language, &shown), Command::Help(Some(verb)), "{language}: {shown}");
    }
    assert_eq!(help(Language::ENGLISH, "arena start"), Command::Help(Some(Verb::StartArena)));
    assert_eq!(help(Language::ENGLISH, "reset ratings"), Command::Help(Some(Verb::ResetRatings)));
}

/// What a message has in backticks, or all of it if it is an example.
fn examples(language: Language) -> BTreeMap<&'static str, Vec<String>> {
    let of = |(id, text): (&'static str, String)| {
        if id.starts_with("example-") {
            (id, vec![text])
        } else {
            (id, text.split('`').skip(1).step_by(2).map(str::to_owned).collect())
        }
    };
    written_messages(language).into_iter().map(of).collect()
}

#[test]
fn every_example_can_be_typed_back_and_means_what_the_english_one_does() {
    const LEADS: [&str; 8] = [
        "challenge clock",
        "",
        "play",
        "challenge",
        "keys",
        "arena",
        "play 13",
        "play cards 1-5 to 37",
    ];
    let presets = Settings::with("").presets;
    let english = examples(Language::ENGLISH);
    let mut wrong = Vec::new();
    for language in Language::all() {
        for (id, own) in examples(language) {
            for model in english.get(id).into_iter().flatten() {
                let means =
                    |language, lead, words: &str| meaning(parser(&presets, language), lead, words);
                let meant = LEADS
                    .iter()
                    .find_map(|lead| Some((*lead, means(Language::ENGLISH, *lead, model)?)));
                let is_kept = match &meant {
                    Some((lead, meant)) => {
                        own.iter().any(|words| means(language, lead, words).as_ref() == Some(meant))
                    }
                    None => !id.starts_with("example-") || id == "example-member",
                };
                if !is_kept {
                    wrong.push(format!("{language}, {id}: nothing means `{model}`"));
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn every_title_and_course_can_be_typed_back() {
    let presets = Settings::with("").presets;
    for language in Language::all() {
        let typed = |verb: &str, name: Text| {
            parser(&presets, language)
                .addressed(&format!("{verb} {}", Renderer::plain(language).render(&name)))
        };
        for preset in presets.iter() {
            let Command::Play(play) = typed("play", preset.title.clone()) else {
                panic!("{language}: {}", preset.name)
            };
            assert_eq!(play.game, Some(preset.game.clone().into()), "{language}");
        }
        for fresh in crate::rules::Fresh::all(crate::rules::Ending::Normal) {
            let [title, _] = fresh.about();
            assert_eq!(
                typed("rules", title),
                Command::Rules(Some(GameChoice::Random(fresh))),
                "{language}"
            );
        }
        for course in Course::all() {
            for name in [course.typed_as.into(), course.title.clone(), course.name.into()] {
                assert_eq!(
                    typed("learn", name),
                    Command::Learn { course: Some(course), step: None },
                    "{language}"
                );
            }
        }
    }
}
