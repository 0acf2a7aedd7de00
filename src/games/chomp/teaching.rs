use super::{Chomp, plans::Plan};
use crate::{
    games::{Move, Position, Study, Teaching},
    words::{Text, say},
};

fn plan_of(position: &Position) -> Option<Plan> {
    Plan::of(position.of()).filter(|_| !position.is_misere())
}

/// The plan that a position keeps to, or that one bite leads to.
fn plan_in_reach(position: &Position) -> Option<Plan> {
    plan_of(position).or_else(|| position.successors().find_map(|(_, next)| plan_of(&next)))
}

impl Chomp {
    fn is_rectangle(&self) -> bool {
        self.height(1) == self.height(self.lengths[0])
    }
}

impl Teaching for Chomp {
    fn nudge(&self, study: Study) -> Text {
        if plan_in_reach(study.position).is_some() {
            say!(chomp_nudge_plan)
        } else {
            say!(chomp_nudge)
        }
    }

    fn explain(&self, study: Study) -> Text {
        let position = study.position;
        if !position.is_misere() && position.successors().any(|(_, next)| next.is_over()) {
            return say!(chomp_one_line);
        }
        let Some(plan) = plan_in_reach(position) else {
            let is_proved = self.is_rectangle() && !position.is_misere();
            return Text::spaced([
                is_proved.then(|| say!(chomp_stolen_move)).into(),
                study.explain_by_search(),
            ]);
        };
        let verdict =
            if plan.fits(self) { say!(chomp_is_so_already) } else { say!(chomp_one_bite_away) };
        Text::spaced([say!(chomp_plan_wins, shape = plan.shape()), plan.how_it_goes_on(), verdict])
    }

    fn why_left(&self, study: Study) -> Text {
        match plan_of(study.position) {
            Some(plan) => {
                Text::spaced([say!(chomp_leaves, shape = plan.shape()), plan.how_it_goes_on()])
            }
            None => study.why_left_by_search(),
        }
    }

    fn by_rule_of_thumb(&self, study: Study) -> Vec<Move> {
        study
            .position
            .successors()
            .filter(|(_, next)| plan_of(next).is_some())
            .map(|(bite, _)| bite)
            .collect()
    }

    /// The first puzzles reward the plans, and the later ones need a look further ahead.
    fn suits_puzzle(&self, study: Study, grade: u8) -> bool {
        self.squares() > 5 && plan_in_reach(study.position).is_some() == (grade <= 7)
    }

    #[cfg(test)]
    fn as_explained(&self, study: Study, left: &Position) -> Option<bool> {
        plan_in_reach(study.position)?.fits(left.of()).then_some(true)
    }
}
