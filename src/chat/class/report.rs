//! Says which games a report covers.

use crate::{
    chat::{Analysis, refusal::Halt, response::Response},
    command::ReportTerms,
    settings::Scope,
    standing::{Report, ReportScope},
    time::DAY,
};

pub(in crate::chat) fn report(response: &mut Response, terms: &ReportTerms) -> Result<(), Halt> {
    let context = response.asked.context;
    let days = terms.days.unwrap_or(Report::USUAL_DAYS);
    let channel = match terms.scope {
        Scope::Channel(channel) => Some(channel),
        Scope::Server => None,
    };
    let scope = ReportScope { channel, days, game: terms.game.clone() };
    response.analyse(Analysis::Report { scope, since: context.now - DAY * days.into() })
}
