//! Commands that only show something.

use strum::VariantArray;

use super::parameters::{game, level, member, one_of, read_game, side};
use crate::{
    command::{
        Command, CommandError, Leaderboard, Play, Verb,
        declaration::{Declaration, typed},
        parameter::{Parameter, Piece, Rest, RestKind},
        slash::Input,
    },
    referee::Side,
    rules::GameChoice,
    words::{Text, Token, Word, say, word},
};

/// A higher number after `games` is a game.
const MOST_PAGES: u16 = 9;

pub(super) fn all() -> Vec<Declaration> {
    let whose = || member(say!(about_whose));
    vec![
        typed(Verb::Board, word::VERB_BOARD, say!(summary_board))
            .takes(whose(), |whose| Ok(Command::Board(whose))),
        typed(Verb::Record, word::VERB_RECORD, say!(summary_record))
            .takes(whose(), |whose| Ok(Command::Record(whose))),
        typed(Verb::Stats, word::VERB_STATS, say!(summary_stats))
            .takes(whose(), |whose| Ok(Command::Stats(whose))),
        typed(Verb::Rules, word::VERB_RULES, say!(summary_rules))
            .takes(game(), |game| Ok(Command::Rules(game)))
            .examples([Text::Nothing, "marienbad".into()]),
        games(),
        help(),
        leaderboard(),
    ]
}

#[derive(PartialEq)]
enum PageOrGame {
    Page(u16),
    Game(GameChoice),
}

/// In German, `spiele 31` is both "games 31" and "play 31".
fn games() -> Declaration {
    let page = Parameter::new(
        say!(name_page),
        say!(about_page),
        Input::Number { least: 1 },
        |piece, vocabulary| {
            let Piece::Rest(rest) = piece else { return Ok(piece.number().map(PageOrGame::Page)) };
            let mut words = rest.words;
            Ok(Some(match (words.skip(word::PAGE), words.rest) {
                (true, []) => PageOrGame::Page(1),
                (true, [Token::Number(page)]) | (false, [Token::Number(page @ ..=MOST_PAGES)]) => {
                    PageOrGame::Page(*page)
                }
                (true, _) => return Ok(None),
                (false, _) => PageOrGame::Game(read_game(*rest, vocabulary.presets)?),
            }))
        },
    );
    let of_a_game = (level().typed_only(), side(say!(about_side)).typed_only());
    typed(Verb::Games, word::VERB_GAMES, say!(summary_games))
        .takes((page.taking_rest(RestKind::Game), of_a_game), |(which, (level, side))| {
            match (which, level.is_some() || side.is_some()) {
                (None, false) => Ok(Command::Games { page: 1 }),
                (Some(PageOrGame::Page(page)), false) => Ok(Command::Games { page }),
                (Some(PageOrGame::Game(game)), false) => Ok(Command::Choose(game)),
                (Some(PageOrGame::Game(game)), true) => {
                    let side = side.unwrap_or(Side::First);
                    Ok(Command::Play(Play { game: Some(game), level, side, private: false }))
                }
                (None | Some(PageOrGame::Page(_)), true) => {
                    Err(CommandError::ExtraWords(Verb::Games))
                }
            }
        })
        .ignoring([word::AFTER_VERB, word::ME])
}

/// Help with a game is its rules.
fn help() -> Declaration {
    let topic = Parameter::new(
        say!(name_command),
        say!(about_command),
        Input::Suggested,
        |piece, vocabulary| {
            let Piece::Rest(rest) = piece else { return Ok(None) };
            let mut words = rest.words;
            while words
                .choose([(word::AFTER_VERB, ()), (word::ME, ()), (word::AROUND_GAME, ())])
                .is_some()
            {}
            let verb =
                || Verb::read(&mut rest.words.clone()).or_else(|| Verb::read(&mut words.clone()));
            let game = || read_game(Rest { words, ..*rest }, vocabulary.presets).ok();
            let near = |first: &Token| Verb::near(first.word()?, words.language);
            Ok(Some(match words.rest.first() {
                _ if let Some(verb) = Verb::of_slash_name(rest.words).or_else(verb) => {
                    Command::Help(Some(verb))
                }
                None => Command::Help(None),
                Some(_) if let Some(game) = game() => Command::Rules(Some(game)),
                Some(first) => Command::Help(Some(
                    near(first).ok_or_else(|| CommandError::UnknownTopic(first.quoted()))?,
                )),
            }))
        },
    );
    typed(Verb::Help, word::VERB_HELP, say!(summary_help))
        .takes(topic.taking_rest(RestKind::Other), |asked| Ok(asked.unwrap_or(Command::Help(None))))
        .examples([Text::Nothing, word::VERB_CHALLENGE.into()])
}

fn leaderboard() -> Declaration {
    fn boards() -> impl Iterator<Item = (Word, Command)> {
        let of_server = Leaderboard::VARIANTS
            .iter()
            .map(|board| (board.word(), Command::Leaderboard(Some(*board))));
        of_server.chain([(word::VERB_ARENA, Command::ArenaResult { from: 0 })])
    }
    let input = one_of(boards().map(|(word, _)| word));
    let board = Parameter::new(say!(name_ranking), say!(about_ranking), input, |piece, _| {
        Ok(piece.choose(boards()))
    });
    typed(Verb::Leaderboard, word::VERB_LEADERBOARD, say!(summary_leaderboard))
        .takes(board, |board| Ok(board.unwrap_or(Command::Leaderboard(None))))
        .ignoring([word::VERB_PUZZLE])
        .examples([
            Text::Nothing,
            word::VERB_DAILY.into(),
            word::RUSH.into(),
            word::VERB_ARENA.into(),
        ])
}
