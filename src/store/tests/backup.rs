//! Backing SQLite up, and putting a backup back.

use std::{fs, path::Path};

use itertools::Itertools;
use tempfile::TempDir;
use tokio_util::sync::CancellationToken;

use super::{HERE, StoredScene, file, first_format, open};
use crate::{
    chat::scene::{ANN, START},
    store::{Location, back_up, restore, staging::Staging},
    time::DAY,
};

fn go_on() -> CancellationToken {
    CancellationToken::new()
}

fn names_in(folder: &Path) -> Vec<String> {
    let names = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.filter(|name| !name.ends_with("-lock")).sorted().collect()
}

/// Files that are no sound nimbot database.
fn unsound(folder: &TempDir) -> Vec<Location> {
    let mut damaged = fs::read(first_format(folder).file().unwrap()).unwrap();
    let cut_short = damaged[..damaged.len() / 2].to_vec();
    let length = damaged.len();
    damaged[length / 2..].fill(7);
    for (name, bytes) in [
        ("empty", vec![]),
        ("text", b"Dear diary".repeat(99)),
        ("short", cut_short),
        ("damaged", damaged),
    ] {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    rusqlite::Connection::open(folder.path().join("other"))
        .unwrap()
        .execute_batch("CREATE TABLE pupils (name)")
        .unwrap();
    ["empty", "text", "short", "damaged", "other", "absent"].map(|name| file(folder, name)).to_vec()
}

#[test]
fn what_is_no_sound_database_is_neither_backed_up_nor_restored() {
    let sources = TempDir::new().unwrap();
    let folder = TempDir::new().unwrap();
    let database = first_format(&folder);
    let before = fs::read(database.file().unwrap()).unwrap();
    for source in unsound(&sources) {
        assert!(back_up(&source, &folder.path().join("copy.db"), &go_on()).is_err(), "{source}");
        assert!(restore(&database, source.file().unwrap(), START, &go_on()).is_err(), "{source}");
        assert_eq!(names_in(folder.path()), ["first.db"], "{source}");
    }
    assert!(fs::read(database.file().unwrap()).unwrap() == before);
}

#[tokio::test]
async fn a_restore_is_not_undone_by_an_old_log_and_keeps_what_it_replaces() {
    let live = TempDir::new().unwrap();
    let killed = TempDir::new().unwrap();
    let database = file(&live, "nimbot.db");
    let backup = live.path().join("backup.db");
    let store = open(&database).await;
    let mut stored = StoredScene::new(&store, HERE);
    stored.say(ANN, "play 13").await;
    let at_the_backup = stored.scene.channel.clone();
    back_up(&database, &backup, &go_on()).unwrap();
    assert!(
        back_up(&database, &backup, &go_on()).unwrap_err().to_string().contains("exists already")
    );
    stored.say(ANN, "take 1").await;
    let refusal = restore(&database, &backup, START, &go_on()).unwrap_err();
    assert!(refusal.to_string().contains("a bot is using"), "{refusal}");

    // A kill leaves the files as they are now.
    for name in ["nimbot.db", "nimbot.db-wal"] {
        fs::copy(live.path().join(name), killed.path().join(name)).unwrap();
    }
    let database = file(&killed, "nimbot.db");
    let [kept] = &restore(&database, &backup, START, &go_on()).unwrap()[..] else { panic!() };
    let kept_name = kept.file_name().unwrap().to_str().unwrap();
    assert_eq!(names_in(killed.path()), ["nimbot.db", kept_name]);
    let restored = open(&database).await.load(HERE, START).await.unwrap();
    assert_eq!(restored.games[0].record, at_the_backup.games[0].record);
    let replaced = open(&Location::File(kept.clone())).await.load(HERE, START).await.unwrap();
    assert_eq!(replaced, stored.scene.channel);
}

#[tokio::test]
async fn no_button_from_before_a_restore_fits_its_game_again() {
    let folder = TempDir::new().unwrap();
    let database = file(&folder, "nimbot.db");
    let backup = folder.path().join("backup.db");
    let store = open(&database).await;
    let mut stored = StoredScene::new(&store, HERE);
    stored.say(ANN, "play matches 100").await;
    back_up(&database, &backup, &go_on()).unwrap();
    let mut stamps = vec![stored.scene.channel.games[0].stamp()];
    store.close().await;
    for day in 1..=3 {
        let now = START + day * DAY;
        restore(&database, &backup, now, &go_on()).unwrap();
        let store = open(&database).await;
        let mut stored = StoredScene::new(&store, HERE);
        stored.scene.now = now;
        stored.scene.channel = store.load(HERE, now).await.unwrap();
        for _ in 0..3 {
            stamps.push(stored.scene.channel.games[0].stamp());
            stored.say(ANN, "take 1").await;
        }
        store.close().await;
    }
    assert!(stamps.iter().all_unique(), "{stamps:?}");
}

#[test]
fn a_damaged_database_is_replaced_and_kept_byte_for_byte() {
    let backups = TempDir::new().unwrap();
    let folder = TempDir::new().unwrap();
    let backup = first_format(&backups);
    for database in &unsound(&folder)[1..4] {
        let before = fs::read(database.file().unwrap()).unwrap();
        let kept = restore(database, backup.file().unwrap(), START, &go_on()).unwrap();
        assert!(fs::read(&kept[0]).unwrap() == before, "{database}");
    }
}

#[test]
fn a_stop_leaves_nothing_and_what_a_kill_left_goes_with_the_next_backup() {
    let source = TempDir::new().unwrap();
    let folder = TempDir::new().unwrap();
    let database = first_format(&source);
    let copy = folder.path().join("copy.db");
    let stop = CancellationToken::new();
    stop.cancel();
    let refusal = format!("{:#}", back_up(&database, &copy, &stop).unwrap_err());
    assert!(refusal.contains("told to stop"), "{refusal}");
    assert_eq!(names_in(folder.path()), [""; 0]);

    let under_way = Staging::beside(&copy).unwrap();
    let being_written = under_way.new_file().unwrap();
    let abandoned = folder.path().join(".nimbot-unfinished-killed");
    fs::create_dir(&abandoned).unwrap();
    fs::write(abandoned.join("lock"), "").unwrap();
    fs::write(folder.path().join(".nimbot-unfinished-older"), "half").unwrap();
    back_up(&database, &copy, &go_on()).unwrap();
    assert!(being_written.exists());
    drop((being_written, under_way));
    assert_eq!(names_in(folder.path()), ["copy.db"]);
}

#[tokio::test]
async fn a_backup_of_an_earlier_format_is_restored_on_a_new_machine() {
    let folder = TempDir::new().unwrap();
    let backup = first_format(&folder);
    let database = file(&folder, "new/nimbot.db");
    assert_eq!(restore(&database, backup.file().unwrap(), START, &go_on()).unwrap().len(), 0);
    assert_eq!(open(&database).await.number("SELECT COUNT(*) FROM games").await, 17);
}

#[test]
fn a_database_that_another_program_has_open_is_not_replaced() {
    let backups = TempDir::new().unwrap();
    let folder = TempDir::new().unwrap();
    let backup = first_format(&backups);
    let database = first_format(&folder);
    let other = rusqlite::Connection::open(database.file().unwrap()).unwrap();
    other.execute_batch("PRAGMA journal_mode = WAL; UPDATE channels SET seen = seen").unwrap();
    let refusal = restore(&database, backup.file().unwrap(), START, &go_on()).unwrap_err();
    assert!(refusal.to_string().contains("is using"), "{refusal}");
    drop(other);
    restore(&database, backup.file().unwrap(), START, &go_on()).unwrap();
}
