use itertools::Itertools;

use super::Fibonacci;
use crate::{
    games::{Ending, Move, Study, Teaching},
    words::{Text, say},
};

impl Fibonacci {
    /// `20 = 13 + 5 + 2`, and the smallest part. `None` where only the last match of a misère game is left.
    fn sum(&self, ending: Ending) -> Option<(Text, u16)> {
        let parts = self.split(ending);
        let whole = (parts.len() > 1).then(|| format!("{} = ", self.at_stake(ending)));
        Some((
            format!("{}{}", whole.unwrap_or_default(), parts.iter().join(" + ")).into(),
            *parts.last()?,
        ))
    }
}

impl Teaching for Fibonacci {
    fn nudge(&self, _: Study) -> Text {
        say!(fibonacci_nudge)
    }

    fn explain(&self, study: Study) -> Text {
        let misere = study.position.is_misere();
        let most = self.most;
        let Some((sum, part)) = self.sum(study.position.ending()) else { return Text::Nothing };
        Text::spaced([
            say!(fibonacci_split, misere, sum),
            say!(fibonacci_smallest_wins),
            if part <= most {
                say!(fibonacci_within_reach, most)
            } else {
                say!(fibonacci_out_of_reach, most, part)
            },
        ])
    }

    fn why_left(&self, study: Study) -> Text {
        let misere = study.position.is_misere();
        let most = self.most;
        let sum = self.sum(study.position.ending());
        sum.map(|(sum, part)| say!(fibonacci_leaves, misere, sum, part, most)).into()
    }

    fn by_rule_of_thumb(&self, study: Study) -> Vec<Move> {
        let smallest = self.split(study.position.ending()).pop();
        Vec::from_iter(smallest.filter(|part| *part <= self.most).map(|part| Move::new(None, part)))
    }
}
