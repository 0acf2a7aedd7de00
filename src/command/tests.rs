use itertools::Itertools;
use proptest::prelude::*;
use strum::VariantArray;

use super::*;
use crate::{
    ids::{ChannelId, MemberId},
    referee::Side,
    rules::{
        Presets,
        samples::{any_games, record, seeded},
    },
    settings::{BadSetting, Settings},
    solver::Level,
    words::Language,
};

const ME: MemberId = MemberId(9);
const BOTS: Bots = Bots { me: ME, mentioned: &[ME, MemberId(8)] };

fn read(text: &str) -> Command {
    thread_local!(static SETTINGS: Settings = Settings::with(""));
    SETTINGS.with(|settings| parser(&settings.presets).addressed(text))
}

fn parser(presets: &Presets) -> Parser<'_> {
    Parser { bots: &BOTS, presets, language: Language::ENGLISH }
}

fn overheard(text: &str) -> Option<Command> {
    parser(&Presets::default()).overheard(text)
}

fn addressed<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    addressed_part(text, prefix, ME, |role| role == 7)
}

#[test]
fn only_the_first_word_addresses_the_bot() {
    for (text, rest) in [
        ("!nim play", Some(" play")),
        ("  !NimBot\nplay", Some("\nplay")),
        ("!nim", Some("")),
        ("`!nim play`", Some(" play`")),
        ("<@9>, help", Some(" help")),
        ("<@!9>help", Some("help")),
        ("! nim play", Some(" play")),
        ("<@&7> help", Some(" help")),
        ("<@&6> help", None),
        ("!nimble", None),
        ("try !nim play", None),
        ("<@5> !nim", None),
        ("!niñ", None),
    ] {
        assert_eq!(addressed(text, "!nim"), rest, "{text}");
    }
    assert_eq!(addressed("!nim play", "?n"), None);
    assert_eq!(addressed("!nimbot play", "?n"), Some(" play"));
}

#[test]
fn untidy_commands_mean_what_tidy_ones_do() {
    for (untidy, tidy) in [
        ("NEW game", "play"),
        ("start hard, second, Thirty One!", "play 31 hard second"),
        ("play a game of 13 matches please", "play 13"),
        ("play misère nim", "play pearls"),
        ("challenge <@9> 13 hard", "play 13 hard"),
        ("play nim against <@5>", "challenge <@5> nim"),
        ("challenge <@!5> to 13 no hints clock 1 min 30 s", "challenge <@5> 13 nohints clock 90s"),
        ("challenge clock 60s 13 matches second", "challenge 13 second clock 1m"),
        ("show the board", "board"),
        ("quit", "i give up"),
        ("stop", "i give up"),
        ("resign ❓", "i give up"),
        ("undo?", "help undo"),
        ("join ❌", "help"),
        ("arena start 🤔", "help arena start"),
        ("play again", "rematch"),
        ("help chalenge?", "help challenge"),
        ("learn 3 4 5", "learn nim"),
        ("learn Classic Nim lesson 2", "learn nim 2"),
        ("please, play random rows", "play random"),
        ("challenge clock 2m 13 second", "challenge 13 second clock 120s"),
        ("arena 13 minutes clock 30s", "arena clock 30s for 13m"),
        ("keys at 24 thirty one", "keys 31 at 24"),
        ("who's winning?", "why"),
        ("arena join", "join"),
        ("keys 31 if there's still a five at 24", "keys 31 at 24 if a 5 is left"),
        (
            "keys 31 at 24 if at least two threes, and no aces are left",
            "keys 31 at 24 if two 3s and no 1",
        ),
        ("keys 31 at 24 if the 6s are gone", "keys 31 at 24 if no 6"),
        ("keys 31 at 24 if 5s and 6s are left", "keys 31 at 24 if a 5 and a 6"),
        ("puzzle mixed", "puzzle"),
        ("puzzles of kayles 12 please", "puzzle kayles"),
        ("puzzle 31 rush", "puzzle rush cards"),
        ("challenge 13 clock 1m30", "challenge 13 clock 90s"),
        ("challenge clock 1:30 13", "challenge 13 clock 90s"),
        ("challenge clock 1.5 minutes", "challenge clock 90s"),
        ("arena for an hour and a half", "arena for 90m"),
        ("challenge clock 2 and a half minutes", "challenge clock 150s"),
        ("arena 13 for half an hour", "arena 13 for 30m"),
        ("play rows 20 take squares", "play rows 20 take 1,4,9,16"),
        ("play got it", "play cards 1-4 to 23"),
        ("play nim-7", "play rows 7 take 1,2"),
    ] {
        assert!(!matches!(read(tidy), Command::Unclear(_)), "{tidy}");
        assert_eq!(read(untidy), read(tidy), "{untidy}");
    }
}

#[test]
fn an_unclear_command_is_never_guessed_at() {
    for (text, error) in [
        ("play easy hard", CommandError::Contradiction),
        ("challenge <@5> <@6>", CommandError::Contradiction),
        ("challenge @bob", CommandError::NotAMention),
        ("challenge <@&5>", CommandError::NotAMention),
        ("challenge <@8>", CommandError::OtherBot),
        ("challenge <@5> hard", CommandError::OnlyAgainstTheBot),
        ("play rated", CommandError::OnlyBetweenMembers),
        ("challenge clock 60", CommandError::BadSetting(BadSetting::Clock)),
        ("challenge clock 4d", CommandError::BadSetting(BadSetting::Clock)),
        ("resign from my job", CommandError::ExtraWords(Verb::Resign)),
        ("take a nap", CommandError::BadMove),
        ("keys 31 at 24 if a 5 or a 6", CommandError::BadCondition),
        ("keys 31 at 24 if exactly two 3s", CommandError::BadCondition),
        ("keys 31 at 24 if there are no 5s and 6s", CommandError::BadCondition),
        ("keys 31 at 24 if a 5 and a 6 aren't left", CommandError::BadCondition),
        ("keys 31 at 24 if no 1, 2, 3", CommandError::BadCondition),
        ("keys 31 at 24 if two 3s and 4s", CommandError::BadCondition),
        ("keys 31 at 24 if not two 3s", CommandError::BadCondition),
        ("keys 31 if a 5", CommandError::ConditionWithoutNumber),
        ("arena for ever", CommandError::BadLength),
        ("hnit", CommandError::NearVerb { typed: "hnit".to_owned().into(), nearest: Verb::Hint }),
    ] {
        assert_eq!(read(text), Command::Unclear(error), "{text}");
    }
}

#[test]
fn nothing_gets_the_welcome_and_a_name_its_game() {
    assert_eq!(read(""), Command::Welcome);
    for text in ["hello", "zzz", "nice weather today"] {
        assert_eq!(read(text), Command::NotUnderstood, "{text}");
    }
    assert_eq!(read("Marienbad"), Command::Choose(record("1 3 5 7 misere").into()));
    assert!(
        matches!(read("13"), Command::Take(_, Some(_)))
            && matches!(read("2"), Command::Take(_, None))
    );
}

#[test]
fn giving_up_asks_first_also_when_it_is_said_to_the_bot() {
    for text in ["I give up", "resign?", "quit ??"] {
        assert_eq!(read(text), Command::AskToResign, "{text}");
    }
}

#[test]
fn a_preset_can_be_played_whatever_words_its_name_has() {
    for name in ["thanks giving", "a team", "giving thanks", "best", "of mice", "kayles"] {
        let settings = Settings::with(&format!("[[presets]]\nname = '{name}'\ngame = 'rows 7 8'"));
        let game = Some(record("rows 7 8").into());
        let read = |text: String| parser(&settings.presets).addressed(&text);
        let play = Play {
            game: game.clone(),
            level: Some(Level::Hard),
            side: Side::First,
            private: false,
        };
        assert_eq!(read(format!("play {name} hard, please")), Command::Play(play), "{name}");
        assert_eq!(read(format!("list {name}")), Command::List { game, best: false }, "{name}");
    }
}

#[test]
fn a_slash_command_means_what_its_text_does() {
    use slash::{ARENA, Invocation, NIM, OptionValue::*};
    let settings = Settings::with("");
    for (group, subcommand, options, text) in [
        (
            NIM,
            "play",
            vec![("level", Words("hard")), ("game", Words("13 second"))],
            "play 13 hard second",
        ),
        (NIM, "challenge", vec![("member", Member(ME)), ("rated", Switch(false))], "play"),
        (
            NIM,
            "challenge",
            vec![("clock", Words("2 min")), ("nohints", Switch(true))],
            "challenge nohints clock 2m",
        ),
        (NIM, "count", vec![("list", Words("best")), ("game", Words("13"))], "list 13 best"),
        (NIM, "keys", vec![("at", Number(24))], "keys at 24"),
        (NIM, "learn", vec![("course", Words("31")), ("lesson", Number(3))], "learn 31 3"),
        (NIM, "leaderboard", vec![("board", Words("rush"))], "leaderboard rush"),
        (ARENA, "open", vec![("for", Words("10m")), ("game", Words("13"))], "arena 13 for 10m"),
        (ARENA, "leave", vec![], "leave"),
    ] {
        let sent = Invocation { group, subcommand, options, home: ChannelId(1) };
        assert!(!matches!(read(text), Command::Unclear(_) | Command::NotUnderstood), "{text}");
        assert_eq!(parser(&settings.presets).slash(&sent), read(text), "{text}");
    }
}

#[test]
fn each_verb_has_one_declaration() {
    assert_eq!(
        declarations::all().iter().map(|declared| declared.verb).collect_vec(),
        Verb::VARIANTS
    );
}

/// Every slash option is given a value other than its default, alone but for those that it needs.
#[test]
fn every_slash_option_changes_its_command() {
    use crate::words::say;
    use slash::{Input, Invocation, OptionValue::*, SlashOption};
    fn value(option: &SlashOption) -> slash::OptionValue<'_> {
        match (&option.input, &*option.english_name) {
            (Input::Switch, _) => Switch(true),
            (Input::Member, "versus") => Member(MemberId(6)),
            (Input::Member, _) => Member(MemberId(5)),
            (Input::Number { .. }, _) => Number(2),
            (Input::Choice(_), "scope") if option.about == say!(about_report_scope) => {
                Words("server")
            }
            (Input::Choice(choices), _) => Words(&choices[1].1),
            (_, "clock" | "for") => Words("45s"),
            (_, "if") => Words("a 5"),
            (_, "due") => Words("3d"),
            (_, "zone") => Words("Asia/Tokyo"),
            (_, "move") => Words("2"),
            (_, "command") => Words("play"),
            (_, "prefix") => Words("?n"),
            (Input::Words | Input::Suggested, _) => Words("rows 4 7"),
        }
    }
    let settings = Settings::with("");
    let mut tried = 0;
    for group in slash_groups() {
        for declared in &group.subcommands {
            let read = |options: Vec<&SlashOption>| {
                let options =
                    options.into_iter().map(|it| (&*it.english_name, value(it))).collect();
                let subcommand = &declared.name.in_english();
                parser(&settings.presets).slash(&Invocation {
                    group: group.name,
                    subcommand,
                    options,
                    home: ChannelId(1),
                })
            };
            for option in &declared.options {
                let is_needed = |it: &&SlashOption| {
                    [("lesson", "course"), ("if", "at"), ("versus", "member")]
                        .contains(&(&option.english_name, &it.english_name))
                };
                let others = declared.options.iter().filter(is_needed).collect_vec();
                let with_it = read([&others[..], &[option]].concat());
                assert!(
                    !matches!(with_it, Command::Unclear(_)),
                    "{}: {with_it:?}",
                    option.english_name
                );
                assert_ne!(with_it, read(others), "{}", option.english_name);
                tried += 1;
            }
        }
    }
    assert!(tried > 40);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_words_give_a_command_or_a_reason(
        text in "((play|take|row|the|clock|no|from|<@5>|<@|2nd|after|all|[0-9]{1,6}|[-:,.?]|\\PC) ?){0,8}",
        game in any_games(),
    ) {
        let addressed = read(&text);
        if let Some(Command::Take(take, _)) = overheard(&text) && let Ok(made) = take.fit(game.position()) {
            prop_assert!(matches!(&addressed, Command::Take(same, _) if same.fit(game.position()) == Ok(made)), "{:?}", addressed);
            prop_assert!(game.position().after(made).is_ok());
        }
    }

    #[test]
    fn every_record_can_be_played_from_and_every_legal_move_typed(game in any_games()) {
        let play = Play { game: Some(game.clone().into()), level: Some(Level::Hard), side: Side::Second, private: false };
        prop_assert_eq!(read(&format!("play {game} hard second")), Command::Play(play));
        for legal in game.position().legal_moves().step_by(97) {
            let Command::Take(take, _) = read(&format!("take {legal}")) else { panic!("{legal}") };
            prop_assert_eq!(take.fit(game.position()), Ok(legal));
        }
    }
}
