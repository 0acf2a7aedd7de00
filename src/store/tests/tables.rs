//! Holds the declared tables against the schema, and against what is left of a forgotten member.

use std::collections::BTreeSet;

use super::{StoredScene, class::class, open};
use crate::{
    chat::scene::{ANN, BOB, channel},
    ids::MemberId,
    store::{
        Access, Location, Store,
        engine::{Db, sql},
        schema,
        tables::{self, Owner},
    },
    time::DAY,
};

/// A lower number than Ann's, as Bob's is higher, so that she is on each side of a rivalry.
const CAT: MemberId = MemberId(7);

on_both! {
    no_column_names_a_member_who_has_been_forgotten,
}

#[tokio::test]
async fn every_table_is_declared_with_every_owner_that_its_columns_name() {
    let declared: BTreeSet<_> = tables::all().map(|table| table.name()).collect();
    assert_eq!(declared, schema::tables(schema::latest()).into_iter().collect());
    let store = open(&Location::Memory).await;
    for table in tables::all() {
        let name = table.name();
        let columns = move |db: &mut Db| {
            db.column::<String>(sql!("SELECT name FROM pragma_table_info($1)", name))
        };
        for column in store.read(columns).await.unwrap() {
            let names_an_owner = ["member", "rival", "last_opponent", "channel", "server"]
                .iter()
                .any(|word| column.contains(word));
            let is_declared =
                table.owners.iter().any(|owner| columns_of(*owner).contains(&&*column));
            assert!(is_declared || !names_an_owner, "{name}.{column} is not declared");
        }
    }
}

fn columns_of(owner: Owner) -> Vec<&'static str> {
    match owner {
        Owner::Member(column) | Owner::Mention(column) | Owner::Outlasts(column) => vec![column],
        Owner::Channel | Owner::Class | Owner::LooseChannel | Owner::Row(_) => vec!["channel_id"],
        Owner::Server => vec!["server_id"],
        Owner::Special(columns) => columns.to_vec(),
    }
}

/// Each `table.column` in which the member's number stands, be it within a text.
async fn columns_naming(store: &Store, member: MemberId) -> BTreeSet<String> {
    let search = move |db: &mut Db| {
        let mut found = BTreeSet::new();
        for table in schema::stored_tables(db)?.into_iter().filter(|name| name != schema::HISTORY) {
            db.each(sql!(format!("SELECT * FROM {table}")), |row| {
                for (column, value) in row.names.iter().zip(&row.values) {
                    if value.to_string().contains(&member.0.to_string()) {
                        found.insert(format!("{table}.{column}"));
                    }
                }
                Ok(())
            })?;
        }
        Ok(found)
    };
    store.threads.call(Access::LongRead, search).await.unwrap()
}

async fn no_column_names_a_member_who_has_been_forgotten(location: &Location) {
    let store = &open(location).await;
    class(store).await;
    let mut club = StoredScene::new(store, channel(5));
    club.win_match(ANN, BOB).await;
    club.win_match(CAT, ANN).await;
    club.say(ANN, "learn 13").await;
    club.play_out(ANN).await;
    club.climb(ANN).await;
    for is_ended in [true, false] {
        for (member, text) in
            [(ANN, "arena 13"), (ANN, "join"), (BOB, "join"), (ANN, "arena start"), (BOB, "resign")]
        {
            club.say(member, text).await;
        }
        if is_ended {
            club.say(ANN, "arena end").await;
            club.scene.now = club.scene.now + DAY / 24;
        }
    }
    club.say(ANN, "challenge 13").await;
    club.say(BOB, &format!("challenge <@{}> nim", ANN.0)).await;
    club.say(ANN, &format!("referee <@{}> <@{}>", BOB.0, CAT.0)).await;

    let before = columns_naming(store, ANN).await;
    for table in tables::all().filter(|table| table.name() != "damaged_rows") {
        for column in table.owners.iter().filter_map(|owner| owner.member_column()) {
            let column = format!("{}.{column}", table.name());
            assert!(before.contains(&column), "this test has to put her in {column}");
        }
    }
    StoredScene::new(store, channel(6)).say(ANN, "forget me confirm").await;
    store.finish_erasures().await.unwrap();
    assert_eq!(columns_naming(store, ANN).await, BTreeSet::new());
}
