use crate::{
    games::{FamilyTag, IllegalMove, Move, ParseError, Rules, Shape},
    words::{Text, say},
};

pub(super) const SQUARE: Shape = Shape::OwnTo(FamilyTag::Chomp);

pub(super) const MAX_SIDE: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Chomp {
    pub(super) rows: u16,
    pub(super) columns: u16,
    /// The squares left in each row, the poisoned one included. No row is longer than the one before.
    pub(super) lengths: [u16; MAX_SIDE],
}

/// Both count from 1.
pub(super) fn square(row: u16, column: u16) -> Move {
    Move::shaped(SQUARE, Some(row), column)
}

impl Chomp {
    pub(super) fn new(rows: u16, columns: u16) -> Result<Self, ParseError> {
        match [rows, columns] {
            [1, 1] => Err(ParseError::new(say!(chomp_only_poison))),
            sides if sides.iter().all(|side| (1..=MAX_SIDE).contains(&usize::from(*side))) => {
                Ok(Self::whole(rows, columns))
            }
            _ => Err(ParseError::new(say!(chomp_size_limit))),
        }
    }

    pub(super) fn whole(rows: u16, columns: u16) -> Self {
        let mut lengths = [0; MAX_SIDE];
        lengths[..rows.into()].fill(columns);
        Self { rows, columns, lengths }
    }

    /// Whether a square is on the bar as it was at the start.
    pub(super) fn spans(&self, play: Move) -> bool {
        play.row().is_some_and(|row| (1..=self.rows).contains(&row))
            && (1..=self.columns).contains(&play.amount())
    }

    pub(super) fn has(&self, row: u16, column: u16) -> bool {
        self.width(row) >= column
    }

    /// The squares left in a row, which need not be one of the bar's.
    pub(super) fn width(&self, row: u16) -> u16 {
        self.lengths.get(usize::from(row).wrapping_sub(1)).copied().unwrap_or(0)
    }

    /// The squares left in a column.
    pub(super) fn height(&self, column: u16) -> u16 {
        self.lengths.iter().filter(|length| **length >= column).count() as u16
    }

    /// The number of squares that can still be bitten.
    pub(super) fn squares(&self) -> u16 {
        self.lengths.iter().sum::<u16>() - 1
    }
}

impl Rules for Chomp {
    fn legal_moves(&self) -> Box<dyn Iterator<Item = Move> + '_> {
        let in_row = |(row, length)| (1..=length).map(move |column| square(row, column));
        Box::new((1..).zip(self.lengths).flat_map(in_row).skip(1))
    }

    fn play(&mut self, attempt: Move) -> Result<Move, IllegalMove> {
        let fault = match (attempt.shape(), attempt.row(), attempt.amount()) {
            (SQUARE, Some(1), 1) => say!(chomp_poisoned),
            (SQUARE, ..) if !self.spans(attempt) => {
                say!(chomp_off_the_bar, last = Text::of(square(self.rows, self.columns)))
            }
            (SQUARE, Some(row), column) if self.has(row, column) => {
                for length in &mut self.lengths[usize::from(row) - 1..] {
                    *length = (*length).min(column - 1);
                }
                return Ok(attempt);
            }
            (SQUARE, ..) => say!(chomp_eaten, square = Text::of(attempt)),
            _ => return Err(IllegalMove::foreign()),
        };
        Err(IllegalMove::new(fault))
    }

    fn most_moves(&self) -> u32 {
        self.squares().into()
    }

    fn is_over(&self) -> bool {
        self.squares() == 0
    }

    fn size_of(&self, play: Move) -> u16 {
        let bitten = (1..).zip(self.lengths).filter(|(row, _)| Some(*row) >= play.row());
        bitten.map(|(_, length)| (length + 1).saturating_sub(play.amount())).sum()
    }

    fn parts(&self) -> Vec<u16> {
        self.lengths.into_iter().filter(|length| *length > 0).collect()
    }
}
