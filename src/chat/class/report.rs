//! Says what a report covers.

use std::sync::Arc;

use super::pupils::note_manager;
use crate::{
    chat::{Analysis, refusal::Halt, response::Response},
    command::ReportTerms,
    standing::{Report, ReportRequest, ReportScope},
    time::DAY,
};

pub(in crate::chat) fn report(response: &mut Response, terms: &ReportTerms) -> Result<(), Halt> {
    let context = response.asked.context;
    let days_games_are_kept = context.settings.keep_finished_games.as_secs() / DAY.as_secs();
    let oldest =
        u16::try_from(days_games_are_kept).unwrap_or(u16::MAX).max(Report::DAYS_TASKS_ARE_KEPT);
    let scope = ReportScope {
        class: if terms.is_of_server { None } else { Some(response.asked.channel.place.home()) },
        days: terms.days.unwrap_or(Report::USUAL_DAYS).min(oldest),
        until: context.now,
        game: terms.game.clone(),
    };
    let settings = context.server.clone();
    let defaults = Arc::clone(&context.settings.house);
    note_manager(response);
    let request = ReportRequest { scope, days_games_are_kept, settings, defaults };
    response.analyse(Analysis::Report(request.into()))
}
