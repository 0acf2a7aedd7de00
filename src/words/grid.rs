use super::Text;

/// The columns of a code block that a phone shows without wrapping.
pub(crate) const PHONE_WIDTH: usize = 32;

/// Cells in a fixed-width block. Their widths are known only once they are in a language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    /// Each column's alignment. The last one also goes for any further columns.
    columns: &'static [Align],
    rows: Vec<Vec<Text>>,
}

/// How a column is aligned, and the gap before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left(usize),
    Right(usize),
}

impl Grid {
    pub fn new<Row: IntoIterator<Item: Into<Text>>>(
        columns: &'static [Align],
        rows: impl IntoIterator<Item = Row>,
    ) -> Self {
        let rows = rows.into_iter().map(|row| row.into_iter().map(Into::into).collect());
        Self { columns, rows: rows.collect() }
    }

    pub fn of_lines(lines: impl IntoIterator<Item: Into<Text>>) -> Self {
        Self::new(&[Align::Left(0)], lines.into_iter().map(|line| [line]))
    }

    pub(super) fn lines(&self, spell: impl Fn(&Text) -> String) -> Vec<String> {
        let rows: Vec<Vec<String>> =
            self.rows.iter().map(|row| row.iter().map(&spell).collect()).collect();
        let count = rows.iter().map(Vec::len).max().unwrap_or(0);
        let width = |column| {
            rows.iter()
                .filter_map(|row| row.get(column))
                .map(|cell: &String| cell.chars().count())
                .max()
        };
        let widths: Vec<usize> = (0..count).filter_map(width).collect();
        let line = |row: &Vec<String>| {
            let mut line = String::new();
            for (column, (cell, width)) in row.iter().zip(&widths).enumerate() {
                let spare = width - cell.chars().count();
                let (before, after) = match self.columns[column.min(self.columns.len() - 1)] {
                    Align::Left(gap) => (gap, spare),
                    Align::Right(gap) => (gap + spare, 0),
                };
                line.extend(std::iter::repeat_n(' ', before));
                line += cell;
                line.extend(std::iter::repeat_n(' ', after));
            }
            line.truncate(line.trim_end().len());
            line
        };
        rows.iter().map(line).collect()
    }
}
