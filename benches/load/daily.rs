//! How long the day's puzzle takes to reach 5,000 channels.

use std::time::Instant;

use sqlx::{AnyConnection, Connection};

use crate::rig::{Bot, FIRST_ID, Rig};

const CHANNELS: u64 = 5_000;
const DISCORDS_REQUESTS_A_SECOND: f64 = 50.0;

pub async fn run() -> anyhow::Result<()> {
    let mut rig = Rig::start(Bot::Nimbot).await;
    sqlx::any::install_default_drivers();
    let mut db = AnyConnection::connect(&rig.database.url()).await?;
    let turn_on =
        "WITH RECURSIVE counts (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counts WHERE n < $2)
                   INSERT INTO settings SELECT $1, $1 + n, 'daily', 'on' FROM counts";
    sqlx::query(turn_on)
        .bind(FIRST_ID.cast_signed())
        .bind(CHANNELS.cast_signed())
        .execute(&mut db)
        .await?;
    rig.restart().await;
    rig.answer().await;
    let began = Instant::now();
    for _ in 1..CHANNELS {
        rig.answer().await;
    }
    let took = began.elapsed();
    let ratio = took.as_secs_f64() * DISCORDS_REQUESTS_A_SECOND / CHANNELS as f64;
    println!("{CHANNELS} daily posts in {took:.1?}, which is {ratio:.2} times what Discord allows");
    Ok(())
}
