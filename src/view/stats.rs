//! A member's card: their games by levels, with the gaps, and their other figures.

use std::cmp::Reverse;

use itertools::Itertools;
use strum::VariantArray;

use super::{Control, Reader, Reply, Tone, catalogue, progress, standing::points};
use crate::{
    coach::{Accuracy, Course},
    command::{Action, Verb},
    ids::MemberId,
    referee::Side,
    solver::Level,
    standing::{Against, Profile, Rivalry, Tally},
    words::{Text, say},
};

/// So that the card fits a phone.
const GAMES_SHOWN: usize = 5;

/// How far a member has got against one level.
#[derive(Clone, Copy)]
enum Cell {
    Beaten,
    BeatenWithHelp,
    Open,
}

impl Cell {
    fn sign(self, reader: &Reader) -> &'static str {
        match (self, reader.has_emoji()) {
            (Self::Beaten, true) => "✅",
            (Self::BeatenWithHelp, true) => "💡",
            (Self::Open, true) => "▫️",
            (Self::Beaten, false) => "●",
            (Self::BeatenWithHelp, false) => "◐",
            (Self::Open, false) => "○",
        }
    }
}

pub(super) fn show(
    member: MemberId,
    profile: &Profile,
    rivalry: Rivalry,
    weeks_won: u32,
    reader: &Reader,
) -> Reply {
    if *profile == Profile::default() {
        let play = Control::new(Tone::Main, say!(games_pick), Action::Games { page: 1 });
        return Reply::new(say!(stats_none, member, play = reader.command(Verb::Play)))
            .with_buttons([play, catalogue::my_games_button()]);
    }
    let gap = profile
        .next_to_beat(reader.presets, reader.house.level)
        .filter(|_| reader.is_asker(member));
    let next = gap.map(|(game, level)| {
        progress::to_play(game, level, Side::First, say!(button_next_game), false, reader).1
    });
    let [beaten, helped] = [Cell::Beaten, Cell::BeatenWithHelp].map(|cell| cell.sign(reader));
    let levels = Text::joined(" · ", Level::VARIANTS.iter().map(|level| level.word()));
    let lines = [
        say!(stats_heading, member).heading(),
        by_levels(profile, reader),
        say!(stats_legend, levels, beaten, helped).small(),
        figures(profile, rivalry, weeks_won, reader),
    ];
    Reply::of(lines).with_buttons(next.into_iter().chain([catalogue::my_games_button()]))
}

/// The member's results in one preset, or with `None` in all other games, against some opponents.
fn tally(profile: &Profile, game: Option<&str>, is_wanted: impl Fn(Against) -> bool) -> Tally {
    let wanted =
        profile.totals.iter().filter(|it| it.game.as_deref() == game && is_wanted(it.against));
    wanted.fold(Tally::default(), |sum, totals| sum + totals.tally)
}

/// The games that have been played most, and then those that have not been tried.
fn by_levels(profile: &Profile, reader: &Reader) -> Text {
    let presets =
        reader.presets.iter().map(|preset| (Some(preset.game.to_string()), preset.title.clone()));
    let has_others = profile.totals.iter().any(|totals| totals.game.is_none());
    let games = presets.chain(has_others.then(|| (None, say!(stats_other_games))));
    let games =
        games.sorted_by_key(|(game, _)| Reverse(tally(profile, game.as_deref(), |_| true).played));
    let line = |(game, title): (Option<String>, Text)| {
        // To beat a level is to have beaten those below it.
        let cell = |&level: &Level| match tally(
            profile,
            game.as_deref(),
            |it| matches!(it, Against::Bot(met) if met >= level),
        ) {
            Tally { unaided: 1.., .. } => Cell::Beaten,
            Tally { won: 1.., .. } => Cell::BeatenWithHelp,
            Tally { .. } => Cell::Open,
        };
        let cells = Level::VARIANTS.iter().map(|level| cell(level).sign(reader)).join("");
        let Tally { won, played, .. } = tally(profile, game.as_deref(), |_| true);
        let count = if played > 0 { say!(stats_won, won, played) } else { Text::Nothing };
        Text::joined(" · ", [Text::spaced([cells.into(), title]), count])
    };
    let shown = if reader.has_buttons() { GAMES_SHOWN } else { usize::MAX };
    Text::lines(games.take(shown).map(line))
}

fn figures(profile: &Profile, rivalry: Rivalry, weeks_won: u32, reader: &Reader) -> Text {
    let all = profile.totals.iter().fold(Tally::default(), |sum, totals| sum + totals.tally);
    let Accuracy { kept, chances } = all.accuracy;
    let passed: usize = profile.lessons.values().map(|passed| passed.count()).sum();
    let lessons: usize = Course::all().iter().map(|course| course.lessons.len()).sum();
    let streak = profile.streak;
    let mut figures = Vec::new();
    if rivalry.won + rivalry.lost > 0 {
        figures.push(("⚔️", say!(stats_rivalry, won = rivalry.won, lost = rivalry.lost)));
    }
    if let Some(rating) = profile.rating {
        figures.push(("📈", say!(stats_rating, rating = points(rating), matches = rating.matches)));
    }
    if streak.best > 0 {
        figures.push((
            "🔥",
            say!(stats_streak, days = streak.on(reader.now.day()), best = streak.best),
        ));
    }
    if weeks_won > 0 {
        figures.push(("🏆", say!(stats_weeks_won, weeks_won)));
    }
    if profile.arenas_won > 0 {
        figures.push(("🏟️", say!(stats_arenas_won, arenas_won = profile.arenas_won)));
    }
    if let Some(number) = (u64::from(kept) * 100).checked_div(chances.into()) {
        figures.push(("🎯", say!(stats_accuracy, share = say!(percent, number))));
    }
    if let Some(grade) = profile.puzzle_grade {
        figures.push(("🧩", say!(stats_puzzles, solved = profile.puzzles_solved, grade)));
    }
    if profile.best_rush > 0 {
        figures.push(("🏁", say!(stats_rush, best = profile.best_rush)));
    }
    if passed > 0 {
        figures.push(("🎓", say!(stats_lessons, passed, lessons)));
    }
    Text::joined(" · ", figures.into_iter().map(|(emoji, figure)| reader.adorned(emoji, figure)))
        .small()
}
