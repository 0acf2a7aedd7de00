//! Reads a plain sentence for its request: one cue, and perhaps a game, a level and a side.
//!
//! What only looks is done however the rest reads. What changes a game is sure only when every
//! other word has its place, and is otherwise offered on a button.

mod cues;
mod leftover;

use strum::VariantArray;

use super::{Challenge, Command, Play, Verb};
use crate::{
    ids::MemberId,
    referee::Side,
    rules::{Ending, GameChoice, Presets},
    solver::Level,
    words::{Cursor, Token, word},
};
use cues::{WEAK_CUES, Wish, strong_cues};
use leftover::Leftover;

/// Every run of its words is tried as a game, so a longer one is not read.
const LONGEST: usize = 30;
const MOST_STRAYS_WITH_NO_CUE: usize = 2;
/// A lone number up to this is likelier to be a move than a game.
pub(super) const HIGHEST_CARD: u16 = 10;

pub(super) struct Sentence {
    wish: Option<Wish>,
    game: Option<GameChoice>,
    level: Option<Level>,
    side: Option<Side>,
    /// Whether every word has its place, and they ask outright.
    is_sure: bool,
    /// Whether it has words that no command has, and no number without a place.
    is_prose: bool,
}

impl Sentence {
    pub fn read(words: Cursor, presets: &Presets) -> Option<Self> {
        if words.rest.len() > LONGEST {
            return None;
        }
        let mut rest = Leftover::of(words);
        let ending = rest
            .take([(word::ASK_LAST_LOSES, Ending::Misere), (word::ASK_LAST_WINS, Ending::Normal)]);
        let side =
            rest.take([(word::ASK_I_START, Side::First), (word::ASK_YOU_START, Side::Second)]);
        let cue = take_cue(&mut rest);
        let is_for_today = rest.take([(word::ASK_TODAY, ())]).is_some();
        let level = rest.take(Level::VARIANTS.iter().map(|level| (level.word(), *level)));
        let game = rest.take_game(presets, ending, cue.is_some());
        let is_spelled_out = game.as_ref().is_some_and(|found| found.is_spelled_out);
        let game = game.map(|found| found.game);
        // A second cue for the same thing is no stray word, as in `oops, undo that`.
        while rest.take(strong_cues().filter(|(_, same)| Some(*same) == cue)).is_some() {}
        let has_terms = ending.is_some() || level.is_some() || side.is_some();
        let wish = match cue {
            Some(Wish::Puzzle | Wish::Play) if is_for_today && game.is_none() => Some(Wish::Daily),
            _ if game.is_none() => cue,
            None | Some(Wish::Play) if words.is_at(word::ASK_WHAT_IS) => Some(Wish::Rules),
            // As in `chomp on a 4x5 board`.
            Some(Wish::Board) if is_spelled_out || has_terms => Some(Wish::Play),
            Some(Wish::Hint | Wish::Review) if is_spelled_out => Some(Wish::Solve),
            Some(Wish::Level(_)) => Some(Wish::Play),
            _ => cue,
        };
        let level = level.or(cue.and_then(Wish::level).filter(|_| game.is_some()));
        let strays = rest.strays();
        let strays = Cursor { rest: &strays, ..words };
        let is_denied = strays.has(word::ASK_NOT);
        let has_stray_number = strays.numbers_in_digits() > 0;
        let is_named = matches!(&game, Some(GameChoice::Fixed(game)) if presets.of(game).is_some());
        let is_request = match wish {
            _ if strays.is_done() => wish.is_some() || game.is_some(),
            None if has_terms => game.is_some() && !is_denied,
            None => is_named && strays.rest.len() <= MOST_STRAYS_WITH_NO_CUE,
            // As in `good game`.
            Some(Wish::Play) => game.is_some() && !is_denied,
            Some(Wish::Hint | Wish::Undo | Wish::Resign | Wish::Rematch | Wish::Level(_)) => {
                !is_denied
            }
            // Its cues are common, and `31 at 24 if a 6 is left` asks something else.
            Some(Wish::Board) => game.is_none() || !has_stray_number,
            Some(_) => true,
        };
        let is_prose = [word::ASK_FILLER, word::AFTER_VERB, word::THE, word::ME]
            .iter()
            .any(|word| words.has(*word));
        let is_inferred = wish != cue || wish.is_some_and(|wish| !wish.is_outright_in(words));
        let may_be_talk = words.is_at(word::ASK_WHETHER) || (!is_named && ends_in_a_time(words));
        let is_sure = strays.is_done() && rest.is_exact() && !is_inferred && !may_be_talk;
        is_request.then_some(Self {
            wish,
            game,
            level,
            side,
            is_sure,
            is_prose: is_prose && !has_stray_number,
        })
    }

    /// `None` unless it asks for a game between the two.
    pub fn between(&self, one: MemberId, other: MemberId) -> Option<Command> {
        let terms = Challenge::to(Some(other), self.game.clone());
        (self.is_sure && matches!(self.wish, Some(Wish::Play) | None))
            .then_some(Command::Referee(one, terms))
    }

    pub fn names_a_game(&self) -> bool {
        self.game.is_some()
    }

    /// Whether it is likelier the command that starts with this verb, with a word gone wrong.
    pub fn is_a_slip_of(&self, verb: Verb) -> bool {
        let verbs: &[Verb] = match self.wish {
            None => return !self.is_prose,
            Some(Wish::Play) => &[Verb::Play, Verb::Challenge],
            Some(Wish::Review) => &[Verb::Review],
            Some(Wish::Solve) => &[Verb::Solve],
            Some(Wish::Learn) => &[Verb::Learn],
            Some(Wish::Rules) => &[Verb::Rules],
            Some(Wish::Puzzle | Wish::Rush) => &[Verb::Puzzle],
            Some(Wish::Games) => &[Verb::Games],
            Some(Wish::Help) => &[Verb::Help],
            Some(Wish::HelpWith(topic)) => return verb == topic,
            Some(Wish::Resign) if verb == Verb::Resign => return !self.is_sure,
            Some(Wish::Undo) => &[Verb::Undo],
            Some(Wish::Hint) => &[Verb::Hint],
            Some(_) => &[],
        };
        let takes_details = matches!(
            verb,
            Verb::Take | Verb::Count | Verb::Keys | Verb::List | Verb::Arena | Verb::Referee
        );
        !self.is_sure
            && ((verbs.contains(&verb) && !self.is_prose) || (takes_details && self.game.is_some()))
    }

    /// `None` if the request has no use for the member who is named.
    pub fn command(&self, member: Option<MemberId>) -> Option<Command> {
        let game = self.game.clone();
        let changing =
            |command: Command| if self.is_sure { command } else { Command::Unsure(command.into()) };
        let starting = |command: Command| {
            if self.is_sure {
                Command::Tentative(command.into())
            } else {
                Command::Unsure(command.into())
            }
        };
        let family = self.game.as_ref().and_then(GameChoice::family);
        Some(match (self.wish, member) {
            (Some(Wish::Play | Wish::Friend) | None, Some(opponent)) => {
                let side = self.side;
                let challenge =
                    Command::Challenge(Challenge { side, ..Challenge::to(Some(opponent), game) });
                // As in `@bob is a friend`.
                let is_bare = self.wish != Some(Wish::Play) && self.game.is_none();
                if is_bare { Command::Unsure(challenge.into()) } else { changing(challenge) }
            }
            (Some(Wish::Board), _) => Command::Board(member),
            (Some(Wish::Stats), _) => Command::Stats(member),
            (Some(Wish::Review), _) => Command::Review(member),
            (_, Some(_)) => return None,
            (None, _) if self.level.is_none() && self.side.is_none() => Command::Choose(game?),
            (Some(Wish::Rematch), _) if game.is_none() => starting(Command::Rematch(None)),
            (Some(Wish::Play | Wish::Rematch) | None, _) => {
                let side = self.side.unwrap_or(Side::First);
                starting(Command::Play(Play { game, level: self.level, side, private: false }))
            }
            (Some(Wish::Solve | Wish::Outlook), _) if game.is_some() => Command::Solve(game),
            (Some(Wish::Solve | Wish::Outlook), _) => changing(Command::Why),
            (Some(Wish::Hint), _) => changing(Command::Hint),
            (Some(Wish::Undo), _) => changing(Command::Undo),
            (Some(Wish::Resign), _) => Command::AskToResign,
            (Some(Wish::Learn), _) => match game.as_ref().and_then(GameChoice::course) {
                course @ Some(_) => starting(Command::Learn { course, step: None }),
                None => Command::Learn { course: None, step: None },
            },
            (Some(Wish::Retry), _) => starting(Command::Retry(None)),
            (Some(Wish::Welcome), _) => Command::Welcome,
            (Some(Wish::Forget), _) => Command::AskToForget,
            (Some(Wish::Daily), _) => starting(Command::Daily),
            (Some(Wish::Rush), _) => starting(Command::Rush(family)),
            (Some(Wish::Puzzle), _) => starting(Command::Puzzle(family)),
            (Some(Wish::Level(shift)), _) => Command::ChangeLevel(shift),
            (Some(Wish::Friend), _) => Command::PickFriend(game),
            (Some(Wish::Rules), _) => Command::Rules(game),
            (Some(Wish::Leaders), _) => Command::Leaderboard(None),
            (Some(Wish::MyGames), _) => Command::MyGames,
            (Some(Wish::Games), _) => Command::Games { page: 1 },
            (Some(Wish::HelpWith(verb)), _) => Command::Help(Some(verb)),
            (Some(Wish::Help), _) => Command::Help(None),
        })
    }
}

/// As in `let's play at 11`.
fn ends_in_a_time(words: Cursor) -> bool {
    words.tails().any(|mut end| {
        end.skip(word::BEFORE_A_TIME)
            && end.number().is_some()
            && end.rest.iter().all(|token| matches!(token, Token::Mark(_)))
    })
}

fn take_cue(rest: &mut Leftover) -> Option<Wish> {
    let explained = rest.take_question_about_a_command().map(Wish::HelpWith);
    explained
        .or_else(|| rest.take([(word::ASK_WHAT_IS_NIM, Wish::Welcome)]))
        .or_else(|| rest.take_favouring(strong_cues(), Wish::head_start))
        .or_else(|| rest.take(WEAK_CUES))
}
