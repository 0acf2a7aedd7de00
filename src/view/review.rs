//! The answer to `review`.

use itertools::Itertools;

use super::{
    Audience, Control, Reader, Reply, Tone, ideas,
    reply::MAX_BUTTON_ID,
    words::{name, some, taking, title},
};
use crate::{
    chat::Reviewed,
    coach::{Accuracy, Mistake, Review},
    referee::{Player, Side},
    rules::Record,
};

/// Past this many moves, the strip shows stretches of play and not each move.
const LONGEST_STRIP: usize = 40;
const MOST_STRETCHES: usize = 20;

/// They differ in shape as well as colour.
fn badge(side: Side) -> &'static str {
    if side == Side::First { "🔵" } else { "🔶" }
}

pub(super) fn show(subject: &Reviewed, review: &Review, reader: &Reader) -> Reply {
    let (record, game) = match subject {
        Reviewed::Game(finished) => (&finished.game.record, Some(&finished.game)),
        Reviewed::Record(record) => (&**record, None),
    };
    let reader = &game.map_or(*reader, |game| reader.in_game(game));
    let legend = Side::BOTH.map(|side| {
        let who = match game {
            Some(game) => name(game.player(side)),
            None if side == Side::First => "first player".to_owned(),
            None => "second player".to_owned(),
        };
        format!("{} {who}", badge(side))
    });
    let mut lines = vec![
        format!("**Review of {}** · {}", title(record, reader.presets), legend.join(" vs ")),
        "Who stood to win after each move:".to_owned(),
        strip(review),
        kept(review),
    ];
    let is_bystander =
        game.is_some_and(|game| !game.members().any(|member| reader.is_asker(member)));
    let mut button = None;
    match review.mistakes.split_last() {
        None => lines.push(format!(
            "No win was thrown away: {} stood to win from the start.",
            badge(review.favourite)
        )),
        Some((turning_point, earlier)) => {
            lines.push(format!("**Turning point.** {}", mistake(record, turning_point, reader)));
            let (offer, retry) = retry(subject, turning_point, is_bystander, reader);
            button = retry;
            lines.push(offer);
            if !earlier.is_empty() {
                lines.push(format!(
                    "**Earlier wins thrown away.**{}",
                    if review.is_cut_short() { " These are the latest." } else { "" }
                ));
            }
            lines.extend(earlier.iter().map(|earlier| mistake(record, earlier, reader)));
        }
    }
    lines.extend(win_left_unplayed(subject, review));
    let is_private =
        game.is_some_and(|game| game.is_private()) || (is_bystander && reader.was_tapped());
    Reply::of(if is_private { Audience::Asker } else { Audience::Either }, lines)
        .with_buttons(button)
}

fn kept(review: &Review) -> String {
    let tally = |side| {
        let Accuracy { chances, kept } = review.accuracy[side];
        let of = some(chances, "winning position");
        (chances > 0).then(|| format!("{} kept {kept} of {of}.", badge(side)))
    };
    Side::BOTH.into_iter().filter_map(tally).join(" ")
}

/// Where the loser resigned or ran out of time while they stood to win.
fn win_left_unplayed(subject: &Reviewed, review: &Review) -> Option<String> {
    let Reviewed::Game(finished) = subject else { return None };
    let (loser, (_, ahead)) = (finished.outcome.winner()?.other(), review.strip.last()?);
    (loser == *ahead)
        .then(|| format!("{} lost, but still stood to win when play stopped.", badge(loser)))
}

fn strip(review: &Review) -> String {
    if review.strip.len() <= LONGEST_STRIP {
        let moves = review.strip.iter().map(|(play, ahead)| format!("{play}{}", badge(*ahead)));
        return format!("start{} {}", badge(review.favourite), moves.format(" "));
    }
    let mut played = 0;
    let stretches = review.strip.chunk_by(|one, next| one.1 == next.1).map(|stretch| {
        played += stretch.len();
        format!(
            "{}{}",
            [played + 1 - stretch.len(), played].iter().dedup().format("–"),
            badge(stretch[0].1)
        )
    });
    let stretches = stretches.collect_vec();
    let skipped = if stretches.len() > MOST_STRETCHES { " …" } else { "" };
    format!("moves{skipped} {}", stretches.iter().tail(MOST_STRETCHES).format(" "))
}

fn mistake(record: &Record, mistake: &Mistake, reader: &Reader) -> String {
    format!(
        "On move {}, {} took {}, where {} would have won. {}",
        mistake.number,
        badge(mistake.side),
        taking(record.position(), mistake.played),
        reader.typed(mistake.instead.play),
        ideas::why(&mistake.instead),
    )
}

/// How to play on from the turning point. Only its players can name a game by `retry`.
fn retry(
    subject: &Reviewed,
    turn: &Mistake,
    is_bystander: bool,
    reader: &Reader,
) -> (String, Option<Control>) {
    const LABEL: &str = "Retry from there";
    const LONGEST_QUOTED: usize = 300;
    let before = match subject {
        Reviewed::Game(finished) if !is_bystander => {
            let was_mine = finished.game.player(turn.side) == Player::Bot;
            let invitation =
                if was_mine { "To try it from my side" } else { "To try again from there" };
            let button = Control::new(Tone::Main, LABEL, "retry").on(finished.game.stamp());
            return (format!("{invitation}, use {}.", reader.command("retry")), Some(button));
        }
        Reviewed::Game(finished) => {
            finished.game.record.rewound(finished.game.given + turn.number - 1)
        }
        Reviewed::Record(record) => record.rewound(turn.number - 1),
    };
    let action = format!("play {before} perfect");
    let offer = match action.len() {
        ..=LONGEST_QUOTED => format!("To try it from there, use {}.", reader.command(&action)),
        _ => format!(
            "To try it from there, play the record's first {}.",
            some(before.moves().len(), "move")
        ),
    };
    let button = Control::new(Tone::Main, LABEL, action);
    (offer, (button.button.to_string().len() <= MAX_BUTTON_ID).then_some(button))
}
