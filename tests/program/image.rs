//! The Dockerfile's own user, variables and commands, with no Docker engine.

use std::{fs, os::unix::fs::chown, path::Path};

use tokio::process::Command;

use crate::{
    stage::{ANN, Stage},
    stand_in::until,
};

const DOCKERFILE: &str = include_str!("../../Dockerfile");

fn instructions(name: &str) -> impl Iterator<Item = &'static str> {
    DOCKERFILE.lines().filter_map(move |line| line.strip_prefix(name)?.strip_prefix(' '))
}

/// The command of a `CMD` or a `HEALTHCHECK`, with the stage's folder in place of the image.
fn as_in_the_image(stage: &Stage, instruction: &str, address: &str) -> Command {
    let line = instructions(instruction).next().unwrap();
    let words: Vec<String> = serde_json::from_str(&line[line.find('[').unwrap()..]).unwrap();
    let (root, user) = (stage.folder.path(), instructions("USER").next().unwrap().parse().unwrap());
    assert_ne!(user, 0);
    chown(root, Some(user), None).unwrap();
    let mut command = stage.command_for(&root.join(&words[0]), &[]);
    command.args(&words[1..]).uid(user).gid(user);
    for (name, value) in instructions("ENV").filter_map(|line| line.split_once('=')) {
        let value = value.replace("/data", &format!("{}/data", root.display()));
        command.env(name, value.replace("0.0.0.0:9090", address));
    }
    command.env("NIMBOT_CONFIG", root.join("nimbot.toml"));
    command
}

#[tokio::test]
#[ignore = "needs root, to become the image's user"]
async fn its_command_plays_and_its_health_check_passes_without_root() {
    let mut stage = Stage::new().await;
    let settings = Path::new(env!("CARGO_MANIFEST_DIR")).join("config/nimbot.toml");
    fs::copy(settings, stage.folder.path().join("nimbot.toml")).unwrap();
    fs::copy(env!("CARGO_BIN_EXE_nimbot"), stage.folder.path().join("nimbot")).unwrap();
    let mut bot = stage.spawn_from(as_in_the_image(&stage, "CMD", "127.0.0.1:0"));
    bot.logs("ready").await;
    stage.ask(ANN, "!nim play").await.says("Thirty-one");
    assert!(stage.folder.path().join("data/nimbot.db").exists());
    let mut check = as_in_the_image(&stage, "HEALTHCHECK", &bot.address());
    until("health", async || check.output().await.unwrap().status.success()).await;
    bot.signal("TERM").await;
    assert_eq!(bot.exit().await.0, Some(0));
    assert!(!check.output().await.unwrap().status.success());
}
