//! Values split into ones, twos, fours and so on: whoever leaves every column even wins.

use itertools::Itertools;

use crate::words::{Align, Grid, Text, say};

pub(crate) struct ColumnsOf<'a>(pub &'a [u16]);

impl ColumnsOf<'_> {
    /// Each column's weight and how many values have it, heaviest first.
    fn counts(&self) -> impl Iterator<Item = (u16, usize)> {
        let heaviest = self.0.iter().max().and_then(|value| value.checked_ilog2()).unwrap_or(0);
        let count =
            |weight: u16| (weight, self.0.iter().filter(|value| *value & weight != 0).count());
        (0..=heaviest).rev().map(move |power| count(1 << power))
    }

    /// The weights of the odd columns, added up.
    pub fn nim_sum(&self) -> u16 {
        self.0.iter().fold(0, |sum, value| sum ^ value)
    }

    /// Which columns are odd.
    pub fn verdict(&self) -> Text {
        let odd = self.counts().filter(|(_, count)| count % 2 == 1);
        let names = odd.map(|(weight, _)| say!(columns_name, weight)).collect_vec();
        if names.is_empty() {
            say!(columns_all_even)
        } else {
            say!(columns_odd, columns = Text::all_of(names))
        }
    }

    pub fn tally(&self) -> Text {
        Text::all_of(self.counts().map(|(weight, count)| match weight {
            1 => say!(columns_ones, count),
            2 => say!(columns_twos, count),
            4 => say!(columns_fours, count),
            8 => say!(columns_eights, count),
            _ => say!(columns_heavier, count, weight),
        }))
    }

    /// Each value has a name, and what comes before its pieces.
    pub fn grid(&self, leads: impl IntoIterator<Item = [Text; 2]>) -> Text {
        let line = |(lead, value): ([Text; 2], &u16)| {
            let piece =
                |(weight, _)| if value & weight == 0 { "·".into() } else { Text::from(weight) };
            lead.into_iter().chain(self.counts().map(piece)).collect_vec()
        };
        let sums = [say!(columns_how_many), Text::Nothing]
            .into_iter()
            .chain(self.counts().map(|(_, count)| count.into()));
        let lines = leads.into_iter().zip(self.0).map(line).chain([sums.collect()]);
        Grid::new(&[Align::Left(0), Align::Right(2)], lines).into()
    }
}
