//! The answers of a rush.

use super::{Control, Reader, Reply, Tone, daily};
use crate::{
    coach::Win,
    command::{Action, Leaderboard, Verb},
    referee::{Finished, Side},
    standing::Award,
    words::{Text, say, word},
};

/// A rung is answered like a puzzle of a rush, but with its reason when it is right too.
pub(super) fn answered(finished: &Finished, win: Option<&Win>, reader: &Reader) -> Reply {
    let game = &finished.game;
    let is_solved = finished.outcome.winner() == Some(Side::First);
    let reader = &reader.in_game(game);
    let Some(rush) = game.rush() else { return daily::answered(is_solved, win, reader) };
    let after = rush.after(is_solved);
    let reply = if is_solved {
        Reply::new(reader.adorned("✅", say!(rush_right)))
    } else {
        daily::answered(false, win, reader)
    };
    if !finished.ends_rush() {
        return reply;
    }
    let best = reader.awards.iter().find_map(|award| match award {
        Award::BestRush(best) => Some(say!(rush_best, best = *best)),
        _ => None,
    });
    let total =
        Text::lines([reader.adorned("🏁", say!(rush_over, solved = after.solved)), best.into()]);
    let next =
        reader.without_buttons(say!(rush_again, rush = reader.example(Verb::Puzzle, word::RUSH)));
    let leaderboard = reader.place.server.map(|_| {
        Control::new(
            Tone::Quiet,
            say!(button_leaderboard),
            Action::Leaders(Some(Leaderboard::Rush)),
        )
    });
    Reply { text: Text::lines([reply.text, total, next]), ..reply }.with_buttons(
        [Control::new(Tone::Main, say!(button_try_again), Action::Rush(after.family))]
            .into_iter()
            .chain(leaderboard),
    )
}
