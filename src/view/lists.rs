//! Overviews: games, courses and a server's settings.

use std::sync::Arc;

use itertools::Itertools;

use super::{
    Audience, Control, Reader, Reply, Tone, board, offers,
    words::{choice_title, name, some, taking, title},
};
use crate::{
    coach::Course,
    referee::{Finished, Game, Offer, Player, Side},
    settings::{Scope, ServerSettings, Setting, SettingName},
    standing::Profile,
};

const GAMES_LISTED: usize = 12;

fn bullets(
    lines: impl ExactSizeIterator<Item = String>,
    most: usize,
) -> impl Iterator<Item = String> {
    let more = (lines.len() > most).then(|| format!("… and {} more", lines.len() - most));
    lines.take(most).map(|line| format!("- {line}")).chain(more)
}

fn progress(game: &Game, reader: &Reader) -> String {
    let heading = board::heading(game, reader);
    match game.played().len() {
        0 => format!("{heading}, just started"),
        moves => format!("{heading}, {} in", some(moves, "move")),
    }
}

pub(super) fn playing(games: &[Arc<Game>], reader: &Reader) -> Reply {
    let lead = format!(
        "{} are on here. For one board, use {}.",
        some(games.len(), "game"),
        reader.command("board @member")
    );
    let games = bullets(games.iter().map(|game| progress(game, reader)), GAMES_LISTED);
    Reply::of(Audience::Either, [lead].into_iter().chain(games))
}

pub(super) fn games(
    live: &[Arc<Game>],
    offers: &[Arc<Offer>],
    recent: &[Arc<Finished>],
    reader: &Reader,
) -> Reply {
    let mut lines = vec![format!("**Games**, as in {}", reader.command("play nim"))];
    lines.extend(reader.presets.iter().map(|preset| {
        let description = Some(preset.game.to_string()).filter(|text| text.len() <= 60);
        format!(
            "- `{}`: {}{}",
            preset.name,
            preset.title,
            description.map(|text| format!(" (`{text}`)")).unwrap_or_default()
        )
    }));
    lines.push("- `random`: fresh rows each time".to_owned());
    lines.push("- your own: `matches 21`, `rows 9 14 take 1,3,4`, `cards 1-5 x3 to 24`, and `misere` after any".to_owned());
    let mut section = |heading: &str, entries: Vec<String>| {
        lines.extend((!entries.is_empty()).then(|| format!("**{heading}**")));
        lines.extend(bullets(entries.into_iter(), 5));
    };
    section("Being played here", live.iter().map(|game| progress(game, reader)).collect());
    section(
        "Waiting for an answer",
        offers.iter().map(|offer| offers::line(offer, reader)).collect(),
    );
    section(
        "Recent results",
        recent.iter().filter_map(|finished| result(finished, reader)).collect(),
    );
    Reply::of(Audience::Either, lines)
}

fn result(finished: &Finished, reader: &Reader) -> Option<String> {
    let (game, winner) = (&finished.game, finished.outcome.winner()?);
    let who =
        if game.player(winner) == Player::Bot { "I".to_owned() } else { name(game.player(winner)) };
    let opening = game.played().first().map(|first| {
        let fate = if winner == Side::First { "won" } else { "lost" };
        format!("; opening with {} {fate}", taking(game.position(), *first))
    });
    let (title, loser) = (title(&game.record, reader.presets), name(game.player(winner.other())));
    Some(format!("{title}: {who} beat {loser}{}", opening.unwrap_or_default()))
}

pub(super) fn courses(profile: &Profile, reader: &Reader) -> Reply {
    let action = |course: &Course| format!("learn {}", course.name);
    let entries = Course::all().iter().map(|course| {
        let progress = match (profile.lessons.get(&course.name), course.lessons.len()) {
            (None, lessons) => some(lessons, "lesson"),
            (Some(passed), lessons) if *passed < lessons => {
                format!("{passed} of {lessons} lessons passed")
            }
            _ => "completed ✓".to_owned(),
        };
        format!("- {}: **{}**, {progress}", reader.command(&action(course)), course.title)
    });
    let lead = "Each course takes a few minutes, and works backwards from the end of the game. The first is the easiest.";
    Reply::of(Audience::Asker, [lead.to_owned()].into_iter().chain(entries)).with_buttons(
        Course::all().iter().map(|course| Control::new(Tone::Main, &course.title, action(course))),
    )
}

pub(super) fn settings(server: &ServerSettings, changed: bool, reader: &Reader) -> Reply {
    let entries = reader.house.settings().map(|setting| {
        let name = SettingName::from(&setting);
        let value = match &setting {
            Setting::Game(game) => choice_title(game, reader.presets),
            other => format!("`{other}`"),
        };
        let source = match server.source(name, reader.place.home()) {
            Some(Scope::Channel(_)) => "set for this channel",
            Some(Scope::Server) => "set for the server",
            None => "default",
        };
        format!("- **{name}**: {value} ({source})")
    });
    let lead = if changed {
        "Saved. In this channel and its threads:"
    } else {
        "In this channel and its threads:"
    };
    Reply::new(Audience::Asker, format!("{lead}\n{}", entries.iter().format("\n")))
}
