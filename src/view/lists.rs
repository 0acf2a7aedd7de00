//! Overviews: what goes on in a channel, and a server's settings.

use std::sync::Arc;

use super::{
    Control, Reader, Reply, Tone, board,
    names::{choice_title, name, title},
    offers,
};
use crate::{
    command::{Action, Verb},
    referee::{Finished, Game, Offer, Player, Side},
    settings::{DailyPost, Scope, ServerSettings, Setting, SettingName},
    words::{Text, say},
};

const GAMES_LISTED: usize = 12;
const GAMES_TO_PICK_FROM: usize = 6;
const LISTED_OF_EACH_KIND: usize = 3;

fn first_few(lines: Vec<Text>, most: usize) -> Text {
    let more = (lines.len() > most).then(|| say!(games_and_more, count = lines.len() - most));
    Text::lines(lines.into_iter().take(most).chain(more))
}

fn progress(games: &[Arc<Game>], reader: &Reader) -> Vec<Text> {
    let line = |game: &Arc<Game>| {
        say!(games_progress, heading = board::heading(game, reader), moves = game.played().len())
    };
    games.iter().map(line).collect()
}

pub(super) fn playing(games: &[Arc<Game>], reader: &Reader) -> Reply {
    let lead = say!(games_several, count = games.len(), board = reader.naming(Verb::Board));
    Reply::of([
        lead,
        first_few(progress(games, reader).into_iter().map(Text::bullet).collect(), GAMES_LISTED),
    ])
}

/// Numbers some games, each with a button for its action.
pub(super) fn to_pick_from<'a>(
    lead: Text,
    choices: impl Iterator<Item = (&'a Game, Action)>,
    reader: &Reader,
) -> Reply {
    let mut lines = vec![lead];
    let mut buttons = Vec::new();
    for (number, (game, action)) in (1_u32..).zip(choices.take(GAMES_TO_PICK_FROM)) {
        let table = game.position().table().in_one_line();
        lines.push(say!(game_to_pick, number, heading = board::heading(game, reader), table));
        let label = say!(button_game_to_pick, number);
        buttons.push(Control::new(Tone::Main, label, action).on(game.stamp()));
    }
    Reply::of(lines).with_rows_of(3, buttons)
}

pub(super) fn activity(
    live: &[Arc<Game>],
    offers: &[Arc<Offer>],
    recent: &[Arc<Finished>],
    reader: &Reader,
) -> Text {
    let sections = [
        (say!(games_being_played), progress(live, reader)),
        (say!(games_waiting), offers.iter().map(|offer| offers::line(offer, reader)).collect()),
        (
            say!(games_recent),
            recent.iter().filter_map(|finished| result(finished, reader)).collect(),
        ),
    ];
    let filled = sections.into_iter().filter(|(_, entries)| !entries.is_empty());
    Text::lines(
        filled.flat_map(|(heading, entries)| [heading, first_few(entries, LISTED_OF_EACH_KIND)]),
    )
}

fn result(finished: &Finished, reader: &Reader) -> Option<Text> {
    let game = &finished.game;
    let side = finished.outcome.winner()?;
    let winner = game.player(side);
    let loser = game.player(side.other());
    let bot = match (winner, loser) {
        (Player::Bot, _) => "won",
        (_, Player::Bot) => "lost",
        _ => "absent",
    };
    let opening = game.record.history().nth(game.given).map(|(start, first)| {
        say!(games_opening, won = side == Side::First, taken = start.table().taken_by(first))
    });
    let title = title(&game.record, reader.presets);
    Some(Text::spaced([
        say!(games_result, bot, title, winner = name(winner), loser = name(loser)),
        opening.into(),
    ]))
}

pub(super) fn settings(server: &ServerSettings, changed: bool, reader: &Reader) -> Reply {
    let entries = reader.house.settings().map(|setting| {
        let name = SettingName::from(&setting);
        let value = match &setting {
            Setting::Game(game) => choice_title(game, reader.presets),
            Setting::Daily(DailyPost::Stopped { at, why }) => {
                let value = Text::of(DailyPost::Off).code();
                let when = Text::Moment(*at);
                return say!(settings_daily_stopped, value, when, why = Text::of(why)).bullet();
            }
            other => Text::of(other).code(),
        };
        let source = match server.source(name, reader.place.home()) {
            Some(Scope::Channel(_)) => "channel",
            Some(Scope::Server) => "server",
            None => "default",
        };
        say!(settings_entry, source, name = Text::of(name), value).bullet()
    });
    let lead = Text::spaced([
        if changed { say!(settings_saved) } else { Text::Nothing },
        say!(settings_lead),
    ]);
    Reply::of([lead].into_iter().chain(entries))
}
