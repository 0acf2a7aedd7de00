use std::sync::Arc;

use super::Refusal;
use crate::{
    coach::{Count, Hint, Refutation, Review, Survey},
    command::{Span, Verb},
    ids::MemberId,
    referee::{Finished, Game, Offer, Side},
    rules::{GameChoice, Record},
    settings::ServerSettings,
    standing::{Profile, Rating, Streak},
    words::Text,
};

/// Something to tell the channel or a member. The view finds the words.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    Board(Arc<Game>, News),
    /// `new_moves` of the record have not been shown yet.
    Ended {
        finished: Arc<Finished>,
        new_moves: usize,
    },
    Warning(Arc<Game>),
    Hint(Arc<Game>, Box<Hint>),
    /// Who stands to win, and why.
    Outlook {
        game: Arc<Game>,
        favourite: Side,
        why: Text,
    },
    Refuted(Arc<Game>, Box<Refutation>),
    ConfirmResign(Arc<Game>),
    TakebackAsked(Arc<Game>, Side),
    Offered {
        offer: Arc<Offer>,
        replaces_earlier: bool,
    },
    OfferClosed(Arc<Offer>, Closed),
    Welcome,
    Choose(GameChoice),
    Help(Option<Verb>),
    Rules(GameChoice),
    Record {
        record: Record,
        private: bool,
    },
    Playing(Vec<Arc<Game>>),
    Games {
        page: u16,
        live: Vec<Arc<Game>>,
        offers: Vec<Arc<Offer>>,
        recent: Vec<Arc<Finished>>,
    },
    Solved(Record, Box<Survey>),
    Counted(Record, Box<Count>),
    Reviewed(Reviewed, Box<Review>),
    Courses(Profile),
    DailyDone(Streak),
    Stats(MemberId, Profile),
    Leaderboard(Vec<(MemberId, Rating)>),
    ConfirmForget(MemberId),
    Forgotten,
    Settings {
        server: ServerSettings,
        changed: bool,
    },
    Refused(Refusal),
}

/// Why a board is being shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum News {
    Started,
    /// The last so many moves are new.
    Moved(usize),
    Undone(Side),
    TakebackDeclined,
    TakebackWithdrawn,
    FreshLimit,
    Asked,
    Narrowed(Span),
    /// The bot may have stopped before this board went out.
    Restarted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Closed {
    Declined,
    Withdrawn,
    Expired,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Reviewed {
    Game(Arc<Finished>),
    Record(Box<Record>),
}
