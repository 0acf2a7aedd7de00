//! Which of a course's lessons a member has passed.

/// A bit for each lesson, the lowest for the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Passed(pub u32);

impl Passed {
    pub fn only(step: usize) -> Self {
        Self(u32::try_from(step).ok().and_then(|step| 1_u32.checked_shl(step)).unwrap_or(0))
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The first lesson that is left of a course with this many.
    pub fn next(self, lessons: usize) -> Option<usize> {
        Some(self.0.trailing_ones() as usize).filter(|step| *step < lessons)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::Course;

    #[test]
    fn every_lesson_has_a_bit() {
        let longest = Course::all().iter().map(|course| course.lessons.len()).max().unwrap();
        assert_eq!(Passed::only(longest - 1).count(), 1);
    }
}
