//! The answer to `solve`.

use super::{
    Audience, Reader, Reply, ideas, table,
    words::{choice_title, first_few, some, taking},
};
use crate::{
    coach::{Idea, Survey},
    rules::Record,
};

const WINS_NAMED: usize = 10;

pub(super) fn show(record: &Record, survey: &Survey, reader: &Reader) -> Reply {
    let position = record.position();
    let title = choice_title(&record.clone().into(), reader.presets);
    let heading = match (record.moves(), reader.presets.of(record)) {
        ([], None) => format!("**{title}**"),
        ([], Some(_)) => format!("**{title}** · `{record}`"),
        _ => format!("**{title}** · {}", table::in_one_line(position)),
    };
    if position.is_over() {
        let fate = if position.is_misere() { "lost" } else { "won" };
        return Reply::of(
            Audience::Either,
            [heading, format!("This game is over: whoever moved last has {fate}.")],
        );
    }
    let fate = if survey.to_move_wins { "wins" } else { "loses" };
    let length =
        survey.length.map(|moves| format!(", in {} counting both sides", some(moves, "move")));
    let mut lines = vec![
        heading,
        format!("With best play, the player to move **{fate}**{}.", length.unwrap_or_default()),
    ];
    lines.extend(survey.verdicts.iter().map(|verdict| {
        let (mark, fate) = if verdict.wins { ("✓", "**wins**") } else { ("✗", "loses") };
        let length = verdict.length.map(|moves| format!(" in {moves}")).unwrap_or_default();
        let answer = verdict
            .answer
            .map(|answer| format!(" (reply: {})", taking(position, answer)))
            .unwrap_or_default();
        format!("{mark} Taking {} {fate}{length}{answer}", taking(position, verdict.play))
    }));
    if survey.verdicts.is_empty() {
        let named = first_few(survey.winning.iter().map(|win| taking(position, *win)), WINS_NAMED);
        lines.push(match survey.winning.len() {
            0 => format!("All {} moves lose.", survey.legal),
            wins => format!("Winning moves, {wins} of {}: take {named}.", survey.legal),
        });
    }
    lines.push(format!("**Why.** {}", ideas::explain(&survey.idea, survey.to_move_wins)));
    if let Some(win) = &survey.best {
        lines.push(format!("So take {}. {}", taking(position, win.play), ideas::why(win)));
        if let Idea::Columns(after) = &win.idea {
            lines.extend(ideas::grid(after));
        }
    }
    Reply::of(Audience::Either, lines)
}
