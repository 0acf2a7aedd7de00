//! Each refusal says why, and what would work.

use itertools::Itertools;

use super::{
    Audience, Control, Reader, Reply, Speech, Tone, board, help, offers,
    words::{a_card, capital, cards_of, choices, mention, name, series, some},
};
use crate::{
    chat::{News, Refusal},
    coach::Course,
    command::{CommandError, MoveError, Verb},
    referee::Game,
    rules::{GameChoice, RuleError, Table},
};

const OFFERS_LISTED: usize = 10;

pub(super) fn show(refusal: &Refusal, reader: &Reader) -> Reply {
    let reply = Reply::new(Audience::Asker, reason(refusal, reader));
    match refusal {
        Refusal::OldBoard(game) | Refusal::GameOver(Some(game)) => with_board(reply, game, reader),
        Refusal::StillPlaying(game) if reader.was_tapped() => with_board(reply, game, reader),
        Refusal::DailyIsPrivate => {
            reply.with_buttons([Control::new(Tone::Main, "Open the daily puzzle", "daily")])
        }
        Refusal::SeveralOffers(offers) => {
            let numbered = (1..).zip(offers.iter().take(OFFERS_LISTED));
            reply.with_buttons(numbered.map(|(place, offer): (u32, _)| {
                Control::new(Tone::Main, format!("Accept {place}"), "accept").on(offer.stamp())
            }))
        }
        _ => reply,
    }
}

fn with_board(reply: Reply, game: &Game, reader: &Reader) -> Reply {
    let shown = reply.followed_by(board::show(game, News::Asked, reader));
    Reply { audience: Audience::Asker, replaces: false, ..shown }
}

fn reason(refusal: &Refusal, reader: &Reader) -> String {
    let (play, resign) = (reader.command("play"), reader.aside("resign"));
    match refusal {
        Refusal::Unclear(error) => unclear(error, reader),
        Refusal::MoveError(game, error) => move_error(game, *error, reader),
        Refusal::NotYourTurn(game) => {
            format!("It is {}'s turn.", name(game.player(game.to_move())))
        }
        Refusal::OffScript(card) => {
            format!("For this lesson, keep to the plan: take {}.", a_card(card.amount()))
        }
        Refusal::NoGame(Some(member)) if !reader.is_asker(*member) => {
            format!("{} has no game here.", mention(*member))
        }
        Refusal::NoGame(_) => format!("You have no game here. Start one with {play}."),
        Refusal::NoFinishedGame => {
            format!("I have no finished game for that here. Start one with {play}.")
        }
        Refusal::NotYourGame => {
            format!("That is somebody else's game. Start your own with {play}.")
        }
        Refusal::GameOver(None) => format!("That game is over. Start another with {play}."),
        Refusal::PrivateGame(member) => {
            format!("{} plays that game in private.", mention(*member))
        }
        Refusal::FinishedRecord => {
            "That game is already over. You can still `solve` or `review` it.".to_owned()
        }
        Refusal::InRefereedGame(member) if reader.is_asker(*member) => {
            format!("You are in a refereed game here. Finish it, or use {resign}, first.")
        }
        Refusal::InRefereedGame(member) => {
            format!("{} has to finish a refereed game first.", mention(*member))
        }
        Refusal::StillPlaying(_) => {
            format!("You have a game on. Finish it, or use {resign}, first.")
        }
        Refusal::ChannelFull(limit) => {
            format!(
                "This channel is at its limit of {}. Try a thread, or wait for one to end.",
                some(limit, "game")
            )
        }
        Refusal::SelfChallenge => {
            format!(
                "You can't challenge yourself. Name somebody else, or take me on with {play}."
            )
        }
        Refusal::NoOffer => {
            format!(
                "No such offer is waiting for you. Make one with {}.",
                reader.command("challenge")
            )
        }
        Refusal::OwnOffer => {
            format!(
                "That offer is your own. To withdraw it, use {}.",
                reader.answer(Verb::Cancel)
            )
        }
        Refusal::NoRematch => {
            format!("That game has no rematch. Try {play} or {}.", reader.command("puzzle"))
        }
        Refusal::SeveralOffers(offers) => {
            let how = match reader.speech {
                Speech::Slash => "Pick one below".to_owned(),
                _ => format!("Say whose, as in {}", reader.aside("accept @member")),
            };
            let numbered = (1..).zip(offers.iter().take(OFFERS_LISTED));
            let lines = numbered
                .map(|(place, offer): (u32, _)| format!("{place}. {}", offers::line(offer, reader)));
            format!(
                "{} are open to you. {how}.\n{}",
                some(offers.len(), "offer"),
                lines.format("\n")
            )
        }
        Refusal::TooLarge(limit) => format!("{}.", capital(&limit.to_string())),
        Refusal::NotHere => "I have been told not to play in this channel.".to_owned(),
        Refusal::NotAdmin => "That needs the Manage Channels permission.".to_owned(),
        Refusal::NotServerAdmin => "Changing the whole server needs the Manage Server permission. For this channel alone, add `scope:channel`.".to_owned(),
        Refusal::AnalysisBusy => "I am busy with other calculations. Please try again in a moment.".to_owned(),
        Refusal::TooManyLargeGames => "I am playing as many games on large decks as I can hold. Try a smaller deck, or try again later.".to_owned(),
        Refusal::NeedsServer => {
            "That works only in a server. Here you can play me, learn and solve puzzles.".to_owned()
        }
        Refusal::NotYourButton => "That button is for somebody else.".to_owned(),
        Refusal::OldBoard(_) => {
            "That tap changed nothing, as the game has moved on. This is how it stands.".to_owned()
        }
        Refusal::GameOver(Some(_)) => {
            "That game is over. This is the one that you are playing now.".to_owned()
        }
        Refusal::PrivateNeedsSlash => {
            "I can only answer typed messages in public. Use `/nim play private:True`, or send me a direct message.".to_owned()
        }
        Refusal::DailyIsPrivate => {
            "The daily puzzle is the same for everyone, so it is played in private.".to_owned()
        }
        Refusal::NothingToCancel => "You have no offer to withdraw here.".to_owned(),
        Refusal::OfferGone => "That offer is no longer open.".to_owned(),
        Refusal::OfferNotForYou => "That offer is for somebody else.".to_owned(),
        Refusal::OpenOffer => {
            "That challenge is open to anyone, so there is no need to decline it.".to_owned()
        }
        Refusal::AlreadyAsked => "You have asked already, and the answer is still to come.".to_owned(),
        Refusal::NothingToUndo => "You have no move to take back yet.".to_owned(),
        Refusal::HintsOff => "Hints are turned off for this game.".to_owned(),
        Refusal::NotWhileRated => "Until your rated game is over, you get no hint, undo, `solve` or `review`.".to_owned(),
        Refusal::NoMoves => "That game has no moves to review.".to_owned(),
        Refusal::NoTurningPoint => {
            "Nobody threw away a win in that game, so it has no turning point.".to_owned()
        }
        Refusal::Flooding => "That is too many commands. I'll listen to you again within a minute.".to_owned(),
        Refusal::Busy => {
            "This channel is too busy, so I had to skip that. Please try again in a moment.".to_owned()
        }
        Refusal::NotSaved => {
            "My database is not answering, so that move or command was not made. Please try again in a moment.".to_owned()
        }
        Refusal::Broken => {
            "Something went wrong on my side, and nothing was changed. Please try again.".to_owned()
        }
    }
}

fn move_error(game: &Game, error: MoveError, reader: &Reader) -> String {
    let position = game.position();
    let can = format!("You can take {}.", choices(position));
    let (attempt, obstacle) = match error {
        MoveError::Illegal(attempt, obstacle) => (attempt, obstacle),
        MoveError::NoCount => return format!("That is not a move in this game. {can}"),
        MoveError::WhichRow => {
            let example = position.legal_moves().map(|play| reader.in_game(game).typed(play));
            return format!("Say which row too, as in {}. {can}", example.take(1).format(""));
        }
    };
    let amount = attempt.amount();
    let row = attempt
        .row()
        .filter(|_| position.has_several_rows())
        .map_or("The row".to_owned(), |row| format!("Row {row}"));
    let why = match (obstacle, position.table()) {
        (RuleError::NoSuchRow, Table::Rows(rows)) => match rows.sizes().len() {
            1 => "There is only one row.".to_owned(),
            count => format!("The rows are numbered 1 to {count}."),
        },
        (RuleError::NoSuchRow, Table::Cards(_)) => "This game has cards, not rows.".to_owned(),
        (RuleError::NotAnAmount, Table::Cards(_)) => "There is no such card.".to_owned(),
        (RuleError::NotAnAmount, Table::Rows(_)) => "That amount is not allowed.".to_owned(),
        (RuleError::TooFew { left: 0 }, _) => format!("{row} is empty."),
        (RuleError::TooFew { left }, _) => format!("{row} has only {}.", some(left, "match")),
        (RuleError::CardGone, _) => format!("All the {} are gone.", cards_of(amount)),
        (RuleError::PastTarget, Table::Cards(cards)) => {
            format!(
                "{} would make {}, which is past {}.",
                capital(&a_card(amount)),
                cards.total() + amount,
                cards.target()
            )
        }
        (other, _) => format!("{}.", capital(&other.to_string())),
    };
    format!("{why} {can}")
}

fn unclear(error: &CommandError, reader: &Reader) -> String {
    match error {
        CommandError::UnknownCommand { word, nearest: Some(verb) } => {
            format!("I don't know `{word}`. Did you mean {}?", reader.command(verb.name()))
        }
        CommandError::UnknownCommand { word, nearest: None } => {
            format!("I don't know `{word}`. {} lists what I can do.", reader.command("help"))
        }
        CommandError::BareGame(game) => {
            let name = match game {
                GameChoice::Fixed(record) => {
                    reader.presets.iter().find(|preset| preset.game == **record)
                }
                GameChoice::Random(_) => None,
            };
            let name = name.map_or_else(|| game.to_string(), |preset| preset.name.clone());
            format!("To start that game, use {}.", reader.command(&format!("play {name}")))
        }
        CommandError::BadGame(error) => format!(
            "{}. {} shows what can be played.",
            capital(&error.to_string()),
            reader.command("games")
        ),
        CommandError::BadSetting(error) => format!("{}.", capital(&error.to_string())),
        CommandError::BadMove => {
            format!("I couldn't read that move. Try {}.", help::usage(Verb::Take, reader))
        }
        CommandError::ExtraWords(verb) => {
            format!("I didn't follow the words after `{verb}`. Use {}.", help::usage(*verb, reader))
        }
        CommandError::Contradiction => {
            "Name just one level, one side, one clock and one member.".to_owned()
        }
        CommandError::NotAMention => {
            "To name a member, type @ and pick them from the list that appears.".to_owned()
        }
        CommandError::OtherBot => format!(
            "Other bots can't play. Name a member, or take me on with {}.",
            reader.command("play")
        ),
        CommandError::OnlyBetweenMembers => {
            format!(
                "`rated`, `nohints` and `clock` are for games between members: see {}.",
                reader.command("help challenge")
            )
        }
        CommandError::OnlyAgainstTheBot => format!(
            "Levels and `private` are for games against me: see {}.",
            reader.command("help play")
        ),
        CommandError::UnknownCourse => {
            format!(
                "The courses are {}.",
                series(Course::all().iter().map(|course| format!("`{}`", course.name)), "and")
            )
        }
        CommandError::UnknownButton => format!(
            "I don't know that button. {} shows your game with fresh ones.",
            reader.command("board")
        ),
    }
}
