//! The command line.

mod analyse;
mod data;
mod doctor;
mod dotenv;
mod environment;
mod first_token;
mod json;
mod signals;
mod variables;

use std::{env, io, path::PathBuf, process::ExitCode};

use clap::{Args, CommandFactory, Parser, Subcommand};

use crate::{
    discord::{self, Roots},
    monitor,
    settings::Settings,
    store::Location,
    terminal,
};
use analyse::Analyst;
use environment::{Environment, database};
use signals::stop_signal;

/// Enough that a few slow questions hold up no other, and few enough that a flood of them stays small.
const THINKING_THREADS: usize = 32;

/// A Discord bot that plays, referees and teaches Nim games.
///
/// With no command it runs the bot, whose token it takes from DISCORD_TOKEN or DISCORD_TOKEN_FILE.
/// On a terminal it asks for one that is missing. Variables can also be put in a file named .env
/// in the current folder.
#[derive(Parser)]
#[command(version)]
struct CommandLine {
    /// A TOML file to lay over the built-in settings [env: NIMBOT_CONFIG]
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the Discord bot
    Run,
    /// Play in the terminal, with no token and nothing stored
    Play {
        /// A first game, such as `31 hard` or `rows 3 4 5 misere second`
        game: Vec<String>,
        /// Make the bot's choices repeatable
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    /// Say who wins a position, with which moves, and why
    Solve(Question),
    /// Count the ways to play a game
    Count(Question),
    /// Map where stopping wins, or test a guess, as in `keys 31 at 24 if a 5 is left`
    Keys(Question),
    /// Write out every way to play a game, a record to a line, up to 100,000
    List {
        /// A game or a record. With `best` after it, whoever stands to win makes only winning moves
        #[arg(required = true)]
        game: Vec<String>,
    },
    /// Check the settings, database, token and application, and print the invite link
    Doctor,
    /// Copy the SQLite database, also while the bot is running
    Backup {
        /// Where to write the copy, which must not exist yet
        file: PathBuf,
    },
    /// Put a backup in place of the SQLite database, which no bot may be using
    Restore {
        /// The backup
        file: PathBuf,
    },
    /// Copy the whole database into an empty one, SQLite or PostgreSQL, while no bot is using it
    Copy {
        /// The empty database: sqlite://PATH or postgres://...
        url: String,
    },
    /// Ask the bot at NIMBOT_METRICS_ADDR whether it is healthy
    Health,
}

#[derive(Args)]
struct Question {
    /// A game or a record, such as `31 after 3 4`, or `-` for one on each line of standard input
    #[arg(required = true)]
    game: Vec<String>,
    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
}

/// Exits on a mistake. A URL among the arguments is not quoted, as it may hold a password.
fn command_line() -> CommandLine {
    let has_url = env::args_os().any(|word| word.to_string_lossy().contains("://"));
    CommandLine::try_parse().unwrap_or_else(|mistake| {
        if has_url && mistake.use_stderr() {
            CommandLine::command()
                .error(
                    mistake.kind(),
                    "these arguments fit no command. `copy` takes one URL, its target's",
                )
                .exit()
        } else {
            mistake.exit()
        }
    })
}

/// Runs the `nimbot` program on this process's arguments and environment.
pub fn main() -> ExitCode {
    // One thread is the cheapest for work this small. Slow thinking and SQLite have their own.
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    let runtime = runtime.max_blocking_threads(THINKING_THREADS).enable_all().build();
    let outcome = runtime.map_err(anyhow::Error::from).and_then(|runtime| {
        let outcome = runtime.block_on(run(command_line()));
        runtime.shutdown_background();
        outcome
    });
    match outcome {
        Ok(status) => status,
        // The reader has had enough, as with `| head`.
        Err(error)
            if error
                .downcast_ref()
                .is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("nimbot: {}", explain(&error));
            ExitCode::FAILURE
        }
    }
}

async fn run(line: CommandLine) -> anyhow::Result<ExitCode> {
    let environment = Environment::load()?;
    let settings = environment.settings(line.config);
    match line.command.unwrap_or(Command::Run) {
        Command::Run => run_bot(&environment, settings?).await?,
        Command::Play { game, seed } => terminal::play(settings?, game.join(" "), seed).await?,
        Command::Solve(question) => return Analyst::new(settings?).each(&question, Analyst::solve),
        Command::Count(question) => return Analyst::new(settings?).each(&question, Analyst::count),
        Command::Keys(question) => return Analyst::new(settings?).each(&question, Analyst::keys),
        Command::List { game } => Analyst::new(settings?).list(&game.join(" "))?,
        Command::Doctor => return Ok(doctor::examine(&environment, settings).await),
        Command::Backup { file } => data::back_up(database(&settings?)?, file).await?,
        Command::Restore { file } => data::restore(database(&settings?)?, file).await?,
        Command::Copy { url } => {
            data::copy(database(&settings?)?, Location::parse(url.trim(), "the target")?).await?;
        }
        Command::Health => println!("{}", monitor::ask_health(&settings?).await?),
    }
    Ok(ExitCode::SUCCESS)
}

async fn run_bot(environment: &Environment, settings: Settings) -> anyhow::Result<()> {
    let roots = Roots::prepare()?;
    let database = database(&settings)?;
    let mut pasted = None;
    if !environment.has_token() && first_token::can_ask() {
        pasted = first_token::ask(&settings).await?;
    }
    let token = match pasted {
        Some(token) => token,
        None => environment.token()?,
    };
    monitor::start_logging(&settings);
    for note in environment.notes().into_iter().chain(roots.note()) {
        tracing::warn!("{note}");
    }
    discord::run(settings, &token, &database, stop_signal()?).await
}

/// An error and its causes, less those that a library has already quoted.
fn explain(error: &anyhow::Error) -> String {
    error.chain().skip(1).map(ToString::to_string).fold(error.to_string(), |so_far, cause| {
        if so_far.contains(cause.trim()) { so_far } else { format!("{so_far}: {cause}") }
    })
}
