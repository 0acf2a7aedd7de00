//! Help during a game: hints, and the answer to a wrong try.

use super::{
    Audience, Reader, Reply, ideas,
    words::{name, taking},
};
use crate::{
    coach::{HINT_STEPS, Hint, Refutation},
    referee::Game,
};

pub(super) fn hint(game: &Game, hint: &Hint, reader: &Reader) -> Reply {
    let reader = &reader.in_game(game);
    let body = match hint {
        Hint::Nudge { winning, legal, .. } if winning == legal => {
            "You can win from here, with any move.".to_owned()
        }
        Hint::Nudge { winning, legal, idea } => {
            format!(
                "You can win from here, with {winning} of your {legal} moves. {}",
                ideas::nudge(idea)
            )
        }
        Hint::Idea(idea) => ideas::explain(idea, true),
        Hint::Move(win) => format!("Play {}. {}", reader.typed(win.play), ideas::why(win)),
        Hint::Lost { best_try, winning_replies, replies, idea } => {
            let odds = match replies - winning_replies {
                0 => String::new(),
                wrong => format!(": {wrong} of the {replies} replies to it would hand you the win"),
            };
            let reason = idea.as_ref().map(|idea| format!("\n{}", ideas::explain(idea, false)));
            let best_try = reader.typed(*best_try);
            format!(
                "Against best play, this position is lost. Your best try is {best_try}{odds}.{}",
                reason.unwrap_or_default()
            )
        }
    };
    let (audience, whose) = match game.duel() {
        Some(_) => (Audience::Channel, format!(" for {}", name(game.player(game.to_move())))),
        None => (Audience::Asker, String::new()),
    };
    let label = match hint {
        Hint::Lost { .. } => "Hint".to_owned(),
        _ => format!("Hint {} of {HINT_STEPS}", game.hints_here),
    };
    Reply::new(audience, format!("**{label}**{whose}: {body}"))
}

pub(super) fn refutation(game: &Game, refutation: &Refutation, reader: &Reader) -> Reply {
    let (position, reader) = (game.position(), reader.in_game(game));
    let tried = taking(position, refutation.tried);
    let answer = match &refutation.reply {
        Some(win) => format!("I take {}. {}", taking(position, win.play), ideas::why(win)),
        None => "you have made the last move, and lose.".to_owned(),
    };
    let help = if reader.house.hints {
        format!(", or ask for a hint with {}", reader.aside("hint"))
    } else {
        String::new()
    };
    Reply::new(
        Audience::Asker,
        format!("If you take {tried}, {answer}\nThe table is as it was. Try another move{help}."),
    )
}
