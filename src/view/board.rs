//! A game in progress: what was played, the table, who is next and what they can take.

use itertools::Itertools;

use super::{
    Audience, Reader, Reply, Speech, controls,
    reply::{Attachment, MAX_TEXT},
    table,
    words::{capital, choices, countdown, mention, name, rule, taking, title},
};
use crate::{
    chat::{Medium, News},
    coach::{Course, Lesson},
    referee::{Game, Mode, Player, Purpose, Side},
    rules::{Move, Record, Table},
};

pub(super) fn show(game: &Game, news: News, reader: &Reader) -> Reply {
    let reader = &reader.in_game(game);
    let (lead, new_moves) = match news {
        News::Started => (introduction(game), game.played().len()),
        News::Moved(count) => (String::new(), count),
        News::Undone(side) => (undone(game, side), 0),
        News::TakebackDeclined => ("The undo is declined, so play goes on.".to_owned(), 0),
        News::TakebackWithdrawn => ("The undo is withdrawn, so play goes on.".to_owned(), 0),
        News::FreshLimit => {
            ("I may have missed part of this turn, so its clock starts again.".to_owned(), 0)
        }
        News::Asked | News::Narrowed(_) | News::Restarted => (String::new(), latest(game)),
    };
    let story = story(game, new_moves);
    let lines = [
        heading(game, reader),
        lead.clone(),
        story.clone(),
        table::draw(&game.record),
        prompt(game, reader),
        match reader.missing_permission {
            Some(missing) if reader.names_permission => format!(
                "I cannot post here, so play by tapping. An admin can give me the {} permission.",
                match missing {
                    crate::chat::MissingPermission::ViewChannel => "View Channel",
                    crate::chat::MissingPermission::SendMessages => "Send Messages",
                    crate::chat::MissingPermission::SendMessagesInThreads =>
                        "Send Messages in Threads",
                }
            ),
            Some(_) => "I cannot post here, so play by tapping.".to_owned(),
            None => String::new(),
        },
    ];
    let is_copy = news == News::Asked
        && reader.asker.is_some_and(|asker| asker.via.is_tap() && asker.via.stamp().is_none());
    let mut reply = Reply::of(if is_copy { Audience::Asker } else { audience(game) }, lines);
    let mover = game.player(game.to_move());
    let brief = match (&game.mode, news) {
        (Mode::Solo(solo), News::Started) if matches!(solo.purpose, Purpose::Casual(_)) => [
            format!("{} **{}**.", name(mover), title(&game.record, reader.presets)),
            story,
            table::in_one_line(game.position()),
            "Your move.".to_owned(),
        ],
        (Mode::Solo(_), _) => [name(mover), lead, story, table::in_one_line(game.position())],
        (Mode::Duel(_), _) => {
            let lead = if news == News::Started { heading(game, reader) } else { lead };
            [
                lead,
                story,
                table::in_one_line(game.position()),
                format!("{} to move.{}", name(mover), clock(game)),
            ]
        }
    };
    reply.brief = Some(brief.iter().filter(|part| !part.is_empty()).join(" "));
    reply.board_of = Some(game.id);
    reply.replaces = true;
    if matches!(news, News::Started | News::Moved(_) | News::Undone(_) | News::FreshLimit) {
        reply.turn = game.turn();
    }
    if news == News::Started && game.duel().is_some() {
        // A challenger may have looked away while they waited.
        reply.pings.extend(mover.member().filter(|member| !reader.is_asker(*member)));
    }
    let span = if let News::Narrowed(span) = news { Some(span) } else { None };
    controls::add(reply, game, span, reader)
}

pub(super) fn audience(game: &Game) -> Audience {
    if game.is_private() { Audience::Asker } else { Audience::Channel }
}

pub(super) fn heading(game: &Game, reader: &Reader) -> String {
    let title = title(&game.record, reader.presets);
    let solo = match &game.mode {
        Mode::Solo(solo) => solo,
        Mode::Duel(duel) => {
            let [first, second] = Side::BOTH.map(|side| name(game.player(side)));
            let rated = if duel.terms.is_rated() { " (rated)" } else { "" };
            return format!("**{title}** · {first} vs {second}{rated}");
        }
    };
    let member = mention(solo.member);
    match &solo.purpose {
        Purpose::Casual(bot) => format!("**{title}** · {member} vs me ({})", bot.level),
        Purpose::Puzzle { grade } => format!("**Puzzle**, grade {grade} · {title} · {member}"),
        Purpose::Daily(_) => format!("**Daily puzzle** · {title} · {member}"),
        Purpose::Lesson { course, step } => match Course::named(course) {
            Some(course) => format!(
                "**{}**, lesson {} of {} · {member}",
                course.title,
                step + 1,
                course.lessons.len()
            ),
            None => format!("**{title}**, a lesson · {member}"),
        },
    }
}

fn introduction(game: &Game) -> String {
    let rule = rule(game.record.start());
    match (&game.mode, Lesson::of(game)) {
        (Mode::Duel(duel), _) if duel.score.0 != [0, 0] => {
            format!(
                "{rule}\nThe score so far is {}–{}.",
                duel.score[Side::First],
                duel.score[Side::Second]
            )
        }
        (Mode::Duel(_), _) => rule,
        (Mode::Solo(solo), lesson) => match (&solo.purpose, lesson) {
            (Purpose::Lesson { step: 0, .. }, Some(lesson)) => format!("{rule}\n{}", lesson.ask),
            (_, Some(lesson)) => lesson.ask.clone(),
            (Purpose::Casual(_), None) => rule,
            _ => format!("{rule}\nYou can win from here, against my best play. Find the way."),
        },
    }
}

fn undone(game: &Game, side: Side) -> String {
    match game.mode {
        Mode::Solo(_) => "Undone: it is your turn again.".to_owned(),
        Mode::Duel(_) => format!("Agreed: {} takes their last move back.", name(game.player(side))),
    }
}

/// How many moves to retell on a board that has none of its own to announce.
fn latest(game: &Game) -> usize {
    game.played().len().min(if game.solo().is_some() { 2 } else { 1 })
}

/// The last so many moves, told in order.
pub(super) fn story(game: &Game, new_moves: usize) -> String {
    let (position, played) = (game.position(), game.played());
    let tell = |index: usize| {
        let who = match (game.player(Side::after(index)), &game.mode) {
            (Player::Bot, _) => "I take".to_owned(),
            (_, Mode::Solo(_)) => "You take".to_owned(),
            (player, Mode::Duel(_)) => format!("{} takes", capital(&name(player))),
        };
        let total = match position.table() {
            Table::Cards(cards) => {
                format!(
                    " for {}",
                    cards.total()
                        - played[index + 1..].iter().map(|card| card.amount()).sum::<u16>()
                )
            }
            Table::Rows(_) => String::new(),
        };
        format!("{who} {}{total}.", taking(position, played[index]))
    };
    (played.len().saturating_sub(new_moves)..played.len()).map(tell).join(" ")
}

/// A move to show the form by, for a player's first turn. It says nothing about what wins.
fn example(game: &Game) -> Option<Move> {
    const SMALL_MOVES: usize = 7;
    let small = game.position().legal_moves().take(SMALL_MOVES).collect_vec();
    match game.purpose() {
        _ if game.has_moved(game.to_move()) => None,
        // A lesson has few moves, and the middle one is too often its answer.
        Some(Purpose::Lesson { step, .. }) => small.first().filter(|_| *step == 0).copied(),
        _ => small.get(small.len() / 2).copied(),
    }
}

fn prompt(game: &Game, reader: &Reader) -> String {
    let (position, side) = (game.position(), game.to_move());
    let how = match example(game).map(|example| reader.typed(example)) {
        Some(example) if reader.speech == Speech::Slash => {
            format!(": pick one below, or use a command such as {example}")
        }
        Some(example) if reader.has_buttons() => {
            format!(": type a move such as {example}, or pick one below")
        }
        Some(example) => format!(": type a move such as {example}"),
        None => format!(": take {}", choices(position)),
    };
    let reminder = if position.is_misere() && game.has_moved(side) {
        " Whoever moves last loses."
    } else {
        ""
    };
    format!("Your move, {}{how}.{reminder}{}", name(game.player(side)), clock(game))
}

fn clock(game: &Game) -> String {
    game.turn()
        .map(|turn| format!(" Time runs out {}.", countdown(turn.ends())))
        .unwrap_or_default()
}

pub(super) fn warning(game: &Game, reader: &Reader) -> Reply {
    let mover = game.player(game.to_move());
    let text = format!(
        "{}, it is your move in **{}**.{}",
        name(mover),
        title(&game.record, reader.presets),
        clock(game)
    );
    let brief = format!("{text} {}", table::in_one_line(game.position()));
    let reply = Reply {
        pings: mover.member().into_iter().collect(),
        turn: game.turn(),
        brief: Some(brief),
        ..Reply::of(Audience::Channel, [text, table::draw(&game.record)])
    };
    controls::add(reply, game, None, reader)
}

pub(super) fn record(record: &Record, private: bool, reader: &Reader) -> Reply {
    let audience = if private { Audience::Asker } else { Audience::Either };
    let text = record.to_string();
    match reader.medium {
        Medium::Terminal => Reply::new(audience, text),
        Medium::Discord if text.len() + 2 <= MAX_TEXT => Reply::new(audience, format!("`{text}`")),
        Medium::Discord => Reply {
            file: Some(Attachment { name: "record.txt", text: text + "\n" }),
            ..Reply::new(
                audience,
                "This record is too long for a message, so here it is as a file.",
            )
        },
    }
}
