//! Each refusal says why, and what would work.

use itertools::Itertools;

use super::{
    Audience, Control, Reply, Speech, Tone, Voice, board, help, offers,
    words::{a_card, capital, cards_of, choices, mention, name, series, some},
};
use crate::{
    chat::{News, Refusal},
    coach::Course,
    command::{Confusion, Misfit, Verb},
    referee::Game,
    rules::{GameChoice, Obstacle, Table},
};

const OFFERS_LISTED: usize = 10;

pub(super) fn show(refusal: &Refusal, voice: &Voice) -> Reply {
    let reply = Reply::new(Audience::Asker, reason(refusal, voice));
    match refusal {
        Refusal::OldBoard(game) | Refusal::GameOver(Some(game)) => with_board(reply, game, voice),
        Refusal::StillPlaying(game) if voice.was_tapped() => with_board(reply, game, voice),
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

fn with_board(reply: Reply, game: &Game, voice: &Voice) -> Reply {
    let shown = reply.followed_by(board::show(game, News::Asked, voice));
    Reply { audience: Audience::Asker, replaces: false, ..shown }
}

fn reason(refusal: &Refusal, voice: &Voice) -> String {
    let (play, resign) = (voice.command("play"), voice.aside("resign"));
    match refusal {
        Refusal::Unclear(confusion) => unclear(confusion, voice),
        Refusal::Misfit(game, misfit) => misfit_reason(game, *misfit, voice),
        Refusal::NotYourTurn(game) => {
            format!("It is {}'s turn.", name(game.player(game.to_move())))
        }
        Refusal::OffScript(card) => {
            format!("For this lesson, keep to the plan: take {}.", a_card(card.amount()))
        }
        Refusal::NoGame(Some(member)) if !voice.is_asker(*member) => {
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
        Refusal::InRefereedGame(member) if voice.is_asker(*member) => {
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
                voice.command("challenge")
            )
        }
        Refusal::OwnOffer => {
            format!(
                "That offer is your own. To withdraw it, use {}.",
                voice.answer(Verb::Cancel)
            )
        }
        Refusal::NoRematch => {
            format!("That game has no rematch. Try {play} or {}.", voice.command("puzzle"))
        }
        Refusal::SeveralOffers(offers) => {
            let how = match voice.speech {
                Speech::Slash => "Pick one below".to_owned(),
                _ => format!("Say whose, as in {}", voice.aside("accept @member")),
            };
            let numbered = (1..).zip(offers.iter().take(OFFERS_LISTED));
            let lines = numbered
                .map(|(place, offer): (u32, _)| format!("{place}. {}", offers::line(offer, voice)));
            format!(
                "{} are open to you. {how}.\n{}",
                some(offers.len(), "offer"),
                lines.format("\n")
            )
        }
        Refusal::TooLarge(limit) => format!("{}.", capital(&limit.to_string())),
        Refusal::NotHere => "I have been told not to play in this channel.".to_owned(),
        Refusal::NotAdmin => "That needs the Manage Channels permission.".to_owned(),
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

fn misfit_reason(game: &Game, misfit: Misfit, voice: &Voice) -> String {
    let position = game.position();
    let can = format!("You can take {}.", choices(position));
    let (attempt, obstacle) = match misfit {
        Misfit::Illegal(attempt, obstacle) => (attempt, obstacle),
        Misfit::NoCount => return format!("That is not a move in this game. {can}"),
        Misfit::WhichRow => {
            let example = position.legal_moves().map(|play| voice.in_game(game).typed(play));
            return format!("Say which row too, as in {}. {can}", example.take(1).format(""));
        }
    };
    let amount = attempt.amount();
    let row = attempt
        .row()
        .filter(|_| position.has_several_rows())
        .map_or("The row".to_owned(), |row| format!("Row {row}"));
    let why = match (obstacle, position.table()) {
        (Obstacle::NoSuchRow, Table::Rows(rows)) => match rows.sizes().len() {
            1 => "There is only one row.".to_owned(),
            count => format!("The rows are numbered 1 to {count}."),
        },
        (Obstacle::NoSuchRow, Table::Cards(_)) => "This game has cards, not rows.".to_owned(),
        (Obstacle::NotAnAmount, Table::Cards(_)) => "There is no such card.".to_owned(),
        (Obstacle::NotAnAmount, Table::Rows(_)) => "That amount is not allowed.".to_owned(),
        (Obstacle::TooFew { left: 0 }, _) => format!("{row} is empty."),
        (Obstacle::TooFew { left }, _) => format!("{row} has only {}.", some(left, "match")),
        (Obstacle::CardGone, _) => format!("All the {} are gone.", cards_of(amount)),
        (Obstacle::PastTarget, Table::Cards(cards)) => {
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

fn unclear(confusion: &Confusion, voice: &Voice) -> String {
    match confusion {
        Confusion::UnknownCommand { word, nearest: Some(verb) } => {
            format!("I don't know `{word}`. Did you mean {}?", voice.command(verb.name()))
        }
        Confusion::UnknownCommand { word, nearest: None } => {
            format!("I don't know `{word}`. {} lists what I can do.", voice.command("help"))
        }
        Confusion::BareGame(game) => {
            let name = match game {
                GameChoice::Fixed(record) => {
                    voice.presets.iter().find(|preset| preset.game == **record)
                }
                GameChoice::Random(_) => None,
            };
            let name = name.map_or_else(|| game.to_string(), |preset| preset.name.clone());
            format!("To start that game, use {}.", voice.command(&format!("play {name}")))
        }
        Confusion::BadGame(error) => format!(
            "{}. {} shows what can be played.",
            capital(&error.to_string()),
            voice.command("games")
        ),
        Confusion::BadSetting(error) => format!("{}.", capital(&error.to_string())),
        Confusion::BadMove => {
            format!("I couldn't read that move. Try {}.", help::usage(Verb::Take, voice))
        }
        Confusion::ExtraWords(verb) => {
            format!("I didn't follow the words after `{verb}`. Use {}.", help::usage(*verb, voice))
        }
        Confusion::Contradiction => {
            "Name just one level, one side, one clock and one member.".to_owned()
        }
        Confusion::NotAMention => {
            "To name a member, type @ and pick them from the list that appears.".to_owned()
        }
        Confusion::OtherBot => format!(
            "Other bots can't play. Name a member, or take me on with {}.",
            voice.command("play")
        ),
        Confusion::OnlyBetweenMembers => {
            format!(
                "`rated`, `nohints` and `clock` are for games between members: see {}.",
                voice.command("help challenge")
            )
        }
        Confusion::OnlyAgainstTheBot => format!(
            "Levels and `private` are for games against me: see {}.",
            voice.command("help play")
        ),
        Confusion::UnknownCourse => {
            format!(
                "The courses are {}.",
                series(Course::all().iter().map(|course| format!("`{}`", course.name)), "and")
            )
        }
        Confusion::UnknownButton => format!(
            "I don't know that button. {} shows your game with fresh ones.",
            voice.command("board")
        ),
    }
}
