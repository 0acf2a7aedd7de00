//! Takes a request through the policy to its handler.

use rand::Rng;

use super::{
    Answer, Channel, Context, Event, Need, Refusal, Request, Step, admin, analysis, arena, class,
    draft::Draft, duel, home, looking, playing, policy, refusal::Halt, response::Response,
    situation::Situation, solo,
};
use crate::command::{Command, ReviewPage};

/// Carries out one member's request. A refused one changes nothing but the events seen.
pub(crate) fn answer(
    channel: &Channel,
    request: &Request,
    context: &Context,
    dice: &mut impl Rng,
) -> Result<(Step, Answer), Need> {
    let asked = Situation::new(channel, request, context);
    let (mut draft, mut answer) = match respond(asked, dice) {
        Ok(response) => response,
        Err(Halt::Needs(need)) => return Err(need),
        Err(Halt::Refused(mut refusal)) => {
            if let Refusal::GameOver(_) = refusal {
                refusal = class::way_back(asked)?.unwrap_or(refusal);
            }
            (Draft::new(channel, context), policy::turn_down(refusal, asked))
        }
    };
    if policy::goes_unanswered(&answer, asked) {
        // The opponent still has to hear of it.
        for event in answer.events.drain(..) {
            if let Event::Board(..) | Event::Ended { .. } = event {
                draft.announce(event);
            }
        }
        arena::note_typist(&mut draft, request.member);
    }
    if let Some(post) = class::outdated_post(asked)? {
        draft.update(post);
    }
    arena::follow_changes(&mut draft);
    let mut step = draft.close();
    step.channel.seen.insert(request.event);
    Ok((step, answer))
}

fn respond<'a>(asked: Situation<'a>, dice: &'a mut impl Rng) -> Result<(Draft<'a>, Answer), Halt> {
    let command = asked.command();
    let mut response = Response::new(asked, policy::admit(&command, asked)?, dice);
    handle(&command, &mut response)?;
    // Whatever has ended a game or an offer may have freed two entrants.
    if !asked.request.only_looks() {
        arena::pair(&mut response.draft)?;
    }
    class::note_manager_who_takes_part(&mut response);
    response.close()
}

fn handle(command: &Command, response: &mut Response) -> Result<(), Halt> {
    match command {
        Command::Welcome | Command::NotUnderstood => home::welcome(response),
        Command::MyGames => home::my_games(response),
        Command::PickFriend(game) => {
            response.reply(Event::PickFriend(response.asked.game_named(game.as_ref()).clone()))
        }
        Command::Help(topic) => response.reply(Event::Help(*topic)),
        Command::HelpOn(topic) => response.reply(Event::HelpOn(*topic)),
        Command::Choose(game) => response.reply(Event::Choose(game.clone())),
        Command::Unclear(error) => Err(Refusal::Unclear(error.clone()).into()),

        Command::Board(whose) => looking::board(response, *whose),
        Command::Record(whose) => looking::record(response, *whose),
        Command::Rules(game) => looking::rules(response, game.as_ref()),
        Command::Games { page } => looking::games(response, *page),
        Command::Stats(whose) => looking::stats(response, *whose),
        Command::Leaderboard(board) => looking::leaderboard(response, *board),

        Command::Take(attempt, otherwise) => playing::take(response, attempt, otherwise.as_deref()),
        Command::Answer(answer) => solo::answer_question(response, *answer),
        Command::Tentative(meant) | Command::Unsure(meant) => {
            Err(response.asked.unsure_of(meant).into())
        }
        Command::Skip => solo::skip_lesson(response),
        Command::Narrow(span) => playing::narrow(response, *span),
        Command::Hint => playing::hint(response),
        Command::Why => playing::why(response),
        Command::Undo => playing::undo(response),
        Command::AskToResign => playing::ask_to_resign(response),
        Command::Resign => playing::resign(response),
        Command::Rematch(against) => playing::rematch(response, *against),

        Command::Play(play) => solo::play(response, play),
        Command::ChangeLevel(shift) => solo::change_level(response, *shift),
        Command::Learn { course: None, .. } => solo::courses(response),
        Command::Learn { course: Some(course), step } => solo::learn(response, course, *step),
        Command::Puzzle(family) => solo::puzzle(response, *family),
        Command::Rush(family) => solo::rush(response, *family),
        Command::Daily => solo::daily(response),
        Command::Share => solo::share_daily(response),

        Command::Challenge(challenge) => duel::challenge(response, challenge),
        Command::Referee(one, challenge) => duel::set_up(response, *one, challenge),
        Command::Accept(from) => duel::accept(response, *from),
        Command::Decline(from) => duel::decline(response, *from),
        Command::Cancel => duel::cancel(response),

        Command::OpenArena(terms) => arena::open(response, terms),
        Command::StartArena => arena::start(response),
        Command::EndArena => arena::end(response),
        Command::ArenaResult { from } => arena::recall(response, *from),
        Command::Kick(member) => arena::kick(response, *member),
        Command::Join => arena::join(response),
        Command::Leave => arena::leave(response),

        Command::Solve(game) => analysis::solve(response, game.as_ref()),
        Command::Count(game) => analysis::count(response, game.as_ref()),
        Command::Keys { game, at } => analysis::keys(response, game.as_ref(), at.clone()),
        Command::List { game, best } => analysis::list(response, game.as_ref(), *best),
        Command::ReviewRecord(game) => {
            analysis::review_record(response, game, ReviewPage::default())
        }
        Command::TurnReview(Some(game), page) => analysis::review_record(response, game, *page),
        Command::TurnReview(None, page) => analysis::review(response, None, *page),
        Command::Review(whose) => analysis::review(response, *whose, ReviewPage::default()),
        Command::Retry(number) => analysis::retry(response, *number),

        Command::Assign(terms) => class::assign(response, terms),
        Command::TryAssignment => class::try_assignment(response),
        Command::Progress => class::progress(response),
        Command::Tasks { from } => class::tasks(response, *from),
        Command::AskToWithdraw => class::ask_to_withdraw(response),
        Command::Withdraw => class::withdraw(response),
        Command::Class(change) => class::show_or_change(response, *change),
        Command::Ask { game, at } => class::ask(response, game.as_ref(), *at),
        Command::Vote(vote) => class::vote(response, *vote),
        Command::Reveal => class::reveal(response),
        Command::PlayOut(vote) => class::play_out(response, *vote),
        Command::Report(terms) => class::report(response, terms),

        Command::Settings(change) => admin::settings(response, change),
        Command::End(whose) => admin::end(response, *whose),
        Command::AskToResetRatings(whose) => response.reply(Event::ConfirmResetRatings(*whose)),
        Command::ResetRatings(whose) => admin::reset_ratings(response, *whose),
        Command::AskToForget => response.reply(Event::ConfirmForget(response.asked.member)),
        Command::Forget(_) => admin::forget(response),
    }
}
