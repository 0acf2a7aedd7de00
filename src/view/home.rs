//! The first screen, the choice of a friend, and a member's own games.

use super::{
    Control, Reader, Reply, Tone, assignments, catalogue,
    names::{choice_title, name, title},
};
use crate::{
    chat::{Agenda, Medium},
    command::{Action, Button, Verb},
    ids::ChannelId,
    referee::{Game, Player, Purpose},
    rules::{GameChoice, GameName},
    words::{Text, say},
};

/// More would not fit a message.
const GAMES_LISTED: usize = 15;
const BOARDS_OFFERED: usize = 4;
/// The game with the shortest rule and the shortest course.
const FIRST_GAME: &str = "13";

/// The simplest game, and the server's usual one or else the first that there is.
pub(super) fn first_games(reader: &Reader) -> [Option<Control>; 2] {
    let simplest = reader.presets.iter().find(|it| it.name == FIRST_GAME);
    let usual = reader.presets.iter().find(|it| reader.house.game == it.game.clone().into());
    let other = usual.filter(|it| it.name != FIRST_GAME).or(reader.presets.iter().next());
    [simplest, other].map(|preset| preset.map(catalogue::choice))
}

pub(super) fn welcome(is_returning: bool, reader: &Reader) -> Reply {
    let [play, learn, help, games] =
        [Verb::Play, Verb::Learn, Verb::Help, Verb::Games].map(|verb| reader.command(verb));
    if reader.medium == Medium::Terminal {
        let start = say!(welcome_start_in_terminal, play, games);
        return Reply::of([say!(welcome), Text::spaced([start, say!(welcome_more, learn, help)])]);
    }
    let [simplest, usual] = first_games(reader);
    let first = if is_returning {
        Some(Control { tone: Tone::Main, ..catalogue::my_games_button() })
    } else {
        simplest
    };
    let friend = if reader.has_others() {
        Control::new(Tone::Quiet, say!(button_friend), Action::PickFriend(None))
    } else {
        Control::new(Tone::Quiet, say!(button_puzzle), Action::Puzzle(None))
    };
    let others = [
        Control::new(Tone::Main, say!(button_learn), Action::Learn(None)),
        Control::new(Tone::Quiet, say!(button_daily), Action::Daily),
        friend,
        Control::new(Tone::Quiet, say!(button_more_games), Action::Games { page: 1 }),
    ];
    Reply::of([say!(welcome), say!(welcome_start, help).small()])
        .with_rows_of(2, [first, usual].into_iter().flatten().chain(others))
}

pub(super) fn pick_friend(game: &GameChoice, reader: &Reader) -> Reply {
    if !reader.has_buttons() {
        return Reply::new(say!(choose_by_typing, play = reader.naming(Verb::Challenge)));
    }
    let named = GameName::of(game.clone(), reader.presets);
    let anyone =
        Control::new(Tone::Quiet, say!(button_challenge_anyone), Action::Challenge(named.clone()));
    let other_games = reader.presets.iter().map(|preset| {
        let action = Action::PickFriend(Some(GameName::of_preset(preset)));
        (preset.title.clone(), Button { stamp: None, action })
    });
    Reply::new(reader.adorned("⚔️", say!(friend_lead, title = choice_title(game, reader.presets))))
        .with_members(say!(menu_pick_member), Action::Invite { game: named, member: None })
        .with_buttons([anyone])
        .with_menu(None, say!(menu_other_game), other_games)
}

pub(super) fn my_games(agenda: &Agenda, reader: &Reader) -> Reply {
    let mut lines = vec![say!(button_my_games).heading()];
    let mut boards = Vec::new();
    for (number, (channel, game)) in (1_usize..).zip(agenda.games.iter().take(GAMES_LISTED)) {
        lines.push(Text::joined(". ", [number.into(), line(*channel, game, reader)]));
        if *channel == reader.place.channel && boards.len() < BOARDS_OFFERED {
            let label = say!(button_game_to_pick, number);
            boards.push(Control::new(Tone::Main, label, Action::Board).on(game.stamp()));
        }
    }
    match agenda.games.len() {
        0 => lines.push(say!(my_games_none)),
        1..=GAMES_LISTED => {}
        all => lines.push(say!(games_and_more, count = all - GAMES_LISTED)),
    }

    let mut next = Vec::new();
    if agenda.has_done_daily {
        lines.push(reader.adorned("✅", say!(daily_done)));
    } else {
        lines.push(reader.adorned("🧩", say!(my_games_daily)));
        next.push(Control::new(Tone::Main, say!(button_daily), Action::Daily));
    }
    if let Some((course, step)) = agenda.profile.next_lesson() {
        lines.push(
            reader.adorned("🎓", say!(my_games_lesson, title = &course.title, number = step + 1)),
        );
        next.push(Control::new(Tone::Quiet, say!(button_learn), Action::Learn(Some(course))));
    }
    if agenda.games.is_empty() {
        next.push(Control::new(Tone::Quiet, say!(games_pick), Action::Games { page: 1 }));
    }
    let tasks = assignments::to_do(&agenda.tasks, reader);
    let mut reply = Reply::of(lines.into_iter().chain([tasks.text])).with_buttons(boards);
    reply.rows.extend(tasks.rows);
    reply.with_rows_of(3, next)
}

fn line(channel: ChannelId, game: &Game, reader: &Reader) -> Text {
    let side =
        game.members().find(|member| reader.is_asker(*member)).and_then(|it| game.side_of(it));
    let opponent = side.map_or(Player::Bot, |side| game.player(side.other()));
    let title = title(&game.record, reader.presets);
    let what = match game.purpose() {
        None => say!(my_games_duel, title, opponent = name(opponent)),
        Some(Purpose::Casual(bot)) => say!(my_games_casual, title, level = bot.level.word()),
        Some(Purpose::Lesson { step, .. }) => say!(my_games_in_lesson, title, number = step + 1),
        Some(Purpose::Puzzle { .. } | Purpose::Rush(_)) => say!(button_puzzle),
        Some(Purpose::Daily(_) | Purpose::Rung { .. }) => say!(button_daily),
    };
    let turn = match game.turn_ends() {
        _ if side != Some(game.to_move()) => say!(my_games_their_move),
        Some(ends) => say!(my_games_your_move_by, when = Text::Countdown(ends)),
        None => say!(my_games_your_move),
    };
    let place = if reader.has_buttons() { channel.into() } else { Text::Nothing };
    Text::joined(" · ", [what, turn, place])
}
