use super::{KeyNumbers, Rows, columns::Columns};
use crate::{
    games::{Move, Study, Teaching},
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
        KeyNumbers::of(self, ending)
            .map_or_else(|| Columns::of(self).explain(ending), |keys| keys.explain(study))
    }

    fn why_left(&self, study: Study) -> Text {
        let ending = study.position.ending();
        KeyNumbers::of(self, ending)
            .map_or_else(|| Columns::of(self).why_left(ending), |keys| keys.why_left())
    }

    fn further(&self, study: Study) -> Text {
        let columns = Columns::of(self);
        let applies = self.lone_size().is_none() && !columns.is_endgame(study.position.ending());
        if applies {
            Text::lines([columns.picture(), say!(columns_nim_sum)])
        } else {
            Text::Nothing
        }
    }

    /// In a misère ending, a move can win without leaving what the explanation says to leave.
    fn by_rule_of_thumb(&self, study: Study) -> Vec<Move> {
        let columns = Columns::of(self);
        if self.lone_size().is_none() && columns.is_endgame(study.position.ending()) {
            columns.cuts_to_singles()
        } else {
            Vec::new()
        }
    }
}
