//! The leaderboards, and being forgotten.

use strum::VariantArray;

use super::{Control, Reader, Reply, Tone, guests::unless_guest};
use crate::{
    command::{Action, Leaderboard, Verb},
    ids::MemberId,
    referee::{Placed, Ranking},
    standing::{Leaders, Rating, WeekScore},
    words::{Text, say, word},
};

pub(super) fn points(rating: Rating) -> String {
    format!("{}{}", rating.points(), if rating.is_provisional() { "?" } else { "" })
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
            let line = |&Placed { place, member, result }: &Placed<WeekScore>| {
                let streak = (result.streak > 0)
                    .then(|| reader.adorned("🔥", say!(leaderboard_streak, days = result.streak)));
                Text::joined(
                    " · ",
                    [score(&Placed { place, member, result: result.points }), streak.into()],
                )
            };
            vec![say!(leaderboard_daily_heading).heading(), ranked(ranking, line)]
        }
        Leaders::Rush(ranking) => {
            vec![say!(leaderboard_rush_heading).heading(), ranked(ranking, score)]
        }
    };
    let (shown, start) = match leaders {
        Leaders::Ratings(_) => (Leaderboard::Ratings, None),
        Leaders::Daily(_) => (
            Leaderboard::Daily,
            Some(Control::new(Tone::Main, say!(button_open_daily), Action::Daily)),
        ),
        Leaders::Rush(_) => (
            Leaderboard::Rush,
            Some(Control::new(Tone::Main, say!(button_start_rush), Action::Rush(None))),
        ),
    };
    let tab = |&other: &Leaderboard| {
        let label = Text::from(other.word()).capitalised();
        Control::new(Tone::Quiet, label, Action::Leaders(Some(other))).enabled_if(other != shown)
    };
    let is_empty = leaders.members().is_empty();
    let text =
        if is_empty && reader.was_tapped() { vec![say!(leaderboard_nobody_yet)] } else { lines };
    Reply::of(text)
        .with_buttons(Leaderboard::VARIANTS.iter().map(tab))
        .with_buttons(start.filter(|_| is_empty))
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
