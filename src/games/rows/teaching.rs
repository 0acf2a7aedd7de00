use super::{KeyNumbers, Rows, columns::Columns};
use crate::{
    games::{Study, Teaching},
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
        applies.then(|| Text::lines([columns.picture(), say!(columns_nim_sum)])).into()
    }

    #[cfg(test)]
    fn as_explained(&self, study: Study, left: &crate::games::Position) -> Option<bool> {
        match KeyNumbers::of(self, study.position.ending()) {
            Some(keys) => {
                let row = self.playable().next()?;
                Some(keys.is_key(left.of::<Self>().sizes()[row]))
            }
            None => Columns::as_explained(&self.explain(study), &Columns::of(left.of())),
        }
    }
}
