//! What members and channels are called, as far as that is known, and a register's order.

use std::{cmp::Ordering, collections::HashMap};

use icu_collator::{
    Collator, CollatorBorrowed, CollatorPreferences,
    options::{AlternateHandling, CollatorOptions},
    preferences::CollationNumericOrdering,
};
use icu_locale_core::Locale;

use crate::{
    ids::{ChannelId, MemberId},
    words::Language,
};

#[derive(Clone, Debug, Default)]
pub(crate) struct Names {
    pub members: HashMap<MemberId, String>,
    pub channels: HashMap<ChannelId, String>,
}

impl Names {
    /// Those whose names are not known come last.
    pub fn in_register_order(
        &self,
        members: impl IntoIterator<Item = MemberId>,
        language: Language,
    ) -> Vec<MemberId> {
        let collator = collator(language);
        let mut members: Vec<_> = members.into_iter().collect();
        members.sort_by(|one, other| {
            let by_name = match (self.members.get(one), self.members.get(other)) {
                (Some(one), Some(other)) => collator.compare(one, other),
                (Some(_), None) => Ordering::Less,
                (None, Some(_)) => Ordering::Greater,
                (None, None) => Ordering::Equal,
            };
            by_name.then(one.cmp(other))
        });
        members
    }

    /// A class's name, or else its channel's id.
    pub fn of_class(&self, channel: ChannelId) -> String {
        self.channels.get(&channel).cloned().unwrap_or_else(|| channel.0.to_string())
    }
}

/// It passes over signs, and puts `Pupil 2` before `Pupil 10`.
pub(super) fn collator(language: Language) -> CollatorBorrowed<'static> {
    let locale = language.code().parse().unwrap_or(Locale::UNKNOWN);
    let mut preferences = CollatorPreferences::from(locale);
    preferences.numeric_ordering = Some(CollationNumericOrdering::True);
    let mut options = CollatorOptions::default();
    options.alternate_handling = Some(AlternateHandling::Shifted);
    Collator::try_new(preferences, options).expect("a test sorts in every language")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accents_and_capitals_do_not_move_a_name_in_the_register() {
        let register = ["Ángel", "anna", "_bob_", "Émile", "Pupil 2", "Pupil 10", "Zoe"];
        let members = (1..=7).rev().map(MemberId);
        let names = Names {
            members: members.clone().zip(register.map(str::to_owned)).collect(),
            ..Names::default()
        };
        let expected: Vec<_> = members.chain([MemberId(0)]).collect();
        for language in Language::all() {
            assert_eq!(names.in_register_order((0..=7).map(MemberId), language), expected);
        }
    }
}
