//! Key totals, which always hold with endless cards, and otherwise only while the cards last.

use super::{
    Cards, Supply,
    board::{a_card, cards_of, face},
    no_repeat::NoRepeatTable,
};
use crate::{
    games::{Ending, Move, Study, Teaching, rows::KeyNumbers},
    words::{Text, say},
};

/// Long enough for any game of Thirty-one.
const LONGEST_LINE: usize = 16;

/// How play goes on from a lost position, if the loser keeps to the key totals while that is possible.
struct Line {
    cards: Vec<u16>,
    /// The card that the loser then needs and lacks, and after how many moves.
    lacks: Option<(u16, usize)>,
    /// The totals at which it starts and ends.
    totals: [u16; 2],
    /// The cards that would fit at its end, and are gone.
    missed_at_end: Vec<u16>,
}

impl Cards {
    fn keys(&self, ending: Ending) -> KeyNumbers {
        KeyNumbers::of(&self.as_row(), ending).expect("a deck is a single row")
    }

    /// The cards that would reach a key total now, whether or not any are left.
    fn routes(&self, ending: Ending) -> Vec<u16> {
        let keys = self.keys(ending);
        self.values()
            .iter()
            .filter(|card| self.room().checked_sub(*card).is_some_and(|room| keys.is_key(room)))
            .collect()
    }

    /// How many cards are left, if they all fit, so that the game takes every one.
    fn all_that_fit(&self) -> Option<u16> {
        let left = |card| self.left(card).map(u32::from);
        let sum: Option<u32> =
            self.values().iter().map(|card| Some(left(card)? * u32::from(card))).sum();
        if sum? <= self.room().into() {
            Some(self.values().iter().filter_map(|card| self.left(card)).sum())
        } else {
            None
        }
    }

    fn without_repeats(&self, study: Study) -> NoRepeatTable {
        NoRepeatTable::solve(self, study.position.ending())
    }

    fn with_endless_cards(&self, study: Study) -> Text {
        let keys = self.keys(study.position.ending());
        let total = self.total();
        let verdict = if keys.is_on_key() {
            say!(totals_is_on_one, total)
        } else {
            say!(totals_can_reach_one, total)
        };
        let rule = say!(totals_win, keys = keys.list(study, |room| self.target() - room));
        Text::spaced([rule, keys.why_so_far_apart().into(), verdict])
    }

    fn in_deck(&self, study: Study) -> Text {
        let position = study.position;
        let strategy = study.strategy;
        let routes = self.routes(position.ending());
        let can_win = strategy.wins(position);
        let wins = |card: u16| strategy.is_win(position, Move::new(None, card));
        let route = routes
            .iter()
            .copied()
            .rev()
            .max_by_key(|card| (wins(*card), self.left(*card) > Some(0)));
        let finding = match route.map(|card| (card, self.total() + card, self.left(card))) {
            Some((card, total, left)) if wins(card) => say!(totals_hold, total, left),
            Some((card, total, Some(0))) => say!(totals_card_gone, cards = cards_of(card), total),
            Some((card, total, _)) => {
                let refuted = position.after(Move::new(None, card)).ok().and_then(|next| {
                    let reply = strategy.best_win(&next)?;
                    Some((
                        reply.amount(),
                        Line::from(Study { position: &next.after(reply).ok()?, ..study }),
                    ))
                });
                let reason = refuted.map(|(reply, line)| line.shortage(&[card, reply]));
                Text::spaced([say!(totals_mislead, card = a_card(card), total), reason.into()])
            }
            None if can_win => say!(totals_on_one_that_fails),
            None => say!(totals_on_one_that_holds),
        };
        let runs_short = |play| {
            let left = position.after(play);
            left.is_ok_and(|left| Line::from(Study { position: &left, ..study }).lacks.is_some())
        };
        let advice = (!routes.iter().any(|card| wins(*card))
            && study.recommended().is_some_and(runs_short))
        .then(|| say!(totals_look_for_shortage));
        let keys = self.keys(position.ending()).list(study, |room| self.target() - room);
        Text::lines([
            Text::spaced([say!(totals_if_endless, keys), finding, advice.into()]),
            say!(cards_stock, stock = self.stock()),
        ])
    }
}

impl Line {
    fn from(Study { strategy, position }: Study) -> Self {
        let start = position.of::<Cards>().total();
        let mut line =
            Self { cards: Vec::new(), lacks: None, totals: [start; 2], missed_at_end: Vec::new() };
        let mut position = position.clone();
        while line.cards.len() <= LONGEST_LINE || line.lacks.is_none() {
            let cards: &Cards = position.of();
            let routes = if line.cards.len().is_multiple_of(2) {
                cards.routes(position.ending())
            } else {
                Vec::new()
            };
            let planned = routes.iter().find(|card| cards.left(**card) > Some(0));
            if let (None, None, Some(card)) = (line.lacks, planned, routes.first()) {
                line.lacks = Some((*card, line.cards.len()));
            }
            let chosen = planned
                .map(|card| Move::new(None, *card))
                .or_else(|| strategy.best_move(&position));
            let Some(played) = chosen.and_then(|chosen| position.play(chosen).ok()) else { break };
            line.cards.push(played.amount());
        }
        let end: &Cards = position.of();
        line.totals[1] = end.total();
        line.missed_at_end = end.values().iter().filter(|card| *card <= end.room()).collect();
        line
    }

    /// Names the card that runs out, and the moves that use it up, of which `lead` come first.
    fn shortage(&self, lead: &[u16]) -> Text {
        let Some((card, after)) = self.lacks else {
            if self.missed_at_end.is_empty() {
                return Text::Nothing;
            }
            let cards = Text::all_of(self.missed_at_end.iter().copied().map(cards_of));
            return say!(totals_cards_run_out, cards, total = self.totals[1]);
        };
        let cards = cards_of(card);
        let moves = [lead, &self.cards[..after]].concat();
        let from = self.totals[0] - lead.iter().sum::<u16>();
        let of_side =
            |first| Text::joined(", ", moves.iter().copied().skip(first).step_by(2).map(face));
        match moves.len() {
            0 => say!(totals_gone_already, cards),
            1..=LONGEST_LINE => {
                let total = from + moves.iter().sum::<u16>();
                say!(
                    totals_run_out_after,
                    cards,
                    from,
                    theirs = of_side(0),
                    answers = of_side(1),
                    total
                )
            }
            _ => say!(totals_run_out_later, cards),
        }
    }
}

impl Teaching for Cards {
    fn nudge(&self, _: Study) -> Text {
        match self.supply() {
            Supply::Endless => say!(keys_nudge),
            Supply::Copies(_) if self.all_that_fit().is_some() => say!(totals_nudge_add_up),
            Supply::Copies(_) => say!(totals_nudge),
            Supply::NoRepeat { .. } => say!(no_repeat_nudge),
        }
    }

    fn explain(&self, study: Study) -> Text {
        match self.supply() {
            Supply::Endless => self.with_endless_cards(study),
            Supply::Copies(_) if let Some(count) = self.all_that_fit() => {
                say!(totals_all_fit, count, is_odd = count % 2 == 1)
            }
            Supply::Copies(_) => self.in_deck(study),
            Supply::NoRepeat { .. } => self.without_repeats(study).explain(self),
        }
    }

    fn why_left(&self, study: Study) -> Text {
        let total = self.total();
        match self.supply() {
            Supply::Endless => return say!(totals_stops_on_key, total),
            Supply::NoRepeat { .. } => return self.without_repeats(study).why_left(self),
            Supply::Copies(_) if let Some(count) = self.all_that_fit() => {
                return say!(totals_leaves_all_to_take, count, misere = study.position.is_misere());
            }
            Supply::Copies(_) => {}
        }
        let line = Line::from(study);
        if !self.keys(study.position.ending()).is_on_key() {
            return Text::spaced([say!(totals_stops_off_key, total), line.shortage(&[])]);
        }
        let cards = Some(line.cards).filter(|cards| cards.len() <= LONGEST_LINE);
        let line = cards
            .map(|cards| say!(totals_could_go, line = Text::spaced(cards.into_iter().map(face))));
        Text::spaced([say!(totals_stops_on_key_that_holds, total), line.into()])
    }

    fn by_rule_of_thumb(&self, study: Study) -> Vec<Move> {
        let routes = match self.supply() {
            Supply::NoRepeat { .. } => self.without_repeats(study).routes(self),
            Supply::Endless | Supply::Copies(_) => self.routes(study.position.ending()),
        };
        let routes = routes.into_iter();
        routes
            .filter(|card| self.left(*card) != Some(0))
            .map(|card| Move::new(None, card))
            .collect()
    }

    /// The first puzzles reward the key totals, and the later ones punish them.
    fn suits_puzzle(&self, study: Study, grade: u8) -> bool {
        let mut routes = self.by_rule_of_thumb(study).into_iter();
        self.copies().is_none()
            || routes.any(|card| study.strategy.is_win(study.position, card) == (grade <= 3))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::samples::{PlainSearch, record};

    #[test]
    fn in_thirty_one_a_win_off_the_key_totals_always_names_a_card_that_runs_out() {
        let start = record("31").position().clone();
        let strategy = start.table().solve(Ending::Normal);
        let mut search = PlainSearch::default();
        let mut named = 0;
        for position in crate::games::samples::reachable(&start) {
            let cards: &Cards = position.of();
            if search.wins(&position) || position.is_over() || cards.room().is_multiple_of(7) {
                continue;
            }
            let line = Line::from(Study { strategy: &strategy, position: &position });
            let (card, after) = line.lacks.unwrap();
            let then = line.cards[..after]
                .iter()
                .fold(position.clone(), |now, card| now.after(Move::new(None, *card)).unwrap());
            let then: &Cards = then.of();
            assert_eq!((then.left(card), then.room() % 7), (Some(0), card));
            named += 1;
        }
        assert!(named > 100);
    }
}
