//! The rule book: a row for each act.

use super::{
    Audience::{self, Asker, Channel},
    Permit,
    act::{Act, works_where_disabled},
    arena,
    conditions::{can_post, in_a_server, manages, may_see, not_in_a_contest, own_game, require},
    help,
    permit::Ruling,
    polls,
    secrets::{self, audience_for, not_the_daily},
    starting::{self, may_accept, may_challenge},
};
use crate::{
    chat::{
        Refusal,
        refusal::Halt,
        situation::Situation,
        subject::{Pending, Watched},
    },
    command::Command,
    ids::MemberId,
    rules::GameChoice,
    settings::{Setting, SettingsChange},
};

/// Refuses a command, or says who may see its answer and whether it may use the solver.
pub(in crate::chat) fn admit(command: &Command, asked: Situation) -> Ruling {
    require(asked.context.house.enabled || works_where_disabled(command), Refusal::NotHere)?;
    Ok(judge(Act::of(command), asked)?.by_way_of(asked.via))
}

#[deny(clippy::wildcard_enum_match_arm)]
fn judge(act: Act, asked: Situation) -> Ruling {
    let as_asked = Audience::as_asked(asked);
    match act {
        Act::Browse => show(as_asked),
        Act::Leaf => show(Audience::private_if(asked.via.is_tap())),
        Act::Consult => show(Asker),
        Act::Compare => show_if(in_a_server(asked), as_asked),
        Act::Describe(game) => describe(game, asked),
        Act::Choose(game) => show(audience_for(secrets::in_showing(game, asked)?, Asker, asked)?),
        Act::Watch(whose) => watch(whose, asked),
        Act::Recall(whose) => {
            let game = asked.recorded(whose)?;
            show_if(may_see(&game, asked), if game.is_private() { Asker } else { as_asked })
        }
        Act::Share | Act::Decline => show(Channel),

        Act::Move => make_a_move(asked),
        Act::InOwnGame => show(Audience::of_board(own_game(asked)?, asked)),
        Act::ConfirmInOwnGame => show_if(own_game(asked).map(drop), Asker),
        Act::Undo => undo(asked),
        Act::GetHelp => help::hint(asked),
        Act::Solve(game) => help::solve(asked.game_named(game), asked),
        Act::Review(whose) => help::review(whose, asked),
        Act::TurnReview(Some(game)) => help::solve(game, asked).map(Permit::for_turning_pages),
        Act::TurnReview(None) => help::review(None, asked).map(Permit::for_turning_pages),

        Act::Play(play) => starting::play(play, asked),
        Act::Learn(course) => starting::learn(course, asked),
        Act::Practise => starting::solo(true, asked),
        Act::Daily => starting::daily(asked),
        Act::Retry(number) => starting::retry(number, asked),
        Act::Rematch(against) => starting::rematch(against, asked),

        Act::Challenge(terms) => show_if(may_challenge(terms, asked), Channel),
        Act::Accept(from) => match asked.put_to_member(from)? {
            Pending::Offer(offer) => show_if(may_accept(offer, asked), Channel),
            Pending::Takeback { is_own, .. } => {
                show_if(require(!is_own, Refusal::OwnOffer), Channel)
            }
        },
        Act::Cancel => match asked.cancelled()? {
            Pending::Offer(offer) if offer.from != asked.member => {
                Err(Refusal::NotYourButton.into())
            }
            Pending::Offer(_) | Pending::Takeback { .. } => show(Channel),
        },

        Act::OpenArena(_) if asked.channel.arena.is_some() => show(as_asked),
        Act::OpenArena(game) => {
            can_post(asked)?;
            show_if(not_the_daily(game, asked), Channel)
        }
        Act::RunArena => show_if(arena::may_run(asked), Channel),
        Act::JoinArena => show_if(arena::may_join(asked), Asker),
        Act::LeaveArena => show_if(can_post(asked), Asker),

        Act::Ask(game) => polls::ask(game, asked),
        Act::Vote => polls::vote(asked),
        Act::Reveal => polls::reveal(asked),
        Act::PlayOut => polls::play_out(asked),

        Act::SeeProgress => {
            Ok(Permit::to(Asker).seeing_everybody_if(manages(false, asked).is_ok()))
        }
        Act::Assign(game) => {
            manages(false, asked).and(in_a_server(asked))?;
            show_if(not_the_daily(game, asked), Channel)
        }
        Act::Configure(change) => show_if(may_configure(change, asked), Asker),
        Act::Report { is_server_wide } => {
            Ok(show_if(manages(is_server_wide, asked).and(in_a_server(asked)), Asker)?
                .with_solver())
        }
        Act::EndGame => show_if(manages(false, asked), Channel),
        Act::ResetRatings => {
            let manages = manages(true, asked).or(Err(Refusal::MayNotResetRatings));
            show_if(manages.and(in_a_server(asked)), Asker)
        }
        Act::Forget(whose) => show_if(
            require(whose.is_none_or(|it| it == asked.member), Refusal::NotYourButton),
            Asker,
        ),
    }
}

fn show(audience: Audience) -> Ruling {
    Ok(Permit::to(audience))
}

fn show_if(condition: Result<(), impl Into<Halt>>, audience: Audience) -> Ruling {
    condition.map(|()| Permit::to(audience)).map_err(Into::into)
}

fn describe(named: Option<&GameChoice>, asked: Situation) -> Ruling {
    let usual = Audience::as_asked(asked);
    match (named, asked.own_game()) {
        (Some(game), _) => show(audience_for(secrets::in_showing(game, asked)?, usual, asked)?),
        (None, Some(own)) if own.is_private() => show_if(may_see(own, asked), Asker),
        (None, _) => show(usual),
    }
}

fn watch(whose: Option<MemberId>, asked: Situation) -> Ruling {
    // "My board" is under a message that is not the board, and gives a private copy.
    let is_copy = asked.via.is_tap() && asked.via.stamp().is_none();
    let is_own = whose.is_none_or(|whose| whose == asked.member);
    require(!(is_own && arena::types_in_a_large_arena(asked)), Refusal::PrivateBoard)?;
    match asked.watched(whose)? {
        Watched::Game(game) if is_copy => show_if(may_see(game, asked), Asker),
        Watched::Game(game) if game.is_in_arena() && asked.channel.has_large_arena() => {
            show(audience_for(whose.map(Refusal::PrivateGame), Asker, asked)?)
        }
        Watched::Game(game) => show_if(may_see(game, asked), Audience::of_board(game, asked)),
        Watched::Several(_) => show(Audience::as_asked(asked)),
        Watched::Seat => show(Asker),
    }
}

fn make_a_move(asked: Situation) -> Ruling {
    let game = own_game(asked)?;
    let permit = Permit::to(Audience::of_board(game, asked));
    if game.solo().is_none() {
        return Ok(permit);
    }
    not_in_a_contest(asked.member, asked)?;
    Ok(permit.with_solver())
}

fn undo(asked: Situation) -> Ruling {
    let game = own_game(asked)?;
    require(!game.is_contest(), Refusal::NoUndoInContest)?;
    // While the opponent is asking, `undo` grants their request.
    let asking = game.duel().filter(|duel| duel.takeback.is_none()).zip(game.side_of(asked.member));
    match asking.and_then(|(duel, side)| duel.may_ask_again[side]) {
        Some(from) if asked.context.now < from => Err(Refusal::UndoWasDeclined(from).into()),
        _ => show(Audience::of_board(game, asked)),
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
    let game = change
        .settings
        .iter()
        .find_map(|setting| if let Setting::Game(game) = setting { Some(game) } else { None });
    not_the_daily(game, asked)
}
