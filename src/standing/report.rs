//! What a teacher wants to know of a class's games.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use itertools::Itertools;

use super::{Marks, Tally};
use crate::{
    coach::{Accuracy, Lesson},
    ids::{ChannelId, MemberId},
    referee::{Aid, Finished, Game, Purpose, Side},
    rules::{GameChoice, Position, Record},
    solver::{self, Level, Solver, Strategy},
    time::Timestamp,
};

const STUMBLES_LISTED: usize = 3;
/// Of the kinds of game that take a long search, only the most played are judged move by move.
const MOST_SEARCHES: usize = 20;

/// Which games a report covers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ReportScope {
    /// The channel covered, with its threads. `None` is the whole server.
    pub channel: Option<ChannelId>,
    pub days: u16,
    pub game: Option<GameChoice>,
}

/// What a report is made from.
#[derive(Clone, Debug, Default)]
pub(crate) struct Classwork {
    /// The games that were decided, and those against the bot that were left unfinished.
    pub finished: Vec<Arc<Finished>>,
    /// The tries at assignments that are still being played.
    pub live: Vec<Arc<Game>>,
    /// Oldest first.
    pub tasks: Vec<Marks>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Report {
    pub scope: ReportScope,
    pub tasks: Vec<TaskReport>,
    /// Who has beaten perfect unaided in each game that was not set, and that takes some thought.
    pub feats: BTreeMap<String, BTreeSet<MemberId>>,
    /// The decided games against the bot or a member. Lessons and puzzles are not counted.
    pub games: usize,
    pub members: BTreeMap<MemberId, Progress>,
    /// The worst first.
    pub stumbles: Vec<Stumble>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TaskReport {
    pub marks: Marks,
    /// Where those who are stuck have thrown most wins away.
    pub stumble: Option<Stumble>,
}

/// What one member has done.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Progress {
    pub tally: Tally,
    /// The records from which they have beaten the perfect level unaided.
    pub beat_perfect: BTreeSet<String>,
    /// Each course's name, and a lesson of it.
    pub lessons: BTreeSet<(String, usize)>,
    pub puzzles: u32,
    pub tries: u32,
    pub assignments_done: u32,
    pub last_played: Timestamp,
}

/// A won position that members have thrown away.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stumble {
    /// The shortest way in which one of them came to it.
    pub record: Record,
    pub times: usize,
    pub members: usize,
}

/// One move that threw a win away.
struct Slip<'a> {
    game: &'a Game,
    position: Position,
    moves_before: usize,
    member: MemberId,
}

impl Report {
    pub const MOST_GAMES: usize = 20_000;
    pub const USUAL_DAYS: u16 = 7;

    pub fn new(scope: ReportScope, work: &Classwork, solver: &Solver) -> Self {
        let mut report = Self {
            scope,
            tasks: Vec::new(),
            feats: BTreeMap::new(),
            games: 0,
            members: BTreeMap::new(),
            stumbles: Vec::new(),
        };
        let games = (work.finished.iter().map(|finished| (&finished.game, Some(&**finished))))
            .chain(work.live.iter().map(|game| (&**game, None)));
        let by_start = games.into_group_map_by(|(game, _)| game.record.start());
        let most_played =
            by_start.into_iter().sorted_by_key(|(_, all)| (Reverse(all.len()), all[0].0.id));
        let mut all_slips = Vec::new();
        let mut searches = 0;
        for (start, games) in most_played {
            searches += usize::from(!solver::is_quick(start));
            let is_judged = solver::is_quick(start) || searches <= MOST_SEARCHES;
            let strategy = is_judged.then(|| solver.strategy(start));
            for (game, finished) in games {
                report.count(game, finished, strategy.as_ref());
                let judge = if is_game(game) { strategy.as_ref() } else { None };
                all_slips.extend(judge.into_iter().flat_map(|strategy| slips(game, strategy)));
            }
        }
        for marks in &work.tasks {
            report.add_task(marks, &all_slips);
        }
        Self { stumbles: Stumble::worst(STUMBLES_LISTED, &all_slips), ..report }
    }

    fn add_task(&mut self, marks: &Marks, slips: &[Slip]) {
        for (member, mark) in &marks.members {
            let progress = self.members.entry(*member).or_default();
            progress.tries += mark.tries;
            progress.assignments_done += u32::from(mark.done.is_some());
            progress.last_played = progress.last_played.max(mark.last_at);
        }
        let keeps_stuck = |slip: &&Slip| {
            slip.game.assignment() == Some(marks.assignment.id)
                && marks.members.get(&slip.member).is_some_and(|mark| mark.done.is_none())
        };
        let stumble = Stumble::worst(1, slips.iter().filter(keeps_stuck)).pop();
        self.tasks.push(TaskReport { marks: marks.clone(), stumble });
    }

    /// The moves of an undecided game count, though the game does not.
    fn count(&mut self, game: &Game, finished: Option<&Finished>, strategy: Option<&Strategy>) {
        let decided = finished.filter(|finished| finished.outcome.winner().is_some());
        self.games += usize::from(is_game(game) && decided.is_some());
        let accuracy = strategy.map(|strategy| Accuracy::of(strategy, &game.record, game.given));
        for side in Side::BOTH {
            let Some(member) = game.player(side).member() else { continue };
            let progress = self.members.entry(member).or_default();
            progress.last_played =
                progress.last_played.max(decided.map_or(game.moved_at, |it| it.at));
            let won = decided.is_some_and(|finished| finished.outcome.winner() == Some(side));
            let accuracy = accuracy.unwrap_or_default()[side];
            match game.purpose() {
                Some(Purpose::Lesson { course, step }) => {
                    let is_passed = decided.is_some_and(Lesson::was_passed);
                    if is_passed {
                        progress.lessons.insert((course.clone(), *step));
                    }
                }
                Some(Purpose::Puzzle { .. } | Purpose::Daily(_) | Purpose::Rush(_)) => {
                    progress.puzzles += u32::from(won);
                }
                Some(Purpose::Casual(_)) | None => {
                    let unfinished = Tally { accuracy, ..Tally::default() };
                    progress.tally = progress.tally
                        + decided.map_or(unfinished, |it| Tally::of(it, side, accuracy));
                }
            }
            let is_perfect =
                matches!(game.purpose(), Some(Purpose::Casual(bot)) if bot.level == Level::Perfect);
            if is_perfect && won && game.aid[side] == Aid::default() {
                let opening = game.opening();
                progress.beat_perfect.insert(opening.to_string());
                if game.assignment().is_none()
                    && strategy.is_none_or(|it| !it.is_short(opening.position()))
                {
                    self.feats.entry(opening.to_string()).or_default().insert(member);
                }
            }
        }
    }
}

fn is_game(game: &Game) -> bool {
    matches!(game.purpose(), None | Some(Purpose::Casual(_)))
}

fn slips<'a>(game: &'a Game, strategy: &Strategy) -> impl Iterator<Item = Slip<'a>> {
    let moves = game.record.history().enumerate().skip(game.given);
    moves.filter_map(move |(moves_before, (before, played))| {
        let member = game.player(Side::after(moves_before - game.given)).member()?;
        let is_slip = strategy.wins(&before) && !strategy.is_win(&before, played);
        if is_slip { Some(Slip { game, position: before, moves_before, member }) } else { None }
    })
}

impl Stumble {
    fn worst<'a>(count: usize, slips: impl IntoIterator<Item = &'a Slip<'a>>) -> Vec<Self> {
        let by_position = slips.into_iter().into_group_map_by(|slip| &slip.position);
        let worst = by_position.into_values().k_smallest_by_key(count, |slips| {
            (Reverse(slips.len()), slips[0].game.id, slips[0].moves_before)
        });
        worst.filter_map(|slips| Self::of(&slips)).collect()
    }

    fn of(slips: &[&Slip]) -> Option<Self> {
        let soonest = slips.iter().min_by_key(|slip| slip.moves_before)?;
        Some(Self {
            record: soonest.game.record.rewound(soonest.moves_before),
            times: slips.len(),
            members: slips.iter().map(|slip| slip.member).unique().count(),
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::proptest;

    use super::*;
    use crate::{
        referee::{GameId, Mode, Outcome, Solo},
        rules::samples::{PlainSearch, seeded, small_games},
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
        let scope = ReportScope { channel: None, days: 1, game: None };
        let report = Report::new(
            scope,
            &Classwork { finished: vec![finished.into()], ..Classwork::default() },
            &Solver::new(),
        );

        let mut search = PlainSearch::default();
        let mut wins_after = |made| search.wins(record.rewound(made).position());
        let own_turns = (given..record.moves().len()).step_by(2);
        let slips =
            own_turns.filter(|made| wins_after(*made) && wins_after(made + 1)).collect_vec();
        let Accuracy { chances, kept } = report.members[&member].tally.accuracy;
        assert_eq!((chances - kept) as usize, slips.len());
        let listed = report.stumbles.iter().map(|stumble| stumble.record.moves().len());
        assert!(listed.eq(slips.into_iter().take(STUMBLES_LISTED)));
    }
}
