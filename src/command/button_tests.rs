//! The ids of buttons are stored in posted messages, so these are written out and never changed.

use std::mem::discriminant;

use itertools::Itertools;
use strum::EnumCount;

use super::*;
use crate::{
    games::Kind,
    ids::MemberId,
    referee::Vote,
    referee::{Serial, Stamp},
    rules::Presets,
    settings::Settings,
    words::Language,
};

const OPERATORS: &str = "[[presets]]\nname = 'the best'\ngame = 'rows 7 8'\n[[presets]]\nname = 'look at 5'\ngame = 'rows 9'";

const TYPEABLE: &str = "board|hint|undo|resign|accept|decline|cancel|rematch|review|retry|help|games 2|learn|learn 13|learn nim|puzzle|puzzle rush\
        |why|leaderboard|leaderboard ratings|leaderboard daily|leaderboard rush|daily|arena start|join|leave|play 31 easy|play nim hard second private|play random kayles misere medium\
        |play cards 1-6 x4 to 31 after 3 4 perfect|play 31 after 6 6 6 6 perfect first|play the best easy|challenge marienbad\
        |challenge mixed|keys 13|keys 31 after 5 at 24|keys 31 at 24 if a 6|keys look at 5|keys look at 5 at 4|list rows 2 3|list 13 best|list the best\
        |list the best best";

fn tapped(action: &str, presets: &Presets) -> Command {
    let id = format!("1|||{action}");
    let button = Button::read(&id, None, presets).expect(action);
    assert_eq!(button.to_string(), id);
    button.action.into()
}

#[test]
fn each_action_that_a_release_has_posted_means_what_its_words_do() {
    let presets = Settings::with(OPERATORS).presets;
    let bots = Bots { me: MemberId(9), mentioned: &[] };
    let parser = Parser { bots: &bots, presets: &presets, language: Language::ENGLISH };
    for action in TYPEABLE.split('|') {
        assert_eq!(tapped(action, &presets), parser.addressed(action), "{action}");
    }
}

fn untypeable() -> Vec<(&'static str, Command)> {
    let take = |play: &str| Command::Take(Attempt::Tapped(play.parse().unwrap()), None);
    vec![
        ("take 5", take("5")),
        ("take 2:3", take("2:3")),
        ("take both:1", take("both:1")),
        ("take 6-7", take("6-7")),
        ("take d3", take("d3")),
        ("narrow 25 50", Command::Narrow(Span { skip: 25, len: 50 })),
        ("ask-to-resign", Command::AskToResign),
        ("choose nim", Command::Choose("rows 3 4 5".parse().unwrap())),
        ("answer 2", Command::Answer(Some(2))),
        (
            "new-arena nim",
            Command::OpenArena(ArenaTerms {
                game: Some("rows 3 4 5".parse().unwrap()),
                ..ArenaTerms::default()
            }),
        ),
        ("skip", Command::Skip),
        ("my-games", Command::MyGames),
        ("friend", Command::PickFriend(None)),
        ("friend nim", Command::PickFriend(Some("rows 3 4 5".parse().unwrap()))),
        (
            "invite 7 nim",
            Command::Challenge(Challenge::to(
                Some(MemberId(7)),
                Some("rows 3 4 5".parse().unwrap()),
            )),
        ),
        ("progress", Command::Progress),
        ("tasks 8", Command::Tasks { from: 8 }),
        ("ask-to-withdraw", Command::AskToWithdraw),
        ("withdraw", Command::Withdraw),
        ("vote 2:3", Command::Vote(Vote::Move("2:3".parse().unwrap()))),
        ("vote none", Command::Vote(Vote::NoMove)),
        ("vote yes", Command::Vote(Vote::Yes)),
        ("reveal", Command::Reveal),
        ("play-out no", Command::PlayOut(Vote::No)),
        ("puzzle kayles", Command::Puzzle(Kind::named("kayles"))),
        ("rush cards", Command::Rush(Kind::named("cards"))),
        ("share", Command::Share),
        ("standings 20", Command::ArenaResult { from: 20 }),
        ("topic friends", Command::HelpOn(Topic::Friends)),
        ("retry-at 3", Command::Retry(Some(3))),
        ("at 0", Command::TurnReview(None, ReviewPage::default())),
        (
            "why-at 2 rows 3 after 1",
            Command::TurnReview(
                Some("rows 3 after 1".parse().unwrap()),
                ReviewPage { number: Some(2), says_why: true },
            ),
        ),
        ("try-assignment", Command::TryAssignment),
        ("reset-ratings all", Command::ResetRatings(None)),
        ("reset-ratings 5", Command::ResetRatings(Some(MemberId(5)))),
        ("forget <@5> confirm", Command::Forget(Some(MemberId(5)))),
        ("end 5", Command::End(MemberId(5))),
        ("menu 1", Command::Unclear(CommandError::UnknownButton)),
    ]
}

#[test]
fn so_do_those_that_cannot_be_typed() {
    let presets = Settings::with("").presets;
    for (action, command) in untypeable() {
        assert_eq!(tapped(action, &presets), command, "{action}");
    }
}

#[test]
fn those_are_all_the_kinds_of_action() {
    let presets = Settings::with(OPERATORS).presets;
    let written = TYPEABLE.split('|').chain(untypeable().into_iter().map(|(action, _)| action));
    let kinds = written.map(|action| discriminant(&Action::read(action, &presets).unwrap()));
    assert_eq!(kinds.unique().count(), Action::COUNT, "an action is never read back");
}

#[test]
fn an_id_has_its_stamp_and_a_menu_the_action_that_was_picked() {
    let presets = &Presets::default();
    let stamp = Some(Stamp { id: Serial(1_798_000_000_000), revision: 4 });
    let button = Some(Button { stamp, action: Action::Take("2:3".parse().unwrap()) });
    assert_eq!(Button::read("1|1798000000000|4|take 2:3", None, presets), button);
    assert_eq!(Button::read("1|1798000000000|4|menu 0", Some("take 2:3"), presets), button);
    assert_eq!(Button::read("1|||menu 0", Some("1|1798000000000|4|take 2:3"), presets), button);
    for nonsense in
        ["", "2|||hint", "1|x|1|hint", "1|5||hint", "1|5", "1|||", "1|||quit", "1|||choose gone"]
    {
        assert_eq!(Button::read(nonsense, None, presets), None, "{nonsense}");
    }
}
