use proptest::prelude::*;
use strum::VariantArray;

use super::*;
use crate::{
    referee::{GameId, Stamp},
    rules::samples::{any_games, record, seeded},
    settings::Settings,
};

const ME: MemberId = MemberId(9);
const CAST: Cast = Cast { me: ME, bots: &[ME, MemberId(8)] };

fn read(text: &str) -> Command {
    thread_local!(static SETTINGS: Settings = Settings::with(""));
    SETTINGS.with(|settings| parse(text, &CAST, &settings.presets))
}

/// What comes of a player typing this on their turn, without addressing the bot.
fn heard(game: &str, text: &str) -> String {
    let game = record(game);
    match overheard(text) {
        Some(Command::Take(take)) if take.is_meant(game.start(), true) => {
            take.fit(game.position()).map_or("refused".to_owned(), |made| made.to_string())
        }
        Some(Command::Take(_)) | None => "chat".to_owned(),
        Some(other) => format!("{other:?}"),
    }
}

#[test]
fn moves_are_heard_however_they_are_spelled() {
    for (game, result, spellings) in [
        (
            "13",
            "3",
            "take3|TAKE  3!!|I'll take three matches|ok, I take 3|__take 3__|3|3.|three|take 3, please|pick 3 from row 1|1:3",
        ),
        ("13", "1", "take a match|remove one stick"),
        ("13 after 3 3 3 2", "2", "take both|take them all|take the rest"),
        ("31", "1", "ace|take A|take an Ace|I will take the ace"),
        ("31", "6", "take a 6|take the six|６"),
        (
            "3 4 5",
            "2:3",
            "row 2, take 3|r2 take 3|Pile two: take 3|take 3 from the 2nd row|3 from row 2|2 : 3|take 2:3|from the middle row take three",
        ),
        ("3 4 5", "3:5", "take 5|take all of the bottom row|last row take everything"),
        ("3 4 5 after 1:3 3:5", "2:1", "take 1"),
        (
            "13",
            "refused",
            "take 0|take 4|take -2|take 2.5|take 123456789012345678901234|row 2 take 1|take all",
        ),
        ("31 after 2 2 2 2", "refused", "2|take 9|take all|row 1 take 1"),
        ("3 4 5", "refused", "take 1|take 9|row 0 take 1|row 9 take all|1:4"),
        ("1 3 5 7", "refused", "take 1 from the middle row"),
        (
            "13",
            "chat",
            "take a break|take 2 steps back|4|0|a|-1|1.5|take 2?|> take 2|~~take 2~~|2 2|take it easy|stop|quit|resign?|undo that|take 2 <@5>",
        ),
        ("31", "chat", "take a card|take 2 cards|7|31|1:2"),
        ("3 4 5", "chat", "3|10:30|row 2|front row|lunch at 1:15"),
    ] {
        for text in spellings.split('|') {
            assert_eq!(heard(game, text), result, "{text:?} in {game}");
        }
    }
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
        ("!nimble", None),
        ("try !nim play", None),
        ("<@5> !nim", None),
        ("!niñ", None),
    ] {
        assert_eq!(addressed_part(text, "!nim", ME), rest, "{text}");
    }
    assert_eq!(addressed_part("!nim play", "?n", ME), None);
    assert_eq!(addressed_part("!nimbot play", "?n", ME), Some(" play"));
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
        ("quit", "resign"),
        ("play again", "rematch"),
        ("take row 1 take 2", "row 1 take 2"),
        ("help chalenge?", "help challenge"),
        ("learn 3 4 5", "learn nim"),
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
        ("take 1 2", CommandError::BadMove),
    ] {
        assert_eq!(read(text), Command::Unclear(error), "{text}");
    }
    let nearest = Some(Verb::Take);
    let word = Token::Word("tkae".into());
    assert_eq!(read("tkae 2"), Command::Unclear(CommandError::UnknownCommand { word, nearest }));
}

#[test]
fn every_verb_has_its_help() {
    for verb in Verb::VARIANTS {
        assert_eq!(read(&format!("help {verb}")), Command::Help(Some(*verb)));
    }
}

#[test]
fn the_first_format_of_button_ids_still_reads() {
    let stamp = Some(Stamp { id: GameId(1_798_000_000_000), revision: 4 });
    let button = Button { stamp, action: "take 2:3".into() };
    assert_eq!(Button::read("1|1798000000000|4|take 2:3", None), Some(button.clone()));
    assert_eq!(Button::read("1|1798000000000|4|menu 0", Some("take 2:3")), Some(button));
    for nonsense in ["", "2|||hint", "1|x|1|hint", "1|5||hint", "1|5"] {
        assert_eq!(Button::read(nonsense, None), None, "{nonsense}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_words_give_a_command_or_a_reason(
        text in "((play|take|row|the|clock|no|from|<@5>|<@|2nd|after|all|[0-9]{1,6}|[-:,.?]|\\PC) ?){0,8}",
        game in any_games(),
    ) {
        let addressed = read(&text);
        if let Some(Command::Take(take)) = overheard(&text) {
            prop_assert_eq!(addressed, Command::Take(take));
            prop_assert!(take.fit(game.position()).into_iter().all(|made| game.position().after(made).is_ok()));
        }
    }

    #[test]
    fn every_record_can_be_played_from_and_every_legal_move_typed(game in any_games()) {
        let play = Play { game: Some(game.clone().into()), level: Some(Level::Hard), side: Side::Second, private: false };
        prop_assert_eq!(read(&format!("play {game} hard second")), Command::Play(play));
        for legal in game.position().legal_moves().step_by(97) {
            let Command::Take(take) = read(&format!("take {legal}")) else { panic!("{legal}") };
            prop_assert_eq!(take.fit(game.position()), Ok(legal));
        }
    }
}
