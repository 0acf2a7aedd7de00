//! The answer to `keys GAME at N`.

use super::title;
use crate::{
    command::{Action, Verb},
    explore::{Conjecture, Counterexample},
    referee::Side,
    rules::{GameName, Record},
    solver::Level,
    view::{Control, Reader, Reply, Tone},
    words::{Text, say, word},
};

pub(super) fn show(record: &Record, conjecture: &Conjecture, reader: &Reader) -> Reply {
    let &Conjecture { number, positions, wins, ref counterexample } = conjecture;
    let title = title(record, reader);
    let mut lines = vec![
        say!(explore_guess, title, number),
        match counterexample {
            None => say!(explore_holds, positions),
            Some(_) if wins == 0 => say!(explore_never_holds, positions),
            Some(_) => say!(explore_partly_holds, wins, positions),
        },
    ];
    let mut buttons = Vec::new();
    if let Some(Counterexample { record, reply }) = counterexample.as_deref() {
        lines.push(say!(explore_refutation, record = Text::of(record).code()));
        lines.push(match reply {
            Some(win) => Text::spaced([say!(explore_reply, taken = &win.taken), win.why.clone()]),
            None => say!(explore_ends_the_game),
        });
        if reply.is_some() {
            let game = GameName::of_position(record, reader.presets);
            let play = |side| Action::Play {
                game: game.clone(),
                level: Level::Perfect,
                side: Some(side),
                private: false,
            };
            buttons.extend([
                Control::new(Tone::Main, say!(button_refute), play(Side::First)),
                Control::new(Tone::Quiet, say!(button_defend), play(Side::Second)),
            ]);
            if !reader.has_buttons() || !buttons.iter().all(Control::fits) {
                let words = Text::spaced([Text::from(&game), word::LEVEL_PERFECT.into()]);
                lines.push(say!(explore_play_it_out, command = reader.example(Verb::Play, words)));
            }
        }
    }
    let keys = Action::Keys { game: GameName::of_position(record, reader.presets), at: None };
    buttons.push(Control::new(Tone::Quiet, say!(button_keys), keys));
    Reply::of(lines).with_buttons(buttons)
}
