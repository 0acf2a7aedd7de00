//! Suggestions for a slash command's game, move, command or zone, while it is being typed.

use itertools::Itertools;
use strum::VariantArray;

use crate::{
    command::Verb,
    rules::{Ending, Fresh, GameChoice, Move, Position, Presets},
    settings::Zone,
    view,
    words::{Cursor, Language, Renderer, Token, say, tokens, word},
};

const MOST_CHOICES: usize = 25;
const LONGEST_CHOICE: usize = 100;

/// Suggestions, each a label and a value.
pub(super) type Choices = Vec<(String, String)>;

/// Whether some text has what was typed in it, whatever its case, accents and dashes.
fn has(text: &str, typed: &str) -> bool {
    let plain =
        |text| tokens(text).iter().filter(|token| !matches!(token, Token::Mark('-'))).join(" ");
    plain(text).contains(&plain(typed))
}

fn fitting(choices: impl Iterator<Item = (String, String)>) -> Choices {
    let fits = |(label, value): &(String, String)| label.len().max(value.len()) <= LONGEST_CHOICE;
    choices.filter(fits).unique_by(|(label, _)| label.clone()).take(MOST_CHOICES).collect()
}

/// What has been typed, if it is a game already, and then the games that it could become.
pub(super) fn games(typed: &str, presets: &Presets, language: Language) -> Choices {
    let words = Renderer::plain(language);
    let described =
        |game: GameChoice| (words.render(&view::choice_title(&game, presets)), game.to_string());
    let named = presets.iter().filter_map(|preset| {
        let title = words.render(&preset.title);
        let is_meant = preset.names().chain([&*title]).any(|name| has(name, typed));
        is_meant.then(|| (title, preset.name.clone()))
    });
    let fresh = Fresh::all(Ending::Normal).map(GameChoice::Random).map(described);
    let fresh = fresh.filter(|(label, value)| has(label, typed) || has(value, typed));
    fitting(
        presets.parse(typed, language).ok().map(described).into_iter().chain(named).chain(fresh),
    )
}

pub(super) fn zones(typed: &str, language: Language) -> Choices {
    let usual = Renderer::plain(language).render(&say!(zones_usual));
    let usual = usual.split_whitespace().map(str::to_owned);
    let meant = usual.chain(Zone::names()).filter(|name| has(name, typed));
    fitting(meant.map(|name| (name.replace('_', " "), name)))
}

pub(super) fn commands(typed: &str, language: Language) -> Choices {
    let named = Verb::VARIANTS
        .iter()
        .map(|verb| (Renderer::plain(language).render(&verb.word()), verb.to_string()));
    fitting(named.filter(|(label, value)| has(label, typed) || has(value, typed)))
}

/// The legal moves in which each number that has been typed begins a number, and a letter is the column.
pub(super) fn moves(typed: &str, position: &Position, language: Language) -> Choices {
    let is_detail = |token: &Token| {
        matches!(token, Token::Number(_)) || token.word().is_some_and(|it| it.len() == 1)
    };
    let details = |tokens: &[Token]| {
        tokens.iter().filter(|it| is_detail(it)).map(Token::to_string).collect_vec()
    };
    let typed = tokens(typed);
    let first_move = position.legal_moves().next();
    let has_letters = first_move.is_some_and(|play| {
        details(&tokens(&play.to_string())).iter().any(|it| it.starts_with(char::is_alphabetic))
    });
    let mut wanted = details(&typed);
    wanted.retain(|detail| has_letters || !detail.starts_with(char::is_alphabetic));
    // `take 2 from row 1` has them the other way round.
    let amount_leads = Cursor::new(&typed, language).is_at(word::MOVE_TAKE) && !has_letters;
    let is_meant = |play: &Move| {
        let mut own = details(&tokens(&play.to_string()));
        if amount_leads {
            own.reverse();
        }
        wanted.iter().zip(own).all(|(typed, own)| own.starts_with(typed))
    };
    let label = |play| Renderer::plain(language).render(&position.table().label(play));
    fitting(position.legal_moves().filter(is_meant).map(|play| (label(play), play.to_string())))
}
