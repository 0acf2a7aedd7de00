use super::{Chomp, plans::Plan};
use crate::{
    games::{Move, Position, Study, Teaching},
    words::{Text, say},
};

/// The plan that a position keeps to, or that one bite leads to.
fn plan_in_reach(position: &Position) -> Option<Plan> {
    Plan::of(position).or_else(|| position.successors().find_map(|(_, next)| Plan::of(&next)))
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
        let Some(plan) = plan_in_reach(position) else {
            let is_proved = self.is_rectangle() && !position.is_misere();
            return Text::spaced([
                if is_proved { say!(chomp_stolen_move) } else { Text::Nothing },
                study.explain_by_search(),
            ]);
        };
        let verdict =
            if plan.fits(position) { say!(chomp_is_so_already) } else { say!(chomp_one_bite_away) };
        Text::spaced([
            say!(chomp_plan_wins, shape = plan.shape()),
            plan.how_it_goes_on(study.position),
            verdict,
        ])
    }

    fn why_left(&self, study: Study) -> Text {
        match Plan::of(study.position) {
            Some(plan) => Text::spaced([
                say!(chomp_leaves, shape = plan.shape()),
                plan.how_it_goes_on(study.position),
            ]),
            None => study.why_left_by_search(),
        }
    }

    fn by_rule_of_thumb(&self, study: Study) -> Vec<Move> {
        let Some(plan) = plan_in_reach(study.position) else { return Vec::new() };
        let bites = study.position.successors();
        bites.filter(|(_, next)| plan.fits(next)).map(|(bite, _)| bite).collect()
    }

    /// The first puzzles reward the plans, and the later ones need a look further ahead.
    fn suits_puzzle(&self, study: Study, grade: u8) -> bool {
        self.squares() > 5 && plan_in_reach(study.position).is_some() == (grade <= 7)
    }
}
