//! A question to the class, its answer, and a wrong answer played out.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{
    Control, Reader, Reply, Tone, controls, exploring,
    names::{position_title, rule},
    table,
};
use crate::{
    command::Action,
    explore::{PlayedOut, Reason, Truth},
    games::Actor,
    referee::{Ballot, Poll, Vote},
    rules::Record,
    words::{Text, say, word},
};

const WINS_NAMED: usize = 6;
const MOST_BARS: usize = 6;
const LONGEST_BAR: u32 = 6;
/// A longer game is shown by its first and its last rounds.
const MOST_ROUNDS: usize = 8;

pub(super) fn question(poll: &Poll, voters: u32, reader: &Reader) -> Reply {
    let record = &poll.record;
    let stamp = poll.stamp();
    let reveal = |label| Control::new(Tone::Quiet, label, Action::Reveal).on(stamp);
    let reply = Reply::of([
        reader.adorned("🗳️", asked(poll)).heading(),
        position_title(record, reader.presets).small(),
        table::aside(record, 0, reader),
        rule(record).small(),
        say!(poll_voters, count = voters),
        if poll.is_open(reader.now) {
            Text::spaced([
                say!(poll_is_secret),
                say!(poll_closes, when = Text::Moment(poll.closes)),
            ])
            .small()
        } else {
            reader.adorned("🔒", say!(poll_closed))
        },
    ]);
    if !poll.is_open(reader.now) {
        let label = if poll.is_revealed { say!(button_answer) } else { say!(button_reveal) };
        return reply.with_buttons([reveal(label)]);
    }
    let key = |tone, vote| Control::new(tone, label(record, vote), Action::Vote(vote)).on(stamp);
    let (reply, words) = match poll.at {
        Some(_) => (reply, vec![key(Tone::Main, Vote::Yes), key(Tone::Main, Vote::No)]),
        None => {
            let vote = |play| Action::Vote(Vote::Move(play));
            let position = record.position();
            // An answer of another colour would look like the one that is meant.
            let tone = position
                .legal_moves()
                .next()
                .map_or(Tone::Main, |play| controls::tone_of_move(position.table(), play, reader));
            (
                controls::add_choices(reply, position, stamp, vote, reader),
                vec![key(tone, Vote::NoMove)],
            )
        }
    };
    reply.with_buttons(words.into_iter().chain([reveal(say!(button_reveal))]))
}

fn asked(poll: &Poll) -> Text {
    poll.at.map_or(say!(poll_which_move), |number| say!(poll_does_it_win, number))
}

fn label(record: &Record, vote: Vote) -> Text {
    match vote {
        Vote::Move(play) => record.start().table().label(play),
        Vote::NoMove => say!(poll_no_move),
        Vote::Yes => Text::from(word::YES).capitalised(),
        Vote::No => Text::from(word::NO).capitalised(),
    }
}

pub(super) fn voted(poll: &Poll, vote: Vote, is_changed: bool, reader: &Reader) -> Reply {
    let answer = say!(poll_voted, answer = label(&poll.record, vote), changed = is_changed);
    Reply::of([reader.adorned("🗳️", answer), say!(poll_can_change).small()])
}

pub(super) fn revealed(ballot: &Ballot, truth: &Truth, reader: &Reader) -> Reply {
    let Ballot { poll, counts, .. } = ballot;
    let (reason, buttons) = match &truth.reason {
        Reason::Wins(win) => {
            let table = poll.record.position().table();
            let winning = truth.right.iter().filter_map(|vote| match vote {
                Vote::Move(play) => Some(table.taken_by(*play)),
                Vote::NoMove | Vote::Yes | Vote::No => None,
            });
            let more = truth.right.len() > WINS_NAMED;
            let parts = [
                say!(poll_wins, taken = Text::one_of(winning.take(WINS_NAMED))),
                if more {
                    say!(poll_several_win, count = truth.right.len())
                } else {
                    Text::Nothing
                },
                if truth.right.len() > 1 {
                    say!(poll_for_one, taken = &win.taken)
                } else {
                    Text::Nothing
                },
                win.why.clone(),
            ];
            (Text::spaced(parts), Vec::new())
        }
        Reason::IsLost(why) => (Text::spaced([say!(poll_none_wins), why.clone()]), Vec::new()),
        Reason::Tested(conjecture) => exploring::findings(conjecture, reader),
    };
    let right =
        counts.iter().filter(|(vote, _)| truth.right.contains(vote)).map(|(_, count)| count);
    let play_out = truth.worth_playing_out(counts).into_iter().map(|vote| {
        let label = say!(button_play_out, answer = label(&poll.record, vote));
        let tone = if truth.right.contains(&vote) { Tone::Main } else { Tone::Quiet };
        Control::new(tone, label, Action::PlayOut(vote)).on(poll.stamp())
    });
    Reply::of([
        reader.adorned("📊", asked(poll)).heading(),
        position_title(&poll.record, reader.presets).small(),
        bars(ballot, truth, reader),
        say!(poll_score, right = right.sum::<u32>(), voters = ballot.voters()).small(),
        reason,
    ])
    .with_rows_of(2, play_out)
    .with_buttons(buttons)
}

/// The most popular answers, and always a right one.
fn bars(Ballot { poll, counts, .. }: &Ballot, truth: &Truth, reader: &Reader) -> Text {
    let count = |vote: &Vote| counts.get(vote).copied().unwrap_or(0);
    let best_right = truth.right.iter().min_by_key(|vote| Reverse(count(vote)));
    let popular = counts.keys().sorted_by_key(|vote| Reverse(count(vote)));
    let shown = best_right.into_iter().chain(popular).unique().take(MOST_BARS);
    let tallest = counts.values().copied().max().unwrap_or(1);
    let bar = |vote: &Vote| {
        let (mark, block) = match (truth.right.contains(vote), reader.has_emoji()) {
            (true, true) => ("✅", "🟩"),
            (false, true) => ("❌", "🟥"),
            (true, false) => ("✓", "█"),
            (false, false) => ("✗", "█"),
        };
        let length = (count(vote) * LONGEST_BAR).div_ceil(tallest) as usize;
        let rest = if reader.has_emoji() { "▫️" } else { "░" };
        let blocks = block.repeat(length) + &rest.repeat(LONGEST_BAR as usize - length);
        let figure = Text::spaced([blocks.into(), Text::from(count(vote)).bold()]);
        Text::joined(" · ", [figure, Text::spaced([label(&poll.record, *vote), mark.into()])])
    };
    Text::lines(shown.sorted_by_key(|vote| Reverse(count(vote))).map(bar))
}

/// The class is "you".
pub(super) fn played_out(played: &PlayedOut, reader: &Reader) -> Reply {
    let &PlayedOut { vote, ref record, given, class_starts, class_wins } = played;
    let moves = record.history().skip(given).enumerate().map(|(made, (before, play))| {
        let role = if made.is_multiple_of(2) == class_starts { "you" } else { "bot" };
        before.table().tell(Actor { role, name: Text::Nothing }, play)
    });
    let moves = moves.collect_vec();
    // Each round ends with the winner's move.
    let (opening, rest) = moves.split_at(usize::from(class_starts == class_wins).min(moves.len()));
    let rounds = opening.chunks(1).chain(rest.chunks(2));
    let mut rounds = rounds.map(|round| Text::spaced(round).bullet()).collect_vec();
    if rounds.len() > MOST_ROUNDS {
        rounds.splice(MOST_ROUNDS / 2..rounds.len() - MOST_ROUNDS / 2, ["…".into()]);
    }
    let start = record.rewound(given);
    let end = record.position();
    Reply::of([
        reader.adorned("🤖", say!(poll_played_out, answer = label(record, vote))).bold(),
        position_title(&start, reader.presets).small(),
        table::aside(&start, 0, reader),
        Text::lines(rounds),
        Text::spaced([end.table().ending(end.ending()), say!(poll_winner, class_wins)]),
    ])
}
