//! The coach speaks of a sum in values: what each part is worth, the columns, and which part to change to what.

use super::Sum;
use crate::{
    games::{ColumnsOf, Move, Part, Study, Teaching},
    words::{Text, say},
};

/// What the part that a move is in is worth, before and after it.
fn change(study: Study, play: Move) -> Option<(Part, u16, u16)> {
    let part = play.letter()?;
    let value = |position| study.strategy.values_of_parts(position).get(part.index()).copied();
    let left = study.position.after(play).ok()?;
    Some((part, value(study.position)?, value(&left)?))
}

impl Sum {
    fn worth(&self, values: &[u16]) -> Text {
        Text::all_of(
            self.lettered()
                .zip(values)
                .map(|((part, _), value)| say!(sums_is_worth, part, value = *value)),
        )
    }

    fn picture(&self, values: &[u16]) -> Text {
        let leads = self
            .lettered()
            .zip(values)
            .map(|((part, _), value)| [part.into(), format!("{value} =").into()]);
        let columns = ColumnsOf(values);
        Text::FirstThatFits(vec![columns.grid(leads), say!(columns_tally, tally = columns.tally())])
    }
}

impl Teaching for Sum {
    fn nudge(&self, _: Study) -> Text {
        say!(sums_nudge)
    }

    fn explain(&self, study: Study) -> Text {
        let values = study.strategy.values_of_parts(study.position);
        let advice = study.recommended().and_then(|play| change(study, play));
        let advice =
            advice.map(|(part, from, to)| say!(sums_change, part, from, to, is_larger = to > from));
        Text::lines([
            Text::spaced([say!(sums_values, values = self.worth(&values)), say!(columns_rule)]),
            self.picture(&values),
            Text::spaced([ColumnsOf(&values).verdict(), advice.into()]),
        ])
    }

    fn what_changes(&self, study: Study, play: Move) -> Text {
        change(study, play)
            .map(|(part, from, to)| say!(sums_changes, part, from, to, is_larger = to > from))
            .into()
    }

    fn why_left(&self, study: Study) -> Text {
        say!(sums_left, values = self.worth(&study.strategy.values_of_parts(study.position)))
    }

    fn further(&self, study: Study) -> Text {
        self.picture(&study.strategy.values_of_parts(study.position))
    }

    /// As in Nim, there is always a winning move that makes a value smaller.
    fn by_rule_of_thumb(&self, study: Study) -> Vec<Move> {
        let lowers = |play: &Move| change(study, *play).is_some_and(|(_, from, to)| to < from);
        study.strategy.winning_moves(study.position).into_iter().filter(lowers).collect()
    }
}
