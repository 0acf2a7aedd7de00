//! Each refusal says why, and what would work.

use std::sync::Arc;

use super::{
    Control, Reader, Reply, Tone, arena, assignments, board, catalogue, controls, guests, help,
    lists,
    names::name,
    offers,
    unclear::{self, or_name_another},
    unsure,
};
use crate::{
    chat::{Audience, News, Refusal},
    command::{Action, CommandError, Verb},
    games::MoveError,
    referee::{Arena, Assignment, Game, Offer, Player, Poll, Side, Stamp},
    standing::Report,
    words::{Text, say},
};

const OFFERS_LISTED: usize = 10;

pub(super) fn show(refusal: &Refusal, reader: &Reader) -> Reply {
    let reply = Reply::new(reason(refusal, reader));
    match refusal {
        Refusal::OldBoard(game) | Refusal::GameOver(Some(game)) => with_board(reply, game, reader),
        Refusal::Unclear(CommandError::UnknownTopic(_)) => {
            reply.followed_by(help::overview(reader))
        }
        Refusal::NoGame(None)
        | Refusal::NoFinishedGame
        | Refusal::GameOver(None)
        | Refusal::NoRematch
        | Refusal::NotYourGame => {
            let pick = Control::new(Tone::Main, say!(games_pick), Action::Games { page: 1 });
            reply.with_buttons([pick, catalogue::my_games_button()])
        }
        Refusal::MyGamesArePrivate => {
            reply.with_buttons([Control { tone: Tone::Main, ..catalogue::my_games_button() }])
        }
        Refusal::Unsure { command, game, ends_game } => {
            unsure::show(command, *game, *ends_game, reader)
        }
        // The question's own post may be far up, or deleted.
        Refusal::PollIsOpen { here: Some(poll), .. } => {
            reply.with_buttons([
                Control::new(Tone::Quiet, say!(button_reveal), Action::Reveal).on(*poll)
            ])
        }
        Refusal::TryIsOver(task) => {
            reply.with_buttons([assignments::try_it(task, say!(button_try_again))])
        }
        Refusal::LessonIsOver(course) => reply.with_buttons([Control::new(
            Tone::Main,
            &course.title,
            Action::Learn(Some(course)),
        )]),
        Refusal::InArena(member) if reader.is_asker(*member) => {
            reply.with_buttons([arena::leave()])
        }
        Refusal::PrivateBoard | Refusal::Unclear(CommandError::UnknownButton) => {
            controls::with_my_board(reply)
        }
        Refusal::StillPlaying(game) if reader.was_tapped() => with_board(reply, game, reader),
        Refusal::DailyIsPrivate
        | Refusal::DailyUnsolved
        | Refusal::NothingToShare
        | Refusal::LadderClosed => {
            reply.with_buttons([Control::new(Tone::Main, say!(button_open_daily), Action::Daily)])
        }
        Refusal::SeveralOffers { offers, takebacks } => {
            let accept = |(place, (stamp, _)): (u32, (Stamp, Text))| {
                let accept = offers::accept_button(stamp);
                Control { label: Text::spaced([accept.label, place.into()]), ..accept }
            };
            reply.with_buttons((1..).zip(open_offers(offers, takebacks, reader)).map(accept))
        }
        Refusal::WhichToEnd(member, games) => {
            let choices = games.iter().map(|game| (game.as_ref(), Action::End(*member)));
            lists::to_pick_from(reply.text, choices, reader)
        }
        Refusal::ReviewIsPrivate(game) => {
            reply.with_buttons([
                Control::new(Tone::Main, say!(button_review), Action::Review).on(*game)
            ])
        }
        _ => reply,
    }
}

/// The stamp and the line of each that is listed.
fn open_offers(
    offers: &[Arc<Offer>],
    takebacks: &[(Arc<Game>, Side)],
    reader: &Reader,
) -> Vec<(Stamp, Text)> {
    let takebacks =
        takebacks.iter().map(|(game, asker)| (game.stamp(), offers::takeback_line(game, *asker)));
    let offers = offers.iter().map(|offer| (offer.stamp(), offers::line(offer, reader)));
    takebacks.chain(offers).take(OFFERS_LISTED).collect()
}

fn with_board(reply: Reply, game: &Game, reader: &Reader) -> Reply {
    if game.is_private() && reader.audience == Audience::Channel {
        reply
    } else {
        reply.followed_by(board::show(game, News::Asked, reader))
    }
}

fn reason(refusal: &Refusal, reader: &Reader) -> Text {
    let or_start = |reason| {
        Text::spaced([
            reason,
            reader.unless_tapped(say!(refusal_start_one, play = reader.command(Verb::Play))),
        ])
    };
    let play = reader.command(Verb::Play);
    let resign = reader.aside(Verb::Resign);
    let slash = |verb: Verb| Text::from(verb.declaration().slash_command()).code();
    match refusal {
        Refusal::Unclear(error) => unclear::reason(error, reader),
        Refusal::MoveError(game, error) => move_error(game, error, reader),
        Refusal::NotYourTurn(game) => {
            say!(refusal_not_your_turn, name = name(game.player(game.to_move())))
        }
        Refusal::OffScript(planned) => {
            let take = say!(typed_take, amount = Text::of(planned));
            let play = if reader.was_tapped() { take.bold() } else { reader.spelled_move(take) };
            say!(refusal_off_script, play)
        }
        Refusal::NoGame(Some(member)) if !reader.is_asker(*member) => {
            say!(refusal_member_has_no_game, member = *member)
        }
        Refusal::NoGame(_) => or_start(say!(refusal_no_game)),
        Refusal::NoFinishedGame => or_start(say!(refusal_no_finished_game)),
        Refusal::NotYourGame => or_start(say!(refusal_not_your_game)),
        Refusal::GameOver(None) => or_start(say!(refusal_game_over)),
        Refusal::GameOver(Some(_)) => say!(refusal_game_over_but_playing),
        Refusal::PrivateGame(member) => say!(refusal_private_game, member = *member),
        Refusal::PrivateBoard => say!(
            refusal_private_board,
            button = say!(button_my_board).bold(),
            board = slash(Verb::Board)
        ),
        Refusal::PrivateResult => say!(refusal_private_result, review = slash(Verb::Review)),
        Refusal::OnlyInPrivate => say!(refusal_only_in_private),
        Refusal::AnalysisIsAHint => say!(refusal_analysis_is_a_hint),
        Refusal::UndoWasDeclined(until) => {
            say!(refusal_undo_was_declined, when = Text::Countdown(*until))
        }
        Refusal::OfferWasDeclined(offer) => say!(
            refusal_offer_was_declined,
            member = offer.to,
            when = Text::Countdown(offer.expires)
        ),
        Refusal::NotLastOpponent(Player::Member(member)) => say!(
            refusal_not_last_opponent,
            member = *member,
            challenge = reader.naming(Verb::Challenge)
        ),
        Refusal::NotLastOpponent(_) => say!(refusal_bot_not_last_opponent, play),
        Refusal::FinishedRecord => say!(refusal_finished_record),
        Refusal::AlreadyPlaying(member) => say!(refusal_already_playing, member = *member),
        Refusal::WhichToEnd(member, _) => say!(refusal_which_to_end, member = *member),
        Refusal::StillPlaying(_) if reader.was_tapped() => say!(refusal_still_playing_here),
        Refusal::StillPlaying(_) => say!(refusal_still_playing, resign),
        Refusal::ChannelFull(limit) => say!(refusal_channel_full, limit = *limit),
        Refusal::SelfChallenge => or_name_another(say!(refusal_self_challenge), reader),
        Refusal::NoOffer => say!(refusal_no_offer, challenge = reader.command(Verb::Challenge)),
        Refusal::OwnOffer => say!(refusal_own_offer, cancel = reader.answer(Verb::Cancel)),
        Refusal::NoRematch => or_start(say!(refusal_no_rematch)),
        Refusal::SeveralOffers { offers, takebacks } => several_offers(offers, takebacks, reader),
        Refusal::CannotAnalyse(why) => why.clone(),
        Refusal::Unsure { .. } => Text::Nothing,
        Refusal::TheyArePlaying(one, other) => {
            say!(refusal_they_are_playing, one = *one, other = *other)
        }
        Refusal::MyGamesArePrivate => say!(refusal_my_games_are_private),
        Refusal::NoSuchAnswer(game) => super::questions::no_such_answer(game),
        Refusal::TappedTwice => Text::Nothing,
        Refusal::NotHere => say!(refusal_not_here),
        Refusal::DailyNeedsPermission(missing) => {
            say!(refusal_daily_needs_permission, permission = board::permission_name(*missing))
        }
        Refusal::NotAdmin => say!(refusal_not_admin),
        Refusal::NotServerAdmin => say!(refusal_not_server_admin),
        Refusal::AnalysisBusy => say!(refusal_analysis_busy),
        Refusal::TooManyLargeGames => say!(refusal_too_many_large_games),
        Refusal::NeedsServer => say!(refusal_needs_server),
        Refusal::NotAsGuest(guest) => guests::why_not(*guest),
        Refusal::AnswersArePrivate => say!(refusal_answers_are_private),
        Refusal::NotYourButton => say!(refusal_not_your_button),
        Refusal::OldBoard(_) => say!(refusal_old_board),
        Refusal::PrivateNeedsSlash => say!(refusal_private_needs_slash),
        Refusal::NoHintForOneTry => say!(refusal_no_hint_for_one_try),
        Refusal::DailyIsPrivate => say!(refusal_daily_is_private),
        Refusal::NothingToCancel => say!(refusal_nothing_to_cancel),
        Refusal::OfferGone => say!(refusal_offer_gone),
        Refusal::OfferNotForYou => say!(refusal_offer_not_for_you),
        Refusal::OpenOffer => say!(refusal_open_offer),
        Refusal::AlreadyAsked => say!(refusal_already_asked),
        Refusal::NothingToUndo => say!(refusal_nothing_to_undo),
        Refusal::HintsOff => say!(refusal_hints_off),
        Refusal::SolvingOff => say!(refusal_solving_off),
        Refusal::InContest(member) if reader.is_asker(*member) => say!(refusal_in_contest),
        Refusal::InContest(member) => say!(refusal_member_in_contest, member = *member),
        Refusal::NoUndoInContest => say!(refusal_no_undo_in_contest),
        Refusal::NotInARush => say!(refusal_not_in_a_rush),
        Refusal::FamilyInContest => say!(refusal_family_in_contest),
        Refusal::PositionInContest | Refusal::ReviewIsPrivate(_) => {
            say!(refusal_position_in_contest)
        }
        Refusal::DailyUnsolved => say!(refusal_daily_unsolved),
        Refusal::DailyIsSecret => say!(refusal_daily_is_secret),
        Refusal::DailyCannotBeSet => say!(refusal_daily_cannot_be_set),
        Refusal::LadderClosed => say!(refusal_ladder_closed),
        Refusal::NothingToShare => say!(refusal_nothing_to_share),
        Refusal::InArena(member) => {
            say!(refusal_in_arena, member = *member, leave = reader.command_or_button(Verb::Leave))
        }
        Refusal::NotInArena => {
            say!(refusal_not_in_arena, join = reader.command_or_button(Verb::Join))
        }
        Refusal::NotAnEntrant(member) => say!(refusal_not_an_entrant, member = *member),
        Refusal::WasKicked => say!(refusal_was_kicked),
        Refusal::NoArena => arena::or_open_one(say!(refusal_no_arena), reader),
        Refusal::BetweenArenaGames => say!(refusal_between_arena_games),
        Refusal::MayNotResetRatings => say!(refusal_may_not_reset_ratings),
        Refusal::ArenaGone => say!(refusal_arena_gone),
        Refusal::ArenaUnderWay => say!(refusal_arena_under_way),
        Refusal::ArenaFull => say!(refusal_arena_full, limit = Arena::MOST_ENTRANTS),
        Refusal::ArenaLength => say!(
            refusal_arena_length,
            shortest = Text::span(*Arena::LENGTHS.start()),
            longest = Text::span(*Arena::LENGTHS.end())
        ),
        Refusal::ArenaNeedsClock => say!(refusal_arena_needs_clock),
        Refusal::NotOrganiser => say!(refusal_not_organiser),
        Refusal::AssignmentGone => say!(refusal_assignment_gone),
        Refusal::TaskWithdrawn => say!(refusal_task_withdrawn),
        Refusal::TaskNamesNoGame => say!(refusal_task_names_no_game, tasks = slash(Verb::Tasks)),
        Refusal::TaskCannotBeWon { favourite } => {
            say!(refusal_task_cannot_be_won, first = *favourite == Side::First)
        }
        Refusal::TaskHasBeenTried => say!(refusal_task_has_been_tried, tasks = slash(Verb::Tasks)),
        Refusal::TooManyTasks => say!(
            refusal_too_many_tasks,
            limit = Assignment::MOST_IN_A_CLASS,
            tasks = slash(Verb::Tasks)
        ),
        Refusal::TryIsOver(task) => {
            say!(refusal_try_is_over, title = assignments::title(task, reader))
        }
        Refusal::LessonIsOver(_) => say!(refusal_lesson_is_over),
        Refusal::ManagerIsNoPupil => say!(refusal_manager_is_no_pupil),
        Refusal::DueOutOfRange => say!(refusal_due_out_of_range),
        Refusal::DueUndecided(why) => assignments::due_undecided(why),
        Refusal::PollGone => say!(refusal_poll_gone),
        Refusal::PollClosed => say!(refusal_poll_closed),
        Refusal::TooManyAnswers => say!(refusal_too_many_answers, limit = Poll::MOST_MOVES),
        Refusal::NotRevealed => say!(refusal_not_revealed),
        Refusal::PollIsOpen { closes, .. } => {
            say!(refusal_poll_is_open, when = Text::Countdown(*closes))
        }
        Refusal::ReportTooLarge => {
            say!(
                refusal_report_too_large,
                games = Text::Quantity(Report::MOST_GAMES as u128),
                marks = Text::Quantity(Report::MOST_MARKS as u128)
            )
        }
        Refusal::NoMoves => say!(refusal_no_moves),
        Refusal::NoTurningPoint => say!(refusal_no_turning_point),
        Refusal::Flooding => say!(refusal_flooding),
        Refusal::Busy => say!(refusal_busy),
        Refusal::NotSaved => say!(refusal_not_saved),
        Refusal::Broken => say!(refusal_broken),
    }
}

fn several_offers(offers: &[Arc<Offer>], takebacks: &[(Arc<Game>, Side)], reader: &Reader) -> Text {
    let count = offers.len() + takebacks.len();
    let lead = if reader.can_type() && !reader.was_tapped() {
        say!(refusal_say_which_offer, count, accept = reader.naming(Verb::Accept))
    } else {
        say!(refusal_pick_an_offer, count)
    };
    let numbered = (1_u32..).zip(open_offers(offers, takebacks, reader));
    let lines = numbered.map(|(place, (_, line))| Text::joined(". ", [place.into(), line]));
    Text::lines([lead].into_iter().chain(lines))
}

fn move_error(game: &Game, error: &MoveError, reader: &Reader) -> Text {
    let position = game.position();
    let reader = reader.in_game(game);
    let why = match error {
        MoveError::DidYouMean(play) => {
            return say!(move_did_you_mean, play = reader.typed(position, *play));
        }
        MoveError::Illegal(why) => why.text(),
        MoveError::WhichRow => {
            let example = position.legal_moves().find(|play| play.row().is_some());
            say!(move_which_row, example = example.map(|play| reader.typed(position, play)))
        }
    };
    Text::spaced([why, say!(move_you_can, choices = position.table().choices())])
}
