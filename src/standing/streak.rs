use crate::time::Day;

/// Daily ladders finished on consecutive days.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Streak {
    pub last_solved: Day,
    pub length: u32,
    pub best: u32,
}

impl Streak {
    pub fn after_solving(self, day: Day) -> Self {
        if day <= self.last_solved {
            return self;
        }
        let length = self.on(day) + 1;
        Self { last_solved: day, length, best: self.best.max(length) }
    }

    /// The streak's length on a day. A streak stands until a whole day has been missed.
    pub fn on(self, today: Day) -> u32 {
        if today <= self.last_solved.next() { self.length } else { 0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_counts_once_and_a_missed_day_starts_over() {
        let after = |days: &[i64]| {
            let streak =
                days.iter().fold(Streak::default(), |streak, day| streak.after_solving(Day(*day)));
            (streak.on(Day(14)), streak.best)
        };
        assert_eq!(after(&[11, 12, 12, 13]), (3, 3));
        assert_eq!(after(&[10, 11, 12]), (0, 3));
        assert_eq!(after(&[10, 11, 13, 14, 12]), (2, 2));
    }
}
