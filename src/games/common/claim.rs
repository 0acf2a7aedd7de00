//! A sentence that the coach has said of a position, for a test to hold against plain search.
//!
//! Each sentence has a predicate, here or in its family's `claims.rs`. One without fails the test.

use std::{cell::RefCell, collections::HashMap};

use itertools::Itertools;

use super::{
    Ending, Move, Position,
    samples::{PlainSearch, reachable},
};
use crate::{
    games::Table,
    words::{Language, Renderer, Text},
};

const LATER_POSITIONS: usize = 200;

pub(crate) struct CoachClaim<'a> {
    pub id: &'static str,
    pub arguments: &'a [(&'static str, Text)],
    pub position: &'a Position,
    /// What the move that the coach goes on to recommend leaves.
    pub aim: Option<&'a Position>,
    pub search: &'a RefCell<PlainSearch>,
}

impl CoachClaim<'_> {
    /// `None` for a sentence that has no predicate.
    pub fn holds(&self) -> Option<bool> {
        let holds = self.position.table().family().kind().holds;
        let names_its_ending = (self.argument("misere"))
            .is_none_or(|misere| *misere == self.position.is_misere().into());
        Some(holds(self).or_else(|| self.holds_in_any_family())? && names_its_ending)
    }

    fn holds_in_any_family(&self) -> Option<bool> {
        let position = self.position;
        let misere = self.position.is_misere();
        let (wins, length) = self.search.borrow_mut().verdict(position);
        let settles = |moves: u32| {
            self.aim.is_some_and(|aim| self.search.borrow_mut().verdict(aim) == (false, moves))
        };
        Some(match self.id {
            // These are advice, and state nothing.
            "keys-nudge" | "columns-nudge" | "singles-nudge" | "columns-split" => true,
            "nudge-near-the-end" => wins && length <= 2,
            "idea-win-at-once" => !misere && settles(0),
            "idea-leave-the-last-move" => misere && settles(1),
            "idea-only-the-last-move" | "why-only-last-move" => {
                misere && (wins, length) == (false, 1)
            }
            "why-last-move" => (wins, length) == (false, 0),
            "search-no-rule" => length > 2,
            "search-refuted" => self.each_pair_is_a_refutation(),
            "search-left" => !wins && self.each_pair_is_a_refutation(),
            "keys-round" => self.rounds_add_up(),
            _ => return None,
        })
    }

    fn each_pair_is_a_refutation(&self) -> bool {
        self.text("pairs").split(", ").all(|pair| {
            let moves = pair.split(" → ").map(|play| play.parse::<Move>().unwrap());
            self.after(moves).is_some_and(|left| !self.wins(&left))
        })
    }

    /// Whether, in any lost position, each move has a winning reply that makes up the round.
    pub fn rounds_add_up(&self) -> bool {
        let has_reply = |(play, next): (Move, Position)| {
            let replies = self.search.borrow_mut().winning_moves(&next);
            next.is_over()
                || replies
                    .iter()
                    .any(|reply| play.amount() + reply.amount() == self.number("round"))
        };
        self.later().iter().filter(|it| !self.wins(it)).all(|lost| lost.successors().all(has_reply))
    }

    pub fn argument(&self, name: &str) -> Option<&Text> {
        self.arguments.iter().find(|(known, _)| *known == name).map(|(_, text)| text)
    }

    pub fn text(&self, name: &str) -> String {
        Renderer::plain(Language::ENGLISH).render(self.argument(name).expect(name))
    }

    pub fn flag(&self, name: &str) -> bool {
        self.text(name) == "yes"
    }

    /// The numbers that a reader sees in an argument. An ace is 1.
    pub fn numbers(&self, name: &str) -> Vec<u16> {
        let text = self.text(name).replace("ace", "1").replace('A', "1");
        text.split(|sign: char| !sign.is_ascii_digit()).flat_map(str::parse).collect()
    }

    pub fn number(&self, name: &str) -> u16 {
        self.numbers(name).into_iter().exactly_one().expect(name)
    }

    pub fn wins(&self, position: &Position) -> bool {
        self.search.borrow_mut().wins(position)
    }

    /// Whether the player to move wins.
    pub fn is_won(&self) -> bool {
        self.wins(self.position)
    }

    pub fn after(&self, moves: impl IntoIterator<Item = Move>) -> Option<Position> {
        moves.into_iter().try_fold(self.position.clone(), |now, play| now.after(play).ok())
    }

    /// This position, and the nearest that can follow it.
    pub fn later(&self) -> Vec<Position> {
        reachable(self.position).into_iter().take(LATER_POSITIONS).collect()
    }

    /// "Whoever leaves such a table wins", as the reason for the move that is recommended.
    pub fn whoever_leaves(&self, is_such: impl Fn(&Position) -> bool) -> bool {
        self.aim.is_none_or(&is_such)
            && self.later().iter().all(|it| !is_such(it) || !self.wins(it))
    }

    /// The Nim row that a table plays like, from its legal moves alone.
    pub fn nim_value(table: impl Into<Table>) -> u16 {
        fn value(position: Position, known: &mut HashMap<Position, u16>) -> u16 {
            if let Some(value) = known.get(&position) {
                return *value;
            }
            let next = position.successors().map(|(_, next)| value(next, known)).collect_vec();
            let missing = (0..).find(|value| !next.contains(value)).unwrap();
            *known.entry(position).or_insert(missing)
        }
        thread_local!(static KNOWN: RefCell<HashMap<Position, u16>> = RefCell::default());
        KNOWN.with_borrow_mut(|known| value(Position::new(table.into(), Ending::Normal), known))
    }
}

impl Position {
    /// The first move that leaves such a table, for the method that a course teaches.
    pub(crate) fn move_to(&self, is_such: impl Fn(&Self) -> bool) -> Option<Move> {
        self.successors().find(|(_, next)| is_such(next)).map(|(play, _)| play)
    }
}
