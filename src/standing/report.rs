//! What a teacher wants to know of a class's games.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet, HashMap},
    sync::Arc,
};

use itertools::Itertools;

use super::Tally;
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

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Report {
    pub scope: ReportScope,
    /// The games against the bot or a member. Lessons and puzzles are not counted.
    pub games: usize,
    pub members: BTreeMap<MemberId, Progress>,
    /// The worst first.
    pub stumbles: Vec<Stumble>,
}

/// What one member has done.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Progress {
    pub tally: Tally,
    /// The records from which they have beaten the perfect level unaided.
    pub beat_perfect: BTreeSet<String>,
    pub lessons: u32,
    pub puzzles: u32,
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
    moves_before: usize,
    member: MemberId,
}

impl Report {
    pub const MOST_GAMES: usize = 20_000;
    pub const USUAL_DAYS: u16 = 7;

    pub fn new(scope: ReportScope, results: &[Arc<Finished>], solver: &Solver) -> Self {
        let mut report = Self { scope, games: 0, members: BTreeMap::new(), stumbles: Vec::new() };
        let by_start = results.iter().into_group_map_by(|ended| ended.game.record.start());
        let most_played =
            by_start.into_iter().sorted_by_key(|(_, all)| (Reverse(all.len()), all[0].game.id));
        let (mut stumbles, mut searches) = (HashMap::<Position, Vec<Slip>>::new(), 0);
        for (start, results) in most_played {
            searches += usize::from(!solver::is_quick(start));
            let is_judged = solver::is_quick(start) || searches <= MOST_SEARCHES;
            let strategy = is_judged.then(|| solver.strategy(start));
            for finished in results {
                report.count(finished, strategy.as_ref());
                if let Some(strategy) = strategy.as_ref().filter(|_| is_game(&finished.game)) {
                    for (position, slip) in slips(&finished.game, strategy) {
                        stumbles.entry(position).or_default().push(slip);
                    }
                }
            }
        }
        let worst = stumbles.into_values().k_smallest_by_key(STUMBLES_LISTED, |slips| {
            (Reverse(slips.len()), slips[0].game.id, slips[0].moves_before)
        });
        Self { stumbles: worst.filter_map(|slips| Stumble::of(&slips)).collect(), ..report }
    }

    fn count(&mut self, finished: &Finished, strategy: Option<&Strategy>) {
        let game = &finished.game;
        self.games += usize::from(is_game(game));
        let accuracy = strategy.map(|strategy| Accuracy::of(strategy, &game.record, game.given));
        for side in Side::BOTH {
            let Some(member) = game.player(side).member() else { continue };
            let progress = self.members.entry(member).or_default();
            progress.last_played = progress.last_played.max(finished.at);
            let won = finished.outcome.winner() == Some(side);
            match game.purpose() {
                Some(Purpose::Lesson { .. }) => {
                    progress.lessons += u32::from(Lesson::was_passed(finished))
                }
                Some(Purpose::Puzzle { .. } | Purpose::Daily(_) | Purpose::Rush(_)) => {
                    progress.puzzles += u32::from(won);
                }
                Some(Purpose::Casual(_)) | None => {
                    progress.tally = progress.tally
                        + Tally::of(finished, side, accuracy.unwrap_or_default()[side]);
                }
            }
            if matches!(game.purpose(), Some(Purpose::Casual(bot)) if bot.level == Level::Perfect)
                && won
                && game.aid[side] == Aid::default()
            {
                progress.beat_perfect.insert(game.opening().to_string());
            }
        }
    }

    /// Each record from which perfect has been beaten unaided, and by whom. The commonest first.
    pub fn beat_perfect(&self) -> Vec<(&str, Vec<MemberId>)> {
        let wins = self.members.iter().flat_map(|(member, progress)| {
            progress.beat_perfect.iter().map(|record| (record.as_str(), *member))
        });
        let by_record = wins.into_group_map().into_iter();
        by_record.sorted_by_key(|(record, members)| (Reverse(members.len()), *record)).collect()
    }
}

fn is_game(game: &Game) -> bool {
    matches!(game.purpose(), None | Some(Purpose::Casual(_)))
}

fn slips<'a>(game: &'a Game, strategy: &Strategy) -> impl Iterator<Item = (Position, Slip<'a>)> {
    let moves = game.record.history().enumerate().skip(game.given);
    moves.filter_map(move |(moves_before, (before, played))| {
        let member = game.player(Side::after(moves_before - game.given)).member()?;
        let is_slip = strategy.wins(&before) && !strategy.is_win(&before, played);
        is_slip.then_some((before, Slip { game, moves_before, member }))
    })
}

impl Stumble {
    fn of(slips: &[Slip]) -> Option<Self> {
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
            let (member, given) = (MemberId(1), given.min(record.moves().len()));
            let purpose = Purpose::Casual(Opponent::new(Level::Easy));
            let mode = Mode::Solo(Solo { member, side: Side::First, purpose, private: false });
            let game = Game { given, ..Game::new(GameId(1), record.clone(), mode, Timestamp(0)) };
            let finished = Finished { game, outcome: Outcome::resigned(Side::First), at: Timestamp(0) };
            let scope = ReportScope { channel: None, days: 1, game: None };
            let report = Report::new(scope, &[finished.into()], &Solver::new());

            let mut search = PlainSearch::default();
            let mut wins_after = |made| search.wins(record.rewound(made).position());
            let own_turns = (given..record.moves().len()).step_by(2);
            let slips = own_turns.filter(|made| wins_after(*made) && wins_after(made + 1)).collect_vec();
            let Accuracy { chances, kept } = report.members[&member].tally.accuracy;
            assert_eq!((chances - kept) as usize, slips.len());
            let listed = report.stumbles.iter().map(|stumble| stumble.record.moves().len());
            assert!(listed.eq(slips.into_iter().take(STUMBLES_LISTED)));
        }
    }
}
