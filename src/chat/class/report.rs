//! Gathers the games that a report covers.

use crate::{
    chat::{Analysis, Refusal, refusal::Halt, response::Response},
    command::ReportTerms,
    settings::Scope,
    standing::{Report, ReportScope},
    time::DAY,
};

pub(in crate::chat) fn report(response: &mut Response, terms: &ReportTerms) -> Result<(), Halt> {
    let (context, days) = (response.asked.context, terms.days.unwrap_or(Report::USUAL_DAYS));
    let channel = match terms.scope {
        Scope::Channel(channel) => Some(channel),
        Scope::Server => None,
    };
    let scope = ReportScope { channel, days, game: terms.game.clone() };
    let results = context.facts.results(scope.clone(), context.now - DAY * days.into())?;
    if results.len() > Report::MOST_GAMES {
        return Err(Refusal::ReportTooLarge.into());
    }
    response.analyse(Analysis::Report(scope, results.to_vec()))
}
