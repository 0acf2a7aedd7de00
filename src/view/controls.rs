//! The buttons and menus under a board, from which every legal move can be reached.

use itertools::Itertools;

use super::{
    Control, Reader, Reply, Tone, questions,
    reply::{BUTTONS_PER_ROW, OPTIONS_PER_MENU},
};
use crate::{
    coach::{Course, HINT_STEPS},
    command::{Action, Button, Span},
    games::{Face, Table},
    referee::{Game, Purpose, Side, Stamp},
    rules::{Move, Position},
    words::{Text, say},
};

const MOST_BUTTONS: usize = 12;
/// That leaves the fifth row for Hint, Undo and Resign.
const MOST_MENUS: usize = 4;
const MOST_OPTIONS: usize = MOST_MENUS * OPTIONS_PER_MENU;

/// A label and its action.
type Choice = (Text, Action);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    Roomy,
    /// The message has more to say than usual, so its buttons take fewer lines.
    Tight,
    /// Only the moves that the player has picked: a row, or a range.
    Narrowed(Span),
}

pub(super) fn add(reply: Reply, game: &Game, layout: Layout, reader: &Reader) -> Reply {
    let table = game.position().table();
    let stamp = game.stamp();
    let legal = table.legal_moves().collect_vec();
    let narrowed = match layout {
        Layout::Narrowed(span) => {
            legal.get(span.skip..).and_then(|rest| Some((span.skip, rest.get(..span.len)?)))
        }
        Layout::Roomy | Layout::Tight => None,
    };
    let narrowed = narrowed.filter(|(_, moves)| !moves.is_empty());
    let (skipped, moves) = narrowed.unwrap_or((0, &legal));
    // The parts of a sum are different games, whose buttons would not be told apart.
    let asks_row_first = moves.len() > MOST_BUTTONS || !table.summands().is_empty();
    let rows = if asks_row_first { rows_to_pick(table, moves, skipped, reader) } else { None };
    let reply = match moves.len() {
        _ if let Some(question) = questions::on_board(game) => {
            reply.with_buttons(questions::buttons(question, game))
        }
        _ if narrowed.is_none()
            && let Some(grid) = grid(game, &legal, reader) =>
        {
            grid.into_iter().fold(reply, Reply::with_buttons)
        }
        count if count <= MOST_BUTTONS && rows.is_none() => {
            with_keys(reply, game, moves, layout, reader)
        }
        _ if let Some(rows) = rows => reply.with_buttons(rows.into_iter().map(|row| row.on(stamp))),
        count if count <= MOST_OPTIONS => {
            with_menus(reply, menus(table, moves, &Action::Take, reader), stamp)
        }
        _ => with_menus(
            reply,
            in_order(&ranges(table, moves, skipped), say!(menu_pick_range)),
            stamp,
        ),
    };
    match narrowed {
        Some(_) => {
            reply.with_buttons([
                Control::new(Tone::Quiet, say!(button_back), Action::Board).on(stamp)
            ])
        }
        None => reply.with_buttons(tools(game, reader)),
    }
}

pub(super) fn hint(game: &Game) -> Control {
    let label = if (1..HINT_STEPS).contains(&game.hints_here) {
        say!(button_next_hint)
    } else {
        say!(button_hint)
    };
    Control::new(Tone::Quiet, label, Action::Hint).on(game.stamp())
}

/// The buttons that are no moves. A lesson or a puzzle refuses a wrong move, and so has nothing to undo.
fn tools(game: &Game, reader: &Reader) -> Vec<Control> {
    let tool = |label, action| Control::new(Tone::Quiet, label, action).on(game.stamp());
    let resign = tool(say!(button_resign), Action::AskToResign);
    let is_last = |course: &str, step: usize| {
        Course::named(course).is_none_or(|it| step + 1 >= it.lessons.len())
    };
    let ways_out = match game.purpose() {
        Some(Purpose::Lesson { course, step }) if !is_last(course, *step) => {
            vec![tool(say!(button_skip), Action::Skip)]
        }
        Some(Purpose::Lesson { .. } | Purpose::Puzzle { .. }) => {
            vec![tool(say!(button_show_me), Action::Resign)]
        }
        Some(Purpose::Rung { .. }) => Vec::new(),
        Some(Purpose::Daily(_) | Purpose::Rush(_)) => vec![resign],
        None if game.is_contest() => vec![resign],
        Some(Purpose::Casual(_)) | None => {
            let can_undo = game.has_moved(game.solo().map_or(Side::First, |solo| solo.side));
            vec![tool(say!(button_undo), Action::Undo).enabled_if(can_undo), resign]
        }
    };
    let allows_hints = reader.house.hints && game.allows_hints();
    allows_hints.then(|| hint(game)).into_iter().chain(ways_out).collect()
}

/// Buttons that stand as the table does, where it is small enough.
fn grid(game: &Game, legal: &[Move], reader: &Reader) -> Option<Vec<Vec<Control>>> {
    let table = game.position().table();
    let lines = table.grid_of_moves();
    let fits = (1..=MOST_MENUS).contains(&lines.len())
        && lines.iter().all(|line| line.len() <= BUTTONS_PER_ROW);
    let key = |play: Move| {
        key(table, play, Action::Take(play), reader)
            .enabled_if(legal.contains(&play))
            .on(game.stamp())
    };
    fits.then(|| lines.into_iter().map(|line| line.into_iter().map(key).collect()).collect())
}

/// A button for each row, which then shows its moves. `skipped` legal moves come before these.
fn rows_to_pick(
    table: &Table,
    moves: &[Move],
    skipped: usize,
    reader: &Reader,
) -> Option<Vec<Control>> {
    let mut skip = skipped;
    let mut rows = Vec::new();
    for row in moves.chunk_by(|one, next| table.row_of(*one) == table.row_of(*next)) {
        let narrow = Action::Narrow(Span { skip, len: row.len() });
        let emoji =
            table.face(row[0]).emoji.filter(|_| reader.has_emoji() && row[0].part().is_none());
        let tone = if emoji.is_some() { Tone::Quiet } else { Tone::Main };
        rows.push(Control::new(tone, table.row_of(row[0])?, narrow).with_emoji(emoji));
        skip += row.len();
    }
    if (2..=MOST_BUTTONS).contains(&rows.len()) { Some(rows) } else { None }
}

/// A button for each move. Those that look alike share a line, where a phone has the height for that.
fn with_keys(reply: Reply, game: &Game, legal: &[Move], layout: Layout, reader: &Reader) -> Reply {
    let table = game.position().table();
    let keypad = game.position().table().keypad();
    let moves = if (1..=MOST_BUTTONS).contains(&keypad.len()) { &keypad } else { legal };
    let key = |&play: &Move| {
        key(table, play, Action::Take(play), reader)
            .enabled_if(legal.contains(&play))
            .on(game.stamp())
    };
    let keys = moves.iter().map(key).collect_vec();
    let groups = || keys.chunk_by(|one, next| one.emoji == next.emoji);
    let lines: usize = groups().map(|group| group.len().div_ceil(BUTTONS_PER_ROW)).sum();
    let is_tall = || {
        let has_figure = table.in_emoji(game.position()).figure != Text::Nothing;
        layout == Layout::Tight
            || has_figure
            || game.turn().is_some()
            || game.record.start().table().parts().len() > 3
    };
    if lines <= 3 || (lines == 4 && !is_tall()) {
        groups().fold(reply, |reply, group| reply.with_buttons(group.to_vec()))
    } else {
        reply.with_buttons(keys)
    }
}

fn key(table: &Table, play: Move, action: Action, reader: &Reader) -> Control {
    let Face { emoji, label } = match table.face(play) {
        Face { emoji: Some(_), .. } if !reader.has_emoji() => Face::plain(table.label(play)),
        face => face,
    };
    Control::new(tone_of_move(table, play, reader), label, action).with_emoji(emoji)
}

/// A row's colour shows best on grey.
pub(super) fn tone_of_move(table: &Table, play: Move, reader: &Reader) -> Tone {
    let is_coloured = reader.has_emoji() && table.face(play).emoji.is_some();
    if is_coloured && table.number().is_none() { Tone::Quiet } else { Tone::Main }
}

/// Offers up to a hundred moves for something other than making them.
pub(super) fn add_choices(
    reply: Reply,
    position: &Position,
    stamp: Stamp,
    act: impl Fn(Move) -> Action,
    reader: &Reader,
) -> Reply {
    let table = position.table();
    let moves = position.legal_moves().collect_vec();
    if moves.len() <= MOST_BUTTONS {
        return reply.with_buttons(
            moves.iter().map(|play| key(table, *play, act(*play), reader).on(stamp)),
        );
    }
    with_menus(reply, menus(table, &moves, &act, reader), stamp)
}

fn with_menus(reply: Reply, menus: Vec<(Text, Vec<Choice>)>, stamp: Stamp) -> Reply {
    menus.into_iter().fold(reply, |reply, (prompt, choices)| {
        let option = |(label, action)| (label, Button { stamp: Some(stamp), action });
        reply.with_menu(Some(stamp), prompt, choices.into_iter().map(option))
    })
}

/// Each menu's prompt and choices.
fn menus(
    table: &Table,
    moves: &[Move],
    act: &dyn Fn(Move) -> Action,
    reader: &Reader,
) -> Vec<(Text, Vec<Choice>)> {
    let choice = |play: &Move| {
        let emoji = if reader.has_emoji() { table.face(*play).emoji } else { None };
        (Text::spaced([emoji.into(), table.label(*play)]), act(*play))
    };
    if moves.len() > OPTIONS_PER_MENU
        && let Some(by_group) = grouped(table, moves, choice)
    {
        return by_group;
    }
    in_order(&moves.iter().map(choice).collect_vec(), say!(menu_pick_move))
}

/// `skipped` legal moves come before these.
fn ranges(table: &Table, moves: &[Move], skipped: usize) -> Vec<Choice> {
    let chunks = moves.chunks(OPTIONS_PER_MENU.max(moves.len().div_ceil(MOST_OPTIONS)));
    let mut skip = skipped;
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

/// As few menus as hold the family's groups of moves whole, if it has any and they fit.
fn grouped(
    table: &Table,
    moves: &[Move],
    choice: impl Fn(&Move) -> Choice,
) -> Option<Vec<(Text, Vec<Choice>)>> {
    let groups =
        moves.chunk_by(|one, next| table.row_of(*one) == table.row_of(*next)).collect_vec();
    let fit = |per_menu: &usize| {
        groups.rchunks(*per_menu).all(|menu| menu.concat().len() <= OPTIONS_PER_MENU)
    };
    let per_menu = (2..=MOST_MENUS).map(|menus| groups.len().div_ceil(menus)).find(fit)?;
    let menu = |groups: &[&[Move]]| {
        let headings: Option<Vec<Text>> =
            groups.iter().map(|group| table.row_of(group[0])).collect();
        Some((Text::joined(", ", headings?), groups.concat().iter().map(&choice).collect()))
    };
    groups.rchunks(per_menu).rev().map(menu).collect()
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

/// Gives whoever taps it a private copy of their own board.
pub(super) fn my_board() -> Control {
    Control::new(Tone::Main, say!(button_my_board), Action::Board)
}

/// That button outlasts being merged with other replies.
pub(super) fn with_my_board(reply: Reply) -> Reply {
    Reply { shortcut: Some(my_board().into()), ..reply }.with_buttons([my_board()])
}
