//! A member's results, the leaderboard, and being forgotten.

use itertools::Itertools;

use super::{
    Control, Reader, Reply, Tone, names::title, puzzles::streak_line, refusals::unless_guest,
};
use crate::{
    coach::{Accuracy, Course},
    command::{Action, Verb},
    ids::MemberId,
    referee::{Placed, Ranking},
    standing::{Against, Leaders, Profile, Rating, Rivalry, Tally, Totals},
    words::{Text, say, word},
};

pub(super) fn points(rating: Rating) -> String {
    format!("{}{}", rating.points(), if rating.is_provisional() { "?" } else { "" })
}

pub(super) fn stats(
    member: MemberId,
    profile: &Profile,
    rivalry: Rivalry,
    reader: &Reader,
) -> Reply {
    if *profile == Profile::default() {
        return Reply::new(say!(stats_none, member, play = reader.command(Verb::Play)));
    }
    let mastered = profile
        .mastered()
        .into_iter()
        .filter_map(|(record, level)| {
            Some(say!(
                stats_mastered_game,
                title = title(&record.parse().ok()?, reader.presets),
                level = level.word()
            ))
        })
        .collect_vec();
    let all = profile.totals.iter().fold(Tally::default(), |sum, totals| sum + totals.tally);
    let Accuracy { kept, chances } = all.accuracy;
    let percent = (u64::from(kept) * 100).checked_div(chances.into());
    let rating = |rating: Rating| {
        say!(
            stats_rating,
            rating = points(rating),
            matches = rating.matches,
            provisional = rating.is_provisional()
        )
    };
    let passed: usize = profile.lessons.values().map(|passed| passed.count()).sum();
    let lessons: usize = Course::all().iter().map(|course| course.lessons.len()).sum();
    let highlights = [
        (
            "⚔️",
            (rivalry.won + rivalry.lost > 0)
                .then(|| say!(stats_rivalry, won = rivalry.won, lost = rivalry.lost)),
        ),
        ("📈", profile.rating.map(rating)),
        (
            "🌟",
            (!mastered.is_empty()).then(|| say!(stats_mastered, games = Text::all_of(mastered))),
        ),
        (
            "🎯",
            percent
                .map(|number| say!(stats_accuracy, share = say!(percent, number), kept, chances)),
        ),
        (
            "🧩",
            profile
                .puzzle_grade
                .map(|grade| say!(stats_puzzles, solved = profile.puzzles_solved, grade)),
        ),
        ("🏁", (profile.best_rush > 0).then(|| say!(stats_rush, best = profile.best_rush))),
        ("🎓", (passed > 0).then(|| say!(stats_lessons, passed, lessons))),
    ];
    Reply::of([
        say!(stats_heading, member).heading(),
        Text::lines(highlights.map(|(emoji, line)| line.map(|line| reader.adorned(emoji, line)))),
        if profile.streak.best > 0 { streak_line(profile.streak, reader) } else { Text::Nothing },
        by_game(profile, reader).small(),
    ])
}

fn by_game(profile: &Profile, reader: &Reader) -> Text {
    let in_order = profile
        .totals
        .iter()
        .sorted_by_key(|totals| (totals.game.is_none(), &totals.game, totals.against));
    Text::lines(in_order.chunk_by(|totals| &totals.game).into_iter().map(|(game, totals)| {
        let game = game.as_ref().and_then(|record| record.parse().ok());
        let title = game.map_or(say!(stats_other_games), |record| title(&record, reader.presets));
        say!(stats_game, title, results = Text::joined(" · ", totals.map(record_against)))
    }))
}

fn record_against(totals: &Totals) -> Text {
    let Tally { played, won, unaided, .. } = totals.tally;
    let opponent = match totals.against {
        Against::Bot(level) => level.word().into(),
        Against::Members => say!(stats_members),
    };
    say!(stats_against, won, opponent, played, unaided)
}

pub(super) fn leaderboard(leaders: &Leaders, reader: &Reader) -> Reply {
    let score = |&Placed { place, member, result }: &Placed<u32>| {
        say!(
            leaderboard_score,
            place = rank(place, true, reader),
            member = reader.listed(member),
            score = result
        )
    };
    let rating = |&Placed { place, member, result }: &Placed<Rating>| {
        say!(
            leaderboard_rating,
            place = rank(place, true, reader),
            member = reader.listed(member),
            rating = points(result),
            matches = result.matches
        )
    };
    let lines = match leaders {
        Leaders::Ratings(Ranking { ranked: 0, .. }) => {
            let challenge = reader.example(Verb::Challenge, word::RATED);
            vec![unless_guest(say!(leaderboard_empty, challenge), reader)]
        }
        Leaders::Daily(Ranking { ranked: 0, .. }) => {
            vec![say!(leaderboard_daily_empty, daily = reader.command(Verb::Daily))]
        }
        Leaders::Rush(Ranking { ranked: 0, .. }) => {
            vec![say!(leaderboard_rush_empty, rush = reader.example(Verb::Puzzle, word::RUSH))]
        }
        Leaders::Ratings(ranking) => {
            let is_marked =
                ranking.leaders.iter().chain(&ranking.own).any(|line| line.result.is_provisional());
            vec![
                say!(leaderboard_heading).heading(),
                ranked(ranking, rating),
                if is_marked { say!(leaderboard_provisional).small() } else { Text::Nothing },
            ]
        }
        Leaders::Daily(ranking) => {
            vec![say!(leaderboard_daily_heading).heading(), ranked(ranking, score)]
        }
        Leaders::Rush(ranking) => {
            vec![say!(leaderboard_rush_heading).heading(), ranked(ranking, score)]
        }
    };
    Reply::of(lines)
}

/// A place in a list. A medal has to be earned, where everybody may share first place with nothing.
pub(super) fn rank(place: usize, has_scored: bool, reader: &Reader) -> Text {
    match ["🥇", "🥈", "🥉"].get(place - 1) {
        Some(&medal) if has_scored && reader.has_emoji() => medal.into(),
        _ => Text::from(format!("{place}.")).code(),
    }
}

/// The leaders, and the asker's line and place.
pub(super) fn ranked<T: PartialEq>(
    ranking: &Ranking<T>,
    line: impl Fn(&Placed<T>) -> Text,
) -> Text {
    let below = ranking.own.iter().filter(|own| !ranking.leaders.contains(own));
    let place = ranking
        .own
        .as_ref()
        .map(|own| say!(leaderboard_own_place, place = own.place, ranked = ranking.ranked).small());
    Text::lines(ranking.leaders.iter().chain(below).map(line).chain(place))
}

pub(super) fn confirm_reset(whose: Option<MemberId>) -> Reply {
    let warning =
        whose.map_or(say!(reset_ratings_of_server), |member| say!(reset_ratings_of_member, member));
    let button =
        Control::new(Tone::Danger, say!(button_confirm_reset), Action::ResetRatings(whose));
    Reply::new(warning).with_buttons([button])
}

pub(super) fn ratings_reset() -> Reply {
    Reply::new(say!(reset_ratings_done))
}

pub(super) fn confirm_forget(member: MemberId, reader: &Reader) -> Reply {
    let how = if reader.can_type() {
        say!(
            forget_by_typing,
            command = reader.example(Verb::Forget, Text::spaced([word::ME, word::CONFIRM]))
        )
    } else {
        say!(forget_by_tapping)
    };
    let button = Control::new(Tone::Danger, say!(button_confirm_forget), Action::Forget(member));
    Reply::new(Text::spaced([say!(forget_warning), how])).with_buttons([button])
}

pub(super) fn forgotten() -> Reply {
    Reply::new(say!(forget_done))
}
