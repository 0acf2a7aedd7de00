//! What a whole channel sees of an arena: its invitation, pairings and standings.

use itertools::Itertools;

use super::{
    Control, Reader, Reply, Tone, board,
    controls::{my_board, with_my_board},
    guests::unless_guest,
    names::{choice_title, name, rule},
    standing::{rank, ranked},
    table,
};
use crate::{
    chat::{Occasion, Paired},
    command::{Action, Verb},
    ids::MemberId,
    referee::{Arena, ArenaResult, Game, Placed, Ranking, Score, Side},
    rules::{GameChoice, GameName},
    words::{Text, say, word},
};

const JOINERS_LISTED: usize = 30;

pub(super) fn invitation(arena: &Arena, reader: &Reader) -> Reply {
    let rule = match &arena.game {
        GameChoice::Fixed(record) => rule(record),
        GameChoice::Random(fresh) => fresh.about()[1].clone(),
    };
    let length = Text::span(arena.length);
    let clock = arena.clock.limit().map(Text::span);
    let lines = [
        banner(arena, reader),
        say!(arena_terms, length, clock),
        rule.small(),
        joined(arena, reader),
        if !arena.has_started { how_to_start(reader).small() } else { Text::Nothing },
    ];
    Reply::of(lines).with_buttons(buttons(arena))
}

fn joined(arena: &Arena, reader: &Reader) -> Text {
    let names =
        Text::first_few(arena.members().map(|member| reader.listed(member)), JOINERS_LISTED);
    say!(arena_joined, count = arena.entrants.len(), names)
}

fn how_to_start(reader: &Reader) -> Text {
    if reader.has_buttons() {
        return say!(arena_join_by_tapping);
    }
    say!(
        arena_join_by_typing,
        join = reader.command(Verb::Join),
        start = reader.example(Verb::Arena, word::ARENA_START)
    )
}

fn banner(arena: &Arena, reader: &Reader) -> Text {
    let heading = say!(arena_heading, title = choice_title(&arena.game, reader.presets));
    let ends = reader
        .adorned("⏱️", say!(arena_ends, when = Text::Countdown(arena.closes)).capitalised())
        .until(arena.closes);
    Text::lines([Some(reader.adorned("🏟️", heading).heading()), arena.has_started.then_some(ends)])
}

pub(super) fn heading(arena: &Arena, reader: &Reader) -> Text {
    let heading = say!(arena_heading, title = choice_title(&arena.game, reader.presets));
    let ends = say!(arena_ends, when = Text::Countdown(arena.closes)).until(arena.closes);
    Text::joined(" · ", [Some(heading), arena.has_started.then_some(ends)])
}

pub(super) fn call(arena: &Arena, occasion: &Occasion, reader: &Reader) -> Reply {
    let mut pings = arena.ready_members();
    let news = match occasion {
        Occasion::Started(_) if pings.len() < 2 => say!(arena_started_short),
        Occasion::Started(_) => say!(arena_started, players = pings.len()),
        Occasion::Resumed => say!(arena_resumed),
    };
    pings.truncate(Arena::CALLED_AT_ONCE);
    let mut lines = vec![banner(arena, reader), news];
    let mut unnamed = pings.clone();
    match occasion {
        Occasion::Started(_) if arena.is_large => {
            lines.push(say!(arena_boards_are_private, button = say!(button_my_board).bold()));
        }
        Occasion::Started(games) => {
            lines.extend(first_round(games, reader));
            unnamed.retain(|member| games.iter().all(|it| it.game.side_of(*member).is_none()));
        }
        Occasion::Resumed if arena.standings().iter().all(|line| line.result.played == 0) => {}
        Occasion::Resumed => {
            lines
                .push(ranked(&Ranking::for_all(&arena.standings()), |placed| line(placed, reader)));
        }
    }
    lines.push(Text::spaced(unnamed).small());
    if let Occasion::Started(_) = occasion {
        lines.push(say!(arena_standings_come_here).small());
    }
    Reply { pings, ..Reply::of(lines) }.with_buttons(under_the_table(arena))
}

/// Games with the same start share one picture of it.
fn first_round(games: &[Paired], reader: &Reader) -> Vec<Text> {
    let Ok(record) = games.iter().map(|paired| &paired.game.record).all_equal_value() else {
        return games.iter().map(in_one_line).collect();
    };
    let mut lines = vec![table::main(record, 0, reader), rule(record).small()];
    for paired in games {
        lines.push(Text::spaced([who_starts(&paired.game), note_on(paired)]));
    }
    lines.extend(games.first().and_then(|paired| board::how_to_move(&paired.game, reader)));
    lines
}

pub(super) fn paired(paired: &Paired, reader: &Reader) -> Reply {
    let game = &paired.game;
    let lines = [
        board::heading(game, reader).small(),
        note_on(paired),
        table::main(&game.record, 0, reader),
        rule(&game.record).small(),
        board::prompt(game, reader),
    ];
    let reply = Reply {
        brief: Some(in_one_line(paired)),
        pings: game.members().collect(),
        ..Reply::of(lines)
    };
    reply.with_buttons([my_board()])
}

fn in_one_line(paired: &Paired) -> Text {
    let table = paired.game.position().table().in_one_line();
    Text::spaced([who_starts(&paired.game), table, note_on(paired)])
}

fn who_starts(game: &Game) -> Text {
    let [first, second] = Side::BOTH.map(|side| name(game.player(side)));
    say!(arena_pairing, first, second)
}

fn note_on(paired: &Paired) -> Text {
    if paired.ends_solo_game { say!(arena_ends_solo_game) } else { Text::Nothing }
}

pub(super) fn playing_elsewhere(members: &[MemberId]) -> Reply {
    Reply::new(say!(
        arena_playing_elsewhere,
        names = Text::first_few(members.iter().copied(), JOINERS_LISTED)
    ))
}

pub(super) fn standings(
    arena: &Arena,
    ranking: &Ranking<Score>,
    is_in_the_way: bool,
    reader: &Reader,
) -> Reply {
    let mut lines = vec![
        if is_in_the_way { say!(arena_in_the_way) } else { Text::Nothing },
        banner(arena, reader),
    ];
    if arena.has_started {
        lines.push(ranked(ranking, |placed| line(placed, reader)));
    } else {
        lines.extend([joined(arena, reader), how_to_start(reader).small()]);
    }
    Reply::of(lines).with_buttons(buttons(arena))
}

pub(super) fn table(arena: &Arena, reader: &Reader) -> Reply {
    let ranking = Ranking::for_all(&arena.standings());
    Reply::of([
        banner(arena, reader),
        ranked(&ranking, |placed| line(placed, reader)),
        say!(arena_table_note, players = ranking.ranked).small(),
    ])
    .with_buttons(under_the_table(arena))
}

fn under_the_table(arena: &Arena) -> [Control; 3] {
    let stamp = arena.stamp_of_table();
    [my_board(), Control { tone: Tone::Quiet, ..join().on(stamp) }, leave().on(stamp)]
}

pub(super) fn boards_are_private(members: &[MemberId]) -> Reply {
    let lines = [
        say!(arena_boards_are_private, button = say!(button_my_board).bold()),
        Text::spaced(members.iter().copied()).small(),
    ];
    with_my_board(Reply { pings: members.to_vec(), ..Reply::of(lines) })
}

pub(super) fn kicked(member: MemberId) -> Reply {
    Reply::new(say!(arena_kicked, member))
}

pub(super) fn called_off(game: &GameChoice, reader: &Reader) -> Reply {
    Reply::new(say!(arena_called_off, title = choice_title(game, reader.presets)))
}

pub(super) fn ended(result: &ArenaResult, from: usize, reader: &Reader) -> Reply {
    let heading = (from == 0).then(|| {
        let title = choice_title(&result.game, reader.presets);
        Text::lines([reader.adorned("🏁", say!(arena_ended)).heading(), title.small()])
    });
    let lines = result.page(from).iter().map(|placed| line(placed, reader));
    Reply::of(heading.into_iter().chain(lines))
}

pub(super) fn or_open_one(reason: Text, reader: &Reader) -> Text {
    let advice = say!(arena_open_one, arena = reader.command(Verb::Arena));
    Text::spaced([reason, reader.unless_tapped(advice)])
}

pub(super) fn recalled(result: Option<&ArenaResult>, from: usize, reader: &Reader) -> Reply {
    let Some(result) = result else {
        return Reply::new(unless_guest(or_open_one(say!(arena_none_yet), reader), reader));
    };
    // The button may be from an earlier and larger arena.
    let from = if result.page(from).is_empty() { 0 } else { from };
    let more =
        |from| Control::new(Tone::Quiet, say!(button_more_standings), Action::ArenaResult { from });
    let another = Action::NewArena(GameName::of(result.game.clone(), reader.presets));
    let another = (from == 0 && reader.asker.is_some_and(|asker| asker.guest.is_none()))
        .then(|| Control::new(Tone::Main, say!(button_new_arena), another));
    ended(result, from, reader)
        .with_buttons(result.next_page(from).map(more).into_iter().chain(another))
}

fn line(&Placed { place, member, result }: &Placed<Score>, reader: &Reader) -> Text {
    say!(
        arena_line,
        place = rank(place, result.points > 0, reader),
        member = reader.listed(member),
        points = result.points,
        won = result.won,
        played = result.played
    )
}

fn buttons(arena: &Arena) -> [Control; 3] {
    let start =
        Control::new(Tone::Quiet, Text::from(word::ARENA_START).capitalised(), Action::StartArena);
    let third = if arena.has_started { my_board() } else { start.on(arena.stamp()) };
    [join().on(arena.stamp()), leave().on(arena.stamp()), third]
}

pub(super) fn join() -> Control {
    Control::new(Tone::Main, Verb::Join.word().capitalised(), Action::Join)
}

pub(super) fn leave() -> Control {
    Control::new(Tone::Quiet, Verb::Leave.word().capitalised(), Action::Leave)
}
