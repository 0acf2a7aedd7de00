use std::sync::Arc;

use super::{PrivateSeat, Refusal};
use crate::{
    coach::{Count, Hint, Refutation, Review, Survey, Win},
    command::{ClassChange, Play, ReviewPage, Span, Topic, Verb},
    explore::{Exploration, PlayedOut, Truth},
    ids::{ChannelId, MemberId},
    referee::{
        Arena, ArenaResult, Assignment, Ballot, Finished, Game, Offer, Poll, Ranking, Score, Side,
        Stamp, Vote,
    },
    rules::{GameChoice, Move, Record},
    settings::ServerSettings,
    standing::{Class, DailyNews, DailyResult, Leaders, Mark, Marks, Profile, Report, Rivalry},
    time::Day,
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
        afterword: Option<Box<Afterword>>,
    },
    /// What a member should know of the game with the bot that follows.
    Caveat(Arc<Game>, Caveat),
    /// It is the move of a player who may have looked away.
    Reminder(Arc<Game>),
    /// Tells a player who may have looked away of a result that came as an edit.
    ToldOfResult(Arc<Finished>, MemberId),
    /// The game will soon end, on time or for want of a move.
    Warning(Arc<Game>),
    /// Words that may have meant this move, or else a new game.
    Guessed {
        game: Arc<Game>,
        play: Move,
        or_new: Option<Play>,
    },
    /// What a move would be in each game that it could be for.
    WhichGame(Vec<(Arc<Game>, Meaning)>),
    /// The game that typed words have started is private.
    StartedInPrivate(Stamp),
    /// The answer at this place in a lesson's question, and what beats the move that it calls for.
    WrongAnswer {
        game: Arc<Game>,
        place: usize,
        refutation: Option<Box<Refutation>>,
    },
    Hint {
        game: Arc<Game>,
        hint: Box<Hint>,
        brings_board: bool,
    },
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
    /// Says why the offer or game that follows is not rated.
    Unrated(Unrated),
    /// Says that the rated offer which follows has a clock, though none was asked for.
    ClockImposed,
    ArenaOpened(Arc<Arena>),
    /// `is_in_the_way` if the member has asked for another.
    ArenaStandings {
        arena: Arc<Arena>,
        ranking: Ranking<Score>,
        is_in_the_way: bool,
    },
    /// An arena's standings, in a message that is kept up to date.
    ArenaTable(Arc<Arena>),
    /// Pings an arena's first players. Its message then becomes the standings.
    ArenaCall(Arc<Arena>, Occasion),
    /// Pings the player to move in a large arena, who has no board that follows their games.
    CalledToBoard(Arc<Game>),
    /// Tells these players of a large arena where their boards are.
    BoardsArePrivate(Vec<MemberId>),
    Kicked(MemberId),
    PrivateSeat(PrivateSeat),
    /// These entrants cannot be paired while they have a contest in another channel.
    PlayingElsewhere(Vec<MemberId>),
    Paired(Paired),
    ArenaCalledOff(GameChoice),
    /// One page of a result that the channel is owed. Each page is posted once the last has arrived.
    ArenaEnded {
        result: Arc<ArenaResult>,
        from: usize,
    },
    /// One page of the latest result, if there is one, for a member who has asked.
    ArenaRecalled {
        result: Option<Arc<ArenaResult>>,
        from: usize,
    },
    Welcome {
        is_returning: bool,
    },
    PickFriend(GameChoice),
    MyGames(Box<Agenda>),
    Choose(GameChoice),
    Help(Option<Verb>),
    HelpOn(Topic),
    /// `is_a_first_look` for somebody who has named no game, and has none on.
    Rules {
        game: GameChoice,
        is_a_first_look: bool,
    },
    Record(Record),
    Playing(Vec<Arc<Game>>),
    Games {
        page: u16,
        live: Vec<Arc<Game>>,
        offers: Vec<Arc<Offer>>,
        recent: Vec<Arc<Finished>>,
    },
    /// Says that the answer which follows counts as a hint in a game that the asker has on.
    CountsAsHint {
        is_elsewhere: bool,
    },
    Solved(Record, Box<Survey>),
    Counted(Record, Box<Count>),
    Explored(Box<Exploration>),
    Reviewed(ReviewRequest, Box<Review>),
    /// A member's way through the courses, and the assignments that they have yet to do.
    Courses(Profile, Vec<Assignment>),
    /// Invites a channel to the day's ladder.
    DailyPosted {
        day: Day,
        game: Box<Record>,
        news: DailyNews,
    },
    /// The end of a ladder, with the idea behind its top rung.
    DailyDone {
        result: DailyResult,
        top: Box<Record>,
        secret: Text,
    },
    DailyShared(MemberId, DailyResult),
    /// A rung or a puzzle of a rush has had its one try.
    Answered {
        finished: Arc<Finished>,
        win: Option<Box<Win>>,
    },
    /// A member's results, and the asker's score against them.
    Stats {
        member: MemberId,
        profile: Profile,
        rivalry: Rivalry,
        weeks_won: u32,
    },
    Leaderboard(Box<Leaders>),
    Assigned(Box<Assignment>, TaskNews),
    /// Says that the try which follows is a teacher's own, and counts in no list.
    Preview,
    OwnProgress(Box<Assignment>, Mark),
    Progress(Box<Marks>),
    /// A page of a class's tasks, and the places at which it and its neighbours start.
    Tasks {
        page: Vec<Marks>,
        from: usize,
        newer: Option<usize>,
        older: Option<usize>,
    },
    ConfirmWithdraw(Box<Marks>),
    Withdrawn(Box<Assignment>),
    Class {
        class: Box<Class>,
        change: ClassChange,
    },
    Report(Box<Report>),
    Polled {
        poll: Box<Poll>,
        voters: u32,
    },
    Voted {
        poll: Box<Poll>,
        vote: Vote,
        is_changed: bool,
    },
    Revealed(Box<Ballot>, Box<Truth>),
    PlayedOut(Box<PlayedOut>),
    /// One member's, or the whole server's.
    ConfirmResetRatings(Option<MemberId>),
    RatingsReset,
    ConfirmForget(MemberId),
    Forgotten,
    Settings {
        server: ServerSettings,
        changed: bool,
    },
    Refused(Refusal),
}

impl Event {
    /// The result of a game whose moves have all been shown.
    pub fn ended(finished: Arc<Finished>) -> Self {
        Self::Ended { finished, new_moves: 0, afterword: None }
    }
}

/// What a member has on, and what they could do next.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Agenda {
    /// In every channel. Those that wait for the member come first.
    pub games: Vec<(ChannelId, Arc<Game>)>,
    pub has_done_daily: bool,
    /// Those of this channel's class.
    pub tasks: Vec<Assignment>,
    pub profile: Profile,
}

/// What the coach adds to the result of a game with the bot.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Afterword {
    /// The member has lost without ever having a winning move.
    WasHopeless,
    /// What wins where a puzzle or a lesson was given up.
    WinsHere(Win),
    WinsAtStart(Win),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Caveat {
    OnLosingSide,
    EndsAtOnce,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    Move(Move),
    /// The answer at this place in a lesson's question.
    Answer(usize),
}

/// A game that an arena has just started.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Paired {
    pub game: Arc<Game>,
    pub ends_solo_game: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Occasion {
    /// The arena has started, with these games.
    Started(Vec<Paired>),
    /// The bot has restarted, and can no longer update the private boards that it gave out.
    Resumed,
}

/// Why a task's post is being shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TaskNews {
    Set,
    Changed,
    /// It is written over the earlier post that has this stamp.
    InPlaceOf(Stamp),
}

/// Why a challenge that asked to be rated is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unrated {
    TooShort,
    TooManyToday,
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
    /// The turn has got back the time that the bot was away.
    TimeBack,
    Asked,
    Narrowed(Span),
    /// A lesson's question has had its right answer, which is at this place.
    Answered(usize),
    /// A tap was on an old board, which this replaces. It `is_late` unless it was the second of a double tap.
    Refreshed {
        is_late: bool,
    },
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
pub(crate) struct ReviewRequest {
    pub subject: Reviewed,
    pub page: ReviewPage,
    /// The member whose earlier games can be picked, and those games, latest first.
    pub earlier: Option<(MemberId, Vec<Arc<Finished>>)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Reviewed {
    Game(Arc<Finished>),
    Record(Box<Record>),
}
