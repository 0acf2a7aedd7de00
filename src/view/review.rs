//! The answer to `review`.

use itertools::Itertools;

use super::{
    Control, Reader, Reply, Tone,
    names::{name, title},
};
use crate::{
    chat::Reviewed,
    coach::{Accuracy, Mistake, Review},
    command::{Action, Verb},
    referee::{Game, Player, Side},
    rules::{GameName, Record},
    solver::Level,
    words::{Text, say},
};

const MOST_STRETCHES: usize = 12;
const MOVES_IN_A_STRETCH: usize = 8;

/// What is being reviewed. A record has no players.
#[derive(Clone, Copy)]
struct Subject<'a> {
    record: &'a Record,
    game: Option<&'a Game>,
}

impl Subject<'_> {
    fn given(self) -> usize {
        self.game.map_or(0, |game| game.given)
    }

    fn name(self, side: Side) -> Text {
        self.game.map_or_else(
            || say!(count_player, fresh = true, first = side == Side::First),
            |game| name(game.player(side)),
        )
    }

    fn role(self, side: Side) -> &'static str {
        if self.game.is_some_and(|game| game.player(side) == Player::Bot) {
            "bot"
        } else {
            "member"
        }
    }
}

pub(super) fn show(reviewed: &Reviewed, review: &Review, reader: &Reader) -> Reply {
    let subject = match reviewed {
        Reviewed::Game(finished) => {
            Subject { record: &finished.game.record, game: Some(&finished.game) }
        }
        Reviewed::Record(record) => Subject { record, game: None },
    };
    let reader = &subject.game.map_or(*reader, |game| reader.in_game(game));
    let [first, second] = Side::BOTH.map(|side| subject.name(side));
    let heading =
        say!(review_heading, title = title(subject.record, reader.presets), first, second);
    let mut lines = vec![heading, strip(subject, review), kept(subject, review)];
    let is_bystander =
        subject.game.is_some_and(|game| !game.members().any(|member| reader.is_asker(member)));
    let (mut mistakes, mut button) = (mistakes(subject, review, reader), None);
    match (review.turning_point(), mistakes.pop()) {
        (Some(turn), Some(mistake)) => {
            let offer;
            (offer, button) = retry(subject, turn, is_bystander, reader);
            lines.extend([say!(review_turning_point, mistake), offer]);
            lines.extend(
                (!mistakes.is_empty()).then(|| say!(review_earlier, cut = review.is_cut_short())),
            );
            lines.extend(mistakes);
        }
        _ => lines.push(say!(review_faultless)),
    }
    if let (Reviewed::Game(finished), Some((_, ahead))) = (reviewed, review.strip.last())
        && finished.outcome.winner() == Some(ahead.other())
    {
        lines.push(say!(review_win_left_unplayed, name = subject.name(*ahead).capitalised()));
    }
    Reply::of(lines).with_buttons(button)
}

/// A line for each stretch of play in which the same side stood to win.
fn strip(subject: Subject, review: &Review) -> Text {
    let states = [(None, review.favourite)]
        .into_iter()
        .chain(review.strip.iter().map(|(play, ahead)| (Some(play), *ahead)));
    let stretches = states.chunk_by(|(_, ahead)| *ahead);
    let stretches = stretches.into_iter().map(|(ahead, states)| {
        let states = states.map(|(play, _)| play).collect_vec();
        let moves = Text::first_few(states.iter().flatten().map(Text::of), MOVES_IN_A_STRETCH);
        let (role, name) = (subject.role(ahead), subject.name(ahead).capitalised());
        let when = match states[..] {
            [None] => say!(review_at_the_start),
            [None, ..] => say!(review_from_the_start, moves),
            _ => say!(review_after, moves),
        };
        // They differ in shape as well as colour.
        Text::spaced([
            if ahead == Side::First { "🔵" } else { "🔶" }.into(),
            say!(review_stretch, role, name, when),
        ])
    });
    let stretches = stretches.collect_vec();
    let skipped = (stretches.len() > MOST_STRETCHES).then(|| "…".into());
    Text::lines(skipped.into_iter().chain(stretches.into_iter().tail(MOST_STRETCHES)))
}

fn kept(subject: Subject, review: &Review) -> Text {
    Text::spaced(Side::BOTH.map(|side| {
        let (Accuracy { chances, kept }, name) =
            (review.accuracy[side], subject.name(side).capitalised());
        (chances > 0).then(|| say!(review_kept, role = subject.role(side), name, kept, chances))
    }))
}

fn mistakes(subject: Subject, review: &Review, reader: &Reader) -> Vec<Text> {
    let mut tables = (1..).zip(subject.record.history().skip(subject.given()));
    let tell = |Mistake { number, side, played, instead }: &Mistake| {
        let (_, (before, _)) = tables.find(|(place, _)| place == number)?;
        let (role, name, taken) =
            (subject.role(*side), subject.name(*side), before.table().taken_by(*played));
        let sentence = say!(
            review_mistake,
            number = *number,
            role,
            name,
            taken,
            instead = reader.typed(&before, instead.play)
        );
        Some(Text::spaced([sentence, instead.why.clone()]))
    };
    review.mistakes.iter().filter_map(tell).collect()
}

/// How to play on from the turning point. Only its players can name a game by `retry`.
fn retry(
    subject: Subject,
    turn: &Mistake,
    is_bystander: bool,
    reader: &Reader,
) -> (Text, Option<Control>) {
    const LONGEST_QUOTED: usize = 300;
    if let Some(game) = subject.game.filter(|_| !is_bystander) {
        let offer =
            say!(review_retry, role = subject.role(turn.side), retry = reader.command(Verb::Retry));
        return (
            offer,
            Some(Control::new(Tone::Main, say!(button_retry), Action::Retry).on(game.stamp())),
        );
    }
    let before = subject.record.rewound(subject.given() + turn.number - 1);
    let (game, level) = (before.to_string(), Level::Perfect);
    let button = Control::new(
        Tone::Main,
        say!(button_retry),
        Action::play(GameName::written_out(before.clone()), level),
    );
    let offer = match game.len() {
        ..=LONGEST_QUOTED => say!(
            review_play_from,
            play =
                reader.example(Verb::Play, Text::spaced([game.into(), Text::from(level.word())]))
        ),
        _ => say!(review_play_first_moves, moves = before.moves().len()),
    };
    (offer, Some(button))
}
