//! The answer to `solve`.

use super::{Reader, Reply, names::position_title};
use crate::{
    coach::Survey,
    rules::Record,
    words::{Text, say},
};

const WINS_NAMED: usize = 10;

pub(super) fn show(record: &Record, survey: &Survey, reader: &Reader) -> Reply {
    let position = record.position();
    let table = record.position().table();
    let detail = match (record.moves(), reader.presets.of(record)) {
        ([], Some(_)) => Text::of(record).code(),
        _ => Text::Nothing,
    };
    let heading = Text::joined(" · ", [position_title(record, reader.presets).bold(), detail]);
    let heading = Text::lines([heading, super::table::aside(record, 0, reader)]);
    if position.is_over() {
        return Reply::of([heading, say!(solve_over, misere = position.is_misere())]);
    }
    let wins = survey.to_move_wins;
    let mut lines = vec![
        heading,
        survey
            .length
            .map_or(say!(solve_verdict, wins), |moves| say!(solve_verdict_in, wins, moves)),
    ];
    let verdicts = survey.verdicts.iter().map(|verdict| {
        let wins = verdict.wins;
        let taken = table.taken_by(verdict.play);
        let fate = match verdict.length {
            Some(moves) => say!(solve_move_in, wins, taken, moves),
            None => say!(solve_move, wins, taken),
        };
        let reply = verdict.answer.zip(position.after(verdict.play).ok());
        Text::spaced([
            fate,
            reply
                .map(|(answer, next)| say!(solve_reply, taken = next.table().taken_by(answer)))
                .into(),
        ])
    });
    lines.push(Text::lines(verdicts).small());
    if survey.verdicts.is_empty() {
        let named =
            Text::first_few(survey.winning.iter().map(|win| table.taken_by(*win)), WINS_NAMED);
        lines.push(say!(
            solve_winning_moves,
            winning = survey.winning.len(),
            legal = survey.legal,
            named
        ));
    }
    lines.push(say!(solve_why, idea = &survey.idea));
    lines.extend(
        survey
            .best
            .as_ref()
            .map(|win| Text::spaced([say!(solve_so, taken = &win.taken), win.why.clone()])),
    );
    lines.push(survey.further.clone());
    Reply::of(lines)
}
