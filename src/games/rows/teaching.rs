use itertools::Itertools;

use super::{KeyNumbers, Rows, columns::Columns};
use crate::{
    games::{Ending, Move, Rules, Study, Teaching},
    words::{Text, say},
};

impl Teaching for Rows {
    fn nudge(&self, study: Study) -> Text {
        match self.lone_size() {
            Some(_) => say!(keys_nudge),
            None if Columns::of(self).is_endgame(study.position.ending()) => say!(singles_nudge),
            None => say!(columns_nudge),
        }
    }

    fn explain(&self, study: Study) -> Text {
        let ending = study.position.ending();
        match KeyNumbers::of(self, ending) {
            Some(keys) => keys.explain(study),
            None if self.are_in_pairs(ending) => say!(pairs_rule, is_there = true),
            None if self.move_to_pairs(ending).is_some() => say!(pairs_rule, is_there = false),
            None => Columns::of(self).explain(ending),
        }
    }

    fn why_left(&self, study: Study) -> Text {
        let ending = study.position.ending();
        match KeyNumbers::of(self, ending) {
            Some(keys) => keys.why_left(),
            None if self.are_in_pairs(ending) => say!(pairs_left),
            None => Columns::of(self).why_left(ending),
        }
    }

    fn further(&self, study: Study) -> Text {
        let columns = Columns::of(self);
        let ending = study.position.ending();
        let applies =
            self.lone_size().is_none() && !columns.is_endgame(ending) && !self.are_in_pairs(ending);
        if applies {
            Text::lines([columns.picture(), say!(columns_nim_sum)])
        } else {
            Text::Nothing
        }
    }

    /// A move can win without doing what the explanation says to do.
    fn by_rule_of_thumb(&self, study: Study) -> Vec<Move> {
        let columns = Columns::of(self);
        let ending = study.position.ending();
        match self.move_to_pairs(ending) {
            _ if self.lone_size().is_some() => Vec::new(),
            _ if columns.is_endgame(ending) => columns.cuts_to_singles(),
            Some(pairing) => vec![pairing],
            None => columns.lowerings(),
        }
    }
}

impl Rows {
    /// The sizes that are left over once equal rows have been paired off.
    fn unpaired(&self) -> Vec<u16> {
        let counts = self.sizes().iter().copied().filter(|size| *size > 0).counts();
        counts
            .into_iter()
            .filter(|(_, count)| count % 2 == 1)
            .map(|(size, _)| size)
            .sorted()
            .collect()
    }

    /// Copying would lose a misère game.
    fn are_in_pairs(&self, ending: Ending) -> bool {
        !ending.is_misere() && self.unpaired().is_empty()
    }

    fn move_to_pairs(&self, ending: Ending) -> Option<Move> {
        let (size, wanted) = match self.unpaired()[..] {
            _ if ending.is_misere() => return None,
            [only] => (only, 0),
            [smaller, larger] => (larger, smaller),
            _ => return None,
        };
        let row = self.sizes().iter().position(|it| *it == size)? as u16 + 1;
        self.clone().play(Move::new(Some(row), size - wanted)).ok()
    }
}
