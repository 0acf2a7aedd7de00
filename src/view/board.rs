//! A game in progress: what was played, the table, who is next and what they can take.

use itertools::Itertools;

use super::{
    Attachment, Reader, Reply,
    controls::{self, Layout},
    daily,
    names::{actor, name, rule, title},
    post::MAX_TEXT,
    questions, table,
};
use crate::{
    chat::{Medium, MissingPermission, News},
    coach::{Course, Lesson},
    ids::MemberId,
    referee::{Climb, Game, Mode, Purpose, Round, Rush, Side, Stamp},
    rules::{Move, Record},
    words::{Text, say},
};

pub(super) fn show(game: &Game, news: News, reader: &Reader) -> Reply {
    let reader = &reader.in_game(game);
    let (lead, new_moves) = match news {
        News::Started => (task(game), game.played().len()),
        News::Answered(place) => (questions::right(game, place, reader), 0),
        _ if questions::on_board(game).is_some() => (task(game), 0),
        News::Moved(count) => (Text::Nothing, count),
        News::Undone(_) if game.solo().is_some() => (say!(undone_alone), 0),
        News::Undone(side) => (say!(undone_by_consent, name = name(game.player(side))), 0),
        News::TakebackDeclined => (say!(undo_declined), 0),
        News::TakebackWithdrawn => (say!(undo_withdrawn), 0),
        News::FreshLimit => (say!(fresh_limit), 0),
        News::TimeBack => (say!(time_back), 0),
        News::Refreshed { is_late: true } => (say!(refusal_old_board), latest(game)),
        News::Asked | News::Narrowed(_) | News::Refreshed { .. } | News::Restarted => {
            (Text::Nothing, latest(game))
        }
    };
    let story = story(game, new_moves);
    let rule =
        if news == News::Started && needs_rule(game) { rule(&game.record) } else { Text::Nothing };
    let brief = Some(brief(game, news, [Text::spaced([&rule, &lead]), story.clone()], reader));
    let layout = match news {
        News::Narrowed(span) => Layout::Narrowed(span),
        _ if lead != Text::Nothing || (news == News::Started && new_moves > 0) => Layout::Tight,
        _ => Layout::Roomy,
    };
    let lines = [
        heading(game, reader).small(),
        lead,
        story,
        table::main(&game.record, new_moves, reader),
        rule.small(),
        prompt(game, reader),
        cannot_post(reader),
    ];
    let mut reply = Reply { brief, ..Reply::of(lines) };
    if (news == News::Started && game.duel().is_some())
        || (game.is_in_arena() && reader.asker.is_none())
    {
        // A challenger may have looked away while they waited, as may a player with no private board.
        let mover = game.player(game.to_move()).member();
        reply.pings.extend(mover.filter(|member| !reader.is_asker(*member)));
    }
    controls::add(reply, game, layout, reader)
}

pub(super) fn started_in_private(game: Stamp) -> Reply {
    let text = say!(started_in_private, button = say!(button_my_board).bold());
    let button = controls::my_board().on(game);
    Reply { shortcut: Some(button.clone().into()), ..Reply::new(text) }.with_buttons([button])
}

fn brief(game: &Game, news: News, [lead, story]: [Text; 2], reader: &Reader) -> Text {
    let name = name(game.player(game.to_move()));
    let table = game.position().table().in_one_line();
    match (&game.mode, news) {
        (Mode::Solo(solo), News::Started) if matches!(solo.purpose, Purpose::Casual(_)) => {
            let heading = say!(brief_start, name, title = title(&game.record, reader.presets));
            Text::spaced([heading, story, table, say!(brief_your_move)])
        }
        (Mode::Solo(_), _) => Text::spaced([name, lead, story, table]),
        (Mode::Duel(_), _) => {
            let lead = if news == News::Started { heading(game, reader) } else { lead };
            Text::spaced([lead, story, table, say!(brief_to_move, name), clock(game, reader)])
        }
    }
}

fn cannot_post(reader: &Reader) -> Text {
    let Some(missing) = reader.missing_permission else { return Text::Nothing };
    let remedy = say!(cannot_post_remedy, permission = permission_name(missing));
    Text::spaced([say!(cannot_post), if reader.names_permission { remedy } else { Text::Nothing }])
}

pub(super) fn permission_name(missing: MissingPermission) -> Text {
    match missing {
        MissingPermission::ViewChannel => say!(permission_view_channel),
        MissingPermission::SendMessages => say!(permission_send_messages),
        MissingPermission::SendMessagesInThreads => say!(permission_send_in_threads),
    }
}

pub(super) fn heading(game: &Game, reader: &Reader) -> Text {
    let title = title(&game.record, reader.presets);
    let Some(solo) = game.solo() else {
        let [first, second] = Side::BOTH.map(|side| name(game.player(side)));
        return match game.round() {
            Round::Only => say!(heading_duel, title, first, second, rated = game.is_rated()),
            Round::Opening { .. } => say!(heading_match, title, first, second, number = 1),
            Round::Return { .. } => say!(heading_match, title, first, second, number = 2),
            Round::Arena { .. } => say!(heading_arena_game, title, first, second),
        };
    };
    let member = solo.member;
    match &solo.purpose {
        Purpose::Casual(bot) => say!(heading_casual, title, member, level = bot.level.word()),
        Purpose::Puzzle { grade, .. } => say!(heading_puzzle, grade = *grade, title, member),
        Purpose::Rush(Rush { solved, misses, .. }) => say!(
            heading_rush,
            solved = *solved,
            misses = *misses,
            most = Rush::MOST_MISSES,
            title,
            member
        ),
        Purpose::Daily(_) => say!(heading_daily, title, member),
        Purpose::Rung { day, so_far } => {
            let title = Text::joined(
                " · ",
                [Text::spaced([daily::number(*day), daily::squares(*so_far, reader)]), title],
            );
            say!(heading_daily, title, member)
        }
        Purpose::Lesson { course, step } => {
            let course = Course::named(course);
            let lessons = course.map_or(step + 1, |course| course.lessons.len());
            let title = course.map_or(title, |course| course.title.clone());
            say!(heading_lesson, title, number = step + 1, lessons, member)
        }
    }
}

/// A course gives its rule once, and so does a match.
fn needs_rule(game: &Game) -> bool {
    !matches!(game.purpose(), Some(Purpose::Lesson { step: 1.., .. }))
        && !matches!(game.round(), Round::Return { .. })
}

/// What a first board says about this game in particular.
fn task(game: &Game) -> Text {
    match (&game.mode, Lesson::of(game)) {
        _ if game.rush().is_some() => say!(rush_task),
        _ if let Some(Purpose::Rung { so_far, .. }) = game.purpose() => {
            say!(
                rung_task,
                number = so_far.answered + 1,
                rungs = Climb::RUNGS,
                is_first = so_far.answered == 0
            )
        }
        _ if let Round::Return { ahead } = game.round() => {
            say!(match_return, leader = name(game.player(*ahead)).capitalised())
        }
        (Mode::Duel(duel), _) if duel.score.0 != [0, 0] && !game.is_rated() => {
            say!(score_so_far, first = duel.score[Side::First], second = duel.score[Side::Second])
        }
        (Mode::Solo(_), Some(lesson)) => lesson.ask.clone(),
        (Mode::Solo(solo), None) if !matches!(solo.purpose, Purpose::Casual(_)) => {
            say!(puzzle_task)
        }
        _ => Text::Nothing,
    }
}

/// How many moves to retell on a board that has none of its own to announce.
fn latest(game: &Game) -> usize {
    game.played().len().min(if game.solo().is_some() { 2 } else { 1 })
}

/// The last so many moves, told in order.
pub(super) fn story(game: &Game, new_moves: usize) -> Text {
    let known = game.played().len().saturating_sub(new_moves);
    let moves = (known..).zip(game.record.latest(game.played().len() - known));
    Text::spaced(
        moves.map(|(index, (before, play))| {
            before.table().tell(actor(game, Side::after(index)), play)
        }),
    )
}

/// A move to show the form by, for a player's first turn. It says nothing about what wins.
fn example(game: &Game) -> Option<Move> {
    const SMALL_MOVES: usize = 7;
    let is_rematch = game.duel().is_some_and(|duel| duel.score.0 != [0, 0]);
    let small = || game.position().legal_moves().take(SMALL_MOVES).collect_vec();
    match game.purpose() {
        _ if game.has_moved(game.to_move()) || is_rematch => None,
        // A lesson has few moves, and the middle one is too often its answer.
        Some(Purpose::Lesson { step: 0, .. }) => small().first().copied(),
        Some(Purpose::Lesson { .. } | Purpose::Rung { .. }) => None,
        _ => {
            let small = small();
            small.get(small.len() / 2).copied()
        }
    }
}

pub(super) fn prompt(game: &Game, reader: &Reader) -> Text {
    if let Some(question) = questions::on_board(game) {
        return questions::prompt(question, game, reader);
    }
    let position = game.position();
    let side = game.to_move();
    let name = name(game.player(side));
    let example = example(game).map(|example| reader.typed(position, example));
    let call = match example {
        _ if reader.has_buttons() => say!(prompt_plain, name),
        Some(example) => say!(prompt_type, name, example),
        None => say!(prompt_choices, name, choices = position.table().choices()),
    };
    let reminder =
        (position.is_misere() && game.has_moved(side)).then(|| say!(misere_reminder).small());
    let how = if reader.has_buttons() { how_to_move(game, reader) } else { None };
    Text::lines([reminder, Some(Text::spaced([call, clock(game, reader)])), how])
}

/// An example for a player who has yet to move, where they can type.
pub(super) fn how_to_move(game: &Game, reader: &Reader) -> Option<Text> {
    let example = reader.typed(game.position(), example(game)?);
    if reader.can_type() && !reader.was_tapped() {
        Some(say!(prompt_tap_or_type, example).small())
    } else {
        None
    }
}

fn clock(game: &Game, reader: &Reader) -> Text {
    let Some(ends) = game.turn_ends() else { return Text::Nothing };
    reader.adorned("⏱️", say!(time_runs_out, when = Text::Countdown(ends))).until(ends)
}

/// Pings the player to move.
pub(super) fn remind(game: &Game, reader: &Reader) -> Reply {
    call_back(your_move(game, reader), game.player(game.to_move()).member(), game, reader)
}

/// The same, without the board.
pub(super) fn call_to(game: &Game, reader: &Reader) -> Reply {
    let pings = Vec::from_iter(game.player(game.to_move()).member());
    controls::with_my_board(Reply { pings, ..Reply::new(your_move(game, reader)) })
}

fn your_move(game: &Game, reader: &Reader) -> Text {
    let name = name(game.player(game.to_move()));
    let call = say!(clock_warning, name, title = title(&game.record, reader.presets));
    let ends =
        game.turn_ends().map(|ends| say!(time_runs_out, when = Text::Countdown(ends)).until(ends));
    Text::spaced([call, ends.into()])
}

/// With no clock nobody would win, so both players are told.
pub(super) fn warn(game: &Game, reader: &Reader) -> Reply {
    if game.turn().is_some() {
        return remind(game, reader);
    }
    let call = say!(
        lapse_warning,
        name = name(game.player(game.to_move())),
        opponent = name(game.player(game.to_move().other())),
        title = title(&game.record, reader.presets),
        when = Text::Countdown(game.ends())
    );
    call_back(call, game.members(), game, reader)
}

/// The call comes first, as that is what a notification shows.
fn call_back(
    call: Text,
    pings: impl IntoIterator<Item = MemberId>,
    game: &Game,
    reader: &Reader,
) -> Reply {
    let last_move = latest(game);
    let reply = Reply {
        pings: pings.into_iter().collect(),
        brief: Some(Text::spaced([call.clone(), game.position().table().in_one_line()])),
        ..Reply::of([call, story(game, last_move), table::main(&game.record, last_move, reader)])
    };
    controls::add(reply, game, Layout::Roomy, reader)
}

pub(super) fn record(record: &Record, reader: &Reader) -> Reply {
    let text = record.to_string();
    match reader.medium {
        Medium::Terminal => Reply::new(text),
        Medium::Discord if text.len() + 2 <= MAX_TEXT => Reply::new(Text::from(text).code()),
        Medium::Discord => Reply::new(say!(record_is_attached)).with_file(Attachment {
            name: "record.txt".to_owned(),
            bytes: (text + "\n").into_bytes().into(),
            description: None,
        }),
    }
}
