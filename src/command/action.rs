//! What a button or an entry of a menu does.
//!
//! Its written form is stored in posted messages. A form is never changed, and only added to.

use std::fmt;

use super::{
    ArenaTerms, Attempt, Challenge, Command, CommandError, Leaderboard, Play, ReviewPage, Span,
    Subject, Topic,
};
use crate::{
    coach::Course,
    explore::Hypothesis,
    games::{Condition, Kind},
    ids::MemberId,
    referee::{Side, Vote},
    rules::{GameName, Move, Presets},
    solver::Level,
    words::{Cursor, Language, tokens},
};

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(test, derive(strum::EnumCount))]
pub(crate) enum Action {
    Take(Move),
    Narrow(Span),
    /// Keeps the ids of one message's menus apart. The entry that is picked has the real action.
    Menu(usize),
    Board,
    Hint,
    Why,
    Undo,
    Skip,
    AskToResign,
    Resign,
    Accept,
    Decline,
    Cancel,
    Rematch,
    Review,
    TurnReview(Option<GameName>, ReviewPage),
    Retry(Option<usize>),
    Answer(usize),
    NewArena(GameName),
    Help,
    HelpOn(Topic),
    Games {
        page: u16,
    },
    Choose(GameName),
    /// With no side named, the member moves first.
    Play {
        game: GameName,
        level: Level,
        side: Option<Side>,
        private: bool,
    },
    Challenge(GameName),
    PickFriend(Option<GameName>),
    /// With no member, it is the id of a menu of members, and the one who is picked is filled in.
    Invite {
        game: GameName,
        member: Option<MemberId>,
    },
    MyGames,
    Keys {
        game: GameName,
        at: Option<Hypothesis>,
    },
    List {
        game: GameName,
        best: bool,
    },
    Learn(Option<&'static Course>),
    Puzzle(Option<&'static Kind>),
    Rush(Option<&'static Kind>),
    Leaders(Option<Leaderboard>),
    Daily,
    Share,
    ArenaResult {
        from: usize,
    },
    StartArena,
    Join,
    Leave,
    TryAssignment,
    Progress,
    Tasks {
        from: usize,
    },
    AskToWithdraw,
    Withdraw,
    Vote(Vote),
    Reveal,
    PlayOut(Vote),
    End(MemberId),
    /// The ratings are one member's, or else the whole server's.
    ResetRatings(Option<MemberId>),
    /// Only the member that the button names can press it.
    Forget(MemberId),
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Take(play) => write!(f, "take {play}"),
            Self::Narrow(Span { skip, len }) => write!(f, "narrow {skip} {len}"),
            Self::Menu(number) => write!(f, "menu {number}"),
            Self::Board => f.write_str("board"),
            Self::Hint => f.write_str("hint"),
            Self::Why => f.write_str("why"),
            Self::Undo => f.write_str("undo"),
            Self::Skip => f.write_str("skip"),
            Self::MyGames => f.write_str("my-games"),
            Self::PickFriend(None) => f.write_str("friend"),
            Self::PickFriend(Some(game)) => write!(f, "friend {game}"),
            Self::Invite { game, member } => {
                write!(f, "invite {} {game}", member.map_or(0, |member| member.0))
            }
            Self::AskToResign => f.write_str("ask-to-resign"),
            Self::Resign => f.write_str("resign"),
            Self::Accept => f.write_str("accept"),
            Self::Decline => f.write_str("decline"),
            Self::Cancel => f.write_str("cancel"),
            Self::Rematch => f.write_str("rematch"),
            Self::Review => f.write_str("review"),
            Self::TurnReview(record, ReviewPage { number, says_why }) => {
                write!(f, "{} {}", if *says_why { "why-at" } else { "at" }, number.unwrap_or(0))?;
                record.iter().try_for_each(|record| write!(f, " {record}"))
            }
            Self::Retry(None) => f.write_str("retry"),
            Self::Retry(Some(number)) => write!(f, "retry-at {number}"),
            Self::Answer(place) => write!(f, "answer {place}"),
            Self::NewArena(game) => write!(f, "new-arena {game}"),
            Self::HelpOn(topic) => write!(f, "topic {topic}"),
            Self::Help => f.write_str("help"),
            Self::Games { page } => write!(f, "games {page}"),
            Self::Choose(game) => write!(f, "choose {game}"),
            Self::Play { game, level, side, private } => {
                let side = match side {
                    None => "",
                    Some(Side::First) => " first",
                    Some(Side::Second) => " second",
                };
                write!(f, "play {game} {level}{side}{}", if *private { " private" } else { "" })
            }
            Self::Challenge(game) => write!(f, "challenge {game}"),
            Self::Keys { game, at: None } => write!(f, "keys {game}"),
            Self::Keys { game, at: Some(Hypothesis { number, condition }) } => {
                write!(f, "keys {game} at {number}")?;
                condition.iter().try_for_each(|condition| write!(f, " if {condition}"))
            }
            Self::List { game, best: false } => write!(f, "list {game}"),
            Self::List { game, best: true } => write!(f, "list {game} best"),
            Self::Learn(None) => f.write_str("learn"),
            Self::Learn(Some(course)) => write!(f, "learn {}", course.name),
            Self::Puzzle(None) => f.write_str("puzzle"),
            Self::Puzzle(Some(family)) => write!(f, "puzzle {}", family.name),
            Self::Rush(None) => f.write_str("puzzle rush"),
            Self::Rush(Some(family)) => write!(f, "rush {}", family.name),
            Self::Leaders(None) => f.write_str("leaderboard"),
            Self::Leaders(Some(Leaderboard::Ratings)) => f.write_str("leaderboard ratings"),
            Self::Leaders(Some(Leaderboard::Daily)) => f.write_str("leaderboard daily"),
            Self::Leaders(Some(Leaderboard::Rush)) => f.write_str("leaderboard rush"),
            Self::Daily => f.write_str("daily"),
            Self::Share => f.write_str("share"),
            Self::ArenaResult { from } => write!(f, "standings {from}"),
            Self::StartArena => f.write_str("arena start"),
            Self::Join => f.write_str("join"),
            Self::Leave => f.write_str("leave"),
            Self::TryAssignment => f.write_str("try-assignment"),
            Self::Progress => f.write_str("progress"),
            Self::Tasks { from } => write!(f, "tasks {from}"),
            Self::AskToWithdraw => f.write_str("ask-to-withdraw"),
            Self::Withdraw => f.write_str("withdraw"),
            Self::Vote(vote) => write!(f, "vote {vote}"),
            Self::Reveal => f.write_str("reveal"),
            Self::PlayOut(vote) => write!(f, "play-out {vote}"),
            Self::End(member) => write!(f, "end {}", member.0),
            Self::ResetRatings(None) => f.write_str("reset-ratings all"),
            Self::ResetRatings(Some(member)) => write!(f, "reset-ratings {}", member.0),
            Self::Forget(member) => write!(f, "forget <@{}> confirm", member.0),
        }
    }
}

impl Action {
    /// Starts a public game in which the member moves first.
    pub fn play(game: GameName, level: Level) -> Self {
        Self::Play { game, level, side: None, private: false }
    }

    /// Reads what `Display` writes. A test holds that for every kind of action.
    pub(super) fn read(written: &str, presets: &Presets) -> Option<Self> {
        Some(match written {
            "board" => Self::Board,
            "hint" => Self::Hint,
            "undo" => Self::Undo,
            "ask-to-resign" => Self::AskToResign,
            "resign" => Self::Resign,
            "accept" => Self::Accept,
            "decline" => Self::Decline,
            "cancel" => Self::Cancel,
            "rematch" => Self::Rematch,
            "review" => Self::Review,
            "retry" => Self::Retry(None),
            "help" => Self::Help,
            "learn" => Self::Learn(None),
            "puzzle" => Self::Puzzle(None),
            "puzzle rush" => Self::Rush(None),
            "leaderboard" => Self::Leaders(None),
            "leaderboard ratings" => Self::Leaders(Some(Leaderboard::Ratings)),
            "leaderboard daily" => Self::Leaders(Some(Leaderboard::Daily)),
            "leaderboard rush" => Self::Leaders(Some(Leaderboard::Rush)),
            "why" => Self::Why,
            "skip" => Self::Skip,
            "my-games" => Self::MyGames,
            "friend" => Self::PickFriend(None),
            "daily" => Self::Daily,
            "share" => Self::Share,
            "arena start" => Self::StartArena,
            "join" => Self::Join,
            "leave" => Self::Leave,
            "try-assignment" => Self::TryAssignment,
            "progress" => Self::Progress,
            "ask-to-withdraw" => Self::AskToWithdraw,
            "withdraw" => Self::Withdraw,
            "reveal" => Self::Reveal,
            _ => {
                let (kind, details) = written.split_once(' ')?;
                Self::read_details(kind, details, presets)?
            }
        })
    }

    /// Whether its stamp names a game, so that a reply to its message is about that game.
    pub fn is_on_a_game(&self) -> bool {
        matches!(self, Self::Menu(_))
            || Command::from(self.clone()).traits().subject == Subject::Game
    }

    fn read_details(kind: &str, details: &str, presets: &Presets) -> Option<Self> {
        let game = |name| GameName::read(name, presets);
        let member = |id: &str| id.parse().ok().map(MemberId);
        Some(match kind {
            "take" => Self::Take(details.parse().ok()?),
            "narrow" => {
                let (skip, len) = details.split_once(' ')?;
                Self::Narrow(Span { skip: skip.parse().ok()?, len: len.parse().ok()? })
            }
            "menu" => Self::Menu(details.parse().ok()?),
            "games" => Self::Games { page: details.parse().ok()? },
            "at" | "why-at" => {
                let (number, record) = match details.split_once(' ') {
                    Some((number, record)) => (number, Some(game(record)?)),
                    None => (details, None),
                };
                let number = Some(number.parse().ok()?).filter(|number| *number > 0);
                Self::TurnReview(record, ReviewPage { number, says_why: kind == "why-at" })
            }
            "retry-at" => Self::Retry(Some(details.parse().ok()?)),
            "answer" => Self::Answer(details.parse().ok()?),
            "new-arena" => Self::NewArena(game(details)?),
            "topic" => Self::HelpOn(details.parse().ok()?),
            "standings" => Self::ArenaResult { from: details.parse().ok()? },
            "tasks" => Self::Tasks { from: details.parse().ok()? },
            "choose" => Self::Choose(game(details)?),
            "play" => {
                let (rest, private) =
                    details.strip_suffix(" private").map_or((details, false), |rest| (rest, true));
                let (rest, side) = match rest.rsplit_once(' ')? {
                    (rest, "first") => (rest, Some(Side::First)),
                    (rest, "second") => (rest, Some(Side::Second)),
                    _ => (rest, None),
                };
                let (name, level) = rest.rsplit_once(' ')?;
                Self::Play { game: game(name)?, level: level.parse().ok()?, side, private }
            }
            "challenge" => Self::Challenge(game(details)?),
            "friend" => Self::PickFriend(Some(game(details)?)),
            "invite" => {
                let (id, name) = details.split_once(' ')?;
                Self::Invite {
                    game: game(name)?,
                    member: Some(member(id)?).filter(|member| member.0 != 0),
                }
            }
            // A preset's name may end in `at 5` or `best`, so the whole is tried as a name first.
            "keys" if let Some(game) = game(details) => Self::Keys { game, at: None },
            "keys" => {
                let (name, guess) = details.rsplit_once(" at ")?;
                Self::Keys { game: game(name)?, at: Some(read_hypothesis(guess)?) }
            }
            "list" if let Some(game) = game(details) => Self::List { game, best: false },
            "list" => Self::List { game: game(details.strip_suffix(" best")?)?, best: true },
            "puzzle" => Self::Puzzle(Some(Kind::named(details)?)),
            "rush" => Self::Rush(Some(Kind::named(details)?)),
            "vote" => Self::Vote(details.parse().ok()?),
            "play-out" => Self::PlayOut(details.parse().ok()?),
            "learn" => Self::Learn(Some(Course::named(details)?)),
            "end" => Self::End(member(details)?),
            "reset-ratings" if details == "all" => Self::ResetRatings(None),
            "reset-ratings" => Self::ResetRatings(Some(member(details)?)),
            "forget" => {
                Self::Forget(member(details.strip_prefix("<@")?.strip_suffix("> confirm")?)?)
            }
            _ => return None,
        })
    }
}

fn read_hypothesis(written: &str) -> Option<Hypothesis> {
    let Some((number, condition)) = written.split_once(" if ") else {
        return written.parse::<u16>().ok().map(Hypothesis::from);
    };
    let condition = Condition::read(&mut Cursor::new(&tokens(condition), Language::ENGLISH))?;
    Some(Hypothesis { number: number.parse().ok()?, condition: Some(condition) })
}

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        match action {
            Action::Take(play) => Self::Take(Attempt::Tapped(play), None),
            Action::Narrow(span) => Self::Narrow(span),
            Action::Menu(_) => Self::Unclear(CommandError::UnknownButton),
            Action::Board => Self::Board(None),
            Action::Hint => Self::Hint,
            Action::Undo => Self::Undo,
            Action::AskToResign => Self::AskToResign,
            Action::Resign => Self::Resign,
            Action::Accept => Self::Accept(None),
            Action::Decline => Self::Decline(None),
            Action::Cancel => Self::Cancel,
            Action::Rematch => Self::Rematch(None),
            Action::Review => Self::Review(None),
            Action::TurnReview(record, page) => Self::TurnReview(record.map(Into::into), page),
            Action::Retry(number) => Self::Retry(number),
            Action::Answer(place) => Self::Answer(Some(place)),
            Action::NewArena(game) => {
                Self::OpenArena(ArenaTerms { game: Some(game.into()), ..ArenaTerms::default() })
            }
            Action::HelpOn(topic) => Self::HelpOn(topic),
            Action::Help => Self::Help(None),
            Action::Games { page } => Self::Games { page },
            Action::Choose(game) => Self::Choose(game.into()),
            Action::Play { game, level, side, private } => Self::Play(Play {
                game: Some(game.into()),
                level: Some(level),
                side: side.unwrap_or(Side::First),
                private,
            }),
            Action::Challenge(game) => Self::Challenge(Challenge::to(None, Some(game.into()))),
            Action::Invite { game, member } => {
                Self::Challenge(Challenge::to(member, Some(game.into())))
            }
            Action::PickFriend(game) => Self::PickFriend(game.map(Into::into)),
            Action::MyGames => Self::MyGames,
            Action::Why => Self::Why,
            Action::Skip => Self::Skip,
            Action::Keys { game, at } => Self::Keys { game: Some(game.into()), at },
            Action::List { game, best } => Self::List { game: Some(game.into()), best },
            Action::Learn(course) => Self::Learn { course, step: None },
            Action::Puzzle(family) => Self::Puzzle(family),
            Action::Rush(family) => Self::Rush(family),
            Action::Leaders(ranking) => Self::Leaderboard(ranking),
            Action::Daily => Self::Daily,
            Action::Share => Self::Share,
            Action::ArenaResult { from } => Self::ArenaResult { from },
            Action::StartArena => Self::StartArena,
            Action::Join => Self::Join,
            Action::Leave => Self::Leave,
            Action::TryAssignment => Self::TryAssignment,
            Action::Progress => Self::Progress,
            Action::Tasks { from } => Self::Tasks { from },
            Action::AskToWithdraw => Self::AskToWithdraw,
            Action::Withdraw => Self::Withdraw,
            Action::Vote(vote) => Self::Vote(vote),
            Action::Reveal => Self::Reveal,
            Action::PlayOut(vote) => Self::PlayOut(vote),
            Action::End(member) => Self::End(member),
            Action::ResetRatings(whose) => Self::ResetRatings(whose),
            Action::Forget(member) => Self::Forget(Some(member)),
        }
    }
}
