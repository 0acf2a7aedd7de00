//! The welcome, the help and the rules.

use strum::VariantArray;

use super::{
    Audience, Control, Reader, Reply, Speech, Tone, table,
    words::{capital, choice_title, rule, series},
};
use crate::{
    chat::Medium,
    command::{Button, Verb},
    rules::{GameChoice, Table},
    solver::Level,
};

const PRESETS_OFFERED: usize = 15;

pub(super) fn welcome(reader: &Reader) -> Reply {
    let (play, learn, help) =
        (reader.command("play"), reader.command("learn"), reader.command("help"));
    let start = match reader.medium {
        Medium::Discord => format!("Pick a game below, or use {play}."),
        Medium::Terminal => format!("Type {play} to start, or `games` to choose. `exit` leaves."),
    };
    let text = format!(
        "I play Nim games: take turns taking cards or matches, and fight for the last move.\n\
         {start} {learn} teaches you how to win, and {help} has the rest."
    );
    let presets = reader.presets.iter().take(PRESETS_OFFERED);
    let extras =
        [("Learn", "learn"), ("Puzzle", "puzzle"), ("Daily puzzle", "daily"), ("Help", "help")];
    Reply::new(Audience::Either, text)
        .with_buttons(
            presets.map(|preset| {
                Control::new(Tone::Main, &preset.title, Button::choose(&preset.name))
            }),
        )
        .with_buttons(extras.map(|(label, action)| Control::new(Tone::Quiet, label, action)))
}

pub(super) fn choose(name: &str, reader: &Reader) -> Reply {
    let preset = reader.presets.iter().find(|preset| preset.name == name);
    let about = preset.map(|preset| format!("**{}**. {}", preset.title, rule(preset.game.start())));
    let levels = Level::VARIANTS.iter().map(|level| {
        let tone = if *level == reader.house.level { Tone::Main } else { Tone::Quiet };
        Control::new(tone, capital(level.into()), format!("play {name} {level}"))
    });
    let challenge = reader
        .place
        .server
        .map(|_| Control::new(Tone::Quiet, "Challenge anyone", format!("challenge {name}")));
    Reply::of(Audience::Asker, about.into_iter().chain(["How well should I play?".to_owned()]))
        .with_buttons(levels.chain(challenge))
}

/// One line on a command, short enough to describe its slash command.
pub(crate) fn summary(verb: Verb) -> &'static str {
    match verb {
        Verb::Play => "Start a game against me",
        Verb::Challenge => "Offer a game to a member, or to anyone, with me as referee",
        Verb::Accept => "Take up a challenge, a rematch or a request to undo",
        Verb::Decline => "Turn down a challenge, a rematch or a request to undo",
        Verb::Cancel => "Withdraw your own offer",
        Verb::Take => "Make a move",
        Verb::Board => "Show the position",
        Verb::Hint => "Get a nudge, then the idea, then the move",
        Verb::Undo => "Take your last move back; against a member, they have to agree",
        Verb::Resign => "Give up your game",
        Verb::Rematch => "Play your last game again, with sides swapped",
        Verb::Record => "Show a game as one line, which works wherever a game can be named",
        Verb::Games => "List what can be played, what is on here, and recent results",
        Verb::Rules => "Explain how a game is played",
        Verb::Help => "List the commands, or explain one",
        Verb::Solve => "Show who wins a game, with which moves, and why",
        Verb::Count => "Count the ways to play a game",
        Verb::Review => "Show where a finished game turned, and what would have won",
        Verb::Retry => "Play your last game again from its turning point",
        Verb::Learn => "Take a short course on how to win",
        Verb::Puzzle => "Win from a set position; they get harder as you succeed",
        Verb::Daily => "Solve today's puzzle, the same for everyone, and keep a streak",
        Verb::Stats => "Show results, rating and streak",
        Verb::Leaderboard => "Show this server's best ratings",
        Verb::Forget => "Erase everything that I know about you, after a confirmation",
    }
}

/// Examples of a command, and anything else worth knowing.
fn details(verb: Verb) -> (&'static [&'static str], &'static str) {
    match verb {
        Verb::Play => (
            &["play", "play 13 hard second", "play rows 4 7 9 misere"],
            "The levels are easy, medium, hard and perfect. You move first unless you say `second`.",
        ),
        Verb::Challenge => (
            &["challenge @member", "challenge nim first nohints clock 2m", "challenge rated"],
            "A coin decides who starts unless you say `first` or `second`. The clock is for each move: `30s` to `3d`, or `off`. \
             A rated game is on random rows unless you name one, always starts with a coin, and has no hints or undo.",
        ),
        Verb::Take => (
            &["take 5", "take 2 from row 1"],
            "With cards or a single row, the number alone will do on your turn.",
        ),
        Verb::Board => (&["board", "board @member"], ""),
        Verb::Record => (&["record", "record @member"], ""),
        Verb::Stats => (&["stats", "stats @member"], ""),
        Verb::Rules => (&["rules", "rules marienbad"], ""),
        Verb::Help => (&["help", "help challenge"], ""),
        Verb::Solve => (&["solve 31", "solve 31 after 3 4", "solve rows 3 4 5"], ""),
        Verb::Count => (&["count 13"], ""),
        Verb::Review => (&["review", "review @member", "review 13 after 2 3 1"], ""),
        Verb::Learn => (&["learn", "learn 13"], ""),
        Verb::Forget => (&["forget me"], ""),
        _ => (&[], ""),
    }
}

pub(super) fn usage(verb: Verb, reader: &Reader) -> String {
    match details(verb).0 {
        _ if verb.answers_an_offer() => reader.answer(verb),
        [] => reader.command(verb.name()),
        examples => series(examples.iter().map(|example| reader.command(example)), "or"),
    }
}

pub(super) fn help(topic: Option<Verb>, reader: &Reader) -> Reply {
    if let Some(verb) = topic {
        let lines = [
            format!("**{verb}**: {}.", summary(verb)),
            format!("Use {}.", usage(verb, reader)),
            details(verb).1.to_owned(),
        ];
        return Reply::of(Audience::Asker, lines);
    }
    let lead = match (reader.speech, reader.medium) {
        (_, Medium::Terminal) => {
            "To speak as somebody else, start with a name: `ann: challenge @bob`.".to_owned()
        }
        (Speech::Bare, _) => String::new(),
        (Speech::Slash, _) => "Each of these goes after `/nim` or my mention.".to_owned(),
        (Speech::Prefixed, _) if reader.house.unaddressed => {
            format!(
                "Each of these goes after `{}` or `/nim`. Those for a game in progress need neither.",
                reader.house.prefix
            )
        }
        (Speech::Prefixed, _) => {
            format!("Each of these goes after `{}` or `/nim`.", reader.house.prefix)
        }
    };
    let groups = [
        "**Start**: `play`, `play 13 hard`, `challenge @member`, `games`",
        "**In a game**: `take 5`, `take 2 from row 1`, `hint`, `undo`, `board`, `rules`, `record`, `resign`",
        "**Afterwards**: `rematch`, `review`, `retry`",
        "**Learn**: `learn`, `puzzle`, `daily`, `solve 31`, `count 13`",
        "**You**: `stats`, `leaderboard`, `forget me`",
    ];
    let more = format!("For more on one, try {}.", reader.command("help challenge"));
    Reply::of(Audience::Asker, groups.map(str::to_owned).into_iter().chain([lead, more]))
}

pub(super) fn rules(game: &GameChoice, reader: &Reader) -> Reply {
    let heading = format!("**{}**", choice_title(game, reader.presets));
    let GameChoice::Fixed(record) = game else {
        let text = "Three or four rows of 1 to 9 matches, drawn afresh. Take turns removing any number from one row. \
                    Whoever takes the last match wins, or in misère loses.";
        return Reply::of(Audience::Either, [heading, text.to_owned()]);
    };
    let small_print = match record.start().table() {
        Table::Cards(cards) if cards.copies().is_some() => {
            "An ace counts 1. Both players share the cards, and one that is taken is gone. Nobody may pass."
        }
        Table::Cards(_) => "An ace counts 1. Nobody may pass.",
        Table::Rows(_) => "Nobody may pass.",
    };
    let example = record
        .position()
        .legal_moves()
        .last()
        .map(|play| format!("A move looks like {}.", reader.typed(play)));
    let lines = [
        heading,
        format!("{} {small_print}", rule(record.start())),
        table::draw(record),
        example.unwrap_or_default(),
        format!("Written out, this game is `{}`.", record.description()),
    ];
    Reply::of(Audience::Either, lines)
}
