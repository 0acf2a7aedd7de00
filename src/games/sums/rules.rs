use crate::{
    games::{IllegalMove, Move, Part, Rules, Table},
    words::say,
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Sum {
    /// Each can be valued, and none is a sum.
    pub(super) parts: Vec<Table>,
}

impl Sum {
    pub(super) fn lettered(&self) -> impl Iterator<Item = (Part, &Table)> {
        Part::ALL.into_iter().zip(&self.parts)
    }

    /// The part that a move is in, and the move as that part knows it.
    pub(super) fn locate(&self, play: Move) -> Option<(Part, &Table, Move)> {
        let part = play.letter()?;
        Some((part, self.parts.get(part.index())?, play.within_its_part()))
    }
}

impl Rules for Sum {
    fn legal_moves(&self) -> Box<dyn Iterator<Item = Move> + '_> {
        Box::new(
            self.lettered()
                .flat_map(|(part, table)| table.legal_moves().map(move |play| play.in_part(part))),
        )
    }

    fn play(&mut self, attempt: Move) -> Result<Move, IllegalMove> {
        let last = Part::ALL[self.parts.len() - 1];
        let Some((part, ..)) = self.locate(attempt) else {
            return Err(IllegalMove::new(say!(sums_lettered, last)));
        };
        let table = &mut self.parts[part.index()];
        if table.is_over() {
            return Err(IllegalMove::new(say!(sums_part_is_over, part)));
        }
        Ok(table.play(attempt.within_its_part())?.in_part(part))
    }

    fn is_over(&self) -> bool {
        self.parts.iter().all(|part| part.is_over())
    }

    fn size_of(&self, play: Move) -> u16 {
        self.locate(play).map_or(0, |(_, table, play)| table.size_of(play))
    }

    fn most_moves(&self) -> u32 {
        self.parts.iter().map(|part| part.most_moves()).sum()
    }

    /// A part's size is how long it can still last.
    fn parts(&self) -> Vec<u16> {
        self.parts.iter().map(|part| part.most_moves().try_into().unwrap_or(u16::MAX)).collect()
    }

    fn summands(&self) -> &[Table] {
        &self.parts
    }

    fn normalise(&mut self) {
        self.parts.iter_mut().for_each(|part| part.normalise());
    }

    fn fewest_positions(&self) -> u128 {
        self.parts.iter().map(|part| part.fewest_positions()).fold(1, u128::saturating_mul)
    }
}
