use crate::{
    games::{IllegalMove, MAX_COUNT, Move, ParseError, Rules, rows::Rows},
    words::say,
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Fibonacci {
    pub(super) left: u16,
    /// The most that may be taken now, which is never more than is left.
    pub(super) most: u16,
    is_opening: bool,
}

impl Fibonacci {
    pub(super) fn new(given: &[u16]) -> Result<Self, ParseError> {
        match *given {
            [left @ 2..=MAX_COUNT] => Ok(Self { left, most: left - 1, is_opening: true }),
            _ => Err(ParseError::new(say!(fibonacci_size_needed))),
        }
    }

    /// The same matches, without the limit.
    pub(super) fn as_row(&self) -> Rows {
        Rows::of(&[self.left], None)
    }
}

impl Rules for Fibonacci {
    fn legal_moves(&self) -> Box<dyn Iterator<Item = Move> + '_> {
        Box::new((1..=self.most).map(|amount| Move::new(None, amount)))
    }

    fn play(&mut self, attempt: Move) -> Result<Move, IllegalMove> {
        let played = self.as_row().play(attempt)?;
        let amount = played.amount();
        if amount > self.most {
            let why = if self.is_opening {
                say!(fibonacci_not_all)
            } else {
                say!(fibonacci_too_many, most = self.most)
            };
            return Err(IllegalMove::new(why));
        }
        let left = self.left - amount;
        *self = Self { left, most: left.min(2 * amount), is_opening: false };
        Ok(played)
    }

    fn most_moves(&self) -> u32 {
        self.left.into()
    }

    fn is_over(&self) -> bool {
        self.left == 0
    }

    fn number(&self) -> Option<u16> {
        Some(self.left)
    }
}
