//! What players and games are called.

use itertools::Itertools;

use crate::{
    games::Actor,
    referee::{Game, Player, Side},
    rules::{GameChoice, Presets, Record},
    words::{Text, say},
};

/// A title whose moves take more room than this gives only their number. Those of Thirty-one always fit.
const LONGEST_MOVES: usize = 60;

pub(super) fn name(player: Player) -> Text {
    match player {
        Player::Member(member) => member.into(),
        Player::Bot => say!(player_bot),
        Player::Forgotten => say!(player_forgotten),
    }
}

/// A side as the subject of a sentence. A member who plays alone is "you".
pub(super) fn actor(game: &Game, side: Side) -> Actor {
    match game.player(side) {
        Player::Bot => Actor { role: "bot", name: Text::Nothing },
        _ if game.solo().is_some() => Actor { role: "you", name: Text::Nothing },
        player => Actor { role: "member", name: name(player).capitalised() },
    }
}

/// A game's name, short enough for a heading.
pub(super) fn title(record: &Record, presets: &Presets) -> Text {
    match (presets.of(record), record.start().table()) {
        (Some(preset), _) => preset.title.clone(),
        (None, table) if record.start().is_misere() => say!(title_misere, title = table.title()),
        (None, table) => table.title(),
    }
}

/// The title, and any moves that were not part of the preset.
pub(super) fn position_title(record: &Record, presets: &Presets) -> Text {
    let title = title(record, presets);
    let moves = &record.moves()[presets.of(record).map_or(0, |preset| preset.game.moves().len())..];
    match moves.iter().take(LONGEST_MOVES).join(" ") {
        _ if moves.is_empty() => title,
        moves if moves.len() <= LONGEST_MOVES => say!(title_after, title, moves),
        _ => say!(title_after_many, title, count = moves.len()),
    }
}

pub(crate) fn choice_title(game: &GameChoice, presets: &Presets) -> Text {
    match game {
        GameChoice::Fixed(record) => position_title(record, presets),
        GameChoice::Random(fresh) => {
            let [title, _] = fresh.about();
            if fresh.ending.is_misere() { say!(title_misere, title) } else { title }
        }
    }
}

/// How to play and how to win, in one line.
pub(super) fn rule(record: &Record) -> Text {
    record.start().table().rule(record.start().ending())
}
