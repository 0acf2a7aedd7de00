//! Members' totals, ratings, streaks and lessons.
//!
//! Several processes may write one member's rows at once. So each change is either a single
//! statement or locks its row first, and two members' rows are always taken in the same order.

use itertools::Itertools;
use skillratings::glicko2::Glicko2Rating;

use super::{
    Result, daily,
    damage::SqlTable,
    engine::{Db, Row, sql},
    rivalries,
};
use crate::{
    coach::Accuracy,
    ids::{MemberId, ServerId},
    standing::{Against, Award, Credit, Passed, Profile, Rating, Streak, Tally, Totals},
    time::Day,
};

const AGAINST_MEMBERS: &str = "members";

pub(super) const TOTALS: SqlTable<Totals> =
    SqlTable { name: "totals", key: &["member_id", "game", "opponent"], read: totals };
pub(super) const RATINGS: SqlTable<(MemberId, Rating)> =
    SqlTable { name: "ratings", key: &["member_id", "server_id"], read: rating };
/// The parts of a profile that have no table of their own.
pub(super) const MEMBERS: SqlTable<Profile> =
    SqlTable { name: "members", key: &["id"], read: member };
pub(super) const LESSONS: SqlTable<(String, Passed)> = SqlTable {
    name: "lessons",
    key: &["member_id", "course"],
    read: |row| Ok((row.get("course")?, Passed(row.get("passed_bits")?))),
};

pub(super) fn credit(db: &mut Db, server: ServerId, credits: &[Credit]) -> Result<Vec<Award>> {
    let in_order = credits.iter().sorted_by_key(|credit| match credit {
        Credit::Result { member, .. } => Some(*member),
        _ => None,
    });
    let mut awards = Vec::new();
    for credit in in_order {
        match *credit {
            Credit::Beat { winner, loser } => rivalries::add_win(db, winner, loser)?,
            Credit::Match { players, score, day } => {
                if let [Some(one), Some(other)] = players {
                    rivalries::add_rated_match(db, one, other, day)?;
                }
                awards.extend(rate(db, server, players, score)?);
            }
            Credit::Rush { member, solved } => {
                awards.push(Award::BestRush(keep_best_rush(db, member, solved)?));
            }
            Credit::Daily { member, day } => {
                awards.push(Award::Streak(extend_streak(db, member, day)?));
            }
            Credit::Rung { member, day, now } => {
                if daily::note_answer(db, member, day, now)? && now.is_over() {
                    extend_streak(db, member, day)?;
                }
            }
            Credit::Result { member, ref totals } => {
                awards.extend(add_totals(db, member, totals)?);
                if let Against::Bot(_) = totals.against {
                    awards.push(Award::Profile(profile(db, server, member)?.into()));
                }
            }
            Credit::Lesson { member, ref course, passes, at } => {
                db.move_if_damaged(&LESSONS, &[member.into(), course.clone().into()])?;
                let add = "INSERT INTO lessons (member_id, course, passed_bits, unaided_bits, passed_at) VALUES ($1, $2, $3, $4, $5)
                           ON CONFLICT (member_id, course) DO UPDATE
                           SET passed_bits = lessons.passed_bits | $3, unaided_bits = lessons.unaided_bits | $4,
                               passed_at = CASE WHEN (lessons.passed_bits | $3) = lessons.passed_bits THEN lessons.passed_at ELSE $5 END
                           RETURNING passed_bits";
                let passed = db.column(sql!(
                    add,
                    member,
                    course.clone(),
                    passes.all.0,
                    passes.unaided.0,
                    at
                ))?;
                awards.extend(passed.into_iter().map(Passed).map(Award::Lessons));
            }
            Credit::Puzzle { member, solved, next_grade } => {
                db.move_if_damaged(&MEMBERS, &[member.into()])?;
                let put = "INSERT INTO members (id, puzzle_grade, puzzles_solved) VALUES ($1, $2, $3)
                           ON CONFLICT (id) DO UPDATE SET puzzle_grade = $2, puzzles_solved = members.puzzles_solved + $3";
                db.run(sql!(put, member, next_grade, solved))?;
            }
        }
    }
    Ok(awards)
}

fn add_totals(db: &mut Db, member: MemberId, totals: &Totals) -> Result<Option<Award>> {
    let Tally { played, won, unaided, accuracy: Accuracy { chances, kept } } = totals.tally;
    let game = totals.game.as_deref().unwrap_or_default();
    let opponent = match totals.against {
        Against::Bot(level) => level.into(),
        Against::Members => AGAINST_MEMBERS,
    };
    db.move_if_damaged(&TOTALS, &[member.into(), game.into(), opponent.into()])?;
    let add = "INSERT INTO totals (member_id, game, opponent, played, won, unaided, chances, kept)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
               ON CONFLICT (member_id, game, opponent) DO UPDATE SET
                   played = totals.played + $4, won = totals.won + $5, unaided = totals.unaided + $6,
                   chances = totals.chances + $7, kept = totals.kept + $8
               RETURNING unaided";
    let all_unaided =
        db.number(sql!(add, member, game, opponent, played, won, unaided, chances, kept))?;
    Ok(match totals.against {
        Against::Bot(level) if unaided == 1 && all_unaided == 1 => Some(Award::FirstWin(level)),
        _ => None,
    })
}

fn rate(
    db: &mut Db,
    server: ServerId,
    players: [Option<MemberId>; 2],
    score: [u32; 2],
) -> Result<Vec<Award>> {
    let with_rating = |text: &'static str, member: MemberId, Rating { glicko, matches }| {
        sql!(text, member, server, glicko.rating, glicko.deviation, glicko.volatility, matches)
    };
    let seats = [0, 1].into_iter().filter_map(|seat| Some((players[seat]?, seat)));
    let mut before = [Rating::default(); 2];
    for (member, seat) in seats.clone().sorted() {
        db.move_if_damaged(&RATINGS, &[member.into(), server.into()])?;
        let lock = "INSERT INTO ratings (member_id, server_id, rating, deviation, volatility, games)
                    VALUES ($1, $2, $3, $4, $5, $6)
                    ON CONFLICT (member_id, server_id) DO UPDATE SET games = ratings.games RETURNING *";
        before[seat] = db.all(with_rating(lock, member, Rating::default()), rating)?[0].1;
    }
    let after = Rating::after_match(before, score);
    let update = "UPDATE ratings SET rating = $3, deviation = $4, volatility = $5, games = $6
                  WHERE member_id = $1 AND server_id = $2";
    let store = |(member, seat): (MemberId, usize)| {
        db.run(with_rating(update, member, after[seat]))?;
        Ok(Award::Rating { member, before: before[seat], after: after[seat] })
    };
    seats.map(store).collect()
}

pub(super) fn reset_ratings(db: &mut Db, server: ServerId, whose: Option<MemberId>) -> Result<()> {
    let delete = "DELETE FROM ratings WHERE server_id = $1 AND member_id = COALESCE($2, member_id)";
    db.run(sql!(delete, server, whose)).map(drop)
}

fn keep_best_rush(db: &mut Db, id: MemberId, solved: u32) -> Result<u32> {
    db.move_if_damaged(&MEMBERS, &[id.into()])?;
    let keep = "INSERT INTO members (id, best_rush) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE
                SET best_rush = CASE WHEN members.best_rush < $2 THEN $2 ELSE members.best_rush END RETURNING *";
    Ok(db.all(sql!(keep, id, solved), member)?[0].best_rush)
}

fn extend_streak(db: &mut Db, id: MemberId, day: Day) -> Result<Streak> {
    db.move_if_damaged(&MEMBERS, &[id.into()])?;
    let lock = "INSERT INTO members (id) VALUES ($1)
                ON CONFLICT (id) DO UPDATE SET streak_day = members.streak_day RETURNING *";
    let before = db.all(sql!(lock, id), member)?[0].streak;
    let streak = before.after_solving(day);
    let update =
        "UPDATE members SET streak_day = $2, streak_length = $3, streak_best = $4 WHERE id = $1";
    db.run(sql!(update, id, streak.last_solved, streak.length, streak.best))?;
    Ok(streak)
}

pub(super) fn profile(db: &mut Db, server: ServerId, member: MemberId) -> Result<Profile> {
    let theirs = [member.into()];
    let here = [member.into(), server.into()];
    Ok(Profile {
        totals: db.readable(&TOTALS, TOTALS.select(&theirs))?,
        lessons: db.readable(&LESSONS, LESSONS.select(&theirs))?.into_iter().collect(),
        rating: db.readable(&RATINGS, RATINGS.select(&here))?.pop().map(|(_, rating)| rating),
        ..db.readable(&MEMBERS, MEMBERS.select(&theirs))?.pop().unwrap_or_default()
    })
}

fn totals(row: &Row) -> Result<Totals> {
    let against = match &*row.get::<String>("opponent")? {
        AGAINST_MEMBERS => Against::Members,
        _ => Against::Bot(row.parse("opponent")?),
    };
    let tally = Tally {
        played: row.get("played")?,
        won: row.get("won")?,
        unaided: row.get("unaided")?,
        accuracy: Accuracy { chances: row.get("chances")?, kept: row.get("kept")? },
    };
    Ok(Totals {
        game: Some(row.get::<String>("game")?).filter(|game| !game.is_empty()),
        against,
        tally,
    })
}

fn rating(row: &Row) -> Result<(MemberId, Rating)> {
    let glicko = Glicko2Rating {
        rating: row.get("rating")?,
        deviation: row.get("deviation")?,
        volatility: row.get("volatility")?,
    };
    Ok((row.get("member_id")?, Rating { glicko, matches: row.get("games")? }))
}

fn member(row: &Row) -> Result<Profile> {
    let streak = Streak {
        last_solved: row.get("streak_day")?,
        length: row.get("streak_length")?,
        best: row.get("streak_best")?,
    };
    let puzzles_solved = row.get("puzzles_solved")?;
    let puzzle_grade = row.get("puzzle_grade")?;
    Ok(Profile {
        streak,
        puzzles_solved,
        puzzle_grade,
        best_rush: row.get("best_rush")?,
        arenas_won: row.get("arenas_won")?,
        ..Profile::default()
    })
}
