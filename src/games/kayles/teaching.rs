//! Runs that pair off are won by copying. Other tables play like Nim, except in misère.

use itertools::Itertools;

use super::{Kayles, theory::value};
use crate::{
    games::{
        Move, Position, Rules, Study, Teaching,
        rows::{Columns, Rows},
    },
    words::{Text, say},
};

/// The idea that decides a position.
#[derive(Clone, Copy, PartialEq)]
enum Idea {
    Copying,
    Values,
    SinglePins,
    Search,
}

fn pairs_off(position: &Position) -> bool {
    !position.is_misere() && position.of::<Kayles>().without_twins().is_empty()
}

impl Kayles {
    /// The lengths of the runs, once equal ones have cancelled in pairs. At most seven fit in a line.
    fn without_twins(&self) -> Vec<u16> {
        let counted = self.parts().into_iter().dedup_with_count();
        counted.filter(|(count, _)| count % 2 == 1).map(|(_, length)| length).collect()
    }

    fn longest_run(&self) -> u16 {
        self.runs().map(|run| run.length).max().unwrap_or(0)
    }

    fn idea(&self, position: &Position) -> Idea {
        match position.is_misere() {
            true if self.longest_run() == 1 => Idea::SinglePins,
            true => Idea::Search,
            false
                if pairs_off(position)
                    || position.successors().any(|(_, next)| pairs_off(&next)) =>
            {
                Idea::Copying
            }
            false => Idea::Values,
        }
    }

    fn as_nim(&self) -> Rows {
        Rows::of(&self.without_twins().into_iter().map(value).collect_vec(), None)
    }

    fn counted_as(&self) -> Text {
        let runs = self.without_twins();
        let nim = self.as_nim();
        let twins = runs.len() < self.runs().count();
        say!(
            kayles_play_like,
            twins,
            runs = Text::all_of(runs),
            values = Text::all_of(nim.sizes().iter().copied())
        )
    }
}

impl Teaching for Kayles {
    fn nudge(&self, study: Study) -> Text {
        match self.idea(study.position) {
            Idea::Copying => say!(kayles_nudge_copy),
            Idea::Values => say!(columns_nudge),
            Idea::SinglePins => say!(singles_nudge),
            Idea::Search => say!(keys_nudge),
        }
    }

    fn explain(&self, study: Study) -> Text {
        match self.idea(study.position) {
            Idea::Copying => say!(kayles_twins_win, already = pairs_off(study.position)),
            Idea::Values => {
                let values =
                    (1..=self.longest_run()).map(|length| format!("{length}→{}", value(length)));
                Text::lines([
                    say!(kayles_values, values = Text::joined(", ", values)),
                    Text::spaced([
                        self.counted_as(),
                        say!(columns_split),
                        say!(columns_rule),
                        Columns::of(&self.as_nim()).verdict(),
                    ]),
                ])
            }
            Idea::SinglePins => say!(kayles_single_pins, count = self.runs().count()),
            Idea::Search => study.explain_by_search(),
        }
    }

    fn why_left(&self, study: Study) -> Text {
        match self.idea(study.position) {
            Idea::Copying => say!(kayles_leaves_twins),
            Idea::Values => Text::spaced([say!(kayles_leaves_even), self.counted_as()]),
            Idea::SinglePins => say!(kayles_leaves_single_pins, count = self.runs().count()),
            Idea::Search => study.why_left_by_search(),
        }
    }

    fn by_rule_of_thumb(&self, study: Study) -> Vec<Move> {
        study
            .position
            .successors()
            .filter(|(_, next)| pairs_off(next))
            .map(|(throw, _)| throw)
            .collect()
    }

    /// The first puzzles are won by copying, and the last ones are not.
    fn suits_puzzle(&self, study: Study, grade: u8) -> bool {
        (self.idea(study.position) == Idea::Copying) == (grade <= 8)
    }
}
