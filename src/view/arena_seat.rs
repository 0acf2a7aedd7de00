//! A player's private board in an arena, which is shown again whenever it changes.

use super::{
    ControlRow, Reader, Reply, Speech, arena, board, controls,
    names::{name, rule},
    result, table,
};
use crate::{
    chat::{Audience, PrivateSeat},
    referee::{Arena, Finished, Game},
    words::{Text, say},
};

pub(super) fn show(seat: &PrivateSeat, reader: &Reader) -> Reply {
    let Some(arena) = &seat.arena else {
        return Reply::new(say!(seat_closed));
    };
    let is_private = reader.audience == Audience::Asker;
    let is_ready = arena.is_ready(seat.member);
    let toggle = if is_ready { arena::leave() } else { arena::join() }.on(arena.stamp());
    let state = state(seat, arena, is_private);
    if !is_private && is_ready && arena.is_large {
        let how = say!(arena_boards_are_private, button = say!(button_my_board).bold());
        return controls::with_my_board(Reply::new(Text::spaced([state, how])));
    }
    if !is_private || arena.kicked.contains(&seat.member) {
        return Reply::new(state);
    }
    let reader = &Reader { speech: Speech::Taps, ..*reader };
    let lines = [
        arena::heading(arena, reader).small(),
        place(seat, arena).small(),
        seat.last.as_deref().map(last_result).into(),
        seat.game.as_deref().map(|game| game_in_play(seat, game, reader)).into(),
        if seat.game.is_some() && is_ready { Text::Nothing } else { state },
    ];
    let mut reply = Reply::of(lines);
    if let Some(game) = seat.game_to_move_in() {
        reply = controls::add(reply, game, controls::Layout::Tight, reader);
    }
    match reply.rows.last_mut() {
        Some(ControlRow::Buttons(tools)) => tools.push(toggle),
        _ => reply.rows.push(ControlRow::Buttons(vec![toggle])),
    }
    reply
}

fn state(seat: &PrivateSeat, arena: &Arena, is_private: bool) -> Text {
    let member = seat.member;
    let waiting = match (arena.is_ready(member), &seat.game) {
        _ if arena.kicked.contains(&member) => return say!(refusal_was_kicked),
        (false, Some(_)) => return say!(seat_leaving, member),
        (false, None) if seat.entrant().is_some() => return say!(seat_paused, member),
        (false, None) => return say!(seat_outside, member),
        (true, None) if seat.is_busy() => say!(seat_playing_elsewhere, member),
        (true, None) if arena.has_started => say!(seat_waiting_for_opponent, member),
        (true, None) => say!(seat_waiting_for_start, member),
        (true, Some(_)) => say!(seat_staying, member),
    };
    if is_private { Text::spaced([waiting, say!(seat_updates_itself)]) } else { waiting }
}

fn place(seat: &PrivateSeat, arena: &Arena) -> Text {
    let own = arena
        .standings()
        .into_iter()
        .find(|line| line.member == seat.member && line.result.played > 0);
    own.map(|own| {
        say!(
            seat_place,
            points = own.result.points,
            place = own.place,
            players = arena.entrants.len()
        )
    })
    .into()
}

fn last_result(finished: &Finished) -> Text {
    let last_move = usize::from(finished.game.position().is_over());
    Text::spaced([
        board::story(&finished.game, last_move),
        result::verdict(finished),
        result::arena_points(finished),
    ])
}

fn game_in_play(seat: &PrivateSeat, game: &Game, reader: &Reader) -> Text {
    let Some(side) = game.side_of(seat.member) else { return Text::Nothing };
    let opponent = name(game.player(side.other()));
    let (lead, rule) = if game.has_moved(side) {
        (say!(seat_game, opponent = &opponent).small(), Text::Nothing)
    } else {
        (say!(seat_new_game, opponent = &opponent), rule(&game.record))
    };
    let call = match seat.game_to_move_in() {
        Some(_) => board::prompt(game, reader),
        None => say!(seat_opponent_to_move, opponent),
    };
    let new_moves = game.played().len().min(1);
    Text::lines([
        lead,
        board::story(game, new_moves),
        table::main(&game.record, new_moves, reader),
        rule.small(),
        call,
    ])
}
