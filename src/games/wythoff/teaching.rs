use itertools::Itertools;

use super::{Wythoff, theory::key_pair};
use crate::{
    games::{Position, Study, Teaching},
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
    fn pairs_shown(&self, study: Study) -> Vec<Option<[u16; 2]>> {
        let position = study.position;
        let left = study.recommended().and_then(|best| position.after(best).ok());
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
            if study.strategy.wins(study.position) {
                say!(wythoff_can_reach_one, pair)
            } else {
                say!(wythoff_is_on_one, pair)
            },
        ])
    }

    fn why_left(&self, _: Study) -> Text {
        say!(wythoff_leaves, pair = written(self.in_order()))
    }

    fn further(&self, _: Study) -> Text {
        if self.gap() > 1 {
            say!(wythoff_golden_ratio, gap = self.gap(), smaller = self.smaller())
        } else {
            Text::Nothing
        }
    }
}
