//! A teacher's commands.

use super::parameters::{game, game_as, level, number, scope, side};
use crate::{
    command::{
        AssignmentTerms, Command, ReportTerms, Verb,
        declaration::{Declaration, slash_only},
        slash::{ADMIN, Input},
    },
    settings::Scope,
    words::say,
};

pub(super) fn all() -> Vec<Declaration> {
    vec![assign(), report()]
}

fn assign() -> Declaration {
    slash_only(Verb::Assign, ADMIN, say!(name_assign), say!(about_assign))
        .takes((game(), level(), side(say!(about_side_of_members))), |(game, level, side)| {
            Ok(Command::Assign(AssignmentTerms { game, level, side }))
        })
}

fn report() -> Declaration {
    let days = number(say!(name_days), say!(about_days));
    let game = game_as(say!(name_game), say!(about_report_game), Input::Suggested);
    slash_only(Verb::Report, ADMIN, say!(name_report), say!(about_report)).takes(
        (scope(say!(about_report_scope)), days, game),
        |(scope, days, game)| {
            Ok(Command::Report(ReportTerms { scope: scope.unwrap_or(Scope::Server), days, game }))
        },
    )
}
