//! The next step after a game with the bot: its course after a loss, and after a win whatever is not yet beaten.

use super::{Control, Reader, Tone, names::title};
use crate::{
    command::{Action, Verb},
    referee::{Aid, Finished, Game, Purpose, Side},
    rules::{GameChoice, GameName, Record},
    solver::Level,
    standing::{Award, Profile},
    words::{Text, say, word},
};

/// `None` where a rematch is all that there is to offer.
pub(super) fn after(finished: &Finished, reader: &Reader) -> Option<(Text, Control)> {
    let game = &finished.game;
    let solo = game.solo()?;
    let Purpose::Casual(bot) = &solo.purpose else { return None };
    let profile = reader.awards.iter().find_map(|award| match award {
        Award::Profile(profile) => Some(profile),
        _ => None,
    })?;
    if finished.outcome.winner()? == solo.side {
        after_win(game, bot.level, profile, reader)
    } else {
        after_loss(game, profile, reader)
    }
}

fn after_loss(game: &Game, profile: &Profile, reader: &Reader) -> Option<(Text, Control)> {
    let course =
        GameChoice::from(game.opening()).course().filter(|it| !profile.has_finished(it))?;
    let how = say!(next_learn, learn = reader.example(Verb::Learn, course.typed_as));
    let button = Control::new(Tone::Main, say!(button_learn_to_win), Action::Learn(Some(course)));
    Some((reader.without_buttons(how), button.with_emoji(reader.icon("🎓"))))
}

fn after_win(
    game: &Game,
    level: Level,
    profile: &Profile,
    reader: &Reader,
) -> Option<(Text, Control)> {
    let (whole, side) = game.whole(reader.presets);
    let is_unaided = game.aid.0.iter().all(|aid| *aid == Aid::default());
    let beaten = profile.best_at(&whole).max(Some(level).filter(|_| is_unaided));
    let unbeaten = beaten.map_or(Some(level), Level::harder).map(|next| next.max(level));
    let (step, button) = match unbeaten {
        Some(next) => {
            let label = if next == level {
                say!(button_without_help)
            } else {
                say!(button_next_level, level = next.word())
            };
            to_play(&whole, next, side, label, game.is_private(), reader)
        }
        None => {
            let (other, level) = profile.next_to_beat(reader.presets, reader.house.level)?;
            to_play(other, level, Side::First, say!(button_next_game), game.is_private(), reader)
        }
    };
    Some((Text::lines([praise(&whole, reader), step.small()]), button))
}

fn praise(game: &Record, reader: &Reader) -> Text {
    let first_win = reader.awards.iter().find_map(|award| match award {
        Award::FirstWin(level) => Some(level.word()),
        _ => None,
    });
    let Some(level) = first_win else { return Text::Nothing };
    let praise = if reader.presets.iter().any(|preset| preset.game == *game) {
        say!(first_win, level, title = title(game, reader.presets))
    } else {
        say!(first_win_of_other_game, level)
    };
    reader.adorned("🌟", praise)
}

/// A sentence that suggests a game, and the button that starts it.
pub(super) fn to_play(
    record: &Record,
    level: Level,
    side: Side,
    label: Text,
    private: bool,
    reader: &Reader,
) -> (Text, Control) {
    let second = Some(side).filter(|side| *side == Side::Second);
    let game = GameName::of(record.clone(), reader.presets);
    let step = if reader.has_buttons() {
        say!(first_win_next, title = title(record, reader.presets), level = level.word())
    } else {
        let words =
            [Text::from(&game), level.word().into(), second.map(|_| word::SIDE_SECOND).into()];
        say!(first_win_next_by_typing, play = reader.example(Verb::Play, Text::spaced(words)))
    };
    (step, Control::new(Tone::Main, label, Action::Play { game, level, side: second, private }))
}
