//! Why something that was meant for the bot is no command.

use super::{Reader, help};
use crate::{
    coach::Course,
    command::{CommandError, Verb},
    referee::Assignment,
    words::{Text, say},
};

pub(super) fn reason(error: &CommandError, reader: &Reader) -> Text {
    let help_on = |verb: Verb| reader.example(Verb::Help, verb.word());
    match error {
        CommandError::NearVerb { typed, nearest } => {
            say!(unclear_near_verb, typed, nearest = reader.command(*nearest))
        }
        CommandError::BadGame(error) => Text::spaced([
            error.text(),
            say!(unclear_see_games, games = reader.command(Verb::Games)),
        ]),
        CommandError::BadSetting(error) => error.text(),
        CommandError::BadMove => say!(unclear_move, examples = help::usage(Verb::Take, reader)),
        CommandError::BadLength => say!(unclear_length),
        CommandError::DailyNeedsChannel => say!(unclear_daily_needs_channel),
        CommandError::BadDue => say!(unclear_due),
        CommandError::NameTooLong => say!(unclear_name_too_long, limit = Assignment::LONGEST_NAME),
        CommandError::CourseWithTerms => say!(unclear_course_with_terms),
        CommandError::BadCondition => say!(unclear_condition),
        CommandError::ConditionWithoutNumber => {
            say!(
                unclear_condition_alone,
                example = reader.example(Verb::Keys, say!(example_condition))
            )
        }
        CommandError::ExtraWords(verb) => {
            say!(unclear_extra_words, verb = verb.word(), examples = help::usage(*verb, reader))
        }
        CommandError::UnwantedMember(verb) => say!(unclear_unwanted_member, verb = verb.word()),
        CommandError::MemberWithoutVerb => {
            say!(unclear_member_without_verb, challenge = reader.naming(Verb::Challenge))
        }
        CommandError::NamesTheBot => say!(unclear_names_the_bot),
        CommandError::UnknownTopic(typed) => {
            say!(unclear_topic, typed)
        }
        CommandError::Contradiction => say!(unclear_contradiction),
        CommandError::NotAMention => say!(unclear_not_a_mention),
        CommandError::NeedsTwoMembers => {
            say!(unclear_needs_two, referee = help::usage(Verb::Referee, reader))
        }
        CommandError::NobodyNamed => say!(unclear_nobody_named),
        CommandError::OtherBot => or_name_another(say!(unclear_other_bot), reader),
        CommandError::OnlyBetweenMembers => {
            say!(unclear_only_between_members, help = help_on(Verb::Challenge))
        }
        CommandError::OnlyAgainstTheBot => {
            say!(unclear_only_against_the_bot, help = help_on(Verb::Play))
        }
        CommandError::UnknownCourse => {
            say!(
                unclear_course,
                courses = Text::all_of(
                    Course::all().iter().map(|course| Text::from(course.typed_as).code())
                )
            )
        }
        CommandError::NoSuchLesson(course) => {
            say!(unclear_lesson, title = &course.title, lessons = course.lessons.len())
        }
        CommandError::UnknownButton => say!(unclear_button),
    }
}

pub(super) fn or_name_another(reason: Text, reader: &Reader) -> Text {
    let advice = say!(refusal_name_another, play = reader.command(Verb::Play));
    Text::spaced([reason, reader.unless_tapped(advice)])
}
