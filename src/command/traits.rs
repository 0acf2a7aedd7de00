//! How each command is handled on its way in and out. Who may use it is for the policy to say.

use super::{Command, Verb};

pub(crate) struct Traits {
    pub effect: Effect,
    pub subject: Subject,
    pub bare: Bare,
    pub tap: WhenTapped,
    pub(super) question: AsQuestion,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effect {
    /// It is answered from memory, and stores nothing.
    Looks,
    /// It waits for its turn in the channel, and is stored.
    Acts,
    /// The same, and also in a channel where the bot has been told not to play.
    Manages,
}

/// What the stamp on its button names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Subject {
    Game,
    /// An offer, or the game in which somebody asks to undo.
    Offer,
    /// A public message that is kept up to date.
    Notice,
    Other,
}

/// Who may say it without addressing the bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bare {
    Nobody,
    /// Whoever has a public game here.
    Player,
    /// The same, if it is their move.
    Mover,
    /// The same, if their opponent is the bot.
    Solo,
    /// Whoever has been asked something, or has asked it.
    Concerned,
    JustPlayed,
}

/// What becomes of the message under which it is tapped, unless it is refused.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum WhenTapped {
    Stays,
    Changes,
    /// The message changes if it shows the game or the offer, as its stamp tells.
    IfStamped,
    IfPrivate,
}

/// What it comes to with a question mark, as a question does nothing that cannot be undone.
pub(super) enum AsQuestion {
    Harmless,
    /// It is carried out, unless that would end a game.
    Tentative,
    Confirm(Command),
    Explain(Verb),
}

impl Command {
    #[deny(clippy::wildcard_enum_match_arm)]
    pub fn traits(&self) -> Traits {
        use AsQuestion::{Confirm, Explain, Harmless, Tentative};
        use Bare::{Concerned, JustPlayed, Mover, Nobody, Player, Solo};
        use Effect::{Acts, Looks, Manages};
        use Subject::{Game, Notice, Offer, Other};
        use WhenTapped::{Changes, IfPrivate, IfStamped, Stays};

        let row =
            |effect, subject, bare, tap, question| Traits { effect, subject, bare, tap, question };
        match self {
            Self::Welcome | Self::NotUnderstood => row(Looks, Other, Nobody, Stays, Harmless),
            Self::Help(_) => row(Looks, Other, Player, IfPrivate, Harmless),
            Self::HelpOn(_) => row(Looks, Other, Nobody, IfPrivate, Harmless),
            Self::Rules(_) => row(Looks, Other, Player, Stays, Harmless),
            Self::Board(_) => row(Looks, Game, Player, IfStamped, Harmless),
            Self::Record(_) => row(Looks, Game, Player, Stays, Harmless),
            Self::Games { .. } | Self::PickFriend(_) | Self::Leaderboard(_) => {
                row(Acts, Other, Nobody, IfPrivate, Harmless)
            }

            // A move has its own ways of being chat, or of being only offered.
            Self::Take(..) => row(Acts, Game, Player, IfStamped, Harmless),
            Self::Answer(_) | Self::Narrow(_) => row(Acts, Game, Nobody, IfStamped, Harmless),
            Self::Hint => row(Acts, Game, Player, Stays, Harmless),
            Self::Why => row(Acts, Game, Solo, Stays, Harmless),
            Self::Undo => row(Acts, Game, Player, IfStamped, Explain(Verb::Undo)),
            Self::Skip => row(Acts, Game, Nobody, IfStamped, Harmless),
            Self::AskToResign => row(Acts, Game, Mover, Stays, Harmless),
            Self::Resign => row(Acts, Game, Player, IfStamped, Confirm(Self::AskToResign)),

            Self::Rematch(_) | Self::Retry(_) => row(Acts, Game, JustPlayed, Stays, Tentative),
            Self::Review(_) => row(Acts, Game, JustPlayed, Stays, Harmless),
            Self::TurnReview(..) => row(Acts, Game, Nobody, Changes, Harmless),

            Self::Play(_)
            | Self::Learn { course: Some(_), .. }
            | Self::Puzzle(_)
            | Self::Rush(_)
            | Self::Daily
            | Self::Challenge(_)
            | Self::Referee(..)
            | Self::OpenArena(_) => row(Acts, Other, Nobody, Stays, Tentative),

            Self::Accept(_) => row(Acts, Offer, Concerned, IfStamped, Explain(Verb::Accept)),
            Self::Decline(_) => row(Acts, Offer, Concerned, IfStamped, Explain(Verb::Decline)),
            Self::Cancel => row(Acts, Offer, Concerned, IfStamped, Explain(Verb::Cancel)),

            Self::Join => row(Acts, Notice, Nobody, Changes, Tentative),
            Self::Leave => row(Acts, Notice, Nobody, Changes, Explain(Verb::Leave)),
            Self::StartArena => row(Acts, Other, Nobody, Stays, Explain(Verb::StartArena)),
            Self::EndArena => row(Acts, Other, Nobody, Stays, Explain(Verb::EndArena)),
            Self::Kick(_) => row(Acts, Other, Nobody, Stays, Explain(Verb::Kick)),

            Self::Ask { .. } => row(Acts, Other, Nobody, Stays, Explain(Verb::Ask)),
            Self::Assign(_) => row(Acts, Other, Nobody, Stays, Explain(Verb::Assign)),
            Self::TryAssignment => row(Acts, Notice, Nobody, Stays, Tentative),
            Self::Progress => row(Acts, Notice, Nobody, Stays, Harmless),
            Self::Tasks { .. } => row(Acts, Other, Nobody, IfPrivate, Harmless),
            Self::AskToWithdraw => row(Acts, Other, Nobody, Stays, Harmless),
            Self::Withdraw => row(Acts, Other, Nobody, Changes, Confirm(Self::AskToWithdraw)),
            Self::Class(_) => row(Manages, Other, Nobody, Stays, Explain(Verb::Class)),
            Self::Vote(_) | Self::Reveal => row(Acts, Notice, Nobody, Stays, Explain(Verb::Ask)),

            Self::Tentative(_)
            | Self::Unsure(_)
            | Self::ChangeLevel(_)
            | Self::Choose(_)
            | Self::Learn { course: None, .. }
            | Self::Solve(_)
            | Self::Count(_)
            | Self::Keys { .. }
            | Self::List { .. }
            | Self::ReviewRecord(_)
            | Self::Share
            | Self::Stats(_)
            | Self::MyGames
            | Self::ArenaResult { .. }
            | Self::PlayOut(_)
            | Self::Unclear(_) => row(Acts, Other, Nobody, Stays, Harmless),

            Self::Report(_) | Self::AskToResetRatings(_) | Self::AskToForget => {
                row(Manages, Other, Nobody, Stays, Harmless)
            }
            Self::Settings(_) => row(Manages, Other, Nobody, Stays, Explain(Verb::Settings)),
            Self::End(_) => row(Manages, Other, Nobody, Stays, Explain(Verb::End)),
            Self::ResetRatings(whose) => {
                row(Manages, Other, Nobody, Changes, Confirm(Self::AskToResetRatings(*whose)))
            }
            Self::Forget(_) => row(Manages, Other, Nobody, Changes, Confirm(Self::AskToForget)),
        }
    }

    pub fn works_where_disabled(&self) -> bool {
        self.traits().effect == Effect::Manages
    }

    pub(super) fn into_question(self) -> Self {
        match self.traits().question {
            AsQuestion::Harmless => self,
            AsQuestion::Tentative => Self::Tentative(self.into()),
            AsQuestion::Confirm(asking) => asking,
            AsQuestion::Explain(verb) => Self::Help(Some(verb)),
        }
    }
}
