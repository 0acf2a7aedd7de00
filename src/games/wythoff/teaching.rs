use itertools::Itertools;

use super::{Wythoff, theory::key_pair};
use crate::{
    games::{Ending, Position, Study, Teaching},
    words::{Text, say},
};

const PAIRS_SHOWN: u16 = 6;

fn written([smaller, larger]: [u16; 2]) -> Text {
    format!("{smaller}-{larger}").into()
}

impl Wythoff {
    fn in_order(&self) -> [u16; 2] {
        [self.smaller(), self.smaller() + self.gap()]
    }

    /// The first few key pairs, and the one that the best move leaves. `None` is a stretch left out.
    fn pairs_shown(&self, Study { strategy, position }: Study) -> Vec<Option<[u16; 2]>> {
        let left = strategy.best_win(position).and_then(|best| position.after(best).ok());
        let aim = left.as_ref().map_or(self, Position::of).gap();
        let pair =
            |gap| (gap < PAIRS_SHOWN || gap == aim).then(|| key_pair(gap, position.ending()));
        (0..=aim.max(PAIRS_SHOWN - 1)).map(pair).dedup().collect()
    }
}

impl Teaching for Wythoff {
    fn nudge(&self, _: Study) -> Text {
        say!(wythoff_nudge)
    }

    fn explain(&self, study: Study) -> Text {
        let pairs =
            self.pairs_shown(study).into_iter().map(|pair| pair.map_or("…".into(), written));
        let pair = written(self.in_order());
        Text::spaced([
            say!(wythoff_pairs_win, pairs = Text::joined(", ", pairs).bold()),
            say!(wythoff_pattern, misere = study.position.is_misere()),
            match study.strategy.wins(study.position) {
                true => say!(wythoff_can_reach_one, pair),
                false => say!(wythoff_is_on_one, pair),
            },
        ])
    }

    fn why_left(&self, study: Study) -> Text {
        match (self.in_order(), study.position.ending()) {
            ([0, 1], Ending::Misere) => say!(why_only_last_move),
            (pair, _) => say!(wythoff_leaves, pair = written(pair)),
        }
    }

    fn further(&self, _: Study) -> Text {
        (self.gap() > 1)
            .then(|| say!(wythoff_golden_ratio, gap = self.gap(), smaller = self.smaller()))
            .into()
    }

    #[cfg(test)]
    fn as_explained(&self, study: Study, left: &Position) -> Option<bool> {
        let left: &Self = left.of();
        let mut shown = self.pairs_shown(study).into_iter().flatten();
        shown
            .find(|[smaller, larger]| larger - smaller == left.gap())
            .map(|pair| pair == left.in_order())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_pair_starts_with_the_smallest_number_not_yet_used() {
        for (ending, first_gap) in [(Ending::Normal, 0), (Ending::Misere, 2)] {
            let mut used = (0..first_gap).flat_map(|gap| key_pair(gap, ending)).collect_vec();
            for gap in first_gap..400 {
                let unused = (0..).find(|size| !used.contains(size)).unwrap();
                assert_eq!(key_pair(gap, ending), [unused, unused + gap]);
                used.extend([unused, unused + gap]);
            }
        }
    }
}
