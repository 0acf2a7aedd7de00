//! The answer to `keys GAME at N`.

use super::title;
use crate::{
    command::{Action, Verb},
    explore::{Conjecture, Counterexample, Hypothesis},
    games::Condition,
    referee::Side,
    rules::{GameName, Record},
    solver::Level,
    view::{Control, Reader, Reply, Tone},
    words::{Text, say, word},
};

pub(super) fn show(record: &Record, conjecture: &Conjecture, reader: &Reader) -> Reply {
    let Hypothesis { number, ref condition } = conjecture.hypothesis;
    let question = Text::spaced([
        say!(explore_guess, title = title(record, reader), number),
        condition.as_ref().map(|it| say!(explore_condition, cards = it.text())).into(),
    ]);
    let can_be_mended = condition.is_none() && (1..conjecture.positions).contains(&conjecture.wins);
    let game = GameName::of_position(record, reader.presets);
    let example = Condition::example(record.position()).filter(|_| can_be_mended);
    let (how, mend) = example.map(|example| mending(&game, number, example, reader)).unzip();
    let (found, buttons) = findings(conjecture, reader);
    let keys = Control::new(Tone::Quiet, say!(button_keys), Action::Keys { game, at: None });
    Reply::of([question, found, how.into()])
        .with_rows_of(2, buttons.into_iter().chain(mend).chain([keys]))
}

fn mending(
    game: &GameName,
    number: u16,
    (condition, said): (Condition, Text),
    reader: &Reader,
) -> (Text, Control) {
    let words = [game.into(), word::AT.into(), number.into(), word::IF.into(), said.clone()];
    let how = say!(explore_mend, command = reader.example(Verb::Keys, Text::spaced(words)));
    let at = Some(Hypothesis { number, condition: Some(condition) });
    let test = Action::Keys { game: game.clone(), at };
    (
        reader.unless_tapped(how.small()),
        Control::new(Tone::Quiet, say!(button_mend, condition = said), test),
    )
}

/// Whether it holds and, if not, its refutation with the buttons that play it.
pub(in crate::view) fn findings(conjecture: &Conjecture, reader: &Reader) -> (Text, Vec<Control>) {
    let &Conjecture { positions, wins, left_out, ref counterexample, .. } = conjecture;
    let verdict = match counterexample {
        None => say!(explore_holds, positions),
        Some(_) if wins == 0 => say!(explore_never_holds, positions),
        Some(_) => say!(explore_partly_holds, wins, positions),
    };
    let missed =
        conjecture.hypothesis.condition.as_ref().map(|_| say!(explore_left_out, count = left_out));
    let mut lines = vec![Text::spaced([verdict, missed.into()])];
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
    (Text::lines(lines), buttons)
}
