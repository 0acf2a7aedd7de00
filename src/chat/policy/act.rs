//! What kind of act each command is.

use crate::{
    coach::Course,
    command::{Challenge, Command, Play},
    ids::MemberId,
    referee::Player,
    rules::GameChoice,
    settings::{Scope, SettingsChange},
};

#[derive(Clone, Copy)]
pub(super) enum Act<'a> {
    /// Reads what the channel may like to read too.
    Browse,
    /// The same, in pages that each member turns for themselves.
    Leaf,
    /// Reads what only the asker has a use for.
    Consult,
    /// Reads a server's standings.
    Compare,
    /// Reads the rules of the game named, or else of the asker's own.
    Describe(Option<&'a GameChoice>),
    /// Picks a level for a game.
    Choose(&'a GameChoice),
    /// Looks at a board.
    Watch(Option<MemberId>),
    /// Looks at a game's moves.
    Recall(Option<MemberId>),
    /// Tells the channel of the asker's own result.
    Share,

    Move,
    /// Does something in the asker's own game that needs no solver.
    InOwnGame,
    /// Gets a question back, before anything is done in the asker's own game.
    ConfirmInOwnGame,
    Undo,
    GetHelp,

    Solve(Option<&'a GameChoice>),
    Review(Option<MemberId>),
    /// Turns a page of the review of a record, or else of the game that was tapped.
    TurnReview(Option<&'a GameChoice>),

    Play(&'a Play),
    Learn(&'a Course),
    /// Starts a puzzle or an assignment.
    Practise,
    Daily,
    Retry(Option<usize>),
    Rematch(Option<Player>),

    Challenge(&'a Challenge),
    Accept(Option<MemberId>),
    Decline,
    Cancel,

    OpenArena(Option<&'a GameChoice>),
    RunArena,
    JoinArena,
    LeaveArena,

    Ask(Option<&'a GameChoice>),
    Vote,
    Reveal,
    PlayOut,

    Assign(Option<&'a GameChoice>),
    SeeProgress,
    Configure(&'a SettingsChange),
    Report {
        is_server_wide: bool,
    },
    EndGame,
    ResetRatings,
    /// Erases the asker. A button names the member that it was made for.
    Forget(Option<MemberId>),
}

impl<'a> Act<'a> {
    /// This match has no catch-all, so a new command does not compile until it has been placed.
    #[deny(clippy::wildcard_enum_match_arm)]
    pub fn of(command: &'a Command) -> Self {
        match command {
            Command::Welcome | Command::Stats(_) => Self::Browse,
            Command::Games { .. } => Self::Leaf,
            Command::Help(_)
            | Command::HelpOn(_)
            | Command::Learn { course: None, .. }
            | Command::Tentative(_)
            | Command::Unclear(_) => Self::Consult,
            Command::Leaderboard(_) | Command::ArenaResult { .. } => Self::Compare,
            Command::Rules(game) => Self::Describe(game.as_ref()),
            Command::Choose(game) => Self::Choose(game),
            Command::Board(whose) => Self::Watch(*whose),
            Command::Record(whose) => Self::Recall(*whose),
            Command::Share => Self::Share,

            Command::Take(..) | Command::Answer(_) => Self::Move,
            Command::Narrow(_) | Command::Resign => Self::InOwnGame,
            Command::AskToResign => Self::ConfirmInOwnGame,
            Command::Undo => Self::Undo,
            Command::Hint | Command::Why => Self::GetHelp,

            Command::Solve(game)
            | Command::Count(game)
            | Command::Keys { game, .. }
            | Command::List { game, .. } => Self::Solve(game.as_ref()),
            Command::ReviewRecord(game) => Self::Solve(Some(game)),
            Command::TurnReview(game, _) => Self::TurnReview(game.as_ref()),
            Command::Review(whose) => Self::Review(*whose),

            Command::Play(play) => Self::Play(play),
            Command::Learn { course: Some(course), .. } => Self::Learn(course),
            Command::Puzzle(_) | Command::Rush(_) | Command::TryAssignment => Self::Practise,
            Command::Daily => Self::Daily,
            Command::Retry(number) => Self::Retry(*number),
            Command::Rematch(against) => Self::Rematch(*against),

            Command::Challenge(challenge) => Self::Challenge(challenge),
            Command::Accept(from) => Self::Accept(*from),
            Command::Decline(_) => Self::Decline,
            Command::Cancel => Self::Cancel,

            Command::OpenArena(terms) => Self::OpenArena(terms.game.as_ref()),
            Command::StartArena | Command::EndArena | Command::Kick(_) => Self::RunArena,
            Command::Join => Self::JoinArena,
            Command::Leave => Self::LeaveArena,

            Command::Ask { game, .. } => Self::Ask(game.as_ref()),
            Command::Vote(_) => Self::Vote,
            Command::Reveal => Self::Reveal,
            Command::PlayOut(_) => Self::PlayOut,

            Command::Assign(terms) => Self::Assign(terms.task.game()),
            Command::Progress => Self::SeeProgress,
            Command::Settings(change) => Self::Configure(change),
            Command::Report(terms) => Self::Report { is_server_wide: terms.scope == Scope::Server },
            Command::End(_) => Self::EndGame,
            Command::AskToResetRatings(_) | Command::ResetRatings(_) => Self::ResetRatings,
            Command::AskToForget => Self::Forget(None),
            Command::Forget(whose) => Self::Forget(*whose),
        }
    }
}

/// Whether a command is answered in a channel where the bot has been told not to play.
pub(crate) fn works_where_disabled(command: &Command) -> bool {
    matches!(
        Act::of(command),
        Act::Configure(_) | Act::Report { .. } | Act::EndGame | Act::ResetRatings | Act::Forget(_)
    )
}
