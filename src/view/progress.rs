//! The next step for a member who has just beaten a level.

use strum::VariantArray;

use super::{Control, Reader, Tone, names::title};
use crate::{
    command::{Action, Verb},
    referee::{Game, Side},
    rules::GameName,
    solver::Level,
    words::{Text, say, word},
};

/// A harder level or, after the hardest, the next game.
pub(super) fn first_win(game: &Game, level: Level, reader: &Reader) -> (Text, Control) {
    let opening = game.opening();
    let preset = reader.presets.iter().position(|preset| preset.game == opening);
    let praise = match preset {
        Some(_) => say!(first_win, level = level.word(), title = title(&opening, reader.presets)),
        None => say!(first_win_of_other_game, level = level.word()),
    };
    let (record, level, side) = match Level::VARIANTS.iter().find(|harder| **harder > level) {
        Some(harder) => (opening, *harder, game.solo().map(|solo| solo.side)),
        None => {
            let next = reader.presets.iter().cycle().nth(preset.map_or(0, |place| place + 1));
            (next.map_or(opening, |preset| preset.game.clone()), reader.house.level, None)
        }
    };
    let second = side.filter(|side| *side == Side::Second);
    let name = GameName::of(record.clone(), reader.presets);
    let words = Text::spaced([
        Text::from(&name),
        level.word().into(),
        second.map(|_| word::SIDE_SECOND).into(),
    ]);
    let action = Action::Play { game: name, level, side: second, private: game.is_private() };
    let title = title(&record, reader.presets);
    let label = if side.is_some() {
        say!(button_next_level, level = level.word())
    } else {
        say!(button_next_game)
    };
    let step = if reader.has_buttons() {
        say!(first_win_next, title, level = level.word())
    } else {
        say!(first_win_next_by_typing, play = reader.example(Verb::Play, words))
    };
    (
        Text::lines([reader.adorned("🌟", praise), step.small()]),
        Control::new(Tone::Main, label, action),
    )
}
