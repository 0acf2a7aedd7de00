//! What a teacher wants to know of a class's games and tasks.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use itertools::Itertools;

use super::{
    MarkState, Marks, Names, Tally,
    names::collator,
    stumbles::{Slip, Stumble},
};
use crate::{
    coach::{Accuracy, Lesson},
    ids::{ChannelId, MemberId},
    referee::{Aid, Finished, Game, Purpose, Side},
    rules::GameChoice,
    settings::{HouseRules, ServerSettings, Zone},
    solver::{self, Level, Solver, Strategy},
    time::{DAY, Timestamp},
    words::Language,
};

const STUMBLES_LISTED: usize = 3;
/// Of the kinds of game that take a long search, only the most played are judged move by move.
const MOST_SEARCHES: usize = 20;

/// What a report is to cover.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ReportScope {
    /// `None` is every class of the server.
    pub class: Option<ChannelId>,
    pub days: u16,
    pub until: Timestamp,
    pub game: Option<GameChoice>,
}

#[derive(Clone, Debug)]
pub(crate) struct ReportRequest {
    pub scope: ReportScope,
    pub days_games_are_kept: u64,
    /// With the defaults, these give each class's zone.
    pub settings: ServerSettings,
    pub defaults: Arc<HouseRules>,
}

/// What one class's report is made from.
#[derive(Clone, Debug)]
pub(crate) struct Classwork {
    pub channel: ChannelId,
    pub pupils: Vec<MemberId>,
    /// The games that were decided, and those against the bot that were left unfinished.
    pub finished: Vec<Arc<Finished>>,
    /// The tries at assignments that are still being played.
    pub live: Vec<Arc<Game>>,
    /// Oldest first.
    pub tasks: Vec<Marks>,
    /// How many more are from before the report's days.
    pub earlier_tasks: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Report {
    pub scope: ReportScope,
    pub days_games_are_kept: u64,
    pub zone: Zone,
    pub classes: Vec<ClassReport>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ClassReport {
    pub channel: ChannelId,
    pub zone: Zone,
    pub pupils: BTreeMap<MemberId, Progress>,
    /// Oldest first.
    pub tasks: Vec<TaskReport>,
    pub earlier_tasks: usize,
    /// The decided games against the bot or a member. Lessons and puzzles are not counted.
    pub games: usize,
    /// The worst first.
    pub stumbles: Vec<Stumble>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TaskReport {
    pub marks: Marks,
    /// Where those who have yet to do it have thrown most wins away.
    pub stumble: Option<Stumble>,
}

/// What one pupil has done.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Progress {
    pub tally: Tally,
    /// The records from which they have beaten the perfect level with no hint, undo or retry.
    pub beat_perfect: BTreeSet<String>,
    /// Each course's name, and a lesson of it.
    pub lessons: BTreeSet<(String, usize)>,
    pub puzzles: u32,
    pub tries: u32,
    pub assignments_done: u32,
    pub last_played: Option<Timestamp>,
}

impl ReportScope {
    pub fn since(&self) -> Timestamp {
        self.until - DAY * self.days.into()
    }
}

impl Report {
    pub const MOST_GAMES: usize = 20_000;
    /// Pupils times tasks.
    pub const MOST_MARKS: usize = 100_000;
    pub const USUAL_DAYS: u16 = 7;
    pub const DAYS_TASKS_ARE_KEPT: u16 = 365;

    pub fn new(request: ReportRequest, work: &[Classwork], solver: &Solver) -> Self {
        let ReportRequest { scope, days_games_are_kept, settings, defaults } = request;
        let zone_of =
            |class| settings.in_channel(class, &defaults).zone.clone().unwrap_or(Zone::UTC);
        let mut judge = Judge { solver, searches_left: MOST_SEARCHES };
        let mut classes = Vec::new();
        for work in work {
            classes.push(ClassReport::new(work, zone_of(work.channel), &mut judge));
        }
        // No channel has this id, so it has the server's own settings.
        let zone = zone_of(scope.class.unwrap_or(ChannelId(0)));
        Self { scope, days_games_are_kept, zone, classes }
    }

    pub(super) fn classes_by_name(&self, names: &Names, language: Language) -> Vec<&ClassReport> {
        let collator = collator(language);
        let named = self.classes.iter().map(|class| (names.of_class(class.channel), class));
        let sorted = named.sorted_by(|(one, _), (other, _)| collator.compare(one, other));
        sorted.map(|(_, class)| class).collect()
    }

    pub fn pupils(&self) -> Vec<MemberId> {
        self.classes.iter().flat_map(|class| class.pupils.keys().copied()).unique().collect()
    }
}

/// Gives out perfect play, until enough long searches have been made.
struct Judge<'a> {
    solver: &'a Solver,
    searches_left: usize,
}

impl Judge<'_> {
    fn strategy_for(&mut self, game: &Game) -> Option<Strategy> {
        let start = game.record.start();
        if !solver::is_quick(start) {
            self.searches_left = self.searches_left.checked_sub(1)?;
        }
        Some(self.solver.strategy(start))
    }
}

impl ClassReport {
    fn new(work: &Classwork, zone: Zone, judge: &mut Judge) -> Self {
        let mut report = Self {
            channel: work.channel,
            zone,
            pupils: work.pupils.iter().map(|pupil| (*pupil, Progress::default())).collect(),
            tasks: Vec::new(),
            earlier_tasks: work.earlier_tasks,
            games: 0,
            stumbles: Vec::new(),
        };
        let finished = work.finished.iter().map(|finished| (&finished.game, Some(&**finished)));
        let live = work.live.iter().map(|game| (&**game, None));
        let by_start = finished.chain(live).into_group_map_by(|(game, _)| game.record.start());
        let most_played =
            by_start.into_values().sorted_by_key(|games| (Reverse(games.len()), games[0].0.id));
        let mut slips = Vec::new();
        for games in most_played {
            let strategy = judge.strategy_for(games[0].0);
            for (game, finished) in games {
                report.count(game, finished, strategy.as_ref());
                if let Some(strategy) = &strategy
                    && is_game(game)
                {
                    slips.extend(Slip::all_in(game, strategy));
                }
            }
        }
        slips.retain(|slip| report.pupils.contains_key(&slip.member));
        for marks in &work.tasks {
            report.add_task(marks, &slips);
        }
        report.stumbles = Stumble::worst(STUMBLES_LISTED, &slips);
        report
    }

    fn add_task(&mut self, marks: &Marks, slips: &[Slip]) {
        for (pupil, mark) in &marks.pupils {
            let progress = self.pupils.entry(*pupil).or_default();
            progress.tries += mark.tries;
            progress.assignments_done += u32::from(mark.done.is_some());
            if mark.tries > 0 {
                progress.last_played = progress.last_played.max(Some(mark.last_at));
            }
        }
        let holds_back = |slip: &&Slip| {
            slip.game.assignment() == Some(marks.assignment.id)
                && matches!(marks.state_of(slip.member), MarkState::Tried | MarkState::Stuck)
        };
        let stumble = Stumble::worst(1, slips.iter().filter(holds_back)).pop();
        self.tasks.push(TaskReport { marks: marks.clone(), stumble });
    }

    /// The moves of an undecided game count, though the game does not.
    fn count(&mut self, game: &Game, finished: Option<&Finished>, strategy: Option<&Strategy>) {
        let decided = finished.filter(|finished| finished.outcome.winner().is_some());
        let has_pupil = game.members().any(|member| self.pupils.contains_key(&member));
        self.games += usize::from(has_pupil && is_game(game) && decided.is_some());
        let accuracy = strategy.map(|strategy| Accuracy::of(strategy, &game.record, game.given));
        for side in Side::BOTH {
            if let Some(member) = game.player(side).member()
                && let Some(progress) = self.pupils.get_mut(&member)
            {
                progress.count(game, side, decided, accuracy.unwrap_or_default()[side]);
            }
        }
    }
}

impl Progress {
    fn count(&mut self, game: &Game, side: Side, decided: Option<&Finished>, accuracy: Accuracy) {
        let played_at = decided.map_or(game.moved_at, |finished| finished.at);
        self.last_played = self.last_played.max(Some(played_at));
        let has_won = decided.is_some_and(|finished| finished.outcome.winner() == Some(side));
        match game.purpose() {
            Some(Purpose::Lesson { course, step }) => {
                if decided.is_some_and(Lesson::was_passed) {
                    self.lessons.insert((course.clone(), *step));
                }
            }
            Some(
                Purpose::Puzzle { .. }
                | Purpose::Daily(_)
                | Purpose::Rung { .. }
                | Purpose::Rush(_),
            ) => {
                self.puzzles += u32::from(has_won);
            }
            Some(Purpose::Casual(_)) | None => {
                let tally = match decided {
                    Some(finished) => Tally::of(finished, side, accuracy),
                    None => Tally { accuracy, ..Tally::default() },
                };
                self.tally = self.tally + tally;
            }
        }
        let is_against_perfect =
            matches!(game.purpose(), Some(Purpose::Casual(bot)) if bot.level == Level::Perfect);
        if is_against_perfect && has_won && game.aid[side] == Aid::default() {
            self.beat_perfect.insert(game.opening().to_string());
        }
    }
}

fn is_game(game: &Game) -> bool {
    matches!(game.purpose(), None | Some(Purpose::Casual(_)))
}

#[cfg(test)]
mod tests {
    use proptest::proptest;

    use super::*;
    use crate::{
        referee::{GameId, Mode, Outcome, Solo},
        rules::{
            Record,
            samples::{PlainSearch, seeded, small_games},
        },
        solver::Opponent,
    };

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn exactly_the_wins_thrown_away_are_counted(record in small_games(), given in 0..3usize) {
            check_slips(&record, given.min(record.moves().len()));
        }
    }

    fn check_slips(record: &Record, given: usize) {
        let member = MemberId(1);
        let purpose = Purpose::Casual(Opponent::new(Level::Easy));
        let mode = Mode::Solo(Solo {
            member,
            side: Side::First,
            purpose,
            private: false,
            assignment: None,
        });
        let game = Game { given, ..Game::new(GameId(1), record.clone(), mode, Timestamp(0)) };
        let finished = Finished { game, outcome: Outcome::resigned(Side::First), at: Timestamp(0) };
        let work = Classwork {
            channel: ChannelId(1),
            pupils: vec![member],
            finished: vec![finished.into()],
            live: Vec::new(),
            tasks: Vec::new(),
            earlier_tasks: 0,
        };
        let mut judge = Judge { solver: &Solver::new(), searches_left: 1 };
        let report = ClassReport::new(&work, Zone::UTC, &mut judge);

        let mut search = PlainSearch::default();
        let mut wins_after = |made| search.wins(record.rewound(made).position());
        let own_turns = (given..record.moves().len()).step_by(2);
        let slips =
            own_turns.filter(|made| wins_after(*made) && wins_after(made + 1)).collect_vec();
        let Accuracy { chances, kept } = report.pupils[&member].tally.accuracy;
        assert_eq!((chances - kept) as usize, slips.len());
        let listed = report.stumbles.iter().map(|it| (it.record.moves().len(), it.wrong_move));
        let expected = slips.into_iter().map(|made| (made, record.moves()[made]));
        assert!(listed.eq(expected.take(STUMBLES_LISTED)));
    }
}
