//! A class's tasks, and how far its pupils have got with each.

use itertools::Itertools;

use super::pupils::note_manager;
use crate::chat::{Event, refusal::Halt, response::Response};

const TASKS_ON_A_PAGE: usize = 8;

pub(in crate::chat) fn progress(response: &mut Response) -> Result<(), Halt> {
    let asked = response.asked;
    let assignment = asked.assignment()?;
    if !response.is_for_a_teacher() {
        let mark = asked.context.facts.own_mark(assignment.id, asked.member)?;
        return response.reply(Event::OwnProgress(assignment.clone().into(), mark));
    }
    note_manager(response);
    response.reply(Event::Progress(asked.marks_of(assignment)?.into()))
}

/// Lists them from the newest, less the first so many.
pub(in crate::chat) fn tasks(response: &mut Response, from: usize) -> Result<(), Halt> {
    let asked = response.asked;
    let all = asked.context.facts.tasks()?.iter().filter(|task| !task.is_withdrawn).collect_vec();
    // The button may be from before some were withdrawn.
    let from = if from < all.len() { from } else { 0 };
    let page = all.iter().skip(from).take(TASKS_ON_A_PAGE);
    let page: Vec<_> = page.map(|task| asked.marks_of(task)).try_collect()?;
    let newer = if from > 0 { Some(from.saturating_sub(TASKS_ON_A_PAGE)) } else { None };
    let older = Some(from + page.len()).filter(|next| *next < all.len());
    note_manager(response);
    response.reply(Event::Tasks { page, from, newer, older })
}
