//! A teacher's commands.

use itertools::Itertools;

use super::parameters::{at, courses, game, game_as, level_as, number, scope, side};
use crate::{
    coach::Course,
    command::{
        AssignmentTerms, ClassChange, Command, CommandError, Deadline, ReportTerms, TaskTerms,
        Verb,
        declaration::{Declaration, slash_only},
        mentions::Named,
        parameter::{Parameter, Piece},
        slash::{ADMIN, Input, OptionValue},
    },
    ids::MemberId,
    referee::Assignment,
    settings::{Scope, Zone},
    words::{Text, say},
};

pub(super) fn all() -> Vec<Declaration> {
    vec![ask(), assign(), tasks(), class(), report()]
}

fn ask() -> Declaration {
    slash_only(Verb::Ask, ADMIN, say!(name_ask), say!(about_ask))
        .takes((game(), at(say!(about_asked_at))), |(game, at)| Ok(Command::Ask { game, at }))
}

fn assign() -> Declaration {
    let win = (game(), level_as(say!(about_assigned_level)), side(say!(about_side_of_members)));
    slash_only(Verb::Assign, ADMIN, say!(name_assign), say!(about_assign)).takes(
        (win, course(), name(), due(), zone()),
        |(win, course, name, due, zone)| {
            let task = match (win, course) {
                ((game, level, side), None) => TaskTerms::Win { game, level, side },
                ((None, None, None), Some(course)) => TaskTerms::Course(course),
                (_, Some(_)) => return Err(CommandError::CourseWithTerms),
            };
            Ok(Command::Assign(AssignmentTerms { task, name, due, zone }))
        },
    )
}

fn course() -> Parameter<&'static Course> {
    Parameter::new(
        say!(name_course),
        say!(about_assigned_course),
        courses(),
        |piece, _| match piece {
            Piece::Option(_, OptionValue::Words(name), _) => {
                Course::named(name).map(Some).ok_or(CommandError::UnknownCourse)
            }
            _ => Ok(None),
        },
    )
}

fn name() -> Parameter<Box<str>> {
    Parameter::new(say!(name_name), say!(about_name), Input::Words, |piece, _| {
        let Piece::Option(_, OptionValue::Words(text), _) = piece else { return Ok(None) };
        let name = text
            .split(|sign: char| sign.is_whitespace() || sign.is_control())
            .filter(|it| !it.is_empty())
            .join(" ");
        match name.chars().count() {
            _ if name.chars().all(is_invisible) => Ok(None),
            ..=Assignment::LONGEST_NAME => Ok(Some(name.into())),
            _ => Err(CommandError::NameTooLong),
        }
    })
}

fn is_invisible(sign: char) -> bool {
    matches!(sign, ' ' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

fn due() -> Parameter<Deadline> {
    Parameter::new(say!(name_due), say!(about_due), Input::Words, |piece, vocabulary| match piece {
        Piece::Option(_, OptionValue::Words(text), _) => {
            Deadline::read(text, vocabulary.language).map(Some).ok_or(CommandError::BadDue)
        }
        _ => Ok(None),
    })
}

fn zone() -> Parameter<Zone> {
    Parameter::new(say!(name_zone), say!(about_zone), Input::Suggested, |piece, _| match piece {
        Piece::Option(_, OptionValue::Words(text), _) => {
            text.parse().map(Some).map_err(CommandError::BadSetting)
        }
        _ => Ok(None),
    })
}

fn tasks() -> Declaration {
    slash_only(Verb::Tasks, ADMIN, say!(name_tasks), say!(about_tasks))
        .means(Command::Tasks { from: 0 })
}

fn class() -> Declaration {
    let add = pupil(say!(name_add), say!(about_add));
    let remove = pupil(say!(name_remove), say!(about_remove));
    slash_only(Verb::Class, ADMIN, say!(name_class), say!(about_class)).takes(
        (add, remove),
        |(add, remove)| {
            if add.is_some() && add == remove {
                return Err(CommandError::Contradiction);
            }
            Ok(Command::Class(ClassChange { add, remove }))
        },
    )
}

fn pupil(name: Text, about: Text) -> Parameter<MemberId> {
    Parameter::new(name, about, Input::Member, |piece, _| match piece {
        Piece::Option(_, OptionValue::Member(member), _) => Ok(Some(*member)),
        Piece::Mention(Named::Me(_)) => Err(CommandError::NamesTheBot),
        _ => Ok(None),
    })
}

fn report() -> Declaration {
    let days = number(say!(name_days), say!(about_days));
    let game = game_as(say!(name_game), say!(about_report_game), Input::Suggested);
    slash_only(Verb::Report, ADMIN, say!(name_report), say!(about_report)).takes(
        (scope(say!(about_report_scope)), days, game),
        |(scope, days, game)| {
            Ok(Command::Report(ReportTerms {
                is_of_server: scope == Some(Scope::Server),
                days,
                game,
            }))
        },
    )
}
