//! The image that `.ci/image` has built, with its own user, variables and commands.

use std::{env, fs, iter, net::TcpListener, process::Stdio};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;
use tokio::process::Command;

use crate::{
    stage::{ANN, Bot, Stage, list},
    stand_in::{TOKEN, until},
};

/// A container whose volume lasts from one command to the next.
struct Container {
    name: String,
    config: Value,
    variables: Vec<String>,
}

async fn buildah(words: &[&str]) -> String {
    let output = Command::new("buildah").args(words).output().await.unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

fn words(array: &Value) -> Vec<&str> {
    list(array).iter().map(|word| word.as_str().unwrap()).collect()
}

impl Container {
    async fn new(stage: &Stage) -> Self {
        let image = env::var("NIMBOT_TEST_IMAGE").expect("NIMBOT_TEST_IMAGE names an image");
        let name = buildah(&["from", "--pull-never", &image]).await;
        let described: Value = serde_json::from_str(&buildah(&["inspect", &name]).await).unwrap();
        // With no engine it shares this machine's network, so it keeps to loopback.
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let variables = vec![
            format!("DISCORD_TOKEN={TOKEN}"),
            format!("NIMBOT_API_URL={}", stage.discord.state.url),
            format!("NIMBOT_METRICS_ADDR={address}"),
            "NIMBOT_CONFIG=/config/nimbot.toml".to_owned(),
        ];
        Self { name, config: described["Docker"]["config"].clone(), variables }
    }

    /// It has the settings folder that Compose gives it.
    fn command(&self, options: &[&str], words: &[&str]) -> Command {
        let mut command = Command::new("buildah");
        command.args([
            "run",
            "--volume",
            concat!(env!("CARGO_MANIFEST_DIR"), "/config:/config:ro"),
        ]);
        for variable in &self.variables {
            command.args(["--env", variable]);
        }
        command.args(options).args([&self.name, "--"]).args(words);
        command.stdin(Stdio::null()).kill_on_drop(true);
        command
    }

    async fn run(&self, options: &[&str], words: &[&str]) -> (bool, String) {
        let output = self.command(options, words).output().await.unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        (output.status.success(), said)
    }

    async fn start(&self, stage: &Stage) -> Bot {
        let mut bot = stage.spawn_from(self.command(&[], &words(&self.config["Cmd"])));
        bot.logs("ready").await;
        bot
    }

    async fn is_healthy(&self) -> bool {
        let check = words(&self.config["Healthcheck"]["Test"]);
        self.run(&[], check.strip_prefix(&["CMD"]).unwrap()).await.0
    }
}

fn child_of(process: &str) -> Option<String> {
    let threads = fs::read_dir(format!("/proc/{process}/task")).unwrap();
    let children = threads.flat_map(|thread| fs::read_to_string(thread?.path().join("children")));
    children.collect::<String>().split_whitespace().next().map(str::to_owned)
}

/// An engine signals the image's command, where Buildah would kill it.
async fn stop(bot: Bot) {
    let buildah = bot.process.id().unwrap().to_string();
    let command = iter::successors(Some(buildah), |process| child_of(process)).last().unwrap();
    kill_process(Pid::from_raw(command.parse().unwrap()).unwrap(), Signal::TERM).unwrap();
    let (status, log) = bot.exit().await;
    assert!(status == Some(0) && log.contains("stopping"), "{status:?}: {log}");
}

#[tokio::test]
#[ignore = "needs the image, which .ci/image builds"]
async fn it_plays_as_its_own_user_is_healthy_stops_and_takes_a_restore_by_root() {
    const AS_ROOT: &[&str] = &["--user", "0"];
    let mut stage = Stage::new().await;
    let container = Container::new(&stage).await;
    assert_eq!(container.run(&[], &["id", "-u"]).await.1, "10001\n");
    let bot = container.start(&stage).await;
    stage.duel("13").await;
    stage.ask(ANN, "take 1").await.says("takes 1");
    until("health", async || container.is_healthy().await).await;
    assert!(container.run(AS_ROOT, &["nimbot", "backup", "copy.db"]).await.0);
    stop(bot).await;
    assert!(!container.is_healthy().await);
    let (_, files) = container.run(&[], &["sh", "-c", "stat -c '%n %u %a' /data/nimbot.*"]).await;
    assert_eq!(files, "/data/nimbot.db 10001 600\n/data/nimbot.db-lock 10001 600\n");

    let (is_done, said) = container.run(&[], &["nimbot", "restore", "copy.db"]).await;
    assert!(!is_done && said.contains("chown 10001 /data/copy.db"), "{said}");
    assert!(container.run(&[], &["rm", "nimbot.db", "nimbot.db-lock"]).await.0);
    assert!(container.run(AS_ROOT, &["nimbot", "restore", "copy.db"]).await.0);
    let bot = container.start(&stage).await;
    assert_eq!(stage.record().await, "rows 13 take 1-3 after 1");
    stop(bot).await;

    assert!(container.run(AS_ROOT, &["chown", "0", "nimbot.db"]).await.0);
    let (is_well, report) = container.run(&[], &["nimbot", "doctor"]).await;
    assert!(!is_well && report.contains("chown 10001 /data/nimbot.db"), "{report}");
}
