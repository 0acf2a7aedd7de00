//! What a member has yet to learn, and to beat.

use super::{Passed, Profile};
use crate::{
    coach::Course,
    rules::{Presets, Record},
    solver::Level,
};

impl Profile {
    pub fn passed(&self, course: &Course) -> Passed {
        self.lessons.get(course.name).copied().unwrap_or_default()
    }

    pub fn has_finished(&self, course: &Course) -> bool {
        self.passed(course).next(course.lessons.len()).is_none()
    }

    /// A course that has been begun comes before a new one.
    pub fn next_lesson(&self) -> Option<(&'static Course, usize)> {
        let next = |course: &'static Course| {
            Some((course, self.passed(course).next(course.lessons.len())?))
        };
        Course::all()
            .iter()
            .filter_map(next)
            .min_by_key(|(course, _)| self.passed(course).count() == 0)
    }

    /// The highest level that has been beaten unaided. Only a preset has one.
    pub fn best_at(&self, game: &Record) -> Option<Level> {
        self.mastered().get(&*game.to_string()).copied()
    }

    /// The first preset that still has a level to beat, and that level. One that has never been
    /// won starts at the `usual`.
    pub fn next_to_beat<'a>(
        &self,
        presets: &'a Presets,
        usual: Level,
    ) -> Option<(&'a Record, Level)> {
        presets.iter().find_map(|preset| {
            let level = self.best_at(&preset.game).map_or(Some(usual), Level::harder)?;
            Some((&preset.game, level))
        })
    }
}
