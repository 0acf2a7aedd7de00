//! The daily ladder: five positions of one game, each with exactly one winning move, from its end back towards its start.

use std::{
    collections::{HashMap, HashSet},
    fmt, iter,
    str::FromStr,
};

use itertools::Itertools;
use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::reach::{Budget, Reach};
use crate::{
    games::{KINDS, Kind},
    referee::Climb,
    rules::{Move, ParseError, Position, Presets, Record},
    solver::Strategy,
    time::Day,
    words::say,
};

/// A game with more is too large to see through, and is drawn again.
const MOST_STEPS: usize = 60_000;
const FEWEST_MOVES: usize = 3;
/// What tapping at random may score, on average.
const MOST_BY_LUCK: f64 = 1.45;
/// The top rung takes at least so many moves to win.
const SHORTEST_TOP: u32 = 5;
/// Each rung is drawn from so many that are about as high.
const DRAWN_FROM: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ladder {
    /// Lowest first. They all have one start.
    pub rungs: [Record; Climb::RUNGS],
}

/// A position that could be a rung.
struct Candidate {
    record: Record,
    answer: Move,
    length: u32,
    luck: f64,
}

impl Ladder {
    /// A later version may draw another, so the first one made for a day is stored.
    /// Its top rung plays like none of the `earlier` ladders', and its family is not the last one's.
    pub fn of(day: Day, earlier: &[Self], presets: &Presets) -> Self {
        let mut dice = StdRng::seed_from_u64(day.0.cast_unsigned());
        // A preset is solved in public all day, with the answer to each of its first moves.
        let starts = presets.iter().map(|preset| preset.game.position());
        let public = starts
            .flat_map(|start| start.successors().map(|(_, next)| next).chain([start.clone()]));
        let public: HashSet<Position> = public.map(Position::normalised).collect();
        let yesterdays = earlier.last().map(Self::kind);
        let draw = || {
            let kind = KINDS.choose(&mut dice).filter(|kind| Some(**kind) != yesterdays)?;
            let game = (kind.of_the_day)(day.weekday(), &mut dice)?;
            let ladder = Self::in_game(&game, &mut dice)?;
            let is_secret = ladder
                .above_the_first()
                .iter()
                .chain([&game])
                .all(|rung| !public.contains(&normal(rung)));
            (is_secret && !earlier.iter().any(|used| ladder.has_the_top_of(used))).then_some(ladder)
        };
        iter::repeat_with(draw).flatten().next().expect("the candidates never run out")
    }

    pub fn game(&self) -> Record {
        self.top().rewound(0)
    }

    /// Whether solving this would solve a rung.
    pub fn is_given_away_by(&self, position: &Position) -> bool {
        self.above_the_first().iter().any(|rung| position.includes(rung.position()))
    }

    /// The first rung is one move from the end, which is no secret.
    fn above_the_first(&self) -> &[Record] {
        &self.rungs[1..]
    }

    fn has_the_top_of(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|ladder| ladder.top().position());
        own.includes(others) && others.includes(own)
    }

    pub fn top(&self) -> &Record {
        &self.rungs[Climb::RUNGS - 1]
    }

    fn kind(&self) -> &'static Kind {
        self.top().start().table().family().kind()
    }

    fn in_game(game: &Record, dice: &mut impl Rng) -> Option<Self> {
        let all = candidates(game)?;
        let (first, higher) = all.split_at(all.partition_point(|it| it.length == 1));
        let mut picked = vec![first[..first.len().min(DRAWN_FROM)].choose(dice)?];
        // The others come from the top of each quarter, so the steps are even.
        for step in 1..Climb::RUNGS {
            let [from, to] = [step - 1, step].map(|step| higher.len() * step / (Climb::RUNGS - 1));
            let band = &higher[from..to];
            let near = if step == 1 {
                &band[..band.len().min(DRAWN_FROM)]
            } else {
                &band[band.len().saturating_sub(DRAWN_FROM)..]
            };
            picked.push(near.choose(dice)?);
        }
        let top = picked.last()?;
        let is_fair = picked.iter().map(|rung| rung.luck).sum::<f64>() <= MOST_BY_LUCK
            && picked.iter().tuple_windows().all(|(one, next)| one.answer != next.answer)
            && top.length >= SHORTEST_TOP
            && !rests_on_one_part(top.record.position());
        let rungs = picked.into_iter().map(|rung| rung.record.clone()).collect_array()?;
        is_fair.then_some(Self { rungs })
    }
}

/// Such a sum is won by playing that part as if it were alone, with no need to add values.
fn rests_on_one_part(position: &Position) -> bool {
    let is_won = |part: &&Position| part.table().solve(part.ending()).wins(part);
    !position.table().summands().is_empty()
        && position.live_parts().iter().filter(is_won).count() < 2
}

fn normal(record: &Record) -> Position {
    record.position().clone().normalised()
}

/// Every position of a game that has one winning move among several, easiest first.
fn candidates(game: &Record) -> Option<Vec<Candidate>> {
    let reach = Reach::whole(game, Budget(MOST_STEPS)).ok()?;
    let strategy = game.position().table().solve(game.position().ending());
    let mut lengths = HashMap::new();
    let mut found = Vec::new();
    for stop in reach.stops() {
        let position = &stop.position;
        if let [only] = strategy.winning_moves(position)[..]
            && position.legal_moves().count() >= FEWEST_MOVES
        {
            let length = length(position, &strategy, &mut lengths);
            found.push(Candidate {
                record: reach.record_to(stop),
                answer: only,
                length,
                luck: luck(position, only),
            });
        }
    }
    found.sort_by_key(|it| (it.length, it.record.position().table().most_moves()));
    Some(found)
}

/// The moves that remain if the winner hurries and the loser stalls.
fn length(position: &Position, strategy: &Strategy, known: &mut HashMap<Position, u32>) -> u32 {
    let key = position.clone().normalised();
    if let Some(length) = known.get(&key) {
        return *length;
    }
    let wins = strategy.wins(position);
    let worth_trying = position.successors().filter(|(_, next)| !wins || !strategy.wins(next));
    let after = worth_trying.map(|(_, next)| 1 + length(&next, strategy, known));
    let found = if wins { after.min() } else { after.max() }.unwrap_or(0);
    known.insert(key, found);
    found
}

/// The chance of hitting a move blindly, in one tap or by way of its row, whichever is greater.
fn luck(position: &Position, wanted: Move) -> f64 {
    let table = position.table();
    let rows = position.legal_moves().map(|play| table.row_of(play)).collect_vec();
    let beside = rows.iter().filter(|row| **row == table.row_of(wanted)).count();
    1.0 / rows.len().min(rows.iter().dedup().count() * beside) as f64
}

/// A record on each line.
impl fmt::Display for Ladder {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.rungs.iter().format("\n").fmt(f)
    }
}

impl FromStr for Ladder {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let rungs: Vec<Record> = text.lines().map(str::parse).try_collect()?;
        Ok(Self { rungs: rungs.try_into().map_err(|_| ParseError::new(say!(game_empty)))? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        rules::samples::{PlainSearch, record},
        settings::Settings,
    };

    #[test]
    fn a_rung_is_known_in_any_order_and_beside_other_games() {
        let rungs =
            ["rows 1", "rows 2 5 + kayles 4", "rows 3 7 + kayles 1 after B:1", "rows 9", "rows 9"];
        let ladder = Ladder { rungs: rungs.map(record) };
        for (game, gives_it_away) in [
            ("kayles 4 + rows 5 2", true),
            ("rows 1 1 + rows 2 5 + kayles 4", true),
            ("rows 3 7", true),
            ("rows 3 7 misere", false),
            ("rows 2 5", false),
            ("rows 1", false),
        ] {
            assert_eq!(ladder.is_given_away_by(record(game).position()), gives_it_away, "{game}");
        }
    }

    #[test]
    fn a_year_of_ladders_keeps_every_promise() {
        let presets = Settings::with("").presets;
        let mut year: Vec<Ladder> = Vec::new();
        let mut effort = [0; 7];
        for day in (20_819..20_819 + 366).map(Day) {
            let ladder = Ladder::of(day, &year, &presets);
            let mut search = PlainSearch::default();
            let mut by_luck = 0.0;
            let mut lengths = Vec::new();
            for rung in &ladder.rungs {
                let position = rung.position();
                assert_eq!(search.winning_moves(position).len(), 1, "{rung}");
                assert_eq!(rung.start(), ladder.top().start());
                by_luck += 1.0 / position.legal_moves().count() as f64;
                lengths.push(search.verdict(position).1);
            }
            assert!(by_luck < 1.5, "{ladder}");
            let answers = ladder.rungs.iter().map(|rung| search.winning_moves(rung.position()));
            assert_eq!(answers.dedup().count(), Climb::RUNGS, "{ladder}");
            assert!(
                lengths[0] == 1 && lengths[1] > 1 && lengths.is_sorted() && lengths[4] >= 5,
                "{ladder}"
            );
            assert!(ladder.rungs.iter().map(normal).all_unique(), "{ladder}");
            assert_eq!(ladder.to_string().parse().as_ref(), Ok(&ladder));
            let top = ladder.top().position();
            effort[usize::from(day.weekday())] += crate::rules::samples::reachable(top).len();
            year.push(ladder);
        }
        let parts_of = |ladder: &Ladder| {
            let parts = ladder.top().position().live_parts();
            parts.iter().map(|part| format!("{part:?}")).sorted().collect_vec()
        };
        assert!(year.iter().map(parts_of).all_unique());
        assert!(year.iter().map(|ladder| ladder.game().to_string()).unique().count() > 280);
        let families = year.iter().map(|ladder| ladder.kind().name).counts();
        assert!(year.iter().map(Ladder::kind).tuple_windows().all(|(one, next)| one != next));
        assert_eq!(families.len(), KINDS.len(), "{families:?}");
        // There is more to see through from the top rung as the week goes on.
        assert!(
            effort[0] < effort[3] && effort[3] < effort[6] && 10 * effort[0] < effort[6],
            "{effort:?}"
        );
    }
}
