//! Members' totals, ratings, streaks and lessons.
//!
//! Several processes may write one member's rows at once. So each change is either a single
//! statement or locks its row first, and two members' rows are always taken in the same order.

use itertools::Itertools;
use skillratings::glicko2::Glicko2Rating;
use sqlx::{AnyConnection, Row, any::AnyRow, query};

use super::columns::{Query, count, parse};
use crate::{
    coach::Accuracy,
    ids::{MemberId, ServerId},
    standing::{Against, Award, Credit, Profile, Rating, Streak, Tally, Totals},
    time::Day,
};

const AGAINST_MEMBERS: &str = "members";
const LEADERS_LISTED: i64 = 10;

pub(super) async fn credit(
    db: &mut AnyConnection,
    server: ServerId,
    credits: &[Credit],
) -> sqlx::Result<Vec<Award>> {
    let in_order = credits.iter().sorted_by_key(|credit| match credit {
        Credit::Result { member, .. } => Some(*member),
        _ => None,
    });
    let mut awards = Vec::new();
    for credit in in_order {
        let write = match *credit {
            Credit::Rated { winner, loser } => {
                awards.extend(rate(db, server, winner, loser).await?);
                continue;
            }
            Credit::Daily { member, day } => {
                awards.push(Award::Streak(extend_streak(db, member, day).await?));
                continue;
            }
            Credit::Result { member, ref totals } => add_totals(member, totals),
            Credit::Lesson { member, ref course, passed } => query(
                "INSERT INTO lessons (member_id, course, passed) VALUES ($1, $2, $3)
                 ON CONFLICT (member_id, course) DO UPDATE SET passed = $3 WHERE lessons.passed < $3",
            )
            .bind(member)
            .bind(course.clone())
            .bind(passed as i64),
            Credit::Puzzle { member, solved, next_grade } => query(
                "INSERT INTO members (id, puzzle_grade, puzzles_solved) VALUES ($1, $2, $3)
                 ON CONFLICT (id) DO UPDATE SET puzzle_grade = $2, puzzles_solved = members.puzzles_solved + $3",
            )
            .bind(member)
            .bind(i64::from(next_grade))
            .bind(i64::from(solved)),
        };
        write.execute(&mut *db).await?;
    }
    Ok(awards)
}

fn add_totals(member: MemberId, totals: &Totals) -> Query {
    let Tally { played, won, unaided, accuracy } = totals.tally;
    let add = query(
        "INSERT INTO totals (member_id, game, opponent, played, won, unaided, chances, kept)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
         ON CONFLICT (member_id, game, opponent) DO UPDATE SET
             played = totals.played + $4, won = totals.won + $5, unaided = totals.unaided + $6,
             chances = totals.chances + $7, kept = totals.kept + $8",
    );
    let opponent = match totals.against {
        Against::Bot(level) => level.into(),
        Against::Members => AGAINST_MEMBERS,
    };
    let add = add.bind(member).bind(totals.game.clone().unwrap_or_default()).bind(opponent);
    [played, won, unaided, accuracy.chances, accuracy.kept]
        .into_iter()
        .fold(add, |add, count| add.bind(i64::from(count)))
}

async fn rate(
    db: &mut AnyConnection,
    server: ServerId,
    winner: MemberId,
    loser: MemberId,
) -> sqlx::Result<[Award; 2]> {
    let with_rating = |sql: &'static str, member: MemberId, Rating { glicko, games }| {
        let row = query(sql).bind(member).bind(server);
        row.bind(glicko.rating)
            .bind(glicko.deviation)
            .bind(glicko.volatility)
            .bind(i64::from(games))
    };
    let (members, mut before) = ([winner, loser], [Rating::default(); 2]);
    for seat in [0, 1].into_iter().sorted_by_key(|seat| members[*seat]) {
        let lock = "INSERT INTO ratings (member_id, server_id, rating, deviation, volatility, games)
                    VALUES ($1, $2, $3, $4, $5, $6)
                    ON CONFLICT (member_id, server_id) DO UPDATE SET games = ratings.games RETURNING *";
        before[seat] = rating(
            &with_rating(lock, members[seat], Rating::default()).fetch_one(&mut *db).await?,
        )?;
    }
    let after = before[0].after_beating(before[1]);
    for (member, rating) in members.into_iter().zip(after) {
        let update = "UPDATE ratings SET rating = $3, deviation = $4, volatility = $5, games = $6
                      WHERE member_id = $1 AND server_id = $2";
        with_rating(update, member, rating).execute(&mut *db).await?;
    }
    Ok([0, 1].map(|seat| Award::Rating {
        member: members[seat],
        before: before[seat],
        after: after[seat],
    }))
}

async fn extend_streak(db: &mut AnyConnection, member: MemberId, day: Day) -> sqlx::Result<Streak> {
    let lock = "INSERT INTO members (id) VALUES ($1)
                ON CONFLICT (id) DO UPDATE SET streak_day = members.streak_day RETURNING *";
    let streak = streak(&query(lock).bind(member).fetch_one(&mut *db).await?)?.after_solving(day);
    query("UPDATE members SET streak_day = $2, streak_length = $3, streak_best = $4 WHERE id = $1")
        .bind(member)
        .bind(streak.last_solved.0)
        .bind(i64::from(streak.length))
        .bind(i64::from(streak.best))
        .execute(db)
        .await?;
    Ok(streak)
}

pub(super) async fn profile(
    db: &mut AnyConnection,
    server: ServerId,
    member: MemberId,
) -> sqlx::Result<Profile> {
    let theirs = |sql: &'static str| query(sql).bind(member);
    let mut profile = Profile::default();
    for row in theirs("SELECT * FROM totals WHERE member_id = $1").fetch_all(&mut *db).await? {
        profile.totals.push(totals(&row)?);
    }
    for row in theirs("SELECT * FROM lessons WHERE member_id = $1").fetch_all(&mut *db).await? {
        profile.lessons.insert(row.try_get("course")?, count(row.try_get("passed")?)?);
    }
    let rated =
        theirs("SELECT * FROM ratings WHERE member_id = $1 AND server_id = $2").bind(server);
    profile.rating = rated.fetch_optional(&mut *db).await?.as_ref().map(rating).transpose()?;
    if let Some(row) =
        theirs("SELECT * FROM members WHERE id = $1").fetch_optional(&mut *db).await?
    {
        profile.streak = streak(&row)?;
        profile.puzzles_solved = count(row.try_get("puzzles_solved")?)?;
        profile.puzzle_grade =
            row.try_get::<Option<i64>, _>("puzzle_grade")?.map(count).transpose()?;
    }
    Ok(profile)
}

pub(super) async fn leaders(
    db: &mut AnyConnection,
    server: ServerId,
) -> sqlx::Result<Vec<(MemberId, Rating)>> {
    let best = query("SELECT * FROM ratings WHERE server_id = $1 ORDER BY rating DESC LIMIT $2");
    let rows = best.bind(server).bind(LEADERS_LISTED).fetch_all(&mut *db).await?;
    rows.iter().map(|row| Ok((row.try_get("member_id")?, rating(row)?))).collect()
}

fn totals(row: &AnyRow) -> sqlx::Result<Totals> {
    let number = |column| count(row.try_get(column)?);
    let against = match row.try_get("opponent")? {
        AGAINST_MEMBERS => Against::Members,
        level => Against::Bot(parse(level)?),
    };
    let accuracy = Accuracy { chances: number("chances")?, kept: number("kept")? };
    let tally = Tally {
        played: number("played")?,
        won: number("won")?,
        unaided: number("unaided")?,
        accuracy,
    };
    Ok(Totals {
        game: Some(row.try_get::<String, _>("game")?).filter(|game| !game.is_empty()),
        against,
        tally,
    })
}

fn rating(row: &AnyRow) -> sqlx::Result<Rating> {
    let glicko = Glicko2Rating {
        rating: row.try_get("rating")?,
        deviation: row.try_get("deviation")?,
        volatility: row.try_get("volatility")?,
    };
    Ok(Rating { glicko, games: count(row.try_get("games")?)? })
}

fn streak(row: &AnyRow) -> sqlx::Result<Streak> {
    Ok(Streak {
        last_solved: Day(row.try_get("streak_day")?),
        length: count(row.try_get("streak_length")?)?,
        best: count(row.try_get("streak_best")?)?,
    })
}
