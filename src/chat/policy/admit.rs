//! The rule book: a row for each act.

use super::{
    Audience::{self, Asker, Channel},
    Permit,
    act::{Act, works_where_disabled},
    conditions::{
        in_a_server, is_free, manages, may_accept, may_see, not_in_a_contest, not_in_a_duel,
        not_in_a_rush, require, runs_the_arena,
    },
    secrets::{self, Secret},
};
use crate::{
    chat::{
        Manages, Refusal,
        refusal::Halt,
        situation::Situation,
        subject::{Pending, Rematch, Watched},
    },
    command::{Challenge, Command, Play},
    ids::MemberId,
    referee::Game,
    rules::{GameChoice, Record},
    settings::Clock,
};

type Verdict = Result<Permit, Halt>;

/// Refuses a command, or says who may see its answer and whether it may use the solver.
pub(in crate::chat) fn admit(command: &Command, asked: Situation) -> Verdict {
    require(asked.context.house.enabled || works_where_disabled(command), Refusal::NotHere)?;
    Ok(judge(Act::of(command), asked)?.by_way_of(asked.via))
}

#[deny(clippy::wildcard_enum_match_arm)]
fn judge(act: Act, asked: Situation) -> Verdict {
    let as_asked = Audience::as_asked(asked);
    match act {
        Act::Browse => show(as_asked),
        Act::Consult => show(Asker),
        Act::Compare => show_if(in_a_server(asked), as_asked),
        Act::Watch(whose) => watch(whose, asked),
        Act::Recall(whose) => {
            let game = asked.recorded(whose)?;
            show_if(may_see(&game, asked), if game.is_private() { Asker } else { as_asked })
        }
        Act::Share | Act::Decline => show(Channel),

        Act::Move => make_a_move(asked),
        Act::Handle => show(Audience::of_board(own_game(asked)?, asked)),
        Act::Hesitate => show_if(own_game(asked).map(drop), Asker),
        Act::Undo => undo(asked),
        Act::GetHelp => get_help(asked),

        Act::Solve(game) => {
            let is_on = asked.context.house.solving || asked.request.manages > Manages::Nothing;
            require(is_on, Refusal::SolvingOff)?;
            analyse(fixed(asked.game_named(game)), as_asked, asked)
        }
        Act::ReviewRecord(game) => analyse(fixed(game), as_asked, asked),
        Act::Review(whose) => review(whose, asked),

        Act::Play(play) => play_the_bot(play, asked),
        Act::Practise => start_solo(true, asked),
        Act::Daily => daily(asked),
        Act::Retry => {
            let game = &asked.replayed()?.game;
            may_see(game, asked)?;
            start_solo(game.is_private(), asked)
        }
        Act::Rematch => match asked.rematch()? {
            Rematch::Accept(offer) => show_if(may_accept(offer, asked), Channel),
            Rematch::Offer { .. } => show_if(is_free(asked.member, asked), Channel),
            Rematch::AgainstTheBot(finished) => start_solo(finished.game.is_private(), asked),
        },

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

        Act::OpenArena if asked.channel.arena.is_some() => show(as_asked),
        Act::OpenArena => show_if(in_a_server(asked), Channel),
        Act::RunArena => show_if(in_a_server(asked).and(runs_the_arena(asked)), Channel),
        Act::JoinArena => show_if(may_join(asked), Asker),
        Act::LeaveArena => show_if(in_a_server(asked), Asker),

        Act::Assign => show_if(manages(false, asked).and(in_a_server(asked)), Channel),
        Act::Configure { is_server_wide } => {
            show_if(manages(is_server_wide, asked).and(in_a_server(asked)), Asker)
        }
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

fn show(audience: Audience) -> Verdict {
    Ok(Permit::to(audience))
}

fn show_if(condition: Result<(), impl Into<Halt>>, audience: Audience) -> Verdict {
    condition.map(|()| Permit::to(audience)).map_err(Into::into)
}

/// A secret is told in private where others are present, and so never to typed text.
fn keeping(secret: Secret, otherwise: Audience, asked: Situation) -> Result<Audience, Refusal> {
    match secret.filter(|_| asked.is_shared()) {
        Some(refusal) if asked.via.is_typed() => Err(refusal),
        Some(_) => Ok(Asker),
        None => Ok(otherwise),
    }
}

/// A fresh start is nobody's position yet.
fn fixed(game: &GameChoice) -> Option<&Record> {
    if let GameChoice::Fixed(record) = game { Some(record) } else { None }
}

fn own_game<'a>(asked: Situation<'a>) -> Result<&'a Game, Refusal> {
    let (game, _) = asked.seat()?;
    may_see(game, asked)?;
    Ok(game)
}

fn watch(whose: Option<MemberId>, asked: Situation) -> Verdict {
    // "My board" is under a message that is not the board, and gives a private copy.
    let is_copy = asked.via.is_tap() && asked.via.stamp().is_none();
    match asked.watched(whose)? {
        Watched::Game(game) if is_copy => show_if(may_see(game, asked), Asker),
        Watched::Game(game) => show_if(may_see(game, asked), Audience::of_board(game, asked)),
        Watched::Several(_) => show(Audience::as_asked(asked)),
        Watched::Seat => show(Asker),
    }
}

fn make_a_move(asked: Situation) -> Verdict {
    let game = own_game(asked)?;
    let permit = Permit::to(Audience::of_board(game, asked));
    if game.solo().is_none() {
        return Ok(permit);
    }
    not_in_a_contest(asked.member, asked)?;
    Ok(permit.with_solver())
}

fn undo(asked: Situation) -> Verdict {
    let game = own_game(asked)?;
    show_if(require(!game.is_contest(), Refusal::NoUndoInContest), Audience::of_board(game, asked))
}

fn get_help(asked: Situation) -> Verdict {
    let game = own_game(asked)?;
    not_in_a_contest(asked.member, asked)?;
    not_in_a_rush(asked)?;
    let are_on = asked.context.house.hints && game.duel().is_none_or(|it| it.terms.allow_hints());
    require(are_on, Refusal::HintsOff)?;
    // An opponent is entitled to know of any help.
    let usual = Audience::private_if(game.duel().is_none());
    Ok(Permit::to(keeping(secrets::in_hint(game, asked), usual, asked)?).with_solver())
}

fn analyse(record: Option<&Record>, usual: Audience, asked: Situation) -> Verdict {
    not_in_a_contest(asked.member, asked)?;
    not_in_a_rush(asked)?;
    let secret = record.map(|record| secrets::in_analysis(record, asked)).transpose()?.flatten();
    Ok(Permit::to(keeping(secret, usual, asked)?).with_solver())
}

fn review(whose: Option<MemberId>, asked: Situation) -> Verdict {
    not_in_a_contest(asked.member, asked)?;
    let game = &asked.reviewed(whose)?.game;
    may_see(game, asked)?;
    let is_bystanders_tap = asked.via.is_tap() && game.side_of(asked.member).is_none();
    let is_private = game.is_private() || is_bystanders_tap || asked.via.is_on_private();
    analyse(Some(&game.opening()), Audience::private_if(is_private), asked)
}

fn play_the_bot(play: &Play, asked: Situation) -> Verdict {
    keeping(play.private.then_some(Refusal::PrivateNeedsSlash), Channel, asked)?;
    let Some(record) = fixed(asked.game_named(play.game.as_ref())) else {
        return start_solo(play.private, asked);
    };
    if play.game.is_some()
        && let Some(refusal) = secrets::daily(record, asked)?
    {
        require(play.private || !asked.is_shared(), refusal)?;
    }
    let is_secret = keeping(secrets::in_play(record, asked), Channel, asked)? == Asker;
    start_solo(play.private || is_secret, asked)
}

fn daily(asked: Situation) -> Verdict {
    keeping(Some(Refusal::DailyIsPrivate), Channel, asked)?;
    match asked.context.facts.daily_result(asked.member, asked.context.now.day())? {
        Some(_) => show(Asker),
        None => start_solo(true, asked),
    }
}

fn start_solo(wants_privacy: bool, asked: Situation) -> Verdict {
    not_in_a_contest(asked.member, asked)?;
    is_free(asked.member, asked)?;
    Ok(Permit::to(Audience::of_new_game(wants_privacy, asked)).with_solver())
}

fn may_challenge(terms: &Challenge, asked: Situation) -> Result<(), Halt> {
    require(terms.opponent != Some(asked.member), Refusal::SelfChallenge)?;
    // A guest can post neither a warning nor a result, and has no server to keep ratings in.
    let suits_a_guest = !terms.rated && terms.clock.is_none_or(|clock| clock == Clock::OFF);
    if !(asked.request.is_guest && suits_a_guest) {
        in_a_server(asked)?;
    }
    if let Some(record) = terms.game.as_ref().and_then(fixed) {
        secrets::daily(record, asked)?.map_or(Ok(()), Err)?;
    }
    Ok(is_free(asked.member, asked)?)
}

fn may_join(asked: Situation) -> Result<(), Refusal> {
    in_a_server(asked)?;
    asked.arena()?;
    match asked.own_game().is_some_and(|game| game.is_in_arena()) {
        true => Ok(()),
        false => not_in_a_duel(asked.member, asked),
    }
}
