//! A member's results, the leaderboard, and being forgotten.

use itertools::Itertools;

use super::{Audience, Control, Reader, Reply, Tone, names::title};
use crate::{
    coach::{Accuracy, Course},
    command::Verb,
    ids::MemberId,
    standing::{Against, Profile, Rating, Streak, Tally, Totals},
    words::{Text, say, word},
};

pub(super) fn points(rating: Rating) -> String {
    format!("{}{}", rating.points(), if rating.is_provisional() { "?" } else { "" })
}

pub(super) fn streak_line(streak: Streak, reader: &Reader) -> Text {
    say!(daily_streak, days = streak.on(reader.now.day()), best = streak.best)
}

pub(super) fn daily_done(streak: Streak, reader: &Reader) -> Reply {
    let next = say!(daily_next, when = Text::Countdown(reader.now.day().next().start()));
    Reply::new(Audience::Asker, Text::spaced([say!(daily_done), streak_line(streak, reader), next]))
        .with_buttons([Control::new(Tone::Main, say!(button_next_puzzle), "puzzle")])
}

pub(super) fn stats(member: MemberId, profile: &Profile, reader: &Reader) -> Reply {
    if *profile == Profile::default() {
        return Reply::new(
            Audience::Either,
            say!(stats_none, member, play = reader.command(Verb::Play)),
        );
    }
    let mut lines = vec![say!(stats_heading, member)];
    let in_order = profile
        .totals
        .iter()
        .sorted_by_key(|totals| (totals.game.is_none(), &totals.game, totals.against));
    for (game, totals) in &in_order.chunk_by(|totals| &totals.game) {
        let game = game.as_ref().and_then(|record| record.parse().ok());
        let title = game.map_or(say!(stats_other_games), |record| title(&record, reader.presets));
        lines.push(say!(
            stats_game,
            title,
            results = Text::joined(" · ", totals.map(record_against))
        ));
    }
    let all = profile.totals.iter().fold(Tally::default(), |sum, totals| sum + totals.tally);
    let Accuracy { kept, chances } = all.accuracy;
    let percent = (u64::from(kept) * 100).checked_div(chances.into());
    lines.extend(
        percent.map(|number| say!(stats_accuracy, share = say!(percent, number), kept, chances)),
    );
    lines.extend(profile.rating.map(|rating| {
        say!(
            stats_rating,
            rating = points(rating),
            games = rating.games,
            provisional = rating.is_provisional()
        )
    }));
    lines.extend((profile.streak.best > 0).then(|| streak_line(profile.streak, reader)));
    lines.extend(
        profile
            .puzzle_grade
            .map(|grade| say!(stats_puzzles, solved = profile.puzzles_solved, grade)),
    );
    let passed: usize = profile.lessons.values().sum();
    let lessons: usize = Course::all().iter().map(|course| course.lessons.len()).sum();
    lines.extend((passed > 0).then(|| say!(stats_lessons, passed, lessons)));
    Reply::of(Audience::Either, lines)
}

fn record_against(totals: &Totals) -> Text {
    let Tally { played, won, unaided, .. } = totals.tally;
    let opponent = match totals.against {
        Against::Bot(level) => level.word().into(),
        Against::Members => say!(stats_members),
    };
    say!(stats_against, won, opponent, played, unaided)
}

pub(super) fn leaderboard(leaders: &[(MemberId, Rating)], reader: &Reader) -> Reply {
    if leaders.is_empty() {
        return Reply::new(
            Audience::Either,
            say!(leaderboard_empty, challenge = reader.example(Verb::Challenge, word::RATED)),
        );
    }
    let places = (1..).zip(leaders).map(|(place, (member, rating)): (u32, _)| {
        say!(
            leaderboard_rating,
            place,
            member = *member,
            rating = points(*rating),
            games = rating.games
        )
    });
    let note = leaders
        .iter()
        .any(|(_, rating)| rating.is_provisional())
        .then(|| say!(leaderboard_provisional));
    Reply::of(Audience::Either, [say!(leaderboard_heading)].into_iter().chain(places).chain(note))
}

pub(super) fn confirm_forget(member: MemberId, reader: &Reader) -> Reply {
    let how = match reader.can_type() {
        true => say!(
            forget_by_typing,
            command = reader.example(Verb::Forget, Text::spaced([word::ME, word::CONFIRM]))
        ),
        false => say!(forget_by_tapping),
    };
    let button = Control::new(
        Tone::Danger,
        say!(button_confirm_forget),
        format!("forget <@{}> confirm", member.0),
    );
    Reply::new(Audience::Asker, Text::spaced([say!(forget_warning), how])).with_buttons([button])
}

pub(super) fn forgotten() -> Reply {
    Reply { replaces: true, ..Reply::new(Audience::Asker, say!(forget_done)) }
}
