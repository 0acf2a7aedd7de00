//! `nimbot doctor`: one line for each thing that the bot needs.

use std::process::ExitCode;

use anyhow::{Context, ensure};
use itertools::Itertools;

use super::{Environment, database, explain};
use crate::{
    discord::{Api, HOW_TO_HEAR_CHAT, Roots, proxy_note},
    settings::Settings,
    store::Store,
};

const HOW_TO_GO_ANYWHERE: &str = "to let members play in chats that the bot is not in, tick User Install under Installation in the developer portal, and restart the bot";

pub(super) async fn examine(
    environment: &Environment,
    settings: anyhow::Result<Settings>,
) -> ExitCode {
    let Some(settings) = report("settings", settings, |_| "all understood".to_owned()) else {
        return ExitCode::FAILURE;
    };
    for note in environment.notes().into_iter().chain(proxy_note(settings.api_url.is_some())) {
        println!("note  variables: {note}");
    }
    let roots = Roots::prepare();
    match &roots {
        Ok(roots) => {
            if let Some(note) = roots.note() {
                println!("note  certificates: {note}");
            }
        }
        Err(error) => {
            println!("FAIL  certificates: {}", explain(error));
            return ExitCode::FAILURE;
        }
    }
    let database = report("database", check_database(&settings).await, String::clone);
    let application =
        async { Api::new(&environment.token()?, settings.api_url.as_ref())?.application().await };
    let Some(application) =
        report("token", application.await, |app| format!("belongs to {}", app.name.escape_debug()))
    else {
        return ExitCode::FAILURE;
    };
    if application.hears_chat() {
        println!("ok    intent: Message Content is on");
    } else {
        println!("note  intent: {HOW_TO_HEAR_CHAT}");
    }
    if application.can_be_installed_to_a_user() {
        println!("ok    any chat: members can add the app to their accounts");
    } else {
        println!("note  any chat: {HOW_TO_GO_ANYWHERE}");
    }
    let faults = application.faults().inspect(|fault| println!("FAIL  application: {fault}"));
    let is_well = faults.count() == 0 && database.is_some();
    println!("\nInvite the bot to a server: {}", application.invite_link());
    if application.can_be_installed_to_a_user() {
        println!("Add it to an account: {}", application.install_link());
    }
    if is_well { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

async fn check_database(settings: &Settings) -> anyhow::Result<String> {
    let location = database(settings)?;
    let store = Store::open(&location).await?;
    let checked = store.check().await;
    let damaged = store.damaged().await;
    store.close().await;
    let exposed = location.exposed_files();
    if !exposed.is_empty() {
        let files = exposed.iter().map(|file| format!("'{}'", file.display())).join(" ");
        println!(
            "note  database: other users can read it, secret votes included. Run: chmod 600 {files}"
        );
    }
    checked.with_context(|| {
        format!(
            "cannot write to {location}. Check that its disk has room, and what else has it open"
        )
    })?;
    let damaged = damaged.with_context(|| format!("cannot read {location}"))?;
    // A cause may quote the row, which must not reach a terminal as anything but text.
    let lines = damaged.iter().map(|row| row.to_string().replace(char::is_control, " "));
    ensure!(
        damaged.is_empty(),
        "{location} has rows that cannot be read. The bot serves the rest. Mend or delete them, or restore a backup:\n        {}",
        lines.format("\n        ")
    );
    Ok(format!("can write to {location}"))
}

fn report<T>(
    subject: &str,
    result: anyhow::Result<T>,
    describe: impl Fn(&T) -> String,
) -> Option<T> {
    match &result {
        Ok(found) => println!("ok    {subject}: {}", describe(found)),
        Err(error) => println!("FAIL  {subject}: {}", explain(error)),
    }
    result.ok()
}
