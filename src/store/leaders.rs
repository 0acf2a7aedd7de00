//! A server's leaderboards. Discord does not list its members, so they are those who have played there.

use std::collections::HashMap;

use strum::VariantArray;

use super::{
    Result, daily,
    damage::SqlTable,
    engine::{Db, sql},
    format::NO_SERVER,
    standing::{MEMBERS, RATINGS},
};
use crate::{
    command::Leaderboard,
    ids::{MemberId, ServerId},
    referee::{Game, Ranking, in_places},
    standing::{Leaders, Profile, WeekScore},
    time::Day,
};

pub(super) const SERVER_MEMBERS: SqlTable<(ServerId, MemberId)> = SqlTable {
    name: "server_members",
    key: &["server_id", "member_id"],
    read: |row| Ok((row.get("server_id")?, row.get("member_id")?)),
};
const PROFILES: SqlTable<(MemberId, Profile)> = SqlTable {
    name: MEMBERS.name,
    key: MEMBERS.key,
    read: |row| Ok((row.get("id")?, (MEMBERS.read)(row)?)),
};

pub(super) fn note_players(db: &mut Db, server: ServerId, game: &Game) -> Result<()> {
    if server == NO_SERVER {
        return Ok(());
    }
    let mut members: Vec<MemberId> = game.members().collect();
    members.sort_unstable();
    let insert =
        "INSERT INTO server_members (server_id, member_id) VALUES ($1, $2) ON CONFLICT DO NOTHING";
    members.into_iter().try_for_each(|member| db.run(sql!(insert, server, member)).map(drop))
}

pub(super) fn rank(
    db: &mut Db,
    server: ServerId,
    ranking: Option<Leaderboard>,
    asker: MemberId,
    today: Day,
) -> Result<Leaders> {
    let mut ranked = |ranking| rank_by(db, server, ranking, asker, today);
    if let Some(named) = ranking {
        return ranked(named);
    }
    for ranking in Leaderboard::VARIANTS {
        let leaders = ranked(*ranking)?;
        if !leaders.members().is_empty() {
            return Ok(leaders);
        }
    }
    ranked(Leaderboard::Ratings)
}

fn rank_by(
    db: &mut Db,
    server: ServerId,
    ranking: Leaderboard,
    asker: MemberId,
    today: Day,
) -> Result<Leaders> {
    let mut profiles = HashMap::new();
    if ranking != Leaderboard::Ratings {
        let here = "SELECT * FROM members WHERE id IN (SELECT member_id FROM server_members WHERE server_id = $1 UNION SELECT $2)";
        db.each_readable(&PROFILES, sql!(here, server, asker), |(member, profile)| {
            profiles.insert(member, (profile.streak.on(today), profile.best_rush));
        })?;
    }
    Ok(match ranking {
        Leaderboard::Daily => {
            let score = |(member, points)| {
                (
                    member,
                    WeekScore {
                        points,
                        streak: profiles.get(&member).map_or(0, |(streak, _)| *streak),
                    },
                )
            };
            let scores = daily::points(db, server, today.week())?.into_iter().map(score);
            Leaders::Daily(Ranking::new(
                &in_places(scores, |score: &WeekScore| score.points),
                asker,
            ))
        }
        Leaderboard::Rush => {
            let bests = profiles.into_iter().map(|(member, (_, best))| (member, best));
            Leaders::Rush(Ranking::new(
                &in_places(bests.filter(|(_, best)| *best > 0), |best| *best),
                asker,
            ))
        }
        Leaderboard::Ratings => {
            let ratings =
                db.readable(&RATINGS, sql!("SELECT * FROM ratings WHERE server_id = $1", server))?;
            Leaders::Ratings(Ranking::new(&in_places(ratings, |rating| rating.merit()), asker))
        }
    })
}
