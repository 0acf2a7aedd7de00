//! The offer of a request that a member may have meant.

use super::{Control, Reader, Reply, Tone, names::choice_title};
use crate::{
    command::{Action, Challenge, Command, Verb},
    referee::Stamp,
    rules::{GameChoice, GameName},
    words::{Text, say},
};

/// `game` is the member's own, if they have one.
pub(super) fn show(
    command: &Command,
    game: Option<Stamp>,
    ends_game: bool,
    reader: &Reader,
) -> Reply {
    let warning = if ends_game { say!(unsure_ends_game) } else { Text::Nothing };
    let (verb, button) = offer(command, game, reader);
    match button.filter(|button| reader.has_buttons() && button.fits()) {
        Some(button) => {
            let text = Text::spaced([warning, say!(unsure_request)]);
            Reply { shortcut: Some(button.clone().into()), ..Reply::new(text) }
                .with_buttons([button])
        }
        None => Reply::new(Text::spaced([
            warning,
            say!(unsure_by_typing, command = reader.command(verb)),
        ])),
    }
}

/// The command's verb, and a button if one can hold all its terms.
fn offer(command: &Command, stamp: Option<Stamp>, reader: &Reader) -> (Verb, Option<Control>) {
    let plain = |verb: Verb, action| {
        (verb, Some(Control::new(Tone::Main, verb.word().capitalised(), action)))
    };
    let in_game = |verb, action| match (plain(verb, action), stamp) {
        ((verb, Some(button)), Some(stamp)) => (verb, Some(button.on(stamp))),
        (unstamped, _) => unstamped,
    };
    let named = |game: &Option<GameChoice>| {
        let game = game.as_ref().unwrap_or(&reader.house.game);
        (choice_title(game, reader.presets), GameName::of(game.clone(), reader.presets))
    };
    match command {
        Command::Play(play) => {
            let (title, game) = named(&play.game);
            let level = play.level.unwrap_or(reader.house.level);
            let action = Action::Play { game, level, side: Some(play.side), private: play.private };
            (
                Verb::Play,
                Some(Control::new(
                    Tone::Main,
                    say!(button_play_at, title, level = level.word()),
                    action,
                )),
            )
        }
        Command::Challenge(terms)
            if *terms == Challenge::to(terms.opponent, terms.game.clone()) =>
        {
            let (title, game) = named(&terms.game);
            let action = Action::Invite { game, member: terms.opponent };
            (
                Verb::Challenge,
                Some(Control::new(Tone::Main, say!(button_challenge_to, title), action)),
            )
        }
        Command::Challenge(_) => (Verb::Challenge, None),
        Command::Referee(..) => (Verb::Referee, None),
        Command::OpenArena(_) => (Verb::Arena, None),
        Command::Join => plain(Verb::Join, Action::Join),
        Command::Hint => in_game(Verb::Hint, Action::Hint),
        Command::Why => in_game(Verb::Why, Action::Why),
        Command::Undo => in_game(Verb::Undo, Action::Undo),
        Command::Learn { course, step: None } => plain(Verb::Learn, Action::Learn(*course)),
        Command::Learn { .. } => (Verb::Learn, None),
        Command::Puzzle(family) => plain(Verb::Puzzle, Action::Puzzle(*family)),
        Command::Rush(family) => plain(Verb::Puzzle, Action::Rush(*family)),
        Command::Daily => plain(Verb::Daily, Action::Daily),
        // Their buttons would spare the unfinished game.
        Command::Rematch(_) if stamp.is_none() => plain(Verb::Rematch, Action::Rematch),
        Command::Rematch(_) => (Verb::Rematch, None),
        Command::Retry(None) if stamp.is_none() => plain(Verb::Retry, Action::Retry(None)),
        Command::Retry(_) => (Verb::Retry, None),
        _ => (Verb::Help, None),
    }
}
