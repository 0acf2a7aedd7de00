//! Members' totals, ratings, streaks and lessons.
//!
//! Several processes may write one member's rows at once. So each change is either a single
//! statement or locks its row first, and two members' rows are always taken in the same order.

use itertools::Itertools;
use skillratings::glicko2::Glicko2Rating;

use super::{
    Result,
    damage::Table,
    engine::{Db, Row, sql},
};
use crate::{
    coach::Accuracy,
    ids::{MemberId, ServerId},
    standing::{Against, Award, Credit, Profile, Rating, Streak, Tally, Totals},
    time::Day,
};

const AGAINST_MEMBERS: &str = "members";
const LEADERS_LISTED: i64 = 10;

pub(super) const TOTALS: Table<Totals> =
    Table { name: "totals", key: &["member_id", "game", "opponent"], read: totals };
pub(super) const RATINGS: Table<(MemberId, Rating)> =
    Table { name: "ratings", key: &["member_id", "server_id"], read: rating };
/// The parts of a profile that have no table of their own.
pub(super) const MEMBERS: Table<Profile> = Table { name: "members", key: &["id"], read: member };
pub(super) const LESSONS: Table<(String, usize)> = Table {
    name: "lessons",
    key: &["member_id", "course"],
    read: |row| Ok((row.get("course")?, row.get("passed")?)),
};

pub(super) fn credit(db: &mut Db, server: ServerId, credits: &[Credit]) -> Result<Vec<Award>> {
    let in_order = credits.iter().sorted_by_key(|credit| match credit {
        Credit::Result { member, .. } => Some(*member),
        _ => None,
    });
    let mut awards = Vec::new();
    for credit in in_order {
        match *credit {
            Credit::Rated { winner, loser } => awards.extend(rate(db, server, winner, loser)?),
            Credit::Daily { member, day } => {
                awards.push(Award::Streak(extend_streak(db, member, day)?))
            }
            Credit::Result { member, ref totals } => add_totals(db, member, totals)?,
            Credit::Lesson { member, ref course, passed } => {
                db.move_if_damaged(&LESSONS, &[member.into(), course.clone().into()])?;
                let put = "INSERT INTO lessons (member_id, course, passed) VALUES ($1, $2, $3)
                           ON CONFLICT (member_id, course) DO UPDATE SET passed = $3 WHERE lessons.passed < $3";
                db.run(sql!(put, member, course.clone(), passed))?;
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

fn add_totals(db: &mut Db, member: MemberId, totals: &Totals) -> Result<()> {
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
                   chances = totals.chances + $7, kept = totals.kept + $8";
    db.run(sql!(add, member, game, opponent, played, won, unaided, chances, kept)).map(drop)
}

fn rate(db: &mut Db, server: ServerId, winner: MemberId, loser: MemberId) -> Result<[Award; 2]> {
    let with_rating = |text: &'static str, member: MemberId, Rating { glicko, games }| {
        sql!(text, member, server, glicko.rating, glicko.deviation, glicko.volatility, games)
    };
    let (members, mut before) = ([winner, loser], [Rating::default(); 2]);
    for seat in [0, 1].into_iter().sorted_by_key(|seat| members[*seat]) {
        db.move_if_damaged(&RATINGS, &[members[seat].into(), server.into()])?;
        let lock = "INSERT INTO ratings (member_id, server_id, rating, deviation, volatility, games)
                    VALUES ($1, $2, $3, $4, $5, $6)
                    ON CONFLICT (member_id, server_id) DO UPDATE SET games = ratings.games RETURNING *";
        before[seat] = db.all(with_rating(lock, members[seat], Rating::default()), rating)?[0].1;
    }
    let after = before[0].after_beating(before[1]);
    for (member, rating) in members.into_iter().zip(after) {
        let update = "UPDATE ratings SET rating = $3, deviation = $4, volatility = $5, games = $6
                      WHERE member_id = $1 AND server_id = $2";
        db.run(with_rating(update, member, rating))?;
    }
    Ok([0, 1].map(|seat| Award::Rating {
        member: members[seat],
        before: before[seat],
        after: after[seat],
    }))
}

fn extend_streak(db: &mut Db, id: MemberId, day: Day) -> Result<Streak> {
    db.move_if_damaged(&MEMBERS, &[id.into()])?;
    let lock = "INSERT INTO members (id) VALUES ($1)
                ON CONFLICT (id) DO UPDATE SET streak_day = members.streak_day RETURNING *";
    let streak = db.all(sql!(lock, id), member)?[0].streak.after_solving(day);
    let update =
        "UPDATE members SET streak_day = $2, streak_length = $3, streak_best = $4 WHERE id = $1";
    db.run(sql!(update, id, streak.last_solved, streak.length, streak.best))?;
    Ok(streak)
}

pub(super) fn profile(db: &mut Db, server: ServerId, member: MemberId) -> Result<Profile> {
    let (theirs, here) = ([member.into()], [member.into(), server.into()]);
    Ok(Profile {
        totals: db.readable(&TOTALS, TOTALS.select(&theirs))?,
        lessons: db.readable(&LESSONS, LESSONS.select(&theirs))?.into_iter().collect(),
        rating: db.readable(&RATINGS, RATINGS.select(&here))?.pop().map(|(_, rating)| rating),
        ..db.readable(&MEMBERS, MEMBERS.select(&theirs))?.pop().unwrap_or_default()
    })
}

pub(super) fn leaders(db: &mut Db, server: ServerId) -> Result<Vec<(MemberId, Rating)>> {
    let best = "SELECT * FROM ratings WHERE server_id = $1 ORDER BY rating DESC LIMIT $2";
    db.readable(&RATINGS, sql!(best, server, LEADERS_LISTED))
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
    Ok((row.get("member_id")?, Rating { glicko, games: row.get("games")? }))
}

fn member(row: &Row) -> Result<Profile> {
    let streak = Streak {
        last_solved: row.get("streak_day")?,
        length: row.get("streak_length")?,
        best: row.get("streak_best")?,
    };
    let (puzzles_solved, puzzle_grade) = (row.get("puzzles_solved")?, row.get("puzzle_grade")?);
    Ok(Profile { streak, puzzles_solved, puzzle_grade, ..Profile::default() })
}
