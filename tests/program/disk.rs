//! A disk that is full, slow or failing, kills at its every sync, and who may read it.

use std::{
    fs::{self, Permissions},
    os::unix::fs::PermissionsExt,
    path::Path,
    process::Command,
};

use itertools::Itertools;
use rustix::process::{Pid, Resource, Rlimit, Signal, prlimit};
use tempfile::TempDir;

use crate::{
    stage::{ANN, BOB, Stage},
    stand_in::until,
};

/// Builds `faulty_disk.c`, and returns the value of `LD_PRELOAD`.
fn faulty_disk(stage: &Stage) -> String {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/program/faulty_disk.c");
    let library = stage.folder.path().join("faulty_disk.so").to_str().unwrap().to_owned();
    let mut compiler = Command::new("cc");
    compiler.args(["-shared", "-fPIC", "-Wall", "-Wextra", "-Werror", source, "-o", &library]);
    assert!(compiler.status().unwrap().success());
    library
}

/// Runs the program so that a write past a limit on size fails, and does not end it.
fn with_limit(stage: &Stage, blocks: &str, variables: &[(&str, &str)]) -> tokio::process::Command {
    let mut command = stage.command_for("/bin/sh".as_ref(), variables);
    let script = format!(r#"trap '' XFSZ; ulimit -S -f {blocks}; exec "$0" "$@""#);
    command.args(["-c", &script, env!("CARGO_BIN_EXE_nimbot")]);
    command
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).sorted().collect()
}

#[tokio::test]
async fn health_and_the_doctor_fail_on_a_full_disk_while_moves_do() {
    let mut stage = Stage::new().await;
    let address = [("NIMBOT_METRICS_ADDR", "127.0.0.1:0")];
    let mut bot = stage.spawn_from(with_limit(&stage, "unlimited", &address));
    bot.logs("ready").await;
    stage.duel("13").await;
    let process = Pid::from_raw(bot.process.id().unwrap().cast_signed());
    let limit_files_to =
        |current| prlimit(process, Resource::Fsize, Rlimit { current, maximum: None });
    limit_files_to(Some(4_096)).unwrap();
    stage.ask(ANN, "take 1").await.says("was not made");
    assert_eq!(bot.get("/healthz").await, (503, "gateway ok, database down\n".to_owned()));
    let mut doctor = with_limit(&stage, "8", &[]);
    let report = String::from_utf8(doctor.arg("doctor").output().await.unwrap().stdout).unwrap();
    assert!(report.contains("FAIL  database") && report.contains("has room"), "{report}");

    limit_files_to(None).unwrap();
    assert_eq!(bot.get("/healthz").await.0, 200);
    stage.ask(ANN, "take 2").await.says("takes 2");
}

#[tokio::test]
async fn a_move_whose_sync_failed_is_refused_only_once_no_restart_could_find_it() {
    let mut stage = Stage::new().await;
    let library = faulty_disk(&stage);
    let mut bot = stage.start(&[("LD_PRELOAD", &library)]).await;
    stage.duel("13").await;
    let failing = stage.folder.path().join("syncs-fail");
    fs::write(&failing, "").unwrap();
    stage.say(ANN, "take 1");
    bot.logs("may have been stored").await;
    assert!(stage.discord.calls.is_empty());
    fs::remove_file(failing).unwrap();
    stage.shown().await.says("was not made");
    bot.kill().await;
    let _bot = stage.start(&[]).await;
    assert_eq!(stage.record().await, "rows 13 take 1-3");
}

#[tokio::test]
async fn a_restore_that_is_killed_at_any_sync_leaves_the_old_database_or_the_new() {
    let (mut stage, bot) = Stage::with_bot().await;
    stage.duel("13").await;
    stage.ask(ANN, "take 1").await;
    assert!(stage.operate(&["backup", "copy.db"], &[]).await.0);
    stage.ask(BOB, "take 2").await;
    bot.kill().await;
    let library = faulty_disk(&stage);
    let killed = stage.database_file().parent().unwrap().to_owned();
    let mut moves_found = Vec::new();
    for sync in 1.. {
        let folder = TempDir::new().unwrap();
        for name in names_in(&killed) {
            fs::copy(killed.join(&name), folder.path().join(name)).unwrap();
        }
        stage.database_url = format!("sqlite://{}/nimbot.db", folder.path().display());
        let variables = [("LD_PRELOAD", library.as_str()), ("DIE_AT_SYNC", &sync.to_string())];
        let (is_done, _) = stage.operate(&["restore", "copy.db"], &variables).await;
        let moves = "SELECT (LENGTH(record) - LENGTH('rows 13 take 1-3 after')) / 2 FROM games";
        moves_found.push(stage.number(moves).await);
        for kept in names_in(folder.path()).iter().filter(|name| name.contains("replaced")) {
            stage.database_url = format!("sqlite://{}/{kept}", folder.path().display());
            assert_eq!(stage.number(moves).await, 2, "in {kept}, after sync {sync}");
        }
        if is_done {
            break;
        }
    }
    assert_eq!(moves_found.into_iter().dedup().collect_vec(), [2, 1]);
}

#[tokio::test]
async fn a_backup_that_is_interrupted_or_runs_out_of_room_leaves_nothing() {
    let (stage, _bot) = Stage::with_bot().await;
    let folder = TempDir::new().unwrap();
    let mut limited = with_limit(&stage, "96", &[]);
    let output = limited.args(["backup", "copy.db"]).current_dir(&folder).output().await.unwrap();
    assert!(
        String::from_utf8_lossy(&output.stderr).contains("no backup was written"),
        "{output:?}"
    );
    assert_eq!(names_in(folder.path()), [""; 0]);

    let stalling = stage.folder.path().join("syncs-stall");
    fs::write(&stalling, "").unwrap();
    let mut command = stage.command(&[("LD_PRELOAD", &faulty_disk(&stage))]);
    command.arg("backup").arg(folder.path().join("copy.db"));
    let backup = stage.spawn_from(command);
    until("a partial copy", async || !names_in(folder.path()).is_empty()).await;
    backup.signal(Signal::INT);
    until("the signal to arrive", async || backup.log().contains("Stopping")).await;
    fs::remove_file(stalling).unwrap();
    assert_eq!(backup.exit().await.0, Some(1));
    assert_eq!(names_in(folder.path()), [""; 0]);
}

#[tokio::test]
async fn a_new_database_is_its_owners_alone_and_the_doctor_names_one_that_is_not() {
    let (stage, bot) = Stage::with_bot().await;
    let folder = stage.database_file().parent().unwrap();
    let mode = |name: &String| folder.join(name).metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!(names_in(folder).iter().map(mode).collect_vec(), [0o600; 4]);
    bot.stop().await;
    assert!(stage.operate(&["copy", "sqlite://my games/copy.db"], &[]).await.0);
    assert_eq!(mode(&"copy.db".to_owned()), 0o600);
    assert!(!stage.operate(&["doctor"], &[]).await.1.contains("chmod"));

    fs::set_permissions(stage.database_file(), Permissions::from_mode(0o644)).unwrap();
    let (is_well, report) = stage.operate(&["doctor"], &[]).await;
    let remedy = format!("chmod 600 '{}'", stage.database_file().display());
    assert!(is_well && report.contains(&remedy), "{report}");
}
