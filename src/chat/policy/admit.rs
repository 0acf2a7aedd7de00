//! The rule book: a row for each command.

use super::{
    Permit, arena,
    conditions::{
        can_post, in_a_server, is_teacher, manages, may_see, not_held, own_game, require, teaches,
    },
    help,
    permit::Ruling,
    polls,
    privacy::Privacy::{self, Public, Quiet},
    secrets::{self, not_the_daily},
    starting::{self, may_accept, may_challenge},
};
use crate::{
    chat::{Refusal, pending::Pending, refusal::Halt, situation::Situation, subject::Watched},
    command::Command,
    ids::MemberId,
    rules::GameChoice,
    settings::{Setting, SettingsChange},
};

/// Refuses a command, or says who may see its answer and whether it may use the solver.
#[deny(clippy::wildcard_enum_match_arm)]
pub(in crate::chat) fn admit(command: &Command, asked: Situation) -> Ruling {
    require(asked.context.house.enabled || command.works_where_disabled(), Refusal::NotHere)?;
    let show = |privacy| Permit::new(privacy, asked);
    let as_asked = Privacy::as_asked(asked);
    match command {
        Command::Welcome | Command::NotUnderstood | Command::Stats(_) => show(as_asked),
        Command::MyGames => show(Privacy::Secret(Refusal::MyGamesArePrivate)),
        Command::PickFriend(game) => {
            show(secrets::in_showing(asked.game_named(game.as_ref()), asked)?.and(Quiet))
        }
        // Each member turns the pages for themselves.
        Command::Games { .. } => show(Privacy::quiet_if(asked.via.is_tap())),
        Command::Help(_)
        | Command::HelpOn(_)
        | Command::Learn { course: None, .. }
        | Command::Tentative(_)
        | Command::Unsure(_)
        | Command::ChangeLevel(_)
        | Command::Unclear(_) => show(Quiet),
        Command::Leaderboard(_) => {
            in_a_server(asked)?;
            show(Privacy::quiet_if(asked.via.is_tap()))
        }
        Command::ArenaResult { .. } => {
            in_a_server(asked)?;
            show(as_asked)
        }
        Command::Rules(game) => show(of_rules(game.as_ref(), asked)?.and(as_asked)),
        Command::Choose(game) => show(secrets::in_showing(game, asked)?.and(Quiet)),
        Command::Board(whose) => show(of_watching(*whose, asked)?),
        Command::Record(whose) => show(may_see(&asked.recorded(*whose)?, asked)?.and(as_asked)),
        Command::Share | Command::Decline(_) => show(Public),

        Command::Take(..) | Command::Answer(_) => make_a_move(asked),
        Command::Narrow(_) | Command::Resign => show(Privacy::of_board(own_game(asked)?, asked)),
        Command::AskToResign => show(Privacy::of_game(own_game(asked)?, asked).and(Quiet)),
        Command::Undo => undo(asked),
        Command::Hint | Command::Why => help::hint(asked),

        Command::Solve(game)
        | Command::Count(game)
        | Command::Keys { game, .. }
        | Command::List { game, .. } => {
            help::solve(asked.game_named(game.as_ref()), as_asked, asked)
        }
        Command::ReviewRecord(game) => help::solve(game, as_asked, asked),
        Command::Review(whose) => help::review(*whose, as_asked, asked),
        Command::TurnReview(Some(game), _) => {
            Ok(help::solve(game, Quiet, asked)?.for_turning_pages())
        }
        Command::TurnReview(None, _) => Ok(help::review(None, Quiet, asked)?.for_turning_pages()),

        Command::Play(play) => starting::play(play, asked),
        Command::Learn { course: Some(course), .. } => starting::learn(course, asked),
        Command::Skip => starting::skip(asked),
        Command::Puzzle(_) | Command::Rush(_) => starting::solo(Quiet, asked),
        Command::Daily => starting::daily(asked),
        Command::TryAssignment => {
            Ok(starting::try_assignment(asked.assignment()?, asked)?
                .for_a_teacher_if(teaches(asked)?))
        }
        Command::Retry(number) => starting::retry(*number, asked),
        Command::Rematch(against) => starting::rematch(*against, asked),

        Command::Challenge(terms) => {
            may_challenge(terms, asked)?;
            show(Public)
        }
        Command::Referee(one, terms) => {
            starting::may_set_up(*one, terms, asked)?;
            show(Public)
        }
        Command::Accept(from) => {
            let pending = asked.put_to_member(*from)?;
            require(!pending.is_from(asked.member), Refusal::OwnOffer)?;
            if let Pending::Offer(offer) = pending {
                may_accept(offer, asked)?;
            }
            show(Public)
        }
        Command::Cancel => {
            if let Pending::Offer(offer) = asked.cancelled()? {
                require(offer.author() == asked.member, Refusal::NotYourButton)?;
            }
            show(Public)
        }

        Command::OpenArena(_) if asked.channel.arena.is_some() => show(as_asked),
        Command::OpenArena(terms) => {
            can_post(asked)?;
            not_the_daily(terms.game.as_ref(), asked)?;
            show(Public)
        }
        Command::StartArena | Command::EndArena | Command::Kick(_) => {
            arena::may_run(asked)?;
            show(Public)
        }
        Command::Join => {
            arena::may_join(asked)?;
            show(Quiet)
        }
        Command::Leave => {
            can_post(asked)?;
            show(Quiet)
        }

        Command::Ask { game, .. } => polls::ask(game.as_ref(), asked),
        Command::Vote(_) => polls::vote(asked),
        Command::Reveal => polls::reveal(asked),
        Command::PlayOut(_) => polls::play_out(asked),

        Command::Progress => {
            Ok(show(Privacy::Secret(Refusal::OnlyInPrivate))?.for_a_teacher_if(teaches(asked)?))
        }
        Command::Tasks { .. } | Command::AskToWithdraw | Command::Withdraw | Command::Class(_) => {
            is_teacher(asked)?;
            show(Privacy::Secret(Refusal::OnlyInPrivate))
        }
        Command::Assign(terms) => {
            manages(false, asked)?;
            in_a_server(asked)?;
            not_the_daily(terms.task.game(), asked)?;
            show(Public)
        }
        Command::Settings(change) => {
            may_configure(change, asked)?;
            show(Quiet)
        }
        Command::Report(terms) => {
            is_teacher(asked)?;
            if terms.is_of_server {
                manages(true, asked)?;
            }
            Ok(show(Privacy::Secret(Refusal::OnlyInPrivate))?.with_solver())
        }
        Command::End(_) => {
            manages(false, asked)?;
            show(Public)
        }
        Command::AskToResetRatings(_) | Command::ResetRatings(_) => {
            require(manages(true, asked).is_ok(), Refusal::MayNotResetRatings)?;
            in_a_server(asked)?;
            show(Quiet)
        }
        Command::AskToForget => show(Quiet),
        Command::Forget(whose) => {
            require(whose.is_none_or(|whose| whose == asked.member), Refusal::NotYourButton)?;
            show(Quiet)
        }
    }
}

/// The rules are those of the game named, or else of the asker's own.
fn of_rules(named: Option<&GameChoice>, asked: Situation) -> Result<Privacy, Halt> {
    Ok(match (named, asked.own_game()) {
        (Some(game), _) => secrets::in_showing(game, asked)?,
        (None, Some(own)) => may_see(own, asked)?,
        (None, None) => Public,
    })
}

fn of_watching(whose: Option<MemberId>, asked: Situation) -> Result<Privacy, Refusal> {
    // "My board" is under a message that is not the board, and gives a private copy.
    let is_copy = asked.via.is_tap() && asked.via.stamp().is_none();
    let is_own = whose.is_none_or(|whose| whose == asked.member);
    require(!(is_own && arena::types_in_a_large_arena(asked)), Refusal::PrivateBoard)?;
    Ok(match asked.watched(whose)? {
        Watched::Game(game) if is_copy => may_see(game, asked)?.and(Quiet),
        Watched::Game(game) if game.is_in_arena() && asked.channel.has_large_arena() => {
            whose.map_or(Quiet, |whose| Privacy::Secret(Refusal::PrivateGame(whose)))
        }
        Watched::Game(game) => may_see(game, asked)?.and(Privacy::of_board(game, asked)),
        Watched::Several(_) => Privacy::as_asked(asked),
        Watched::Seat => Quiet,
    })
}

fn make_a_move(asked: Situation) -> Ruling {
    let game = own_game(asked)?;
    let permit = Permit::new(Privacy::of_board(game, asked), asked)?;
    if game.solo().is_none() {
        return Ok(permit);
    }
    not_held(asked.member, asked)?;
    Ok(permit.with_solver())
}

fn undo(asked: Situation) -> Ruling {
    let game = own_game(asked)?;
    require(!game.is_contest(), Refusal::NoUndoInContest)?;
    // While the opponent is asking, `undo` grants their request.
    let asking = game.duel().filter(|duel| duel.takeback.is_none()).zip(game.side_of(asked.member));
    match asking.and_then(|(duel, side)| duel.may_ask_again[side]) {
        Some(from) if asked.context.now < from => Err(Refusal::UndoWasDeclined(from).into()),
        _ => Permit::new(Privacy::of_board(game, asked), asked),
    }
}

fn may_configure(change: &SettingsChange, asked: Situation) -> Result<(), Halt> {
    manages(change.changes_the_server(), asked)?;
    in_a_server(asked)?;
    if change.starts_daily_in().is_some() {
        can_post(asked)?;
        if let Some(missing) = asked.request.missing_permission {
            return Err(Refusal::DailyNeedsPermission(missing).into());
        }
    }
    for setting in &change.settings {
        if let Setting::Game(game) = setting {
            not_the_daily(Some(game), asked)?;
        }
    }
    Ok(())
}
