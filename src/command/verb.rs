use strum::{Display, IntoStaticStr, VariantArray};

use crate::words::{Cursor, Language, Text, Word, nearest, say, word};

macro_rules! verbs {
    ($($verb:ident $word:ident $summary:ident,)*) => {
        /// The first word of a command. `Display` gives its name in English.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
        #[strum(serialize_all = "lowercase")]
        pub(crate) enum Verb {
            $($verb,)*
        }

        impl Verb {
            pub fn word(self) -> Word {
                match self {
                    $(Self::$verb => word::$word,)*
                }
            }

            /// One line, short enough to describe its slash command.
            pub fn summary(self) -> Text {
                match self {
                    $(Self::$verb => say!($summary),)*
                }
            }
        }
    };
}

verbs! {
    Play VERB_PLAY summary_play,
    Challenge VERB_CHALLENGE summary_challenge,
    Accept VERB_ACCEPT summary_accept,
    Decline VERB_DECLINE summary_decline,
    Cancel VERB_CANCEL summary_cancel,
    Take VERB_TAKE summary_take,
    Board VERB_BOARD summary_board,
    Hint VERB_HINT summary_hint,
    Why VERB_WHY summary_why,
    Undo VERB_UNDO summary_undo,
    Resign VERB_RESIGN summary_resign,
    Rematch VERB_REMATCH summary_rematch,
    Record VERB_RECORD summary_record,
    Games VERB_GAMES summary_games,
    Rules VERB_RULES summary_rules,
    Help VERB_HELP summary_help,
    Solve VERB_SOLVE summary_solve,
    Count VERB_COUNT summary_count,
    Keys VERB_KEYS summary_keys,
    List VERB_LIST summary_list,
    Review VERB_REVIEW summary_review,
    Retry VERB_RETRY summary_retry,
    Learn VERB_LEARN summary_learn,
    Puzzle VERB_PUZZLE summary_puzzle,
    Daily VERB_DAILY summary_daily,
    Stats VERB_STATS summary_stats,
    Leaderboard VERB_LEADERBOARD summary_leaderboard,
    Arena VERB_ARENA summary_arena,
    Join VERB_JOIN summary_join,
    Leave VERB_LEAVE summary_leave,
    Forget VERB_FORGET summary_forget,
}

impl Verb {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub(super) fn read(words: &mut Cursor) -> Option<Self> {
        words.choose(Self::VARIANTS.iter().map(|verb| (verb.word(), *verb)))
    }

    /// The verb that a word is most likely a slip for.
    pub(super) fn near(typed: &str, language: Language) -> Option<Self> {
        let spellings =
            |verb: &Self| verb.word().spellings(language).filter(|known| known.len() > 3);
        let meant = nearest(typed, Self::VARIANTS.iter().flat_map(spellings))?;
        Self::VARIANTS.iter().copied().find(|verb| spellings(verb).any(|known| known == meant))
    }

    /// In English, which Discord accepts in every language.
    pub fn as_slash_command(self) -> String {
        match self {
            Self::Arena => "/nim-arena open".to_owned(),
            Self::Join | Self::Leave => format!("/nim-arena {self}"),
            Self::List => "/nim count list:all".to_owned(),
            _ => format!("/nim {self}"),
        }
    }

    /// The slash command's option that takes the words which follow the verb in text.
    pub fn main_option(self) -> &'static str {
        match self {
            Self::Take => "move",
            Self::Help => "command",
            Self::Learn => "course",
            Self::Review => "record",
            Self::Games => "page",
            Self::Puzzle => "rush",
            Self::Leaderboard => "board",
            Self::Forget => "",
            _ => "game",
        }
    }

    /// These always come with a button, and have no slash command.
    pub fn answers_an_offer(self) -> bool {
        matches!(self, Self::Accept | Self::Decline | Self::Cancel)
    }
}
