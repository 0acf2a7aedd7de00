use crate::{
    games::{FamilyTag, IllegalMove, MAX_COUNT, Move, ParseError, Rules, Shape, rows::Rows},
    words::say,
};

pub(super) const FROM_BOTH: Shape = Shape::OwnTo(FamilyTag::Wythoff);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Wythoff {
    pub(super) sizes: [u16; 2],
}

pub(super) fn from_both(amount: u16) -> Move {
    Move::shaped(FROM_BOTH, None, amount)
}

impl Wythoff {
    pub(super) fn new(given: &[u16]) -> Result<Self, ParseError> {
        let sizes: [u16; 2] =
            given.try_into().map_err(|_| ParseError::new(say!(wythoff_rows_needed)))?;
        if sizes.iter().all(|size| (1..=MAX_COUNT).contains(size)) {
            Ok(Self { sizes })
        } else {
            Err(ParseError::new(say!(rows_size_limit)))
        }
    }

    pub(super) fn smaller(&self) -> u16 {
        self.sizes[0].min(self.sizes[1])
    }

    pub(super) fn gap(&self) -> u16 {
        self.sizes[0].abs_diff(self.sizes[1])
    }

    /// The same matches, without the move that takes from both rows.
    pub(super) fn as_rows(&self) -> Rows {
        Rows::of(&self.sizes, None)
    }
}

impl Rules for Wythoff {
    fn legal_moves(&self) -> Box<dyn Iterator<Item = Move> + '_> {
        let in_row = |(row, size)| (1..=size).map(move |amount| Move::new(Some(row), amount));
        Box::new((1..=self.smaller()).map(from_both).chain((1..).zip(self.sizes).flat_map(in_row)))
    }

    fn play(&mut self, attempt: Move) -> Result<Move, IllegalMove> {
        let mut rows = self.as_rows();
        if attempt.shape() == FROM_BOTH {
            for row in [1, 2] {
                rows.play(Move::new(Some(row), attempt.amount()))?;
            }
        } else {
            rows.play(attempt)?;
        }
        self.sizes.copy_from_slice(rows.sizes());
        Ok(attempt)
    }

    fn most_moves(&self) -> u32 {
        self.sizes.into_iter().map(u32::from).sum()
    }

    fn is_over(&self) -> bool {
        self.sizes == [0, 0]
    }

    fn size_of(&self, play: Move) -> u16 {
        play.amount() * if play.shape() == FROM_BOTH { 2 } else { 1 }
    }

    fn pair(&self) -> Option<[u16; 2]> {
        Some(self.sizes)
    }

    fn normalise(&mut self) {
        self.sizes.sort_unstable();
    }

    fn fewest_positions(&self) -> u128 {
        self.as_rows().fewest_positions()
    }
}
