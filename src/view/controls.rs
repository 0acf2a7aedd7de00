//! The buttons and menus under a board, from which every legal move can be reached.

use itertools::Itertools;

use super::{Control, ControlRow, Reader, Reply, Tone, reply::OPTIONS_PER_MENU};
use crate::{
    command::{Action, Button, Span},
    games::Table,
    referee::{Game, Stamp},
    rules::Move,
    words::{Text, say},
};

const MOST_BUTTONS: usize = 10;
/// That leaves the fifth row for Hint, Undo and Resign.
const MOST_MENUS: usize = 4;
const MOST_OPTIONS: usize = MOST_MENUS * OPTIONS_PER_MENU;

/// A label and its action.
type Choice = (Text, Action);

/// `span` narrows the moves to those that the player has picked from a list of ranges.
pub(super) fn add(mut reply: Reply, game: &Game, span: Option<Span>, reader: &Reader) -> Reply {
    let (table, stamp) = (game.position().table(), game.stamp());
    let legal = table.legal_moves().collect_vec();
    let narrowed = span.and_then(|span| legal.get(span.skip..)?.get(..span.len.min(MOST_OPTIONS)));
    let moves = narrowed.filter(|moves| !moves.is_empty()).unwrap_or(&legal);
    let button = |play: &Move| {
        Some(Control::new(Tone::Main, table.short_label(*play)?, Action::Take(*play)).on(stamp))
    };
    let buttons =
        (moves.len() <= MOST_BUTTONS).then(|| moves.iter().map(button).collect::<Option<Vec<_>>>());
    match buttons.flatten() {
        Some(buttons) => reply = reply.with_buttons(buttons),
        None if moves.len() > MOST_OPTIONS => {
            reply.rows = rows(stamp, in_order(&ranges(table, moves), say!(menu_pick_range)))
        }
        None => {
            let choices =
                moves.iter().map(|play| (table.label(*play), Action::Take(*play))).collect_vec();
            let menus = grouped(table, moves, &choices)
                .unwrap_or_else(|| in_order(&choices, say!(menu_pick_move)));
            reply.rows = rows(stamp, menus);
        }
    }
    let is_unaided = game.is_contest() || game.rush().is_some();
    let allows_hints = !is_unaided
        && reader.house.hints
        && game.duel().is_none_or(|duel| duel.terms.allow_hints());
    let tools = [
        narrowed.map(|_| Control::new(Tone::Quiet, say!(button_back), Action::Board)),
        allows_hints.then(|| Control::new(Tone::Quiet, say!(button_hint), Action::Hint)),
        (!is_unaided).then(|| Control::new(Tone::Quiet, say!(button_undo), Action::Undo)),
        Some(Control::new(Tone::Danger, say!(button_resign), Action::AskToResign)),
    ];
    reply.with_buttons(tools.into_iter().flatten().map(|tool| tool.on(stamp)))
}

/// Ten rows of 1,000 make exactly the hundred ranges that there is room for.
fn ranges(table: &Table, moves: &[Move]) -> Vec<Choice> {
    let size = if moves.len() <= 90 * OPTIONS_PER_MENU { OPTIONS_PER_MENU } else { MOST_OPTIONS };
    let chunks =
        moves.chunk_by(|one, next| one.row() == next.row()).flat_map(|row| row.chunks(size));
    let mut skip = 0;
    let range = |chunk: &[Move]| {
        let span = Span { skip, len: chunk.len() };
        skip += chunk.len();
        match *chunk {
            [first, .., last] => (table.range_label(first, last), Action::Narrow(span)),
            _ => (table.label(chunk[0]), Action::Take(chunk[0])),
        }
    };
    chunks.map(range).collect()
}

/// A menu for each of the family's groups of moves, if it has any and they fit.
fn grouped(table: &Table, moves: &[Move], choices: &[Choice]) -> Option<Vec<(Text, Vec<Choice>)>> {
    let mut menus: Vec<(Text, Vec<Choice>)> = Vec::new();
    for (play, choice) in moves.iter().zip(choices) {
        let heading = table.menu_of(*play)?;
        match menus.iter_mut().find(|(known, _)| *known == heading) {
            Some((_, menu)) => menu.push(choice.clone()),
            None => menus.push((heading, vec![choice.clone()])),
        }
    }
    let fit =
        menus.len() <= MOST_MENUS && menus.iter().all(|(_, menu)| menu.len() <= OPTIONS_PER_MENU);
    fit.then_some(menus)
}

fn in_order(choices: &[Choice], prompt: Text) -> Vec<(Text, Vec<Choice>)> {
    let menu = |chunk: &[Choice]| match choices.len() {
        ..=OPTIONS_PER_MENU => (prompt.clone(), chunk.to_vec()),
        _ => (
            Text::joined(" … ", [&chunk[0].0, &chunk[chunk.len() - 1].0].into_iter().dedup()),
            chunk.to_vec(),
        ),
    };
    choices.chunks(OPTIONS_PER_MENU).map(menu).collect()
}

fn rows(stamp: Stamp, menus: Vec<(Text, Vec<Choice>)>) -> Vec<ControlRow> {
    let id = |index| Button { stamp: Some(stamp), action: Action::Menu(index) };
    menus
        .into_iter()
        .enumerate()
        .map(|(index, (prompt, options))| ControlRow::Menu { id: id(index), prompt, options })
        .collect()
}

/// Gives whoever taps it a private copy of their own board.
pub(super) fn my_board() -> Control {
    Control::new(Tone::Main, say!(button_my_board), Action::Board)
}
