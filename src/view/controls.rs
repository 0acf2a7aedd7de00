//! The buttons and menus under a board, from which every legal move can be reached.

use itertools::Itertools;

use super::{
    Control, Reader, Reply, Row, Tone,
    reply::OPTIONS_PER_MENU,
    words::{face, move_label},
};
use crate::{
    command::{Button, Span},
    referee::Game,
    rules::{Move, Position, Table},
};

const MOST_BUTTONS: usize = 10;
/// Four menus, which leaves the fifth row for Hint, Undo and Resign.
const MOST_OPTIONS: usize = 4 * OPTIONS_PER_MENU;

/// `span` narrows the moves to those that the player has picked from a list of ranges.
pub(super) fn add(mut reply: Reply, game: &Game, span: Option<Span>, reader: &Reader) -> Reply {
    let (position, stamp) = (game.position(), game.stamp());
    let legal = position.legal_moves().collect_vec();
    let narrowed = span.and_then(|span| legal.get(span.skip..)?.get(..span.len.min(MOST_OPTIONS)));
    let moves = narrowed.filter(|moves| !moves.is_empty()).unwrap_or(&legal);
    if moves.len() <= MOST_BUTTONS && !position.has_several_rows() {
        let label = |play: &Move| match position.table() {
            Table::Cards(_) => face(play.amount()),
            Table::Rows(_) => play.amount().to_string(),
        };
        reply = reply.with_buttons(
            moves.iter().map(|play| Control::new(Tone::Main, label(play), action(play)).on(stamp)),
        );
    } else if moves.len() <= MOST_OPTIONS {
        let options = moves.iter().map(|play| (move_label(position, *play), action(play)));
        reply.rows.extend(menus(game, &options.collect_vec(), "Pick a move"));
    } else {
        reply.rows.extend(menus(game, &ranges(position, moves), "Pick a range"));
    }
    let terms = game.duel().map(|duel| duel.terms);
    let tools = [
        (narrowed.is_some(), Tone::Quiet, "Back", "board"),
        (
            reader.house.hints && terms.is_none_or(|terms| terms.allow_hints()),
            Tone::Quiet,
            "Hint",
            "hint",
        ),
        (!game.is_rated(), Tone::Quiet, "Undo", "undo"),
        (true, Tone::Danger, "Resign", Button::ASK_TO_RESIGN),
    ];
    let offered = tools.into_iter().filter(|(is_offered, ..)| *is_offered);
    reply.with_buttons(
        offered.map(|(_, tone, label, action)| Control::new(tone, label, action).on(stamp)),
    )
}

fn action(play: &Move) -> String {
    format!("take {play}")
}

/// Ten rows of 1,000 make exactly the hundred ranges that there is room for.
fn ranges(position: &Position, moves: &[Move]) -> Vec<(String, String)> {
    let size = if moves.len() <= 90 * OPTIONS_PER_MENU { OPTIONS_PER_MENU } else { MOST_OPTIONS };
    let chunks =
        moves.chunk_by(|one, next| one.row() == next.row()).flat_map(|row| row.chunks(size));
    let mut skip = 0;
    let range = |chunk: &[Move]| {
        let (first, last) = (chunk[0], chunk[chunk.len() - 1]);
        let lead = first.row().map_or("Take".to_owned(), |row| format!("Row {row}: take"));
        let span = Span { skip, len: chunk.len() };
        skip += chunk.len();
        match chunk {
            [only] => (move_label(position, *only), action(only)),
            _ => (format!("{lead} {} to {}", first.amount(), last.amount()), Button::narrow(span)),
        }
    };
    chunks.map(range).collect()
}

fn menus(game: &Game, options: &[(String, String)], prompt: &str) -> Vec<Row> {
    let menu = |(index, chunk): (usize, &[(String, String)])| Row::Menu {
        id: Button { stamp: Some(game.stamp()), action: format!("menu {index}") },
        prompt: match options.len() {
            ..=OPTIONS_PER_MENU => prompt.to_owned(),
            _ => format!("{} … {}", chunk[0].0, chunk[chunk.len() - 1].0),
        },
        options: chunk.to_vec(),
    };
    options.chunks(OPTIONS_PER_MENU).enumerate().map(menu).collect()
}
