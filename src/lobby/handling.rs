//! What each event asks of the lobby. No other file of the lobby looks into an event.

use std::sync::Arc;

use super::Nonce;
use crate::{
    chat::{Event, News, Occasion, Paired, PrivateSeat, Refusal, TaskNews},
    ids::{ChannelId, MemberId},
    referee::{ArenaResult, Finished, Game, GameId, PollId, Ranking, Serial, Stamp, Turn},
    time::Day,
};

#[derive(Default)]
pub(super) struct Handling<'a> {
    pub on_tap: OnTap,
    pub effort: Effort,
    pub company: Company,
    /// The game that it shows. A later board of that game makes it needless.
    pub board_of: Option<GameId>,
    /// The timed turns that it opens or warns of.
    pub turns: Vec<Turn>,
    /// The members whom it lists. They need their names, as Discord may not know a mention.
    pub listed: Vec<MemberId>,
    /// The channels whose names it needs.
    pub classes: Vec<ChannelId>,
    /// The game whose whole board it shows, be that news or not.
    pub board: Option<&'a Game>,
    /// The message that first shows a position or a result has a nonce that a restart can work out.
    pub nonce: Option<Nonce>,
    pub owed: Option<Owed>,
    pub live: Option<Live>,
    /// The poll that it puts, whose closing it must show.
    pub poll: Option<PollId>,
    /// Whether it is posted anew, and not edited, once other posts have pushed it out of sight.
    pub stays_in_view: bool,
    pub seat: Option<&'a PrivateSeat>,
    pub in_arena: Option<ArenaNews<'a>>,
}

/// What it does to the message that was tapped.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum OnTap {
    /// It only remarks on the message, and so comes as another.
    #[default]
    Remarks,
    /// It says how the tapped thing now stands.
    Follows,
    /// The message was out of date, whatever the tap was for.
    Refreshes,
    /// The tap is only acknowledged.
    Ignores,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Effort {
    #[default]
    Usual,
    /// It is read at leisure, however short it is, so boards may pass it.
    Review,
    /// It is worth a long wait for its members' names.
    Register,
    /// The same, and writing it takes long enough to hold up moves.
    Workbook,
}

/// Whether a reply shares its post with others that are waiting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Company {
    #[default]
    IfCrowded,
    Sought,
    Alone,
}

/// A message that is kept up to date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Live {
    /// A poll, a task's post, or an arena's invitation or standings.
    Notice(Stamp),
    /// A member's private board in an arena.
    Seat(MemberId),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Owed {
    Result {
        /// A game's, or an arena's.
        id: Serial,
        /// An arena's standings, and the line at which their next page starts.
        rest: Option<(Arc<ArenaResult>, usize)>,
    },
    Daily(Day),
}

/// News of an arena's play, which private seats can show in the channel's stead.
pub(super) struct ArenaNews<'a> {
    pub game: Option<&'a Game>,
    /// In a small arena it is posted unless each of these has a seat, and always if there are none.
    pub readers: Vec<MemberId>,
    /// In a large arena the player to move in this game is pinged, if they have no seat.
    pub calls_to: Option<&'a Arc<Game>>,
}

impl<'a> ArenaNews<'a> {
    fn of(game: &'a Game, readers: Vec<MemberId>, calls_to: Option<&'a Arc<Game>>) -> Option<Self> {
        if game.is_in_arena() { Some(Self { game: Some(game), readers, calls_to }) } else { None }
    }
}

impl<'a> Handling<'a> {
    #[deny(clippy::wildcard_enum_match_arm)]
    pub fn of(event: &'a Event, channel: ChannelId) -> Self {
        let plain = Self::default();
        // An edit would wipe out whatever shared its message.
        let kept = |live| Self { live: Some(live), company: Company::Alone, ..Self::default() };
        match event {
            Event::Board(game, news) => Self::of_board(game, *news, channel),
            Event::Ended { finished, .. } | Event::Answered { finished, .. } => {
                Self::of_result(finished, channel)
            }
            Event::DailyDone { .. } => Self { on_tap: OnTap::Follows, ..plain },
            Event::Reminder(game) => Self { board_of: Some(game.id), ..plain },
            Event::Warning(game) => Self {
                turns: Vec::from_iter(game.turn_with_any_clock()),
                in_arena: ArenaNews::of(game, Vec::new(), Some(game)),
                ..plain
            },
            Event::Paired(Paired { game, ends_solo_game }) => {
                let readers = if *ends_solo_game { Vec::new() } else { game.members().collect() };
                Self {
                    company: Company::Sought,
                    board_of: Some(game.id),
                    turns: Vec::from_iter(game.turn()),
                    in_arena: ArenaNews::of(game, readers, Some(game)),
                    ..plain
                }
            }
            Event::CalledToBoard(game) => {
                Self { company: Company::Sought, turns: Vec::from_iter(game.turn()), ..plain }
            }
            Event::BoardsArePrivate(_) => Self { company: Company::Sought, ..plain },
            Event::PlayingElsewhere(_) => {
                let news = ArenaNews { game: None, readers: Vec::new(), calls_to: None };
                Self { in_arena: Some(news), ..plain }
            }
            Event::PrivateSeat(seat) => Self { on_tap: OnTap::Follows, seat: Some(seat), ..plain },

            Event::Polled { poll, .. } => {
                Self { poll: Some(poll.id), ..kept(Live::Notice(poll.stamp())) }
            }
            Event::ArenaOpened(arena) => {
                Self { listed: arena.members().collect(), ..kept(Live::Notice(arena.stamp())) }
            }
            Event::ArenaCall(arena, Occasion::Started(games)) => Self {
                turns: games.iter().filter_map(|paired| paired.game.turn()).collect(),
                ..kept(Live::Notice(arena.stamp_of_table()))
            },
            Event::ArenaTable(arena) | Event::ArenaCall(arena, Occasion::Resumed) => Self {
                listed: Ranking::for_all(&arena.standings()).members(),
                stays_in_view: true,
                ..kept(Live::Notice(arena.stamp_of_table()))
            },
            Event::ArenaStandings { arena, ranking, .. } => {
                let listed =
                    if arena.has_started { ranking.members() } else { arena.members().collect() };
                Self { listed, ..plain }
            }
            Event::ArenaRecalled { result, from } => {
                let listed = result.iter().flat_map(|result| members_on_page(result, *from));
                Self { listed: listed.collect(), ..plain }
            }
            Event::ArenaEnded { result, from } => {
                let rest = result.next_page(*from).map(|next| (Arc::clone(result), next));
                Self {
                    nonce: Some(Nonce::of((channel, result.id, *from))),
                    owed: Some(Owed::Result { id: result.id.into(), rest }),
                    listed: members_on_page(result, *from),
                    ..plain
                }
            }
            Event::DailyPosted { day, news, .. } => Self {
                listed: news.winners.clone(),
                company: Company::Alone,
                owed: Some(Owed::Daily(*day)),
                ..plain
            },
            Event::WhichGame(_) => Self { company: Company::Alone, ..plain },

            Event::Reviewed(..) => Self { on_tap: OnTap::Follows, effort: Effort::Review, ..plain },
            Event::Leaderboard(leaders) => {
                Self { on_tap: OnTap::Follows, listed: leaders.members(), ..plain }
            }
            Event::Assigned(_, TaskNews::InPlaceOf(post)) => kept(Live::Notice(*post)),
            Event::Progress(marks) => Self {
                effort: Effort::Register,
                listed: marks.pupils.keys().copied().collect(),
                ..plain
            },
            Event::Class { class, .. } => Self {
                effort: Effort::Register,
                listed: class.0.keys().copied().collect(),
                ..plain
            },
            Event::Report(report) => Self {
                effort: Effort::Workbook,
                listed: report.pupils(),
                classes: report.classes.iter().map(|class| class.channel).collect(),
                ..plain
            },
            Event::Refused(Refusal::TappedTwice) => Self { on_tap: OnTap::Ignores, ..plain },
            Event::OfferClosed(..)
            | Event::RatingsReset
            | Event::Forgotten
            | Event::Tasks { .. }
            | Event::Withdrawn(_)
            | Event::Games { .. }
            | Event::PickFriend(_)
            | Event::Help(_)
            | Event::HelpOn(_) => Self { on_tap: OnTap::Follows, ..plain },

            Event::Guessed { .. }
            | Event::StartedInPrivate(_)
            | Event::WrongAnswer { .. }
            | Event::Outlook { .. }
            | Event::Refuted(..)
            | Event::ConfirmResign(..)
            | Event::TakebackAsked(..)
            | Event::Offered { .. }
            | Event::Unrated(..)
            | Event::ClockImposed
            | Event::Kicked(..)
            | Event::ArenaCalledOff(..)
            | Event::Welcome { .. }
            | Event::Hint { .. }
            | Event::MyGames(_)
            | Event::Caveat(..)
            | Event::ToldOfResult(..)
            | Event::Choose(..)
            | Event::Rules { .. }
            | Event::Record(..)
            | Event::Playing(..)
            | Event::CountsAsHint { .. }
            | Event::Solved(..)
            | Event::Counted(..)
            | Event::Explored(..)
            | Event::Courses(..)
            | Event::DailyShared(..)
            | Event::Stats { .. }
            | Event::Assigned(_, TaskNews::Set | TaskNews::Changed)
            | Event::Preview
            | Event::OwnProgress(..)
            | Event::ConfirmWithdraw(..)
            | Event::Voted { .. }
            | Event::Revealed(..)
            | Event::PlayedOut(..)
            | Event::ConfirmResetRatings(..)
            | Event::ConfirmForget(..)
            | Event::Settings { .. }
            | Event::Refused(..) => plain,
        }
    }

    fn of_board(game: &'a Arc<Game>, news: News, channel: ChannelId) -> Self {
        let mut readers = Vec::new();
        if let News::Moved(_) = news {
            readers.extend(game.player(game.to_move()).member());
        }
        // A ping for every move would bury the channel, so later turns have only their warning.
        let is_first_turn = matches!(news, News::Moved(_)) && !game.has_moved(game.to_move());
        let needs_call = is_first_turn || matches!(news, News::FreshLimit | News::TimeBack);
        let board = Self {
            on_tap: OnTap::Follows,
            board_of: Some(game.id),
            board: Some(game),
            in_arena: ArenaNews::of(game, readers, needs_call.then_some(game)),
            ..Self::default()
        };
        match news {
            News::Started | News::Moved(_) | News::Undone(_) | News::Restarted => {
                let nonce = Nonce::of((channel, game.id, game.revision, false));
                Self { turns: Vec::from_iter(game.turn()), nonce: Some(nonce), ..board }
            }
            News::FreshLimit | News::TimeBack => {
                Self { turns: Vec::from_iter(game.turn()), ..board }
            }
            News::Refreshed { .. } => Self { on_tap: OnTap::Refreshes, ..board },
            News::TakebackDeclined
            | News::TakebackWithdrawn
            | News::Asked
            | News::Narrowed(_)
            | News::Answered(_) => board,
        }
    }

    fn of_result(finished: &'a Finished, channel: ChannelId) -> Self {
        let game = &finished.game;
        // Whoever has run out of time is not looking at their seat.
        let readers = if finished.was_forfeited() { Vec::new() } else { game.members().collect() };
        Self {
            on_tap: OnTap::Follows,
            board_of: Some(game.id),
            nonce: Some(Nonce::of((channel, game.id, game.revision, true))),
            owed: finished.is_owed().then_some(Owed::Result { id: game.id.into(), rest: None }),
            in_arena: ArenaNews::of(game, readers, None),
            ..Self::default()
        }
    }
}

fn members_on_page(result: &ArenaResult, from: usize) -> Vec<MemberId> {
    result.page(from).iter().map(|line| line.member).collect()
}
