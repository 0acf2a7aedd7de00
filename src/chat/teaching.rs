//! For a teacher: setting a game, and seeing how the class has done.

use super::{Analysis, Event, Halt, Handler, Refusal, Write};
use crate::{
    command::{AssignmentTerms, ReportTerms},
    referee::{Assignment, Purpose, Side},
    settings::Scope,
    solver::Opponent,
    standing::{Report, ReportScope},
    time::DAY,
};

impl Handler<'_> {
    pub(super) fn assign(&mut self, terms: &AssignmentTerms) -> Result<(), Halt> {
        self.needs_server()?;
        let assignment = Assignment {
            id: self.draft.new_id(),
            game: self.playable(terms.game.as_ref())?,
            level: terms.level.unwrap_or(self.draft.context.house.level),
            side: terms.side,
        };
        self.draft.writes.push(Write::Assigned(assignment.clone()));
        self.reply(Event::Assigned(assignment))
    }

    pub(super) fn try_assignment(&mut self) -> Result<(), Halt> {
        let (context, stamp) =
            (self.draft.context, self.via.stamp().ok_or(Refusal::AssignmentGone)?);
        let assignment = context.facts.assignment(stamp.id)?.ok_or(Refusal::AssignmentGone)?;
        let record = assignment.game.draw(&mut self.dice);
        self.reserve_table(&record)?;
        let side = match assignment.side {
            Some(side) => side,
            None => Side::favourite(context.strategy_for(&record)?.wins(record.position())),
        };
        self.start_solo(record, side, Purpose::Casual(Opponent::new(assignment.level)), true)
    }

    pub(super) fn report(&mut self, terms: &ReportTerms) -> Result<(), Halt> {
        self.needs_server()?;
        let (context, days) = (self.draft.context, terms.days.unwrap_or(Report::USUAL_DAYS));
        let channel = match terms.scope {
            Scope::Channel(channel) => Some(channel),
            Scope::Server => None,
        };
        let scope = ReportScope { channel, days, game: terms.game.clone() };
        let results = context.facts.results(scope.clone(), context.now - DAY * days.into())?;
        if results.len() > Report::MOST_GAMES {
            return Err(Refusal::ReportTooLarge.into());
        }
        self.analysis = Some(Box::new(Analysis::Report(scope, results.to_vec())));
        Ok(())
    }
}
